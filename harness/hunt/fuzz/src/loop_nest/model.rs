//! A compute construct and its variables, in no language.
//!
//! It has no `private` or `reduction` clauses and no argument lists. Those [follow](crate::loop_nest::clauses) from
//! where each variable is used, so no edit can leave them wrong.

use crate::loop_nest::number::{Operator, Type};
use crate::loop_nest::placement::{Counting, Home};
use accord_events::Language;
use std::ops::{Index, IndexMut};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Model {
    pub language: Language,
    pub variables: Vec<Variable>,
    /// Those of its one struct or derived type.
    pub members: Vec<Member>,
    pub construct: Construct,
    pub gangs: Option<Expr>,
    pub workers: Option<Expr>,
    pub vector_length: Option<i32>,
    /// It is written as `parallel loop` or the like, if it is one loop.
    pub prefers_combined: bool,
    pub body: Vec<Statement>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Construct {
    Parallel,
    Kernels,
    Serial,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct VariableId(pub usize);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Variable {
    pub role: Role,
    /// `None` for a struct.
    pub ty: Option<Type>,
    /// The one that varies most slowly comes first.
    pub extents: Vec<Extent>,
    /// Each number in turn, or none for zeros. A private variable has no initial value.
    pub initial: Vec<i64>,
    /// What combines values into it.
    pub operator: Operator,
    pub home: Home,
    /// The part of the slowest dimension that its clauses name, if they name a section.
    pub section: Option<Extent>,
    pub counting: Counting,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// A loop's counter.
    Index,
    Input,
    Output,
    /// The result of a reduction, which the host gets.
    Reduced {
        on_construct: bool,
    },
    FirstPrivate,
    Private(Privacy),
}

/// How a variable is made private. Where that cannot be done, a clause on its loop does it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Privacy {
    OnLoop,
    OnConstruct,
    /// It is declared inside its loop.
    Declared,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Extent {
    pub lower: i32,
    pub len: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Member {
    pub ty: Type,
    pub len: Option<i32>,
}

/// One of the numbers in each element of a variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Column {
    pub ty: Type,
    pub member: Option<usize>,
    /// Within a member that is an array.
    pub subscript: Option<i32>,
}

/// A number in a variable or, with no member, a whole struct.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Place {
    pub variable: VariableId,
    pub subscripts: Vec<Expr>,
    pub member: Option<usize>,
    pub member_subscript: Option<Box<Expr>>,
}

/// It has the default integer type.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Expr {
    Literal(i32),
    Index(VariableId),
    Load(Place),
    Add(Box<[Expr; 2]>),
    Multiply(Box<Expr>, i32),
    /// Never negative.
    Modulo(Box<Expr>, i32),
    Choose(Box<Condition>, Box<[Expr; 2]>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Condition {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    Less,
    Equal,
    Unequal,
}

/// A value of the type of the place that it goes to.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Term {
    pub value: Expr,
    /// Only for a complex type.
    pub imaginary: Option<Expr>,
    /// Only for a type of 64 bits. See [`crate::loop_nest::number::WIDENER`].
    pub is_widened: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Statement {
    Store {
        target: Place,
        value: Term,
        how: Storing,
    },
    /// A whole struct, or a number that is read atomically.
    Copy {
        target: Place,
        source: Place,
        is_atomic: bool,
    },
    /// Draws a `ticket` from `counter` with `atomic capture`, and counts it in the array `tally`.
    Capture {
        counter: Place,
        ticket: VariableId,
        tally: VariableId,
        takes_new_value: bool,
    },
    If {
        condition: Condition,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Leave(Exit),
    Loop(Loop),
    Call(Call),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storing {
    Assign,
    /// By the variable's operator. A loop directive around it makes it a reduction.
    Combine,
    AtomicWrite,
    AtomicUpdate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Exit {
    Break,
    Continue,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Loop {
    /// More than one are collapsed or tiled.
    pub headers: Vec<Header>,
    pub directive: Option<Directive>,
    pub body: Vec<Statement>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Header {
    pub index: VariableId,
    pub start: Expr,
    pub bound: Expr,
    /// Positive, whichever way the loop runs.
    pub step: Expr,
    pub is_descending: bool,
    /// The bound itself is left out. Never in Fortran.
    pub is_strict: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Directive {
    pub is_seq: bool,
    /// From coarse to fine.
    pub levels: Vec<Level>,
    /// For `gang(static:)`.
    pub chunk: Option<Size>,
    /// One for each header, in their order, or none for `collapse`.
    pub tile: Vec<Size>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub(crate) enum Size {
    #[strum(to_string = "{0}")]
    Given(i32),
    #[strum(to_string = "*")]
    Any,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    #[default]
    Gang,
    Worker,
    Vector,
    /// Of a routine, or of a place where no level is left.
    Seq,
}

/// A routine, at its only call. Its arguments are the outer variables that it uses.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Call {
    pub number: usize,
    pub level: Level,
    pub passes_by_value: bool,
    pub body: Vec<Statement>,
    /// Where a function's result goes, and what it is.
    pub result: Option<(Place, Term)>,
}

impl Level {
    pub fn finer(self) -> Self {
        match self {
            Self::Gang => Self::Worker,
            Self::Worker => Self::Vector,
            Self::Vector | Self::Seq => Self::Seq,
        }
    }
}

impl Directive {
    /// `free` is the coarsest level that is not yet partitioned. An outermost loop with no level gets `gang`.
    pub fn spreads_over_gangs(&self, free: Level) -> bool {
        !self.is_seq && *self.levels.first().unwrap_or(&free) == Level::Gang
    }

    /// The coarsest level that is left for the loop's body.
    pub fn leaves(&self, free: Level) -> Level {
        match self.levels.last() {
            Some(finest) => finest.finer(),
            None if self.spreads_over_gangs(free) => Level::Worker,
            None => free,
        }
    }
}

impl Loop {
    pub fn is_parallel(&self) -> bool {
        self.directive.as_ref().is_some_and(|directive| !directive.is_seq)
    }
}

impl Place {
    pub fn of(variable: VariableId) -> Self {
        Self { variable, subscripts: Vec::new(), member: None, member_subscript: None }
    }
}

impl Column {
    /// That number in `element`.
    pub fn of(self, element: Place) -> Place {
        let member_subscript = self.subscript.map(|at| Box::new(Expr::Literal(at)));
        Place { member: self.member, member_subscript, ..element }
    }
}

impl Term {
    pub fn of(value: Expr) -> Self {
        Self { value, imaginary: None, is_widened: false }
    }
}

impl Expr {
    pub fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Literal(a), Self::Literal(b)) => Self::Literal(a + b),
            (only, Self::Literal(0)) | (Self::Literal(0), only) => only,
            (a, b) => Self::Add(Box::new([a, b])),
        }
    }

    pub fn modulo(self, modulus: i32) -> Self {
        Self::Modulo(Box::new(self), modulus)
    }
}

impl Extent {
    pub fn contains(self, part: Self) -> bool {
        self.lower <= part.lower && part.lower + part.len <= self.lower + self.len
    }
}

impl Variable {
    pub fn new(role: Role, ty: Option<Type>, extents: Vec<Extent>) -> Self {
        Self {
            role,
            ty,
            extents,
            initial: Vec::new(),
            operator: if ty == Some(Type::Logical) { Operator::Or } else { Operator::Add },
            home: Home::Local,
            section: None,
            counting: Counting::Plain,
        }
    }

    pub fn elements(&self) -> usize {
        self.extents.iter().map(|extent| extent.len as usize).product()
    }

    pub fn is_single_number(&self) -> bool {
        self.ty.is_some() && self.extents.is_empty()
    }

    /// Whether a `reduction` clause may name it.
    pub fn is_reducible(&self) -> bool {
        match self.role {
            Role::Reduced { .. } => self.ty.is_some(),
            Role::FirstPrivate | Role::Private(_) => self.is_single_number(),
            Role::Index | Role::Input | Role::Output => false,
        }
    }
}

impl Model {
    /// Whether code outside gang loops may run more than once.
    pub fn has_redundant_gangs(&self) -> bool {
        self.construct == Construct::Parallel && self.gangs != Some(Expr::Literal(1))
    }

    pub fn columns(&self, variable: VariableId) -> Vec<Column> {
        if let Some(ty) = self[variable].ty {
            return vec![Column { ty, member: None, subscript: None }];
        }
        let of_member = |(number, &Member { ty, len }): (usize, &Member)| {
            let column =
                move |at| Column { ty, member: Some(number), subscript: len.and(Some(at)) };
            (0..len.unwrap_or(1)).map(column)
        };
        self.members.iter().enumerate().flat_map(of_member).collect()
    }

    /// `None` for a whole struct.
    pub fn type_at(&self, place: &Place) -> Option<Type> {
        self[place.variable].ty.or_else(|| Some(self.members[place.member?].ty))
    }

    pub fn name(&self, variable: VariableId) -> String {
        let stem = match self[variable].role {
            Role::Index => "i",
            Role::Input => "in",
            Role::Output => "out",
            Role::Reduced { .. } => "total",
            Role::FirstPrivate => "first",
            Role::Private(_) => "t",
        };
        format!("{stem}{}", variable.0)
    }
}

impl Index<VariableId> for Model {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.0]
    }
}

impl IndexMut<VariableId> for Model {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        &mut self.variables[id.0]
    }
}
