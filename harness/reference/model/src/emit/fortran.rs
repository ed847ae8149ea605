//! Free-form Fortran. Each scenario is a module.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::types::{Field, StructType, struct_types};
use super::{Dialect, INDICES, Style, TOTAL, Writer, is_real, loop_depth, shifted};
use crate::model::Claim;
use crate::program::{
    Class, Clause, Construct, Datum, Directive, Entry, Function, Node, Procedure, Program, Routine,
    Span, Variable,
};
use crate::scenario::{Declare, Element, Form, Scope, Storage, position};

/// With indentation, lines stay within the standard's 132 columns.
const WIDTH: usize = 100;

pub(super) struct Fortran;

fn type_name(element: Element) -> &'static str {
    match element {
        Element::I32 => "integer(int32)",
        Element::I64 => "integer(int64)",
        Element::F32 => "real(real32)",
        Element::F64 => "real(real64)",
    }
}

/// Writes `text`, continued at spaces outside quotes.
fn wrapped(out: &mut Writer, sentinel: &str, text: &str) {
    let (mut line, mut quoted) = (String::new(), false);
    for word in text.split_inclusive(|c| {
        quoted ^= c == '"';
        c == ' ' && !quoted
    }) {
        if !line.is_empty() && line.len() + word.len() > WIDTH {
            out.line(&format!("{sentinel}{line}&"));
            line = "  ".to_owned();
        }
        line += word;
    }
    out.line(&format!("{sentinel}{line}"));
}

fn name(datum: &Datum) -> String {
    let dotted = match datum.member.as_ref().and_then(|member| position(&member.name)) {
        Some((index, path)) => format!("{}({}).{path}", datum.variable.name, u32::from(index) + 1),
        None => datum.name(),
    };
    dotted.replace('.', "%")
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    if items.is_empty() { String::new() } else { format!("({})", items.join(", ")) }
}

/// A section, or the name alone. `sized` gives an assumed-size array the bound that it lacks.
fn section(datum: &Datum, sized: bool) -> String {
    let leaf = datum.leaf();
    let unbounded = leaf.dummy == Some(Form::AssumedSize);
    if datum.section.is_none() && !(sized && unbounded) {
        return name(datum);
    }
    let triplet = |span: Span| {
        let bound = |written: bool, index: i64| match written || unbounded {
            true => (leaf.lower + index).to_string(),
            false => String::new(),
        };
        let stride = if span.stride == 1 { String::new() } else { format!(":{}", span.stride) };
        format!(
            "{}:{}{stride}",
            bound(span.written[0], span.start),
            bound(span.written[1], span.end - 1)
        )
    };
    name(datum) + &list(datum.spans().into_iter().map(triplet))
}

fn bounds(variable: &Variable, upper: impl Fn(usize, i64) -> String) -> String {
    let lower = if variable.lower == 1 { String::new() } else { format!("{}:", variable.lower) };
    let bound =
        |(n, extent): (usize, &i64)| format!("{lower}{}", upper(n, variable.lower + extent - 1));
    list(variable.extents.iter().enumerate().map(bound))
}

