//! Makes the edits. None of them moves a line.

mod constructs;
mod declare;
mod frames;
mod functions;
mod locals;
mod loops;
mod packs;
mod telling;

use super::operand::{Operand, Place};
use super::outline::{Mark, Outline};
use super::routines::Callees;
use super::words::{DIRECTIVE, Stretch, stretch_of};
use crate::Severity;
use crate::diagnostic::Unit;
use accord_syntax::{Edit, Node, Words};
use frames::Frame;
use std::collections::HashMap;

/// What a data clause around the code, or a `declare` before it, names.
struct Visible<'a> {
    place: Place<'a>,
    operand: Operand<'a>,
    is_deviceptr: bool,
}

struct Writer<'w, 'a> {
    unit: &'w mut Unit<'a>,
    outline: &'w Outline<'a>,
    callees: &'w Callees<'w, 'a>,
    /// Those of the directives, by their first words.
    nodes: HashMap<usize, Node<'a>>,
    /// The innermost last.
    frames: Vec<Frame<'a>>,
    visible: Vec<Visible<'a>>,
    edits: Vec<Edit>,
    /// They come before the others in the same places.
    first_edits: Vec<Edit>,
    /// What goes at the end of the source.
    appendix: String,
    /// How many names have been made.
    names: usize,
}

pub(super) fn edits<'a>(
    unit: &mut Unit<'a>,
    outline: &Outline<'a>,
    callees: &Callees<'_, 'a>,
) -> Vec<Edit> {
    let directives = outline.tree.nodes().filter(|it| it.directive().is_some());
    let nodes =
        directives.map(|it| (stretch_of(outline.words, &it.own_span()).start, it)).collect();
    let (frames, visible, edits, first_edits, appendix, names) = Default::default();
    let mut writer = Writer {
        unit,
        outline,
        callees,
        nodes,
        frames,
        visible,
        edits,
        first_edits,
        appendix,
        names,
    };
    let start = outline.words[0].token.span.start;
    writer.edits.push(Edit { span: start..start, text: super::types::prelude(outline.is_cpp) });
    writer.rewrite(0..outline.words.len());
    let end = outline.tree.source().len();
    writer.edits.push(Edit { span: end..end, text: format!("\n{}\n", writer.appendix) });
    [writer.first_edits, writer.edits].concat()
}

impl Writer<'_, '_> {
    /// Edits these words where they stand.
    fn rewrite(&mut self, Stretch { start: mut at, end }: Stretch) {
        while let Some((&start, mark)) = self.outline.marks.range(at.min(end)..end).next() {
            at = match mark {
                Mark::Directive(placed) => {
                    if self.outline.directive(start).kind.is_compute() {
                        self.tell_unset_locals(start..placed.end);
                    }
                    self.directive(start, *placed);
                    placed.end
                }
                Mark::Body(body) => self.body(*body),
                _ => match self.replacement(start) {
                    Some((after, text)) => {
                        self.replace(start..after, text);
                        after
                    }
                    None => start + 1,
                },
            };
        }
    }

    /// These words on one line, as they must be written here.
    fn text(&mut self, Stretch { start: mut at, end }: Stretch) -> String {
        let (words, mut text) = (self.outline.words, String::new());
        while at < end {
            let is_apart =
                !text.is_empty() && words[at - 1].token.span.end < words[at].token.span.start;
            text.extend(is_apart.then_some(' '));
            let (after, word) = self.replacement(at).unwrap_or((at + 1, words.text(at).to_owned()));
            text += &word;
            at = after;
        }
        text
    }

    /// What stands for the words from `at`, with the index after them.
    fn replacement(&mut self, at: usize) -> Option<(usize, String)> {
        match self.outline.marks.get(&at)? {
            Mark::Use(found) => self.rebind(found),
            Mark::Function(function, end) => {
                Some((*end, self.bound_function(*function, at..*end)?))
            }
            Mark::Register => Some((at + 1, String::new())),
            Mark::StaticMember if self.is_in_compute() || self.is_in_routine(at) => {
                let name = self.outline.words.text(at);
                self.refuse(at, format!("this way to the static member `{name}`; write `Class::{name}` with its own class"));
                None
            }
            Mark::Undeclared if self.is_in_compute() => {
                let name = self.outline.words.text(at);
                self.refuse(at, format!("`{name}`, whose declaration it cannot find; declare it before the construct"));
                None
            }
            _ => None,
        }
    }

    fn is_in_routine(&self, at: usize) -> bool {
        self.outline.body_around(at).is_some_and(|it| self.callees.directive_of(it).is_some())
    }

    /// What lies between the words stays, since it may hold line breaks and line markers.
    fn replace(&mut self, words: Stretch, mut text: String) {
        for word in &self.outline.words[words] {
            self.edits
                .push(Edit { span: word.token.span.clone(), text: std::mem::take(&mut text) });
        }
    }

    fn replace_directive(&mut self, at: usize, text: String) {
        let directive = self.outline.directive(at);
        let breaks = "\n".repeat((directive.last_line - directive.first_line) as usize);
        self.edits.push(Edit { span: directive.span.clone(), text: text + &breaks });
    }

    /// Adds text after the word before `end`, and after all that has been added there.
    fn append(&mut self, end: usize, text: String) {
        let words = self.outline.words;
        // The last word may be a directive's.
        let directive =
            (0..end).rev().take_while(|it| words[*it].token.line == words[end - 1].token.line);
        let mut directive =
            directive.filter(|it| words.text(*it) == DIRECTIVE && words.after(*it) == end);
        let last = directive.next().unwrap_or(end - 1);
        let offset = words[last].token.span.end;
        self.edits.push(Edit { span: offset..offset, text });
    }

    fn new_name(&mut self, stem: &str) -> String {
        self.names += 1;
        let stem: String = stem.chars().filter(|it| it.is_alphanumeric() || *it == '_').collect();
        format!("accord_{}_{stem}", self.names)
    }

    fn say(&mut self, at: usize, severity: Severity, rule: &'static str, message: String) {
        self.unit.say(self.outline.words[at].token.line, severity, Some(rule), message);
    }

    fn refuse(&mut self, at: usize, what: String) {
        self.unit.say(self.outline.words[at].token.line, Severity::Error, None, what);
    }
}
