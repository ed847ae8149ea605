//! `accord explain`.

use super::trace::{Live, caveats};
use crate::Exit;
use crate::console::inert;
use accord_engine::tracer::nsys;
use accord_engine::{Result, files};
use accord_explain::{Finding, Totals, device_time, explain, write_timeline};
use clap::Args;
use std::path::PathBuf;

/// More findings of one kind than this are only counted.
const MAX_OF_A_KIND: usize = 3;

#[derive(Debug, Args)]
pub struct Explain {
    /// An nsys report or export, an events file, or a run-time log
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

fn print(findings: &[Finding]) {
    let mut shown: Vec<&Finding> = Vec::new();
    for finding in findings {
        let alike = shown.iter().filter(|other| other.kind == finding.kind).count();
        if alike == MAX_OF_A_KIND {
            continue;
        }
        shown.push(finding);
        let bold = anstyle::Style::new().bold();
        say!("\n{}. {bold}{}{bold:#}", shown.len(), finding.kind.title());
        finding.process.iter().for_each(|process| say!("   process:  {process}"));
        finding
            .site
            .iter()
            .for_each(|site| say!("   at:       {}:{}", inert(&site.file), site.line));
        say!("   evidence: {}\n   cost:     {}", inert(&finding.evidence), finding.cost);
        say!("   remedy:   {}", if alike == 0 { finding.kind.remedy() } else { "As above." });
    }
    if shown.len() < findings.len() {
        say!(
            "\n{} cheaper findings of these kinds are left out; --json has them.",
            findings.len() - shown.len()
        );
    }
}

impl Explain {
    pub fn execute(self) -> Result<Exit> {
        let (trace, status) = match &self.report {
            Some(report) => (nsys::read_report(report)?, 0),
            None => self.live.trace()?,
        };
        let spoilt = caveats(&trace);
        let (totals, findings) = (Totals::of(&trace), explain(&trace, self.queues));
        if let Some(path) = &self.timeline {
            files::write_with(path, |file| write_timeline(&trace, file))?;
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
            say!("{totals}; traced by {}{}", trace.origin.tracer, inert(&device));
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
