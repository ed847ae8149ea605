//! Turns evidence into a verdict. It reads no file and runs nothing.

mod baseline;
mod blessed;
mod compilation;
mod conduct;
mod events;
mod failure;
mod folding;
mod lowering;
pub mod measure;
mod order;
mod reference_run;
mod sequence;
mod step_log;
mod steps;
mod values;

pub use baseline::expected_work;
pub(crate) use folding::fold;
pub use steps::{Step, describe, listing, steps};

use crate::catalog::Level;
use crate::expected::Expectations;
use crate::{
    Cause, CheckName, Evidence, Finding, Gap, Outcome, Platform, Program, ProgramId, Status,
    Verdict,
};
use accord_defects::{KnownRef, Sighting};
use accord_events::Activity;
use accord_events::raw::TracerFailure;
use accord_run::Error;
use failure::{Decision, titles};

/// All that one verdict rests on.
struct Case<'a> {
    evidence: &'a Evidence,
    program: &'a Program,
    relatives: &'a [Evidence],
    platform: &'a Platform,
    expectations: &'a Expectations,
    /// The level at which it was built, such as `O2`.
    optimisation: String,
}

/// `relatives` holds the variants that the program's checks compare it with.
pub fn judge(
    evidence: &Evidence,
    relatives: &[Evidence],
    platform: &Platform,
    expectations: &Expectations,
) -> Outcome {
    let program = &evidence.program;
    let optimisation = platform.toolchain.optimisation(&program.code);
    let case = Case { evidence, program, relatives, platform, expectations, optimisation };
    let mut outcome = unfinished(&program.id, platform, String::new());
    outcome.title.clone_from(&program.title);
    outcome.rules = program.subjects.iter().cloned().collect();
    let decision = match (&evidence.attempt.obstacle, case.harness_fault()) {
        (Some(obstacle), _) => Decision::new(Verdict::Skip, obstacle),
        (_, Some(fault)) => Decision::new(Verdict::Error, fault),
        _ => {
            outcome.findings = case.findings();
            let flag = outcome.findings.iter().find(|finding| case.is_flag(finding));
            outcome.flagged = program.control.map(|_| flag.is_some());
            outcome.escaped = case.listed(|seen| seen.intermittent).map(|it| it.name).collect();
            match flag {
                // The defect in a control may well upset other checks too.
                Some(flag) => Decision::new(
                    Verdict::Pass,
                    format!("the control is flagged: {}", flag.symptom()),
                ),
                None => case.decide(&outcome.findings),
            }
        }
    };
    Decision {
        verdict: outcome.verdict,
        reason: outcome.reason,
        known: outcome.known,
        excuse: outcome.excuse,
    } = decision;
    if outcome.verdict != Verdict::Fixed {
        outcome.escaped.retain(|name| outcome.known.iter().all(|known| known.name != *name));
    }
    outcome.unwitnessed = program.unwitnessed;
    if program.unwitnessed && outcome.verdict != Verdict::Pass && !outcome.fails_as_before() {
        outcome.reason += Outcome::UNWITNESSED;
    }
    outcome
}

/// The outcome of a program that left no evidence.
pub fn unfinished(id: &ProgramId, platform: &Platform, reason: String) -> Outcome {
    Outcome {
        id: id.clone(),
        verdict: Verdict::Error,
        reason,
        title: String::new(),
        rules: Vec::new(),
        tracer: platform.tracer.to_string(),
        device: platform.device.clone(),
        flagged: None,
        known: Vec::new(),
        escaped: Vec::new(),
        excuse: None,
        unwitnessed: false,
        findings: Vec::new(),
    }
}

