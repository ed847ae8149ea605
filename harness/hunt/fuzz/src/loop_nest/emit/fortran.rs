//! Free-form Fortran.

use super::expression::fortran_type;
use super::{Check, DIGEST_FACTOR, DIGEST_MODULUS, Listing, Unit, routines};
use crate::loop_nest::model::{Call, Extent, Header, Place, Role, VariableId};
use crate::loop_nest::number::Type;
use crate::loop_nest::placement::Home;

/// Lines may have 132 characters, and a label is never broken.
const WIDTH: usize = 105;

pub(super) fn program(units: &[Unit]) -> String {
    let mut out = Listing::default();
    out.open("module computation");
    out.line("use accord");
    out.line("implicit none");
    units.iter().filter(|unit| unit.has_struct()).for_each(|unit| unit.fortran_type(&mut out));
    for unit in units {
        for global in unit.globals() {
            unit.fortran_declare(global, "", &mut out);
            unit.declare_global(global, &mut out);
        }
    }
    out.divide("contains");
    if units.iter().flat_map(Unit::checks).any(|check| !check.is_listed()) {
        out.open("integer(8) function digest(values)");
        out.line("integer(8), intent(in) :: values(:)");
        out.line("integer :: k");
        out.line("digest = 0");
        out.open("do k = 1, size(values)");
        out.line(format!(
            "digest = mod(digest * {DIGEST_FACTOR} + mod(values(k), {DIGEST_MODULUS}_8), {DIGEST_MODULUS}_8)"
        ));
        out.close("end do");
        out.close("end function");
        out.line("");
    }
    units.iter().for_each(|unit| unit.fortran_procedures(&mut out));
    out.close("end module");
    out.line("");
    out.open("program main");
    out.line("use computation");
    if let [_] = units {
        out.line("call compute()");
    } else {
        out.line("character(8) :: chosen");
        out.line("call get_command_argument(1, chosen)");
        for (number, unit) in units.iter().enumerate() {
            out.line(format!("if (chosen == '{number}') call compute{}()", unit.suffix));
        }
    }
    out.line("call accord_done()");
    out.close("end program");
    out.lines.iter().map(|line| continued(line)).collect()
}

/// The line with its end, broken at spaces outside quotes if it is too long.
fn continued(line: &str) -> String {
    let text = line.trim_start();
    let margin = &line[..line.len() - text.len()];
    let resumption = if text.starts_with("!$acc") { "!$acc   " } else { "    " };
    let (mut all, mut current, mut is_quoted) = (String::new(), margin.to_owned(), false);
    for word in text.split_inclusive(' ') {
        if current.len() + word.len() > WIDTH && !is_quoted {
            all += &format!("{current}&\n");
            current = format!("{margin}{resumption}");
        }
        is_quoted ^= word.matches('\'').count() % 2 == 1;
        current += word;
    }
    all + &current + "\n"
}

fn type_name(ty: Type) -> String {
    match fortran_type(ty) {
        (name, 4) => name.to_owned(),
        (name, kind) => format!("{name}({kind})"),
    }
}

/// Such as `(0:4, -2:2)`, or nothing for a scalar.
pub(super) fn bounds(extents: &[Extent]) -> String {
    let range = |it: &Extent| format!("{}:{}", it.lower, it.lower + it.len - 1);
    let ranges: Vec<_> = extents.iter().rev().map(range).collect();
    if ranges.is_empty() { String::new() } else { format!("({})", ranges.join(", ")) }
}

/// An array constructor, or a scalar if all are alike.
fn constants(values: &[i64]) -> String {
    let kind = if values.iter().all(|value| i32::try_from(*value).is_ok()) { "" } else { "_8" };
    let texts: Vec<_> = values.iter().map(|value| format!("{value}{kind}")).collect();
    if texts.iter().all(|text| *text == texts[0]) {
        texts[0].clone()
    } else {
        format!("[{}]", texts.join(", "))
    }
}

