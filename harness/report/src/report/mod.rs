//! One run as HTML, Markdown and JUnit.

mod junit;
mod markdown;
mod summary;
mod timeline;

use crate::text::{self, DiffLine};
use accord_engine::catalog::Rule;
use accord_engine::process::quoted;
use accord_engine::store::{REPORTS, RunFolder};
use accord_engine::{Evidence, Finding, Outcome, Result, Verdict, files};
use askama::Template;
use summary::Summary;
use timeline::Timeline;

/// A longer source is cut off in the page.
const MAX_SOURCE_LINES: usize = 400;

struct Miss<'a> {
    finding: &'a Finding,
    rule: Option<Rule>,
    diff: Vec<DiffLine>,
}

struct Listing {
    name: String,
    /// Each with whether a finding points at it.
    lines: Vec<(String, bool)>,
}

/// One program in the report. Only one with something to show has more than its outcome.
struct Entry<'a> {
    outcome: &'a Outcome,
    guards: String,
    misses: Vec<Miss<'a>>,
    timeline: Option<Timeline>,
    sources: Vec<Listing>,
    commands: Vec<String>,
}

impl<'a> Entry<'a> {
    fn new(outcome: &'a Outcome, evidence: Option<Evidence>) -> Self {
        let program = evidence.as_ref().map(|evidence| &evidence.program);
        let notable = if outcome.verdict == Verdict::Pass { Vec::new() } else { outcome.notable() };
        let is_cited = |name: &str, number| {
            notable
                .iter()
                .filter_map(|f| f.source.as_ref())
                .any(|at| at.file == name && at.line == number)
        };
        let listing = |source: &accord_engine::Source| {
            let lines = source.text.lines().take(MAX_SOURCE_LINES).zip(1..);
            Listing {
                name: source.name.to_string(),
                lines: lines
                    .map(|(line, n)| (line.to_owned(), is_cited(source.name.as_str(), n)))
                    .collect(),
            }
        };
        let builds = evidence.iter().flat_map(|evidence| &evidence.attempt.builds);
        let miss = |finding: &&'a Finding| Miss {
            finding,
            rule: program.and_then(|program| program.rule(finding.rule.as_ref())).cloned(),
            diff: text::diff(finding),
        };
        Self {
            outcome,
            guards: program.map(|program| program.guards.clone()).unwrap_or_default(),
            misses: notable.iter().map(miss).collect(),
            timeline: evidence.as_ref().and_then(|evidence| Timeline::of(outcome, evidence)),
            sources: program.iter().flat_map(|program| &program.sources).map(listing).collect(),
            commands: builds.flat_map(|builds| &builds.main.commands).map(quoted).collect(),
        }
    }

    fn rules(&self) -> String {
        self.outcome.rules.iter().map(|rule| &*rule.0).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    summary: &'a Summary<'a>,
    entries: &'a [Entry<'a>],
}

/// What needs attention comes first.
fn urgency(verdict: Verdict) -> usize {
    use Verdict::*;
    [Fail, Error, Fixed, Changed, Known, Warn, Skip, Pass]
        .iter()
        .position(|other| *other == verdict)
        .unwrap_or(0)
}

/// Writes the three reports into the run's folder, and returns the conclusion.
pub fn write_report(folder: &RunFolder) -> Result<String> {
    let results = folder.results()?;
    let summary = Summary::of(&results);
    let entries = results.results.iter().map(|outcome| {
        let shown = !matches!(outcome.verdict, Verdict::Pass | Verdict::Skip);
        // The outcome of a program whose record is damaged already says so.
        Entry::new(outcome, shown.then(|| folder.evidence(&outcome.id).ok().flatten()).flatten())
    });
    let mut entries: Vec<_> = entries.collect();
    entries
        .sort_by_key(|Entry { outcome, .. }| (urgency(outcome.verdict), outcome.fails_as_before()));
    let html = text::render(&Page { summary: &summary, entries: &entries })?;
    let pages = [html, markdown::write(&summary, &entries), junit::write(&summary, &entries)?];
    REPORTS
        .iter()
        .zip(pages)
        .try_for_each(|(name, page)| files::write(&folder.path.join(name), page))?;
    Ok(summary.conclusion)
}
