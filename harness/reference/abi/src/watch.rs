//! How the runtime tells the checker what it does. The two are separate libraries in one process, built together.
//!
//! The checker hears of loads and stores from the program itself, which is compiled with `-fsanitize=thread`.

use crate::{Habit, Operator, Site, Type};
use accord_events::{Direction, ErrorClass};
use std::ffi::CStr;
use std::ops::Range;

/// The function that the checker's library exports, of type [`Find`].
pub const SYMBOL: &CStr = c"accord_checker";

/// Takes the addresses of all device memory.
pub type Find = fn(Range<u64>) -> Option<&'static dyn Watcher>;

/// What fresh memory holds under the checker. As a number it is tiny, so a sum with it is no copy of it.
pub const POISON: u8 = 0x15;

/// Flags of `void accord_local(const char *name, const volatile void *address, size_t size, int flags)`, by which
/// device code tells of a local variable: where it is declared with no value, or before a loop that shares it.
pub const LOCAL_HAS_VALUE: i32 = 1;
pub const LOCAL_IS_ARRAY: i32 = 2;

pub trait Watcher: Sync {
    fn hear(&self, context: &Context, event: &Event);

    /// The innermost loop begins an iteration.
    fn iteration(&self);
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Context {
    /// `None` in a routine of the API.
    pub site: Option<&'static Site>,
    pub device: usize,
    /// `None` if the host waits for the work.
    pub queue: Option<i32>,
}

/// Enough to name the elements of an array.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Shape {
    /// The address of the element with the lowest subscripts.
    pub origin: u64,
    /// The lower bound and the stride in bytes of each dimension, the fastest first. A scalar has none.
    pub dimensions: Vec<(i64, u64)>,
    pub is_fortran: bool,
    /// It is a whole array of C, whose dimensions only a clause with subscripts would tell.
    pub is_whole_array: bool,
}

impl Shape {
    pub fn is_array(&self) -> bool {
        self.is_whole_array || !self.dimensions.is_empty()
    }
}

/// A variable as the code of a construct knows it.
#[derive(Debug, Clone)]
pub struct Binding {
    pub name: &'static str,
    /// Of its data, where the code finds that.
    pub addresses: Range<u64>,
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    Private,
    Firstprivate,
    Reduction(Operator, Type),
}

/// Each comes before what it tells of is done.
#[derive(Debug)]
pub enum Event<'a> {
    /// `slot` has the block and the margins around it.
    Allocate {
        slot: Range<u64>,
        block: Range<u64>,
    },
    Release {
        slot: Range<u64>,
    },
    /// The block of `acc_malloc`.
    Malloc(Range<u64>),
    Map {
        name: &'static str,
        host: Range<u64>,
        shift: u64,
        shape: &'a Shape,
        /// The array or struct that it is a part of, if the program's types tell.
        whole: Option<Range<u64>>,
        is_implicit: bool,
        is_borrowed: bool,
    },
    /// The mapping that starts here belongs to a `declare` directive.
    Declare {
        start: u64,
    },
    Unmap {
        start: u64,
    },
    /// The runtime writes these device addresses with values of its own.
    Fill(Range<u64>),
    /// It sets a pointer at these device addresses.
    Attach(Range<u64>),
    Copy {
        direction: Direction,
        host: Range<u64>,
        shift: u64,
        is_implicit: bool,
    },
    CopyOnDevice {
        to: u64,
        from: Range<u64>,
    },
    /// The context's queue, or the host, waits for this one.
    Wait {
        device: usize,
        queue: i32,
    },
    /// The sizes are those that the program asks for.
    Launch {
        bindings: &'a [Binding],
        gangs: Option<u64>,
        lanes: Option<u64>,
        shares_heap: bool,
        shares_all: bool,
    },
    /// A routine finds its global variables.
    Bind(&'a [Binding]),
    Gang,
    Finish,
    OnHost,
    /// The checker may answer `accord_iteration` for this frame by itself, unless the loop is dealt.
    Loop {
        frame: i64,
    },
    EndLoop,
    /// An atomic statement begins, or ends.
    Atomic(bool),
    /// A private copy has been given its first value. `original` is where the variable itself lies.
    Private {
        binding: &'a Binding,
        original: Range<u64>,
        privacy: Privacy,
        is_implicit: bool,
        is_scalar: bool,
    },
    /// From `accord_local`.
    Local {
        name: &'static str,
        addresses: Range<u64>,
        flags: i32,
    },
    /// A reduced copy is combined into these addresses.
    Combine(Range<u64>),
    /// The runtime would stop, and goes on for the checker's sake. `host` is the data that a clause names.
    Lack {
        class: ErrorClass,
        name: &'static str,
        host: Range<u64>,
    },
    Rely {
        habit: Habit,
        name: &'static str,
    },
    /// The program is stopped.
    Stop {
        class: ErrorClass,
        message: &'a str,
    },
}
