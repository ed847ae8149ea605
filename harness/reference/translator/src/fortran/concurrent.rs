//! Turns `do concurrent` into counted loops under a directive (section 2.17.2).

use super::Concurrent;
use super::branches::descendants;
use super::editor::{Editor, span_of};
use super::uses::{self, Access};
use crate::diagnostic::Unit;
use crate::loops::loop_directive;
use crate::nesting::{self, ancestors};
use accord_syntax::statements::{action_index, assignment, keyword_index, label};
use accord_syntax::{ClauseKind, Counter, DirectiveKind, LoopHeader, Node, Token, Words, among};

pub(super) fn is_concurrent(node: Node) -> bool {
    matches!(node.loop_header(), Some(LoopHeader::Concurrent { .. }))
}

/// Not every GCC can compile it.
pub(super) fn is_modern(node: Node) -> bool {
    matches!(node.loop_header(), Some(LoopHeader::Concurrent { counter_type, locality, .. }) if !counter_type.is_empty() || !locality.is_empty())
}

/// The statements that end a rewritten `do concurrent`: before its `end do`, after that, and after its directive's end.
pub(super) struct Closing {
    pub inside: String,
    pub loops: String,
    pub scopes: String,
}

/// Rewrites the start of a `do concurrent`, unless it is plain host code.
pub(super) fn open(
    unit: &Unit,
    editor: &mut Editor,
    node: Node,
    concurrent: Concurrent,
) -> Option<Closing> {
    let Some(LoopHeader::Concurrent { counter_type, counters, mask, locality }) =
        node.loop_header()
    else {
        return None;
    };
    let written = node.parent().filter(|it| loop_directive(*it).is_some());
    let is_routine = |it: Node| {
        it.directive().is_some_and(|it| it.kind == DirectiveKind::Routine && it.argument.is_none())
    };
    let is_in_routine = nesting::procedure(node).is_some_and(|it| it.children().any(is_routine));
    let is_offloaded = concurrent == Concurrent::Device && !is_in_routine;
    let is_in_construct =
        ancestors(node).any(|it| nesting::is_compute(it) || (is_offloaded && is_concurrent(it)));
    let name = match written {
        Some(_) => "",
        None if is_in_construct => "loop independent",
        None if is_offloaded => "parallel loop",
        None if is_modern(node) => "loop seq",
        None => return None,
    };
    let named = |wanted: &'static str| {
        locality.iter().filter(move |it| among(&it.0.text, wanted)).map(|it| it.1)
    };
    let initialised: Vec<_> =
        named("local_init").flat_map(|list| list.parts(",")).map(Words::spelling).collect();
    let mut clauses: String =
        named("local local_init").map(|list| format!(" private({})", list.spelling())).collect();
    clauses.extend(named("reduce").map(|list| format!(" reduction({})", list.spelling())));
    if name == "parallel loop" {
        // A scalar that only one iteration sets keeps that value after the loop.
        let is_local = |name: &&str| named("local local_init reduce").any(|list| list.has(name));
        let mut assigned = assigned_whole(node);
        assigned.sort_unstable();
        assigned.dedup();
        for name in assigned.into_iter().filter(|it| !is_local(it)) {
            let clause = if is_temporary(node, name) { "private" } else { "copy" };
            clauses += &format!(" {clause}({name})");
        }
    }
    if written
        .and_then(loop_directive)
        .is_none_or(|it| !it.has(ClauseKind::Collapse) && !it.has(ClauseKind::Tile))
    {
        clauses += &format!(" collapse({})", counters.len());
    }

    let (mut opening, mut scopes) = (Vec::new(), String::new());
    if !counter_type.is_empty() {
        let names: Vec<_> = counters.iter().map(|it| it.variable.text.as_str()).collect();
        opening.push(format!("block; {} :: {}", counter_type.spelling(), names.join(", ")));
        scopes += "end block; ";
    }
    let first_value = |at: usize| format!("accord_first_{}_{at}", node.indices().start);
    for (at, variable) in initialised.iter().enumerate() {
        opening.push(format!("associate ({} => {variable})", first_value(at)));
        scopes.insert_str(0, "end associate; ");
    }
    match written {
        Some(directive) => editor.insert(directive.own_span().end, clauses),
        None => opening.push(format!("!$acc {name}{clauses}")),
    }
    if !opening.is_empty() {
        editor.lines_before(
            unit,
            written.unwrap_or(node),
            &Vec::from_iter(opening.iter().map(String::as_str)),
        );
    }

    // The construct's name goes to the innermost loop, so that `cycle` ends one iteration.
    let head = node.head();
    let own = head.tail(usize::from(label(head, 0).is_some()));
    let loop_name = &own[..keyword_index(own)];
    let mut statements: Vec<_> = counters.iter().map(header).collect();
    statements.last_mut()?.insert_str(0, &loop_name.spelling());
    statements.extend((!mask.is_empty()).then(|| format!("if ({}) then", mask.spelling())));
    statements.extend(
        initialised.iter().enumerate().map(|(at, it)| format!("{it} = {}", first_value(at))),
    );
    editor.replace(unit, span_of(own), statements.join("; "));
    let inside = if mask.is_empty() { "continue" } else { "end if" }.to_owned();
    let loops = "end do; ".repeat(counters.len() - 1);
    Some(Closing { inside, loops, scopes })
}

fn header(counter: &Counter) -> String {
    let step = counter.step.map(|it| format!(", {}", it.spelling())).unwrap_or_default();
    format!(
        "do {} = {}, {}{step}",
        counter.variable.text,
        counter.first.spelling(),
        counter.last.spelling()
    )
}

/// The variables outside any `block` below a node that are assigned with no subscript.
fn assigned_whole(node: Node<'_>) -> Vec<&str> {
    let action: &[Token] = node.head().tail(action_index(node.head()));
    let own = (assignment(action) == Some(1) && action.text(1) == "=").then(|| action.text(0));
    let locals = uses::declared_by(node);
    own.into_iter()
        .chain(node.children().flat_map(assigned_whole))
        .filter(|it| !locals.contains(it))
        .collect()
}

/// Each iteration sets the variable before it reads it, and its last value cannot matter.
fn is_temporary(concurrent: Node, name: &str) -> bool {
    let accesses =
        |node| uses::in_statement(node).into_iter().filter(|it| it.0 == name).map(|it| it.1);
    let is_code = |it: &Node| it.kind().is_executable(it.head()) && it.directive().is_none();
    let inside: Vec<_> = descendants(concurrent).into_iter().filter(is_code).collect();
    let Some(first) = inside.iter().find(|it| accesses(**it).next().is_some()) else {
        return false;
    };
    let is_read = inside.iter().flat_map(|it| accesses(*it)).any(|it| it != Access::Assigned);
    let is_always_set = first.parent().is_some_and(|it| it.indices() == concurrent.indices())
        && action_index(first.head()) == keyword_index(first.head());
    let is_used_elsewhere = || {
        let all = nesting::procedure(concurrent).into_iter().flat_map(descendants);
        let mut outside = all.filter(|it| !ancestors(*it).any(is_concurrent));
        // The procedure's own name and its arguments are among the words of its first line.
        outside.any(|it| is_code(&it) && it.head().has(name))
            || nesting::procedure(concurrent).is_some_and(|it| it.head().has(name))
    };
    accesses(*first).eq([Access::Assigned]) && is_read && (is_always_set || !is_used_elsewhere())
}
