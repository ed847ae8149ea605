//! Finds the procedures of a source that device code may call (section 2.15).

use super::branches::descendants;
use crate::loops::{Level, Routines, levels, loop_directive, routine_level};
use crate::nesting::{self, ancestors};
use accord_syntax::{Directive, DirectiveKind, Kind, Node, Tree, Words, among};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Procedures<'a> {
    /// The `routine` directives by the names of their procedures, each with its node.
    directives: HashMap<&'a str, (Node<'a>, &'a Directive)>,
    /// The names of those with a directive, and of all that device code mentions.
    on_device: HashSet<&'a str>,
}

/// The names that the statements below a node may call. Inner procedures are left out.
fn called(node: Node<'_>) -> Vec<&str> {
    let own = node.children().filter(|it| {
        !matches!(
            it.kind(),
            Kind::Procedure | Kind::Interface | Kind::Type | Kind::Specification | Kind::End
        )
    });
    let names = own.flat_map(|child| {
        let head = if child.directive().is_some() || child.kind() == Kind::Declaration {
            &[]
        } else {
            child.head()
        };
        let callees = (0..head.len())
            .filter(move |&at| head.text(at + 1) == "(" || among(head.before(at), "call %"));
        callees.filter_map(|at| head.name(at)).chain(called(child))
    });
    names.collect()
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
                    binding = head.text(at);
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

    /// One that has a directive for the host only shares its name with an array or a routine.
    pub fn is_on_device(&self, procedure: Node) -> bool {
        let is_for_host = |it: &Directive| {
            !it.is_loop
                && !matches!(
                    it.kind,
                    DirectiveKind::Routine
                        | DirectiveKind::Declare
                        | DirectiveKind::Atomic
                        | DirectiveKind::Cache
                        | DirectiveKind::End
                )
        };
        let is_named = procedure.name().is_some_and(|it| self.on_device.contains(it))
            && !procedure.head().has("program");
        is_named && !descendants(procedure).into_iter().filter_map(Node::directive).any(is_for_host)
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
