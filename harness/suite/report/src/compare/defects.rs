//! Each defect through all the runs.

use super::heading::Heading;
use super::history::History;
use super::pair::Pair;
use crate::text::filter_link;
use crate::view::{Category, DefectView, Entry};
use accord_defects::DefectClass;
use std::collections::BTreeMap;

/// What one run says of a defect.
#[derive(Clone, Copy)]
pub(super) enum Presence {
    /// With its gravest harm, and how many programs have that.
    Seen(DefectClass, usize),
    /// It comes and goes, and did not show.
    Escaped,
    /// A program that shows it in another run works.
    Absent,
    /// Its programs were not judged, or failed in another way, which may hide it.
    Unknown,
}

pub(super) struct DefectHistory {
    /// With the gravest harm that it did in any run.
    pub defect: DefectView,
    /// For each run.
    pub presence: Vec<Presence>,
    /// The indices of the first and the last run that show it.
    first: usize,
    last: usize,
}

impl Presence {
    /// `entries` are of the programs that show the defect in any run.
    fn of(name: &str, entries: &[&Entry]) -> Self {
        let defects = entries.iter().flat_map(|entry| &entry.defects);
        let harms: Vec<_> = defects.filter(|it| it.name == name).map(|it| it.harm).collect();
        let works = |entry: &&Entry| {
            entry.harm.is_none() && !matches!(entry.category, Category::Skip | Category::Error)
        };
        match harms.iter().min() {
            Some(harm) => Self::Seen(*harm, harms.iter().filter(|it| *it == harm).count()),
            None if entries.iter().flat_map(|it| it.escaped()).any(|it| it.name == name) => {
                Self::Escaped
            }
            None if entries.iter().any(works) => Self::Absent,
            None => Self::Unknown,
        }
    }

    /// The class and the text of its cell.
    pub fn words(self) -> (&'static str, String) {
        match self {
            Self::Seen(harm @ DefectClass::SilentlyWrong, count) => {
                (harm.words().key, format!("silent: {count}"))
            }
            Self::Seen(harm, count) => {
                (harm.words().key, format!("{}: {count}", harm.words().label))
            }
            Self::Escaped => ("lucky", "pass by luck".to_owned()),
            Self::Absent => ("pass", "not seen".to_owned()),
            Self::Unknown => ("skip", "cannot tell".to_owned()),
        }
    }
}

impl DefectHistory {
    fn of(name: &str, programs: &[&History], runs: usize) -> Option<Self> {
        let sightings = programs.iter().flat_map(|program| program.defects());
        let defect = sightings.filter(|it| it.name == name).min_by_key(|it| it.harm)?.clone();
        let in_run = |run: usize| {
            let entries = programs.iter().filter_map(|program| program.entries[run].as_ref());
            Presence::of(name, &Vec::from_iter(entries))
        };
        let presence: Vec<_> = (0..runs).map(in_run).collect();
        let is_seen = |presence: &Presence| matches!(presence, Presence::Seen(..));
        let (first, last) =
            (presence.iter().position(is_seen)?, presence.iter().rposition(is_seen)?);
        Some(Self { defect, presence, first, last })
    }

    /// The gravest first, and of those the newest.
    pub fn all(runs: usize, programs: &[History]) -> Vec<Self> {
        let mut by_name = BTreeMap::<_, BTreeMap<_, _>>::new();
        for program in programs {
            for defect in program.defects() {
                by_name.entry(&defect.name).or_default().insert(&program.id, program);
            }
        }
        let history = |(name, ours): (&String, BTreeMap<_, _>)| {
            Self::of(name, &Vec::from_iter(ours.into_values()), runs)
        };
        let mut all: Vec<_> = by_name.into_iter().filter_map(history).collect();
        all.sort_by_key(|it| (!it.defect.class().is_defect(), it.defect.harm, runs - it.first));
        all
    }

    /// Such as `First seen in gcc 15.3.0, and still in gcc 16.2.0.`
    pub fn summary(&self, labels: &[String]) -> String {
        let (first, last) = (&labels[self.first], &labels[self.last]);
        let is_current = self.last + 1 == labels.len();
        let start = if self.first == 0 { "Already in" } else { "First seen in" };
        match (self.first == self.last, is_current) {
            (true, true) => format!("{start} {first}."),
            (true, false) => format!("Seen only in {first}."),
            (false, true) => format!("{start} {first}, and still in {last}."),
            (false, false) => format!("{start} {first}, and last seen in {last}."),
        }
    }

    /// To its programs, in the two runs between which it came or, failing that, went.
    pub fn link(&self) -> String {
        let pair = match self.first {
            0 if self.last + 1 < self.presence.len() => Pair { old: self.last, new: self.last + 1 },
            0 => Pair { old: 0, new: self.last },
            first => Pair { old: first - 1, new: first },
        };
        let name = &self.defect.name;
        filter_link(&[("runs", &pair.to_string()), ("change", Heading::ALL), ("defect", name)])
    }
}
