//! The way into the engine for the command line, `cargo test` and the fuzzer: a [`Setup`] says what
//! to use, and opens a [`Session`] that builds, runs and judges programs.

mod conclusion;
mod folders;
mod options;
mod programs;
mod qualification;
mod rejudge;
mod run;

pub use conclusion::{Blessed, Conclusion, Policy};
pub use folders::Folders;
pub use programs::Programs;
pub use qualification::Qualification;
pub use rejudge::Rejudging;
pub use run::{EarlierResults, OpenRun, RunRequest};

use crate::expected::Expectations;
use crate::{Evidence, Outcome, Planned, Program, Suite, Supply};
use accord_run::build::{Builder, Needs};
use accord_run::execute::RunOptions;
use accord_run::runner::{Destination, Wanted};
use accord_run::{Home, Result};
use std::path::Path;

/// What programs are built and run with.
#[derive(Debug, Clone)]
pub struct Setup {
    pub folders: Folders,
    pub compilers: Wanted,
    pub running: RunOptions,
}

impl Setup {
    /// Finds the compilers, and the flags that they take.
    pub fn builder(&self, home: &Home, needs: &Needs) -> Result<Builder> {
        let timeout = accord_run::build::compile_timeout(self.running.timeout);
        let mut wanted = self.compilers.clone();
        if self.running.launcher.as_ref().is_some_and(|words| !words.is_empty()) {
            wanted.destination = Destination::AnyMachine;
        }
        Builder::open(home, &wanted, needs, &self.folders.cache, timeout)
    }

    /// The reference implementation on this machine, with none of the compilers, flags and launcher under test.
    pub fn on_reference(&self) -> Self {
        let (runner, stand_ins) = (Some("reference".into()), self.compilers.stand_ins);
        Self {
            folders: self.folders.clone(),
            compilers: Wanted { runner, stand_ins, ..Wanted::default() },
            running: RunOptions { tracer: None, launcher: None, ..self.running.clone() },
        }
    }

    /// Finds the compilers and a tracer. Programs are built and run in the cache.
    pub fn open(&self, home: &Home, needs: &Needs) -> Result<Session> {
        self.open_with(home, self.builder(home, needs)?.into(), &self.folders.cache)
    }

    /// For programs that will never be built again: they stay in `scratch`, and out of the cache.
    pub fn open_in(&self, home: &Home, needs: &Needs, scratch: &Path) -> Result<Session> {
        let mut disposable = self.clone();
        scratch.clone_into(&mut disposable.folders.cache);
        disposable.open(home, needs)
    }

    fn open_with(&self, home: &Home, supply: Supply, scratch: &Path) -> Result<Session> {
        let expectations = Expectations::load(&home.expected(), supply.toolchain())?;
        Ok(Session { suite: Suite::open(supply, self.running.clone(), scratch)?, expectations })
    }
}

/// An implementation that is ready for programs, and what is expected of it.
pub struct Session {
    pub suite: Suite,
    pub expectations: Expectations,
}

impl Session {
    /// Runs a program, and those of its `group` that it is compared with, and stores nothing.
    pub fn judge(&self, program: &Program, group: &[Planned]) -> Result<(Outcome, Evidence)> {
        self.suite.judge(program, group, &self.expectations)
    }
}
