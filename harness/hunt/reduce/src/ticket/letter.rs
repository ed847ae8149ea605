//! The `REPORT.md` of a ticket.

use super::commands::nsys_commands;
use super::{Expectation, Ticket};
use accord_report::text::{fenced, markdown, setup, without_folders};

fn row(cells: &[&str]) -> String {
    format!("| {} |\n", cells.iter().map(|cell| markdown(cell)).collect::<Vec<_>>().join(" | "))
}

pub(super) fn write(ticket: &Ticket) -> String {
    let Ticket { bug, platform, .. } = ticket;
    let mut text = format!("# {}\n", markdown(&ticket.headline()));
    text.extend(
        ticket
            .about
            .iter()
            .chain(&ticket.notes)
            .chain(&ticket.lacks())
            .map(|paragraph| format!("\n{}\n", markdown(paragraph))),
    );
    text += "\n`ticket.txt` has the source and the facts below as plain text, to paste into a bug tracker or a forum. This page is for you, and is not in the archive.\n";
    text += &format!("\n## To reproduce\n\n{}\n", fenced("sh", &ticket.command_line()));
    text += match bug.expectation {
        Expectation::OtherTrace => {
            "`./run.sh` does that. The program's values do not show the finding, so see the trace below.\n"
        }
        Expectation::FailsOwnTest => {
            "`./run.sh` does that. Only the reporter's own test tells the defect.\n"
        }
        _ => {
            "`./run.sh` does that, and says whether the defect is present or could not be tried.\n"
        }
    };
    text += &format!(
        "\n## Expected\n\n{}\n## Observed\n\n{}",
        fenced("", &ticket.expected),
        fenced("", &ticket.actual)
    );
    if !ticket.rules.is_empty() {
        text += "\n## The specification\n\n";
    }
    for rule in &ticket.rules {
        text += &format!("- OpenACC §{}, `{}`: {}\n", rule.section, rule.id, markdown(&rule.says));
    }
    if let Some(figures) = &ticket.trace {
        let nsys = nsys_commands(&bug.program, platform);
        text += &format!(
            "\n## Trace\n\nAfter `./run.sh`:\n\n{}\nThese are the figures while the defect is there, with the runtime's own \
             small copies. Comments in the source name the steps.\n\n{figures}",
            fenced("sh", &nsys)
        );
    }
    text += "\n## Releases and optimisation levels\n\n| Compiler | Level | Device | Verdict |\n|---|---|---|---|\n";
    text.extend(
        ticket.trials.iter().map(|it| row(&[&it.compiler, &it.level, &it.device, &it.verdict])),
    );
    text += "\nOthers were not tried.\n\n## Control\n\n";
    text += &match ticket.control_diff() {
        Some(diff) => format!(
            "`control/run.sh` builds the nearest form of the program that passes with the same compiler:\n\n{}",
            fenced("diff", &diff)
        ),
        None => "No passing form of the program was found.\n".to_owned(),
    };
    text += "\n## Set-up\n\n| | |\n|---|---|\n";
    let rows = setup(platform, ticket.revision.as_deref().unwrap_or_default());
    text.extend(
        rows.iter()
            .filter(|(name, value)| name != "Flags" && !value.is_empty())
            .map(|(name, value)| row(&[name, value])),
    );
    without_folders(&text)
}
