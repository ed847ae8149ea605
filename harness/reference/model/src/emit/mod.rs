//! Writes a scenario as a program: one that marks its steps and checks its values, or a plain one.

mod c;
mod fortran;
mod types;

use std::collections::BTreeSet;

use accord_events::Language;

use crate::model::{Claim, Model, Observation, Observations};
use crate::program::{
    Assignment, Class, Construct, Datum, Directive, Entry, Node, Op, Procedure, Program, Routine,
    Source, end_mark,
};
use crate::scenario::{Element, Operator, sum_text};
use crate::{ImplicitCopies, Refusal, Scenario};

/// The loop indices, fastest first. Each counts from 0.
const INDICES: [&str; 3] = ["i", "j", "k"];

/// A plain program prints the sum of all that its host statements assign, so that no compiler can
/// leave them out.
const TOTAL: &str = "scenario_total";

/// How a scenario is written. By default, the program marks its steps and checks its values.
#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    /// The program needs nothing of accord's, checks no values, and after giving data its first values
    /// touches it only as the steps do. The scenario may have any mistake that [`crate::review`] lists.
    pub is_plain: bool,
    /// Whether the `defect` steps are written.
    pub has_defects: bool,
    pub copies: ImplicitCopies,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

pub fn source_name(language: Language) -> &'static str {
    match language {
        Language::Fortran => "scenario.f90",
        Language::C => "scenario.c",
        Language::Cpp => "scenario.cpp",
    }
}

/// The value of a variable that emitted programs use where the compiler must not foresee a constant.
pub fn opaque_constant(name: &str) -> Option<i64> {
    match name {
        "yes" | "one" => Some(1),
        "no" => Some(0),
        _ => None,
    }
}

pub fn emit(
    scenario: &Scenario,
    language: Language,
    style: Style,
) -> Result<Vec<SourceFile>, Refusal> {
    write(&[(scenario, String::new())], language, style)
}

/// One program for several scenarios. It runs the one whose index, from 0, is its argument.
pub fn emit_pack(
    scenarios: &[&Scenario],
    language: Language,
    style: Style,
) -> Result<Vec<SourceFile>, Refusal> {
    let units: Vec<_> = scenarios.iter().enumerate().map(|(n, s)| (*s, format!("s{n}_"))).collect();
    write(&units, language, style)
}

fn write(
    units: &[(&Scenario, String)],
    language: Language,
    style: Style,
) -> Result<Vec<SourceFile>, Refusal> {
    let dialect: &dyn Dialect = match language {
        Language::Fortran => &fortran::Fortran,
        Language::C | Language::Cpp => &c::C,
    };
    let (mut body, mut elements) = (String::new(), BTreeSet::new());
    for (scenario, prefix) in units {
        let mut program = Program::new(scenario, language)?;
        let observations = match style.is_plain {
            false => Model::run(&program)?.observations,
            true => crate::review(scenario, language).map(|_| Observations::new())?,
        };
        if style.copies == ImplicitCopies::Narrowed {
            program = Program::with(scenario, language, style.copies)?;
        }
        let inner = program.procedures.iter().flat_map(|p| p.args.iter().chain(&p.locals));
        let data = program.variables.iter().chain(inner).flat_map(Datum::leaves);
        elements.extend(data.map(|datum| datum.leaf().element));
        let mut out =
            Writer { dialect, prefix, style, observations, text: body, depth: 0, loops: 0 };
        dialect.unit(&mut out, &program);
        body = out.text;
    }
    let prefixes: Vec<_> = units.iter().map(|(_, prefix)| prefix.as_str()).collect();
    let mut text = dialect.preamble(&elements, style) + &body + &dialect.main(&prefixes, style);
    // A compiler that only checks directives may ship no interface to the routines.
    if !body.contains("acc_") {
        text = text.replace("#include <openacc.h>\n", "").replace("  use openacc\n", "");
    }
    Ok(vec![SourceFile { name: source_name(language).to_owned(), text }])
}

/// What differs between the languages. Statements come without a terminator.
trait Dialect {
    fn preamble(&self, elements: &BTreeSet<Element>, style: Style) -> String;
    /// A scenario's types, globals and procedures, and its steps as the procedure `scenario`.
    fn unit(&self, out: &mut Writer, program: &Program);
    fn main(&self, prefixes: &[&str], style: Style) -> String;
    /// Prints [`TOTAL`] and ends the program.
    fn print_and_exit(&self, out: &mut Writer);
    fn comment(&self, text: &str) -> String;

