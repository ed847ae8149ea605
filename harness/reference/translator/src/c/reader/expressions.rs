//! Finds the names that an expression evaluates.

use super::Reader;
use super::names::{Name, Qualifier};
use crate::c::operand::type_of;
use crate::c::outline::{Call, Mark, Root, Use};
use crate::c::symbols::{Entity, ScopeId, Storage};
use crate::c::words::{DIRECTIVE, Keyword, Stretch};
use accord_syntax::{TokenKind, Words};

impl<'a> Reader<'a> {
    pub(super) fn expression(&mut self, words: Stretch) {
        self.expression_until(words, &[]);
    }

    /// Returns the index of the first of `stops` outside brackets, or the end.
    pub(super) fn expression_until(&mut self, words: Stretch, stops: &[&str]) -> usize {
        let Stretch { start: mut at, end } = words;
        while at < end && !stops.contains(&self.text(at)) {
            at = self.nested(at, |reader| reader.term(at, end)).unwrap_or(end).max(at + 1);
        }
        at.min(end)
    }

    fn follows_operand(&self, at: usize) -> bool {
        let Some(before) = at.checked_sub(1) else { return false };
        matches!(self.text(before), ")" | "]" | "this")
            || self.identifier(before).is_some()
            || self.words[before].token.kind == TokenKind::Literal
    }

    /// Reads the word at `at` with those that belong to it, and returns the index after them.
    fn term(&mut self, at: usize, end: usize) -> usize {
        let (text, next) = (self.text(at), self.text(at + 1));
        match text {
            DIRECTIVE if self.is_routine(at) => return self.directive(at, at),
            "(" if next == "{" && self.after(at + 1) + 1 == self.after(at) && self.is_block(at) => {
                self.statements(self.words.inside(at));
            }
            "(" | "[" | "{" => {
                let may_be_lambda = self.is_cpp && text == "[" && !self.follows_operand(at);
                if let Some(after) = may_be_lambda.then(|| self.lambda(at, end)).flatten() {
                    return after;
                }
                self.expression(self.words.inside(at));
            }
            // Three dots are no member access.
            "." | "->" if self.words.before(at) != "." => return self.after_member(at + 1),
            "::" if !self.words[at].token.spaced && matches!(self.words.before(at), ">" | ")") => {
                return self.name(at).map_or(at + 1, |it| it.end);
            }
            "goto" if next != "*" => return at + 2,
            "&&" if !self.follows_operand(at) && !self.is_cpp && self.lookup(next).is_none() => {
                return at + 2;
            }
            "this" if self.is_cpp => {
                if let Some(class) = self.context.class {
                    self.add_use(Use { words: at..at + 1, root: Root::This(class), member: None });
                }
                return self.static_member_of(at, at + 1);
            }
            "new" if self.is_cpp => return self.allocation(at + 1),
            "requires" if self.is_cpp && self.lookup(text).is_none() => {
                return self.after(self.next_of(at, end, &["{"]));
            }
            _ => match self.keyword(at) {
                Some(Keyword::Unevaluated) => return self.after_operand(at + 1),
                Some(Keyword::Attribute | Keyword::TypeOf) => return self.after(at + 1),
                Some(Keyword::Tag) => return self.tagged(at, false).1,
                _ if text.ends_with("_cast") && next == "<" && self.keyword(at).is_some() => {
                    return self.after_angles(at + 1).unwrap_or(at + 1);
                }
                _ => {
                    if let Some(name) = self.name(at) {
                        self.evaluate(at, &name);
                        return self.static_member_of(at, name.end);
                    }
                }
            },
        }
        self.after(at)
    }

    /// Whether `({` opens statements, and not the values of an argument.
    fn is_block(&self, parenthesis: usize) -> bool {
        let inside = self.words.inside(parenthesis + 1);
        !self.is_cpp || self.words[inside].has(";")
    }

    fn after_member(&mut self, mut at: usize) -> usize {
        at += usize::from(matches!(self.text(at), "template" | "~") && self.is_cpp);
        let Some(mut name) = self.words.name(at) else { return at };
        while self.text(at + 1) == "::" {
            at += 2;
            name = self.text(at);
        }
        if self.is_cpp && matches!(self.text(at + 1), "(" | "<") {
            self.found.calls.push(Call { at, name, function: None });
        } else {
            self.note_static_member(at);
        }
        at + 1
    }

    fn note_static_member(&mut self, at: usize) {
        if self.members.get(self.text(at)) == Some(&true) {
            self.found.marks.insert(at, Mark::StaticMember);
        }
    }

