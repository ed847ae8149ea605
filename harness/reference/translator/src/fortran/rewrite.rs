//! Rewrites the few expressions that a new binding of their variables does not put right.

use super::Translator;
use super::editor::span_of;
use super::scope::Meaning;
use super::uses::{names_in, tokens_in};
use super::variable::{Base, Variable};
use crate::nesting::ancestors;
use accord_syntax::{Kind, Node, Span, Token, Words, among};

/// Statement functions do not call themselves, but a source that says so must not hang the translator.
const DEEPEST: usize = 32;

/// The dummy arguments of a statement function, each with the text that stands for it.
type Arguments<'a> = [(&'a str, String)];

impl<'a> Translator<'a> {
    /// The text of an expression in a directive.
    pub fn expression(&self, span: &Span) -> String {
        self.text(tokens_in(self.unit.tree, span))
    }

    pub fn text(&self, words: &'a [Token]) -> String {
        self.rewritten(words, &[], 0).unwrap_or_else(|| words.spelling())
    }

    pub fn rewrite_statement(&mut self, node: Node<'a>) {
        let head = node.head();
        let words = head.tail(usize::from(head.name(0).is_none()));
        if let Some(text) = self.rewritten(words, &[], 0).filter(|_| words.text(0) != "format") {
            self.editor.replace(&self.unit, span_of(words), text);
        }
    }

    /// `None` if nothing changes.
    fn rewritten(&self, words: &'a [Token], arguments: &Arguments, depth: usize) -> Option<String> {
        let (mut text, mut unchanged, mut at) = (String::new(), 0, 0);
        while at < words.len() {
            let is_own_name = words.name(at).is_some() && words.before(at) != "%";
            match is_own_name.then(|| self.replacement(words, at, arguments, depth)).flatten() {
                Some((new, end)) => {
                    text += &format!("{} {new} ", words[unchanged..at].spelling());
                    (unchanged, at) = (end, end);
                }
                None => at += 1,
            }
        }
        (unchanged > 0).then(|| text + &words[unchanged..].spelling())
    }

    /// What takes the place of the words from `at`, and where those end.
    fn replacement(
        &self,
        words: &'a [Token],
        at: usize,
        arguments: &Arguments,
        depth: usize,
    ) -> Option<(String, usize)> {
        let (name, end) = (words.text(at), words.after(at + 1));
        if let Some((_, actual)) =
            arguments.iter().find(|it| it.0 == name && words.text(at + 1) != "=")
        {
            return Some((format!("({actual})"), at + 1));
        }
        let inquired = || self.rebound(&compact(words.group(at + 1)));
        match (name, words.text(at + 1)) {
            ("present", "(") => return Some((inquired()?.present.clone()?, end)),
            ("allocated", "(") => return Some((inquired()?.allocated.clone()?, end)),
            (_, "(") if depth < DEEPEST && self.is_in_device_code => {
                if let Some(inlined) = self.inline(name, words.group(at + 1), arguments, depth) {
                    return Some((inlined, end));
                }
            }
            _ => {}
        }
        // A member, or a function's result, that has another name now.
        let is_keyword = words.text(at + 1) == "=" && among(words.before(at), "( ,");
        self.rebound
            .iter()
            .rev()
            .filter(|it| it.path.starts_with(name) && !is_keyword)
            .filter(|it| {
                self.rebound(&it.path)
                    .and_then(|it| it.stand_in.as_ref())
                    .is_some_and(|new| new.0 != it.path)
            })
            .find_map(|member| {
                let mut spelled = String::new();
                let length = words[at..].iter().position(|word| {
                    spelled += &word.text;
                    spelled.len() >= member.path.len()
                })?;
                (spelled == member.path)
                    .then_some((member.stand_in.as_ref()?.0.clone(), at + length + 1))
            })
    }

    pub fn statement_function(&self, name: &str) -> Option<Node<'a>> {
        self.symbol(name).filter(|it| it.1.has("STATEMENT-PROC"))?;
        let mut statements = ancestors(self.place?)
            .flat_map(Node::children)
            .filter(|it| it.kind() == Kind::Statement);
        statements.find(|it| it.head().text(0) == name && it.head().text(1) == "(")
    }

    /// The names that a statement function uses besides its arguments, with those of the functions that it calls.
    pub fn free_names(&self, function: Node<'a>, depth: usize) -> Vec<&'a str> {
        let head = function.head();
        let own = names_in(head.tail(head.after(1)))
            .map(|it| it.0)
            .filter(|name| !head.group(1).has(name));
        let with_callees =
            own.flat_map(|name| match self.statement_function(name).filter(|_| depth < DEEPEST) {
                Some(callee) => self.free_names(callee, depth + 1),
                None => vec![name],
            });
        with_callees.collect()
    }

    /// A statement function would use the host's variables, so its expression takes the place of its call.
    fn inline(
        &self,
        name: &str,
        actuals: &'a [Token],
        outer: &Arguments,
        depth: usize,
    ) -> Option<String> {
        let function = self.statement_function(name)?;
        self.free_names(function, 0)
            .iter()
            .find(|it| matches!(self.meaning(function, it), Meaning::Variable(_)))?;
        let text = |words: &'a [Token], arguments: &Arguments| {
            self.rewritten(words, arguments, depth + 1).unwrap_or_else(|| words.spelling())
        };
        let head = function.head();
        let dummies = head.group(1).parts(",").into_iter().map(|it| it.text(0));
        let arguments: Vec<_> = dummies
            .zip(actuals.parts(","))
            .map(|(dummy, actual)| (dummy, text(actual, outer)))
            .collect();
        let value = text(head.tail(head.after(1) + 1), &arguments);
        let Base::Intrinsic(declared, _) =
            Variable::of(self.symbol(name)?.1, &self.symbols, self.scope)?.base
        else {
            return Some(format!("({value})"));
        };
        let (type_name, kind) = declared.split_once('(')?;
        let conversion = match type_name {
            "integer" => "int",
            "complex" => "cmplx",
            other => other,
        };
        Some(format!("{conversion}({value}, kind={kind}"))
    }
}

/// With no spaces, as the name of an item is.
fn compact(words: &[Token]) -> String {
    words.iter().map(|it| it.text.as_str()).collect()
}
