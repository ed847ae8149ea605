//! Jumps that leave a construct.

use super::Translator;
use super::editor::span_of;
use crate::nesting::{self, ancestors, construct};
use accord_syntax::statements::{action_index, assignment, keyword_index, label};
use accord_syntax::{DirectiveKind, Kind, Node, Token, Words};

/// Ends the innermost data region.
pub(super) const LEAVE: &str = "block; use accord_runtime; call accord_leave(); end block";

pub(super) fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    node.children().flat_map(|child| [child].into_iter().chain(descendants(child))).collect()
}

/// A statement's action, unless that is an assignment.
fn action(node: Node<'_>) -> &[Token] {
    let words = node.head().tail(action_index(node.head()));
    if node.kind() == Kind::Statement && assignment(words).is_none() { words } else { &[] }
}

fn is_named(node: Node, name: &str) -> bool {
    let head = if node.kind() == Kind::Choice && node.head().is_empty() {
        node.children().next().map_or(&[][..], Node::head)
    } else {
        node.head()
    };
    let at = keyword_index(head);
    head.before(at) == ":" && head.before(at - 1) == name
}

impl Translator<'_> {
    /// Only `return` may leave a `data` construct, which NVHPC allows.
    pub fn check_branches(&mut self, region: Node) {
        let inside = descendants(region);
        for node in &inside {
            let words = action(*node);
            let mut around = ancestors(*node).take_while(|it| it.indices() != region.indices());
            let target = label(words, words.len().wrapping_sub(1));
            let leaves = match (words.text(0), words.name(1)) {
                ("return", _) => nesting::is_compute(region),
                ("exit" | "cycle", Some(name)) => !around.any(|it| is_named(it, name)),
                ("exit" | "cycle", None) => !around.any(|it| it.kind() == Kind::Loop),
                ("go" | "goto", _) => {
                    target.is_some() && !inside.iter().any(|it| label(it.head(), 0) == target)
                }
                _ => false,
            };
            if leaves {
                self.unit.error(
                    *node,
                    "compute.restrictions",
                    "this jump leaves a construct; end the construct first",
                );
            }
        }
    }

    /// Ends the regions that a `return` leaves. Says whether the node is such a statement.
    pub fn leave_before_return(&mut self, node: Node) -> bool {
        let (head, words) = (node.head(), action(node));
        let in_procedure = ancestors(node).take_while(|it| it.kind() != Kind::Procedure);
        let regions =
            in_procedure.filter_map(construct).filter(|it| it.kind == DirectiveKind::Data).count()
                + self.declare_regions;
        if words.text(0) != "return" || regions == 0 {
            return false;
        }
        let leaving = format!("{}{}", format!("{LEAVE}; ").repeat(regions), words.spelling());
        let text = if action_index(head) > keyword_index(head) {
            format!("then; {leaving}; end if")
        } else {
            leaving
        };
        self.editor.replace(&self.unit, span_of(words), text);
        true
    }
}
