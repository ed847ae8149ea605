//! `accord manual`: the command reference, from the same definitions as `--help`.

use clap::{Arg, Command};
use std::collections::BTreeMap;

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
        format!("\n## {}\n\n{about}.\n\n```\n{usage}\n```\n{}", command.get_name(), table(&own));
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
    for command in accord
        .get_subcommands_mut()
        .filter(|command| !command.is_hide_set() && command.get_name() != "help")
    {
        text += &section(command, &mut shared);
    }
    text += "\n## Shared options\n";
    for (heading, rows) in shared {
        text += &format!("\n### {heading}\n{}", table(&rows));
    }
    text
}
