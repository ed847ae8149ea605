//! What is known of a directive when it is compiled.

use crate::{Action, Habit};
use serde::{Deserialize, Serialize};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A combined construct has two: the compute construct's, and inside it the loop's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Site {
    pub construct: Construct,
    pub file: String,
    /// Where the compiler ran, unless the file's path is absolute.
    #[serde(skip_serializing_if = "is_default")]
    pub folder: String,
    pub line: u32,
    pub end_line: u32,
    pub function: String,
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Vec<Setting>,
    #[serde(skip_serializing_if = "is_default")]
    pub variables: Vec<Variable>,
    #[serde(skip_serializing_if = "is_default")]
    pub finalize: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub if_present: bool,
    /// It has a `wait` with no list.
    #[serde(skip_serializing_if = "is_default")]
    pub waits_for_all: bool,
    /// A loop's own. For a compute construct, the levels that the loops in it use.
    #[serde(skip_serializing_if = "is_default")]
    pub schedule: Schedule,
    /// The program relies on it if this is reached on the device.
    #[serde(skip_serializing_if = "is_default")]
    pub habit: Option<Habit>,
}

/// Those of the specification have the numbers of `acc_construct_t`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum Construct {
    Parallel, Kernels, Loop, Data, EnterData, ExitData, HostData, Atomic,
    /// In a procedure, for the time of a call.
    Declare,
    Init, Shutdown, Set, Update,
    /// The body of a procedure that device code may call, with the global variables that it uses.
    Routine,
    Wait,
    #[default]
    RuntimeApi,
    Serial,
    /// A `declare` of data that lasts as long as the program. It may be reached many times.
    GlobalDeclare,
}

impl Construct {
    pub fn is_compute(self) -> bool {
        matches!(self, Self::Parallel | Self::Kernels | Self::Serial)
    }
}

/// What a value is for. One that stands several times, such as `Wait` or `NumGangs`, is a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Setting {
    If, OnSelf, Async, Wait, WaitDevice, NumGangs, NumWorkers, VectorLength,
    DeviceType, DeviceNum, DefaultAsync,
    /// The size in `gang(static: n)`.
    Chunk,
}

impl Setting {
    /// Its value is 1 for true and 0 for false.
    pub fn is_condition(self) -> bool {
        matches!(self, Self::If | Self::OnSelf)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedule {
    /// The dimension of the gangs among which the iterations are shared.
    pub gang: Option<u8>,
    pub worker: bool,
    pub vector: bool,
    /// The program says that the iterations may run in any order, or at once.
    pub is_independent: bool,
    /// Every gang goes through all the iterations, and `accord_iteration` deals them out. `accord_share` is not called.
    pub is_dealt: bool,
    /// A compiler may give its iterations to different workers or lanes of one gang.
    pub has_lanes: bool,
    /// It has `gang(static: …)`, so equal loops give an iteration to the same gang.
    pub is_static: bool,
    /// Code between its collapsed loops may set a private copy for several iterations.
    pub is_forced: bool,
    /// A compute construct has code besides one loop, which each of its gangs runs.
    pub is_redundant: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    /// As the program writes it, without its section.
    pub name: String,
    pub role: Role,
    /// No clause names it for this role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_implicit: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub habit: Option<Habit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Data(Action),
    Link,
    Deviceptr,
    Attach,
    Detach,
    UseDevice,
    UpdateHost,
    UpdateDevice,
    Private,
    Firstprivate,
    Reduction(Operator),
    /// A visible data clause names it, or a routine uses it. It is looked up, and not counted.
    Visible,
    /// Its type decides between `firstprivate` and `copy` (section 2.6.2).
    Implicit,
    /// The same under `default(present)`.
    DefaultPresent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Operator { Add, Multiply, Max, Min, BitAnd, BitOr, BitXor, And, Or, Eqv, Neqv }

impl Site {
    /// On one line.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a site has only strings for keys")
    }

    pub fn decode(text: &[u8]) -> Option<Self> {
        serde_json::from_slice(text).ok()
    }
}
