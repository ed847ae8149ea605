//! The registers of one call of one warp.
//!
//! Outside vector loops a warp's first lane works alone, and the others hold one value between them. Such
//! a register is *narrow*: it is two numbers, and its row of 32 is written only when something needs it.

use crate::backing::POISON;
use crate::lanes::{ALL_LANES, LANES, Mask, Register, lanes};
use crate::vector::vectorised;
use std::ops::{Deref, DerefMut};

/// One 64-bit value for each lane.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Row(pub [u64; LANES]);

impl Deref for Row {
    type Target = [u64; LANES];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Row {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// All ones for a lane of `mask`, else zero.
#[inline(always)]
pub(crate) fn lane_bits(mask: Mask, lane: usize) -> u64 {
    (u64::from(mask) >> lane & 1).wrapping_neg()
}

impl Row {
    #[inline(always)]
    pub fn of(value: impl FnMut(usize) -> u64) -> Self {
        let (mut row, mut value) = (Self::default(), value);
        for lane in 0..LANES {
            row[lane] = value(lane);
        }
        row
    }

    /// Takes the values of `mask`'s lanes.
    #[inline(always)]
    pub fn blend(&mut self, new: &Self, mask: Mask) {
        *self = match mask {
            ALL_LANES => *new,
            _ => Self::of(
                #[inline(always)]
                |lane| self[lane] ^ (self[lane] ^ new[lane]) & lane_bits(mask, lane),
            ),
        };
    }

    /// The lanes in which it is a true predicate.
    #[inline(always)]
    pub fn true_lanes(&self) -> Mask {
        let mut set = 0;
        for lane in 0..LANES {
            set |= (self[lane] & 1) << lane;
        }
        set as Mask
    }
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Form {
    Narrow = Self::LACKS_ROW,
    /// Narrow, and its row is written too.
    Spread = 0,
    /// Each lane but the first holds `rest` plus its own number. The row is not written.
    Counting = Self::VARIES | Self::LACKS_ROW,
    Wide = Self::VARIES,
}

impl Form {
    const LACKS_ROW: u8 = 1;
    const VARIES: u8 = 2;

    #[inline(always)]
    fn has_row(self) -> bool {
        self as u8 & Self::LACKS_ROW == 0
    }

    #[inline(always)]
    fn varies(self) -> bool {
        self as u8 & Self::VARIES != 0
    }
}

#[derive(Clone, Copy)]
struct Head {
    /// The first lane's value, in every form.
    first: u64,
    rest: u64,
    form: Form,
}

/// What can be said of several registers together.
#[derive(Clone, Copy)]
pub(crate) struct Forms(u8);

impl Forms {
    #[inline(always)]
    pub fn are_narrow(self) -> bool {
        self.0 & Form::VARIES == 0
    }

    #[inline(always)]
    pub fn have_rows(self) -> bool {
        self.0 & Form::LACKS_ROW == 0
    }
}

#[derive(Default)]
pub(crate) struct Registers {
    heads: Vec<Head>,
    rows: Vec<Row>,
}

impl Registers {
    /// `count` registers, which hold `constants` or else poison. `rows` is memory to use again.
    pub fn new(count: usize, constants: &[(Register, u64)], mut rows: Vec<Row>) -> Self {
        let poison = u64::from_le_bytes([POISON; 8]);
        rows.resize(rows.len().max(count), Row::default());
        let heads = vec![Head { first: poison, rest: poison, form: Form::Narrow }; count];
        let mut registers = Self { heads, rows };
        constants.iter().for_each(|&(register, value)| registers.set_all(register, value));
        registers
    }

    pub fn into_rows(self) -> Vec<Row> {
        self.rows
    }

    #[inline(always)]
    pub fn first(&self, register: Register) -> u64 {
        self.heads[register].first
    }

    /// Of a narrow register.
    #[inline(always)]
    pub fn rest(&self, register: Register) -> u64 {
        self.heads[register].rest
    }

    #[inline(always)]
    pub fn forms<const N: usize>(&self, registers: [Register; N]) -> Forms {
        let mut any = 0;
        for register in registers {
            any |= self.heads[register].form as u8;
        }
        Forms(any)
    }

    /// The values of the first lane and of all others, if it is narrow.
    #[inline(always)]
    pub fn narrow(&self, register: Register) -> Option<[u64; 2]> {
        let head = &self.heads[register];
        (!head.form.varies()).then_some([head.first, head.rest])
    }

    /// The value of all lanes, if they are known to agree.
    #[inline(always)]
    pub fn uniform(&self, register: Register) -> Option<u64> {
        self.narrow(register).and_then(|[first, rest]| (first == rest).then_some(first))
    }

    #[inline(always)]
    pub fn lane(&self, register: Register, lane: usize) -> u64 {
        let head = &self.heads[register];
        match head.form {
            _ if lane == 0 => head.first,
            Form::Narrow | Form::Spread => head.rest,
            Form::Counting => head.rest + lane as u64,
            Form::Wide => self.rows[register][lane],
        }
    }

    #[inline(always)]
    pub fn set_first(&mut self, register: Register, value: u64) {
        let head = &mut self.heads[register];
        head.first = value;
        if head.form.has_row() {
            self.rows[register][0] = value;
        }
    }

    #[inline(always)]
    pub fn set_narrow(&mut self, register: Register, [first, rest]: [u64; 2]) {
        self.heads[register] = Head { first, rest, form: Form::Narrow };
    }

    #[inline(always)]
    pub fn set_all(&mut self, register: Register, value: u64) {
        self.set_narrow(register, [value; 2]);
    }

    /// Each lane gets `start` plus its own number.
    #[inline(always)]
    pub fn set_counting(&mut self, register: Register, start: u64) {
        self.heads[register] = Head { first: start, rest: start, form: Form::Counting };
    }

    #[inline(always)]
    pub fn set_row(&mut self, register: Register, row: &Row, mask: Mask) {
        if mask != ALL_LANES {
            self.spread(register);
        }
        self.rows[register].blend(row, mask);
        self.wrote_row(register);
    }

    /// Sets a few lanes.
    pub fn set_lanes(
        &mut self,
        register: Register,
        mask: Mask,
        mut value: impl FnMut(usize) -> u64,
    ) {
        self.spread(register);
        lanes(mask).for_each(|lane| self.rows[register][lane] = value(lane));
        self.wrote_row(register);
    }

    /// Writes its row, if that is not done.
    #[inline(always)]
    pub fn spread(&mut self, register: Register) {
        if !self.heads[register].form.has_row() {
            self.write_row(register);
        }
    }

    #[inline(never)]
    fn write_row(&mut self, register: Register) {
        let (head, row) = (&mut self.heads[register], &mut self.rows[register]);
        let Head { first, rest, form } = *head;
        head.form = if form.varies() { Form::Wide } else { Form::Spread };
        // A load of the row would have to wait for a store to a part of it, so each is written once.
        let (step, difference) = (u64::from(form.varies()).wrapping_neg(), first ^ rest);
        vectorised(
            #[inline(always)]
            move || {
                *row =
                    Row::of(|lane| (rest + (lane as u64 & step)) ^ difference & lane_bits(1, lane))
            },
        );
    }

    #[inline(always)]
    pub fn row(&mut self, register: Register) -> &Row {
        self.spread(register);
        &self.rows[register]
    }

    /// Only the rows of [spread](Self::spread) registers mean anything.
    #[inline(always)]
    pub fn rows(&self) -> &[Row] {
        // With this one check of bounds, a register's head and its row need only one more.
        &self.rows[..self.heads.len()]
    }

    /// As [`Self::rows`]. Whoever writes one calls [`Self::wrote_row`].
    #[inline(always)]
    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows
    }

    #[inline(always)]
    pub fn wrote_row(&mut self, register: Register) {
        let head = &mut self.heads[register];
        (head.first, head.form) = (self.rows[register][0], Form::Wide);
    }

    /// Takes `mask`'s lanes of a register of another call.
    #[inline(always)]
    pub fn copy_from(&mut self, to: Register, (other, from): (&mut Self, Register), mask: Mask) {
        match other.narrow(from) {
            Some(pair) if mask == ALL_LANES => self.set_narrow(to, pair),
            _ if mask == 1 => self.set_first(to, other.first(from)),
            _ => self.set_row(to, other.row(from), mask),
        }
    }

    /// The lanes in which a predicate is true.
    #[inline(always)]
    pub fn true_lanes(&mut self, predicate: Register) -> Mask {
        match self.narrow(predicate) {
            Some([first, rest]) => first as Mask & 1 | (rest as Mask & 1).wrapping_neg() << 1,
            None => self.row(predicate).true_lanes(),
        }
    }
}
