//! A variable in a clause, taken apart.

use super::outline::{Outline, Root, Use};
use super::symbols::{Base, Layer, Type};
use super::words::{Stretch, is_assignment, stretch_of};
use accord_syntax::{Item, Words};

/// A variable, or a part of one such as `grid.cells[i]`.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Place<'a> {
    pub root: Root,
    /// The words after the root. The members of `this` start with `->`, whether that is written or not.
    pub path: Vec<&'a str>,
}

impl<'a> Place<'a> {
    pub fn whole(root: &Root) -> Self {
        Self { root: root.clone(), path: Vec::new() }
    }

    /// The path that starts with a use, and ends before the word `end`.
    pub fn of(outline: &Outline<'a>, start: &Use<'a>, end: usize) -> Self {
        let hidden = start.member.into_iter().flat_map(|it| ["->", it]);
        let written = (start.words.end..end).map(|it| outline.words.text(it));
        Self { root: start.root.clone(), path: hidden.chain(written).collect() }
    }

    /// If the code that starts with this use names it, the index after those words.
    pub fn end_in(&self, outline: &Outline<'a>, start: &Use<'a>) -> Option<usize> {
        let hidden = if start.member.is_some() { 2 } else { 0 };
        let end = start.words.end + self.path.len().saturating_sub(hidden);
        let is_named =
            self.root == start.root && Self::of(outline, start, end).path.starts_with(&self.path);
        is_named.then_some(end)
    }
}

#[derive(Debug, Clone)]
pub(super) enum Subscript {
    Index(Stretch),
    /// Either may be empty.
    Section {
        start: Stretch,
        length: Stretch,
    },
}

/// The struct of which an operand is a member.
#[derive(Debug, Clone)]
pub(super) enum Parent {
    This(Root),
    Object(Stretch),
    Target(Stretch),
}

#[derive(Debug, Clone)]
pub(super) struct Operand<'a> {
    /// Without its subscripts.
    pub words: Stretch,
    /// There is none for an expression such as `(*p)`.
    pub place: Option<Place<'a>>,
    pub declared: Type,
    pub subscripts: Vec<Subscript>,
    pub parent: Option<Parent>,
    /// Its path leads through a pointer other than `this`, or through a reference.
    pub is_indirect: bool,
}

/// Why an item cannot be used.
pub(super) enum Fault {
    NoVariable,
    MemberOfSection,
    SectionOfObject,
}

pub(super) fn type_of(outline: &Outline, found: &Use) -> Type {
    match (&found.root, found.member) {
        (Root::This(class), Some(member)) => outline.symbols.member_type(Some(*class), member),
        (Root::This(class), None) => {
            Type { layers: vec![Layer::Pointer], ..Type::of(Base::Class(*class)) }
        }
        (Root::Variable(variable, _), _) => {
            let variable = &outline.symbols[*variable];
            let mut declared = variable.declared.clone();
            if let Some(outermost) =
                declared.layers.last_mut().filter(|_| found.words.start < variable.complete_from)
            {
                *outermost = Layer::Array(None);
            }
            declared
        }
    }
}

fn subscript(outline: &Outline, bracket: usize) -> Subscript {
    let (inside, mut questions) = (outline.words.inside(bracket), 0);
    let colon = outline.words.outermost(inside.clone()).find(|at| {
        questions +=
            i32::from(outline.words.text(*at) == "?") - i32::from(outline.words.text(*at) == ":");
        questions < 0
    });
    match colon {
        Some(colon) => {
            Subscript::Section { start: inside.start..colon, length: colon + 1..inside.end }
        }
        None => Subscript::Index(inside),
    }
}

