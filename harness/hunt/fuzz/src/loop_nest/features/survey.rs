//! Finds the features of a computation.

use super::{Detail, Feature, Subject};
use crate::loop_nest::clauses::{Clauses, Owner};
use crate::loop_nest::evaluate::{Evaluation, Trips};
use crate::loop_nest::model::{Construct, Expr, Header, Level, Loop, Model, Place, Privacy, Role};
use crate::loop_nest::model::{Size, Statement, Storing, VariableId};
use crate::loop_nest::number::{Operator, Type, Value};
use crate::loop_nest::placement::{Counting, Home};
use crate::loop_nest::walk::{Uses, statements};
use std::collections::BTreeSet;

/// The size that GCC takes for `*`, unless the construct gives its workers or lanes.
const USUAL_TILE_SIZE: i32 = 32;

fn tile_crosses_rows(model: &Model, tile: &[Size], trips: &Trips) -> bool {
    let gives_threads = model.workers.is_some()
        || model.vector_length.is_some()
        || model.construct == Construct::Serial;
    let is_unknown = gives_threads && tile.iter().any(|size| !matches!(size, Size::Given(_)));
    let length =
        |size: &Size| if let Size::Given(length) = size { *length } else { USUAL_TILE_SIZE };
    let volume: i32 = tile.iter().map(length).product();
    let mut rows = (1..tile.len()).map(|first| trips[first..].iter().product::<i32>());
    trips.iter().all(|count| *count > 0)
        && rows.any(|row| is_unknown || (row % volume != 0 && volume % row != 0))
}

fn when(all: impl IntoIterator<Item = (bool, Detail)>) -> Vec<Detail> {
    all.into_iter().filter_map(|(holds, detail)| holds.then_some(detail)).collect()
}

fn levels(nest: &Loop) -> Vec<Detail> {
    match &nest.directive {
        None => Vec::new(),
        Some(directive) if directive.is_seq => vec![Detail::Level(Level::Seq)],
        Some(directive) if directive.levels.is_empty() => vec![Detail::NoLevel],
        Some(directive) => directive.levels.iter().copied().map(Detail::Level).collect(),
    }
}

/// Whether `holds` is true of any statement, at any depth.
fn any_statement(block: &[Statement], holds: impl Fn(&Statement) -> bool) -> bool {
    statements(block).into_iter().any(holds)
}

fn has_vanishing_subscript(place: &Place) -> bool {
    let mut vanishes = false;
    for subscript in place.clone().subscripts_mut() {
        subscript.visit(&mut |expr| {
            if let Expr::Modulo(operand, modulus) = expr
                && let Expr::Multiply(_, factor) = **operand
            {
                vanishes |= factor % *modulus == 0;
            }
        });
    }
    vanishes
}

fn has_levels(statement: &Statement) -> bool {
    match statement {
        Statement::Loop(nest) => nest.directive.is_some(),
        Statement::Call(call) => call.level != Level::Seq,
        _ => false,
    }
}

struct Survey<'a> {
    model: &'a Model,
    clauses: &'a Clauses,
    evaluation: &'a Evaluation,
    /// What the present code lies in.
    around: Vec<Detail>,
    found: BTreeSet<Feature>,
}

pub(crate) fn of(model: &Model, clauses: &Clauses, evaluation: &Evaluation) -> BTreeSet<Feature> {
    let around = when([
        (model.construct != Construct::Parallel, Detail::In(model.construct)),
        (model.vector_length.is_some_and(|length| length > 32), Detail::LongVector),
    ]);
    let mut survey = Survey { model, clauses, evaluation, around, found: BTreeSet::new() };
    let is_unchanged = |(variable, values): &(VariableId, Vec<Value>)| {
        let initial = model[*variable].initial.iter().copied().chain(std::iter::repeat(0));
        values.iter().zip(initial).all(|(value, initial)| *value == Value::of(initial))
    };
    let is_variable = |size: &Expr| !matches!(size, Expr::Literal(_));
    survey.note(
        Subject::Construct,
        when([
            (model.combined_loop(clauses).is_some(), Detail::Combined),
            (evaluation.results.iter().all(is_unchanged), Detail::Idle),
            (model.gangs.as_ref().is_some_and(|it| *it != Expr::Literal(1)), Detail::Gangs),
            (model.workers.is_some(), Detail::Workers),
            (model.gangs.iter().chain(&model.workers).any(is_variable), Detail::Variable),
            (model.vector_length.is_some_and(|length| length < 32), Detail::ShortVector),
        ]),
    );
    let written = Uses::of(&model.body).written;
    for &variable in &clauses.used {
        survey.placement(variable, written.contains(&variable));
        match model[variable].role {
            Role::FirstPrivate => {
                let change = when([(written.contains(&variable), Detail::Written)]);
                survey.note(
                    Subject::FirstPrivate,
                    [survey.copy(variable, &model.body), change].concat(),
                );
            }
            Role::Reduced { on_construct: true } => {
                let details = [survey.reduction(variable), vec![Detail::OnConstruct]];
                survey.note(Subject::Reduction, details.concat());
            }
            _ => {}
        }
    }
    survey.privates(Owner::Construct, &model.body, &[Detail::OnConstruct]);
    survey.block(&model.body);
    survey.found
}

