//! Where a program relies on what NVHPC does and OpenACC does not promise.

use super::{Kind, Observation, site};
use crate::explain::Cost;
use accord_events::{Activity, Event, Habit};
use std::collections::BTreeSet;

/// What is said of the variable or procedure, and the remedy.
fn words(habit: Habit) -> (&'static str, &'static str) {
    match habit {
        Habit::BarePointer => (
            "is a pointer with no section, and is taken for the data that it points at",
            "Give it a section, as in `a[0:n]`.",
        ),
        Habit::ParameterExtent => (
            "is an array parameter, and is taken to have the extent with which it is declared",
            "It is a pointer to other compilers. Give it a section, as in `a[0:n]`.",
        ),
        Habit::InferredExtent => (
            "has no known size, and no clause has mapped it",
            "Name it in a data clause, with its bounds.",
        ),
        Habit::PartlyPresent => (
            "is in no clause, and only a part of it is on the device",
            "Name that part in a `present` clause.",
        ),
        Habit::ImplicitAttach => (
            "has a pointer that no clause has attached, and whose target is on the device",
            "Name the member in an `attach` or a data clause, after its parent.",
        ),
        Habit::ImplicitRoutine => (
            "is called on the device, and has no `routine` directive",
            "Give it a `routine` directive.",
        ),
        Habit::UndeclaredGlobal => (
            "is a global variable that a routine uses, and has no `declare` directive",
            "Name it in a `declare` directive, and update it where the host changes it.",
        ),
    }
}

pub(super) fn relied_on(events: &[Event]) -> Vec<Observation> {
    let places = events.iter().filter_map(|event| match &event.activity {
        Activity::Relied { habit, variable } => Some((site(event), *habit, variable)),
        _ => None,
    });
    let finding = |(site, habit, name): (_, _, &Option<String>)| {
        let (said, remedy) = words(habit);
        let what = name.as_ref().map_or("something here".into(), |name| format!("`{name}`"));
        let evidence = format!("{what} {said}");
        Observation {
            remedy,
            ..Observation::new(Kind::Unportable, evidence, Cost::default(), site)
        }
    };
    BTreeSet::from_iter(places).into_iter().map(finding).collect()
}
