//! The newer runs side by side, for someone who uses an older one.

use super::balance::Balance;
use super::effect::Effect;
use super::history::History;
use super::pair::Pair;
use crate::view::{RunView, language_name};
use accord_events::Language;

pub(super) struct Choice {
    /// The index of the run in use.
    pub from: usize,
    /// `None` for all of them together.
    pub language: Option<Language>,
    /// One for each newer run.
    pub candidates: Vec<Balance>,
}

impl Choice {
    /// For each run but the last, and each language that it shares with a newer one. Two runs leave no choice.
    pub fn all(runs: &[RunView], programs: &[History]) -> Vec<Self> {
        let mut all = Vec::new();
        for from in (0..runs.len()).filter(|_| runs.len() > 2) {
            // Nobody can move to accord's own implementation.
            let newer =
                (from + 1..runs.len()).filter(|new| !runs[*new].results.platform.is_reference());
            for language in [None].into_iter().chain(Language::ALL.map(Some)) {
                let balance = |new| Balance::of(Pair { old: from, new }, language, programs);
                all.push(Self { from, language, candidates: newer.clone().map(balance).collect() });
            }
        }
        all.retain(|choice| choice.safest().is_some());
        all
    }

    /// Of equally safe ones, the newest.
    fn safest(&self) -> Option<&Balance> {
        self.candidates.iter().rev().filter(|it| it.compared > 0).min_by_key(|it| it.risk())
    }

    /// Whether it is to be marked as the safest. A lone candidate is not.
    pub fn is_safest(&self, candidate: &Balance) -> bool {
        self.candidates.len() > 1 && self.safest().is_some_and(|it| it.pair == candidate.pair)
    }

    pub fn subject(&self) -> &'static str {
        self.language.map_or("All languages", language_name)
    }

    pub fn advice(&self, labels: &[String]) -> String {
        let Some(safest) = self.safest() else { return String::new() };
        let rank = if self.is_safest(safest) { "safest move" } else { "only candidate" };
        format!("{} is the {rank}. It {}.", labels[safest.pair.new], safest.summary())
    }

    /// Those of `effects` that get a line: silent results, and what any candidate has.
    pub fn lines(&self, effects: &[Effect]) -> Vec<Effect> {
        let occurs = |effect| self.candidates.iter().any(|candidate| candidate.count(effect) > 0);
        let is_silent = |effect: Effect| effect.harm() == Effect::NEWLY_SILENT.harm();
        effects.iter().copied().filter(|effect| is_silent(*effect) || occurs(*effect)).collect()
    }

    pub fn has_untested(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.untested > 0)
    }
}
