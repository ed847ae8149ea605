//! A variable or a value in a clause.

use crate::token::span_of;
use crate::{Span, Token, Words, among};
use accord_events::Language;

/// What may come before a value, with a colon.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum Key { Num, Dim, Static, Length, Force, Devnum, Queues }

/// An expression, a `*`, or a word such as the `none` of `default`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Value {
    pub key: Option<Key>,
    /// On one line, without the key.
    pub text: String,
    pub span: Span,
}

impl Value {
    pub(super) fn of(tokens: &[Token]) -> Option<Self> {
        (!tokens.is_empty()).then(|| Self {
            key: None,
            text: tokens.spelling(),
            span: span_of(tokens),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item {
    /// The path without the final section: `a`, `s%v`, `p->x`, `grid(i)%u`, `/block/`.
    pub name: String,
    /// With its section.
    pub text: String,
    /// The variable and then each member. A common block has none.
    pub parts: Vec<Part>,
    pub span: Span,
    pub line: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub subscripts: Vec<Subscript>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subscript {
    Index(Value),
    /// Fortran's `(lower:upper:stride)`.
    Bounds {
        lower: Option<Value>,
        upper: Option<Value>,
        stride: Option<Value>,
    },
    /// C's `[start:length]`.
    Length {
        start: Option<Value>,
        length: Option<Value>,
    },
}

/// Splits at the colons that belong to no `?`. Fortran's `::` is two of them.
pub(super) fn between_colons(tokens: &[Token], language: Language) -> Vec<&[Token]> {
    let (mut fields, mut start, mut questions) = (Vec::new(), 0, 0);
    for at in tokens.top_level() {
        match tokens.text(at) {
            "?" => questions += 1,
            ":" if questions > 0 => questions -= 1,
            colons if colons == ":" || (colons == "::" && language == Language::Fortran) => {
                fields.extend([&tokens[start..at], &[]].into_iter().take(colons.len()));
                start = at + 1;
            }
            _ => {}
        }
    }
    fields.push(&tokens[start..]);
    fields
}

impl Subscript {
    fn parse(tokens: &[Token], language: Language) -> Option<Self> {
        let fields = between_colons(tokens, language);
        let field = |at: usize| Value::of(fields.get(at)?);
        match (fields.len(), language) {
            (1, _) => field(0).map(Self::Index),
            (2 | 3, Language::Fortran) => {
                Some(Self::Bounds { lower: field(0), upper: field(1), stride: field(2) })
            }
            (2, _) => Some(Self::Length { start: field(0), length: field(1) }),
            _ => None,
        }
    }
}

impl Item {
    pub(super) fn parse(tokens: &[Token], language: Language) -> Option<Self> {
        let is_fortran = language == Language::Fortran;
        let (bracket, marks) = if is_fortran { ("(", "%") } else { ("[", ". ->") };
        let is_common =
            is_fortran && tokens.len() == 3 && (tokens.text(0), tokens.text(2)) == ("/", "/");
        let (mut parts, mut at, mut name_end) = (Vec::new(), 0, tokens.len());
        while !is_common && at <= tokens.len() {
            let start = at;
            // `::a`, `space::a`, `Store<T>::a` and `(*p)` are each one name.
            at += usize::from(tokens.text(at) == "::" && !is_fortran);
            (tokens.name(at).is_some() || (at == 0 && !is_fortran && tokens.text(0) == "("))
                .then_some(())?;
            at = tokens.after(at);
            loop {
                let mut closing = (at..tokens.len()).filter(|it| among(tokens.text(*it), "> >>"));
                let is_template = language == Language::Cpp && tokens.text(at) == "<";
                let colons = closing
                    .find(|it| is_template && tokens.text(it + 1) == "::")
                    .map_or(at, |it| it + 1);
                if tokens.text(colons) != "::" || tokens.name(colons + 1).is_none() {
                    break;
                }
                at = colons + 2;
            }
            let mut part = Part { name: tokens[start..at].spelling(), subscripts: Vec::new() };
            let (first_bracket, mut first_section) = (at, None);
            while tokens.text(at) == bracket {
                let fields =
                    if is_fortran { tokens.group(at).parts(",") } else { vec![tokens.group(at)] };
                for field in fields {
                    part.subscripts.push(Subscript::parse(field, language)?);
                }
                let is_section = !matches!(part.subscripts.last(), Some(Subscript::Index(_)));
                first_section = first_section.or(is_section.then_some(at));
                at = tokens.after(at);
            }
            // In `rows[i][0:n]` the first subscript is part of the path.
            name_end = first_section.unwrap_or(first_bracket);
            parts.push(part);
            (at == tokens.len() || among(tokens.text(at), marks)).then_some(())?;
            at += 1;
        }
        let name = tokens[..name_end].iter().map(|token| token.text.as_str()).collect();
        Some(Self {
            name,
            text: tokens.spelling(),
            parts,
            span: span_of(tokens),
            line: tokens[0].line,
        })
    }
}
