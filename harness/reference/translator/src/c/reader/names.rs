//! Names such as `grid::Cell<double>::size`, and what they stand for.

use super::Reader;
use crate::c::symbols::{Entity, GLOBAL, SPECIAL, ScopeId};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Qualifier {
    None,
    Scope(ScopeId),
    /// Such as a template's parameter.
    Unknown,
}

#[derive(Debug, Clone)]
pub(super) struct Name<'a> {
    /// Its last part, without arguments.
    pub last: &'a str,
    /// The index of that part.
    pub at: usize,
    pub end: usize,
    pub qualifier: Qualifier,
    pub entity: Option<Entity>,
    /// Some part of it has a template's arguments.
    pub is_instance: bool,
}

impl Name<'_> {
    pub fn is_type(&self) -> bool {
        matches!(self.entity, Some(Entity::Type(_)))
    }
}

impl<'a> Reader<'a> {
    pub(super) fn lookup(&self, name: &str) -> Option<&Entity> {
        self.found.symbols.meanings(&self.scopes, name).next()
    }

    fn is_value(&self, entity: &Entity) -> bool {
        match entity {
            Entity::Variable(variable) => !self.found.symbols[*variable].is_template,
            other => *other == Entity::Constant,
        }
    }

    /// The index after the `>` that closes the `<` at `at`.
    pub(super) fn after_angles(&self, mut at: usize) -> Option<usize> {
        let (start, mut depth) = (at, 0);
        loop {
            let is_comparison = || {
                let name = self.words.get(at - 1).filter(|_| self.text(at.wrapping_sub(2)) != "::");
                let entity = name.and_then(|it| self.lookup(&it.token.text));
                entity.is_some_and(|it| self.is_value(it))
                    || !accord_syntax::is_name(self.text(at - 1))
            };
            match self.text(at) {
                "<" if at == start || !is_comparison() => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                "" | ";" | ")" | "]" | "}" => return None,
                _ => {}
            }
            at = self.after(at);
            if depth <= 0 {
                return Some(at);
            }
        }
    }

    /// The index of the `(` after `operator` and its symbol or type.
    fn after_operator(&self, at: usize) -> usize {
        let start = if self.text(at + 1) == "(" { at + 3 } else { at + 1 };
        self.next_of(start, self.words.len(), &["(", ";", ")", "}"])
    }

    pub(super) fn name(&self, mut at: usize) -> Option<Name<'a>> {
        let (mut qualifier, mut is_instance) = (Qualifier::None, false);
        if self.is_cpp && self.text(at) == "::" {
            (qualifier, at) = (Qualifier::Scope(GLOBAL), at + 1);
        }
        loop {
            let is_template = qualifier != Qualifier::None && self.text(at) == "template";
            at += usize::from(is_template);
            let (last, mut end) = match self.text(at) {
                "operator" if self.is_cpp => (SPECIAL, self.after_operator(at)),
                "~" if qualifier != Qualifier::None => (SPECIAL, at + 2),
                _ => (self.identifier(at)?, at + 1),
            };
            let is_scope = |it: &&Entity| matches!(it, Entity::Type(_) | Entity::Namespace(_));
            let entity = match qualifier {
                Qualifier::None if self.text(end) == "::" => {
                    self.found.symbols.meanings(&self.scopes, last).find(is_scope)
                }
                Qualifier::None => self.lookup(last),
                Qualifier::Scope(scope) => self.found.symbols.member(scope, last),
                Qualifier::Unknown => None,
            };
            if self.is_cpp && self.text(end) == "<" && !entity.is_some_and(|it| self.is_value(it)) {
                let is_sure = is_template || entity.is_some();
                let closed = self.after_angles(end).filter(|it| is_sure || self.text(*it) == "::");
                is_instance |= closed.is_some();
                end = closed.unwrap_or(end);
            }
            let goes_on = self.is_cpp && self.text(end) == "::" && self.text(end + 1) != "*";
            if !goes_on {
                let entity = entity.cloned();
                return Some(Name { last, at, end, qualifier, entity, is_instance });
            }
            qualifier = entity.and_then(Entity::scope).map_or(Qualifier::Unknown, Qualifier::Scope);
            at = end + 1;
        }
    }

    /// A name where no comparison can stand, so that any `<` opens arguments.
    pub(super) fn type_name(&self, at: usize) -> Option<Name<'a>> {
        let mut name = self.name(at)?;
        if self.is_cpp && self.text(name.end) == "<" {
            name.end = self.after_angles(name.end).unwrap_or(name.end);
        }
        Some(name)
    }
}
