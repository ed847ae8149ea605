//! The changes that make a program smaller.

mod directives;
mod expressions;
mod indirection;
mod lift;
mod lists;
mod modules;
mod offload;
mod plan;
mod procedures;
mod prune;
mod regions;
mod restrictions;
mod screen;
mod shapes;
mod slice;
mod sweep;
mod tool;
mod unrun;
mod variables;

pub(crate) use directives::{Distance, neighbours};
pub(crate) use lift::REUSE_STACK;
pub(crate) use offload::{compute_constructs, host_calls, host_directives, isolate, on_one_thread};
pub(crate) use plan::{Effort, first_wanted, is_in_short_main, is_worth_merging};
pub(crate) use procedures::drop_unused_parameters;
pub(crate) use prune::prune;
pub(crate) use regions::{
    one_variable_per_region, region_for_enter_and_exit, routine_for_update, uploaded_variables,
};
pub(crate) use screen::Screen;
pub(crate) use shapes::with_shape_checks;
pub(crate) use unrun::{Kept, with_unrun_code, without_unrun};

use crate::syntax::{Id, Kind, Name, Node, Project, Word, Words, is_name, lex, splice};
use accord_events::Language;
use std::ops::Range;

/// Other words for some of a node's head.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Replacement {
    pub at: usize,
    pub old: Vec<Word>,
    pub new: Vec<Word>,
}

impl Replacement {
    fn new(head: &[Word], range: Range<usize>, new: &[Word]) -> Self {
        Self { at: range.start, old: head[range].to_vec(), new: new.to_vec() }
    }

    /// Takes out an item of a list, with a comma.
    fn without_item(head: &[Word], item: Range<usize>) -> Self {
        match (head.before(item.start), head.text(item.end)) {
            (_, ",") => Self::new(head, item.start..item.end + 1, &[]),
            (",", _) => Self::new(head, item.start - 1..item.end, &[]),
            _ => Self::new(head, item, &[]),
        }
    }

    /// It only takes away a variable or a call, so what fed that may go too.
    fn cuts_dependence(&self) -> bool {
        let has_name = |words: &[Word]| words.iter().any(|word| is_name(&word.text));
        self.old.text(0) == "call" || (has_name(&self.old) && !has_name(&self.new))
    }

    fn apply(&self, head: &mut Vec<Word>) {
        splice(head, self.at..self.at + self.old.len(), &self.new);
    }
}

/// A variable or a member. `scope` is its procedure, if it is local to one.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Variable {
    pub scope: Option<Id>,
    pub name: Name,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Edit {
    /// Joins the files of each language.
    Merge,
    /// Of nodes in one list.
    Delete(Vec<Id>),
    /// Puts in place of `node` the body of `part`, which is the node, one of its arms or its loop.
    Unwrap {
        node: Id,
        part: Id,
    },
    Replace(Id, Replacement),
    /// Changes a number wherever it stands, so that sizes and bounds stay in step.
    Shrink {
        from: u64,
        to: u64,
    },
    /// Removes a variable, with each statement and clause that names it.
    Forget(Variable),
    /// Writes a constant for a variable.
    Pin(Variable, Vec<Word>),
    /// Takes them from a procedure and its calls. One that is still used becomes a local variable.
    DropParameters {
        procedure: Id,
        names: Vec<Name>,
    },
    /// Moves a procedure's body to its only call.
    Inline {
        call: Id,
        procedure: Id,
    },
    /// Moves what a module holds to its only user.
    Dissolve(Id),
    /// Takes away a generic, a binding, an extended type or a function's result.
    Bypass(Id),
    /// Removes from a procedure all the variables that no two statements share.
    Sweep(Id),
    /// Keeps only the statements of a procedure that one of its results depends on.
    Slice {
        procedure: Id,
        result: Name,
    },
    /// Has a new main program call a procedure, with `number` for each whole number.
    Lift {
        procedure: Id,
        /// How many parameters it uses, and the logarithm of its length. With less, the edit is worth trying again.
        size: (usize, u32),
        number: u8,
    },
}

