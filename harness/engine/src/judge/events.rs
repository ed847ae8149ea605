//! Judges a trace against a case's own checks.

use super::Case;
use super::conduct::Diary;
use super::measure::{self, Reading};
use super::steps::{Step, listing, steps};
use crate::catalog::{Level, Measure, MeasureTest, Steps, Test};
use crate::process::Ending;
use crate::tracer::TracerKind;
use crate::{CheckName, Execution, Finding, Status};
use accord_events::{Activity, Trace};

/// Why a check could not be made.
pub(super) type Unjudged = (Status, String);

/// A trace that is whole, cut into the steps that ran to their end.
pub(super) struct Traced<'a> {
    pub trace: &'a Trace,
    pub steps: Vec<Step<'a>>,
    /// The program stopped in a step after these.
    pub stopped: bool,
}

impl<'a> Traced<'a> {
    pub fn select(&self, names: &Steps) -> Result<Vec<Step<'a>>, Unjudged> {
        match names.0.iter().find(|name| self.steps.iter().all(|step| step.name != *name)) {
            Some(name) if self.stopped => {
                Err((Status::Skipped, format!("the program stopped before the end of `{name}`")))
            }
            Some(name) => Err((Status::Unknown, format!("the step `{name}` never ran"))),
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
    pub(super) fn traced(&self, run: Option<&'a Execution>) -> Result<Traced<'a>, Unjudged> {
        let lost = |why: &str| Err((Status::Unknown, format!("the trace is lost: {why}")));
        if self.platform.tracer == TracerKind::None {
            let why =
                self.platform.passed_over.first().map(|why| format!(": {why}")).unwrap_or_default();
            return Err((Status::Skipped, format!("no tracer{why}")));
        }
        let Some(Execution { finished, trace: Some(trace) }) = run else {
            return lost("its events file is missing");
        };
        if let Some(reason) = &trace.lost {
            let may_stop =
                self.program.baseline.as_ref().is_some_and(|baseline| baseline.may_stop.is_some());
            if may_stop && !finished.succeeded() {
                return Err((Status::Skipped, format!("it stopped, as it may, and {reason}")));
            }
            return lost(reason);
        }
        if let Some(Activity::Unread { text }) =
            trace.events.iter().map(|e| &e.activity).find(|a| matches!(a, Activity::Unread { .. }))
        {
            return lost(&format!("a line of the log was not understood: {text}"));
        }
        let (mut steps, diary) = (steps(trace), Diary::read(finished));
        // Threads may write their marks in one order and trace them in another.
        if !finished.truncated && diary.steps.len() != steps.len() {
            return lost(&format!(
                "it has {} of the program's {} marks",
                steps.len() - 1,
                diary.steps.len() - 1
            ));
        }
        let stopped = diary.last_step() != "done" && finished.ending != Ending::Exited(0);
        if stopped && !self.program.tests().any(|test| matches!(test, Test::Exit(_))) {
            steps.pop();
        }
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
            let finding =
                judged.unwrap_or_else(|(status, why)| Finding::new(check.test.name(), status, why));
            findings.push(finding.of(check));
        }
        match (&self.program.baseline, &traced) {
            (Some(baseline), Ok(traced)) => {
                findings.extend(self.against_baseline(baseline, traced))
            }
            (Some(_), Err((status, why))) => {
                findings.push(Finding::new(CheckName::Transfers, *status, why))
            }
            (None, _) => {}
        }
        findings.extend(self.reference());
        if let (Some(blessed), Ok(traced)) =
            (self.expectations.listings.get(self.program.id.as_str()), &traced)
        {
            let observed = listing(traced.trace);
            let same = *blessed == observed;
            let finding = Finding::judged(
                CheckName::Listing,
                same,
                if same { "as blessed" } else { "unlike the blessed listing" },
            );
            findings.push(Finding {
                expected: blessed.clone(),
                observed,
                ..finding.at_level(Level::Open)
            });
        }
        findings
    }

    /// The proof that compute constructs left the host.
    fn device(&self, run: &Execution, traced: &Result<Traced, Unjudged>) -> Option<Finding> {
        let (platform, language) = (self.platform, self.program.language);
        let (status, seen) = match traced {
            _ if self.is_plain() || platform.toolchain.profile.host_is_device => return None,
            _ if platform.falls_back(language) => {
                (Status::Skipped, "it ran on the host, which proves nothing about a device".into())
            }
            _ if !self.program.kernels => return None,
            Ok(traced)
                if traced
                    .trace
                    .events
                    .iter()
                    .any(|e| matches!(e.activity, Activity::Launch(_))) =>
            {
                (Status::Held, "a kernel ran on the device".into())
            }
            _ if !run.finished.succeeded() => return None,
            Ok(_) => (Status::Unknown, "no kernel was seen, so it may have run on the host".into()),
            Err((Status::Skipped, _)) if !platform.toolchain.profile.device_env.is_empty() => (
                Status::Held,
                "the probe ran on the device, and the runner forbids the host".into(),
            ),
            Err(unjudged) => unjudged.clone(),
        };
        Some(Finding::new(CheckName::Device, status, seen))
    }

    fn sees(&self, measure: Measure) -> Result<(), Unjudged> {
        self.platform
            .blind_to(measure, self.program.language)
            .map_or(Ok(()), |why| Err((Status::Skipped, why)))
    }

    fn reading(&self, test: &MeasureTest, steps: &[Step]) -> Result<Reading, Unjudged> {
        let status =
            if self.platform.tracer.sees_driver() { Status::Unknown } else { Status::Skipped };
        measure::read(test.measure, steps, test.per)
            .ok_or((status, format!("the trace gives no {} here", test.measure)))
    }

    fn measure(&self, test: &MeasureTest, traced: &Traced) -> Result<Finding, Unjudged> {
        let steps = traced.select(&test.steps)?;
        let (mut reading, unit) = (self.reading(test, &steps)?, test.measure.unit());
        let per = test
            .per
            .map(|per| format!(" per {}", format!("{per:?}").to_lowercase()))
            .unwrap_or_default();
        let number = |value: f64| (value * 100.0).round() / 100.0;
        let (mut seen, mut wanted) = (
            format!("{}{unit}{per}", number(reading.value)),
            format!("{}{unit}{per}", test.bounds),
        );
        if let Some(relation) = &test.relative_to {
            let (run, name) = match &relation.variant {
                _ if relation.reference => {
                    (self.evidence.attempt.reference.as_ref(), "the reference runtime's".to_owned())
                }
                None => (self.evidence.attempt.run.as_ref(), "that of".to_owned()),
                Some(variant) => {
                    let other = self
                        .relatives
                        .iter()
                        .find(|other| other.program.id.variant() == Some(variant));
                    let run = other.and_then(|other| other.attempt.run.as_ref());
                    (
                        Some(run.ok_or((
                            Status::Skipped,
                            format!("the variant `{variant}` did not run"),
                        ))?),
                        format!("{variant}'s"),
                    )
                }
            };
            let other = self.reading(
                test,
                &self.traced(run)?.select(relation.steps.as_ref().unwrap_or(&test.steps))?,
            )?;
            let name = relation
                .steps
                .iter()
                .fold(name, |name, steps| format!("{name} {}", steps.0.join(", ")));
            reading = reading.over(other);
            seen = format!(
                "{} times {name} ({seen} against {})",
                number(reading.value),
                number(other.value)
            );
            wanted = format!("{} times {name}", test.bounds);
        }
        let finding = Finding::judged(
            CheckName::Measure(test.measure),
            test.bounds.admit(reading.low, reading.high),
            seen,
        );
        let step = Some(test.steps.0.join(", ")).filter(|names| !names.is_empty());
        Ok(finding.against(wanted, excerpt(&steps)).in_step(step))
    }
}
