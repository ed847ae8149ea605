//! Reads the symbol tables that `gfortran -fdump-fortran-original` prints.

use super::TypeSource;
use std::cell::RefCell;
use std::collections::HashMap;

/// The start of the name of a variable that marks a place in the source.
pub(super) const MARK: &str = "accord_place_";

/// A symbol, or a component of a derived type.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Entity<'a> {
    /// Its name where it was declared.
    pub name: &'a str,
    /// Such as `REAL 8` or `DERIVED grid`.
    pub type_spec: &'a str,
    attributes: &'a str,
    /// Such as `2 [0] AS_DEFERRED`.
    pub shape: &'a str,
}

#[derive(Debug, Default)]
pub(super) struct Symbol<'a> {
    pub entity: Entity<'a>,
    pub components: Vec<Entity<'a>>,
}

#[derive(Debug, Default)]
pub(super) struct Scope<'a> {
    pub parent: Option<usize>,
    /// That of a program unit. A `block` has none.
    pub name: Option<&'a str>,
    /// By the names that they have here. A derived type's starts with a capital, and a hidden symbol's with `@`.
    pub symbols: HashMap<&'a str, Symbol<'a>>,
    /// The members of each common block.
    pub commons: HashMap<&'a str, Vec<&'a str>>,
    /// The keys of the derived types among the symbols.
    types: Vec<&'a str>,
    indent: usize,
}

#[derive(Default)]
pub(super) struct Symbols<'a> {
    pub scopes: Vec<Scope<'a>>,
    /// The scope around each mark.
    marks: HashMap<usize, usize>,
    pub type_source: Option<TypeSource<'a>>,
    /// Its answers.
    exporters: RefCell<HashMap<(String, String), String>>,
}

impl<'a> Entity<'a> {
    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.attributes.split([' ', '(', ')'])
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.words().any(|it| it == attribute)
    }

    /// A generic that the program declares is taken to extend the intrinsic.
    pub fn is_intrinsic(&self) -> bool {
        !["MODULE-PROC", "INTERNAL-PROC", "EXTERNAL", "STATEMENT-PROC", "DUMMY", "PARAMETER"]
            .iter()
            .any(|it| self.has(it))
    }

    /// It lasts as long as the program. So does any variable in the scope of a module.
    pub fn is_static(&self) -> bool {
        ["USE-ASSOC", "IN-COMMON", "EXPLICIT-SAVE", "IMPLICIT-SAVE", "DATA"]
            .iter()
            .any(|it| self.has(it))
    }

    /// The module from which it is used.
    pub fn module(&self) -> Option<&'a str> {
        self.words().skip_while(|it| *it != "USE-ASSOC").nth(1)
    }

    /// From a line such as `(v (REAL 8) ALLOCATABLE DIMENSION (2 [0] AS_DEFERRED () () () () ))`.
    fn component(line: &'a str) -> Option<Self> {
        let (name, rest) = line.strip_prefix('(')?.split_once(' ')?;
        let (type_spec, rest) = bracketed(rest)?;
        let (attributes, shape) = rest.split_at(rest.find('(').unwrap_or(rest.len()));
        Some(Self { name, type_spec, attributes, shape: bracketed(shape).map_or("", |it| it.0) })
    }
}

/// What is in the brackets with which the text starts, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (text, mut depth) = (text.trim_start().strip_prefix('(')?, 1);
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

