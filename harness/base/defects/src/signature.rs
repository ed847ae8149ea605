//! Recognises a defect in a program that no list names.

use accord_events::Language;
use accord_run::Pattern;
use regex::Regex;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    /// The compiler crashes on the program, or refuses it.
    BuildFailure,
    /// The program stops, hangs or gives a wrong result.
    RunFailure,
    /// Format 1 also has words for what `accord check` saw in GCC's code. Nothing fails so now.
    #[serde(rename = "other_stop", alias = "runtime_stop", alias = "read_only")]
    #[serde(alias = "stale_device", alias = "stale_host", alias = "overwritten")]
    #[serde(alias = "uninitialised", alias = "unset_private", alias = "unwaited")]
    #[serde(alias = "race_of_gangs", alias = "race_in_gang", alias = "out_of_bounds")]
    #[serde(alias = "dangling", alias = "absent", alias = "partly_present", alias = "untranslated")]
    #[serde(alias = "host_pointer", alias = "wild_pointer", alias = "device_pointer")]
    Retired,
}

/// What is known of one failure of a program.
pub struct Failure<'a> {
    pub kind: FailureKind,
    pub language: Option<Language>,
    /// The last words of the compiler or the runtime, or the name of a signal.
    pub message: &'a str,
    /// The text of the files that have a part in it.
    pub files: Vec<String>,
}

/// Conditions on a [`Failure`], which must all hold. `docs/cases.md` describes them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Signature {
    failures: Vec<FailureKind>,
    /// Another defect can show the same way.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lookalike: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    languages: Vec<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Pattern>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub source: Vec<Pattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_source: Option<Pattern>,

    // Format 1 has these conditions on the place of a finding. A failure has no place, so they never hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    fact: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    directive: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    related: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    signs: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clauses: Vec<String>,
    // It also has these, which have no effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unless: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    workaround: Option<String>,
}

/// In format 1, `NAME` and `ROOT` stand for a finding's variable, so they match nothing in a failure.
fn is_in(pattern: &Pattern, text: &str) -> bool {
    let pattern = pattern.to_string().replace("NAME", "\0").replace("ROOT", "\0");
    Regex::new(&format!("(?imR){pattern}")).is_ok_and(|pattern| pattern.is_match(text))
}

impl Signature {
    fn needs_place(&self) -> bool {
        [&self.fact, &self.directive, &self.related, &self.line].iter().any(|it| it.is_some())
            || !self.signs.is_empty()
            || !self.clauses.is_empty()
    }

    /// Whether it cannot excuse every failure of a kind.
    pub(crate) fn is_narrow(&self) -> bool {
        let has_pattern =
            self.message.is_some() || self.not_source.is_some() || !self.source.is_empty();
        !self.failures.is_empty() && (self.lookalike || has_pattern || self.needs_place())
    }

    pub(crate) fn fits(&self, failure: &Failure) -> bool {
        let is_in_source = |pattern| failure.files.iter().any(|text| is_in(pattern, text));
        self.failures.contains(&failure.kind)
            && (self.languages.is_empty()
                || failure.language.is_some_and(|it| self.languages.contains(&it)))
            && self.message.iter().all(|pattern| is_in(pattern, failure.message))
            && self.source.iter().all(is_in_source)
            && !self.not_source.iter().any(is_in_source)
            && !self.needs_place()
    }
}