    fn statement(&self, out: &mut Writer, text: &str);
    fn invoke(&self, out: &mut Writer, call: &str);
    /// `text` is what follows `acc`.
    fn directive(&self, out: &mut Writer, text: &str);
    /// The data of an entry, as its clause names it.
    fn in_clause(&self, out: &Writer, entry: &Entry) -> String;
    /// What opens and closes the block of a construct.
    fn region(&self, construct: Construct) -> (Option<&'static str>, String);
    /// What opens and closes a loop from 0.
    fn counted_loop(&self, index: &str, count: i64) -> (String, &'static str);
    /// The element at the loop indices, or a scalar.
    fn element(&self, out: &Writer, datum: &Datum) -> String;
    /// The call that compares, and reports under `label`.
    fn claim(&self, out: &Writer, claim: &Claim, label: &str) -> String;
    fn routine(&self, out: &mut Writer, routine: &Routine, answer: Option<bool>);
    fn allocate(&self, out: &mut Writer, datum: &Datum);
    fn deallocate(&self, out: &mut Writer, datum: &Datum);
    fn point(&self, out: &mut Writer, pointer: &Datum, target: Option<&Datum>);
    fn call(&self, out: &mut Writer, procedure: &Procedure, args: &[Datum]);
}

struct Writer<'a> {
    dialect: &'a dyn Dialect,
    /// Keeps the names of a pack's scenarios apart.
    prefix: &'a str,
    style: Style,
    observations: Observations,
    text: String,
    depth: usize,
    /// How many `repeat` loops are open.
    loops: usize,
}

fn is_real(element: Element) -> bool {
    matches!(element, Element::F32 | Element::F64)
}

/// `index + offset`.
fn shifted(index: &str, offset: i64) -> String {
    let offset = (offset != 0).then_some((offset, None));
    sum_text([(1, Some(index.to_owned()))].into_iter().chain(offset))
}

/// How deeply `repeat` loops nest.
fn loop_depth(nodes: &[Node]) -> usize {
    let depth = |node: &Node| match &node.op {
        Op::Repeat(_, body) => 1 + loop_depth(body),
        Op::Defect(body) => loop_depth(body),
        Op::Directive(directive) => loop_depth(&directive.body),
        _ => 0,
    };
    nodes.iter().map(depth).max().unwrap_or(0)
}

impl Writer<'_> {
    fn line(&mut self, text: &str) {
        let indent = if text.is_empty() { 0 } else { 2 * self.depth };
        self.text += &format!("{:indent$}{text}\n", "");
    }

    fn indented(&mut self, inside: impl FnOnce(&mut Self)) {
        self.depth += 1;
        inside(self);
        self.depth -= 1;
    }

    fn block(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.indented(inside);
        self.line(close);
    }

    fn mark(&mut self, mark: &str) {
        match self.style.is_plain {
            _ if mark.is_empty() => {}
            false => self.dialect.invoke(self, &format!("accord_step(\"{mark}\")")),
            true => self.line(&self.dialect.comment(mark)),
        }
    }

    /// The main procedure, from where its variables have their first values.
    fn scenario_steps(&mut self, program: &Program) {
        for (pointer, target) in &program.targets {
            self.dialect.point(self, pointer, Some(target));
        }
        self.steps(&program.body);
        match self.style.is_plain {
            false => self.claims("done"),
            // A return would take variables out of scope that the scenario leaves mapped.
            true => self.dialect.print_and_exit(self),
        }
    }

    /// `suffix` is a loop directive to combine it with, or empty.
    fn directive(&mut self, directive: &Directive, suffix: &str) {
        let truth = |holds| if holds { "yes" } else { "no" };
        let words = directive.clauses(|entry| self.dialect.in_clause(self, entry), truth);
        self.dialect.directive(self, &with_loop(words, suffix).join(" "));
    }

    fn check(&mut self, condition: &str, what: &str) {
        self.dialect.invoke(self, &format!("accord_check({condition}, \"{what}\")"));
    }

    fn claims(&mut self, mark: &str) {
        let Observation { claims, .. } = self.observations.get(mark).cloned().unwrap_or_default();
        for claim in claims {
            let call = self.dialect.claim(self, &claim, &claim.label(mark));
            self.dialect.invoke(self, &call);
        }
    }

