//! Other ways to map and to move the same data.

use super::directives::{data_items, remove_items};
use crate::syntax::{File, Id, Kind, Node, Project, Words, among, is_name, lex, lex_as};
use accord_events::Language;

fn is_data_region(node: &Node) -> bool {
    node.kind == Kind::Construct && node.head.text(0) == "data"
}

/// With a nest of `data` regions, one for each variable, in place of each that has several.
pub(crate) fn one_variable_per_region(project: &Project) -> Project {
    let mut split = project.clone();
    split.for_each_node(|node, _| {
        let items = if is_data_region(node) { data_items(&node.head) } else { return };
        let items = Vec::from_iter(items.into_iter().map(|(_, item)| item));
        let Some(first) = items.first().filter(|first| items.iter().any(|it| it != *first)) else {
            return;
        };
        // The inner region is split in its turn.
        let mut inner = node.clone();
        remove_items(&mut inner.head, |it| it.spelling() == *first);
        remove_items(&mut node.head, |it| {
            it.spelling() != *first && items.contains(&it.spelling())
        });
        node.body = vec![inner];
    });
    split
}

/// The clauses of a region that does what `enters` and `exits` do together. `None` unless they name the same data.
fn joint_clauses(enters: &[Node], exits: &[Node]) -> Option<String> {
    let has_more = |node: &Node| {
        node.head.iter().any(|it| among(&it.text, "if async wait finalize attach detach"))
    };
    let [entered, left] = [enters, exits]
        .map(|nodes| Vec::from_iter(nodes.iter().flat_map(|it| data_items(&it.head))));
    if enters.iter().chain(exits).any(has_more) || entered.len() != left.len() {
        return None;
    }
    let clause = |(on_entry, item): &(String, String)| {
        let (on_exit, _) = left.iter().find(|(_, other)| other == item)?;
        let name = match (on_entry.ends_with("copyin"), on_exit == "copyout") {
            (true, true) => "copy",
            (true, false) => "copyin",
            (false, true) => "copyout",
            (false, false) => "create",
        };
        Some(format!(" {name}({item})"))
    };
    entered.iter().map(clause).collect()
}

/// With a `data` region around each run of statements that `enter data` opens and `exit data` closes.
pub(crate) fn region_for_enter_and_exit(project: &Project) -> Project {
    let is =
        |word: &'static str| move |node: &Node| node.is_directive() && node.head.text(0) == word;
    let mut joined = project.clone();
    joined.for_each_list(|nodes, language| {
        let Some(start) = nodes.iter().position(is("enter")) else { return };
        let Some(last) = nodes.iter().rposition(is("exit")).filter(|it| *it > start) else {
            return;
        };
        let first_inside = start + nodes[start..].iter().take_while(|it| is("enter")(it)).count();
        let first_exit =
            last + 1 - nodes[..=last].iter().rev().take_while(|it| is("exit")(it)).count();
        if let Some(clauses) = joint_clauses(&nodes[start..first_inside], &nodes[first_exit..=last])
        {
            let mut region =
                Node::new(Kind::Construct, lex_as(&format!("data{clauses}"), language));
            region.body = nodes[first_inside..first_exit].to_vec();
            region.tail = if language == Language::Fortran { lex("end data") } else { Vec::new() };
            nodes.splice(start..=last, [region]);
        }
    });
    joined
}

/// The clause and the variables of a Fortran `update` that has no other clause, and no section.
fn plain_update(node: &Node, language: Language) -> Option<(&str, Vec<String>)> {
    let head = &node.head[..];
    let is_update =
        language == Language::Fortran && node.is_directive() && head.text(0) == "update";
    let items =
        Vec::from_iter(is_update.then(|| data_items(head))?.into_iter().map(|(_, item)| item));
    let is_plain = head.after(2) == head.len()
        && head.inside(2).all(|at| is_name(head.text(at)) || head.text(at) == ",");
    is_plain.then(|| (head.text(1), items))
}

/// Each variable that such an `update` sends to the device, with that directive.
pub(crate) fn uploaded_variables(project: &Project) -> Vec<(Id, String)> {
    let updates =
        project.all().filter_map(|(node, language)| Some((node.id, plain_update(node, language)?)));
    let uploads = updates.filter(|(_, (clause, _))| *clause == "device");
    uploads.flat_map(|(id, (_, variables))| variables.into_iter().map(move |it| (id, it))).collect()
}

/// With calls of `acc_update_device` or `acc_update_self` for each such `update`.
pub(crate) fn routine_for_update(project: &Project) -> Project {
    let mut calling = project.clone();
    calling.for_each_node(|node, language| {
        let Some((clause, variables)) = plain_update(node, language) else { return };
        let direction = if clause == "device" { "device" } else { "self" };
        let calls = String::from_iter(
            variables.iter().map(|it| format!("call acc_update_{direction}({it})\n")),
        );
        let holder =
            File::parse(&format!("block\nuse openacc\n{calls}end block\nend\n"), language.into());
        if let Some(block) = holder.nodes.first().and_then(|it| it.body.first()) {
            *node = block.clone();
        }
    });
    calling
}

#[test]
fn an_update_of_whole_variables_becomes_a_call_for_each() {
    let source = "program p\n!$acc update host(a, b)\n!$acc update device(c(1:2))\n!$acc update self(a) device(b)\nend\n";
    let text = routine_for_update(&Project::of("p.f90", source)).text();
    assert!(
        text.contains(
            "use openacc\n    call acc_update_self(a)\n    call acc_update_self(b)\n  end block"
        ),
        "{text}"
    );
    assert_eq!(text.matches("!$acc update").count(), 2);
}

#[test]
fn a_region_takes_the_place_of_an_entry_and_an_exit_of_the_same_data() {
    let source = "subroutine s\n!$acc enter data copyin(a, b)\n!$acc enter data create(c(:), d)\na = 1\n\
                  !$acc exit data delete(a, d) copyout(b, c(:))\nend\n";
    assert_eq!(
        region_for_enter_and_exit(&Project::of("s.f90", source)).text(),
        "subroutine s\n  !$acc data copyin(a) copy(b) copyout(c(:)) create(d)\n  a = 1\n  !$acc end data\nend\n"
    );
    for other in ["delete(a)", "delete(a, e)", "finalize delete(a, d)"] {
        let project = Project::of("s.f90", &source.replace("delete(a, d)", other));
        assert_eq!(region_for_enter_and_exit(&project), project);
    }
}

#[test]
fn each_variable_gets_a_region_with_the_same_condition() {
    let source =
        "program p\n!$acc data copy(a, b(1:2)) create(c) if(x)\na = 1\n!$acc end data\nend\n";
    let text = one_variable_per_region(&Project::of("p.f90", source)).text();
    let lines = Vec::from_iter(text.lines().filter_map(|it| it.trim().strip_prefix("!$acc data ")));
    assert_eq!(lines, ["copy(a) if(x)", "copy(b(1:2)) if(x)", "create(c) if(x)"]);
    assert_eq!(text.matches("end data").count(), 3);
}
