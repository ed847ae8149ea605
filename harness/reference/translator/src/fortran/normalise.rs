//! Rewrites what the translation would trip over in plainer Fortran and OpenACC. It needs no types.

use super::editor::{Editor, span_of};
use super::{Concurrent, concurrent};
use crate::diagnostic::Unit;
use crate::loops::loop_directive;
use crate::nesting::{self, ancestors};
use accord_syntax::statements::{action_index, keyword_index, label};
use accord_syntax::{DirectiveKind, Kind, Node, Words, among};

/// The directive that a call of `acc_attach` or its kin stands for.
pub(super) fn attach_directive(node: Node) -> Option<String> {
    let words = node.head().tail(action_index(node.head()));
    let name = words.text(1).strip_prefix("acc_").filter(|_| words.text(0) == "call")?;
    let directive = match name.trim_end_matches("_async") {
        "attach" => "enter data attach",
        "detach" => "exit data detach",
        "detach_finalize" => "exit data finalize detach",
        _ => return None,
    };
    let arguments = words.group(2).parts(",");
    let value = |at: usize| {
        arguments.get(at).map(|it| it.tail(if it.text(1) == "=" { 2 } else { 0 }).spelling())
    };
    Some(format!(
        "!$acc {directive}({}){}",
        value(0)?,
        value(1).map(|it| format!(" async({it})")).unwrap_or_default()
    ))
}

pub(super) fn normalise(unit: &mut Unit, concurrent: Concurrent) -> Vec<u8> {
    let mut editor = Editor::default();
    for root in unit.tree.roots() {
        visit(unit, &mut editor, root, concurrent);
    }
    editor.print(unit)
}

fn visit(unit: &Unit, editor: &mut Editor, node: Node, concurrent: Concurrent) {
    let head = node.head();
    let closing = concurrent::open(unit, editor, node, concurrent);
    // Loops that share their last statement could not each be put in a block.
    let at = keyword_index(head) + 1;
    let has_label = node.kind() == Kind::Loop && label(head, at).is_some();
    if has_label && closing.is_none() {
        editor.replace(
            unit,
            span_of(&head[at..at + 1 + usize::from(head.text(at + 1) == ",")]),
            " ".into(),
        );
    }
    if let Some(directive) = attach_directive(node) {
        let action = action_index(head);
        let (open, close) = if action > keyword_index(head) {
            ("then", "end if")
        } else {
            ("continue", "continue")
        };
        editor.replace(
            unit,
            span_of(head.tail(action)),
            format!("{open}\n{directive}\n      {close}"),
        );
    }
    if is_openmp_twin(node) {
        editor.replace_directive(unit, node, "");
    }
    node.children().for_each(|child| visit(unit, editor, child, concurrent));
    let end = node.children().last().filter(|it| it.kind() == Kind::End);
    if let Some((end, closing)) = end.zip(closing.as_ref()) {
        editor.before(unit, end, &closing.inside);
    }
    if has_label && end.is_none() {
        editor.after(
            unit,
            node,
            &format!("{}; end do", closing.as_ref().map_or("continue", |it| &it.inside)),
        );
    }
    if let Some(closing) = closing {
        editor.after(unit, node, &closing.loops);
        let whole = node.parent().filter(|it| loop_directive(*it).is_some()).unwrap_or(node);
        editor.after(unit, whole, &closing.scopes);
    }
}

/// An OpenMP directive for code that OpenACC has taken: inside a compute construct, or for the same loop.
fn is_openmp_twin(node: Node) -> bool {
    let head = node.head();
    if node.kind() != Kind::Preprocessor || head.text(0) != "omp" {
        return false;
    }
    let is_end = head.text(1).starts_with("end");
    let siblings: Vec<_> = node.parent().into_iter().flat_map(Node::children).collect();
    let at = siblings.iter().position(|it| it.indices() == node.indices()).unwrap_or(0);
    let is_code = |it: &&Node| it.kind() != Kind::Preprocessor;
    let neighbour = if is_end {
        siblings[..at].iter().rfind(is_code)
    } else {
        siblings[at..].iter().find(is_code)
    };
    let is_for_loop = || {
        let mut first =
            siblings[..=at].iter().rev().take_while(|it| !is_code(it)).chain(&siblings[at..=at]);
        first.any(|it| {
            it.head()
                .top_level()
                .any(|word| among(it.head().text(word), "do loop simd distribute enddo"))
        })
    };
    let is_atomic =
        |it: Node| nesting::construct(it).is_some_and(|it| it.kind == DirectiveKind::Atomic);
    let is_for_atomic = head.has("atomic") && neighbour.is_some_and(|it| is_atomic(*it));
    is_for_atomic
        || ancestors(node).any(|it| nesting::is_compute(it) || is_atomic(it))
        || (neighbour.is_some_and(|it| loop_directive(*it).is_some()) && is_for_loop())
}