    fn steps(&mut self, nodes: &[Node]) {
        for Node { mark, op } in nodes {
            self.mark(mark);
            let dialect = self.dialect;
            match op {
                Op::Directive(directive) => self.construct(mark, directive),
                Op::Routine(routine) => {
                    let answer = self.observations.get(mark).and_then(|seen| seen.answer);
                    dialect.routine(self, routine, answer);
                }
                Op::Host(statements) => statements.iter().for_each(|s| self.host_assignment(s)),
                Op::Allocate(datum) => dialect.allocate(self, datum),
                Op::Deallocate(datum) => dialect.deallocate(self, datum),
                Op::Point(pointer, target) => dialect.point(self, pointer, target.as_ref()),
                Op::Call(procedure, args) => dialect.call(self, procedure, args),
                Op::Repeat(times, body) => {
                    self.loops += 1;
                    let (open, close) =
                        dialect.counted_loop(&format!("turn{}", self.loops), *times as i64);
                    self.block(&open, close, |out| out.steps(body));
                    self.loops -= 1;
                }
                Op::Defect(body) if self.style.has_defects => self.steps(body),
                Op::Defect(_) => {}
            }
            self.claims(mark);
        }
    }

    /// A procedure's steps, and the mark of its return if that releases data.
    fn procedure_steps(&mut self, procedure: &Procedure) {
        self.steps(&procedure.body);
        if procedure.declare.is_some() {
            self.mark(&procedure.return_mark());
        }
    }

    fn construct(&mut self, mark: &str, directive: &Directive) {
        let construct = directive.construct;
        if let [only] = &directive.statements[..]
            && only.target.leaf().class == Class::Array
        {
            self.directive(directive, &loop_clause(only));
            return self.assignment(only, false);
        }
        self.directive(directive, "");
        if !construct.is_compute() && !matches!(construct, Construct::Data | Construct::HostData) {
            return;
        }
        let (open, close) = self.dialect.region(construct);
        open.into_iter().for_each(|open| self.line(open));
        self.indented(|out| {
            directive.statements.iter().for_each(|statement| out.assignment(statement, true));
            out.steps(&directive.body);
            if construct == Construct::Data && !mark.is_empty() {
                out.mark(&end_mark(mark));
            }
        });
        self.line(&close);
    }

    fn host_assignment(&mut self, statement: &Assignment) {
        self.assignment(statement, false);
        if self.style.is_plain {
            let element = self.dialect.element(self, &statement.target);
            self.nest(&statement.target.shape(), &format!("{TOTAL} = {TOTAL} + {element}"));
        }
    }

    fn assignment(&mut self, statement: &Assignment, with_directive: bool) {
        let shape = statement.target.shape();
        if with_directive && !shape.is_empty() {
            self.dialect.directive(self, &loop_clause(statement));
        }
        let target = self.dialect.element(self, &statement.target);
        let mut terms = Vec::from_iter(
            (statement.operator == Operator::Add).then(|| (1, Some(target.clone()))),
        );
        for (factor, source) in &statement.terms {
            match source {
                Source::One => terms.push((*factor, None)),
                Source::Data(datum) => {
                    terms.push((*factor, Some(self.dialect.element(self, datum))))
                }
                Source::Index => {
                    let pitch = |rank: usize| shape[..rank].iter().product::<i64>();
                    terms.extend(
                        (0..shape.len()).map(|n| (factor * pitch(n), Some(INDICES[n].into()))),
                    );
                }
            }
        }
        if self.style.is_plain && matches!(terms[..], [(1, Some(_))]) {
            // To copy an undefined value is harmless, but to compute with it is not.
            terms.push((1, None));
        }
        self.nest(&shape, &format!("{target} = {}", sum_text(terms)));
    }

    fn nest(&mut self, shape: &[i64], statement: &str) {
        let Some((slowest, faster)) = shape.split_last() else {
            return self.dialect.statement(self, statement);
        };
        let (open, close) = self.dialect.counted_loop(INDICES[faster.len()], *slowest);
        self.block(&open, close, |out| out.nest(faster, statement));
    }
}

fn loop_clause(statement: &Assignment) -> String {
    match statement.target.shape().len() {
        1 => "loop".to_owned(),
        rank => format!("loop collapse({rank})"),
    }
}

/// Puts `loop` after the construct's name, and its clauses last.
fn with_loop(mut words: Vec<String>, suffix: &str) -> Vec<String> {
    let (name, clauses) = suffix.split_once(' ').unwrap_or((suffix, ""));
    words.insert(1, name.to_owned());
    words.push(clauses.to_owned());
    words.retain(|word| !word.is_empty());
    words
}
