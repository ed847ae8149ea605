//! The text of a loop's limits, and of the number that its counter stands for.

use super::Unit;
use super::expression::{c_type, fortran_type};
use crate::loop_nest::model::{Expr, Header, VariableId};
use crate::loop_nest::number::Type;
use crate::loop_nest::placement::{Counting, POINTED_AT};

/// The array that pointers count along. Nothing reads it.
pub(super) const RULER: &str = "ruler";

impl Unit<'_> {
    fn counter_type(&self, index: VariableId) -> Type {
        self.model[index].ty.unwrap_or(Type::Int32)
    }

    fn constant(&self, value: i64, ty: Type) -> String {
        let suffix = match ty {
            Type::Int64 => self.either("_8", "LL"),
            Type::Uint64 => "ULL",
            Type::Uint32 => "U",
            _ => "",
        };
        format!("{value}{suffix}")
    }

    /// `origin + scale * number`, in the counter's type.
    fn stretched(&self, index: VariableId, origin: i64, scale: i64, number: &Expr) -> String {
        let ty = self.counter_type(index);
        if let Expr::Literal(number) = number {
            return self.constant(origin + scale * i64::from(*number), ty);
        }
        let [origin, scale] = [origin, scale].map(|it| self.constant(it, Type::Int64));
        let sum = format!("{origin} + {scale} * {}", self.operand(number));
        match self.is_fortran() {
            true => format!("int({sum}, {})", fortran_type(ty).1),
            false => format!("({})({sum})", c_type(ty, self.model.language)),
        }
    }

    /// The start and the bound.
    pub(super) fn limits(&self, header: &Header) -> [String; 2] {
        [&header.start, &header.bound].map(|limit| match self.model[header.index].counting {
            Counting::Plain => self.expr(limit),
            Counting::Stretched { origin, scale } => {
                self.stretched(header.index, origin, scale, limit)
            }
            Counting::Pointer => {
                let offset = limit.clone().plus(Expr::Literal(-POINTED_AT.start()));
                format!("{RULER} + {}", self.operand(&offset))
            }
        })
    }

    /// It is positive, and fit to stand after a sign.
    pub(super) fn step(&self, header: &Header) -> String {
        match self.model[header.index].counting {
            Counting::Stretched { scale, .. } => {
                self.stretched(header.index, 0, scale, &header.step)
            }
            Counting::Plain | Counting::Pointer => self.operand(&header.step),
        }
    }

    /// The number that the counter stands for, of the default integer type.
    pub(super) fn counted(&self, index: VariableId) -> String {
        let name = self.name(index);
        match self.model[index].counting {
            Counting::Plain if self.counter_type(index) == Type::Int32 => name,
            Counting::Plain => self.either(format!("int({name})"), format!("(int){name}")),
            Counting::Pointer => format!("(int)({name} - {RULER} - {})", -POINTED_AT.start()),
            Counting::Stretched { origin, scale } => {
                let [origin, scale] = [origin, scale].map(|it| self.constant(it, Type::Int64));
                self.either(
                    format!("int(({name} - ({origin})) / {scale})"),
                    format!("(int)(((long long){name} - ({origin})) / {scale})"),
                )
            }
        }
    }
}
