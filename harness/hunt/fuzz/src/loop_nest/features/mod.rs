//! What a computation asks of a compiler. Listed defects name features, and failures are grouped by them.

mod survey;

pub(crate) use survey::of;

use crate::loop_nest::model::{Construct, Exit, Level};
use crate::loop_nest::number::{Operator, Type};
use crate::loop_nest::placement::Home;
use std::collections::BTreeSet;
use std::fmt;

/// A part of a computation, and all in which it differs from the plainest of its kind.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Feature {
    subject: Subject,
    details: BTreeSet<Detail>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Subject {
    Construct,
    Loop,
    Reduction,
    Private,
    FirstPrivate,
    Atomic,
    Routine,
    Branch,
    Exit,
    Store,
    /// An array that is not local, or of which a section is named.
    Data,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Detail {
    #[strum(to_string = "{0}")]
    Level(Level),
    /// A loop directive that leaves its levels to the compiler.
    NoLevel,
    OnConstruct,
    Collapse,
    Tile,
    Static,
    Descending,
    Strided,
    /// A bound or the step is a variable.
    Variable,
    Triangular,
    Empty,
    /// Two or more loops of a nest have negative trip counts.
    NegativeExtents,
    /// A tile's volume and the length of a row of the nest may not divide each other.
    TileAcrossRows,
    /// A tiled loop with a loop directive or a routine inside.
    AroundLoop,
    /// Its bounds convert or wrap the same value twice.
    RepeatedCall,
    #[strum(to_string = "{0}")]
    Operator(Operator),
    #[strum(to_string = "{0}")]
    Type(Type),
    Array,
    Struct,
    Declared,
    Written,
    /// The threads of an inner loop write it.
    WrittenInParallel,
    /// A routine gets it as an argument.
    Passed,
    /// A routine that is not `seq` writes it.
    WrittenInRoutine,
    /// A reduction into a private variable.
    Inner,
    /// A reduction that an inner loop names too.
    Spanning,
    Read,
    Write,
    Capture,
    /// Its subscript has a term such as `3 * i % 3`, which is always 0.
    VanishingSubscript,
    Function,
    ByValue,
    #[strum(to_string = "{0}")]
    Exit(Exit),
    #[strum(to_string = "in-{0}-loop")]
    InLoop(Level),
    InNoLevelLoop,
    #[strum(to_string = "in-{0}-routine")]
    InRoutine(Level),
    #[strum(to_string = "in-{0}")]
    In(Construct),
    Combined,
    /// It leaves all results as they were.
    Idle,
    Gangs,
    Workers,
    ShortVector,
    LongVector,
    LargeBounds,
    LargeStep,
    PointerCounter,
    #[strum(to_string = "{0}")]
    Home(Home),
    Section,
    /// It has more than one dimension.
    Matrix,
    /// Its section leaves out the first row or element.
    Offset,
}

impl Feature {
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.subject == other.subject && self.details.is_superset(&other.details)
    }

    pub(crate) fn weight(&self) -> usize {
        1 + self.details.len()
    }

    /// The id of the rule that it puts to the test. Those of the last features are the most particular.
    pub fn rule(&self) -> Option<&'static str> {
        let has = |detail| self.details.contains(&detail);
        Some(match self.subject {
            Subject::Construct if has(Detail::In(Construct::Kernels)) => "compute.kernels.sequence",
            Subject::Construct if has(Detail::In(Construct::Serial)) => "compute.serial.single",
            Subject::Construct => "compute.parallel.redundant",
            Subject::Loop if has(Detail::Tile) => "loop.tile",
            Subject::Loop if has(Detail::Collapse) => "loop.collapse",
            Subject::Loop => "loop.partition",
            Subject::Reduction if has(Detail::OnConstruct) => "compute.reduction.result",
            Subject::Reduction => "loop.reduction.timing",
            Subject::Private if has(Detail::OnConstruct) => "compute.private",
            Subject::Private => "loop.private",
            Subject::FirstPrivate => "compute.firstprivate",
            Subject::Atomic if has(Detail::Capture) => "atomic.capture",
            Subject::Atomic => "atomic.exclusive",
            Subject::Routine => "routine.level.nesting",
            Subject::Branch | Subject::Exit | Subject::Store | Subject::Data => return None,
        })
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.subject)?;
        self.details.iter().try_for_each(|detail| write!(f, " {detail}"))
    }
}
