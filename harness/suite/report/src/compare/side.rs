//! A program in one of two runs.

use crate::view::Entry;
use accord_engine::{Evidence, Outcome, Platform};

#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub platform: &'a Platform,
    pub outcome: &'a Outcome,
    pub evidence: Option<&'a Evidence>,
    pub entry: &'a Entry,
}

impl Side<'_> {
    /// Whether the run shows either that the program works, or how it goes wrong.
    pub fn is_judged(self) -> bool {
        self.outcome.is_legal() || self.entry.harm.is_some()
    }
}
