//! The text of places, expressions and terms.

use super::Unit;
use crate::loop_nest::model::{Condition, Expr, Place, Relation, Term};
use crate::loop_nest::number::{NARROWER, Type, WIDENER};
use accord_events::Language;

pub(super) fn c_type(ty: Type, language: Language) -> &'static str {
    match ty {
        Type::Int8 => "signed char",
        Type::Int16 => "short",
        Type::Int32 => "int",
        Type::Int64 => "long long",
        Type::Uint8 => "unsigned char",
        Type::Uint16 => "unsigned short",
        Type::Uint32 => "unsigned",
        Type::Uint64 => "unsigned long long",
        Type::Real32 => "float",
        Type::Real64 => "double",
        Type::Complex32 => "float _Complex",
        Type::Complex64 => "double _Complex",
        Type::Logical if language == Language::C => "_Bool",
        Type::Logical => "bool",
    }
}

/// Fortran's name for the type, and its kind.
pub(super) fn fortran_type(ty: Type) -> (&'static str, u8) {
    match ty {
        Type::Int8 | Type::Uint8 => ("integer", 1),
        Type::Int16 | Type::Uint16 => ("integer", 2),
        Type::Int32 | Type::Uint32 => ("integer", 4),
        Type::Int64 | Type::Uint64 => ("integer", 8),
        Type::Real32 => ("real", 4),
        Type::Real64 => ("real", 8),
        Type::Complex32 => ("complex", 4),
        Type::Complex64 => ("complex", 8),
        Type::Logical => ("logical", 4),
    }
}

impl Unit<'_> {
    pub(super) fn place(&self, place: &Place) -> String {
        let mut text = self.name(place.variable);
        if self.pointers.contains(&place.variable) {
            text = format!("(*{text})");
        }
        let subscripts = place.subscripts.iter().zip(&self.model[place.variable].extents);
        if !self.is_fortran() {
            let from_zero = subscripts.map(|(at, extent)| shifted(at, -extent.lower));
            text.extend(from_zero.map(|at| format!("[{}]", self.expr(&at))));
            text.extend(place.member.map(|member| format!(".m{member}")));
            text.extend(place.member_subscript.iter().map(|at| format!("[{}]", self.expr(at))));
            return text;
        }
        let fastest_first: Vec<_> = subscripts.rev().map(|(at, _)| self.expr(at)).collect();
        if !fastest_first.is_empty() {
            text += &format!("({})", fastest_first.join(", "));
        }
        text.extend(place.member.map(|member| format!("%m{member}")));
        text.extend(place.member_subscript.iter().map(|at| format!("({})", self.expr(at))));
        text
    }

    fn load(&self, place: &Place) -> String {
        let (text, ty) = (self.place(place), self.model.type_at(place).unwrap_or(Type::Int32));
        match (ty, self.is_fortran()) {
            (Type::Int32, _) => text,
            (Type::Logical, true) => format!("merge(1, 0, {text})"),
            (_, true) if ty.is_wide() => format!("int(mod(int({text}, 8), {NARROWER}_8))"),
            (_, true) if ty.is_complex() => format!("(int({text}) + 3 * int(aimag({text})))"),
            (_, true) => format!("int({text})"),
            _ if ty.is_wide() => format!("(int)((long long){text} % {NARROWER})"),
            _ if ty.is_complex() => format!("((int)creal({text}) + 3 * (int)cimag({text}))"),
            _ => format!("(int){text}"),
        }
    }

    /// Fit to stand beside any operator.
    pub(super) fn operand(&self, expr: &Expr) -> String {
        match expr {
            Expr::Add(_) | Expr::Multiply(..) | Expr::Literal(..0) => {
                format!("({})", self.expr(expr))
            }
            _ => self.expr(expr),
        }
    }

    pub(super) fn expr(&self, expr: &Expr) -> String {
        match expr {
            Expr::Literal(value) => value.to_string(),
            Expr::Index(index) => self.counted(*index),
            Expr::Load(place) => self.load(place),
            Expr::Add(pair) => match &**pair {
                [left, Expr::Literal(right @ ..0)] => format!("{} - {}", self.expr(left), -right),
                [left, right @ Expr::Multiply(..)] => {
                    format!("{} + {}", self.expr(left), self.expr(right))
                }
                [left, right] => format!("{} + {}", self.expr(left), self.operand(right)),
            },
            Expr::Multiply(operand, factor) => {
                format!("{} * {}", self.operand(operand), self.operand(&Expr::Literal(*factor)))
            }
            Expr::Modulo(operand, modulus) => {
                let name = self.either("modulo", "MODULO");
                format!("{name}({}, {modulus})", self.expr(operand))
            }
            Expr::Choose(condition, pair) => {
                let (condition, [yes, no]) =
                    (self.condition(condition), pair.each_ref().map(|it| self.expr(it)));
                match self.is_fortran() {
                    true => format!("merge({yes}, {no}, {condition})"),
                    false => format!("({condition} ? {yes} : {no})"),
                }
            }
        }
    }

    pub(super) fn condition(&self, condition: &Condition) -> String {
        let relation = match condition.relation {
            Relation::Less => "<",
            Relation::Equal => "==",
            Relation::Unequal => self.either("/=", "!="),
        };
        format!("{} {relation} {}", self.expr(&condition.left), self.expr(&condition.right))
    }

    /// Its value for `target`, fit to stand beside any operator.
    pub(super) fn term(&self, term: &Term, target: &Place) -> String {
        let ty = self.model.type_at(target).unwrap_or(Type::Int32);
        let (mut value, mut operand) = (self.expr(&term.value), self.operand(&term.value));
        if ty.is_wide() && term.is_widened {
            value = format!("{operand} * {WIDENER}{}", self.either("_8", "LL"));
            operand = format!("({value})");
        }
        let imaginary = term.imaginary.as_ref().map_or("0".into(), |it| self.operand(it));
        let (name, kind) = fortran_type(ty);
        match (ty, self.is_fortran()) {
            (Type::Int32, _) => operand,
            (Type::Logical, true) => format!("({value} /= 0)"),
            (Type::Logical, false) => format!("({value} != 0)"),
            (_, true) if ty.is_complex() => format!("cmplx({value}, {imaginary}, {kind})"),
            (_, true) => format!("{}({value}, {kind})", if name == "real" { name } else { "int" }),
            _ if ty.is_complex() => format!("({value} + {imaginary} * I)"),
            _ => format!("({}){operand}", c_type(ty, self.model.language)),
        }
    }
}

fn shifted(expr: &Expr, by: i32) -> Expr {
    match expr {
        Expr::Add(pair) if matches!(pair[1], Expr::Literal(_)) => {
            pair[0].clone().plus(shifted(&pair[1], by))
        }
        _ => expr.clone().plus(Expr::Literal(by)),
    }
}
