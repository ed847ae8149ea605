//! C, and C++, which takes references where C takes pointers.

use super::counters::RULER;
use super::expression::c_type;
use super::{Check, DIGEST_FACTOR, DIGEST_MODULUS, Listing, Unit, routines};
use crate::loop_nest::clauses::Argument;
use crate::loop_nest::model::{Call, Header, Privacy, Role, Statement, VariableId};
use crate::loop_nest::placement::{Counting, Home, POINTED_AT};
use crate::loop_nest::walk::statements;
use accord_events::Language;

/// Each goes into a program that has the word before it.
const PRELUDE: [(&str, &str); 5] = [
    ("_Complex", "#include <complex.h>"),
    ("atoi(", "#include <stdlib.h>"),
    ("MODULO(", "#define MODULO(a, m) (((a) % (m) + (m)) % (m))"),
    ("MAX(", "#define MAX(a, b) ((a) > (b) ? (a) : (b))"),
    ("MIN(", "#define MIN(a, b) ((a) < (b) ? (a) : (b))"),
];

pub(super) fn program(units: &[Unit]) -> String {
    let mut out = Listing::default();
    for unit in units {
        unit.c_definitions(&mut out);
    }
    out.line("");
    if let [_] = units {
        out.open("int main(void) {");
        out.line("compute();");
    } else {
        let names: Vec<_> = units.iter().map(|unit| format!("compute{}", unit.suffix)).collect();
        out.open("int main(int count, char **words) {");
        out.line(format!("void (*all[])(void) = {{{}}};", names.join(", ")));
        out.line("all[atoi(words[count - 1])]();");
    }
    out.line("accord_done();");
    out.close("}");
    let body = out.lines.join("\n");
    let prelude = PRELUDE.iter().filter(|(word, _)| body.contains(word)).map(|(_, line)| *line);
    let ruler = body.contains(RULER).then(|| {
        format!("\ndouble {RULER}[{}];\n#pragma acc declare create({RULER})", POINTED_AT.count())
    });
    let lines: Vec<_> = ["#include \"accord.h\""]
        .into_iter()
        .chain(prelude)
        .chain(ruler.as_deref())
        .chain([&*body, ""])
        .collect();
    lines.join("\n")
}

fn initialiser(values: &[i64]) -> String {
    let values: Vec<_> = values.iter().map(i64::to_string).collect();
    format!("{{{}}}", values.join(", "))
}

