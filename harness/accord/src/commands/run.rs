//! `accord run`.

use super::judge::{Judging, exit, sum_up};
use crate::Exit;
use crate::console::{self, Progress};
use crate::options::{Select, SetupOptions};
use accord_engine::session::{Conclusion, EarlierResults, RunRequest};
use accord_run::{Environment, Error, Result, process};
use clap::Args;
use std::path::PathBuf;

#[derive(Debug, Clone, Args)]
pub struct Run {
    /// The folder for results and traces
    #[arg(long, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    /// Run a bundle's programs, with no compiler
    #[arg(long, value_name = "BUNDLE", conflicts_with_all = ["fc", "cc", "cxx", "cases", "programs"])]
    pub bundle: Option<PathBuf>,
    /// Keep the results that the folder has, and run the rest
    #[arg(long)]
    pub resume: bool,
    /// As --resume, and run again what was not as expected
    #[arg(long)]
    pub rerun_failed: bool,
    /// Compare each step's copies with the reference's, for cases with sources; run scenarios on its CUDA back end
    #[arg(long)]
    pub reference: bool,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub select: Select,
    #[command(flatten)]
    pub setup: SetupOptions,
}

impl Run {
    pub fn request(&self) -> Result<RunRequest> {
        let earlier = match (self.rerun_failed, self.resume) {
            (true, _) => EarlierResults::KeepExpected,
            (false, true) => EarlierResults::Keep,
            (false, false) => EarlierResults::Discard,
        };
        Ok(RunRequest {
            setup: self.setup.setup()?,
            programs: self.select.source(),
            bundle: self.bundle.clone(),
            selection: self.select.selection(),
            out: self.out.clone(),
            earlier,
            measure_reference: self.reference,
            policy: self.judging.policy(),
            jobs: self.setup.pace.jobs(),
        })
    }

    pub fn execute(self) -> Result<Exit> {
        exit(&run_aloud(self.request()?, &self.judging)?)
    }
}

/// Carries out a run, and prints it as it goes.
pub fn run_aloud(request: RunRequest, judging: &Judging) -> Result<Conclusion> {
    process::catch_interrupts()?;
    if request.bundle.is_some() && !request.setup.compilers.flags.is_empty() {
        warn!("a bundle is already built, so --flags has no effect");
    }
    let mut run = request.open()?;
    run.description.withhold_secrets();
    console::warn_unmatched(&run.unmatched);
    let description = &run.description;
    console::announce(&description.platform);
    let ignored = Environment::ignored_names();
    if !ignored.is_empty() {
        say!("  not passed to programs: {} (set them in a runner's `env`)", ignored.join(", "));
    }

    let progress = Progress::new(run.count(), description.options.clone(), judging.verbose);
    let conclusion = run.execute(&|outcome, evidence| progress.report(outcome, Some(evidence)));
    drop(progress);

    if let Some(line) = run.session.suite.refusal() {
        let why = "the GPU refused a context, as it does in exclusive-process mode";
        say!("programs ran one at a time, since {why}: {}", console::inert(line));
    }
    if let Err(Error::Interrupted) = conclusion {
        say!("{}; finish with --resume", run.folder.results()?.tally());
    }
    for (name, id) in run.orphans()? {
        say!("stale: `{name}` lists {id}, which is no program");
    }
    conclusion.inspect(sum_up)
}
