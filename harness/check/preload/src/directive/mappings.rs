//! Tells the checker what a directive has mapped, copied and released.

use super::{Clause, Directive, Entry, Kind, POINTER_BYTES, history};
use crate::libgomp::device_address;
use crate::naming::Label;
use crate::session::{self, Session};
use crate::system::{self, Permission};
use accord_debuginfo::Stack;
use accord_events::{Direction, StreamId};
use accord_ptx::driver::CopyRoute;
use accord_shadow::record::{Problem, Record};
use accord_shadow::{Mapping, RegionId, SiteId};
use accord_syntax::DirectiveKind;
use std::ops::Range;
use std::sync::Arc;

impl Session {
    /// Catches up with the directive in hand. libgomp's lock must be free.
    pub fn settle(&mut self) {
        let Some(mut directive) = self.directive.take() else { return };
        let mut fresh = Vec::new();
        for (index, entry) in directive.entries.iter_mut().enumerate() {
            if entry.is_data() && entry.device.is_none() && entry.clause != Clause::UseDevice {
                entry.device = device_address(entry.host);
                let can_map = matches!(entry.clause, Clause::Data { .. } | Clause::Adopt);
                entry.is_new = can_map && entry.bytes > 0 && entry.device.is_some();
                fresh.extend(entry.is_new.then_some(index));
            }
        }
        if session::is_checking() {
            let regions: Vec<_> =
                fresh.iter().filter_map(|&index| self.map(&mut directive, index)).collect();
            for entry in fresh.iter().map(|&index| &directive.entries[index]) {
                let Some(device) = entry.device_range() else { continue };
                self.checker.allocated(device.start, directive.queue, directive.id);
                if entry.clause.uploads() {
                    self.checker.copy(
                        Direction::Upload,
                        device,
                        entry.host,
                        directive.queue,
                        directive.id,
                    );
                } else if entry.clause == Clause::Adopt {
                    self.checker.define(device);
                }
            }
            self.replay_copies(&mut directive, &regions);
            self.note_pointers(&directive, &regions);
            if let Kind::Compute { .. } = directive.kind {
                directive.with_old_descriptors = history::with_old_descriptors(&directive);
            }
        }
        self.directive = Some(directive);
    }

    /// Returns the device addresses of the new region.
    fn map(&mut self, directive: &mut Directive, index: usize) -> Option<Range<u64>> {
        let entry = &directive.entries[index];
        let (device, host) = (entry.device_range()?, entry.host_range());
        let is_taken =
            self.checker.region_at(device.start).is_some() && entry.clause != Clause::Adopt;
        if is_taken {
            return None;
        }
        let label = self.label(directive, index);
        let is_watched = !label.is_temporary && system::permission(&host) == Permission::Write;
        self.add_region(label, &device, is_watched.then_some(host.start), directive.id);
        Some(device)
    }

    fn add_region(
        &mut self,
        label: Arc<Label>,
        device: &Range<u64>,
        host: Option<u64>,
        directive: SiteId,
    ) {
        if !std::mem::replace(&mut self.has_mapped, true) {
            session::record(Record::Mapped);
        }
        let is_on_stack = host.is_some() && label.stack.is_some();
        let is_implicit_scalar = label.is_implicit_scalar;
        let (device, bytes) = (device.start, device.end - device.start);
        let mapping = Mapping { is_implicit_scalar, label, device, host, bytes, directive };
        // SAFETY: the callers have found `host` writable, and the checker is told when it is freed.
        let id = unsafe { self.checker.map(mapping) };
        self.on_stack.extend(is_on_stack.then_some(id));
    }

    /// libgomp sends new data in merged copies that cover `create`d data too, so those are left out.
    fn replay_copies(&mut self, directive: &mut Directive, fresh: &[Range<u64>]) {
        for (queue, route, bytes) in std::mem::take(&mut directive.copies) {
            let is_descriptor = |from| {
                directive
                    .entries
                    .iter()
                    .any(|it| it.clause == Clause::Descriptor && it.host == from)
            };
            let is_named = |from| {
                directive
                    .entries
                    .iter()
                    .any(|it| it.is_data() && it.host == from && it.clause.uploads())
            };
            match route {
                CopyRoute::Upload { to, .. }
                    if fresh.iter().any(|new| new.start < to + bytes && to < new.end) => {}
                CopyRoute::Upload { from, to }
                    if is_descriptor(from) || (bytes <= POINTER_BYTES && !is_named(from)) =>
                {
                    self.checker.set_pointer(
                        to..to + bytes,
                        queue.or(directive.queue),
                        directive.id,
                    )
                }
                _ => self.apply_copy(queue, route, bytes, directive.id),
            }
        }
    }

    pub fn apply_copy(
        &mut self,
        queue: Option<StreamId>,
        route: CopyRoute,
        bytes: u64,
        site: SiteId,
    ) {
        let checker = &mut self.checker;
        match route {
            CopyRoute::Upload { from, to } => {
                checker.copy(Direction::Upload, to..to + bytes, from, queue, site)
            }
            CopyRoute::Download { from, to } => {
                checker.copy(Direction::Download, from..from + bytes, to, queue, site)
            }
            CopyRoute::OnDevice { from, to } => {
                checker.fill(to..to + bytes, Some(from), queue, site)
            }
            CopyRoute::Fill { to } => checker.fill(to..to + bytes, None, queue, site),
        }
    }

