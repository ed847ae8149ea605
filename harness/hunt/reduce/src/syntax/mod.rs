//! A program as statements that can be edited, each a run of words. Whether an edit leaves a valid program is for a
//! compiler to say.

mod declarations;
mod order;
mod print;
mod read;
mod words;

pub(crate) use accord_syntax::statements::{action_index, keyword_index};
pub(crate) use accord_syntax::{Kind, Words, among, is_name};
pub(crate) use declarations::Entity;
pub(crate) use order::put_in_compile_order;
pub(crate) use read::lex_as;
pub(crate) use words::{Word, splice};

use accord_events::Language;
use std::collections::HashMap;
use std::sync::Arc;

/// The words of a fragment that reads the same in every language.
pub(crate) fn lex(text: &str) -> Vec<Word> {
    lex_as(text, Language::C)
}

pub(crate) type Name = Arc<str>;

/// A node keeps it through all edits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Id(u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Node {
    pub id: Id,
    pub kind: Kind,
    /// Without a directive's sentinel, and without C's `;` and braces.
    pub head: Vec<Word>,
    pub body: Vec<Node>,
    pub tail: Vec<Word>,
}

impl Node {
    pub fn new(kind: Kind, head: Vec<Word>) -> Self {
        Self { id: Id::default(), kind, head, body: Vec::new(), tail: Vec::new() }
    }

    /// Itself and all below it, in the order of the source.
    pub fn all(&self) -> impl Iterator<Item = &Node> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(node.body.iter().rev());
            Some(node)
        })
    }

    /// Of itself and all below it.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.all().flat_map(|node| node.head.iter().chain(&node.tail))
    }

    pub fn is_directive(&self) -> bool {
        matches!(self.kind, Kind::Directive | Kind::Construct)
    }

    /// It is a directive that cannot do without the statement below it.
    pub fn is_bound_to_body(&self) -> bool {
        self.kind == Kind::Construct
            && (among(self.head.text(0), "loop atomic") || self.head.text(1) == "loop")
    }

    /// It does something when it is reached, where others only declare.
    pub fn is_executable(&self) -> bool {
        self.kind.is_executable(&self.head)
    }
}

/// Calls `change` on `nodes` and on each body below them, the innermost first.
pub(crate) fn for_each_list(nodes: &mut Vec<Node>, change: &mut impl FnMut(&mut Vec<Node>)) {
    nodes.iter_mut().for_each(|node| for_each_list(&mut node.body, change));
    change(nodes);
}

pub(crate) fn for_each_node(nodes: &mut [Node], change: &mut impl FnMut(&mut Node)) {
    for node in nodes {
        change(node);
        for_each_node(&mut node.body, change);
    }
}

/// How often each word occurs.
#[derive(Debug, Default)]
pub(crate) struct Mentions<'a>(HashMap<&'a str, usize>);

impl<'a> Mentions<'a> {
    pub fn of(words: impl Iterator<Item = &'a Word>) -> Self {
        let mut counts = HashMap::new();
        words.for_each(|word| *counts.entry(&*word.text).or_default() += 1);
        Self(counts)
    }

    pub fn count(&self, name: &str) -> usize {
        self.0.get(name).copied().unwrap_or(0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct File {
    pub language: Language,
    pub nodes: Vec<Node>,
}

impl File {
    pub fn all(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().flat_map(Node::all)
    }

    pub fn has_main(&self) -> bool {
        self.all().any(|node| node.is_main(self.language))
    }
}

/// The source files of a program, in the order in which they are compiled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Project {
    pub files: Vec<File>,
}

impl Project {
    pub fn new(files: Vec<File>) -> Self {
        let (mut project, mut count) = (Self { files }, 0);
        project.for_each_node(|node, _| {
            count += 1;
            node.id = Id(count);
        });
        project
    }

    pub fn all(&self) -> impl Iterator<Item = (&Node, Language)> {
        self.files.iter().flat_map(|file| file.all().map(|node| (node, file.language)))
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.files.iter().flat_map(|file| &file.nodes).flat_map(Node::words)
    }

    pub fn procedures(&self) -> impl Iterator<Item = (&Node, Language)> {
        self.all().filter(|(node, _)| node.kind == Kind::Procedure)
    }

    pub fn for_each_list(&mut self, mut change: impl FnMut(&mut Vec<Node>, Language)) {
        for File { language, nodes } in &mut self.files {
            for_each_list(nodes, &mut |nodes| change(nodes, *language));
        }
    }

    pub fn for_each_node(&mut self, mut change: impl FnMut(&mut Node, Language)) {
        for File { language, nodes } in &mut self.files {
            for_each_node(nodes, &mut |node| change(node, *language));
        }
    }

    pub fn new_id(&self) -> Id {
        Id(self.all().map(|(node, _)| node.id.0).max().unwrap_or(0) + 1)
    }

    /// `nodes`, which are about to join it.
    pub fn with_new_ids(&self, mut nodes: Vec<Node>) -> Vec<Node> {
        let mut next = self.new_id();
        for_each_node(&mut nodes, &mut |node| (node.id, next) = (next, Id(next.0 + 1)));
        nodes
    }

    /// The innermost.
    pub fn procedure_around(&self, id: Id) -> Option<&Node> {
        self.procedures().map(|(node, _)| node).filter(|it| it.all().any(|it| it.id == id)).last()
    }

    pub fn find(&self, id: Id) -> Option<(&Node, Language)> {
        self.all().find(|(node, _)| node.id == id)
    }

    /// The list that holds a node, and its place there.
    pub fn place_of(&mut self, id: Id) -> Option<(&mut Vec<Node>, usize)> {
        fn search(nodes: &mut Vec<Node>, id: Id) -> Option<(&mut Vec<Node>, usize)> {
            match nodes.iter().position(|node| node.id == id) {
                Some(index) => Some((nodes, index)),
                None => nodes.iter_mut().find_map(|node| search(&mut node.body, id)),
            }
        }
        self.files.iter_mut().find_map(|file| search(&mut file.nodes, id))
    }

    pub fn node_mut(&mut self, id: Id) -> Option<&mut Node> {
        self.place_of(id).map(|(nodes, index)| &mut nodes[index])
    }

    pub fn main(&self) -> Option<(&Node, Language)> {
        self.all().find(|(node, language)| node.is_main(*language))
    }

    /// False if there is no main program.
    pub fn is_outside_main(&self, id: Id) -> bool {
        self.main().is_some_and(|(main, _)| main.all().all(|it| it.id != id))
    }

    /// Each step of a reduction must lower it, so the reduction ends. A number is simpler than a name,
    /// and a small one simpler than a large one.
    pub fn weight(&self) -> usize {
        let of_word = |word: &Word| match word.text.parse::<u64>() {
            Ok(number) => 2 + (u64::BITS - number.leading_zeros()) as usize,
            Err(_) => 8,
        };
        self.words().map(of_word).sum::<usize>() + self.all().count() + self.files.len()
    }
}

#[cfg(test)]
impl Project {
    pub fn of(name: &str, text: &str) -> Self {
        Self::new(vec![File::parse(text, accord_syntax::Dialect::of_file(name))])
    }

    pub fn text(&self) -> String {
        self.files.iter().map(File::text).collect()
    }
}
