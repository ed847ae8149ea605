//! Removes many variables at once: those that no two statements share, and so carry no value between them.

use super::directives::remove_items;
use super::variables::undeclare;
use crate::syntax::{Id, Kind, Mentions, Name, Node, Project, Words, for_each_list};
use std::collections::HashSet;

/// The variables and members with no initial value that are named at most `most` times, outside their own
/// declarations and the directives.
fn seldom_named(project: &Project, most: usize) -> HashSet<Name> {
    let nodes = || project.all().filter(|(node, _)| !node.is_directive());
    let mentions = Mentions::of(nodes().flat_map(|(node, _)| &node.head));
    let entities = Vec::from_iter(nodes().flat_map(|(node, language)| node.entities(language)));
    let declarations = |name: &Name| entities.iter().filter(|it| it.name == *name).count();
    let unset = entities.iter().filter(|it| it.value.is_none()).map(|it| &it.name);
    unset.filter(|name| mentions.count(name) <= declarations(name) + most).cloned().collect()
}

/// Takes the statements and clauses that name them from a procedure, and then the members that nothing names from
/// each type.
pub(super) fn sweep(project: &mut Project, procedure: Id) -> Option<()> {
    let names = seldom_named(project, 1);
    let stays = |node: &mut Node| {
        if node.is_directive() {
            remove_items(&mut node.head, |item| item.len() == 1 && names.contains(item.text(0)));
        }
        node.kind != Kind::Statement || node.head.iter().all(|word| !names.contains(&word.text))
    };
    for_each_list(&mut project.node_mut(procedure)?.body, &mut |nodes| nodes.retain_mut(stays));
    let names = seldom_named(project, 0);
    project.for_each_node(|node, language| {
        if node.kind == Kind::Type {
            node.body.retain_mut(|member| names.iter().all(|it| undeclare(member, it, language)));
        }
    });
    Some(())
}

#[test]
fn what_is_only_loaded_goes_with_its_member() {
    let source = "program p\ntype t\nreal :: used, idle\nend type\ntype(t) :: x\ncall load(x%used)\ncall load(x%idle)\nprint *, x%used\nend\n";
    let mut project = Project::of("p.f90", source);
    let main = project.files[0].nodes[0].id;
    sweep(&mut project, main);
    let text = project.text();
    assert!(text.contains("load(x%used)") && !text.contains("idle"), "{text}");
}
