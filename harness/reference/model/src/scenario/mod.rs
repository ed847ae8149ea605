//! The scenario language as it is written in YAML. `docs/scenarios.md` is its manual.

mod notation;
mod step;
mod text;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use notation::{Int, Item, Modifier, Operand, Operator, Queue, Range, Ref, Statement, Term};
pub(crate) use notation::{position, sum_text};
pub use step::{Call, DefaultClause, Directive, Legacy, Point, Repeat, Routine, Step};
pub use text::Statements;

use crate::{Cause, Refusal};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A struct that is read strictly, and written without the fields that have their default.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(
                $(#[$attribute])*
                #[serde(default, skip_serializing_if = "crate::scenario::is_default")]
                pub $field: $type,
            )+
        }
    };
}
use record;

/// An enum that is written as one word.
macro_rules! words {
    ($(#[$attribute:meta])* $name:ident $variants:tt) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        $(#[$attribute])*
        #[serde(rename_all = "snake_case")]
        pub enum $name $variants

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.serialize(f)
            }
        }
    };
}
use words;

record! {
    /// Data and steps that are emitted as programs and run by the reference runtime.
    Scenario {
        /// Integers for lengths, bounds and repeat counts. A variant may override them.
        params: BTreeMap<String, i64>,
        arrays: IndexMap<String, Array>,
        scalars: IndexMap<String, Scalar>,
        /// Structs or derived types, each a map from member name to array. `inner.p` lies in a nested struct,
        /// and `1.p` in the second of an array of structs.
        structs: IndexMap<String, IndexMap<String, Array>>,
        /// A procedure may call those above it.
        procedures: IndexMap<String, Procedure>,
        steps: Vec<Step>,
    }
}

record! {
    Array {
        #[serde(rename = "type")]
        element: Element,
        /// The length of an array of rank 1.
        len: Option<Int>,
        /// Up to three extents, the fastest-varying first.
        shape: Vec<Int>,
        /// The lower bound of every dimension in Fortran. The default is 1.
        lower: Option<i32>,
        storage: Storage,
        scope: Scope,
        /// The `declare` clause of a global.
        declare: Option<Declare>,
        /// What a pointer starts by pointing at, in place of storage of its own.
        target: Option<Ref>,
        /// An allocatable or pointer starts without storage.
        unallocated: bool,
    }
}

record! {
    Scalar {
        #[serde(rename = "type")]
        element: Element,
        value: i32,
        scope: Scope,
        declare: Option<Declare>,
    }
}

record! {
    Procedure {
        args: IndexMap<String, Argument>,
        /// Local arrays, filled afresh at each call.
        arrays: IndexMap<String, Array>,
        /// Data clauses that hold from each call to its return.
        declare: Option<Box<Directive>>,
        steps: Vec<Step>,
    }
}

record! {
    /// A dummy argument. In C and C++ every form is a pointer.
    Argument {
        #[serde(rename = "type")]
        element: Element,
        len: Option<Int>,
        shape: Vec<Int>,
        lower: Option<i32>,
        form: Form,
        /// Makes the argument a struct, of the same type as the named one.
        like: Option<String>,
    }
}

words! {
    #[derive(Default, PartialOrd, Ord)]
    Element {
        I32,
        I64,
        F32,
        #[default]
        F64,
    }
}

words! {
    #[derive(Default)]
    Storage {
        /// Fixed size and saved. As a member, stored inside its struct.
        #[default]
        Static,
        /// On the stack; in Fortran, with extents that are known only at run time.
        Automatic,
        /// From `malloc` in C and C++.
        Allocatable,
        Pointer,
        /// A C or C++ pointer that holds a device address.
        Device,
    }
}

words! {
    #[derive(Default)]
    Scope {
        #[default]
        Local,
        /// In a module, or at file scope.
        Global,
        /// In a Fortran common block.
        Common,
    }
}

words! {
    Declare { Create, Copyin, DeviceResident, Link }
}

words! {
    #[derive(Default)]
    Form {
        #[default]
        ExplicitShape,
        /// Explicit shape, with extents that are known only at run time.
        Adjustable,
        AssumedShape,
        AssumedSize,
        Allocatable,
        Pointer,
    }
}

impl Element {
    pub fn bytes(self) -> u64 {
        match self {
            Self::I32 | Self::F32 => 4,
            Self::I64 | Self::F64 => 8,
        }
    }
}

impl Scenario {
    /// The same scenario with other values for some of its `params`.
    pub fn with_params(&self, values: &BTreeMap<String, i64>) -> Result<Self, Refusal> {
        let mut scenario = self.clone();
        for (name, value) in values {
            let unknown = || Cause::unknown("parameter", name, self.params.keys());
            *scenario.params.get_mut(name).ok_or_else(unknown)? = *value;
        }
        Ok(scenario)
    }
}
