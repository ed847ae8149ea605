//! Judges a trace against a case's own checks.

use super::Case;
use super::blessed::against_listing;
use super::measure::{self, Reading};
use super::step_log::StepLog;
use super::steps::{Step, steps_by_process};
use crate::catalog::{Measure, MeasureTest, Relation, Steps, Test};
use crate::cause::{Divisor, Measurement, OtherRun, Ratio};
use crate::{Cause, CheckName, Execution, Finding, Gap, Number, Status};
use accord_events::{Activity, Trace};
use accord_run::process::Ending;
use accord_run::tracer::TracerKind;

/// A trace that is whole, cut into the steps that ran to their end.
pub(super) struct Traced<'a> {
    pub trace: &'a Trace,
    pub steps: Vec<Step<'a>>,
    /// The program stopped in a step after these.
    pub stopped: bool,
}

impl<'a> Traced<'a> {
    pub fn select(&self, names: &Steps) -> Result<Vec<Step<'a>>, Gap> {
        match names.0.iter().find(|name| self.steps.iter().all(|step| step.name != *name)) {
            Some(step) if self.stopped => Err(Gap::StoppedBefore { step: step.clone() }),
            Some(step) => Err(Gap::StepNeverRan { step: step.clone() }),
            None => Ok(self
                .steps
                .iter()
                .filter(|step| names.0.is_empty() || names.0.iter().any(|n| n == step.name))
                .copied()
                .collect()),
        }
    }
}

/// Up to a screenful of the events of some steps.
pub(super) fn excerpt(steps: &[Step]) -> Vec<String> {
    const LINES: usize = 12;
    let mut lines: Vec<_> = steps.iter().flat_map(|step| step.describe()).take(LINES + 1).collect();
    lines.iter_mut().skip(LINES).for_each(|line| *line = "...".into());
    lines
}