impl<'a> Operand<'a> {
    pub fn of(outline: &Outline<'a>, item: &Item) -> Result<Self, Fault> {
        let (words, Stretch { start, end }) =
            (outline.words, stretch_of(outline.words, &item.span));
        let root = outline.use_at(start);
        let mut operand = match root {
            Some(root) => Self {
                words: root.words.clone(),
                place: None,
                declared: type_of(outline, root),
                subscripts: Vec::new(),
                parent: root.member.map(|_| Parent::This(root.root.clone())),
                is_indirect: false,
            },
            None if words.text(start) == "(" => Self::in_parentheses(outline, start),
            None => return Err(Fault::NoVariable),
        };
        let (mut at, mut declared) = (operand.words.end, operand.declared.clone());
        let (mut follows_pointer, mut is_indirect) = (false, false);
        while at < end {
            let is_this = at == start + 1 && words.text(start) == "this";
            if words.text(at) == "[" {
                let is_object = declared.class().is_some();
                let subscript = subscript(outline, at);
                let is_first_section =
                    matches!(subscript, Subscript::Section { .. }) && !operand.has_section();
                if is_first_section && is_object {
                    return Err(Fault::SectionOfObject);
                }
                // In `rows[i][0:n]`, the pointer `rows[i]` is the operand.
                if is_first_section && !operand.subscripts.is_empty() && declared.may_be_pointer() {
                    operand = Self::member(start..at, declared.clone(), None);
                    is_indirect = follows_pointer;
                }
                follows_pointer |= declared.rank() == 0;
                operand.subscripts.push(subscript);
                (at, declared) = (words.after(at), declared.element());
                continue;
            }
            if operand.has_section() {
                return Err(Fault::MemberOfSection);
            }
            let (class, parent) = match words.text(at) {
                "->" => (declared.element().class(), Parent::Target(start..at)),
                _ => (declared.class(), Parent::Object(start..at)),
            };
            declared = outline.symbols.member_type(class, words.text(at + 1));
            follows_pointer |= words.text(at) == "->" && !is_this || declared.is_reference;
            (at, is_indirect) = (at + 2, follows_pointer);
            operand = Self::member(start..at, declared.clone(), Some(parent));
        }
        if operand.declared.is_reference {
            operand.parent = None;
        }
        let place = root.map(|root| Place::of(outline, root, operand.words.end));
        is_indirect |= operand.declared.is_reference && root.is_some_and(|it| it.member.is_some());
        Ok(Self { place, is_indirect, ..operand })
    }

    fn member(words: Stretch, declared: Type, parent: Option<Parent>) -> Self {
        Self { words, place: None, declared, subscripts: Vec::new(), parent, is_indirect: false }
    }

    /// Such as `(*rows)`.
    fn in_parentheses(outline: &Outline<'a>, start: usize) -> Self {
        let inside = outline.words.inside(start);
        let stars = inside.clone().take_while(|it| outline.words.text(*it) == "*").count();
        let name = outline.use_at(inside.start + stars).filter(|it| it.words.end == inside.end);
        let declared = name.map(|it| type_of(outline, it)).unwrap_or_default();
        let declared = (0..stars).fold(declared, |outer, _| outer.element());
        Self::member(start..outline.words.after(start), declared, None)
    }

    fn has_section(&self) -> bool {
        self.subscripts.iter().any(|it| matches!(it, Subscript::Section { .. }))
    }

    pub fn root(&self) -> Option<&Root> {
        self.place.as_ref().map(|it| &it.root)
    }

    /// Whether these words leave the subscripts in its path as they are, so that the same words name the same place.
    pub fn is_steady_in(&self, outline: &Outline, code: Stretch) -> bool {
        let words = outline.words;
        let inner =
            (self.words.start + 1..self.words.end).filter(|it| outline.use_at(*it).is_some());
        let names: Vec<_> = inner.map(|it| words.text(it)).collect();
        let may_change = |at: usize| {
            let next = words.text(at + 1);
            is_assignment(next)
                || matches!(next, "++" | "--")
                || matches!(words.before(at), "++" | "--" | "&")
                || outline.use_at(at).is_none() && !matches!(words.before(at), "." | "->")
        };
        !code.filter(|it| names.contains(&words.text(*it))).any(may_change)
    }

    /// It has no member.
    pub fn is_whole(&self) -> bool {
        self.place.as_ref().is_some_and(|it| it.path.is_empty())
    }
}
