//! Jumps that leave a construct.

use super::Translator;
use super::editor::span_of;
use crate::nesting::{self, ancestors, construct};
use accord_syntax::statements::{action_index, assignment, keyword_index, label};
use accord_syntax::{DirectiveKind, Kind, Node, Token, Words, among};

/// Ends the innermost data region.
pub(super) const LEAVE: &str = "call accord_leave()";

pub(super) fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    node.children().flat_map(|child| [child].into_iter().chain(descendants(child))).collect()
}

/// A statement's action, unless that is an assignment.
pub(super) fn action(node: Node<'_>) -> &[Token] {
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

/// The labels to which a statement may jump.
fn targets(words: &[Token]) -> Vec<u32> {
    let is_jump =
        among(words.text(0), "go goto") || (words.text(0) == "if" && words.text(1) == "(");
    let list =
        words.find("(").filter(|_| words.text(0) != "if").map_or(words, |at| words.group(at));
    list.top_level().filter(|_| is_jump).filter_map(|at| label(list, at)).collect()
}

/// The statements in a region that may leave it.
pub(super) fn jumps_out(region: Node<'_>) -> Vec<Node<'_>> {
    let inside = descendants(region);
    let is_inside = |target: u32| inside.iter().any(|it| label(it.head(), 0) == Some(target));
    let leaves = |node: &Node| {
        let words = action(*node);
        let mut around = ancestors(*node).take_while(|it| it.indices() != region.indices());
        match (words.text(0), words.name(1)) {
            ("return", _) => true,
            ("exit" | "cycle", Some(name)) => !around.any(|it| is_named(it, name)),
            ("exit" | "cycle", None) => !around.any(|it| it.kind() == Kind::Loop),
            _ => !targets(words).into_iter().all(is_inside),
        }
    };
    inside.iter().copied().filter(leaves).collect()
}

impl Translator<'_> {
    /// Only `return` may leave a construct: a `data` construct, as NVHPC allows, or `host_data`, which holds nothing.
    pub fn check_branches(&mut self, region: Node) {
        for jump in jumps_out(region) {
            if nesting::is_compute(region) || action(jump).text(0) != "return" {
                let message = "this jump leaves a construct; end the construct first";
                self.unit.error(jump, "compute.restrictions", message);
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
