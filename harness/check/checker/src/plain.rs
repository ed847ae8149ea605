//! The accesses of device code that need no judgement, which are nearly all. This is where the checker's time goes.

use crate::block::{Block, READ, Touch, WRITE, flag};
use crate::checker::{Checker, is_device_memory};
use crate::device::{DEVICE_CHUNKS, UNWATCHED};
use std::ops::Range;

/// Loops that are nested deeper share the last horizon.
pub const HORIZONS: usize = 8;

/// What each access needs of the kernel's state. Stamps are shifted as in a [`Touch`].
pub struct Limits {
    pub now: Touch,
    /// Every access from this on is the running iteration's own.
    pub own: u64,
    /// For a block with this `first_level`, every access before its horizon is ordered before the running one.
    pub horizons: [u64; HORIZONS],
    /// The earlier iterations of the innermost loops that may run at once.
    pub earlier: [Range<u64>; 3],
    /// The runtime's frame of the innermost loop, unless its iterations need the runtime.
    pub frame: Option<i64>,
    /// Host addresses that device code may use, such as those of its own stack.
    pub ignored: [u64; 256],
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            now: Touch(0),
            own: 0,
            horizons: [0; _],
            earlier: Default::default(),
            frame: None,
            ignored: [0; _],
        }
    }
}

const fn each_byte(flags: u8) -> u64 {
    u64::from_ne_bytes([flags; 8])
}

impl Limits {
    /// The accesses to a block that may run at the same time as this one.
    #[inline(always)]
    pub fn unordered(&self, block: &Block) -> Range<u64> {
        self.horizons[block.first_level.min(HORIZONS - 1)]..self.own
    }

    #[inline(always)]
    pub fn place_of(address: u64) -> usize {
        (address >> 2) as usize % 256
    }

    /// Does an access to one whole cell that is in order, and that meets no other. False, with nothing changed, for any
    /// other access. `SIZE` is a power of 2.
    #[inline(always)]
    fn access<const WRITES: bool, const SIZE: u64>(
        &self,
        block: &mut Block,
        address: u64,
        code: u64,
    ) -> bool {
        let (offset, size) = (address.wrapping_sub(block.base), SIZE);
        if SIZE > 8
            || SIZE.ilog2() != block.granule
            || offset % SIZE != 0
            || offset >= block.flags.len() as u64
        {
            return false;
        }
        let mut flags = [0; 8];
        // SAFETY: the offset is inside the block, whose flags are whole words, and which has a cell for each granule.
        let (own_flags, cell) = unsafe {
            let own_flags = block.flags.as_mut_ptr().add(offset as usize);
            std::ptr::copy_nonoverlapping(own_flags, flags.as_mut_ptr(), size as usize);
            (own_flags, &mut *block.cells.as_mut_ptr().add((offset >> size.ilog2()) as usize))
        };
        let wanted = each_byte(if WRITES { flag::MAPPED } else { flag::MAPPED | flag::BAD });
        if u64::from_le_bytes(flags) & wanted != each_byte(flag::MAPPED) >> (64 - 8 * size.min(8)) {
            return false;
        }
        let (unordered, [write, read]) = (self.unordered(block), *cell);
        if WRITES {
            let is_scratch =
                block.contested_in == self.earlier[0].start && write >= self.earlier[0].start;
            if ((unordered.contains(&write) || unordered.contains(&read)) && !is_scratch)
                || !block.other_reads.is_empty()
            {
                return false;
            }
            (cell[WRITE], cell[READ]) = (self.now.by(code).0, 0);
            // SAFETY: as above.
            unsafe {
                std::ptr::copy_nonoverlapping(
                    [flag::MAPPED | flag::DIRTY; 8].as_ptr(),
                    own_flags,
                    size as usize,
                )
            };
            return true;
        }
        if unordered.contains(&write) {
            return false;
        } else if read < unordered.start {
            cell[READ] = self.now.by(code).0;
            return true;
        }
        // The read that is there stays if it is as unordered as this one.
        read & Touch::ATOMIC == 0
            && (read >= self.earlier[0].start
                || self.earlier[1].contains(&read)
                || self.earlier[2].contains(&read)
                || self.replaces(cell, code))
    }

    /// Puts this read in the place of one that an inner loop of the running iteration made.
    #[inline(always)]
    fn replaces(&self, cell: &mut [u64; 2], code: u64) -> bool {
        let is_ordered = cell[READ] >= self.earlier[1].end && self.earlier[1].end != 0;
        if is_ordered {
            cell[READ] = self.now.by(code).0;
        }
        is_ordered
    }
}

impl Checker {
    /// It makes no call, so that it saves no registers.
    #[inline(always)]
    pub fn plain_on_device<const WRITES: bool, const SIZE: u64>(
        &mut self,
        address: u64,
        code: u64,
    ) -> bool {
        if !is_device_memory(address) {
            return self.limits.ignored[Limits::place_of(address)] == address;
        }
        let Some(chunk) = DEVICE_CHUNKS.get(address) else { return false };
        match chunk.block.get() {
            Some(block) => {
                chunk.seen_in.get() == self.epoch
                    && self.limits.access::<WRITES, SIZE>(block.get(), address, code)
            }
            None => chunk.seen_in.get() == UNWATCHED,
        }
    }

    /// The same for any block, once the host's copy has been looked at.
    #[inline(always)]
    pub fn plain_access<const WRITES: bool, const SIZE: u64>(
        &mut self,
        address: u64,
        code: u64,
    ) -> bool {
        let Some(block) = self.block_at(address) else {
            return self.plain_on_device::<WRITES, SIZE>(address, code);
        };
        self.refresh_device(block, &(address..address + 1));
        self.limits.access::<WRITES, SIZE>(block.get(), address, code)
    }
}