impl Case<'_> {
    /// A source from `--programs`, which has nothing but its exit status to go by.
    fn is_plain(&self) -> bool {
        let Program { rules, checks, baseline, kernels, .. } = self.program;
        rules.is_empty() && checks.is_empty() && baseline.is_none() && !kernels
    }

    fn is_only_lowered(&self) -> bool {
        self.platform.toolchain.only_lowers(self.program.language)
    }

    fn harness_fault(&self) -> Option<String> {
        let attempt = &self.evidence.attempt;
        let mut events = self.evidence.trace().into_iter().flat_map(|trace| &trace.events);
        let unsupported = events.find_map(|event| match &event.activity {
            Activity::Unsupported { message } => {
                let is_reference = self.platform.is_reference();
                let runner = if is_reference { "the reference" } else { "the virtual GPU" };
                Some(format!("{runner} cannot run it: {message}"))
            }
            _ => None,
        });
        let failed = attempt.run.iter().find_map(|run| TracerFailure::decode(&run.finished.stderr));
        let refused = attempt.run.iter().chain(&attempt.reference).find_map(|run| {
            accord_run::machine::refused_context(&run.finished)
                .map(|line| Error::DeviceBusy(line).to_string())
        });
        let limited = attempt.run.as_ref().and_then(|run| self.limit_that_stopped(&run.finished));
        let unbuilt = attempt.builds.is_none().then(|| "it was never built".to_owned());
        attempt
            .fault
            .clone()
            .or(unsupported)
            .or(refused)
            .or(failed.map(|failure| format!("tracer failed: {}", failure.why)))
            .or(limited.map(|sign| format!("the machine stopped it ({sign}); check its limits")))
            .or(unbuilt)
    }

    fn findings(&self) -> Vec<Finding> {
        let attempt = &self.evidence.attempt;
        let mut findings: Vec<_> =
            attempt.builds.iter().flat_map(|builds| self.compilation(builds)).collect();
        if let Some(run) = &attempt.run {
            findings.extend(self.conduct(&run.finished, &self.step_log(&run.finished)));
            findings.extend(self.events(run));
        } else if !self.program.expects_rejection()
            && attempt.builds.as_ref().is_some_and(|b| b.main.finished.succeeded())
        {
            let lowered = attempt.builds.as_ref().and_then(|builds| builds.main.lowered.as_ref());
            findings.extend(lowered.into_iter().flat_map(|lowered| self.lowering(lowered)));
            let gap = if self.is_only_lowered() { Gap::OnlyLowered } else { Gap::NoProgram };
            // It comes first, so that it is the reason of the skip.
            findings.insert(0, Finding::unjudged(CheckName::Exit, gap));
        }
        for finding in &mut findings {
            finding.rule = self.program.rule(finding.rule.as_ref()).map(|rule| rule.id.clone());
            if finding.source.is_none() {
                finding.source =
                    finding.steps().first().and_then(|step| self.program.line_of_step(step));
            }
            if finding.breaks_rule() && self.may_have_been_silent(finding) {
                finding.level = Level::Quality;
            }
            if finding.status == Status::Held {
                (finding.expected, finding.observed) = Default::default();
            }
        }
        findings
    }

    fn is_flag(&self, finding: &Finding) -> bool {
        Some(finding.check) == self.program.control && finding.is(Status::Missed)
    }

    /// The defects that have such an entry for this program.
    fn listed(&self, is_wanted: fn(&Sighting) -> bool) -> impl Iterator<Item = KnownRef> {
        let defects = self.expectations.defects.iter();
        defects
            .filter(move |(_, defect)| self.sightings(defect, self.release()).any(is_wanted))
            .map(|(name, defect)| defect.reference(name))
    }

    fn decide(&self, findings: &[Finding]) -> Decision {
        let misses: Vec<_> = findings.iter().filter(|finding| finding.breaks_rule()).collect();
        if !misses.is_empty() {
            return self.failure(&misses);
        }
        let gaps: Vec<_> = findings.iter().filter(|finding| finding.is(Status::Unknown)).collect();
        if let Some(gap) = gaps.first() {
            // Whatever the message means, a compiler of that age does not owe the error.
            let is_message = |gap: &&Finding| {
                matches!(gap.cause, Cause::Unjudged { gap: Gap::UnknownError { .. } })
            };
            return match self.excuse().filter(|_| gaps.iter().all(is_message)) {
                Some(excuse) => Decision::skip(excuse, gap),
                None => Decision::new(Verdict::Error, gap.symptom()),
            };
        }
        let skipped = findings.iter().find(|finding| finding.is(Status::Skipped));
        match (self.program.control, skipped) {
            (Some(_), Some(skipped)) => Decision::new(Verdict::Skip, &skipped.seen),
            (Some(control), None) => unflagged(control, findings),
            (None, _) => self.legal(findings, skipped),
        }
    }

    /// The verdict on a program that broke no rule.
    fn legal(&self, findings: &[Finding], skipped: Option<&Finding>) -> Decision {
        let warnings: Vec<_> = findings.iter().filter(|it| it.is(Status::Missed)).collect();
        let shown = self.defects_behind(&warnings, self.release());
        let went_wrong = warnings
            .iter()
            .any(|it| matches!(it.check, CheckName::Build | CheckName::Exit | CheckName::Values));
        let fixed: Vec<_> = self.listed(|seen| !seen.intermittent).collect();
        // What is listed for a release that runs nothing shows while it compiles.
        if let Some(first) = fixed.first()
            && (skipped.is_none() || self.is_only_lowered())
            && shown.is_empty()
            && !went_wrong
        {
            let result = if skipped.is_none() { "passed" } else { "was lowered, though never run" };
            let reason =
                format!("it is listed under `{}`, and {result}; narrow that entry", first.name);
            return Decision { known: fixed, ..Decision::new(Verdict::Fixed, reason) };
        }
        let changed =
            findings.iter().find(|f| f.check == CheckName::Listing && f.status == Status::Missed);
        match (changed, warnings.first(), skipped) {
            (Some(changed), ..) => Decision::new(Verdict::Changed, &changed.seen),
            (_, Some(warning), _) if shown.is_empty() => {
                Decision::new(Verdict::Warn, warning.symptom())
            }
            (_, Some(_), _) => {
                let reason = format!("the specification may allow this: {}", titles(&shown));
                Decision { known: shown, ..Decision::new(Verdict::Warn, reason) }
            }
            (.., Some(skipped)) => Decision::new(Verdict::Skip, &skipped.seen),
            _ if self.is_plain() && self.platform.falls_back(self.program.language) => {
                Decision::new(Verdict::Pass, "it ran on the host")
            }
            _ => Decision::new(Verdict::Pass, ""),
        }
    }
}

/// The verdict on a control whose check did not miss.
fn unflagged(control: CheckName, findings: &[Finding]) -> Decision {
    // Running everything synchronously is legal, and leaves no disorder to flag.
    let is_required =
        |f: &Finding| f.check == control && f.level == Level::Spec && control != CheckName::Order;
    if findings.iter().any(is_required) || findings.iter().all(|f| f.check != control) {
        let reason = format!("the control has a defect that `{control}` did not flag");
        Decision::new(Verdict::Error, reason)
    } else {
        let reason = format!("the control costs no `{control}` here, so it proves nothing");
        Decision::new(Verdict::Skip, reason)
    }
}
