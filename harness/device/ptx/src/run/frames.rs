//! A warp's calls.
//!
//! Lanes that make a call together share a frame. Lanes that have diverged can be in different
//! calls at once, so the frames form a tree.

use super::{Failure, FailureKind, Grid, Location, Result};
use crate::code::{Call, Code, StackChange};
use crate::lanes::{ALL_LANES, LANES, Mask, lanes};
use crate::memory::LOCAL;
use crate::registers::{Registers, Row};

/// A chip's limit on a thread's local memory.
const MAX_STACK_BYTES: u64 = 512 << 10;
/// Bounds the host memory that endless recursion takes, at 64 MiB for a chain of calls.
const MAX_STACK_ROWS: usize = 1 << 18;

pub(super) struct Frame<'m> {
    function: usize,
    pub code: &'m Code,
    pub registers: Registers,
    pub caller: Option<Caller<'m>>,
    /// The lanes that have neither returned nor exited.
    lanes: Mask,
    /// The size of the stack in this call, with the callers' part. With `alloca`, the most that any
    /// lane has had.
    pub stack_bytes: u64,
    /// Each lane's own size, once the call has used `alloca`.
    stack_tops: Option<Box<Row>>,
    /// The rows of this call and its callers. It grows with depth.
    pub stack_rows: usize,
}

impl Frame<'_> {
    pub fn change_stack(&mut self, change: StackChange, mask: Mask) -> Result<()> {
        let tops = self.stack_tops.get_or_insert_with(|| Box::new(Row([self.stack_bytes; LANES])));
        for lane in lanes(mask) {
            match change {
                StackChange::Save { to } => {
                    self.registers.set_lanes(to, 1 << lane, |_| LOCAL + tops[lane])
                }
                StackChange::Restore { from } => {
                    tops[lane] = self.registers.lane(from, lane).wrapping_sub(LOCAL)
                }
                StackChange::Allocate { address, bytes, alignment } => {
                    let alignment =
                        alignment.map_or(8, |row| self.registers.lane(row, lane).max(8));
                    let start = tops[lane].checked_next_multiple_of(alignment).unwrap_or(u64::MAX);
                    tops[lane] = start.saturating_add(self.registers.lane(bytes, lane));
                    self.registers.set_lanes(address, 1 << lane, |_| LOCAL.wrapping_add(start));
                }
            }
            if tops[lane] > MAX_STACK_BYTES {
                let message = format!("the stack overflowed in {}", self.code.name);
                return Err(Failure::new(FailureKind::StackOverflow, message));
            }
            self.stack_bytes = self.stack_bytes.max(tops[lane].next_multiple_of(8));
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Caller<'m> {
    pub frame: usize,
    pub call: &'m Call,
    pub resume_at: usize,
}

#[derive(Default)]
pub(super) struct Frames<'m> {
    pub all: Vec<Frame<'m>>,
    vacant: Vec<usize>,
}

impl<'m> Frames<'m> {
    /// Begins a call of `code` by `lanes`, and returns its frame.
    #[inline(always)]
    pub fn enter(
        &mut self,
        grid: &mut Grid<'m>,
        (function, code): (usize, &'m Code),
        lanes: Mask,
        caller: Option<Caller<'m>>,
    ) -> Result<usize> {
        let below = caller.map(|caller| &self.all[caller.frame]);
        let base =
            below.map_or(0, |frame| frame.stack_bytes).next_multiple_of(code.local_alignment);
        let stack_bytes = base + code.local_bytes.next_multiple_of(8);
        let stack_rows = below.map_or(0, |frame| frame.stack_rows) + code.rows;
        if stack_bytes > MAX_STACK_BYTES || (caller.is_some() && stack_rows > MAX_STACK_ROWS) {
            let message = format!("the stack overflowed in a call of {}", code.name);
            return Err(Failure::new(FailureKind::StackOverflow, message));
        }
        if grid.spare_files.len() <= function {
            grid.spare_files.resize_with(function + 1, Vec::new);
        }
        let fresh = || {
            Registers::new(code.rows, &code.constants, grid.spare_rows.pop().unwrap_or_default())
        };
        let registers = grid.spare_files[function].pop().unwrap_or_else(fresh);
        let mut frame = Frame {
            function,
            code,
            registers,
            caller,
            lanes,
            stack_bytes,
            stack_tops: None,
            stack_rows,
        };
        if code.local_bytes > 0 {
            frame.registers.set_all(code.frame_pointer, LOCAL + base);
        }
        if let Some(caller) = caller {
            let below = &mut self.all[caller.frame];
            let copied = if lanes == 1 { lanes } else { ALL_LANES };
            for (parameter, &argument) in code.parameters.clone().zip(&caller.call.arguments) {
                frame.registers.copy_from(parameter, (&mut below.registers, argument), copied);
            }
        }
        let index = self.vacant.pop().unwrap_or(self.all.len());
        match self.all.get_mut(index) {
            Some(slot) => *slot = frame,
            None => self.all.push(frame),
        }
        Ok(index)
    }

    /// Begins the first call, which is the kernel's, again. All others have ended.
    #[inline(always)]
    pub fn restart(&mut self, lanes: Mask, arguments: &[u64]) {
        let frame = &mut self.all[0];
        (frame.lanes, frame.stack_tops) = (lanes, None);
        frame.stack_bytes = frame.code.local_bytes.next_multiple_of(8);
        for (parameter, &argument) in frame.code.parameters.clone().zip(arguments) {
            frame.registers.set_all(parameter, argument);
        }
    }

    /// The registers of the kernel's call.
    pub fn into_first(mut self) -> Registers {
        self.all.swap_remove(0).registers
    }

    /// Takes `leaving` out of a call, handing their results to the caller, whom it returns.
    #[inline(always)]
    pub fn leave(&mut self, grid: &mut Grid, index: usize, leaving: Mask) -> Option<Caller<'m>> {
        let Frame { code, caller, .. } = self.all[index];
        if let Some(caller) = caller
            && let Ok([from, to]) = self.all.get_disjoint_mut([index, caller.frame])
        {
            for (result, &row) in code.results.clone().zip(&caller.call.results) {
                to.registers.copy_from(row, (&mut from.registers, result), leaving);
            }
        }
        let frame = &mut self.all[index];
        frame.lanes &= !leaving;
        if frame.lanes == 0 && caller.is_some() {
            grid.spare_files[frame.function].push(std::mem::take(&mut frame.registers));
            self.vacant.push(index);
        }
        caller
    }

    /// Frame `index` at `operation`, and then each caller at its call.
    fn chain(&self, index: usize, operation: usize) -> impl Iterator<Item = (&Frame<'m>, usize)> {
        std::iter::successors(Some((&self.all[index], operation)), |(frame, _)| {
            frame.caller.map(|caller| (&self.all[caller.frame], caller.resume_at - 1))
        })
    }

    /// The source line of an operation in frame `index`. For one in a library, the line of the call.
    pub fn location(&self, index: usize, operation: usize) -> Option<&'m Location> {
        let (kernel, _) = self.chain(index, operation).last()?;
        let mut chain = self.chain(index, operation);
        let (frame, operation) = chain.find(|(it, _)| it.code.object == kernel.code.object)?;
        frame.code.location(operation)
    }

    /// The functions that led to frame `index`, innermost first, without the kernel itself.
    pub fn backtrace(&self, index: usize) -> impl Iterator<Item = &'m str> {
        let chain = self.chain(index, 0).map(|(frame, _)| frame);
        chain.filter(|frame| frame.caller.is_some()).map(|frame| &*frame.code.name)
    }
}
