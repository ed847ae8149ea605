//! Builds a computation from the outside in.
//!
//! No two threads meet, because each write goes to a private variable, to a reduction, to an atomic
//! target of its own, or to a new array with a subscript for every counter that tells threads apart.

mod data;
mod loops;
mod placement;
mod statements;
mod values;

use crate::Forms;
use crate::loop_nest::Computation;
use crate::loop_nest::model::{Construct, Expr, Level, Model, Role, Statement, VariableId};
use accord_events::Language;
use fastrand::Rng;

/// In one gang. A GPU may refuse more to a kernel that needs many registers.
const MOST_THREADS: i32 = 256;

/// A loop's counter, with the least and the most that it can be.
#[derive(Debug, Clone, Copy)]
struct Counter {
    index: VariableId,
    low: i32,
    high: i32,
}

impl Counter {
    fn span(self) -> i32 {
        (self.high - self.low + 1).max(1)
    }
}

/// A variable that may be read, with the first subscripts that select this thread's part of it.
#[derive(Debug, Clone)]
struct Source {
    variable: VariableId,
    fixed: Vec<Expr>,
}

/// What the next statement may do.
#[derive(Debug, Clone, Default)]
struct Scope {
    counters: Vec<Counter>,
    /// How many of the counters it takes to tell threads apart.
    distinguishing: usize,
    sources: Vec<Source>,
    /// Private variables that only this thread uses for now.
    scratch: Vec<VariableId>,
    reducing: Vec<VariableId>,
    /// The coarsest level that is not partitioned.
    free: Level,
    /// Every gang runs it, so it must not write shared data.
    is_redundant: bool,
    /// There is something that a variable can be private to.
    has_owner: bool,
    is_in_routine: bool,
    innermost: Option<LoopKind>,
    /// How many loops, branches and calls are around it.
    depth: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum LoopKind {
    Plain,
    Construct,
}

impl Scope {
    /// At most this many times it runs.
    fn executions(&self) -> i32 {
        self.counters.iter().map(|counter| counter.span()).product()
    }

    fn deeper(&self) -> Self {
        Self { depth: self.depth + 1, ..self.clone() }
    }
}

/// What may be generated.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Repertoire {
    pub language: Language,
    pub forms: Forms,
    pub has_array_reductions: bool,
}

struct Builder<'a> {
    rng: &'a mut Rng,
    repertoire: Repertoire,
    model: Model,
    routines: usize,
    /// How many more optional statements it may have. Compile time goes with this.
    allowance: u32,
    /// The arrays that plain stores have filled, and that their threads may read back.
    staged: Vec<VariableId>,
}

/// The next computation that `is_wanted` accepts. `None` if a thousand in a row are not.
pub(crate) fn generate(
    rng: &mut Rng,
    repertoire: Repertoire,
    is_wanted: &mut dyn FnMut(&Computation) -> bool,
) -> Option<Computation> {
    // A few are flawed, since a sum outgrows its type.
    (0..1000).filter_map(|_| Computation::new(model(rng, repertoire)).ok()).find(is_wanted)
}

pub(crate) fn model(rng: &mut Rng, repertoire: Repertoire) -> Model {
    let model = Model {
        language: repertoire.language,
        variables: Vec::new(),
        members: Vec::new(),
        construct: Construct::Parallel,
        gangs: None,
        workers: None,
        vector_length: None,
        prefers_combined: rng.bool(),
        body: Vec::new(),
    };
    let mut builder = Builder {
        allowance: rng.u32(2..9),
        rng,
        repertoire,
        model,
        routines: 0,
        staged: Vec::new(),
    };
    builder.choose_members();
    builder.choose_launch();
    builder.model.body = builder.construct_body();
    if repertoire.forms == Forms::All && builder.chance(60) {
        builder.place_variables();
    }
    builder.model
}

impl Builder<'_> {
    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(0..100) < percent
    }

    /// `choices` is not empty.
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn choose_launch(&mut self) {
        use Construct::{Kernels, Parallel, Serial};
        self.model.construct =
            self.pick(&[Parallel, Parallel, Parallel, Parallel, Parallel, Kernels, Serial]);
        if self.model.construct == Serial {
            return;
        }
        if self.chance(25) {
            self.model.gangs = Some(Expr::Literal(1));
        } else if self.chance(55) {
            let gangs = self.pick(&[2, 3, 5, 7, 13, 33]);
            self.model.gangs = Some(self.literal_or_input(gangs));
        }
        if self.chance(40) {
            self.model.vector_length = Some(self.pick(&[1, 7, 32, 33, 64, 96, 128]));
        }
        if self.chance(55) {
            let is_long = self.model.vector_length > Some(32);
            let workers = self.pick(if is_long { &[1, 2, 3, 4] } else { &[1, 2, 3, 5, 7, 8, 15] });
            let most = MOST_THREADS / self.model.vector_length.unwrap_or(32).max(32);
            self.model.workers = Some(self.literal_or_input(workers.min(most)));
        }
    }

    fn construct_body(&mut self) -> Vec<Statement> {
        let has_owner = self.model.construct != Construct::Kernels;
        let is_redundant = self.model.has_redundant_gangs();
        let mut scope = Scope { is_redundant, has_owner, ..Scope::default() };
        let mut body = Vec::new();
        let input = self.initialised(Role::Input);
        scope.sources.push(Source { variable: input, fixed: Vec::new() });
        while has_owner && self.chance(30) {
            let variable = self.initialised(Role::FirstPrivate);
            scope.sources.push(Source { variable, fixed: Vec::new() });
            scope.scratch.push(variable);
            if self.chance(50) {
                body.push(self.update(variable, &scope));
            }
        }
        if has_owner && self.chance(15) {
            self.define_private(&mut scope, &mut body);
        }
        while scope.reducing.len() < 3 && self.chance(45) {
            let on_construct = has_owner && self.chance(45);
            scope.reducing.push(self.reduced(on_construct));
        }
        self.outermost(&mut scope, &mut body);
        if self.chance(12) {
            let may_go_on =
                |it: &VariableId| self.model[*it].role == Role::Reduced { on_construct: true };
            scope.reducing.retain(may_go_on);
            self.outermost(&mut scope, &mut body);
        }
        if !scope.is_redundant && self.chance(30) {
            body.push(self.output(&scope, 0));
        }
        body
    }

    /// A loop directive, now and then inside a plain loop, a branch or a gang routine.
    fn outermost(&mut self, scope: &mut Scope, body: &mut Vec<Statement>) {
        let mut inside = scope.deeper();
        match self.rng.u32(0..100) {
            0..8 => {
                inside
                    .reducing
                    .retain(|it| self.model[*it].role == Role::Reduced { on_construct: true });
                let nest = self.plain_loop(&inside, |builder, inside| {
                    let mut body = Vec::new();
                    builder.parallel_loop(inside, &mut body);
                    body
                });
                body.push(nest);
            }
            8..13 => {
                let (condition, mut then) = (self.condition(scope), Vec::new());
                self.parallel_loop(&mut inside, &mut then);
                body.push(Statement::If { condition, then, otherwise: Vec::new() });
            }
            13..21 if scope.has_owner => self.call(Level::Gang, scope, body),
            _ => self.parallel_loop(scope, body),
        }
    }
}
