//! Judges a program that has no scenario against its own run on the reference implementation.

use super::Case;
use super::baseline::copies_of_steps;
use super::events::Traced;
use super::steps::Step;
use crate::catalog::Level;
use crate::{CheckName, Finding, Gap};
use accord_events::{Activity, Event};
use accord_reference::{Bounds, ExpectedStep, ExpectedTransfer};

/// What the reference did in the step `index`, as bounds on what another implementation does.
fn expected(step: Step, index: usize, last: usize) -> ExpectedStep {
    let transfer = |event: &Event| {
        let (direction, copy) = event.activity.transfer().filter(|(_, it)| !it.bookkeeping)?;
        // A compiler may leave out a copy that no clause asks for, pass a scalar as an argument, and keep the
        // data of a `declare` in the device's image.
        let is_optional = copy.implicit || !copy.is_user_data() || index == 0;
        Some(ExpectedTransfer {
            direction,
            variable: copy.variable.clone().unwrap_or("data".into()),
            bytes: Bounds { least: if is_optional { 0 } else { copy.bytes }, most: copy.bytes },
            due: if copy.blocking && index > 0 { index } else { last },
        })
    };
    ExpectedStep {
        mark: step.name.to_owned(),
        summary: format!("step {}", step.name),
        transfers: step.events.iter().filter_map(transfer).collect(),
        launches: step.events.iter().any(|event| matches!(event.activity, Activity::Launch(_))),
        ..ExpectedStep::default()
    }
}

impl Case<'_> {
    /// The reference is one legal implementation among many, so a difference is never a failure.
    pub(super) fn against_reference_run(&self, traced: &Traced) -> Vec<Finding> {
        let noted = |gap| vec![Finding::unjudged(CheckName::Reference, gap).at_level(Level::Open)];
        let Some(run) = &self.evidence.attempt.reference else { return noted(Gap::NotOnReference) };
        if !self.platform.probe(self.program.language).separate_memory {
            return noted(Gap::SharedMemory);
        }
        let theirs = match self.steps_on_reference(run) {
            Ok(steps) => steps,
            Err(gap) => return vec![Finding::unjudged(CheckName::Reference, gap)],
        };
        let pairs = || theirs.iter().zip(&traced.steps);
        if let Some((step, _)) = pairs().find(|(theirs, ours)| theirs.name != ours.name) {
            return noted(Gap::MarksAstray { at: step.name.to_owned() });
        }
        let steps = theirs.iter().enumerate();
        let wanted = Vec::from_iter(steps.map(|(at, step)| expected(*step, at, theirs.len() - 1)));
        let findings = copies_of_steps(&Vec::from_iter(wanted.iter().zip(traced.steps.clone())));
        findings.into_iter().map(|finding| finding.at_level(Level::Quality)).collect()
    }
}
