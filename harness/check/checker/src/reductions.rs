//! Finds out whether a loop does to a variable what its `reduction` clause says, however that is spelt.
//!
//! For the right operator, an iteration's result from any value is that value combined with its result from the
//! operator's identity. Nothing else that it stores may depend on the value.

use crate::block::{Owner, WRITE, flag};
use crate::checker::Checker;
use crate::chunks::bytes;
use crate::places::Place;
use crate::report::{Cause, Use};
use crate::trial::{Outcome, Reduced, Trial, without_traps};
use accord_abi::Operator;
use accord_records::Problem;
use std::ops::Range;

/// For each loop in a run.
const MOST_TRIALS: u8 = 12;
/// With more device memory a copy of the process is costly, so a trial counts as several.
const LARGE_BYTES: u64 = 1 << 24;
const LARGE_WEIGHT: u8 = 3;

/// What the trials of one loop have shown.
#[derive(Default)]
pub struct Trials {
    count: u8,
    /// One has failed, which could be rounding.
    has_failed: bool,
    /// A store depends on one of several variables, and this one is tried next, alone.
    suspect: Option<usize>,
}

impl Trials {
    /// Gives what is now proven.
    fn learn(
        &mut self,
        outcome: Outcome,
        variables: &[Reduced],
        weight: u8,
    ) -> Vec<(Reduced, Problem, Use)> {
        let has_failed = !outcome.disagreeing.is_empty();
        let proven = outcome
            .disagreeing
            .into_iter()
            .filter(|it| self.has_failed || !it.0.operation.rounds());
        let mut found = Vec::from_iter(proven.map(|(variable, address)| {
            let block = variable.block.get();
            let problem =
                if block.was_read { Problem::WrongOperator } else { Problem::SetInReduction };
            (variable, problem, Use::at(Place::of_low_bits(block.cell(address)[WRITE].code())))
        }));
        self.has_failed |= has_failed;
        let alone =
            self.suspect.or((variables.len() == 1).then_some(0)).and_then(|it| variables.get(it));
        match (outcome.dependent_store.filter(|_| !has_failed), alone) {
            (Some(store), Some(variable)) => {
                found.push((*variable, Problem::UsedInReduction, Use::at(store)))
            }
            (Some(_), None) => self.suspect = Some(0),
            (None, _) => {
                self.suspect = self.suspect.map(|it| it + 1).filter(|it| *it < variables.len())
            }
        }
        self.count = if found.is_empty() {
            self.count + weight * u8::from(self.suspect.is_none())
        } else {
            MOST_TRIALS
        };
        found
    }
}

impl Checker {
    /// An iteration of the innermost loop begins: it ends a trial, or may be one.
    pub fn try_reductions(&mut self) {
        let Some(level) = self.kernel.as_mut().and_then(|it| it.levels.last_mut()) else { return };
        let (at, count) = (Place::Directive(level.site), level.count);
        let trials = self.trials.entry(at.key()).or_default();
        let variables: Vec<_> = level.privates.iter().filter_map(|it| Reduced::of(*it)).collect();
        let outcome = level.trial.take().map(|it| without_traps(|| it.end()));
        let was_clean = outcome.as_ref().is_some_and(|it| it.disagreeing.is_empty());
        let bytes =
            || self.slots.values().map(|it| it.addresses.end - it.addresses.start).sum::<u64>();
        let weight = if outcome.is_some() && bytes() > LARGE_BYTES { LARGE_WEIGHT } else { 1 };
        let found = outcome.map(|it| trials.learn(it, &variables, weight));
        level.next_trial =
            if self.reports.is_mute || trials.count >= MOST_TRIALS || variables.is_empty() {
                u64::MAX
            } else if was_clean && trials.suspect.is_none() {
                // Iterations that lie apart are less alike.
                count << weight
            } else {
                let tried =
                    trials.suspect.and_then(|it| variables.get(it..=it)).unwrap_or(&variables);
                level.trial = without_traps(|| Trial::begin(tried));
                self.reports.is_mute = level.trial.as_ref().is_some_and(Trial::is_in_copy);
                count + 1
            };
        self.watch_stores();
        for (variable, problem, used) in found.into_iter().flatten() {
            let cause = Cause { related: at, ..Cause::new(problem, variable.block.get().name) };
            self.report(&cause, Use::at(used.at.or(at)));
        }
    }

    /// The loop has ended with no iteration to try.
    pub fn abandon_trial(&mut self, trial: Option<Trial>, at: Place) {
        if let Some(trial) = trial {
            without_traps(|| trial.end());
            let trials = self.trials.entry(at.key()).or_default();
            trials.count = trials.count.saturating_add(1);
            self.watch_stores();
        }
    }

    fn watch_stores(&mut self) {
        let levels = self.kernel.iter().flat_map(|it| &it.levels);
        self.wants_stores = levels.filter_map(|it| it.trial.as_ref()).any(Trial::wants_stores);
        self.choose_way();
    }

    pub fn note_store(&mut self, range: &Range<u64>, at: Place) {
        let levels = self.kernel.iter_mut().flat_map(|it| &mut it.levels);
        levels.filter_map(|it| it.trial.as_mut()).for_each(|it| it.note_store(range, at));
        self.watch_stores();
    }

    /// Reports a sum or a product that the construct's own code starts anew, which only the gang's copy is.
    pub fn check_cleared_reductions(&mut self) {
        let Some(kernel) = self.kernel.as_ref().filter(|it| it.levels.len() == 1) else { return };
        let related = Place::Directive(kernel.site);
        for variable in
            Vec::from_iter(kernel.levels[0].privates.iter().filter_map(|it| Reduced::of(*it)))
        {
            let (shadow, identity) = (variable.block.get(), [variable.operation.identity()]);
            let (addresses, Owner::Thread { original, .. }) =
                (shadow.addresses.clone(), shadow.owner.clone())
            else {
                continue;
            };
            let is_cleared = !shadow.was_read
                && shadow.any(&addresses) & flag::DIRTY != 0
                && matches!(variable.operation.operator, Operator::Add | Operator::Multiply);
            if is_cleared
                && without_traps(|| {
                    variable.values() == identity && variable.decode(bytes(&original)) != identity
                })
                && self.is_first_gang()
            {
                let write = Place::of_low_bits(shadow.cell(addresses.start)[0].code());
                self.report(
                    &Cause { related, ..Cause::new(Problem::ClearedReduction, shadow.name) },
                    Use::at(write),
                );
            }
            shadow.was_read |= is_cleared;
        }
    }

    /// The originals of reductions still have the values that they had before the construct.
    fn is_first_gang(&self) -> bool {
        self.kernel.as_ref().is_some_and(|it| it.levels[0].count == 1)
    }
}
