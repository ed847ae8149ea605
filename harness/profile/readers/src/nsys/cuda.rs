//! The CUDA tables of an export.

use super::calls::{Api, Calls};
use super::database::{Database, NULL};
use super::queries::{self, Query};
use super::{Session, count, span, thread_of};
use crate::issued::{Issued, Thread};
use crate::timeline;
use accord_events::{Activity, Allocation, Launch, Memory, Span, StreamRole, Transfer};
use std::collections::{BTreeMap, HashMap};

const NO_EVENT: u64 = u32::MAX as u64;
const WAITS: &str = "CUPTI_ACTIVITY_KIND_SYNCHRONIZATION";

pub(super) fn read(database: &Database, session: &mut Session) -> rusqlite::Result<()> {
    let mut reader = Reader { database, session, calls: Calls::read(database)? };
    reader.copies()?;
    reader.fills()?;
    reader.launches()?;
    reader.memory()?;
    reader.recordings()?;
    let queries = reader.waits()?;
    // This frees the calls, which leaves room for sorting.
    reader.unanswered_calls()?;
    queries::settle(&mut reader.session.events, queries);
    reader.stream_roles()
}

struct Reader<'a> {
    database: &'a Database,
    session: &'a mut Session,
    calls: Calls,
}

impl Reader<'_> {
    /// Adds device work at the place of the call that issued it.
    fn ran(&mut self, pid: u32, correlation: i64, mut activity: Activity, device: i64, ran: Span) {
        let call = self.calls.answer(pid, correlation);
        if let Activity::Upload(transfer) | Activity::Download(transfer) = &mut activity {
            transfer.blocking = call.is_some_and(|call| call.api == Api::Copy { blocking: true });
        }
        let thread = call.map_or(Thread { pid, id: 0 }, |call| call.thread);
        let mut issued = Issued::new(thread, activity, call.map(|call| call.host));
        issued.event.device = (ran.end != 0).then_some(ran);
        issued.event.device_number = device.try_into().ok();
        self.session.events.push(issued);
    }

    /// Adds something that the host did, unless its call failed.
    fn called(&mut self, pid: u32, correlation: i64, activity: Activity, otherwise: Span) {
        let (thread, host) = match self.calls.answer(pid, correlation) {
            Some(call) if !call.succeeded => return,
            Some(call) => (call.thread, call.host),
            None => (Thread { pid, id: 0 }, otherwise),
        };
        self.session.events.push(Issued::new(thread, activity, Some(host)));
    }

    fn transfer(&mut self, pid: u32, stream: i64, bytes: i64) -> Transfer {
        let stream = self.session.streams.id(pid, stream);
        Transfer { bytes: count(bytes), stream, ..Transfer::default() }
    }

    fn copies(&mut self) -> rusqlite::Result<()> {
        self.database.integers(
            "CUPTI_ACTIVITY_KIND_MEMCPY",
            [
                "start",
                "end",
                "globalPid",
                "correlationId",
                "deviceId?",
                "streamId",
                "bytes",
                "copyKind",
            ],
            |[start, end, process, correlation, device, stream, bytes, kind]| {
                let pid = thread_of(process).pid;
                let transfer = self.transfer(pid, stream, bytes);
                // ENUM_CUDA_MEMCPY_OPER: 3 and 4 involve CUDA arrays, 11 and 12 migrate pages.
                let activity = match kind {
                    1 | 3 | 11 => Activity::Upload(transfer),
                    2 | 4 | 12 => Activity::Download(transfer),
                    9 => {
                        // From host to host.
                        self.calls.answer(pid, correlation);
                        return;
                    }
                    _ => Activity::DeviceCopy(transfer),
                };
                self.ran(pid, correlation, activity, device, span(start, end));
            },
        )
    }

    fn fills(&mut self) -> rusqlite::Result<()> {
        self.database.integers(
            "CUPTI_ACTIVITY_KIND_MEMSET",
            ["start", "end", "globalPid", "correlationId", "deviceId?", "streamId", "bytes"],
            |[start, end, process, correlation, device, stream, bytes]| {
                let pid = thread_of(process).pid;
                let fill = Activity::Memset(self.transfer(pid, stream, bytes));
                self.ran(pid, correlation, fill, device, span(start, end));
            },
        )
    }

    fn launches(&mut self) -> rusqlite::Result<()> {
        #[rustfmt::skip]
        let columns = [
            "start", "end", "globalPid", "correlationId", "deviceId?", "streamId", "demangledName?",
            "registersPerThread?", "gridX", "gridY", "gridZ", "blockX", "blockY", "blockZ",
        ];
        self.database.integers("CUPTI_ACTIVITY_KIND_KERNEL", columns, |row| {
            let [start, end, process, correlation, device, stream, name, registers, shape @ ..] =
                row;
            let [gx, gy, gz, bx, by, bz] = shape.map(|extent| count(extent) as u32);
            let pid = thread_of(process).pid;
            let launch = Launch {
                grid: [gx, gy, gz],
                block: [bx, by, bz],
                stream: self.session.streams.id(pid, stream),
                kernel: self.database.string(name).map(Into::into),
                registers: registers.try_into().ok(),
                instructions: None,
            };
            self.ran(pid, correlation, Activity::Launch(launch), device, span(start, end));
        })
    }

    fn memory(&mut self) -> rusqlite::Result<()> {
        #[rustfmt::skip]
        let columns = [
            "start", "globalPid", "correlationId?", "address", "bytes", "memKind",
            "memoryOperationType",
        ];
        self.database.integers("CUDA_GPU_MEMORY_USAGE_EVENTS", columns, |row| {
            let [time, process, correlation, address, bytes, kind, operation] = row;
            // ENUM_CUDA_MEM_KIND. Static variables come with their module, not with a request.
            let memory = match kind {
                1 => Memory::Pinned,
                2 | 3 => Memory::Device,
                4 => Memory::Managed,
                _ => return,
            };
            let address = Some(address as u64);
            let block = Allocation { bytes: count(bytes), memory, address, variable: None };
            let pid = thread_of(process).pid;
            let activity =
                if operation == 0 { Activity::Alloc(block) } else { Activity::Free(block) };
            self.called(pid, correlation, activity, span(time, time));
        })
    }

    fn recordings(&mut self) -> rusqlite::Result<()> {
        self.database.integers(
            "CUPTI_ACTIVITY_KIND_CUDA_EVENT",
            ["globalPid", "correlationId", "streamId", "eventId"],
            |[process, correlation, stream, event]| {
                let pid = thread_of(process).pid;
                // The row has no host time, so without its call it cannot be placed.
                if let Some(host) = self.calls.answer(pid, correlation).map(|call| call.host) {
                    let stream = self.session.streams.id(pid, stream);
                    let record = Activity::Record { stream, event: count(event) };
                    self.called(pid, correlation, record, host);
                }
            },
        )
    }

    /// Gives the queries among them.
    fn waits(&mut self) -> rusqlite::Result<Vec<Query>> {
        let mut queries = Vec::new();
        self.database.integers(
            WAITS,
            ["start", "end", "globalPid", "correlationId", "streamId", "eventId", "syncType"],
            |[start, end, process, correlation, stream, event, kind]| {
                let (pid, host, event) = (thread_of(process).pid, span(start, end), count(event));
                let mut stream = || self.session.streams.id(pid, stream);
                // ENUM_CUPTI_SYNC_TYPE. nsys 2025.3 files the host's wait for a stream under 2.
                let activity = match kind {
                    1 => Activity::WaitEvent { stream: None, event },
                    2 if event != NO_EVENT => Activity::WaitEvent { stream: Some(stream()), event },
                    2 | 3 if self.calls.answer(pid, correlation).is_none() => {
                        return queries.push(Query { pid, stream: stream(), host });
                    }
                    2 | 3 => Activity::Wait { stream: Some(stream()) },
                    4 => Activity::Wait { stream: None },
                    _ => return,
                };
                self.called(pid, correlation, activity, host);
            },
        )?;
        Ok(queries)
    }

    /// Calls that no other table describes. For work, that means that events were lost.
    fn unanswered_calls(&mut self) -> rusqlite::Result<()> {
        let has_waits = self.database.has(WAITS)?;
        let mut missing = BTreeMap::<u32, usize>::new();
        let calls = std::mem::take(&mut self.calls.all);
        let by_process = calls.chunk_by(|a, b| a.thread.pid == b.thread.pid).flat_map(<[_]>::last);
        let last_calls: HashMap<_, _> =
            by_process.map(|it| (it.thread.pid, it.host.start)).collect();
        for call in calls.iter().filter(|call| call.succeeded && !call.answered) {
            let block = |memory| Allocation { memory, ..Allocation::default() };
            let activity = match call.api {
                // Its record would have been written before that of the next call, so it moved 0 bytes.
                Api::Copy { blocking: true }
                    if last_calls.get(&call.thread.pid) > Some(&call.host.start) =>
                {
                    continue;
                }
                Api::Copy { .. } | Api::Fill | Api::Launch => {
                    *missing.entry(call.thread.pid).or_default() += 1;
                    continue;
                }
                Api::Alloc(memory) => Activity::Alloc(block(memory)),
                Api::Free(memory) => Activity::Free(block(memory)),
                Api::DeviceWait => Activity::Wait { stream: None },
                Api::HostWait | Api::StreamWait if !has_waits => {
                    let unknown = || self.session.streams.id(call.thread.pid, NULL);
                    let stream = (call.api == Api::StreamWait).then(unknown);
                    Activity::WaitEvent { stream, event: NO_EVENT }
                }
                Api::HostWait | Api::StreamWait | Api::Other => continue,
            };
            self.session.events.push(Issued::new(call.thread, activity, Some(call.host)));
        }
        for (pid, fault) in std::mem::take(&mut self.calls.faults) {
            let message = fault.event.activity.describe_stop().unwrap_or_default();
            self.session.events.push(fault);
            let reason = format!("nsys drops events at a device fault ({message})");
            self.session.lose(pid, reason);
        }
        for (pid, calls) in missing {
            let reason = format!("the report has no device record for {calls} of the CUDA calls");
            self.session.lose(pid, reason);
        }
        Ok(())
    }

    fn stream_roles(&mut self) -> rusqlite::Result<()> {
        let mut roles = HashMap::new();
        let streams = &mut self.session.streams;
        self.database.integers(
            "TARGET_INFO_CUDA_STREAM",
            ["processId", "streamId", "flag"],
            |[pid, stream, flag]| {
                // ENUM_CUPTI_STREAM_TYPE.
                let role = match flag {
                    1 => StreamRole::Blocking,
                    2 => StreamRole::NonBlocking,
                    3 => StreamRole::Default,
                    _ => return,
                };
                roles.insert(streams.id(pid as u32, stream), role);
            },
        )?;
        timeline::announce_streams(&mut self.session.events, roles);
        Ok(())
    }
}
