//! The order in which warps and blocks take turns.

use crate::code::Action;
use crate::lanes::Mask;
use crate::memory::{LOCAL, SHARED};
use crate::registers::Registers;
use fastrand::Rng;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Schedule {
    /// A block runs to its end, and a warp to its next barrier, unless it spins or runs long.
    #[default]
    InOrder,
    /// Warps and blocks give way after a few accesses to memory, so that races between them show.
    Interleaved { seed: u64 },
}

/// The choices of an interleaved launch.
pub(super) struct Interleaving {
    rng: Rng,
    /// In the present turn. `None` once it is over.
    accesses_left: Option<u32>,
}

impl Interleaving {
    pub fn of(schedule: Schedule) -> Option<Self> {
        let Schedule::Interleaved { seed } = schedule else { return None };
        Some(Self { rng: Rng::with_seed(seed), accesses_left: None })
    }

    /// Most turns are short enough to part a load from its store. Some let a warp get well ahead.
    pub fn begin_turn(&mut self) {
        let longest = 1 << self.rng.u32(0..7);
        self.accesses_left = Some(self.rng.u32(1..=longest));
    }

    pub fn is_turn_over(&self) -> bool {
        self.accesses_left.is_none()
    }

    /// Counts an access that `lanes` are about to make, and tells whether it must wait for their next turn.
    ///
    /// No other warp sees a stack. Nor does a turn end among reads of shared memory: GCC's first warp
    /// refills its broadcast buffer with no barrier after those, and on a chip they keep pace with it.
    #[inline(never)]
    pub fn ends_turn_before(
        &mut self,
        action: &Action,
        registers: &Registers,
        lanes: Mask,
    ) -> bool {
        let (place, is_load) = match action {
            Action::Load { from, .. } => (from, true),
            Action::Store { to, .. } => (to, false),
            Action::Atomic(atomic) => (&atomic.place, false),
            _ => return false,
        };
        let base = registers.lane(place.base, lanes.trailing_zeros() as usize);
        match base.wrapping_add(place.offset) >> 32 << 32 {
            LOCAL => {}
            SHARED if is_load => {}
            _ => self.accesses_left = self.accesses_left.and_then(|left| left.checked_sub(1)),
        }
        self.is_turn_over()
    }

    /// Where among `waiting` blocks one that has given way goes. It is never first, so that all get turns.
    pub fn place_in_line(&mut self, waiting: usize) -> usize {
        self.rng.usize(waiting.div_ceil(2)..=waiting)
    }
}
