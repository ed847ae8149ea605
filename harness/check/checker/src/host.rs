//! The shadow of the host's data that is mapped, or that a mapping has left in a bad state.
//!
//! It keeps the values that it last saw. So a write by any code, instrumented or not, shows as a difference.

use crate::block::{Touch, flag};
use crate::calls;
use crate::checker::{Checker, is_device_memory};
use crate::chunks::{self, CHUNK, Chunks, overlap, pieces, shifted};
use crate::places::Place;
use crate::report::{Cause, Use};
use accord_records::{Accessor, Problem};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

/// The bytes for which the place of the latest write is kept.
const LINE: u64 = 64;

pub struct HostChunk {
    start: u64,
    pub mappings: Vec<usize>,
    seen: [u8; CHUNK as usize],
    seen_in: u64,
    /// A bit for each byte that a store has announced since it was last seen.
    told: [u8; CHUNK as usize / 8],
    /// The low bits of the instructions' addresses.
    writes: [u32; (CHUNK / LINE) as usize],
    /// For each byte 0, or one more than the index of its cause.
    taints: Option<Box<[u8; CHUNK as usize]>>,
    causes: Vec<Rc<Cause>>,
}

// SAFETY: all zeros is a null pointer.
static HOST_CHUNKS: Chunks<AtomicPtr<HostChunk>> = unsafe { Chunks::new() };
/// The checker must hear of the next accesses, wherever they go.
pub static IS_ALERT: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
pub struct Host {
    /// Shadowed data on the first thread's stack, each with the depth of its call.
    pub on_stack: Vec<(usize, Range<u64>)>,
    /// Data that has been reported as absent.
    pub excused: Vec<Range<u64>>,
    /// The ends of the pointers and descriptors that have been attached, by their starts. No download changes them.
    pub attached: BTreeMap<u64, u64>,
    /// Chunks that are kept only for unfinished work.
    pub pinned: Vec<Range<u64>>,
}

#[inline(always)]
pub fn chunk<'a>(address: u64) -> Option<&'a mut HostChunk> {
    // SAFETY: only the thread that has the checker follows the pointer.
    unsafe { HOST_CHUNKS.get(address)?.load(Relaxed).as_mut() }
}

/// Any thread may ask.
#[inline(always)]
pub fn may_matter(address: u64, size: u64) -> bool {
    let is_shadowed =
        |address| HOST_CHUNKS.get(address).is_some_and(|it| !it.load(Relaxed).is_null());
    let is_long = size > 16
        && pieces(&(address..address.saturating_add(size))).any(|it| is_shadowed(it.start));
    is_shadowed(address) || is_long || is_device_memory(address) || IS_ALERT.load(Relaxed)
}

fn offsets(range: &Range<u64>) -> Range<usize> {
    let start = (range.start % CHUNK) as usize;
    start..start + (range.end - range.start) as usize
}

/// A bit for each byte of a range within one word.
fn bits(range: &Range<u64>) -> u8 {
    (((1_u32 << (range.end - range.start)) - 1) << (range.start % 8)) as u8
}

impl HostChunk {
    fn addresses(&self) -> Range<u64> {
        self.start..self.start + CHUNK
    }

    /// The first tainted byte of a range, with its cause.
    pub fn taint(&self, range: &Range<u64>) -> Option<(u64, Rc<Cause>)> {
        let (taint, address) = self.taints.as_ref()?[offsets(range)]
            .iter()
            .zip(range.clone())
            .find(|it| *it.0 != 0)?;
        Some((address, self.causes[usize::from(*taint) - 1].clone()))
    }

    pub fn is_tainted(&self, address: u64) -> bool {
        self.taints.as_ref().is_some_and(|it| it[(address % CHUNK) as usize] != 0)
    }

    pub fn clean(&mut self, range: &Range<u64>) {
        if let Some(taints) = &mut self.taints {
            taints[offsets(range)].fill(0);
        }
    }

