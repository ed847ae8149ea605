//! Makes variables, and places in them.

use super::{Builder, Scope, Source};
use crate::loop_nest::model::{Expr, Extent, Member, Place, Privacy, Role, Variable, VariableId};
use crate::loop_nest::number::{Operator, Type, WIDENER};
use accord_events::Language;

impl Builder<'_> {
    pub(super) fn any_type(&mut self) -> Type {
        if self.chance(25) { Type::Int32 } else { self.pick(&Type::all_of(self.model.language)) }
    }

    pub(super) fn choose_members(&mut self) {
        for _ in 0..self.rng.u32(2..=3) {
            let len = self.chance(25).then(|| self.rng.i32(2..=3));
            let member = Member { ty: self.any_type(), len };
            self.model.members.push(member);
        }
    }

    pub(super) fn variable(
        &mut self,
        role: Role,
        ty: Option<Type>,
        extents: Vec<Extent>,
    ) -> VariableId {
        self.model.variables.push(Variable::new(role, ty, extents));
        VariableId(self.model.variables.len() - 1)
    }

    /// The same value, but now and then one that the device's compiler cannot see.
    pub(super) fn literal_or_input(&mut self, value: i32) -> Expr {
        if self.chance(60) {
            return Expr::Literal(value);
        }
        let input = self.variable(Role::Input, Some(Type::Int32), Vec::new());
        self.model[input].initial = vec![value.into()];
        Expr::Load(Place::of(input))
    }

    pub(super) fn short_extent(&mut self) -> Extent {
        Extent { lower: self.pick(&[0, 0, 1, -2]), len: self.pick(&[2, 3, 5, 7]) }
    }

    /// A number, a struct, or a short array of either, with values from the host.
    pub(super) fn initialised(&mut self, role: Role) -> VariableId {
        let ty = self.chance(78).then(|| self.any_type());
        let is_array = self.chance(if role == Role::Input { 90 } else { 40 });
        let extents = Vec::from_iter(is_array.then(|| self.short_extent()));
        let variable = self.variable(role, ty, extents);
        let columns = self.model.columns(variable);
        let count = columns.len() * self.model[variable].elements();
        let numbers =
            columns.iter().cycle().take(count).map(|column| self.initial_value(column.ty));
        self.model[variable].initial = numbers.collect();
        variable
    }

    fn initial_value(&mut self, ty: Type) -> i64 {
        let value = self.rng.i64(if ty.is_signed() { -9 } else { 0 }..=ty.limit().min(30) as i64);
        if ty.is_wide() && self.chance(60) { value * WIDENER } else { value }
    }

    /// A scalar with an operator that its type takes.
    pub(super) fn accumulator(&mut self, role: Role) -> VariableId {
        let ty = self.any_type();
        let variable = self.variable(role, Some(ty), Vec::new());
        self.model[variable].operator = self.pick(ty.operators(self.model.language));
        variable
    }

    pub(super) fn reduced(&mut self, on_construct: bool) -> VariableId {
        let variable = self.accumulator(Role::Reduced { on_construct });
        if self.repertoire.has_array_reductions && self.chance(35) {
            self.model[variable].extents = vec![self.short_extent()];
        }
        let elements = 0..self.model[variable].elements();
        self.model[variable].initial =
            elements.map(|_| self.original_value(variable).into()).collect();
        variable
    }

    /// Mostly one that is not the operator's identity, and yet leaves the operands a say.
    pub(super) fn original_value(&mut self, variable: VariableId) -> i32 {
        let Variable { ty, operator, .. } = self.model[variable];
        let lowest = if ty.is_some_and(Type::is_signed) { -120 } else { 0 };
        match operator {
            Operator::Add => self.rng.i32(0..9),
            Operator::Multiply => self.pick(&[1, 2, 3]),
            Operator::Max => self.pick(&[lowest, lowest, lowest, 90]),
            Operator::Min => self.pick(&[120, 120, 120, 5]),
            Operator::BitAnd => self.pick(&[127, 125]),
            Operator::BitOr | Operator::BitXor => self.pick(&[0, 64]),
            Operator::And => self.pick(&[1, 1, 1, 0]),
            Operator::Or => self.pick(&[0, 0, 0, 1]),
            Operator::Eqv | Operator::Neqv => self.pick(&[0, 1]),
        }
    }

    pub(super) fn private_role(&mut self) -> Role {
        // Only since OpenACC 3.1 are the variables of a Fortran `block` private.
        let declared = if self.model.language == Language::Fortran {
            Privacy::OnLoop
        } else {
            Privacy::Declared
        };
        Role::Private(self.pick(&[
            Privacy::OnLoop,
            Privacy::OnLoop,
            Privacy::OnConstruct,
            declared,
        ]))
    }

    fn subscript(&mut self, extent: Extent, scope: &Scope) -> Expr {
        if scope.counters.is_empty() {
            return Expr::Literal(extent.lower + self.rng.i32(0..extent.len));
        }
        self.of_counters(scope).modulo(extent.len).plus(Expr::Literal(extent.lower))
    }

    /// Some element of it, which is whole if it is a struct.
    pub(super) fn element(&mut self, source: &Source, scope: &Scope) -> Place {
        let mut subscripts = source.fixed.clone();
        for extent in self.model[source.variable].extents.clone().into_iter().skip(subscripts.len())
        {
            subscripts.push(self.subscript(extent, scope));
        }
        Place { subscripts, ..Place::of(source.variable) }
    }

    /// Some number in `element`.
    pub(super) fn number_in(&mut self, mut element: Place, scope: &Scope) -> Place {
        if self.model[element.variable].ty.is_none() {
            let member = self.rng.usize(..self.model.members.len());
            let extent = self.model.members[member].len.map(|len| Extent { lower: 0, len });
            element.member = Some(member);
            element.member_subscript = extent.map(|extent| Box::new(self.subscript(extent, scope)));
        }
        element
    }

    pub(super) fn place(&mut self, source: &Source, scope: &Scope) -> Place {
        let element = self.element(source, scope);
        self.number_in(element, scope)
    }
}
