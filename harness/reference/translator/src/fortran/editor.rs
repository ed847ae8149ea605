//! Adds statements to a source, in either form, so that every line keeps its number.
//!
//! New statements go on a line that is there, joined by semicolons. The result must be compiled with no limit on lines.

use crate::diagnostic::Unit;
use accord_syntax::statements::label;
use accord_syntax::{Edit, Node, Span, Token};

/// Code starts in column 7, which suits both forms.
const INDENT: &str = "      ";

/// Edits at one place keep their order.
#[derive(Default)]
pub(super) struct Editor {
    edits: Vec<Edit>,
    /// Line markers, which follow all else on their lines.
    markers: Vec<Edit>,
}

fn marker(unit: &Unit, line: u32) -> String {
    let (file, line) = unit.origin(line);
    format!("\n# {line} \"{}\"", file.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn span_of(tokens: &[Token]) -> Span {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// Where a node's own text starts, after its label.
fn start(node: Node) -> usize {
    let head = node.head();
    head.get(1)
        .filter(|_| label(head, 0).is_some())
        .map_or(node.own_span().start, |it| it.span.start)
}

/// The last node of its text.
fn last(node: Node<'_>) -> Node<'_> {
    node.children().last().map_or(node, last)
}

impl Editor {
    pub fn insert(&mut self, at: usize, text: String) {
        self.edits.push(Edit { span: at..at, text });
    }

    pub fn replace(&mut self, unit: &Unit, span: Span, text: String) {
        let (first, last) =
            (unit.tree.line_at(span.start), unit.tree.line_at(span.end.saturating_sub(1)));
        let end = unit.tree.whole_lines(&span).end;
        let text = text.replace('\n', &format!("{}\n", marker(unit, first)));
        if first != last && unit.tree.source().get(end - 1) == Some(&b'\n') {
            self.markers.push(Edit { span: end - 1..end - 1, text: marker(unit, last + 1) });
        }
        self.edits.push(Edit { span, text });
    }

    /// Puts statements, or nothing, in the place of a directive.
    pub fn replace_directive(&mut self, unit: &Unit, node: Node, code: &str) {
        self.replace(unit, node.own_span(), format!("{INDENT}{code}"));
    }

    /// Puts statements before a node. They take over its label.
    pub fn before(&mut self, unit: &Unit, node: Node, code: &str) {
        match node.tokens().first().is_some_and(Token::starts_line) {
            true => self.lines_before(unit, node, &[code]),
            false => self.insert(start(node), format!("{code}; ")),
        }
    }

    /// Puts statements before a node and its label.
    pub fn before_label(&mut self, unit: &Unit, node: Node, code: &str) {
        let (marker, line) =
            (marker(unit, *node.own_lines().start()), unit.tree.whole_lines(&node.own_span()));
        let start = node.own_span().start;
        // The node keeps its column.
        let blank = |byte: &u8| if *byte == b'\t' { '\t' } else { ' ' };
        let indent: String = unit.tree.source()[line.start..start].iter().map(blank).collect();
        self.insert(start, format!("{marker}\n{INDENT}{code}{marker}\n{indent}"));
    }

    /// Puts whole lines before a node, which may be directives.
    pub fn lines_before(&mut self, unit: &Unit, node: Node, lines: &[&str]) {
        let marker = marker(unit, *node.own_lines().start());
        let indented = |line: &str| {
            if line.starts_with('!') { line.to_owned() } else { format!("{INDENT}{line}") }
        };
        let lines: String =
            lines.iter().map(|line| format!("{marker}\n{}", indented(line))).collect();
        match node.tokens().first().is_some_and(Token::starts_line) {
            true => self.insert(node.own_span().start, format!("{lines}{marker}\n")),
            false => self.insert(start(node), format!("continue{lines}{marker}\n{INDENT}")),
        }
    }

    /// Puts statements after a node's own statement.
    pub fn after_head(&mut self, node: Node, code: &str) {
        if !code.is_empty() {
            self.insert(node.own_span().end, format!("; {}", code.trim_end_matches([';', ' '])));
        }
    }

    /// Puts statements after a node and all below it.
    pub fn after(&mut self, unit: &Unit, node: Node, code: &str) {
        let last = last(node);
        match last.tokens().first().is_some_and(Token::starts_line) {
            true => self.insert(
                last.own_span().end,
                format!("{}\n{INDENT}{code}", marker(unit, *last.own_lines().end())),
            ),
            false => self.after_head(last, code),
        }
    }

    pub fn print(self, unit: &mut Unit) -> Vec<u8> {
        unit.tree.print(self.edits.into_iter().chain(self.markers)).unwrap_or_else(|edit| {
            let what = "this statement, in which two changes meet; write it on a line of its own"
                .to_owned();
            unit.say(unit.tree.line_at(edit.span.start), crate::Severity::Error, None, what);
            Vec::new()
        })
    }
}
