//! Writes the way from a variable to a part of it, as its language does.

use crate::die::Language;
use std::fmt::Write;

pub(crate) const THIS: &str = "this";

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Step {
    Member(&'static str),
    /// Slowest first.
    Subscripts(Vec<i64>),
    /// Through a pointer to one object.
    Arrow,
}

#[derive(Debug, Clone)]
pub(crate) struct Path {
    pub(crate) language: Language,
    pub(crate) root: &'static str,
    pub(crate) steps: Vec<Step>,
}

impl Path {
    /// The variable and its members, in order. `this` is left out before a member.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        let (root, steps) = self.without_this();
        let members = steps.iter().filter_map(|step| match step {
            Step::Member(name) => Some(*name),
            _ => None,
        });
        std::iter::once(root).chain(members)
    }

    fn without_this(&self) -> (&'static str, &[Step]) {
        match (self.language, self.root, &*self.steps) {
            (Language::C, THIS, [Step::Arrow, Step::Member(name), rest @ ..]) => (name, rest),
            (_, root, steps) => (root, steps),
        }
    }

    pub(crate) fn text(&self) -> String {
        let (root, steps) = self.without_this();
        let mut text = root.to_owned();
        let mut arrows = 0;
        for step in steps {
            if *step == Step::Arrow {
                arrows += 1;
                continue;
            }
            // Writing to a string cannot fail.
            let _ = match (self.language, step) {
                (Language::Fortran, Step::Member(name)) => write!(text, "%{name}"),
                (Language::Fortran, Step::Subscripts(subscripts)) => {
                    let list: Vec<_> = subscripts.iter().rev().map(i64::to_string).collect();
                    write!(text, "({})", list.join(","))
                }
                (Language::C, Step::Member(name)) if arrows == 0 => write!(text, ".{name}"),
                (Language::C, Step::Member(name)) => {
                    write!(text, "{}->{name}", "[0]".repeat(arrows - 1))
                }
                (Language::C, Step::Subscripts(subscripts)) => {
                    text.push_str(&"[0]".repeat(arrows));
                    subscripts.iter().try_for_each(|subscript| write!(text, "[{subscript}]"))
                }
                (_, Step::Arrow) => Ok(()),
            };
            arrows = 0;
        }
        if self.language == Language::Fortran { text.to_lowercase() } else { text }
    }
}
