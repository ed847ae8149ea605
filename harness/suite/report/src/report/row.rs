//! One program in the report's list.

use super::timeline::Timeline;
use crate::text::filter_values;
use crate::view::{Category, Entry, RunView, SourceView};
use accord_engine::{Outcome, Verdict};

/// The value of the filter by result that leaves out plain passes and skips.
pub(super) const NOTABLE: &str = "notable";
/// The one for programs that go wrong with no defect to blame.
pub(super) const EXCUSED: &str = "excused";
/// The one for programs whose record cannot be read.
pub(super) const DAMAGED: &str = "damaged";

pub(super) struct Row {
    pub entry: Entry,
    pub timeline: Option<Timeline>,
    pub sources: Vec<SourceView>,
    /// For a skipped program, the reason without what is particular to it.
    pub why_skipped: Option<String>,
}

fn why_skipped(outcome: &Outcome) -> String {
    match outcome.excuse {
        Some(excuse) => excuse.to_string(),
        None => outcome.reason.trim_end_matches(Outcome::UNWITNESSED).to_owned(),
    }
}

impl Row {
    pub fn new(outcome: &Outcome, run: &RunView) -> Self {
        let record = run.record(outcome);
        let entry = Entry::new(outcome, &record, run);
        let shown = record.evidence.as_ref().filter(|_| entry.needs_a_look());
        Self {
            timeline: shown.and_then(|evidence| Timeline::of(outcome, evidence)),
            sources: shown.map_or(Vec::new(), |shown| SourceView::all(&shown.program, &[&entry])),
            why_skipped: (outcome.verdict == Verdict::Skip).then(|| why_skipped(outcome)),
            entry,
        }
    }

    /// Each of the page's filters, with the values that select this program.
    pub fn filters(&self) -> Vec<(&'static str, String)> {
        let entry = &self.entry;
        let is_notable = !matches!(entry.category, Category::Pass | Category::Skip);
        let results = [
            Some(entry.category.words().key),
            is_notable.then_some(NOTABLE),
            entry.is_excused().then_some(EXCUSED),
            entry.damage.as_ref().map(|_| DAMAGED),
        ];
        let defects = entry.defects.iter().chain(entry.escaped());
        let mut filters = vec![
            ("result", filter_values(results.into_iter().flatten())),
            ("class", filter_values(entry.classes().iter().map(|class| class.words().key))),
            ("language", filter_values(entry.id.language().map(|it| it.to_string()))),
            ("feature", filter_values(entry.features())),
            ("defect", filter_values(defects.map(|defect| &defect.name))),
            ("rule", filter_values(entry.rules.iter().map(|rule| &rule.id))),
            ("words", filter_values(entry.words())),
        ];
        filters.retain(|(_, values)| !values.is_empty());
        filters
    }
}
