//! What a run did not test, and what of it cannot be trusted.

use super::row::{DAMAGED, EXCUSED};
use crate::text::{counted, filter_link, listed, number};
use crate::view::{Category, Entry, RunView, language_name};
use accord_defects::DefectClass;
use accord_engine::{CheckName, Shard, Status};
use accord_events::Language;
use std::collections::BTreeSet;
use std::fmt;

/// The family and the name of each case.
pub(super) type Cases = BTreeSet<(String, String)>;

/// Every run skips some programs. More than one in this many is worth a caution.
const USUAL_SKIPS: usize = 4;

pub(super) enum Caution {
    /// The run is of accord's own implementation.
    Reference,
    /// No language offloads.
    NoDevice,
    /// These languages do not, and others do.
    OnHost(Vec<Language>),
    HostIsDevice,
    NoKernel,
    Selection {
        ran: usize,
        of: usize,
    },
    Shard(Shard),
    Languages(Vec<Language>),
    Skipped {
        count: usize,
        of: usize,
    },
    Errors(usize),
    /// So many programs are silently wrong with no defect to blame.
    SilentAndExcused(usize),
    Lucky(usize),
    Damaged(usize),
    DamagedDescription(String),
}

impl Caution {
    /// Whether the run says nothing about some part of the compiler.
    pub fn is_gap(&self) -> bool {
        !matches!(
            self,
            Self::SilentAndExcused(_)
                | Self::Lucky(_)
                | Self::Damaged(_)
                | Self::DamagedDescription(_)
        )
    }

    /// Where the page has more about it.
    pub fn link(&self) -> Option<String> {
        let result = |value| Some(filter_link(&[("result", value)]));
        match self {
            Self::NoDevice | Self::OnHost(_) => Some("#setup".to_owned()),
            Self::Selection { .. } => Some("#features".to_owned()),
            Self::Skipped { .. } => Some("#skipped".to_owned()),
            Self::Errors(_) => result(Category::Error.words().key),
            Self::SilentAndExcused(_) => Some(filter_link(&[
                ("result", EXCUSED),
                ("class", DefectClass::SilentlyWrong.words().key),
            ])),
            Self::Lucky(_) => result(Category::Lucky.words().key),
            Self::Damaged(_) => result(DAMAGED),
            _ => None,
        }
    }
}

impl fmt::Display for Caution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            |all: &[Language]| listed(&Vec::from_iter(all.iter().copied().map(language_name)));
        let programs = |count: &usize| counted(*count, "program", "programs");
        match self {
            Self::Reference => write!(
                f,
                "This run is of accord's own reference implementation. It shows nothing about any vendor's compiler."
            ),
            Self::NoDevice => {
                write!(f, "Programs ran on the host, which proves nothing about a device.")
            }
            Self::OnHost(all) => write!(f, "Programs in {} never reached a device.", names(all)),
            Self::HostIsDevice => {
                write!(f, "This runner uses the host's cores, so no GPU was tested.")
            }
            Self::NoKernel => write!(f, "No check saw a kernel run on a device."),
            Self::Selection { ran: 0, of } => {
                write!(f, "None of the catalog's {} cases was run.", number(*of))
            }
            Self::Selection { ran, of } => {
                let verb = if *ran == 1 { "was" } else { "were" };
                write!(
                    f,
                    "Only {} of the catalog's {} cases {verb} run.",
                    number(*ran),
                    number(*of)
                )
            }
            Self::Shard(Shard { index, count }) => {
                write!(f, "This is shard {index} of {count}; join them with `accord merge`.")
            }
            Self::Languages(all) => write!(f, "Nothing was tested in {}.", names(all)),
            Self::Skipped { count, of } => {
                let verb = if *count == 1 { "was" } else { "were" };
                write!(f, "{} of {} {verb} skipped.", number(*count), programs(of))
            }
            Self::Errors(count) => write!(f, "{} could not be judged.", programs(count)),
            Self::SilentAndExcused(count) => write!(
                f,
                "{} wrong values with no error where the specification may allow that, so no defect is counted.",
                counted(*count, "program gives", "programs give")
            ),
            Self::Lucky(count) => {
                write!(f, "{} passed by luck, and may fail next time.", programs(count))
            }
            Self::Damaged(count) => write!(
                f,
                "{} damaged or missing, so the evidence behind {} cannot be shown.",
                counted(*count, "record is", "records are"),
                if *count == 1 { "its verdict" } else { "their verdicts" },
            ),
            Self::DamagedDescription(why) => {
                write!(f, "The run's options and its site's defects are lost: {why}.")
            }
        }
    }
}

fn device(run: &RunView) -> Option<Caution> {
    let platform = &run.results.platform;
    let probed = platform.probes.keys().copied();
    let on_host: Vec<_> = probed.filter(|language| platform.falls_back(*language)).collect();
    let mut findings = run.results.results.iter().flat_map(|outcome| &outcome.findings);
    let saw_kernel = findings.any(|it| it.check == CheckName::Device && it.status == Status::Held);
    match on_host.len() {
        0 if platform.toolchain.profile.host_is_device => Some(Caution::HostIsDevice),
        0 => (!saw_kernel).then_some(Caution::NoKernel),
        count if count == platform.probes.len() => Some(Caution::NoDevice),
        _ => Some(Caution::OnHost(on_host)),
    }
}

/// `catalog` is empty if it is not known.
pub(super) fn of(run: &RunView, entries: &[&Entry], catalog: &Cases) -> Vec<Caution> {
    let count = |category| entries.iter().filter(|entry| entry.category == category).count();
    let some = |count: usize| (count > 0).then_some(count);

    let cases: BTreeSet<_> = entries.iter().map(|entry| entry.id.case()).collect();
    let was_run = |(family, name): &&(String, String)| cases.contains(&*format!("{family}/{name}"));
    let ran = catalog.iter().filter(was_run).count();

    let judged =
        entries.iter().filter(|it| !matches!(it.category, Category::Skip | Category::Error));
    let tested: BTreeSet<_> = judged.filter_map(|entry| entry.id.language()).collect();
    let untested: Vec<_> = Language::ALL.into_iter().filter(|it| !tested.contains(it)).collect();

    let skipped = count(Category::Skip);
    let silent = entries.iter().filter(|entry| entry.harm == Some(DefectClass::SilentlyWrong));
    let cautions = [
        run.results.platform.is_reference().then_some(Caution::Reference),
        device(run),
        (ran < catalog.len()).then_some(Caution::Selection { ran, of: catalog.len() }),
        run.shard.filter(|shard| shard.count > 1).map(Caution::Shard),
        (!untested.is_empty()).then_some(Caution::Languages(untested)),
        (skipped * USUAL_SKIPS > entries.len())
            .then_some(Caution::Skipped { count: skipped, of: entries.len() }),
        some(count(Category::Error)).map(Caution::Errors),
        some(silent.filter(|entry| entry.is_excused()).count()).map(Caution::SilentAndExcused),
        some(count(Category::Lucky)).map(Caution::Lucky),
        some(entries.iter().filter(|entry| entry.damage.is_some()).count()).map(Caution::Damaged),
        run.damage.clone().map(Caution::DamagedDescription),
    ];
    cautions.into_iter().flatten().collect()
}