impl<'a> Case<'a> {
    pub(super) fn traced(&self, run: Option<&'a Execution>) -> Result<Traced<'a>, Gap> {
        if self.platform.tracer == TracerKind::None {
            return Err(Gap::NoTracer { why: self.platform.passed_over.first().cloned() });
        }
        let Some(Execution { finished, trace: Some(trace) }) = run else {
            return Err(Gap::NoEventsFile);
        };
        if let Some(why) = trace.lost.clone() {
            let may_stop =
                self.program.baseline.as_ref().is_some_and(|baseline| baseline.may_stop.is_some());
            let is_excused = may_stop && !finished.succeeded();
            return Err(if is_excused {
                Gap::TraceLostInStop { why }
            } else {
                Gap::TraceLost { why }
            });
        }
        if let Some(Activity::Unread { text }) =
            trace.events.iter().map(|e| &e.activity).find(|a| matches!(a, Activity::Unread { .. }))
        {
            return Err(Gap::UnreadLog { line: text.clone() });
        }
        let (mut processes, log) = (steps_by_process(trace), StepLog::read(finished));
        // Threads may write their marks in one order and trace them in another.
        let traced = processes.iter().map(|steps| steps.len() as u64 - 1).sum();
        let written = log.steps.len() as u64 - 1;
        if !finished.truncated && traced != written {
            return Err(Gap::MarksMissing { traced, written });
        }
        let stopped = !log.is_done() && finished.ending != Ending::Exited(0);
        if stopped && !self.program.tests().any(|test| matches!(test, Test::Exit(_))) {
            processes.iter_mut().for_each(|steps| _ = steps.pop());
        }
        let steps = processes.concat();
        Ok(Traced { trace, steps, stopped })
    }

    pub(super) fn events(&self, run: &'a Execution) -> Vec<Finding> {
        let traced = self.traced(Some(run));
        let mut findings = Vec::from_iter(self.device(run, &traced));
        for check in &self.program.checks {
            let traced = traced.as_ref().map_err(Clone::clone);
            let judged = match &check.test {
                Test::Measure(test) => self
                    .sees(test.measure)
                    .and(traced)
                    .and_then(|traced| self.measure(test, traced)),
                Test::Order { first, then } => {
                    self.sees(Measure::Waits).and(traced).and_then(|t| self.order(first, then, t))
                }
                _ => continue,
            };
            let finding = judged.unwrap_or_else(|gap| Finding::unjudged(check.test.name(), gap));
            findings.push(finding.of(check));
        }
        match (&self.program.baseline, &traced) {
            (Some(baseline), Ok(traced)) => {
                findings.extend(self.against_baseline(baseline, traced))
            }
            (Some(_), Err(gap)) => {
                findings.push(Finding::unjudged(CheckName::Transfers, gap.clone()))
            }
            (None, Ok(traced))
                if self.program.measure_reference && self.program.scenario.is_none() =>
            {
                findings.extend(self.against_reference_run(traced))
            }
            (None, _) => {}
        }
        findings.extend(self.reference());
        if let (Some(blessed), Ok(traced)) =
            (self.expectations.listings.get(self.program.id.as_str()), &traced)
        {
            findings.push(against_listing(blessed, traced.trace));
        }
        findings
    }

    /// The proof that compute constructs left the host.
    fn device(&self, run: &Execution, traced: &Result<Traced, Gap>) -> Option<Finding> {
        let (platform, language) = (self.platform, self.program.language);
        let launched = |traced: &Traced| {
            traced.trace.events.iter().any(|event| matches!(event.activity, Activity::Launch(_)))
        };
        let forbids_host = !platform.toolchain.profile.device_env.is_empty();
        let proof = match traced {
            _ if self.is_plain() || platform.toolchain.profile.host_is_device => return None,
            _ if platform.falls_back(language) => Err(Gap::RanOnHost),
            _ if !self.program.kernels => return None,
            Ok(traced) if launched(traced) => Ok(Cause::KernelRan),
            _ if !run.finished.succeeded() => return None,
            Ok(_) => Err(Gap::NoKernelSeen),
            Err(gap) if gap.status() == Status::Skipped && forbids_host => Ok(Cause::HostForbidden),
            Err(gap) => Err(gap.clone()),
        };
        Some(match proof {
            Ok(cause) => Finding::held(CheckName::Device, cause),
            Err(gap) => Finding::unjudged(CheckName::Device, gap),
        })
    }

    fn sees(&self, measure: Measure) -> Result<(), Gap> {
        self.platform.blind_to(measure, self.program.language).map_or(Ok(()), Err)
    }

    fn reading(&self, test: &MeasureTest, steps: &[Step]) -> Result<Reading, Gap> {
        let measure = test.measure;
        measure::read(measure, steps, test.per).ok_or(match self.platform.tracer.sees_driver() {
            true => Gap::NoReading { measure },
            false => Gap::NotInLog { measure },
        })
    }

    /// The other side of a ratio.
    fn divisor(&self, test: &MeasureTest, relation: &Relation) -> Result<(Reading, Divisor), Gap> {
        let attempt = &self.evidence.attempt;
        let (execution, run) = match &relation.variant {
            _ if relation.reference => (attempt.reference.as_ref(), OtherRun::Reference),
            None => (attempt.run.as_ref(), OtherRun::Same),
            Some(variant) => {
                let other =
                    self.relatives.iter().find(|other| other.program.id.variant() == Some(variant));
                let execution = other.and_then(|other| other.attempt.run.as_ref());
                let execution = execution.ok_or(Gap::VariantNotRun { variant: variant.clone() })?;
                (Some(execution), OtherRun::Variant(variant.clone()))
            }
        };
        let steps =
            self.traced(execution)?.select(relation.steps.as_ref().unwrap_or(&test.steps))?;
        let named = relation.steps.clone().unwrap_or_default().0;
        Ok((self.reading(test, &steps)?, Divisor { run, steps: named }))
    }

    fn measure(&self, test: &MeasureTest, traced: &Traced) -> Result<Finding, Gap> {
        let steps = traced.select(&test.steps)?;
        let mut reading = self.reading(test, &steps)?;
        let mut measured = Measurement {
            measure: test.measure,
            value: Number::rounded(reading.value),
            per: test.per,
            steps: test.steps.0.clone(),
            ratio: None,
        };
        let mut wanted = format!("{}{}", test.bounds, measured.unit());
        if let Some(relation) = &test.relative_to {
            let (other, of) = self.divisor(test, relation)?;
            reading = reading.over(other);
            wanted = format!("{} times {of}", test.bounds);
            let [value, divisor] = [reading.value, other.value].map(Number::rounded);
            measured.ratio = Some(Ratio { value, divisor, of });
        }
        let holds = test.bounds.admit(reading.low, reading.high);
        let finding =
            Finding::judged(CheckName::Measure(test.measure), holds, Cause::Measured(measured));
        let step = Some(test.steps.0.join(", ")).filter(|names| !names.is_empty());
        Ok(finding.against(wanted, excerpt(&steps)).in_step(step))
    }
}
