//! What a trace guarantees to happen before what, whichever way the device interleaved its streams.

use super::steps::{Step, is_user_data};
use accord_events::{Activity, StreamId, StreamRole, Trace};
use std::collections::{BTreeMap, HashMap};

/// For each stream, the index of the last event on it that is known to be finished.
type Clock = BTreeMap<StreamId, usize>;

fn join(clock: &mut Clock, other: &Clock) {
    for (&stream, &index) in other {
        clock.entry(stream).and_modify(|known| *known = index.max(*known)).or_insert(index);
    }
}

/// How surely one thing came before another, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Unordered,
    /// By the clock alone: the host won a race, or waited in a way that the trace does not show.
    InTime,
    Guaranteed,
}

pub(super) struct Order<'a> {
    trace: &'a Trace,
    /// For device work, what it comes after. For a mark, what the host knew.
    before: HashMap<usize, Clock>,
}

impl<'a> Order<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let (mut host, mut before) = (Clock::new(), HashMap::new());
        let (mut streams, mut recorded) = (BTreeMap::<StreamId, Clock>::new(), HashMap::new());
        let roles: HashMap<_, _> = trace
            .events
            .iter()
            .filter_map(|event| match event.activity {
                Activity::Stream { stream, role } => Some((stream, role)),
                _ => None,
            })
            .collect();
        // The legacy default stream and blocking streams wait for each other.
        let coupled = |a: &StreamId, b: &StreamId| {
            use StreamRole::{Blocking, Default};
            a == b
                || matches!(
                    (roles.get(a), roles.get(b)),
                    (Some(Default), Some(Blocking)) | (Some(Blocking), Some(Default))
                )
        };
        for (index, event) in trace.events.iter().enumerate() {
            let ahead_of = |stream: &StreamId| {
                let mut clock = host.clone();
                streams
                    .iter()
                    .filter(|(other, _)| coupled(stream, other))
                    .for_each(|(_, other)| join(&mut clock, other));
                clock
            };
            match &event.activity {
                Activity::Mark { .. } => _ = before.insert(index, host.clone()),
                Activity::Wait { stream: None } => {
                    streams.values().for_each(|clock| join(&mut host, clock))
                }
                Activity::Wait { stream: Some(stream) }
                    if roles.get(stream) == Some(&StreamRole::Default) =>
                {
                    host = ahead_of(stream)
                }
                Activity::Wait { stream: Some(stream) } => {
                    streams.get(stream).into_iter().for_each(|clock| join(&mut host, clock))
                }
                Activity::Record { stream, event } => _ = recorded.insert(*event, ahead_of(stream)),
                Activity::WaitEvent { stream, event } => {
                    let waiter =
                        stream.map_or(&mut host, |stream| streams.entry(stream).or_default());
                    recorded.get(event).into_iter().for_each(|clock| join(waiter, clock));
                }
                work => {
                    let Some(stream) = work.work_stream() else { continue };
                    let mut clock = ahead_of(&stream);
                    before.insert(index, clock.clone());
                    clock.insert(stream, index);
                    if work.transfer().is_some_and(|(_, copy)| copy.blocking) {
                        host.clone_from(&clock);
                    }
                    streams.insert(stream, clock);
                }
            }
        }
        Self { trace, before }
    }

    /// The indices of a step's kernels and user-sized copies.
    pub fn work(step: Step) -> Vec<usize> {
        let is_work = |activity: &Activity| {
            matches!(activity, Activity::Launch(_))
                || activity.transfer().is_some_and(|(_, copy)| is_user_data(copy))
        };
        step.events
            .iter()
            .zip(step.first..)
            .filter(|(event, _)| is_work(&event.activity))
            .map(|(_, index)| index)
            .collect()
    }

    /// Whether the work at `earlier` is finished before the work or mark at `later`.
    pub fn precedence(&self, earlier: usize, later: usize) -> Precedence {
        let (Some(first), Some(then)) =
            (self.trace.events.get(earlier), self.trace.events.get(later))
        else {
            return Precedence::Unordered;
        };
        let known =
            first.activity.work_stream().and_then(|stream| self.before.get(&later)?.get(&stream));
        match first.device.zip(then.host) {
            _ if known.is_some_and(|known| *known >= earlier) => Precedence::Guaranteed,
            Some((ran, issued)) if ran.end <= issued.start => Precedence::InTime,
            _ => Precedence::Unordered,
        }
    }
}
