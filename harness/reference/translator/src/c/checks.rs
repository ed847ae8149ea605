//! The restrictions that only C and C++ have, or that need their statements.

use super::outline::{Jump, Mark, Outline, Placed};
use super::routines::Callees;
use super::words::{DIRECTIVE, Stretch, is_assignment};
use crate::Severity::{self, Error, Warning};
use crate::diagnostic::Unit;
use crate::loops::routine_level;
use crate::nesting::clause;
use accord_syntax::{ClauseKind, Directive, DirectiveKind, Words};

struct Checker<'u, 'o, 'a> {
    unit: &'u mut Unit<'a>,
    outline: &'o Outline<'a>,
}

pub(super) fn check<'a>(unit: &mut Unit<'a>, outline: &Outline<'a>, callees: &Callees) {
    let mut checker = Checker { unit, outline };
    if let Some(at) = outline.too_deep {
        return checker.refuse(at, "code that is nested this deeply; split it up");
    }
    for at in (0..outline.words.len()).filter(|it| outline.words.text(*it) == DIRECTIVE) {
        match outline.marks.get(&at) {
            Some(Mark::Directive(placed)) => checker.directive(at, *placed),
            _ => checker.refuse(at, "a directive in this place; make it a statement of its own"),
        }
    }
    for at in &outline.stray_routines {
        let message = "`routine` must come just before a function, or name one that is declared";
        checker.say(*at, Error, "routine.restrictions", message);
    }
    for body in &outline.bodies {
        let level = callees.directive_of(body).map(routine_level);
        if level.is_some_and(|it| it < callees.highest_called(&body.words)) {
            let message = "this routine calls one of a higher level";
            checker.say(body.brace, Error, "routine.level.nesting", message);
        }
    }
}

impl Checker<'_, '_, '_> {
    fn say(&mut self, at: usize, severity: Severity, rule: &'static str, message: &str) {
        self.unit.say(self.outline.words[at].token.line, severity, Some(rule), message.to_owned());
    }

    fn refuse(&mut self, at: usize, what: &str) {
        self.unit.say(self.outline.words[at].token.line, Error, None, what.to_owned());
    }

    fn directive(&mut self, at: usize, placed: Placed) {
        use DirectiveKind::{Atomic, Cache, Declare, Routine};
        let directive = self.outline.directive(at);
        let (kind, body) = (directive.kind, self.outline.words.after(at)..placed.end);
        if !matches!(kind, Declare | Routine) && self.outline.body_around(at).is_none() {
            self.say(at, Error, "syntax.format", &format!("`{kind}` must stand in a function"));
        }
        if placed.is_sole_body && !kind.is_construct() && kind != Cache {
            let message =
                format!("`{kind}` cannot be all that a statement governs; put it in braces");
            self.say(at, Error, "update.restrictions", &message);
        }
        if kind == Atomic {
            self.atomic(at, directive, body.clone());
        }
        for Jump { from, to } in &self.outline.jumps {
            let way = match (body.contains(from), body.contains(to)) {
                (true, false) if kind.is_compute() => "out of",
                (false, true) => "into",
                _ => continue,
            };
            let message = format!("a program must not branch {way} a `{kind}` construct");
            self.say(*from, Error, "compute.restrictions", &message);
        }
        let keyword = self.outline.words.text(body.start);
        if directive.is_loop && keyword != "for" && clause(directive, ClauseKind::Seq).is_none() {
            self.say(at, Error, "loop.restrictions", "a `for` loop must follow it");
        }
    }

    /// Section 2.12. The reference can run any statement atomically, so a form that is not listed is only warned of.
    fn atomic(&mut self, at: usize, directive: &Directive, body: Stretch) {
        let words = self.outline.words;
        let is_block = words.text(body.start) == "{";
        let inside = if is_block { words.inside(body.start) } else { body };
        let mut statements = words.ranges(inside, ";");
        statements.retain(|it| !it.is_empty());
        let forms: Vec<_> = statements.into_iter().map(|it| self.form(it)).collect();
        let has = |kind| directive.has(kind);
        let is_listed = match forms[..] {
            [Form::Write | Form::Update] if has(ClauseKind::Write) => true,
            [Form::Write] => has(ClauseKind::Read),
            [Form::Capture] => has(ClauseKind::Capture),
            [Form::Update] => !has(ClauseKind::Read) && !has(ClauseKind::Capture),
            [Form::Write, Form::Update | Form::Write] | [Form::Update, Form::Write] => {
                has(ClauseKind::Capture)
            }
            _ => false,
        };
        if !is_listed {
            let severity = if forms.contains(&Form::Other) { Error } else { Warning };
            let message =
                "this statement has none of the forms that `atomic` takes with this clause";
            self.say(at, severity, "atomic.forms", message);
        }
    }

    /// Without the parentheses around all of it.
    fn bare(&self, mut within: Stretch) -> Stretch {
        let words = self.outline.words;
        while words.text(within.start) == "(" && words.after(within.start) == within.end {
            within = words.inside(within.start);
        }
        within
    }

    fn form(&self, statement: Stretch) -> Form {
        let (words, statement) = (self.outline.words, self.bare(statement));

        let steps = |within: &Stretch| {
            [words.text(within.start), words.before(within.end)]
                .iter()
                .any(|it| matches!(*it, "++" | "--"))
        };
        let assignment = |within: &Stretch| {
            words.outermost(within.clone()).find(|it| is_assignment(words.text(*it)))
        };
        if matches!(
            words.text(statement.start),
            "if" | "for" | "while" | "do" | "switch" | "return" | "{"
        ) {
            return Form::Other;
        }
        let Some(operator) = assignment(&statement) else {
            return if steps(&statement) { Form::Update } else { Form::Other };
        };
        let (target, value) =
            (self.bare(statement.start..operator), self.bare(operator + 1..statement.end));
        let spelled = |within: Stretch| within.map(|it| words.text(it)).collect::<Vec<_>>();
        let (wanted, all) = (spelled(target), spelled(value.clone()));
        if words.text(operator) != "=" {
            Form::Update
        } else if steps(&value) || assignment(&value).is_some() {
            Form::Capture
        } else if all.windows(wanted.len().max(1)).any(|it| it == wanted) {
            Form::Update
        } else {
            Form::Write
        }
    }
}

/// Of a statement below `atomic`.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `x = e`, which is also the form of a read.
    Write,
    Update,
    Capture,
    Other,
}
