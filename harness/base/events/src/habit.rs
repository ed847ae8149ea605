//! What a program may rely on although OpenACC does not promise it.

use serde::{Deserialize, Serialize};

/// A point on which the specification is open or silent, and where the reference does what NVHPC does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// A pointer with no section in a `present` clause stands for what it points at.
    BarePointer,
    /// An array parameter has the extent with which it is declared.
    ParameterExtent,
    /// Device code reaches data of unknown size that no clause has mapped.
    InferredExtent,
    /// An array with no clause is used where only a part of it is present.
    PartlyPresent,
    /// A struct with no clause has a pointer to present data, which no clause has attached.
    ImplicitAttach,
    /// Device code calls a procedure that has no `routine` directive.
    ImplicitRoutine,
    /// A routine uses a global variable that has no `declare`.
    UndeclaredGlobal,
}
