//! Rewrites what the translation would trip over in plainer Fortran and OpenACC. It needs no types.

use super::Concurrent;
use super::editor::{Editor, span_of};
use crate::diagnostic::Unit;
use crate::loops::loop_directive;
use crate::nesting::{self, ancestors};
use accord_syntax::statements::{action_index, assignment, keyword_index, label};
use accord_syntax::{
    ClauseKind, Counter, DirectiveKind, Kind, LoopHeader, Node, Token, Words, among,
};

pub(super) fn is_concurrent(node: Node) -> bool {
    matches!(node.loop_header(), Some(LoopHeader::Concurrent { .. }))
}

/// Not every GCC can compile it.
pub(super) fn is_modern_concurrent(node: Node) -> bool {
    matches!(node.loop_header(), Some(LoopHeader::Concurrent { counter_type, locality, .. }) if !counter_type.is_empty() || !locality.is_empty())
}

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
    let closing = open_concurrent(unit, editor, node, concurrent);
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
    ancestors(node).any(nesting::is_compute)
        || (neighbour.is_some_and(|it| loop_directive(*it).is_some()) && is_for_loop())
}

/// The statements that end a rewritten `do concurrent`: before its `end do`, after that, and after its directive's end.
struct Closing {
    inside: String,
    loops: String,
    scopes: String,
}

/// Turns a `do concurrent` into counted loops under a directive (section 2.17.2), unless it is plain host code.
fn open_concurrent(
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
        None if is_modern_concurrent(node) => "loop seq",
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
        clauses.extend(
            assigned.into_iter().filter(|it| !is_local(it)).map(|it| format!(" copy({it})")),
        );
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
    let locals = super::uses::declared_by(node);
    own.into_iter()
        .chain(node.children().flat_map(assigned_whole))
        .filter(|it| !locals.contains(it))
        .collect()
}
