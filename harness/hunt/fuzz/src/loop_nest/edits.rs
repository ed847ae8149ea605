//! The edits that make a model smaller or plainer. Many give a flawed model, which the evaluator then refuses.

use crate::loop_nest::Computation;
use crate::loop_nest::clauses::Clauses;
use crate::loop_nest::features::Feature;
use crate::loop_nest::model::{
    Call, Construct, Directive, Expr, Header, Level, Loop, Model, Place,
};
use crate::loop_nest::model::{Privacy, Role};
use crate::loop_nest::model::{Size, Statement, Storing, Term, VariableId};
use crate::loop_nest::number::{NARROWER, Operator, Type};
use crate::loop_nest::placement::{Counting, Home};
use crate::loop_nest::walk::{each_expr, each_place, statements};

/// An edit is kept only if it lowers this, so shrinking ends.
pub(crate) fn size(computation: &Computation) -> [usize; 4] {
    let (model, used) = (&computation.model, &computation.clauses.used);
    let parts_of = |statement: &Statement| match statement {
        Statement::Loop(nest) => nest.headers.len() + usize::from(nest.directive.is_some()),
        Statement::Store { value, how, .. } => {
            usize::from(value.is_widened) + usize::from(*how != Storing::Assign)
        }
        _ => 1,
    };
    let mut parts: usize = statements(&model.body).into_iter().map(parts_of).sum();
    each_expr(&mut model.body.clone(), &mut |expr| {
        parts += if let Expr::Literal(_) = expr { 1 } else { 2 }
    });
    let sizes =
        model.gangs.iter().chain(&model.workers).count() + model.vector_length.iter().count();
    let is_unusual = |it: &&VariableId| model[**it].ty != Some(Type::Int32);
    let details = computation.features.iter().map(Feature::weight).sum::<usize>()
        + used.iter().filter(is_unusual).count();
    let data: usize = used.iter().map(|it| model[*it].elements() * model.columns(*it).len()).sum();
    [computation.statements(), parts + sizes, details, data + computation.evaluation.steps]
}

fn edited<T: Clone>(original: &T, edit: impl FnOnce(&mut T)) -> T {
    let mut copy = original.clone();
    edit(&mut copy);
    copy
}

/// Every block that comes of putting one of `replacements` in the place of one statement, at any depth.
fn with_one_replaced(
    block: &[Statement],
    replacements: &dyn Fn(&Statement) -> Vec<Vec<Statement>>,
) -> Vec<Vec<Statement>> {
    let mut all = Vec::new();
    for (at, statement) in block.iter().enumerate() {
        let with = |middle: &[Statement]| [&block[..at], middle, &block[at + 1..]].concat();
        all.extend(replacements(statement).iter().map(|middle| with(middle)));
        for (number, inner) in statement.blocks().into_iter().enumerate() {
            for smaller in with_one_replaced(inner, replacements) {
                all.push(with(&[edited(statement, |it| *it.blocks_mut()[number] = smaller)]));
            }
        }
    }
    all
}

/// `nest` with one header less, whose counter keeps its first value.
fn without_header(nest: &Loop, number: usize) -> Vec<Statement> {
    let mut nest = nest.clone();
    let header = nest.headers.remove(number);
    each_expr(&mut nest.body, &mut |expr| {
        if *expr == Expr::Index(header.index) {
            *expr = header.start.clone();
        }
    });
    if let Some(directive) = nest.directive.as_mut().filter(|it| !it.tile.is_empty()) {
        directive.tile.remove(number);
    }
    if nest.headers.is_empty() { nest.body } else { vec![Statement::Loop(nest)] }
}

fn cuts(statement: &Statement) -> Vec<Vec<Statement>> {
    let unwrapped = match statement {
        Statement::If { then, otherwise, .. } => vec![then.clone(), otherwise.clone()],
        Statement::Loop(nest) => {
            (0..nest.headers.len()).map(|it| without_header(nest, it)).collect()
        }
        Statement::Call(Call { body, result, .. }) => {
            let store = |(target, value)| Statement::Store { target, value, how: Storing::Assign };
            vec![body.iter().cloned().chain(result.clone().map(store)).collect()]
        }
        Statement::Copy { target, is_atomic: true, .. } => {
            let value = Term::of(Expr::Literal(1));
            vec![vec![Statement::Store { target: target.clone(), value, how: Storing::Assign }]]
        }
        _ => Vec::new(),
    };
    [vec![Vec::new()], unwrapped].concat()
}

