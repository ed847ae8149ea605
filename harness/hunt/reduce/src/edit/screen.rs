//! Turns down, with no compiler, a candidate that uses a name which it no longer declares or sets.
//! A compiler may let the first pass by implicit typing, and no run need show the second.

use super::expressions::member_marks;
use super::procedures::{callee_index, unused_parameters};
use super::restrictions::Restrictions;
use super::tool::ToolCode;
use crate::syntax::{Kind, Name, Node, Project, Word, Words, action_index, among, is_name};
use accord_events::Language;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Fortran statements that may set any variable which they name.
const SETTING: &str =
    "call read data common equivalence namelist open inquire associate write parameter";
/// The clauses that take a value.
const READING: &str =
    "reduction if async wait device_num default_async num_gangs num_workers vector_length";
/// How far a value is followed through calls.
const CALL_DEPTH: usize = 8;

type Names = HashSet<Name>;

fn names(words: &[Word]) -> impl Iterator<Item = Name> {
    words.iter().filter(|word| is_name(&word.text)).map(|word| word.text.clone())
}

/// The variable and the members of `a(i)%b`.
fn path(head: &[Word], range: Range<usize>) -> impl Iterator<Item = Name> {
    head.outermost(range).filter(|at| is_name(head.text(*at))).map(|at| head[at].text.clone())
}

/// What `node` assigns to, other than from its own old value.
fn assigned(node: &Node, language: Language) -> Vec<Name> {
    let (head, marks) = (&node.head[..], member_marks(language));
    let mut set = Vec::new();
    for at in
        (0..head.len()).filter(|at| is_name(head.text(*at)) && !among(head.before(*at), marks))
    {
        let end = head.after_path(at, marks);
        let is_update = node.kind == Kind::Statement && head[end..].has(head.text(at));
        let is_assigned = among(head.text(end), "= =>") && !is_update;
        let is_passed_on = match language {
            Language::Fortran => head.before(at) == "=>",
            _ => {
                among(head.before(at), "& >>")
                    || (among(head.before(at), "( , =") && among(head.text(at + 1), ") , + ."))
            }
        };
        if is_assigned || is_passed_on {
            set.extend(path(head, at..end));
        }
    }
    set
}

struct Flow<'a> {
    /// For each procedure, the names that it may set.
    sets: HashMap<&'a Name, (&'a Node, Names)>,
}

impl<'a> Flow<'a> {
    fn set_by(&self, node: &Node, language: Language) -> Vec<Name> {
        let head = &node.head[..];
        let callee =
            callee_index(node, language).and_then(|at| Some((at, self.sets.get(&head[at].text)?)));
        match (callee, language) {
            (Some((at, (callee, its_sets))), Language::Fortran) if !head.has("=") => {
                let pairs = head.arguments(at + 1).into_iter().zip(callee.parameters(language));
                let set = pairs
                    .filter(|(_, dummy)| dummy.as_ref().is_some_and(|it| its_sets.contains(it)));
                set.flat_map(|(argument, _)| path(head, argument)).collect()
            }
            (_, Language::Fortran) if node.kind != Kind::Declaration => {
                let action = action_index(&node.head).min(head.len());
                match head.text(action) {
                    "write" => {
                        names(&head[action..head.after(action + 1).min(head.len())]).collect()
                    }
                    "allocate" if head.has("source") => names(head).collect(),
                    word if among(word, SETTING) => names(&head[action..]).collect(),
                    _ => assigned(node, language),
                }
            }
            _ if node.is_directive() => Vec::new(),
            _ => assigned(node, language),
        }
    }

    fn set_in(&self, scope: &Node, language: Language) -> Names {
        scope.all().flat_map(|node| self.set_by(node, language)).collect()
    }

    fn settle(&mut self, project: &'a Project) {
        for _ in 0..CALL_DEPTH {
            let mut has_grown = false;
            for (node, language) in project.procedures() {
                let (Some(name), set) = (node.name(language), self.set_in(node, language)) else {
                    continue;
                };
                let known = &mut self.sets.entry(name).or_insert((node, Names::new())).1;
                has_grown |= !set.is_subset(known);
                known.extend(set);
            }
            if !has_grown {
                break;
            }
        }
    }

    /// An argument is not read if the procedure only declares it.
    fn read_by(&self, node: &Node, language: Language) -> Vec<Name> {
        let head = &node.head[..];
        let callee = callee_index(node, language)
            .and_then(|at| Some((at, self.sets.get(&head[at].text)?.0)));
        let Some((at, callee)) = callee.filter(|_| !head.has("=")) else {
            return names(head).collect();
        };
        let unused = unused_parameters(callee, language);
        let pairs = head.arguments(at + 1).into_iter().zip(callee.parameters(language));
        let read = pairs.filter(|(_, dummy)| dummy.as_ref().is_none_or(|it| !unused.contains(it)));
        read.flat_map(|(argument, _)| names(&head[argument])).collect()
    }

