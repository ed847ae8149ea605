//! How a variable of Fortran is passed to the runtime.

/// It travels as a number. An array, or a plain scalar, is passed by descriptor. Any other scalar is passed as the
/// address of its address. If it is polymorphic, its type follows either.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Form {
    /// [`Self::ANY_RANK`] if only its descriptor tells.
    pub rank: u8,
    /// It is a pointer or an allocatable.
    pub is_indirect: bool,
    /// Its elements may be members of larger ones.
    pub may_have_span: bool,
    pub is_assumed_size: bool,
    pub is_class: bool,
    pub is_unlimited: bool,
}

impl Form {
    pub const ANY_RANK: u8 = 0xff;

    pub fn rank(self) -> Option<usize> {
        (self.rank != Self::ANY_RANK).then_some(self.rank.into())
    }

    pub fn is_address(self) -> bool {
        self.rank == 0 && (self.is_indirect || self.is_class)
    }

    pub fn code(self) -> i32 {
        let flags = [
            self.is_indirect,
            self.may_have_span,
            self.is_assumed_size,
            self.is_class,
            self.is_unlimited,
        ];
        flags
            .into_iter()
            .zip(8..)
            .fold(self.rank.into(), |code, (flag, bit)| code | i32::from(flag) << bit)
    }

    pub fn from_code(code: i32) -> Self {
        let [is_indirect, may_have_span, is_assumed_size, is_class, is_unlimited] =
            [8, 9, 10, 11, 12].map(|bit| code >> bit & 1 == 1);
        Self {
            rank: code as u8,
            is_indirect,
            may_have_span,
            is_assumed_size,
            is_class,
            is_unlimited,
        }
    }
}
