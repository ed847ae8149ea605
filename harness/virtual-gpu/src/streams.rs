//! Streams, and when their work runs.
//!
//! Under the latest schedule nothing runs until the host has to know its result, and then only what
//! that result depends on, the newest stream first. So a missing wait shows every time.

use crate::api::Callback;
use crate::context::Context;
use crate::driver::{Handle, complain, trace, unsupported};
use crate::landing::Landing;
use crate::quirk::Quirk;
use crate::status::{Result, Status};
use accord_events::{Activity, Launch, StreamId, StreamRole};
use accord_ptx::{FailureKind, Kernel, Memory, Module, Shape};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

/// A program that polls must see its work finish. A runtime that merely asks must not make it.
const QUERIES_BEFORE_PROGRESS: u32 = 16;
/// A fuller stream runs its oldest work, so a program that never waits costs linear time and
/// bounded memory.
const QUEUE_DEPTH: u64 = 1024;

pub enum Work {
    /// The bytes are taken when the copy is issued, as a driver does with pageable memory.
    Upload {
        to: u64,
        bytes: Vec<u8>,
    },
    Download {
        to: Landing,
        from: u64,
    },
    Copy {
        to: u64,
        from: u64,
        bytes: u64,
    },
    Fill {
        to: u64,
        value: u8,
        bytes: u64,
    },
    Launch {
        module: Arc<Module>,
        kernel: Kernel,
        shape: Shape,
        arguments: Vec<Vec<u8>>,
    },
    Callback(Callback),
    /// Only waits for what it comes after.
    Marker,
}

/// The moment when a stream has finished `count` items.
#[derive(Debug, Clone, Copy)]
pub struct Point {
    stream: Handle,
    count: u64,
}

impl Point {
    pub fn is_reached(self, streams: &BTreeMap<Handle, Stream>) -> bool {
        streams.get(&self.stream).is_none_or(|stream| stream.finished >= self.count)
    }
}

pub struct Stream {
    role: StreamRole,
    queue: VecDeque<(Vec<Point>, Work)>,
    finished: u64,
    /// When its newest work was issued.
    newest: u64,
    queries: u32,
    pub destroyed: bool,
}

pub fn id(stream: Handle) -> StreamId {
    StreamId(stream as u32)
}

impl Stream {
    pub fn new(handle: Handle, role: StreamRole) -> Self {
        trace(Activity::Stream { stream: id(handle), role });
        Self { role, queue: VecDeque::new(), finished: 0, newest: 0, queries: 0, destroyed: false }
    }
}

pub fn launch_event(module: &Module, kernel: Kernel, shape: Shape, stream: Handle) -> Launch {
    let kernel = Some(module.name(kernel).to_owned());
    Launch { grid: shape.grid, block: shape.block, stream: id(stream), kernel, ..Launch::default() }
}

impl Context {
    /// Resolves the names of the default stream, and refuses a stream that is not ours.
    pub fn stream(&self, handle: Handle) -> Result<Handle> {
        match self.streams.get(&handle) {
            _ if handle <= 2 => Ok(self.default_stream),
            Some(stream) if !stream.destroyed => Ok(handle),
            _ => Err(Status::InvalidHandle),
        }
    }

    /// The one stream that some quirks use beside the default one.
    pub fn spare_stream(&mut self) -> Handle {
        let handle = self.default_stream + (1 << 30);
        self.streams
            .entry(handle)
            .or_insert_with(|| Stream::new(handle, StreamRole::Blocking))
            .destroyed = false;
        handle
    }

    /// The moments when the queued downloads into `host` have landed.
    pub fn downloads_into(&self, host: std::ops::Range<usize>) -> Vec<Point> {
        let lands_there = |(_, work): &(Vec<Point>, Work)| matches!(work, Work::Download { to, .. } if to.host.overlaps(&host) && !to.is_overtaken());
        let last = |(handle, stream): (&Handle, &Stream)| {
            let count = stream.finished + stream.queue.iter().rposition(lands_there)? as u64 + 1;
            Some(Point { stream: *handle, count })
        };
        self.streams.iter().filter_map(last).collect()
    }

    /// The ends of the busy streams that `wanted` picks, the newest last.
    pub fn frontier(&self, wanted: impl Fn((Handle, StreamRole)) -> bool) -> Vec<Point> {
        let busy = self
            .streams
            .iter()
            .filter(|(handle, stream)| !stream.queue.is_empty() && wanted((**handle, stream.role)));
        let mut busy: Vec<_> = busy.collect();
        busy.sort_by_key(|(_, stream)| stream.newest);
        busy.into_iter()
            .map(|(handle, s)| Point { stream: *handle, count: s.finished + s.queue.len() as u64 })
            .collect()
    }

    /// What new work on `stream` follows. The default stream and blocking streams wait for each other.
    pub fn ahead_of(&self, stream: Handle) -> Vec<Point> {
        use StreamRole::{Blocking, Default};
        let own = self.streams.get(&stream).map(|stream| stream.role);
        self.frontier(|(other, role)| {
            other == stream
                || matches!((own, role), (Some(Default), Blocking) | (Some(Blocking), Default))
        })
    }

