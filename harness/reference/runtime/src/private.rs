//! Private copies and reductions (sections 2.5.13 to 2.5.15, 2.9.10 and 2.9.11).

use crate::error::{Error, Result};
use crate::frame::{Frame, Told};
use crate::memory::{self, Block};
use crate::variable::POINTER_BYTES;
use crate::watch;
use accord_abi::watch::{Context, Event, Privacy};
use accord_abi::{Operator, Role, Type};
use accord_events::ErrorClass;
use std::ops::Range;

unsafe extern "C" {
    fn accord_reduce(element: i32, operator: i32, into: u64, from: u64, bytes: u64);
}

/// What a private copy holds when a gang or a loop starts.
#[derive(Debug, Clone, Copy)]
pub enum Start {
    Poison,
    /// The variable's value.
    Original,
    /// The copy is a pointer, with this value.
    Address(u64),
    /// The operator's identity. In the end it is combined into the original, which lies `shift` from the named data.
    Identity {
        operator: Operator,
        shift: u64,
    },
}

#[derive(Debug)]
pub struct Private {
    block: Block,
    /// The pointer to the block, if the variable is a pointer with a section.
    _pointer: Option<Block>,
    start: Start,
    is_in_use: bool,
}

fn allocate(bytes: u64, like: u64, name: &str) -> Result<Block> {
    let block = (bytes <= memory::capacity()).then(|| Block::new(bytes, like)).flatten();
    block.ok_or_else(|| {
        Error::about(ErrorClass::OutOfMemory, name, "is too large for a private copy")
    })
}

impl Told {
    /// Gives it a private copy, and binds it to that.
    pub fn make_private(&mut self, start: Start) -> Result {
        let name = self.about.name.as_str();
        if let Start::Address(address) = start {
            let block = allocate(POINTER_BYTES, 0, name)?;
            // SAFETY: the block is a pointer's size. `host_data` and routines have no gang to start it.
            unsafe { memory::write(block.addresses.start, &address.to_ne_bytes()) };
            self.bound = block.addresses.start;
            self.private = Some(Private { block, _pointer: None, start, is_in_use: false });
            return Ok(());
        }
        if self.data.is_unbounded || !self.data.rows.is_empty() {
            return Err(Error::about(
                ErrorClass::InvalidDataSection,
                name,
                "must be one array of known size to be private",
            ));
        }
        if self.data.origin == 0 {
            crate::binding::in_place(self);
            return Ok(());
        }
        let hull = self.data.section.hull();
        let block = allocate(memory::length(&hull), hull.start, name)?;
        self.bound = block.addresses.start.wrapping_add(self.data.origin).wrapping_sub(hull.start);
        let has_pointer = self.variable.is_pointer() && self.data.pointer.is_some();
        let pointer = has_pointer.then(|| allocate(POINTER_BYTES, 0, name)).transpose()?;
        if let Some(pointer) = &pointer {
            // SAFETY: the block is a pointer's size.
            unsafe { memory::write(pointer.addresses.start, &self.bound.to_ne_bytes()) };
            self.bound = pointer.addresses.start;
        }
        self.private = Some(Private { block, _pointer: pointer, start, is_in_use: false });
        Ok(())
    }

    fn announce(&self, context: &Context) {
        let Some(private) = &self.private else { return };
        let (mut binding, mut original) = (self.binding(), self.data.section.hull());
        let privacy = match private.start {
            Start::Poison => Privacy::Private,
            Start::Original => Privacy::Firstprivate,
            Start::Identity { operator, shift } => {
                original = crate::data::shifted(&original, shift);
                Privacy::Reduction(operator, self.element())
            }
            Start::Address(_) => return,
        };
        binding.addresses = private.block.addresses.clone();
        let is_scalar = self.variable.is_scalar() && self.variable.subscripts.is_empty();
        let is_implicit = self.about.is_implicit;
        watch::tell(
            context,
            Event::Private { binding: &binding, original, privacy, is_implicit, is_scalar },
        );
    }

