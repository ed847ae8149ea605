//! A program as a compiler and a launcher see it.

use crate::Requirement;
use crate::version::stored_as_text;
use accord_events::Language;
use accord_syntax::{Dialect, Tree};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::num::NonZeroU8;
use std::path::Path;
use std::str::FromStr;

/// A path that cannot leave the folder that it is joined to.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RelativePath(String);
stored_as_text!(RelativePath);

impl RelativePath {
    /// For a name that is written in our own code.
    pub(crate) fn literal(name: &str) -> Self {
        Self(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for RelativePath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bad = |part: &str| ["", ".", ".."].contains(&part) || part.contains(char::is_control);
        if text.split('/').any(bad) {
            return Err(format!("{text:?} has an empty, `.`, `..` or unprintable part; rename it"));
        }
        Ok(Self(text.to_owned()))
    }
}

impl AsRef<Path> for RelativePath {
    fn as_ref(&self) -> &Path {
        Path::new(&self.0)
    }
}

impl fmt::Display for RelativePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub name: RelativePath,
    /// `None` for a file that is only included.
    pub language: Option<Language>,
    pub text: String,
    /// The file as it is, if `text` cannot hold it, as with Latin-1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original: Option<Vec<u8>>,
}

impl Source {
    /// What the compiler gets.
    pub fn bytes(&self) -> &[u8] {
        self.original.as_deref().unwrap_or(self.text.as_bytes())
    }
}

/// All that it takes to build and to start one program.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub requires: BTreeSet<Requirement>,
    pub language: Language,
    pub sources: Vec<Source>,
    pub flags: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub args: Vec<String>,
    /// Those of its sources that are linked from a static library.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub library: Vec<RelativePath>,
    /// How many ranks the MPI launcher starts. `None` for a program without MPI.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranks: Option<NonZeroU8>,
}

impl Code {
    pub fn new(language: Language, sources: Vec<Source>) -> Self {
        let (requires, flags, env, args, library) = Default::default();
        Self { requires, language, sources, flags, env, args, library, ranks: None }
    }

    /// The languages that its sources are compiled in.
    pub fn languages(&self) -> BTreeSet<Language> {
        self.sources.iter().filter_map(|source| source.language).collect()
    }

    /// How the compiler reads one of its sources.
    pub fn dialect_of(&self, source: &Source) -> Dialect {
        match source.language.unwrap_or(self.language) {
            Language::Fortran => Dialect::of_fortran(&source.name, &self.flags),
            language => language.into(),
        }
    }

    /// Its sources. An included file is read in the dialect of each source that could include it.
    pub fn trees(&self) -> impl Iterator<Item = Tree> {
        self.sources.iter().flat_map(|source| {
            let is_reader = |it: &&Source| {
                it.language.is_some() && (source.language.is_none() || it.name == source.name)
            };
            let readers = self.sources.iter().filter(is_reader);
            let mut dialects = Vec::from_iter(readers.map(|it| self.dialect_of(it)));
            dialects.dedup();
            dialects.into_iter().map(|dialect| Tree::parse(&source.text, dialect))
        })
    }

    /// Whether any source holds `word`, in any letter case.
    pub fn mentions(&self, word: &str) -> bool {
        self.sources.iter().any(|source| source.text.to_ascii_lowercase().contains(word))
    }
}
