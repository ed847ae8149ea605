//! Carries the data actions out on real memory.

use crate::devices::DeviceCopy;
use crate::error::{Error, Result};
use crate::frame::{Held, Request};
use crate::memory::{self, Block, length};
use crate::observe::{Bytes, Happening};
use crate::section::Section;
use crate::session::Session;
use crate::sharing;
use crate::variable::Data;
use accord_abi::watch::Event;
use accord_environment::{Clause, Counter, Counts, Presence, Violation};
use accord_events::{Direction, ErrorClass};
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

pub fn shifted(range: &Range<u64>, shift: u64) -> Range<u64> {
    range.start.wrapping_add(shift)..range.end.wrapping_add(shift)
}

/// With a request for each row that it points at.
fn with_rows(mut request: Request) -> Vec<Request> {
    let rows = std::mem::take(&mut request.data.rows).into_iter();
    let rows: Vec<_> =
        rows.flat_map(|data| with_rows(Request { data, ..request.clone() })).collect();
    [request].into_iter().chain(rows).collect()
}

impl Session<'_> {
    /// `None` if there is nothing to act on: a null pointer, no elements, or shared memory.
    pub fn presence(&mut self, data: &Data, captures: bool) -> Option<Presence> {
        let hull = Some(data.section.hull()).filter(|it| data.origin != 0 && !it.is_empty())?;
        let presence = self.device().table.presence(&hull);
        (presence != Presence::Absent || captures || !sharing::is_shared(hull.start))
            .then_some(presence)
    }

    fn admit(&mut self, request: &Request) -> Result<Option<Presence>> {
        let Request { name, action, data, .. } = request;
        let Some(presence) = self.presence(data, action.modifiers.capture) else { return Ok(None) };
        let only_looks = matches!(action.clause, Clause::Present | Clause::NoCreate);
        let strided = (data.is_strided && !only_looks).then_some(Violation::NOT_CONTIGUOUS);
        match strided.or(action.violation(presence)) {
            Some(violation) => {
                self.lack(Error::of(violation, name), name, data)?;
                let can_copy = presence == Presence::Absent
                    && !data.is_unbounded
                    && !memory::is_on_device(data.origin);
                Ok(can_copy.then_some(presence))
            }
            None => Ok(Some(presence)),
        }
    }

    /// The entry actions of one directive. Attachments follow all uploads.
    pub fn enter(&mut self, requests: Vec<Request>, counter: Counter) -> Result<Held> {
        let mut requests: Vec<_> = requests.into_iter().flat_map(with_rows).collect();
        // What holds other data of the directive comes before that, and `present` after what may map its data.
        requests.sort_by_key(|it| {
            (it.action.clause == Clause::Present, Reverse(length(&it.data.section.hull())))
        });
        let (mut held, mut fresh, mut pointers) = (Held::default(), Vec::new(), Vec::new());
        for mut request in requests {
            pointers.extend(request.data.pointer.is_some().then(|| request.data.clone()));
            let Some(presence) = self.admit(&request)? else { continue };
            if presence == Presence::Absent && request.action.clause == Clause::Present {
                // The checker has been told, and a copy keeps further findings away.
                request.action.clause = Clause::Copy;
            }
            // Data that an earlier clause of this directive has mapped is still new to a later one.
            let is_old = matches!(presence, Presence::Present(start) if !fresh.contains(&start));
            let entry = request.action.entry(is_old);
            let start = match presence {
                Presence::Present(start) => start,
                _ if !entry.allocates => continue,
                _ if request.data.is_unbounded => {
                    let what = "has no known size; give the last bound of its section";
                    return Err(Error::about(ErrorClass::InvalidDataSection, request.name, what));
                }
                _ => {
                    let start = self.map(&request)?;
                    fresh.push(start);
                    start
                }
            };
            let mapping = &mut self.device().table[start];
            *mapping.counts.of(counter) += 1;
            let shift = mapping.copy.shift;
            if entry.uploads {
                self.transfer(
                    Direction::Upload,
                    request.name,
                    &request.data.section,
                    shift,
                    request.is_implicit,
                );
            }
            if entry.zeroes {
                let device = shifted(&request.data.section.hull(), shift);
                self.watch(Event::Fill(device.clone()));
                // SAFETY: it lies in the device copy.
                unsafe { memory::fill(&device, 0) };
                self.report(Happening::Zeroed(Bytes::of(
                    request.name,
                    &request.data.section,
                    shift,
                    request.is_implicit,
                )));
            }
            held.counted.push(request);
        }
        held.attached.extend(pointers.iter().filter_map(|data| self.attach(data)));
        Ok(held)
    }

    /// The exit actions of a region.
    pub fn leave(&mut self, held: Held) -> Result {
        held.attached.iter().for_each(|pointer| self.detach(*pointer, false));
        self.release(&held.counted, Counter::Structured)
    }

    /// The actions of `exit data`. Detachments precede all downloads.
    pub fn exit(&mut self, requests: Vec<Request>, counter: Counter) -> Result {
        let requests: Vec<_> = requests.into_iter().flat_map(with_rows).collect();
        for request in &requests {
            let is_counted = match self.admit(request)? {
                Some(Presence::Present(start)) => self.device().table[start].counts.dynamic > 0,
                presence => presence.is_none(),
            };
            if let Some(pointer) = request.data.pointer.as_ref().filter(|_| is_counted) {
                self.detach(pointer.start, counter == Counter::Finalize);
            }
        }
        self.release(&requests, counter)
    }

    /// All counters are lowered first, so that the order of the clauses decides nothing.
    fn release(&mut self, requests: &[Request], counter: Counter) -> Result {
        let mut lowered: Vec<(&Request, u64)> = Vec::new();
        for request in requests {
            let Some(Presence::Present(start)) = self.presence(&request.data, true) else {
                continue;
            };
            let mapping = &mut self.device().table[start];
            let was_counted = mapping.counts.lower(counter);
            // Only `acc_unmap_data` ends what `acc_map_data` began.
            mapping.counts.dynamic =
                mapping.counts.dynamic.max(mapping.copy.block.is_none().into());
            if was_counted || lowered.iter().any(|it| it.1 == start) {
                lowered.push((request, start));
            }
        }
        for (request, start) in &lowered {
            let mapping = self.device().table[*start].clone();
            if request.action.exit(counter, mapping.counts).downloads && !request.data.is_unbounded
            {
                self.transfer(
                    Direction::Download,
                    request.name,
                    &request.data.section,
                    mapping.copy.shift,
                    request.is_implicit,
                );
            }
        }
        for (_, start) in lowered {
            if self
                .device()
                .table
                .holding(&(start..start + 1))
                .is_some_and(|it| it.counts.is_zero())
            {
                self.runtime.globals.note_release(self.device, start);
                self.unmap(start);
            }
        }
        Ok(())
    }

    /// Makes a poisoned device copy with both counters at zero, and returns its index.
    pub fn map(&mut self, request: &Request) -> Result<u64> {
        let Request { name, data, is_implicit, .. } = request;
        let host = data.section.hull();
        let whole = data
            .whole
            .as_ref()
            .map_or(host.clone(), |it| it.start.min(host.start)..it.end.max(host.end));
        let has_room = |copy: &&DeviceCopy| {
            let device = shifted(&host, copy.shift);
            copy.block.as_ref().is_some_and(|it| {
                it.addresses.start <= device.start && device.end <= it.addresses.end
            })
        };
        let device = self.device();
        let no_memory = || {
            Error::about(
                ErrorClass::OutOfMemory,
                name,
                &format!("needs {} bytes, which the device does not have", length(&host)),
            )
        };
        let used_bytes = device
            .used_bytes
            .checked_add(length(&host))
            .filter(|it| *it <= memory::capacity())
            .ok_or_else(no_memory)?;
        let (block, shift) =
            match device.table.overlapping(&whole).map(|it| &it.copy).find(has_room) {
                Some(sibling) => (sibling.block.clone(), sibling.shift),
                None => {
                    let block = Block::new(length(&whole), whole.start).ok_or_else(no_memory)?;
                    let shift = block.addresses.start.wrapping_sub(whole.start);
                    (Some(Arc::new(block)), shift)
                }
            };
        // SAFETY: the block holds the copy.
        unsafe { memory::poison(&shifted(&host, shift)) };
        device.used_bytes = used_bytes;
        let copy = DeviceCopy { name, shift, block, origin: data.origin, is_declared: false };
        let start = device.table.insert(host.clone(), copy, Counts::default());
        self.watch(Event::Map {
            name,
            host: host.clone(),
            shift,
            shape: &data.shape,
            whole: data.whole.clone(),
            is_implicit: *is_implicit,
            is_borrowed: false,
        });
        let bytes = Bytes::of(name, &host.into(), shift, *is_implicit);
        self.report(Happening::Allocated(bytes));
        self.report(Happening::Mapped(bytes));
        Ok(start)
    }

    pub fn unmap(&mut self, start: u64) {
        self.watch(Event::Unmap { start });
        let device = self.device();
        let Some(mapping) = device.table.remove(start) else { return };
        let attached: Vec<_> =
            device.attachments.range(mapping.host.clone()).map(|it| *it.0).collect();
        attached.iter().for_each(|pointer| _ = device.attachments.remove(pointer));
        let bytes = Bytes::of(mapping.copy.name, &mapping.host.into(), mapping.copy.shift, false);
        self.report(Happening::Unmapped(bytes));
        if mapping.copy.block.is_some() {
            self.device().used_bytes -= bytes.count;
            self.report(Happening::Freed(bytes));
        }
    }

    /// Attached pointers keep their values on both sides.
    pub fn transfer(
        &mut self,
        direction: Direction,
        name: &'static str,
        section: &Section,
        shift: u64,
        is_implicit: bool,
    ) {
        let device = &self.runtime.devices[self.device];
        for run in section.runs() {
            let attached = device
                .attachments
                .range(run.clone())
                .map(|(at, it)| *at..at + it.target.len() as u64);
            let mut start = run.start;
            for skipped in attached.chain(std::iter::once(run.end..run.end)) {
                let host = start..skipped.start.max(start);
                self.watch(Event::Copy { direction, host: host.clone(), shift, is_implicit });
                // SAFETY: the program names the host data, and its mapping holds the copy.
                unsafe {
                    match direction {
                        Direction::Upload => {
                            memory::write(host.start.wrapping_add(shift), memory::bytes(&host))
                        }
                        Direction::Download => {
                            memory::write_back(host.start, memory::bytes(&shifted(&host, shift)))
                        }
                    }
                }
                start = skipped.end.max(start);
            }
        }
        self.report(Happening::Copied(direction, Bytes::of(name, section, shift, is_implicit)));
    }

    /// One variable of an `update` directive.
    pub fn update(
        &mut self,
        direction: Direction,
        name: &'static str,
        data: &Data,
        if_present: bool,
    ) -> Result {
        if !data.rows.is_empty() {
            return data
                .rows
                .iter()
                .try_for_each(|row| self.update(direction, name, row, if_present));
        }
        match self.presence(data, false) {
            Some(Presence::Present(start)) => {
                let mapping = &self.device().table[start];
                // Data of unknown size reaches as far as it is mapped.
                let rest = data.is_unbounded.then(|| Section::from(data.origin..mapping.host.end));
                let shift = mapping.copy.shift;
                self.transfer(
                    direction,
                    name,
                    rest.as_ref().unwrap_or(&data.section),
                    shift,
                    false,
                );
                Ok(())
            }
            Some(Presence::Absent) if if_present => Ok(()),
            presence => presence
                .and_then(Violation::of_update)
                .map_or(Ok(()), |it| self.lack(Error::of(it, name), name, data)),
        }
    }

    /// Gives poisoned memory, or 0 if there is not enough.
    pub fn allocate(&mut self, bytes: u64) -> u64 {
        let device = self.device();
        let fits = bytes > 0 && bytes <= memory::capacity() - device.used_bytes;
        let Some(block) = fits.then(|| Block::new(bytes, 0)).flatten() else { return 0 };
        let addresses = block.addresses.clone();
        // SAFETY: the block is ours.
        unsafe { memory::poison(&addresses) };
        device.used_bytes += bytes;
        device.allocations.insert(addresses.start, block);
        self.watch(Event::Malloc(addresses.clone()));
        self.report(Happening::Allocated(Bytes::on_device(&addresses)));
        addresses.start
    }

    /// False if no such memory was allocated on the device in use.
    pub fn free(&mut self, address: u64) -> bool {
        let Some(mut block) = self.device().allocations.remove(&address) else { return false };
        block.is_programs = true;
        // Queued work must be done with it.
        self.watch(Event::Fill(block.addresses.clone()));
        self.device().used_bytes -= length(&block.addresses);
        self.report(Happening::Freed(Bytes::on_device(&block.addresses)));
        true
    }
}
