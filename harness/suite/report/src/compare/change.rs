//! How one program differs between two runs.

use super::behaviour;
use super::likeness::{fail_alike, first_unshared};
use super::side::Side;
use crate::text::counted;
use crate::view::failures;
use accord_engine::cause::without_addresses;
use accord_engine::{Outcome, Verdict};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    /// It breaks a rule now and did not before, whether or not the failure is listed.
    Regression,
    /// It kept the rules, and now there is no evidence that it does.
    Unproven,
    /// It goes wrong in the newer run, and did so in another way or proved nothing in the older.
    Symptom,
    Fix,
    /// Legal in both runs, and different.
    Behaviour,
    /// A failure that is listed as intermittent for both runs showed in one.
    Chance,
}

impl ChangeKind {
    pub const ALL: [Self; 6] =
        [Self::Regression, Self::Unproven, Self::Symptom, Self::Fix, Self::Behaviour, Self::Chance];

    pub fn word(self) -> &'static str {
        ["regression", "unproven", "symptom", "fix", "behaviour", "chance"][self as usize]
    }

    /// Such as `2 fixes`.
    pub(super) fn phrase(self, count: usize) -> String {
        let (one, many) = match self {
            Self::Regression => ("regression", "regressions"),
            Self::Unproven => ("no longer proven", "no longer proven"),
            Self::Symptom => ("changed symptom", "changed symptoms"),
            Self::Fix => ("fix", "fixes"),
            Self::Behaviour => ("legal change in behaviour", "legal changes in behaviour"),
            Self::Chance => ("by chance", "by chance"),
        };
        counted(count, one, many)
    }
}

#[derive(Debug, Clone)]
pub struct Change {
    pub kind: ChangeKind,
    pub text: String,
    /// Whether it should stop an upgrade.
    pub blocks: bool,
}

/// In words, the gravest thing that is wrong with `ours` and not with `theirs`, or else its verdict.
fn distinctive(ours: Side, theirs: Side) -> String {
    let finding = first_unshared(ours, theirs).or(failures(ours.outcome).first().copied());
    finding.map_or(ours.outcome.verdict.to_string(), |it| without_addresses(&it.symptom()))
}

fn transition(old: Side, new: Side) -> String {
    format!("{} → {}", distinctive(old, new), distinctive(new, old))
}

/// For a program that kept the rules in the older run.
fn of_legal(old: Side, new: Side) -> Option<(ChangeKind, String)> {
    let now = new.outcome;
    let lost_device = new.platform.lacks_device() && !old.platform.lacks_device();
    // Another tracer excuses a new skip.
    let should_prove = old.platform.tracer == new.platform.tracer || lost_device;
    if now.is_legal() {
        of_behaviour(old, new).filter(|_| now.flagged.is_none())
    } else if now.is_broken() || (now.excuse.is_some() && now.misses().next().is_some()) {
        Some((ChangeKind::Regression, distinctive(new, old)))
    } else if now.verdict == Verdict::Error || (now.verdict == Verdict::Skip && should_prove) {
        Some((ChangeKind::Unproven, format!("{}: {}", now.verdict, now.reason)))
    } else {
        None
    }
}

/// For one that failed in the older run, or proved nothing. A feature that was skipped as too new has symptoms too.
fn of_other(old: Side, new: Side) -> Option<(ChangeKind, String)> {
    let now = new.outcome;
    let is_newly_broken = now.is_broken() && !old.outcome.is_broken();
    match (old.entry.harm, new.entry.harm) {
        _ if fail_alike(old, new) && !is_newly_broken => None,
        (Some(was), None) if now.is_legal() => now.flagged.is_none().then(|| {
            (ChangeKind::Fix, format!("keeps the rules now (was: {})", was.words().label))
        }),
        (_, None) if now.verdict == Verdict::Skip => None,
        _ => Some((ChangeKind::Symptom, transition(old, new))),
    }
}

fn of_behaviour(old: Side, new: Side) -> Option<(ChangeKind, String)> {
    let (a, b) = (old.platform, new.platform);
    let alike = (a.tracer, &a.device) == (b.tracer, &b.device);
    let both = old.evidence.zip(new.evidence);
    let mut notes =
        both.map(|(old, new)| behaviour::differences(old, new, alike)).unwrap_or_default();
    notes.extend(behaviour::changed_open_points(old.outcome, new.outcome));
    if new.outcome.verdict == Verdict::Warn && old.outcome.verdict != Verdict::Warn {
        notes.push(format!("now warns: {}", new.outcome.reason));
    } else if !fail_alike(old, new) {
        notes.push(transition(old, new));
    }
    (!notes.is_empty()).then(|| (ChangeKind::Behaviour, notes.join("; ")))
}

impl Change {
    pub(super) fn between(old: Side, new: Side, strict: bool) -> Option<Self> {
        let now = new.outcome;
        let (kind, mut text) = match old.outcome.differs_by_chance(now) {
            true if now.is_broken() => (ChangeKind::Chance, distinctive(new, old)),
            true => (ChangeKind::Chance, "spared this time".to_owned()),
            false if old.outcome.is_legal() => of_legal(old, new)?,
            false => of_other(old, new)?,
        };
        if now.unwitnessed && !now.is_legal() && !text.ends_with(Outcome::UNWITNESSED) {
            text += Outcome::UNWITNESSED;
        }
        let blocks = match kind {
            ChangeKind::Regression | ChangeKind::Unproven => true,
            ChangeKind::Symptom => strict || now.verdict == Verdict::Fail,
            ChangeKind::Behaviour => strict,
            ChangeKind::Fix | ChangeKind::Chance => false,
        };
        Some(Self { kind, text, blocks })
    }
}
