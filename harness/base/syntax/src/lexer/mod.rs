//! Splits a source into tokens. Each language's module first takes out what continues lines.

pub(crate) mod c;
pub(crate) mod fortran;

use crate::token::pair_brackets;
use crate::{Span, Token, TokenKind, Tree, Words};

const C_SYMBOLS: &str = "<<= >>= -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= ::";
const FORTRAN_SYMBOLS: &str = "** // == /= <= >= => ::";

/// Stretches of the source, put together.
#[derive(Default)]
struct Joined {
    bytes: Vec<u8>,
    /// Where each stretch starts, here and in the source.
    starts: Vec<(usize, usize)>,
}

impl Joined {
    fn push(&mut self, source: &[u8], span: Span) {
        self.starts.push((self.bytes.len(), span.start));
        self.bytes.extend(&source[span]);
    }

    /// The end reads as a line break.
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(b'\n')
    }

    fn skip(&self, from: usize, is_wanted: impl Fn(u8) -> bool) -> usize {
        (from..self.bytes.len()).find(|&at| !is_wanted(self.bytes[at])).unwrap_or(self.bytes.len())
    }

    fn in_source(&self, at: usize) -> usize {
        let (here, there) = self.starts[self.starts.partition_point(|it| it.0 <= at) - 1];
        there + at - here
    }

    fn token(&self, kind: TokenKind, range: Span, tree: &Tree) -> Token {
        let span = self.in_source(range.start)..self.in_source(range.end - 1) + 1;
        let spaced = range.start > 0 && self.bytes[range.start - 1].is_ascii_whitespace();
        let text = String::from_utf8_lossy(&self.bytes[range]).into_owned();
        Token { kind, text, line: tree.line_at(span.start), span, spaced, reach: 0 }
    }

    fn starts_number(&self, at: usize) -> bool {
        self.byte(at + usize::from(self.byte(at) == b'.')).is_ascii_digit()
    }

    fn after_symbol(&self, at: usize, symbols: &str) -> usize {
        let is_here = |symbol: &&str| self.bytes[at..].starts_with(symbol.as_bytes());
        let may_be_long = b"<>-+=&|:*/".contains(&self.byte(at + 1));
        at + may_be_long.then(|| symbols.split(' ').find(is_here)).flatten().map_or(1, str::len)
    }
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

impl Tree {
    /// Adds a directive or a preprocessor line, given the tokens after its sentinel.
    fn push_line(&mut self, kind: TokenKind, sentinel: &str, span: Span, mut tokens: Vec<Token>) {
        if kind == TokenKind::Directive {
            tokens = crate::directive::part_keywords(tokens, self.dialect.language());
        }
        pair_brackets(&mut tokens);
        let (text, line, reach) = (sentinel.to_owned(), self.line_at(span.start), tokens.len());
        self.tokens.push(Token { kind, text, span, line, spaced: false, reach });
        self.tokens.extend(tokens);
    }

    /// Notes `# 12 "file"` or `#line 12`, given what follows the `#`, and says whether this was one.
    fn read_marker(&mut self, tokens: &[Token]) -> bool {
        let tokens = tokens.tail(usize::from(tokens.text(0) == "line"));
        let Ok(line) = tokens.text(0).parse() else { return false };
        let quoted = tokens.text(1).strip_prefix('"').and_then(|name| name.strip_suffix('"'));
        let named = quoted.map(|name| name.replace("\\\"", "\"").replace("\\\\", "\\").into());
        let file = named.or_else(|| self.markers.last()?.1.file.clone());
        if (tokens.text(2), tokens.text(3)) == ("1", "3") {
            self.system_headers.extend(file.clone());
        }
        self.markers.push((tokens[tokens.len() - 1].line + 1, crate::Origin { file, line }));
        true
    }
}