    /// Taints the bytes of a range that `is_bad`.
    pub fn set_taint(
        &mut self,
        range: &Range<u64>,
        cause: &Rc<Cause>,
        is_bad: impl Fn(u64) -> bool,
    ) {
        let taints = self.taints.get_or_insert_with(|| Box::new([0; _]));
        let unused = || (1..=self.causes.len()).find(|it| !taints.contains(&(*it as u8)));
        let number = self
            .causes
            .iter()
            .position(|it| Rc::ptr_eq(it, cause))
            .map(|it| it + 1)
            .or_else(unused);
        let number = number.unwrap_or(self.causes.len() + 1).min(u8::MAX.into());
        if number > self.causes.len() {
            self.causes.push(cause.clone())
        } else {
            self.causes[number - 1] = cause.clone()
        }
        taints[offsets(range)]
            .iter_mut()
            .zip(range.clone())
            .filter(|it| is_bad(it.1))
            .for_each(|it| *it.0 = number as u8);
    }

    pub fn last_write(&self, address: u64) -> Place {
        Place::of_low_bits(self.writes[(address % CHUNK / LINE) as usize].into())
    }

    /// These bytes are about to take these values.
    pub fn expect(&mut self, range: &Range<u64>, values: &[u8]) {
        self.seen[offsets(range)].copy_from_slice(values);
        self.writes[offsets(range).start.div_ceil(LINE as usize)..]
            .iter_mut()
            .take(values.len() / LINE as usize)
            .for_each(|it| *it = 0);
    }
}

impl Checker {
    /// The shadow of a chunk, which is made if there is none.
    pub fn host_chunk<'a>(&mut self, address: u64) -> &'a mut HostChunk {
        if let Some(chunk) = chunk(address) {
            return chunk;
        }
        let (start, seen, writes) = (address & !(CHUNK - 1), [0; _], [0; _]);
        let made = Box::leak(Box::new(HostChunk {
            start,
            mappings: Vec::new(),
            seen,
            seen_in: self.epoch,
            told: [0; _],
            writes,
            taints: None,
            causes: Vec::new(),
        }));
        made.seen.copy_from_slice(chunks::bytes(&(start..start + CHUNK)));
        HOST_CHUNKS.make(address).store(made, Relaxed);
        made
    }

    /// Frees the chunks of a range that have nothing left to say.
    pub fn tidy(&mut self, range: &Range<u64>) {
        for chunk in pieces(range).filter_map(|it| chunk(it.start)) {
            let is_pinned = || {
                self.order
                    .host_uses
                    .iter()
                    .any(|it| overlap(&it.addresses, &chunk.addresses()).is_some())
            };
            if chunk.mappings.is_empty()
                && chunk.taint(&chunk.addresses()).is_none()
                && !is_pinned()
            {
                // SAFETY: it came from a box, and the table was its only owner.
                drop(unsafe {
                    Box::from_raw(HOST_CHUNKS.make(chunk.start).swap(std::ptr::null_mut(), Relaxed))
                });
            }
        }
    }

    /// Has the shadow of data on the stack end with its call.
    pub fn note_scope(&mut self, range: &Range<u64>) {
        let is_known = self.host.on_stack.iter().any(|it| it.1 == *range);
        if let Some(depth) = (!is_known).then(|| calls::owner_of(range.start)).flatten() {
            self.host.on_stack.push((depth, range.clone()));
            self.watch_calls();
        }
    }

    pub fn link(&mut self, range: &Range<u64>, number: usize) {
        self.refresh(range);
        pieces(range).for_each(|it| self.host_chunk(it.start).mappings.push(number));
        self.note_scope(range);
    }

    pub fn unlink(&mut self, range: &Range<u64>, number: usize) {
        pieces(range)
            .filter_map(|it| chunk(it.start))
            .for_each(|chunk| chunk.mappings.retain(|it| *it != number));
        self.tidy(range);
    }