impl Edit {
    /// `None` if it does not fit.
    pub fn apply(&self, project: &Project) -> Option<Project> {
        let mut edited = project.clone();
        match self {
            Self::Merge => modules::merge_files(&mut edited),
            Self::Delete(ids) => {
                edited.place_of(*ids.first()?)?.0.retain(|it| !ids.contains(&it.id))
            }
            Self::Unwrap { node, part } => {
                let (part, language) = project.find(*part)?;
                let (nodes, index) = edited.place_of(*node)?;
                nodes.splice(index..=index, first_pass(part, language));
            }
            Self::Replace(id, replacement) => {
                let head = &mut edited.node_mut(*id)?.head;
                head.get(replacement.at..)?
                    .starts_with(&replacement.old)
                    .then(|| replacement.apply(head))?;
            }
            Self::Shrink { from, to } => expressions::shrink(&mut edited, *from, *to),
            Self::Forget(variable) => variables::forget(&mut edited, variable),
            Self::Pin(variable, value) => variables::pin(&mut edited, variable, value),
            Self::DropParameters { procedure, names } => {
                procedures::drop_parameters(&mut edited, *procedure, names)?;
            }
            Self::Inline { call, procedure } => procedures::inline(&mut edited, *call, *procedure)?,
            Self::Dissolve(module) => modules::dissolve(&mut edited, *module)?,
            Self::Bypass(id) => indirection::bypass(&mut edited, *id)?,
            Self::Sweep(id) => sweep::sweep(&mut edited, *id)?,
            Self::Slice { procedure, result } => slice::slice(&mut edited, *procedure, result)?,
            Self::Lift { procedure, number, .. } => lift::lift(&mut edited, *procedure, *number)?,
        }
        tidy(&mut edited);
        Some(edited)
    }
}

/// The body of `node`. That of a counted loop has the first value for its counter.
fn first_pass(node: &Node, language: Language) -> Vec<Node> {
    let (mut body, head) = (node.body.clone(), &node.head[..]);
    let equals =
        (1..head.len()).find(|at| head.text(*at) == "=").filter(|_| node.kind == Kind::Loop);
    if let Some(equals) = equals {
        let mut rest = head.outermost(equals..head.len());
        let end = rest.find(|at| matches!(head.text(*at), "," | ";")).unwrap_or(head.len());
        let value = &head[equals + 1..end];
        variables::substitute(&mut body, head.before(equals), value, language);
    }
    body
}

/// A `catch` of C++ whose `try` has gone.
fn is_handler_of_nothing(nodes: &[Node], index: usize) -> bool {
    let is = |node: &Node, word| node.kind == Kind::Block && node.head.text(0) == word;
    let first = nodes[..index].iter().rfind(|it| !is(it, "catch"));
    is(&nodes[index], "catch") && first.is_none_or(|it| !it.head.has("try"))
}

/// Mends what an edit has left without its other half.
fn tidy(project: &mut Project) {
    project.for_each_list(|nodes, _| {
        nodes.retain(|node| {
            let needs_body = node.kind == Kind::Choice || node.is_bound_to_body();
            !(needs_body && node.body.is_empty())
        });
        for index in (0..nodes.len()).rev() {
            if is_handler_of_nothing(nodes, index) {
                nodes.remove(index);
            } else if directives::lacks_clause(&nodes[index]) {
                let body = std::mem::take(&mut nodes[index].body);
                nodes.splice(index..=index, body);
            }
        }
    });
    project.for_each_node(|node, _| {
        let first_arm = node.body.first_mut().filter(|_| node.kind == Kind::Choice);
        match first_arm.map(|arm| &mut arm.head) {
            Some(head) if head.text(0) == "elseif" => splice(head, 0..1, &lex("if")),
            Some(head) if (head.text(0), head.text(1)) == ("else", "if") => splice(head, 0..1, &[]),
            _ => {}
        }
    });
    project.files.retain(|file| file.nodes.iter().any(|node| node.kind != Kind::Preprocessor));
}
