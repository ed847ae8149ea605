//! The report as Markdown, for a ticket or a job summary.

use super::summary::Tally;
use super::{Entry, Summary};
use crate::text::{diff_text, fenced, is_link, markdown};
use accord_engine::Verdict;

fn table(heading: &str, tallies: &[Tally]) -> String {
    let verdicts: String = Verdict::ALL.iter().map(|verdict| format!(" {verdict} |")).collect();
    let row = |tally: &Tally| {
        let counts: String = tally
            .counts
            .iter()
            .map(|count| if *count == 0 { " |".into() } else { format!(" {count} |") })
            .collect();
        format!("| {} |{counts}\n", markdown(&tally.name))
    };
    format!(
        "\n## By {heading}\n\n| {heading} |{verdicts}\n|---|{}\n{}",
        "--:|".repeat(8),
        tallies.iter().map(row).collect::<String>()
    )
}

fn finding(entry: &Entry) -> String {
    let outcome = entry.outcome;
    let mut text = format!(
        "\n### {}: {}\n\n{}\n",
        outcome.verdict,
        markdown(outcome.id.as_str()),
        markdown(&outcome.reason)
    );
    for miss in entry.misses.iter().take(2) {
        text += &format!("\n- {}\n", markdown(&miss.finding.symptom()));
        text.extend(miss.rule.iter().map(|rule| {
            format!("- Rule {} (§{}): {}\n", rule.id, rule.section, markdown(&rule.says))
        }));
        text.extend(miss.finding.source.iter().map(|at| {
            format!("- At {}\n", markdown(&format!("{}:{}: {}", at.file, at.line, at.text)))
        }));
        if !miss.diff.is_empty() {
            text += &format!("\n{}", fenced("diff", &diff_text(miss.finding)));
        }
    }
    text
}

pub(super) fn write(summary: &Summary, entries: &[Entry]) -> String {
    let mut text = format!(
        "# {}\n\n**{}**\n\n## Set-up\n\n| | |\n|---|---|\n",
        markdown(&summary.title),
        summary.conclusion
    );
    text.extend(
        summary.setup.iter().map(|(name, value)| format!("| {name} | {} |\n", markdown(value))),
    );
    if !summary.inherited.is_empty() {
        text += "\n## New failures\n\n";
        text += if summary.new.is_empty() { "None.\n" } else { "" };
        for outcome in &summary.new {
            text +=
                &format!("- {}: {}\n", markdown(outcome.id.as_str()), markdown(&outcome.reason));
        }
        text += "\n## Failures of an older release\n\n| Programs | Failure |\n|--:|---|\n";
        for (reason, programs) in &summary.inherited {
            text += &format!("| {} | {} |\n", programs.len(), markdown(reason));
        }
    }
    if !summary.defects.is_empty() {
        text += "\n## Known defects\n\n| Defect | Programs | Ticket |\n|---|--:|---|\n";
    }
    for (known, programs) in &summary.defects {
        let ticket = known
            .ticket
            .as_ref()
            .map(|ticket| if is_link(ticket) { format!("<{ticket}>") } else { markdown(ticket) });
        text += &format!(
            "| {} | {} | {} |\n",
            markdown(&known.title),
            programs.len(),
            ticket.unwrap_or_default()
        );
    }
    text += &table("family", &summary.families);
    if !summary.skipped.is_empty() {
        text += "\n## Skipped\n\n| Programs | Why |\n|--:|---|\n";
    }
    text.extend(
        summary
            .skipped
            .iter()
            .map(|(why, programs)| format!("| {} | {} |\n", programs.len(), markdown(why))),
    );
    let notable: String = entries
        .iter()
        .filter(|entry| !matches!(entry.outcome.verdict, Verdict::Pass | Verdict::Skip))
        .map(finding)
        .collect();
    if !notable.is_empty() {
        text += &format!(
            "\n## Findings\n\nIn each diff, `-` is expected and `+` is observed.\n{notable}"
        );
    }
    text + &table("rule", &summary.rules)
}
