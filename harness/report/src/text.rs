//! Text that reports, comparisons and reproducers share.

use accord_engine::{Error, Finding, Platform, Result};
use regex::Regex;
use similar::ChangeTag;
use std::sync::LazyLock;

static FOLDER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(^|[\s'"(=:,]|-[ILB])(?:/[^/\s'"]+)+/"#).expect("a valid literal")
});

/// Cuts absolute paths down to their last part, since they tell of the user's machine.
pub(crate) fn without_folders(text: &str) -> String {
    FOLDER.replace_all(text, "$1").into_owned()
}

/// Text for a Markdown line or table cell, in which nothing is markup.
pub(crate) fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '\\' | '`' | '*' | '[' | ']' | '|' | '#' | '~' => format!("\\{c}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// A code block that its content cannot close.
pub(crate) fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

pub(crate) struct DiffLine {
    pub sign: char,
    pub class: &'static str,
    pub text: String,
}

pub(crate) fn diff(finding: &Finding) -> Vec<DiffLine> {
    let changes = similar::utils::diff_slices(
        similar::Algorithm::Myers,
        &finding.expected,
        &finding.observed,
    );
    let line = |tag, text: &String| {
        let (sign, class) = match tag {
            ChangeTag::Delete => ('-', "expected"),
            ChangeTag::Insert => ('+', "observed"),
            ChangeTag::Equal => (' ', "same"),
        };
        DiffLine { sign, class, text: text.clone() }
    };
    changes
        .into_iter()
        .flat_map(|(tag, lines)| lines.iter().map(move |text| line(tag, text)))
        .collect()
}

pub(crate) fn diff_text(finding: &Finding) -> String {
    diff(finding).iter().map(|line| format!("{} {}\n", line.sign, line.text)).collect()
}

/// Only a web address becomes a link.
pub(crate) fn is_link(ticket: &str) -> bool {
    (ticket.starts_with("https://") || ticket.starts_with("http://"))
        && !ticket.contains([' ', '<', '>'])
}

/// The exact set-up, as pairs of a name and a value.
pub(crate) fn setup(platform: &Platform, revision: &str) -> Vec<(String, String)> {
    let mut rows = vec![("Runner".to_owned(), platform.toolchain.profile.name.clone())];
    for (language, compiler) in &platform.toolchain.compilers {
        let claim = platform
            .claimed(*language)
            .map(|version| format!(", claims OpenACC {version}"))
            .unwrap_or_default();
        rows.push((format!("Compiler for {language}"), format!("{}{claim}", compiler.banner)));
    }
    let mut flags: Vec<_> =
        platform.toolchain.compilers.values().map(|compiler| compiler.flags.join(" ")).collect();
    flags.dedup();
    let tracer = platform
        .tracer_version
        .iter()
        .fold(platform.tracer.to_string(), |name, version| format!("{name} {version}"));
    let rest = [
        ("Flags", Some(flags.join("; "))),
        ("Loaded runtime", platform.runtime.clone()),
        ("Driver", platform.driver.clone()),
        ("Device", Some(platform.device.clone())),
        ("Tracer", Some(tracer)),
        ("Catalog revision", Some(revision.to_owned())),
    ];
    let settings: Vec<_> = platform
        .toolchain
        .profile
        .env
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    rows.extend(
        (!settings.is_empty())
            .then(|| ("Environment".to_owned(), without_folders(&settings.join(" ")))),
    );
    rows.extend(rest.map(|(name, value)| (name.to_owned(), value.unwrap_or("not known".into()))));
    rows
}

pub(crate) fn render(page: &impl askama::Template) -> Result<String> {
    page.render().map_err(|error| Error::Setup(format!("cannot write the page: {error}")))
}
