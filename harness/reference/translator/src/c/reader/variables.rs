//! Variables, with their initializers.

use super::Reader;
use super::names::{Name, Qualifier};
use super::specifiers::Specifiers;
use crate::c::outline::Root;
use crate::c::symbols::{
    Base, Entity, GLOBAL, Layer, ScopeKind, Storage, Type, Variable, VariableId,
};
use crate::c::words::Stretch;
use accord_syntax::Words;

impl<'a> Reader<'a> {
    /// Declares a variable or a `typedef`, and reads the initializer with which `rest` starts. Returns the index after that.
    pub(super) fn object(
        &mut self,
        name: &Name<'a>,
        mut declared: Type,
        specifiers: &Specifiers,
        rest: Stretch,
    ) -> usize {
        if specifiers.has("typedef") {
            self.declare(name.last, Entity::Type(declared));
            return rest.start;
        }
        let has_value = !rest.is_empty() && matches!(self.text(rest.start), "=" | "(" | "{");
        if has_value && declared.is_incomplete() {
            declared.layers.pop();
            declared.layers.push(Layer::Array(Some(0..0)));
        }
        let variable = self.variable(name, declared, specifiers, has_value);
        // In C, and for `constexpr`, the value is worked out while compiling.
        let is_static = specifiers.has("static") && !self.is_cpp;
        let is_lambda = self.text(rest.start + 1) == "[";
        if !is_lambda && (is_static || specifiers.has("constexpr") || self.is_in_system(name.at)) {
            return self.next_of(rest.start, rest.end, &[",", ";"]);
        }
        let end = self.expression_until(rest.clone(), &[",", ";"]);
        // `const int n = 2 * argc` is known only at run time.
        let symbols = &self.found.symbols;
        let mut uses = (rest.start..end).filter_map(|it| self.found.use_at(it));
        if symbols[variable].storage == Storage::Automatic
            && uses.any(|it| !matches!(it.root, Root::Variable(it, _) if symbols[it].is_constant))
        {
            self.found.symbols[variable].is_constant = false;
        }
        if self.scope_kind() == ScopeKind::Class && !specifiers.has("static") && has_value {
            self.found.defaults.push(rest.start..end);
        }
        end
    }

    pub(super) fn is_in_system(&self, at: usize) -> bool {
        self.scope_kind() != ScopeKind::Block
            && self.found.tree.is_in_system_header(self.words[at].token.line)
    }

    pub(super) fn variable(
        &mut self,
        name: &Name<'a>,
        declared: Type,
        specifiers: &Specifiers,
        has_value: bool,
    ) -> VariableId {
        let (scope, kind) = (self.scope(), self.scope_kind());
        let storage = match kind {
            _ if specifiers.has("static") || specifiers.has("extern") => Storage::Static,
            ScopeKind::Class => Storage::Member,
            ScopeKind::Block => Storage::Automatic,
            _ => Storage::Static,
        };
        let is_fixed = declared.is_const && !declared.is_reference && storage != Storage::Member;
        let is_constant = match declared.innermost() {
            _ if !is_fixed => false,
            None => false,
            Some(_) if specifiers.has("constexpr") => true,
            Some(Base::Number(_)) => {
                storage == Storage::Static || has_value && declared.rank() == 0
            }
            // It may have no address.
            Some(_) => kind == ScopeKind::Class && has_value && !specifiers.has("inline"),
        };
        let symbols = &self.found.symbols;
        let earlier = match kind {
            _ if name.qualifier != Qualifier::None => name.entity.as_ref(),
            ScopeKind::Namespace => symbols[scope].names.get(name.last),
            ScopeKind::Block if specifiers.has("extern") => symbols.member(GLOBAL, name.last),
            _ => None,
        };
        let variable = match earlier {
            Some(&Entity::Variable(earlier)) => {
                if symbols[earlier].declared.is_incomplete() && kind != ScopeKind::Block {
                    self.found.symbols[earlier].declared = declared;
                    self.found.symbols[earlier].complete_from = name.at;
                }
                earlier
            }
            _ => {
                let is_template = self.scopes.last() != Some(&scope);
                self.found.symbols.add_variable(Variable {
                    name: name.last,
                    at: name.at,
                    scope,
                    declared,
                    complete_from: 0,
                    storage,
                    is_constant,
                    is_template,
                    is_pack: self.words.before(name.at) == ".",
                    is_public: self.is_public,
                    extent: None,
                })
            }
        };
        if name.qualifier == Qualifier::None {
            self.declare(name.last, Entity::Variable(variable));
        }
        if kind == ScopeKind::Class && !self.is_in_system(name.at) {
            *self.members.entry(name.last).or_insert(true) &=
                storage == Storage::Static && !is_constant;
        }
        if storage == Storage::Member {
            self.found.symbols[scope].fields.push(variable);
        }
        variable
    }
}
