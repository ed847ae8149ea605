//! Puts below each directive of Fortran the code that it governs, and checks where directives stand.

use super::DEEPEST;
use crate::{ClauseKind, Directive, DirectiveKind, Invalid, Kind, Node, Tree, Words, among};

/// How many directives and preprocessor lines may come between a directive and its loop.
const LONGEST_GAP: usize = 16;

impl Tree {
    fn directive_of(&self, index: usize) -> Option<&Directive> {
        Node { tree: self, index }.directive()
    }

    /// The first sibling of `node` from `start` that is not for the preprocessor.
    fn next_code(&self, node: usize, start: usize) -> Option<usize> {
        let limit = self.nodes[node].parent.map_or(self.nodes.len(), |it| self.nodes[it].end);
        let found = (start..limit).find(|&at| self.nodes[at].kind != Kind::Preprocessor);
        found.filter(|&at| self.nodes[at].kind != Kind::End)
    }

    fn make_construct(&mut self, index: usize, end: usize) {
        (self.nodes[index].kind, self.nodes[index].end) = (Kind::Construct, end);
    }

    /// The end of the loop or the statements that a `loop` or an `atomic` governs. Later ones must be paired.
    fn end_of_statements(&self, index: usize) -> Option<usize> {
        let directive = self.directive_of(index).filter(|it| it.kind.is_construct())?;
        let first = self.next_code(index, index + 1)?;
        let is_statement = |at: &usize| self.nodes[*at].kind == Kind::Statement;
        let last = match self.directive_of(first) {
            // The two are in the branches of an `#if`.
            Some(other) if other.is_loop && directive.is_loop && first > index + 1 => {
                let mut near = self.nodes[first..self.nodes[first].end].iter().take(LONGEST_GAP);
                near.any(|it| it.kind == Kind::Loop).then_some(first)
            }
            _ if directive.is_loop => Some(first).filter(|it| self.nodes[*it].kind == Kind::Loop),
            _ if directive.kind != DirectiveKind::Atomic || !is_statement(&first) => None,
            _ if directive.has(ClauseKind::Capture) => {
                self.next_code(index, first + 1).filter(is_statement)
            }
            _ => Some(first),
        };
        Some(self.nodes[last?].end)
    }
}

pub(super) fn pair(tree: &mut Tree) {
    // The regions that wait for their `end` directives.
    let mut open: Vec<(usize, DirectiveKind)> = Vec::new();
    for index in 0..tree.nodes.len() {
        let Some(directive) = tree.directive_of(index) else { continue };
        let parent = tree.nodes[index].parent;
        let is_past =
            |it: usize| tree.nodes[it].parent.is_some_and(|it| tree.nodes[it].end <= index);
        while open.pop_if(|(it, _)| is_past(*it)).is_some() {}
        let is_region = !directive.is_loop && directive.kind != DirectiveKind::Atomic;
        if is_region && directive.kind.is_construct() && open.len() < DEEPEST {
            open.push((index, directive.kind));
        }
        let Some(kind) = directive.closes.filter(|_| !directive.text.ends_with("loop")) else {
            continue;
        };
        let is_closed = |it: &(usize, _)| it.1 == kind && tree.nodes[it.0].parent == parent;
        let Some(depth) = open.iter().rposition(is_closed) else { continue };
        // Two with an `#else` and no code between them share their end.
        let are_twins = |pair: &&[(usize, _)]| {
            let is_else = |index| among(Node { tree, index }.head().text(0), "else elif");
            let (first, second) = (pair[0].0, pair[1].0);
            is_closed(&pair[0])
                && tree.next_code(first, first + 1) == Some(second)
                && (first..second).any(is_else)
        };
        let twins = open[..=depth].windows(2).rev().take_while(are_twins).count();
        for (start, _) in open.split_off(depth - twins).into_iter().take(twins + 1) {
            tree.make_construct(start, index + 1);
        }
        tree.nodes[index].kind = Kind::End;
    }
    for index in (0..tree.nodes.len()).rev() {
        let Some(mut end) = tree.end_of_statements(index) else { continue };
        let kind = tree.directive_of(index).map(|it| it.kind);
        let closes = |at: &usize| tree.directive_of(*at).is_some_and(|it| it.closes == kind);
        if let Some(at) = tree.next_code(index, end).filter(closes) {
            (tree.nodes[at].kind, end) = (Kind::End, at + 1);
        }
        tree.make_construct(index, end);
    }
}

/// Marks as invalid each directive that lacks what it should govern or close.
pub(super) fn check_places(tree: &mut Tree) {
    // In C++, `routine` may stand between a template's parameters and its function.
    let may_be_inside =
        |it: &Directive| it.kind == DirectiveKind::Routine && !tree.dialect.is_fortran();
    let inside = |it| (!may_be_inside(it)).then_some("a directive cannot stand inside a statement");
    let mut reasons: Vec<_> = tree.directives.iter().map(inside).collect();
    for node in tree.nodes() {
        let Some((directive, at)) = node.directive().zip(tree.nodes[node.index].directive) else {
            continue;
        };
        let is_loop =
            |it: Node| it.kind() == Kind::Loop || it.directive().is_some_and(|it| it.is_loop);
        reasons[at] = match node.kind() {
            _ if directive.is_loop && !node.governed().is_some_and(is_loop) => {
                Some("a loop must follow it")
            }
            Kind::Directive if directive.closes.is_some() => {
                Some("there is no such construct to end here")
            }
            Kind::Directive if directive.kind.is_construct() => {
                Some("its statement or its `end` directive is missing")
            }
            _ => None,
        };
    }
    for (directive, reason) in tree.directives.iter_mut().zip(reasons) {
        let misplaced =
            reason.map(|it| Invalid { span: directive.span.clone(), reason: it.into() });
        directive.invalid = directive.invalid.take().or(misplaced);
    }
}
