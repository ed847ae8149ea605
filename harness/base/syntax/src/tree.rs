//! A source with its tokens, nodes and directives.

use crate::{Dialect, Directive, Kind, Span, Token, TokenKind, Words};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

/// Where a line was before preprocessing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    /// `None` for the source itself.
    pub file: Option<Arc<str>>,
    pub line: u32,
}

/// Other text for a span. An empty span inserts it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

#[derive(Debug)]
pub(crate) struct NodeData {
    pub kind: Kind,
    pub tokens: Range<usize>,
    /// The index after the last node below it.
    pub end: usize,
    pub parent: Option<usize>,
    pub directive: Option<usize>,
    pub is_complete: bool,
}

#[derive(Debug)]
pub struct Tree {
    pub(crate) source: Vec<u8>,
    pub(crate) dialect: Dialect,
    line_starts: Vec<usize>,
    /// The line after each line marker, with its origin.
    pub(crate) markers: Vec<(u32, Origin)>,
    /// The files that a line marker enters as system headers.
    pub(crate) system_headers: HashSet<Arc<str>>,
    pub(crate) tokens: Vec<Token>,
    /// Each before those below it.
    pub(crate) nodes: Vec<NodeData>,
    pub(crate) directives: Vec<Directive>,
}

impl Tree {
    /// With no tokens yet.
    pub(crate) fn new(source: Vec<u8>, dialect: Dialect) -> Self {
        let first = encoding_rs::Encoding::for_bom(&source).map_or(0, |(_, length)| length);
        let breaks = (first..source.len()).filter(|&at| source[at] == b'\n');
        let line_starts = [first].into_iter().chain(breaks.map(|at| at + 1)).collect();
        let (markers, system_headers, tokens, nodes, directives) = Default::default();
        Self { source, dialect, line_starts, markers, system_headers, tokens, nodes, directives }
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn source(&self) -> &[u8] {
        &self.source
    }

    /// In order, except that a preprocessor line inside a continued line of Fortran comes after it.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// In order, with the invalid ones and the `end` directives.
    pub fn directives(&self) -> &[Directive] {
        &self.directives
    }

    /// The line that holds this offset, counted from 1.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset).max(1) as u32
    }

    /// Each with its line break.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Span> {
        let ends = self.line_starts[1..].iter().copied().chain([self.source.len()]);
        self.line_starts.iter().zip(ends).map(|(start, end)| *start..end)
    }

    /// The lines that a span touches, with the last one's break.
    pub fn whole_lines(&self, span: &Span) -> Span {
        let next = self.line_starts.get(self.line_at(span.end.max(span.start + 1) - 1) as usize);
        self.line_starts[self.line_at(span.start) as usize - 1]
            ..next.map_or(self.source.len(), |it| *it)
    }

    pub fn origin(&self, line: u32) -> Origin {
        match self.markers[..self.markers.partition_point(|it| it.0 <= line)].last() {
            Some((first, it)) => {
                Origin { line: it.line.saturating_add(line - first), ..it.clone() }
            }
            None => Origin { file: None, line },
        }
    }

    /// A system header's macro that is expanded in another file does not count.
    pub fn is_in_system_header(&self, line: u32) -> bool {
        self.origin(line).file.is_some_and(|it| self.system_headers.contains(&it))
    }

    /// The source, with edits in any order. Insertions at one place keep theirs. The error is an edit that
    /// overlaps another, or lies outside the source.
    pub fn print(&self, edits: impl IntoIterator<Item = Edit>) -> Result<Vec<u8>, Edit> {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let (mut printed, mut at) = (Vec::new(), 0);
        for edit in edits {
            if edit.span.start < at || self.source.get(edit.span.clone()).is_none() {
                return Err(edit);
            }
            printed.extend(self.source[at..edit.span.start].iter().chain(edit.text.as_bytes()));
            at = edit.span.end;
        }
        printed.extend(&self.source[at..]);
        Ok(printed)
    }

    /// What follows the `#` or the `!$` of each line that is for the preprocessor or for OpenMP.
    pub fn preprocessor_lines(&self) -> impl Iterator<Item = &[Token]> {
        let starts = self.tokens.iter().zip(1..).filter(|it| it.0.kind == TokenKind::Preprocessor);
        starts.map(|(sentinel, next)| &self.tokens[next..next + sentinel.reach])
    }

    /// It has a directive of OpenMP.
    pub fn has_openmp(&self) -> bool {
        self.preprocessor_lines().any(|it| it.text(usize::from(it.text(0) == "pragma")) == "omp")
    }
}
