//! The restrictions that can be checked without running anything.
//!
//! What OpenACC's versions decide differently, or leave open, is refused too.

use crate::loop_nest::clauses::{Clauses, Owner};
use crate::loop_nest::model::{
    Call, Construct, Directive, Exit, Expr, Level, Loop, Model, Role, Statement,
};
use crate::loop_nest::model::{Storing, VariableId};
use crate::loop_nest::placement::Home;
use crate::loop_nest::walk::Uses;

/// Why a model is no test of a compiler.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// A level is used inside one that is no coarser.
    Nesting,
    /// Implementations may differ in which loop is spread over the gangs.
    UnclearGangs,
    /// A reduction whose result is not defined, or not yet.
    UnclearReduction,
    /// `kernels` takes no private, firstprivate or reduction clause.
    ClauseOnKernels,
    /// A branch leaves a loop construct or a routine.
    BranchOut,
    /// A loop's trip count is not known as it begins.
    VaryingBounds,
    /// A scalar has an array's home, a section lies outside its array, or a routine gets the whole of that array.
    Placement,
    /// A type does not take its operator.
    Operator,
    /// Two threads touch the same data, and nothing orders them.
    Race,
    /// The result depends on the order of atomic operations.
    AtomicOrder,
    /// A variable is read before it is set.
    Unset,
    /// A subscript is out of bounds.
    OutOfBounds,
    /// A value may overflow or be rounded.
    Inexact,
    /// It takes too many steps.
    TooLong,
    /// It has no result to check.
    NoResult,
}

pub(crate) fn refuse_if(is_flawed: bool, flaw: Flaw) -> Result<(), Flaw> {
    if is_flawed { Err(flaw) } else { Ok(()) }
}

#[derive(Clone, Copy)]
struct Context<'a> {
    /// The coarsest level that is not partitioned.
    free: Level,
    routine: Option<&'a Call>,
    /// Within the routine, if there is one.
    innermost: Option<&'a Loop>,
    is_in_loop_construct: bool,
}

struct Review<'a> {
    model: &'a Model,
    clauses: &'a Clauses,
}

pub(crate) fn check(model: &Model, clauses: &Clauses) -> Result<(), Flaw> {
    let has_role =
        |wanted: &[Role]| clauses.used.iter().any(|it| wanted.contains(&model[*it].role));
    let has_own_copies = has_role(&[Role::FirstPrivate, Role::Reduced { on_construct: true }])
        || !clauses.privates(Owner::Construct).is_empty();
    refuse_if(model.construct == Construct::Kernels && has_own_copies, Flaw::ClauseOnKernels)?;
    for &id in &clauses.used {
        let variable = &model[id];
        let is_placed = match (variable.extents.first(), variable.section) {
            (None, section) => section.is_none() && variable.home == Home::Local,
            (Some(slowest), Some(section)) => slowest.contains(section) && !clauses.is_passed(id),
            (Some(_), None) => true,
        };
        refuse_if(!is_placed, Flaw::Placement)?;
    }
    let context =
        Context { free: Level::Gang, routine: None, innermost: None, is_in_loop_construct: false };
    Review { model, clauses }.block(&model.body, context)
}

impl<'a> Review<'a> {
    fn block(&self, block: &'a [Statement], context: Context<'a>) -> Result<(), Flaw> {
        block.iter().try_for_each(|statement| self.statement(statement, context))
    }

    fn statement(&self, statement: &'a Statement, context: Context<'a>) -> Result<(), Flaw> {
        match statement {
            Statement::Store {
                target,
                how: how @ (Storing::Combine | Storing::AtomicUpdate),
                ..
            } => {
                let operators =
                    self.model.type_at(target).map(|ty| ty.operators(self.model.language));
                let operator = self.model[target.variable].operator;
                refuse_if(!operators.is_some_and(|all| all.contains(&operator)), Flaw::Operator)?;
                if *how == Storing::Combine {
                    self.combine(target.variable, context)
                } else {
                    Ok(())
                }
            }
            Statement::If { then, otherwise, .. } => {
                self.block(then, context).and(self.block(otherwise, context))
            }
            Statement::Leave(exit) => {
                let may_leave = |nest: &Loop| *exit == Exit::Continue || nest.directive.is_none();
                refuse_if(!context.innermost.is_some_and(may_leave), Flaw::BranchOut)
            }
            Statement::Loop(nest) => self.nest(nest, context),
            Statement::Call(call) => {
                refuse_if(call.level < context.free, Flaw::Nesting)?;
                let inside =
                    Context { free: call.level, routine: Some(call), innermost: None, ..context };
                self.block(&call.body, inside)
            }
            _ => Ok(()),
        }
    }

    fn combine(&self, variable: VariableId, context: Context) -> Result<(), Flaw> {
        let is_argument = |call| {
            self.clauses.arguments(call).iter().any(|argument| argument.variable == variable)
        };
        let crosses_call =
            self.model[variable].is_reducible() && context.routine.is_some_and(is_argument);
        let lacks_clause = self.model[variable].role == Role::Reduced { on_construct: false }
            && !context.is_in_loop_construct;
        refuse_if(crosses_call || lacks_clause, Flaw::UnclearReduction)
    }

    fn nest(&self, nest: &'a Loop, context: Context<'a>) -> Result<(), Flaw> {
        let limits = nest.headers.iter().flat_map(|it| [&it.start, &it.bound, &it.step]);
        let written = Uses::of(&nest.body).written;
        let varies = |it: &VariableId| {
            written.contains(it) || nest.headers.iter().any(|header| header.index == *it)
        };
        let has_varying_limit =
            limits.map(Uses::of_expr).any(|uses| uses.counts.keys().any(varies));
        refuse_if(has_varying_limit, Flaw::VaryingBounds)?;
        let mut inside = Context { innermost: Some(nest), ..context };
        if let Some(directive) = &nest.directive {
            self.directive(directive, self.clauses.reductions(nest), context)?;
            (inside.free, inside.is_in_loop_construct) = (directive.leaves(context.free), true);
        }
        self.block(&nest.body, inside)
    }

    fn directive(
        &self,
        directive: &Directive,
        reductions: &[VariableId],
        context: Context,
    ) -> Result<(), Flaw> {
        let is_too_coarse = directive.levels.first().is_some_and(|level| *level < context.free);
        refuse_if(is_too_coarse, Flaw::Nesting)?;
        if directive.is_seq || context.free != Level::Gang {
            return Ok(());
        }
        // Only since OpenACC 3.1 is `gang` implied on the outermost loop.
        let is_unclear = match directive.levels.first() {
            Some(Level::Gang) => false,
            Some(_) => self.model.has_redundant_gangs(),
            None => {
                context.routine.is_some()
                    || !matches!(self.model.gangs, None | Some(Expr::Literal(1)))
            }
        };
        refuse_if(is_unclear, Flaw::UnclearGangs)?;
        let is_unclear = |variable: &VariableId| {
            context.is_in_loop_construct
                || !matches!(self.model[*variable].role, Role::Reduced { .. })
        };
        let reduces_over_gangs = directive.spreads_over_gangs(context.free);
        refuse_if(reduces_over_gangs && reductions.iter().any(is_unclear), Flaw::UnclearReduction)
    }
}
