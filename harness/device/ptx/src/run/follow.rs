//! The inner loop: executes one path for as long as no other has to be looked at.

use super::access::Reach;
use super::steer::members;
use super::warp::{Barrier, Path, State, Warp};
use super::{Failure, Grid, Result, coalesced, collective};
use crate::backing::Word;
use crate::code::Action;
use crate::lanes::{ALL_LANES, Mask};
use crate::registers::Registers;

/// Lanes that have branched past some code, and wait for the others behind it.
#[derive(Clone, Copy)]
struct Skipped {
    target: usize,
    lanes: Mask,
}

impl<'m> Warp<'m> {
    /// Where `path` must wait for lanes that have only given way: at the end of the vector loop that they are in.
    #[inline(never)]
    fn next_join(&self, path: &Path) -> Option<usize> {
        self.paths.iter().find(|other| matches!(other.state, State::GaveWay))?;
        let ahead = &self.frames.all[path.frame].code.operations[path.at..];
        let distance =
            ahead.iter().position(|it| it.guard.is_some_and(|guard| guard.singles_out))?;
        Some(path.at + distance)
    }

    /// Executes `path` until it parts, waits, leaves its function or catches up with another. Gives the
    /// barrier, if that is where the whole warp has come to.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        path: Path<'m>,
        grid: &mut Grid<'m>,
        shared: &mut [Word],
    ) -> Result<Option<Barrier>> {
        let (mut meeting, mut is_alone) = (usize::MAX, true);
        for other in self.paths.iter().filter(|other| other.frame == path.frame) {
            is_alone = false;
            if other.can_run() && other.at > path.at {
                meeting = meeting.min(other.at);
            }
        }
        if !self.paths.is_empty() {
            match self.next_join(&path) {
                Some(join) if join == path.at => {
                    self.paths.push(Path { state: State::GaveWay, ..path });
                    return Ok(None);
                }
                Some(join) => meeting = meeting.min(join),
                None => {}
            }
        }
        let frame = &mut self.frames.all[path.frame];
        let (operations, registers) = (&frame.code.operations[..], &mut frame.registers);
        let (local, stack_bytes) = (&mut self.local, frame.stack_bytes);
        let mut reach = Reach { global: grid.memory, shared, local, stack_bytes };
        let (mut at, mut lanes, mut skipped) = (path.at, path.lanes, None::<Skipped>);
        let (mut width, mut instructions) = (lane_count(lanes), 0);
        let stop = loop {
            if at >= meeting {
                match skipped.take_if(|others| others.target == at) {
                    Some(others) => (lanes, meeting) = (lanes | others.lanes, usize::MAX),
                    None => break Ok(None),
                }
                width = lane_count(lanes);
            }
            let operation = &operations[at];
            if operation.run.length > 0 {
                instructions += width * u64::from(operation.run.counted);
                let end = at + operation.run.length as usize;
                for operation in &operations[at..end] {
                    if let Action::Compute(computation) = &operation.action {
                        (computation.execute)(registers, lanes);
                    }
                }
                at = end;
                continue;
            }
            at += 1;
            instructions += width * u64::from(operation.counted);
            let mut active = lanes;
            if let Some(guard) = &operation.guard {
                let set = registers.true_lanes(guard.predicate);
                active &= if guard.negated { !set } else { set };
                if active == 0 {
                    continue;
                }
            }
            match &operation.action {
                Action::Nothing => {}
                Action::Compute(computation) => (computation.execute)(registers, active),
                action @ (Action::Load { .. } | Action::Store { .. } | Action::Atomic(_))
                    if grid.interleaving.as_mut().is_some_and(|interleaving| {
                        interleaving.ends_turn_before(action, registers, active)
                    }) =>
                {
                    at -= 1;
                    instructions -= width * u64::from(operation.counted);
                    break Ok(None);
                }
                Action::Load { to, from }
                    if reach.load_single(registers, *to, from, active).is_some() => {}
                Action::Store { to, from }
                    if reach.store_single(registers, to, *from, active).is_some() => {}
                Action::Load { to, from }
                    if active == ALL_LANES
                        && coalesced::load(reach.global, registers, *to, from).is_some() => {}
                Action::Store { to, from }
                    if active == ALL_LANES
                        && coalesced::store(reach.global, registers, to, *from).is_some() => {}
                action @ (Action::Load { .. } | Action::Store { .. } | Action::Atomic(_)) => {
                    match access(action, &mut reach, registers, active) {
                        Ok(Some(has_changed)) => self.spin.note_atomic(at, has_changed),
                        Ok(None) => {}
                        Err(failure) => break Err(failure),
                    }
                }
                &Action::Special { to, which }
                    if self.position.read_narrow(registers, to, which, active).is_some() => {}
                &Action::Branch { target } if target >= at && active == lanes => at = target,
                &Action::Branch { target } if target >= at && is_alone && skipped.is_none() => {
                    skipped = Some(Skipped { target, lanes: active });
                    (lanes, meeting) = (lanes & !active, target);
                    width = lane_count(lanes);
                }
                &Action::Branch { target }
                    if active == lanes && self.slice_left > 0 && !self.spin.is_spinning() =>
                {
                    self.slice_left -= 1;
                    at = target;
                }
                Action::Collective(operation)
                    if active == self.live
                        && members(operation, registers, active) & active == active =>
                {
                    let is_done =
                        active == ALL_LANES && collective::complete_uniformly(operation, registers);
                    if !is_done {
                        self.inputs = *registers.row(operation.input);
                        collective::complete(operation, registers, active, &self.inputs, active);
                    }
                }
                &Action::Barrier { number, threads } if active == self.live => {
                    grid.outcome.instructions += instructions;
                    let barrier = Barrier::named(registers, number, threads, active);
                    self.paths.push(Path { frame: path.frame, at, lanes, state: State::Ready });
                    return Ok(Some(barrier));
                }
                action => break Ok(Some((action, active))),
            }
        };
        grid.outcome.instructions += instructions;
        let here = |failure: Box<Failure>| Box::new(Failure { operation: at - 1, ..*failure });
        let (action, active) = stop.map_err(here)?.unwrap_or((&Action::Nothing, lanes));
        if let Some(Skipped { target, lanes }) = skipped {
            self.paths.push(Path { at: target, lanes, ..path });
        }
        if active != lanes {
            self.paths.push(Path { at, lanes: lanes & !active, ..path });
        }
        let path = Path { frame: path.frame, at, lanes: active, state: State::Ready };
        match action {
            Action::Call(call) => self.call(call, path, grid, shared).map_err(here)?,
            Action::Return => self.return_from_call(path, grid),
            _ => self.steer(action, path, grid).map_err(here)?,
        }
        Ok(None)
    }
}

/// Not every x86-64 processor has an instruction for it.
#[inline(always)]
fn lane_count(lanes: Mask) -> u64 {
    match lanes {
        ALL_LANES => 32,
        1 => 1,
        _ => lanes.count_ones().into(),
    }
}

/// Executes a load, a store or an atomic update. Of the last, tells whether it changed the memory.
#[inline(never)]
fn access(
    action: &Action,
    reach: &mut Reach,
    registers: &mut Registers,
    mask: Mask,
) -> Result<Option<bool>> {
    match action {
        Action::Load { to, from } => reach.load_register(registers, *to, from, mask).map(|()| None),
        Action::Store { to, from } => {
            reach.store_register(registers, to, *from, mask).map(|()| None)
        }
        Action::Atomic(atomic) => reach.update_register(registers, atomic, mask).map(Some),
        _ => Ok(None),
    }
}