    /// The type of the elements that it names.
    fn element(&self) -> Type {
        self.variable.subscripts.last().map_or(self.variable.layout, |it| it.element).element
    }

    /// False for a struct whose members the translator could not list.
    pub fn is_reducible(&self) -> bool {
        self.element() as u8 >= Type::I8 as u8 || !self.variable.fields.is_empty()
    }

    /// Calls `reduce` for each run of numbers of one type among the named data.
    fn for_each_number(&self, mut reduce: impl FnMut(Type, Range<u64>)) {
        let (fields, layout) = (
            &self.variable.fields,
            self.variable.subscripts.last().map_or(self.variable.layout, |it| it.element),
        );
        for run in self.data.section.runs() {
            if fields.is_empty() {
                reduce(self.element(), run);
                continue;
            }
            // The fields are those of the first element.
            let step = layout.bytes.max(1);
            for element in run.step_by(step as usize) {
                for field in fields.iter().filter(|it| it.element as u8 >= Type::I8 as u8) {
                    let start =
                        element + field.addresses.start.wrapping_sub(self.data.origin) % step;
                    reduce(field.element, start..start + memory::length(&field.addresses));
                }
            }
        }
    }
}

/// How a variable with this role starts, if the role makes it private. `shift` is as in [`Start::Identity`].
pub fn start_of(told: &Told, shift: u64) -> Option<Start> {
    match told.about.role {
        Role::Private => Some(Start::Poison),
        Role::Firstprivate => Some(Start::Original),
        Role::Reduction(operator) if told.is_reducible() => {
            Some(Start::Identity { operator, shift })
        }
        _ => None,
    }
}

/// The variables of a loop are bound already, to the device's memory or the host's.
pub fn make_for_loop(frame: &mut Frame) -> Result {
    frame.all_mut().try_for_each(|told| {
        told.data = told.variable.data(&told.about.name)?;
        match start_of(told, 0) {
            Some(start) => told.make_private(start),
            None => {
                crate::binding::in_place(told);
                Ok(())
            }
        }
    })
}

/// Gives the private copies their first values.
pub fn start(frame: &mut Frame) {
    let context = Context { site: Some(frame.site), ..Context::default() };
    for told in frame.all_mut() {
        let Some(private) = &mut told.private else { continue };
        private.is_in_use = true;
        let (copy, hull) = (private.block.addresses.clone(), told.data.section.hull());
        // SAFETY: the block has the size of the hull, or of a pointer if it starts with an address.
        unsafe {
            match private.start {
                Start::Poison => memory::poison(&copy),
                Start::Original => memory::write(copy.start, memory::bytes(&hull)),
                Start::Address(address) => memory::write(copy.start, &address.to_ne_bytes()),
                Start::Identity { operator, .. } => told.for_each_number(|element, run| {
                    let into = copy.start + (run.start - hull.start);
                    accord_reduce(
                        element as i32 - Type::I8 as i32,
                        operator as i32,
                        into,
                        0,
                        memory::length(&run),
                    );
                }),
            }
        }
        if watch::checker().is_some() {
            told.announce(&context);
        }
    }
}

/// Combines the reduced copies into their originals.
pub fn finish(frame: &mut Frame) {
    let context = Context { site: Some(frame.site), ..Context::default() };
    for told in frame.all_mut() {
        let Some(private) = &mut told.private else { continue };
        let (true, Start::Identity { operator, shift }) =
            (std::mem::take(&mut private.is_in_use), private.start)
        else {
            continue;
        };
        let (copy, hull) = (private.block.addresses.start, told.data.section.hull());
        told.for_each_number(|element, run| {
            let (into, from) = (run.start.wrapping_add(shift), copy + (run.start - hull.start));
            watch::tell(&context, Event::Combine(into..into + memory::length(&run)));
            // SAFETY: both hold the named data.
            unsafe {
                accord_reduce(
                    element as i32 - Type::I8 as i32,
                    operator as i32,
                    into,
                    from,
                    memory::length(&run),
                )
            };
        });
    }
}
