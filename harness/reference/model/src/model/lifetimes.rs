//! The start of the program, allocation, pointer assignment and calls.

use accord_events::{Direction, ErrorClass};
use std::sync::Arc;

use super::memory::{Place, Slot};
use super::table::{Counter, Presence};
use super::values::{Line, Values};
use super::{Model, Run, Stop};
use crate::Side;
use crate::program::{Class, Datum, Procedure, Program, Variable};
use crate::refusal::require;
use crate::scenario::{Declare, Storage};
use crate::{Bounds, ExpectedTransfer};

impl Model {
    pub(super) fn start(&mut self, program: &Program) -> Run<()> {
        for variable in &program.variables {
            self.create(variable);
            self.declare_global(variable)?;
        }
        self.fill_all(&program.variables)?;
        program
            .targets
            .iter()
            .try_for_each(|(pointer, target)| self.point(pointer, Some(target)))?;
        self.visible.clone_from(&program.variables);
        Ok(())
    }

    fn fill_all(&mut self, variables: &[Arc<Variable>]) -> Run<()> {
        let on_host: Vec<_> = variables.iter().filter(|v| !self.resident.contains(&v.id)).collect();
        on_host.into_iter().flat_map(Datum::leaves).try_for_each(|datum| self.fill(&datum))
    }

    /// A declared global is mapped before the program's first statement, so `copyin` sends what
    /// static initialisation left.
    fn declare_global(&mut self, variable: &Arc<Variable>) -> Run<()> {
        let datum = Datum::whole(variable);
        let mapped = variable.declare.is_some_and(|declare| declare != Declare::Link);
        let Some(host) = self.place(&datum)?.filter(|_| mapped) else { return Ok(()) };
        let index = self.map(&datum, &host)?;
        self.table[index].counts.structured = 1;
        if variable.declare == Some(Declare::Copyin) {
            let first = if variable.class == Class::Scalar { variable.initial } else { 0 };
            let values = Values::new(host.len(), Some(Line::constant(first.into())));
            self.set_values(&self.table[index].copy.device.clone(), &values);
            // No moment is specified for this upload.
            let (variable, bytes) =
                (datum.to_string(), Bounds { least: 0, most: self.bytes(&host) });
            let upload =
                ExpectedTransfer { direction: Direction::Upload, variable, bytes, due: usize::MAX };
            self.step().transfers.push(upload);
        }
        Ok(())
    }

    pub(super) fn allocate(&mut self, datum: &Datum) -> Run<()> {
        self.meet("allocate", "", datum)?;
        let leaf = datum.leaf();
        let taken = leaf.storage == Storage::Allocatable && self.place(datum)?.is_some();
        require!(!taken, "`{datum}` is allocated already");
        let host = self.new_store(leaf, leaf.len(), Side::Host);
        self.set_address(datum, Some(host.clone()))?;
        if leaf.declare.is_some() {
            self.cite("declare.allocatable.allocate");
            let index = self.map(datum, &host)?;
            self.table[index].counts.dynamic = 1;
        }
        self.fill(datum)
    }

    pub(super) fn deallocate(&mut self, datum: &Datum) -> Run<()> {
        let host = self.existing(Side::Host, datum)?;
        let store = &self.stores[host.store];
        let own = store.storage == datum.leaf().storage && host.len() == store.values.len();
        require!(own, "`{datum}` points at storage that it may not free");
        if let (Some(_), Presence::Present(index)) = (datum.leaf().declare, self.presence(&host)) {
            self.cite("declare.allocatable.deallocate");
            if self.table[index].counts.structured > 0 {
                return Err(Stop::Error(&[ErrorClass::Present], "declare.allocatable.deallocate"));
            }
            self.unmap(index)?;
        }
        self.set_address(datum, None)?;
        self.destroy(host.store, None)
    }

    pub(super) fn point(&mut self, pointer: &Datum, target: Option<&Datum>) -> Run<()> {
        let target = target.map(|target| self.existing(Side::Host, target)).transpose()?;
        self.set_address(pointer, target)
    }

    fn set_address(&mut self, pointer: &Datum, target: Option<Place>) -> Run<()> {
        // Queued work may still have to read the pointer, or its descriptor.
        require!(
            self.queues.is_idle(None),
            "`{pointer}` changes while queues are busy; wait first"
        );
        let old = self.address(self.slot(pointer));
        let was_mapped = old.is_some_and(|old| self.presence(&old) != Presence::Absent);
        if was_mapped
            && self.is_fortran
            && pointer.member.is_none()
            && pointer.leaf().storage == Storage::Pointer
        {
            return Err(Stop::Open(
                "data.composite.shallow",
                "a Fortran pointer that changes while its target is mapped",
            ));
        }
        self.addresses.insert(self.slot(pointer), target);
        Ok(())
    }

    pub(super) fn call(&mut self, procedure: &Procedure, args: &[Datum]) -> Run<()> {
        let mut bound: Vec<Place> = Vec::new();
        for (dummy, actual) in procedure.args.iter().zip(args) {
            let place = self.place(actual)?;
            require!(place.is_some() || dummy.is_indirect(), "`{actual}` is null here");
            let aliased =
                place.as_ref().is_some_and(|p| bound.iter().any(|other| other.overlaps(p)));
            require!(!aliased, "`{actual}` overlaps another argument");
            bound.extend(place.clone());
            self.addresses.insert(Slot::Variable(dummy.id), place);
        }
        let first_local = self.stores.len();
        procedure.locals.iter().for_each(|local| self.create(local));
        let locals = first_local..self.stores.len();
        let region = procedure.declare.as_ref().map(|declare| {
            self.cite("declare.procedure");
            self.note("declare", declare)?;
            self.open(declare, Counter::Structured)
        });
        let region = region.transpose()?;
        self.fill_all(&procedure.locals)?;
        // Globals are left out: Fortran may not reach an argument by another name.
        let own = procedure.args.iter().chain(&procedure.locals).cloned().collect();
        let outer = std::mem::replace(&mut self.visible, own);
        self.nodes(&procedure.body)?;
        if let Some(region) = region {
            self.begin(&procedure.return_mark(), format!("return from {}", procedure.name))?;
            self.cite("declare.procedure");
            self.close(region)?;
        }
        self.visible = outer;
        let later = procedure.locals.iter().filter(|local| local.storage == Storage::Allocatable);
        let later = later.filter_map(|local| self.address(Slot::Variable(local.id)));
        let stores: Vec<_> = locals.chain(later.map(|place| place.store)).collect();
        for store in stores {
            if self.stores[store].alive {
                self.destroy(store, None)?;
            }
        }
        for (dummy, actual) in procedure.args.iter().zip(args) {
            // Such an argument shares the member's descriptor, which is part of the struct.
            let is_shared = self.is_fortran && dummy.is_indirect() && actual.member.is_some();
            let target = self.place(actual).ok().flatten();
            if is_shared && target.is_some_and(|it| self.presence(&it) != Presence::Absent) {
                self.check_struct(actual, true)?;
            }
        }
        self.suspect(args);
        Ok(())
    }
}
