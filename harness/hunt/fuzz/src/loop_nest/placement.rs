//! Where an array is kept, and how a counter is written. Neither changes what a computation gives.

use crate::loop_nest::number::Type;
use std::ops::RangeInclusive;

/// The values that a counter may stand for as a pointer. It points into an array with an element for each.
pub(crate) const POINTED_AT: RangeInclusive<i32> = -128..=895;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Home {
    #[default]
    Local,
    /// A global in `declare create`. Routines reach it with no argument, and `update` moves it.
    Global,
    Pointer,
    /// Only in Fortran.
    Allocatable,
}

/// How the program's counter stands for the small number that the model counts with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Counting {
    #[default]
    Plain,
    /// It is `origin + scale * number`, which gives large bounds and strides to a short loop.
    Stretched { origin: i64, scale: i64 },
    /// Only in C and C++.
    Pointer,
}

impl Counting {
    /// Whether a counter of type `ty` can take all of `numbers`, and a signed one the distance between them.
    pub fn fits(self, ty: Type, numbers: RangeInclusive<i32>) -> bool {
        let (low, high) = (*numbers.start(), *numbers.end());
        match self {
            Self::Plain => true,
            Self::Pointer => POINTED_AT.contains(&low) && POINTED_AT.contains(&high),
            Self::Stretched { origin, scale } => {
                let [low, high] =
                    [low, high].map(|it| i128::from(origin) + i128::from(scale) * i128::from(it));
                let least = if ty.is_signed() { -ty.limit() } else { 0 };
                let most = if ty == Type::Uint32 { u32::MAX.into() } else { ty.limit() };
                least <= low && high <= most && high - low <= ty.limit()
            }
        }
    }
}
