//! Judges a trace against the reference runtime's prediction.

use super::Case;
use super::events::{Traced, excerpt};
use super::measure;
use super::steps::Step;
use crate::catalog::{Level, Measure, RuleId};
use crate::cause::{Measurement, Stop};
use crate::{Cause, CheckName, Execution, Finding, Gap, Number};
use accord_events::{Activity, Direction, SMALLEST_USER_COPY};
use accord_reference::{Baseline, ExpectedStep, StagedCopy};

/// Bytes that may or must still move, each with the step by whose end they are due.
#[derive(Default)]
struct Ledger(Vec<(usize, u64)>);

impl Ledger {
    fn total(&self) -> u64 {
        self.0.iter().map(|(_, bytes)| bytes).sum()
    }

    /// Sets `bytes` against what is due first, and returns the rest.
    fn pay(&mut self, mut bytes: u64) -> u64 {
        self.0.sort_unstable();
        for (_, open) in &mut self.0 {
            let paid = bytes.min(*open);
            (bytes, *open) = (bytes - paid, *open - paid);
        }
        bytes
    }

    /// Closes what is due by `step`, and returns how much of it was still open.
    fn close(&mut self, step: usize) -> u64 {
        self.0.extract_if(.., |(due, _)| *due <= step).map(|(_, bytes)| bytes).sum()
    }
}

/// What the reference runtime does in a step, for a reader.
fn describe(step: &ExpectedStep) -> Vec<String> {
    expected_work(step).into_iter().map(|(_, text)| text).collect()
}

/// As [`describe`], each with its direction. A launch has none.
pub fn expected_work(step: &ExpectedStep) -> Vec<(Option<Direction>, String)> {
    let copies =
        step.transfers.iter().filter(|copy| copy.bytes.most >= SMALLEST_USER_COPY).map(|copy| {
            let (least, most) = (copy.bytes.least, copy.bytes.most);
            let bytes = if least == most { most.to_string() } else { format!("{least} to {most}") };
            (Some(copy.direction), format!("{} {bytes} bytes of {}", copy.direction, copy.variable))
        });
    copies.chain(step.launches.then(|| (None, "launch".to_owned()))).collect()
}

