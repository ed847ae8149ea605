//! The kinds of finding, each with its title and its usual remedy.

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Fault,
    RoundTrip,
    RepeatedTransfer,
    AllocationInLoop,
    UploadPerLaunch,
    DownloadInLoop,
    SingleGang,
    PresenceCheck,
    ExtraStream,
    FirstUse,
    Chunking,
    Leak,
    /// The program aborted, or got a fatal signal.
    Crash,
    /// The virtual GPU met something that it cannot run.
    Unsupported,
    /// The runtime stopped on data that is not on the device, or only partly.
    NotPresent,
    /// From a compiler's feedback.
    SerialLoop,
    /// From a compiler's feedback.
    ImplicitCopy,
    /// From a compiler's feedback.
    Restriction,
    /// A call of the driver failed.
    Refused,
    OnHost,
    /// The program relies on something that only NVHPC does.
    Unportable,
}

/// The directive of a compute construct, on which some remedies depend.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Compute {
    Kernels,
    Parallel,
    ParallelLoop,
    Serial,
}

impl Kind {
    /// Stops come first, then work that never reached the device or may not elsewhere, then what costs time, then what does not.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Fault | Self::Crash | Self::Unsupported | Self::NotPresent | Self::Refused => 0,
            Self::OnHost | Self::Unportable => 1,
            Self::Leak => 3,
            _ => 2,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Fault => "A fault on the device",
            Self::Crash => "The program was stopped on the host",
            Self::Unsupported => "The virtual GPU cannot run the program",
            Self::NotPresent => "The program stopped on data that is not on the device",
            Self::SerialLoop => "A loop that runs serially",
            Self::ImplicitCopy => "Copies that the compiler added",
            Self::Restriction => "A loop that the compiler cannot offload as it is written",
            Self::Refused => "The runtime stopped the program after a call of the driver failed",
            Self::OnHost => "A compute construct that ran on the host",
            Self::Unportable => "Code that NVHPC takes and OpenACC does not promise",
            Self::RoundTrip => "A round trip inside a loop",
            Self::RepeatedTransfer => "A transfer repeated inside a loop",
            Self::AllocationInLoop => "An allocation inside a loop",
            Self::UploadPerLaunch => "Small uploads with every launch (descriptors or scalars)",
            Self::DownloadInLoop => "A small download in each turn of a loop",
            Self::SingleGang => "A kernel that runs as a single gang",
            Self::PresenceCheck => "Data events that moved nothing (presence checks)",
            Self::ExtraStream => "More streams than were asked for",
            Self::FirstUse => "A one-time first-use cost",
            Self::Chunking => "Transfers cut into chunks",
            Self::Leak => "A leak: device memory that was never released",
        }
    }

    /// The usual one. [`super::Observation::remedy`] may fit better.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Unsupported => {
                "This is no fault of the program. Trace it on a real GPU; what follows is of the part that ran."
            }
            Self::NotPresent => {
                "Map it with `enter data` or a data region before this line, and look for an `exit data` or a reallocation in between."
            }
            Self::SerialLoop => {
                "If its iterations are independent, say so with `loop independent`, and name any reduction or atomic update."
            }
            Self::ImplicitCopy => {
                "They happen each time, unless the data is present. Put a data region around the caller's loop, and write `default(present)` here."
            }
            Self::Restriction => {
                "Remove what the compiler names from the loop, or move it out of the construct."
            }
            Self::Refused => {
                "If memory ran out, keep less on the device. If a launch lacked resources, lower `vector_length` or `num_workers`. Otherwise check the device and its driver."
            }
            Self::OnHost => {
                "If that is not intended, look at its `if` and `self` clauses, at ACC_DEVICE_TYPE, and at calls that set the device type."
            }
            Self::Unportable => "Write out what the compiler had to guess.",
            Self::Fault => {
                "Look for data that is used but not present, a pointer that is not attached, or a bound that is too large."
            }
            Self::Crash => {
                "Read the last message that it printed. Build with `-g` to get the line."
            }
            Self::RoundTrip => {
                "Put a data region or `enter data` around the loop, and `update` only what the host needs."
            }
            Self::RepeatedTransfer => {
                "If the data does not change in the loop, map it once outside. If it does, move only the section that changed, with `async`."
            }
            Self::AllocationInLoop => {
                "Create the array once outside the loop, in the caller or with `declare create`."
            }
            Self::UploadPerLaunch => {
                "Pass explicit-shape or assumed-size arrays, or keep arrays and scalars in a module under `declare create`."
            }
            Self::DownloadInLoop => {
                "The host waits for it each time. Keep a reduction's result or a loop bound on the device, and fetch it only every few turns."
            }
            Self::SingleGang => {
                "Spread its outer loop over gangs. The compiler's feedback says what prevented that."
            }
            Self::PresenceCheck => {
                "Nothing is wrong: the clause found its data and copied nothing. Where the time matters, use `deviceptr`, or fewer and larger constructs."
            }
            Self::ExtraStream => {
                "The runtime chose them. Code that needs its own CUDA calls ordered with OpenACC's should take the stream from `acc_get_cuda_stream`, or synchronise."
            }
            Self::FirstUse => {
                "It is paid once, by whatever comes first. Call `acc_init`, or make one transfer, before you start timing."
            }
            Self::Chunking => {
                "The runtime stages them through pinned buffers. Pin the host array, or tune the buffer (NVHPC: NVCOMPILER_ACC_BUFFERSIZE)."
            }
            Self::Leak => {
                "Match each `enter data` with an `exit data`, and each `acc_malloc` with an `acc_free`."
            }
        }
    }
}
