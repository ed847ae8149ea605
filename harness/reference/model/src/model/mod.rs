//! The reference runtime: the data environment of OpenACC, written to be read against the rules.

mod attach;
mod compute;
mod directives;
mod lifetimes;
mod memory;
mod observe;
mod queues;
mod review;
mod routines;
mod situation;
mod table;
mod value_check;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use accord_events::{ErrorClass, Language};

pub use memory::Contested;
use memory::{Place, Slot, Store};
pub(crate) use observe::{Observation, Observations};
pub use review::{Mistake, MistakeKind, Review, review};
pub use situation::Situation;
pub(crate) use value_check::Claim;
pub use value_check::{History, ValueCheck, ValueChecks};

use crate::Side;
use crate::program::{MAX_STEPS, Node, Op, Program, Variable};
use crate::refusal::{invalid, limit};
use crate::{Baseline, Cause, ExpectedError, ExpectedStep, Refusal, Scenario};

/// Why the model goes no further.
#[derive(Debug)]
enum Stop {
    Refused(Cause),
    /// The rule requires one of these errors.
    Error(&'static [ErrorClass], &'static str),
    /// The rule leaves open what becomes of this.
    Open(&'static str, &'static str),
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause)
    }
}

type Run<T> = Result<T, Stop>;

/// Bytes of one store.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Extent {
    pub store: usize,
    pub side: Side,
    pub offset: usize,
    pub bytes: usize,
}

/// What an ideal runtime does. No queue means that the host waits.
#[derive(Debug, Clone)]
pub(crate) enum Action {
    Mark(String),
    Allocate { store: usize, side: Side, bytes: u64 },
    Free { store: usize, side: Side, queue: Option<u32> },
    Copy { from: Extent, to: Extent, queue: Option<u32> },
    Zero { to: Extent, queue: Option<u32> },
    Wait { queue: u32, waiter: Option<u32> },
}

/// What a run records besides the baseline.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    Nothing,
    ValueChecks,
    Mistakes,
}

#[derive(Default)]
pub(crate) struct Model {
    is_fortran: bool,
    stores: Vec<Store>,
    /// What each variable and member stands for on the host; `None` is null.
    addresses: BTreeMap<Slot, Option<Place>>,
    table: accord_environment::Table<table::Pair>,
    pointers: BTreeMap<Slot, attach::Pointer>,
    queues: queues::Queues,
    /// The variables in the `deviceptr` clauses of the regions that are open.
    device_pointers: Vec<usize>,
    /// The variables that an open region's `no_create` found absent.
    passed_over: Vec<usize>,
    /// Locals in a `device_resident` clause.
    resident: BTreeSet<usize>,
    /// Structs of which a member was in a clause while they were absent: the first such step, and
    /// the members that it named.
    half_mapped: BTreeMap<usize, (usize, BTreeSet<usize>)>,
    visible: Vec<Arc<Variable>>,
    suspects: BTreeSet<usize>,
    answer: Option<bool>,
    /// Steps and turns of loops so far.
    work: usize,
    situations: Vec<(usize, Situation)>,
    /// Kept only on request, since the fuzzer runs the model a great deal.
    checks: Option<ValueChecks>,
    /// If it keeps these, the model goes on after a race or an undefined read.
    mistakes: Option<Vec<Mistake>>,
    pub baseline: Baseline,
    pub observations: Observations,
    pub actions: Vec<Action>,
}

/// What the specification requires of `scenario`, written in `language`.
pub fn predict(scenario: &Scenario, language: Language) -> Result<Baseline, Refusal> {
    Ok(Model::run(&Program::new(scenario, language)?)?.baseline)
}

/// As [`predict`], with the situations that the steps met, each with the index of its step.
pub fn explore(
    scenario: &Scenario,
    language: Language,
) -> Result<(Baseline, Vec<(usize, Situation)>), Refusal> {
    let model = Model::run(&Program::new(scenario, language)?)?;
    Ok((model.baseline, model.situations))
}

/// The checks in the program that [`crate::emit`] writes.
pub fn value_checks(scenario: &Scenario, language: Language) -> Result<ValueChecks, Refusal> {
    let model = Model::run_keeping(&Program::new(scenario, language)?, Keep::ValueChecks)?;
    Ok(model.checks.unwrap_or_default())
}

impl Model {
    pub(crate) fn run(program: &Program) -> Result<Self, Refusal> {
        Self::run_keeping(program, Keep::Nothing)
    }

