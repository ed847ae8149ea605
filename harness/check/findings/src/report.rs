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
    /// Nothing ran on the reference.
    NotChecked,
    /// Nothing was found, and a part of the run went unchecked.
    PartlyChecked,
    /// All was checked, but for the gaps that the user accepts.
    NoMistake,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub kind: Kind,
    pub variable: Option<String>,
}

impl Mistake {
    fn of(finding: &Finding) -> Self {
        Self { kind: finding.kind, variable: finding.variable.clone() }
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
        let is_total = |gap| gap == GapKind::NoDeviceWork;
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

    /// What works as written, but rests on an open point or on threads that write one value.
    pub fn oddities(&self) -> BTreeSet<Mistake> {
        self.notes.iter().filter(|it| it.excuse != Some(Excuse::Stopped)).map(Mistake::of).collect()
    }

    pub fn has_open_point(&self) -> bool {
        self.notes.iter().any(|it| matches!(it.excuse, Some(Excuse::OpenPoint { .. })))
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
