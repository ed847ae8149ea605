//! The program's source files, as far as they can still be read. They only make a finding easier to follow.

use crate::finding::Place;
use accord_events::{Language, Site};
use accord_run::files;
use accord_syntax::{Dialect, Directive, Token, Tree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 64 << 20;

struct Source {
    text: String,
    tree: Tree,
}

pub(crate) struct Sources {
    files: BTreeMap<String, Source>,
    /// Files under it are shown by relative paths.
    folder: PathBuf,
}

impl Source {
    fn read(path: &Path) -> Option<Self> {
        let text = files::read_text(path, LARGEST_FILE).ok()?;
        // An included file may have any name.
        let is_included_fortran =
            Language::of_file(path).is_none() && text.to_ascii_lowercase().contains("$acc");
        let dialect = if is_included_fortran {
            Dialect::of_fortran(path, &[])
        } else {
            Dialect::of_file(path)
        };
        Some(Self { tree: Tree::parse(&text, dialect), text })
    }
}

impl Sources {
    pub fn read<'a>(sites: impl Iterator<Item = &'a Site>) -> Self {
        let names: BTreeSet<_> = sites.map(|site| &site.file).collect();
        let files = names
            .into_iter()
            .filter_map(|name| Some((name.clone(), Source::read(Path::new(name))?)));
        Self { files: files.collect(), folder: std::env::current_dir().unwrap_or_default() }
    }

    pub fn shown(&self, file: &str) -> String {
        Path::new(file)
            .strip_prefix(&self.folder)
            .map_or(file.to_owned(), |path| path.display().to_string())
    }

    pub fn is_fortran(&self, site: &Site) -> bool {
        let dialect = self
            .files
            .get(&site.file)
            .map_or_else(|| Dialect::of_file(&site.file), |it| it.tree.dialect());
        dialect.language() == Language::Fortran
    }

    pub fn line(&self, site: Option<&Site>) -> Option<&str> {
        self.files.get(&site?.file)?.text.lines().nth((site?.line as usize).checked_sub(1)?)
    }

    pub fn directive(&self, site: Option<&Site>) -> Option<&Directive> {
        let (mut all, line) = (self.files.get(&site?.file)?.tree.directives().iter(), site?.line);
        all.find(|it| (it.first_line..=it.last_line).contains(&line))
    }

    /// Of a continued directive, it gives the line that names `variable`.
    pub fn place(
        &self,
        site: Option<&Site>,
        variable: Option<&str>,
        label: impl Into<String>,
    ) -> Option<Place> {
        let mut items = self
            .directive(site)
            .into_iter()
            .flat_map(|it| &it.clauses)
            .flat_map(|clause| &clause.items);
        let line =
            items.find(|item| Some(&*item.name) == variable).map_or(site?.line, |item| item.line);
        let source =
            self.line(Some(&Site { line, ..site?.clone() })).map(|text| text.trim_end().to_owned());
        Some(Place { file: self.shown(&site?.file), line, label: label.into(), source })
    }

    fn tokens(&self, site: &Site) -> Option<&[Token]> {
        let all = self.files.get(&site.file)?.tree.tokens();
        all.get(
            all.partition_point(|it| it.line < site.line)
                ..all.partition_point(|it| it.line <= site.line),
        )
    }

    /// The row of a table that a line names, as the line writes it, if it names only one.
    pub fn row(&self, site: Option<&Site>, table: &str) -> Option<String> {
        let words = self.tokens(site?)?;
        let row_at = |at: usize| {
            let bracket =
                words.get(at + 1).filter(|it| words[at].text == table && it.text == "[")?;
            Some(String::from_iter(
                words.get(at..=at + 1 + bracket.reach)?.iter().map(|it| &*it.text),
            ))
        };
        let rows = BTreeSet::from_iter((0..words.len()).filter_map(row_at));
        rows.first().filter(|_| rows.len() == 1).cloned()
    }

    /// The member of a struct that a line uses, if it uses only one. With `is_indexed`, only arrays count.
    pub fn member(&self, site: Option<&Site>, root: &str, is_indexed: bool) -> Option<String> {
        let words = self.tokens(site?)?;
        let is_mark =
            |at: usize| words.get(at).is_some_and(|it| ["%", ".", "->"].contains(&&*it.text));
        let starts = (0..words.len()).filter(|&at| {
            words[at].text == root && is_mark(at + 1) && !is_mark(at.wrapping_sub(1))
        });
        let paths = starts.filter_map(|start| {
            let end = (start + 1..).step_by(2).find(|at| !is_mark(*at))?;
            let has_index = words.get(end).is_some_and(|it| it.text == "(" || it.text == "[");
            (has_index == is_indexed).then(|| {
                words.get(start..end).map(|it| it.iter().map(|it| &*it.text).collect::<String>())
            })?
        });
        let paths: BTreeSet<_> = paths.collect();
        paths.first().filter(|_| paths.len() == 1).cloned()
    }
}

/// A variable as the directive's clauses write it, with its section if it has one.
pub(crate) fn section<'a>(directive: &'a Directive, variable: &str) -> Option<&'a str> {
    let mut items = directive.clauses.iter().flat_map(|clause| &clause.items);
    items.find(|item| item.name == variable).map(|item| &*item.text)
}
