//! One thing that a program asked of a device.

use crate::{AbortedBy, Fault, Habit};
use serde::{Deserialize, Serialize};

/// Drivers do not say what a copy holds. A smaller one is taken for a descriptor, an argument table
/// or a scalar.
pub const SMALLEST_USER_COPY: u64 = 1024;

/// The virtual GPU and the reference fill fresh device memory with this byte.
pub const POISON: u8 = 0x5a;

/// A device queue. Tracers write any ids that differ; [`crate::Trace::normalise`] renumbers them.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct StreamId(pub u32);

/// Nanoseconds on the trace's own clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: u64,
    pub end: u64,
}

impl Span {
    pub fn nanoseconds(self) -> u64 {
        self.end.saturating_sub(self.start)
    }
}

/// The source line behind an event, from the runtime or from debug information.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site {
    pub file: String,
    pub line: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Upload,
    Download,
}

/// One physical copy or fill.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Transfer {
    pub bytes: u64,
    pub stream: StreamId,
    /// The host waited for this copy, and so for all earlier work on its stream.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blocking: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
    /// The runtime itself calls this a descriptor, a pointer update or the like.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bookkeeping: bool,
    /// No clause of the program asked for it. Only the reference says so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub implicit: bool,
    /// Given only for the user's data. The rest comes from the runtime's own buffers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_address: Option<u64>,
    /// For a copy between two device addresses, the destination.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device_address: Option<u64>,
}

impl Transfer {
    pub fn is_user_data(&self) -> bool {
        !self.bookkeeping && self.bytes >= SMALLEST_USER_COPY
    }

    pub fn with_addresses(self, host: Option<u64>, device: u64) -> Self {
        let host_address = host.filter(|_| self.is_user_data());
        Self { host_address, device_address: Some(device), ..self }
    }
}

/// One variable's share of a copy into which the runtime merged several.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub variable: String,
    pub bytes: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    /// All zeros where the source of the trace does not give the shape.
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub stream: StreamId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kernel: Option<String>,
    /// Registers per thread. Only a real GPU has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub registers: Option<u32>,
    /// PTX instructions executed, summed over threads. Only the virtual GPU counts them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instructions: Option<u64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Memory {
    #[default]
    Device,
    /// Page-locked host memory.
    Pinned,
    Managed,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Allocation {
    pub bytes: u64,
    #[serde(default)]
    pub memory: Memory,
    /// Pairs a `free` with its `alloc`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
}

/// How a stream is ordered against CUDA's legacy default stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StreamRole {
    /// The legacy default stream: its work is ordered with that of every blocking stream.
    Default,
    Blocking,
    NonBlocking,
}

