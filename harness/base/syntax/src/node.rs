//! A statement, with those that it governs.

use crate::tree::NodeData;
use crate::{
    Directive, DirectiveKind, Kind, LoopHeader, Span, Token, Tree, Words, among, declarations,
};
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) tree: &'a Tree,
    pub(crate) index: usize,
}

impl<'a> Node<'a> {
    pub(crate) fn siblings(tree: &'a Tree, range: Range<usize>) -> impl Iterator<Item = Self> {
        let within = move |index| (index < range.end).then_some(Self { tree, index });
        std::iter::successors(within(range.start), move |node| within(node.data().end))
    }

    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.index]
    }

    pub fn kind(self) -> Kind {
        self.data().kind
    }

    /// The places among [`Tree::nodes`] of itself and all below it.
    pub fn indices(self) -> Range<usize> {
        self.index..self.data().end
    }

    pub fn parent(self) -> Option<Self> {
        self.data().parent.map(|index| Self { index, ..self })
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        Self::siblings(self.tree, self.index + 1..self.data().end)
    }

    /// False if its end is missing, if it is nested too deeply to be read, or if an `#if` parts its lines.
    pub fn is_complete(self) -> bool {
        self.data().is_complete
    }

    /// Its own tokens, without a directive's sentinel, and without the `;` or `{` that ends them in C.
    pub fn head(self) -> &'a [Token] {
        match &self.tree.tokens[self.data().tokens.clone()] {
            [first, rest @ ..] if first.starts_line() => rest,
            [rest @ .., last] if among(&last.text, "; {") && !self.tree.dialect.is_fortran() => {
                rest
            }
            all => all,
        }
    }

    /// All tokens of itself and of the nodes below it.
    pub fn tokens(self) -> &'a [Token] {
        &self.tree.tokens[self.data().tokens.start..self.tree.nodes[self.data().end - 1].tokens.end]
    }

    /// Of its head, with the sentinel, `;` or `{`.
    pub fn own_span(self) -> Span {
        let range = &self.data().tokens;
        let first = &self.tree.tokens[range.start];
        match range.len() {
            0 => first.span.start..first.span.start,
            _ if first.starts_line() => first.span.clone(),
            _ => first.span.start..self.tree.tokens[range.end - 1].span.end,
        }
    }

    /// With all below it.
    pub fn span(self) -> Span {
        self.own_span().start..Self { index: self.data().end - 1, ..self }.own_span().end
    }

    pub fn own_lines(self) -> RangeInclusive<u32> {
        let Span { start, end } = self.own_span();
        self.tree.line_at(start)..=self.tree.line_at(end.max(start + 1) - 1)
    }

    /// With all below it.
    pub fn last_line(self) -> u32 {
        *Self { index: self.data().end - 1, ..self }.own_lines().end()
    }

    pub fn directive(self) -> Option<&'a Directive> {
        self.data().directive.map(|index| &self.tree.directives[index])
    }

    /// The first statement of a construct, or the procedure of a `routine` directive that names none.
    pub fn governed(self) -> Option<Self> {
        let is_code = |node: &Self| !matches!(node.kind(), Kind::Preprocessor | Kind::End);
        match self.directive()? {
            it if it.kind != DirectiveKind::Routine => self.children().find(is_code),
            it if it.argument.is_some() => None,
            _ if self.tree.dialect.is_fortran() => self.parent(),
            _ => Self::siblings(self.tree, self.index + 1..self.tree.nodes.len()).find(is_code),
        }
    }

    pub fn loop_header(self) -> Option<LoopHeader<'a>> {
        (self.kind() == Kind::Loop).then(|| LoopHeader::of(self.head(), self.tree.dialect))?
    }

    /// Of a procedure, a module or a type.
    pub fn name(self) -> Option<&'a str> {
        let language = self.tree.dialect.language();
        declarations::name_index(self.kind(), self.head(), language).map(|at| self.head().text(at))
    }

    /// The children of a program unit or a block that come before its first executable statement.
    /// Without types, a statement function cannot be told from an assignment, so it ends them.
    pub fn specification(self) -> impl Iterator<Item = Self> {
        self.children().take_while(|node| {
            let keyword = node.head().text(crate::statements::keyword_index(node.head()));
            !matches!(node.kind(), Kind::Contains | Kind::End)
                && (!node.kind().is_executable(node.head()) || among(keyword, "format entry"))
        })
    }
}

impl Tree {
    /// The directive that has this among its own lines.
    pub fn directive_at(&self, line: u32) -> Option<&Directive> {
        self.directives.iter().find(|it| (it.first_line..=it.last_line).contains(&line))
    }

    /// The directives that have this line in them or in what they govern, the innermost first.
    pub fn directives_around(&self, line: u32) -> impl Iterator<Item = Node<'_>> {
        let covers =
            move |node: &Node| (*node.own_lines().start()..=node.last_line()).contains(&line);
        self.nodes().rev().filter(|node| node.directive().is_some()).filter(covers)
    }

    /// Every node in the order of the source, each before those below it.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|index| Node { tree: self, index })
    }

    /// The program units, or the outermost declarations.
    pub fn roots(&self) -> impl Iterator<Item = Node<'_>> {
        Node::siblings(self, 0..self.nodes.len())
    }

    /// The files of its `#include` and `include` lines, in any branch. One that a macro names gives that name.
    pub fn includes(&self) -> impl Iterator<Item = String> {
        let statements = self.nodes().filter(|it| it.kind() == Kind::Specification).map(Node::head);
        let lines = self.preprocessor_lines().chain(statements);
        lines.filter(|line| among(line.text(0), "include include_next")).map(|line| {
            match line.text(1) {
                "<" => line.tail(2).spelling().split('>').next().unwrap_or_default().to_owned(),
                name => name.trim_matches(['"', '\'']).to_owned(),
            }
        })
    }
}
