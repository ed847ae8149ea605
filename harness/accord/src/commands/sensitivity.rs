//! `accord sensitivity`: does the catalog catch wrong implementations, and spare odd legal ones?

use crate::options::{Compilers, Pace, Places, Select, SetupOptions, TracerChoice, Tracing};
use crate::{Exit, console};
use accord_engine::build::Needs;
use accord_engine::schedule::in_parallel;
use accord_engine::session::Session;
use accord_engine::yaml::Document;
use accord_engine::{CheckName, Error, Outcome, Pattern, Plan, Planned, Result, Verdict, process};
use clap::Args;
use serde::Deserialize;

/// An implementation that differs from the installed GCC in one way.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Mutant {
    name: String,
    kind: Kind,
    /// In each directive that `on` matches, replaces `pattern` with `by`.
    rewrite: Option<Rewrite>,
    /// A behaviour of the virtual driver.
    quirk: Option<String>,
    #[serde(default)]
    quick: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// Some program must fail.
    Wrong,
    /// Some program must fail although its values and exit status are right.
    Silent,
    /// Legal but costly: some program must warn or fail.
    Wasteful,
    /// No program may fail.
    Legal,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rewrite {
    on: Pattern,
    pattern: Pattern,
    by: String,
}

impl Mutant {
    /// A group as this implementation takes it, unless it would make no difference.
    fn apply(&self, group: &[Planned]) -> Option<Vec<Planned>> {
        let mut changed = group.to_vec();
        for Planned { program, .. } in &mut changed {
            program
                .env
                .extend(self.quirk.clone().map(|quirk| ("ACCORD_VIRTUAL_QUIRK".into(), quirk)));
            for (source, Rewrite { on, pattern, by }) in
                program.sources.iter_mut().zip(self.rewrite.iter().cycle())
            {
                let is_target = |line: &str| {
                    ["#pragma acc ", "!$acc "]
                        .iter()
                        .any(|start| line.trim_start().starts_with(start))
                        && on.is_match(line)
                };
                let rewritten = source.text.lines().map(|line| if is_target(line) { pattern.replace_all(line, by) } else { line.to_owned() } + "\n");
                source.text = rewritten.collect();
            }
        }
        changed.iter().zip(group).any(|(new, old)| new.program != old.program).then_some(changed)
    }

    fn is_caught_by(&self, outcome: &Outcome) -> bool {
        let missed = |checks: &[CheckName]| {
            outcome.notable().iter().any(|finding| checks.contains(&finding.check))
        };
        match self.kind {
            // A rewrite that makes a program illegal shows nothing.
            _ if missed(&[CheckName::Build]) => false,
            Kind::Wrong => outcome.verdict == Verdict::Fail,
            Kind::Silent => {
                outcome.verdict == Verdict::Fail
                    && !missed(&[CheckName::Values, CheckName::Exit, CheckName::Error])
            }
            Kind::Wasteful => matches!(outcome.verdict, Verdict::Warn | Verdict::Fail),
            Kind::Legal => matches!(outcome.verdict, Verdict::Fail | Verdict::Error),
        }
    }
}

#[derive(Debug, Args)]
pub struct Sensitivity {
    /// Only a few implementations of each kind
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    select: Select,
    #[command(flatten)]
    compilers: Compilers,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    places: Places,
}

struct Trial<'a> {
    session: Session,
    plan: &'a Plan,
    jobs: usize,
}

impl Trial<'_> {
    /// The first outcome that tells `mutant` from the installed compiler, and how many were tried.
    fn expose(&self, mutant: &Mutant) -> Result<(Option<Outcome>, usize)> {
        let mut pairs: Vec<_> = self
            .plan
            .groups
            .iter()
            .filter_map(|group| Some((group, mutant.apply(group)?)))
            .collect();
        // Scenarios are the quickest to build and the most exact, and one language is usually enough.
        pairs.sort_by_key(|(group, _)| {
            (group[0].program.baseline.is_none(), group[0].program.language)
        });
        let mut tried = 0;
        for batch in pairs.chunks(self.jobs * if mutant.quirk.is_some() { 16 } else { 1 }) {
            let exposed = in_parallel(batch, self.jobs, |(group, changed)| {
                for (before, after) in
                    group.iter().zip(changed).filter(|(before, _)| before.selected)
                {
                    let (outcome, _) = self.session.judge(&after.program, changed)?;
                    let is_fair = mutant.kind == Kind::Legal || outcome.flagged.is_none();
                    if is_fair && mutant.is_caught_by(&outcome) {
                        let (plain, _) = self.session.judge(&before.program, group)?;
                        if plain.verdict == Verdict::Pass
                            || (mutant.kind == Kind::Legal && plain.is_legal())
                        {
                            return Ok(Some(outcome));
                        }
                    }
                }
                Ok(None)
            })?;
            tried += batch.iter().map(|(group, _)| group.len()).sum::<usize>();
            if let Some(outcome) = exposed.into_iter().flatten().next() {
                return Ok((Some(outcome), tried));
            }
        }
        Ok((None, tried))
    }
}

impl Sensitivity {
    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let list = Document {
            path: "mutants.yaml".into(),
            text: include_str!("../../mutants.yaml").into(),
        };
        let mut mutants: Vec<Mutant> = list.parse()?;
        mutants.retain(|mutant| mutant.quick || !self.quick);
        let Self { select, compilers, pace, places, .. } = self;
        let tracing = Tracing { tracer: TracerChoice::Virtual, launcher: None };
        let jobs = pace.jobs();
        let setup = SetupOptions { compilers, tracing, pace, places }.setup()?;
        let home = setup.folders.home()?;
        let plan = select.plan(&home)?;
        let trial = Trial { session: setup.open(&home, &Needs::of(&plan))?, plan: &plan, jobs };
        console::announce(&trial.session.suite.platform);
        let (mut caught, mut spared) = (0, 0);
        for mutant @ Mutant { name, kind, .. } in &mutants {
            let (exposed, tried) = trial.expose(mutant)?;
            match (exposed, *kind == Kind::Legal) {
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
        let legal = mutants.iter().filter(|mutant| mutant.kind == Kind::Legal).count();
        say!(
            "{caught} of {} faulty implementations caught; {spared} of {legal} legal ones spared",
            mutants.len() - legal
        );
        Ok(Exit::unless(caught + spared < mutants.len()))
    }
}
