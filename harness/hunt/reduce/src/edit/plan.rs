//! The order in which edits are tried: from the program's last statement to its first, and into each
//! procedure where it is called. A use then goes before what it depends on, and one round does most of the work.

use super::prune::{is_unused, link_name};
use super::{Edit, Variable, expressions, indirection, lift, procedures, slice, variables};
use crate::syntax::{Id, Kind, Mentions, Name, Node, Project, Words, among};
use accord_events::Language;
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{self, Break, Continue};

/// A number from it on may be what makes each run slow.
const LARGE: u64 = 256;
/// A larger number shrinks to this, or stays. A defect that needs one is likely an overflow, and halving would
/// end at the edge where some other sum overflows.
const MOST_SHRUNK: u64 = 100_000;
/// What a ticket has in place of the support code.
const CHECKS: &str = "checks check_that check_number check_equal check_integers check_reals";
const MANY_NODES: usize = 20;
const LEAST_NODES_TO_SLICE: usize = 80;
const MOST_SLICES: usize = 40;
const MANY_PARAMETERS: usize = 4;
const MOST_NODES_IN_SHORT_MAIN: usize = 150;
const MOST_NODES_IN_ONE_FILE: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Each trial of a large program is dear, so only deletions that may take much with them are tried.
    Coarse,
    /// All deletions are tried, and nothing finer, so that the finer edits meet a small program.
    Deletions,
    /// Most of the program may be needless, so statements are deleted many at a time, and expressions only lose variables.
    InBulk,
    /// The same, for a program that takes longer to run than to build.
    SizesFirst,
    /// The same, for one procedure and those that it calls. Once it needs little, it can do without the rest.
    Inside(Id),
    OneByOne,
}

/// A ticket's reader must be able to trust the checks, and a smaller reuse of the stack would show a leak only by luck.
pub(super) fn stays_whole(procedure: &str) -> bool {
    among(procedure, CHECKS) || procedure == lift::REUSE_STACK
}

type Found = ControlFlow<Edit>;

/// Where a list of nodes is.
#[derive(Clone, Copy)]
struct Scope<'a> {
    mentions: &'a Mentions<'a>,
    language: Language,
}

struct Planner<'a> {
    project: &'a Project,
    effort: Effort,
    is_wanted: &'a dyn Fn(&Edit) -> bool,
    everywhere: &'a Mentions<'a>,
    procedures: HashMap<String, (&'a Node, Language)>,
    specifics: HashMap<&'a Name, Vec<&'a Name>>,
    visited: HashSet<Id>,
}

/// While it is larger, its files stay apart, so that a trial compiles only those that its edit changed.
/// C++ is merged at any size, since its headers are most of each file and of the time to compile it.
pub(crate) fn is_worth_merging(project: &Project) -> bool {
    project.all().count() < MOST_NODES_IN_ONE_FILE
        || project.files.iter().any(|file| file.language == Language::Cpp)
}

/// A short main program uses the results of all the rest, so nothing large can go until its statements have.
pub(crate) fn is_in_short_main(project: &Project, edit: &Edit) -> bool {
    let (Edit::Delete(ids), Some((main, _))) = (edit, project.main()) else { return false };
    main.all().count() < MOST_NODES_IN_SHORT_MAIN && main.all().any(|node| ids.contains(&node.id))
}

/// The first edit of `project` that `is_wanted` accepts.
pub(crate) fn first_wanted(
    project: &Project,
    effort: Effort,
    is_wanted: &dyn Fn(&Edit) -> bool,
) -> Option<Edit> {
    let defined = project.procedures().filter(|(it, _)| it.body.iter().any(Node::is_executable));
    let procedures = defined.filter_map(|it| Some((link_name(it.0.name(it.1)?), it))).collect();
    let everywhere = &Mentions::of(project.words());
    let specifics = indirection::specifics(project);
    Planner {
        project,
        effort,
        is_wanted,
        everywhere,
        procedures,
        specifics,
        visited: HashSet::new(),
    }
    .all()
    .break_value()
}

impl<'a> Planner<'a> {
    fn offer(&self, edit: Edit) -> Found {
        let is_too_fine = matches!(self.effort, Effort::Coarse | Effort::Deletions)
            && match &edit {
                Edit::Delete(_) | Edit::Slice { .. } | Edit::Sweep(_) | Edit::Lift { .. } => false,
                Edit::DropParameters { names, .. } => names.len() < MANY_PARAMETERS,
                _ => true,
            };
        if !is_too_fine && (self.is_wanted)(&edit) { Break(edit) } else { Continue(()) }
    }

