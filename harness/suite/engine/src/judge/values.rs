//! Judges the checks that a program made of its own values.

use super::Case;
use super::step_log::{StepLog, Wrong};
use crate::cause::{Likeness, WrongData};
use crate::{Cause, CheckName, Finding, SourceLine};
use accord_reference::{ValueCheck, ValueChecks, value_checks};
use std::collections::HashSet;

/// More wrong values than this add nothing to a report. Listed ones are counted apart, since they
/// must not hide a new one.
const MAX_WRONG: usize = 5;

impl Case<'_> {
    pub(super) fn values(&self, log: &StepLog) -> Vec<Finding> {
        let open = self.open_from(log).or(log.first_error).unwrap_or(usize::MAX);
        let mut wrong: Vec<_> = log.wrong.iter().filter(|wrong| wrong.step < open).collect();
        let mut seen = HashSet::new();
        wrong.retain(|wrong| {
            seen.insert((wrong.label, wrong.mismatch.as_ref().map(|it| &it.first.variable)))
        });
        let scenario = self.program.scenario.as_ref().filter(|_| !wrong.is_empty());
        let checks =
            scenario.and_then(|scenario| value_checks(scenario, self.program.language).ok());
        let checks = checks.unwrap_or_default();
        let (mut findings, mut familiar, mut new) = (Vec::new(), 0, 0);
        for wrong in wrong {
            let finding = Finding::missed(CheckName::Values, self.explain(wrong, log, &checks));
            let count = if self.is_familiar(&finding) { &mut familiar } else { &mut new };
            *count += 1;
            if *count <= MAX_WRONG {
                let source = self.line_of_check(wrong);
                findings.push(Finding {
                    source,
                    ..finding.against(format!("right: {}", wrong.label), Vec::new())
                });
            }
        }
        if findings.is_empty() && log.right > 0 {
            findings
                .push(Finding::held(CheckName::Values, Cause::ValuesHeld { checks: log.right }));
        }
        findings.into_iter().map(|finding| finding.at_level(self.program.values)).collect()
    }

    /// Joins what the program reported with what the reference runtime knows of that check.
    fn explain(&self, wrong: &Wrong, log: &StepLog, checks: &ValueChecks) -> Cause {
        let label = wrong.label.to_owned();
        let first = wrong.mismatch.as_ref().map(|mismatch| mismatch.first.clone());
        let is_poison = self.platform.tracer.is_simulated()
            && first.as_ref().is_some_and(|first| first.actual.is_poison());
        let mut data = WrongData {
            variable: first.as_ref().map(|first| first.variable.clone()),
            size: wrong.mismatch.as_ref().map(|mismatch| mismatch.size),
            likeness: is_poison.then_some(Likeness::Poison),
            label,
            first,
            ..WrongData::default()
        };
        match checks.get(wrong.label) {
            Some(ValueCheck::Answer { routine }) => {
                let after = log.steps[wrong.step].to_owned();
                return Cause::WrongAnswer { label: data.label, routine: routine.clone(), after };
            }
            Some(ValueCheck::Data { variable, elements, after, earlier }) => {
                data.variable = Some(variable.clone());
                data.elements = elements.as_ref().map(|range| [range.start, range.end]);
                data.after.clone_from(after);
                if let Some(first) = &mut data.first {
                    first.variable.clone_from(variable);
                    if first
                        .actual
                        .whole()
                        .is_some_and(|value| earlier.held(first.index as i64, value))
                    {
                        data.likeness = Some(Likeness::Stale);
                    }
                }
            }
            None => {}
        }
        Cause::WrongValue(data)
    }

    /// Several comparisons may share a label, and a long call may go on over several lines.
    fn line_of_check(&self, wrong: &Wrong) -> Option<SourceLine> {
        let quoted = [format!("\"{}\"", wrong.label), format!("'{}'", wrong.label)];
        let has_label = |line: &str| quoted.iter().any(|label| line.contains(label));
        let is_call = |line: &str| has_label(line) && !line.to_lowercase().contains("accord_step");
        let names_variable = |line: &str| {
            let variable = wrong.mismatch.as_ref().map(|mismatch| &mismatch.first.variable);
            variable.is_some_and(|name| {
                [format!("({name}"), format!(", {name}[")].iter().any(|it| line.contains(it))
            })
        };
        let exact = self.program.line_after(0, |line| is_call(line) && names_variable(line));
        exact.or_else(|| self.program.line_after(0, is_call))
    }
}
