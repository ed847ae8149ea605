//! The data environment, against sections 2.6.7 to 2.7.3 of the specification.

use accord_environment::{
    Action, Attachment, Clause, Counter, Counts, Modifiers, Presence, Table, Violation,
};
use accord_events::ErrorClass;

#[test]
fn presence_agrees_with_asking_about_each_address() {
    let mapped = [2..5, 5..6, 9..14];
    let mut table = Table::default();
    mapped.iter().for_each(|host| _ = table.insert(host.clone(), (), Counts::default()));
    for (start, end) in (0..16).flat_map(|start| (start + 1..=16).map(move |end| (start, end))) {
        let owners =
            Vec::from_iter((start..end).map(|at| mapped.iter().find(|it| it.contains(&at))));
        let expected = match owners[0] {
            _ if owners.iter().any(|owner| *owner != owners[0]) => Presence::Partly,
            Some(owner) => Presence::Present(owner.start),
            None => Presence::Absent,
        };
        assert_eq!(table.presence(&(start..end)), expected, "{start}..{end}");
    }
    table.remove(9);
    assert_eq!(table.presence(&(8..15)), Presence::Absent);
}

/// What a structured region with this action does, as letters: allocate, upload, zero, download and release.
fn region(action: Action, outer: Counts) -> String {
    let entry = action.entry(!outer.is_zero());
    let exit = action.exit(Counter::Structured, outer);
    let (downloads, releases) = (entry.counts && exit.downloads, entry.counts && exit.releases);
    let done = [entry.allocates, entry.uploads, entry.zeroes, downloads, releases];
    "auzdr".chars().zip(done).filter(|it| it.1).map(|it| it.0).collect()
}

#[test]
fn a_clause_copies_only_data_that_comes_or_goes() {
    let held = Counts { structured: 0, dynamic: 1 };
    for (clause, if_absent) in [
        (Clause::Copy, "audr"),
        (Clause::Copyin, "aur"),
        (Clause::Copyout, "adr"),
        (Clause::Create, "ar"),
        (Clause::NoCreate, ""),
    ] {
        assert_eq!(region(clause.into(), Counts::default()), if_absent, "{clause:?}");
        assert_eq!(region(clause.into(), held), "", "{clause:?}");
    }
}

#[test]
fn always_copies_present_data_and_zero_clears_only_new_memory() {
    let (none, held) = (Modifiers::default(), Counts { structured: 1, dynamic: 0 });
    let copy = |modifiers| region(Action { clause: Clause::Copy, modifiers }, held);
    assert_eq!(copy(Modifiers { always_in: true, ..none }), "u");
    assert_eq!(copy(Modifiers { always_out: true, ..none }), "d");
    let zero = Action { clause: Clause::Create, modifiers: Modifiers { zero: true, ..none } };
    assert_eq!([region(zero, Counts::default()), region(zero, held)], ["azr", ""]);
}

#[test]
fn the_two_counters_are_independent() {
    let mut counts = Counts { structured: 1, dynamic: 3 };
    assert!(counts.lower(Counter::Dynamic) && counts.dynamic == 2);
    assert!(counts.lower(Counter::Finalize) && counts.dynamic == 0);
    assert!(!Action::from(Clause::Copyout).exit(Counter::Finalize, counts).downloads);
    assert!(!counts.lower(Counter::Dynamic));
    assert!(counts.lower(Counter::Structured) && counts.is_zero());
}

#[test]
fn absent_and_partly_present_data_are_errors_where_the_rules_say() {
    let class = |clause, presence| Action::from(clause).violation(presence).map(|it| it.classes[0]);
    assert_eq!(class(Clause::Present, Presence::Absent), Some(ErrorClass::NotPresent));
    assert_eq!(class(Clause::Copyin, Presence::Partly), Some(ErrorClass::PartlyPresent));
    assert_eq!(class(Clause::Delete, Presence::Absent), None);
    assert_eq!(class(Clause::Present, Presence::Present(0)), None);
    assert_eq!(Violation::of_update(Presence::Absent).unwrap().classes, [ErrorClass::NotPresent]);
    assert_eq!(Violation::of_update(Presence::Present(0)), None);
}

#[test]
fn an_attachment_counts_until_its_target_changes() {
    let mut twice = Attachment::attach(Some(&Attachment::attach(None, 'a')), 'a');
    assert_eq!(Attachment::attach(Some(&twice), 'b').count, 1);
    assert!(twice.clone().detach(true));
    assert_eq!([twice.detach(false), twice.detach(false)], [false, true]);
}
