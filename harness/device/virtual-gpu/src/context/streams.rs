//! Streams, and when their work runs.
//!
//! Under the latest schedule nothing runs until the host has to know its result, and then only what
//! that result depends on, the newest stream first. So a missing wait shows every time.

use crate::callback::Callback;
use crate::context::Context;
use crate::download::PendingDownload;
use crate::handle::Handle;
use crate::host::HostBytes;
use crate::launch::Launch;
use crate::report::{complain, unsupported};
use crate::status::{Result, Status};
use accord_events::raw::Record;
use accord_events::{Activity, Event, Fault, FaultKind, Site, StreamId, StreamRole};
use accord_ptx::{Failure, FailureKind, Memory};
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
        to: PendingDownload,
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
    Launch(Launch),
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

impl Context {
    pub fn add_stream(&mut self, handle: Handle, role: StreamRole) {
        self.trace(Activity::Stream { stream: id(handle), role });
        let queue = VecDeque::new();
        self.streams.insert(
            handle,
            Stream { role, queue, finished: 0, newest: 0, queries: 0, destroyed: false },
        );
    }

    /// Resolves the names of the default stream, and refuses a stream that is not ours.
    pub fn stream(&self, handle: Handle) -> Result<Handle> {
        match self.streams.get(&handle) {
            _ if handle <= 2 => Ok(self.default_stream),
            Some(stream) if !stream.destroyed => Ok(handle),
            _ => Err(Status::InvalidHandle),
        }
    }

    /// The moments when the queued downloads into `host` have landed.
    pub fn downloads_into(&self, host: HostBytes) -> Vec<Point> {
        let lands_there = |(_, work): &(Vec<Point>, Work)| matches!(work, Work::Download { to, .. } if to.host.overlaps(host) && !to.is_overtaken());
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
                self.bytes(memory, to, bytes.len() as u64)?.copy_from_slice(&bytes)
            }
            Work::Download { .. } if self.closing => {}
            Work::Download { to, from } => {
                let bytes = self.bytes(memory, from, to.host.len() as u64)?;
                let queued = self.streams.values_mut().flat_map(|stream| &mut stream.queue);
                let later_downloads = queued.filter_map(|(_, work)| match work {
                    Work::Download { to, .. } => Some(to),
                    _ => None,
                });
                to.complete(bytes, later_downloads);
            }
            Work::Copy { to, from, bytes } => {
                let data = self.bytes(memory, from, bytes)?.to_vec();
                self.bytes(memory, to, bytes)?.copy_from_slice(&data);
            }
            Work::Fill { to, value, bytes } => self.bytes(memory, to, bytes)?.fill(value),
            Work::Callback(callback) => callback.call(),
            Work::Marker => {}
            Work::Launch(launch) => {
                let outcome = launch.run(memory);
                crate::report::print(&outcome.output);
                let (stream, instructions) = (id(stream), outcome.instructions);
                accord_recorder::write(Record::Executed { stream, instructions }, None);
                if let Some(failure) = outcome.failure {
                    return Err(self.kernel_failed(launch.name(), failure));
                }
            }
        }
        Ok(())
    }

    fn kernel_failed(&self, kernel: &str, failure: Failure) -> Status {
        let (kind, status) = match failure.kind {
            FailureKind::Unsupported => return unsupported(failure.to_string()),
            FailureKind::IllegalAddress => (FaultKind::IllegalAddress, Status::IllegalAddress),
            FailureKind::MisalignedAddress => {
                (FaultKind::MisalignedAddress, Status::MisalignedAddress)
            }
            FailureKind::IllegalCall => (FaultKind::IllegalInstruction, Status::InvalidPc),
            FailureKind::StackOverflow => (FaultKind::StackOverflow, Status::IllegalAddress),
            FailureKind::Trap => (FaultKind::Trap, Status::LaunchFailed),
            FailureKind::Deadlock => (FaultKind::Hang, Status::LaunchTimeout),
        };
        let site = failure.location.as_ref().map(|at| Site {
            file: at.file.to_string(),
            line: at.line,
            function: None,
        });
        let fault = Fault { kind, kernel: Some(kernel.to_owned()), address: failure.address };
        self.fault(fault, site, failure.to_string());
        status
    }

    fn fault(&self, fault: Fault, site: Option<Site>, message: String) {
        let place = site.as_ref().map(|site| format!(" at {}:{}", site.file, site.line));
        complain(&format!("{message}{}", place.unwrap_or_default()));
        self.trace(Event { site: site.map(Arc::new), ..Event::fault(fault, message) });
    }

    /// Device memory that queued work names, which may have been freed since.
    fn bytes<'m>(&self, memory: &'m mut Memory, address: u64, bytes: u64) -> Result<&'m mut [u8]> {
        if !memory.holds(address, bytes) {
            let message =
                format!("a copy of {bytes} bytes at {address:#x}, {}", memory.explain(address));
            let fault =
                Fault { kind: FaultKind::IllegalAddress, kernel: None, address: Some(address) };
            self.fault(fault, None, message);
            return Err(Status::IllegalAddress);
        }
        memory.bytes(address, bytes).ok_or(Status::IllegalAddress)
    }
}
