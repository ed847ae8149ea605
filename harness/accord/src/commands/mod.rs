//! One file for each command, or for a few that belong together.

mod adopt;
mod budget;
mod build;
mod catalog;
mod check;
mod compilers;
mod defects;
mod doctor;
mod explain;
mod flags;
mod fuzz;
mod judge;
mod manual;
mod new;
mod parity;
mod qualify;
mod reduce;
mod reference;
mod report;
mod repro;
mod run;
mod sensitivity;
mod slurm;
mod stored_program;
mod trace;
mod watch;

use crate::Exit;
use accord_run::{Error, Result};
use clap::{CommandFactory, Parser, Subcommand};

/// Checks what an OpenACC implementation copies, launches and refuses.
#[derive(Debug, Parser)]
#[command(name = "accord", version, help_template = manual::overview(Command::augment_subcommands(clap::Command::default())))]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print the id of each program
    List(catalog::List),
    /// Build, trace and judge programs
    Run(Box<run::Run>),
    /// Make a bundle that runs where there is no compiler
    Build(Box<build::Build>),
    /// Judge the traces of a run again
    Judge(judge::Judge),
    /// Join the shards of a run
    Merge(judge::Merge),
    /// Run a program that was built with `accord compilers`, and name its mistakes
    Check(Box<check::Check>),
    /// Write the events of any program or stored report
    Trace(trace::Trace),
    /// Say what a program or a stored report spends on the device, and why
    Explain(Box<explain::Explain>),
    /// Fail if a program copies more than its stored baseline
    Budget(Box<budget::Budget>),
    /// Write report.html, report.md and junit.xml into a run's folder
    Report(Box<report::Report>),
    /// Show regressions, fixes and changes between runs
    Compare(Box<report::Compare>),
    /// Run, report on and compare several releases and optimisation levels
    Qualify(Box<qualify::Qualify>),
    /// List for a site the failures that a new release shares with an older one
    Adopt(adopt::Adopt),
    /// Make a ticket of a program in a run: one source file and one command line
    Repro(Box<repro::Repro>),
    /// Turn source files into a case
    New(Box<new::New>),
    /// Run a bundle as a Slurm job array
    Submit(Box<slurm::Submit>),
    /// Merge and judge the tasks of a job array
    Collect(Box<slurm::Collect>),
    /// Generate valid programs, run them, and shrink those that fail
    Fuzz(Box<fuzz::Fuzz>),
    /// Cut a program that fails down to one short file, and make a ticket of it
    Reduce(Box<reduce::Reduce>),
    /// Check that two tracers saw the same
    Parity(Box<parity::Parity>),
    /// Try the catalog on wrong implementations, and on odd legal ones
    Sensitivity(Box<sensitivity::Sensitivity>),
    /// Print the listed defects of an implementation
    Defects(Box<defects::Defects>),
    /// Say what this machine can run, and what it lacks
    Doctor(doctor::Doctor),
    /// Print a folder of compilers that build on accord's reference implementation
    Compilers(compilers::Compilers),
    /// Print the flags that build an offloaded program here
    Flags(Box<flags::Flags>),
    /// Print which rules are named by a case, have been run, and have passed
    Coverage(catalog::Coverage),
    /// Print the JSON Schema of a case file
    Schema,
    /// Print the reference of all commands, as Markdown
    Manual,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Run a scenario on the reference runtime's CUDA back end
    #[command(hide = true)]
    Reference(reference::Reference),
    /// Run a program that has failed again, and say what the machine refused it
    #[command(hide = true)]
    Watch(watch::Watch),
}

impl Cli {
    pub fn execute(self) -> Exit {
        self.command.execute().unwrap_or_else(|error| {
            warn!("{error}");
            if matches!(error, Error::Interrupted) { Exit::Interrupted } else { Exit::BadSetup }
        })
    }
}

impl Command {
    fn execute(self) -> Result<Exit> {
        match self {
            Self::List(command) => command.execute(),
            Self::Run(command) => command.execute(),
            Self::Build(command) => command.execute(),
            Self::Judge(command) => command.execute(),
            Self::Merge(command) => command.execute(),
            Self::Check(command) => command.execute(),
            Self::Trace(command) => command.execute(),
            Self::Explain(command) => command.execute(),
            Self::Budget(command) => command.execute(),
            Self::Report(command) => command.execute(),
            Self::Compare(command) => command.execute(),
            Self::Qualify(command) => command.execute(),
            Self::Adopt(command) => command.execute(),
            Self::Repro(command) => command.execute(),
            Self::New(command) => command.execute(),
            Self::Submit(command) => command.execute(),
            Self::Collect(command) => command.execute(),
            Self::Fuzz(command) => command.execute(),
            Self::Reduce(command) => command.execute(),
            Self::Parity(command) => command.execute(),
            Self::Sensitivity(command) => command.execute(),
            Self::Defects(command) => command.execute(),
            Self::Doctor(command) => command.execute(),
            Self::Compilers(command) => command.execute(),
            Self::Flags(command) => command.execute(),
            Self::Coverage(command) => command.execute(),
            Self::Reference(command) => command.execute(),
            Self::Watch(command) => command.execute(),
            Self::Schema => {
                say!("{}", accord_engine::catalog::schema().trim_end());
                Ok(Exit::AsExpected)
            }
            Self::Manual => {
                say!("{}", manual::markdown(Cli::command()).trim_end());
                Ok(Exit::AsExpected)
            }
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "accord", &mut script);
                say!("{}", String::from_utf8_lossy(&script));
                Ok(Exit::AsExpected)
            }
        }
    }
}
