//! The words with which a declaration starts.

use super::Reader;
use super::names::{Name, Qualifier};
use crate::c::outline::Mark;
use crate::c::symbols::{Base, Entity, SPECIAL, Type};
use crate::c::words::{DIRECTIVE, Keyword};
use accord_syntax::Words;

#[derive(Default)]
pub(super) struct Specifiers<'a> {
    pub declared: Type,
    /// The keywords that are no part of the type.
    keywords: Vec<&'a str>,
    /// A constructor has none.
    pub has_type: bool,
    pub end: usize,
}

impl Specifiers<'_> {
    pub fn has(&self, keyword: &str) -> bool {
        self.keywords.contains(&keyword)
    }
}

/// The type that keywords such as `unsigned long int` name.
fn builtin(keywords: &[&str]) -> Base {
    use accord_abi::Type::*;
    let mut words = keywords.to_vec();
    words.retain(|it| *it != "int");
    words.sort_unstable();
    Base::Number(Some(match words[..] {
        ["void"] => return Base::Void,
        ["auto" | "__auto_type"] => return Base::Unknown,
        ["double"] => F64,
        ["float"] => F32,
        [] | ["signed"] => I32,
        ["unsigned"] => U32,
        ["long"] | ["long", "long"] => I64,
        ["long", "unsigned"] | ["long", "long", "unsigned"] => U64,
        _ => return Base::Number(None),
    }))
}

impl<'a> Reader<'a> {
    pub(super) fn specifiers(&mut self, mut at: usize) -> Specifiers<'a> {
        let (mut all, mut builtins, mut is_const) = (Specifiers::default(), Vec::new(), false);
        loop {
            at = self.after_attributes(at);
            let (text, has_parentheses) = (self.text(at), self.text(at + 1) == "(");
            at = match self.keyword(at) {
                Some(Keyword::Type) => {
                    builtins.push(text);
                    all.has_type = true;
                    at + 1
                }
                Some(Keyword::Specifier) if text == "explicit" && has_parentheses => {
                    self.after(at + 1)
                }
                Some(Keyword::Qualifier) if text == "_Atomic" && has_parentheses => {
                    all.has_type = true;
                    self.after(at + 1)
                }
                Some(Keyword::Specifier | Keyword::Qualifier) => {
                    is_const |= text.trim_matches('_') == "const" || text == "constexpr";
                    // A variable in a register has no address. One that names its register must keep it.
                    if text == "register" && !self.names_register(at) {
                        self.found.marks.insert(at, Mark::Register);
                    }
                    all.keywords.push(text);
                    at + 1
                }
                Some(Keyword::TypeOf) => {
                    (all.declared, all.has_type) = (self.type_of(at + 1), true);
                    let end = self.after(at + 1);
                    let member = self.type_name(end).filter(|_| self.text(end) == "::");
                    if member.is_some() {
                        all.declared = Type::default();
                    }
                    member.map_or(end, |it| it.end)
                }
                Some(Keyword::Tag) => {
                    let (declared, end) = self.tagged(at, all.has("friend"));
                    (all.declared, all.has_type) = (declared, true);
                    end
                }
                None if text == DIRECTIVE && self.is_routine(at) => self.directive(at, at),
                None if !all.has_type => match self.type_name(at) {
                    Some(name) if !self.is_function_name(&name, &all) => {
                        (all.declared, all.has_type) = (self.named_type(&name), true);
                        name.end
                    }
                    _ => break,
                },
                _ => break,
            };
        }
        if !builtins.is_empty() {
            all.declared = Type::of(builtin(&builtins));
        }
        all.declared.is_const |= is_const;
        Specifiers { end: at, ..all }
    }

    fn names_register(&self, at: usize) -> bool {
        let end = self.next_of(at, self.words.len(), &[";", ")", "=", "{", "asm", "__asm__"]);
        self.text(end).contains("asm")
    }

    /// Whether a name that has no type before it is that of a constructor, or of an old function of C.
    fn is_function_name(&self, name: &Name, before: &Specifiers) -> bool {
        let home = match name.qualifier {
            Qualifier::Scope(scope) => scope,
            _ => self.scope(),
        };
        let is_own_class = name.entity.as_ref().and_then(Entity::scope) == Some(home);
        name.last == SPECIAL
            || self.text(name.end) == "("
                && !before.has("typename")
                && !self.opens_declarator(name.end)
                && (!name.is_type() || is_own_class)
    }

    pub(super) fn named_type(&self, name: &Name) -> Type {
        // A template's members differ between its specializations.
        let may_differ = name.is_instance && name.qualifier != Qualifier::None;
        match &name.entity {
            Some(Entity::Type(named)) if !may_differ || named.class().is_some() => named.clone(),
            _ => Type::default(),
        }
    }

    /// The type in the parentheses of `typeof`, if they hold only a name.
    fn type_of(&self, parenthesis: usize) -> Type {
        let inside = self.words.inside(parenthesis);
        match self.name(inside.start).filter(|it| it.end == inside.end) {
            Some(Name { entity: Some(Entity::Variable(variable)), is_instance: false, .. }) => {
                self.found.symbols[variable].declared.clone()
            }
            Some(name) => self.named_type(&name),
            None => Type::default(),
        }
    }

    /// Whether this is the first `(` of `(*rows)[n]` or of `(*callback)(int)`.
    fn opens_declarator(&self, at: usize) -> bool {
        let is_member = self.name(at + 1).is_some_and(|it| self.text(it.end) == "::");
        (is_member || matches!(self.text(at + 1), "*" | "&"))
            && matches!(self.text(self.after(at)), "[" | "(" | "=")
    }

    /// Whether a declaration starts here, where an expression could too.
    pub(super) fn starts_declaration(&self, at: usize) -> bool {
        let follows_type = |end: usize| match self.text(end) {
            "(" => !self.is_cpp || self.opens_declarator(end),
            next => next != "{",
        };
        match self.keyword(at) {
            Some(Keyword::Type) => follows_type(at + 1),
            Some(Keyword::TypeOf) => follows_type(self.after(at + 1)),
            Some(Keyword::Specifier) if self.text(at) == "typename" => {
                self.type_name(at + 1).is_some_and(|it| follows_type(it.end))
            }
            Some(Keyword::Unevaluated | Keyword::Other) => false,
            Some(_) => true,
            None => self.name(at).is_some_and(|name| match name.entity {
                Some(Entity::Type(_)) => follows_type(name.end),
                Some(_) => false,
                // A type that the compiler knows by itself, such as `__float128`.
                None if name.qualifier == Qualifier::None => {
                    let next = (name.end..).find(|it| self.text(*it) != "*").unwrap_or(name.end);
                    self.keyword(next) == Some(Keyword::Qualifier)
                        || self.identifier(next).is_some()
                            && matches!(self.text(next + 1), "=" | ";" | "," | "[")
                }
                None => self.identifier(name.end).is_some(),
            }),
        }
    }
}
