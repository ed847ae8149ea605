//! Writes a tree as indented source. Fortran is written in free form.

use super::{File, Id, Kind, Node, Word, Words, among};
use accord_events::Language;
use std::ops::Range;

/// Where a line is continued if it can be, and the most that Fortran allows.
const WIDTH: usize = 110;
const FORTRAN_LIMIT: usize = 130;
const MOST_INDENTS: usize = 16;

#[derive(Default)]
struct Printed {
    text: String,
    /// Where in the text each node starts.
    starts: Vec<(Id, usize)>,
}

fn indent(depth: usize) -> String {
    "  ".repeat(depth.min(MOST_INDENTS))
}

/// Parts that fit `room`, cut only where a space is or may be.
fn wrapped(words: &[Word], room: usize) -> Vec<String> {
    let (mut parts, mut start, mut length, mut cut) = (Vec::new(), 0, 0, 0);
    for (at, word) in words.iter().enumerate() {
        if word.spaced || words.before(at) == "," {
            cut = at;
        }
        length += word.text.len() + usize::from(word.spaced);
        if length > room && cut > start {
            parts.push(words[start..cut].spelling());
            (start, length) = (cut, words[cut..=at].spelling().len());
        }
    }
    parts.push(words[start..].spelling());
    parts
}

fn fortran_line(words: &[Word], sentinel: &str, depth: usize, out: &mut Printed) {
    if words.is_empty() {
        return;
    }
    let start = indent(depth) + sentinel;
    let parts = wrapped(words, WIDTH - start.len());
    for (index, part) in parts.iter().enumerate() {
        let chars: Vec<_> = part.chars().collect();
        let runs: Vec<_> =
            chars.chunks(FORTRAN_LIMIT - start.len() - 4).map(String::from_iter).collect();
        let (lead, end) =
            (if index > 0 { "  " } else { "" }, if index + 1 < parts.len() { " &" } else { "" });
        out.text += &format!("{start}{lead}{}{end}\n", runs.join(&format!("&\n{start}&")));
    }
}

fn fortran(nodes: &[Node], depth: usize, out: &mut Printed) {
    for (index, node) in nodes.iter().enumerate() {
        out.starts.push((node.id, out.text.len()));
        let sentinel = if node.is_directive() { "!$acc " } else { "" };
        match node.kind {
            Kind::Contains if index + 1 == nodes.len() => {}
            Kind::Contains => fortran_line(&node.head, "", depth.saturating_sub(1), out),
            _ => fortran_line(&node.head, sentinel, depth, out),
        }
        let is_flat = matches!(node.kind, Kind::Construct | Kind::Choice);
        fortran(&node.body, depth + usize::from(!is_flat), out);
        out.starts.push((Id::default(), out.text.len()));
        fortran_line(&node.tail, sentinel, depth, out);
    }
}

fn c_line(words: &[Word], end: &str, depth: usize, out: &mut Printed) {
    let start = indent(depth);
    let text = wrapped(words, WIDTH - start.len()).join(&format!("\n{start}    "));
    out.text += &format!("{start}{}\n", format!("{text}{end}").trim_start_matches(' '));
}

/// Whether it is one statement, which takes no `else` that follows it.
fn needs_no_braces(body: &[Node], is_before_else: bool) -> bool {
    match body {
        [only] if only.kind == Kind::Statement => true,
        [only] => {
            !is_before_else && matches!(only.kind, Kind::Loop | Kind::Choice | Kind::Construct)
        }
        _ => false,
    }
}

fn c_block(node: &Node, head: &[Word], depth: usize, out: &mut Printed) {
    let gap = if node.tail.is_empty() || among(node.tail.text(0), "; ) , (") { "" } else { " " };
    let end = format!("}}{gap}{}", node.tail.spelling());
    if node.body.is_empty() {
        return c_line(head, &format!(" {{{end}"), depth, out);
    }
    c_line(head, " {", depth, out);
    c(&node.body, depth + 1, out);
    out.starts.push((Id::default(), out.text.len()));
    out.text += &format!("{}{end}\n", indent(depth));
}

fn c(nodes: &[Node], depth: usize, out: &mut Printed) {
    for (index, node) in nodes.iter().enumerate() {
        out.starts.push((node.id, out.text.len()));
        let is_last = index + 1 == nodes.len();
        let is_bare =
            node.tail.is_empty() && needs_no_braces(&node.body, node.kind == Kind::Arm && !is_last);
        match node.kind {
            Kind::Preprocessor => out.text += &format!("#{}\n", node.head.spelling()),
            Kind::Directive | Kind::Construct => {
                out.text +=
                    &format!("#pragma acc {}\n", wrapped(&node.head, WIDTH - 12).join(" \\\n    "));
                match node.kind {
                    Kind::Construct if is_bare => c(&node.body, depth, out),
                    Kind::Construct => c_block(node, &[], depth, out),
                    _ => {}
                }
            }
            Kind::Label => {
                let precedes_nothing =
                    nodes.get(index + 1).is_none_or(|next| !next.is_executable());
                let is_access = among(node.head.text(0), "public private protected");
                let end = if precedes_nothing && !is_access { ";" } else { "" };
                c_line(&node.head, end, depth.saturating_sub(1), out);
            }
            Kind::Statement | Kind::Declaration => c_line(&node.head, ";", depth, out),
            Kind::Choice => c(&node.body, depth, out),
            Kind::Loop | Kind::Arm if is_bare => {
                c_line(&node.head, "", depth, out);
                c(&node.body, depth + 1, out);
            }
            _ => c_block(node, &node.head, depth, out),
        }
    }
}

impl File {
    fn printed(&self) -> Printed {
        let mut out = Printed::default();
        match self.language {
            Language::Fortran => fortran(&self.nodes, 0, &mut out),
            Language::C | Language::Cpp => c(&self.nodes, 0, &mut out),
        }
        out
    }

    pub fn text(&self) -> String {
        self.printed().text
    }

    /// The lines of the text, counted from 1, on which each node's head is.
    pub fn lines(&self) -> Vec<(Id, Range<usize>)> {
        let Printed { text, starts } = self.printed();
        let ends = starts.iter().skip(1).map(|(_, start)| *start).chain([text.len()]);
        let mut line = 1;
        let of_node = |((id, start), end): (&(Id, usize), usize)| {
            let first = line;
            line += text[*start..end].matches('\n').count();
            (*id, first..line)
        };
        starts.iter().zip(ends).map(of_node).filter(|(id, _)| *id != Id::default()).collect()
    }
}
