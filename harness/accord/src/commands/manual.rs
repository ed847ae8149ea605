//! The list of commands in `accord --help`, and `accord manual`, which comes from the same definitions.

use clap::{Arg, Command};
use std::collections::BTreeMap;

/// The commands, by what a user wants to do.
const GROUPS: [(&str, &[&str]); 7] = [
    ("Test a compiler", &["doctor", "list", "run", "report", "compare", "qualify", "judge"]),
    ("Run on a cluster", &["build", "submit", "collect", "merge"]),
    ("Study your own program", &["compilers", "flags", "check", "trace", "explain", "budget"]),
    ("Find and report a defect", &["defects", "fuzz", "reduce", "repro"]),
    ("Keep your own cases and lists", &["new", "adopt", "schema"]),
    ("Set up your shell", &["completions"]),
    ("Maintain accord itself", &["coverage", "sensitivity", "parity", "manual"]),
];

fn members(accord: &Command, names: &[&str]) -> Vec<Command> {
    names.iter().filter_map(|name| accord.find_subcommand(name)).cloned().collect()
}

/// The template of `accord --help`. clap cannot put commands under headings.
pub fn overview(accord: Command) -> String {
    let styles = accord.get_styles();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut text = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for (heading, names) in GROUPS {
        text += &format!("\n{header}{heading}:{header:#}\n");
        for command in members(&accord, names) {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            text += &format!("  {literal}{name:12}{literal:#} {about}\n");
        }
    }
    text + &format!("\n{header}Options:{header:#}\n{{options}}")
        + "\n\n`accord help COMMAND` describes one command."
}

/// Options that several commands take, under the heading that `--help` gives them.
type Shared = BTreeMap<String, Vec<String>>;

fn name(arg: &Arg) -> String {
    let value =
        arg.get_value_names().and_then(<[_]>::first).filter(|_| arg.get_action().takes_values());
    let short = arg.get_short().map(|short| format!("-{short}"));
    let long = arg.get_long().map(|long| format!("--{long}"));
    let flags = short.into_iter().chain(long).collect::<Vec<_>>().join(", ");
    format!("{flags} {}", value.map_or("", |value| value.as_str())).trim().to_owned()
}

fn row(arg: &Arg) -> String {
    let mut parts = Vec::from_iter(arg.get_help().map(ToString::to_string));
    if arg.get_action().takes_values() {
        let values = arg.get_possible_values();
        let values: Vec<_> = values.iter().map(|value| format!("`{}`", value.get_name())).collect();
        parts.extend((!values.is_empty()).then(|| format!("One of {}", values.join(", "))));
        parts.extend(
            arg.get_default_values().iter().map(|it| format!("Default `{}`", it.display())),
        );
    }
    parts.extend(arg.get_env().map(|variable| format!("Or set `{}`", variable.display())));
    format!("| `{}` | {} |\n", name(arg), parts.join(". "))
}

fn table(rows: &[String]) -> String {
    if rows.is_empty() {
        String::new()
    } else {
        format!("\n| Option | Meaning |\n|---|---|\n{}", rows.concat())
    }
}

fn section(command: &mut Command, shared: &mut Shared) -> String {
    let usage = command.render_usage().to_string();
    let usage = usage.trim_start_matches("Usage: ");
    let (mut own, mut borrowed) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for arg in command.get_arguments().filter(|arg| arg.get_id() != "help" && !arg.is_hide_set()) {
        match (arg.get_help_heading(), arg.get_long()) {
            (Some(heading), Some(long)) if !arg.is_required_set() => {
                let rows = shared.entry(heading.to_owned()).or_default();
                if !rows.contains(&row(arg)) {
                    rows.push(row(arg));
                }
                borrowed.entry(heading).or_default().push(format!("`--{long}`"));
            }
            _ => own.push(row(arg)),
        }
    }
    let about = command.get_about().unwrap_or_default();
    let mut text =
        format!("\n### {}\n\n{about}.\n\n```\n{usage}\n```\n{}", command.get_name(), table(&own));
    text += if borrowed.is_empty() { "" } else { "\n" };
    for (heading, names) in borrowed {
        text += &format!("- [{heading}](#{}): {}\n", heading.to_lowercase(), names.join(", "));
    }
    text
}

pub fn markdown(mut accord: Command) -> String {
    accord.build();
    let mut text = String::from("# Commands\n\n`accord manual` writes this page.\n");
    let mut shared = Shared::new();
    for (heading, names) in GROUPS {
        text += &format!("\n## {heading}\n");
        for mut command in members(&accord, names) {
            text += &section(&mut command, &mut shared);
        }
    }
    text += "\n## Shared options\n";
    for (heading, rows) in shared {
        text += &format!("\n### {heading}\n{}", table(&rows));
    }
    text
}

#[test]
fn each_command_is_in_one_group() {
    let accord = <super::Cli as clap::CommandFactory>::command();
    let shown = accord.get_subcommands().filter(|command| !command.is_hide_set());
    let mut shown: Vec<_> = shown.map(Command::get_name).collect();
    let mut grouped = GROUPS.map(|(_, names)| names).concat();
    shown.sort_unstable();
    grouped.sort_unstable();
    assert_eq!(grouped, shown);
}
