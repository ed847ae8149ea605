//! Follows what the runtime says that it does.

use crate::block::{Owner, flag};
use crate::checker::Checker;
use crate::chunks::shifted;
use crate::kernel::Kernel;
use crate::mappings::Mapping;
use crate::order::Queue;
use crate::places::Place;
use crate::report::{self, Cause, Use};
use crate::threads;
use accord_abi::Habit;
use accord_abi::watch::{Context, Event};
use accord_events::ErrorClass;
use accord_records::{Accessor, Gap, Problem, Record};
use std::ops::Range;

fn place(context: &Context) -> Place {
    context.site.map_or_else(Place::of_caller, Place::Directive)
}

impl Checker {
    pub fn hear(&mut self, context: &Context, event: &Event) {
        let queue = context.queue.map(|it| Queue::Async(context.device, it));
        match event {
            Event::Launch { .. } if self.is_blind => {
                context.site.into_iter().for_each(|it| self.note_construct(it))
            }
            _ if self.is_blind => {}
            Event::Allocate { slot, block } => self.allocate(slot, block),
            Event::Release { slot } => self.release(slot),
            Event::Gang => self.next_gang(),
            Event::Finish
            | Event::Loop { .. }
            | Event::EndLoop
            | Event::Atomic(_)
            | Event::Bind(_)
            | Event::Private { .. }
            | Event::Combine(_)
            | Event::Local { .. } => {
                if threads::is_on_device() {
                    self.hear_on_device(context, event);
                }
            }
            Event::Launch { bindings, gangs, lanes, shares_heap, shares_all } => {
                let Some(site) = context.site else { return };
                self.note_construct(site);
                let (levels, gang_loops, in_place, judged, conflicts, doubts) = Default::default();
                let (bindings, gangs, lanes, shares_heap, shares_all) =
                    (bindings.to_vec(), *gangs, *lanes, *shares_heap, *shares_all);
                let kernel = Kernel {
                    site,
                    queue,
                    start: 0,
                    bindings,
                    gangs,
                    lanes,
                    shares_heap,
                    shares_all,
                    levels,
                    gang_loops,
                    earlier_gang_loops: Vec::new(),
                    in_place,
                    judged,
                    host_pointers: None,
                    conflicts,
                    doubts,
                };
                self.name_mappings(&kernel);
                self.launched.insert(threads::id(), kernel);
            }
            Event::Wait { device, queue: awaited } => {
                self.wait(Queue::Async(*device, *awaited), queue)
            }
            Event::OnHost => {
                let site = self.reports.lines.site(place(context));
                self.reports.gap(Gap::RanOnHost { site });
            }
            // What comes of the others is reported when device code meets it.
            Event::Rely {
                habit: Habit::InferredExtent | Habit::UndeclaredGlobal | Habit::ImplicitRoutine,
                ..
            } => {}
            Event::Rely { habit, name } => {
                self.report(&Cause::new(Problem::Relied(*habit), name), Use::at(place(context)))
            }
            Event::Lack { class, name, host } => {
                self.lack(name, host, *class == ErrorClass::PartlyPresent, place(context))
            }
            Event::Stop { message, .. } if !self.reports.is_mute => {
                self.settle();
                let site = self.reports.lines.site(place(context));
                report::write(Record::Stopped { site, message: (*message).to_owned() });
            }
            _ => self.hear_of_data(context, queue, event),
        }
    }

    fn hear_on_device(&mut self, context: &Context, event: &Event) {
        match (event, context.site) {
            (Event::Finish, _) => self.finish(),
            (Event::Loop { frame }, Some(site)) => self.begin_loop(site, *frame),
            (Event::EndLoop, _) => self.end_loop(),
            (Event::Atomic(is_atomic), _) => self.set_atomic(*is_atomic),
            (Event::Combine(range), _) => self.combine(range, place(context)),
            (Event::Private { binding, original, privacy, is_implicit, is_scalar }, _) => {
                self.add_private(binding, original, *privacy, *is_implicit, *is_scalar);
            }
            (Event::Local { name, addresses, flags }, _) => {
                self.add_local(name, addresses.clone(), *flags)
            }
            (Event::Bind(bindings), _) => {
                let Some(known) = self.kernel.as_mut().map(|it| &mut it.bindings) else { return };
                for binding in *bindings {
                    if known.iter().all(|it| it.addresses != binding.addresses) {
                        known.push(binding.clone());
                    }
                }
            }
            _ => {}
        }
    }

