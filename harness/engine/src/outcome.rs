//! What the judge says of one program.

use crate::ProgramId;
use crate::catalog::{Level, Measure, RuleId};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Warn,
    Fail,
    /// A listed failure.
    Known,
    /// A listed failure that passed.
    Fixed,
    /// Legal, but unlike the blessed listing.
    Changed,
    Skip,
    /// The harness could not tell.
    Error,
}

impl Verdict {
    pub const ALL: [Self; 8] = [
        Self::Pass,
        Self::Warn,
        Self::Fail,
        Self::Known,
        Self::Fixed,
        Self::Changed,
        Self::Skip,
        Self::Error,
    ];

    /// Whether it makes a run exit with status 1.
    pub fn is_unexpected(self, strict: bool) -> bool {
        matches!(self, Self::Fail | Self::Fixed | Self::Changed | Self::Error)
            || (strict && self == Self::Warn)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The kind of check behind a finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CheckName {
    Build,
    Rejected,
    Feedback,
    Exit,
    Values,
    Output,
    Error,
    /// A kernel ran on the device.
    Device,
    /// The trace is whole.
    Trace,
    /// A scenario's bytes, step by step.
    Transfers,
    Order,
    /// The reference runtime's CUDA back end made the copies that it predicts.
    Reference,
    /// The blessed listing.
    Listing,
    #[serde(untagged)]
    Measure(Measure),
}

impl fmt::Display for CheckName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Held,
    Missed,
    /// This set-up cannot observe it.
    Skipped,
    /// It should have been observable, and the evidence is missing or unclear.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

/// The result of one check.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub check: CheckName,
    pub level: Level,
    pub status: Status,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<SourceLine>,
    /// What was seen, or why nothing could be, in one line.
    pub seen: String,
    /// The two sides of the diff.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub expected: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub observed: Vec<String>,
}

impl Finding {
    pub(crate) fn new(check: CheckName, status: Status, seen: impl Into<String>) -> Self {
        Self {
            check,
            level: Level::Spec,
            status,
            rule: None,
            step: None,
            source: None,
            seen: seen.into(),
            expected: Vec::new(),
            observed: Vec::new(),
        }
    }

    pub(crate) fn judged(check: CheckName, holds: bool, seen: impl Into<String>) -> Self {
        Self::new(check, if holds { Status::Held } else { Status::Missed }, seen)
    }

    pub(crate) fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub(crate) fn citing(self, rule: Option<RuleId>) -> Self {
        Self { rule, ..self }
    }

    /// Takes the rule of the check behind it, and its level unless its own is milder.
    pub(crate) fn of(self, check: &crate::catalog::Check) -> Self {
        let level = if check.level == Level::Spec { self.level } else { check.level };
        self.at_level(level).citing(check.rule.clone())
    }

    pub(crate) fn in_step(self, step: Option<impl Into<String>>) -> Self {
        Self { step: step.map(Into::into), ..self }
    }

    /// Sets the diff: `expected` against what was seen, followed by `detail`.
    pub(crate) fn against(self, expected: impl Into<String>, detail: Vec<String>) -> Self {
        let observed = std::iter::once(self.seen.clone()).chain(detail).collect();
        Self { expected: vec![expected.into()], observed, ..self }
    }

    /// Whether it bears on the verdict with this status.
    pub fn is(&self, status: Status) -> bool {
        self.status == status && self.level != Level::Open
    }

    /// Whether a reader of the verdict needs to see it.
    pub fn is_notable(&self) -> bool {
        self.is(Status::Missed)
            || self.is(Status::Unknown)
            || (self.check == CheckName::Listing && self.status == Status::Missed)
    }

    /// The line that a known failure's patterns are matched against.
    pub fn symptom(&self) -> String {
        match &self.step {
            Some(step) => format!("{} in {step}: {}", self.check, self.seen),
            None => format!("{}: {}", self.check, self.seen),
        }
    }
}

/// The listed defect behind a `known` or `fixed` verdict, or behind a `fail` that is listed for an
/// older release.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownRef {
    pub name: String,
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: ProgramId,
    pub verdict: Verdict,
    /// Why, in one line. Empty for a plain pass.
    pub reason: String,
    pub title: String,
    pub rules: Vec<RuleId>,
    pub tracer: String,
    pub device: String,
    /// For a control: whether its check flagged it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flagged: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<KnownRef>,
    /// The defects that are listed for it as intermittent, and did not show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub escaped: Vec<String>,
    pub findings: Vec<Finding>,
}

impl Outcome {
    /// Whether one shows only listed failures that the other escaped by luck.
    pub fn differs_by_chance(&self, other: &Self) -> bool {
        [(self, other), (other, self)].iter().any(|(hit, spared)| {
            hit.verdict == Verdict::Known
                && !matches!(spared.verdict, Verdict::Fail | Verdict::Known | Verdict::Error)
                && hit.known.iter().all(|known| spared.escaped.contains(&known.name))
        })
    }

    /// The findings that a reader needs to see, those that break a rule first.
    pub fn notable(&self) -> Vec<&Finding> {
        let mut all: Vec<_> = self.findings.iter().filter(|finding| finding.is_notable()).collect();
        all.sort_by_key(|finding| finding.level != Level::Spec);
        all
    }

    /// Whether it fails in a way that is listed, but only for an older release.
    pub fn fails_as_before(&self) -> bool {
        self.verdict == Verdict::Fail && !self.known.is_empty()
    }

    /// Whether it broke a rule, listed or not.
    pub fn is_broken(&self) -> bool {
        matches!(self.verdict, Verdict::Fail | Verdict::Known)
    }

    /// Whether there is evidence that it kept the rules.
    pub fn is_legal(&self) -> bool {
        matches!(self.verdict, Verdict::Pass | Verdict::Warn | Verdict::Changed | Verdict::Fixed)
    }
}
