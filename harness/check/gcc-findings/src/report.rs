//! The result of a check.

use crate::coverage::{Coverage, GapKind};
use crate::finding::{Excuse, Finding, Kind};
use crate::suppress::Entry;
use serde::Serialize;
use std::collections::BTreeSet;

const FORMAT: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    Mistakes,
    /// Nothing ran on the device.
    NotChecked,
    /// Nothing was found, and a part of the run went unchecked.
    PartlyChecked,
    /// All was checked, but for the gaps that the user accepts.
    NoMistake,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    kind: Kind,
    variable: Option<String>,
}

impl Mistake {
    fn of(finding: &Finding) -> Self {
        Self { kind: finding.kind, variable: finding.variable.clone() }
    }

    pub fn is_out_of_bounds(&self) -> bool {
        self.kind == Kind::OutOfBounds
    }
}

/// Why something that went wrong is not the user's mistake.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum KnownCause {
    /// By the name of its file.
    Defect(String),
    OpenPoint(String),
}

impl KnownCause {
    fn of(excuse: &Excuse) -> Option<Self> {
        match excuse {
            Excuse::Defect(defect) => Some(Self::Defect(defect.name.clone())),
            Excuse::OpenPoint { text } => Some(Self::OpenPoint(text.clone())),
            _ => None,
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    /// The user's mistakes, causes first.
    pub(crate) findings: Vec<Finding>,
    /// What is worth knowing and is not the user's mistake. Each has its excuse.
    pub(crate) notes: Vec<Finding>,
    pub(crate) suppressed: usize,
    pub(crate) unused_suppressions: Vec<Entry>,
    #[serde(flatten)]
    pub(crate) coverage: Coverage,
    /// The executable's path.
    #[serde(skip)]
    pub(crate) program: String,
}

impl Report {
    pub fn conclusion(&self) -> Conclusion {
        let is_total = |gap| match gap {
            GapKind::NoDeviceWork => true,
            GapKind::Unsupported | GapKind::ForeignLaunch => self.coverage.constructs == 0,
            _ => false,
        };
        if !self.findings.is_empty() {
            Conclusion::Mistakes
        } else if self.coverage.open_gaps().any(is_total) {
            Conclusion::NotChecked
        } else if self.coverage.open_gaps().next().is_some() {
            Conclusion::PartlyChecked
        } else {
            Conclusion::NoMistake
        }
    }

    /// The user's mistakes, each by what stays the same when its lines move.
    pub fn mistakes(&self) -> BTreeSet<Mistake> {
        self.findings.iter().map(Mistake::of).collect()
    }

    /// What works as written, and may not be what its author meant: threads that write one value to one
    /// place, and copies that undo the other side's work.
    pub fn oddities(&self) -> BTreeSet<Mistake> {
        let is_odd =
            |note: &&Finding| matches!(note.excuse, Some(Excuse::SameValue | Excuse::MayBeMeant));
        self.notes.iter().filter(is_odd).map(Mistake::of).collect()
    }

    /// The listed defects and open points that the program met.
    pub fn causes(&self) -> BTreeSet<KnownCause> {
        self.notes.iter().filter_map(|note| KnownCause::of(note.excuse.as_ref()?)).collect()
    }

    /// Those that show as one of the mistakes would.
    pub fn lookalikes(&self) -> BTreeSet<KnownCause> {
        let all = self.findings.iter().chain(&self.notes).flat_map(|it| &it.lookalikes);
        all.filter_map(KnownCause::of).collect()
    }

    /// Whether a listed defect or an open point accounts for the program's early end.
    pub fn excuses_stop(&self) -> bool {
        let may_stop = |note: &&Finding| matches!(note.kind, Kind::Stopped | Kind::NotPresent);
        let mut excuses = self.notes.iter().filter(may_stop).filter_map(|it| it.excuse.as_ref());
        excuses.any(|excuse| KnownCause::of(excuse).is_some())
    }

    /// Whether the checker followed the program onto the device.
    pub fn has_watched(&self) -> bool {
        let is_unsupported = |note: &Finding| note.excuse == Some(Excuse::Unsupported);
        self.coverage.processes > 0 && !self.notes.iter().any(is_unsupported)
    }

    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: u32,
            conclusion: Conclusion,
            #[serde(flatten)]
            report: &'a Report,
        }
        let file = File { format: FORMAT, conclusion: self.conclusion(), report: self };
        format!("{:#}\n", serde_json::json!(file))
    }
}