    fn all(&mut self) -> Found {
        if let Effort::Inside(id) = self.effort {
            return self
                .project
                .find(id)
                .map_or(Continue(()), |(it, language)| self.procedure(it, language));
        }
        if self.project.files.len() > 1
            && (self.effort == Effort::OneByOne || is_worth_merging(self.project))
        {
            self.offer(Edit::Merge)?;
        }
        if self.effort == Effort::SizesFirst {
            self.shrink(LARGE)?;
        }
        if let Some((main, language)) = self.project.main() {
            self.procedure(main, language)?;
        }
        for file in self.project.files.iter().rev() {
            self.list(&file.nodes, Scope { mentions: self.everywhere, language: file.language })?;
        }
        self.bypass()?;
        self.shrink(3)
    }

    fn bypass(&self) -> Found {
        let fortran = self.project.all().filter(|(_, language)| *language == Language::Fortran);
        let tops = self.project.files.iter().filter(|file| file.language == Language::Fortran);
        let tops = tops.flat_map(|file| &file.nodes).map(|node| (node, None));
        let inner = fortran.flat_map(|(node, _)| node.body.iter().map(|it| (it, Some(node.kind))));
        let all =
            inner.chain(tops).filter(|(node, parent)| indirection::is_indirection(node, *parent));
        Vec::from_iter(all).iter().rev().try_for_each(|(node, _)| self.offer(Edit::Bypass(node.id)))
    }

    fn shrink(&self, least: u64) -> Found {
        for from in expressions::numbers(self.project, least) {
            let smaller = [2, 33, from / 8, from / 2].map(|to| to.min(MOST_SHRUNK));
            for to in smaller.into_iter().filter(|to| (2..=from / 2).contains(to)) {
                self.offer(Edit::Shrink { from, to })?;
            }
        }
        Continue(())
    }

    fn is_deletable(&self, node: &Node, scope: Scope) -> bool {
        match node.kind {
            Kind::Contains => false,
            // Pruning takes those of them that can go.
            _ if self.effort == Effort::Coarse && scope.language == Language::Fortran => {
                node.is_executable()
            }
            // It keeps an edit from turning a variable into an implicit one.
            Kind::Specification if node.head.text(0) == "implicit" => false,
            _ => node.is_executable() || is_unused(node, scope.mentions, scope.language),
        }
    }

    fn list(&mut self, nodes: &'a [Node], scope: Scope) -> Found {
        // What statements need is left out of their runs.
        let is_statement = |node: &Node| node.is_executable() || node.kind == Kind::Declaration;
        let deletable: Vec<_> =
            nodes.iter().filter(|node| self.is_deletable(node, scope)).collect();
        // A node that is much of its list is likely to be needed, and would spoil each run that held it.
        let size = nodes.iter().flat_map(Node::all).count();
        let is_heavy = |node: &&Node| node.all().count() >= MANY_NODES.max(size / 4);
        for node in nodes.iter().rev() {
            if let Some(end) = deletable.iter().position(|other| other.id == node.id) {
                let start =
                    deletable[..=end].iter().rposition(is_heavy).map_or(0, |at| end.min(at + 1));
                let alike = deletable[start..=end]
                    .iter()
                    .filter(|other| is_statement(other) == is_statement(node));
                let is_last = deletable[end + 1..].iter().all(|it| !it.is_executable());
                self.delete_last_of(&alike.copied().collect::<Vec<_>>(), is_last)?;
            }
            self.node(node, scope)?;
        }
        Continue(())
    }

    fn delete_last_of(&self, run: &[&Node], ends_list: bool) -> Found {
        let whole = match self.effort {
            Effort::OneByOne => 1,
            // What follows it was not tried, and so is likely to need some of it.
            Effort::Coarse if !ends_list => (run.len() / 3).max(1),
            _ => run.len(),
        };
        let lengths = std::iter::successors(Some(whole), |length| {
            (*length > 1).then_some((length / 3).max(1))
        });
        let calls = |node: &&Node| node.words().any(|word| self.callee(&word.text).is_some());
        for part in lengths.map(|length| &run[run.len() - length..]) {
            let edit = Edit::Delete(part.iter().map(|node| node.id).collect());
            let may_take_much = || {
                part.iter().flat_map(|node| node.all()).count() >= MANY_NODES
                    || part.iter().any(calls)
            };
            if self.effort != Effort::Coarse
                || is_in_short_main(self.project, &edit)
                || ((self.is_wanted)(&edit) && may_take_much())
            {
                self.offer(edit)?;
            }
        }
        Continue(())
    }

    fn unwrap(&self, node: &Node) -> Found {
        let parts: Vec<_> = match node.kind {
            Kind::Choice => node.body.iter().collect(),
            Kind::Construct if node.is_bound_to_body() => {
                node.body.iter().filter(|inner| inner.kind == Kind::Loop).chain([node]).collect()
            }
            Kind::Construct | Kind::Loop | Kind::Block => vec![node],
            _ => Vec::new(),
        };
        parts
            .into_iter()
            .try_for_each(|part| self.offer(Edit::Unwrap { node: node.id, part: part.id }))
    }

