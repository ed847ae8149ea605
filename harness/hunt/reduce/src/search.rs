//! A program's reduction as a problem for the search, and the order of its rounds.

use crate::edit::{Edit, Effort, Screen, first_wanted, is_in_short_main, prune};
use crate::syntax::{File, Id, Project};
use accord_run::{Error, Result};
use accord_search::{Best, Problem, Search, Trial};
use std::time::Instant;

/// A program with more statements than this gets a coarse round first, whose steps must each take a fortieth of it.
const LARGE_PROGRAM: usize = 200;
const COARSE_STEPS: usize = 40;
/// One that still has more than this then gets rounds of deletions alone.
const VERY_LARGE_PROGRAM: usize = 400;
/// A smaller one keeps its own main program.
const LEAST_TO_LIFT: usize = 60;

/// Builds and runs candidates. `Proof` is what it learns of one that it accepts.
pub(crate) trait Judge: Sync {
    type Proof: Clone + Send + Sync;

    fn judge(&self, candidate: &Project, parent: &Self::Proof) -> Result<Option<Self::Proof>>;
    /// `project` without the code that never runs, if that can be found.
    fn without_unrun(&self, _project: &Project) -> Result<Option<Project>> {
        Ok(None)
    }
    /// Whether the symptom would go if the program had other inputs.
    fn needs_values(&self) -> bool {
        true
    }
    /// Called after each trial.
    fn report(&self, best: &Project, is_new: bool, trials: usize) -> Result<()>;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pruning {
    /// What an edit leaves unused goes with it.
    WithEachEdit,
    Off,
}

pub(crate) struct Reduction<'a, J>(&'a J);

fn is_worth_a_trial<Proof>(candidate: &Project, (_, screen): &(Proof, Screen)) -> bool {
    !candidate.files.is_empty() && screen.admits(candidate)
}

impl<J: Judge> Problem for Reduction<'_, J> {
    type Candidate = Project;
    type Proof = (J::Proof, Screen);
    type Edit = Edit;
    type Pass = (Effort, Pruning);
    type Size = usize;
    type Error = Error;

    fn size(project: &Project) -> usize {
        project.weight()
    }

    fn text(project: &Project) -> String {
        project.files.iter().map(File::text).collect::<Vec<_>>().join("\0")
    }

    fn next_edit(
        &self,
        (effort, _): Self::Pass,
        best: &Best<Self>,
        is_untried: &dyn Fn(&Edit) -> bool,
    ) -> Option<Edit> {
        let may_lift = !self.0.needs_values() && best.candidate.all().count() > LEAST_TO_LIFT;
        let is_wanted =
            |edit: &Edit| (may_lift || !matches!(edit, Edit::Lift { .. })) && is_untried(edit);
        first_wanted(&best.candidate, effort, &is_wanted)
    }

    fn apply(
        &self,
        (effort, pruning): Self::Pass,
        parent: &Best<Self>,
        edits: &[Edit],
    ) -> Option<Project> {
        let mut edited = edits
            .iter()
            .try_fold(parent.candidate.clone(), |project, edit| edit.apply(&project))?;
        if pruning == Pruning::WithEachEdit {
            prune(&mut edited);
        }
        let is_coarse = effort == Effort::Coarse
            && !edits.iter().any(|it| is_in_short_main(&parent.candidate, it));
        let least_gain = if is_coarse { parent.size / COARSE_STEPS } else { 1 };
        let gains_enough = edited.weight() + least_gain <= parent.size;
        (gains_enough && is_worth_a_trial(&edited, &parent.proof)).then_some(edited)
    }

    fn test(&self, batch: &[Trial<Self>]) -> Result<Vec<Option<Self::Proof>>> {
        let judge = |Trial { candidate, parent, .. }: &Trial<Self>| {
            let proof = self.0.judge(candidate, &parent.proof.0)?;
            Ok(proof.map(|proof| (proof, Screen::of(candidate))))
        };
        batch.iter().map(judge).collect()
    }

    fn report(&self, best: &Project, is_new: bool, trials: usize) -> Result<()> {
        self.0.report(best, is_new, trials)
    }
}

pub(crate) fn start<J: Judge>(
    judge: &J,
    project: Project,
    proof: J::Proof,
    jobs: usize,
    deadline: Option<Instant>,
) -> Search<Reduction<'_, J>> {
    let proof = (proof, Screen::of(&project));
    Search::new(Reduction(judge), project, proof, jobs, deadline)
}

/// Prunes, if the symptom survives that, and then tries every edit once. Says whether anything helped.
fn round<J: Judge>(search: &Search<Reduction<J>>, effort: Effort) -> Result<bool> {
    let start = search.best();
    let mut pruned = start.candidate.clone();
    prune(&mut pruned);
    let may_prune = pruned == start.candidate
        || !search.is_out_of_time()
            && is_worth_a_trial(&pruned, &start.proof)
            && search.attempt(pruned)?;
    search.round((effort, if may_prune { Pruning::WithEachEdit } else { Pruning::Off }))?;
    Ok(search.best().size < start.size)
}

/// Goes on until no single edit helps. The last round does not prune, since a defect may need something unused.
/// `focus` is the procedure in which the symptom arises.
pub(crate) fn run<J: Judge>(
    search: &Search<Reduction<J>>,
    first: Effort,
    focus: Option<Id>,
) -> Result<()> {
    if let Some(focus) = focus.filter(|_| search.best().candidate.all().count() > LARGE_PROGRAM) {
        round(search, Effort::Inside(focus))?;
    }
    loop {
        let start = search.best();
        if start.candidate.all().count() > LARGE_PROGRAM {
            round(search, Effort::Coarse)?;
        }
        while search.best().candidate.all().count() > VERY_LARGE_PROGRAM {
            let before = search.best();
            if let Some(live) = search.problem().0.without_unrun(&before.candidate)? {
                search.attempt(live)?;
            }
            round(search, Effort::Deletions)?;
            if search.best().size > before.size / 3 * 2 {
                break;
            }
        }
        round(search, first)?;
        if search.best().size > start.size / 2 {
            break;
        }
    }
    while round(search, Effort::OneByOne)? || search.round((Effort::OneByOne, Pruning::Off))? {}
    Ok(())
}

#[cfg(test)]
mod tests;
