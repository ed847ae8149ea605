//! The part of a declaration that holds the name, such as `*rows[n]`.

use super::Reader;
use super::names::{Name, Qualifier};
use crate::c::symbols::{Layer, SPECIAL, ScopeKind, Type};
use crate::c::words::Keyword;
use accord_syntax::Words;

enum Step {
    Layer(Layer),
    Const,
    Reference,
}

#[derive(Default)]
pub(super) struct Declarator<'a> {
    pub name: Option<Name<'a>>,
    /// What it does to the type before it, in order.
    steps: Vec<Step>,
    pub end: usize,
}

impl Declarator<'_> {
    pub fn applied_to(&self, specified: &Type) -> Type {
        let mut declared = specified.clone();
        for step in &self.steps {
            match step {
                Step::Layer(layer) => {
                    declared.is_const &= matches!(layer, Layer::Array(_));
                    declared.is_reference = false;
                    declared.layers.push(layer.clone());
                }
                Step::Const => declared.is_const = true,
                Step::Reference => declared.is_reference = true,
            }
        }
        declared
    }
}

impl<'a> Reader<'a> {
    pub(super) fn declarator(&mut self, at: usize) -> Declarator<'a> {
        let (mut steps, at) = self.pointers(at);
        let mut inner = self.core(at);
        let (mut suffixes, mut at) = (Vec::new(), inner.end);
        loop {
            at = self.after_attributes(at);
            suffixes.push(match self.text(at) {
                "[" => {
                    let mut extent = self.words.inside(at);
                    while self.text(extent.start) == "static"
                        || self.keyword(extent.start) == Some(Keyword::Qualifier)
                    {
                        extent.start += 1;
                    }
                    self.expression(extent.clone());
                    Layer::Array(Some(extent).filter(|it| !it.is_empty()))
                }
                "(" if inner.name.is_none()
                    || !inner.steps.is_empty()
                    || self.are_parameters(at) =>
                {
                    Layer::Function(at)
                }
                _ => break,
            });
            at = self.after(at);
        }
        steps.extend(suffixes.into_iter().rev().map(Step::Layer));
        steps.append(&mut inner.steps);
        Declarator { name: inner.name, steps, end: at }
    }

    fn pointers(&self, mut at: usize) -> (Vec<Step>, usize) {
        let mut steps = Vec::new();
        loop {
            at = self.after_attributes(at);
            match self.text(at) {
                "*" => steps.push(Step::Layer(Layer::Pointer)),
                "&" | "&&" => steps.push(Step::Reference),
                "const" | "__const" | "__const__" => steps.push(Step::Const),
                "." => {}
                _ if self.keyword(at) == Some(Keyword::Qualifier) => {}
                // A pointer to a member is no address, and is left to the compiler.
                _ => match self.name(at).filter(|it| self.text(it.end) == "::") {
                    Some(class) => at = class.end + 1,
                    None => return (steps, at),
                },
            }
            at += 1;
        }
    }

    /// The name, or a declarator in parentheses.
    fn core(&mut self, at: usize) -> Declarator<'a> {
        let nameless = Declarator { end: at, ..Declarator::default() };
        match self.text(at) {
            "~" => {
                let (qualifier, end) = (Qualifier::None, at + 2);
                let name =
                    Name { last: SPECIAL, at, end, qualifier, entity: None, is_instance: false };
                Declarator { name: Some(name), end, ..nameless }
            }
            "(" if self
                .name(at + 1)
                .is_none_or(|it| !it.is_type() || self.text(it.end) == "::") =>
            {
                let inner = self.nested(at, |reader| reader.declarator(at + 1));
                let inside = self.words.inside(at);
                let whole = inner.filter(|it| it.end == inside.end && !inside.is_empty());
                whole.map_or(nameless, |it| Declarator { end: self.after(at), ..it })
            }
            _ => match self.type_name(at) {
                Some(name) => Declarator { end: name.end, name: Some(name), ..nameless },
                None => nameless,
            },
        }
    }

    /// Whether the parentheses after a name hold parameters, and not a constructor's arguments.
    fn are_parameters(&self, at: usize) -> bool {
        let next = self.text(self.after(at));
        !self.is_cpp
            || self.scope_kind() == ScopeKind::Class
            || self.words.inside(at).is_empty()
            || self.scope_kind() == ScopeKind::Namespace && !matches!(next, ";" | ",")
            || self
                .words
                .arguments(at)
                .iter()
                .all(|it| self.text(it.start) == "." || self.starts_declaration(it.start))
    }
}
