//! One program through all the runs.

use super::caveats::Edit;
use super::heading::Heading;
use super::pair::Pair;
use super::row::Row;
use super::side::Side;
use crate::text::filter_values;
use crate::view::{DefectView, Entry, Record, RunView, SourceView};
use accord_engine::{Outcome, Program, ProgramId};
use std::collections::BTreeSet;

/// Something that several runs in a row have in common, such as a source, with their indices.
pub(super) type Shared<T> = (Vec<usize>, T);

pub(super) struct History {
    pub id: ProgramId,
    /// For each run, unless it lacks the program.
    pub entries: Vec<Option<Entry>>,
    /// Each with the pairs of runs that it is true of.
    pub rows: Vec<(Row, Vec<Pair>)>,
    pub sources: Vec<Shared<Vec<SourceView>>>,
}

/// The runs that have an item, in stretches of alike ones, each with its first item.
fn stretches<T>(
    items: impl Iterator<Item = Option<T>>,
    alike: impl Fn(&T, &T) -> bool,
) -> Vec<Shared<T>> {
    let mut all = Vec::<Shared<T>>::new();
    for (run, item) in items.enumerate().filter_map(|(run, item)| Some((run, item?))) {
        match all.last_mut() {
            Some((runs, first)) if alike(first, &item) => runs.push(run),
            _ => all.push((vec![run], item)),
        }
    }
    all
}

fn sources(records: &[Option<Record>], entries: &[Option<Entry>]) -> Vec<Shared<Vec<SourceView>>> {
    let programs = records.iter().map(|it| Some(&it.as_ref()?.evidence.as_ref()?.program));
    let view = |(runs, program): Shared<&Program>| {
        let theirs: Vec<_> = runs.iter().filter_map(|run| entries[*run].as_ref()).collect();
        (runs, SourceView::all(program, &theirs))
    };
    stretches(programs, |a, b| a.sources == b.sources).into_iter().map(view).collect()
}

impl History {
    /// `outcomes` has a place for each of `runs`.
    pub fn of(
        id: &ProgramId,
        outcomes: &[Option<&Outcome>],
        runs: &[RunView],
        strict: bool,
    ) -> Self {
        let each = || outcomes.iter().copied().zip(runs);
        let records: Vec<_> = each().map(|(outcome, run)| Some(run.record(outcome?))).collect();
        let entries: Vec<_> = each()
            .zip(&records)
            .map(|((outcome, run), record)| Some(Entry::new(outcome?, record.as_ref()?, run)))
            .collect();
        let side = |run: usize| {
            let evidence = records[run].as_ref()?.evidence.as_ref();
            let platform = &runs[run].results.platform;
            Some(Side {
                platform,
                outcome: outcomes[run]?,
                evidence,
                entry: entries[run].as_ref()?,
            })
        };
        let mut rows = Vec::<(Row, Vec<Pair>)>::new();
        for pair in Pair::all(runs.len()) {
            let Some(row) = Row::of(side(pair.old), side(pair.new), strict) else { continue };
            match rows.iter_mut().find(|(other, _)| *other == row) {
                Some((_, pairs)) => pairs.push(pair),
                None => rows.push((row, vec![pair])),
            }
        }
        let has_evidence = rows.iter().any(|(row, _)| row.heading.has_evidence());
        let sources = if has_evidence { sources(&records, &entries) } else { Vec::new() };
        Self { id: id.clone(), entries, rows, sources }
    }

    pub fn row(&self, pair: Pair) -> Option<&Row> {
        self.rows.iter().find(|(_, pairs)| pairs.contains(&pair)).map(|(row, _)| row)
    }

    pub fn is_damaged_in(&self, pair: Pair) -> bool {
        let mut both =
            [pair.old, pair.new].into_iter().filter_map(|run| self.entries[run].as_ref());
        both.any(|entry| entry.damage.is_some())
    }

    pub fn latest(&self) -> Option<&Entry> {
        self.entries.iter().flatten().next_back()
    }

    /// Those that it shows in any run.
    pub fn defects(&self) -> impl Iterator<Item = &DefectView> {
        self.entries.iter().flatten().flat_map(|entry| &entry.defects)
    }

    pub fn features(&self) -> BTreeSet<&str> {
        self.entries.iter().flatten().flat_map(Entry::features).collect()
    }

    /// The stretches of runs in which it has one result, one harm and the same defects.
    pub fn phases(&self) -> Vec<Shared<&Entry>> {
        stretches(self.entries.iter().map(Option::as_ref), |a, b| {
            (a.category, a.harm) == (b.category, b.harm)
                && a.defects.iter().map(|it| &it.name).eq(b.defects.iter().map(|it| &it.name))
        })
    }

    /// Its findings in the runs of `pairs`. Runs that found the same share them, to keep the page small.
    pub fn sides(&self, pairs: &[Pair]) -> Vec<Shared<&Entry>> {
        let entries = self.entries.iter().enumerate();
        let wanted = entries.map(|(run, entry)| entry.as_ref().filter(|_| is_in(run, pairs)));
        stretches(wanted, |a, b| {
            (a.category, &a.defects, &a.absent_defects, &a.reason, &a.damage)
                == (b.category, &b.defects, &b.absent_defects, &b.reason, &b.damage)
                && (&a.misses, &a.checks, &a.output) == (&b.misses, &b.checks, &b.output)
        })
    }

    pub fn sources_in(&self, pairs: &[Pair]) -> Vec<&Shared<Vec<SourceView>>> {
        self.sources.iter().filter(|(runs, _)| runs.iter().any(|run| is_in(*run, pairs))).collect()
    }

    /// Each of the page's filters, with the values that select a row of this program.
    pub fn filters(&self, row: &Row, pairs: &[Pair]) -> Vec<(&'static str, String)> {
        let is_change = matches!(row.heading, Heading::Change(_) | Heading::OneRun);
        let changes = [
            Some(row.heading.words().key),
            is_change.then_some(Heading::ANY_CHANGE),
            row.edit.map(|_| Edit::KEY),
        ];
        let defects: BTreeSet<_> = self.defects().map(|defect| &defect.name).collect();
        let mut words: BTreeSet<_> = self.defects().map(DefectView::words).collect();
        words.extend(self.sides(pairs).iter().flat_map(|(_, entry)| entry.words()));
        let mut filters = vec![
            ("runs", filter_values(pairs.iter().map(Pair::to_string))),
            ("change", filter_values(changes.into_iter().flatten())),
            ("effect", filter_values(row.effect.map(|effect| effect.key()))),
            ("language", filter_values(self.id.language().map(|it| it.to_string()))),
            ("feature", filter_values(self.features())),
            ("defect", filter_values(defects)),
            ("words", filter_values(words)),
        ];
        filters.retain(|(_, values)| !values.is_empty());
        filters
    }
}

fn is_in(run: usize, pairs: &[Pair]) -> bool {
    pairs.iter().any(|pair| pair.old == run || pair.new == run)
}
