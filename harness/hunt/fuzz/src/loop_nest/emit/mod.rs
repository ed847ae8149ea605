//! Writes computations as a program that checks its own results.

mod c;
mod counters;
mod directives;
mod expression;
mod fortran;
mod statements;

use crate::loop_nest::Computation;
use crate::loop_nest::clauses::Clauses;
use crate::loop_nest::model::{Call, Column, Model, Statement, VariableId};
use crate::loop_nest::number::Value;
use crate::loop_nest::placement::Home;
use crate::loop_nest::walk::{self, Uses};
use accord_events::Language;

/// Up to this many expected values are written out. More are checked by their [`digest`].
const MAX_LISTED: usize = 48;
const DIGEST_FACTOR: i64 = 31;
const DIGEST_MODULUS: i64 = 1_000_000_007;

/// The program's source. All of `computations` have the language of the first. If there are several,
/// the program runs the one whose number, from 0, is its argument.
pub(crate) fn emit(computations: &[&Computation]) -> String {
    let is_pack = computations.len() > 1;
    let units = computations.iter().enumerate().map(|(number, computation)| Unit {
        computation,
        model: &computation.model,
        clauses: &computation.clauses,
        suffix: if is_pack { format!("_{number}") } else { String::new() },
        pointers: Vec::new(),
    });
    let units: Vec<_> = units.collect();
    match computations.first().map(|first| first.model.language) {
        Some(Language::Fortran) => fortran::program(&units),
        _ => c::program(&units),
    }
}

/// One computation in a program.
#[derive(Clone)]
struct Unit<'a> {
    computation: &'a Computation,
    model: &'a Model,
    clauses: &'a Clauses,
    /// It ends the names of its procedures, its globals and its type.
    suffix: String,
    /// In a C routine, the arguments that point to a scalar.
    pointers: Vec<VariableId>,
}

/// The values that one part of each element of a variable must end with.
struct Check {
    variable: VariableId,
    column: Column,
    is_imaginary: bool,
    expected: Vec<i64>,
}

impl Check {
    fn is_listed(&self) -> bool {
        self.expected.len() <= MAX_LISTED
    }

    fn digest(&self) -> i64 {
        let add = |sum, value| (sum * DIGEST_FACTOR + value % DIGEST_MODULUS) % DIGEST_MODULUS;
        self.expected.iter().fold(0, add)
    }
}

/// Each comes after those that it calls.
fn routines(block: &[Statement]) -> Vec<&Call> {
    let all = walk::statements(block).into_iter();
    all.filter_map(|it| if let Statement::Call(call) = it { Some(call) } else { None }).collect()
}

impl Unit<'_> {
    fn is_fortran(&self) -> bool {
        self.model.language == Language::Fortran
    }

    /// The one for its language.
    fn either<T>(&self, fortran: T, c: T) -> T {
        if self.is_fortran() { fortran } else { c }
    }

    fn name(&self, variable: VariableId) -> String {
        self.model.name(variable) + if self.is_global(variable) { &self.suffix } else { "" }
    }

    fn is_global(&self, variable: VariableId) -> bool {
        self.model[variable].home == Home::Global
    }

    fn globals(&self) -> Vec<VariableId> {
        self.clauses.used.iter().copied().filter(|it| self.is_global(*it)).collect()
    }

    fn checks(&self) -> Vec<Check> {
        let mut all = Vec::new();
        for (variable, values) in &self.computation.evaluation.results {
            let columns = self.model.columns(*variable);
            for (first, &column) in columns.iter().enumerate() {
                for &is_imaginary in &[false, true][..1 + usize::from(column.ty.is_complex())] {
                    let part =
                        |it: &Value| (if is_imaginary { it.imaginary } else { it.real }) as i64;
                    let expected =
                        values[first..].iter().step_by(columns.len()).map(part).collect();
                    all.push(Check { variable: *variable, column, is_imaginary, expected });
                }
            }
        }
        all
    }

    fn has_struct(&self) -> bool {
        self.clauses.used.iter().any(|variable| self.model[*variable].ty.is_none())
    }

    fn routine_name(&self, call: &Call) -> String {
        format!("step{}{}", call.number, self.suffix)
    }

    /// The variables that are neither global, arguments nor inside a further routine. `uses` are those of `body`.
    fn locals(
        &self,
        uses: Vec<VariableId>,
        body: &[Statement],
        call: Option<&Call>,
    ) -> Vec<VariableId> {
        let is_argument =
            |call, variable| self.clauses.arguments(call).iter().any(|it| it.variable == variable);
        let inner: Vec<(&Call, Uses)> =
            routines(body).into_iter().map(|it| (it, it.uses())).collect();
        let is_inner = |it| inner.iter().any(|(call, uses)| uses.has(it) && !is_argument(call, it));
        let is_own =
            |it: &VariableId| !is_inner(*it) && !call.is_some_and(|call| is_argument(call, *it));
        uses.into_iter().filter(|it| !self.is_global(*it)).filter(is_own).collect()
    }

    fn locals_of_routine(&self, call: &Call) -> Vec<VariableId> {
        self.locals(call.uses().counts.into_keys().collect(), &call.body, Some(call))
    }

    fn locals_of_construct(&self) -> Vec<VariableId> {
        self.locals(self.clauses.used.clone(), &self.model.body, None)
    }
}

/// Lines with their indentation.
#[derive(Default)]
struct Listing {
    lines: Vec<String>,
    depth: usize,
}

impl Listing {
    fn line(&mut self, text: impl AsRef<str>) {
        let text = text.as_ref();
        let depth = if text.is_empty() || text.starts_with('#') { 0 } else { self.depth };
        self.lines.push("  ".repeat(depth) + text);
    }

    fn open(&mut self, text: impl AsRef<str>) {
        self.line(text);
        self.depth += 1;
    }

    fn close(&mut self, text: impl AsRef<str>) {
        self.depth -= 1;
        self.line(text);
    }

    /// Such as `else`.
    fn divide(&mut self, text: &str) {
        self.close(text);
        self.depth += 1;
    }
}
