//! Why a check could not be made.

use super::Stop;
use crate::catalog::{Measure, Saying};
use serde::{Deserialize, Serialize};

/// What became of a check.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Held,
    Missed,
    /// This set-up cannot observe it.
    Skipped,
    /// It should have been observable, and the evidence is missing or unclear.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Gap {
    #[error("the compiler timed out; raise --timeout")]
    CompilerTimedOut,
    #[error("the compiler was killed; check for a memory limit")]
    CompilerKilled,
    #[error("the machine stopped the compiler ({message}); check its limits and licences")]
    CompilerStopped { message: String },
    #[error("the compiler failed with no diagnostic about the source: {message}")]
    NoDiagnostic { message: String },
    #[error("this compiler checks the source, and makes no program")]
    NoProgram,
    #[error("it was only lowered, and never ran")]
    OnlyLowered,
    #[error("the lowered code was not understood: {what}")]
    UnreadLowering { what: String },
    #[error("this compiler gives no {says} notes")]
    NoNotes { says: Saying },
    #[error("a note was not understood: {line}")]
    UnreadNote { line: String },

    #[error("timed out after {seconds} s; raise --timeout if it is only slow")]
    TimedOut { seconds: u64 },
    #[error("stopped with a message that the runner's `errors` lack: {stop}")]
    UnknownError { stop: Stop },
    #[error("too much output to search")]
    TooMuchOutput,

    #[error("it ran on the host, which proves nothing about a device")]
    RanOnHost,
    #[error("no kernel was seen, so it may have run on the host")]
    NoKernelSeen,
    #[error("no tracer{}", why.iter().map(|why| format!(": {why}")).collect::<String>())]
    NoTracer { why: Option<String> },
    #[error("host and device share data here")]
    SharedMemory,
    #[error("{measure} needs a real GPU under cupti or nsys")]
    NeedsChip { measure: Measure },
    #[error("only the virtual GPU counts instructions")]
    NeedsVirtualGpu,
    #[error("a runtime's log does not show {measure}")]
    NotInLog { measure: Measure },
    #[error("a runtime's log does not show order")]
    OrderNotInLog,
    #[error(
        "this nsys does not record what a wait is for; use cupti, or an nsys with schema 3.10 or later"
    )]
    WaitsNotRecorded,
    /// A tracer that sees the driver gave no reading.
    #[error("the trace gives no {measure} here")]
    NoReading { measure: Measure },

    #[error("the trace is lost: its events file is missing")]
    NoEventsFile,
    #[error("the trace is lost: {why}")]
    TraceLost { why: String },
    /// The program stopped where it may, and the trace went with it.
    #[error("it stopped, as it may, and {why}")]
    TraceLostInStop { why: String },
    #[error("the trace is lost: a line of the log was not understood: {line}")]
    UnreadLog { line: String },
    #[error("the trace is lost: it has {traced} of the program's {written} marks")]
    MarksMissing { traced: u64, written: u64 },
    #[error("the program's marks leave its baseline at `{at}`")]
    MarksAstray { at: String },
    #[error("the program stopped before the end of `{step}`")]
    StoppedBefore { step: String },
    #[error("the step `{step}` never ran")]
    StepNeverRan { step: String },
    #[error("the variant `{variant}` did not run")]
    VariantNotRun { variant: String },
    #[error("`{first}` or `{then}` issued no kernel or copy of its own")]
    NoWork { first: String, then: String },

    #[error("the reference runtime {stop}")]
    ReferenceStopped { stop: Stop },
    /// The reference runtime's own trace has this gap.
    #[error("{gap}")]
    ReferenceUntraced { gap: Box<Gap> },
    #[error("its CUDA back end made other copies than predicted")]
    ReferenceDiffers,
    #[error("the reference cannot run this program")]
    NotOnReference,
}

impl Gap {
    /// Whether the set-up cannot observe it, or should have and did not.
    pub fn status(&self) -> Status {
        match self {
            Self::NoProgram
            | Self::OnlyLowered
            | Self::NoNotes { .. }
            | Self::RanOnHost
            | Self::NoTracer { .. }
            | Self::SharedMemory
            | Self::NeedsChip { .. }
            | Self::NeedsVirtualGpu
            | Self::NotInLog { .. }
            | Self::OrderNotInLog
            | Self::WaitsNotRecorded
            | Self::TraceLostInStop { .. }
            | Self::StoppedBefore { .. }
            | Self::VariantNotRun { .. }
            | Self::NotOnReference
            | Self::NoWork { .. } => Status::Skipped,
            _ => Status::Unknown,
        }
    }
}
