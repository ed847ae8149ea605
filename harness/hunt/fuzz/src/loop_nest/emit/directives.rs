//! The text of directives, which the languages share.

use crate::loop_nest::clauses::{Clauses, Owner};
use crate::loop_nest::model::{
    Construct, Extent, Level, Loop, Model, Privacy, Role, Statement, VariableId,
};
use crate::loop_nest::number::Operator;
use crate::loop_nest::placement::Home;

use super::Unit;

impl Model {
    /// The loop that shares one directive with the construct.
    pub fn combined_loop(&self, clauses: &Clauses) -> Option<&Loop> {
        let [Statement::Loop(nest)] = &self.body[..] else { return None };
        // On a combined construct, `private` and `reduction` belong to the loop.
        let is_of_construct =
            |it: &VariableId| self[*it].role == Role::Reduced { on_construct: true };
        let has_own_clause = clauses.used.iter().any(is_of_construct)
            || !clauses.privates(Owner::Construct).is_empty();
        (self.prefers_combined && nest.directive.is_some() && !has_own_clause).then_some(nest)
    }
}

impl Unit<'_> {
    /// As a clause names it. A section has the bounds of every dimension.
    fn in_clause(&self, id: VariableId) -> String {
        let (name, variable) = (self.name(id), &self.model[id]);
        let needs_bounds =
            self.is_global(id) || (variable.home == Home::Pointer && !self.is_fortran());
        if variable.section.is_none() && !needs_bounds {
            return name;
        }
        let mut parts = variable.extents.clone();
        parts[0] = variable.section.unwrap_or(parts[0]);
        if self.is_fortran() {
            return name + &super::fortran::bounds(&parts);
        }
        let range = |(part, whole): (&Extent, &Extent)| {
            format!("[{}:{}]", part.lower - whole.lower, part.len)
        };
        name + &parts.iter().zip(&variable.extents).map(range).collect::<String>()
    }

    pub(super) fn list(
        &self,
        clause: &str,
        variables: impl IntoIterator<Item = VariableId>,
    ) -> Option<String> {
        let names: Vec<_> = variables.into_iter().map(|it| self.in_clause(it)).collect();
        (!names.is_empty()).then(|| format!("{clause}({})", names.join(", ")))
    }

    /// As a `reduction` clause has it.
    pub(super) fn operator(&self, operator: Operator) -> &'static str {
        match operator {
            Operator::Add => "+",
            Operator::Multiply => "*",
            Operator::Max => "max",
            Operator::Min => "min",
            Operator::BitAnd => self.either("iand", "&"),
            Operator::BitOr => self.either("ior", "|"),
            Operator::BitXor => self.either("ieor", "^"),
            Operator::And => self.either(".and.", "&&"),
            Operator::Or => self.either(".or.", "||"),
            Operator::Eqv => self.either(".eqv.", "=="),
            Operator::Neqv => self.either(".neqv.", "!="),
        }
    }

    fn reduction(&self, variable: VariableId) -> String {
        let operator = self.operator(self.model[variable].operator);
        format!("reduction({operator}:{})", self.in_clause(variable))
    }

    /// A copy for each gang will do for a loop that is spread over gangs alone.
    fn is_outer_gang_loop(&self, nest: &Loop) -> bool {
        let is_at_top = |it: &Statement| matches!(it, Statement::Loop(top) if top.as_owner() == nest.as_owner());
        self.model.construct != Construct::Kernels
            && self.model.combined_loop(self.clauses).is_none()
            && nest.directive.as_ref().is_some_and(|it| it.levels == [Level::Gang])
            && self.model.body.iter().any(is_at_top)
    }

    /// The private variables of a loop that are made so in this way.
    pub(super) fn privates_of(&self, nest: &Loop, wanted: Privacy) -> Vec<VariableId> {
        let privacy = |variable: &VariableId| match self.model[*variable].role {
            Role::Private(Privacy::OnConstruct) if self.is_outer_gang_loop(nest) => {
                Privacy::OnConstruct
            }
            Role::Private(Privacy::Declared) => Privacy::Declared,
            _ => Privacy::OnLoop,
        };
        let all = self.clauses.privates(nest.as_owner()).iter().copied();
        all.filter(|variable| privacy(variable) == wanted).collect()
    }

    /// Such as `loop gang private(t3)`.
    pub(super) fn loop_directive(&self, nest: &Loop) -> Option<String> {
        let directive = nest.directive.as_ref()?;
        let mut words = vec!["loop".to_owned()];
        if directive.is_seq {
            words.push("seq".into());
        } else if self.model.construct == Construct::Kernels {
            words.push("independent".into());
        }
        words.extend(directive.levels.iter().map(|level| match (level, directive.chunk) {
            (Level::Gang, Some(chunk)) => format!("gang(static:{chunk})"),
            _ => level.to_string(),
        }));
        if !directive.tile.is_empty() {
            let innermost_first: Vec<_> =
                directive.tile.iter().rev().map(ToString::to_string).collect();
            words.push(format!("tile({})", innermost_first.join(", ")));
        } else if nest.headers.len() > 1 {
            words.push(format!("collapse({})", nest.headers.len()));
        }
        words.extend(self.list("private", self.privates_of(nest, Privacy::OnLoop)));
        words.extend(self.clauses.reductions(nest).iter().map(|it| self.reduction(*it)));
        Some(words.join(" "))
    }

    pub(super) fn construct_directive(&self) -> String {
        let (model, clauses) = (self.model, self.clauses);
        let with = |wanted: &dyn Fn(Role) -> bool| {
            let is_wanted = |it: &VariableId| wanted(model[*it].role) && !self.is_global(*it);
            clauses.used.iter().copied().filter(is_wanted).collect::<Vec<_>>()
        };
        let mut words = vec![model.construct.to_string()];
        words.extend(model.combined_loop(clauses).and_then(|nest| self.loop_directive(nest)));
        words.extend(model.gangs.iter().map(|it| format!("num_gangs({})", self.expr(it))));
        words.extend(model.workers.iter().map(|it| format!("num_workers({})", self.expr(it))));
        words.extend(model.vector_length.map(|length| format!("vector_length({length})")));
        let mut inputs = with(&|role| role == Role::Input);
        // Elsewhere a scalar is firstprivate with no clause.
        inputs.retain(|it| model.construct == Construct::Kernels || !model[*it].is_single_number());
        words.extend(self.list("copyin", inputs));
        words.extend(
            self.list("copy", with(&|role| matches!(role, Role::Output | Role::Reduced { .. }))),
        );
        words.extend(self.list("firstprivate", with(&|role| role == Role::FirstPrivate)));
        let of_loops = model.body.iter().flat_map(|statement| match statement {
            Statement::Loop(nest) => self.privates_of(nest, Privacy::OnConstruct),
            _ => Vec::new(),
        });
        let own = clauses.privates(Owner::Construct).iter().copied();
        words.extend(self.list("private", own.chain(of_loops)));
        let reduced = with(&|role| role == Role::Reduced { on_construct: true });
        words.extend(reduced.into_iter().map(|variable| self.reduction(variable)));
        words.join(" ")
    }
}
