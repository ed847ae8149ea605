//! `accord sensitivity`: does the catalog catch wrong implementations, and spare odd legal ones?

use super::fuzz::{self, Kind};
use crate::options::{Compilers, Pace, Places, Select, SetupOptions, TracerChoice, Tracing};
use crate::{Exit, console};
use accord_engine::Plan;
use accord_engine::session::Session;
use accord_fuzz::loop_nest::LoopNestProgram;
use accord_fuzz::scenario::ScenarioProgram;
use accord_fuzz::sensitivity::{
    Exposure, Mutant, Reaction, try_on_catalog, try_on_generated, try_removals,
};
use accord_fuzz::{Listed, PackRunner};
use accord_run::yaml::Document;
use accord_run::{Error, Result, files, process};
use clap::Args;

/// How soon generated loop nests must show a faulty compiler.
const COMPUTATIONS: usize = 300;

#[derive(Debug, Args)]
pub struct Sensitivity {
    /// Only a few implementations of each kind
    #[arg(long)]
    quick: bool,
    /// Only the implementations whose names hold this text
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Try the legal implementations on this many generated scenarios, in place of the catalog
    #[arg(long, value_name = "N")]
    generated: Option<usize>,
    /// With `compute`, try compilers that mishandle loops on generated loop nests: 300, or as --generated says
    #[arg(long, value_enum, default_value_t, conflicts_with = "remove")]
    kind: Kind,
    /// Take each case's directives and clauses out one at a time, and list the cases that notice none
    #[arg(long, conflicts_with_all = ["quick", "only", "generated"])]
    remove: bool,
    #[command(flatten)]
    select: Select,
    #[command(flatten)]
    compilers: Compilers,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    places: Places,
}

fn try_mutants(mutants: &[Mutant], expose: impl Fn(&Mutant) -> Result<Exposure>) -> Result<Exit> {
    let (mut caught, mut spared) = (0, 0);
    for mutant in mutants {
        let (name, Exposure { outcome, tried }) = (&mutant.name, expose(mutant)?);
        match (outcome, mutant.is_legal()) {
            (None, true) if tried == 0 => {
                return Err(Error::Setup(format!(
                    "no selected program is affected by `{name}`; select more"
                )));
            }
            (None, true) => {
                spared += 1;
                say!("spared   {name}: none of {tried} programs fails");
            }
            (Some(outcome), false) => {
                caught += 1;
                say!("caught   {name}: {}", console::line(&outcome));
            }
            (None, false) => say!("MISSED   {name}: none of {tried} programs shows it"),
            (Some(outcome), true) => say!("ACCUSED  {name}: {}", console::line(&outcome)),
        }
    }
    let legal = mutants.iter().filter(|mutant| mutant.is_legal()).count();
    let faulty = mutants.len() - legal;
    say!(
        "{caught} of {faulty} faulty implementations caught; {spared} of {legal} legal ones spared"
    );
    Ok(Exit::unless(caught + spared < mutants.len()))
}

fn remove_features(session: &Session, plan: &Plan, jobs: usize) -> Result<Exit> {
    let (mut notice, mut blind, mut excused, mut untried) = (0, 0, 0, 0);
    for (case, reaction) in try_removals(session, plan, jobs)? {
        match reaction {
            Reaction::Notices => notice += 1,
            Reaction::Untried => untried += 1,
            Reaction::Excused(reason) => {
                excused += 1;
                say!("excused  {case}: {}", console::inert(reason.trim()));
            }
            Reaction::Blind(removed) => {
                blind += 1;
                say!("BLIND    {case}: it passes without {}", removed.join(", or "));
            }
        }
    }
    say!(
        "{notice} cases notice a removal, {blind} notice none, and {excused} say why they cannot; {untried} could not be tried here"
    );
    Ok(Exit::unless(blind > 0))
}

impl Sensitivity {
    fn mutants(&self) -> Result<Vec<Mutant>> {
        let (path, text) = match self.kind {
            Kind::Data => ("mutants.yaml", include_str!("../../mutants.yaml")),
            Kind::Compute => ("mutants-of-loops.yaml", include_str!("../../mutants-of-loops.yaml")),
        };
        let list = Document { path: path.into(), text: text.into() };
        let mut mutants: Vec<Mutant> = list.parse()?;
        mutants.retain(|mutant| {
            (mutant.quick || !self.quick)
                && (mutant.is_legal() || self.generated.is_none() || self.kind == Kind::Compute)
                && self.only.as_ref().is_none_or(|text| mutant.name.contains(text))
        });
        if mutants.is_empty() {
            return Err(Error::Setup("no implementation has such a name; check --only".into()));
        }
        Ok(mutants)
    }

    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let (mutants, jobs) = (self.mutants()?, self.pace.jobs());
        let Self { select, compilers, pace, places, .. } = self;
        let tracing = Tracing { tracer: TracerChoice::Virtual, launcher: None };
        let options = SetupOptions { compilers, tracing, pace, places };
        let home = options.places.home()?;
        if let Some(count) = self.generated.or((self.kind == Kind::Compute).then_some(COMPUTATIONS))
        {
            let scratch = files::scratch_in(&std::env::temp_dir())?;
            let session = fuzz::open(&options.setup()?, &home, scratch.path())?;
            let spec = "2.6".parse().map_err(Error::Setup)?;
            let listed = Listed::of(&session);
            let generator = listed.generator(&session, 1, spec);
            let runner = PackRunner { suite: &session.suite, rules: &select.rules(&home)? };
            let expose = match self.kind {
                Kind::Data => try_on_generated::<ScenarioProgram>,
                Kind::Compute => try_on_generated::<LoopNestProgram>,
            };
            return try_mutants(&mutants, |mutant| {
                expose(&runner, (&listed, &generator), count, mutant, jobs)
            });
        }
        let plan = select.plan(&home)?;
        let session = options.setup()?.open(&home, &plan.needs())?;
        console::announce(&session.suite.platform);
        if self.remove {
            return remove_features(&session, &plan, jobs);
        }
        try_mutants(&mutants, |mutant| try_on_catalog(&session, &plan, mutant, jobs))
    }
}
