//! Types, as far as they tell where data lies.

use crate::die::{DieId, Expression};
use std::sync::Arc;

pub(crate) struct Type {
    pub(crate) id: DieId,
    /// Of the object itself, so of the descriptor if it has one. `None` if it depends on the object.
    pub(crate) bytes: Option<u64>,
    /// Whether data outside the object can be reached from it.
    pub(crate) has_pointers: bool,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    /// A number, a logical or a string.
    Plain,
    Opaque,
    Pointer {
        target: Option<DieId>,
        reach: Reach,
    },
    Record(Record),
    Array(Array),
    /// The two pointers of a `std::vector`, by their offsets.
    Vector {
        element: DieId,
        begin: u64,
        end: u64,
    },
}

/// How much lies behind a pointer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// A reference, or a pointer of Fortran.
    OneObject,
    /// The data of a `class` object, which may be larger than its declared type.
    ExtensibleObject,
    Unknown,
}

pub(crate) struct Record {
    pub(crate) members: Vec<Member>,
    /// An object may be larger than the type says, so a pointer to one is not to an array.
    pub(crate) is_extensible: bool,
}

pub(crate) struct Member {
    /// `None` for what the user does not write: base classes, and the insides of containers and `class`.
    pub(crate) name: Option<&'static str>,
    pub(crate) offset: u64,
    pub(crate) of: Arc<Type>,
    pub(crate) is_followed: bool,
}

pub(crate) struct Array {
    pub(crate) element: DieId,
    /// Slowest first.
    pub(crate) dimensions: Vec<Subrange>,
    /// Where the data is, if the object is a descriptor.
    pub(crate) data: Option<Expression>,
}

pub(crate) struct Subrange {
    pub(crate) lower: Bound,
    pub(crate) upper: Option<Bound>,
    pub(crate) count: Option<Bound>,
    pub(crate) stride: Option<Bound>,
}

#[derive(Clone, Copy)]
pub(crate) enum Bound {
    Constant(i64),
    Computed(Expression),
    Variable(DieId),
    Unknown,
}

impl Type {
    pub(crate) fn without_pointers(id: DieId, bytes: Option<u64>, kind: Kind) -> Arc<Self> {
        Arc::new(Self { id, bytes, has_pointers: false, kind })
    }

    /// `void`, or what cannot be read.
    pub(crate) fn unknown() -> Arc<Self> {
        Self::without_pointers(DieId(0), None, Kind::Opaque)
    }

    pub(crate) fn is_extensible(&self) -> bool {
        matches!(&self.kind, Kind::Record(record) if record.is_extensible)
    }
}

impl Subrange {
    pub(crate) fn fixed_count(&self) -> Option<u64> {
        match (self.count, self.lower, self.upper) {
            (Some(Bound::Constant(count)), ..) => count.try_into().ok(),
            (_, Bound::Constant(lower), Some(Bound::Constant(upper))) => {
                upper.checked_sub(lower)?.checked_add(1)?.try_into().ok()
            }
            _ => None,
        }
    }
}
