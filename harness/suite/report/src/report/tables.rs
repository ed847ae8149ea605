//! A run's programs counted by feature and language, by rule, and by why they were skipped.

use super::cautions::Cases;
use super::row::Row;
use crate::text::{counted, filter_link, number};
use crate::view::{Category, Entry, RuleView, feature_name, feature_rank};
use accord_events::Language;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// One feature in one language.
pub(super) struct Cell {
    pub link: String,
    /// The class and the text of a badge for the worst that happened.
    pub worst: (&'static str, String),
    /// Such as `41 of 45 pass`.
    pub passes: String,
}

pub(super) struct Feature {
    pub family: String,
    /// In the order of [`Language::ALL`].
    pub cells: [Option<Cell>; 3],
    /// How many of its cases in the catalog the run left out.
    pub left_out: usize,
}

pub(super) struct RuleTally {
    pub rule: RuleView,
    counts: BTreeMap<Category, usize>,
}

fn worst(entries: &[&Entry]) -> (&'static str, String) {
    if let Some(harm) = entries.iter().filter_map(|entry| entry.counted_harm()).min() {
        let count = entries.iter().filter(|entry| entry.counted_harm() == Some(harm)).count();
        return (harm.words().key, format!("{}: {}", harm.words().label, number(count)));
    }
    let category = entries.iter().map(|entry| entry.category).min().unwrap_or(Category::Skip);
    let count = entries.iter().filter(|entry| entry.category == category).count();
    let text = match category {
        Category::Pass => "no failure".to_owned(),
        Category::Skip if count == entries.len() => "not tested".to_owned(),
        Category::Skip => "partly tested".to_owned(),
        _ => format!("{}: {}", category.words().label.trim_start_matches("warn: "), number(count)),
    };
    (category.words().key, text)
}

impl Cell {
    fn of(family: &str, language: Language, all: &[&Entry]) -> Option<Self> {
        let ours: Vec<_> =
            all.iter().copied().filter(|it| it.id.language() == Some(language)).collect();
        let passes = ours.iter().filter(|entry| entry.category == Category::Pass).count();
        let verb = if passes == 1 { "passes" } else { "pass" };
        (!ours.is_empty()).then(|| Self {
            link: filter_link(&[("feature", family), ("language", &language.to_string())]),
            worst: worst(&ours),
            passes: format!("{} of {} {verb}", number(passes), number(ours.len())),
        })
    }
}

impl Feature {
    pub fn name(&self) -> &str {
        feature_name(&self.family)
    }

    pub fn was_run(&self) -> bool {
        self.cells.iter().any(Option::is_some)
    }

    pub fn gap(&self) -> Option<String> {
        (self.left_out > 0).then(|| counted(self.left_out, "case not run", "cases not run"))
    }
}

/// Those of the run, and those of `catalog` that it left out. A program may test several.
pub(super) fn features(entries: &[&Entry], catalog: &Cases) -> Vec<Feature> {
    let mut families = BTreeMap::<&str, Vec<&Entry>>::new();
    families.extend(catalog.iter().map(|(family, _)| (family.as_str(), Vec::new())));
    for entry in entries {
        entry.features().into_iter().for_each(|it| families.entry(it).or_default().push(entry));
    }
    let feature = |(family, ours): (&str, Vec<&Entry>)| {
        let cases = catalog.iter().filter(|(other, _)| other == family);
        let ids = cases.map(|(_, name)| format!("{family}/{name}"));
        Feature {
            family: family.to_owned(),
            cells: Language::ALL.map(|language| Cell::of(family, language, &ours)),
            left_out: ids.filter(|case| ours.iter().all(|entry| entry.id.case() != case)).count(),
        }
    };
    let mut all: Vec<_> = families.into_iter().map(feature).collect();
    all.sort_by_key(|feature| feature_rank(&feature.family));
    all
}

impl RuleTally {
    pub fn count(&self, category: Category) -> Option<usize> {
        self.counts.get(&category).copied()
    }

    pub fn link(&self, category: Category) -> String {
        filter_link(&[("rule", &self.rule.id), ("result", category.words().key)])
    }
}

pub(super) fn rules(entries: &[&Entry]) -> Vec<RuleTally> {
    let mut all = BTreeMap::new();
    for entry in entries {
        for rule in &entry.rules {
            let fresh = || RuleTally { rule: rule.clone(), counts: BTreeMap::new() };
            let tally = all.entry(&rule.id).or_insert_with(fresh);
            *tally.counts.entry(entry.category).or_default() += 1;
            // A program whose record is lost knows only the id.
            if tally.rule.text.is_none() {
                tally.rule.clone_from(rule);
            }
        }
    }
    all.into_values().collect()
}

pub(super) fn skipped(rows: &[Row]) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::new();
    for why in rows.iter().filter_map(|row| row.why_skipped.clone()) {
        *counts.entry(why).or_default() += 1;
    }
    let mut all = Vec::from_iter(counts);
    all.sort_by_key(|(_, count)| Reverse(*count));
    all
}
