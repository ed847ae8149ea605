//! Edits within one statement: operands, lists and numbers.

use super::plan::stays_whole;
use super::{Replacement, directives};
use crate::syntax::{
    Kind, Node, Project, Word, Words, action_index, among, is_name, keyword_index, lex,
};
use accord_events::Language;
use std::ops::Range;

const OPERATORS: &str = "+ - * / % ** // << >> & | ^ && || .and. .or. .eqv. .neqv.";
const CONNECTIVES: &str = "&& || .and. .or.";
const ASSIGNMENTS: &str = "= => += -= *= /= %= &= |= ^= <<= >>= ++ --";
const KEYWORDS: &str = "if else elseif then do while for case select call concurrent return sizeof new \
    delete void char short int long float double signed unsigned const static struct auto";
pub(super) const QUALIFIERS: &str = "static const inline restrict __restrict __restrict__ volatile";
const FORTRAN_TYPES: &str = "integer real logical complex kind character len";
/// So many of a call's first variables are tried as the one that it fills.
const MOST_FILLED: usize = 2;
/// Its place among the arguments of a case's comparison.
const TOLERANCE: usize = 4;

pub(super) fn member_marks(language: Language) -> &'static str {
    if language == Language::Fortran { "%" } else { ". -> ::" }
}

fn is_number(text: &str) -> bool {
    text.trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit())
}

fn is_string(text: &str) -> bool {
    text.starts_with(['"', '\''])
}

fn ends_operand(text: &str) -> bool {
    (is_name(text) && !among(text, KEYWORDS))
        || is_number(text)
        || is_string(text)
        || among(text, ") ]")
}

struct Editor<'a> {
    head: &'a [Word],
    language: Language,
    /// What may stand for an operand.
    constants: &'a [&'a str],
    is_statement: bool,
    found: Vec<Replacement>,
}