    pub fn enqueue(
        &mut self,
        memory: &mut Memory,
        handle: Handle,
        work: Work,
        after: Option<Point>,
    ) -> Result<Point> {
        let after = self.ahead_of(handle).into_iter().chain(after).collect();
        let stream = self.streams.get_mut(&handle).ok_or(Status::InvalidHandle)?;
        self.issued += 1;
        (stream.newest, stream.queries) = (self.issued, 0);
        stream.queue.push_back((after, work));
        let end = Point { stream: handle, count: stream.finished + stream.queue.len() as u64 };
        if Quirk::Synchronous.is_on() && self.reach(memory, vec![end]).is_ok() {
            trace(Activity::Wait { stream: Some(id(handle)) });
        }
        let may_wait = if self.eager { 0 } else { QUEUE_DEPTH };
        if let Some(count) = end.count.checked_sub(may_wait) {
            // As on a chip, a fault is reported by a later call.
            let _ = self.reach(memory, vec![Point { count, ..end }]);
        }
        Ok(end)
    }

    /// Whether `points` are reached, as a query tells.
    pub fn query(&mut self, memory: &mut Memory, mut points: Vec<Point>) -> Result<()> {
        points.retain(|point| !point.is_reached(&self.streams));
        let Some(stream) = points.last().and_then(|point| self.streams.get_mut(&point.stream))
        else {
            return Ok(());
        };
        stream.queries += 1;
        if stream.queries < QUERIES_BEFORE_PROGRESS {
            Err(Status::NotReady)
        } else {
            self.reach(memory, points)
        }
    }

    /// Runs all that `goals` depend on, the last goal first.
    pub fn reach(&mut self, memory: &mut Memory, mut goals: Vec<Point>) -> Result<()> {
        while let Some(&goal) = goals.last().filter(|_| self.failed.is_none()) {
            let next = self.streams.get(&goal.stream).and_then(|stream| stream.queue.front());
            let Some((after, _)) = next.filter(|_| !goal.is_reached(&self.streams)) else {
                goals.pop();
                continue;
            };
            if let Some(first) = after.iter().rfind(|point| !point.is_reached(&self.streams)) {
                goals.push(*first);
            } else if let Some(stream) = self.streams.get_mut(&goal.stream)
                && let Some((_, work)) = stream.queue.pop_front()
            {
                stream.finished += 1;
                self.failed = self.run(memory, goal.stream, work).err();
            }
        }
        self.streams.retain(|_, stream| !(stream.destroyed && stream.queue.is_empty()));
        self.bury(memory);
        self.failed.map_or(Ok(()), Err)
    }

    fn run(&mut self, memory: &mut Memory, stream: Handle, work: Work) -> Result<()> {
        match work {
            Work::Upload { to, bytes } => {
                reach(memory, to, bytes.len() as u64)?.copy_from_slice(&bytes)
            }
            Work::Download { .. } if self.closing => {}
            Work::Download { to, from } => {
                let queued = self.streams.values_mut().flat_map(|stream| &mut stream.queue);
                let landings = queued.filter_map(|(_, work)| match work {
                    Work::Download { to, .. } => Some(to),
                    _ => None,
                });
                let bytes = reach(memory, from, to.host.len() as u64)?;
                to.land(bytes, landings);
            }
            Work::Copy { to, from, bytes } => {
                let data = reach(memory, from, bytes)?.to_vec();
                reach(memory, to, bytes)?.copy_from_slice(&data);
            }
            Work::Fill { to, value, bytes } => reach(memory, to, bytes)?.fill(value),
            Work::Callback(callback) => callback.call(),
            Work::Marker => {}
            Work::Launch { module, kernel, shape, arguments } => {
                let outcome = module.launch(kernel, shape, &arguments, memory);
                crate::api::print(&outcome.output);
                let instructions = Some(outcome.instructions);
                trace(Activity::Launch(Launch {
                    instructions,
                    ..launch_event(&module, kernel, shape, stream)
                }));
                return match outcome.failure {
                    None => Ok(()),
                    Some(failure) if failure.kind == FailureKind::Unsupported => {
                        Err(unsupported(failure.to_string()))
                    }
                    Some(failure) => Err(fault(failure.to_string(), failure.kind.into())),
                };
            }
        }
        Ok(())
    }
}

pub fn fault(message: String, status: Status) -> Status {
    complain(&message);
    trace(Activity::Fault { message });
    status
}

fn reach(memory: &mut Memory, address: u64, bytes: u64) -> Result<&mut [u8]> {
    if !memory.extent(address).is_some_and(|extent| extent.holds(address, bytes)) {
        let message =
            format!("a copy of {bytes} bytes at {address:#x}, {}", memory.explain(address));
        return Err(fault(message, Status::IllegalAddress));
    }
    memory.bytes(address, bytes).ok_or(Status::IllegalAddress)
}
