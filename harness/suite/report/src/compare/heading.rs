//! The headings under which the comparison puts its rows.

use super::ChangeKind;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Change(ChangeKind),
    OneRun,
    StillBroken,
    Same,
}

pub(super) struct Words {
    /// For addresses and style sheets.
    pub key: &'static str,
    pub title: &'static str,
    pub meaning: &'static str,
}

impl Heading {
    /// The value of the filter by change that leaves out what is the same in both runs.
    pub const ANY_CHANGE: &str = "any";

    /// The one that leaves out nothing.
    pub const ALL: &str = "";

    pub fn all() -> impl Iterator<Item = Self> {
        let changes = ChangeKind::ALL.into_iter().map(Self::Change);
        changes.chain([Self::OneRun, Self::StillBroken, Self::Same])
    }

    pub fn words(self) -> Words {
        let (title, meaning) = match self {
            Self::Change(ChangeKind::Regression) => (
                "Regressions",
                "These kept the rules in the older run, and break one in the newer.",
            ),
            Self::Change(ChangeKind::Unproven) => (
                "No longer proven",
                "These kept the rules in the older run, and the newer has no evidence that they do.",
            ),
            Self::Change(ChangeKind::Symptom) => (
                "Changed symptoms",
                "These go wrong in the newer run. In the older they failed in another way, or proved nothing.",
            ),
            Self::Change(ChangeKind::Fix) => {
                ("Fixes", "These failed in the older run, and keep the rules in the newer.")
            }
            Self::Change(ChangeKind::Behaviour) => (
                "Legal changes in behaviour",
                "These keep the rules in both runs, with other copies, launches, waits, times or warnings.",
            ),
            Self::Change(ChangeKind::Chance) => (
                "By chance",
                "A defect that comes and goes is listed for both runs, and showed in one.",
            ),
            Self::OneRun => ("In only one run", "The other run does not have these programs."),
            Self::StillBroken => (
                "Still broken",
                "These go wrong in the same way in both runs, though a message may be reworded.",
            ),
            Self::Same => ("Nothing to report", "These have no regression, fix or other change."),
        };
        let key = match self {
            Self::Change(kind) => kind.word(),
            Self::OneRun => "one-run",
            Self::StillBroken => "still-broken",
            Self::Same => "same",
        };
        Words { key, title, meaning }
    }

    /// Whether its rows show their source and the findings of both runs.
    pub fn has_evidence(self) -> bool {
        self != Self::Same
    }
}