    /// Notes where the pointers that the runtime has set point, and that it has written them.
    fn note_pointers(&mut self, directive: &Directive, fresh: &[Range<u64>]) {
        if directive.kind == Kind::DataEnd {
            return;
        }
        for entry in directive
            .entries
            .iter()
            .filter(|it| matches!(it.clause, Clause::Pointer | Clause::Descriptor))
        {
            let Some(slot) = device_address(entry.host) else { continue };
            let bytes = if entry.clause == Clause::Pointer { POINTER_BYTES } else { entry.bytes };
            if fresh.iter().any(|new| new.contains(&slot)) {
                self.checker.define(slot..slot + bytes);
            }
            if entry.clause == Clause::Pointer {
                // SAFETY: libgomp has just read the same pointer.
                let value = unsafe { system::read_host(entry.host, POINTER_BYTES as u8) };
                let target = device_address(value.wrapping_add(entry.bytes));
                if let Some(target) = target.and_then(|device| self.checker.region_at(device)) {
                    self.checker.attach(slot, target, value);
                }
            }
        }
    }

    /// The region that a kernel's argument for `entry` points into.
    pub fn target_of(&self, entry: &Entry) -> Option<RegionId> {
        match entry.device {
            Some(device) => self.checker.region_at(device),
            None if entry.clause == Clause::DevicePointer => self.checker.region_at(entry.host),
            None => self.mapped_part(entry),
        }
    }

    /// A mapping that has some of the entry's data.
    pub(super) fn mapped_part(&self, entry: &Entry) -> Option<RegionId> {
        let regions = entry.is_data().then(|| self.checker.regions_on_host(&entry.host_range()))?;
        let mut mapped =
            regions.into_iter().filter(|id| matches!(self.checker.extent(*id), Some((_, Some(_)))));
        entry
            .device
            .and_then(|device| self.checker.region_at(device))
            .filter(|id| mapped.clone().any(|it| it == *id))
            .or_else(|| mapped.next())
    }

    pub(super) fn finish_mappings(&mut self, directive: &Directive, result: u64) {
        for entry in
            directive.entries.iter().filter(|it| it.is_data() && directive.kind != Kind::Memcpy)
        {
            if let Some(id) = entry.device.and_then(|device| self.checker.region_at(device))
                && device_address(entry.host).is_none()
            {
                self.checker.unmap(id, directive.queue, directive.id);
            }
        }
        directive.freed.iter().for_each(|block| self.checker.device_freed(block.clone()));
        if let (Kind::Allocate { bytes }, 1..) = (directive.kind, result) {
            let block = result..result + bytes;
            self.add_region(Arc::new(Label::unnamed(result)), &block, None, directive.id);
        }
    }

    /// A global in `declare` is mapped when its device starts, with the value that it was linked with.
    pub(super) fn map_declared(&mut self, directive: &Directive) {
        let declared = self.declared.take().unwrap_or_else(|| self.program.declared_globals());
        let is_known = |(host, _): &(u64, u64)| {
            device_address(*host).is_none_or(|it| self.checker.region_at(it).is_some())
        };
        if !declared.iter().find(|(_, bytes)| *bytes > 0).is_none_or(is_known) {
            for &(host, bytes) in declared.iter().filter(|(_, bytes)| *bytes > 0) {
                let (Some(device), range) = (device_address(host), host..host + bytes) else {
                    continue;
                };
                let variable = self.program.variable(range.clone(), &directive.stack, &[]);
                let is_watched = system::permission(&range) == Permission::Write;
                let label = Label {
                    name: variable.as_ref().map(|it| it.name().to_owned()),
                    variable,
                    ..Label::unnamed(host)
                };
                self.add_region(
                    Arc::new(label),
                    &(device..device + bytes),
                    is_watched.then_some(host),
                    SiteId::default(),
                );
                self.checker.define(device..device + bytes);
                // Nobody watched the host until now. A kernel's read compares the two values.
                self.checker.host_wrote(range, SiteId::default());
            }
        }
        self.declared = Some(declared);
    }

    /// Reports the local variables that have gone while they were mapped, and forgets them.
    pub fn check_scopes(&mut self, stack: &Stack) {
        let here = &raw const stack as u64;
        self.end_scopes(|label| {
            label.may_be_live(here) && label.scope.as_ref().is_none_or(|it| it.is_live(stack))
        });
    }

    pub fn end_scopes(&mut self, is_live: impl Fn(&Label) -> bool) {
        let (checker, sources) = (&mut self.checker, &mut self.sources);
        self.on_stack.retain(|&id| {
            let (Some(label), Some((host, _))) = (checker.label(id), checker.extent(id)) else {
                return false;
            };
            let stays = is_live(label);
            // GCC itself forgets to release what is in `declare copyin`.
            let mut is_declared = || {
                checker.site(label.directive).is_some_and(|site| {
                    let source = sources.get(&site.file);
                    source.is_some_and(|it| {
                        it.directive_at(site.line)
                            .is_some_and(|it| it.kind == DirectiveKind::Declare)
                    })
                })
            };
            match label.scope {
                _ if stays => {}
                Some(_) if !is_declared() => {
                    checker.host_freed(host, Problem::LeftScope, label.directive)
                }
                // It may be the compiler's own, or a variable of the main program.
                _ => checker.forget_host(id),
            }
            stays
        });
    }
}
