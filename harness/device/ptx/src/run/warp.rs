//! A warp: lanes that execute together, part at branches and meet again.
//!
//! Lanes at the same place form a path. The path in the deepest call, and there the one furthest
//! behind, runs first, so paths meet again soon after they part. A path that spins gives way to
//! all others, so whoever holds a lock gets to release it. Those do not leave its vector loop without it.

use super::frames::Frames;
use super::schedule::Interleaving;
use super::special::Position;
use super::{Failure, FailureKind, Grid, Result};
use crate::backing::Word;
use crate::code::Collective;
use crate::lanes::{ALL_LANES, LANES, Mask, Register};
use crate::module::{Callee, Kernel};
use crate::registers::{Registers, Row};
use crate::symbol::Symbol;
use std::cmp::Reverse;

/// After this many backward branches a path gives way, in case it polls memory.
pub(super) const TIME_SLICE: u32 = 1 << 14;

/// Notices a loop that waits for a lock: one atomic instruction that changes nothing, again and again.
#[derive(Default)]
pub(super) struct Spin {
    operation: usize,
    fruitless_tries: u32,
}

impl Spin {
    #[inline(always)]
    pub fn note_atomic(&mut self, operation: usize, has_changed: bool) {
        let earlier = if operation == self.operation { self.fruitless_tries } else { 0 };
        *self = Self {
            operation,
            fruitless_tries: if has_changed { 0 } else { earlier.saturating_add(1) },
        };
    }

    /// One try proves little: a compare-and-swap loop begins with a guess.
    #[inline(always)]
    pub fn is_spinning(&self) -> bool {
        self.fruitless_tries >= 2
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Barrier {
    pub number: u32,
    pub threads: Option<u32>,
}

impl Barrier {
    /// As the first of `lanes` names it.
    #[inline(always)]
    pub fn named(
        registers: &Registers,
        number: Register,
        threads: Option<Register>,
        lanes: Mask,
    ) -> Self {
        let value = |register| registers.lane(register, lanes.trailing_zeros() as usize) as u32;
        Self { number: value(number), threads: threads.map(value) }
    }
}

pub(super) enum Progress {
    Finished,
    GaveWay,
    /// All lanes are at this barrier. They pass it on the warp's next turn.
    Arrived(Barrier),
}

#[derive(Clone, Copy)]
pub(super) enum State<'m> {
    Ready,
    GaveWay,
    AtBarrier(Barrier),
    AtCollective(&'m Collective, Mask),
}

#[derive(Clone, Copy)]
pub(super) struct Path<'m> {
    pub frame: usize,
    /// The next operation.
    pub at: usize,
    pub lanes: Mask,
    pub state: State<'m>,
}

impl Path<'_> {
    pub fn can_run(&self) -> bool {
        matches!(self.state, State::Ready | State::GaveWay)
    }
}

pub(super) struct Warp<'m> {
    /// In its block.
    number: usize,
    pub position: Position,
    /// The lanes that it begins with.
    threads: Mask,
    /// The lanes that have not exited.
    pub live: Mask,
    pub paths: Vec<Path<'m>>,
    pub frames: Frames<'m>,
    pub local: Vec<[Word; LANES]>,
    /// What each lane gave to its latest collective.
    pub inputs: Row,
    pub slice_left: u32,
    pub spin: Spin,
}

impl<'m> Warp<'m> {
    /// It has no work until it is started.
    pub fn new(grid: &mut Grid<'m>, first_thread: usize, kernel: Kernel) -> Result<Self> {
        let address = Symbol::Function(kernel.0).address();
        let Some((function, Callee::Code(code))) = grid.module.callee(address) else {
            return Err(no_function(address));
        };
        let remaining = grid.shape.block.iter().product::<u32>() as usize - first_thread;
        let (threads, mut frames) =
            (ALL_LANES >> LANES.saturating_sub(remaining), Frames::default());
        frames.enter(grid, (function, code), threads, None)?;
        Ok(Self {
            number: first_thread / LANES,
            position: Position::new(grid.shape, first_thread),
            threads,
            live: 0,
            paths: Vec::new(),
            frames,
            local: Vec::new(),
            inputs: Row::default(),
            slice_left: TIME_SLICE,
            spin: Spin::default(),
        })
    }

