//! Checks of a Fortran program's directives. Each fails at the directive that goes wrong, where the program's own
//! symptom may come thousands of statements later.

use super::statements::{Side, insert};
use crate::edit::{REUSE_STACK, host_calls, uploaded_variables};
use crate::syntax::{File, Id, Kind, Node, Project, Words, among};
use accord_events::Language::Fortran;

const ARRIVED: &str = "value_on_device";

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Probe {
    /// It maps the stack where the frames of a call were. If a slot of those is still mapped, the runtime stops.
    /// Left alone, such a slot does harm only if other data comes to lie there, so nearly any edit loses that crash.
    StackReuse { call: Id },
    /// A kernel reads a number that `update device` has sent, and the host compares that with its own.
    Arrival { update: Id, variable: String, value: String },
}

/// The statements of `text`, for a place in `project`.
fn parse(project: &Project, text: &str) -> Vec<Node> {
    project.with_new_ids(File::parse(text, Fortran.into()).nodes)
}

/// One number that stands for `variable`, if that is numeric.
fn value_of(project: &Project, variable: &str) -> Option<String> {
    project.all().find_map(|(node, language)| {
        let entity = node.entities(language).into_iter().find(|it| *it.name == *variable)?;
        let is_array = node.head.has("dimension") || node.head.text(entity.range.start + 1) == "(";
        let value = if is_array { format!("sum({variable})") } else { variable.to_owned() };
        among(node.head.text(0), "real double integer").then_some(value)
    })
}

impl Probe {
    pub fn after_calls(project: &Project) -> Vec<Self> {
        let is_call = |id: &Id| {
            project
                .find(*id)
                .is_some_and(|(it, language)| language == Fortran && it.head.text(0) == "call")
        };
        host_calls(project)
            .into_iter()
            .filter(is_call)
            .map(|call| Self::StackReuse { call })
            .collect()
    }

    pub fn after_updates(project: &Project) -> Vec<Self> {
        let probe = |(update, variable): (Id, String)| {
            Some(Self::Arrival { update, value: value_of(project, &variable)?, variable })
        };
        uploaded_variables(project).into_iter().filter_map(probe).collect()
    }

    /// Gives the id of the statement that may fail.
    pub fn insert(&self, project: &mut Project) -> Option<Id> {
        match self {
            Self::StackReuse { call } => {
                if project.procedures().all(|(it, _)| !it.head.has(REUSE_STACK)) {
                    let body = "real :: fresh(8192)\n!$acc data create(fresh)\n!$acc end data";
                    let nodes = parse(
                        project,
                        &format!("recursive subroutine {REUSE_STACK}\n{body}\nend\n"),
                    );
                    project.files.push(File { language: Fortran, nodes });
                }
                insert(project, *call, Side::After, &format!("call {REUSE_STACK}"))
            }
            Self::Arrival { update, variable, value } => {
                let text = format!(
                    "subroutine s\nreal(8) :: {ARRIVED}\n!$acc serial present({variable}) copyout({ARRIVED})\n\
                     {ARRIVED} = {value}\n!$acc end serial\nif ({ARRIVED} /= {value}) stop 3\nend\n"
                );
                let mut statements = parse(project, &text).pop()?.body;
                let (declaration, check) = (statements.remove(0), statements.last()?.id);
                let (nodes, index) = project.place_of(*update)?;
                // The first variable's check comes first, however many are inserted.
                let earlier =
                    nodes[index + 1..].iter().take_while(|it| it.head.has(ARRIVED)).count();
                nodes.splice(index + 1 + earlier..index + 1 + earlier, statements);
                let body = &mut project.node_mut(project.procedure_around(*update)?.id)?.body;
                if body.iter().all(|it| it.head != declaration.head) {
                    let last = body.iter().rposition(|it| {
                        it.kind == Kind::Declaration || among(it.head.text(0), "use implicit")
                    });
                    body.insert(last.map_or(0, |at| at + 1), declaration);
                }
                Some(check)
            }
        }
    }
}

#[test]
fn each_number_that_an_update_sends_is_read_back() {
    let source = "module m\nreal :: g, table(4)\ntype(t) :: other\ncontains\nsubroutine s\n\
                  !$acc update device(g, other, table)\n!$acc update device(g) async\nend subroutine\nend module\n";
    let mut project = Project::of("m.f90", source);
    Probe::after_updates(&project).iter().for_each(|it| _ = it.insert(&mut project).unwrap());
    let text = project.text();
    let checks = Vec::from_iter(
        text.lines().filter_map(|it| it.trim().strip_prefix("if (value_on_device /= ")),
    );
    assert_eq!(checks, ["g) stop 3", "sum(table)) stop 3"]);
    assert_eq!(
        text.matches("subroutine s\n    real(8) :: value_on_device\n    !$acc update").count(),
        1,
        "{text}"
    );
}
