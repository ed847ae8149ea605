//! Adds the checks of shape that gfortran leaves out. It compares the extents of sections, but takes an array
//! constructor's length on trust, and edits make constructors shorter.

use super::offload::is_compute;
use crate::syntax::{Kind, Node, Project, Word, Words, among, lex_as};
use accord_events::Language::Fortran;

/// The two sides of a case's comparison, or of an assignment to a section.
fn sides(head: &[Word]) -> Option<[&[Word]; 2]> {
    if head.text(0) == "call" && head.text(1) == "check_equal" {
        let mut arguments = head.arguments(2).into_iter();
        return Some([&head[arguments.next()?], &head[arguments.next()?]]);
    }
    let equals = head.after_path(0, "%");
    let is_section = head.text(equals) == "=" && head[..equals].has(":");
    is_section.then(|| [&head[..equals], &head[equals + 1..]])
}

fn check_of(node: &Node) -> Option<Node> {
    let has_constructor = node.kind == Kind::Statement && node.head.has("[");
    let [left, right] = sides(&node.head).filter(|_| has_constructor)?.map(|it| it.spelling());
    let text = format!(
        "if (rank({left}) > 0 .and. rank({right}) > 0 .and. size([{left}]) /= size([{right}])) error stop 9"
    );
    Some(Node::new(Kind::Statement, lex_as(&text, Fortran)))
}

fn add_checks(nodes: &mut Vec<Node>) {
    for mut node in std::mem::take(nodes) {
        let holds_only_assignments =
            among(node.head.text(0), "where elsewhere forall atomic") || is_compute(&node);
        if !holds_only_assignments {
            add_checks(&mut node.body);
        }
        nodes.extend(check_of(&node));
        nodes.push(node);
    }
}

/// The program stops where the two sides of a statement with an array constructor differ in size.
pub(crate) fn with_shape_checks(project: &Project) -> Project {
    let mut checked = project.clone();
    let in_fortran = checked.files.iter_mut().filter(|it| it.language == Fortran);
    in_fortran.for_each(|file| add_checks(&mut file.nodes));
    checked
}

#[test]
fn a_constructor_is_measured_against_its_section() {
    let source =
        "program p\na(:, 2) = [4]\nb = [4]\ncall check_equal(a(:, 1), [5], 'a', 'it')\nend\n";
    let text = with_shape_checks(&Project::of("p.f90", source)).text();
    assert!(
        text.contains("size([a(:, 2)]) /= size([[4]])") && text.contains("size([[5]])"),
        "{text}"
    );
    assert_eq!(text.matches("error stop").count(), 2, "{text}");
}
