//! Turns down a candidate that has lost a directive or a clause which its code still needs. The reference may run
//! such a program, and a compiler may then be right to fail with the very message of the defect.

use super::directives::{data_items, is_routine};
use super::offload::is_compute;
use super::slice::target;
use super::unrun::own_nodes;
use crate::syntax::{Kind, Name, Node, Project, Word, Words, among, is_name};
use accord_events::Language;
use std::collections::HashSet;

const DEVICE_ADDRESSES: &str =
    "use_device acc_malloc acc_deviceptr acc_copyin acc_create cudaMalloc cuMemAlloc";

type Names = HashSet<Name>;

/// Such as Fortran's `a(9:1)`. No run-time check sees that it is too short for the argument which it is passed to.
fn empty_sections(head: &[Word]) -> usize {
    let number = |at: usize| head.text(at).parse::<u64>().ok();
    let is_empty = |at: &usize| {
        head.text(*at) == ":"
            && among(head.text(at + 2), ", )")
            && number(at - 1).zip(number(at + 1)).is_some_and(|(first, last)| last < first)
    };
    (1..head.len()).filter(is_empty).count()
}

/// The names in the `clause` clauses of a directive.
fn listed<'a>(node: &'a Node, clause: &'a str) -> impl Iterator<Item = Name> + 'a {
    let items = if node.is_directive() { data_items(&node.head) } else { Vec::new() };
    let names = items.into_iter().filter(move |(name, _)| name == clause);
    names.filter_map(|(_, item)| Some(item.split(['(', '[']).next()?.trim().into()))
}

/// What `declare` and `routine` directives in one list of nodes put on the device. `holder` has that list.
fn put_on_device(
    nodes: &[Node],
    holder: Option<&Node>,
    language: Language,
    all: &mut Restrictions,
) {
    for (at, node) in nodes.iter().enumerate() {
        let head = &node.head[..];
        match head.text(0) {
            _ if !node.is_directive() => {}
            "declare" => {
                let inside = head
                    .top_level()
                    .filter(|at| head.text(*at) == "(")
                    .flat_map(|at| head.outermost(head.inside(at)));
                all.declared
                    .extend(inside.map(|at| head[at].text.clone()).filter(|it| is_name(it)));
            }
            "routine" if head.text(1) == "(" => {
                all.routines.extend(head.get(2).map(|it| it.text.clone()))
            }
            "routine" => {
                let procedure =
                    if language == Language::Fortran { holder } else { nodes.get(at + 1) };
                all.idle_routines += usize::from(
                    procedure.is_none_or(|it| !it.head.has("(")) && language != Language::Fortran,
                );
                let procedure = procedure.filter(|it| it.kind == Kind::Procedure);
                all.routines.extend(procedure.and_then(|it| it.name(language)).cloned());
            }
            _ => {}
        }
        put_on_device(&node.body, Some(node), language, all);
    }
}

/// The `loop` directives that are in no compute construct and in no routine.
fn stray_loops(nodes: &[Node], language: Language, routines: &Names) -> usize {
    let of_node = |node: &Node| match node.name(language) {
        _ if is_compute(node) => 0,
        Some(name) if node.kind == Kind::Procedure && routines.contains(name) => 0,
        _ if node.is_directive() && node.head.text(0) == "loop" => 1,
        _ => stray_loops(&node.body, language, routines),
    };
    nodes.iter().map(of_node).sum()
}

#[derive(Debug, Clone, Default)]
pub(super) struct Restrictions {
    declared: Names,
    routines: Names,
    /// The `routine` directives that have no function, or name one that nothing else does.
    idle_routines: usize,
    reduced: Names,
    /// In Fortran, `deviceptr` may name only a procedure's arguments. These are the others that it names.
    misplaced_pointers: Names,
    /// The specification gives data of no size no meaning. In C++ every object has a size.
    empty_types: Names,
    empty_sections: usize,
    stray_loops: usize,
    /// It has a `deviceptr` clause, and nothing that gives a device's address.
    lacks_device_address: bool,
}

impl Restrictions {
    pub fn of(project: &Project) -> Self {
        let mut found = Self::default();
        project
            .files
            .iter()
            .for_each(|file| put_on_device(&file.nodes, None, file.language, &mut found));
        let named_once = |name: &&Name| project.words().filter(|it| it.text == **name).count() == 1;
        let by_name = project.all().filter(|(it, _)| is_routine(it) && it.head.text(1) == "(");
        found.idle_routines +=
            by_name.filter_map(|(it, _)| Some(&it.head.get(2)?.text)).filter(named_once).count();
        found.reduced.extend(project.all().flat_map(|(node, _)| listed(node, "reduction")));
        for (procedure, _) in
            project.procedures().filter(|(_, language)| *language == Language::Fortran)
        {
            let pointers = own_nodes(procedure).flat_map(|it| listed(it, "deviceptr"));
            found.misplaced_pointers.extend(pointers.filter(|it| !procedure.head.has(it)));
        }
        let is_empty = |node: &Node| {
            node.kind == Kind::Type
                && node.body.iter().all(|it| !matches!(it.kind, Kind::Declaration | Kind::Type))
        };
        let empty = project.all().filter(|(it, language)| {
            is_empty(it) && *language != Language::Cpp && !it.head.has("extends")
        });
        found.empty_types.extend(empty.filter_map(|(it, language)| it.name(language)).cloned());
        let in_fortran = project.all().filter(|(_, language)| *language == Language::Fortran);
        found.empty_sections = in_fortran.map(|(node, _)| empty_sections(&node.head)).sum();
        let files = project.files.iter();
        found.stray_loops =
            files.map(|it| stray_loops(&it.nodes, it.language, &found.routines)).sum();
        let mentions = |words| project.words().any(|it| among(&it.text, words));
        found.lacks_device_address = mentions("deviceptr") && !mentions(DEVICE_ADDRESSES);
        found
    }

