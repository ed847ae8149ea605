//! Tells a copy of an undefined value, which is harmless, from a use of it.
//!
//! Undefined memory holds a pattern. If the store that follows the load writes that pattern, the value was only copied,
//! or is so large that it has swallowed what was added to it. A later use of the copy is then blamed on the first load.

use crate::block::{Block, WRITE, flag};
use crate::checker::Checker;
use crate::chunks::{bytes, pieces, shifted};
use crate::host::{self, IS_ALERT};
use crate::report::{Cause, Origin, Use};
use accord_abi::watch::POISON;
use accord_records::{Problem, UNSET_WORDS};
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

/// So many accesses may come between a load and the store that copies its value.
const MOST_ACCESSES: u8 = 12;
/// A longer load is of a struct, or of many elements, and only copies them.
const LONGEST_VALUE: u64 = 8;

/// Loads of undefined values that no store has explained yet.
pub struct Suspect {
    loads: Vec<(Cause, Use)>,
    thread: usize,
    accesses: u8,
    /// The latest access, if it was a store. Its value is there only at the next.
    store: Option<Range<u64>>,
}

/// Marks the device's copies of the words of `host` that the host never set.
pub fn taint_unset_words(block: &mut Block, host: &Range<u64>, shift: u64, base: &Cause) {
    let mut cause = None;
    for word in (host.start.next_multiple_of(4)..host.end & !3).step_by(4).map(|it| it..it + 4) {
        if UNSET_WORDS.iter().any(|it| it.to_ne_bytes() == bytes(&word)) {
            block.flags(&shifted(&word, shift)).iter_mut().for_each(|it| *it |= flag::TAINTED);
            let problem = Problem::Uninitialised { host_wrote: false };
            cause.get_or_insert_with(|| Rc::new(Cause { problem, ..base.clone() }));
        }
    }
    block.taint = cause.or(block.taint.take());
}

impl Checker {
    pub fn read_undefined(&mut self, cause: Cause, used: Use, range: &Range<u64>) {
        // A load that is undefined only in part is of a small struct with padding.
        if range.end - range.start > LONGEST_VALUE || bytes(range).iter().any(|it| *it != POISON) {
            return;
        }
        if self.is_strict {
            return self.report(&cause, used);
        }
        let thread = crate::threads::id();
        let suspect = self.suspect.get_or_insert(Suspect {
            loads: Vec::new(),
            thread,
            accesses: 0,
            store: None,
        });
        if suspect.thread == thread {
            suspect.loads.push((cause, used));
            suspect.accesses =
                if suspect.loads.len() > MOST_ACCESSES.into() { MOST_ACCESSES } else { 0 };
        }
        IS_ALERT.store(true, Relaxed);
        self.choose_way();
    }

    /// Where the first undefined value in a range came from, if device code copied it there.
    pub fn origin_in(&self, block: &mut Block, range: &Range<u64>) -> Option<Rc<Origin>> {
        let flags = block.flags(range);
        let at = flags
            .iter()
            .position(|it| it & flag::UNDEFINED != 0)
            .filter(|at| flags[*at] & flag::COPIED != 0)?;
        self.origins.get(&block.cell(range.start + at as u64)[WRITE].code()).cloned()
    }

    /// An access comes after the load.
    pub fn follow_suspect(&mut self, range: &Range<u64>, writes: bool) {
        if self.suspect.as_ref().is_none_or(|it| it.thread != crate::threads::id()) {
            return;
        }
        self.look_at_store();
        match self.suspect.as_mut().filter(|it| !it.loads.is_empty() && it.accesses < MOST_ACCESSES)
        {
            Some(suspect) => {
                (suspect.accesses, suspect.store) =
                    (suspect.accesses + 1, writes.then(|| range.clone()))
            }
            None => self.settle_suspect(),
        }
    }

    /// What one gang finds undefined, a later one may write. That is a race, which is known when all have run.
    fn report_use(&mut self, cause: Cause, used: Use) {
        let is_shared = matches!(cause.problem, Problem::Uninitialised { .. });
        match self.kernel.as_mut().filter(|it| is_shared && !it.gang_loops.is_empty()) {
            Some(kernel) if kernel.doubts.iter().any(|it| it.0.name == cause.name) => {}
            Some(kernel) => kernel.doubts.push((cause, used)),
            None => self.report(&cause, used),
        }
    }

    pub fn settle_doubts(&mut self) {
        let Some((start, doubts)) =
            self.kernel.as_mut().map(|it| (it.start, std::mem::take(&mut it.doubts)))
        else {
            return;
        };
        for (cause, used) in doubts {
            if self.block_at(used.address).is_none_or(|it| it.get().raced_in != start) {
                self.report(&cause, used);
            }
        }
    }

    /// The loads that are still not explained were uses.
    pub fn settle_suspect(&mut self) {
        self.look_at_store();
        let Some(suspect) = self.suspect.take() else { return };
        IS_ALERT.store(false, Relaxed);
        self.choose_way();
        suspect.loads.into_iter().for_each(|(cause, used)| self.report_use(cause, used));
    }

    /// If the latest store has written the pattern, it explains the latest load.
    fn look_at_store(&mut self) {
        let Some(suspect) = &mut self.suspect else { return };
        let copy = suspect.store.take().filter(|it| bytes(it).iter().all(|byte| *byte == POISON));
        let Some((copy, (cause, used))) = copy.and_then(|it| Some((it, suspect.loads.pop()?)))
        else {
            return;
        };
        if let Some(block) = self.block_at(copy.start).filter(|it| it.get().holds(&copy)) {
            let store = block.get().cell(copy.start)[WRITE].code();
            let is_known = |it: &Rc<Origin>| cause.origin.is_none() && it.at.key() == used.at.key();
            if !self.origins.get(&store).is_some_and(is_known) {
                let origin = self.origin(&cause, used);
                self.origins.insert(store, origin);
            }
            return block.get().flags(&copy).fill(flag::MAPPED | flag::UNDEFINED | flag::COPIED);
        }
        let cause = Rc::new(Cause { problem: Problem::UninitialisedDownload, ..cause });
        for (chunk, piece) in pieces(&copy).filter_map(|it| Some((host::chunk(it.start)?, it))) {
            self.changed(&piece);
            chunk.expect(&piece, bytes(&piece));
            chunk.set_taint(&piece, &cause, |_| true);
        }
    }
}
