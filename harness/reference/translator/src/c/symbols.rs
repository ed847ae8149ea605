//! What names stand for, and as much of their types as declarations spell out.

use super::words::Stretch;
use std::collections::HashMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ScopeId(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct VariableId(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FunctionId(usize);

pub(super) const GLOBAL: ScopeId = ScopeId(0);

/// The name of every operator, constructor and destructor. Code calls them without naming them.
pub(super) const SPECIAL: &str = "operator";

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Base {
    /// Only the compiler knows it. It may be a pointer or an array too.
    #[default]
    Unknown,
    Void,
    /// An arithmetic type or an enumeration, with its code if every target agrees on that.
    Number(Option<accord_abi::Type>),
    Class(ScopeId),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Layer {
    Pointer,
    /// With the words of its extent. `None` if it is incomplete.
    Array(Option<Stretch>),
    /// With the index of the `(` before its parameters.
    Function(usize),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Type {
    pub base: Base,
    /// The outermost last.
    pub layers: Vec<Layer>,
    /// Of the object itself, or of an array's elements.
    pub is_const: bool,
    pub is_reference: bool,
}

impl Type {
    pub fn of(base: Base) -> Self {
        Self { base, ..Self::default() }
    }

    /// What a subscript or a `*` gives.
    pub fn element(&self) -> Self {
        match self.layers.split_last() {
            Some((_, inner)) => Self { layers: inner.to_vec(), ..Self::of(self.base) },
            None => Self::default(),
        }
    }

    /// How many arrays lie around its innermost elements.
    pub fn rank(&self) -> usize {
        self.layers.iter().rev().take_while(|it| matches!(it, Layer::Array(_))).count()
    }

    /// The base, if it is that or an array of it.
    pub fn innermost(&self) -> Option<Base> {
        (self.rank() == self.layers.len()).then_some(self.base)
    }

    pub fn class(&self) -> Option<ScopeId> {
        match self.base {
            Base::Class(class) if self.layers.is_empty() => Some(class),
            _ => None,
        }
    }

    pub fn is_incomplete(&self) -> bool {
        self.layers.last() == Some(&Layer::Array(None))
    }

    pub fn may_be_pointer(&self) -> bool {
        self.layers.last().map_or(self.base == Base::Unknown, |it| *it == Layer::Pointer)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage {
    Automatic,
    /// Globals, static members and static locals.
    Static,
    Member,
}

#[derive(Debug)]
pub(super) struct Variable<'a> {
    pub name: &'a str,
    /// The index of its name in its first declaration.
    pub at: usize,
    pub scope: ScopeId,
    pub declared: Type,
    /// An array that is first declared with no size is incomplete before this word.
    pub complete_from: usize,
    pub storage: Storage,
    /// Its value is the same everywhere, and may be needed while compiling.
    pub is_constant: bool,
    pub is_template: bool,
    /// It stands for any number of parameters.
    pub is_pack: bool,
    pub is_public: bool,
    /// The words of the first extent of a parameter that is written as an array.
    pub extent: Option<Stretch>,
}

/// All that have one name in one scope.
#[derive(Debug)]
pub(super) struct Function<'a> {
    pub name: &'a str,
    /// The index of its name in its first declaration.
    pub at: usize,
    pub scope: ScopeId,
    pub takes_this: bool,
    /// Each declaration of it has `inline`, and neither `static` nor `extern`.
    pub is_only_inline: bool,
    /// The indices of its `routine` directives' first words.
    pub routines: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Entity {
    Variable(VariableId),
    Function(FunctionId),
    Type(Type),
    Namespace(ScopeId),
    /// An enumerator, or a template's parameter that is a value.
    Constant,
}

impl Entity {
    /// Where the names after its `::` are.
    pub fn scope(&self) -> Option<ScopeId> {
        match self {
            Self::Namespace(scope) => Some(*scope),
            Self::Type(named) => named.class(),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ScopeKind {
    #[default]
    Namespace,
    Class,
    Block,
    /// It holds a template's parameters.
    Template,
}

#[derive(Debug, Default)]
pub(super) struct Scope<'a> {
    pub kind: ScopeKind,
    pub name: &'a str,
    pub parent: Option<ScopeId>,
    pub names: HashMap<&'a str, Entity>,
    pub tags: HashMap<&'a str, ScopeId>,
    /// Base classes, anonymous members, and the namespaces that it uses.
    pub bases: Vec<ScopeId>,
    /// Bases that depend on a template's parameters. A bare name is not looked up in them.
    pub dependent_bases: Vec<ScopeId>,
    /// It is a class template, or lies in one.
    pub has_instances: bool,
    /// The `{` of a class's definition.
    pub brace: Option<usize>,
    /// The data members, in order.
    pub fields: Vec<VariableId>,
}

#[derive(Debug)]
pub(super) struct Symbols<'a> {
    scopes: Vec<Scope<'a>>,
    variables: Vec<Variable<'a>>,
    functions: Vec<Function<'a>>,
}

impl<'a> Symbols<'a> {
    pub fn new() -> Self {
        Self { scopes: vec![Scope::default()], variables: Vec::new(), functions: Vec::new() }
    }

    pub fn add_scope(&mut self, kind: ScopeKind, name: &'a str, parent: ScopeId) -> ScopeId {
        self.scopes.push(Scope { kind, name, parent: Some(parent), ..Scope::default() });
        ScopeId(self.scopes.len() - 1)
    }

    pub fn add_variable(&mut self, variable: Variable<'a>) -> VariableId {
        self.variables.push(variable);
        VariableId(self.variables.len() - 1)
    }

    pub fn add_function(&mut self, function: Function<'a>) -> FunctionId {
        self.functions.push(function);
        FunctionId(self.functions.len() - 1)
    }

    pub fn functions(&self) -> &[Function<'a>] {
        &self.functions
    }

    /// The scope and all whose names it takes in, the nearest first. Namespaces may use each other.
    pub fn with_bases(&self, scope: ScopeId, takes_dependent: bool) -> Vec<ScopeId> {
        let (mut all, mut next) = (vec![scope], 0);
        while let Some(scope) = all.get(next).map(|it| &self[*it]) {
            let dependent = scope.dependent_bases.iter().filter(|_| takes_dependent);
            for base in scope.bases.iter().chain(dependent) {
                if !all.contains(base) {
                    all.push(*base);
                }
            }
            next += 1;
        }
        all
    }

    fn find(&self, scope: ScopeId, name: &str, takes_dependent: bool) -> Option<&Entity> {
        let own = &self[scope];
        own.names.get(name).or_else(|| {
            let has_bases = !own.bases.is_empty() || !own.dependent_bases.is_empty();
            let scopes = has_bases.then(|| self.with_bases(scope, takes_dependent))?;
            scopes.into_iter().find_map(|it| self[it].names.get(name))
        })
    }

    /// What `scope::name` stands for.
    pub fn member(&self, scope: ScopeId, name: &str) -> Option<&Entity> {
        self.find(scope, name, true)
    }

    /// What a bare name stands for in each of these scopes, which are nested with the innermost last.
    pub fn meanings(&self, scopes: &[ScopeId], name: &str) -> impl Iterator<Item = &Entity> {
        scopes.iter().rev().filter_map(move |it| self.find(*it, name, false))
    }

    /// The type of a data member. It is unknown if the class is.
    pub fn member_type(&self, class: Option<ScopeId>, name: &str) -> Type {
        match class.and_then(|it| self.member(it, name)) {
            Some(Entity::Variable(member)) => self[*member].declared.clone(),
            _ => Type::default(),
        }
    }
}

macro_rules! index_by {
    ($id:ty, $field:ident, $output:ident) => {
        impl<'a> std::ops::Index<$id> for Symbols<'a> {
            type Output = $output<'a>;

            fn index(&self, id: $id) -> &Self::Output {
                &self.$field[id.0]
            }
        }

        impl std::ops::IndexMut<$id> for Symbols<'_> {
            fn index_mut(&mut self, id: $id) -> &mut Self::Output {
                &mut self.$field[id.0]
            }
        }
    };
}

index_by!(ScopeId, scopes, Scope);
index_by!(VariableId, variables, Variable);
index_by!(FunctionId, functions, Function);
