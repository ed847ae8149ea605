//! Which host data has copies where, from the start of a mapping to its end.

use crate::block::{Block, BlockRef, Owner, flag};
use crate::checker::{Checker, Slot, is_device_memory};
use crate::chunks::{overlap, shifted};
use crate::device::{DEVICE_CHUNKS, set_chunks};
use crate::places::Place;
use crate::report::{Cause, Use};
use crate::{heap, host};
use accord_abi::watch::Shape;
use accord_records::{Absence, Accessor, Problem};
use std::collections::HashMap;
use std::ops::{Index, IndexMut, Range};

#[derive(Clone)]
pub struct Mapping {
    pub host: Range<u64>,
    /// It is 0 for memory that the host and the device share.
    pub shift: u64,
    pub device: usize,
    pub block: BlockRef,
    pub name: &'static str,
    pub shape: Shape,
    pub place: Place,
    pub last_copy: Place,
    pub is_implicit: bool,
    pub is_declared: bool,
    /// Its host data is gone, or was never all there.
    pub is_broken: bool,
}

impl Mapping {
    pub fn cause(&self, problem: Problem) -> Cause {
        let is_array = self.shape.is_array() || self.host.end - self.host.start > 16;
        Cause {
            is_array,
            related: self.last_copy,
            mapped_at: self.place,
            host: self.host.clone(),
            ..Cause::new(problem, self.name)
        }
    }
}

/// Their numbers are used again.
#[derive(Default)]
pub struct Mappings {
    all: Vec<Mapping>,
    free: Vec<usize>,
    /// By the device and the first host address.
    numbers: HashMap<(usize, u64), usize>,
}

impl Index<usize> for Mappings {
    type Output = Mapping;

    fn index(&self, number: usize) -> &Mapping {
        &self.all[number]
    }
}

impl IndexMut<usize> for Mappings {
    fn index_mut(&mut self, number: usize) -> &mut Mapping {
        &mut self.all[number]
    }
}

impl Mappings {
    pub fn find(&self, device: usize, start: u64) -> Option<usize> {
        self.numbers.get(&(device, start)).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Mapping> {
        self.numbers.values().map(|it| &self.all[*it])
    }
}

impl Checker {
    pub fn allocate(&mut self, slot: &Range<u64>, addresses: &Range<u64>) {
        self.slots
            .insert(slot.start, Slot { end: slot.end, addresses: addresses.clone(), block: None });
        set_chunks(slot, None, true);
    }

    pub fn release(&mut self, slot: &Range<u64>) {
        set_chunks(slot, None, false);
        let Some(mut block) = self.slots.remove(&slot.start).and_then(|it| it.block) else {
            return;
        };
        self.forget_block(BlockRef::of(&mut block));
        // The program has freed memory that `acc_map_data` still uses.
        block.mappings.clone().into_iter().for_each(|it| self.remove_mapping(it));
    }

    /// The shadow of the device memory at an address, which is made if it has none.
    pub fn shadow(&mut self, address: u64, owner: Owner, name: &'static str) -> Option<BlockRef> {
        let (start, slot) =
            self.slots.range_mut(..=address).next_back().filter(|it| address < it.1.end)?;
        if slot.block.is_none() {
            let block = slot.block.insert(Block::new(slot.addresses.clone(), owner, name));
            set_chunks(&(*start..slot.end), Some(BlockRef::of(block)), true);
        }
        slot.block.as_deref_mut().map(BlockRef::of)
    }

    pub fn block_at(&self, address: u64) -> Option<BlockRef> {
        match is_device_memory(address) {
            true => DEVICE_CHUNKS.get(address)?.block.get(),
            false => self.kernel.as_ref()?.in_place_at(address),
        }
    }

    /// The mapping that has an address of either side. For a device address outside all, it is the first of its block.
    pub fn mapping_near(&self, address: u64) -> Option<&Mapping> {
        let numbers = match is_device_memory(address) {
            true => &self.block_at(address)?.get().mappings,
            false => &host::chunk(address)?.mappings,
        };
        let mut all = numbers.iter().map(|it| &self.mappings[*it]);
        let holding = all.clone().find(|it| {
            it.host.contains(&address) || shifted(&it.host, it.shift).contains(&address)
        });
        holding.or_else(|| all.next().filter(|_| is_device_memory(address)))
    }

