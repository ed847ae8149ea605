//! The compact form in which functions are executed.
//!
//! Every operand is a row: one 64-bit register in each lane of a warp. Constants and parameters
//! are rows too, so no operation has to ask what kind of operand it has.

use crate::Location;
use crate::lanes::Register;
use crate::lanewise::Computation;
use crate::types::{Type, Width};
use std::ops::Range;

#[derive(Default)]
pub(crate) struct Code {
    pub name: String,
    /// The last one never goes on to a next.
    pub operations: Vec<Operation>,
    /// The index in its module of the object that defines it.
    pub object: usize,
    /// Source lines, each with the index of the operation at which it begins.
    pub locations: Vec<(usize, Location)>,
    pub rows: usize,
    pub constants: Vec<(Register, u64)>,
    pub parameters: Range<Register>,
    pub results: Range<Register>,
    /// Receives the address of the function's local variables.
    pub frame_pointer: Register,
    pub local_bytes: u64,
    pub local_alignment: u64,
}

impl Code {
    /// The source line of the operation with this index.
    pub fn location(&self, operation: usize) -> Option<&Location> {
        let later = self.locations.partition_point(|(first, _)| *first <= operation);
        self.locations[..later].last().map(|(_, location)| location)
    }
}

pub(crate) struct Operation {
    pub action: Action,
    pub guard: Option<Guard>,
    /// An instruction may lower to several operations. Only the first is counted.
    pub counted: bool,
    pub run: Run,
}

impl Operation {
    pub fn new(action: Action, guard: Option<Guard>) -> Self {
        Self { action, guard, counted: false, run: Run::default() }
    }
}

/// The operations from one on that only compute, with no guard and no label among them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Run {
    pub length: u32,
    pub counted: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Guard {
    pub predicate: Register,
    pub negated: bool,
    /// GCC uses it to leave one lane running between parallel loops, so the lanes have met by then.
    pub singles_out: bool,
}

/// Gives a memory cell's new value from its old one and two operands.
pub(crate) type Update = Box<dyn Fn(u64, u64, u64) -> u64 + Send + Sync>;

#[repr(u8)]
pub(crate) enum Action {
    Compute(Computation),
    Special {
        to: Register,
        which: Special,
    },
    Load {
        to: Register,
        from: Place,
    },
    Store {
        to: Place,
        from: Register,
    },
    Atomic(Box<Atomic>),
    Stack(StackChange),
    Branch {
        target: usize,
    },
    Call(Box<Call>),
    Return,
    Exit,
    Trap,
    /// Waits for `threads` threads of the block, or for all.
    Barrier {
        number: Register,
        threads: Option<Register>,
    },
    Collective(Box<Collective>),
    Nothing,
    /// Holds what to tell the user if it is ever reached.
    Unsupported(Box<str>),
}

/// A typed location in memory.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub base: Register,
    pub offset: u64,
    pub width: Width,
    pub bytes: u8,
    /// More than `bytes` for the first element of a vector.
    pub alignment: u8,
}

impl Place {
    pub fn new(base: Register, offset: u64, ty: Type) -> Self {
        let bytes = ty.bytes() as u8;
        Self { base, offset, width: ty.width(), bytes, alignment: bytes }
    }
}

/// `alloca`, `stacksave` and `stackrestore`.
#[derive(Clone, Copy)]
pub(crate) enum StackChange {
    Allocate { address: Register, bytes: Register, alignment: Option<Register> },
    Save { to: Register },
    Restore { from: Register },
}

pub(crate) struct Atomic {
    pub old: Register,
    pub place: Place,
    pub operands: [Register; 2],
    pub update: Update,
}

pub(crate) struct Call {
    pub target: Register,
    pub arguments: Vec<Register>,
    pub results: Vec<Register>,
}

/// Something that the lanes of a warp do together.
pub(crate) struct Collective {
    /// The lanes to wait for. Before PTX 6 there was no such operand: compilers counted on the
    /// warp having converged, so there the lanes wait for all others that can still come.
    pub members: Option<Register>,
    /// What each lane contributes.
    pub input: Register,
    pub to: Register,
    pub exchange: Exchange,
}

#[derive(Clone, Copy)]
pub(crate) enum Exchange {
    Synchronise,
    Shuffle { mode: Shuffle, lane: Register, bounds: Register, in_range: Register },
    Ballot,
    All,
    Any,
    Uniform,
}

#[derive(Clone, Copy)]
pub(crate) enum Shuffle {
    Up,
    Down,
    Butterfly,
    Index,
}

/// A special register. The numbers are axes.
#[derive(Clone, Copy)]
pub(crate) enum Special {
    Thread(usize),
    /// Whether `%tid.x` is not 0, by which GCC leaves one lane running.
    IsLaterInRow,
    BlockSize(usize),
    Block(usize),
    GridSize(usize),
    Lane,
    Warp,
    ActiveLanes,
    Clock,
}

/// The action that sets `to` to `f` of `from`, in each active lane. `f` must take any values.
pub(crate) fn lanewise<const N: usize>(
    to: Register,
    from: [Register; N],
    f: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
) -> Action {
    Action::Compute(Computation::new(to, from, f))
}

pub(crate) fn copy(to: Register, from: Register) -> Action {
    Action::Compute(Computation::copy(to, from))
}
