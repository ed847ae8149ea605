//! What the directives around a piece of code say about it.

use accord_abi::device_type;
use accord_syntax::{Clause, ClauseKind, Directive, DirectiveKind, Item, Kind, Node};

/// From the innermost outwards, without the node itself.
pub(crate) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), |it| it.parent())
}

/// The directive of a construct. Its `end` directive is no construct.
pub(crate) fn construct(node: Node<'_>) -> Option<&Directive> {
    node.directive().filter(|_| node.kind() == Kind::Construct)
}

pub(crate) fn is_compute(node: Node) -> bool {
    construct(node).is_some_and(|it| it.kind.is_compute())
}

/// The node itself if it is a compute construct, and otherwise the one around it.
pub(crate) fn compute_construct(node: Node<'_>) -> Option<Node<'_>> {
    [node].into_iter().chain(ancestors(node)).find(|it| is_compute(*it))
}

pub(crate) fn procedure(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|it| it.kind() == Kind::Procedure)
}

/// The clauses that hold for the reference's device (section 2.4).
pub(crate) fn clauses(directive: &Directive) -> impl Iterator<Item = &Clause> {
    // The most specific name wins.
    let rank = |clause: &Clause| {
        let Some(group) = clause.group else { return Some(0) };
        let ranks = directive.clauses[group].values.iter().filter_map(|it| {
            let is_ours = device_type::named(&it.text) == Some(device_type::NVIDIA);
            if it.text == "*" { Some(1) } else { is_ours.then_some(2) }
        });
        ranks.max()
    };
    let is_named = directive.clauses.iter().any(|it| rank(it) == Some(2));
    let holds = move |clause: &Clause| rank(clause).filter(|it| *it != 1 || !is_named);
    let is_level =
        |kind| matches!(kind, ClauseKind::Gang | ClauseKind::Worker | ClauseKind::Vector);
    let replaces = move |specific: &Clause, default: &Clause| {
        let (new, old) = (specific.kind, default.kind);
        let is_routine = directive.kind == DirectiveKind::Routine;
        new == old
            || (new == ClauseKind::Seq && is_level(old))
            || (is_level(new) && (old == ClauseKind::Seq || (is_routine && is_level(old))))
    };
    directive.clauses.iter().filter(move |clause| {
        let Some(own) = holds(clause) else { return false };
        !directive.clauses.iter().any(|other| holds(other) > Some(own) && replaces(other, clause))
    })
}

pub(crate) fn clause(directive: &Directive, kind: ClauseKind) -> Option<&Clause> {
    clauses(directive).find(|it| it.kind == kind)
}

pub(crate) fn is_data_clause(kind: ClauseKind) -> bool {
    use ClauseKind::*;
    matches!(
        kind,
        Copy | Copyin
            | Copyout
            | Create
            | NoCreate
            | Present
            | Deviceptr
            | Attach
            | DeviceResident
            | Link
    )
}

/// The items of the clauses that `is_wanted`, each with its clause.
pub(crate) fn items(
    directive: &Directive,
    is_wanted: impl Fn(ClauseKind) -> bool,
) -> impl Iterator<Item = (&Clause, &Item)> {
    let wanted = directive.clauses.iter().filter(move |it| is_wanted(it.kind));
    wanted.flat_map(|clause| clause.items.iter().map(move |item| (clause, item)))
}

/// The data clauses that can be seen from `node`, the nearest first: those of the `data` constructs around it, and of the
/// `declare` directives in the scopes around it.
pub(crate) fn visible_items(node: Node<'_>) -> impl Iterator<Item = (&Clause, &Item)> {
    let directives = ancestors(node).flat_map(|outer| {
        let declares = outer
            .children()
            .filter_map(Node::directive)
            .filter(|it| it.kind == DirectiveKind::Declare);
        declares.chain(construct(outer).filter(|it| it.kind == DirectiveKind::Data))
    });
    directives.flat_map(|it| items(it, is_data_clause))
}

/// The argument of the nearest `default` clause, on a compute construct or a `data` construct around it.
pub(crate) fn default_clause(node: Node<'_>) -> Option<&str> {
    let mut directives = [node].into_iter().chain(ancestors(node)).filter_map(construct);
    directives.find_map(|it| clause(it, ClauseKind::Default)).map(|it| it.argument.as_str())
}
