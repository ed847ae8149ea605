//! The arithmetic of reductions, on the bytes of one element.

use accord_abi::{Operator, Type};

/// Of a sum or a product of real numbers, as a share of the largest that takes part.
const TOLERANCE: f64 = 1e-3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Number {
    Whole(i128),
    Real(f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Form {
    Signed,
    Unsigned,
    Real,
}

/// An operator on a type.
#[derive(Debug, Clone, Copy)]
pub struct Operation {
    pub operator: Operator,
    form: Form,
    pub bytes: usize,
}

impl Operation {
    /// `None` for one that is not tried.
    pub fn new(operator: Operator, element: Type) -> Option<Self> {
        let is_logical =
            matches!(operator, Operator::And | Operator::Or | Operator::Eqv | Operator::Neqv);
        let (form, bytes) = match element {
            Type::I8 => (Form::Signed, 1),
            Type::I16 => (Form::Signed, 2),
            Type::I32 => (Form::Signed, 4),
            Type::I64 => (Form::Signed, 8),
            Type::U8 => (Form::Unsigned, 1),
            Type::U16 => (Form::Unsigned, 2),
            Type::U32 => (Form::Unsigned, 4),
            Type::U64 => (Form::Unsigned, 8),
            Type::Bool8 if is_logical => (Form::Unsigned, 1),
            Type::Bool16 if is_logical => (Form::Unsigned, 2),
            Type::Bool32 if is_logical => (Form::Unsigned, 4),
            Type::Bool64 if is_logical => (Form::Unsigned, 8),
            Type::F32 if !is_logical => (Form::Real, 4),
            Type::F64 if !is_logical => (Form::Real, 8),
            _ => return None,
        };
        Some(Self { operator, form, bytes })
    }

    pub fn decode(self, bytes: &[u8]) -> Number {
        let bits = bytes.iter().rfold(0_u64, |all, it| all << 8 | u64::from(*it));
        let unused = 64 - 8 * self.bytes;
        match (self.form, self.bytes) {
            (Form::Real, 4) => Number::Real(f32::from_bits(bits as u32).into()),
            (Form::Real, _) => Number::Real(f64::from_bits(bits)),
            (Form::Signed, _) => Number::Whole(((bits << unused) as i64 >> unused).into()),
            (Form::Unsigned, _) => Number::Whole(bits.into()),
        }
    }

    pub fn encode(self, number: Number) -> Vec<u8> {
        let bits = match number {
            Number::Real(value) if self.bytes == 4 => (value as f32).to_bits().into(),
            Number::Real(value) => value.to_bits(),
            Number::Whole(value) => value as u64,
        };
        bits.to_le_bytes()[..self.bytes].to_vec()
    }

    /// The number as the type holds it.
    fn number(self, value: i128) -> Number {
        self.decode(&self.encode(if self.form == Form::Real {
            Number::Real(value as f64)
        } else {
            Number::Whole(value)
        }))
    }

    pub fn identity(self) -> Number {
        let lowest = if self.form == Form::Signed { 1 << (8 * self.bytes - 1) } else { 0 };
        match (self.operator, self.form) {
            (Operator::Max, Form::Real) => Number::Real(f64::NEG_INFINITY),
            (Operator::Min, Form::Real) => Number::Real(f64::INFINITY),
            (Operator::Max, _) => self.number(lowest),
            (Operator::Min, _) => self.number(lowest - 1),
            (Operator::Multiply | Operator::And | Operator::Eqv, _) => self.number(1),
            (Operator::BitAnd, _) => self.number(-1),
            _ => self.number(0),
        }
    }

    /// A value that is not the identity.
    pub fn other(self) -> Number {
        match self.operator {
            Operator::And | Operator::Eqv => self.number(0),
            Operator::Or | Operator::Neqv => self.number(1),
            Operator::BitAnd | Operator::BitOr | Operator::BitXor => {
                self.number(0x5555_5555_5555_5555)
            }
            _ => self.number(3),
        }
    }

    /// Setting the variable to one constant is as good as combining it with that.
    pub fn is_idempotent(self) -> bool {
        matches!(self.operator, Operator::Max | Operator::Min | Operator::BitAnd | Operator::BitOr)
    }

    /// Whether rounding may explain one disagreement.
    pub fn rounds(self) -> bool {
        self.form == Form::Real
    }

    /// Whether an iteration that gives `alone` from the identity may give `result` from `start`.
    pub fn agrees(self, start: Number, alone: Number, result: Number) -> bool {
        match (start, alone, result) {
            (Number::Whole(start), Number::Whole(alone), Number::Whole(result)) => {
                let expected = match self.operator {
                    Operator::Add => start + alone,
                    Operator::Multiply => start.wrapping_mul(alone),
                    Operator::Max => start.max(alone),
                    Operator::Min => start.min(alone),
                    Operator::BitAnd => start & alone,
                    Operator::BitOr => start | alone,
                    Operator::BitXor => start ^ alone,
                    Operator::And => return (start != 0 && alone != 0) == (result != 0),
                    Operator::Or => return (start != 0 || alone != 0) == (result != 0),
                    Operator::Eqv => return ((start != 0) == (alone != 0)) == (result != 0),
                    Operator::Neqv => return ((start != 0) != (alone != 0)) == (result != 0),
                };
                self.number(expected) == Number::Whole(result)
            }
            (Number::Real(start), Number::Real(alone), Number::Real(result)) => {
                let finite = [start, alone, result].into_iter().filter(|it| it.is_finite());
                let tolerance = TOLERANCE * finite.fold(0.0, |size: f64, it| size.max(it.abs()));
                let (expected, tolerance) = match self.operator {
                    Operator::Add => (start + alone, tolerance),
                    Operator::Multiply => (start * alone, tolerance),
                    Operator::Max => (start.max(alone), 0.0),
                    _ => (start.min(alone), 0.0),
                };
                self.encode(Number::Real(expected)) == self.encode(Number::Real(result))
                    || alone.is_nan()
                    || result.is_nan()
                    || (expected - result).abs() <= tolerance
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Number::{Real, Whole};
    use super::*;

    fn of(operator: Operator, element: Type) -> Operation {
        Operation::new(operator, element).unwrap()
    }

    #[test]
    fn identities_are_the_limits_of_their_types() {
        assert_eq!(of(Operator::Max, Type::I16).identity(), Whole(i16::MIN.into()));
        assert_eq!(of(Operator::Min, Type::I64).identity(), Whole(i64::MAX.into()));
        assert_eq!(of(Operator::Min, Type::U8).identity(), Whole(255));
        assert_eq!(of(Operator::BitAnd, Type::U64).identity(), Whole(u64::MAX.into()));
        assert_eq!(of(Operator::Multiply, Type::F32).identity(), Real(1.0));
    }

    #[test]
    fn a_whole_sum_wraps_and_is_exact() {
        let sum = of(Operator::Add, Type::I8);
        assert!(sum.agrees(Whole(100), Whole(100), Whole(-56)));
        assert!(!sum.agrees(Whole(100), Whole(1), Whole(100)));
    }

    #[test]
    fn a_real_sum_may_round_and_a_maximum_may_not() {
        assert!(of(Operator::Add, Type::F32).agrees(Real(1e8), Real(1.0), Real(1e8)));
        assert!(!of(Operator::Add, Type::F32).agrees(Real(3.0), Real(2.0), Real(3.0)));
        assert!(!of(Operator::Max, Type::F64).agrees(Real(3.0), Real(2.0), Real(3.000001)));
    }

    #[test]
    fn any_number_but_zero_is_true() {
        assert!(of(Operator::Or, Type::I32).agrees(Whole(1), Whole(7), Whole(1)));
        assert!(!of(Operator::And, Type::Bool32).agrees(Whole(0), Whole(1), Whole(1)));
    }
}
