//! Tests the tests: does the catalog catch wrong implementations, spare odd legal ones, and notice
//! when a feature is gone?

mod directives;
mod mutant;
mod removal;

pub use mutant::Mutant;
pub use removal::{Reaction, try_removals};

use crate::failure::Failure;
use crate::{Generated, Generator, Listed, PackRunner};
use accord_engine::session::Session;
use accord_engine::{Outcome, Plan, Planned, Verdict};
use accord_run::{Result, in_parallel};

/// What came of trying a mutant.
pub struct Exposure {
    /// The first outcome that tells it from the installed compiler.
    pub outcome: Option<Outcome>,
    pub tried: usize,
}

fn expose_in_group(
    session: &Session,
    mutant: &Mutant,
    group: &[Planned],
    changed: &[Planned],
) -> Result<Option<Outcome>> {
    for (before, after) in group.iter().zip(changed).filter(|(before, _)| before.selected) {
        let (outcome, _) = session.judge(&after.program, changed)?;
        let is_fair = mutant.is_legal() || outcome.flagged.is_none();
        if is_fair && mutant.is_caught_by(&outcome) {
            let (plain, _) = session.judge(&before.program, group)?;
            if plain.verdict == Verdict::Pass || (mutant.is_legal() && plain.is_legal()) {
                return Ok(Some(outcome));
            }
        }
    }
    Ok(None)
}

/// Tries the programs of `plan` that `mutant` would take differently.
pub fn try_on_catalog(
    session: &Session,
    plan: &Plan,
    mutant: &Mutant,
    jobs: usize,
) -> Result<Exposure> {
    let mutate =
        |it: &Planned| Planned { program: mutant.apply(&it.program), selected: it.selected };
    let mut pairs: Vec<(_, Vec<_>)> =
        plan.groups.iter().map(|group| (group, group.iter().map(mutate).collect())).collect();
    pairs.retain(|(group, changed)| {
        group.iter().zip(changed).any(|(old, new)| old.program != new.program)
    });
    // Scenarios are the quickest to build and the most exact, and one language is usually enough.
    pairs
        .sort_by_key(|(group, _)| (group[0].program.baseline.is_none(), group[0].program.language));
    let needs_builds =
        pairs.iter().all(|(group, changed)| group[0].program.env == changed[0].program.env);
    let mut tried = 0;
    for batch in pairs.chunks(jobs * if needs_builds { 1 } else { 16 }) {
        let exposed = in_parallel(batch, jobs, |(group, changed)| {
            expose_in_group(session, mutant, group, changed)
        })?;
        tried += batch.iter().map(|(group, _)| group.len()).sum::<usize>();
        if let Some(outcome) = exposed.into_iter().flatten().next() {
            return Ok(Exposure { outcome: Some(outcome), tried });
        }
    }
    Ok(Exposure { outcome: None, tried })
}

/// Tries generated programs in order, until one shows `mutant` or `count` have not.
pub fn try_on_generated<P: Generated>(
    runner: &PackRunner,
    (listed, generator): (&Listed, &Generator),
    count: usize,
    mutant: &Mutant,
    jobs: usize,
) -> Result<Exposure> {
    let expose = |pack: &usize| {
        let (mut indices, mut changed) = (Vec::new(), Vec::new());
        let members = P::pack(generator, &runner.suite.platform.toolchain, *pack, count)?;
        for (index, member) in members.into_iter().enumerate() {
            let program = member.program(runner.rules)?;
            if mutant.apply(&program) != program {
                indices.push(pack * P::PACK + index);
                changed.push(member);
            }
        }
        for (at, outcome) in runner.packed(&changed, Some(mutant))?.into_iter().enumerate() {
            // A legal runtime may hand out other addresses, and so bring out a defect of the compiler.
            let is_chance = || {
                Failure::of(changed[at].clone(), outcome.clone())
                    .is_some_and(|it| listed.is_intermittent(&it))
            };
            if mutant.is_caught_by(&outcome)
                && !(mutant.is_legal() && is_chance())
                && runner.alone(&changed[at], None)?.is_legal()
                && mutant.is_caught_by(&runner.alone(&changed[at], Some(mutant))?)
            {
                return Ok(Some(Exposure { outcome: Some(outcome), tried: indices[at] + 1 }));
            }
        }
        Ok(None)
    };
    // A faulty one is most often caught by the first pack.
    let at_once = if mutant.is_legal() { jobs } else { 1 };
    for packs in Vec::from_iter(0..count.div_ceil(P::PACK)).chunks(at_once) {
        if let Some(exposure) = in_parallel(packs, jobs, expose)?.into_iter().flatten().next() {
            return Ok(exposure);
        }
    }
    Ok(Exposure { outcome: None, tried: count })
}
