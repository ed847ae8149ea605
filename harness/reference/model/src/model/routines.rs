//! Executes the runtime routines of chapter 3.

use accord_environment::Counts;
use accord_events::{Direction, ErrorClass};

use super::attach::Detach;
use super::memory::Place;
use super::table::{Counter, Pair, Presence, Request};
use super::{Model, Run, Stop};
use crate::Side;
use crate::program::{Clause, Datum, Function, Routine};
use crate::refusal::require;
use crate::scenario::Storage;

const NULL: &[ErrorClass] = &[ErrorClass::InvalidNullPointer];
const PRESENT: &[ErrorClass] = &[ErrorClass::Present];

impl Model {
    pub(super) fn routine(&mut self, routine: &Routine) -> Run<()> {
        use Function::*;
        let queue = self.select(routine.on)?;
        let named = || match routine.queue {
            Some(crate::scenario::Queue::Number(number)) => u16::try_from(number).ok(),
            _ => None,
        };
        if routine.function == Wait {
            self.wait(named().as_slice(), queue, "api.wait");
        }
        self.enqueue_on(queue);
        self.note_routine(routine)?;
        for datum in routine
            .args
            .iter()
            .filter(|datum| datum.member.is_none() || matches!(routine.function, Attach | Detach))
        {
            self.check_struct(datum, false)?;
        }
        let is_in_clause = |pointer: &Datum| self.device_pointers.contains(&pointer.variable.id);
        if matches!(routine.function, Malloc | Deviceptr)
            && routine.args.last().is_some_and(is_in_clause)
        {
            return Err(Stop::Open(
                "data.deviceptr",
                "a pointer that changes inside a region with it in `deviceptr`",
            ));
        }
        let counter = if routine.finalize { Counter::Finalize } else { Counter::Dynamic };
        match (routine.function, &routine.args[..]) {
            (Copyin, [data]) => self.api_enter(Clause::Copyin, data),
            (Create, [data]) => self.api_enter(Clause::Create, data),
            (Copyout, [data]) => self.api_exit(Clause::Copyout, data, counter),
            (Delete, [data]) => self.api_exit(Clause::Delete, data, counter),
            (UpdateDevice, [data]) => self.api_update(Direction::Upload, data),
            (UpdateSelf, [data]) => self.api_update(Direction::Download, data),
            (IsPresent, [data]) => self.is_present(data),
            (Attach | Detach, [data]) => self.api_attach(routine, data),
            (Malloc, [pointer]) => self.malloc(pointer),
            (Free, [pointer]) => self.free(pointer),
            (MapData, [data, pointer]) => self.map_data(data, pointer),
            (UnmapData, [data]) => self.unmap_data(data),
            (Deviceptr, [data, pointer]) => self.deviceptr(data, pointer),
            (MemcpyToDevice, [data, pointer]) => self.memcpy(Direction::Upload, data, pointer),
            (MemcpyFromDevice, [data, pointer]) => self.memcpy(Direction::Download, data, pointer),
            (MemcpyDevice, [to, from]) => self.memcpy_device(to, from),
            (SetDefaultAsync, _) => self.set_default_queue(routine.queue),
            (AsyncTest, _) => {
                self.cite("api.async-test");
                // Unfinished work may finish at any moment, so only "yes" can be foreseen.
                self.answer = self.queues.is_idle(named().map(u32::from)).then_some(true);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The host data that a routine is given.
    fn argument(&self, data: &Datum, rule: &'static str) -> Run<Place> {
        if !data.is_slab() {
            return Err(Stop::Error(&[ErrorClass::InvalidDataSection], rule));
        }
        match self.place_on(Side::Host, data)? {
            // Fortran may not pass unallocated data, and only a null address is sure to be seen.
            None if !self.is_fortran && data.hull().start == 0 && data.len() > 0 => {
                Err(Stop::Error(NULL, rule))
            }
            _ => self.existing(Side::Host, data),
        }
    }

    /// The device memory that a routine is given. With an offset, a null pointer is null no more.
    fn device_argument(&self, pointer: &Datum, rule: &'static str) -> Run<Place> {
        let place = self.place(pointer)?;
        require!(place.is_some() || pointer.hull().start == 0, "`{pointer}` is null here");
        place.ok_or(Stop::Error(NULL, rule))
    }

    fn request(&self, clause: Clause, data: &Datum) -> Run<Request> {
        let place = self.argument(data, "api.data.errors")?;
        let request =
            Request { clause, modifier: None, datum: data.clone(), place, is_implicit: false };
        match self.admit(&request) {
            Err(Stop::Error(classes, _)) => Err(Stop::Error(classes, "api.data.errors")),
            other => other.map(|()| request),
        }
    }

    fn api_enter(&mut self, clause: Clause, data: &Datum) -> Run<()> {
        self.cite("api.copyin-create");
        self.enter(&self.request(clause, data)?, Counter::Dynamic).map(drop)
    }

    fn api_exit(&mut self, clause: Clause, data: &Datum, counter: Counter) -> Run<()> {
        self.cite("api.copyout-delete");
        let request = self.request(clause, data)?;
        if self.presence(&request.place) == Presence::Absent {
            return Err(Stop::Open(
                "api.copyout.absent",
                "releasing absent data through a routine",
            ));
        }
        self.suspect([data]);
        self.exit(&request, counter)
    }

    fn api_update(&mut self, direction: Direction, data: &Datum) -> Run<()> {
        self.cite("api.update");
        self.suspect([data]);
        match self.argument(data, "api.data.errors")?.len() {
            0 => Ok(()),
            _ => self.update(direction, data, false),
        }
    }

    fn is_present(&mut self, data: &Datum) -> Run<()> {
        self.cite("api.is-present");
        if !data.is_slab() {
            return Err(Stop::Error(&[ErrorClass::InvalidDataSection], "api.is-present"));
        }
        let place = self.existing(Side::Host, data)?;
        require!(place.len() > 0, "`{data}` is empty; ask about at least one element");
        self.answer = Some(matches!(self.presence(&place), Presence::Present(_)));
        Ok(())
    }

    fn api_attach(&mut self, routine: &Routine, data: &Datum) -> Run<()> {
        self.cite("api.attach-detach");
        match routine.function {
            Function::Attach => self.attach(data),
            _ => self.detach(data, if routine.finalize { Detach::Finalize } else { Detach::Once }),
        }
    }

    fn malloc(&mut self, pointer: &Datum) -> Run<()> {
        self.cite("api.malloc-free");
        let block = self.new_store(pointer.leaf(), pointer.len(), Side::Device);
        self.step().allocated += self.bytes(&block);
        self.addresses.insert(self.slot(pointer), Some(block));
        self.answer = Some(true);
        Ok(())
    }

    fn free(&mut self, pointer: &Datum) -> Run<()> {
        self.cite("api.malloc-free");
        let Some(block) = self.place(pointer)? else { return Ok(()) };
        let own = self.stores[block.store].storage == Storage::Device && block.range.start == 0;
        require!(own, "`{pointer}` did not come from `acc_malloc`");
        self.step().released += self.bytes(&block);
        self.addresses.insert(self.slot(pointer), None);
        self.destroy(block.store, None)
    }

    fn map_data(&mut self, data: &Datum, pointer: &Datum) -> Run<()> {
        self.cite("api.map");
        let host = self.argument(data, "api.map.errors")?;
        let device = self.device_argument(pointer, "api.map.errors")?;
        if host.len() == 0 {
            return Err(Stop::Error(&[ErrorClass::InvalidArgument], "api.map.errors"));
        }
        if self.presence(&host) != Presence::Absent {
            return Err(Stop::Error(PRESENT, "api.map.errors"));
        }
        let taken = self.pairs().any(|pair| pair.device.overlaps(&device));
        require!(!taken, "`{pointer}` is mapped already");
        let counts = Counts { structured: 0, dynamic: 1 };
        self.table.insert(host.addresses(), Pair { host, device, borrowed: true }, counts);
        Ok(())
    }

    fn unmap_data(&mut self, data: &Datum) -> Run<()> {
        self.cite("api.unmap");
        let host = self.argument(data, "api.unmap")?;
        let starts_here = |m: &&Pair| {
            m.borrowed && m.host.contains(&host) && m.host.range.start == host.range.start
        };
        let index = self.pairs().find(starts_here).map(|pair| pair.host.addresses().start);
        let index =
            index.ok_or_else(|| crate::refusal::invalid!("`acc_map_data` did not map `{data}`"))?;
        if self.table[index].counts.structured > 0 {
            return Err(Stop::Error(PRESENT, "api.unmap"));
        }
        self.table.remove(index);
        self.suspect([data]);
        Ok(())
    }

    fn deviceptr(&mut self, data: &Datum, pointer: &Datum) -> Run<()> {
        self.cite("api.address-lookup");
        let host = self.existing(Side::Host, data)?;
        let device = match self.presence(&host) {
            Presence::Absent => None,
            _ => Some(self.device_copy(data, &host)?),
        };
        self.answer = Some(device.is_some());
        self.addresses.insert(self.slot(pointer), device);
        Ok(())
    }

    fn memcpy(&mut self, direction: Direction, data: &Datum, pointer: &Datum) -> Run<()> {
        self.cite("api.memcpy");
        if data.len() == 0 {
            return Ok(());
        }
        let host = self.argument(data, "api.memcpy")?;
        let device = self.device_argument(pointer, "api.memcpy")?;
        self.suspect([data]);
        self.transfer(direction, data, &host, &device)
    }

    fn memcpy_device(&mut self, to: &Datum, from: &Datum) -> Run<()> {
        self.cite("api.memcpy");
        let (target, source) =
            (self.existing(Side::Device, to)?, self.existing(Side::Device, from)?);
        require!(!target.overlaps(&source), "`{to}` overlaps `{from}`");
        self.copy(&source, &target)
    }
}
