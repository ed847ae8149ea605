//! Reads what a tracer left behind.

use crate::{read_cupti, read_file, read_log, read_nsys, read_reference, read_virtual};
use accord_events::{AbortedBy, Activity, Event, Origin, Trace};
use accord_run::process::{Ending, Finished};
use accord_run::tracer::{RawTrace, TracerKind, nsys};
use accord_run::{Error, Result, files};
use std::path::Path;

/// A tracer that is not inside the program, or a signal that cannot be caught, leaves only the status.
fn add_signal(trace: &mut Trace, ending: Ending) {
    let is_told =
        |event: &Event| matches!(event.activity, Activity::Abort { .. } | Activity::Signal { .. });
    let activity = match ending {
        _ if trace.events.is_empty() || trace.events.iter().any(is_told) => return,
        Ending::Signalled(libc::SIGABRT) => Activity::Abort { by: AbortedBy::Unknown },
        Ending::Signalled(signal) => Activity::Signal { signal, address: None },
        _ => return,
    };
    trace.events.push(activity.into());
}

fn lost(tracer: TracerKind, reason: impl ToString) -> Trace {
    let origin = Origin { tracer: tracer.to_string(), ..Origin::default() };
    Trace { origin, events: Vec::new(), lost: Some(reason.to_string()) }
}

/// The trace of a program that has `finished`. One that cannot be read is a lost trace.
pub fn collect(raw: &RawTrace, finished: &Finished) -> Trace {
    let mut trace = match raw {
        RawTrace::Cupti(path) => read_cupti(path).unwrap_or_else(|it| lost(TracerKind::Cupti, it)),
        RawTrace::Virtual(path) => {
            read_virtual(path).unwrap_or_else(|it| lost(TracerKind::Virtual, it))
        }
        RawTrace::Reference(path) => {
            read_reference(path).unwrap_or_else(|it| lost(TracerKind::Reference, it))
        }
        RawTrace::NsysExport(path) => match (read_nsys(path), finished.ending) {
            (Err(error), _) => lost(TracerKind::Nsys, error),
            (Ok(trace), Ending::Signalled(_)) => {
                let why =
                    "nsys drops what it has buffered when a program is killed; cupti does not";
                Trace { lost: Some(why.into()), ..trace }
            }
            (Ok(trace), Ending::Exited(1..)) if trace.events.is_empty() => {
                let why = "the program failed, and nsys has no event of it; nsys drops what it has \
                           buffered when a program leaves through `_exit`, and cupti does not";
                Trace { lost: Some(why.into()), ..trace }
            }
            (Ok(trace), _) => trace,
        },
        RawTrace::Log(format) => read_log(*format, &finished.stderr),
        RawTrace::Lost { tracer, reason } => lost(*tracer, reason),
    };
    add_signal(&mut trace, finished.ending);
    trace
}

/// Reads any stored trace. An `.nsys-rep` file is first exported by nsys.
pub fn read_report(path: &Path) -> Result<Trace> {
    let read = |path: &Path| read_file(path).map_err(|error| Error::Setup(error.to_string()));
    let is_report = path
        .extension()
        .is_some_and(|e| e.eq_ignore_ascii_case("nsys-rep") || e.eq_ignore_ascii_case("qdrep"));
    if !is_report || !path.is_file() {
        return read(path);
    }
    let scratch = files::scratch_in(&std::env::temp_dir())?;
    read(&nsys::export(path, scratch.path())?)
}