    fn node(&mut self, node: &'a Node, scope: Scope) -> Found {
        if node.name(scope.language).is_some_and(|name| stays_whole(name)) {
            return Continue(());
        }
        if node.kind == Kind::Procedure {
            return self.procedure(node, scope.language);
        }
        // Of many arms, most can go at once.
        let has_many_arms = node.kind == Kind::Choice && node.body.len() > 2;
        if !has_many_arms {
            self.unwrap(node)?;
        }
        if node.is_bound_to_body() {
            node.body.iter().rev().try_for_each(|inner| self.inside(inner, scope))?;
            return self.head(node, scope.language);
        }
        self.inside(node, scope)?;
        self.unwrap(node)
    }

    fn inside(&mut self, node: &'a Node, scope: Scope) -> Found {
        let language = scope.language;
        match node.kind {
            Kind::Type => self.list(&node.body, Scope { mentions: self.everywhere, language })?,
            _ => self.list(&node.body, scope)?,
        }
        let callee =
            procedures::callee_index(node, language).and_then(|at| self.callee(node.head.text(at)));
        if let Some((procedure, its_language)) = callee {
            self.procedure(procedure, its_language)?;
            let name = procedure.name(its_language).map_or("", |name| name);
            if self.everywhere.count(name) == Mentions::of(procedure.words()).count(name) + 1 {
                self.offer(Edit::Inline { call: node.id, procedure: procedure.id })?;
            }
        }
        self.head(node, language)?;
        for word in node.head.iter().filter(|_| node.is_executable()) {
            let specifics = self.specifics.get(&word.text).into_iter().flatten();
            Vec::from_iter(
                specifics.copied().chain([&word.text]).filter_map(|name| self.callee(name)),
            )
            .into_iter()
            .try_for_each(|(it, language)| self.procedure(it, language))?;
        }
        if std::ptr::eq(scope.mentions, self.everywhere) {
            self.variables(node, None, language)?;
        }
        if node.kind == Kind::Module && language == Language::Fortran {
            self.offer(Edit::Dissolve(node.id))?;
        }
        Continue(())
    }

    fn callee(&self, name: &str) -> Option<(&'a Node, Language)> {
        self.procedures.get(&link_name(name)).copied().filter(|_| !stays_whole(name))
    }

    fn head(&self, node: &Node, language: Language) -> Found {
        let mut replacements = match self.effort {
            Effort::Coarse | Effort::Deletions => Vec::new(),
            Effort::InBulk | Effort::SizesFirst | Effort::Inside(_) if !node.is_executable() => {
                Vec::new()
            }
            _ => expressions::replacements(node, language),
        };
        replacements.retain(|it| self.effort == Effort::OneByOne || it.cuts_dependence());
        replacements.into_iter().try_for_each(|it| self.offer(Edit::Replace(node.id, it)))
    }

    fn variables(
        &self,
        declaration: &'a Node,
        procedure: Option<&'a Node>,
        language: Language,
    ) -> Found {
        for entity in declaration.entities(language) {
            if procedure.is_some_and(|procedure| procedure.head.has(&entity.name)) {
                continue;
            }
            let variable = Variable { scope: procedure.map(|it| it.id), name: entity.name.clone() };
            self.offer(Edit::Forget(variable.clone()))?;
            let values = match procedure {
                Some(procedure) => variables::constants(&entity, declaration, procedure.all()),
                None => {
                    variables::constants(&entity, declaration, self.project.all().map(|it| it.0))
                }
            };
            values
                .into_iter()
                .try_for_each(|value| self.offer(Edit::Pin(variable.clone(), value)))?;
        }
        Continue(())
    }

    fn procedure(&mut self, node: &'a Node, language: Language) -> Found {
        if !self.visited.insert(node.id) {
            return Continue(());
        }
        lift::lifts(node, language).into_iter().try_for_each(|it| self.offer(it))?;
        if node.all().count() >= LEAST_NODES_TO_SLICE {
            let results = slice::results(node, language).into_iter().take(MOST_SLICES);
            results
                .map(|result| Edit::Slice { procedure: node.id, result })
                .try_for_each(|it| self.offer(it))?;
        }
        if node.all().count() >= MANY_NODES {
            self.offer(Edit::Sweep(node.id))?;
        }
        let drop = |names| Edit::DropParameters { procedure: node.id, names };
        let unused = procedures::unused_parameters(node, language);
        // While its body shrinks they come free one by one, and each would cost a trial.
        if unused.len() * 2 > node.parameters(language).len() {
            self.offer(drop(unused.clone()))?;
        }
        self.list(&node.body, Scope { mentions: &Mentions::of(node.words()), language })?;
        if !unused.is_empty() {
            self.offer(drop(unused))?;
        }
        node.all().try_for_each(|inner| self.variables(inner, Some(node), language))?;
        node.parameters(language)
            .into_iter()
            .flatten()
            .try_for_each(|name| self.offer(drop(vec![name])))
    }
}
