//! One detector for each kind of finding.

mod habits;
mod kernels;
mod kind;
mod memory;
mod messages;
mod stops;
mod summary;
mod transfers;

pub use kind::{Compute, Kind};
pub use messages::{explain_feedback, explain_presence_error};

use crate::explain::Cost;
use crate::explain::names::demangled;
use crate::launches::own_launch;
use accord_events::raw::REFERENCE_DEVICE;
use accord_events::{Event, SMALLEST_USER_COPY, Site, Trace, Transfer};
use serde::Serialize;
use std::collections::BTreeSet;

/// What happens fewer times than this is not taken for a loop.
const LOOP: u64 = 3;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Observation {
    pub kind: Kind,
    pub evidence: String,
    pub cost: Cost,
    pub site: Option<Site>,
    /// The process or MPI rank, in a trace that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub process: Option<u32>,
    pub remedy: &'static str,
}

impl Observation {
    fn new(kind: Kind, evidence: String, cost: Cost, site: Option<&Site>) -> Self {
        let (evidence, mut site) = (demangled(&evidence), site.cloned());
        for site in site.iter_mut() {
            site.function = site.function.as_deref().map(demangled);
        }
        Self { kind, evidence, cost, site, process: None, remedy: kind.remedy() }
    }

    /// Makes the remedy more exact, now that the construct at its site is known.
    pub fn suit(&mut self, construct: Compute) {
        self.remedy = kernels::remedy_in(construct, self).unwrap_or(self.remedy);
    }
}

fn is_small(copy: &Transfer) -> bool {
    copy.bookkeeping || (1..SMALLEST_USER_COPY).contains(&copy.bytes)
}

fn site(event: &Event) -> Option<&Site> {
    event.site.as_deref()
}

fn in_one_process(
    trace: &Trace,
    events: &[Event],
    queues: Option<usize>,
    is_whole: bool,
) -> Vec<Observation> {
    let leaks = if is_whole { memory::leaks(events) } else { Vec::new() };
    [
        Vec::from_iter(stops::first(events)),
        kernels::uploads_per_launch(events),
        kernels::single_gangs(events),
        kernels::on_the_host(events),
        habits::relied_on(events),
        kernels::extra_streams(events, queues),
        transfers::repeats(events),
        transfers::small_downloads(events),
        transfers::presence_checks(transfers::idle_regions(events)),
        transfers::chunks(events),
        memory::allocations_in_loops(events, &trace.origin),
        memory::first_use(events),
        leaks,
    ]
    .concat()
}

/// The findings, costliest first. `queues` is how many async queues the program uses, if known.
pub fn explain(trace: &Trace, queues: Option<usize>) -> Vec<Observation> {
    // A program that is stopped, and under MPI every other rank, has had no chance to release memory.
    let is_whole = trace.lost.is_none() && stops::first(&trace.events).is_none();
    let processes: BTreeSet<_> = trace.events.iter().map(|event| event.process).collect();
    let of_process = |process: Option<u32>| {
        let own = trace.events.iter().filter(|event| event.process == process);
        let findings = in_one_process(trace, &own.cloned().collect::<Vec<_>>(), queues, is_whole);
        findings.into_iter().map(move |finding| Observation { process, ..finding })
    };
    let mut all = match processes.len() {
        _ if summary::is_summary(trace) => summary::findings(&trace.events),
        0 | 1 => in_one_process(trace, &trace.events, queues, is_whole),
        _ => processes.into_iter().flat_map(of_process).collect(),
    };
    // The reference chooses no geometry and has no times, so these would say nothing about a GPU.
    if trace.origin.device.as_deref() == Some(REFERENCE_DEVICE) {
        all.retain(|finding| !matches!(finding.kind, Kind::SingleGang | Kind::PresenceCheck));
    }
    let timed = all.iter().any(|finding| finding.cost.nanoseconds > 0);
    let weight = |cost: Cost| (if timed { cost.nanoseconds } else { 0 }, cost.estimate());
    all.sort_by_key(|finding| (finding.kind.rank(), std::cmp::Reverse(weight(finding.cost))));
    all
}
