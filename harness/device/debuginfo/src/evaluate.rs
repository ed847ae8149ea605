//! Evaluates DWARF expressions in the frames of a stack.

use crate::die::{DieId, Expression};
use crate::file::DebugFile;
use crate::locals::{Local, Locals};
use crate::memory::Memory;
use crate::stack::Frame;
use crate::types::Bound;
use gimli::{EvaluationResult as Needs, Location, Operation, Value};
use std::sync::Arc;

const MOST_OPERATIONS: u32 = 1000;
/// How many expressions may wait for one another, as entry values do from caller to caller.
const DEEPEST_EXPRESSION: u32 = 6;
const LARGEST_PIECE: u64 = 4096;

/// A frame of the user's code.
pub(crate) struct Activation<'a> {
    pub(crate) file: &'a DebugFile,
    pub(crate) frame: &'a Frame,
    pub(crate) locals: Arc<Locals>,
    /// It is in a call, and none of the user's code has run since that began.
    pub(crate) is_undisturbed: bool,
}

/// What an expression can refer to.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) file: &'a DebugFile,
    pub(crate) memory: &'a Memory,
    /// The frame and its callers; none for a global.
    frames: &'a [Activation<'a>],
    depth: u32,
}

enum Place {
    Memory(u64),
    Value(u64),
}

impl Expression {
    /// The register, if it names just that.
    pub(crate) fn register(mut self) -> Option<gimli::Register> {
        match Operation::parse(&mut self.code, self.encoding).ok()? {
            Operation::Register { register } if self.code.is_empty() => Some(register),
            _ => None,
        }
    }

    /// The parts of a location that is in pieces, each with its bytes.
    fn pieces(self) -> Option<Vec<(Expression, u64)>> {
        let (mut pieces, mut start, mut rest) = (Vec::new(), self.code, self.code);
        while !rest.is_empty() {
            let length = start.len() - rest.len();
            if let Operation::Piece { size_in_bits, .. } =
                Operation::parse(&mut rest, self.encoding).ok()?
            {
                let bytes = Some(size_in_bits / 8).filter(|bytes| *bytes <= LARGEST_PIECE)?;
                pieces.push((Expression { code: start.range_to(..length), ..self }, bytes));
                start = rest;
            }
        }
        Some(pieces)
    }
}

impl<'a> Context<'a> {
    pub(crate) fn global(file: &'a DebugFile, memory: &'a Memory) -> Self {
        Self { file, memory, frames: &[], depth: 0 }
    }

