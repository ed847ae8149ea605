//! The report as Markdown, for a ticket or a job summary.

use super::Report;
use super::avoid::{Avoid, Problem};
use super::tables::{Cell, Feature, RuleTally};
use crate::text::{diff_text, fenced, markdown};
use crate::view::{Category, Entry, language_name};
use accord_events::Language;

/// More findings than this usually share one cause.
const MAX_FINDINGS: usize = 2;

/// Nothing for a table with no rows. Its cells are Markdown already.
fn table(heading: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    if rows.is_empty() {
        return rows;
    }
    format!("\n{heading}\n\n| {} |\n|{}\n{rows}", columns.join(" | "), "---|".repeat(columns.len()))
}

fn problem(problem: &Problem) -> Vec<String> {
    let defect = &problem.defect;
    let mut title = markdown(&defect.title);
    title.extend(problem.harm().map(|harm| format!(" ({})", harm.words().label)));
    title.extend(defect.novelty().map(|novelty| format!(" ({novelty})")));
    title.extend(problem.luck().map(|luck| format!(". {luck}")));
    let words = |text: &Option<String>| text.as_deref().map(markdown);
    let ticket = defect.ticket_link().map(|link| format!("<{link}>")).or(words(&defect.ticket));
    let workaround = words(&defect.workaround).unwrap_or("None is known.".into());
    vec![title, workaround, problem.extent(), ticket.unwrap_or_default()]
}

fn what_to_avoid(report: &Report) -> String {
    let mut text = if report.avoid.is_empty() { "" } else { "\n## What to avoid\n" }.to_owned();
    let columns = ["Defect", "Workaround", "Seen in", "Ticket"];
    for class in &report.avoid.classes {
        let words = class.harm.words();
        let heading = format!("### {}: {}\n\n{}", words.heading, class.extent(), words.meaning);
        text += &table(&heading, &columns, class.problems.iter().map(problem));
    }
    let heading = format!("### {}\n\n{}", Avoid::UNSEEN_HEADING, Avoid::UNSEEN_MEANING);
    let columns = ["Defect", "Workaround", "Listed for", "Ticket"];
    text + &table(&heading, &columns, report.avoid.unseen.iter().map(problem))
}

fn against_older_release(report: &Report) -> String {
    let (new, inherited) = (report.with_category(Category::Fail), report.inherited());
    if inherited.is_empty() {
        return String::new();
    }
    let mut text = format!("\n## New failures\n\n{}", if new.is_empty() { "None.\n" } else { "" });
    for entry in new {
        text += &format!("- {}: {}\n", markdown(entry.id.as_str()), markdown(&entry.reason));
    }
    let rows = inherited.iter().map(|(reason, count)| vec![count.to_string(), markdown(reason)]);
    text + &table("## Failures of an older release", &["Programs", "Failure"], rows)
}

fn features(report: &Report) -> String {
    let cell = |cell: &Option<Cell>| {
        cell.as_ref().map(|cell| format!("{} ({})", cell.worst.1, cell.passes)).unwrap_or_default()
    };
    let row = |feature: &Feature| {
        let mut name = markdown(feature.name());
        name.extend(feature.gap().map(|gap| format!(" ({gap})")));
        [name].into_iter().chain(feature.cells.iter().map(cell)).collect()
    };
    let columns = [&["Feature"][..], &Language::ALL.map(language_name)].concat();
    table("## Features", &columns, report.features.iter().filter(|it| it.was_run()).map(row))
}

fn finding(entry: &Entry) -> String {
    let (label, id) = (entry.category.words().label, markdown(entry.id.as_str()));
    let mut text = format!("\n### {label}: {id}\n\n{}\n", markdown(&entry.headline()));
    for miss in entry.misses.iter().take(MAX_FINDINGS) {
        text += &format!("\n- {}\n", markdown(&miss.finding.symptom()));
        text.extend(miss.rule.iter().filter_map(|rule| {
            let (section, says) = rule.text.as_ref()?;
            Some(format!("- Rule {} (§{section}): {}\n", markdown(&rule.id), markdown(says)))
        }));
        text.extend(miss.finding.source.iter().map(|at| {
            format!("- At {}\n", markdown(&format!("{}:{}: {}", at.file, at.line, at.text)))
        }));
        if !miss.diff.is_empty() {
            text += &format!("\n{}", fenced("diff", &diff_text(&miss.finding)));
        }
    }
    text
}

fn findings(report: &Report) -> String {
    let is_notable = |entry: &&Entry| !matches!(entry.category, Category::Pass | Category::Skip);
    let all: String = report.entries().filter(is_notable).map(finding).collect();
    if all.is_empty() {
        return all;
    }
    format!("\n## Findings\n\nIn each diff, `-` is expected and `+` is observed.\n{all}")
}

fn rules(report: &Report) -> String {
    let categories = || report.conclusion.counts.iter().map(|(category, _)| *category);
    let columns: Vec<_> =
        ["Rule"].into_iter().chain(categories().map(|it| it.words().label)).collect();
    let row = |tally: &RuleTally| {
        let counts =
            categories().map(|it| tally.count(it).map(|n| n.to_string()).unwrap_or_default());
        [markdown(&tally.rule.id)].into_iter().chain(counts).collect()
    };
    table("## By rule", &columns, report.rules.iter().map(row))
}

pub(super) fn write(report: &Report) -> String {
    let conclusion = &report.conclusion;
    let (title, headline) = (markdown(&report.title), conclusion.headline());
    let mut text = format!("# {title}\n\n**{headline}**\n\n{}\n", conclusion.tally());
    for caution in &conclusion.cautions {
        text += &format!("\n> **Warning:** {}\n", markdown(&caution.to_string()));
    }
    let skipped = report.skipped.iter().map(|(why, count)| vec![count.to_string(), markdown(why)]);
    let damaged = report.entries().filter_map(|entry| {
        Some(vec![markdown(entry.id.as_str()), markdown(entry.damage.as_ref()?)])
    });
    let setup = report.setup.iter().map(|(name, value)| vec![name.clone(), markdown(value)]);
    text.extend([
        what_to_avoid(report),
        against_older_release(report),
        features(report),
        table("## Skipped", &["Programs", "Why"], skipped),
        table("## Damaged records", &["Program", "Damage"], damaged),
        table("## Set-up", &["", ""], setup),
        findings(report),
        rules(report),
    ]);
    text
}
