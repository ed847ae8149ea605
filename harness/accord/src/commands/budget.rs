//! `accord budget`.

use super::trace::Live;
use crate::console::inert;
use crate::{Exit, outputs};
use accord_analysis::budget::{self, Change, Tolerance, Unfit};
use accord_events::Trace;
use accord_run::files::{self, OutputFile};
use accord_run::{Error, Result};
use clap::Args;
use std::path::{Path, PathBuf};

const MAX_BASELINE_BYTES: u64 = 64 << 20;

#[derive(Debug, Args)]
pub struct Budget {
    /// The file with the copies that are allowed
    #[arg(long, value_name = "FILE")]
    baseline: PathBuf,
    /// Store this run's copies as the baseline
    #[arg(long)]
    bless: bool,
    /// Allow each line so many percent more copies and bytes, and the run as many fewer launches
    #[arg(long, value_name = "PERCENT", default_value = "0", conflicts_with = "bless")]
    tolerance: Tolerance,
    /// An events file, an nsys report or export, or a run-time log, in place of a program
    #[arg(
        long,
        value_name = "REPORT",
        conflicts_with = "program",
        required_unless_present = "program"
    )]
    from: Option<PathBuf>,
    #[command(flatten)]
    live: Live,
}

fn cannot_count(why: impl ToString) -> Error {
    Error::Setup(format!("cannot count the copies: {}", inert(&why.to_string())))
}

fn read(report: &Path) -> Result<Trace> {
    if accord_readers::read_messages(report).unwrap_or_default().presence_error.is_some() {
        return Err(cannot_count(Unfit::Stopped("data was not on the device".into())));
    }
    accord_readers::read_report(report)
}

fn count(trace: &Trace, status: u8) -> Result<budget::Budget> {
    match budget::Budget::of(trace) {
        // The trace knows more of a stop than the status does.
        Err(stop @ Unfit::Stopped(_)) => Err(cannot_count(stop)),
        _ if status != 0 => {
            Err(cannot_count(format!("the program ended with status {status}; mend that first")))
        }
        counted => counted.map_err(cannot_count),
    }
}

/// What is done with a run's copies.
enum Task {
    Store(OutputFile),
    Compare(budget::Budget),
}

impl Budget {
    fn read_baseline(&self) -> Result<budget::Budget> {
        let path = &self.baseline;
        if !path.exists() {
            return Err(Error::file(path, "there is no such baseline; store one with --bless"));
        }
        let text = files::read_text(path, MAX_BASELINE_BYTES)?;
        budget::Budget::parse(&text).map_err(|error| Error::file(path, error))
    }

    pub fn execute(self) -> Result<Exit> {
        // The file comes first, since the program may run for long.
        let task = match self.bless {
            true => Task::Store(OutputFile::new(&self.baseline, outputs::BASELINE)?),
            false => Task::Compare(self.read_baseline()?),
        };
        let run = match &self.from {
            Some(report) => count(&read(report)?, 0)?,
            None => {
                let (trace, ran) = self.live.trace()?;
                if let Some(signal) = ran.stopped_by {
                    warn!("signal {signal} cut the run short, so its copies are not counted");
                    return Ok(Exit::Passed(ran.status()));
                }
                count(&trace, ran.status())?
            }
        };
        match task {
            Task::Store(baseline) => {
                baseline.write_with(|file| run.write(file))?;
                say!("Stored in {}: {run}.", self.baseline.display());
                Ok(Exit::AsExpected)
            }
            Task::Compare(baseline) => self.compare(&run, &baseline),
        }
    }

    fn compare(&self, run: &budget::Budget, baseline: &budget::Budget) -> Result<Exit> {
        let changes = run
            .changes_from(baseline, self.tolerance)
            .map_err(|error| Error::file(&self.baseline, error))?;
        let shortfall = run.shortfall_from(baseline, self.tolerance);
        // Copies that are missing with their kernels are no saving.
        let real = changes.iter().filter(|change| change.grew() || shortfall.is_none());
        real.for_each(|change| say!("{}", inert(&change.to_string())));
        if changes.iter().any(Change::grew) {
            warn!(
                "over the budget; if that is intended, store it with --bless, or allow for it with --tolerance"
            );
            return Ok(Exit::Unexpected);
        }
        if let Some(shortfall) = shortfall {
            return Err(Error::Setup(format!(
                "cannot compare the copies, since the run did less on the device: {shortfall}; if \
                 that is intended, store it with --bless"
            )));
        }
        let advice = if changes.is_empty() { "" } else { " --bless tightens it." };
        say!("Within the budget: {run}.{advice}");
        Ok(Exit::AsExpected)
    }
}
