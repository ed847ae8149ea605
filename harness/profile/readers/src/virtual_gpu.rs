//! The raw file of the virtual GPU, which the reference runtime writes too.

use crate::ReadError;
use crate::directives::Directives;
use crate::issued::{Issued, Thread};
use crate::processes::Processes;
use crate::timeline::Streams;
use accord_events::raw::{Line, REFERENCE_DEVICE, Record, VIRTUAL_DEVICE};
use accord_events::{Activity, Event, Origin, StreamId, Trace};
use accord_run::tracer::TracerKind;
use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, ErrorKind};
use std::path::Path;

pub fn read_virtual(path: &Path) -> Result<Trace, ReadError> {
    read(path, origin(TracerKind::Virtual, VIRTUAL_DEVICE))
}

pub fn read_reference(path: &Path) -> Result<Trace, ReadError> {
    read(path, origin(TracerKind::Reference, REFERENCE_DEVICE))
}

fn origin(tracer: TracerKind, device: &str) -> Origin {
    Origin { tracer: tracer.to_string(), version: None, device: Some(device.into()) }
}

/// A program that never calls the driver and sets no mark writes no file, and that is an empty trace.
fn read(path: &Path, origin: Origin) -> Result<Trace, ReadError> {
    let mut reader = Reader::default();
    let file = match std::fs::File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(reader.finish(origin)),
        other => other.map_err(ReadError::io(path))?,
    };
    for (text, line) in BufReader::new(file).split(b'\n').zip(1..) {
        let parsed = serde_json::from_slice(&text.map_err(ReadError::io(path))?);
        let damaged = |cause| ReadError::Record { path: path.to_owned(), line, cause };
        reader.add(parsed.map_err(damaged)?);
    }
    Ok(reader.finish(origin))
}

#[derive(Default)]
struct Reader {
    events: Vec<Issued>,
    lost: Option<String>,
    processes: Processes,
    streams: Streams,
    directives: Directives,
    /// For each stream, where in `events` the launches are that have not run yet.
    queued: HashMap<StreamId, VecDeque<usize>>,
}

impl Reader {
    fn add(&mut self, Line { pid, thread, record, device, caller }: Line) {
        let thread = Thread { pid, id: thread };
        let mut event = match record {
            Record::Event(event) => *event,
            Record::Stopped { activity, .. } => activity.into(),
            // The virtual GPU's traces have no times.
            Record::Noted { site, activity, .. } => {
                Event { site: site.map(Into::into), ..activity.into() }
            }
            Record::Lost { reason } => return self.lost = Some(reason),
            Record::Process { rank, files } => return self.processes.add(pid, rank, files),
            Record::Executed { stream, instructions } => {
                let queue = self.queued.entry(self.streams.id(pid, stream.0.into())).or_default();
                let oldest = queue.pop_front().map(|index| &mut self.events[index].event.activity);
                if let Some(Activity::Launch(launch)) = oldest {
                    launch.instructions = Some(instructions);
                }
                return;
            }
            other => return self.directives.add(thread, other, &mut self.events),
        };
        if let Some(stream) = event.activity.stream_mut() {
            *stream = self.streams.id(pid, stream.0.into());
        }
        if let Activity::Launch(launch) = &event.activity
            && launch.instructions.is_none()
        {
            self.queued.entry(launch.stream).or_default().push_back(self.events.len());
        }
        self.events.push(self.processes.issued(thread, device, caller, event));
    }

    fn finish(mut self, origin: Origin) -> Trace {
        self.directives.drop_staging(&mut self.events);
        self.processes.number(&mut self.events);
        crate::timeline::into_trace(self.events, origin, self.lost)
    }
}
