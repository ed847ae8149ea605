//! Says what a name means at a place in the translated code.

use super::Translator;
use super::symbols::{Entity, Scope};
use super::uses;
use super::variable::{Base, Length, Storage, Variable};
use crate::nesting::{self, ancestors};
use accord_abi::Type;
use accord_syntax::statements::keyword_index;
use accord_syntax::{Item, Kind, Node, Subscript, Words, among};

/// A variable or a member that the translation has bound anew.
#[derive(Debug, Clone)]
pub(super) struct Rebound {
    /// As the program writes it.
    pub path: String,
    /// What the code says in its place, which for a whole variable is the same. `None` if the program's own
    /// declaration hides it.
    pub stand_in: Option<(String, Variable)>,
    /// What `present` and `allocated` of it have become.
    pub present: Option<String>,
    pub allocated: Option<String>,
    /// It is an ordinary variable of the translation's, of which the runtime knows nothing.
    pub is_local: bool,
}

impl Rebound {
    pub fn hidden(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            stand_in: None,
            present: None,
            allocated: None,
            is_local: false,
        }
    }
}

/// What an item of a clause names, without its last subscripts.
#[derive(Debug, Clone)]
pub(super) struct Object {
    pub text: String,
    pub variable: Variable,
    /// The derived type in which it lies, unless it is a pointer or an allocatable.
    pub parent: Option<(String, Variable)>,
    /// The condition under which it may be mentioned.
    pub guard: Option<String>,
}

impl Object {
    /// The runtime is not told of it, and so binds it to null.
    pub fn leave_untold(&mut self) {
        self.guard = Some(".false.".into());
    }
}

pub(super) enum Meaning {
    Variable(Variable),
    Constant,
    /// A variable that the translator cannot declare again.
    Unsupported,
    Other,
}

impl<'a> Translator<'a> {
    pub fn symbol(&self, name: &str) -> Option<(&Scope<'a>, &Entity<'a>)> {
        self.symbols
            .around(self.scope)
            .find_map(|scope| Some((scope, &scope.symbols.get(name)?.entity)))
    }

    pub fn rebound(&self, path: &str) -> Option<&Rebound> {
        self.rebound.iter().rfind(|it| it.path == path).filter(|it| it.stand_in.is_some())
    }

    /// It belongs to the procedure that is being translated, and not to a host or a module.
    pub fn is_local(&self, name: &str) -> bool {
        let mut scopes = self.symbols.around(self.scope);
        scopes
            .find(|it| it.symbols.contains_key(name) || it.name.is_some())
            .is_some_and(|it| it.symbols.contains_key(name))
    }

    pub fn meaning(&self, at: Node, name: &str) -> Meaning {
        if let Some((_, variable)) = self.rebound(name).and_then(|it| it.stand_in.as_ref()) {
            return Meaning::Variable(variable.clone());
        }
        let Some((scope, entity)) = self.symbol(name) else { return Meaning::Other };
        let is_function = entity.has("FUNCTION");
        let is_result = |it: Node| it.name() == Some(name) && !it.head().has("result");
        if entity.has("PARAMETER") {
            return Meaning::Constant;
        } else if !(entity.has("VARIABLE") || is_function && ancestors(at).any(is_result)) {
            return Meaning::Other;
        }
        let is_in_module = !is_function && self.symbols.is_module(scope);
        let variable = Variable::of(entity, &self.symbols, self.scope)
            .and_then(|it| self.selected(at, name, it));
        variable.map_or(Meaning::Unsupported, |it| {
            Meaning::Variable(Variable { is_static: it.is_static || is_in_module, ..it })
        })
    }

    /// The variable as the arms of `select type` and `select rank` around a node see it.
    fn selected(&self, at: Node, name: &str, mut variable: Variable) -> Option<Variable> {
        let arms: Vec<_> = ancestors(at).filter(|it| it.kind() == Kind::Arm).collect();
        for arm in arms.into_iter().rev() {
            let (select, guard) =
                (arm.parent()?.head(), arm.head().tail(keyword_index(arm.head())));
            let selector = select.group(select.find("(").unwrap_or(0));
            if selector.text(0) != name
                || !among(guard.text(0), "type class rank")
                || !(selector.len() == 1 || selector.text(1) == "=>")
            {
                continue;
            }
            let chosen = guard.group(guard.find("(").unwrap_or(0));
            let derived =
                self.symbols.around(self.scope).flat_map(|it| &it.symbols).find(|(key, it)| {
                    key.eq_ignore_ascii_case(chosen.text(0)) && it.entity.has("DERIVED")
                });
            match (guard.text(0), derived) {
                ("rank", _) => variable.rank = chosen.text(0).parse().unwrap_or(variable.rank),
                _ if guard.text(1) == "default" => {}
                (keyword, Some((_, derived))) => {
                    variable.base = Base::derived(derived.entity.name, &self.symbols, self.scope)?;
                    if let Base::Derived(derived) = &mut variable.base {
                        derived.is_class = keyword == "class";
                    }
                }
                _ if chosen.text(0) == "character" => {
                    variable.base = Base::Character { length: Length::Assumed, kind: 1 }
                }
                _ => variable.base = Base::Intrinsic(chosen.spelling(), Type::OtherScalar),
            }
            if guard.text(0) != "rank" {
                (variable.storage, variable.is_optional) = (Storage::Own, false);
            }
        }
        Some(variable)
    }