impl Unit<'_> {
    /// `mark` goes before the name, as `*` does.
    pub(super) fn c_declarator(&self, id: VariableId, mark: &str) -> String {
        self.c_declarator_of(id, &format!("{mark}{}", self.name(id)), 0)
    }

    /// Declares `name` with the variable's type, less its `skipped` slowest dimensions.
    fn c_declarator_of(&self, id: VariableId, name: &str, skipped: usize) -> String {
        let variable = &self.model[id];
        let ty = match variable.ty {
            _ if variable.counting == Counting::Pointer => return format!("double *{name}"),
            Some(ty) => c_type(ty, self.model.language).to_owned(),
            None => format!("struct record{}", self.suffix),
        };
        let extents = variable.extents[skipped..].iter().map(|it| format!("[{}]", it.len));
        format!("{ty} {name}{}", extents.collect::<String>())
    }

    fn c_declare(&self, variables: Vec<VariableId>, body: &[Statement], out: &mut Listing) {
        let mut inside_loops = Vec::new();
        for statement in statements(body) {
            if let Statement::Loop(nest) = statement {
                inside_loops.extend(self.privates_of(nest, Privacy::Declared));
            }
        }
        for id in variables.into_iter().filter(|it| !inside_loops.contains(it)) {
            let (variable, name) = (&self.model[id], self.name(id));
            let storage =
                if variable.home == Home::Pointer { format!("{name}_data") } else { name.clone() };
            let declarator = self.c_declarator_of(id, &storage, 0);
            match (variable.role, &variable.initial[..]) {
                (Role::Index, _) => {}
                (Role::Private(_), _) => out.line(format!("{declarator};")),
                (_, []) if variable.is_single_number() => out.line(format!("{declarator} = 0;")),
                (_, [only]) if variable.is_single_number() => {
                    out.line(format!("{declarator} = {only};"))
                }
                (_, []) => out.line(format!("{declarator} = {{0}};")),
                (_, values) => out.line(format!("{declarator} = {};", initialiser(values))),
            }
            match variable.home {
                Home::Global => self.declare_global(id, out),
                Home::Pointer => {
                    let pointer = self.c_declarator_of(id, &format!("(*{name})"), 1);
                    out.line(format!("{pointer} = {storage};"));
                }
                Home::Local | Home::Allocatable => {}
            }
        }
    }

    pub(super) fn is_passed_by_address(&self, call: &Call, argument: &Argument) -> bool {
        let variable = &self.model[argument.variable];
        let is_by_value =
            !argument.is_written && (call.passes_by_value || variable.role == Role::Index);
        variable.extents.is_empty() && !is_by_value
    }

    fn c_routine(&self, call: &Call, out: &mut Listing) {
        let (arguments, is_c) = (self.clauses.arguments(call), self.model.language == Language::C);
        let by_address = arguments.iter().filter(|it| self.is_passed_by_address(call, it));
        let pointers = by_address.filter(|_| is_c).map(|argument| argument.variable).collect();
        let inside = Unit { pointers, ..self.clone() };
        let parameter = |argument: &Argument| match self.is_passed_by_address(call, argument) {
            true => self.c_declarator(argument.variable, if is_c { "*" } else { "&" }),
            false => self.c_declarator(argument.variable, ""),
        };
        let parameters: Vec<_> = arguments.iter().map(parameter).collect();
        let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(", ") };
        let result = call.result.as_ref().and_then(|(target, _)| self.model.type_at(target));
        let result = result.map_or("void", |ty| c_type(ty, self.model.language));
        out.line("");
        out.line(format!("#pragma acc routine {}", call.level));
        out.open(format!("{result} {}({parameters}) {{", self.routine_name(call)));
        inside.c_declare(self.locals_of_routine(call), &call.body, out);
        inside.block(&call.body, out);
        if let Some((target, value)) = &call.result {
            out.line(format!("return {};", inside.term(value, target)));
        }
        out.close("}");
    }

    fn c_definitions(&self, out: &mut Listing) {
        if self.has_struct() {
            out.line("");
            out.open(format!("struct record{} {{", self.suffix));
            for (number, member) in self.model.members.iter().enumerate() {
                let len = member.len.map(|len| format!("[{len}]")).unwrap_or_default();
                out.line(format!("{} m{number}{len};", c_type(member.ty, self.model.language)));
            }
            out.close("};");
        }
        self.c_declare(self.globals(), &[], out);
        routines(&self.model.body).into_iter().for_each(|call| self.c_routine(call, out));
        out.line("");
        out.open(format!("static void compute{}(void) {{", self.suffix));
        self.c_declare(self.locals_of_construct(), &self.model.body, out);
        self.construct_with_updates(out);
        self.checks().iter().for_each(|check| self.c_check(check, out));
        out.close("}");
    }

    fn c_check(&self, check: &Check, out: &mut Listing) {
        let (name, count) = (self.model.name(check.variable), check.expected.len());
        let (mut actual, mut stride) = (self.name(check.variable), count);
        for (axis, extent) in self.model[check.variable].extents.iter().enumerate() {
            stride /= extent.len as usize;
            let row = if stride == 1 { "k".to_owned() } else { format!("k / {stride}") };
            actual +=
                &if axis == 0 { format!("[{row}]") } else { format!("[{row} % {}]", extent.len) };
        }
        actual.extend(check.column.member.map(|member| format!(".m{member}")));
        actual.extend(check.column.subscript.map(|at| format!("[{at}]")));
        if check.column.ty.is_complex() {
            actual = format!("{}({actual})", if check.is_imaginary { "cimag" } else { "creal" });
        }
        let label = format!("\"the values of {name}\"");
        if self.model[check.variable].extents.is_empty() {
            return out.line(format!("accord_compare({actual}, {}, {label});", check.expected[0]));
        }
        out.open("{");
        if check.is_listed() {
            out.line(format!("static const long long want[] = {};", initialiser(&check.expected)));
            out.line(format!("accord_compare_each(k, {count}, {actual}, want[k], {label});"));
        } else {
            out.line("long long digest = 0;");
            out.line(format!(
                "for (int k = 0; k < {count}; k++) \
                 digest = (digest * {DIGEST_FACTOR} + (long long){actual} % {DIGEST_MODULUS}) % {DIGEST_MODULUS};"
            ));
            out.line(format!("accord_compare(digest, {}, {label});", check.digest()));
        }
        out.close("}");
    }

    pub(super) fn c_header(&self, header: &Header) -> String {
        let name = self.model.name(header.index);
        let (relation, sign) = if header.is_descending { (">", "-") } else { ("<", "+") };
        let step = match &*self.step(header) {
            "1" => format!("{name}{sign}{sign}"),
            step => format!("{name} {sign}= {step}"),
        };
        let [start, bound] = self.limits(header);
        format!(
            "for ({} = {start}; {name} {relation}{} {bound}; {step})",
            self.c_declarator(header.index, ""),
            if header.is_strict { "" } else { "=" },
        )
    }
}
