//! What a run checked, and what it could not.

use crate::finding::Kind;
use crate::run::Run;
use crate::sources::Sources;
use accord_events::Site;
use accord_records::{Gap, Record};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const MAX_LISTED: usize = 3;

/// A reason why a part of a run went unchecked, by the name with which the user can accept it.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum GapKind {
    NoDeviceWork,
    NotInstrumented,
    Unsupported,
    TooLong,
    EndedEarly,
    HostFallback,
    RemoteRanks,
}

impl GapKind {
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    /// The kinds of mistake that it may hide, where none stands for all, and what happened.
    fn meaning(self) -> (&'static [Kind], &'static str) {
        match self {
            Self::NoDeviceWork => (&[], "nothing ran on the reference's device"),
            Self::NotInstrumented => (
                &[],
                "this code was not built for the checker. Build it with the compilers of `accord compilers`, and with no sanitizer",
            ),
            Self::Unsupported => (&[], "the program does what the checker cannot follow"),
            Self::TooLong => (
                &[Kind::Race, Kind::Unwaited],
                "the run has more iterations than the checker can count. Use a smaller input",
            ),
            Self::EndedEarly => (&[], "the program ended early, so the rest of it did not run"),
            Self::HostFallback => (&[], "some compute constructs ran only on the host"),
            Self::RemoteRanks => (&[], "some ranks ran on other nodes. Put all on this one"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Unchecked {
    pub gap: GapKind,
    /// Empty for all of them.
    pub kinds: &'static [Kind],
    pub reason: String,
    pub accepted: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Coverage {
    /// Compute constructs that ran on the device, each counted once.
    pub constructs: usize,
    pub processes: usize,
    #[serde(skip)]
    pub ranks: usize,
    pub unchecked: Vec<Unchecked>,
}

/// Each has the lines, names or messages that tell where it was.
struct Gaps<'a> {
    sources: &'a Sources,
    details: BTreeMap<GapKind, BTreeSet<String>>,
}

impl Gaps<'_> {
    fn add(&mut self, gap: GapKind, details: impl IntoIterator<Item = String>) {
        self.details.entry(gap).or_default().extend(details);
    }

    fn add_at(&mut self, gap: GapKind, site: Option<&Site>) {
        self.add(gap, site.map(|at| format!("{}:{}", self.sources.shown(&at.file), at.line)));
    }
}

fn unchecked(gap: GapKind, details: BTreeSet<String>, accepted: bool) -> Unchecked {
    let (kinds, meaning) = gap.meaning();
    let mut shown: Vec<_> = details.iter().take(MAX_LISTED).cloned().collect();
    if details.len() > MAX_LISTED {
        shown.push(format!("and {} more", details.len() - MAX_LISTED));
    }
    let colon = if shown.is_empty() { "" } else { ": " };
    Unchecked { gap, kinds, reason: format!("{meaning}{colon}{}", shown.join(", ")), accepted }
}

impl Coverage {
    pub fn of(run: &Run, sources: &Sources, accepted: &BTreeSet<GapKind>) -> Self {
        let mut gaps = Gaps { sources, details: BTreeMap::new() };
        let constructs: BTreeSet<_> = run
            .records()
            .filter_map(|it| if let Record::Construct { site } = it { Some(site) } else { None })
            .collect();
        let started: Vec<_> =
            run.lines.iter().filter(|it| matches!(it.record, Record::Started { .. })).collect();
        for record in run.records() {
            match record {
                Record::Gap(Gap::RanOnHost { site })
                    if site.as_ref().is_some_and(|it| constructs.contains(it)) => {}
                Record::Gap(Gap::RanOnHost { site }) => {
                    gaps.add_at(GapKind::HostFallback, site.as_ref())
                }
                Record::Gap(Gap::NotInstrumented { site }) => {
                    gaps.add_at(GapKind::NotInstrumented, site.as_ref())
                }
                Record::Gap(Gap::OtherRuntime { program }) => {
                    gaps.add(GapKind::NotInstrumented, program.as_ref().map(|it| sources.shown(it)))
                }
                Record::Gap(Gap::RemoteRanks) => gaps.add(GapKind::RemoteRanks, None),
                Record::Gap(Gap::TooLong) => gaps.add(GapKind::TooLong, None),
                Record::Gap(Gap::Unsupported { message }) => {
                    gaps.add(GapKind::Unsupported, [message.clone()])
                }
                Record::Stopped { .. } => gaps.add(GapKind::EndedEarly, None),
                _ => {}
            }
        }
        if !gaps.details.contains_key(&GapKind::EndedEarly) && run.is_cut_short() {
            gaps.add(
                GapKind::EndedEarly,
                ["it crashed, was killed, or did not call `exit`".into()],
            );
        }
        // A program that was built on the reference and has no directive leaves nothing unchecked.
        if !run.records().any(|it| matches!(it, Record::Loaded)) {
            gaps.details.remove(&GapKind::NotInstrumented);
            let hint = "no program was built for it. Build it again with the compilers in the folder that `accord compilers` prints";
            gaps.add(GapKind::NoDeviceWork, [hint.into()]);
        } else if constructs.is_empty() && gaps.details.remove(&GapKind::HostFallback).is_some() {
            let hint = "every compute construct ran on the host, as they also do with ACC_DEVICE_TYPE=host";
            gaps.add(GapKind::NoDeviceWork, [hint.into()]);
        }
        let ranks = BTreeSet::from_iter(started.iter().filter_map(|it| it.rank)).len();
        let all = gaps.details.into_iter();
        let unchecked = all.map(|(gap, details)| unchecked(gap, details, accepted.contains(&gap)));
        Self {
            constructs: constructs.len(),
            processes: started.len(),
            ranks,
            unchecked: unchecked.collect(),
        }
    }

    /// The gaps that the user has not accepted.
    pub fn open_gaps(&self) -> impl Iterator<Item = GapKind> {
        self.unchecked.iter().filter(|it| !it.accepted).map(|it| it.gap)
    }
}
