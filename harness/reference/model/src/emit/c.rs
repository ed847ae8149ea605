//! The common subset of C and C++.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::types::{Field, StructType, struct_types};
use super::{Dialect, INDICES, Style, TOTAL, Writer, is_real, shifted};
use crate::model::Claim;
use crate::program::{
    Class, Construct, Datum, Directive, Entry, Function, Procedure, Program, Routine, Variable,
};
use crate::scenario::{Declare, Element, Storage, position};

pub(super) struct C;

fn type_name(element: Element) -> &'static str {
    match element {
        Element::I32 => "int",
        Element::I64 => "long long",
        Element::F32 => "float",
        Element::F64 => "double",
    }
}

fn variable_name(out: &Writer, variable: &Variable) -> String {
    format!("{}{}", if variable.is_global() { out.prefix } else { "" }, variable.name)
}

fn name(out: &Writer, datum: &Datum) -> String {
    let variable = variable_name(out, &datum.variable);
    match &datum.member {
        Some(member) if datum.variable.dummy.is_some() => format!("{variable}->{}", member.name),
        Some(member) => match position(&member.name) {
            Some((index, path)) => format!("{variable}[{index}].{path}"),
            None => format!("{variable}.{}", member.name),
        },
        None => variable,
    }
}

/// Declares `name` with the variable's type. With no name it is a cast's type.
fn declarator(out: &Writer, variable: &Variable, name: &str) -> String {
    let base = match &variable.class {
        Class::Struct { type_name, .. } => format!("struct {}{type_name}", out.prefix),
        _ => type_name(variable.element).to_owned(),
    };
    let mut extents: Vec<_> =
        variable.extents.iter().rev().map(|extent| format!("[{extent}]")).collect();
    extents.extend(variable.struct_count().map(|count| format!("[{count}]")));
    match &extents[..] {
        _ if !variable.is_c_pointer() => format!("{base} {name}{}", extents.concat()),
        [] | [_] => format!("{base} *{name}"),
        [_, inner @ ..] => format!("{base} (*{name}){}", inner.concat()),
    }
}

/// The address of the first element, or of a scalar or struct.
fn address(out: &Writer, datum: &Datum) -> String {
    let (name, leaf) = (name(out, datum), datum.leaf());
    match datum.spans().last() {
        None if leaf.is_c_pointer() => name,
        None => format!("&{name}"),
        Some(slowest) => shifted(&name, slowest.start),
    }
}

fn bytes(out: &Writer, datum: &Datum) -> String {
    match datum.leaf().class {
        Class::Array => format!("{} * sizeof({})", datum.len(), type_name(datum.leaf().element)),
        _ if datum.leaf().is_c_pointer() => format!("sizeof *{}", name(out, datum)),
        _ => format!("sizeof {}", name(out, datum)),
    }
}

fn flat(out: &Writer, datum: &Datum) -> String {
    let cast = format!("({} *)", type_name(datum.leaf().element));
    format!("{}{}", if datum.leaf().extents.len() > 1 { &cast } else { "" }, name(out, datum))
}

fn fill(out: &mut Writer, datum: &Datum) {
    let leaf = datum.leaf();
    if leaf.class == Class::Array && leaf.declare != Some(Declare::DeviceResident) {
        let Variable { element, initial, .. } = leaf;
        let (array, count) = (flat(out, datum), leaf.len());
        C.statement(out, &format!("fill_{element}({array}, {count}, {initial})"));
    }
}

fn declare(out: &mut Writer, variable: &Variable) {
    let text = declarator(out, variable, &variable_name(out, variable));
    let text = match (&variable.class, variable.storage) {
        (Class::Scalar, _) => format!("{text} = {}", variable.initial),
        _ if variable.is_indirect() => format!("{text} = NULL"),
        (_, Storage::Static) if !variable.is_global() => format!("static {text}"),
        _ => text,
    };
    C.statement(out, &text);
    if let Some(clause) = variable.declare {
        C.directive(out, &format!("declare {clause}({})", variable_name(out, variable)));
    }
}

fn define(out: &mut Writer, StructType { name, fields }: &StructType) {
    let prefix = out.prefix;
    out.line("");
    out.block(&format!("struct {prefix}{name} {{"), "};", |out| {
        for (name, field) in fields {
            let text = match field {
                Field::Array(member) => declarator(out, member, name),
                Field::Struct(ty) => format!("struct {prefix}{ty} {name}"),
            };
            C.statement(out, &text);
        }
    });
}

