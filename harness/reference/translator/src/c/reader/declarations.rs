//! Declarations, in any scope.

use super::Reader;
use super::names::Name;
use super::specifiers::Specifiers;
use crate::c::symbols::{Base, Entity, Function, Layer, SPECIAL, ScopeKind, Type};
use crate::c::words::{DIRECTIVE, Stretch};
use accord_syntax::Words;

impl<'a> Reader<'a> {
    /// Those of a file, a namespace or a class.
    pub(super) fn declarations(&mut self, Stretch { start: mut at, end }: Stretch) {
        while at < end {
            let next = self.nested(at, |reader| reader.outer_declaration(at, end));
            at = next.unwrap_or(end).max(at + 1);
        }
    }

    fn outer_declaration(&mut self, at: usize, end: usize) -> usize {
        match self.text(at) {
            DIRECTIVE => self.directive(at, end),
            "extern" if self.text(at + 1).starts_with('"') && self.text(at + 2) == "{" => {
                self.declarations(self.words.inside(at + 2));
                self.after(at + 2)
            }
            "extern" if self.text(at + 1).starts_with('"') => at + 2,
            "__extension__" | ";" => at + 1,
            access @ ("public" | "private" | "protected") if self.is_cpp => {
                self.is_public = access == "public";
                at + 2
            }
            "inline" if self.text(at + 1) == "namespace" => self.namespace(at + 1, end),
            "template" if self.is_cpp && self.text(at + 1) == "<" => self.template(at, end),
            "concept" if self.is_cpp && self.text(at + 2) == "=" => {
                self.declare(self.text(at + 1), Entity::Type(Type::default()));
                self.next_of(at, end, &[";"]) + 1
            }
            _ => self.declaration(at, end),
        }
    }

    fn namespace(&mut self, keyword: usize, end: usize) -> usize {
        let stop = self.next_of(keyword, end, &["{", "=", ";"]);
        if self.text(stop) != "{" {
            if let Some(entity) = self.name(stop + 1).and_then(|it| it.entity) {
                self.declare(self.text(keyword + 1), entity);
            }
            return self.next_of(stop, end, &[";"]) + 1;
        }
        let parts = self.words.outermost(keyword + 1..stop);
        let mut names: Vec<_> = parts.filter_map(|it| self.identifier(it)).collect();
        let is_open = names.is_empty() || self.words.before(keyword) == "inline";
        if names.is_empty() {
            names.push("");
        }
        let depth = self.scopes.len();
        for name in names {
            let outer = self.scope();
            let known = self.found.symbols[outer].names.get(name).and_then(Entity::scope);
            let inner = known.unwrap_or_else(|| self.new_scope(ScopeKind::Namespace, name));
            self.declare(name, Entity::Namespace(inner));
            if is_open && known.is_none() {
                self.found.symbols[outer].bases.push(inner);
            }
            self.scopes.push(inner);
        }
        self.declarations(self.words.inside(stop));
        self.scopes.truncate(depth);
        self.after(stop)
    }

    /// Declares the parameters after the `<` at `at` in the innermost scope, and returns the index after them.
    pub(super) fn template_parameters(&mut self, mut at: usize) -> usize {
        let end = self.after_angles(at).unwrap_or(at + 1);
        let (scope, mut start) = (self.scopes[self.scopes.len() - 1], at + 1);
        at = start;
        while at < end {
            if matches!(self.text(at), "," | "=" | ">" | ">>")
                && let Some(name) = self.identifier(at - 1).filter(|_| at > start + 1)
            {
                let is_type = matches!(self.text(start), "typename" | "class" | "template")
                    || self.name(start).is_some_and(|it| it.entity == Some(unknown_type()));
                let entity = if is_type { unknown_type() } else { Entity::Constant };
                self.found.symbols[scope].names.insert(name, entity);
            }
            // A default is no parameter.
            start = match self.text(at) {
                "," => at + 1,
                "=" => end,
                _ => start,
            };
            let closed = (self.text(at) == "<").then(|| self.after_angles(at)).flatten();
            at = closed.unwrap_or(self.after(at));
        }
        end
    }

    fn template(&mut self, keyword: usize, end: usize) -> usize {
        let scope = self.new_scope(ScopeKind::Template, "");
        self.within(scope, |reader| {
            let mut at = reader.template_parameters(keyword + 1);
            at = reader.after_constraints(at);
            reader.nested(at, |reader| reader.outer_declaration(at, end)).unwrap_or(end)
        })
    }

