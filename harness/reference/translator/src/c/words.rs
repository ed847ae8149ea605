//! The tokens that the compiler proper reads, and the keywords among them.

use accord_syntax::{Lexeme, Span, Token, TokenKind, Tree};
use std::ops::Range;

/// Indices of words.
pub(super) type Stretch = Range<usize>;

/// A token whose brackets are paired across the whole source. A directive's first word reaches to its last.
pub(super) struct Word<'a> {
    pub token: &'a Token,
    reach: usize,
}

impl Lexeme for Word<'_> {
    fn as_str(&self) -> &str {
        &self.token.text
    }

    fn is_spaced(&self) -> bool {
        self.token.spaced
    }

    fn is_name(&self) -> bool {
        self.token.kind == TokenKind::Name
    }

    fn reach(words: &[Self]) -> usize {
        words[0].reach
    }
}

pub(super) const DIRECTIVE: &str = "#pragma acc";

/// Without the pragmas of others.
pub(super) fn words(tree: &Tree) -> Vec<Word<'_>> {
    let (tokens, mut words, mut open, mut at) = (tree.tokens(), Vec::new(), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        if token.starts_line() {
            let line = &tokens[at..=at + token.reach];
            if token.kind == TokenKind::Directive {
                words.extend(line.iter().map(|token| Word { token, reach: token.reach }));
            }
            at += line.len();
            continue;
        }
        match token.text.as_str() {
            "(" | "[" | "{" => open.push(words.len()),
            ")" | "]" | "}" => {
                if let Some(partner) = open.pop() {
                    words[partner].reach = words.len() - partner;
                }
            }
            _ => {}
        }
        words.push(Word { token, reach: 0 });
        at += 1;
    }
    words
}

/// `=`, or an operator such as `+=`.
pub(super) fn is_assignment(text: &str) -> bool {
    text.ends_with('=') && !matches!(text, "==" | "!=" | "<=" | ">=")
}

/// The words that start in a span of the source.
pub(super) fn stretch_of(words: &[Word], span: &Span) -> Stretch {
    let from = |offset| words.partition_point(|it| it.token.span.start < offset);
    from(span.start)..from(span.end)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyword {
    /// It names a type, or a part of one.
    Type,
    /// It may stand among the specifiers of a declaration, and is no type.
    Specifier,
    /// Like `const`, it may also follow a `*`.
    Qualifier,
    /// It has parentheses that say nothing about names.
    Attribute,
    /// It gives the type of what its parentheses hold.
    TypeOf,
    /// `struct`, `class`, `union` or `enum`.
    Tag,
    /// Its operand is not evaluated.
    Unevaluated,
    Other,
}

#[rustfmt::skip]
pub(super) fn keyword(text: &str, is_cpp: bool) -> Option<Keyword> {
    use Keyword::*;
    Some(match text {
        "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed" | "unsigned"
        | "__signed__" | "__signed" | "_Bool" | "_Complex" | "__complex__" | "__complex" | "__int128"
        | "__auto_type" => Type,
        "_Float16" | "_Float32" | "_Float64" | "_Float128" | "_Float32x" | "_Float64x" => Type,
        "bool" | "wchar_t" | "char16_t" | "char32_t" | "auto" if is_cpp => Type,
        "typedef" | "static" | "extern" | "register" | "auto" | "inline" | "__inline" | "__inline__"
        | "_Noreturn" | "_Thread_local" | "thread_local" | "__thread" | "constexpr" | "__extension__" => Specifier,
        "virtual" | "explicit" | "friend" | "mutable" | "consteval" | "constinit" | "__constinit"
        | "typename" if is_cpp => Specifier,
        "const" | "__const" | "__const__" | "volatile" | "__volatile" | "__volatile__" | "__restrict"
        | "__restrict__" | "_Atomic" => Qualifier,
        "restrict" if !is_cpp => Qualifier,
        "__attribute__" | "__attribute" | "alignas" | "_Alignas" | "__declspec" => Attribute,
        "typeof" | "__typeof" | "__typeof__" | "typeof_unqual" | "__typeof_unqual__" | "__decltype"
        | "__underlying_type" => TypeOf,
        "decltype" if is_cpp => TypeOf,
        "struct" | "union" | "enum" => Tag,
        "class" if is_cpp => Tag,
        "sizeof" | "alignof" | "_Alignof" | "__alignof" | "__alignof__" | "__builtin_offsetof"
        | "__builtin_types_compatible_p" | "static_assert" | "_Static_assert" => Unevaluated,
        "noexcept" if is_cpp => Unevaluated,
        "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "default" | "break" | "continue"
        | "return" | "goto" | "asm" | "__asm" | "__asm__" | "_Generic" | "__real__" | "__imag__"
        | "__real" | "__imag" | "__label__" => Other,
        "this" | "new" | "delete" | "throw" | "try" | "catch" | "true" | "false" | "nullptr" | "using"
        | "namespace" | "template" | "operator" | "public" | "private" | "protected" | "static_cast"
        | "const_cast" | "dynamic_cast" | "reinterpret_cast" | "typeid" | "and" | "or" | "not" | "xor"
        | "bitand" | "bitor" | "compl" | "not_eq" | "and_eq" | "or_eq" | "xor_eq" | "co_await"
        | "co_return" | "co_yield" if is_cpp => Other,
        _ => return None,
    })
}
