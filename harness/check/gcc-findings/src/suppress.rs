//! Findings that the user has looked at, and does not want to hear of again.

use crate::coverage::GapKind;
use crate::finding::{Finding, Kind};
use glob::{MatchOptions, Pattern};
use serde::Serialize;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// In a comment on the line of the use, it is followed by kinds in parentheses.
const MARKER: &str = "accord: allow(";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; write `KIND VARIABLE FILE[:LINE]`, where `*` stands for any")]
pub struct SuppressionError {
    pub line: u64,
    cause: String,
}

struct Suppression {
    kind: Option<Kind>,
    variable: Pattern,
    file: Pattern,
    line: Option<u32>,
}

/// A suppression as the user wrote it.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Entry {
    pub file: String,
    pub line: u64,
    pub text: String,
}

#[derive(Default)]
pub struct Suppressions {
    all: Vec<(Suppression, Option<Entry>)>,
    pub accepted_gaps: BTreeSet<GapKind>,
}

/// Only `*` is special, as names have brackets.
fn wildcards(text: &str) -> Result<Pattern, String> {
    let parts: Vec<_> = text.split('*').map(Pattern::escape).collect();
    Pattern::new(&parts.join("*")).map_err(|_| format!("`{text}` has two stars in a row"))
}

/// It takes a place as a finding prints it, with a column and perhaps a last colon.
fn file_and_line(place: &str) -> (&str, Option<u32>) {
    let numbered = |text| {
        str::rsplit_once(text, ':').and_then(|(rest, number)| Some((rest, number.parse().ok()?)))
    };
    let place = place.trim_start_matches("./").trim_end_matches(':');
    match numbered(place).map(|last| numbered(last.0).unwrap_or(last)) {
        Some((file, line)) => (file, Some(line)),
        None => (place, None),
    }
}

/// A comment begins with a `#` that begins a word.
fn without_comment(line: &str) -> &str {
    let begins_word = |at: &usize| line[..*at].chars().next_back().is_none_or(char::is_whitespace);
    let start = line.match_indices('#').map(|(at, _)| at).find(begins_word);
    line[..start.unwrap_or(line.len())].trim()
}

fn parse(text: &str) -> Result<Suppression, String> {
    let first_word = |text| {
        str::split_once(text, char::is_whitespace).map(|(word, rest)| (word, rest.trim_start()))
    };
    let too_short = || "a suppression has three parts".to_owned();
    let (kind, rest) = first_word(text).ok_or_else(too_short)?;
    let (variable, place) = first_word(rest).ok_or_else(too_short)?;
    let (file, line) = file_and_line(place);
    let kind = (kind != "*")
        .then(|| kind.parse().map_err(|_| format!("`{kind}` is no kind of finding")))
        .transpose()?;
    Ok(Suppression { kind, variable: wildcards(variable)?, file: wildcards(file)?, line })
}

impl Suppression {
    fn covers(&self, finding: &Finding) -> bool {
        let any_case = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let mut names = [finding.variable.as_deref().or(Some("")), finding.mapped_as.as_deref()]
            .into_iter()
            .flatten();
        // A file may be given by the end of its path.
        let file = Path::new(finding.file.as_deref().unwrap_or("?"));
        let paths = [file.to_owned(), file.canonicalize().unwrap_or_default()];
        let mut ends = paths.iter().flat_map(|path| {
            (0..path.iter().count()).map(|first| path.iter().skip(first).collect::<PathBuf>())
        });
        self.kind.is_none_or(|kind| kind == finding.kind)
            && names.any(|name| self.variable.matches_with(name, any_case))
            && ends.any(|end| self.file.matches_path(&end))
            && self.line.is_none_or(|line| finding.line == Some(line))
    }
}

fn is_allowed_in_source(finding: &Finding) -> bool {
    let source =
        finding.places.first().and_then(|place| place.source.as_ref()).map(|it| it.to_lowercase());
    let kinds = source.as_ref().and_then(|source| source.split_once(MARKER)?.1.split_once(')'));
    kinds.is_some_and(|(kinds, _)| {
        kinds.split(',').any(|kind| kind.trim().parse() == Ok(finding.kind))
    })
}

impl Suppressions {
    /// For a case of the catalog. Those read stale copies to show that the two memories are separate.
    pub fn stale_reads() -> Self {
        let all = ["stale_device * *", "stale_host * *"].into_iter().flat_map(parse);
        Self { all: all.map(|it| (it, None)).collect(), ..Self::default() }
    }

    /// Adds the lines of a file.
    pub fn add(&mut self, path: &Path, text: &str) -> Result<(), SuppressionError> {
        for (text, line) in text.lines().map(without_comment).zip(1..) {
            if !text.is_empty() {
                let suppression = parse(text).map_err(|cause| SuppressionError { line, cause })?;
                let entry = Entry { file: path.display().to_string(), line, text: text.into() };
                self.all.push((suppression, Some(entry)));
            }
        }
        Ok(())
    }

    pub(crate) fn cover(&self, finding: &Finding) -> bool {
        is_allowed_in_source(finding) || self.all.iter().any(|(it, _)| it.covers(finding))
    }

    /// The user's entries that cover none of `findings`.
    pub(crate) fn unused(&self, findings: &[Finding]) -> Vec<Entry> {
        let unused =
            self.all.iter().filter(|(it, _)| !findings.iter().any(|finding| it.covers(finding)));
        unused.filter_map(|(_, entry)| entry.clone()).collect()
    }
}