impl Unit<'_> {
    fn fortran_type(&self, out: &mut Listing) {
        out.open(format!("type record{}", self.suffix));
        for (number, member) in self.model.members.iter().enumerate() {
            let bounds = member.len.map(|len| format!("(0:{})", len - 1)).unwrap_or_default();
            out.line(format!("{} :: m{number}{bounds}", type_name(member.ty)));
        }
        out.close("end type");
    }

    fn fortran_type_of(&self, id: VariableId) -> String {
        self.model[id].ty.map_or(format!("type(record{})", self.suffix), type_name)
    }

    /// With an explicit shape.
    fn fortran_declare(&self, id: VariableId, attributes: &str, out: &mut Listing) {
        let (ty, shape) = (self.fortran_type_of(id), bounds(&self.model[id].extents));
        out.line(format!("{ty}{attributes} :: {}{shape}", self.name(id)));
    }

    fn fortran_declare_at_home(&self, id: VariableId, out: &mut Listing) {
        let attributes = match self.model[id].home {
            Home::Local | Home::Global => return self.fortran_declare(id, "", out),
            Home::Pointer => "pointer, contiguous",
            Home::Allocatable => "allocatable",
        };
        let (ty, shape) = (self.fortran_type_of(id), vec![":"; self.model[id].extents.len()]);
        out.line(format!("{ty}, {attributes} :: {}({})", self.name(id), shape.join(", ")));
    }

    fn fortran_initialise(&self, id: VariableId, out: &mut Listing) {
        let (variable, columns) = (&self.model[id], self.model.columns(id));
        if matches!(variable.home, Home::Pointer | Home::Allocatable) {
            out.line(format!("allocate({}{})", self.name(id), bounds(&variable.extents)));
        }
        for (first, column) in columns.iter().enumerate() {
            let values = variable.initial.iter().skip(first).step_by(columns.len()).copied();
            let values: Vec<_> =
                if variable.initial.is_empty() { vec![0] } else { values.collect() };
            let test = if column.ty == Type::Logical { " /= 0" } else { "" };
            let place = self.place(&column.of(Place::of(id)));
            out.line(format!("{place} = {}{test}", constants(&values)));
        }
    }

    fn fortran_routine(&self, call: &Call, out: &mut Listing) {
        let (name, arguments) = (self.routine_name(call), self.clauses.arguments(call));
        let result = call.result.as_ref().and_then(|(target, _)| self.model.type_at(target));
        let kind = if result.is_some() { "function" } else { "subroutine" };
        let result = result.map(|ty| type_name(ty) + " ").unwrap_or_default();
        out.open(format!("{result}{kind} {}", self.reference(call)));
        out.line(format!("!$acc routine {}", call.level));
        for argument in arguments {
            let is_scalar = self.model[argument.variable].extents.is_empty();
            let attributes = match argument.is_written {
                true => "",
                false if call.passes_by_value && is_scalar => ", value",
                false => ", intent(in)",
            };
            self.fortran_declare(argument.variable, attributes, out);
        }
        self.locals_of_routine(call).into_iter().for_each(|it| self.fortran_declare(it, "", out));
        self.block(&call.body, out);
        if let Some((target, value)) = &call.result {
            out.line(format!("{name} = {}", self.term(value, target)));
        }
        out.close(format!("end {kind}"));
        out.line("");
    }

    fn fortran_procedures(&self, out: &mut Listing) {
        routines(&self.model.body).into_iter().for_each(|call| self.fortran_routine(call, out));
        out.open(format!("subroutine compute{}()", self.suffix));
        let locals = self.locals_of_construct();
        locals.iter().for_each(|it| self.fortran_declare_at_home(*it, out));
        for &variable in locals.iter().chain(&self.globals()) {
            if !matches!(self.model[variable].role, Role::Index | Role::Private(_)) {
                self.fortran_initialise(variable, out);
            }
        }
        self.construct_with_updates(out);
        self.checks().iter().for_each(|check| self.fortran_check(check, out));
        for pointer in locals.into_iter().filter(|it| self.model[*it].home == Home::Pointer) {
            out.line(format!("deallocate({})", self.name(pointer)));
        }
        out.close("end subroutine");
    }

    fn fortran_check(&self, check: &Check, out: &mut Listing) {
        let name = self.model.name(check.variable);
        let column = self.place(&check.column.of(Place::of(check.variable)));
        let mut actual = match check.column.ty {
            Type::Logical => format!("merge(1_8, 0_8, {column})"),
            Type::Int32 if check.is_listed() => column,
            _ if check.is_imaginary => format!("int(aimag({column}), 8)"),
            _ => format!("int({column}, 8)"),
        };
        let expected = match self.model[check.variable].extents.len() {
            _ if !check.is_listed() => {
                actual = format!("digest([{actual}])");
                check.digest().to_string()
            }
            0 | 1 => constants(&check.expected),
            _ => {
                actual = format!("[{actual}]");
                constants(&check.expected)
            }
        };
        out.line(format!(
            "call accord_compare({actual}, {expected}, '{name}', 'the values of {name}')"
        ));
    }

    pub(super) fn fortran_header(&self, header: &Header) -> String {
        let step = match (&*self.step(header), header.is_descending) {
            ("1", false) => String::new(),
            (step, false) => format!(", {step}"),
            (step, true) => format!(", -{step}"),
        };
        let [start, bound] = self.limits(header);
        format!("do {} = {start}, {bound}{step}", self.model.name(header.index))
    }
}
