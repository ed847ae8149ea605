//! Statements and directives.

use super::Reader;
use crate::c::outline::{Jump, Mark, Placed};
use crate::c::symbols::Entity;
use crate::c::words::{DIRECTIVE, Stretch, stretch_of};
use accord_syntax::{ClauseKind, DirectiveKind, Words};

impl Reader<'_> {
    pub(super) fn statements(&mut self, Stretch { start: mut at, end }: Stretch) {
        while at < end {
            at = self.statement(at, end);
        }
    }

    /// Returns the index after it.
    fn statement(&mut self, at: usize, end: usize) -> usize {
        let after = self.nested(at, |reader| reader.any_statement(at, end));
        after.unwrap_or(end).max(at + 1).min(end)
    }

    fn any_statement(&mut self, mut at: usize, end: usize) -> usize {
        at = self.after_labels(at, end);
        match self.text(at) {
            _ if at >= end => end,
            DIRECTIVE => self.directive(at, end),
            "{" => {
                self.within_block(|reader| reader.statements(reader.words.inside(at)));
                self.after(at)
            }
            "if" => self.within_block(|reader| reader.choice(at, end)),
            "for" | "while" | "switch" | "do" => {
                self.context.breakable.push(at);
                let after = self.within_block(|reader| reader.repetition(at, end));
                self.context.breakable.pop();
                self.found.loop_ends.insert(at, after);
                after
            }
            "try" if self.is_cpp => {
                let mut after = self.statement(at + 1, end);
                while after < end && self.text(after) == "catch" {
                    after = self.statement(after, end);
                }
                after
            }
            "catch" if self.is_cpp => self.within_block(|reader| {
                reader.parameters(at + 1);
                reader.statement(reader.after(at + 1), end)
            }),
            "using" | "namespace" if self.is_cpp => self.declaration(at, end),
            "__label__" => self.next_of(at, end, &[";"]) + 1,
            _ if self.starts_declaration(at) => self.declaration(at, end),
            _ => {
                self.jump(at);
                self.expression_until(at..end, &[";"]) + 1
            }
        }
    }

    /// Also steps over attributes.
    fn after_labels(&mut self, mut at: usize, end: usize) -> usize {
        loop {
            at = self.after_attributes(at);
            match self.text(at) {
                _ if at >= end => return at,
                "__extension__" => {}
                "case" | "default" => {
                    let switch =
                        self.context.breakable.iter().rfind(|it| self.text(**it) == "switch");
                    self.found.jumps.extend(switch.map(|from| Jump { from: *from, to: at }));
                    at = self.next_of(at, end, &[":"]);
                }
                name if self.identifier(at).is_some() && self.text(at + 1) == ":" => {
                    self.context.labels.push((name, at));
                    at += 1;
                }
                _ => return at,
            }
            at += 1;
        }
    }

    fn jump(&mut self, from: usize) {
        let mut around = self.context.breakable.iter().rev().copied();
        let to = match self.text(from) {
            "return" => Some(self.context.brace),
            "break" => around.next(),
            "continue" => around.find(|it| self.text(*it) != "switch"),
            "goto" => return self.context.gotos.push(from),
            _ => None,
        };
        self.found.jumps.extend(to.map(|to| Jump { from, to }));
    }

    /// The parentheses after `if`, `for` or the like.
    fn header(&mut self, parenthesis: usize) {
        for part in self.words.ranges(self.words.inside(parenthesis), ";") {
            if !part.is_empty() && self.starts_declaration(part.start) {
                self.declaration(part.start, part.end);
            } else {
                self.expression(part);
            }
        }
    }

    /// The statement that an `if`, a loop or a `switch` governs.
    fn governed(&mut self, at: usize, end: usize) -> usize {
        let after = self.within_block(|reader| reader.statement(at, end));
        if let Some(Mark::Directive(placed)) = self.found.marks.get_mut(&at) {
            placed.is_sole_body = true;
        }
        after
    }

    fn choice(&mut self, mut at: usize, end: usize) -> usize {
        loop {
            let is_constant = self.is_cpp && self.text(at + 1) == "constexpr";
            let parenthesis = self.next_of(at, end, &["(", "{"]);
            if !is_constant && self.text(parenthesis) == "(" {
                self.header(parenthesis);
            }
            let body =
                if self.text(parenthesis) == "(" { self.after(parenthesis) } else { parenthesis };
            at = self.governed(body, end);
            match (self.text(at), self.text(at + 1)) {
                _ if at >= end => return at,
                ("else", "if") => at += 1,
                ("else", _) => return self.governed(at + 1, end),
                _ => return at,
            }
        }
    }

    fn repetition(&mut self, keyword: usize, end: usize) -> usize {
        if self.text(keyword) == "do" {
            let condition = self.governed(keyword + 1, end);
            return self.expression_until(condition..end, &[";"]) + 1;
        }
        let inside = self.words.inside(keyword + 1);
        let colon = self.next_of(inside.start, inside.end, &[":", ";", "?"]);
        if self.text(colon) == ":" {
            // The range is outside the scope of the variable.
            self.expression(colon + 1..inside.end);
            self.declaration(inside.start, colon);
        } else {
            self.header(keyword + 1);
        }
        self.governed(self.after(keyword + 1), end)
    }

    pub(super) fn is_routine(&self, directive: usize) -> bool {
        self.found.directive(directive).kind == DirectiveKind::Routine
    }

    /// Reads one with the statement that it governs, and returns the index after them.
    pub(super) fn directive(&mut self, at: usize, end: usize) -> usize {
        let (directive, mut after) = (self.found.directive(at), self.after(at));
        for clause in directive.argument.iter().chain(&directive.clauses) {
            let values = clause.values.iter().map(|it| &it.span);
            let mut spans = clause.items.iter().map(|it| &it.span).chain(values);
            match clause.kind {
                ClauseKind::Routine => {
                    let name =
                        spans.next().and_then(|it| self.name(stretch_of(self.words, it).start));
                    match name.and_then(|it| it.entity) {
                        Some(Entity::Function(named)) => {
                            self.found.symbols[named].routines.push(at)
                        }
                        _ => self.found.stray_routines.push(at),
                    }
                }
                ClauseKind::Default | ClauseKind::DeviceType | ClauseKind::Bind => {}
                _ => spans.for_each(|it| self.expression(stretch_of(self.words, it))),
            }
        }
        if directive.kind == DirectiveKind::Routine && directive.argument.is_none() {
            self.found.stray_routines.extend(self.routine.replace(at));
        }
        if directive.kind.is_construct() && after < end {
            after = self.within_block(|reader| reader.statement(after, end));
        }
        let placed = Placed { end: after, scope: self.scope(), is_sole_body: false };
        self.found.marks.insert(at, Mark::Directive(placed));
        after
    }
}
