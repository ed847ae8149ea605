//! Functions and lambdas.

use super::names::{Name, Qualifier};
use super::specifiers::Specifiers;
use super::{Context, Reader};
use crate::c::outline::{Body, Jump, Mark};
use crate::c::symbols::{
    Entity, Function, FunctionId, GLOBAL, Layer, SPECIAL, ScopeId, ScopeKind, Storage, Type,
};
use crate::c::words::{DIRECTIVE, Stretch};
use accord_syntax::Words;
use std::ops::ControlFlow;

/// A function whose body is still to be read.
pub(super) struct Definition {
    body: Body,
    scopes: Vec<ScopeId>,
    /// The scope of which it is a member.
    home: ScopeId,
    /// A constructor's initializers, or the declarations of the parameters of an old function of C.
    before_brace: Stretch,
}

impl<'a> Reader<'a> {
    /// The index after the qualifiers, attributes, result type and constraints that follow parameters.
    pub(super) fn after_signature(&self, mut at: usize, end: usize) -> usize {
        while at < end {
            at = match self.text(at) {
                "{" | ";" | "=" | ":" | "," | "try" | ")" => break,
                "requires" => self.after_constraints(at).max(at + 1),
                DIRECTIVE => break,
                _ => self.type_name(at).map_or(self.after(at), |it| it.end),
            };
        }
        at
    }

    /// Declares a function. It breaks with the index after the body if there is one.
    pub(super) fn function(
        &mut self,
        name: &Name<'a>,
        specifiers: &Specifiers,
        parameters: usize,
        at: usize,
        end: usize,
    ) -> ControlFlow<usize, usize> {
        let function = self.function_named(name, specifiers);
        let routine = self.routine.take();
        self.found.symbols[function].routines.extend(routine);
        if self.is_cpp && !self.is_in_system(name.at) {
            self.default_arguments(parameters);
        }
        let is_old_style = !self.is_cpp && self.starts_declaration(self.after_attributes(at));
        let start = if is_old_style { at } else { self.after_signature(at, end) };
        let mut brace = start + usize::from(self.text(start) == "try");
        if is_old_style || self.text(brace) == ":" {
            brace = self.next_of(brace, end, &["{"]);
            while self.is_cpp && brace < end && !matches!(self.text(brace - 1), ")" | "}" | ".") {
                brace = self.next_of(self.after(brace), end, &["{"]);
            }
        }
        if self.text(brace) != "{" {
            return ControlFlow::Continue(self.next_of(start, end, &[",", ";"]));
        }
        let mut after = self.after(brace);
        while self.is_cpp && self.text(after) == "catch" {
            after = self.after(self.after(after + 1));
        }
        if !self.is_in_system(name.at) || self.words[brace..after].has(DIRECTIVE) {
            let is_constexpr = specifiers.has("constexpr") || specifiers.has("consteval");
            let words = parameters..after;
            let definition = Definition {
                body: Body { function: Some(function), words, brace, routine, is_constexpr },
                scopes: self.scopes.clone(),
                home: self.found.symbols[function].scope,
                before_brace: start..brace,
            };
            match &mut self.postponed {
                Some(postponed) => postponed.push(definition),
                None => self.define(definition),
            }
        }
        ControlFlow::Break(after)
    }

    fn default_arguments(&mut self, parenthesis: usize) {
        for parameter in self.words.arguments(parenthesis) {
            let value = self.next_of(parameter.start, parameter.end, &["="])..parameter.end;
            if !value.is_empty() {
                self.expression(value.clone());
                self.found.defaults.push(value);
            }
        }
    }

    fn function_named(&mut self, name: &Name<'a>, specifiers: &Specifiers) -> FunctionId {
        let symbols = &self.found.symbols;
        let is_namespace = |it: &&ScopeId| symbols[**it].kind == ScopeKind::Namespace;
        let namespace = *self.scopes.iter().rfind(is_namespace).unwrap_or(&GLOBAL);
        let is_local = self.scope_kind() == ScopeKind::Block;
        let scope = match name.qualifier {
            Qualifier::Scope(scope) => scope,
            _ if specifiers.has("friend") || is_local => namespace,
            _ => self.scope(),
        };
        let is_constructor =
            self.is_cpp && name.last == symbols[scope].name && !specifiers.has_type;
        let (at, is_inside) = (name.at, name.qualifier == Qualifier::None);
        let name = if is_constructor { SPECIAL } else { name.last };
        let takes_this =
            symbols[scope].kind == ScopeKind::Class && is_inside && !specifiers.has("static");
        let function = match symbols[scope].names.get(name) {
            Some(Entity::Function(known)) => *known,
            _ => {
                let new = Function {
                    name,
                    at,
                    scope,
                    takes_this,
                    is_only_inline: true,
                    routines: Vec::new(),
                };
                self.found.symbols.add_function(new)
            }
        };
        self.found.symbols[function].takes_this |= takes_this;
        self.found.symbols[function].is_only_inline &= !specifiers.has("static")
            && !specifiers.has("extern")
            && ["inline", "__inline", "__inline__"].into_iter().any(|it| specifiers.has(it));
        if is_local {
            self.declare(name, Entity::Function(function));
        }
        // A variable keeps its name.
        let names = &mut self.found.symbols[scope].names;
        if !matches!(names.get(name), Some(Entity::Variable(_))) {
            names.insert(name, Entity::Function(function));
        }
        function
    }