impl Editor<'_> {
    fn replace(&mut self, range: Range<usize>, new: &[Word]) {
        self.found.push(Replacement::new(self.head, range, new));
    }

    fn replace_by_constants(&mut self, range: Range<usize>) {
        self.constants.iter().for_each(|constant| self.replace(range.clone(), &lex(constant)));
        // Anywhere else it may become a size, and nothing can be checked of an empty array.
        if self.is_statement
            && self.head.before(range.start) == "["
            && self.language != Language::Fortran
        {
            self.replace(range, &lex("0"));
        }
    }

    fn drop_items(&mut self, list: Range<usize>) {
        let items = self.head.items(list);
        if items.len() > 1 {
            self.found
                .extend(items.into_iter().map(|item| Replacement::without_item(self.head, item)));
        }
    }

    fn is_operator(&self, text: &str) -> bool {
        among(text, OPERATORS) && !among(text, member_marks(self.language))
    }

    /// The end of the operand that starts at `at`, if one does.
    fn operand_at(&self, at: usize) -> Option<usize> {
        let (head, marks) = (self.head, member_marks(self.language));
        let (word, previous) = (head.text(at), head.before(at));
        let starts = match word {
            "(" => !is_name(previous) && !among(previous, ") ] >"),
            _ if is_name(previous) && !among(previous, "return case") => false,
            _ => ends_operand(word) && !among(word, ") ]") && !among(previous, marks),
        };
        let end = if is_name(word) { head.after_path(at, marks) } else { head.after(at) };
        (starts && !among(head.text(end), ASSIGNMENTS) && !is_name(head.text(end))).then_some(end)
    }

    fn operands(&mut self, range: Range<usize>) {
        let head = self.head;
        for at in range.clone() {
            if among(head.text(at), CONNECTIVES) {
                let ends = |it: &usize| {
                    among(head.text(*it), CONNECTIVES) || among(head.text(*it), ") ? , ;")
                };
                let end = head.outermost(at + 1..range.end).find(ends).unwrap_or(range.end);
                self.replace(at..end, &[]);
            }
            let Some(end) = self.operand_at(at).filter(|end| *end <= range.end) else { continue };
            if self.is_operator(head.before(at)) && ends_operand(head.before(at - 1)) {
                self.replace(at - 1..end, &[]);
            }
            if self.is_operator(head.text(end)) && end + 1 < range.end {
                self.replace(at..end + 1, &[]);
            }
            if !is_string(head.text(at)) && !is_kind(head, at) {
                self.replace_by_constants(at..end);
            }
            // `f(x, y)` and `(x)` may become `x`.
            let bracket =
                (at..end).take(2).find(|at| head.text(*at) == "(" && head.after(*at) == end);
            for item in bracket.map_or(Vec::new(), |at| head.arguments(at)).into_iter().take(2) {
                self.replace(at..end, &head[item]);
            }
        }
    }

    /// A call that only fills a variable, perhaps from a file, may become an assignment.
    fn assign_arguments(&mut self, call: usize) {
        let head = self.head;
        let list = head.outermost(call..head.len()).filter(|at| head.text(*at) == "(").last();
        let arguments = list.map_or(Vec::new(), |at| head.arguments(at));
        let is_variable = |item: &&Range<usize>| {
            is_name(head.text(item.start)) && head.after_path(item.start, "%") == item.end
        };
        for item in arguments.iter().filter(is_variable).take(MOST_FILLED) {
            for value in [" = 1", " = 2"] {
                self.replace(call..head.len(), &[&head[item.clone()], &lex(value)].concat());
            }
        }
    }

    fn statement(&mut self) {
        let (head, is_fortran) = (self.head, self.language == Language::Fortran);
        let (keyword, action) =
            if is_fortran { (keyword_index(head), action_index(head)) } else { (0, 0) };
        if action > keyword {
            self.replace(keyword..action, &[]);
            self.operands(keyword + 2..action - 1);
        }
        let equals =
            head.outermost(action..head.len()).find(|at| among(head.text(*at), "= += -= *="));
        if let Some(equals) = equals.filter(|equals| equals + 2 < head.len()) {
            self.replace_by_constants(equals + 1..head.len());
        }
        if is_fortran && head.text(action) == "format" {
            return;
        }
        let first = action + usize::from(head.text(action) == "call");
        if first > action && is_fortran {
            self.assign_arguments(action);
        }
        if equals.is_none() && head.text(first + 1) == "(" {
            self.drop_items(head.inside(first + 1));
        }
        if is_fortran && among(head.text(action), "print write read") {
            let is_formatted_by_list = head.text(action + 1) == "(";
            let start = head.after(action + 1) + usize::from(!is_formatted_by_list);
            self.drop_items(start..head.len());
        }
        // A wider tolerance would let a check pass with any expected value.
        let is_check = among(head.text(first), "check_number check_equal");
        let tolerance = head.arguments(first + 1).get(TOLERANCE).filter(|_| is_check).cloned();
        self.operands(first + 1..tolerance.map_or(head.len(), |it| it.start));
    }

    fn declaration(&mut self, node: &Node) {
        let (head, entities) = (self.head, node.entities(self.language));
        let start = entities.first().map_or(head.len(), |entity| entity.range.start);
        if self.language == Language::Fortran {
            for attribute in head.items(0..head.find("::").unwrap_or(0)).into_iter().skip(1) {
                self.replace(attribute.start - 1..attribute.end, &[]);
                if head.text(attribute.start) == "dimension" {
                    self.operands(attribute.start + 2..attribute.end);
                }
            }
        } else {
            let qualifiers = (0..head.len()).filter(|at| among(head.text(*at), QUALIFIERS));
            qualifiers.for_each(|at| self.replace(at..at + 1, &[]));
        }
        self.drop_items(start..head.len());
        for entity in entities {
            if let Some(value) = entity.value.filter(|value| value.len() > 1) {
                self.replace_by_constants(value);
            }
            let name = entity.range.clone().find(|at| head[*at].text == entity.name);
            self.operands(name.map_or(entity.range.end, |at| at + 1)..entity.range.end);
        }
    }

    /// Such as `use m, only: a, b` and `public :: a, b`.
    fn specification(&mut self) {
        let head = self.head;
        if let Some(only) = head.find("only").filter(|at| *at > 0) {
            self.replace(only - 1..head.len(), &[]);
        }
        let list = head.top_level().filter(|at| among(head.text(*at), ": :: /")).last();
        self.drop_items(list.map_or(1, |at| at + 1)..head.len());
    }
}

