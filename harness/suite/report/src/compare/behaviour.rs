//! Legal changes in what a program does.

use crate::text::DiffLine;
use accord_engine::catalog::{Level, Measure, Test};
use accord_engine::cause::without_addresses;
use accord_engine::judge::{Step, measure, steps};
use accord_engine::{CheckName, Evidence, Finding, Outcome};
use similar::{ChangeTag, TextDiff};

/// The most lines of a trace that are compared, and of their diff that are shown.
const TRACE_LINES: usize = 2000;
const DIFF_LINES: usize = 16;
/// A time counts as changed only if the middle halves of the repeats lie this far apart.
const NOISE: f64 = 1.25;
/// A time that was taken fewer times has no known spread.
const REPEATS: usize = 5;

const BYTES: [Measure; 3] =
    [Measure::UploadBytes, Measure::DownloadBytes, Measure::BookkeepingBytes];

const COUNTED: [Measure; 9] = [
    Measure::UploadBytes,
    Measure::DownloadBytes,
    Measure::BookkeepingBytes,
    Measure::Launches,
    Measure::BlockThreads,
    Measure::Gangs,
    Measure::Streams,
    Measure::Waits,
    Measure::Allocations,
];

fn whole(evidence: &Evidence) -> Option<Vec<Step<'_>>> {
    evidence.trace().filter(|trace| trace.lost.is_none()).map(steps)
}

/// `alike` says that tracer and device are the same, without which only bytes and launches compare.
pub(super) fn differences(old: &Evidence, new: &Evidence, alike: bool) -> Vec<String> {
    let (Some(before), Some(after)) = (whole(old), whole(new)) else { return Vec::new() };
    let mut found = Vec::new();
    // A runtime that polls before it waits does so more or less often as the timing falls.
    let races = new.program.mentions("async");
    // Bookkeeping that is merged into an upload, or split from one, is the same traffic.
    let traffic = |all: &[Step]| {
        let [up, down, small] = BYTES.map(|m| measure::read(m, all, None).map_or(0.0, |r| r.value));
        (up + small, down)
    };
    let regrouped = traffic(&before) == traffic(&after);
    for measure in COUNTED
        .into_iter()
        .take(if alike { COUNTED.len() } else { 4 })
        .filter(|m| !(races && *m == Measure::Waits || regrouped && BYTES.contains(m)))
    {
        if let (Some(a), Some(b)) =
            (measure::read(measure, &before, None), measure::read(measure, &after, None))
            && a.value != b.value
        {
            found.push(format!("{measure} {} → {}", a.value, b.value));
        }
    }
    for test in new.program.tests().filter(|_| alike) {
        let Test::Measure(test) = test else { continue };
        let read = |all: &[Step]| {
            let timed: Vec<_> = all
                .iter()
                .filter(|step| test.steps.0.iter().any(|name| name == step.name))
                .copied()
                .collect();
            measure::read(test.measure, &timed, None)
                .filter(|_| test.measure.is_time() && timed.len() >= REPEATS)
        };
        if let (Some(a), Some(b)) = (read(&before), read(&after))
            && (b.low > NOISE * a.high || a.low > NOISE * b.high)
        {
            let word = if b.value > a.value { "slower" } else { "faster" };
            found.push(format!(
                "{word}: {} {:.0} → {:.0} µs",
                test.measure,
                a.value / 1e3,
                b.value / 1e3
            ));
        }
    }
    found.dedup();
    if old.program.sources != new.program.sources {
        found.last_mut().into_iter().for_each(|last| *last += " (its source was edited)");
    }
    found
}

/// What the specification leaves open, and the trace does not hold.
fn open_points(outcome: &Outcome) -> Vec<&Finding> {
    let recorded = outcome.findings.iter().filter(|f| {
        f.level == Level::Open && !matches!(f.check, CheckName::Measure(_) | CheckName::Listing)
    });
    recorded.collect()
}

pub(super) fn changed_open_points(old: &Outcome, new: &Outcome) -> Option<String> {
    let (before, after) = (open_points(old), open_points(new));
    let words = |all: &[&Finding]| {
        all.iter()
            .map(|finding| without_addresses(&finding.symptom()))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let covers = |ours: &[&Finding], theirs: &[&Finding]| {
        theirs.iter().all(|other| ours.iter().any(|finding| finding.is_like(other)))
    };
    let are_alike = covers(&before, &after) && covers(&after, &before);
    (!are_alike).then(|| format!("{} → {}", words(&before), words(&after)))
}

/// Where the two traces first differ.
pub(super) fn trace_diff(old: &Evidence, new: &Evidence) -> Vec<DiffLine> {
    let lines = |evidence| {
        let of_step =
            |step: Step| [format!("step {}", step.name)].into_iter().chain(step.describe());
        whole(evidence)
            .into_iter()
            .flatten()
            .flat_map(of_step)
            .take(TRACE_LINES)
            .collect::<Vec<_>>()
    };
    let (before, after) = (lines(old), lines(new));
    let [before, after] =
        [&before, &after].map(|all| Vec::from_iter(all.iter().map(String::as_str)));
    let diff = TextDiff::from_slices(&before, &after);
    let mut shown = Vec::new();
    for hunk in diff.grouped_ops(1) {
        shown.extend((!shown.is_empty()).then(|| DiffLine::new(ChangeTag::Equal, "…")));
        let changes = hunk.iter().flat_map(|op| diff.iter_changes(op));
        shown.extend(changes.map(|change| DiffLine::new(change.tag(), change.value())));
    }
    if shown.len() > DIFF_LINES {
        shown.splice(DIFF_LINES.., [DiffLine::new(ChangeTag::Equal, "…")]);
    }
    shown
}
