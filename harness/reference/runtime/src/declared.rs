//! Variables that a `declare` directive puts on every device for the whole program (section 2.13).

use crate::error::{Error, Result};
use crate::fortran::FortranVariable;
use crate::frame::{Request, Told};
use crate::memory;
use crate::observe::{Bytes, Happening};
use crate::session::Session;
use accord_abi::Role;
use accord_abi::watch::Event;
use accord_environment::{Clause, Presence};
use accord_events::{Direction, ErrorClass};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Default)]
pub struct Globals {
    /// Each with its static initial value, which a device's image of the program holds too. It is empty if all zero.
    fixed: Vec<(Request, Vec<u8>)>,
    allocatables: Vec<Allocatable>,
    /// The addresses of all of them, since a directive may be reached many times.
    known: HashSet<u64>,
}

/// An allocatable or a pointer of Fortran. It is looked at whenever a device is used, which finds each `allocate`
/// and `deallocate` in time, whatever compiled them.
struct Allocatable {
    request: Request,
    variable: FortranVariable,
    /// The program has released its copy on this device. It gets another when it is allocated again.
    is_released: [bool; crate::devices::DEVICES],
    /// What it had when each device last looked, and whether that was mapped for it.
    seen: [(Range<u64>, bool); crate::devices::DEVICES],
}

/// It is an allocatable whose device copy comes and goes with it (section 2.13.2).
pub fn is_followed(told: &Told) -> bool {
    let creates = matches!(told.about.role, Role::Data(it) if matches!(it.clause, Clause::Create | Clause::DeviceResident));
    creates && told.variable.fortran.as_ref().is_some_and(FortranVariable::is_indirect)
}

impl Globals {
    /// The mapping at `start` has lost its last reference.
    pub fn note_release(&mut self, device: usize, start: u64) {
        for it in &mut self.allocatables {
            let (host, is_mapped) = &it.seen[device];
            if *is_mapped && host.start == start {
                // SAFETY: it is a global variable.
                it.is_released[device] = unsafe { it.variable.mark() };
            }
        }
    }

    pub fn declare<'a>(&mut self, variables: impl Iterator<Item = &'a Told>) {
        for told in variables {
            let Role::Data(action) = told.about.role else { continue };
            let request = Request {
                name: &told.about.name,
                action,
                data: crate::fortran::common_block(told).unwrap_or_else(|| told.data.clone()),
                is_implicit: false,
            };
            let allocatable = told.variable.fortran.as_ref().filter(|it| it.is_indirect());
            let address = told
                .data
                .pointer
                .as_ref()
                .filter(|_| allocatable.is_some())
                .map_or(told.data.origin, |it| it.start);
            match allocatable {
                _ if !self.known.insert(address) => {}
                Some(variable) => self.allocatables.push(Allocatable {
                    request,
                    variable: variable.clone(),
                    is_released: Default::default(),
                    seen: Default::default(),
                }),
                None if told.data.origin == 0 => {}
                None => {
                    // SAFETY: the program names it.
                    let initial = unsafe { memory::bytes(&request.data.section.hull()) };
                    self.fixed.push((
                        request,
                        if initial.iter().all(|it| *it == 0) {
                            Vec::new()
                        } else {
                            initial.to_vec()
                        },
                    ));
                }
            }
        }
    }
}

impl Session<'_> {
    /// Brings the declared variables on the device in use up to date.
    pub fn follow_globals(&mut self) -> Result {
        let mut globals = std::mem::take(&mut self.runtime.globals);
        let followed = self
            .map_fixed(&globals.fixed)
            .and_then(|()| self.follow_allocatables(&mut globals.allocatables));
        self.runtime.globals = globals;
        followed
    }

    /// The same for the current device, which is started only if there is something to follow.
    pub fn follow_globals_if_any(&mut self) -> Result {
        if self.runtime.globals.known.is_empty() {
            Ok(())
        } else {
            self.use_current_device().map(drop)
        }
    }

    /// Stops following a procedure's allocatable, and frees its copies.
    pub fn forget(&mut self, told: &Told) {
        let Globals { allocatables, known, .. } = &mut self.runtime.globals;
        let Some(at) =
            allocatables.iter().rposition(|it| it.request.data.pointer == told.data.pointer)
        else {
            return;
        };
        told.data.pointer.iter().for_each(|it| _ = known.remove(&it.start));
        let (seen, in_use) = (allocatables.remove(at).seen, self.device);
        for (device, (host, _)) in seen.into_iter().enumerate().filter(|it| it.1.1) {
            self.device = device;
            self.unmap(host.start);
        }
        self.device = in_use;
    }

    fn map_fixed(&mut self, fixed: &[(Request, Vec<u8>)]) -> Result {
        for (request, initial) in
            &fixed[std::mem::replace(&mut self.device().globals, fixed.len())..]
        {
            let Some(start) = self.map_declared(request)? else { continue };
            let mapping = &mut self.device().table[start];
            mapping.counts.structured = 1;
            let shift = mapping.copy.shift;
            // SAFETY: the copy has the variable's size.
            unsafe {
                memory::fill(&crate::data::shifted(&mapping.host, shift), 0);
                memory::write(start.wrapping_add(shift), initial);
            }
            self.watch(Event::Fill(crate::data::shifted(&request.data.section.hull(), shift)));
            if request.action.clause == Clause::Copyin {
                self.report(Happening::Copied(
                    Direction::Upload,
                    Bytes::of(request.name, &request.data.section, shift, false),
                ));
            }
        }
        Ok(())
    }

    /// `None` if it needs no copy of its own.
    fn map_declared(&mut self, request: &Request) -> Result<Option<u64>> {
        if self.presence(&request.data, false) != Some(Presence::Absent) {
            return Ok(None);
        }
        let start = self.map(request)?;
        self.device().table[start].copy.is_declared = true;
        self.watch(Event::Declare { start });
        Ok(Some(start))
    }

    /// All releases come first, since one variable may have the memory that another had.
    fn follow_allocatables(&mut self, allocatables: &mut [Allocatable]) -> Result {
        let (mut changed, device) = (Vec::new(), self.device);
        for Allocatable { request, variable, is_released, seen } in allocatables {
            // SAFETY: it is a global variable.
            unsafe { variable.read() };
            request.data = variable.data();
            let (now, (before, is_mapped)) = (request.data.section.hull(), &mut seen[self.device]);
            let mapping =
                self.device().table.holding(before).filter(|it| *is_mapped && it.copy.is_declared);
            let is_released = &mut is_released[device];
            *is_released &= now == *before && variable.is_marked();
            if now == *before && (mapping.is_some() || !*is_mapped || *is_released) {
                continue;
            }
            if mapping.is_some_and(|it| it.counts.structured > 0) {
                return Err(Error::about(
                    ErrorClass::Present,
                    request.name,
                    "was deallocated inside a region that holds it",
                ));
            }
            mapping.map(|it| it.host.start).into_iter().for_each(|start| self.unmap(start));
            *before = now;
            changed.push((&*request, is_mapped));
        }
        for (request, is_mapped) in changed {
            let start = self.map_declared(request)?;
            *is_mapped = start.is_some();
            start.into_iter().for_each(|start| self.device().table[start].counts.dynamic = 1);
        }
        Ok(())
    }
}
