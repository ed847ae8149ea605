//! What the move from one run to another comes to.

use super::ChangeKind;
use super::balance::Balance;
use super::caveats::{Caveat, caveats};
use super::effect::Effect;
use super::heading::Heading;
use super::history::History;
use super::pair::Pair;
use crate::text::{counted, filter_link, number};
use crate::view::RunView;
use std::collections::BTreeMap;
use std::fmt;

pub(super) struct Upgrade {
    pub pair: Pair,
    pub old: String,
    pub new: String,
    counts: BTreeMap<Heading, usize>,
    pub balance: Balance,
    /// Programs that are in both runs.
    shared: usize,
    pub blocks: bool,
    pub caveats: Vec<Caveat>,
    /// Whether the digests of the two catalogs differ, though nothing that was run or checked does.
    pub is_revised_in_name: bool,
}

impl Upgrade {
    pub fn of(
        pair: Pair,
        runs: &[RunView],
        labels: &[String],
        programs: &[History],
        strict: bool,
    ) -> Self {
        let rows: Vec<_> = programs.iter().filter_map(|program| program.row(pair)).collect();
        let mut counts = BTreeMap::new();
        rows.iter().for_each(|row| *counts.entry(row.heading).or_default() += 1);
        let unshared = counts.get(&Heading::OneRun).copied().unwrap_or(0);
        let shared = rows.len() - unshared;
        let caveats = caveats(pair, runs, programs);
        let is_revised = runs[pair.old].results.revision != runs[pair.new].results.revision;
        Self {
            pair,
            old: labels[pair.old].clone(),
            new: labels[pair.new].clone(),
            counts,
            balance: Balance::of(pair, None, programs),
            shared,
            // Two runs with no program in common show nothing, so they block too.
            blocks: shared == 0 || (strict && unshared > 0) || rows.iter().any(|row| row.blocks),
            is_revised_in_name: is_revised && caveats.is_empty(),
            caveats,
        }
    }

    pub fn count(&self, kind: ChangeKind) -> usize {
        self.counts.get(&Heading::Change(kind)).copied().unwrap_or(0)
    }

    /// The kinds that occur. That no regression does is said too.
    pub fn phrases(&self) -> Vec<(ChangeKind, String)> {
        let kinds = ChangeKind::ALL.into_iter();
        let shown = kinds.filter(|kind| *kind == ChangeKind::Regression || self.count(*kind) > 0);
        shown.map(|kind| (kind, kind.phrase(self.count(kind)))).collect()
    }

    pub fn still_broken(&self) -> Option<String> {
        self.counts.get(&Heading::StillBroken).map(|n| format!("{} still broken", number(*n)))
    }

    /// `change` is the key of a heading.
    pub fn link(&self, change: &str) -> String {
        filter_link(&[("runs", &self.pair.to_string()), ("change", change)])
    }

    pub fn headline(&self) -> String {
        let (old, new) = (&self.old, &self.new);
        let programs = |kind| counted(self.count(kind), "program", "programs");
        if self.shared == 0 {
            "The two runs have no program in common, so they show nothing.".to_owned()
        } else if self.count(ChangeKind::Regression) > 0 {
            format!("{new} breaks {} that {old} gets right.", programs(ChangeKind::Regression))
        } else if self.count(ChangeKind::Unproven) > 0 {
            format!(
                "{new} leaves {} unproven that {old} gets right.",
                programs(ChangeKind::Unproven)
            )
        } else if self.balance.total(&Effect::breaking()) > 0 {
            let worse = counted(self.balance.total(&Effect::breaking()), "program", "programs");
            format!("{new} has no regression from {old}, but makes {worse} worse.")
        } else {
            format!("{new} breaks no program that {old} gets right.")
        }
    }

    pub fn newly_silent(&self) -> Option<String> {
        let count = Some(self.balance.count(Effect::NEWLY_SILENT)).filter(|count| *count > 0)?;
        let programs = counted(count, "program", "programs");
        Some(format!("Silently wrong results are new in {programs}."))
    }

    /// The class of its banner. Red is for a harm that a user would not notice, and for lost evidence.
    pub fn tone(&self) -> &'static str {
        let is_unproven = self.shared == 0 || self.count(ChangeKind::Unproven) > 0;
        let is_worse =
            self.balance.total(&Effect::breaking()) + self.count(ChangeKind::Symptom) > 0;
        if is_unproven || self.balance.count(Effect::NEWLY_SILENT) > 0 {
            "bad"
        } else if self.blocks || is_worse || !self.caveats.is_empty() {
            "wary"
        } else {
            "good"
        }
    }
}

impl fmt::Display for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrases: Vec<_> = self.phrases().into_iter().map(|(_, phrase)| phrase).collect();
        write!(f, "{} → {}: {}", self.old, self.new, phrases.join(", "))?;
        for (title, effects) in Effect::kinds() {
            let parts: Vec<_> = self.balance.parts(&effects).into_iter().map(|it| it.1).collect();
            if !parts.is_empty() {
                let total = number(self.balance.total(&effects));
                write!(f, "\n  {} {total} ({})", title.to_lowercase(), parts.join(", "))?;
            }
        }
        self.still_broken().iter().try_for_each(|phrase| write!(f, "\n  {phrase}"))
    }
}
