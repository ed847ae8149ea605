//! What the reader finds in a source. Every number in it is the index of a word.

use super::symbols::{FunctionId, ScopeId, Symbols, VariableId};
use super::words::{Stretch, Word};
use accord_syntax::{Directive, Tree};
use std::collections::{BTreeMap, HashMap};

/// What a path such as `grid.cells[i]` starts from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Root {
    /// With the spelling of the name if that has a template's arguments, which tell its instances apart.
    Variable(VariableId, String),
    This(ScopeId),
}

/// A name that is evaluated.
#[derive(Debug, Clone)]
pub(super) struct Use<'a> {
    pub words: Stretch,
    pub root: Root,
    /// It is this member of `this`, which is not written.
    pub member: Option<&'a str>,
}

#[derive(Debug, Clone)]
pub(super) enum Mark<'a> {
    Use(Use<'a>),
    /// A name whose declaration was not found.
    Undeclared,
    /// The name of a static member that may change, where its class is not known.
    StaticMember,
    /// A function's name, with the index after it.
    Function(FunctionId, usize),
    /// The index among the bodies.
    Body(usize),
    Directive(Placed),
    Register,
}

/// Where a directive stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placed {
    /// The index after the statement that it governs, or after itself.
    pub end: usize,
    pub scope: ScopeId,
    /// It is all that an `if`, a loop or a `switch` governs.
    pub is_sole_body: bool,
}

/// The definition of a function, or a lambda.
#[derive(Debug)]
pub(super) struct Body {
    /// A lambda has none.
    pub function: Option<FunctionId>,
    /// From its parameters, with a constructor's initializers and the handlers of a `try`.
    pub words: Stretch,
    /// Its `{`.
    pub brace: usize,
    /// The `routine` directive just before it.
    pub routine: Option<usize>,
    pub is_constexpr: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Call<'a> {
    pub at: usize,
    pub name: &'a str,
    /// A method that is called on an object is known by its name alone.
    pub function: Option<FunctionId>,
}

/// A `break`, `continue`, `goto` or `return`, or the way from a `switch` to a label.
#[derive(Debug, Clone, Copy)]
pub(super) struct Jump {
    pub from: usize,
    /// The label, or the keyword of the statement that it leaves or goes on with, or the `{` of the function.
    pub to: usize,
}

pub(super) struct Outline<'a> {
    pub tree: &'a Tree,
    pub words: &'a [Word<'a>],
    pub is_cpp: bool,
    pub symbols: Symbols<'a>,
    pub marks: BTreeMap<usize, Mark<'a>>,
    pub bodies: Vec<Body>,
    /// In order. Any mention of a function counts.
    pub calls: Vec<Call<'a>>,
    pub jumps: Vec<Jump>,
    /// Default arguments and the initializers of members, which are evaluated wherever they are needed.
    pub defaults: Vec<Stretch>,
    /// The index after each `for` statement, by its keyword.
    pub loop_ends: HashMap<usize, usize>,
    /// The `routine` directives for which no function was found.
    pub stray_routines: Vec<usize>,
    /// Where the code is nested too deeply to be read.
    pub too_deep: Option<usize>,
}

impl<'a> Outline<'a> {
    /// The directive whose first word this is.
    pub fn directive(&self, at: usize) -> &'a Directive {
        let (all, start) = (self.tree.directives(), self.words[at].token.span.start);
        &all[all.partition_point(|it| it.span.start < start)]
    }

    /// Each with the index of its first word.
    pub fn directives(&self, within: Stretch) -> impl Iterator<Item = (usize, Placed)> {
        self.marks.range(within).filter_map(|(at, mark)| match mark {
            Mark::Directive(placed) => Some((*at, *placed)),
            _ => None,
        })
    }

    pub fn use_at(&self, at: usize) -> Option<&Use<'a>> {
        match self.marks.get(&at) {
            Some(Mark::Use(found)) => Some(found),
            _ => None,
        }
    }

    pub fn calls_in(&self, within: &Stretch) -> &[Call<'a>] {
        let from = |at| self.calls.partition_point(|it| it.at < at);
        &self.calls[from(within.start)..from(within.end)]
    }

    /// The innermost.
    pub fn body_around(&self, at: usize) -> Option<&Body> {
        self.bodies.iter().filter(|it| it.words.contains(&at)).max_by_key(|it| it.words.start)
    }
}