    fn is_on_device(&self, name: &Name) -> bool {
        self.declared.contains(name) || self.routines.contains(name)
    }

    /// `theirs` are those of `candidate`.
    pub fn are_kept(&self, theirs: &Self, candidate: &Project) -> bool {
        let is_off_device = |name: &Name| self.is_on_device(name) && !theirs.is_on_device(name);
        let is_unreduced =
            |name: &Name| self.reduced.contains(name) && !theirs.reduced.contains(name);
        let constructs = candidate.all().filter(|(node, _)| is_compute(node));
        let mut set_on_device = constructs
            .flat_map(|(node, language)| node.all().filter_map(move |it| target(it, language)));
        theirs.misplaced_pointers.is_subset(&self.misplaced_pointers)
            && theirs.empty_types.is_subset(&self.empty_types)
            && theirs.empty_sections <= self.empty_sections
            && theirs.idle_routines <= self.idle_routines
            && theirs.stray_loops <= self.stray_loops
            && (self.lacks_device_address || !theirs.lacks_device_address)
            // A directive whose function has gone would pass to the next one.
            && theirs.routines.is_subset(&self.routines)
            && !candidate.words().any(|word| is_off_device(&word.text))
            && !set_on_device.any(is_unreduced)
    }
}

#[test]
fn a_directive_or_a_clause_goes_only_with_what_needs_it() {
    let source = "subroutine s(x, n)\ncommon /table/ g\n!$acc declare create(/table/)\n!$acc routine seq\nend\n\
                  subroutine t(x)\n!$acc parallel reduction(+:sum) deviceptr(x)\nsum = 1\n!$acc end parallel\nend\n\
                  module m\ntype field\nreal :: value\nend type\nend module\n";
    let ours = Restrictions::of(&Project::of("s.f90", source));
    let admits = |removed: &[&str]| {
        let candidate = Project::of(
            "s.f90",
            &removed.iter().fold(source.to_owned(), |text, it| text.replacen(it, "", 1)),
        );
        ours.are_kept(&Restrictions::of(&candidate), &candidate)
    };
    let (declare, reduction) = ("!$acc declare create(/table/)\n", " reduction(+:sum)");
    assert!(!admits(&[declare]) && admits(&[declare, "common /table/ g\n"]));
    assert!(!admits(&[reduction]) && admits(&[reduction, "sum = 1\n"]));
    assert!(!admits(&["!$acc routine seq\n"]) && !admits(&["real :: value\n"]));
    assert!(!admits(&["(x)"]) && admits(&["(x)", " deviceptr(x)"]) && admits(&["(x, n)"]));
}

#[test]
fn a_section_stays_filled_and_a_device_pointer_keeps_its_source() {
    let source = "program p\n!$acc host_data use_device(a)\ncall s(a(5:9))\n!$acc end host_data\nend\n\
                  subroutine s(x)\n!$acc data deviceptr(x)\n!$acc end data\nend\n";
    let ours = Restrictions::of(&Project::of("p.f90", source));
    let admits = |old, new| {
        let candidate = Project::of("p.f90", &source.replace(old, new));
        ours.are_kept(&Restrictions::of(&candidate), &candidate)
    };
    assert!(admits("5:9", "5:5") && !admits("5:9", "5:1") && !admits(" use_device(a)", ""));
}

#[test]
fn a_loop_keeps_its_construct_and_a_routine_its_function() {
    let source = "struct A {\n#pragma acc routine seq\nvoid g();\n};\nint h();\n#pragma acc routine(h) seq\n\
                  void f(void) {\n#pragma acc parallel\n#pragma acc loop\nfor (;;) {}\n}\n";
    let ours = Restrictions::of(&Project::of("f.cpp", source));
    let admits = |line| {
        let candidate = Project::of("f.cpp", &source.replace(line, ""));
        ours.are_kept(&Restrictions::of(&candidate), &candidate)
    };
    assert!(admits("#pragma acc loop\n") && !admits("#pragma acc parallel\n"));
    assert!(!admits("void g();\n") && admits("#pragma acc routine seq\nvoid g();\n"));
    assert!(!admits("int h();\n") && admits("int h();\n#pragma acc routine(h) seq\n"));
}
