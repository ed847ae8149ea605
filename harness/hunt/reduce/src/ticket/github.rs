//! The `ticket.txt` of a ticket for LLVM, whose tracker takes a title, labels and a body in Markdown.

use super::{Expectation, Ticket};
use accord_events::Language;
use accord_report::text::{fenced, without_folders};

impl Ticket {
    pub(super) fn is_for_llvm(&self) -> bool {
        ["flang", "clang"].contains(&self.platform.toolchain.profile.implementation.as_str())
    }
}

fn labels(ticket: &Ticket) -> Vec<&'static str> {
    let profile = &ticket.platform.toolchain.profile;
    let has_crashed = profile.crashed.as_ref().is_some_and(|it| it.is_match(&ticket.actual));
    let part = match ticket.bug.program.language {
        Language::Fortran => "flang",
        _ if ticket.command_line().contains("-fclangir") => "ClangIR",
        _ => "clang",
    };
    let kind = match ticket.bug.expectation {
        Expectation::Builds if has_crashed => Some("crash-on-valid"),
        Expectation::Builds => Some("rejects-valid"),
        Expectation::IsRefused => Some("accepts-invalid"),
        Expectation::Exits(_) | Expectation::Prints(_) => Some("miscompilation"),
        Expectation::Stops | Expectation::OtherTrace | Expectation::FailsOwnTest => None,
    };
    [part, "openacc"].into_iter().chain(kind).collect()
}

pub(super) fn write(ticket: &Ticket) -> String {
    let (program, toolchain) = (&ticket.bug.program, &ticket.platform.toolchain);
    let (project, labels) = (&toolchain.profile.implementation, labels(ticket).join(", "));
    let mut text = format!("Title: [{project}][OpenACC] {}\nLabels: {labels}\n", ticket.title);
    text.extend(ticket.about.iter().chain(&ticket.lacks()).map(|about| format!("\n{about}\n")));
    text += "\n### Reproducer\n";
    for source in &program.sources {
        let language = source.language.unwrap_or(program.language).to_string();
        text += &format!("\n`{}`:\n\n{}", source.name, fenced(&language, &source.text));
    }
    let mut facts = format!("\n{}", fenced("sh", &ticket.command_line()));
    facts += &format!("\n### Expected\n\n{}\n", ticket.expected.trim());
    facts += &format!("\n### Actual\n\n{}", fenced("", &ticket.actual));
    for rule in &ticket.rules {
        facts +=
            &format!("\nOpenACC section {}, in our words: {}\n", rule.section, rule.says.trim());
    }
    if let Some(diff) = ticket.control_diff() {
        facts += &format!("\n### The same compiler takes this form\n\n{}", fenced("diff", &diff));
    }
    let banner = toolchain.compilers.get(&program.language).map(|compiler| &compiler.banner);
    let details = ticket.compiler_details.as_ref().or(banner).map_or("not known", String::as_str);
    facts += &format!("\n### Version\n\n{}", fenced("", details));
    text + &without_folders(&facts)
}
