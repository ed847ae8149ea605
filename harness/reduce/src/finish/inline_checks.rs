//! Puts two plain statements in place of each call of a Fortran case's comparison, whose module is longer than
//! most results.

use crate::syntax::{Kind, Node, Project, Words, for_each_list, lex_as};
use accord_events::Language;

/// The actual and the expected value of a call with no tolerance.
fn compared(node: &Node) -> Option<[String; 2]> {
    let head = &node.head[..];
    let is_call =
        node.kind == Kind::Statement && head.text(0) == "call" && head.text(1) == "check_equal";
    match &head.items(head.inside(2))[..] {
        [actual, expected, _, _] if is_call => {
            Some([actual, expected].map(|it| head[it.clone()].spelling()))
        }
        _ => None,
    }
}

fn plain_form(node: Node) -> Vec<Node> {
    let is_support = match node.kind {
        Kind::Module => node.name(Language::Fortran).is_some_and(|name| &**name == "checks"),
        _ => node.head.spelling() == "use checks",
    };
    let statement = |text: String| Node::new(Kind::Statement, lex_as(&text, "fragment.f90"));
    match compared(&node) {
        _ if is_support => Vec::new(),
        Some([actual, expected]) => vec![
            statement(format!("print *, 'got', {actual}, 'and expected', {expected}")),
            statement(format!("if (any([{actual} /= {expected}])) stop 3")),
        ],
        None => vec![node],
    }
}

/// It does not build if a call remains.
pub(super) fn without_module(project: &Project) -> Project {
    let mut plain = project.clone();
    for file in plain.files.iter_mut().filter(|file| file.language == Language::Fortran) {
        for_each_list(&mut file.nodes, &mut |nodes| {
            *nodes = std::mem::take(nodes).into_iter().flat_map(plain_form).collect();
        });
    }
    plain
}
