//! What a failure does to a user. That comes from the run's findings, whatever class a list gives the defect.

use accord_defects::DefectClass;
use accord_engine::{Cause, CheckName, Evidence, Finding, Gap, Outcome, Platform, Status, Verdict};
use accord_run::process::Ending;

/// What one miss points to, taken alone.
pub(super) fn harm_of(miss: &Finding) -> DefectClass {
    match (miss.check, &miss.cause) {
        (CheckName::Values, _) | (_, Cause::EndedEarly) => DefectClass::SilentlyWrong,
        (_, Cause::Ended(stop)) if stop.ending == Ending::Exited(0) => DefectClass::MissedError,
        (CheckName::Exit, _)
        | (_, Cause::CompilerCrashed { .. })
        | (_, Cause::CrashNotError(_) | Cause::StoppedElsewhere { .. }) => DefectClass::Crash,
        (CheckName::Build, _) => DefectClass::RefusesValidCode,
        (CheckName::Rejected | CheckName::Error, _) => DefectClass::MissedError,
        _ => DefectClass::OtherRule,
    }
}

/// The misses that break a rule, and the wrong values, crashes and refusals that break none.
pub(crate) fn failures(outcome: &Outcome) -> Vec<&Finding> {
    // What a control misses is what it is for.
    if outcome.verdict == Verdict::Pass {
        return Vec::new();
    }
    let misses = outcome.findings.iter().filter(|finding| finding.is(Status::Missed));
    let is_failure =
        |miss: &&Finding| miss.breaks_rule() || harm_of(miss) <= DefectClass::RefusesValidCode;
    gravest_first(misses.filter(is_failure))
}

/// What a miss does not say of itself, and the rest of the program's evidence does.
pub(super) struct Circumstances {
    compiler_crashed: bool,
    timed_out: bool,
}

impl Circumstances {
    pub fn of(outcome: &Outcome, evidence: Option<&Evidence>, platform: &Platform) -> Self {
        let profile = &platform.toolchain.profile;
        let causes = || outcome.findings.iter().map(|finding| &finding.cause);
        let compiler_crashed = match evidence.and_then(|it| it.attempt.builds.as_ref()) {
            Some(builds) => {
                !profile.refused(&builds.legal.as_ref().unwrap_or(&builds.main).finished)
            }
            // With its record lost, the compiler's first complaint is all that is left.
            None => causes().filter_map(Cause::message).any(|message| {
                profile.crashed.as_ref().is_some_and(|pattern| pattern.is_match(message))
            }),
        };
        let timed_out =
            causes().any(|it| matches!(it, Cause::Unjudged { gap: Gap::TimedOut { .. } }));
        Self { compiler_crashed, timed_out }
    }

    /// The gravest harm of `misses`. Wrong values are silent only if the program did not also stop or hang.
    pub fn harm(&self, misses: &[&Finding]) -> Option<DefectClass> {
        let harms = || misses.iter().copied().map(harm_of);
        let stopped = self.timed_out || harms().any(|harm| harm == DefectClass::Crash);
        Some(match harms().min()? {
            DefectClass::SilentlyWrong if stopped => DefectClass::Crash,
            DefectClass::RefusesValidCode if self.compiler_crashed => DefectClass::Crash,
            harm => harm,
        })
    }
}

/// Those that break a rule come first. Equally grave ones keep the order in which they happened.
pub(super) fn gravest_first<'a>(
    findings: impl IntoIterator<Item = &'a Finding>,
) -> Vec<&'a Finding> {
    let mut all = Vec::from_iter(findings);
    all.sort_by_key(|finding| (!finding.breaks_rule(), harm_of(finding)));
    all
}
