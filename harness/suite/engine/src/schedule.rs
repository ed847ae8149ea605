//! Runs a plan in parallel, storing each result as it comes.

use crate::expected::Expectations;
use crate::judge::judge;
use crate::store::RunFolder;
use crate::{Evidence, Outcome, Plan, Planned, Suite};
use accord_run::{Result, in_parallel};

/// Runs what `folder` does not hold yet, and gives `report` each selected program's outcome.
pub fn run(
    suite: &Suite,
    plan: &Plan,
    expectations: &Expectations,
    folder: &RunFolder,
    jobs: usize,
    report: &(dyn Fn(&Outcome, &Evidence) + Sync),
) -> Result<Vec<Outcome>> {
    // On a chip, timed programs wait until they are alone, so they come last. Elsewhere they are
    // merely the slowest, so they come first.
    let on_chip = suite.platform.tracer.sees_chip();
    let mut groups: Vec<&[Planned]> = plan.groups.iter().map(Vec::as_slice).collect();
    groups.sort_by_key(|group| group.iter().any(|planned| planned.program.is_timed()) == on_chip);
    let run_group = |group: &&[Planned]| {
        let gather = |Planned { program, .. }: &Planned| match folder.evidence(&program.id) {
            Ok(Some(evidence)) if suite.is_current(&evidence, program)? => Ok(evidence),
            _ => {
                let evidence =
                    Evidence { attempt: suite.attempt(program)?, program: program.clone() };
                folder.store(&evidence).map(|()| evidence)
            }
        };
        let all = group.iter().map(gather).collect::<Result<Vec<_>>>()?;
        let selected = all.iter().zip(*group).filter(|(_, planned)| planned.selected);
        let judged = selected.map(|(evidence, _)| {
            let outcome = judge(evidence, &all, &suite.platform, expectations);
            report(&outcome, evidence);
            outcome
        });
        Ok(judged.collect::<Vec<_>>())
    };
    let mut outcomes = in_parallel(&groups, jobs, run_group)?.concat();
    outcomes.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(outcomes)
}
