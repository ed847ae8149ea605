//! What the judge says of one program.

use crate::catalog::{Level, RuleId};
use crate::{Finding, Gap, ProgramId};
use accord_defects::KnownRef;
use accord_run::SpecVersion;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::VariantArray;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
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

/// A program that needs a newer OpenACC than the compiler claims.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Excuse {
    pub needs: SpecVersion,
    pub claimed: Option<SpecVersion>,
}

impl fmt::Display for Excuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it needs OpenACC {}, and ", self.needs)?;
        match self.claimed {
            Some(claimed) => write!(f, "the compiler claims {claimed}"),
            None => write!(f, "what the compiler claims is unknown"),
        }
    }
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
    /// The entries behind a `known`, a `fixed` or a `warn`, or behind a `fail` that is listed for an
    /// older release.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<KnownRef>,
    /// The defects that are listed for it as intermittent, and did not show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub escaped: Vec<String>,
    /// Why its misses make a `skip`, a `warn`, or a `known` that is no defect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub excuse: Option<Excuse>,
    /// No implementation has been seen to pass its case.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unwitnessed: bool,
    pub findings: Vec<Finding>,
}

impl Outcome {
    /// What follows the verdict of an unwitnessed case, wherever that is shown.
    pub const UNWITNESSED: &str = " [unwitnessed: no compiler has passed this case]";

    /// Whether the compiler took a feature that is newer than it claims, and the program broke a
    /// rule with no crash and no wrong value. Older results have such a `warn` for those two as well.
    pub fn is_accepted_and_wrong(&self) -> bool {
        self.verdict == Verdict::Warn && self.excuse.is_some()
    }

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

    /// The findings that break a rule.
    pub fn misses(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.breaks_rule())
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
            && !self.is_accepted_and_wrong()
            && !self.was_only_lowered()
    }

    /// Whether the compiler wrote its intermediate code, and could make no program of that.
    pub fn was_only_lowered(&self) -> bool {
        self.findings.iter().any(|finding| finding.cause == Gap::OnlyLowered.into())
    }
}