/// The ways to simplify the head of `node`, the largest first.
pub(super) fn replacements(node: &Node, language: Language) -> Vec<Replacement> {
    let is_size = matches!(node.kind, Kind::Loop | Kind::Declaration) || node.head.has("allocate");
    let constants: &[_] = if is_size { &["1", "2"] } else { &["1"] };
    let is_statement = node.kind == Kind::Statement && !node.head.has("new");
    let mut editor =
        Editor { head: &node.head, language, constants, is_statement, found: Vec::new() };
    match node.kind {
        Kind::Statement => editor.statement(),
        Kind::Declaration => editor.declaration(node),
        Kind::Specification => editor.specification(),
        Kind::Loop if language == Language::Fortran && node.head.find("=").is_some() => {
            let bounds = node.head.find("=").map_or(0, |equals| equals + 1)..node.head.len();
            editor.replace(bounds.clone(), &lex("1, 2"));
            editor.operands(bounds);
        }
        Kind::Loop if node.head.text(0) == "for" => {
            editor.operands(1..node.head.len());
            // A compiler that refuses something else first would not say that the loop has lost its form.
            let counter = (1..node.head.len())
                .find(|at| node.head.text(*at) == "=")
                .map(|at| node.head.before(at));
            editor
                .found
                .retain(|it| counter.is_none_or(|name| !it.old.has(name) || it.new.has(name)));
        }
        Kind::Loop | Kind::Arm | Kind::Choice | Kind::Block => editor.operands(1..node.head.len()),
        Kind::Directive | Kind::Construct => {
            editor.found = directives::removals(&node.head);
            directives::bounds(&node.head).into_iter().for_each(|bounds| editor.operands(bounds));
        }
        _ => {}
    }
    editor.found
}

/// As in `real(8)`, `real*8` and `kind=8`. A string's length counts too, since GCC does not check every substring.
fn is_kind(head: &[Word], at: usize) -> bool {
    among(head.before(at), "( * =") && among(head.before(at - 1), FORTRAN_TYPES)
}

/// The whole numbers of a program that are at least `least`, the largest first.
pub(super) fn numbers(project: &Project, least: u64) -> Vec<u64> {
    let mut all: Vec<u64> = project.words().filter_map(|word| word.text.parse().ok()).collect();
    all.retain(|number| *number >= least);
    all.sort_by(|a, b| b.cmp(a));
    all.dedup();
    all
}

pub(super) fn shrink(project: &mut Project, from: u64, to: u64) {
    let from = from.to_string();
    let whole = project
        .procedures()
        .filter(|(it, language)| it.name(*language).is_some_and(|it| stays_whole(it)));
    let spared = Vec::from_iter(whole.flat_map(|(it, _)| it.all()).map(|it| it.id));
    project.for_each_node(|node, _| {
        for at in (0..node.head.len()).filter(|_| !spared.contains(&node.id)) {
            if node.head.text(at) == from && !is_kind(&node.head, at) {
                node.head[at].text = to.to_string().into();
            }
        }
    });
}

#[test]
fn a_comparison_keeps_its_tolerance() {
    let call = Node::new(Kind::Statement, lex("check_number(0, a, 7, what, 0.0)"));
    let all = replacements(&call, Language::C);
    let replaces = |old| all.iter().any(|it| it.old.spelling() == old);
    assert!(replaces("7") && !replaces("0.0"));
}
