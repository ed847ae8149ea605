//! The program's source files, as far as they can still be read.

use crate::finding::Place;
use accord_events::{Language, Site};
use accord_source::Source;
use accord_syntax::{Dialect, Directive};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub(crate) struct Sources {
    files: BTreeMap<String, Option<Source>>,
    /// Files under it are shown by relative paths.
    folder: PathBuf,
}

impl Sources {
    pub fn read<'a>(sites: impl Iterator<Item = &'a Site>) -> Self {
        let names: BTreeSet<_> = sites.map(|site| &site.file).collect();
        let files =
            names.into_iter().map(|name| (name.clone(), Source::read(Path::new(name)).ok()));
        Self { files: files.collect(), folder: std::env::current_dir().unwrap_or_default() }
    }

    pub fn get(&self, site: &Site) -> Option<&Source> {
        self.files.get(&site.file)?.as_ref()
    }

    pub fn shown(&self, file: &str) -> String {
        Path::new(file)
            .strip_prefix(&self.folder)
            .map_or(file.to_owned(), |path| path.display().to_string())
    }

    pub fn language(&self, site: Option<&Site>) -> Language {
        site.map_or(Language::C, |site| Dialect::of_file(&site.file).language())
    }

    pub fn directive(&self, site: Option<&Site>) -> Option<&Directive> {
        self.get(site?)?.directive_at(site?.line)
    }

    /// GCC gives any line of a continued directive. This gives the one that names `variable`, or else its first.
    pub fn place(
        &self,
        site: Option<&Site>,
        variable: Option<&str>,
        label: impl Into<String>,
    ) -> Option<Place> {
        let line = self.directive(site).map_or(site?.line, |directive| {
            let mut items = directive.clauses.iter().flat_map(|clause| &clause.items);
            items
                .find(|item| Some(&*item.name) == variable)
                .map_or(directive.first_line, |item| item.line)
        });
        let source = self
            .get(site?)
            .and_then(|source| source.line(line))
            .map(|text| text.trim_end().to_owned());
        Some(Place { file: self.shown(&site?.file), line, label: label.into(), source })
    }
}

/// A variable as the directive's clauses write it, with its section if it has one.
pub(crate) fn section<'a>(directive: &'a Directive, variable: &str) -> Option<&'a str> {
    let mut items = directive.clauses.iter().flat_map(|clause| &clause.items);
    items.find(|item| item.name == variable).map(|item| &*item.text)
}

pub(crate) fn is_member(variable: &str) -> bool {
    variable.contains(['%', '.', '>'])
}