    /// Makes one use of `object.member` if that is a static member, and returns the index after what was read.
    fn static_member_of(&mut self, start: usize, end: usize) -> usize {
        let class = self.found.use_at(start).map(|it| type_of(&self.found, it)).and_then(
            |object| match self.text(end) {
                "." => object.class(),
                "->" => object.element().class(),
                _ => None,
            },
        );
        let symbols = &self.found.symbols;
        match class.and_then(|it| symbols.member(it, self.text(end + 1))) {
            Some(&Entity::Variable(id))
                if symbols[id].storage == Storage::Static && !symbols[id].is_constant =>
            {
                // The objects of a template's instances have different ones.
                let words = start..end + 2;
                let instance = symbols[symbols[id].scope]
                    .has_instances
                    .then(|| self.words[words.clone()].spelling());
                self.add_use(Use {
                    words,
                    root: Root::Variable(id, instance.unwrap_or_default()),
                    member: None,
                });
                end + 2
            }
            _ => end,
        }
    }

    /// The index after the operand of `sizeof`.
    fn after_operand(&self, mut at: usize) -> usize {
        while matches!(self.text(at), "*" | "&" | "-" | "+" | "!" | "~" | "." | "++" | "--") {
            at += 1;
        }
        self.words.after_path(self.name(at).map_or(at, |it| it.end - 1), ". ->")
    }

    /// Steps over the type after `new`, whose `*[n]` must not be taken for a lambda.
    fn allocation(&mut self, mut at: usize) -> usize {
        if self.text(at) == "(" {
            self.expression(self.words.inside(at));
            at = self.after(at);
        }
        while matches!(
            self.keyword(at),
            Some(Keyword::Type | Keyword::Qualifier | Keyword::Specifier)
        ) {
            at += 1;
        }
        at = self.type_name(at).map_or(at, |it| it.end);
        while self.text(at) == "*" {
            at += 1;
        }
        if self.text(at) == "[" {
            self.expression(self.words.inside(at));
            at = self.after(at);
        }
        at
    }

    fn add_use(&mut self, found: Use<'a>) {
        self.found.marks.insert(found.words.start, Mark::Use(found));
    }

    /// `this`, if a member of `owner` is reached through it.
    fn this_for(&self, owner: ScopeId) -> Option<Root> {
        let class = self.context.class?;
        self.found.symbols.with_bases(class, true).contains(&owner).then_some(Root::This(class))
    }

    fn evaluate(&mut self, start: usize, name: &Name<'a>) {
        let (words, symbols) = (start..name.end, &self.found.symbols);
        let is_called = self.text(name.end) == "(";
        let is_member_pointer = name.qualifier != Qualifier::None
            && self.words.before(start) == "&"
            && !self.follows_operand(start - 1)
            && !matches!(self.text(name.end), "[" | "." | "->" | "(");
        let member_of = |owner| {
            let root = self.this_for(owner).filter(|_| !is_member_pointer)?;
            Some(Use { words: words.clone(), root, member: Some(name.last) })
        };
        let found = match name.entity {
            Some(Entity::Variable(id)) if symbols[id].storage == Storage::Member => {
                // That of an anonymous union in a block is a variable.
                let is_anonymous = |it: ScopeId| {
                    let outer = symbols[it].parent.map(|it| symbols[it].kind);
                    symbols[it].name.is_empty() && outer != Some(super::ScopeKind::Class)
                };
                let root =
                    is_anonymous(symbols[id].scope).then(|| Root::Variable(id, String::new()));
                let alone = root.map(|root| Use { words: words.clone(), root, member: None });
                member_of(symbols[id].scope).or(alone)
            }
            Some(Entity::Variable(id)) => {
                let instance = name.is_instance.then(|| self.words[words.clone()].spelling());
                let root = Root::Variable(id, instance.unwrap_or_default());
                Some(Use { words, root, member: None })
            }
            Some(Entity::Function(id)) => {
                let method = symbols[id].takes_this.then(|| member_of(symbols[id].scope)).flatten();
                self.found.calls.push(Call { at: start, name: name.last, function: Some(id) });
                self.found.marks.insert(start, Mark::Function(id, name.end));
                method
            }
            None if is_called => {
                self.found.calls.push(Call { at: start, name: name.last, function: None });
                None
            }
            None if name.qualifier == Qualifier::Unknown => {
                return self.note_static_member(name.at);
            }
            None if name.qualifier == Qualifier::None && !self.is_known_to_compiler(name) => {
                self.found.marks.insert(start, Mark::Undeclared);
                None
            }
            _ => None,
        };
        found.into_iter().for_each(|it| self.add_use(it));
    }

    /// Such as `__func__`, the `L` of a wide string, a literal's suffix, or a field's name in `{ x: 1 }`.
    fn is_known_to_compiler(&self, name: &Name) -> bool {
        let is_literal =
            |at: usize| self.words.get(at).is_some_and(|it| it.token.kind == TokenKind::Literal);
        name.last.starts_with("__")
            || matches!(name.last, "true" | "false" | "bool" | "nullptr" | "char8_t")
            || is_literal(name.end)
            || is_literal(name.at.wrapping_sub(1))
            || self.text(name.end) == "<"
            || self.text(name.end) == ":" && matches!(self.words.before(name.at), "{" | ",")
    }
}