fn dimensions(variable: &Variable) -> String {
    if let Some(count) = variable.struct_count() {
        return format!("({count})");
    }
    let each = |text: String| list(variable.extents.iter().map(|_| text.clone()));
    let last = variable.extents.len().saturating_sub(1);
    match (variable.dummy, variable.storage) {
        _ if variable.is_indirect() => each(":".into()),
        (Some(Form::AssumedShape), _) => each(format!("{}:", variable.lower)),
        (Some(Form::AssumedSize), _) => {
            bounds(variable, |n, end| if n == last { "*".into() } else { end.to_string() })
        }
        (Some(Form::Adjustable), _) | (_, Storage::Automatic) => {
            bounds(variable, |_, end| format!("{end}*one"))
        }
        _ => bounds(variable, |_, end| end.to_string()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Type,
    /// Whether pointers may be aimed at the variables here.
    Scope {
        targets: bool,
    },
}

fn declare(out: &mut Writer, variable: &Variable, within: Within) {
    let mut text = match &variable.class {
        Class::Struct { type_name, .. } => format!("type({type_name})"),
        _ => type_name(variable.element).to_owned(),
    };
    let is_local = within != Within::Type && !variable.is_global() && variable.dummy.is_none();
    text += match variable.storage {
        Storage::Allocatable => ", allocatable",
        Storage::Pointer => ", pointer",
        Storage::Static if is_local && variable.class != Class::Scalar => ", save",
        _ => "",
    };
    if within == (Within::Scope { targets: true }) && variable.storage != Storage::Pointer {
        text += ", target";
    }
    let first = if variable.class == Class::Scalar { variable.initial } else { 0 };
    let initial = match variable.declare {
        Some(Declare::Copyin) => format!(" = {first}"),
        _ => String::new(),
    };
    let name = variable.name.rsplit('.').next().unwrap_or_default();
    out.line(&format!("{text} :: {name}{}{initial}", dimensions(variable)));
    let mut declared = name.to_owned();
    if variable.scope == Scope::Common {
        declared = format!("/{}{name}_block/", out.prefix);
        out.line(&format!("common {declared} {name}"));
    }
    if let Some(clause) = variable.declare {
        out.line(&format!("!$acc declare {clause}({declared})"));
    }
}

fn define(out: &mut Writer, StructType { name, fields }: &StructType) {
    out.block(&format!("type {name}"), "end type", |out| {
        for (name, field) in fields {
            match field {
                Field::Array(member) => declare(out, member, Within::Type),
                Field::Struct(ty) => out.line(&format!("type({ty}) :: {name}")),
            }
        }
    });
}

fn fill(out: &mut Writer, datum: &Datum) {
    let leaf @ Variable { element, initial, .. } = datum.leaf();
    match leaf.class {
        _ if leaf.declare == Some(Declare::DeviceResident) => {}
        Class::Scalar => out.line(&format!("{} = {initial}", name(datum))),
        _ => Fortran
            .invoke(out, &format!("fill_{element}({}, {}, {initial})", name(datum), leaf.len())),
    }
}

fn initialise(out: &mut Writer, variables: &[Arc<Variable>], declare: Option<&Directive>) {
    for datum in variables.iter().flat_map(Datum::leaves) {
        match (datum.leaf().allocated, datum.leaf().storage) {
            (true, Storage::Allocatable | Storage::Pointer) => Fortran.allocate(out, &datum),
            (true, _) if !declare.is_some_and(|declare| declare.keeps_on_device(&datum)) => {
                fill(out, &datum)
            }
            (false, Storage::Pointer) => Fortran.point(out, &datum, None),
            _ => {}
        }
    }
}

fn declare_indices(out: &mut Writer, body: &[Node]) {
    let turns: String = (1..=loop_depth(body)).map(|n| format!(", turn{n}")).collect();
    out.line(&format!("integer :: i, j, k{turns}"));
}

impl Dialect for Fortran {
    fn preamble(&self, elements: &BTreeSet<Element>, style: Style) -> String {
        let mut text = "module scenario_support
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  implicit none
  ! The compiler cannot foresee these.
  logical, volatile :: yes = .true., no = .false.
  integer :: one = 1
"
        .to_owned();
        if style.is_plain {
            text += &format!("  real(real64) :: {TOTAL} = 0\n");
        }
        text += "contains\n";
        for element in elements {
            let ty = type_name(*element);
            let (kind, convert, widest) = match is_real(*element) {
                true => ("reals", "real", "real64"),
                false => ("integers", "int", "int64"),
            };
            text += &format!(
                "  subroutine fill_{element}(x, count, first)
    {ty}, intent(out) :: x(0:*)
    integer, intent(in) :: count, first
    integer :: i
    do i = 0, count - 1
      x(i) = first + i
    end do
  end subroutine
"
            );
            if style.is_plain {
                continue;
            }
            text += &format!(
                "
  subroutine holds_{element}(x, name, from, to, first, step, what)
    {ty}, intent(in) :: x(0:*)
    character(len=*), intent(in) :: name, what
    integer, intent(in) :: from, to
    integer(int64), intent(in) :: first, step
    integer :: i, wrong, at
    wrong = 0
    at = from
    do i = from, to - 1
      if (x(i) == first + step*(i - from)) cycle
      if (wrong == 0) at = i
      wrong = wrong + 1
    end do
    call accord_wrong_{kind}(what, name, to - from, wrong, at, &
      {convert}(first + step*(at - from), {widest}), {convert}(x(at), {widest}))
  end subroutine
"
            );
        }
        text + "end module\n"
    }

    fn unit(&self, out: &mut Writer, program: &Program) {
        let (prefix, scope) = (out.prefix, Within::Scope { targets: program.has_targets });
        out.line("");
        out.block(&format!("module {prefix}scenario_steps"), "contains", |out| {
            ["use openacc", "use scenario_support", "implicit none"]
                .iter()
                .for_each(|line| out.line(line));
            for variable in &program.variables {
                if let Class::Struct { type_name, members } = &variable.class {
                    struct_types(type_name, members).iter().for_each(|ty| define(out, ty));
                } else if variable.is_global() {
                    declare(out, variable, scope);
                }
            }
        });
        out.indented(|out| {
            for procedure in &program.procedures {
                let args = list(procedure.args.iter().map(|arg| arg.name.clone()));
                let head = format!("subroutine {}{args}", procedure.name);
                out.block(&head, "end subroutine", |out| {
                    for variable in procedure.args.iter().chain(&procedure.locals) {
                        declare(out, variable, scope);
                    }
                    declare_indices(out, &procedure.body);
                    procedure.declare.iter().for_each(|declare| out.directive(declare, ""));
                    initialise(out, &procedure.locals, procedure.declare.as_ref());
                    out.procedure_steps(procedure);
                });
                out.line("");
            }
            out.block(&format!("subroutine {prefix}scenario"), "end subroutine", |out| {
                program.locals().for_each(|local| declare(out, local, scope));
                declare_indices(out, &program.body);
                initialise(out, &program.variables, None);
                out.scenario_steps(program);
            });
        });
        out.line("end module");
    }

    fn main(&self, prefixes: &[&str], style: Style) -> String {
        let uses: String = prefixes
            .iter()
            .map(|p| format!("  use {p}scenario_steps, only: {p}scenario\n"))
            .collect();
        let case = |(n, prefix)| format!("  case ('{n}')\n    call {prefix}scenario\n");
        let body = match prefixes {
            [""] => "  call scenario\n".to_owned(),
            _ => format!(
                "  character(len=16) :: which\n  call get_command_argument(1, which)\n  select case (which)\n\
                 {}  case default\n    stop 2\n  end select\n",
                prefixes.iter().enumerate().map(case).collect::<String>()
            ),
        };
        let done = if style.is_plain { "" } else { "  call accord_done()\n" };
        format!("\nprogram main\n{uses}  implicit none\n{body}{done}end program\n")
    }

    fn print_and_exit(&self, out: &mut Writer) {
        out.line(&format!("print *, {TOTAL}"));
        out.line("stop");
    }

    fn comment(&self, text: &str) -> String {
        format!("! {text}")
    }

    fn statement(&self, out: &mut Writer, text: &str) {
        wrapped(out, "", text);
    }

    fn invoke(&self, out: &mut Writer, call: &str) {
        self.statement(out, &format!("call {call}"));
    }

    fn directive(&self, out: &mut Writer, text: &str) {
        wrapped(out, "!$acc ", text);
    }

    fn in_clause(&self, _: &Writer, entry: &Entry) -> String {
        section(&entry.datum, !matches!(entry.clause, Clause::Deviceptr | Clause::UseDevice))
    }

    fn region(&self, construct: Construct) -> (Option<&'static str>, String) {
        (None, format!("!$acc end {}", construct.word()))
    }

    fn counted_loop(&self, index: &str, count: i64) -> (String, &'static str) {
        (format!("do {index} = 0, {}", count - 1), "end do")
    }

    fn element(&self, _: &Writer, datum: &Datum) -> String {
        let index = |(span, index): (Span, &str)| shifted(index, span.start + datum.leaf().lower);
        name(datum) + &list(datum.spans().into_iter().zip(INDICES).map(index))
    }

    fn claim(&self, _: &Writer, Claim { datum, range, line }: &Claim, label: &str) -> String {
        let (name, first, element) = (name(datum), line.at(range.start), datum.leaf().element);
        let array =
            if datum.leaf().class == Class::Scalar { format!("[{name}]") } else { name.clone() };
        format!(
            "holds_{element}({array}, \"{name}\", {}, {}, {first}_int64, {}_int64, \"{label}\")",
            range.start, range.end, line.slope
        )
    }

    fn routine(&self, out: &mut Writer, routine: &Routine, answer: Option<bool>) {
        let call = routine.call(routine.args.iter().map(|datum| section(datum, true)).collect());
        match answer {
            Some(answer) => {
                let negation = if answer { "" } else { ".not. " };
                out.check(&format!("{negation}{call}"), &routine.claim(answer));
            }
            None if matches!(routine.function, Function::IsPresent | Function::AsyncTest) => {
                self.statement(out, &format!("if ({call}) continue"));
            }
            None => self.invoke(out, &call),
        }
    }

    fn allocate(&self, out: &mut Writer, datum: &Datum) {
        let bounds = bounds(datum.leaf(), |_, end| end.to_string());
        out.line(&format!("allocate({}{bounds})", name(datum)));
        fill(out, datum);
    }

    fn deallocate(&self, out: &mut Writer, datum: &Datum) {
        out.line(&format!("deallocate({})", name(datum)));
    }

    fn point(&self, out: &mut Writer, pointer: &Datum, target: Option<&Datum>) {
        let leaf = pointer.leaf();
        let lower = list(leaf.extents.iter().map(|_| format!("{}:", leaf.lower)));
        match target {
            Some(target) => self
                .statement(out, &format!("{}{lower} => {}", name(pointer), section(target, true))),
            None => out.line(&format!("nullify({})", name(pointer))),
        }
    }

    fn call(&self, out: &mut Writer, procedure: &Procedure, args: &[Datum]) {
        let args = list(args.iter().map(|datum| section(datum, true)));
        self.invoke(out, &format!("{}{args}", procedure.name));
    }
}
