//! Structs, classes, unions and enumerations.

use super::Reader;
use super::names::{Name, Qualifier};
use crate::c::symbols::{Base, Entity, ScopeId, ScopeKind, Type};
use crate::c::words::{Keyword, Stretch};
use accord_syntax::Words;

impl<'a> Reader<'a> {
    /// Reads from `struct` or the like. Returns the type, and the index after it.
    pub(super) fn tagged(&mut self, keyword: usize, is_friend: bool) -> (Type, usize) {
        let is_enum = self.text(keyword) == "enum";
        let is_scoped = is_enum && self.keyword(keyword + 1) == Some(Keyword::Tag);
        let start = self.after_attributes(keyword + 1 + usize::from(is_scoped));
        let name = self.type_name(start);
        let mut head_end = name.as_ref().map_or(start, |it| it.end);
        if matches!(self.text(head_end), "final" | "__final") && self.text(head_end + 1) != ";" {
            head_end += 1;
        }
        let brace = match self.text(head_end) {
            ":" => self.next_of(head_end, self.words.len(), &["{", ";"]),
            _ => head_end,
        };
        let is_definition = self.text(brace) == "{";
        let end = if is_definition { self.after(brace) } else { brace };
        if is_enum {
            let number = Type::of(Base::Number(None));
            if let Some(name) = name.filter(|_| self.is_cpp) {
                self.declare_type(name.last, &number);
            }
            if is_definition && !is_scoped {
                self.enumerators(brace);
            }
            return (number, end);
        }
        let class = match &name {
            Some(_) if is_friend => return (Type::default(), end),
            Some(name) => self.class_named(name, is_definition || self.text(end) == ";"),
            None => self.new_scope(ScopeKind::Class, ""),
        };
        if is_definition {
            self.found.symbols[class].brace.get_or_insert(brace);
            self.found.symbols[class].has_instances |=
                self.scopes.iter().any(|it| self.found.symbols[*it].kind == ScopeKind::Template);
            self.bases(class, head_end + 1..brace);
            self.members(class, brace, self.text(keyword) != "class");
        }
        if name.is_none() && self.text(self.after_attributes(end)) == ";" {
            let outer = self.scope();
            self.found.symbols[outer].bases.push(class);
        }
        (Type::of(Base::Class(class)), end)
    }

    /// A variable or a function of the same name hides it.
    fn declare_type(&mut self, name: &'a str, named: &Type) {
        let scope = self.scope();
        self.found.symbols[scope].names.entry(name).or_insert(Entity::Type(named.clone()));
    }

    fn enumerators(&mut self, brace: usize) {
        // In C they belong to the scope around a struct.
        let is_home = |it: &&ScopeId| self.found.symbols[**it].kind != ScopeKind::Class;
        let outer = self.scopes.iter().rfind(is_home).copied().filter(|_| !self.is_cpp);
        let scope = outer.unwrap_or(self.scope());
        for item in self.words.arguments(brace) {
            let name = self.text(item.start);
            self.found.symbols[scope].names.insert(name, Entity::Constant);
        }
    }

    /// The specializations of a template share one scope, in which the latest member of a name wins.
    fn class_named(&mut self, name: &Name<'a>, is_declared_here: bool) -> ScopeId {
        let symbols = &self.found.symbols;
        let tag_in = |scope: &ScopeId| symbols[*scope].tags.get(name.last).copied();
        let is_home = |it: &&ScopeId| match symbols[**it].kind {
            ScopeKind::Class => self.is_cpp && is_declared_here,
            kind => kind != ScopeKind::Template,
        };
        let home = self.scopes.iter().rfind(is_home).copied().unwrap_or(self.scope());
        let named = name.entity.as_ref().and_then(Entity::scope);
        let known = match name.qualifier {
            Qualifier::None if is_declared_here && !name.is_instance => tag_in(&home),
            Qualifier::None => self.scopes.iter().rev().find_map(tag_in).or(named),
            _ => named,
        };
        known.unwrap_or_else(|| {
            let class = self.found.symbols.add_scope(ScopeKind::Class, name.last, home);
            if name.qualifier == Qualifier::None {
                self.found.symbols[home].tags.insert(name.last, class);
            }
            if self.is_cpp && name.qualifier == Qualifier::None {
                let named = Type::of(Base::Class(class));
                self.within(home, |reader| reader.declare_type(name.last, &named));
            }
            class
        })
    }

    fn bases(&mut self, class: ScopeId, list: Stretch) {
        let mut at = list.start;
        while at < list.end {
            let Some(name) = self.type_name(at) else {
                at = self.after(at);
                continue;
            };
            let is_dependent = (at..name.end).any(|it| self.is_template_parameter(self.text(it)));
            let scope = &mut self.found.symbols[class];
            let bases = if is_dependent { &mut scope.dependent_bases } else { &mut scope.bases };
            bases.extend(name.entity.as_ref().and_then(Entity::scope));
            at = name.end;
        }
    }

    fn is_template_parameter(&self, name: &str) -> bool {
        let mut scopes = self.scopes.iter().map(|it| &self.found.symbols[*it]);
        scopes.any(|it| it.kind == ScopeKind::Template && it.names.contains_key(name))
    }

    fn members(&mut self, class: ScopeId, brace: usize, is_public: bool) {
        let name = self.found.symbols[class].name;
        if self.is_cpp && !name.is_empty() {
            self.within(class, |reader| reader.declare_type(name, &Type::of(Base::Class(class))));
        }
        let is_outermost = self.postponed.is_none();
        self.postponed.get_or_insert_default();
        let was_public = std::mem::replace(&mut self.is_public, is_public);
        let outer = self.scopes.clone();
        self.enter(class);
        self.declarations(self.words.inside(brace));
        (self.scopes, self.is_public) = (outer, was_public);
        if is_outermost {
            for method in self.postponed.take().unwrap_or_default() {
                self.define(method);
            }
        }
    }

    /// Makes the names of a scope visible, with those of the scopes around it.
    pub(super) fn enter(&mut self, scope: ScopeId) {
        let outwards = std::iter::successors(Some(scope), |it| self.found.symbols[*it].parent);
        let missing: Vec<_> = outwards.take_while(|it| !self.scopes.contains(it)).collect();
        self.scopes.extend(missing.into_iter().rev());
    }
}
