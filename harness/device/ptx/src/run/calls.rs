//! Calls of device functions, and of those that the driver supplies.

use super::access::Reach;
use super::frames::Caller;
use super::warp::{Path, Warp, no_function};
use super::{Failure, FailureKind, Grid, Result, print};
use crate::backing::Word;
use crate::code::Call;
use crate::lanes::lanes;
use crate::module::{Callee, Service};

impl<'m> Warp<'m> {
    #[inline(always)]
    pub(super) fn call(
        &mut self,
        call: &'m Call,
        path: Path<'m>,
        grid: &mut Grid<'m>,
        shared: &mut [Word],
    ) -> Result<()> {
        let mut rest = path.lanes;
        while let Some(first) = lanes(rest).next() {
            let registers = &self.frames.all[path.frame].registers;
            let address = registers.lane(call.target, first);
            let same = lanes(rest).filter(|&lane| registers.lane(call.target, lane) == address);
            let lanes = match registers.uniform(call.target) {
                Some(_) => rest,
                None => same.fold(0, |set, lane| set | 1 << lane),
            };
            let path = Path { lanes, ..path };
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

    #[inline(always)]
    pub(super) fn return_from_call(&mut self, path: Path<'m>, grid: &mut Grid<'m>) {
        match self.frames.leave(grid, path.frame, path.lanes) {
            Some(caller) => {
                self.paths.push(Path { frame: caller.frame, at: caller.resume_at, ..path })
            }
            None => self.live &= !path.lanes,
        }
    }

    #[inline(never)]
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
                |n| call.arguments.get(n).map_or(0, |&row: &usize| frame.registers.lane(row, lane));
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
                frame.registers.set_lanes(row, 1 << lane, |_| result);
            }
        }
        Ok(())
    }
}
