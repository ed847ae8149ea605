//! Makes the nodes that are edited from those of the syntax tree. Comments and layout are lost.

use super::{File, Kind, Node, Word, Words, lex, splice};
use accord_events::Language;
use accord_syntax::statements::{keyword_index, label};
use accord_syntax::{Dialect, Token, Tree};

/// A directive in the middle of a statement becomes one word, on a line of its own.
fn words(tokens: &[Token]) -> Vec<Word> {
    let (mut words, mut rest) = (Vec::new(), tokens);
    while let [token, others @ ..] = rest {
        let line;
        (line, rest) = others.split_at(if token.starts_line() { token.reach } else { 0 });
        let text = match token.text.as_str() {
            _ if !token.starts_line() => token.text.clone(),
            "#" => format!("\n#{}\n", line.spelling()),
            sentinel => format!("\n{sentinel} {}\n", line.spelling()),
        };
        words.push(Word { text: text.into(), spaced: token.spaced });
    }
    words
}

fn read(source: accord_syntax::Node, language: Language) -> Option<Node> {
    let mut node = Node::new(source.kind(), words(source.head()));
    for child in source.children() {
        match child.kind() {
            Kind::End if language == Language::Fortran => node.tail = words(child.head()),
            Kind::End => {
                node.tail =
                    words(child.tokens()).split_off(usize::from(child.head().text(0) == "}"))
            }
            _ => node.body.extend(read(child, language)),
        }
    }
    if language == Language::Fortran { in_fortran(node) } else { in_c(node) }
}

fn in_fortran(mut node: Node) -> Option<Node> {
    let at = keyword_index(&node.head) + 1;
    match node.kind {
        Kind::Preprocessor => return None,
        Kind::Procedure if node.head.is_empty() => node.head = lex("program main_program"),
        // A loop needs no `end` directive.
        Kind::Construct if node.head.find("loop").is_some() => node.tail.clear(),
        // `do 10 i = 1, n` becomes a loop with an `end do`.
        Kind::Loop if label(&node.head, at).is_some() => {
            let end = at + 1 + usize::from(node.head.text(at + 1) == ",");
            splice(&mut node.head, at..end, &[]);
            let last = std::mem::replace(&mut node.tail, lex("end do")).into_iter().next();
            node.body.extend(
                last.map(|it| Node::new(Kind::Statement, [vec![it], lex("continue")].concat())),
            );
        }
        _ => {}
    }
    Some(node)
}

fn in_c(mut node: Node) -> Option<Node> {
    let governs = matches!(node.kind, Kind::Construct | Kind::Loop | Kind::Arm)
        || node.head.text(0) == "switch";
    // A block that is the whole body of something adds nothing but its braces.
    if let Some(block) =
        node.body.pop_if(|it| governs && it.kind == Kind::Block && it.head.is_empty())
    {
        node.body.extend(block.body);
    }
    let is_empty = node.kind == Kind::Statement && matches!(node.head.text(0), "" | "}");
    (!is_empty).then_some(node)
}

impl File {
    pub fn parse(text: &str, dialect: Dialect) -> Self {
        let (tree, language) = (Tree::parse(text, dialect), dialect.language());
        Self { language, nodes: tree.roots().filter_map(|it| read(it, language)).collect() }
    }
}

/// The words of a fragment that we write ourselves.
pub(crate) fn lex_as(text: &str, language: Language) -> Vec<Word> {
    words(Tree::parse(text, language.into()).tokens())
}