fn initialise(out: &mut Writer, variables: &[Arc<Variable>], declare: Option<&Directive>) {
    for datum in variables.iter().flat_map(Datum::leaves).filter(|datum| datum.leaf().allocated) {
        match datum.leaf().is_indirect() {
            true => C.allocate(out, &datum),
            false if declare.is_some_and(|declare| declare.keeps_on_device(&datum)) => {}
            false => fill(out, &datum),
        }
    }
}

impl Dialect for C {
    fn preamble(&self, elements: &BTreeSet<Element>, style: Style) -> String {
        let header = if style.is_plain { "<stdio.h>" } else { "\"accord.h\"" };
        let mut text = format!(
            "#include <openacc.h>\n#include <stdlib.h>\n#include {header}\n\n\
                        volatile int yes = 1, no = 0;\n"
        );
        if style.is_plain {
            text += &format!("double {TOTAL};\n");
        }
        for element in elements {
            let ty = type_name(*element);
            let kind = if is_real(*element) { "real" } else { "integer" };
            text += &format!(
                "
static inline void fill_{element}({ty} *x, long count, long long first) {{
  for (long i = 0; i < count; i++) x[i] = first + i;
}}
"
            );
            if style.is_plain {
                continue;
            }
            text += &format!(
                "
static inline void holds_{element}(const {ty} *x, const char *name, long from, long to,
                             long long first, long long step, const char *what) {{
  long wrong = 0, at = from;
  for (long i = from; i < to; i++)
    if (x[i] != first + step * (i - from) && !wrong++) at = i;
  accord_report_{kind}(what, name, to - from, wrong, at, first + step * (at - from), x[at]);
}}
"
            );
        }
        text
    }

    fn unit(&self, out: &mut Writer, program: &Program) {
        let prefix = out.prefix;
        for variable in &program.variables {
            if let Class::Struct { type_name, members } = &variable.class {
                struct_types(type_name, members).iter().for_each(|ty| define(out, ty));
            } else if variable.is_global() {
                out.line("");
                declare(out, variable);
            }
        }
        for procedure in &program.procedures {
            let args: Vec<_> =
                procedure.args.iter().map(|arg| declarator(out, arg, &arg.name)).collect();
            let args = if args.is_empty() { "void".to_owned() } else { args.join(", ") };
            out.line("");
            out.block(&format!("void {prefix}{}({args}) {{", procedure.name), "}", |out| {
                procedure.locals.iter().for_each(|local| declare(out, local));
                procedure.declare.iter().for_each(|declare| out.directive(declare, ""));
                initialise(out, &procedure.locals, procedure.declare.as_ref());
                out.procedure_steps(procedure);
            });
        }
        out.line("");
        out.block(&format!("void {prefix}scenario(void) {{"), "}", |out| {
            program.locals().for_each(|local| declare(out, local));
            initialise(out, &program.variables, None);
            out.scenario_steps(program);
        });
    }

    fn main(&self, prefixes: &[&str], style: Style) -> String {
        let done = if style.is_plain { "" } else { "  accord_done();\n" };
        if prefixes == [""] {
            return format!("\nint main(void) {{\n  scenario();\n{done}}}\n");
        }
        let case = |(n, prefix)| format!("  case {n}: {prefix}scenario(); break;\n");
        let cases: String = prefixes.iter().enumerate().map(case).collect();
        format!(
            "\nint main(int count, char **words) {{\n  switch (count > 1 ? atoi(words[1]) : -1) {{\n\
             {cases}  default: return 2;\n  }}\n{done}}}\n"
        )
    }

    fn print_and_exit(&self, out: &mut Writer) {
        self.statement(out, &format!("printf(\"%g\\n\", {TOTAL})"));
        self.statement(out, "exit(0)");
    }

    fn comment(&self, text: &str) -> String {
        format!("// {text}")
    }

    fn statement(&self, out: &mut Writer, text: &str) {
        out.line(&format!("{text};"));
    }

    fn invoke(&self, out: &mut Writer, call: &str) {
        self.statement(out, call);
    }

    fn directive(&self, out: &mut Writer, text: &str) {
        out.line(&format!("#pragma acc {text}"));
    }

