//! The values of expressions, and the addresses of places.

use super::Evaluator;
use super::memory::Address;
use crate::loop_nest::legality::{Flaw, refuse_if};
use crate::loop_nest::model::{Condition, Expr, Extent, Place, Relation, Role, Term};
use crate::loop_nest::number::{NARROWER, Type, Value, WIDENER};

impl Evaluator<'_> {
    pub(super) fn integer(&mut self, expr: &Expr) -> Result<i32, Flaw> {
        let exact = match expr {
            Expr::Literal(value) => Some(*value),
            Expr::Index(index) => Some(self.counters[index.0].ok_or(Flaw::Unset)?),
            Expr::Load(place) => {
                let at = self.plain_address(place)?;
                let Value { real, imaginary } = self.memory.read(at)?;
                let is_wide = self.model.type_at(place).is_some_and(Type::is_wide);
                i32::try_from(if is_wide {
                    real % i128::from(NARROWER)
                } else {
                    real + 3 * imaginary
                })
                .ok()
            }
            Expr::Add(pair) => self.integer(&pair[0])?.checked_add(self.integer(&pair[1])?),
            Expr::Multiply(operand, factor) => self.integer(operand)?.checked_mul(*factor),
            Expr::Modulo(operand, modulus) => self.integer(operand)?.checked_rem_euclid(*modulus),
            Expr::Choose(condition, pair) => {
                // Fortran's `merge` may evaluate both.
                let [yes, no] = [self.integer(&pair[0])?, self.integer(&pair[1])?];
                Some(if self.holds(condition)? { yes } else { no })
            }
        };
        exact.ok_or(Flaw::Inexact)
    }

    pub(super) fn holds(&mut self, condition: &Condition) -> Result<bool, Flaw> {
        let (left, right) = (self.integer(&condition.left)?, self.integer(&condition.right)?);
        Ok(match condition.relation {
            Relation::Less => left < right,
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
        })
    }

    pub(super) fn value(&mut self, term: &Term, ty: Type) -> Result<Value, Flaw> {
        let mut value = Value::of(self.integer(&term.value)?);
        if ty == Type::Logical {
            value = Value::of(value.real != 0);
        } else if ty.is_wide() && term.is_widened {
            value.real *= i128::from(WIDENER);
        } else if let Some(imaginary) = term.imaginary.as_ref().filter(|_| ty.is_complex()) {
            value.imaginary = self.integer(imaginary)?.into();
        }
        refuse_if(!ty.holds(value), Flaw::Inexact)?;
        Ok(value)
    }

    fn offset(&mut self, subscript: &Expr, extent: Extent) -> Result<usize, Flaw> {
        let offset = self.integer(subscript)? - extent.lower;
        refuse_if(!(0..extent.len).contains(&offset), Flaw::OutOfBounds)?;
        Ok(offset as usize)
    }

    /// For a whole struct, that of its first number.
    pub(super) fn address(&mut self, place: &Place) -> Result<Address, Flaw> {
        let (model, mut cell) = (self.model, 0);
        let variable = &model[place.variable];
        for (subscript, extent) in place.subscripts.iter().zip(&variable.extents) {
            cell = cell * extent.len as usize + self.offset(subscript, *extent)?;
        }
        if let (Some(section), Some(slowest)) = (variable.section, place.subscripts.first()) {
            self.offset(slowest, section)?;
        }
        if variable.ty.is_none() {
            cell *= self.numbers_before(model.members.len());
            cell += self.numbers_before(place.member.unwrap_or(0));
        }
        if let (Some(member), Some(subscript)) = (place.member, &place.member_subscript) {
            let len = model.members[member].len.unwrap_or(1);
            cell += self.offset(subscript, Extent { lower: 0, len })?;
        }
        Ok(Address { variable: place.variable, cell })
    }

    /// How many numbers a struct has before this member.
    pub(super) fn numbers_before(&self, member: usize) -> usize {
        self.model.members[..member].iter().map(|member| member.len.unwrap_or(1) as usize).sum()
    }

    /// For any use but a step of a reduction.
    pub(super) fn plain_address(&mut self, place: &Place) -> Result<Address, Flaw> {
        let is_result = matches!(self.model[place.variable].role, Role::Reduced { .. });
        refuse_if(is_result || self.reducing.contains(&place.variable), Flaw::UnclearReduction)?;
        self.address(place)
    }
}
