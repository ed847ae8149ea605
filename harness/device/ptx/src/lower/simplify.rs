//! Takes out the copies that GCC makes around every call, and finds the runs of plain computation.
//!
//! An instruction that goes is still counted.

use crate::code::{Action, Code, Exchange, Operation, Run, StackChange};
use crate::lanes::Register;
use crate::lanewise::Flow;

impl Operation {
    /// The registers that it reads, and those that it writes.
    fn registers_mut(&mut self) -> [Vec<&mut Register>; 2] {
        let (mut read, written) = match &mut self.action {
            Action::Compute(computation) => {
                let Flow { to, from, .. } = &mut *computation.flow;
                (from.iter_mut().collect(), vec![to])
            }
            Action::Special { to, .. } | Action::Stack(StackChange::Save { to }) => {
                (Vec::new(), vec![to])
            }
            Action::Load { to, from } => (vec![&mut from.base], vec![to]),
            Action::Store { to, from } => (vec![&mut to.base, from], Vec::new()),
            Action::Atomic(atomic) => (
                [&mut atomic.place.base].into_iter().chain(&mut atomic.operands).collect(),
                vec![&mut atomic.old],
            ),
            Action::Stack(StackChange::Restore { from }) => (vec![from], Vec::new()),
            Action::Stack(StackChange::Allocate { address, bytes, alignment }) => {
                ([bytes].into_iter().chain(alignment).collect(), vec![address])
            }
            Action::Call(call) => (
                [&mut call.target].into_iter().chain(&mut call.arguments).collect(),
                call.results.iter_mut().collect(),
            ),
            Action::Barrier { number, threads } => {
                ([number].into_iter().chain(threads).collect(), Vec::new())
            }
            Action::Collective(collective) => {
                let mut read: Vec<_> =
                    [&mut collective.input].into_iter().chain(&mut collective.members).collect();
                let mut written = vec![&mut collective.to];
                if let Exchange::Shuffle { lane, bounds, in_range, .. } = &mut collective.exchange {
                    read.extend([lane, bounds]);
                    written.push(in_range);
                }
                (read, written)
            }
            Action::Branch { .. } | Action::Return | Action::Exit | Action::Trap => {
                Default::default()
            }
            Action::Nothing | Action::Unsupported(_) => Default::default(),
        };
        read.extend(self.guard.as_mut().map(|guard| &mut guard.predicate));
        [read, written]
    }

    /// Its target and its source, if it is a copy with no guard.
    fn as_copy(&self) -> Option<(Register, Register)> {
        let Action::Compute(computation) = &self.action else { return None };
        (computation.is_copy && self.guard.is_none())
            .then(|| (computation.flow.to, computation.flow.from[0]))
    }
}

/// How many operations read each register, and how many write it. A caller does both too.
struct Counts {
    reads: Vec<u32>,
    writes: Vec<u32>,
}

impl Counts {
    fn of(code: &mut Code) -> Self {
        let mut counts = Self { reads: vec![0; code.rows], writes: vec![0; code.rows] };
        for operation in &mut code.operations {
            let [read, written] = operation.registers_mut();
            read.into_iter().for_each(|register| counts.reads[*register] += 1);
            written.into_iter().for_each(|register| counts.writes[*register] += 1);
        }
        code.results.clone().for_each(|register| counts.reads[register] += 1);
        counts
    }

    fn is_temporary(&self, register: Register) -> bool {
        (self.reads[register], self.writes[register]) == (1, 1)
    }
}

/// A register that is only ever a copy of a parameter gives way to that.
fn read_parameters_directly(code: &mut Code, counts: &Counts) {
    let mut originals = Vec::from_iter(0..code.rows);
    for operation in &mut code.operations {
        let Some((to, from)) = operation.as_copy() else { continue };
        let is_fixed =
            code.parameters.contains(&originals[from]) && counts.writes[originals[from]] == 0;
        let is_own = !code.results.contains(&to) && !code.parameters.contains(&to);
        if is_fixed && is_own && counts.writes[to] == 1 {
            (originals[to], operation.action) = (originals[from], Action::Nothing);
        }
    }
    for operation in &mut code.operations {
        let [read, _] = operation.registers_mut();
        read.into_iter().for_each(|register| *register = originals[*register]);
    }
}

/// A value that is made only to be copied at once is made where it is wanted.
fn write_copies_directly(operations: &mut [Operation], counts: &Counts) {
    let mut maker = 0;
    for at in 1..operations.len() {
        if let Some((to, from)) =
            operations[at].as_copy().filter(|(_, from)| counts.is_temporary(*from))
            && let Operation { action: Action::Compute(_) | Action::Call(_), guard: None, .. } =
                operations[maker]
            && let [_, written] = &mut operations[maker].registers_mut()
            && let [only] = &mut written[..]
            && **only == from
        {
            **only = to;
            operations[at].action = Action::Nothing;
        }
        if !matches!(operations[at].action, Action::Nothing) {
            maker = at;
        }
    }
}

/// A call takes its arguments from where they were copied just before it.
fn pass_arguments_directly(operations: &mut [Operation], counts: &Counts) {
    for at in 0..operations.len() {
        let (before, [Operation { action: Action::Call(call), .. }, ..]) =
            operations.split_at_mut(at)
        else {
            continue;
        };
        for operation in before.iter_mut().rev().filter(|it| !matches!(it.action, Action::Nothing))
        {
            let Some((to, from)) = operation.as_copy().filter(|(to, _)| counts.is_temporary(*to))
            else {
                break;
            };
            let Some(argument) = call.arguments.iter_mut().find(|argument| **argument == to) else {
                break;
            };
            (*argument, operation.action) = (from, Action::Nothing);
        }
    }
}

fn mark_runs(operations: &mut [Operation]) {
    let mut run = Run::default();
    for operation in operations.iter_mut().rev() {
        let is_plain = operation.guard.is_none()
            && matches!(operation.action, Action::Compute(_) | Action::Nothing);
        run = match is_plain {
            true => {
                Run { length: run.length + 1, counted: run.counted + u32::from(operation.counted) }
            }
            false => Run::default(),
        };
        operation.run = run;
    }
}

/// `labels` are the indices of the operations that branches lead to, in order.
pub(super) fn simplify(code: &mut Code, labels: &[usize]) {
    let counts = Counts::of(code);
    read_parameters_directly(code, &counts);
    let counts = Counts::of(code);
    let ends = labels.iter().copied().chain([code.operations.len()]);
    for (start, end) in [0].into_iter().chain(labels.iter().copied()).zip(ends) {
        let stretch = &mut code.operations[start..end];
        write_copies_directly(stretch, &counts);
        pass_arguments_directly(stretch, &counts);
        mark_runs(stretch);
    }
    for operation in &mut code.operations {
        if let Action::Compute(computation) = &mut operation.action {
            computation.bind();
        }
    }
}
