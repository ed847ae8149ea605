//! `accord repro`.

use super::stored_program::StoredProgram;
use crate::Exit;
use crate::console::inert;
use crate::options::SetupOptions;
use accord_reduce::{Deadline, TicketFolder, Tools, WrittenTicket, complete_ticket};
use accord_run::{Error, Result, process};
use clap::Args;
use std::path::PathBuf;

#[derive(Debug, Args)]
pub struct Repro {
    /// The id of a program
    id: String,
    /// The folder of a run. Name several, and the report says which releases and levels fail
    #[arg(long, value_name = "DIR", required = true)]
    from: Vec<PathBuf>,
    /// The folder to make. Its archive is written beside it
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Build and run nothing. Several sources then stay apart, and a control is one that the run had
    #[arg(long)]
    no_build: bool,
    /// Build and run the program although its run came from elsewhere
    #[arg(long, conflicts_with = "no_build")]
    trust: bool,
    #[command(flatten)]
    setup: SetupOptions,
}

/// Says where a ticket is, and what the vendor gets.
pub(super) fn describe(ticket: &WrittenTicket) {
    say!("the ticket: {}", ticket.letter.display());
    say!("for the vendor: {}, with {}", ticket.archive.display(), inert(&ticket.sent.join(", ")));
    ticket.lacks.iter().for_each(|lack| say!("{}", inert(lack)));
}

impl Repro {
    fn complete(&self, stored: &mut StoredProgram) -> Result<()> {
        let (setup, home) = stored.setup(&self.setup, self.trust)?;
        let checker = &super::check::checker(&self.setup.places);
        let (jobs, deadline) = (self.setup.pace.jobs(), &Deadline::default());
        let tools = Tools { setup: &setup, home: &home, checker, jobs, deadline };
        complete_ticket(&mut stored.ticket, &stored.known, tools)
    }

    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let mut stored = StoredProgram::open(&self.id, &self.from)?;
        let folder = TicketFolder::open(&self.out)?;
        match if self.no_build { Ok(()) } else { self.complete(&mut stored) } {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(why) => warn!("the ticket is made from the stored run alone: {why}"),
            Ok(()) => {}
        }
        describe(&folder.write(&stored.ticket)?);
        Ok(Exit::AsExpected)
    }
}