    fn in_clause(&self, out: &Writer, Entry { clause, datum, .. }: &Entry) -> String {
        let (name, leaf) = (name(out, datum), datum.leaf());
        if clause.takes_pointers() || (datum.section.is_none() && !leaf.is_c_pointer()) {
            return name;
        }
        if leaf.is_struct() {
            return name + "[0:1]";
        }
        let whole = datum.section.is_none();
        datum.spans().iter().rev().fold(name, |text, span| {
            let start =
                if span.written[0] || whole { span.start.to_string() } else { String::new() };
            let known = !leaf.is_c_pointer() && !span.written[1];
            format!(
                "{text}[{start}:{}]",
                if known { String::new() } else { span.count().to_string() }
            )
        })
    }

    fn region(&self, _: Construct) -> (Option<&'static str>, String) {
        (Some("{"), "}".to_owned())
    }

    fn counted_loop(&self, index: &str, count: i64) -> (String, &'static str) {
        (format!("for (int {index} = 0; {index} < {count}; {index}++) {{"), "}")
    }

    fn element(&self, out: &Writer, datum: &Datum) -> String {
        let spans = datum.spans().into_iter().zip(INDICES).rev();
        spans.fold(name(out, datum), |text, (span, index)| {
            format!("{text}[{}]", shifted(index, span.start))
        })
    }

    fn claim(&self, out: &Writer, Claim { datum, range, line }: &Claim, label: &str) -> String {
        let (first, element) = (line.at(range.start), datum.leaf().element);
        if datum.leaf().class == Class::Scalar {
            return format!("accord_compare({}, {first}, \"{label}\")", name(out, datum));
        }
        format!(
            "holds_{element}({}, \"{}\", {}, {}, {first}, {}, \"{label}\")",
            flat(out, datum),
            datum.name(),
            range.start,
            range.end,
            line.slope
        )
    }

    fn routine(&self, out: &mut Writer, routine: &Routine, answer: Option<bool>) {
        use Function::*;
        let at = |datum| address(out, datum);
        let args = match (routine.function, &routine.args[..]) {
            (Attach | Detach, [data]) => vec![format!("(void **)&{}", name(out, data))],
            (Malloc, [pointer]) => vec![bytes(out, pointer)],
            (Free | UnmapData | Deviceptr, [data, ..]) => vec![at(data)],
            (MemcpyToDevice, [data, pointer]) => vec![at(pointer), at(data), bytes(out, data)],
            (_, all @ [first, ..]) => all.iter().map(at).chain([bytes(out, first)]).collect(),
            _ => Vec::new(),
        };
        let mut result = routine.call(args);
        if let (Malloc | Deviceptr, Some(pointer)) = (routine.function, routine.args.last()) {
            let cast = declarator(out, pointer.leaf(), "");
            self.statement(out, &format!("{} = ({cast}){result}", name(out, pointer)));
            result = name(out, pointer);
        } else if answer.is_none() {
            self.statement(out, &result);
        }
        if let Some(answer) = answer {
            let sign = if answer { "!=" } else { "==" };
            out.check(&format!("{result} {sign} 0"), &routine.claim(answer));
        }
        if let (Free, [pointer]) = (routine.function, &routine.args[..]) {
            self.point(out, pointer, None);
        }
    }

    fn allocate(&self, out: &mut Writer, datum: &Datum) {
        let (cast, bytes) = (declarator(out, datum.leaf(), ""), bytes(out, datum));
        self.statement(out, &format!("{} = ({cast})malloc({bytes})", name(out, datum)));
        fill(out, datum);
    }

    fn deallocate(&self, out: &mut Writer, datum: &Datum) {
        self.statement(out, &format!("free({})", name(out, datum)));
        self.point(out, datum, None);
    }

    fn point(&self, out: &mut Writer, pointer: &Datum, target: Option<&Datum>) {
        let target = target.map_or("NULL".to_owned(), |target| address(out, target));
        self.statement(out, &format!("{} = {target}", name(out, pointer)));
    }

    fn call(&self, out: &mut Writer, procedure: &Procedure, args: &[Datum]) {
        let args: Vec<_> = args.iter().map(|datum| address(out, datum)).collect();
        self.statement(out, &format!("{}{}({})", out.prefix, procedure.name, args.join(", ")));
    }
}