    /// Finds what has been written in the chunks of a range since the last epoch.
    pub fn refresh(&mut self, range: &Range<u64>) {
        for chunk in pieces(range).filter_map(|it| chunk(it.start)) {
            if std::mem::replace(&mut chunk.seen_in, self.epoch) != self.epoch {
                self.compare(&chunk.addresses());
            }
        }
    }

    /// The same, now, for whole words in one chunk.
    fn compare(&mut self, range: &Range<u64>) {
        let Some(chunk) = chunk(range.start) else { return };
        let (now, at) = (chunks::bytes(range), offsets(range));
        if chunk.seen[at.clone()] != *now {
            for word in range.clone().step_by(8) {
                let index = (word % CHUNK / 8) as usize;
                let (old, new) = (&chunk.seen[index * 8..][..8], chunks::bytes(&(word..word + 8)));
                if old != new {
                    let changed =
                        (0..8).fold(0, |all, it| all | u8::from(old[it] != new[it]) << it);
                    self.word_changed(chunk, word, changed, changed & !chunk.told[index]);
                }
            }
            chunk.seen[at.clone()].copy_from_slice(now);
        }
        chunk.told[at.start / 8..at.end / 8].fill(0);
    }

    /// Both sets have a bit for each byte. No store was heard of for the `untold`, so a library has written them, and
    /// may have written their neighbours with the values that those had.
    fn word_changed(&self, chunk: &mut HostChunk, word: u64, changed: u8, untold: u8) {
        for mapping in
            chunk.mappings.iter().map(|it| &self.mappings[*it]).filter(|it| it.shift != 0)
        {
            let Some(part) = overlap(&(word..word + 8), &mapping.host) else { continue };
            let halves = [0x0f, 0xf0].into_iter().filter(|it| it & untold & bits(&part) != 0);
            let written = halves.fold(changed, |all, it| all | it);
            let flags = mapping.block.get().flags(&shifted(&part, mapping.shift));
            for (flags, at) in flags.iter_mut().zip(part.start - word..) {
                *flags &= !(flag::DIRTY * (written >> at & 1));
                *flags |= flag::HOST_NEWER * (changed >> at & 1);
            }
        }
        for address in
            (word..word + 8).filter(|_| untold != 0 && chunk.taints.is_some()).collect::<Vec<_>>()
        {
            let byte = address..address + 1;
            let Some((_, cause)) = chunk.taint(&byte) else { continue };
            let own = overlap(&(word..word + 8), &cause.host).filter(|it| it.contains(&address));
            if untold & own.map_or(u8::MAX, |it| bits(&it)) != 0 {
                chunk.clean(&byte);
            }
        }
    }

    /// The host has new values in a range in one chunk.
    pub fn changed(&mut self, range: &Range<u64>) {
        let Some(chunk) = chunk(range.start) else { return };
        chunk.clean(range);
        for mapping in
            chunk.mappings.iter().map(|it| &self.mappings[*it]).filter(|it| it.shift != 0)
        {
            if let Some(part) = overlap(range, &mapping.host) {
                let flags = mapping.block.get().flags(&shifted(&part, mapping.shift));
                flags.iter_mut().for_each(|it| *it = *it & !flag::DIRTY | flag::HOST_NEWER);
            }
        }
    }

    /// A load or a store of host code. `code` is 0 for one in a library.
    pub fn host_access(&mut self, range: Range<u64>, writes: bool, code: u64) {
        if self.suspect.is_some() {
            self.follow_suspect(&range, writes);
        }
        if is_device_memory(range.start) {
            return self.host_on_device(&range, code);
        }
        let is_attached = || {
            self.host
                .attached
                .range(..=range.start)
                .next_back()
                .is_some_and(|it| range.end <= *it.1)
        };
        if !self.order.is_idle() && (writes || !is_attached()) {
            self.await_host(
                &range,
                if writes { Accessor::HostWrite } else { Accessor::HostRead },
                writes,
                |address| Use::by_code(code, address),
            );
        }
        for piece in pieces(&range) {
            match chunk(piece.start) {
                Some(chunk) if writes => self.host_write(chunk, &piece, code),
                Some(chunk) => self.host_read(chunk, &piece, code),
                None => {}
            }
        }
    }