    /// `block` is its block's coordinates.
    #[inline(always)]
    pub fn start(&mut self, block: [u32; 3], arguments: &[u64]) {
        self.position.block = block;
        (self.live, self.slice_left, self.spin) = (self.threads, TIME_SLICE, Spin::default());
        self.frames.restart(self.threads, arguments);
        self.paths.push(Path { frame: 0, at: 0, lanes: self.threads, state: State::Ready });
        self.local.clear();
    }

    pub fn is_finished(&self) -> bool {
        self.live == 0
    }

    #[inline(always)]
    pub fn take_turn(&mut self, grid: &mut Grid<'m>, shared: &mut [Word]) -> Result<Progress> {
        grid.interleaving.iter_mut().for_each(Interleaving::begin_turn);
        loop {
            while let Some(path) = self.next_path() {
                let followed = self.follow(path, grid, shared);
                if let Some(barrier) =
                    followed.map_err(|failure| self.locate(failure, path.frame))?
                {
                    self.spin = Spin::default();
                    return Ok(Progress::Arrived(barrier));
                }
                // The paths stay ready, so the lanes go on in the same order as if nothing had come between.
                if grid.interleaving.as_ref().is_some_and(Interleaving::is_turn_over) {
                    return Ok(Progress::GaveWay);
                }
            }
            if self.is_finished() {
                return Ok(Progress::Finished);
            }
            if self.complete_collective(false) {
                continue;
            }
            if self.wake(|state| matches!(state, State::GaveWay)) {
                return Ok(Progress::GaveWay);
            }
            if let State::AtBarrier(barrier) = self.paths[0].state {
                let here = |state: State| matches!(state, State::AtBarrier(at) if at == barrier);
                if self.paths.iter().all(|path| here(path.state)) {
                    self.wake(here);
                    return Ok(Progress::Arrived(barrier));
                }
            }
            if !self.complete_collective(true) {
                let message = "a warp's lanes wait for each other at different barriers";
                return Err(Failure::new(FailureKind::Deadlock, message));
            }
        }
    }

    /// Makes ready the paths whose state is `chosen`, and tells whether there were any.
    fn wake(&mut self, chosen: impl Fn(State) -> bool) -> bool {
        let paths = self.paths.iter_mut().filter(|path| chosen(path.state));
        paths.map(|path| path.state = State::Ready).count() > 0
    }

    /// Takes out the path that should run next, joined with all others at the same place.
    #[inline(always)]
    fn next_path(&mut self) -> Option<Path<'m>> {
        match self.paths[..] {
            [] => None,
            [Path { frame, at, lanes, state: State::Ready }] => {
                self.paths.clear();
                Some(Path { frame, at, lanes, state: State::Ready })
            }
            _ => self.next_of_several(),
        }
    }

    #[inline(never)]
    fn next_of_several(&mut self) -> Option<Path<'m>> {
        loop {
            let ready = self.paths.iter().filter(|path| matches!(path.state, State::Ready));
            let order = |path: &&Path| (Reverse(self.frames.all[path.frame].stack_rows), path.at);
            let mut next = *ready.min_by_key(order)?;
            self.paths.retain(|path| {
                let joins = path.can_run() && (path.frame, path.at) == (next.frame, next.at);
                if joins {
                    next.lanes |= path.lanes;
                    if let State::GaveWay = path.state {
                        next.state = State::GaveWay;
                    }
                }
                !joins
            });
            match next.state {
                State::Ready => return Some(next),
                _ => self.paths.push(next),
            }
        }
    }

    /// Adds to a failure the calls, the line and the block in which it happened.
    #[cold]
    fn locate(&self, mut failure: Box<Failure>, frame: usize) -> Box<Failure> {
        let calls: Vec<_> = self.frames.backtrace(frame).take(4).collect();
        if !calls.is_empty() {
            failure.message += &format!(", in {}", calls.join(" called from "));
        }
        failure.location = self.frames.location(frame, failure.operation).cloned();
        let [x, y, z] = self.position.block;
        failure.message += &format!(" (block {x},{y},{z}, warp {})", self.number);
        failure
    }
}

pub(super) fn no_function(address: u64) -> Box<Failure> {
    let message = format!("a call of {address:#x}, which is no device function");
    Failure::new(FailureKind::IllegalCall, message)
}
