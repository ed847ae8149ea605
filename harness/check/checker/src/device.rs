//! A load or a store of device code that must be judged.

use crate::block::{BlockRef, Owner, flag};
use crate::checker::{Checker, is_device_memory};
use crate::chunks::{self, CHUNK, Chunks, overlap, pieces, shifted};
use crate::host;
use crate::places::Place;
use crate::report::{Cause, Use};
use accord_records::Problem;
use std::cell::Cell;
use std::ops::Range;

/// No two blocks share a chunk.
pub struct DeviceChunk {
    pub block: Cell<Option<BlockRef>>,
    /// The epoch in which the host's copy was last looked at. [`FREE`] if no slot has the chunk.
    pub seen_in: Cell<u64>,
}
// SAFETY: only the thread that has the checker uses one.
unsafe impl Sync for DeviceChunk {}

const FREE: u64 = 0;
/// No epoch is this. With no block, the chunk holds only the runtime's own data.
pub const UNWATCHED: u64 = u64::MAX;

// SAFETY: all zeros is a free chunk with no block.
pub static DEVICE_CHUNKS: Chunks<DeviceChunk> = unsafe { Chunks::new() };

pub fn set_chunks(slot: &Range<u64>, block: Option<BlockRef>, is_allocated: bool) {
    for chunk in pieces(slot).map(|it| DEVICE_CHUNKS.make(it.start)) {
        chunk.block.set(block);
        chunk.seen_in.set(if is_allocated { UNWATCHED } else { FREE });
    }
}

impl Checker {
    #[inline(never)]
    pub fn careful_access(&mut self, range: Range<u64>, writes: bool, at: Place) {
        let used = Use { at, address: range.start };
        if self.suspect.is_some() {
            self.follow_suspect(&range, writes);
        }
        let block = match is_device_memory(range.start) {
            true => self.device_block(&range, at),
            false => self.host_block(&range, writes, at),
        };
        let Some(block) = block.filter(|_| !range.is_empty()) else { return };
        let shadow = block.get();
        if !shadow.holds(&range) || shadow.flags(&range).contains(&0) {
            let problem =
                Problem::OutOfBounds { writes, is_private: shadow.owner != Owner::Device };
            let related =
                self.kernel.as_ref().map_or(Place::Unknown, |it| Place::Directive(it.site));
            let is_explained = self.mapping_near(range.start).is_some_and(|mapping| {
                let host = range.start.wrapping_sub(mapping.shift);
                mapping.is_broken || self.host.excused.iter().any(|it| it.contains(&host))
            });
            if !is_explained {
                self.report(&Cause { related, ..self.cause_at(block, range.start, problem) }, used);
            }
            return;
        }
        if writes
            && self.wants_stores
            && shadow.owner == Owner::Device
            && is_device_memory(range.start)
        {
            self.note_store(&range, at);
        }
        let has_conflict = self.check_order(block, &range, writes, used);
        if writes {
            shadow.flags(&range).fill(flag::MAPPED | flag::DIRTY);
        } else if shadow.any(&range) & flag::BAD != 0 && !has_conflict {
            self.read_bad(block, &range, used);
        }
    }

    fn device_block(&mut self, range: &Range<u64>, at: Place) -> Option<BlockRef> {
        let Some(chunk) = DEVICE_CHUNKS.get(range.start).filter(|it| it.seen_in.get() != FREE)
        else {
            self.report(&Cause::new(Problem::WildPointer, ""), Use::at(at));
            return None;
        };
        let block = chunk.block.get()?;
        self.refresh_device(block, range);
        Some(block)
    }

    /// Finds what the host has written in its copies of the chunks of some device memory.
    pub fn refresh_device(&mut self, block: BlockRef, range: &Range<u64>) {
        for piece in pieces(range) {
            if DEVICE_CHUNKS
                .get(piece.start)
                .filter(|it| it.block.get() == Some(block))
                .is_none_or(|it| it.seen_in.replace(self.epoch) == self.epoch)
            {
                continue;
            }
            let whole = piece.start & !(CHUNK - 1)..(piece.start | (CHUNK - 1)) + 1;
            for at in 0..block.get().mappings.len() {
                let mapping = &self.mappings[block.get().mappings[at]];
                if let Some(host) =
                    overlap(&shifted(&whole, mapping.shift.wrapping_neg()), &mapping.host)
                        .filter(|_| !mapping.is_broken)
                {
                    self.refresh(&host);
                }
            }
        }
    }

    pub fn cause_at(&self, block: BlockRef, address: u64, problem: Problem) -> Cause {
        let own =
            || Cause { is_array: block.get().is_array, ..Cause::new(problem, block.get().name) };
        self.mapping_near(address)
            .filter(|it| it.block == block)
            .map_or_else(own, |it| it.cause(problem))
    }

    pub fn read_bad(&mut self, block: BlockRef, range: &Range<u64>, used: Use) {
        let shadow = block.get();
        if shadow.any(range) & flag::UNDEFINED != 0 {
            shadow.notice_writes(range);
        }
        let all = shadow.any(range);
        let host = self
            .mapping_near(range.start)
            .filter(|it| it.block == block && !it.is_broken)
            .map(|it| shifted(range, it.shift.wrapping_neg()));
        let written = host
            .as_ref()
            .and_then(|it| Some(host::chunk(it.start)?.last_write(it.start)))
            .unwrap_or_default();
        if all & flag::UNDEFINED != 0 {
            let host_wrote = all & flag::HOST_NEWER != 0;
            let problem = match &shadow.owner {
                Owner::Device => Problem::Uninitialised { host_wrote },
                Owner::Thread { privacy, .. } => {
                    Problem::UninitialisedPrivate { is_local: privacy.is_none() }
                }
            };
            let cause = if host_wrote { written } else { Place::Unknown };
            return self.read_undefined(
                Cause {
                    cause,
                    origin: self.origin_in(shadow, range),
                    ..self.cause_at(block, range.start, problem)
                },
                used,
                range,
            );
        }
        if all & flag::HOST_NEWER != 0 {
            let differs =
                |host: &Range<u64>| {
                    let values = chunks::bytes(host).iter().zip(chunks::bytes(range));
                    block.get().flags(range).iter().zip(values).any(|(flags, (host, device))| {
                        flags & flag::HOST_NEWER != 0 && host != device
                    })
                };
            if host.as_ref().is_some_and(differs) {
                return self.report(
                    &Cause {
                        cause: written,
                        ..self.cause_at(block, range.start, Problem::StaleDevice)
                    },
                    used,
                );
            }
            shadow.clear(range, flag::HOST_NEWER);
            shadow.was_read = true;
        }
        if let Some(cause) = shadow.taint.clone().filter(|_| all & flag::TAINTED != 0) {
            self.report(&cause, used);
        }
    }
}