    fn host_on_device(&mut self, range: &Range<u64>, code: u64) {
        let Some(block) = self
            .block_at(range.start)
            .map(|it| it.get())
            .filter(|it| it.owner == crate::block::Owner::Device)
        else {
            return;
        };
        let cause = self
            .mapping_near(range.start)
            .map_or(Cause::new(Problem::DevicePointer, block.name), |it| {
                it.cause(Problem::DevicePointer)
            });
        self.report(&cause, Use { address: 0, ..Use::by_code(code, 0) });
    }

    #[inline(always)]
    fn host_write(&mut self, chunk: &mut HostChunk, range: &Range<u64>, code: u64) {
        let lines =
            offsets(range).start / LINE as usize..offsets(range).end.div_ceil(LINE as usize);
        chunk.writes[lines].fill(Touch(0).by(code).0 as u32);
        chunk.clean(range);
        for word in (range.start & !7..range.end).step_by(8) {
            chunk.told[(word % CHUNK / 8) as usize] |=
                bits(&(word.max(range.start)..range.end.min(word + 8)));
        }
        for mapping in
            chunk.mappings.iter().map(|it| &self.mappings[*it]).filter(|it| it.shift != 0)
        {
            for flags in overlap(range, &mapping.host)
                .map_or(&mut [][..], |it| mapping.block.get().flags(&shifted(&it, mapping.shift)))
            {
                // The device's value is older even if the host writes the value that it had.
                let is_newer = if *flags & (flag::DIRTY | flag::UNDEFINED) != 0 {
                    flag::HOST_NEWER
                } else {
                    0
                };
                *flags = *flags & !(flag::DIRTY | flag::HOST_READ) | is_newer;
            }
        }
    }

    #[inline(always)]
    fn host_read(&mut self, chunk: &mut HostChunk, range: &Range<u64>, code: u64) {
        let mut all = 0;
        for mapping in
            chunk.mappings.iter().map(|it| &self.mappings[*it]).filter(|it| it.shift != 0)
        {
            for flags in overlap(range, &mapping.host)
                .map_or(&mut [][..], |it| mapping.block.get().flags(&shifted(&it, mapping.shift)))
            {
                all |= *flags;
                *flags |= flag::HOST_READ;
            }
        }
        if all & flag::DIRTY == 0
            && chunk.taints.as_ref().is_none_or(|it| it[offsets(range)].iter().all(|it| *it == 0))
        {
            return;
        }
        let Some((address, cause)) = self.host_problem(range) else { return };
        let used = Use::by_code(code, address);
        if cause.problem == Problem::UninitialisedDownload && code != 0 {
            return self.read_undefined(Rc::unwrap_or_clone(cause), used, range);
        }
        self.report(&cause, used);
    }

    /// What a read of a range in one chunk would show, and at which address.
    pub fn host_problem(&mut self, range: &Range<u64>) -> Option<(u64, Rc<Cause>)> {
        let chunk = chunk(range.start)?;
        self.compare(&(range.start & !7..range.end.next_multiple_of(8)));
        let stale = chunk
            .mappings
            .iter()
            .map(|it| &self.mappings[*it])
            .filter(|it| it.shift != 0)
            .find_map(|mapping| {
                let (block, part) = (mapping.block.get(), overlap(range, &mapping.host)?);
                let device = shifted(&part, mapping.shift);
                let values = chunks::bytes(&part).iter().zip(chunks::bytes(&device));
                let at = block.flags(&device).iter().zip(values).position(
                    |(flags, (host, device))| flags & flag::DIRTY != 0 && host != device,
                )? as u64;
                let cause = Place::of_low_bits(block.cell(device.start + at)[0].code());
                Some((
                    part.start + at,
                    Rc::new(Cause {
                        cause,
                        ..mapping.cause(Problem::StaleHost { is_mapped: true })
                    }),
                ))
            });
        stale.or_else(|| chunk.taint(range))
    }
}
