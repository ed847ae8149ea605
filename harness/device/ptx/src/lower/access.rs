//! Moves, loads, stores and atomics.

use super::float::{double, from_single, single};
use super::integer::join;
use super::scope::special;
use super::{Instruction, Lowering};
use crate::code::{Action, Atomic, Place, Update};
use crate::code::{copy, lanewise};
use crate::lanes::Register;
use crate::lanes::SINK;
use crate::memory::{LOCAL, SHARED};
use crate::rounding::Format;
use crate::syntax::Operand;
use crate::types::{Class, Type};

/// An address is the same in its own space as in the generic one, so these change nothing.
const SPACES: &[&str] = &["global", "const", "shared", "local"];
/// Every access is at once visible to all threads, which is the strongest ordering.
pub(super) const ORDERINGS: &[&str] = &[
    "weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc", "cta", "gpu", "gl", "sys",
];
const CACHE_HINTS: &[&str] = &["ca", "cg", "cs", "lu", "cv", "nc", "wb", "wt"];

impl Lowering<'_> {
    pub(super) fn mov(&mut self, i: &mut Instruction) -> Option<Action> {
        let (components, ty) = (i.components(), i.next_type()?);
        let (to, from) = (i.operand()?, i.operand()?);
        if let (Operand::Name(to, 0), Operand::Name(from, 0)) = (&to, &from)
            && let (Some(to), None) = (self.scope.register(to), self.scope.register(from))
            && let Some(which) = special(from)
        {
            return Some(Action::Special { to, which });
        }
        // A vector is a list in braces, or the name of a vector register.
        let length = |operand: &Operand| match operand {
            Operand::List(parts) => parts.len(),
            Operand::Name(name, 0) => self.scope.rows(name).map_or(1, |rows| rows.len()),
            _ => 1,
        };
        let part = |count: usize| {
            let bits = ty.bits.checked_div(count as u32).filter(|&bits| bits >= 8)?;
            Some(Type { class: Class::Bits, bits })
        };
        let actions = match (components, length(&to), length(&from)) {
            (1, count @ 2.., 1) => {
                let (bits, whole) = (part(count)?.bits as usize, self.readable(&from, ty)?);
                let parts = self.vector(&to, count, None)?.into_iter().enumerate();
                parts.map(|(n, to)| lanewise(to, [whole], move |[a]| a >> (n * bits))).collect()
            }
            (1, 1, 2) if ty.bits == 64 => {
                let (whole, halves) =
                    (self.vector(&to, 1, None)?[0], self.vector(&from, 2, part(2))?);
                vec![lanewise(whole, [halves[0], halves[1]], |[low, high]| join(low, high))]
            }
            (1, 1, count @ 2..) => {
                let (part, whole) = (part(count)?, self.vector(&to, 1, None)?[0]);
                let parts = self.vector(&from, count, Some(part))?.into_iter().zip(0..);
                parts.map(|(from, n)| insert(whole, from, part, n * part.bytes())).collect()
            }
            _ => {
                let to = self.vector(&to, components, None)?;
                let from = self.vector(&from, components, Some(ty))?;
                let from = if components > 1 { self.snapshot(from) } else { from };
                to.into_iter().zip(from).map(|(to, from)| copy(to, from)).collect()
            }
        };
        self.sequence(actions)
    }

    pub(super) fn load(&mut self, i: &mut Instruction) -> Option<Action> {
        let (is_parameter, components, ty) = transfer_modifiers(i)?;
        let (to, address) = (self.vector(&i.operand()?, components, None)?, i.operand()?);
        let actions = if is_parameter {
            let w = ty.width();
            let cells = self.parameter_cells(&address, components, ty)?.into_iter().zip(to);
            cells
                .map(|((row, at), to)| match ty.bits {
                    64 => copy(to, row),
                    _ => lanewise(to, [row], move |[a]| w.extend(a >> (8 * at))),
                })
                .collect()
        } else {
            let mut place = self.place(&address, ty)?;
            if components > 1 && to.contains(&place.base) {
                place.base = self.snapshot(vec![place.base])[0];
            }
            elements(place, components)
                .zip(to)
                .map(|(from, to)| Action::Load { to, from })
                .collect()
        };
        self.sequence(actions)
    }

    pub(super) fn store(&mut self, i: &mut Instruction) -> Option<Action> {
        let (is_parameter, components, ty) = transfer_modifiers(i)?;
        let (address, from) = (i.operand()?, self.vector(&i.operand()?, components, Some(ty))?);
        let actions = if is_parameter {
            let cells = self.parameter_cells(&address, components, ty)?.into_iter().zip(from);
            cells.map(|((row, at), from)| insert(row, from, ty, at)).collect()
        } else {
            let places = elements(self.place(&address, ty)?, components);
            places.zip(from).map(|(to, from)| Action::Store { to, from }).collect()
        };
        self.sequence(actions)
    }

    pub(super) fn atomic(&mut self, i: &mut Instruction) -> Option<Action> {
        let in_shared = i.flag("shared");
        i.ignore(SPACES);
        i.ignore(ORDERINGS);
        let ty = i.next_type()?;
        let w = ty.width();
        let operation = i.take(Some)?;
        let update: Update = match (operation, ty.is_float(), ty.bits) {
            ("add", true, 32) if in_shared => {
                Box::new(|a, b, _| from_single(single(a) + single(b)))
            }
            ("add", true, 32) => Box::new(|a, b, _| {
                let flush = |bits| Format::of(32).flush(bits);
                flush(from_single(single(flush(a)) + single(flush(b))))
            }),
            ("add", true, 64) => Box::new(|a, b, _| (double(a) + double(b)).to_bits()),
            (_, true, _) => return None,
            ("add", ..) => Box::new(|a, b, _| a.wrapping_add(b)),
            ("and", ..) => Box::new(|a, b, _| a & b),
            ("or", ..) => Box::new(|a, b, _| a | b),
            ("xor", ..) => Box::new(|a, b, _| a ^ b),
            ("exch", ..) => Box::new(|_, b, _| b),
            ("cas", ..) => Box::new(move |a, b, c| if w.rank(a) == w.rank(b) { c } else { a }),
            ("min", ..) => Box::new(move |a, b, _| if w.rank(a) < w.rank(b) { a } else { b }),
            ("max", ..) => Box::new(move |a, b, _| if w.rank(a) > w.rank(b) { a } else { b }),
            ("inc", ..) => {
                Box::new(move |a, b, _| if w.rank(a) >= w.rank(b) { 0 } else { a.wrapping_add(1) })
            }
            ("dec", ..) => {
                Box::new(move |a, b, _| if a == 0 || w.rank(a) > w.rank(b) { b } else { a - 1 })
            }
            _ => return None,
        };
        let old = if i.name == "atom" { self.destination(i)? } else { SINK };
        let (place, first) = (self.place(&i.operand()?, ty)?, self.source(i, ty)?);
        let operands = [first, if operation == "cas" { self.source(i, ty)? } else { first }];
        Some(Action::Atomic(Box::new(Atomic { old, place, operands, update })))
    }

    pub(super) fn address_space(&mut self, i: &mut Instruction) -> Option<Action> {
        let space = i.one_of(SPACES)?;
        if i.name == "cvta" {
            i.ignore(&["to"]);
            i.one_of(&["u64"])?;
            return Some(copy(self.destination(i)?, self.source(i, Type::U64)?));
        }
        let within = |address: u64, window: u64| address >> 32 == window >> 32;
        let test: fn(bool, bool) -> bool = match space {
            "shared" => |shared, _| shared,
            "local" => |_, local| local,
            "global" => |shared, local| !shared && !local,
            _ => return None,
        };
        self.map(i, Type::U64, move |[a]| test(within(a, SHARED), within(a, LOCAL)).into())
    }

    fn place(&mut self, operand: &Operand, ty: Type) -> Option<Place> {
        let Operand::Address(address) = operand else { return None };
        let (base, offset) = match **address {
            Operand::Name(name, offset) => self.scope.address(name, offset)?,
            ref literal => (self.readable(literal, Type::U64)?, 0),
        };
        Some(Place::new(base, offset, ty))
    }

    /// For each component at `[parameter + offset]`, its row and its first byte there.
    fn parameter_cells(
        &self,
        operand: &Operand,
        components: usize,
        ty: Type,
    ) -> Option<Vec<(Register, u64)>> {
        let Operand::Address(address) = operand else { return None };
        let Operand::Name(name, offset) = **address else { return None };
        let rows = self.scope.rows(name).filter(|_| offset % ty.bytes() == 0)?;
        let cell = |n: u64| {
            let at = offset.checked_add(n * ty.bytes())?;
            Some((rows.clone().nth((at / 8) as usize)?, at % 8))
        };
        (0..components as u64).map(cell).collect()
    }

    /// Copies of `rows` that an instruction's own writes cannot disturb.
    fn snapshot(&mut self, mut rows: Vec<Register>) -> Vec<Register> {
        for row in &mut rows {
            let from = std::mem::replace(row, self.scope.temporary());
            self.push(copy(*row, from));
        }
        rows
    }

    /// Emits all of `actions` but the last, which it returns.
    fn sequence(&mut self, mut actions: Vec<Action>) -> Option<Action> {
        let last = actions.pop();
        actions.into_iter().for_each(|action| self.push(action));
        last
    }
}

/// Whether a load or store is of a parameter, its number of components, and their type.
fn transfer_modifiers(i: &mut Instruction) -> Option<(bool, usize, Type)> {
    for ignored in [SPACES, ORDERINGS, CACHE_HINTS] {
        i.ignore(ignored);
    }
    Some((i.flag("param"), i.components(), i.next_type()?))
}

fn elements(first: Place, components: usize) -> impl Iterator<Item = Place> {
    (0..components as u8).map(move |n| Place {
        offset: first.offset.wrapping_add((n * first.bytes).into()),
        alignment: if n == 0 { first.bytes * components as u8 } else { first.bytes },
        ..first
    })
}

/// Writes `from` over the bytes of `into` that start at `byte`.
fn insert(into: Register, from: Register, ty: Type, byte: u64) -> Action {
    if ty.bits == 64 {
        return copy(into, from);
    }
    let mask = ty.width().mask << (8 * byte);
    lanewise(into, [into, from], move |[old, new]| old & !mask | new << (8 * byte) & mask)
}
