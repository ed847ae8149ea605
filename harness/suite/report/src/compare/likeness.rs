//! Whether a program fails in the same way in two runs. Messages are reworded from release to
//! release, and name lines inside the compiler, so their text alone does not decide.

use super::side::Side;
use crate::view::failures;
use accord_defects::DefectClass;
use accord_engine::cause::without_addresses;
use accord_engine::{Cause, Finding, Verdict};
use accord_events::ErrorClass;
use regex::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A place in any file, a guess at what was meant, the name of a warning's option, and a full stop.
static INCIDENTAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\w./+-]+\.\w+: ?\d+(:\d+)?|\bline \d+|; did you mean [^?]*\?| \[-W[^\]]*\]|\.$")
        .expect("a valid literal")
});
/// The line of the program at which a compiler's message points.
static BLAMED_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\S+?:\d+:").expect("a valid literal"));

fn gist(message: &str) -> String {
    INCIDENTAL.replace_all(&without_addresses(message), "").into_owned()
}

/// What the side's runner knows a runtime's message to mean.
fn meaning<'a>(message: &str, side: Side<'a>) -> Option<&'a [ErrorClass]> {
    let mut errors = side.platform.toolchain.profile.errors.iter();
    errors.find(|known| known.pattern.is_match(message)).map(|known| &known.classes[..])
}

fn listed_defects(side: Side<'_>) -> BTreeSet<&str> {
    side.outcome.known.iter().map(|known| known.name.as_str()).collect()
}

fn say_the_same((ours, our_side): (&str, Side), (theirs, their_side): (&str, Side)) -> bool {
    // How a compiler turns down a feature that it does not claim is of no interest.
    let are_skipped = [our_side, their_side].iter().all(|it| it.outcome.verdict == Verdict::Skip);
    if are_skipped || gist(ours) == gist(theirs) {
        return true;
    }
    let (our_defects, their_defects) = (listed_defects(our_side), listed_defects(their_side));
    if !our_defects.is_empty() && !their_defects.is_empty() {
        return our_defects == their_defects;
    }
    if our_side.entry.harm == Some(DefectClass::RefusesValidCode) {
        let line = |message| BLAMED_LINE.find(message).map(|found| found.as_str());
        return line(ours).is_some() && line(ours) == line(theirs);
    }
    meaning(ours, our_side).is_some_and(|meant| Some(meant) == meaning(theirs, their_side))
}

/// All of a failure with a message, but the message.
fn shape(miss: &Finding) -> impl PartialEq {
    let reached = match &miss.cause {
        Cause::StoppedElsewhere { reached, .. } => Some(reached),
        _ => None,
    };
    (miss.check, &miss.step, miss.cause.kind(), miss.cause.stop().map(|it| it.ending), reached)
}

/// The gravest failure of `ours` that `theirs` lacks.
pub(super) fn first_unshared<'a>(ours: Side<'a>, theirs: Side<'a>) -> Option<&'a Finding> {
    let is_reworded = |a: &'a Finding, b: &'a Finding| {
        let messages = a.cause.message().zip(b.cause.message());
        shape(a) == shape(b) && messages.is_some_and(|(a, b)| say_the_same((a, ours), (b, theirs)))
    };
    let others = failures(theirs.outcome);
    let is_shared =
        |miss| others.iter().any(|other| other.is_like(miss) || is_reworded(miss, other));
    failures(ours.outcome).into_iter().find(|miss| !is_shared(miss))
}

/// That holds too if neither fails.
pub(super) fn fail_alike(old: Side, new: Side) -> bool {
    old.entry.harm == new.entry.harm
        && first_unshared(old, new).is_none()
        && first_unshared(new, old).is_none()
}

#[test]
fn a_gist_has_no_places_and_keeps_the_rest() {
    let crash =
        |function, place| gist(&format!("x.c:7:9: internal error: in {function}, at {place}"));
    assert_eq!(crash("fold", "fortran/trans.c:4482"), crash("fold", "fortran/trans.cc:5067"));
    assert_ne!(crash("fold", "expr.cc:1"), crash("expand", "expr.cc:1"));
    assert_eq!(gist("cannot support alloca."), gist("cannot support alloca [-Wtemplate-body]"));
    assert_ne!(gist("error 700"), gist("error 719"));
}