    fn read_in(&self, scope: &Node, language: Language) -> Names {
        let reads = |node: &&Node| node.is_executable();
        let of_node = |node: &Node| match node.head.text(action_index(&node.head)) {
            _ if node.is_directive() => read_by_clauses(&node.head),
            "allocate" => bounds_of_allocation(&node.head, action_index(&node.head) + 1),
            "deallocate" | "nullify" => Vec::new(),
            _ => self.read_by(node, language),
        };
        scope.all().filter(reads).flat_map(of_node).collect()
    }
}

fn read_by_clauses(head: &[Word]) -> Vec<Name> {
    let clauses =
        head.top_level().filter(|at| among(head.text(*at), READING) && head.text(at + 1) == "(");
    clauses.flat_map(|at| names(head.group(at + 1))).collect()
}

fn bounds_of_allocation(head: &[Word], list: usize) -> Vec<Name> {
    let brackets = head.outermost(head.inside(list)).filter(|at| head.text(*at) == "(");
    brackets.flat_map(|at| names(head.group(at))).collect()
}

/// The variables of `scope` that start with no value.
fn without_value(scope: &Node, language: Language) -> Vec<Name> {
    fn declarations<'a>(nodes: &'a [Node], all: &mut Vec<&'a Node>) {
        for node in nodes
            .iter()
            .filter(|it| !matches!(it.kind, Kind::Procedure | Kind::Type | Kind::Interface))
        {
            all.push(node);
            declarations(&node.body, all);
        }
    }
    let mut nodes = Vec::new();
    declarations(&scope.body, &mut nodes);
    // An object may have a constructor or default values, and a static variable of C starts as zero.
    let is_plain = |node: &&Node| {
        among(
            node.head.text(0),
            "integer real double logical complex character int long short char float unsigned",
        ) && !node.head.has("external")
    };
    let entities = nodes.into_iter().filter(is_plain).flat_map(|node| node.entities(language));
    let bare = entities.filter(|entity| entity.value.is_none() && !scope.head.has(&entity.name));
    bare.map(|entity| entity.name).collect()
}

fn read_and_never_set(project: &Project) -> Names {
    let mut flow = Flow { sets: HashMap::new() };
    flow.settle(project);
    let (mut unset, mut read_anywhere, mut set_anywhere) =
        (Names::new(), Names::new(), Names::new());
    for (node, language) in project.procedures() {
        let (read, set) = (flow.read_in(node, language), flow.set_in(node, language));
        unset.extend(
            without_value(node, language)
                .into_iter()
                .filter(|it| read.contains(it) && !set.contains(it)),
        );
        read_anywhere.extend(read);
        set_anywhere.extend(set);
    }
    for (holder, language) in project
        .all()
        .filter(|it| matches!(it.0.kind, Kind::Module | Kind::Type) && it.1 == Language::Fortran)
    {
        let is_unset = |it: &Name| read_anywhere.contains(it) && !set_anywhere.contains(it);
        unset.extend(without_value(holder, language).into_iter().filter(is_unset));
    }
    unset
}

/// What a program declares, and what it seems to read without setting it.
#[derive(Debug, Clone)]
pub(crate) struct Screen {
    declared: Names,
    unset: Names,
    restrictions: Restrictions,
    tool: ToolCode,
}

impl Screen {
    pub fn of(project: &Project) -> Self {
        let declared = project.all().flat_map(|(node, language)| node.declared(language)).collect();
        Self {
            declared,
            unset: read_and_never_set(project),
            restrictions: Restrictions::of(project),
            tool: ToolCode::of(project),
        }
    }

    /// Whether `candidate` is no worse than the program that it was made from.
    pub fn admits(&self, candidate: &Project) -> bool {
        let theirs = Self::of(candidate);
        let is_lost = |name: &Name| self.declared.contains(name) && !theirs.declared.contains(name);
        theirs.unset.is_subset(&self.unset)
            && self.tool.is_kept_in(candidate)
            && self.restrictions.are_kept(&theirs.restrictions, candidate)
            && !implicitly_typed(candidate).any(|name| is_lost(&name))
    }
}

/// The names in the statements of those Fortran units that lack `implicit none`.
fn implicitly_typed(project: &Project) -> impl Iterator<Item = Name> {
    let files = project.files.iter().filter(|file| file.language == Language::Fortran);
    let is_lax = |unit: &&Node| unit.all().all(|node| node.head.spelling() != "implicit none");
    let nodes = files.flat_map(|file| &file.nodes).filter(is_lax).flat_map(Node::all);
    nodes
        .filter(|node| node.is_executable() && !node.is_directive())
        .flat_map(|node| names(&node.head))
}
