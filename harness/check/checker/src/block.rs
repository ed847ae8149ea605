//! What the checker keeps beside a block of memory that device code uses.

use crate::order::Stamp;
use crate::report::Cause;
use accord_abi::watch::{POISON, Privacy, Shape};
use std::ops::Range;
use std::rc::Rc;

/// The bits of a byte's state. A byte with none lies between the mapped parts of its block.
pub mod flag {
    pub const MAPPED: u8 = 1;
    pub const UNDEFINED: u8 = 2;
    /// The host's copy was written since this was. In a private copy, it only asks to hear of the next read.
    pub const HOST_NEWER: u8 = 4;
    /// Reading it shows the block's `taint`.
    pub const TAINTED: u8 = 8;
    /// The device wrote it since it was last copied.
    pub const DIRTY: u8 = 16;
    /// The host has read its copy since it last wrote that.
    pub const HOST_READ: u8 = 32;
    /// It is undefined because device code stored an undefined value in it.
    pub const COPIED: u8 = 64;
    pub const BAD: u8 = UNDEFINED | HOST_NEWER | TAINTED;
}

/// An access: its time, whether it was atomic, and the low bits of its instruction's address. 0 is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Touch(pub u64);

impl Touch {
    pub const CODE_BITS: u32 = 26;
    pub const ATOMIC: u64 = 1 << Self::CODE_BITS;
    pub const LAST_STAMP: Stamp = u64::MAX >> (Self::CODE_BITS + 1);

    pub const fn at(stamp: Stamp) -> Self {
        Self(stamp << (Self::CODE_BITS + 1))
    }

    #[inline(always)]
    pub fn by(self, code: u64) -> Self {
        Self(self.0 | code & (Self::ATOMIC - 1))
    }

    pub fn stamp(self) -> Stamp {
        self.0 >> (Self::CODE_BITS + 1)
    }

    pub fn code(self) -> u64 {
        self.0 & (Self::ATOMIC - 1)
    }

    pub fn is_atomic(self) -> bool {
        self.0 & Self::ATOMIC != 0
    }
}

/// The latest write of an element, and a read since. Of several reads it keeps one that is still unordered.
pub type Cell = [u64; 2];
pub const WRITE: usize = 0;
pub const READ: usize = 1;

#[derive(Debug, Clone, PartialEq)]
pub enum Owner {
    /// All gangs see it.
    Device,
    /// Each gang, worker or lane has one of its own. A local variable has no privacy.
    Thread { privacy: Option<Privacy>, original: Range<u64> },
}

pub struct Block {
    /// The address of the first flag and of the first cell. It is a multiple of 8.
    pub base: u64,
    pub addresses: Range<u64>,
    /// One for each byte from `base`, in whole words.
    pub flags: Vec<u8>,
    pub cells: Vec<Cell>,
    /// A cell stands for 2 to this power bytes. It shrinks to the smallest access.
    pub granule: u32,
    pub owner: Owner,
    /// The loops before this one among those that are running were begun before it came into being.
    pub first_level: usize,
    /// A scalar of which compilers give each iteration its own, if that writes it first.
    pub is_privatisable: bool,
    /// It is a scalar that is `firstprivate` with no clause.
    pub is_implicit: bool,
    pub name: &'static str,
    pub shape: Shape,
    pub is_array: bool,
    pub mappings: Vec<usize>,
    pub taint: Option<Rc<Cause>>,
    /// Unfinished reads of other queues, for which the cells had no room.
    pub other_reads: Vec<(Range<u64>, Touch)>,
    /// The launch in which a race on it was last reported.
    pub raced_in: Stamp,
    pub was_read: bool,
    /// The start of a loop whose iterations are known to give it different values.
    pub contested_in: u64,
}

