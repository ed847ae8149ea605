//! `accord explain`.

use super::trace::{Live, caveats};
use crate::console::inert;
use crate::{Exit, outputs};
use accord_analysis::explain::{
    Compute, Cost, Kind, Observation, Totals, device_time, write_timeline,
};
use accord_analysis::explain::{explain, explain_feedback, explain_presence_error};
use accord_events::{Site, Trace};
use accord_run::Result;
use accord_run::files::{self, OutputFile};
use accord_syntax::{Dialect, DirectiveKind, Tree};
use clap::Args;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// More findings of one kind than this are only counted.
const MAX_OF_A_KIND: usize = 3;
const MAX_SOURCE_BYTES: u64 = 64 << 20;

#[derive(Debug, Args)]
pub struct Explain {
    /// An nsys report or export, an events file, a run-time log or error, or compiler feedback
    #[arg(conflicts_with = "program", required_unless_present = "program")]
    report: Option<PathBuf>,
    /// Write a timeline that Perfetto opens
    #[arg(long, value_name = "FILE.json")]
    timeline: Option<PathBuf>,
    /// How many async queues the program uses
    #[arg(long, value_name = "N")]
    queues: Option<usize>,
    /// Print the totals and all findings as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    live: Live,
}

/// Feedback on a single file names only the function.
fn place(Site { file, line, function }: &Site) -> String {
    match (&file[..], function) {
        ("", Some(function)) => format!("line {line}, in {function}"),
        ("", None) => format!("line {line}"),
        _ => format!("{file}:{line}"),
    }
}

/// The trace in a file, if it has one, and the findings in its other text.
fn read(report: &Path) -> Result<(Trace, Vec<Observation>)> {
    let trace = accord_readers::read_report(report);
    let messages = accord_readers::read_messages(report).unwrap_or_default();
    let trace = match trace {
        Err(_) if !messages.is_empty() => Trace::default(),
        other => other?,
    };
    let error = messages.presence_error.iter().map(explain_presence_error);
    Ok((trace, error.chain(explain_feedback(&messages.feedback)).collect()))
}

/// Fits the remedies to the constructs in the source, where that can be read.
fn suit_constructs(findings: &mut [Observation]) {
    let mut sources = HashMap::new();
    for finding in findings {
        let Some(Site { file, line, .. }) = &finding.site else { continue };
        let tree = sources.entry(file.clone()).or_insert_with(|| {
            let text = files::read_text(file.as_ref(), MAX_SOURCE_BYTES).ok()?;
            Some(Tree::parse(&text, Dialect::of_file(file)))
        });
        let around = tree.iter().flat_map(|tree| tree.directives_around(*line));
        let Some(directive) =
            around.filter_map(|it| it.directive()).find(|it| it.kind.is_compute())
        else {
            continue;
        };
        finding.suit(match directive.kind {
            DirectiveKind::Kernels => Compute::Kernels,
            DirectiveKind::Serial => Compute::Serial,
            _ if directive.is_loop => Compute::ParallelLoop,
            _ => Compute::Parallel,
        });
    }
}

fn print(findings: &[Observation]) {
    let mut shown: Vec<&Observation> = Vec::new();
    for finding in findings {
        if shown.iter().filter(|other| other.kind == finding.kind).count() == MAX_OF_A_KIND {
            continue;
        }
        let is_repeat = shown.last().is_some_and(|last| last.remedy == finding.remedy);
        shown.push(finding);
        let bold = anstyle::Style::new().bold();
        say!("\n{}. {bold}{}{bold:#}", shown.len(), finding.kind.title());
        finding.process.iter().for_each(|process| say!("   process:  {process}"));
        finding.site.iter().for_each(|site| say!("   at:       {}", inert(&place(site))));
        say!("   evidence: {}", inert(&finding.evidence));
        if finding.cost != Cost::default() {
            say!("   cost:     {}", finding.cost);
        }
        say!("   remedy:   {}", if is_repeat { "As above." } else { finding.remedy });
    }
    if shown.len() < findings.len() {
        say!(
            "\n{} more findings of these kinds are left out; --json has them.",
            findings.len() - shown.len()
        );
    }
}

impl Explain {
    pub fn execute(self) -> Result<Exit> {
        let timeline = OutputFile::optional(self.timeline.as_deref(), outputs::TIMELINE)?;
        let ((trace, mut findings), status) = match &self.report {
            Some(report) => (read(report)?, 0),
            None => self.live.trace().map(|(trace, ran)| ((trace, Vec::new()), ran.status()))?,
        };
        let spoilt = caveats(&trace);
        let totals = Totals::of(&trace);
        findings.extend(explain(&trace, self.queues));
        // A program that is stopped has had no chance to release memory.
        if findings.iter().any(|finding| finding.kind == Kind::NotPresent) {
            findings.retain(|finding| finding.kind != Kind::Leak);
        }
        suit_constructs(&mut findings);
        if let Some(timeline) = timeline {
            timeline.write_with(|file| write_timeline(&trace, file))?;
        }
        if self.json {
            say!(
                "{:#}",
                serde_json::json!({"format": 1, "origin": trace.origin, "lost": trace.lost, "totals": totals, "findings": findings})
            );
        } else {
            let device = trace
                .origin
                .device
                .as_ref()
                .map(|device| format!(" on {device}"))
                .unwrap_or_default();
            match &trace.origin.tracer[..] {
                "" => say!("This is no trace, but messages from a compiler or a runtime."),
                tracer => say!("{totals}; traced by {tracer}{}", inert(&device)),
            }
            device_time(&trace).iter().for_each(|line| say!("{}", inert(line)));
            print(&findings);
            if findings.is_empty() && !spoilt && totals != Totals::default() {
                say!("Nothing to report.");
            }
        }
        Ok(if spoilt && trace.events.is_empty() && status == 0 {
            Exit::BadSetup
        } else {
            Exit::Passed(status)
        })
    }
}
