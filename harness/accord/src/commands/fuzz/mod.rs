//! `accord fuzz`, and `accord reduce` for a scenario.

mod compute;
mod data;
mod findings;

pub(super) use data::{reduce_case, reduce_scenarios};

use super::build::bundle;
use crate::Exit;
use crate::console::{self, Progress};
use crate::options::SetupOptions;
use accord_engine::build::Needs;
use accord_engine::catalog::Rules;
use accord_engine::expected::Defect;
use accord_engine::session::{Session, Setup};
use accord_engine::{
    Error, Home, Outcome, Plan, Program, Result, Selection, SpecVersion, files, process,
};
use accord_fuzz::{Generator, Lab};
use clap::{Args, ValueEnum};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const MARKER: &str = ".accord-fuzz";
const OURS: [&str; 5] = ["results.json", "states.txt", "cases", "findings", "repro"];
/// Where in --out the case files go.
const CASES: &str = "cases/fuzz";

fn open(setup: &Setup, home: &Home, scratch: &Path) -> Result<Session> {
    let needs = Needs { capabilities: Some(BTreeSet::new()), ..Needs::all() };
    let session = setup.open_in(home, &needs, scratch)?;
    console::announce(&session.suite.platform);
    Ok(session)
}

impl SetupOptions {
    pub(super) fn open_for_scenarios(&self, home: &Home, scratch: &Path) -> Result<Session> {
        open(&self.setup()?, home, scratch)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, ValueEnum)]
pub(super) enum Kind {
    /// Data clauses, queues and routines, around one-line kernels
    #[default]
    Data,
    /// Loop nests, with their reductions, private data, atomics and routines
    Compute,
}

#[derive(Debug, Args)]
pub struct Fuzz {
    /// What to generate
    #[arg(long, value_enum, default_value_t)]
    kind: Kind,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many programs
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Use only what this version of OpenACC decides
    #[arg(long, value_name = "VERSION", default_value = "2.6")]
    spec: SpecVersion,
    /// Do not steer clear of the listed defects
    #[arg(long)]
    include_known: bool,
    /// Shrink at most this many kinds of failure
    #[arg(long, value_name = "N", default_value_t = 20)]
    shrink: usize,
    /// Make --out a bundle of the programs, with their case files, and run nothing
    #[arg(long)]
    build: bool,
    #[command(flatten)]
    setup: SetupOptions,
}

/// What a campaign of either kind is given.
struct Order<'a> {
    lab: Lab<'a>,
    generator: &'a Generator,
    known: &'a BTreeMap<String, Defect>,
    count: usize,
    most_shrunk: usize,
    jobs: usize,
    /// Where its case files go.
    cases: &'a Path,
}

impl Fuzz {
    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let (home, count) = (self.setup.places.home()?, self.count as usize);
        let rules = Rules::load(&home.cases())?;
        let _lock = files::claim(&self.out, MARKER, &OURS)?;
        let scratch = files::scratch_in(&self.out)?;
        let session = self.setup.open_for_scenarios(&home, scratch.path())?;
        let mut generator = Generator::avoiding_defects(&session, self.seed, self.spec);
        if self.include_known {
            generator.avoid.clear();
        }
        let (suite, mut known) = (session.suite, session.expectations.defects);
        known.retain(|_, defect| defect.affects(suite.platform.toolchain.version(None)));
        if generator.languages.is_empty() {
            return Err(Error::Setup(
                "these compilers make no programs, so nothing generated can run".into(),
            ));
        }
        let order = Order {
            lab: Lab { suite: &suite, rules: &rules },
            generator: &generator,
            known: &known,
            count,
            most_shrunk: self.shrink,
            jobs: self.setup.pace.jobs(),
            cases: &self.out.join(CASES),
        };
        if self.build {
            let programs =
                if self.kind == Kind::Data { data::write_all } else { compute::write_all };
            return self.bundle(programs(&order)?, &home);
        }
        let progress = Progress::new(count, Vec::new(), false);
        let run = if self.kind == Kind::Data { data::run } else { compute::run };
        let summary = run(order, &|outcome: &Outcome| progress.count(outcome.id.as_str()))?;
        drop(progress);
        summary.conclude(&suite.platform, &self)
    }

    fn bundle(&self, programs: Vec<Program>, home: &Home) -> Result<Exit> {
        let SetupOptions { compilers, places, pace, .. } = &self.setup;
        bundle(
            &self.out,
            &Plan::new(programs, &Selection::default())?,
            home,
            compilers,
            places,
            pace,
        )
    }
}
