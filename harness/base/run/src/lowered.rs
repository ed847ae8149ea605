//! What a compiler made of a program's directives, as its intermediate code states it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Lowered {
    /// In the order of the source.
    pub directives: Vec<Directive>,
    /// The `declare` directives of global variables, in any order.
    pub globals: Vec<Directive>,
    /// The compiler has added the actions for variables that no clause names.
    pub has_implicit_data: bool,
    /// What the tool which adds those said, if it failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub implicit_data_fault: Option<String>,
    /// Lines about data that were not understood.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
}

/// Any directive but `loop`, `atomic`, `cache`, `routine`, `init` and `shutdown`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Directive {
    /// Such as `enter data`.
    pub name: String,
    pub condition: Option<Value>,
    /// The arguments of `async`, which may have none.
    pub queue: Option<Vec<Value>>,
    /// The arguments of a `wait` clause or directive.
    pub wait: Option<Vec<Value>>,
    pub default_async: Option<Value>,
    /// `none` or `present`.
    pub default: Option<String>,
    pub finalize: bool,
    pub if_present: bool,
    /// Those on entry, then those on exit.
    pub actions: Vec<Action>,
}

/// A clause is made of these: `copy` is a `Copyin` on entry and a `Copyout` on exit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ActionKind {
    Copyin,
    Create,
    Present,
    NoCreate,
    Deviceptr,
    DeviceResident,
    Link,
    Attach,
    Firstprivate,
    UseDevice,
    UpdateDevice,
    Copyout,
    Delete,
    Detach,
    UpdateSelf,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Modifier {
    Always,
    Readonly,
    Zero,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub kind: ActionKind,
    /// The variable whose address it takes, with members after dots.
    pub variable: String,
    /// The first index and the end in each dimension, counted from 0, fastest first. Empty for the whole.
    pub bounds: Vec<[Value; 2]>,
    pub modifiers: BTreeSet<Modifier>,
    /// It changes the dynamic reference counter, if any, and not the structured one.
    pub is_dynamic: bool,
    pub is_implicit: bool,
}

/// An integer or a truth value, which may be known only when the program runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Number(i64),
    Variable(String),
    /// From the descriptor of an array, for a dimension that is counted from 0.
    LowerBound(String, usize),
    Extent(String, usize),
    Operation(Operator, Box<[Value; 2]>),
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Maximum,
}

impl Operator {
    /// `None` if it overflows.
    pub fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Maximum => Some(left.max(right)),
        }
    }

    pub fn of(self, left: Value, right: Value) -> Value {
        match (left, right) {
            (Value::Number(left), Value::Number(right)) => {
                self.apply(left, right).map_or(Value::Unknown, Value::Number)
            }
            (left, right) => Value::Operation(self, Box::new([left, right])),
        }
    }
}
