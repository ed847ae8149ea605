//! The actions that part a warp's lanes, make them wait, or bring them together again.

use super::warp::{Barrier, Path, Spin, State, TIME_SLICE, Warp};
use super::{Failure, FailureKind, Grid, Result, collective};
use crate::code::{Action, Collective};
use crate::lanes::{ALL_LANES, Mask, lanes};
use crate::registers::Registers;

impl<'m> Warp<'m> {
    /// Executes an action that decides where `path`, which is already past it, goes on.
    pub(super) fn steer(
        &mut self,
        action: &'m Action,
        mut path: Path<'m>,
        grid: &mut Grid<'m>,
    ) -> Result<()> {
        let frame = &mut self.frames.all[path.frame];
        let registers = &mut frame.registers;
        match *action {
            Action::Branch { target } => {
                if target < path.at {
                    self.slice_left = self.slice_left.saturating_sub(1);
                    if self.slice_left == 0 || self.spin.is_spinning() {
                        (self.slice_left, self.spin) = (TIME_SLICE, Spin::default());
                        path.state = State::GaveWay;
                    }
                }
                path.at = target;
            }
            Action::Special { to, which } => {
                self.position.read(registers, to, which, path.lanes, grid.outcome.instructions);
            }
            Action::Barrier { number, threads } => {
                path.state =
                    State::AtBarrier(Barrier::named(registers, number, threads, path.lanes));
            }
            Action::Collective(ref collective) => {
                // Lanes of one path may name different groups; each group waits for its own.
                let mut rest = path.lanes;
                while rest != 0 {
                    let named = |lane: usize| members(collective, registers, 1 << lane);
                    let group = named(rest.trailing_zeros() as usize);
                    let same = lanes(rest).filter(|&lane| named(lane) == group);
                    let same = same.fold(0, |set, lane| set | 1 << lane);
                    lanes(same).for_each(|lane| {
                        self.inputs[lane] = registers.lane(collective.input, lane)
                    });
                    let state = State::AtCollective(collective, group);
                    self.paths.push(Path { lanes: same, state, ..path });
                    rest &= !same;
                }
                return Ok(());
            }
            Action::Stack(change) => {
                self.frames.all[path.frame].change_stack(change, path.lanes)?
            }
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

    /// Completes a shuffle, vote or warp barrier whose members have all arrived. In a warp that is
    /// `stuck`, one that names no members goes ahead with those that are there.
    pub(super) fn complete_collective(&mut self, stuck: bool) -> bool {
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
                let frame = &mut self.frames.all[path.frame];
                let registers = &mut frame.registers;
                collective::complete(operation, registers, path.lanes, &self.inputs, arrived);
            }
        }
        true
    }
}

/// The lanes that the first of `mask` waits for.
#[inline(always)]
pub(super) fn members(collective: &Collective, registers: &Registers, mask: Mask) -> Mask {
    collective
        .members
        .map_or(ALL_LANES, |row| registers.lane(row, mask.trailing_zeros() as usize) as Mask)
}
