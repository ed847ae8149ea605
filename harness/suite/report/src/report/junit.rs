//! JUnit XML: a suite for each family.

use super::Report;
use crate::text::diff_text;
use crate::view::{Category, Entry};
use accord_engine::Verdict;
use accord_run::{Error, Result};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use std::collections::BTreeMap;
use std::time::Duration;

fn case(entry: &Entry) -> TestCase {
    let mut status = match entry.verdict {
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
        .map(|miss| format!("{}\n{}", miss.finding.symptom(), diff_text(&miss.finding)))
        .collect();
    status
        .set_type(entry.verdict.to_string())
        .set_message(format!("{}: {}", entry.verdict, entry.reason))
        .set_description(&detail);
    let mut case = TestCase::new(entry.id.as_str(), status);
    case.set_classname(entry.id.case()).set_time(entry.time);
    match entry.category {
        _ if entry.verdict == Verdict::Warn => _ = case.set_system_out(detail),
        Category::Lucky => _ = case.set_system_out(format!("pass by luck. {}", entry.headline())),
        _ => {}
    }
    if let Some(damage) = &entry.damage {
        case.set_system_err(format!("damaged record: {damage}"));
    }
    case
}

fn total(times: impl Iterator<Item = Option<Duration>>) -> Duration {
    times.flatten().fold(Duration::ZERO, Duration::saturating_add)
}

pub(super) fn write(report: &Report) -> Result<String> {
    let mut suites = BTreeMap::new();
    for entry in report.entries() {
        let family = entry.id.family();
        suites.entry(family).or_insert_with(|| TestSuite::new(family)).add_test_case(case(entry));
    }
    for suite in suites.values_mut() {
        suite.set_time(total(suite.test_cases.iter().map(|case| case.time)));
    }
    let mut junit = quick_junit::Report::new(format!("accord: {}", report.title));
    junit.set_time(total(suites.values().map(|suite| suite.time)));
    junit.add_test_suites(suites.into_values());
    let xml =
        junit.to_string().map_err(|error| Error::Setup(format!("cannot write JUnit: {error}")))?;
    // XML has no way to write these two.
    Ok(xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}