    pub(super) fn define(&mut self, Definition { body, scopes, home, before_brace }: Definition) {
        let outer = std::mem::replace(&mut self.scopes, scopes);
        self.enter(home);
        let takes_this = body.function.is_some_and(|it| self.found.symbols[it].takes_this);
        self.within_block(|reader| {
            reader.parameters(body.words.start);
            reader.body(body, takes_this.then_some(home), before_brace);
        });
        self.scopes = outer;
    }

    /// Declares those after this `(` in the innermost scope.
    pub(super) fn parameters(&mut self, parenthesis: usize) {
        let Stretch { start: mut at, end } = self.words.inside(parenthesis);
        while at < end {
            let specifiers =
                self.specifiers(at + usize::from(self.is_cpp && self.text(at) == "this"));
            let declarator = self.declarator(specifiers.end);
            if let Some(name) = &declarator.name {
                let declared = declarator.applied_to(&specifiers.declared);
                self.variable(name, declared, &specifiers, false);
            }
            at = self.next_of(declarator.end, end, &[","]) + 1;
        }
        self.adjust_parameters();
    }

    /// A parameter that is written as an array or as a function is a pointer.
    fn adjust_parameters(&mut self) {
        let scope = self.scope();
        for entity in self.found.symbols[scope].names.clone().into_values() {
            let Entity::Variable(id) = entity else { continue };
            let variable = &mut self.found.symbols[id];
            let declared = &mut variable.declared;
            if declared.is_reference || variable.storage != Storage::Automatic {
                continue;
            }
            match declared.layers.last().cloned() {
                Some(Layer::Array(extent)) => {
                    declared.layers.pop();
                    variable.extent = extent;
                }
                Some(Layer::Function(_)) => {}
                _ => continue,
            }
            declared.layers.push(Layer::Pointer);
            declared.is_const = false;
        }
    }

    fn body(&mut self, body: Body, class: Option<ScopeId>, before_brace: Stretch) {
        let (brace, end) = (body.brace, body.words.end);
        let context = Context { class, brace, ..Context::default() };
        let outer = std::mem::replace(&mut self.context, context);
        let postponed = self.postponed.take();
        self.found.marks.insert(body.words.start, Mark::Body(self.found.bodies.len()));
        self.found.bodies.push(body);
        if self.is_cpp {
            let is_values = |it: &usize| matches!(self.text(*it), "(" | "{");
            let values: Vec<_> = self.words.outermost(before_brace).filter(is_values).collect();
            values.into_iter().for_each(|it| self.expression(self.words.inside(it)));
        } else {
            self.statements(before_brace);
            self.adjust_parameters();
        }
        self.statements(brace..end);
        self.postponed = postponed;
        let Context { labels, gotos, .. } = std::mem::replace(&mut self.context, outer);
        for from in gotos {
            let label = labels.iter().find(|(name, _)| *name == self.text(from + 1));
            self.found.jumps.extend(label.map(|(_, to)| Jump { from, to: *to }));
        }
    }

    /// Reads a lambda if this `[` starts one, and returns the index after it.
    pub(super) fn lambda(&mut self, bracket: usize, end: usize) -> Option<usize> {
        let start = self.after(bracket);
        let opens = matches!(self.text(start), "(" | "{" | "<" | "->" | "mutable" | DIRECTIVE);
        let angles = (self.text(start) == "<").then(|| self.after_angles(start)).flatten();
        let parameters = angles.unwrap_or(start);
        let mut brace = self.after_signature(parameters, end);
        while self.text(brace) == DIRECTIVE && self.is_routine(brace) {
            let next = self.directive(brace, brace);
            brace = self.after_signature(next, end);
        }
        if !opens || self.text(brace) != "{" {
            return None;
        }
        let captures = self.words.arguments(bracket);
        let has_default =
            captures.iter().any(|it| matches!(&*self.words[it.clone()].spelling(), "=" | "&"));
        let mut own = Vec::new();
        for capture in captures {
            let name = capture.start + usize::from(self.text(capture.start) == "&");
            if matches!(self.text(name + 1), "=" | "(" | "{") && name + 1 < capture.end {
                self.expression(name + 1..capture.end);
                own.extend(self.name(name));
            } else if !(has_default && self.text(name) == "this") {
                self.expression(capture);
            }
        }
        let (after, routine) = (self.after(brace), self.routine.take());
        self.within_block(|reader| {
            for name in own {
                reader.variable(&name, Type::default(), &Specifiers::default(), false);
            }
            if angles.is_some() {
                reader.template_parameters(start);
            }
            if reader.text(parameters) == "(" {
                reader.parameters(parameters);
            }
            let is_constexpr = reader.words[start..brace].has("constexpr");
            let words = parameters..after;
            let body = Body { function: None, words, brace, routine, is_constexpr };
            reader.body(body, reader.context.class, 0..0);
        });
        Some(after)
    }
}