impl<'a> Case<'a> {
    pub(super) fn steps_on_reference(&self, run: &'a Execution) -> Result<Vec<Step<'a>>, Gap> {
        if !run.finished.succeeded() {
            let message = run.finished.stderr.lines().next_back().map(str::to_owned);
            return Err(Gap::ReferenceStopped {
                stop: Stop { ending: run.finished.ending, message },
            });
        }
        let traced = self.traced(Some(run));
        traced.map(|it| it.steps).map_err(|gap| Gap::ReferenceUntraced { gap: Box::new(gap) })
    }

    pub(super) fn against_baseline(&self, baseline: &Baseline, traced: &Traced) -> Vec<Finding> {
        let stops = baseline.error.is_some() || baseline.may_stop.is_some();
        let expected = &baseline.steps
            [..baseline.steps.len() - usize::from(stops && !baseline.steps.is_empty())];
        let pairs: Vec<_> = expected.iter().zip(traced.steps.iter().copied()).collect();
        let astray =
            pairs.iter().find(|(wanted, step)| wanted.mark != step.name).map(|(wanted, _)| *wanted);
        if let Some(wanted) = astray.or(expected.get(pairs.len()).filter(|_| !traced.stopped)) {
            let gap = Gap::MarksAstray { at: wanted.mark.clone() };
            return vec![Finding::unjudged(CheckName::Transfers, gap)];
        }
        let mut findings = copies_of_steps(&pairs);
        if self.platform.tracer.sees_driver() {
            findings.extend(self.orderings(baseline, traced, &pairs));
            findings.extend(costs(baseline, &pairs));
        } else if baseline.queues > 0 {
            findings.push(Finding::unjudged(CheckName::Order, Gap::OrderNotInLog));
        }
        findings
    }

    /// The CUDA back end must make exactly the copies of the memory back end.
    pub(super) fn reference(&self) -> Option<Finding> {
        let attempt = &self.evidence.attempt;
        let run = attempt.reference.as_ref().filter(|_| self.program.scenario.is_some())?;
        let unknown = |gap| Finding::unjudged(CheckName::Reference, gap);
        let steps = match self.steps_on_reference(run) {
            Ok(steps) => steps,
            Err(gap) => return Some(unknown(gap)),
        };
        let line = |step: &str, direction, bytes| format!("{step}: {direction} {bytes} bytes");
        let expected: Vec<_> = attempt
            .predicted
            .iter()
            .map(|StagedCopy { step, direction, bytes }| line(step, *direction, *bytes))
            .collect();
        let copies = steps.iter().flat_map(|step| {
            step.events.iter().filter_map(|e| Some((step.name, e.activity.transfer()?)))
        });
        let observed: Vec<_> =
            copies.map(|(step, (direction, copy))| line(step, direction, copy.bytes)).collect();
        Some(match expected == observed {
            true => Finding::held(
                CheckName::Reference,
                Cause::CopiesAsPredicted { copies: expected.len() as u64 },
            ),
            false => Finding { expected, observed, ..unknown(Gap::ReferenceDiffers) },
        })
    }
}

pub(super) fn copies_of_steps(pairs: &[(&ExpectedStep, Step)]) -> Vec<Finding> {
    let mut findings =
        [Direction::Upload, Direction::Download].map(|way| transfers(pairs, way)).concat();
    if findings.is_empty() {
        let steps = pairs.len() as u64;
        findings.push(Finding::held(CheckName::Transfers, Cause::TransfersHeld { steps }));
    }
    findings
}

/// Async copies may be issued at any step until they are due, so bytes are carried forward.
fn transfers(pairs: &[(&ExpectedStep, Step)], direction: Direction) -> Vec<Finding> {
    let (mut owed, mut allowed) = (Ledger::default(), Ledger::default());
    let mut findings: Vec<Finding> = Vec::new();
    for (index, (wanted, step)) in pairs.iter().enumerate() {
        for transfer in wanted.transfers.iter().filter(|transfer| transfer.direction == direction) {
            owed.0.push((transfer.due, transfer.bytes.least));
            allowed.0.push((transfer.due, transfer.bytes.most));
        }
        let ((user, all), room) = (step.bytes(direction), allowed.total());
        owed.pay(all);
        let surplus = allowed.pay(user);
        allowed.close(index);
        let cause = match owed.close(index) {
            0 if surplus <= Measure::MERGED_BOOKKEEPING => continue,
            0 => Cause::TooManyBytes { direction, bytes: user, most: room },
            _ => Cause::TooFewBytes { direction, bytes: user },
        };
        let summary = || std::iter::once(wanted.summary.clone());
        let finding = Finding::missed(CheckName::Transfers, cause).in_step(Some(step.name));
        let is_late = |(earlier, _): &&(&ExpectedStep, Step)| {
            earlier.queue.is_some() && earlier.transfers.iter().any(|t| t.due == index)
        };
        let queued =
            pairs[..index].iter().filter(is_late).flat_map(|(earlier, _)| describe(earlier));
        let (expected, observed) = (
            summary().chain(queued).chain(describe(wanted)).collect(),
            summary().chain(excerpt(&[*step])).collect(),
        );
        let rule = wanted
            .rules
            .iter()
            .rfind(|_| direction == Direction::Download)
            .or(wanted.rules.first());
        if findings.iter().all(|earlier| earlier.step != finding.step) {
            findings.push(Finding {
                expected,
                observed,
                ..finding.citing(rule.cloned().map(RuleId))
            });
        }
    }
    findings
}

/// What is legal but costs more than the reference runtime.
fn costs(baseline: &Baseline, pairs: &[(&ExpectedStep, Step)]) -> Vec<Finding> {
    let steps: Vec<_> = pairs.iter().map(|(_, step)| *step).collect();
    let read = |measure, steps: &[Step]| {
        measure::read(measure, steps, None).map_or(0, |reading| reading.value as u64)
    };
    let finding = |measure: Measure, most: u64, steps: &[Step]| {
        let seen = read(measure, steps);
        let value = Number::Integer(seen as i64);
        let measured = Measurement { measure, value, per: None, steps: Vec::new(), ratio: None };
        Finding::judged(CheckName::Measure(measure), seen <= most, Cause::Measured(measured))
            .against(format!("at most {most}{}", measure.unit()), excerpt(steps))
            .at_level(Level::Quality)
    };
    let mut findings = vec![finding(Measure::Streams, u64::from(baseline.queues) + 1, &steps)];
    // The first step that reaches the device may set the runtime up.
    let reaches_device = |step: &Step| {
        step.events
            .iter()
            .any(|e| e.activity.work_stream().is_some() || matches!(e.activity, Activity::Alloc(_)))
    };
    let mut warm = pairs.iter().skip_while(|(_, step)| !reaches_device(step)).skip(1);
    if baseline.queues == 0 {
        let needless = warm.find(|(wanted, step)| {
            wanted.allocated == 0 && read(Measure::Allocations, &[*step]) > 0
        });
        findings.extend(
            needless.map(|(_, step)| {
                finding(Measure::Allocations, 0, &[*step]).in_step(Some(step.name))
            }),
        );
    }
    findings
}