    fn run_keeping(program: &Program, keep: Keep) -> Result<Self, Refusal> {
        // The step before the first mark, in which data gets its first values.
        let start = ExpectedStep::named("start", "the start".into());
        let mut model = Self {
            is_fortran: program.language == Language::Fortran,
            checks: (keep == Keep::ValueChecks).then(ValueChecks::new),
            mistakes: (keep == Keep::Mistakes).then(Vec::new),
            baseline: Baseline { steps: vec![start], ..Baseline::default() },
            ..Self::default()
        };
        let ran = model.start(program).and_then(|()| model.nodes(&program.body));
        model
            .finish(ran.err())
            .map_err(|cause| cause.at(&model.baseline.steps[model.now()].mark))?;
        Ok(model)
    }

    fn finish(&mut self, stop: Option<Stop>) -> Result<(), Cause> {
        let last = self.now();
        match stop {
            Some(Stop::Refused(cause)) => return Err(cause),
            Some(Stop::Error(..)) if self.queue().is_some() => {
                return Err(invalid!(
                    "an error in async work may surface at any later step; remove `async`"
                ));
            }
            Some(Stop::Error(classes, rule)) => {
                self.baseline.error =
                    Some(ExpectedError { classes: classes.into(), rule: rule.into() });
            }
            Some(Stop::Open(rule, what)) => {
                self.step().rules = vec![rule.into()];
                self.step().open = Some(what.into());
                self.baseline.may_stop = Some(last);
            }
            None if !self.queues.is_idle(None) => {
                return Err(invalid!("the program ends while queues are busy; add a `wait`"));
            }
            None => {
                self.order_step();
                self.observe("done", true);
            }
        }
        let stopped = self.baseline.error.is_some() || self.baseline.may_stop.is_some();
        for transfer in self.baseline.steps.iter_mut().flat_map(|step| &mut step.transfers) {
            if stopped && transfer.due >= last {
                transfer.bytes.least = 0;
            }
            transfer.due = transfer.due.min(last);
        }
        let ends_in = |later: crate::Later| matches!(later, crate::Later::Host(n) | crate::Later::Work(n) if n == last);
        self.baseline.order.retain(|edge| !(stopped && ends_in(edge.then)));
        self.baseline.queues = self.queues.count();
        Ok(())
    }

    fn now(&self) -> usize {
        self.baseline.steps.len() - 1
    }

    fn step(&mut self) -> &mut ExpectedStep {
        let now = self.now();
        &mut self.baseline.steps[now]
    }

    /// The queue that the current step's work joins.
    fn queue(&self) -> Option<u32> {
        self.baseline.steps[self.now()].queue
    }

    fn cite(&mut self, rule: &str) {
        let rules = &mut self.step().rules;
        if rules.iter().all(|cited| cited != rule) {
            rules.push(rule.to_owned());
        }
    }

    fn extent(&self, place: &Place) -> Extent {
        let size = self.stores[place.store].element.bytes() as usize;
        let (offset, bytes) = (place.range.start as usize * size, place.len() as usize * size);
        Extent { store: place.store, side: self.side(place), offset, bytes }
    }

    fn spend(&mut self) -> Run<()> {
        self.work += 1;
        limit!(self.work, MAX_STEPS, "the number of steps run");
        Ok(())
    }

    fn begin(&mut self, mark: &str, summary: String) -> Run<()> {
        self.spend()?;
        self.order_step();
        self.actions.push(Action::Mark(mark.to_owned()));
        self.baseline.steps.push(ExpectedStep::named(mark, summary));
        Ok(())
    }

    fn nodes(&mut self, nodes: &[Node]) -> Run<()> {
        nodes.iter().try_for_each(|node| self.node(node))
    }

    fn node(&mut self, Node { mark, op }: &Node) -> Run<()> {
        match op {
            Op::Defect(_) => return Ok(()),
            Op::Repeat(times, body) => {
                return (0..*times).try_for_each(|_| self.spend().and_then(|()| self.nodes(body)));
            }
            _ => self.begin(mark, op.to_string())?,
        }
        match op {
            Op::Directive(directive) => self.directive(mark, directive)?,
            Op::Routine(routine) => {
                self.routine(routine)?;
                if let Some((checks, answer)) = self.checks.as_mut().zip(self.answer) {
                    let check = ValueCheck::Answer { routine: routine.function.word().to_owned() };
                    checks.insert(routine.claim(answer), check);
                }
            }
            Op::Host(statements) => self.on_host(statements)?,
            Op::Allocate(datum) => self.allocate(datum)?,
            Op::Deallocate(datum) => self.deallocate(datum)?,
            Op::Point(pointer, target) => self.point(pointer, target.as_ref())?,
            Op::Call(procedure, args) => self.call(procedure, args)?,
            Op::Defect(_) | Op::Repeat(..) => {}
        }
        self.observe(mark, false);
        Ok(())
    }
}
