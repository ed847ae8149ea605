//! Finds the names that code uses. Which of them are variables is for the symbol tables to say.

use crate::loops::{self, loop_directive};
use crate::nesting;
use accord_events::Language;
use accord_syntax::statements::{action_index, assignment, keyword_index};
use accord_syntax::{
    ClauseKind, Kind, LoopHeader, Node, Span, Token, Tree, Words, among, declarations, is_name,
};

/// The results of these depend on no value of their first argument.
const INQUIRIES: &str = "size shape lbound ubound kind len present allocated huge tiny epsilon sizeof storage_size rank";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access<'a> {
    /// It is the argument of this function, which needs only its type, bounds or presence.
    Inquiry(&'a str),
    Read,
    /// It is a whole argument of a call.
    Passed,
    Assigned,
    /// It is the variable of a `do` loop that has no directive.
    Counted,
    /// It is allocated, freed or made to point elsewhere.
    Reseated,
}

#[derive(Clone, Copy)]
pub(super) struct Use<'a> {
    pub name: &'a str,
    pub access: Access<'a>,
    pub node: Node<'a>,
}

pub(super) fn tokens_in<'a>(tree: &'a Tree, span: &Span) -> &'a [Token] {
    let tokens = tree.tokens();
    &tokens[tokens.partition_point(|it| it.span.start < span.start)
        ..tokens.partition_point(|it| it.span.start < span.end)]
}

/// The `name =>` pairs of an `associate` or a `select`, each with its selector.
pub(super) fn associations<'a>(node: Node<'a>) -> Vec<(&'a str, &'a [Token])> {
    let words = node.head().tail(keyword_index(node.head()));
    let is_one = matches!(node.kind(), Kind::Block | Kind::Choice)
        && among(words.text(0), "associate select selecttype selectrank");
    let list = words.find("(").filter(|_| is_one).map_or(&[][..], |at| words.group(at));
    list.parts(",")
        .into_iter()
        .filter(|it| it.text(1) == "=>")
        .map(|it| (it.text(0), it.tail(2)))
        .collect()
}

/// The names that mean something else below a node.
pub(super) fn declared_by(node: Node<'_>) -> Vec<&str> {
    let declarations = node
        .children()
        .filter(|it| node.kind() == Kind::Block && it.kind() == Kind::Declaration)
        .map(Node::head);
    let locals = declarations.flat_map(|head| {
        declarations::entities(head, Language::Fortran).into_iter().map(|it| head.text(it.name))
    });
    let is_forall =
        node.kind() == Kind::Block && node.head().text(keyword_index(node.head())) == "forall";
    let counters = implied_counters(if is_forall { node.head() } else { &[] });
    locals.chain(counters).chain(associations(node).into_iter().map(|it| it.0)).collect()
}

pub(super) fn counter(node: Node<'_>) -> Option<&str> {
    match node.loop_header()? {
        LoopHeader::Counted(counter) => Some(&counter.variable.text),
        _ => None,
    }
}

