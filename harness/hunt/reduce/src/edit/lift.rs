//! Gives a program a new main program, which calls one procedure with inputs of its own making.
//! All that led up to that procedure is then unused.

use super::Edit;
use super::expressions::QUALIFIERS;
use super::procedures::{as_local, drop_parameters, unused_parameters};
use crate::syntax::{File, Id, Kind, Name, Node, Project, Words, among};
use accord_events::Language;
use regex::regex;

/// The subroutine that the reducer adds to make a leak show. A new main program calls it too.
pub(crate) const REUSE_STACK: &str = "reuse_stack";
/// The elements of an array whose size the procedure does not declare.
const FORTRAN_EXTENT: usize = 8;
const C_ELEMENTS: usize = 4096;
const C_ARITHMETIC: &str = "bool char short int long float double unsigned size_t";

/// The declaration of an input, and the statement that sets it. `None` for a type whose values we cannot make up.
fn fortran_input(local: &Node, name: &str, number: u8) -> Option<(String, String)> {
    let value = match local.head.text(0) {
        "integer" => number.to_string(),
        "real" | "double" | "complex" => "1".into(),
        "logical" => ".true.".into(),
        _ => return None,
    };
    let open_extent = regex!(r"([(,]) ?[:*] ?([,)])");
    let mut declaration = regex!(r", ?(allocatable|pointer|contiguous)\b")
        .replace_all(&local.head.spelling(), "")
        .into_owned();
    while open_extent.is_match(&declaration) {
        declaration =
            open_extent.replace(&declaration, format!("${{1}}{FORTRAN_EXTENT}$2")).into_owned();
    }
    Some((declaration + "\n", format!("{name} = {value}\n")))
}

/// The arrays are in a block, since their sizes may be among the scalars.
fn fortran_main(
    procedure: &Node,
    module: Option<&Node>,
    names: &[Name],
    number: u8,
) -> Option<String> {
    let language = Language::Fortran;
    let (mut scalars, mut arrays) = (Vec::new(), Vec::new());
    for name in names {
        let local = as_local(procedure, name, language)?;
        let is_scalar = !local.head.has("dimension") && local.head.last()?.text == *name;
        if is_scalar { &mut scalars } else { &mut arrays }
            .push(fortran_input(&local, name, number)?);
    }
    let [scalars, arrays] = [scalars, arrays].map(|inputs| {
        let (declarations, values): (String, String) = inputs.into_iter().unzip();
        declarations + &values
    });
    let uses = module
        .into_iter()
        .chain([procedure])
        .flat_map(|it| &it.body)
        .filter(|it| it.used_module().is_some());
    let own = module.and_then(|it| it.name(language)).map(|name| format!("use {name}"));
    let uses = String::from_iter(uses.map(|it| it.head.spelling()).chain(own).map(|it| it + "\n"));
    let call = format!("call {}({})", procedure.name(language)?, names.join(", "));
    let is_subroutine = procedure.head.has("subroutine");
    is_subroutine.then(|| {
        format!(
            "program main\n{uses}implicit none\n{scalars}block\n{arrays}{call}\nend block\nend\n"
        )
    })
}

fn c_main(procedure: &Node, language: Language, names: &[Name], number: u8) -> Option<String> {
    let input = |name: &Name| {
        let head = as_local(procedure, name, language)?.head;
        let before = head.iter().map(|it| &*it.text).take_while(|it| *it != &**name);
        let kind = Vec::from_iter(before.filter(|it| !among(it, QUALIFIERS) && !among(it, "& *")));
        let is_arithmetic = kind.iter().all(|it| among(it, C_ARITHMETIC));
        is_arithmetic.then(|| match head.has("*") || head.has("[") {
            true => format!("static {} {name}[{C_ELEMENTS}];\n", kind.join(" ")),
            false => format!("{} {name} = {number};\n", kind.join(" ")),
        })
    };
    let inputs = names.iter().map(input).collect::<Option<String>>()?;
    Some(format!(
        "int main() {{\n{inputs}{}({});\n}}\n",
        procedure.name(language)?,
        names.join(", ")
    ))
}

/// The ways to lift a procedure out, if it has a directive.
pub(super) fn lifts(procedure: &Node, language: Language) -> Vec<Edit> {
    if !procedure.all().any(|it| it.is_directive() && it.is_executable()) {
        return Vec::new();
    }
    let inputs =
        procedure.parameters(language).len() - unused_parameters(procedure, language).len();
    let size = (inputs, procedure.all().count().ilog2());
    [2, 1].map(|number| Edit::Lift { procedure: procedure.id, size, number }).into()
}

/// Each whole number among the inputs is `number`.
pub(super) fn lift(project: &mut Project, id: Id, number: u8) -> Option<()> {
    let (procedure, language) = project.find(id)?;
    let main = project.main().filter(|_| project.is_outside_main(id))?.0.id;
    drop_parameters(project, id, &unused_parameters(procedure, language))?;
    let procedure = project.find(id)?.0;
    let names = procedure.parameters(language).into_iter().collect::<Option<Vec<_>>>()?;
    let holder =
        project.all().map(|(node, _)| node).find(|it| it.body.iter().any(|it| it.id == id));
    let text = match language {
        Language::Fortran => fortran_main(procedure, holder, &names, number)?,
        _ => c_main(procedure, language, &names, number)?,
    };
    if let Some(module) = holder.filter(|it| it.kind == Kind::Module).map(|it| it.id) {
        project.node_mut(module)?.body.retain(|it| it.head.text(0) != "private");
    }
    let mut new_main = File::parse(&text, language.into()).nodes;
    let reuse =
        project.all().find(|(it, _)| it.head.text(0) == "call" && it.head.text(1) == REUSE_STACK);
    new_main.last_mut()?.body.extend(reuse.map(|(it, _)| it.clone()));
    let new_main = project.with_new_ids(new_main);
    let (nodes, index) = project.place_of(main)?;
    nodes.remove(index);
    project.files.iter_mut().find(|file| file.all().any(|it| it.id == id))?.nodes.extend(new_main);
    Some(())
}

#[cfg(test)]
fn lifted(name: &str, source: &str) -> Option<String> {
    let mut project = Project::of(name, source);
    let first = project.procedures().next()?.0.id;
    lift(&mut project, first, 2)?;
    super::prune(&mut project);
    Some(project.text().split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn a_private_subroutine_is_called_with_inputs_of_its_own_shapes() {
    let source = "module m\nprivate\npublic :: outer\ncontains\nsubroutine inner(n, a, b, idle)\ninteger, intent(in) :: n\n\
        real, intent(inout) :: a(n), b(:, :)\ntype(t) :: idle\na = b(1, 1)\nend subroutine\nsubroutine outer\nend subroutine\n\
        end module\nprogram p\nuse m\ncall outer\nend\n";
    let text = lifted("m.f90", source).unwrap();
    let main = "integer :: n n = 2 block real :: a(n) real :: b(8,8) a = 1 b = 1 call inner(n, a, b) end block end";
    assert!(text.ends_with(main) && !text.contains("outer") && !text.contains("private"), "{text}");
    assert_eq!(lifted("m.f90", &source.replace("a = b(1, 1)", "a = idle%x")), None);
}

#[test]
fn a_reference_stays_a_reference() {
    let source = "void f(const double *a, double &sum, Grid &idle) { sum += a[0]; }\nint main() { setup(); }\n";
    let main = "int main() { static double a[4096]; double sum = 2; f(a, sum); }";
    assert_eq!(
        lifted("f.cpp", source).unwrap(),
        format!("void f(const double *a, double &sum) {{ sum += a[0]; }} {main}")
    );
}
