//! Decides where the code inside a construct finds each variable, and what implicit attributes ask for (section 2.6.2).

use crate::devices::DeviceCopy;
use crate::error::{Error, Result};
use crate::frame::{Frame, Request, Told};
use crate::private::{self, Start};
use crate::session::Session;
use crate::variable::Data;
use crate::{memory, sharing};
use accord_abi::{Construct, Habit, Role, Type};
use accord_environment::{Clause, Mapping, Presence};
use accord_events::ErrorClass;

/// Binds a variable to its own address.
pub fn in_place(told: &mut Told) {
    told.bound = told.variable.fortran.as_ref().map_or(told.variable.address, |it| it.origin());
}

pub fn bind_in_place(frame: &mut Frame) {
    frame.all_mut().for_each(in_place);
}

fn is_implicit(told: &Told) -> bool {
    matches!(told.about.role, Role::Implicit | Role::DefaultPresent)
}

/// A pointer of C that is named with no section.
pub fn is_bare_pointer(told: &Told) -> bool {
    told.variable.is_pointer() && told.variable.subscripts.is_empty()
}

/// What a pointer points at, as far as a clause says.
pub fn target(told: &Told) -> Data {
    if is_bare_pointer(told) {
        // SAFETY: the program names the pointer, or uses it.
        unsafe { Data::behind(told.variable.address) }
    } else {
        told.data.clone()
    }
}

/// The same for an `attach` or a `detach` clause, which may also name elements of an array of pointers.
pub fn targets(told: &Told) -> Vec<Data> {
    let (section, last) = (&told.data.section, told.variable.subscripts.last());
    let is_element = !told.variable.is_pointer() || last.is_some_and(|it| it.length == 1);
    if !is_element || !told.data.rows.is_empty() || last.is_none_or(|it| !it.element.is_pointer()) {
        return vec![target(told)];
    }
    let pointers = section.runs().flat_map(|run| run.step_by(size_of::<usize>()));
    // SAFETY: the program names these pointers.
    pointers.map(|it| unsafe { Data::behind(it) }).collect()
}

/// Runs a construct on the host: only private variables are not themselves.
pub fn bind_for_host(frame: &mut Frame) -> Result {
    let has_firstprivate = matches!(frame.site.construct, Construct::Parallel | Construct::Serial);
    frame.all_mut().try_for_each(|told| {
        in_place(told);
        let is_firstprivate = has_firstprivate
            && is_implicit(told)
            && told.variable.is_scalar()
            && told.variable.subscripts.is_empty();
        if !is_firstprivate
            && !matches!(told.about.role, Role::Private | Role::Firstprivate | Role::Reduction(_))
        {
            return Ok(());
        }
        told.data = told.variable.data(&told.about.name)?;
        let start = private::start_of(told, 0).or(is_firstprivate.then_some(Start::Original));
        start.map_or(Ok(()), |start| told.make_private(start))
    })
}

