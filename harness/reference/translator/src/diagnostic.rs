//! What the translator says about a source.

use crate::{Schedules, Translated, Translation};
use accord_syntax::{Node, Tree};
use std::cell::RefCell;
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    /// It breaks a restriction, but has one plain meaning, and NVHPC takes it.
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub file: String,
    pub line: u32,
    pub severity: Severity,
    pub message: String,
    /// The id of the rule that is broken. Code that is valid but cannot be translated has none.
    pub rule: Option<&'static str>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, message, .. } = self;
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        match self.rule {
            Some(rule) => write!(f, "{file}:{line}: {severity}: {message} [{rule}]"),
            None => {
                write!(f, "{file}:{line}: sorry: accord's reference cannot translate {message}")
            }
        }
    }
}

/// The source that is being translated, and what has been said about it.
pub(crate) struct Unit<'a> {
    pub tree: &'a Tree,
    name: &'a str,
    diagnostics: Vec<Diagnostic>,
    pub schedules: RefCell<Schedules>,
}

impl<'a> Unit<'a> {
    pub fn new(tree: &'a Tree, name: &'a str) -> Self {
        Self { tree, name, diagnostics: Vec::new(), schedules: RefCell::default() }
    }

    /// The file and the line from which a line of the tree came.
    pub fn origin(&self, line: u32) -> (String, u32) {
        let origin = self.tree.origin(line);
        (origin.file.as_deref().unwrap_or(self.name).to_owned(), origin.line)
    }

    pub fn say(
        &mut self,
        line: u32,
        severity: Severity,
        rule: Option<&'static str>,
        message: String,
    ) {
        let (file, line) = self.origin(line);
        self.diagnostics.push(Diagnostic { file, line, severity, message, rule });
    }

    pub fn error(&mut self, at: Node, rule: &'static str, message: impl Into<String>) {
        self.say(*at.own_lines().start(), Severity::Error, Some(rule), message.into());
    }

    pub fn warn(&mut self, at: Node, rule: &'static str, message: impl Into<String>) {
        self.say(*at.own_lines().start(), Severity::Warning, Some(rule), message.into());
    }

    /// `what` completes "cannot translate", and should end with what to write in its place.
    pub fn refuse(&mut self, at: Node, what: impl Into<String>) {
        self.say(*at.own_lines().start(), Severity::Error, None, what.into());
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|it| it.severity == Severity::Error)
    }

    pub fn finish(mut self, source: Vec<u8>, constructors: Vec<String>) -> Translated {
        self.diagnostics.sort();
        self.diagnostics.dedup();
        if self.has_errors() {
            return Err(self.diagnostics);
        }
        let schedules = self.schedules.into_inner();
        Ok(Translation { source, warnings: self.diagnostics, constructors, schedules })
    }
}
