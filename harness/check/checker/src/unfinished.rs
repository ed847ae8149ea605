//! Holds accesses against the work that queues and messages have not finished.

use crate::block::{BlockRef, READ, Touch, WRITE};
use crate::checker::Checker;
use crate::chunks::{overlap, pieces};
use crate::order::HostUse;
use crate::places::Place;
use crate::report::Use;
use accord_records::Accessor;
use std::ops::Range;

impl Checker {
    /// The runtime or a library reads or writes device memory, as the current work.
    pub fn work_on(
        &mut self,
        block: BlockRef,
        range: &Range<u64>,
        by: Accessor,
        writes: bool,
        at: Place,
    ) {
        if self.order.is_idle() && !writes {
            return;
        }
        let (shadow, now) = (block.get(), Touch::at(self.order.now).0);
        if self.order.is_idle() && by == Accessor::Allocation {
            return;
        }
        for index in shadow.cells_of(range) {
            if !self.order.is_idle() {
                self.await_cell(block, index, by, writes, Use::at(at));
            }
            match writes {
                true if self.order.queue.is_some() || shadow.cells[index] != [0; 2] => {
                    shadow.cells[index] = [now, 0]
                }
                true => {}
                false => self.note_read(block, index, Touch(now)),
            }
        }
    }

    /// Reports unfinished work that an access to a cell meets. Says whether there was any.
    pub fn await_cell(
        &mut self,
        block: BlockRef,
        index: usize,
        by: Accessor,
        writes: bool,
        used: Use,
    ) -> bool {
        let shadow = block.get();
        let (cell, range) = (shadow.cells[index].map(Touch), shadow.cell_range(index));
        let others =
            shadow.other_reads.iter().filter(|it| overlap(&it.0, &range).is_some()).map(|it| it.1);
        let reads = [cell[READ]].into_iter().chain(others).filter(|_| writes).map(|it| (it, false));
        let queue = self.order.queue.filter(|_| {
            !matches!(by, Accessor::HostRead | Accessor::HostWrite | Accessor::HostFree)
        });
        let is_atomic = self.limits.now.is_atomic()
            && matches!(by, Accessor::KernelRead | Accessor::KernelWrite);
        let mut earlier = [(cell[WRITE], true)]
            .into_iter()
            .chain(reads)
            .filter(|it| !(is_atomic && it.0.is_atomic()));
        let Some(rival) = earlier.find_map(|(touch, wrote)| {
            Some((self.order.rival(touch.stamp(), queue)?.clone(), touch, wrote))
        }) else {
            return false;
        };
        let name = self.mapping_near(range.start).map_or(shadow.name, |it| it.name);
        self.unwaited(by, rival, name, used);
        true
    }

    /// Keeps a read in its cell, and an unfinished one of another queue beside it.
    pub fn note_read(&mut self, block: BlockRef, index: usize, now: Touch) {
        let shadow = block.get();
        let (earlier, range) = (
            Touch(std::mem::replace(&mut shadow.cells[index][READ], now.0)),
            shadow.cell_range(index),
        );
        if self.order.rival(earlier.stamp(), self.order.queue).is_none() {
            return;
        }
        let work = |touch: Touch| self.order.rival(touch.stamp(), None).map(|it| it.stamps.start);
        match shadow.other_reads.iter_mut().rev().take(4).find(|it| work(it.1) == work(earlier)) {
            Some((known, _)) => *known = known.start.min(range.start)..known.end.max(range.end),
            None => {
                shadow.other_reads.retain(|it| work(it.1).is_some());
                shadow.other_reads.push((range, earlier));
            }
        }
    }

    /// Reports unfinished work that uses some host memory.
    pub fn await_host(
        &mut self,
        range: &Range<u64>,
        by: Accessor,
        writes: bool,
        used: impl Fn(u64) -> Use,
    ) {
        let queue = self.order.queue.filter(|_| {
            !matches!(by, Accessor::HostRead | Accessor::HostWrite | Accessor::HostFree)
        });
        let mut uses = self.order.host_uses.iter().filter(|it| writes || it.writes);
        let found = uses.find_map(|it| {
            Some((
                overlap(range, &it.addresses)?.start,
                self.order.rival(it.stamp, queue)?.clone(),
                it.name,
            ))
        });
        if let Some((address, work, name)) = found {
            return self.unwaited(by, (work, Touch(0), true), name, used(address));
        }
        let Some(mapping) = self.mapping_near(range.start).filter(|it| it.shift == 0) else {
            return;
        };
        let (block, part) = (mapping.block, overlap(range, &mapping.host).unwrap_or_default());
        _ = block
            .get()
            .cells_of(&part)
            .any(|index| self.await_cell(block, index, by, writes, used(range.start)));
    }

    /// The current work uses some host memory.
    pub fn use_host(
        &mut self,
        range: &Range<u64>,
        by: Accessor,
        writes: bool,
        name: &'static str,
        at: Place,
    ) {
        if !self.order.is_idle() {
            self.await_host(range, by, writes, |address| Use { at, address });
        }
        let Some(queue) = self.order.queue else { return };
        // An earlier use on the same queue ends before this one does.
        let (stamp, mut uses) = (self.order.now, std::mem::take(&mut self.order.host_uses));
        uses.retain(|it| {
            it.addresses != *range
                || it.writes != writes
                || self.order.rival(it.stamp, Some(queue)).is_some()
        });
        uses.push(HostUse { addresses: range.clone(), writes, stamp, name });
        self.order.host_uses = uses;
        pieces(range).for_each(|it| _ = self.host_chunk(it.start));
        if !self.host.pinned.contains(range) {
            self.host.pinned.push(range.clone());
        }
        self.note_scope(range);
    }
}