impl Session<'_> {
    fn is_declared(&mut self, told: &Told) -> bool {
        let storage = if told.variable.is_pointer() {
            told.variable.storage()
        } else {
            told.data.section.hull()
        };
        self.device().table.holding(&storage).is_some_and(|it| it.copy.is_declared)
    }

    fn is_firstprivate(&mut self, told: &Told) -> bool {
        let is_kernels = self.site.is_some_and(|it| it.construct == Construct::Kernels);
        is_implicit(told)
            && told.variable.is_scalar()
            && (!is_kernels || told.variable.is_pointer())
            && !self.is_declared(told)
    }

    /// The data actions that a variable of a data clause asks for.
    pub fn explicit_request(&mut self, told: &Told) -> Option<Request> {
        let Role::Data(action) = told.about.role else { return None };
        let (name, mut data) = (told.about.name.as_str(), told.data.clone());
        let only_looks =
            matches!(action.clause, Clause::Present | Clause::NoCreate | Clause::Delete);
        if only_looks
            && is_bare_pointer(told)
            && self.device().table.holding(&told.variable.storage()).is_none()
        {
            self.rely_on(Habit::BarePointer, name);
            data = target(told);
        }
        // A reduction on data that is on the device already implies no copy.
        let is_moot = told.about.is_implicit && memory::is_on_device(data.origin);
        (!is_moot).then_some(Request { name, action, data, is_implicit: told.about.is_implicit })
    }

    /// The same for a variable with no clause. It is asked after the clauses have had their effect.
    pub fn implicit_requests(&mut self, told: &Told) -> Vec<Request> {
        let (name, data) = (told.about.name.as_str(), &told.data);
        if !is_implicit(told) || is_bare_pointer(told) || memory::is_on_device(data.origin) {
            return Vec::new();
        }
        if !told.variable.is_pointer() && self.is_firstprivate(told) {
            return Vec::new();
        }
        let is_scalar = told.variable.is_scalar() && !told.variable.is_pointer();
        let clause = match told.variable.layout.element {
            Type::Closure => Clause::Copyin,
            _ if told.about.role == Role::DefaultPresent && !is_scalar => Clause::Present,
            _ => Clause::Copy,
        };
        let request = |data| Request { name, action: clause.into(), data, is_implicit: true };
        match self.presence(data, false) {
            Some(Presence::Absent)
                if data.is_unbounded
                    && (clause == Clause::Copy || self.shift_of(data).is_some()) =>
            {
                Vec::new()
            }
            Some(Presence::Partly) if is_struct(told) && clause == Clause::Copy => {
                self.gaps(data).into_iter().map(request).collect()
            }
            Some(Presence::Partly) => {
                self.rely_on(Habit::PartlyPresent, name);
                Vec::new()
            }
            _ => vec![request(data.clone())],
        }
    }

    /// The absent parts of a struct, of which some members are present.
    fn gaps(&mut self, data: &Data) -> Vec<Data> {
        let (whole, mut gaps) = (data.section.hull(), Vec::new());
        let mut end = whole.end;
        for mapping in self.device().table.overlapping(&whole) {
            gaps.push(mapping.host.end..end);
            end = mapping.host.start;
        }
        gaps.push(whole.start..end);
        gaps.into_iter()
            .filter(|it| !it.is_empty())
            .map(|it| Data { whole: Some(whole.clone()), ..it.into() })
            .collect()
    }

    /// Attaches the pointers in a lambda. NVHPC does the same for the members that a construct uses of a struct with no clause.
    pub fn attach_implicitly(&mut self, told: &Told) -> Vec<u64> {
        /// A larger struct is an array in disguise.
        const LARGEST: u64 = 1 << 15;
        let (object, is_closure) =
            (told.data.section.hull(), told.variable.layout.element == Type::Closure);
        let is_wanted = is_closure
            || (is_implicit(told) && is_struct(told) && memory::length(&object) <= LARGEST);
        let attached = if is_wanted { self.attach_all_in(&object) } else { Vec::new() };
        if !attached.is_empty() && !is_closure {
            self.rely_on(Habit::ImplicitAttach, &told.about.name);
        }
        attached
    }

    /// What to add to the addresses of a variable. A clause of a region around it knows best which section is meant.
    fn shift_for(&mut self, told: &Told, outer: &[Frame]) -> Option<u64> {
        let data = target(told);
        let table = &self.runtime.devices[self.device].table;
        let is_named = matches!(told.about.role, Role::Data(_) | Role::Reduction(_));
        let has_own_section =
            !data.is_unbounded && (is_named || table.holding(&data.section.hull()).is_some());
        // The address may be just past the end of other data, which does not make this present.
        let is_optional =
            told.about.role == Role::UseDevice && self.site.is_some_and(|it| it.if_present);
        let is_its_own = |it: &Mapping<DeviceCopy>| {
            it.host.contains(&data.origin) || it.copy.origin == data.origin
        };
        if is_optional && data.is_unbounded && !table.iter().any(is_its_own) {
            return None;
        }
        let mut around = outer
            .iter()
            .rev()
            .flat_map(|it| &it.held.counted)
            .filter(|it| it.data.origin == data.origin);
        let named =
            (!has_own_section).then(|| around.find_map(|it| self.shift_of(&it.data))).flatten();
        named.or_else(|| self.shift_of(&data)).filter(|_| data.origin != 0)
    }

    pub fn bind(&mut self, told: &mut Told, outer: &[Frame]) -> Result {
        in_place(told);
        let role = told.about.role;
        if matches!(role, Role::Private | Role::Firstprivate | Role::Reduction(_)) {
            let shift = if let Role::Reduction(_) = role {
                self.shift_for(told, outer).unwrap_or(0)
            } else {
                0
            };
            if let Some(start) = private::start_of(told, shift) {
                return told.make_private(start);
            }
        }
        if told.variable.is_pointer() {
            return self.bind_pointer(told, outer);
        }
        if self.is_firstprivate(told) {
            return told.make_private(Start::Original);
        }
        match self.shift_for(told, outer).filter(|_| role != Role::Deviceptr) {
            Some(shift) => told.bound = told.bound.wrapping_add(shift),
            None => self.leave_on_host(told)?,
        }
        Ok(())
    }

    fn bind_pointer(&mut self, told: &mut Told, outer: &[Frame]) -> Result {
        let (role, storage, value) =
            (told.about.role, told.variable.storage(), target(told).origin);
        let is_value =
            self.is_firstprivate(told) || matches!(role, Role::Deviceptr | Role::UseDevice);
        let own_copy = self
            .device()
            .table
            .holding(&storage)
            .map(|it| storage.start.wrapping_add(it.copy.shift));
        let shift = self.shift_for(told, outer).filter(|_| role != Role::Deviceptr);
        // SAFETY: it is the pointer's device copy.
        let holds_host_address =
            |copy: &u64| shift.is_some() && unsafe { memory::word(*copy) } == value;
        match own_copy.filter(|_| !is_value) {
            Some(copy) if !holds_host_address(&copy) => {
                told.bound = copy;
                return Ok(());
            }
            Some(_) => self.rely_on(Habit::BarePointer, &told.about.name),
            None if shift.is_none() => self.leave_on_host(told)?,
            None => {}
        }
        // A shared pointer that needs no other value stays itself, so that the host sees what is stored in it.
        if shift.is_none() && !is_value && sharing::is_shared(storage.start) {
            return Ok(());
        }
        told.make_private(Start::Address(value.wrapping_add(shift.unwrap_or(0))))
    }

    /// The code inside gets the host's address for data that has no device copy.
    fn leave_on_host(&mut self, told: &Told) -> Result {
        let (data, name) = (target(told), told.about.name.as_str());
        if memory::is_on_device(data.origin) || self.presence(&data, false).is_none() {
            return Ok(());
        }
        match (told.about.role, self.site) {
            (Role::UseDevice, Some(site)) if !site.if_present => {
                self.lack(
                    Error::about(
                        ErrorClass::NotPresent,
                        name,
                        "is not present, so it has no device address; map it first",
                    ),
                    name,
                    &data,
                )?;
            }
            (Role::Visible, Some(site)) if site.construct == Construct::Routine => {
                self.rely_on(Habit::UndeclaredGlobal, name)
            }
            _ if is_implicit(told) => self.rely_on(Habit::InferredExtent, name),
            _ => {}
        }
        Ok(())
    }
}

/// One struct, by itself or as `this[0:1]`.
fn is_struct(told: &Told) -> bool {
    let layout = told.variable.subscripts.first().map_or(told.variable.layout, |it| it.element);
    !layout.element.is_scalar() && !layout.is_array && told.data.section.bytes() == layout.bytes
}