    /// The components of a derived type, those that it inherits included.
    pub fn components(&self, base: &Base) -> Vec<&Entity<'a>> {
        let Base::Derived(derived) = base else { return Vec::new() };
        let own = self
            .symbols
            .derived_type(self.scope, &derived.name)
            .map_or(&[][..], |it| &it.1.components);
        let parent = own.first().filter(|it| {
            it.type_spec
                .strip_prefix("DERIVED ")
                .is_some_and(|name| name.eq_ignore_ascii_case(it.name))
        });
        let inherited = parent.and_then(|it| Base::derived(it.name, &self.symbols, self.scope));
        own.iter().chain(inherited.iter().flat_map(|it| self.components(it))).collect()
    }

    pub fn whole_object(&self, name: &str, variable: Variable) -> Object {
        let (text, guard) = match self.rebound(name) {
            Some(Rebound { stand_in: Some((text, _)), present, allocated, .. }) => {
                (text.clone(), allocated.clone().or(present.clone()))
            }
            _ => (name.to_owned(), variable.is_optional.then(|| format!("present({name})"))),
        };
        Object { text, variable, parent: None, guard }
    }

    /// `None` for a named constant, which needs nothing, and after a diagnostic.
    pub fn object(&mut self, at: Node, item: &Item) -> Option<Object> {
        let root = item.parts.first()?;
        if let Some((_, variable)) = self.rebound(&item.name).and_then(|it| it.stand_in.clone()) {
            return Some(self.whole_object(&item.name, variable));
        }
        let variable = self.variable(at, &root.name)?;
        let mut object = self.whole_object(&root.name, variable);
        for (outer, member) in item.parts.iter().zip(&item.parts[1..]) {
            let indices: Option<Vec<_>> = outer
                .subscripts
                .iter()
                .map(|it| {
                    if let Subscript::Index(index) = it {
                        Some(self.expression(&index.span))
                    } else {
                        None
                    }
                })
                .collect();
            let Some(indices) = indices.filter(|it| it.len() == usize::from(object.variable.rank))
            else {
                self.unit.error(
                    at,
                    "data.section.contiguous",
                    format!(
                        "`{}` is a member of several elements; name the array, or one element",
                        item.text
                    ),
                );
                return None;
            };
            let component = self
                .components(&object.variable.base)
                .into_iter()
                .find(|it| it.name == member.name);
            let Some(variable) =
                component.and_then(|it| Variable::of(it, &self.symbols, self.scope))
            else {
                self.unit.error(
                    at,
                    "syntax.format",
                    format!("`{}` has no member `{}` that can be mapped", object.text, member.name),
                );
                return None;
            };
            let text = if indices.is_empty() {
                object.text
            } else {
                format!("{}({})", object.text, indices.join(","))
            };
            let own = (text.clone(), Variable::scalar(object.variable.base));
            let parent = (variable.storage == Storage::Own).then(|| object.parent.unwrap_or(own));
            object = Object {
                text: format!("{text}%{}", member.name),
                variable,
                parent,
                guard: object.guard,
            };
        }
        Some(object)
    }

    /// A name in a clause.
    fn variable(&mut self, at: Node, name: &str) -> Option<Variable> {
        match self.meaning(at, name) {
            Meaning::Variable(variable) => return Some(variable),
            Meaning::Constant => {}
            Meaning::Unsupported => self.refuse_type(at, name),
            // A variable that is typed implicitly and never used has no symbol.
            Meaning::Other if self.symbol(name).is_none() && !has_implicit_none(at) => {}
            Meaning::Other => self.unit.error(
                at,
                "syntax.format",
                format!("`{name}` is no variable here; declare it, or take it out of the clause"),
            ),
        }
        None
    }

    pub fn refuse_type(&mut self, at: Node, name: &str) {
        self.unit.refuse(
            at,
            format!(
                "a use of `{name}`, which is a coarray or has an assumed or parameterised type"
            ),
        );
    }

    pub fn refuse_rank(&mut self, at: Node, name: &str) {
        let advice = "put `select rank` around the directive";
        self.unit.refuse(at, format!("a use of `{name}`, which has an assumed rank; {advice}"));
    }

    /// Hides the bindings of the names that a node declares.
    pub fn hide_declared(&mut self, node: Node) {
        self.rebound.extend(uses::declared_by(node).into_iter().map(Rebound::hidden));
    }

    pub fn common_members(&self, block: &str) -> Option<Vec<&'a str>> {
        self.symbols
            .around(self.scope)
            .find_map(|it| it.commons.get(block.trim_matches('/')))
            .cloned()
    }

    /// The common block, with its slashes, that a variable is in.
    pub fn common_block(&self, name: &str) -> Option<String> {
        let (scope, _) = self.symbol(name)?;
        scope.commons.iter().find(|it| it.1.contains(&name)).map(|it| format!("/{}/", it.0))
    }
}

fn has_implicit_none(at: Node) -> bool {
    let says_so = |it: Node| it.head().text(0) == "implicit" && it.head().text(1) == "none";
    nesting::ancestors(at).any(|outer| outer.children().any(says_so))
}