    /// Each is a piece of work on its queue.
    fn hear_of_data(&mut self, context: &Context, queue: Option<Queue>, event: &Event) {
        let accessor = match event {
            Event::Copy { direction, .. } => Accessor::Copy(*direction),
            Event::Map { .. } | Event::Malloc(_) => Accessor::Allocation,
            Event::Unmap { .. } => Accessor::Release,
            _ => Accessor::Attach,
        };
        let (at, running) = (place(context), self.order.queue);
        self.settle_suspect();
        self.epoch += 1;
        self.order.begin(queue, Some(accessor), || at);
        match event {
            Event::Malloc(addresses) => {
                self.shadow(addresses.start, Owner::Device, "")
                    .into_iter()
                    .for_each(|it| it.get().flags(addresses).fill(flag::MAPPED | flag::UNDEFINED));
            }
            Event::Map { name, host, shift, shape, whole, is_implicit, is_borrowed } => {
                let is_broken = self.is_too_large(name, host, whole.as_ref(), at);
                if let Some(block) =
                    self.shadow(host.start.wrapping_add(*shift), Owner::Device, name)
                {
                    let (host, shape, device) = (host.clone(), (*shape).clone(), context.device);
                    let mapping = Mapping {
                        host,
                        shift: *shift,
                        device,
                        block,
                        name,
                        shape,
                        place: at,
                        last_copy: at,
                        is_implicit: *is_implicit,
                        is_declared: false,
                        is_broken,
                    };
                    self.map(mapping, *is_borrowed);
                }
            }
            Event::Declare { start } => self
                .mappings
                .find(context.device, *start)
                .into_iter()
                .for_each(|it| self.mappings[it].is_declared = true),
            Event::Unmap { start } => self
                .mappings
                .find(context.device, *start)
                .into_iter()
                .for_each(|it| self.unmap(it, at)),
            Event::Fill(range) | Event::Attach(range) => {
                self.fill(range, matches!(event, Event::Fill(_)), at)
            }
            Event::Copy { direction, host, shift, is_implicit } if !host.is_empty() => {
                self.copy(*direction, host, *shift, *is_implicit, at)
            }
            Event::CopyOnDevice { to, from } => self.copy_on_device(*to, from, at),
            _ => {}
        }
        self.order.end(queue);
        self.order.queue = running;
    }

    fn fill(&mut self, range: &Range<u64>, is_data: bool, at: Place) {
        let Some(block) = self.block_at(range.start).filter(|it| it.get().holds(range)) else {
            return;
        };
        self.refresh_device(block, range);
        self.work_on(block, range, Accessor::Attach, true, at);
        if let Some(mapping) = self.mapping_near(range.start).filter(|_| !is_data) {
            let host = shifted(range, mapping.shift.wrapping_neg());
            self.host.attached.insert(host.start, host.end);
        }
        // A declared variable starts with its static value, which the host may have changed long ago.
        let may_be_old = is_data && self.mapping_near(range.start).is_some_and(|it| it.is_declared);
        block.get().flags(range).fill(if may_be_old {
            flag::MAPPED | flag::HOST_NEWER
        } else {
            flag::MAPPED
        });
    }

    pub fn wait(&mut self, queue: Queue, waiter: Option<Queue>) {
        self.order.wait(queue, waiter);
        let is_over =
            |range: &mut Range<u64>| self.order.host_uses.iter().all(|it| it.addresses != *range);
        let over: Vec<_> = self.host.pinned.extract_if(.., is_over).collect();
        over.iter().for_each(|it| self.tidy(it));
    }

    fn note_construct(&mut self, site: &'static accord_abi::Site) {
        if self.constructs.insert(Place::Directive(site).key()) {
            let resolved = self.reports.lines.site(Place::Directive(site));
            resolved
                .iter()
                .for_each(|site| report::write(Record::Construct { site: site.clone() }));
            if self.is_blind || matches!(Place::of_caller(), Place::Unknown) {
                self.reports.gap(Gap::NotInstrumented { site: resolved });
            }
        }
    }

    /// Data that a routine of the API has mapped takes the name that a construct has for it.
    fn name_mappings(&mut self, kernel: &Kernel) {
        for binding in &kernel.bindings {
            let Some(block) = self.block_at(binding.addresses.start).map(|it| it.get()) else {
                continue;
            };
            for number in &block.mappings {
                let mapping = &mut self.mappings[*number];
                if mapping.name.is_empty()
                    && shifted(&mapping.host, mapping.shift).contains(&binding.addresses.start)
                {
                    mapping.name = binding.name;
                }
            }
        }
    }
}
