//! `accord fuzz`, and `accord reduce` for a scenario.

mod findings;
mod scenario;

pub(super) use scenario::{reduce_case, reduce_scenarios};

use super::build::bundle;
use crate::Exit;
use crate::console::{self, Progress};
use crate::options::SetupOptions;
use accord_engine::catalog::Rules;
use accord_engine::session::{Session, Setup};
use accord_engine::{Plan, Selection};
use accord_fuzz::loop_nest::LoopNestProgram;
use accord_fuzz::scenario::ScenarioProgram;
use accord_fuzz::{Campaign, Forms, Generated, Listed, PackRunner};
use accord_run::build::Needs;
use accord_run::{Error, Home, Result, SpecVersion, files, process};
use clap::{Args, ValueEnum};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const MARKER: &str = ".accord-fuzz";
const OURS: [&str; 5] = ["results.json", "states.txt", "cases", "findings", "repro"];
/// Where in --out the case files go.
const CASES: &str = "cases/fuzz";
/// Lists the case files that are as accord wrote them.
const LEDGER: &str = ".accord-fuzz-cases";

/// Adds to `out` the case files that `write` puts into a folder. None replaces a file that the user has edited.
fn add_cases<T>(out: &Path, write: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    let folder = files::OutputFolder::open(out, LEDGER, Vec::new)?;
    let draft = folder.draft()?;
    let written = write(&draft.path().join(CASES))?;
    // No case is in that part, so the findings of earlier campaigns stay.
    folder.replace(LEDGER, draft).map(|()| written)
}

/// Adds the case that `write` makes, given a name and a folder, and returns its name and its id. The name is
/// `wanted`, or that with a number if a file of the user's has it.
fn add_finding(
    out: &Path,
    wanted: &str,
    write: impl FnOnce(&str, &Path) -> Result<String>,
) -> Result<(String, String)> {
    let folder = files::OutputFolder::open(out, LEDGER, Vec::new)?;
    let is_free = |name: &String| {
        folder
            .check_free(["yaml", "f90", "c", "cpp"].map(|end| format!("{CASES}/{name}.{end}")))
            .is_ok()
    };
    let mut names =
        [wanted.to_owned()].into_iter().chain((2..1000).map(|n| format!("{wanted}-{n}")));
    let name = names.find(is_free).unwrap_or_else(|| wanted.to_owned());
    drop(folder);
    if name != wanted {
        say!(
            "the case {wanted} in {} is edited or not accord's, so the new one is {name}",
            out.display()
        );
    }
    let id = add_cases(out, |folder| write(&name, folder))?;
    Ok((name, id))
}

pub(super) fn open(setup: &Setup, home: &Home, scratch: &Path) -> Result<Session> {
    let needs = Needs { capabilities: Some(BTreeSet::new()), ..Needs::all() };
    let session = setup.open_in(home, &needs, scratch)?;
    console::announce(&session.suite.platform);
    Ok(session)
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
    /// Leave out the rarer forms of data and of loops, such as arrays of structs and large bounds
    #[arg(long)]
    basic: bool,
    /// Do not steer clear of the listed defects
    #[arg(long)]
    include_known: bool,
    /// Shrink at most this many kinds of new failure, and look for a new cause in as many known failures
    #[arg(long, value_name = "N", default_value_t = 20)]
    shrink: usize,
    /// Make --out a bundle of the programs, with their case files, and run nothing
    #[arg(long)]
    build: bool,
    #[command(flatten)]
    setup: SetupOptions,
}

impl Fuzz {
    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let home = self.setup.places.home()?;
        let rules = Rules::load(&home.cases())?;
        let _lock = files::claim(&self.out, MARKER, &OURS)?;
        let scratch = files::scratch_in(&self.out)?;
        let session = open(&self.setup.setup()?, &home, scratch.path())?;
        let listed = Listed::of(&session);
        let mut generator = listed.generator(&session, self.seed, self.spec);
        if self.basic {
            generator.forms = Forms::Basic;
        }
        if self.include_known {
            generator.avoid.clear();
        }
        if generator.languages.is_empty() {
            return Err(Error::Setup(
                "these compilers neither make nor lower programs, so nothing generated can be judged".into(),
            ));
        }
        let campaign = Campaign {
            runner: PackRunner { suite: &session.suite, rules: &rules },
            generator: &generator,
            listed: &listed,
            count: self.count as usize,
            most_shrunk: self.shrink,
            jobs: self.setup.pace.jobs(),
        };
        match (self.kind, self.build) {
            (Kind::Data, false) => self.run::<ScenarioProgram>(&campaign),
            (Kind::Compute, false) => self.run::<LoopNestProgram>(&campaign),
            (Kind::Data, true) => self.bundle::<ScenarioProgram>(&campaign, &home),
            (Kind::Compute, true) => self.bundle::<LoopNestProgram>(&campaign, &home),
        }
    }

    fn run<P: Generated>(&self, campaign: &Campaign) -> Result<Exit> {
        let progress = Progress::new(campaign.count, Vec::new(), false);
        let report = campaign.run::<P>(&|outcome| progress.count(outcome.id.as_str()))?;
        drop(progress);
        findings::conclude(report, &campaign.runner.suite.platform, self)
    }

    fn bundle<P: Generated>(&self, campaign: &Campaign, home: &Home) -> Result<Exit> {
        let mut programs = Vec::new();
        add_cases(&self.out, |folder| {
            for index in 0..campaign.count.div_ceil(P::PACK) {
                for generated in campaign.pack::<P>(index)? {
                    generated.write_case(generated.name(), folder, None)?;
                    programs.push(generated.program(campaign.runner.rules)?);
                }
            }
            Ok(())
        })?;
        let plan = Plan::new(programs, &Selection::default())?;
        let SetupOptions { compilers, places, pace, .. } = &self.setup;
        bundle(&self.out, &plan, home, compilers, places, pace)
    }
}
