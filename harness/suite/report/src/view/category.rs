//! Verdicts, split where one verdict would hide a difference that a reader cares about.

use super::harm::harm_of;
use crate::text::counted;
use accord_defects::DefectClass;
use accord_engine::{Outcome, Status, Verdict};

/// What needs attention comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum Category {
    Fail,
    FailsAsBefore,
    Error,
    Fixed,
    Changed,
    Known,
    Allowed,
    TooNew,
    /// A `warn` with a crash, a wrong value or a refusal.
    GoesWrong,
    Lucky,
    /// A `warn` for a mistake that got no error.
    Unreported,
    Warn,
    Skip,
    Pass,
}

pub(crate) struct Words {
    /// For addresses and style sheets.
    pub key: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
}

impl Category {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn of(outcome: &Outcome) -> Self {
        match outcome.verdict {
            Verdict::Fail if outcome.fails_as_before() => Self::FailsAsBefore,
            Verdict::Fail => Self::Fail,
            Verdict::Error => Self::Error,
            Verdict::Fixed => Self::Fixed,
            Verdict::Changed => Self::Changed,
            Verdict::Known if outcome.excuse.is_some() => Self::Allowed,
            Verdict::Known => Self::Known,
            Verdict::Warn if outcome.is_accepted_and_wrong() => Self::TooNew,
            Verdict::Warn => Self::of_warning(outcome),
            Verdict::Skip => Self::Skip,
            Verdict::Pass if !outcome.escaped.is_empty() && outcome.flagged.is_none() => {
                Self::Lucky
            }
            Verdict::Pass => Self::Pass,
        }
    }

    fn of_warning(outcome: &Outcome) -> Self {
        let misses = outcome.findings.iter().filter(|finding| finding.is(Status::Missed));
        match misses.map(harm_of).min() {
            Some(DefectClass::MissedError) => Self::Unreported,
            Some(DefectClass::OtherRule) | None => Self::Warn,
            Some(_) => Self::GoesWrong,
        }
    }

    pub fn words(self) -> Words {
        let (key, label, meaning) = match self {
            Self::Fail => ("fail", "fail", "It breaks a rule, in a way that no list has."),
            Self::FailsAsBefore => (
                "older",
                "fail as before",
                "It breaks a rule, in a way that is listed for an older release only.",
            ),
            Self::Error => (
                "error",
                "error",
                "accord could not tell whether it keeps the rules, as after a time-out or a lost trace.",
            ),
            Self::Fixed => (
                "fixed",
                "fixed",
                "It is listed as failing in this release and it passed, so the list is out of date.",
            ),
            Self::Changed => (
                "changed",
                "changed",
                "It keeps the rules, but its copies and launches differ from its blessed listing.",
            ),
            Self::Known => (
                "known",
                "known",
                "It breaks a rule, through a defect that is listed for this release.",
            ),
            Self::Allowed => (
                "allowed",
                "known: allowed",
                "It goes wrong in a listed way, which the OpenACC version that the compiler claims allows.",
            ),
            Self::TooNew => (
                "too-new",
                "warn: too new",
                "It uses a feature that is newer than the compiler claims. That is accepted, and goes wrong.",
            ),
            Self::GoesWrong => (
                "goes-wrong",
                "warn: goes wrong",
                "It crashes, gives wrong values or is refused, on a point that the specification leaves open.",
            ),
            Self::Unreported => (
                "unreported",
                "warn: no error",
                "It is invalid on purpose, and was accepted. The specification does not demand an error.",
            ),
            Self::Lucky => (
                "lucky",
                "pass by luck",
                "It passed, but a defect that comes and goes is listed for it. It may fail next time.",
            ),
            Self::Warn => ("warn", "warn", "What it does is legal, but costly or fragile."),
            Self::Skip => {
                ("skip", "skip", "It proves nothing with this compiler, device or tracer.")
            }
            Self::Pass => ("pass", "pass", "Every check held, with evidence."),
        };
        Words { key, label, meaning }
    }

    /// What `count` programs of this category do, such as `2 pass`.
    pub fn phrase(self, count: usize) -> String {
        let (one, many) = match self {
            Self::Fail => (
                "breaks a rule in a way that is not listed",
                "break a rule in a way that is not listed",
            ),
            Self::FailsAsBefore => (
                "fails as is listed for an older release",
                "fail as is listed for an older release",
            ),
            Self::Error => ("could not be judged", "could not be judged"),
            Self::Fixed => {
                ("is listed as failing and now passes", "are listed as failing and now pass")
            }
            Self::Changed => {
                ("differs from its blessed listing", "differ from their blessed listing")
            }
            Self::Known => ("shows a listed defect", "show listed defects"),
            Self::Allowed => (
                "goes wrong in a way that the claimed version allows",
                "go wrong in a way that the claimed version allows",
            ),
            Self::TooNew => (
                "uses a feature that is newer than the compiler claims, is accepted, and goes wrong",
                "use a feature that is newer than the compiler claims, are accepted, and go wrong",
            ),
            Self::GoesWrong => (
                "crashes, gives wrong values or is refused where the specification allows that",
                "crash, give wrong values or are refused where the specification allows that",
            ),
            Self::Unreported => ("is invalid and was accepted", "are invalid and were accepted"),
            Self::Lucky => ("passed by luck", "passed by luck"),
            Self::Warn => ("is legal but costly or fragile", "are legal but costly or fragile"),
            Self::Skip => ("was skipped, and proves nothing", "were skipped, and prove nothing"),
            Self::Pass => ("passes", "pass"),
        };
        counted(count, one, many)
    }

    /// Whether its findings, and not the whole of its case, say which rules it is about.
    pub fn has_misses(self) -> bool {
        use Category::*;
        !matches!(self, Error | Fixed | Lucky | Skip | Pass)
    }
}
