//! What a library's reads and writes mean for the state of the data.

use super::is_ours;
use crate::block::{BlockRef, flag};
use crate::checker::{Checker, is_device_memory};
use crate::chunks::{bytes, pieces, shifted};
use crate::places::{self, Place};
use crate::report::{Cause, Use};
use crate::{host, threads};
use accord_abi::watch::POISON;
use accord_records::Problem;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It computes with the values, or prints them.
    Use,
    /// The same for bytes of any type, among which may be a struct's padding.
    UseBytes,
    /// It only moves the values, so they may be undefined.
    Copy,
    Write,
}

/// Padding is shorter than this.
const WORD: u64 = 8;

/// `caller` is the return address of the library's function.
fn matters(range: &Range<u64>, caller: u64) -> bool {
    !range.is_empty()
        && threads::is_on()
        && !is_ours(caller)
        && !accord_mpi::is_inside()
        && (threads::is_on_device()
            || host::may_matter(range.start, (range.end - range.start).max(17)))
}

pub fn span(start: u64, size: u64) -> Range<u64> {
    start..start.saturating_add(size)
}

/// A library's function reads or writes some bytes now, for code on either side.
pub fn access(range: Range<u64>, how: Access, caller: u64) {
    if matters(&range, caller) {
        threads::with(|checker| {
            if places::is_instrumented(caller) || !checker.is_for_mpi(&[&range]) {
                checker.library_access(&range, how, caller);
            }
        });
    }
}

/// It is about to copy some bytes, and what is undefined in them stays so.
pub fn copy(to: u64, from: u64, size: u64, caller: u64) {
    let (source, target) = (span(from, size), span(to, size));
    if matters(&source, caller) || matters(&target, caller) {
        threads::with(|checker| {
            if !places::is_instrumented(caller) && checker.is_for_mpi(&[&source, &target]) {
                return;
            }
            checker.library_access(&source, Access::Copy, caller);
            let undefined = checker.undefined_runs(&source);
            checker.library_access(&target, Access::Write, caller);
            for run in undefined {
                let cause = checker.cause_of_undefined(run.start, place(caller));
                checker.undefine(&shifted(&run, to.wrapping_sub(from)), &cause);
            }
        });
    }
}

fn place(caller: u64) -> Place {
    if places::is_instrumented(caller) { Place::Code(caller) } else { Place::of_caller() }
}

/// The longest parts of a range whose bytes all pass a test.
pub fn runs(range: &Range<u64>, is_wanted: impl Fn(u64) -> bool) -> Vec<Range<u64>> {
    let mut runs: Vec<Range<u64>> = Vec::new();
    for address in range.clone().filter(|it| is_wanted(*it)) {
        match runs.last_mut() {
            Some(last) if last.end == address => last.end += 1,
            _ => runs.push(address..address + 1),
        }
    }
    runs
}

impl Checker {
    pub fn library_access(&mut self, range: &Range<u64>, how: Access, caller: u64) {
        let (writes, is_direct) = (how == Access::Write, places::is_instrumented(caller));
        // An undefined value that was loaded before has not simply been stored.
        self.settle_suspect();
        if threads::is_on_device() {
            // A library has buffers of its own on the host, as for `print`.
            if !is_direct && self.block_at(range.start).is_none() {
                return;
            }
            self.careful_access(range.clone(), writes, place(caller));
        } else {
            // With no instruction, undefined data is reported at once. Finding the instruction takes time.
            let needs_code = is_direct || (!writes && !self.undefined_runs(range).is_empty());
            self.host_access(
                range.clone(),
                writes,
                if needs_code { place(caller).code() } else { 0 },
            );
        }
        // It is known whether this access is a use.
        if self.suspect.take().is_some() {
            host::IS_ALERT.store(false, std::sync::atomic::Ordering::Relaxed);
            threads::allow_short_way(true);
        }
        if threads::is_on_device() || !is_device_memory(range.start) {
            self.use_values(range, how, || place(caller));
        }
    }

    fn shadow_of(&self, range: &Range<u64>) -> Option<BlockRef> {
        let may_have = threads::is_on_device() || is_device_memory(range.start);
        self.block_at(range.start).filter(|it| may_have && it.get().holds(range))
    }

    /// Reports an undefined value in a range, if the access makes use of it.
    pub fn use_values(&mut self, range: &Range<u64>, how: Access, at: impl Fn() -> Place) {
        let shortest = match how {
            Access::Use => 1,
            Access::UseBytes => WORD.min(range.end - range.start),
            Access::Copy | Access::Write => return,
        };
        let undefined = self.undefined_runs(range);
        let Some(run) = undefined.iter().find(|it| it.end - it.start >= shortest) else { return };
        let (first, used) = (span(run.start, 1), Use { at: at(), address: run.start });
        if let Some(block) = self.shadow_of(range) {
            self.read_bad(block, &first, used);
            self.settle_suspect();
        } else {
            let cause = self.cause_of_undefined(run.start, used.at);
            self.report(&cause, used);
        }
    }

    fn undefined_runs(&mut self, range: &Range<u64>) -> Vec<Range<u64>> {
        if let Some(block) = self.shadow_of(range).map(BlockRef::get) {
            if block.any(range) & flag::UNDEFINED == 0 {
                return Vec::new();
            }
            block.notice_writes(range);
            return runs(range, |it| {
                block.flags[(it - block.base) as usize] & flag::UNDEFINED != 0
            });
        }
        let mut found = Vec::new();
        for (chunk, piece) in pieces(range).filter_map(|it| Some((host::chunk(it.start)?, it))) {
            if chunk.taint(&piece).is_none() || self.host_problem(&piece).is_none() {
                continue;
            }
            let is_undefined = |address| {
                let taint = chunk.taint(&span(address, 1));
                taint.is_some_and(|it| it.1.problem == Problem::UninitialisedDownload)
            };
            found.extend(runs(&piece, is_undefined));
        }
        found
    }

    /// For the host's copy of the undefined byte at an address, which the call `at` brings there.
    pub fn cause_of_undefined(&self, address: u64, at: Place) -> Rc<Cause> {
        let known = host::chunk(address).and_then(|it| it.taint(&span(address, 1)));
        known.map(|it| it.1).unwrap_or_else(|| {
            let name = self.name_at(address).map_or("", |it| it.0);
            Rc::new(Cause { related: at, ..Cause::new(Problem::UninitialisedDownload, name) })
        })
    }

    /// These bytes hold the poison, or are about to.
    pub fn undefine(&mut self, range: &Range<u64>, cause: &Rc<Cause>) {
        if let Some(block) = self.shadow_of(range) {
            let mapped = block.get().flags(range).iter_mut().filter(|it| **it != 0);
            return mapped.for_each(|it| *it = flag::MAPPED | flag::UNDEFINED);
        }
        for (chunk, piece) in pieces(range).filter_map(|it| Some((host::chunk(it.start)?, it))) {
            self.changed(&piece);
            chunk.expect(&piece, &vec![POISON; bytes(&piece).len()]);
            chunk.set_taint(&piece, cause, |_| true);
        }
    }
}