    pub fn add_mapping(&mut self, mapping: Mapping) {
        let Mappings { all, free, numbers } = &mut self.mappings;
        let number = free.pop().unwrap_or(all.len());
        numbers.insert((mapping.device, mapping.host.start), number);
        mapping.block.get().mappings.push(number);
        let host = mapping.host.clone();
        if number < all.len() {
            all[number] = mapping
        } else {
            all.push(mapping)
        }
        if !self.mappings[number].is_broken {
            self.link(&host, number);
        }
    }

    pub fn remove_mapping(&mut self, number: usize) {
        let Mapping { host, device, block, .. } = self.mappings[number].clone();
        self.mappings.numbers.remove(&(device, host.start));
        self.mappings.free.push(number);
        block.get().mappings.retain(|it| *it != number);
        self.unlink(&host, number);
    }

    /// Stops comparing its two copies.
    pub fn break_mapping(&mut self, number: usize) {
        let Mapping { host, shift, block, .. } = self.mappings[number].clone();
        self.mappings[number].is_broken = true;
        self.unlink(&host, number);
        block.get().clear(&shifted(&host, shift), flag::BAD);
    }

    /// Reports a section that reaches beyond its array, and says whether it does.
    pub fn is_too_large(
        &mut self,
        name: &'static str,
        host: &Range<u64>,
        whole: Option<&Range<u64>>,
        at: Place,
    ) -> bool {
        let array = whole.cloned().or_else(|| heap::block_at(host.start).map(|it| it.addresses));
        let is_too_large = array.is_some_and(|it| host.start < it.start || host.end > it.end);
        if is_too_large {
            self.report(
                &Cause { is_array: true, ..Cause::new(Problem::SectionTooLarge, name) },
                Use::at(at),
            );
        }
        is_too_large
    }

    /// `is_borrowed` if its memory is the program's, and so keeps its values.
    pub fn map(&mut self, mapping: Mapping, is_borrowed: bool) {
        let (block, device) = (mapping.block.get(), shifted(&mapping.host, mapping.shift));
        if !block.holds(&device) {
            return self.report(&mapping.cause(Problem::SectionTooLarge), Use::at(mapping.place));
        }
        if !is_borrowed {
            block.flags(&device).fill(flag::MAPPED | flag::UNDEFINED);
            // A construct's own copy of a scalar is one that compilers keep in a register.
            block.is_privatisable =
                mapping.is_implicit && !mapping.shape.is_array() && device.end - device.start <= 16;
            self.work_on(mapping.block, &device, Accessor::Allocation, true, mapping.place);
        }
        self.add_mapping(mapping);
    }

    pub fn unmap(&mut self, number: usize, at: Place) {
        let mapping = self.mappings[number].clone();
        let device = shifted(&mapping.host, mapping.shift);
        if !self.order.is_idle() {
            self.work_on(mapping.block, &device, Accessor::Release, true, at);
        }
        if !mapping.is_broken {
            self.drop_results(&mapping, at);
        }
        self.remove_mapping(number);
        let block = mapping.block.get();
        if !block.mappings.is_empty() && !block.name.is_empty() {
            block.flags(&device).fill(0);
        }
    }

    pub fn lack(&mut self, name: &'static str, host: &Range<u64>, is_partly: bool, at: Place) {
        let other = self.mappings.iter().find(|it| is_partly && overlap(&it.host, host).is_some());
        let (is_others_fault, mapped_at) =
            other.map_or((false, Place::Unknown), |it| (it.is_broken, it.place));
        let absence = match is_partly {
            _ if is_device_memory(host.start) => Absence::DeviceAddress,
            true => Absence::Partly,
            false => Absence::Wholly,
        };
        let is_explained =
            is_others_fault || (is_partly && self.is_too_large(name, host, None, at));
        if !is_explained {
            let cause = Cause {
                is_array: host.end - host.start > 16,
                mapped_at,
                ..Cause::new(Problem::Absent(absence), name)
            };
            self.report(&cause, Use::at(at));
        }
        self.host.excused.push(host.clone());
    }
}
