//! What a run checked, and what it could not.

use crate::finding::Kind;
use crate::run::Run;
use crate::sources::Sources;
use accord_events::Site;
use accord_shadow::record::{Gap, Problem, Record};
use accord_syntax::DirectiveKind;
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
    Unsupported,
    ForeignLaunch,
    OutOfMemory,
    EndedEarly,
    SkippedDownload,
    HostFallback,
    RemoteRanks,
    HostNotWatched,
    BusyPage,
    LongFill,
    HostThreads,
    NoDebugInfo,
    MissingSource,
    UnreadConstruct,
    SerialKernels,
    PrivateArrays,
    KernelHeap,
}

impl GapKind {
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    /// The kinds of mistake that it may hide, where none stands for all, and what happened.
    fn meaning(self) -> (&'static [Kind], &'static str) {
        use Kind::{Dangling, OutOfBounds, Race, StaleDevice, StaleHost, Uninitialised, Unwaited};
        const OF_HOST: &[Kind] = &[StaleDevice, StaleHost, Unwaited];
        match self {
            Self::NoDeviceWork => (
                &[],
                "the program gave no work to the virtual GPU. Build it with GCC and the output of `accord flags`",
            ),
            Self::Unsupported => (&[], "the program needs what the virtual GPU lacks"),
            Self::ForeignLaunch => (
                &[],
                "a kernel was launched by no directive that could be followed. Link with the shared libgomp",
            ),
            Self::OutOfMemory => (&[], "the checker ran out of memory. Use a smaller input"),
            Self::EndedEarly => (&[], "the program ended early, so the rest of it did not run"),
            Self::SkippedDownload => (&[], "the downloads that crash the program were left out"),
            Self::HostFallback => (&[], "some compute constructs ran on the host"),
            Self::RemoteRanks => (&[], "some ranks ran on other nodes. Put all on this one"),
            Self::HostNotWatched => (
                OF_HOST,
                "the host's accesses could not be watched. That needs seccomp filters, a program that is linked with libgomp, and fewer separate arrays than half of vm.max_map_count",
            ),
            Self::BusyPage => (
                &[StaleHost],
                "the host's reads were not all watched, for data that shares a page with busy data",
            ),
            Self::LongFill => (
                &[StaleHost, Uninitialised],
                "the host overwrote a long part of a stale array, and its reads of the rest of the last page were not watched",
            ),
            Self::HostThreads => (
                OF_HOST,
                "the program's other threads are not watched while one is in a directive or an MPI call. Run it with one thread",
            ),
            Self::NoDebugInfo => (
                &[Dangling, Race, Uninitialised],
                "variables have no debug information. Build with -g and without -gsplit-dwarf, and do not strip the program",
            ),
            Self::MissingSource => (
                &[Race, Uninitialised],
                "scalars are checked in the source, and these files cannot be read",
            ),
            Self::UnreadConstruct => (
                &[Race, Uninitialised],
                "scalars are checked in the source, and these constructs have macros, `#if` or other text that is not understood, or have moved",
            ),
            Self::SerialKernels => (&[Race], "GCC ran these `kernels` constructs on one thread"),
            Self::PrivateArrays => {
                (&[Race, OutOfBounds], "accesses to private arrays are not followed")
            }
            Self::KernelHeap => (
                &[Race, OutOfBounds, Uninitialised],
                "these constructs allocate memory on the device, which is not followed",
            ),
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

    fn line(&self, site: Option<&Site>) -> Option<String> {
        self.sources.place(site, None, "").map(|at| format!("{}:{}", at.file, at.line))
    }

    fn add_at(&mut self, gap: GapKind, site: Option<&Site>) {
        self.add(gap, self.line(site));
    }

    fn add_recorded(&mut self, gap: &Gap) {
        match gap {
            Gap::HostNotWatched => self.add(GapKind::HostNotWatched, None),
            Gap::PartlyWatched { variable } => {
                self.add(GapKind::BusyPage, variable.iter().map(|name| format!("`{name}`")))
            }
            Gap::LongFill { variable } => {
                self.add(GapKind::LongFill, variable.iter().map(|name| format!("`{name}`")))
            }
            Gap::ForeignLaunch => self.add(GapKind::ForeignLaunch, None),
            Gap::NoDebugInfo { site } => self.add_at(GapKind::NoDebugInfo, site.as_ref()),
            Gap::KernelHeap { site } => self.add_at(GapKind::KernelHeap, site.as_ref()),
            Gap::HostThreads => self.add(GapKind::HostThreads, None),
            Gap::RemoteRanks => self.add(GapKind::RemoteRanks, None),
            Gap::OutOfMemory => self.add(GapKind::OutOfMemory, None),
            Gap::Unsupported { message } => self.add(GapKind::Unsupported, [message.clone()]),
        }
    }

    /// `gangs` is the most that the construct ran on.
    fn add_of_construct(&mut self, site: Option<&Site>, gangs: u64) {
        let Some(at) = site else { return self.add(GapKind::NoDebugInfo, None) };
        let Some(source) = self.sources.get(at) else {
            return self.add(GapKind::MissingSource, [self.sources.shown(&at.file)]);
        };
        if !source.understands_construct(at.line) {
            self.add_at(GapKind::UnreadConstruct, site);
        }
        if !source.private_arrays(at.line).is_empty() {
            self.add_at(GapKind::PrivateArrays, site);
        }
        // GCC spreads a `kernels` construct over gangs only, although it launches a whole warp.
        if gangs == 1
            && source.construct_at(at.line).is_some_and(|it| it.kind == DirectiveKind::Kernels)
        {
            self.add_at(GapKind::SerialKernels, site);
        }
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
        let (mut constructs, mut processes, mut has_mapped) = (BTreeMap::new(), 0, false);
        for record in run.records() {
            match record {
                Record::Started { .. } => processes += 1,
                Record::Mapped => has_mapped = true,
                Record::Construct { site, gangs, .. } => {
                    let most: &mut u64 = constructs.entry(site.as_ref()).or_default();
                    *most = (*gangs).max(*most);
                }
                Record::RanOnHost { site } => gaps.add_at(GapKind::HostFallback, site.as_ref()),
                Record::Gap(gap) => gaps.add_recorded(gap),
                Record::Stopped { .. } => gaps.add(GapKind::EndedEarly, None),
                Record::Problem(seen) if seen.problem == Problem::ReadOnly => {
                    gaps.add_at(GapKind::SkippedDownload, seen.site.as_ref())
                }
                _ => {}
            }
        }
        constructs.iter().for_each(|(site, gangs)| gaps.add_of_construct(*site, *gangs));
        // A launcher kills the other ranks when one stops.
        let stops = [GapKind::Unsupported, GapKind::OutOfMemory, GapKind::EndedEarly];
        let has_stopped = stops.iter().any(|gap| gaps.details.contains_key(gap));
        if !has_stopped && run.is_cut_short() {
            gaps.add(GapKind::EndedEarly, ["it was killed, or did not call `exit`".into()]);
        }
        if constructs.is_empty() && gaps.details.remove(&GapKind::HostFallback).is_some() {
            let hint = "every compute construct ran on the host, as they also do with ACC_DEVICE_TYPE=host";
            gaps.add(GapKind::NoDeviceWork, [hint.into()]);
        } else if constructs.is_empty() && !has_mapped && !has_stopped && !run.is_cut_short() {
            gaps.add(GapKind::NoDeviceWork, None);
        }
        let all = gaps.details.into_iter();
        let unchecked = all.map(|(gap, details)| unchecked(gap, details, accepted.contains(&gap)));
        Self { constructs: constructs.len(), processes, unchecked: unchecked.collect() }
    }

    /// The gaps that the user has not accepted.
    pub fn open_gaps(&self) -> impl Iterator<Item = GapKind> {
        self.unchecked.iter().filter(|it| !it.accepted).map(|it| it.gap)
    }
}
