//! The raw file of an injected tracer: one JSON [`Line`] per fact, appended as it becomes known.

pub mod cupti;
mod failure;

pub use failure::TracerFailure;

use crate::{Activity, Construct, Direction, Event, Site, Span, StreamId, StreamRole};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::path::PathBuf;

/// Names the file that an injected tracer appends to.
pub const EVENTS_VARIABLE: &str = "ACCORD_EVENTS";

/// The bytes that one process may write there. Without it there is no limit.
pub const LIMIT_VARIABLE: &str = "ACCORD_EVENTS_LIMIT";

/// What the virtual GPU calls itself.
pub const VIRTUAL_DEVICE: &str = "accord virtual GPU";

/// What the reference runtime calls its devices.
pub const REFERENCE_DEVICE: &str = "accord reference";

#[derive(Debug, Serialize, Deserialize)]
pub struct Line {
    pub pid: u32,
    pub thread: u32,
    pub record: Record,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<u32>,
    /// The address in the user's code of the call that led here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caller: Option<u64>,
}

/// A file of the user's code that a process has loaded.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LoadedFile {
    pub path: PathBuf,
    pub addresses: Range<u64>,
    /// What the loader added to the file's own addresses.
    pub bias: u64,
}

/// Times are nanoseconds of the host's monotonic clock.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    /// CUDA started and CUPTI is listening.
    Start {
        format: u32,
        cupti: u32,
    },
    Device {
        name: String,
    },
    Stream {
        stream: StreamId,
        role: StreamRole,
    },
    /// A call that returned, or a mark. Marks have correlation 0.
    Call {
        correlation: u32,
        host: Span,
        activity: Activity,
    },
    /// A call that issued work which its arguments do not describe, such as a graph launch.
    Opaque {
        correlation: u32,
        host: Span,
        function: String,
        blocking: bool,
    },
    /// CUPTI's account of a copy, fill or launch. It comes late, and not at all after a crash.
    Ran {
        correlation: u32,
        device: Option<Span>,
        activity: Activity,
    },
    /// A report through the OpenACC profiling interface.
    Action {
        action: Action,
        host: Span,
        site: Option<Site>,
        bytes: u64,
        name: Option<String>,
    },
    Lost {
        reason: String,
    },
    /// A process's first record. It names files only if the program has debug information.
    Process {
        rank: Option<u32>,
        files: Vec<LoadedFile>,
    },
    /// A driver call returned one of the errors that follow a fault.
    Fault {
        host: Span,
        status: u32,
    },
    /// An abort or a signal.
    Stopped {
        time: u64,
        activity: Activity,
    },
    /// What the virtual GPU or the reference was asked to do.
    Event(Box<Event>),
    /// The virtual GPU has run the oldest launch of a stream, maybe long after it was issued.
    Executed {
        stream: StreamId,
        instructions: u64,
    },
    /// The thread has begun a directive or an OpenACC routine.
    DirectiveBegan,
    /// It has returned, or ended the program.
    DirectiveEnded {
        site: Option<Site>,
        /// The user's data that it may have copied.
        data: Vec<NamedData>,
    },
    /// Takes the place of `DirectiveEnded` after a copy that accord made for MPI.
    StagingEnded,
    /// What a directive did that no driver sees.
    Noted {
        time: u64,
        site: Option<Site>,
        activity: Activity,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct NamedData {
    pub variable: Option<String>,
    pub device: Range<u64>,
    pub direction: Direction,
}

/// What an OpenACC runtime tells a profiler that it is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Region(Construct),
    Transfer(Direction),
    Launch,
    Wait,
    Create,
    Delete,
    Alloc,
    Free,
}
