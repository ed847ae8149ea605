//! What a check saw, as data. `words.rs` makes the sentences, and nothing reads those back.

mod gap;
mod number;
mod words;

pub use gap::{Gap, Status};
pub use number::Number;

use crate::catalog::{Measure, Per, Saying};
use accord_events::Direction;
use accord_run::process::Ending;
use regex::Regex;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A `message` is in the compiler's, the runtime's or the program's own words.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum_discriminants(
    name(CauseKind),
    derive(Serialize, Deserialize, strum::Display),
    strum(serialize_all = "snake_case"),
    serde(rename_all = "snake_case")
)]
pub enum Cause {
    Built,
    NotBuilt {
        message: String,
    },
    /// The compiler refused a source that it had to refuse.
    Refused {
        message: String,
    },
    /// The compiler refused a source that would have had to stop with an error.
    RefusedEarly {
        message: String,
    },
    Accepted,
    CompilerCrashed {
        message: String,
    },
    Notes {
        says: Saying,
        count: u64,
    },
    LoweredAsModelled {
        directives: u64,
        has_implicit_data: bool,
    },
    /// The message names the actions and clauses that differ from the model's.
    LoweredWrongly {
        message: String,
    },

    Ended(Stop),
    /// It ended with status 0 before it called `accord_done`.
    EndedEarly,
    NoError,
    /// It stopped, but not in the step that had to fail.
    StoppedElsewhere {
        reached: String,
        stop: Stop,
    },
    OtherError(Stop),
    CrashNotError(Stop),
    Printed {
        message: String,
    },
    NotPrinted {
        pattern: String,
    },

    ValuesHeld {
        checks: u64,
    },
    WrongValue(WrongData),
    /// A scenario's call of a routine returned what it must not.
    WrongAnswer {
        label: String,
        routine: String,
        after: String,
    },

    KernelRan,
    /// There is no trace, but the probe ran on the device and the runner forbids the host.
    HostForbidden,
    Measured(Measurement),
    TransfersHeld {
        steps: u64,
    },
    TooManyBytes {
        direction: Direction,
        bytes: u64,
        most: u64,
    },
    TooFewBytes {
        direction: Direction,
        bytes: u64,
    },
    Ordered(Sequence),
    Unordered(Sequence),
    /// Nothing orders them, but the first ended in time on this run.
    OrderedByLuck(Sequence),
    CopiesAsPredicted {
        copies: u64,
    },
    AsBlessed,
    UnlikeListing,

    /// The check could not be made.
    Unjudged {
        gap: Gap,
    },
    /// The results are from a release that stored only `seen`, and their evidence is gone.
    #[default]
    Unrecorded,
}

/// How a program ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub ending: Ending,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

/// The first wrong element of a variable, counted from 0, and how many are wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WrongValue {
    pub variable: String,
    pub index: u64,
    pub expected: Number,
    pub actual: Number,
    pub count: u64,
}

/// Where a wrong value seems to come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Likeness {
    /// The element held it earlier.
    Stale,
    /// The virtual GPU fills fresh memory with it.
    Poison,
}

/// A check of the program's own that did not hold. A bare `accord_check` gives only the label.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WrongData {
    /// The program's name for the check.
    pub label: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
    /// The first element and the end of the part of a scenario's array that was compared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elements: Option<[i64; 2]>,
    /// The scenario's step before the check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// How many elements were compared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<WrongValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub likeness: Option<Likeness>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub measure: Measure,
    pub value: Number,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub per: Option<Per>,
    /// Empty for the whole program.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratio: Option<Ratio>,
}

/// A measurement over another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ratio {
    pub value: Number,
    pub divisor: Number,
    pub of: Divisor,
}

/// Where the other side of a ratio was measured.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Divisor {
    pub run: OtherRun,
    /// Empty for the check's own.
    pub steps: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OtherRun {
    Same,
    Reference,
    Variant(String),
}

/// The work of the step `first` must end before `then`, in the finding's step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    pub first: String,
    pub then: Follower,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Follower {
    #[strum(to_string = "this step's work")]
    Work,
    #[strum(to_string = "the host goes on")]
    Host,
}

/// The addresses and offsets in a message, which differ from run to run.
pub(crate) static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"0x[0-9a-fA-F]{5,}|(\+)0x[0-9a-fA-F]+").expect("a valid literal"));

pub fn without_addresses(text: &str) -> String {
    ADDRESS.replace_all(text, "${1}0x…").into_owned()
}

impl From<Gap> for Cause {
    fn from(gap: Gap) -> Self {
        Self::Unjudged { gap }
    }
}

impl Cause {
    pub fn kind(&self) -> CauseKind {
        self.into()
    }

    pub fn stop(&self) -> Option<&Stop> {
        match self {
            Self::Ended(stop)
            | Self::StoppedElsewhere { stop, .. }
            | Self::OtherError(stop)
            | Self::CrashNotError(stop)
            | Self::Unjudged { gap: Gap::UnknownError { stop } } => Some(stop),
            _ => None,
        }
    }

    /// What the compiler, the runtime or the program said.
    pub fn message(&self) -> Option<&str> {
        match self {
            Self::NotBuilt { message }
            | Self::Refused { message }
            | Self::RefusedEarly { message }
            | Self::CompilerCrashed { message }
            | Self::LoweredWrongly { message }
            | Self::Printed { message } => Some(message),
            _ => self.stop()?.message.as_deref(),
        }
    }

    /// The name of the program's own check.
    pub fn label(&self) -> Option<&str> {
        match self {
            Self::WrongValue(WrongData { label, .. }) | Self::WrongAnswer { label, .. } => {
                Some(label)
            }
            _ => None,
        }
    }

    /// The direction and the size of a step's copies.
    pub fn transfer(&self) -> Option<(Direction, u64)> {
        match *self {
            Self::TooManyBytes { direction, bytes, .. }
            | Self::TooFewBytes { direction, bytes } => Some((direction, bytes)),
            _ => None,
        }
    }

    /// Without what differs between two runs that fail in one way: addresses, and the garbage in a
    /// wrong value.
    pub fn steady(&self) -> Self {
        let mut steady = self.clone();
        match &mut steady {
            Self::WrongValue(data) => {
                *data = WrongData { label: data.label.clone(), ..WrongData::default() };
            }
            Self::NotBuilt { message }
            | Self::Refused { message }
            | Self::RefusedEarly { message }
            | Self::CompilerCrashed { message }
            | Self::Printed { message } => *message = without_addresses(message),
            Self::Ended(stop)
            | Self::StoppedElsewhere { stop, .. }
            | Self::OtherError(stop)
            | Self::CrashNotError(stop)
            | Self::Unjudged { gap: Gap::UnknownError { stop } } => {
                stop.message = stop.message.as_deref().map(without_addresses);
            }
            _ => {}
        }
        steady
    }
}