/// What an OpenACC runtime says it is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Construct {
    DeviceInit,
    DeviceShutdown,
    EnterData,
    ExitData,
    Update,
    Compute,
    Wait,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Activity {
    Upload(Transfer),
    Download(Transfer),
    /// A copy that stays on the device, or goes between two devices.
    DeviceCopy(Transfer),
    Memset(Transfer),
    Launch(Launch),
    /// Memory taken from the driver.
    Alloc(Allocation),
    /// Memory returned to the driver.
    Free(Allocation),
    /// A mapping began. A runtime that pools memory needs no `alloc` for it.
    Map(Allocation),
    Unmap(Allocation),
    /// A stream came into being.
    Stream {
        stream: StreamId,
        role: StreamRole,
    },
    /// The host learnt, by blocking or by a successful query, that all earlier work on the stream
    /// has finished. No stream means the whole device.
    Wait {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stream: Option<StreamId>,
    },
    /// `event` now stands for the work issued so far on `stream`.
    Record {
        stream: StreamId,
        event: u64,
    },
    /// Later work on `stream` waits for `event`. No stream means that the host waited.
    WaitEvent {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stream: Option<StreamId>,
        event: u64,
    },
    /// The program began the named step.
    Mark {
        name: String,
    },
    /// The OpenACC runtime entered a construct; the event's `host` span covers it.
    Region {
        construct: Construct,
    },
    /// A compute construct ran on the host: its `if` was false, or the host was the current device.
    OnHost,
    /// A clause needed data that is not on the device, or only partly. The runtime then stops.
    Absent {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        variable: Option<String>,
        partly: bool,
    },
    /// The program relied on something that OpenACC does not promise. `variable` may name a procedure.
    Relied {
        habit: Habit,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        variable: Option<String>,
    },
    /// Device code or a copy touched memory that it must not, or trapped. The event's `fault` has
    /// the facts, which `message` puts into words.
    Fault {
        message: String,
    },
    /// A call of the driver failed, and the OpenACC runtime stopped the program.
    Refused {
        message: String,
    },
    /// The process called `abort`, or its OpenACC runtime ended it.
    Abort {
        by: AbortedBy,
    },
    /// The process got a signal that ends it.
    Signal {
        signal: i32,
        /// The host memory that it touched.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        address: Option<u64>,
    },
    /// Memory that was never returned, listed at exit.
    Leak(Allocation),
    /// The tracer met something that it cannot execute, so the run proves nothing.
    Unsupported {
        message: String,
    },
    /// A log line that looks like an event and was not understood.
    Unread {
        text: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    #[serde(flatten)]
    pub activity: Activity,
    /// The host call that issued it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host: Option<Span>,
    /// Its execution on the device. Only a real GPU has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<Span>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<std::sync::Arc<Site>>,
    /// The MPI rank or, where that is not known, a number from 0 in order of starting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub process: Option<u32>,
    /// The host thread, numbered from 0 in its process in order of appearance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<u32>,
    /// The device, as its process numbers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device_number: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Box<Fault>>,
    /// The user's data in a merged copy. With several, the copy's own `variable` is `None`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
}

impl From<Activity> for Event {
    fn from(activity: Activity) -> Self {
        Self {
            activity,
            host: None,
            device: None,
            site: None,
            process: None,
            thread: None,
            device_number: None,
            fault: None,
            parts: Vec::new(),
        }
    }
}

impl Event {
    pub fn fault(fault: Fault, message: String) -> Self {
        Self { fault: Some(Box::new(fault)), ..Activity::Fault { message }.into() }
    }
}

impl Activity {
    /// In words, if it is a fault, a refusal, an abort or a signal.
    pub fn describe_stop(&self) -> Option<String> {
        Some(match self {
            Self::Fault { message } | Self::Refused { message } => message.clone(),
            Self::Abort { by: AbortedBy::Runtime } => {
                "the OpenACC runtime stopped the program".into()
            }
            Self::Abort { .. } => "the program called abort".into(),
            Self::Signal { signal, address: None } => format!("the program got signal {signal}"),
            Self::Signal { signal, address: Some(address) } => {
                format!("the program got signal {signal} at the address {address:#x}")
            }
            _ => return None,
        })
    }

    /// The stream of a copy, fill or launch.
    pub fn work_stream(&self) -> Option<StreamId> {
        match self {
            Self::Upload(t) | Self::Download(t) | Self::DeviceCopy(t) | Self::Memset(t) => {
                Some(t.stream)
            }
            Self::Launch(launch) => Some(launch.stream),
            _ => None,
        }
    }

    /// A copy between host and device.
    pub fn transfer(&self) -> Option<(Direction, &Transfer)> {
        match self {
            Self::Upload(transfer) => Some((Direction::Upload, transfer)),
            Self::Download(transfer) => Some((Direction::Download, transfer)),
            _ => None,
        }
    }

    /// The stream that any kind of event names.
    pub fn stream_mut(&mut self) -> Option<&mut StreamId> {
        match self {
            Self::Upload(t) | Self::Download(t) | Self::DeviceCopy(t) | Self::Memset(t) => {
                Some(&mut t.stream)
            }
            Self::Launch(launch) => Some(&mut launch.stream),
            Self::Stream { stream, .. } | Self::Record { stream, .. } => Some(stream),
            Self::Wait { stream } | Self::WaitEvent { stream, .. } => stream.as_mut(),
            _ => None,
        }
    }
}

impl std::fmt::Display for Direction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}