    /// The index after a `requires` clause, if one starts here.
    pub(super) fn after_constraints(&self, mut at: usize) -> usize {
        let mut goes_on = self.is_cpp && self.text(at) == "requires";
        while goes_on {
            at = match self.text(at + 1) {
                "requires" => self.after(self.next_of(at, self.words.len(), &["{"])),
                _ => self.type_name(at + 1).map_or(self.after(at + 1), |it| it.end),
            };
            goes_on = matches!(self.text(at), "&&" | "||");
        }
        at
    }

    fn using(&mut self, keyword: usize, end: usize) -> usize {
        let (at, scope) = (keyword + 1, self.scope());
        let equals = self.after_attributes(at + 1);
        if self.text(at) == "namespace" {
            let used = self.name(at + 1).and_then(|it| it.entity?.scope());
            if let Some(used) = used.filter(|it| !self.found.symbols[scope].bases.contains(it)) {
                self.found.symbols[scope].bases.push(used);
            }
        } else if self.text(equals) == "=" {
            let specifiers = self.specifiers(equals + 1);
            let named = self.declarator(specifiers.end).applied_to(&specifiers.declared);
            self.declare(self.text(at), Entity::Type(named));
        } else if self.text(at) == "typename" {
            self.name(at + 1).into_iter().for_each(|it| self.declare(it.last, unknown_type()));
        } else if let Some(name) = self.name(at).filter(|it| it.last != SPECIAL) {
            let is_constructor = name.last == self.text(at);
            match name.entity {
                _ if is_constructor => {}
                Some(entity) => self.declare(name.last, entity),
                // A member of a base that is a template's parameter. Like a method, it is reached through `this`.
                None if self.scope_kind() == ScopeKind::Class => {
                    let Name { last: name, at, .. } = name;
                    let member = Function {
                        name,
                        at,
                        scope,
                        takes_this: true,
                        is_only_inline: false,
                        routines: vec![],
                    };
                    let member = self.found.symbols.add_function(member);
                    self.declare(name, Entity::Function(member));
                }
                None => {}
            }
        }
        self.next_of(at, end, &[";"]) + 1
    }

    /// Reads one that any scope may hold, and returns the index after it.
    pub(super) fn declaration(&mut self, start: usize, end: usize) -> usize {
        match self.text(start) {
            "namespace" if self.is_cpp => return self.namespace(start, end),
            "using" if self.is_cpp => return self.using(start, end),
            _ => {}
        }
        let specifiers = self.specifiers(start);
        let mut at = specifiers.end;
        while at < end && self.text(at) != ";" {
            let bracket = at + usize::from(matches!(self.text(at), "&" | "&&"));
            if self.text(bracket) == "[" && specifiers.has_type {
                for name in self.words.arguments(bracket) {
                    if let Some(name) = self.name(name.start) {
                        self.variable(&name, Type::default(), &Specifiers::default(), true);
                    }
                }
                at = self.after(bracket);
                break;
            }
            let declarator = self.declarator(at);
            let mut declared = declarator.applied_to(&specifiers.declared);
            let Some(name) = declarator.name else { break };
            at = declarator.end;
            if let Some(&Layer::Function(parameters)) = declared.layers.last()
                && !specifiers.has("typedef")
                && !declared.is_reference
            {
                match self.function(&name, &specifiers, parameters, at, end) {
                    std::ops::ControlFlow::Break(after_body) => return after_body,
                    std::ops::ControlFlow::Continue(next) => at = next,
                }
            } else {
                if declared.layers.iter().any(|it| matches!(it, Layer::Function(_))) {
                    at = self.after_signature(at, end);
                }
                if self.text(at).trim_matches('_') == "asm" {
                    at = self.after_attributes(self.after(at + 1));
                }
                if at < end && !matches!(self.text(at), "=" | "(" | "{" | ":" | "," | ";") {
                    break;
                }
                let is_resized =
                    |it| matches!(self.text(it).trim_matches('_'), "mode" | "vector_size");
                if (name.end..at).any(is_resized) {
                    declared.base = Base::Unknown;
                }
                at = self.object(&name, declared, &specifiers, at..end);
            }
            if self.text(at) != "," {
                break;
            }
            at += 1;
        }
        self.rest_of_declaration(at, end)
    }

    /// Steps over what was not understood.
    fn rest_of_declaration(&mut self, at: usize, end: usize) -> usize {
        if self.scope_kind() == ScopeKind::Block {
            return self.expression_until(at..end, &[";"]) + 1;
        }
        match self.next_of(at, end, &[";", "{", DIRECTIVE]) {
            stop if self.text(stop) == DIRECTIVE => stop,
            stop => self.after(stop),
        }
    }
}

fn unknown_type() -> Entity {
    Entity::Type(Type::default())
}
