//! A warp: lanes that execute together, part at branches and meet again.
//!
//! Lanes at the same place form a path. The path in the deepest call, and there the one furthest
//! behind, runs first, so paths meet again soon after they part. A path that spins gives way to
//! all others, so whoever holds a lock gets to release it.

use super::access::Reach;
use super::frames::{Caller, Frames};
use super::{Failure, FailureKind, Grid, Result, collective, coordinates, print};
use crate::code::{
    ALL_LANES, Action, Call, Collective, LANES, Mask, Row, Special, lanes, true_lanes,
};
use crate::memory::Word;
use crate::module::{Callee, Kernel, Service, Symbol};
use std::cmp::Reverse;

/// After this many backward branches a path gives way, in case it polls memory.
const TIME_SLICE: u32 = 1 << 14;
/// A loop gives way once this many atomics in a row have changed nothing. One proves little: a
/// compare-and-swap loop begins with a guess.
const FRUITLESS_ATOMICS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Barrier {
    pub number: u32,
    pub threads: Option<u32>,
}

pub(super) enum Progress {
    Finished,
    GaveWay,
    /// All lanes are at this barrier. They pass it on the warp's next turn.
    Arrived(Barrier),
}

#[derive(Clone, Copy)]
enum State<'m> {
    Ready,
    GaveWay,
    AtBarrier(Barrier),
    AtCollective(&'m Collective, Mask),
}

#[derive(Clone, Copy)]
struct Path<'m> {
    frame: usize,
    /// The next operation.
    at: usize,
    lanes: Mask,
    state: State<'m>,
}

impl Path<'_> {
    fn can_run(&self) -> bool {
        matches!(self.state, State::Ready | State::GaveWay)
    }
}

pub(super) struct Warp<'m> {
    block: [u32; 3],
    first_thread: usize,
    /// The lanes that have not exited.
    live: Mask,
    paths: Vec<Path<'m>>,
    frames: Frames<'m>,
    local: Vec<[Word; LANES]>,
    /// What each lane gave to its latest collective.
    inputs: Row,
    slice_left: u32,
    fruitless_atomics: u32,
}

