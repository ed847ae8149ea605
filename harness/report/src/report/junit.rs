//! JUnit XML: a suite for each family.

use super::{Entry, Summary};
use crate::text::diff_text;
use accord_engine::{Error, Result, Verdict};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use std::collections::BTreeMap;

fn case(entry: &Entry) -> TestCase {
    let outcome = entry.outcome;
    let mut status = match outcome.verdict {
        Verdict::Pass | Verdict::Warn => TestCaseStatus::success(),
        // A listed failure is no pass, and no reason to stop a pipeline.
        Verdict::Skip | Verdict::Known => TestCaseStatus::skipped(),
        Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Verdict::Fail | Verdict::Fixed | Verdict::Changed => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
    };
    let detail: String = entry
        .misses
        .iter()
        .map(|miss| format!("{}\n{}", miss.finding.symptom(), diff_text(miss.finding)))
        .collect();
    status
        .set_type(outcome.verdict.to_string())
        .set_message(format!("{}: {}", outcome.verdict, outcome.reason))
        .set_description(&detail);
    let mut case = TestCase::new(outcome.id.as_str(), status);
    case.set_classname(outcome.id.case());
    if outcome.verdict == Verdict::Warn {
        case.set_system_out(detail);
    }
    case
}

pub(super) fn write(summary: &Summary, entries: &[Entry]) -> Result<String> {
    let mut suites = BTreeMap::new();
    for entry in entries {
        let family = entry.outcome.id.family();
        suites.entry(family).or_insert_with(|| TestSuite::new(family)).add_test_case(case(entry));
    }
    let mut report = Report::new(format!("accord: {}", summary.title));
    report.add_test_suites(suites.into_values());
    let xml =
        report.to_string().map_err(|error| Error::Setup(format!("cannot write JUnit: {error}")))?;
    // XML has no way to write these two.
    Ok(xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}
