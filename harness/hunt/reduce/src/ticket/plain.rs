//! The `ticket.txt` of a ticket: plain text for a bug tracker or a forum.

use super::Ticket;
use super::commands::nsys_commands;
use accord_report::text::without_folders;
use accord_run::build::recipe;

const WIDTH: usize = 78;
/// A longer source, or a longer diff, is left to the attachment.
const MAX_LINES: usize = 150;

fn paragraph(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line += word,
            Some(line) if line.len() + 1 + word.len() <= WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

fn section(heading: &str, body: &str) -> String {
    let lines =
        body.trim_end().lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n");
    format!("\n{heading}:\n{}", lines.collect::<String>())
}

pub(super) fn write(ticket: &Ticket) -> String {
    let Ticket { bug, platform, .. } = ticket;
    let mut text = format!("{}\n{}", ticket.headline(), ticket.tracker_fields());
    text.extend(ticket.about.iter().map(|about| format!("\n{}", paragraph(about))));
    for source in &bug.program.sources {
        text += &match source.text.lines().count() {
            lines if lines > MAX_LINES => {
                format!("\n{} ({lines} lines) is attached.\n", source.name)
            }
            _ => format!("\n$ cat {}\n{}\n", source.name, source.text.trim_end()),
        };
    }
    let attached = bug.inputs.iter().filter(|_| ticket.sends_inputs);
    text.extend(attached.map(|(name, _)| format!("\nIts input {name} is attached.\n")));
    text.extend(ticket.lacks().iter().map(|lack| format!("\n{}", paragraph(lack))));
    let mut facts = format!("\n$ {}\n", ticket.command_line());
    facts += &(section("Expected", &ticket.expected) + &section("Actual", &ticket.actual));
    if let Some(figures) = &ticket.trace {
        let trace = format!("{}\n\n{figures}", nsys_commands(&bug.program, platform));
        facts += &section(
            "Only a trace shows it. The figures include the runtime's own small copies",
            &trace,
        );
    }
    for rule in &ticket.rules {
        let version = if rule.id.0.starts_with("v34.") { "3.4" } else { "3.3" };
        facts += &section(
            &format!("OpenACC {version}, section {} (in our words)", rule.section),
            &paragraph(&rule.says),
        );
    }
    if let Some(diff) = ticket.control_diff().filter(|diff| diff.lines().count() < MAX_LINES) {
        facts += &section("It passes with this change", &diff);
    }
    let trials = ticket
        .trials
        .iter()
        .map(|it| format!("{} {} on {}: {}\n", it.compiler, it.level, it.device, it.verdict));
    facts += &section("Releases and levels that were tried", &trials.collect::<String>());
    let driver =
        platform.driver.as_ref().map(|driver| format!(", driver {driver}")).unwrap_or_default();
    facts += &section("Device", &format!("{}{driver}", platform.device));
    let banner = platform
        .toolchain
        .compilers
        .get(&recipe::linker(&bug.program))
        .map(|compiler| &compiler.banner);
    let details = ticket.compiler_details.as_ref().or(banner).map_or("not known", String::as_str);
    // The system's own folders tell nothing of the user, and a maintainer wants them.
    let shown =
        |word: &str| if word.contains("=/usr") { word.to_owned() } else { without_folders(word) };
    let details: String = details.split_inclusive([' ', '\n']).map(shown).collect();
    text + &without_folders(&facts) + &section("Compiler", &details)
}
