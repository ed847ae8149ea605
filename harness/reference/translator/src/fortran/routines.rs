//! Finds the procedures of a source that device code may call (section 2.15).

use super::branches::descendants;
use crate::loops::{Level, Routines, levels, loop_directive, routine_level};
use crate::nesting::{self, ancestors};
use accord_syntax::{ClauseKind, Directive, DirectiveKind, Kind, Node, Tree, Words, among};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Procedures<'a> {
    /// The `routine` directives by the names of their procedures, each with its node.
    directives: HashMap<&'a str, (Node<'a>, &'a Directive)>,
    /// The names of those with a directive, and of all that device code mentions.
    on_device: HashSet<&'a str>,
}

/// The names that a node's own statement may call.
fn callees(node: Node<'_>) -> impl Iterator<Item = &str> {
    let is_code = node.kind().is_executable(node.head()) && node.directive().is_none();
    let head = if is_code { node.head() } else { &[] };
    let is_called = move |&at: &usize| head.text(at + 1) == "(" || among(head.before(at), "call %");
    (0..head.len()).filter(is_called).filter_map(|at| head.name(at))
}

/// The same for the statements below a node. Inner procedures are left out.
fn called(node: Node<'_>) -> Vec<&str> {
    let own = node
        .children()
        .filter(|it| !matches!(it.kind(), Kind::Procedure | Kind::Interface | Kind::Type));
    own.flat_map(|child| callees(child).chain(called(child))).collect()
}

/// The name in a `bind` clause, as a procedure of this source would have it.
pub(super) fn bound_name(argument: &str) -> String {
    argument.trim_matches(['"', '\'']).to_ascii_lowercase()
}

/// Each generic name and binding, with the names that it may stand for.
fn aliases(tree: &Tree) -> Vec<(&str, &str)> {
    let mut pairs = Vec::new();
    for node in tree.nodes() {
        let head = node.head();
        if node.kind() == Kind::Interface {
            let members = node.children().flat_map(|it| {
                if it.kind() == Kind::Specification {
                    it.head().iter().map(|it| it.text.as_str()).collect()
                } else {
                    Vec::from_iter(it.name())
                }
            });
            pairs.extend(members.map(|member| (head.text(1), member)));
        } else if node.kind() == Kind::Specification && among(head.text(0), "procedure generic use")
        {
            let mut binding = "";
            for at in 0..head.len() {
                if head.text(at + 1) == "=>" {
                    binding = if head.text(at) == ")" { "operator" } else { head.text(at) };
                } else if let Some(name) = head.name(at).filter(|_| !binding.is_empty()) {
                    pairs.push((binding, name));
                }
            }
        }
    }
    pairs
}

pub(super) fn is_definition(node: Node) -> bool {
    node.kind() == Kind::Procedure && !ancestors(node).any(|it| it.kind() == Kind::Interface)
}

impl<'a> Procedures<'a> {
    pub fn find(tree: &'a Tree) -> Self {
        let mut found = Self::default();
        let (mut bodies, mut waiting) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for node in tree.nodes() {
            if let Some(directive) = node.directive().filter(|it| it.kind == DirectiveKind::Routine)
            {
                let named = directive.argument.as_ref().map(|it| it.argument.as_str());
                found.directives.extend(
                    named.or_else(|| node.parent()?.name()).map(|name| (name, (node, directive))),
                );
            } else if nesting::is_compute(node) {
                waiting.extend(called(node));
            } else if let Some(name) = node.name().filter(|_| is_definition(node)) {
                bodies.entry(name).or_default().push(node);
            }
        }
        waiting.extend(found.directives.keys());
        // Only types could say which operator an expression means.
        waiting.extend(["operator", "assignment"]);
        for bind in
            found.directives.values().filter_map(|it| nesting::clause(it.1, ClauseKind::Bind))
        {
            waiting.extend(bodies.get_key_value(&*bound_name(&bind.argument)).map(|it| *it.0));
        }
        let aliases = aliases(tree);
        while let Some(name) = waiting.pop() {
            if found.on_device.insert(name) {
                waiting.extend(bodies.get(name).into_iter().flatten().flat_map(|it| called(*it)));
                waiting.extend(aliases.iter().filter(|it| it.0 == name).map(|it| it.1));
            }
        }
        found
    }

    pub fn directive(&self, name: &str) -> Option<(Node<'a>, &'a Directive)> {
        self.directives.get(name).copied()
    }

    pub fn directives(&self) -> impl Iterator<Item = (&'a str, (Node<'a>, &'a Directive))> {
        self.directives.iter().map(|(name, it)| (*name, *it))
    }

    /// One that has a directive for the host only shares its name with an array or a routine. NVHPC ignores a `data`
    /// construct in a routine.
    pub fn is_on_device(&self, procedure: Node) -> bool {
        let Some(name) = procedure.name().filter(|_| !procedure.head().has("program")) else {
            return false;
        };
        let is_for_host = |it: &Directive| {
            use DirectiveKind::*;
            match it.kind {
                Loop | Routine | Declare | Atomic | Cache | End => false,
                Data => self.directive(name).is_none(),
                // A pure procedure's `do concurrent`.
                _ => !it.is_loop,
            }
        };
        self.on_device.contains(name)
            && !descendants(procedure).into_iter().filter_map(Node::directive).any(is_for_host)
    }

    /// The statements that call a procedure, and can run only on the host.
    pub fn calls_on_host(&self, tree: &'a Tree, name: &str) -> Vec<Node<'a>> {
        let is_device_code = |it: Node| nesting::is_compute(it) || self.is_on_device(it);
        let calls = tree.nodes().filter(|it| callees(*it).any(|it| it == name));
        calls.filter(|it| !ancestors(*it).any(is_device_code)).collect()
    }

    fn level(&self, name: &str) -> Level {
        self.directive(name).map_or(Level::Seq, |it| routine_level(it.1))
    }
}

impl Routines for Procedures<'_> {
    fn level_around(&self, node: Node) -> Level {
        let name = nesting::procedure(node).and_then(Node::name);
        // With no directive, the procedure's loops say what it is.
        let inferred = || {
            let directives = nesting::procedure(node)
                .into_iter()
                .flat_map(descendants)
                .filter_map(loop_directive);
            directives.flat_map(levels).max().unwrap_or(Level::Seq)
        };
        name.and_then(|it| self.directive(it)).map_or_else(inferred, |it| routine_level(it.1))
    }

    fn level_called(&self, node: Node) -> Level {
        called(node).into_iter().map(|it| self.level(it)).max().unwrap_or(Level::Seq)
    }
}
