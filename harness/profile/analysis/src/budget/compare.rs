//! Compares a run with its baseline.

use crate::budget::change::{Change, Difference, Figures};
use crate::budget::pairing::{Drift, Pair, pair};
use crate::budget::tally::{Data, Flow, Places, Tally, total};
use crate::budget::{Budget, Tolerance};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Why a run cannot be compared with a baseline.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error(
        "the number of ranks is {run} in this run and {baseline} in the baseline; keep a baseline \
         for each number"
    )]
    Ranks { baseline: usize, run: usize },
    #[error(
        "only one of this run and the baseline has the names of variables; use the same compiler, \
         flags and tracer for both"
    )]
    Names,
}

/// What differs on one rank, each with the bytes that it adds or saves.
fn differences(old: &Tally, new: &Tally, tolerance: Tolerance) -> Vec<(Difference, u64)> {
    let (drift, nowhere) = (Drift::between(old, new), Places::new());
    let mut found = Vec::new();
    for flow in BTreeSet::<&Flow>::from_iter(old.keys().chain(new.keys())) {
        let [old, new] = [old, new].map(|tally| tally.get(flow).unwrap_or(&nowhere));
        let (total_was, total_now) = (total(old), total(new));
        // The same copies, made from other lines.
        if total_was == total_now {
            continue;
        }
        for Pair { place, was, now } in pair(old, new, &drift) {
            if was != now && !tolerance.excuses(was, now) {
                let figures = Figures::of(was, now, (total_was.times, total_now.times));
                let difference = Difference { place: place.clone(), flow: flow.clone(), figures };
                found.push((difference, was.bytes.abs_diff(now.bytes)));
            }
        }
    }
    found
}

impl Budget {
    /// `None` if it has no copies to tell by.
    fn has_names(&self) -> Option<bool> {
        self.flows().map(|(flow, _)| matches!(flow.data, Data::Variable(_))).max()
    }

    /// What grew, and then what shrank, each with the most bytes first.
    pub fn changes_from(
        &self,
        baseline: &Self,
        tolerance: Tolerance,
    ) -> Result<Vec<Change>, Mismatch> {
        let all_ranks = self.ranks.len();
        if baseline.ranks.len() != all_ranks {
            return Err(Mismatch::Ranks { baseline: baseline.ranks.len(), run: all_ranks });
        }
        if self.has_names().zip(baseline.has_names()).is_some_and(|(run, stored)| run != stored) {
            return Err(Mismatch::Names);
        }
        let mut shared = BTreeMap::<Difference, (Vec<usize>, u64)>::new();
        for (rank, (old, new)) in baseline.ranks.iter().zip(&self.ranks).enumerate() {
            for (difference, bytes) in differences(old, new, tolerance) {
                let (ranks, weight) = shared.entry(difference).or_default();
                ranks.push(rank);
                *weight = weight.saturating_add(bytes);
            }
        }
        let mut shared = Vec::from_iter(shared);
        shared.sort_by_key(|(difference, (_, bytes))| Reverse((difference.figures.grew(), *bytes)));
        let known = self.places().chain(baseline.places()).filter(|place| place.is_known());
        let names_file = BTreeSet::from_iter(known.map(|place| &place.file)).len() > 1;
        let change = |(difference, (ranks, _))| Change { difference, ranks, all_ranks, names_file };
        Ok(shared.into_iter().map(change).collect())
    }
}
