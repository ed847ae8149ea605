//! Takes out of Fortran's lists the names that only lists have: those of `public`, of `use`, of generic interfaces
//! and of type-bound procedures. Otherwise these would keep all of a library alive.

use super::Replacement;
use crate::syntax::{Kind, Mentions, Node, Project, Word, Words, among, is_name};
use accord_events::Language;
use std::ops::Range;

/// The items of a statement that only lists names. Each starts with the name by which it is used.
fn listed(node: &Node, parent: Kind) -> Vec<Range<usize>> {
    let head = &node.head[..];
    let start = match (head.text(0), parent) {
        _ if node.is_executable() || node.is_directive() => None,
        ("public" | "private" | "protected", _) => Some(head.find("::").unwrap_or(0) + 1),
        ("use", _) => head.find("only").map(|at| at + 2),
        ("procedure", Kind::Type) if !head.has("pointer") => Some(head.find("::").unwrap_or(0) + 1),
        ("generic", Kind::Type) => {
            return Vec::from_iter(head.find("::").map(|at| at + 1..head.len()));
        }
        _ => None,
    };
    start.map_or(Vec::new(), |start| head.items(start.min(head.len())..head.len()))
}

/// The words that use a name, and do not just list or define it.
fn uses<'a>(nodes: &'a [Node], parent: Kind, all: &mut Vec<&'a Word>) {
    for node in nodes {
        let starts = Vec::from_iter(listed(node, parent).into_iter().map(|item| item.start));
        let is_definition = matches!(node.kind, Kind::Procedure | Kind::Interface);
        let own = node.name(Language::Fortran).or(generic_name(node)).filter(|_| is_definition);
        let head = node.head.iter().enumerate().filter(|(at, _)| !starts.contains(at));
        let from = all.len();
        all.extend(head.map(|(_, word)| word));
        uses(&node.body, node.kind, all);
        // A function's own name is also its result.
        let inner = all.split_off(from);
        all.extend(inner.into_iter().filter(|word| Some(&word.text) != own));
    }
}

fn generic_name(node: &Node) -> Option<&crate::syntax::Name> {
    let is_generic =
        node.kind == Kind::Interface && node.head.len() == 2 && node.head.text(0) == "interface";
    is_generic.then(|| &node.head[1].text)
}

fn trim(nodes: &mut Vec<Node>, parent: Kind, is_used: &dyn Fn(&str) -> bool) {
    nodes.retain_mut(|node| {
        trim(&mut node.body, node.kind, is_used);
        let items = listed(node, parent);
        let is_unused = |item: &&Range<usize>| {
            let name = node.head.text(item.start);
            is_name(name) && !among(name, "operator assignment read write") && !is_used(name)
        };
        let unused = Vec::from_iter(items.iter().filter(is_unused).cloned());
        let is_emptied = !items.is_empty() && unused.len() == items.len();
        for item in unused.into_iter().rev() {
            Replacement::without_item(&node.head, item).apply(&mut node.head);
        }
        !is_emptied && generic_name(node).is_none_or(|name| is_used(name))
    });
}

pub(super) fn trim_lists(project: &mut Project) {
    let (before, mut words) = (project.clone(), Vec::new());
    before.files.iter().for_each(|file| uses(&file.nodes, Kind::Module, &mut words));
    let mentions = Mentions::of(words.into_iter());
    for file in project.files.iter_mut().filter(|file| file.language == Language::Fortran) {
        trim(&mut file.nodes, Kind::Module, &|name| mentions.count(name) > 0);
    }
}

#[test]
fn a_procedure_that_only_lists_name_is_pruned() {
    let source = "module m\npublic :: t, idle, either\ntype t\ninteger :: n\ncontains\nprocedure :: get\nprocedure :: put => put_t\n\
        procedure :: hidden\ngeneric :: any_way => hidden\nend type\ninterface either\nmodule procedure idle\nend interface\ncontains\n\
        subroutine idle\nend subroutine\ninteger function get(x)\nclass(t) :: x\nget = 1\nend function\n\
        subroutine put_t(x)\nclass(t) :: x\nx%n = 1\nend subroutine\nsubroutine hidden(x)\nclass(t) :: x\nend subroutine\nend module\n\
        program p\nuse m, only: t, idle\ntype(t) :: x\ncall x%put()\nend\n";
    let mut project = Project::of("m.f90", source);
    super::prune(&mut project);
    let text = project.text();
    assert!(
        !["idle", "either", "get", "hidden", "any_way"].iter().any(|it| text.contains(it)),
        "{text}"
    );
    assert!(
        text.contains("put => put_t")
            && text.contains("subroutine put_t")
            && text.contains("only: t\n"),
        "{text}"
    );
}
