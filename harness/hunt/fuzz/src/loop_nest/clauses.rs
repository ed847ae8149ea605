//! The clauses and arguments that follow from where each variable is used.
//!
//! A private variable belongs to the innermost loop directive or routine that holds all its uses. A loop
//! directive reduces each scalar or result from outside that its body combines values into.

use crate::loop_nest::model::{Call, Loop, Model, Role, Statement, VariableId};
use crate::loop_nest::placement::Home;
use crate::loop_nest::walk::Uses;
use std::collections::BTreeMap;

/// What a private variable may belong to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Construct,
    /// By its first counter.
    Loop(VariableId),
    Routine(usize),
}

impl Loop {
    pub fn as_owner(&self) -> Owner {
        Owner::Loop(self.headers[0].index)
    }
}

impl Call {
    pub fn as_owner(&self) -> Owner {
        Owner::Routine(self.number)
    }

    /// Those of the routine itself, which leaves out where its result goes.
    pub fn uses(&self) -> Uses {
        let mut uses = Uses::of(&self.body);
        self.result.iter().for_each(|(_, value)| uses.add_term(value));
        uses
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Argument {
    pub variable: VariableId,
    pub is_written: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Clauses {
    /// Every variable that the construct names.
    pub used: Vec<VariableId>,
    privates: BTreeMap<Owner, Vec<VariableId>>,
    reductions: BTreeMap<Owner, Vec<VariableId>>,
    arguments: BTreeMap<Owner, Vec<Argument>>,
}

impl Clauses {
    pub fn of(model: &Model) -> Self {
        let mut all = Uses::of(&model.body);
        model.gangs.iter().chain(&model.workers).for_each(|size| all.add_expr(size));
        let mut clauses = Self { used: all.counts.keys().copied().collect(), ..Self::default() };
        let is_private = |variable: &VariableId| matches!(model[*variable].role, Role::Private(_));
        let mut unowned = all.counts;
        unowned.retain(|variable, _| is_private(variable));
        clauses.add_block(model, &model.body, &mut unowned);
        clauses.privates.insert(Owner::Construct, unowned.into_keys().collect());
        clauses
    }

    pub fn privates(&self, owner: Owner) -> &[VariableId] {
        self.privates.get(&owner).map_or(&[], Vec::as_slice)
    }

    pub fn reductions(&self, nest: &Loop) -> &[VariableId] {
        self.reductions.get(&nest.as_owner()).map_or(&[], Vec::as_slice)
    }

    pub fn arguments(&self, call: &Call) -> &[Argument] {
        self.arguments.get(&call.as_owner()).map_or(&[], Vec::as_slice)
    }

    /// Whether any routine takes it as an argument.
    pub fn is_passed(&self, variable: VariableId) -> bool {
        self.arguments.values().flatten().any(|argument| argument.variable == variable)
    }

    /// `unowned` has the private variables with no owner yet, and how often the whole construct names each.
    fn add_block(
        &mut self,
        model: &Model,
        block: &[Statement],
        unowned: &mut BTreeMap<VariableId, usize>,
    ) {
        for statement in block {
            statement.blocks().into_iter().for_each(|inner| self.add_block(model, inner, unowned));
            let (owner, uses) = match statement {
                Statement::Loop(nest) if nest.directive.is_some() => {
                    (nest.as_owner(), Uses::of(&nest.body))
                }
                Statement::Call(call) => (call.as_owner(), call.uses()),
                _ => continue,
            };
            let named = || uses.counts.keys().copied();
            let own: Vec<_> = named().filter(|it| unowned.get(it) == uses.counts.get(it)).collect();
            unowned.retain(|variable, _| !own.contains(variable));
            self.privates.insert(owner, own);
            let is_from_outside = |variable: &VariableId| match model[*variable].role {
                Role::Private(_) => unowned.contains_key(variable),
                _ => !uses.counters.contains(variable) && model[*variable].home != Home::Global,
            };
            if let Owner::Routine(_) = owner {
                let argument =
                    |it| Argument { variable: it, is_written: uses.written.contains(&it) };
                self.arguments
                    .insert(owner, named().filter(is_from_outside).map(argument).collect());
            } else {
                let combined = uses.combined.iter().copied().filter(|it| model[*it].is_reducible());
                self.reductions.insert(owner, combined.filter(is_from_outside).collect());
            }
        }
    }
}