impl<'a> Symbols<'a> {
    pub fn read(dump: &'a str) -> Self {
        let (mut all, mut open) = (Self::default(), Vec::<usize>::new());
        let mut latest: Option<(usize, &str)> = None;
        for line in dump.lines() {
            // A statement may have a label before it.
            let text = line.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit());
            let (indent, text) = (line.len() - text.len(), text.trim_end());
            let unit = text.strip_prefix("procedure name = ");
            if unit.is_some() || text.starts_with("symtree: ") || text == "code:" {
                while open
                    .pop_if(|it| all.scopes[*it].name.is_some() && all.scopes[*it].indent >= indent)
                    .is_some()
                {}
            }
            if unit.is_some() || text == "BLOCK" || text.starts_with("ASSOCIATE ") {
                all.scopes.push(Scope {
                    parent: open.last().copied(),
                    name: unit,
                    indent,
                    ..Scope::default()
                });
                open.push(all.scopes.len() - 1);
            } else if text.starts_with("END BLOCK") || text.starts_with("END ASSOCIATE") {
                open.pop_if(|it| all.scopes[*it].name.is_none());
            } else if let Some(&scope) = open.last() {
                all.read_line(text, scope, &mut latest);
            }
        }
        for scope in &mut all.scopes {
            let types = scope.symbols.iter().filter(|it| it.1.entity.has("DERIVED"));
            scope.types = types.map(|it| *it.0).collect();
        }
        all
    }

    /// `latest` is the symbol that is being described, with its scope.
    fn read_line(
        &mut self,
        text: &'a str,
        scope: usize,
        latest: &mut Option<(usize, &'a str)>,
    ) -> Option<()> {
        if let Some(rest) = text.strip_prefix("symtree: ") {
            let quoted: Vec<_> = rest.split('\'').collect();
            // One of a host's is described there.
            *latest = None;
            let [_, key, _, name, ""] = quoted[..] else { return None };
            if let Some(mark) = key.strip_prefix(MARK) {
                self.marks.insert(mark.parse().ok()?, scope);
            }
            self.scopes[scope].symbols.entry(key).or_default().entity.name = name;
            *latest = Some((scope, key));
        } else if let Some(rest) = text.strip_prefix("common: /") {
            let (name, members) = rest.split_once('/')?;
            self.scopes[scope].commons.insert(name, members.split(',').map(str::trim).collect());
        } else if text == "code:" {
            *latest = None;
        } else {
            let (scope, key) = (*latest)?;
            let Symbol { entity, components } = self.scopes[scope].symbols.get_mut(key)?;
            match text.split_once(':').map(|(field, value)| (field, bracketed(value))) {
                _ if text.starts_with('(') => components.push(Entity::component(text)?),
                Some(("type spec ", Some((value, _)))) => entity.type_spec = value,
                Some(("attributes", Some((value, _)))) => entity.attributes = value,
                Some(("Array spec", Some((value, _)))) => entity.shape = value,
                _ => {}
            }
        }
        Some(())
    }

    pub fn scope_of_mark(&self, mark: usize) -> Option<usize> {
        self.marks.get(&mark).copied()
    }

    /// A module or a submodule.
    pub fn scope_of_module(&self, name: &str) -> Option<usize> {
        self.scopes.iter().position(|it| {
            it.parent.is_none() && it.name.and_then(|it| it.rsplit('.').next()) == Some(name)
        })
    }

    /// A main program is listed like a module, but for its own symbol.
    pub fn is_module(&self, scope: &Scope) -> bool {
        scope.name.and_then(|it| scope.symbols.get(it)).is_some_and(|it| it.entity.has("MODULE"))
    }

    /// The module from which a type can be used, which is the one that defines it unless the type is private there.
    pub fn exporter(&self, module: &str, name: &str) -> String {
        let ask =
            || self.type_source.and_then(|ask| ask(module, name)).unwrap_or(module.to_owned());
        let key = (module.to_owned(), name.to_owned());
        self.exporters.borrow_mut().entry(key).or_insert_with(ask).clone()
    }

    /// From `scope` outwards.
    pub fn around(&self, scope: usize) -> impl Iterator<Item = &Scope<'a>> {
        std::iter::successors(self.scopes.get(scope), |it| self.scopes.get(it.parent?))
    }

    /// A derived type, by the name that it was declared with. It comes with the name that it has here, if it has one.
    pub fn derived_type(&self, scope: usize, name: &str) -> Option<(Option<String>, &Symbol<'a>)> {
        let all = self.around(scope).enumerate().flat_map(|(depth, it)| {
            it.types.iter().map(move |key| (depth, (key, &it.symbols[key])))
        });
        let named = all.filter(|(_, (_, it))| it.entity.name.eq_ignore_ascii_case(name));
        let (_, (key, symbol)) =
            named.min_by_key(|(depth, (key, _))| (key.starts_with('@'), *depth, **key))?;
        Some((Some(key.to_ascii_lowercase()).filter(|it| !it.starts_with('@')), symbol))
    }
}
