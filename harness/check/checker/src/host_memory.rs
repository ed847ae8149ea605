//! Device code that reaches host addresses: its own locals, shared memory, or data that it should not be using.

use crate::block::{Block, BlockRef, Owner, flag};
use crate::checker::{Checker, is_device_memory};
use crate::chunks::{bytes, overlap, shifted};
use crate::kernel::Kernel;
use crate::mappings::Mapping;
use crate::places::Place;
use crate::plain::Limits;
use crate::report::{Cause, Use};
use crate::{calls, heap};
use accord_abi::watch::{LOCAL_HAS_VALUE, LOCAL_IS_ARRAY, Shape};
use accord_records::Problem;
use std::ops::Range;

/// A larger mapping is not searched for pointers.
const LARGEST_STRUCT: u64 = 1 << 16;
/// The same for a search that may be made at every launch.
const LARGEST_SMALL_STRUCT: u64 = 1 << 10;

fn words(object: &Range<u64>) -> impl Iterator<Item = u64> + use<> {
    let aligned = bytes(&(object.start.next_multiple_of(8).min(object.end)..object.end));
    aligned.as_chunks().0.iter().map(|it| u64::from_ne_bytes(*it))
}

/// Host memory that is shadowed as the device's is, for the time of a launch at most.
pub struct InPlace {
    pub block: BlockRef,
    /// The depth of the call that it belongs to.
    pub depth: usize,
    _owned: Option<Box<Block>>,
}

impl Kernel {
    #[inline(never)]
    pub fn in_place_at(&self, address: u64) -> Option<BlockRef> {
        let before = self.in_place.partition_point(|it| it.block.get().addresses.start <= address);
        self.in_place[..before]
            .last()
            .map(|it| it.block)
            .filter(|it| address < it.get().addresses.end)
    }
}

impl Checker {
    fn add_in_place(&mut self, added: InPlace) -> BlockRef {
        let (block, addresses) = (added.block, added.block.get().addresses.clone());
        self.drop_locals(|it| overlap(&it.block.get().addresses, &addresses).is_some());
        match addresses.end - addresses.start {
            ..=64 => addresses.clone().for_each(|it| self.limits.ignored[Limits::place_of(it)] = 0),
            _ => self.limits.ignored.fill(0),
        }
        if let Some(kernel) = &mut self.kernel {
            let at = kernel
                .in_place
                .partition_point(|it| it.block.get().addresses.start < addresses.start);
            // Shared memory stays for the whole launch, so no iteration has to drop it.
            kernel
                .levels
                .iter_mut()
                .filter(|_| block.get().first_level == 0)
                .for_each(|it| it.locals += 1);
            kernel.in_place.insert(at, added);
        }
        block
    }

    pub fn drop_locals(&mut self, is_gone: impl Fn(&InPlace) -> bool) {
        while let Some(at) =
            self.kernel.as_ref().and_then(|it| it.in_place.iter().position(&is_gone))
        {
            self.settle();
            let Some(gone) = self.kernel.as_mut().map(|it| it.in_place.remove(at)) else { return };
            self.forget_block(gone.block);
        }
    }

    pub fn add_local(&mut self, name: &'static str, addresses: Range<u64>, flags: i32) {
        let Some(kernel) = self
            .kernel
            .as_ref()
            .filter(|_| !addresses.is_empty() && !is_device_memory(addresses.start))
        else {
            return;
        };
        // A loop around this one has told of it already. A dummy argument may be the host's data, which is no local.
        let is_known =
            kernel.in_place_at(addresses.start).is_some_and(|it| it.get().holds(&addresses));
        let is_hosts = || {
            self.mapping_near(addresses.start).is_some()
                || heap::block_at(addresses.start).is_some_and(|it| !it.is_from_device)
        };
        if flags & LOCAL_HAS_VALUE != 0 && (is_known || is_hosts()) {
            return;
        }
        let mut block =
            Block::new(addresses.clone(), Owner::Thread { privacy: None, original: 0..0 }, name);
        (block.first_level, block.is_array) = (kernel.levels.len(), flags & LOCAL_IS_ARRAY != 0);
        block.is_privatisable = !block.is_array;
        self.settle();
        if flags & LOCAL_HAS_VALUE != 0 {
            block.flags(&addresses).fill(flag::MAPPED)
        } else {
            block.undefine()
        }
        self.add_in_place(InPlace {
            block: BlockRef::of(&mut block),
            depth: calls::current().len(),
            _owned: Some(block),
        });
        self.watch_calls();
    }

    /// The shadow of host memory that device code may use, if it has one.
    pub fn host_block(&mut self, range: &Range<u64>, writes: bool, at: Place) -> Option<BlockRef> {
        let (address, kernel) = (range.start, self.kernel.as_ref()?);
        if let Some(block) = kernel.in_place_at(address) {
            return Some(block);
        } else if kernel.judged.iter().any(|it| it.contains(&address)) {
            return None;
        }
        let bound = kernel
            .bindings
            .iter()
            .rfind(|it| it.addresses.contains(&address))
            .map(|it| (it.name, it.addresses.clone()));
        let allocated = heap::block_at(address);
        let mapping = self.mapping_near(address).filter(|it| it.shift != 0).cloned();
        let judged = match (allocated, bound, mapping) {
            (Some(block), ..) if block.is_from_device => block.addresses,
            (Some(block), _, None) if kernel.shares_heap => {
                return Some(self.share(block.addresses));
            }
            (None, Some((name, addresses)), None) if kernel.shares_all => {
                let mut block = Block::new(addresses.clone(), Owner::Device, name);
                block.flags(&addresses).fill(flag::MAPPED);
                return Some(self.add_in_place(InPlace {
                    block: BlockRef::of(&mut block),
                    depth: 0,
                    _owned: Some(block),
                }));
            }
            (allocated, bound, mapping) => {
                let data = mapping
                    .as_ref()
                    .map(|it| it.host.clone())
                    .or(allocated.map(|it| it.addresses))
                    .or(bound.map(|it| it.1));
                match data.or_else(|| self.unattached_target(address)) {
                    Some(data) => {
                        self.judge_host_data(&data, mapping, writes, at);
                        data
                    }
                    None => {
                        self.limits.ignored[Limits::place_of(address)] = address;
                        return None;
                    }
                }
            }
        };
        self.kernel.as_mut()?.judged.push(judged);
        None
    }

