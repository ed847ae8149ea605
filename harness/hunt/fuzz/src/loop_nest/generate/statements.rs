//! Makes the statements of a block.

use super::{Builder, LoopKind, Scope, Source};
use crate::loop_nest::model::{
    Call, Exit, Expr, Extent, Level, Place, Role, Statement, Storing, Term, VariableId,
};
use crate::loop_nest::number::{Operator, Type};
use crate::loop_nest::walk::Uses;
use accord_events::Language;

impl Builder<'_> {
    /// It feeds each reduction, and ends by storing what it has worked out.
    pub(super) fn block(&mut self, scope: &mut Scope) -> Vec<Statement> {
        let (mut block, known) = (Vec::new(), scope.sources.len());
        self.optional_statements(scope, &mut block);
        let eagerness = if scope.free == Level::Seq { 8 } else { 70 };
        let is_needed = scope.is_redundant || self.chance(eagerness);
        if is_needed && scope.has_room_for_loop() {
            self.parallel_loop(scope, &mut block);
            if self.allowance > 0 && self.chance(20) {
                self.allowance -= 1;
                self.parallel_loop(scope, &mut block);
            }
            self.optional_statements(scope, &mut block);
        }
        let fed = Uses::of(&block).combined;
        for &variable in scope.reducing.iter().filter(|_| !scope.is_redundant) {
            if !fed.contains(&variable) || self.chance(30) {
                let at = self.rng.usize(..=1) * block.len();
                // Before the block's own variables are set, only the outer ones can be read.
                let visible = &scope.sources[..if at == 0 { known } else { scope.sources.len() }];
                let scope = Scope { sources: visible.to_vec(), ..scope.clone() };
                let target = self.element(&Source { variable, fixed: Vec::new() }, &scope);
                let value = self.operand(&target, &scope);
                block.insert(at, Statement::Store { target, value, how: Storing::Combine });
            }
        }
        let has_news = scope.sources.len() > known;
        if !scope.is_redundant && (has_news || block.is_empty() || self.chance(45)) {
            block.push(self.output(scope, scope.sources.len() - known));
        }
        block
    }

    fn optional_statements(&mut self, scope: &mut Scope, block: &mut Vec<Statement>) {
        while self.allowance > 0 && self.chance(55) {
            self.allowance -= 1;
            let may_nest = scope.depth < 5 && !scope.is_redundant;
            match self.rng.u32(0..100) {
                0..28 if scope.has_owner => self.define_private(scope, block),
                28..36 if !scope.scratch.is_empty() => {
                    let variable = self.pick(&scope.scratch);
                    block.push(self.update(variable, scope));
                }
                36..50 if may_nest => block.push(self.branch(scope)),
                50..62 if may_nest && scope.has_room_for_loop() => {
                    block.push(self.inner_loop(scope))
                }
                62..67 if scope.innermost.is_some() => block.push(self.exit(scope)),
                67..83 if !scope.is_redundant => self.atomic(scope, block),
                83..100 if may_nest && scope.has_room_for_loop() => {
                    let level =
                        self.pick(&[Level::Worker, Level::Vector, Level::Seq]).max(scope.free);
                    self.call(level, scope, block);
                }
                _ => {}
            }
        }
    }

    /// Writes an element of a new array, from the last `news` sources.
    pub(super) fn output(&mut self, scope: &Scope, news: usize) -> Statement {
        let counters = &scope.counters[..scope.distinguishing];
        // One element more than is needed shows a counter that passes its bound.
        let extents = counters.iter().map(|it| Extent { lower: it.low, len: it.span() + 1 });
        let needed = &scope.sources[scope.sources.len() - news..];
        let copied = needed.last().filter(|it| news == 1 && self.model[it.variable].ty.is_none());
        let ty = match self.rng.u32(0..100) {
            0..50 if copied.is_some() => None,
            50..58 => None,
            58..80 => Some(self.any_type()),
            _ => Some(Type::Int32),
        };
        let variable = self.variable(Role::Output, ty, extents.collect());
        self.staged.push(variable);
        let subscripts = counters.iter().map(|counter| Expr::Index(counter.index)).collect();
        let element = Place { subscripts, ..Place::of(variable) };
        if let (None, Some(source)) = (ty, copied) {
            return Statement::Copy {
                target: element,
                source: self.element(source, scope),
                is_atomic: false,
            };
        }
        let target = self.number_in(element, scope);
        // A sum shows an iteration that runs twice.
        let may_add = self.model.type_at(&target) != Some(Type::Logical);
        let how = if may_add && self.chance(80) { Storing::Combine } else { Storing::Assign };
        Statement::Store { value: self.term(&target, scope, needed), target, how }
    }

    fn assign(&mut self, target: Place, scope: &Scope, needed: &[Source]) -> Statement {
        Statement::Store { value: self.term(&target, scope, needed), target, how: Storing::Assign }
    }

    /// Gives part of a scratch variable a new value, from its old one.
    pub(super) fn update(&mut self, variable: VariableId, scope: &Scope) -> Statement {
        let whole = Source { variable, fixed: Vec::new() };
        let target = self.place(&whole, scope);
        self.assign(target, scope, &[whole])
    }

    /// Sets every number in `element`.
    fn fill(&mut self, element: Place, scope: &Scope) -> Vec<Statement> {
        let is_struct = |it: &&Source| self.model[it.variable].ty.is_none();
        if self.model[element.variable].ty.is_none()
            && let Some(source) = scope.sources.iter().rfind(is_struct)
        {
            let source = self.element(source, scope);
            return vec![Statement::Copy { target: element, source, is_atomic: false }];
        }
        let columns = self.model.columns(element.variable).into_iter();
        columns.map(|column| self.assign(column.of(element.clone()), scope, &[])).collect()
    }

    pub(super) fn define_private(&mut self, scope: &mut Scope, block: &mut Vec<Statement>) {
        let (role, ty) = (self.private_role(), self.chance(82).then(|| self.any_type()));
        let is_array = self.chance(40) && scope.has_room_for_loop();
        let is_long = scope.executions() < 40 && self.chance(30);
        let extent = is_array
            .then(|| if is_long { Extent { lower: 0, len: 37 } } else { self.short_extent() });
        let variable = self.variable(role, ty, Vec::from_iter(extent));
        match extent {
            None => block.extend(self.fill(Place::of(variable), scope)),
            Some(extent) => block.push(self.sweep(extent, scope, |builder, inside, at| {
                builder.fill(Place { subscripts: vec![at], ..Place::of(variable) }, inside)
            })),
        }
        scope.sources.push(Source { variable, fixed: Vec::new() });
        scope.scratch.push(variable);
    }

    fn branch(&mut self, scope: &Scope) -> Statement {
        let condition = self.condition(scope);
        let then = self.block(&mut scope.deeper());
        let otherwise = if self.chance(35) { self.block(&mut scope.deeper()) } else { Vec::new() };
        Statement::If { condition, then, otherwise }
    }

    fn exit(&mut self, scope: &Scope) -> Statement {
        let may_break = scope.innermost == Some(LoopKind::Plain);
        let exit = if may_break && self.chance(70) { Exit::Break } else { Exit::Continue };
        let condition = self.condition(scope);
        Statement::If { condition, then: vec![Statement::Leave(exit)], otherwise: Vec::new() }
    }

    fn inner_loop(&mut self, scope: &Scope) -> Statement {
        self.plain_loop(scope, |builder, inside| {
            let exit = builder.chance(55).then(|| builder.exit(inside));
            let mut body = builder.block(inside);
            if let Some(&variable) = scope.scratch.last() {
                body.push(builder.update(variable, inside));
            }
            let at = builder.rng.usize(..=body.len());
            body.splice(at..at, exit);
            body
        })
    }

    /// The types and operators that every implementation has atomic operations for.
    fn atomic_target(&mut self, scope: &Scope) -> Place {
        let language = self.model.language;
        let is_native = |ty: &Type| match ty {
            Type::Logical => language == Language::Fortran,
            _ => ty.limit() > u16::MAX.into() && !ty.is_complex(),
        };
        let extents = Vec::from_iter(self.chance(60).then(|| self.short_extent()));
        let variable = self.variable(Role::Output, None, extents);
        let whole = Source { variable, fixed: Vec::new() };
        let member = self.place(&whole, scope);
        if self.model.type_at(&member).is_some_and(|ty| is_native(&ty)) && self.chance(30) {
            return member;
        }
        let types: Vec<_> = Type::all_of(language).into_iter().filter(is_native).collect();
        self.model[variable].ty = Some(self.pick(&types));
        self.place(&whole, scope)
    }

    fn atomic_update(&mut self, scope: &Scope) -> Statement {
        let target = self.atomic_target(scope);
        let (variable, language) = (target.variable, self.model.language);
        let mut operators =
            self.model.type_at(&target).unwrap_or(Type::Int32).operators(language).to_vec();
        let is_fortran_only =
            |it: &Operator| it.is_logical() || matches!(it, Operator::Max | Operator::Min);
        operators.retain(|it| language == Language::Fortran || !is_fortran_only(it));
        self.model[variable].operator =
            if self.chance(35) { operators[0] } else { self.pick(&operators) };
        if self.model[variable].ty.is_some() {
            let original = self.original_value(variable).into();
            self.model[variable].initial = vec![original; self.model[variable].elements()];
        }
        Statement::Store { value: self.operand(&target, scope), target, how: Storing::AtomicUpdate }
    }

    fn atomic(&mut self, scope: &mut Scope, block: &mut Vec<Statement>) {
        let statement = match self.rng.u32(0..100) {
            0..20 if scope.has_owner => {
                let role = self.private_role();
                let ty = self.pick(&[Type::Int32, Type::Int64]);
                let tickets = Extent { lower: 0, len: scope.executions() + 1 };
                Statement::Capture {
                    counter: Place::of(self.variable(Role::Output, Some(ty), Vec::new())),
                    ticket: self.variable(role, Some(ty), Vec::new()),
                    tally: self.variable(Role::Output, Some(Type::Int32), vec![tickets]),
                    takes_new_value: self.chance(50),
                }
            }
            20..30 => {
                let target = self.atomic_target(scope);
                let value =
                    Term { is_widened: true, ..Term::of(Expr::Literal(self.rng.i32(1..9))) };
                Statement::Store { target, value, how: Storing::AtomicWrite }
            }
            30..38 if scope.has_owner => {
                let ty = self.pick(&[Type::Int32, Type::Int64, Type::Real32, Type::Real64]);
                let (role, extent) = (self.private_role(), self.short_extent());
                let input = self.variable(Role::Input, Some(ty), vec![extent]);
                self.model[input].initial = (3..).take(extent.len as usize).collect();
                let source = self.element(&Source { variable: input, fixed: Vec::new() }, scope);
                let variable = self.variable(role, Some(ty), Vec::new());
                scope.sources.push(Source { variable, fixed: Vec::new() });
                Statement::Copy { target: Place::of(variable), source, is_atomic: true }
            }
            _ => self.atomic_update(scope),
        };
        block.push(statement);
    }

    pub(super) fn call(&mut self, level: Level, scope: &mut Scope, block: &mut Vec<Statement>) {
        let mut inside = Scope {
            reducing: Vec::new(),
            free: level,
            has_owner: true,
            is_in_routine: true,
            innermost: None,
            ..scope.deeper()
        };
        let known = inside.sources.len();
        let body = self.block(&mut inside);
        let is_function = scope.has_owner && !scope.is_redundant && self.chance(50);
        let result = is_function.then(|| {
            let (role, ty) = (self.private_role(), self.any_type());
            let target = Place::of(self.variable(role, Some(ty), Vec::new()));
            scope.sources.push(Source { variable: target.variable, fixed: Vec::new() });
            let value = self.term(&target, &inside, &inside.sources[known..]);
            (target, value)
        });
        self.routines += 1;
        let (number, passes_by_value) = (self.routines, self.chance(50));
        block.push(Statement::Call(Call { number, level, passes_by_value, body, result }));
    }
}