impl Block {
    pub fn new(addresses: Range<u64>, owner: Owner, name: &'static str) -> Box<Self> {
        let base = addresses.start & !7;
        let length = (addresses.end - base) as usize;
        // Neighbours of a scalar must not share its cell.
        let granule = (addresses.start | addresses.end | 8).trailing_zeros();
        Box::new(Self {
            base,
            addresses,
            flags: vec![0; length.next_multiple_of(8)],
            cells: vec![[0; 2]; length.next_multiple_of(8) >> granule],
            granule,
            owner,
            first_level: 0,
            is_privatisable: false,
            is_implicit: false,
            name,
            shape: Shape::default(),
            is_array: true,
            mappings: Vec::new(),
            taint: None,
            other_reads: Vec::new(),
            raced_in: 0,
            was_read: false,
            contested_in: u64::MAX,
        })
    }

    pub fn holds(&self, range: &Range<u64>) -> bool {
        self.addresses.start <= range.start && range.end <= self.addresses.end
    }

    pub fn flags(&mut self, range: &Range<u64>) -> &mut [u8] {
        &mut self.flags[(range.start - self.base) as usize..(range.end - self.base) as usize]
    }

    /// The bits that any of these bytes has.
    pub fn any(&mut self, range: &Range<u64>) -> u8 {
        self.flags(range).iter().fold(0, |all, it| all | it)
    }

    pub fn clear(&mut self, range: &Range<u64>, bits: u8) {
        self.flags(range).iter_mut().for_each(|it| *it &= !bits);
    }

    /// The indices of the cells of a range, after making those fine enough for it.
    pub fn cells_of(&mut self, range: &Range<u64>) -> Range<usize> {
        let granule = (range.start | range.end | 1 << self.granule).trailing_zeros();
        if granule < self.granule {
            let mut finer = vec![[0; 2]; self.cells.len() << (self.granule - granule)];
            let copies = finer.chunks_mut(1 << (self.granule - granule));
            copies
                .zip(&self.cells)
                .filter(|it| *it.1 != [0; 2])
                .for_each(|(to, from)| to.fill(*from));
            (self.cells, self.granule) = (finer, granule);
        }
        ((range.start - self.base) >> granule) as usize
            ..((range.end - self.base) >> granule) as usize
    }

    pub fn cell(&self, address: u64) -> [Touch; 2] {
        self.cells[((address - self.base) >> self.granule) as usize].map(Touch)
    }

    pub fn cell_range(&self, index: usize) -> Range<u64> {
        let start = self.base + ((index as u64) << self.granule);
        start..start + (1 << self.granule)
    }

    /// Code that the compiler did not instrument has written the undefined bytes that no longer hold the poison.
    pub fn notice_writes(&mut self, range: &Range<u64>) {
        let words = (range.start & !3..range.end).step_by(4);
        for word in words.filter_map(|start| crate::chunks::overlap(&(start..start + 4), range)) {
            let (values, flags) = (crate::chunks::bytes(&word), self.flags(&word));
            if flags
                .iter()
                .zip(values)
                .any(|(flags, value)| flags & flag::UNDEFINED != 0 && *value != POISON)
            {
                flags
                    .iter_mut()
                    .filter(|it| **it & flag::UNDEFINED != 0)
                    .for_each(|it| *it = flag::MAPPED | flag::DIRTY);
            }
        }
    }

    /// Makes it as fresh memory is.
    #[inline(always)]
    pub fn undefine(&mut self) {
        const FRESH: u8 = flag::MAPPED | flag::UNDEFINED;
        let addresses = self.addresses.clone();
        let (values, flags) = (addresses.start as *mut u8, self.flags(&addresses));
        let mut fill = |length: usize| {
            flags[..length].fill(FRESH);
            // SAFETY: the program has just been given this memory, and has put nothing in it.
            unsafe { std::ptr::write_bytes(values, POISON, length) };
        };
        // With a constant length there is no call.
        match addresses.end - addresses.start {
            4 => fill(4),
            8 => fill(8),
            length => fill(length as usize),
        }
    }
}

/// A block that the checker owns elsewhere, and forgets everywhere before it drops it.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct BlockRef(std::ptr::NonNull<Block>);

impl BlockRef {
    pub fn of(block: &mut Block) -> Self {
        Self(block.into())
    }

    #[inline(always)]
    pub fn get<'a>(self) -> &'a mut Block {
        // SAFETY: see above. Only the thread that has the checker uses it.
        unsafe { &mut *self.0.as_ptr() }
    }
}