    /// The start of a static or automatic variable of the host, if a pointer that was uploaded still leads to it.
    fn unattached_target(&mut self, address: u64) -> Option<Range<u64>> {
        if self.kernel.as_ref()?.host_pointers.is_none() {
            let bindings = self.kernel.iter().flat_map(|it| &it.bindings);
            let mappings = bindings.filter_map(|it| self.mapping_near(it.addresses.start));
            let small = mappings.filter(|it| {
                it.shift != 0
                    && !it.is_broken
                    && it.host.end - it.host.start <= LARGEST_SMALL_STRUCT
            });
            let both =
                small.flat_map(|it| words(&it.host).zip(words(&shifted(&it.host, it.shift))));
            let uploaded = both.filter(|(host, device)| host == device).map(|it| it.0).collect();
            self.kernel.as_mut()?.host_pointers = Some(uploaded);
        }
        let is_target = self.kernel.as_ref()?.host_pointers.as_ref()?.contains(&address);
        // The compiler's own pointer in a polymorphic object leads to a table that no clause can name.
        (is_target && !self.reports.lines.is_type_table(address)).then(|| address..address + 1)
    }

    /// Reports device code that uses the host's own data. Inquiries about a variable read its descriptor on the host,
    /// so a read counts only if a variable or a pointer of the construct leads there.
    fn judge_host_data(
        &mut self,
        data: &Range<u64>,
        mapping: Option<Mapping>,
        writes: bool,
        at: Place,
    ) {
        let Some(kernel) = &self.kernel else { return };
        let direct =
            kernel.bindings.iter().rfind(|it| data.contains(&it.addresses.start)).map(|it| it.name);
        let points_there = |object: &Range<u64>| {
            object.end - object.start <= LARGEST_STRUCT
                && words(object).any(|it| data.contains(&it))
        };
        let mut structs = self
            .mappings
            .iter()
            .filter(|it| it.shift != 0)
            .map(|it| (it.name, shifted(&it.host, it.shift)));
        let mut bound = kernel
            .bindings
            .iter()
            .filter(|it| is_device_memory(it.addresses.start))
            .map(|it| (it.name, it.addresses.clone()));
        let holder = direct
            .is_none()
            .then(|| {
                bound
                    .find(|it| points_there(&it.1))
                    .or_else(|| structs.find(|it| points_there(&it.1)))
            })
            .flatten()
            .map(|it| it.0);
        drop(structs);
        let is_excused = self.host.excused.iter().any(|it| overlap(it, data).is_some());
        let is_constant = || !writes && crate::places::is_read_only(data.start);
        if is_excused
            || (direct.or(holder).is_none() && !writes)
            || (direct.is_some() && is_constant())
        {
            return;
        }
        // Nothing that follows for this data would be news.
        if let Some(number) =
            mapping.as_ref().and_then(|it| self.mappings.find(it.device, it.host.start))
        {
            self.host.excused.push(data.clone());
            self.break_mapping(number);
        }
        let named = mapping.as_ref().map(|it| it.name).filter(|it| it.contains(['%', '.', '>']));
        let problem = Problem::HostPointer {
            target_is_mapped: mapping.is_some(),
            is_member: holder.is_some(),
        };
        let mapped_at = mapping.map_or(Place::Unknown, |it| it.place);
        self.report(
            &Cause {
                is_array: true,
                mapped_at,
                ..Cause::new(problem, direct.or(named).or(holder).unwrap_or(""))
            },
            Use::at(at),
        );
    }

    /// The shadow of a block on the heap under `-gpu=managed`. It lasts until the block is freed.
    fn share(&mut self, addresses: Range<u64>) -> BlockRef {
        let is_new = !self.shared.contains_key(&addresses.start);
        let block = BlockRef::of(
            self.shared
                .entry(addresses.start)
                .or_insert_with(|| Block::new(addresses.clone(), Owner::Device, "")),
        );
        if is_new {
            let bindings = self.kernel.iter().flat_map(|it| &it.bindings);
            let (name, shape) = bindings
                .rev()
                .find(|it| addresses.contains(&it.addresses.start))
                .map_or(("", Shape::default()), |it| (it.name, it.shape.clone()));
            block.get().flags(&addresses).fill(flag::MAPPED);
            let [place, last_copy] = [Place::Unknown; 2];
            self.add_mapping(Mapping {
                host: addresses,
                shift: 0,
                device: usize::MAX,
                block,
                name,
                shape,
                place,
                last_copy,
                is_implicit: false,
                is_declared: false,
                is_broken: false,
            });
        }
        self.add_in_place(InPlace { block, depth: 0, _owned: None })
    }

    pub fn unshare(&mut self, number: usize) {
        let (block, start) = (self.mappings[number].block, self.mappings[number].host.start);
        self.drop_locals(|it| it.block == block);
        self.remove_mapping(number);
        self.shared.remove(&start);
    }
}
