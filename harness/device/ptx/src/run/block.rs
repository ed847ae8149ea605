//! A block of threads: its warps, shared memory and barriers.

use super::warp::{Barrier, Progress, Warp};
use super::{Failure, FailureKind, Grid, Result, coordinates};
use crate::backing::{POISON, Word};
use crate::lanes::LANES;
use crate::module::Kernel;
use crate::vector::vectorised;

/// One that has finished is [started](Self::start) again as another, which costs far less than a new one.
pub(super) struct Block<'m> {
    pub warps: Vec<Warp<'m>>,
    /// The warps that have not finished, in the order of their turns, each with the barrier where it waits.
    turns: Vec<(usize, Option<Barrier>)>,
    shared: Vec<Word>,
    first_warp_is_last: bool,
}

impl<'m> Block<'m> {
    pub fn new(grid: &mut Grid<'m>, kernel: Kernel) -> Result<Self> {
        let threads = grid.shape.block.iter().product::<u32>() as usize;
        let warps = (0..threads).step_by(LANES).map(|first| Warp::new(grid, first, kernel));
        let warps = warps.collect::<Result<_>>()?;
        let bytes = grid.module.shared_bytes + u64::from(grid.shape.dynamic_shared_bytes);
        let shared = vec![Word::default(); bytes.div_ceil(8) as usize];
        Ok(Self { warps, turns: Vec::new(), shared, first_warp_is_last: false })
    }

    pub fn start(&mut self, grid: &Grid, number: u64, arguments: &[u64]) {
        self.first_warp_is_last = false;
        self.shared.fill([POISON; 8]);
        self.turns.extend((0..self.warps.len()).map(|warp| (warp, None)));
        let place = coordinates(number, grid.shape.grid);
        for warp in &mut self.warps {
            warp.start(place, arguments);
        }
    }

    /// Runs until the block has finished, which gives `true`, or a warp has given way.
    pub fn take_turn(&mut self, grid: &mut Grid<'m>) -> Result<bool> {
        vectorised(
            #[inline(always)]
            || self.run_warps(grid),
        )
    }

    #[inline(always)]
    fn run_warps(&mut self, grid: &mut Grid<'m>) -> Result<bool> {
        loop {
            let (mut gave_way, mut some_finished) = (false, false);
            for (warp, waits_at) in self.turns.iter_mut().filter(|(_, at)| at.is_none()) {
                match self.warps[*warp].take_turn(grid, &mut self.shared)? {
                    Progress::Finished => some_finished = true,
                    Progress::GaveWay => gave_way = true,
                    Progress::Arrived(barrier) => *waits_at = Some(barrier),
                }
            }
            if some_finished {
                self.turns.retain(|(warp, _)| !self.warps[*warp].is_finished());
            }
            let opened = self.open_barriers();
            if opened && !self.first_warp_is_last {
                // GCC's first warp broadcasts through one buffer, and refills it with no barrier
                // after the others' reads. On a chip they keep pace with it, so here they go first.
                self.turns.rotate_left(1);
                self.first_warp_is_last = true;
            }
            if gave_way || self.turns.is_empty() {
                return Ok(!gave_way);
            }
            if !opened {
                let message = "a block's warps wait for each other at different barriers";
                return Err(Failure::new(FailureKind::Deadlock, message));
            }
        }
    }

    /// Lets warps pass every barrier that is full. Warps that have finished are not waited for.
    fn open_barriers(&mut self) -> bool {
        let mut opened = false;
        for index in 0..self.turns.len() {
            let Some(barrier) = self.turns[index].1 else { continue };
            let here = |at: &Option<Barrier>| at.is_some_and(|at| at.number == barrier.number);
            let arrived = self.turns.iter().filter(|(_, at)| here(at)).count();
            let wanted = barrier.threads.map_or(usize::MAX, |n| (n as usize).div_ceil(LANES));
            if arrived >= wanted.min(self.turns.len()) {
                self.turns.iter_mut().filter(|(_, at)| here(at)).for_each(|(_, at)| *at = None);
                opened = true;
            }
        }
        opened
    }
}
