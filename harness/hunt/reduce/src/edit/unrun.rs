//! Removes the statements that never ran.

use super::Replacement;
use crate::syntax::{File, Id, Kind, Name, Node, Project, Words, among};
use std::collections::{BTreeMap, HashMap, HashSet};

const STOPS: &str = "stop exit abort _Exit throw assert mpi_abort MPI_Abort";

/// The names of the procedures that may end the program.
fn stoppers(project: &Project) -> HashSet<Name> {
    let mut found = HashSet::<Name>::new();
    loop {
        let stops =
            |node: &Node| node.words().any(|it| among(&it.text, STOPS) || found.contains(&it.text));
        let all = project.procedures().filter(|(node, _)| stops(node));
        let more =
            HashSet::from_iter(all.filter_map(|(node, language)| node.name(language).cloned()));
        if more.len() == found.len() {
            return found;
        }
        found = more;
    }
}

/// For each node with code on its own lines, whether that ran.
fn own_code(file: &File, lines: &BTreeMap<usize, bool>) -> impl Iterator<Item = (Id, bool)> {
    file.lines().into_iter().filter_map(|(id, own)| {
        Some((id, lines.range(own).map(|(_, has_run)| *has_run).reduce(|a, b| a || b)?))
    })
}

/// Takes procedures out of a generic's list. False if nothing is left of it.
fn unlist_specifics(node: &mut Node, names: &[&Name]) -> bool {
    let start = match (node.head.text(0), node.head.text(1)) {
        _ if node.is_executable() || node.kind == Kind::Procedure => None,
        ("procedure", _) if !node.head.has("::") && !node.head.has("(") => Some(1),
        ("module", "procedure") => Some(node.head.find("::").unwrap_or(1) + 1),
        ("generic", _) => node.head.find("=>").map(|at| at + 1),
        _ => None,
    };
    let Some(start) = start else { return true };
    for item in node.head.items(start..node.head.len()).into_iter().rev() {
        if names.contains(&&node.head[item.start].text) {
            Replacement::without_item(&node.head, item).apply(&mut node.head);
        }
    }
    node.head.len() > start
}

/// What stays, although it never ran in the right program.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kept {
    Nothing,
    /// What may stop the program. That it ran only with the tested compiler may be the symptom.
    Checks,
    /// The branches that set a variable, in a procedure that ran. Wrong values, or later edits, lead into those.
    Branches,
}

/// `lines` has, for each file, whether each line with code ran.
fn what_ran(project: &Project, lines: &[BTreeMap<usize, bool>]) -> HashMap<Id, bool> {
    project.files.iter().zip(lines).flat_map(|(file, lines)| own_code(file, lines)).collect()
}

/// The procedures of which some or all code never ran.
pub(crate) fn with_unrun_code(project: &Project, lines: &[BTreeMap<usize, bool>]) -> Vec<Id> {
    let ran = what_ran(project, lines);
    let has_some = |node: &&Node| own_nodes(node).any(|it| ran.get(&it.id) == Some(&false));
    project.procedures().map(|(node, _)| node).filter(has_some).map(|node| node.id).collect()
}

/// Without the procedures that it contains.
pub(super) fn own_nodes(procedure: &Node) -> impl Iterator<Item = &Node> {
    procedure.body.iter().filter(|it| it.kind != Kind::Procedure).flat_map(Node::all)
}

/// The procedures of `spared` stay as they are.
pub(crate) fn without_unrun(
    project: &Project,
    lines: &[BTreeMap<usize, bool>],
    kept: Kept,
    spared: &[Id],
) -> Project {
    let mut ran = what_ran(project, lines);
    let whole = Vec::from_iter(spared.iter().filter_map(|id| Some(project.find(*id)?.0)));
    ran.extend(whole.iter().flat_map(|node| own_nodes(node)).map(|node| (node.id, true)));
    if kept == Kept::Branches {
        let has_run = |node: &Node| node.all().any(|it| ran.get(&it.id) == Some(&true));
        let live = project.procedures().filter(|(node, _)| has_run(node));
        let sets = |node: &&Node| node.kind == Kind::Statement && node.head.find("=").is_some();
        let setters = Vec::from_iter(live.flat_map(|(node, _)| node.all().filter(sets)));
        ran.extend(setters.into_iter().map(|node| (node.id, true)));
    }
    let keeps_checks = kept == Kept::Checks;
    let stoppers = if keeps_checks { stoppers(project) } else { HashSet::new() };
    let may_stop = |node: &Node| {
        let stops = |it: &Name| among(it, STOPS) || stoppers.contains(it) || &**it == "return";
        keeps_checks && node.words().any(|word| stops(&word.text))
    };
    let is_unrun = |node: &Node| {
        let known = node.all().filter_map(|it| ran.get(&it.id));
        known.copied().reduce(|a, b| a || b) == Some(false) && !may_stop(node)
    };
    let mut edited = project.clone();
    let unrun = project.procedures().filter(|(node, _)| is_unrun(node));
    let unrun = Vec::from_iter(unrun.filter_map(|(node, language)| node.name(language)));
    // A spared procedure may call one of them through its generic.
    if spared.is_empty() {
        edited.for_each_list(|nodes, _| nodes.retain_mut(|node| unlist_specifics(node, &unrun)));
    }
    edited.for_each_node(|node, _| {
        // A directive has no code without OpenACC, so it goes with the statements around it.
        let is_dead =
            matches!(node.kind, Kind::Procedure | Kind::Arm | Kind::Loop) && is_unrun(node);
        let has_dead_body = is_dead || {
            let known = Vec::from_iter(
                node.body.iter().flat_map(Node::all).filter_map(|it| ran.get(&it.id)),
            );
            node.kind == Kind::Arm
                && !known.is_empty()
                && known.iter().all(|it| !**it)
                && !may_stop(node)
        };
        let stays_whole = node.kind == Kind::Choice || node.is_bound_to_body();
        // The first arm of an `if` stays, as the others cannot stand without it.
        node.body.retain(|inner| {
            let is_statement = inner.is_executable() && inner.kind != Kind::Label;
            let is_last_resort = inner.kind == Kind::Arm && inner.head.text(0) != "if";
            !(is_statement
                && (has_dead_body || ((!stays_whole || is_last_resort) && is_unrun(inner))))
        });
    });
    super::tidy(&mut edited);
    edited
}

#[test]
fn what_never_ran_goes_and_a_check_stays_on_request() {
    let source = "program p\ncall a\nif (x) then\n!$acc update self(y)\ny = 1\nelse\ny = 2\nend if\nif (y > 2) then\nstop 1\nend if\nend\n";
    let project = Project::of("p.f90", source);
    let lines =
        [BTreeMap::from([(2, true), (3, true), (5, false), (7, true), (9, true), (10, false)])];
    let [without, with, branches] = [Kept::Nothing, Kept::Checks, Kept::Branches]
        .map(|it| without_unrun(&project, &lines, it, &[]).text());
    let spared = with_unrun_code(&project, &lines);
    assert_eq!(without_unrun(&project, &lines, Kept::Nothing, &spared), project);
    assert!(branches.contains("y = 1") && !branches.contains("stop"), "{branches}");
    assert!(
        !without.contains("y = 1") && !without.contains("update") && !without.contains("stop"),
        "{without}"
    );
    assert!(
        without.contains("y = 2") && with.contains("stop 1") && !with.contains("y = 1"),
        "{with}"
    );
}