impl Survey<'_> {
    fn note(&mut self, subject: Subject, details: Vec<Detail>) {
        let details = details.into_iter().chain(self.around.iter().copied()).collect();
        self.found.insert(Feature { subject, details });
    }

    fn data(&self, place: &Place) -> Vec<Detail> {
        let ty = self.model.type_at(place).filter(|ty| *ty != Type::Int32).map(Detail::Type);
        ty.into_iter()
            .chain(self.model[place.variable].ty.is_none().then_some(Detail::Struct))
            .collect()
    }

    fn operation(&self, target: &Place) -> Vec<Detail> {
        let operator = self.model[target.variable].operator;
        [self.data(target), when([(operator != Operator::Add, Detail::Operator(operator))])]
            .concat()
    }

    fn reduction(&self, variable: VariableId) -> Vec<Detail> {
        let shape = when([(!self.model[variable].extents.is_empty(), Detail::Array)]);
        [self.operation(&Place::of(variable)), shape].concat()
    }

    fn placement(&mut self, id: VariableId, is_written: bool) {
        let variable = &self.model[id];
        if variable.home == Home::Local && variable.section.is_none() {
            return;
        }
        let mut bounds = variable.section.iter().zip(&variable.extents);
        let details = when([
            (variable.home != Home::Local, Detail::Home(variable.home)),
            (variable.section.is_some(), Detail::Section),
            (variable.extents.len() > 1, Detail::Matrix),
            (bounds.any(|(section, whole)| section.lower > whole.lower), Detail::Offset),
            (variable.ty.is_none(), Detail::Struct),
            (is_written, Detail::Written),
            (self.clauses.is_passed(id), Detail::Passed),
        ]);
        self.note(Subject::Data, details);
    }

    /// Of a variable that some threads have a copy of, and use in `body`.
    fn copy(&self, variable: VariableId, body: &[Statement]) -> Vec<Detail> {
        let is_written_by_threads = |statement: &Statement| match statement {
            Statement::Loop(nest) if nest.is_parallel() => {
                Uses::of(&nest.body).written.contains(&variable)
                    && !self.clauses.reductions(nest).contains(&variable)
            }
            _ => false,
        };
        let takes_it =
            |it: &Statement| matches!(it, Statement::Call(call) if call.uses().has(variable));
        let writes_it = |it: &Statement| matches!(it, Statement::Call(call) if call.level != Level::Seq && call.uses().written.contains(&variable));
        let uses = when([
            (!self.model[variable].extents.is_empty(), Detail::Array),
            (any_statement(body, is_written_by_threads), Detail::WrittenInParallel),
            (any_statement(body, takes_it), Detail::Passed),
            (any_statement(body, writes_it), Detail::WrittenInRoutine),
        ]);
        [self.data(&Place::of(variable)), uses].concat()
    }

    fn privates(&mut self, owner: Owner, body: &[Statement], of_owner: &[Detail]) {
        for &variable in self.clauses.privates(owner) {
            let role = self.model[variable].role;
            let is_declared =
                matches!(owner, Owner::Routine(_)) || role == Role::Private(Privacy::Declared);
            let is_on_construct = role == Role::Private(Privacy::OnConstruct) && !is_declared;
            let how =
                when([(is_declared, Detail::Declared), (is_on_construct, Detail::OnConstruct)]);
            self.note(Subject::Private, [&self.copy(variable, body), of_owner, &how].concat());
        }
    }

    fn repeats_call(&self, header: &Header) -> bool {
        let (mut calls, mut repeats) = (Vec::new(), false);
        for mut limit in [&header.start, &header.bound, &header.step].map(Expr::clone) {
            limit.visit(&mut |expr| {
                let ty = match expr {
                    Expr::Index(index) if self.model[*index].counting != Counting::Plain => None,
                    Expr::Index(index) => self.model[*index].ty,
                    Expr::Load(place) => self.model.type_at(place),
                    Expr::Modulo(..) | Expr::Choose(..) => None,
                    _ => Some(Type::Int32),
                };
                // A complex number is read once for each part.
                repeats |= calls.contains(expr) || ty.is_some_and(Type::is_complex);
                calls.extend((ty != Some(Type::Int32)).then(|| expr.clone()));
            });
        }
        repeats
    }

    fn header(&self, header: &Header) -> Vec<Detail> {
        let mut uses = Uses::of_expr(&header.start);
        [&header.bound, &header.step].into_iter().for_each(|limit| uses.add_expr(limit));
        let names_index = uses.counts.keys().any(|it| self.model[*it].role == Role::Index);
        let shape = when([
            (header.is_descending, Detail::Descending),
            (header.step != Expr::Literal(1), Detail::Strided),
            (!uses.counts.is_empty(), Detail::Variable),
            (names_index, Detail::Triangular),
        ]);
        let counting = match self.model[header.index].counting {
            Counting::Plain => Vec::new(),
            Counting::Pointer => vec![Detail::PointerCounter],
            Counting::Stretched { origin, scale } => {
                when([(origin != 0, Detail::LargeBounds), (scale > 1, Detail::LargeStep)])
            }
        };
        [shape, counting, self.data(&Place::of(header.index))].concat()
    }

    fn nest(&mut self, nest: &Loop) {
        let (levels, directive) = (levels(nest), nest.directive.clone().unwrap_or_default());
        let trips = || self.evaluation.trips.get(&nest.as_owner()).into_iter().flatten();
        let negative = |trips: &Trips| trips.iter().filter(|count| **count < 0).count();
        let grouping = when([
            (nest.headers.len() > 1 && directive.tile.is_empty(), Detail::Collapse),
            (!directive.tile.is_empty(), Detail::Tile),
        ]);
        let mut details = when([
            (directive.chunk.is_some(), Detail::Static),
            (
                !directive.tile.is_empty() && any_statement(&nest.body, has_levels),
                Detail::AroundLoop,
            ),
            (nest.headers.iter().any(|header| self.repeats_call(header)), Detail::RepeatedCall),
            (trips().flatten().any(|count| *count <= 0), Detail::Empty),
            (trips().any(|it| negative(it) > 1), Detail::NegativeExtents),
            (
                trips().any(|it| tile_crosses_rows(self.model, &directive.tile, it)),
                Detail::TileAcrossRows,
            ),
        ]);
        details.extend(nest.headers.iter().flat_map(|header| self.header(header)));
        let schedule = [&levels[..], &grouping].concat();
        self.note(Subject::Loop, [&schedule[..], &details].concat());
        for &variable in self.clauses.reductions(nest) {
            let names_it = |statement: &Statement| matches!(statement, Statement::Loop(inner) if self.clauses.reductions(inner).contains(&variable));
            let reach = when([
                (!matches!(self.model[variable].role, Role::Reduced { .. }), Detail::Inner),
                (any_statement(&nest.body, names_it), Detail::Spanning),
                (details.contains(&Detail::Empty), Detail::Empty),
            ]);
            let details = [&schedule[..], &self.reduction(variable), &reach];
            self.note(Subject::Reduction, details.concat());
        }
        self.privates(nest.as_owner(), &nest.body, &schedule);
        let around = levels.into_iter().map(|level| match level {
            Detail::Level(level) => Detail::InLoop(level),
            _ => Detail::InNoLevelLoop,
        });
        self.inside(around.collect(), &nest.body);
    }

    fn inside(&mut self, around: Vec<Detail>, body: &[Statement]) {
        let outer = self.around.len();
        self.around.extend(around);
        self.block(body);
        self.around.truncate(outer);
    }

    fn block(&mut self, block: &[Statement]) {
        for statement in block {
            let (subject, details) = match statement {
                Statement::Store { target, how: Storing::AtomicUpdate, .. } => {
                    let subscript =
                        when([(has_vanishing_subscript(target), Detail::VanishingSubscript)]);
                    (Subject::Atomic, [self.operation(target), subscript].concat())
                }
                Statement::Store { target, how: Storing::AtomicWrite, .. } => {
                    (Subject::Atomic, [self.data(target), vec![Detail::Write]].concat())
                }
                Statement::Copy { source, is_atomic: true, .. } => {
                    (Subject::Atomic, [self.data(source), vec![Detail::Read]].concat())
                }
                Statement::Capture { counter, .. } => {
                    (Subject::Atomic, [self.data(counter), vec![Detail::Capture]].concat())
                }
                Statement::Store { target, .. } | Statement::Copy { target, .. } => {
                    match self.model[target.variable].role {
                        Role::Output => (Subject::Store, self.data(target)),
                        _ => continue,
                    }
                }
                Statement::Leave(exit) => (Subject::Exit, vec![Detail::Exit(*exit)]),
                Statement::If { then, otherwise, .. } => {
                    self.block(then);
                    self.block(otherwise);
                    (Subject::Branch, Vec::new())
                }
                Statement::Loop(nest) => {
                    self.nest(nest);
                    continue;
                }
                Statement::Call(call) => {
                    let (level, around) =
                        (Detail::Level(call.level), Detail::InRoutine(call.level));
                    self.privates(call.as_owner(), &call.body, &[level, around]);
                    self.inside(vec![around], &call.body);
                    let result = call.result.iter().flat_map(|(target, _)| self.data(target));
                    let mut details = when([
                        (true, level),
                        (call.result.is_some(), Detail::Function),
                        (call.passes_by_value, Detail::ByValue),
                    ]);
                    details.extend(result);
                    (Subject::Routine, details)
                }
            };
            self.note(subject, details);
        }
    }
}