fn plainer_directives(directive: &Directive) -> Vec<Directive> {
    let mut all = vec![
        Directive { is_seq: true, ..Directive::default() },
        Directive { tile: Vec::new(), ..directive.clone() },
        Directive { chunk: None, ..directive.clone() },
    ];
    let is_composite = directive.levels.len() > 1;
    let fewer = (0..directive.levels.len()).filter(|_| is_composite).map(|at| {
        edited(directive, |it| {
            it.levels.remove(at);
            it.chunk.take_if(|_| at == 0);
        })
    });
    all.extend(fewer);
    all.extend(
        (0..directive.tile.len()).map(|at| edited(directive, |it| it.tile[at] = Size::Given(2))),
    );
    all
}

fn plainer_loops(nest: &Loop) -> Vec<Loop> {
    let mut directives: Vec<_> =
        nest.directive.iter().flat_map(plainer_directives).map(Some).collect();
    directives.extend((nest.headers.len() == 1).then_some(None));
    let mut all: Vec<_> =
        directives.into_iter().map(|directive| Loop { directive, ..nest.clone() }).collect();
    for (at, header) in nest.headers.iter().enumerate() {
        let mut change = |edit: &dyn Fn(&mut Header)| {
            all.push(edited(nest, |it| edit(&mut it.headers[at])));
        };
        let direction = if header.is_descending { -1 } else { 1 };
        if header.is_descending {
            change(&|it| {
                std::mem::swap(&mut it.start, &mut it.bound);
                it.start = it.start.clone().plus(Expr::Literal(it.is_strict.into()));
                (it.is_descending, it.is_strict) = (false, false);
            });
        }
        if let (&Expr::Literal(start), &Expr::Literal(bound)) = (&header.start, &header.bound) {
            for nearer in
                [start + direction, start + 2 * direction, (start + bound) / 2, bound - direction]
            {
                change(&|it| it.bound = Expr::Literal(nearer));
            }
        }
    }
    all
}

fn plainer(statement: &Statement) -> Vec<Vec<Statement>> {
    let all = match statement {
        Statement::Loop(nest) => plainer_loops(nest).into_iter().map(Statement::Loop).collect(),
        Statement::Call(call) => {
            let changes: [fn(&mut Call); 4] = [
                |it| it.result = None,
                |it| it.passes_by_value = false,
                |it| it.level = Level::Seq,
                |it| it.level = it.level.finer(),
            ];
            changes.map(|change| Statement::Call(edited(call, change))).into()
        }
        Statement::Store { target, value, how } => {
            let store = |value, how| Statement::Store { target: target.clone(), value, how };
            let plain =
                if *how == Storing::AtomicUpdate { Storing::Combine } else { Storing::Assign };
            vec![
                store(Term::of(Expr::Literal(1)), *how),
                store(Term::of(value.value.clone()), *how),
                store(value.clone(), plain),
            ]
        }
        _ => Vec::new(),
    };
    all.into_iter().filter(|it| it != statement).map(|it| vec![it]).collect()
}

fn simpler_exprs(model: &Model, expr: &Expr) -> Vec<Expr> {
    let constant = match expr {
        Expr::Literal(_) => return Vec::new(),
        Expr::Load(place) => model[place.variable].initial.first().map(|it| (it % NARROWER) as i32),
        _ => None,
    };
    let mut all: Vec<_> = constant.into_iter().chain([1, 0]).map(Expr::Literal).collect();
    let operands: Vec<_> = expr.clone().operands_mut().into_iter().map(|it| it.clone()).collect();
    all.extend(operands.iter().cloned());
    for (at, operand) in operands.iter().enumerate() {
        let with = |simpler| edited(expr, |it| *it.operands_mut()[at] = simpler);
        all.extend(simpler_exprs(model, operand).into_iter().map(with));
    }
    all
}

fn with_simpler_expr(model: &Model, statement: &Statement) -> Vec<Vec<Statement>> {
    fn outermost(statement: &mut Statement) -> Vec<&mut Expr> {
        let (places, others) = statement.parts_mut();
        others.into_iter().chain(places.into_iter().flat_map(Place::subscripts_mut)).collect()
    }
    let mut all = Vec::new();
    for (at, expr) in outermost(&mut statement.clone()).into_iter().enumerate() {
        let with = |simpler| vec![edited(statement, |it| *outermost(it)[at] = simpler)];
        all.extend(simpler_exprs(model, expr).into_iter().map(with));
    }
    all
}