impl<'m> Warp<'m> {
    pub fn new(
        grid: &mut Grid<'m>,
        block: [u32; 3],
        first_thread: usize,
        lanes: Mask,
        kernel: Kernel,
        arguments: &[u64],
    ) -> Result<Self> {
        let address = Symbol::Function(kernel.0).address();
        let Some((function, Callee::Code(code))) = grid.module.callee(address) else {
            return Err(no_function(address));
        };
        let mut frames = Frames::default();
        let frame = frames.enter(grid, (function, code), lanes, None)?;
        for (parameter, &argument) in code.parameters.clone().zip(arguments) {
            frames.all[frame].rows[parameter] = [argument; LANES];
        }
        Ok(Self {
            block,
            first_thread,
            live: lanes,
            paths: vec![Path { frame, at: 0, lanes, state: State::Ready }],
            frames,
            local: Vec::new(),
            inputs: [0; LANES],
            slice_left: TIME_SLICE,
            fruitless_atomics: 0,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.live == 0
    }

    pub fn take_turn(&mut self, grid: &mut Grid<'m>, shared: &mut [Word]) -> Result<Progress> {
        loop {
            while let Some(path) = self.next_path() {
                self.follow(path, grid, shared).map_err(|failure| self.locate(failure, path))?;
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
    fn next_path(&mut self) -> Option<Path<'m>> {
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

    /// Executes `path` until it parts, waits, leaves its function or catches up with another.
    fn follow(&mut self, path: Path<'m>, grid: &mut Grid<'m>, shared: &mut [Word]) -> Result<()> {
        let ahead = self
            .paths
            .iter()
            .filter(|other| other.can_run() && other.frame == path.frame && other.at > path.at);
        let meeting = ahead.map(|other| other.at).min().unwrap_or(usize::MAX);
        let frame = &mut self.frames.all[path.frame];
        let (operations, rows) = (&frame.code.operations[..], &mut frame.rows[..]);
        let (local, stack_bytes) = (&mut self.local, frame.stack_bytes);
        let mut reach = Reach { global: grid.memory, shared, local, stack_bytes };
        let (mut at, mut steps) = (path.at, 0);
        // This loop does all that leaves the lanes together; the rest ends it.
        let stop = loop {
            if at >= meeting {
                break Ok(None);
            }
            let operation = &operations[at];
            at += 1;
            steps += u64::from(operation.counted);
            let active = match operation.guard {
                None => path.lanes,
                Some(guard) => {
                    let set = true_lanes(&rows[guard.predicate], path.lanes);
                    if guard.negated { path.lanes & !set } else { set }
                }
            };
            let result = match &operation.action {
                _ if active == 0 => continue,
                Action::Nothing => continue,
                Action::Compute(compute) => {
                    compute(rows, active);
                    continue;
                }
                Action::Load { to, from } => reach.load(rows, *to, from, active),
                Action::Store { to, from } => reach.store(rows, to, *from, active),
                Action::Atomic(atomic) => reach.atomic(rows, atomic, active).map(|changed| {
                    let count = &mut self.fruitless_atomics;
                    *count = if changed { 0 } else { count.saturating_add(1) };
                }),
                &Action::Branch { target } if active == path.lanes && target >= at => {
                    at = target;
                    continue;
                }
                &Action::Branch { target }
                    if active == path.lanes
                        && self.slice_left > 0
                        && self.fruitless_atomics < FRUITLESS_ATOMICS =>
                {
                    self.slice_left -= 1;
                    at = target;
                    continue;
                }
                Action::Collective(operation) if active == self.live => {
                    self.inputs = rows[operation.input];
                    let members = members(operation, rows, active);
                    if members & active != active {
                        break Ok(Some((&operations[at - 1].action, active)));
                    }
                    collective::complete(operation, rows, active, &self.inputs, active);
                    continue;
                }
                action => break Ok(Some((action, active))),
            };
            if let Err(failure) = result {
                break Err(failure);
            }
        };
        grid.outcome.instructions += steps * u64::from(path.lanes.count_ones());
        let here = |failure: Box<Failure>| Box::new(Failure { operation: at - 1, ..*failure });
        let (action, active) = stop.map_err(here)?.unwrap_or((&Action::Nothing, path.lanes));
        if active != path.lanes {
            self.paths.push(Path { at, lanes: path.lanes & !active, ..path });
        }
        self.steer(action, Path { at, lanes: active, ..path }, grid, shared).map_err(here)
    }

    /// Executes an action that decides where `path`, which is already past it, goes on.
    fn steer(
        &mut self,
        action: &'m Action,
        mut path: Path<'m>,
        grid: &mut Grid<'m>,
        shared: &mut [Word],
    ) -> Result<()> {
        let rows = &mut self.frames.all[path.frame].rows;
        let first_lane = path.lanes.trailing_zeros() as usize;
        match *action {
            Action::Branch { target } => {
                if target < path.at {
                    self.slice_left = self.slice_left.saturating_sub(1);
                    if self.slice_left == 0 || self.fruitless_atomics >= FRUITLESS_ATOMICS {
                        (self.slice_left, self.fruitless_atomics) = (TIME_SLICE, 0);
                        path.state = State::GaveWay;
                    }
                }
                path.at = target;
            }
            Action::Special { to, which } => {
                let shape = grid.shape;
                for lane in lanes(path.lanes) {
                    let thread = (self.first_thread + lane) as u64;
                    rows[to][lane] = match which {
                        Special::Thread(axis) => coordinates(thread, shape.block)[axis].into(),
                        Special::BlockSize(axis) => shape.block[axis].into(),
                        Special::Block(axis) => self.block[axis].into(),
                        Special::GridSize(axis) => shape.grid[axis].into(),
                        Special::Lane => lane as u64,
                        Special::Warp => thread / LANES as u64,
                        Special::ActiveLanes => path.lanes.into(),
                        Special::Clock => grid.outcome.instructions,
                    };
                }
            }
            Action::Barrier { number, threads } => {
                let value = |row: usize| rows[row][first_lane] as u32;
                let barrier = Barrier { number: value(number), threads: threads.map(value) };
                path.state = State::AtBarrier(barrier);
            }
            Action::Collective(ref collective) => {
                // Lanes of one path may name different groups; each group waits for its own.
                let mut rest = path.lanes;
                while rest != 0 {
                    let named = |lane: usize| members(collective, rows, 1 << lane);
                    let group = named(rest.trailing_zeros() as usize);
                    let same = lanes(rest).filter(|&lane| named(lane) == group);
                    let same = same.fold(0, |set, lane| set | 1 << lane);
                    lanes(same).for_each(|lane| self.inputs[lane] = rows[collective.input][lane]);
                    let state = State::AtCollective(collective, group);
                    self.paths.push(Path { lanes: same, state, ..path });
                    rest &= !same;
                }
                return Ok(());
            }
            Action::Stack(change) => {
                self.frames.all[path.frame].change_stack(change, path.lanes)?
            }
            Action::Call(ref call) => return self.call(call, path, grid, shared),
            Action::Return => match self.frames.leave(grid, path.frame, path.lanes) {
                Some(caller) => (path.frame, path.at) = (caller.frame, caller.resume_at),
                None => {
                    self.live &= !path.lanes;
                    return Ok(());
                }
            },
            Action::Exit => {
                while let Some(caller) = self.frames.leave(grid, path.frame, path.lanes) {
                    path.frame = caller.frame;
                }
                self.live &= !path.lanes;
                return Ok(());
            }
            Action::Trap => return Err(Failure::new(FailureKind::Trap, "a trap")),
            Action::Unsupported(ref what) => {
                let message = format!("{what} is not supported");
                return Err(Failure::new(FailureKind::Unsupported, message));
            }
            _ => {}
        }
        self.paths.push(path);
        Ok(())
    }

    fn call(
        &mut self,
        call: &'m Call,
        path: Path<'m>,
        grid: &mut Grid<'m>,
        shared: &mut [Word],
    ) -> Result<()> {
        let mut rest = path.lanes;
        while let Some(first) = lanes(rest).next() {
            let targets = &self.frames.all[path.frame].rows[call.target];
            let address = targets[first];
            let same = lanes(rest).filter(|&lane| targets[lane] == address);
            let path = Path { lanes: same.fold(0, |set, lane| set | 1 << lane), ..path };
            rest &= !path.lanes;
            match grid.module.callee(address).ok_or_else(|| no_function(address))? {
                (function, Callee::Code(code)) => {
                    let caller = Some(Caller { frame: path.frame, call, resume_at: path.at });
                    let frame = self.frames.enter(grid, (function, code), path.lanes, caller)?;
                    self.paths.push(Path { frame, at: 0, ..path });
                }
                (_, Callee::Service(service)) => {
                    self.serve(service, call, path, grid, shared)?;
                    self.paths.push(path);
                }
            }
        }
        Ok(())
    }

    fn serve(
        &mut self,
        service: Service,
        call: &Call,
        path: Path,
        grid: &mut Grid,
        shared: &mut [Word],
    ) -> Result<()> {
        let frame = &mut self.frames.all[path.frame];
        let (local, stack_bytes) = (&mut self.local, frame.stack_bytes);
        let mut reach = Reach { global: grid.memory, shared, local, stack_bytes };
        for lane in lanes(path.lanes) {
            let argument =
                |n| call.arguments.get(n).map_or(0, |&row: &usize| frame.rows[row][lane]);
            let (first, second) = (argument(0), argument(1));
            let result = match service {
                Service::Print => {
                    print::print(&mut reach, lane, [first, second], &mut grid.outcome.output)?
                }
                Service::Allocate => reach.global.heap_allocate(first),
                Service::Free if first == 0 || reach.global.heap_free(first).is_some() => 0,
                Service::Free => {
                    let message = format!("a free of {first:#x}, which is not in use from malloc");
                    return Err(Failure::new(FailureKind::IllegalAddress, message));
                }
            };
            if let Some(&row) = call.results.first() {
                frame.rows[row][lane] = result;
            }
        }
        Ok(())
    }

    /// Completes a shuffle, vote or warp barrier whose members have all arrived. In a warp that is
    /// `stuck`, one that names no members goes ahead with those that are there.
    fn complete_collective(&mut self, stuck: bool) -> bool {
        let waiting = |group: Mask| move |path: &Path| matches!(path.state, State::AtCollective(_, named) if named == group);
        let complete = self.paths.iter().find_map(|path| {
            let State::AtCollective(collective, group) = path.state else { return None };
            let paths = self.paths.iter().filter(|path| waiting(group)(path));
            let arrived = paths.fold(0, |set, path| set | path.lanes);
            let all_here = group & self.live & !arrived == 0;
            (all_here || (stuck && collective.members.is_none())).then_some((group, arrived))
        });
        let Some((group, arrived)) = complete else { return false };
        for path in self.paths.iter_mut().filter(|path| waiting(group)(path)) {
            if let State::AtCollective(operation, _) =
                std::mem::replace(&mut path.state, State::Ready)
            {
                let rows = &mut self.frames.all[path.frame].rows;
                collective::complete(operation, rows, path.lanes, &self.inputs, arrived);
            }
        }
        true
    }

    /// Adds to a failure the calls, the line and the block in which it happened.
    fn locate(&self, mut failure: Box<Failure>, path: Path) -> Box<Failure> {
        let calls: Vec<_> = self.frames.backtrace(path.frame).take(4).collect();
        if !calls.is_empty() {
            failure.message += &format!(", in {}", calls.join(" called from "));
        }
        failure.location = self.frames.location(path.frame, failure.operation).cloned();
        let [x, y, z] = self.block;
        failure.message += &format!(" (block {x},{y},{z}, warp {})", self.first_thread / LANES);
        failure
    }
}

/// The lanes that the first of `mask` waits for.
fn members(collective: &Collective, rows: &[Row], mask: Mask) -> Mask {
    collective.members.map_or(ALL_LANES, |row| rows[row][mask.trailing_zeros() as usize] as Mask)
}

fn no_function(address: u64) -> Box<Failure> {
    let message = format!("a call of {address:#x}, which is no device function");
    Failure::new(FailureKind::IllegalCall, message)
}