/// The loops that a loop construct stands for, if they are counted.
pub(super) fn counted_nest(node: Node<'_>) -> Vec<Node<'_>> {
    let depth = loop_directive(node).map_or(0, |it| loops::depth(it).unwrap_or(1));
    loops::nest(node, depth).into_iter().take_while(|it| counter(*it).is_some()).collect()
}

/// The index from which the words of a statement are no keywords, unless they stand outside brackets after a `)`.
fn first_operand(words: &[Token]) -> usize {
    match words.text(0) {
        _ if assignment(words).is_some() => 0,
        "do" if words.text(2) == "=" => 1,
        "error" => 2,
        "call" | "print" | "stop" | "return" | "read" => 1,
        "exit" | "cycle" | "end" | "enddo" | "endif" | "format" | "use" | "implicit" => words.len(),
        _ => words.find("(").unwrap_or(words.len()),
    }
}

/// The names in an expression or a list, without members and keywords of arguments.
pub(super) fn names_in(words: &[Token]) -> impl Iterator<Item = (&str, Access<'_>)> {
    (0..words.len()).filter_map(move |at| {
        let name = words.name(at).filter(|_| words.before(at) != "%")?;
        let starts_argument = among(words.before(at), "( ,")
            || (words.before(at) == "=" && among(words.before(at.wrapping_sub(2)), "( ,"));
        let is_whole = starts_argument && among(words.text(at + 1), ") ,");
        match words.text(at + 1) {
            "=" | "=>" if among(words.before(at), "( ,") => None,
            _ if is_whole && words.before(at) == "(" && among(words.before(at - 1), INQUIRIES) => {
                Some((name, Access::Inquiry(words.before(at - 1))))
            }
            _ => Some((name, if is_whole { Access::Passed } else { Access::Read })),
        }
    })
}

/// The variables of a statement's `forall` and of its implied loops.
fn implied_counters(words: &[Token]) -> impl Iterator<Item = &str> {
    // Brackets after a name hold subscripts or arguments.
    let opens_loop = move |&at: &usize| {
        words.text(at) == "(" && (words.before(at) == "forall" || !is_name(words.before(at)))
    };
    let parts = (0..words.len()).filter(opens_loop).flat_map(move |at| words.group(at).parts(","));
    parts
        .map(|it| it.tail(it.find("::").map_or(0, |at| at + 1)))
        .filter(|it| it.text(1) == "=")
        .map(|it| it.text(0))
}

pub(super) fn in_statement(node: Node<'_>) -> Vec<(&str, Access<'_>)> {
    let head = node.head();
    let (start, action) = (keyword_index(head), action_index(head));
    let (guard, words) = (head[start.min(action)..action].tail(1), head.tail(action));
    let mut found: Vec<_> = names_in(guard)
        .map(|(name, access)| (name, if access == Access::Passed { Access::Read } else { access }))
        .collect();
    let operands = words.tail(first_operand(words));
    let is_call = words.text(0) == "call";
    let reseats =
        among(words.text(0), "allocate deallocate nullify") || words.text(1) == "move_alloc";
    for (at, (name, access)) in names_in(operands).enumerate() {
        let access = match access {
            Access::Passed if !is_call && !reseats => Access::Read,
            _ if at == 0 && node.kind() == Kind::Loop && counter(node).is_some() => Access::Counted,
            _ if at == 0 && words.text(1) == "=>" => Access::Reseated,
            _ if at == 0 && assignment(words).is_some() => Access::Assigned,
            _ if reseats
                && assignment(words).is_none()
                && operands
                    .group(operands.find("(").unwrap_or(0))
                    .parts(",")
                    .iter()
                    .any(|it| it.text(0) == name && it.find("%").is_none()) =>
            {
                Access::Reseated
            }
            access => access,
        };
        found.extend(
            (name != "then" || words.before(words.len()) != "then").then_some((name, access)),
        );
    }
    // Only in input and output is the counter of an implied loop the variable itself.
    let is_transfer = among(words.text(0), "print write read") && assignment(words).is_none();
    for counter in implied_counters(head) {
        found.retain(|it| it.0 != counter);
        found.extend(is_transfer.then_some((counter, Access::Counted)));
    }
    found
}

/// The uses of names from outside, in the children of a node. Those of private variables and of the variables of `loop`
/// constructs are left out (section 2.6.2).
pub(super) fn below<'a>(tree: &'a Tree, node: Node<'a>) -> Vec<Use<'a>> {
    let mut own = declared_by(node);
    let mut found = Vec::new();
    if let Some(directive) = loop_directive(node) {
        own.extend(counted_nest(node).into_iter().filter_map(counter));
        let private = nesting::items(directive, |kind| kind == ClauseKind::Private).map(|it| it.1);
        own.extend(private.filter(|it| it.parts.len() == 1).map(|it| it.name.as_str()));
        let clauses = directive.clauses.iter().filter(|it| {
            matches!(it.kind, ClauseKind::Private | ClauseKind::Reduction | ClauseKind::Gang)
        });
        for clause in clauses {
            let spans = clause
                .items
                .iter()
                .map(|it| &it.span)
                .chain(clause.values.iter().map(|it| &it.span));
            for words in spans.map(|span| tokens_in(tree, span)) {
                let is_reduced = |at: usize| at == 0 && clause.kind == ClauseKind::Reduction;
                let named = names_in(words)
                    .enumerate()
                    .skip(usize::from(clause.kind == ClauseKind::Private));
                found.extend(named.map(|(at, (name, _))| Use {
                    name,
                    access: if is_reduced(at) { Access::Assigned } else { Access::Read },
                    node,
                }));
            }
        }
    }
    for child in node.children() {
        let mut inner = match child.kind() {
            Kind::Procedure | Kind::Interface | Kind::Type => continue,
            // Its bounds and lengths.
            Kind::Declaration if node.kind() == Kind::Block => {
                let head = child.head();
                let names = head.top_level().flat_map(|at| names_in(head.group(at)));
                names.map(|(name, access)| Use { name, access, node: child }).collect()
            }
            Kind::Statement | Kind::Loop | Kind::Choice | Kind::Arm | Kind::Block => {
                in_statement(child)
                    .into_iter()
                    .map(|(name, access)| Use { name, access, node: child })
                    .collect()
            }
            _ => Vec::new(),
        };
        inner.extend(below(tree, child));
        found.extend(inner.into_iter().filter(|it| !own.contains(&it.name)));
    }
    found
}
