//! Edits that change where, and on how many threads, a program's constructs run.

use super::directives::{is_routine, remove_clauses};
use crate::syntax::{Id, Kind, Node, Project, Words, among, for_each_list, lex, splice};
use accord_events::Language;

pub(super) fn is_compute(node: &Node) -> bool {
    node.kind == Kind::Construct && among(node.head.text(0), "parallel kernels serial")
}

/// In the order of the source.
pub(crate) fn compute_constructs(project: &Project) -> Vec<Id> {
    project.all().filter(|(node, _)| is_compute(node)).map(|(node, _)| node.id).collect()
}

/// The directives that the host meets.
pub(crate) fn host_directives(project: &Project) -> Vec<Id> {
    fn add(nodes: &[Node], all: &mut Vec<Id>) {
        for node in nodes {
            let is_ours = node.is_directive()
                && node.is_executable()
                && !among(node.head.text(0), "loop atomic cache");
            all.extend(is_ours.then_some(node.id));
            if !is_compute(node) {
                add(&node.body, all);
            }
        }
    }
    let mut all = Vec::new();
    project.files.iter().for_each(|file| add(&file.nodes, &mut all));
    all
}

/// The host's statements that may print: calls and Fortran's output, in procedures that may print in their turn.
pub(crate) fn host_calls(project: &Project) -> Vec<Id> {
    fn add(nodes: &[Node], language: Language, all: &mut Vec<Id>) {
        for (at, node) in nodes.iter().enumerate() {
            let (is_call, is_silent) = match language {
                Language::Fortran => (
                    among(node.head.text(0), "call print write"),
                    ["function", "pure", "elemental"].iter().any(|it| node.head.has(it))
                        || node.body.iter().any(is_routine),
                ),
                _ => (
                    node.head.has("(") || node.head.has("<<"),
                    node.head.has("constexpr") || nodes[..at].last().is_some_and(is_routine),
                ),
            };
            all.extend((is_call && node.kind == Kind::Statement).then_some(node.id));
            if !(is_compute(node) || (node.kind == Kind::Procedure && is_silent)) {
                add(&node.body, language, all);
            }
        }
    }
    let mut all = Vec::new();
    project.files.iter().for_each(|file| add(&file.nodes, file.language, &mut all));
    all
}

fn unwrap_all(nodes: &mut Vec<Node>, is_unwanted: impl Fn(&Node) -> bool) {
    for_each_list(nodes, &mut |nodes| {
        let unwrapped = |node: Node| if is_unwanted(&node) { node.body } else { vec![node] };
        *nodes = std::mem::take(nodes).into_iter().flat_map(unwrapped).collect();
    });
}

/// Only the constructs of `kept` stay on the device. The host computes their inputs, and each copies its own data.
pub(crate) fn isolate(project: &Project, kept: &[Id]) -> Project {
    let declares =
        project.all().filter(|(it, _)| it.is_directive() && it.head.text(0) == "declare");
    let declared =
        Vec::from_iter(declares.flat_map(|(it, _)| it.head.iter().map(|it| it.text.clone())));
    let mut isolated = project.clone();
    isolated.for_each_node(|node, _| {
        if is_compute(node) && !kept.contains(&node.id) {
            unwrap_all(&mut node.body, Node::is_directive);
        } else if is_compute(node) {
            remove_clauses(&mut node.head, "default async wait");
            let needs_data = |at: &usize| {
                among(node.head.text(*at), "present create copyout")
                    && node.head.text(at + 1) == "("
            };
            for at in Vec::from_iter(node.head.top_level().filter(needs_data)) {
                splice(&mut node.head, at..at + 1, &lex("copy"));
            }
        } else if node.is_directive() && node.head.text(0) == "update" {
            // A declared variable is always on the device.
            super::directives::remove_items(&mut node.head, |item| {
                !declared.iter().any(|it| **it == *item.text(0))
            });
        }
    });
    let is_unwanted = |node: &Node| {
        (is_compute(node) && !kept.contains(&node.id))
            || (node.is_directive() && among(node.head.text(0), "data enter exit wait host_data"))
    };
    isolated.files.iter_mut().for_each(|file| unwrap_all(&mut file.nodes, is_unwanted));
    super::tidy(&mut isolated);
    isolated
}

/// GCC gives even `serial` several lanes. So the outermost loops go to its one gang, and the others run in order.
fn without_lanes(node: &mut Node, is_in_loop: bool) {
    let is_loop = node.is_directive() && node.head.find("loop").is_some();
    if is_loop {
        remove_clauses(&mut node.head, "gang worker vector independent");
        if node.head.find("seq").or(node.head.find("auto")).is_none() {
            node.head.extend(lex(if is_in_loop { " seq" } else { " gang" }));
        }
    }
    node.body.iter_mut().for_each(|inner| without_lanes(inner, is_in_loop || is_loop));
}

/// With `serial` for each `parallel`.
pub(crate) fn on_one_thread(project: &Project) -> Project {
    let mut serial = project.clone();
    serial.for_each_node(|node, _| {
        if is_compute(node) && node.head.text(0) == "parallel" {
            remove_clauses(&mut node.head, "num_gangs num_workers vector_length");
            without_lanes(node, false);
            for words in [&mut node.head, &mut node.tail] {
                if let Some(at) = words.find("parallel") {
                    splice(words, at..at + 1, &lex("serial"));
                }
            }
        }
    });
    serial
}

#[test]
fn one_construct_stays_on_the_device_and_copies_its_own_data() {
    let source = "program p\n!$acc data copy(a)\n!$acc kernels\n!$acc loop\ndo i = 1, 2\na(i) = 1\nend do\n!$acc end kernels\n\
                  !$acc parallel present(a) num_gangs(2) async\na(1) = 2\n!$acc end parallel\n!$acc update self(a)\n!$acc end data\nend\n";
    let project = Project::of("p.f90", source);
    let directives = |project: Project| {
        Vec::from_iter(
            project.text().lines().filter_map(|it| Some(it.split_once("!$acc ")?.1.to_owned())),
        )
    };
    let isolated = isolate(&project, &compute_constructs(&project)[1..]);
    assert!(isolated.text().contains("a(i) = 1"));
    assert_eq!(directives(isolated.clone()), ["parallel copy(a) num_gangs(2)", "end parallel"]);
    assert_eq!(directives(on_one_thread(&isolated)), ["serial copy(a)", "end serial"]);
    let nest = "void f(int *a) {\n#pragma acc parallel loop worker\nfor (;;)\n#pragma acc loop vector\nfor (;;) a[0]++;\n}\n";
    let serial = on_one_thread(&Project::of("f.c", nest)).text();
    assert!(serial.contains("serial loop gang\n") && serial.contains("acc loop seq\n"), "{serial}");
}