    /// A context for each frame, innermost first.
    pub(crate) fn each(
        frames: &'a [Activation<'a>],
        memory: &'a Memory,
    ) -> impl Iterator<Item = (Self, &'a Activation<'a>)> {
        frames.iter().enumerate().map(move |(at, activation)| {
            (Self { file: activation.file, memory, frames: &frames[at..], depth: 0 }, activation)
        })
    }

    /// Where a variable is. One that is not in memory gets a stand-in.
    pub(crate) fn address_of(self, local: &Local) -> Option<u64> {
        let is_undisturbed = self.frames.first()?.is_undisturbed;
        let before_call = local.location_before_call.filter(|_| is_undisturbed);
        [local.location, before_call].into_iter().find_map(|location| self.address_at(location?))
    }

    fn address_at(self, location: Expression) -> Option<u64> {
        let pieces = location.pieces()?;
        if pieces.is_empty() {
            return Some(match self.place(location, None)? {
                Place::Memory(address) => address,
                Place::Value(value) => self.memory.stand_in(value.to_le_bytes().map(Some)),
            });
        }
        let mut bytes = Vec::new();
        for (piece, count) in pieces {
            let place = self.place(piece, None);
            bytes.extend((0..count).map(|at| match place.as_ref()? {
                Place::Memory(start) => {
                    Some(self.memory.unsigned(start.wrapping_add(at), 1)? as u8)
                }
                Place::Value(value) => value.to_le_bytes().get(at as usize).copied(),
            }));
        }
        Some(self.memory.stand_in(bytes))
    }

    /// The number that an expression computes for the object at `object`.
    pub(crate) fn number(self, expression: Expression, object: Option<u64>) -> Option<u64> {
        let (Place::Memory(number) | Place::Value(number)) = self.place(expression, object)?;
        Some(number)
    }

    pub(crate) fn bound(self, bound: Bound, object: u64) -> Option<i64> {
        match bound {
            Bound::Constant(number) => Some(number),
            Bound::Computed(expression) => Some(self.number(expression, Some(object))? as i64),
            Bound::Variable(id) => self.variable(id),
            Bound::Unknown => None,
        }
    }

    /// A contained procedure or a construct shares its types with its host, and so the bounds' variables.
    fn variable(self, id: DieId) -> Option<i64> {
        let frames = Self::each(self.frames, self.memory);
        let (context, local) = frames
            .filter(|(context, _)| std::ptr::eq(context.file, self.file))
            .find_map(|(context, activation)| {
                let blocks = activation.locals.blocks.iter().rev();
                let mut locals = blocks.flat_map(|block| &block.variables);
                Some((context, locals.find(|local| local.ids.contains(&id))?))
            })?;
        local.constant.or_else(|| {
            let bytes = local.of.bytes.filter(|bytes| (1..=8).contains(bytes))?;
            let number = self.memory.unsigned(context.address_of(local)?, bytes)?;
            let unused_bits = 64 - 8 * bytes;
            Some((number << unused_bits) as i64 >> unused_bits)
        })
    }

    fn register(self, register: gimli::Register) -> Option<u64> {
        *self.frames.first()?.frame.registers.get(usize::from(register.0))?
    }

    /// What a register held when the function was called, if the caller can still tell.
    fn entry_value(self, register: gimli::Register) -> Option<u64> {
        let [callee, caller, ..] = self.frames else { return None };
        let call = caller.locals.call.as_ref()?;
        // A tail call leaves no frame, and passes other values.
        let is_direct = callee.frame.caller_pc == Some(caller.frame.pc)
            && callee.locals.function == Some(call.callee);
        let (_, value) = call.arguments.iter().find(|(to, _)| is_direct && *to == register)?;
        Self { file: caller.file, frames: &self.frames[1..], ..self }.number(*value, None)
    }

    fn place(self, expression: Expression, object: Option<u64>) -> Option<Place> {
        if self.depth == DEEPEST_EXPRESSION || expression.code.is_empty() {
            return None;
        }
        let inner = Self { depth: self.depth + 1, ..self };
        let mut run = gimli::Evaluation::new(expression.code, expression.encoding);
        run.set_max_iterations(MOST_OPERATIONS);
        if let Some(object) = object {
            run.set_object_address(object);
        }
        let mut state = run.evaluate();
        loop {
            state = match state.ok()? {
                Needs::Complete => break,
                Needs::RequiresMemory { address, size, .. } => run.resume_with_memory(
                    Value::Generic(self.memory.unsigned(address, size.into())?),
                ),
                Needs::RequiresRegister { register, .. } => {
                    run.resume_with_register(Value::Generic(self.register(register)?))
                }
                Needs::RequiresFrameBase => {
                    let base = self.frames.first()?.locals.frame_base?;
                    run.resume_with_frame_base(inner.number(base, None)?)
                }
                Needs::RequiresCallFrameCfa => {
                    run.resume_with_call_frame_cfa(self.frames.first()?.frame.cfa?)
                }
                Needs::RequiresRelocatedAddress(address) => {
                    run.resume_with_relocated_address(address.wrapping_add(self.file.bias))
                }
                Needs::RequiresEntryValue(gimli::Expression(code)) => {
                    let register = Expression { code, ..expression }.register()?;
                    run.resume_with_entry_value(Value::Generic(inner.entry_value(register)?))
                }
                _ => return None,
            };
        }
        match run.as_result().first()?.location {
            Location::Address { address } => Some(Place::Memory(address)),
            Location::Register { register } => self.register(register).map(Place::Value),
            Location::Value { value } => value.to_u64(u64::MAX).ok().map(Place::Value),
            _ => None,
        }
    }
}
