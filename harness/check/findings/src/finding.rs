//! One thing to tell the user.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Kind {
    StaleDevice,
    StaleHost,
    LostWrite,
    #[strum(to_string = "uninitialised", serialize = "uninitialized")]
    Uninitialised,
    Unwaited,
    Race,
    OutOfBounds,
    Dangling,
    NotPresent,
    /// The program ended early. It is never a mistake by itself.
    Stopped,
}

impl Kind {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::StaleDevice => "A kernel reads data that the host has changed since it was sent.",
            Self::StaleHost => {
                "The host reads data that the device has changed since it came back."
            }
            Self::LostWrite => {
                "A value was thrown away unread, and the program uses what took its place."
            }
            Self::Uninitialised => "Device or private data that nothing wrote is used.",
            Self::Unwaited => "Data that queued work uses is touched with no wait between.",
            Self::Race => {
                "Gangs, workers or lanes touch the same bytes, one writes, and nothing orders them."
            }
            Self::OutOfBounds => "A kernel goes outside its data, or a section outside its array.",
            Self::Dangling => "Host memory is freed, or leaves scope, while it is mapped.",
            Self::NotPresent => "Data that is needed is not where it is looked for.",
            Self::Stopped => "The program ended before its time.",
        }
    }
}

/// A line of the source, and what it has to do with a finding.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Place {
    pub file: String,
    pub line: u32,
    pub label: String,
    /// The line's text, if the file can be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

/// Why something is a note and no mistake.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Excuse {
    SameValue,
    /// The specification does not say that the program is wrong.
    OpenPoint {
        text: String,
    },
    /// The runtime ended the program, and no finding accounts for that.
    Stopped,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Finding {
    pub kind: Kind,
    pub variable: Option<String>,
    /// Of the use.
    pub file: Option<String>,
    pub line: Option<u32>,
    pub message: String,
    /// The first and the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elements: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mapped_as: Option<String>,
    /// The use, if its line is known, and then the cause and the directives that matter.
    pub places: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<String>,
    /// In how many launches, or stretches of host code between directives, it was seen.
    pub count: u64,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub ranks: BTreeSet<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excuse: Option<Excuse>,
    /// Why the program may work with some compilers all the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leniency: Option<String>,
}

impl Finding {
    pub fn new(kind: Kind, variable: Option<String>, message: String, at: Option<Place>) -> Self {
        Self {
            kind,
            variable,
            file: at.as_ref().map(|at| at.file.clone()),
            line: at.as_ref().map(|at| at.line),
            message,
            elements: None,
            mapped_as: None,
            places: at.into_iter().collect(),
            remedy: None,
            count: 1,
            ranks: BTreeSet::new(),
            excuse: None,
            leniency: None,
        }
    }

    /// Adds a place, unless it is unknown or one that the finding has already.
    pub fn see(mut self, place: Option<Place>) -> Self {
        let is_new = |new: &Place| {
            self.places.iter().all(|old| (&old.file, old.line) != (&new.file, new.line))
        };
        if let Some(place) = place.filter(is_new) {
            self.places.push(place);
        }
        self
    }

    pub fn mend(self, remedy: String) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub fn by_habit(self, habit: &str) -> Self {
        Self {
            leniency: Some(format!("The program may work with NVHPC all the same. {habit}")),
            ..self
        }
    }

    pub fn if_open(self, point: &str) -> Self {
        Self {
            leniency: Some(format!(
                "The specification leaves this open, so the program may work elsewhere. {point}"
            )),
            ..self
        }
    }

    pub fn excused(self, excuse: Excuse) -> Self {
        Self { excuse: Some(excuse), ..self }
    }

    pub fn is_at_same_place(&self, other: &Self) -> bool {
        (self.kind, &self.variable, &self.file, self.line)
            == (other.kind, &other.variable, &other.file, other.line)
    }
}
