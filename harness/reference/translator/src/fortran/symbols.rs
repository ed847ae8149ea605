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

#[cfg(test)]
mod tests {
    use super::super::variable::{Base, Storage, Variable};
    use super::*;

    /// In the layout of gfortran's dump, cut to the lines that matter.
    const DUMP: &str = "
procedure name = fields
  symtree: '@0'          || symbol: 'cell'
    attributes: (DERIVED  USE-ASSOC(cells))
    components:
    (mass (REAL 8) ALLOCATABLE DIMENSION (2 [0] AS_DEFERRED () () () () ))
  symtree: 'fields'      || symbol: 'fields'
    attributes: (MODULE )
  symtree: 'here'        || symbol: 'there'
    type spec : (DERIVED cell)
    attributes: (VARIABLE  USE-ASSOC(cells))
  code:
CONTAINS
  procedure name = step
    common: /store/ a, b
    symtree: 'here'        || symbol: 'there' from namespace 'fields'
    symtree: 'x'           || symbol: 'x'
      type spec : (INTEGER 4)
      attributes: (VARIABLE  DIMENSION OPTIONAL DUMMY(IN))
      Array spec:(1 [0] AS_ASSUMED_SIZE 1 () )
    code:
10  BLOCK
      symtree: 'x'           || symbol: 'x'
        type spec : (CHARACTER 7_8 1)
      BLOCK
        symtree: 'accord_place_1'|| symbol: 'accord_place_1'
      END BLOCK
    END BLOCK
    BLOCK
      symtree: 'accord_place_2'|| symbol: 'accord_place_2'
    END BLOCK
";

    fn variable(symbols: &Symbols, mark: usize, name: &str) -> Variable {
        let scope = symbols.scope_of_mark(mark).unwrap();
        let symbol = symbols.around(scope).find_map(|it| it.symbols.get(name)).unwrap();
        Variable::of(&symbol.entity, symbols, scope).unwrap()
    }

    #[test]
    fn a_block_hides_a_name_until_its_end() {
        let symbols = Symbols::read(DUMP);
        assert_eq!(variable(&symbols, 1, "x").base.spelling(), "character(7, 1)");
        let dummy = variable(&symbols, 2, "x");
        assert_eq!((dummy.rank, dummy.is_assumed_size, dummy.is_optional), (1, true, true));
        assert_eq!(symbols.scopes[1].commons["store"], ["a", "b"]);
        assert_eq!(symbols.scope_of_mark(3), None);
    }

    #[test]
    fn a_type_with_no_name_here_is_taken_from_the_module_that_exports_it() {
        let mut symbols = Symbols::read(DUMP);
        symbols.type_source = Some(&|module, name| Some(format!("{name}_of_{module}")));
        let Variable { base, is_static: true, .. } = variable(&symbols, 2, "here") else {
            panic!()
        };
        assert_eq!(
            base.use_statement().unwrap(),
            "use cell_of_cells, only: accord_type_cell => cell; "
        );
        let component = &symbols.derived_type(0, "cell").unwrap().1.components[0];
        let mass = Variable::of(component, &symbols, 0).unwrap();
        assert_eq!((mass.rank, mass.storage), (2, Storage::Allocatable));
        assert!(matches!(mass.base, Base::Intrinsic(text, _) if text == "real(8)"));
    }

    #[test]
    fn a_dump_that_is_cut_anywhere_is_read_as_far_as_it_goes() {
        let counts = (0..=DUMP.len()).map(|end| Symbols::read(&DUMP[..end]).scopes.len());
        assert!(counts.is_sorted());
    }
}