fn plainer_constructs(model: &Model) -> Vec<Model> {
    let edits: [fn(&mut Model); 9] = [
        |it| (it.gangs, it.workers, it.vector_length) = (None, None, None),
        |it| it.vector_length = None,
        |it| it.workers = None,
        |it| it.workers = it.workers.take().map(|_| Expr::Literal(2)),
        |it| it.gangs = None,
        |it| it.gangs = it.gangs.take().map(|_| Expr::Literal(1)),
        |it| it.gangs = it.gangs.take().map(|_| Expr::Literal(2)),
        |it| it.prefers_combined = false,
        |it| it.construct = Construct::Parallel,
    ];
    let mut all = edits.map(|edit| edited(model, edit)).to_vec();
    // With one gang, a loop that is not spread over gangs can go.
    let single =
        Model { construct: Construct::Parallel, gangs: Some(Expr::Literal(1)), ..model.clone() };
    let unwrapped = (0..model.body.len()).flat_map(|at| {
        let with =
            move |middle: Vec<_>| [&model.body[..at], &middle, &model.body[at + 1..]].concat();
        cuts(&model.body[at]).into_iter().skip(1).map(with)
    });
    all.extend(unwrapped.map(|body| Model { body, ..single.clone() }));
    all
}

fn plainer_variables(model: &Model, id: VariableId) -> Vec<Model> {
    let with_places = |edit: &dyn Fn(&mut Place)| {
        edited(model, |it| {
            each_place(&mut it.body, &mut |place| {
                if place.variable == id {
                    edit(place);
                }
            });
        })
    };
    let variable = &model[id];
    let mut plain = with_places(&|place| (place.member, place.member_subscript) = (None, None));
    plain[id].ty = Some(Type::Int32);
    plain[id].initial.truncate(variable.elements());
    plain[id].initial.iter_mut().for_each(|value| *value %= NARROWER);
    let role = match variable.role {
        Role::Private(_) => Role::Private(Privacy::OnLoop),
        Role::FirstPrivate => Role::Input,
        Role::Reduced { .. } => Role::Reduced { on_construct: false },
        other => other,
    };
    let mut all = vec![
        edited(&plain, |it| it[id].operator = Operator::Add),
        plain,
        edited(model, |it| it[id].operator = Operator::Add),
        edited(model, |it| it[id].role = role),
        edited(model, |it| it[id].home = Home::Local),
        edited(model, |it| it[id].section = None),
        edited(model, |it| it[id].counting = Counting::Plain),
    ];
    if let Counting::Stretched { origin, scale } = variable.counting {
        for (origin, scale) in [(0, scale), (origin, 1)] {
            all.push(edited(model, |it| it[id].counting = Counting::Stretched { origin, scale }));
        }
    }
    let columns = model.columns(id).len();
    let trimmed = |mut model: Model| {
        let count = model[id].elements() * columns;
        model[id].initial.truncate(count);
        model
    };
    for (at, extent) in variable.extents.iter().enumerate() {
        let mut flatter = with_places(&|place| {
            drop(place.subscripts.drain(at..place.subscripts.len().min(at + 1)))
        });
        flatter[id].extents.remove(at);
        all.push(trimmed(flatter));
        for len in [2, 3, extent.len / 2, extent.len - 1].into_iter().filter(|len| *len > 0) {
            all.push(trimmed(edited(model, |it| it[id].extents[at].len = len)));
        }
    }
    all
}

/// The boldest come first.
pub(crate) fn edits(model: &Model) -> Vec<Model> {
    let with_bodies = |replacements: &dyn Fn(&Statement) -> Vec<Vec<Statement>>| {
        let bodies = with_one_replaced(&model.body, replacements);
        bodies.into_iter().map(|body| Model { body, ..model.clone() }).collect::<Vec<_>>()
    };
    let variables = Clauses::of(model).used.into_iter().flat_map(|id| plainer_variables(model, id));
    let mut all = [
        with_bodies(&cuts),
        plainer_constructs(model),
        with_bodies(&plainer),
        variables.collect(),
        with_bodies(&|statement| with_simpler_expr(model, statement)),
    ]
    .concat();
    all.retain(|edited| edited != model);
    all.dedup();
    all
}
