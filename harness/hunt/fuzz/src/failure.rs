//! How a generated program fails.

use crate::Generated;
use accord_engine::catalog::Level;
use accord_engine::{Cause, CheckName, Finding, Gap, Outcome, Status, Verdict};

/// A failure with all that is accidental left out. It is made from the typed cause, never from a finding's line.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Signature(pub String);

/// Drops numbers, addresses and quoted names from what a compiler or its runtime said.
fn essence(text: &str) -> String {
    let is_accident = |word: &&str| word.contains(|c: char| c.is_ascii_digit() || c == '\'');
    text.split_whitespace().filter(|word| !is_accident(word)).collect::<Vec<_>>().join(" ")
}

impl Signature {
    fn of(finding: &Finding) -> Self {
        let cause = &finding.cause;
        let kind = match cause {
            Cause::WrongValue(_) => "wrong data".to_owned(),
            Cause::WrongAnswer { routine, .. } => format!("wrong answer from {routine}"),
            Cause::TooManyBytes { direction, .. } => format!("needless {direction}"),
            Cause::TooFewBytes { direction, .. } => format!("missing {direction}"),
            Cause::Unordered(sequence) => format!("no wait before {}", sequence.then),
            Cause::Unjudged { gap: Gap::TimedOut { .. } } => "timed out".to_owned(),
            other => other.kind().to_string(),
        };
        let ending = cause.stop().map(|stop| stop.ending.to_string());
        let parts =
            [Some(finding.check.to_string()), Some(kind), ending, cause.message().map(essence)];
        Self(parts.into_iter().flatten().collect::<Vec<_>>().join(": "))
    }
}

fn wrong_findings(outcome: &Outcome) -> impl Iterator<Item = &Finding> {
    outcome.findings.iter().filter(|finding| {
        outcome.verdict != Verdict::Skip
            && finding.level == Level::Spec
            && matches!(finding.status, Status::Missed | Status::Unknown)
    })
}

/// The finding nearest to the cause. Wrong values are only a consequence of the others.
pub(crate) fn first_finding(outcome: &Outcome) -> Option<&Finding> {
    use CheckName::*;
    let order = [Build, Lowering, Transfers, Error, Exit, Order, Values];
    let rank = |finding: &&Finding| order.iter().position(|it| *it == finding.check);
    wrong_findings(outcome).min_by_key(|finding| rank(finding).unwrap_or(usize::MAX))
}

#[derive(Clone)]
pub struct Failure<P> {
    pub program: P,
    pub outcome: Outcome,
    pub signature: Signature,
    /// See [`Generated::place`].
    pub place: Option<String>,
    pub(crate) finding: Finding,
}

impl<P: Generated> Failure<P> {
    /// `None` if `outcome` is no failure.
    pub fn of(program: P, outcome: Outcome) -> Option<Self> {
        let (finding, place) = (first_finding(&outcome)?.clone(), program.place(&outcome));
        Some(Self { signature: Signature::of(&finding), program, outcome, place, finding })
    }

    /// `None` if no finding of `outcome` has this one's signature.
    pub(crate) fn again(&self, program: P, outcome: Outcome) -> Option<Self> {
        let signature = self.signature.clone();
        wrong_findings(&outcome).find(|finding| Signature::of(finding) == signature)?;
        Some(Self { signature, ..Self::of(program, outcome)? })
    }

    pub(crate) fn kind(&self) -> (Signature, Option<String>) {
        (self.signature.clone(), self.place.clone())
    }

    /// Whether the cause of `smaller` may be its cause too.
    pub(crate) fn is_like(&self, smaller: &Self) -> bool {
        self.kind() == smaller.kind() && self.program.covers(&smaller.program)
    }

    pub(crate) fn is_of_build(&self) -> bool {
        self.finding.check == CheckName::Build
    }

    /// Whether the states of `program` name all in it that could fail in this way.
    pub(crate) fn would_show_in_states(&self, program: &P) -> bool {
        !self.is_of_build() || program.runs_to_end()
    }

    /// Each candidate that keeps a time-out waits for it, and a shrinking has hundreds.
    pub(crate) fn is_too_slow_to_shrink(&self) -> bool {
        const MOST_SECONDS: u64 = 3;
        self.outcome.findings.iter().any(|finding| {
            matches!(finding.cause, Cause::Unjudged { gap: Gap::TimedOut { seconds } } if seconds > MOST_SECONDS)
        })
    }
}
