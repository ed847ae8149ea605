//! Builds the `block` constructs that hold the translation's own variables and calls.

use super::variable::Base;
use std::collections::{BTreeMap, BTreeSet};

/// The text before and after some code.
pub(super) type Around = (String, String);

/// The first text outside the second.
pub(super) fn nested((outer_start, outer_end): Around, (inner_start, inner_end): Around) -> Around {
    (joined(&[&outer_start, &inner_start]), joined(&[&inner_end, &outer_end]))
}

/// Statements on one line. Empty ones are left out.
pub(super) fn joined(statements: &[impl AsRef<str>]) -> String {
    let trimmed = statements.iter().map(|it| it.as_ref().trim_end_matches([';', ' ']));
    Vec::from_iter(trimmed.filter(|it| !it.is_empty())).join("; ")
}

/// The interface of a routine of the runtime, written for one type and rank of its argument `accord_a`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Interface(String);

impl Interface {
    /// It takes so many `numbers` first. `dummies` declares `accord_a`, and may declare an `accord_v` after it.
    pub fn new(routine: &str, numbers: usize, base: &Base, dummies: &str) -> Self {
        let numbers = Vec::from_iter((0..numbers).map(|at| format!("accord_{at}"))).join(", ");
        let import = match base {
            Base::Derived(derived) => format!("import {}; ", derived.local_name),
            _ => String::new(),
        };
        let second = if dummies.contains("accord_v") { ", accord_v" } else { "" };
        Self(format!(
            "{}interface; pure subroutine {routine}({numbers}, accord_a{second}); {import}\
             integer(4), value :: {numbers}; {dummies}; end; end interface",
            base.use_statement().unwrap_or_default(),
        ))
    }

    pub fn around(&self, calls: &str) -> String {
        joined(&["block", &self.0, calls, "end block"])
    }
}

#[derive(Debug, Default)]
pub(super) struct Block {
    uses: BTreeSet<String>,
    declarations: Vec<String>,
    statements: Vec<String>,
    /// They come before the next statement. An interface costs the compiler much, so equal ones are written once.
    typed_calls: BTreeMap<Interface, Vec<String>>,
    /// The pairs of an `associate` that ends the block's start.
    associations: Vec<String>,
    /// The last statements, after the code that it encloses.
    pub closing: Vec<String>,
}

impl Block {
    pub fn add_use(&mut self, statement: &str) {
        self.uses.insert(statement.to_owned());
    }

    pub fn declare(&mut self, base: &Base, rest: &str) {
        self.uses.extend(base.use_statement());
        self.declare_plain(&format!("{}{rest}", base.spelling()));
    }

    pub fn declare_plain(&mut self, declaration: &str) {
        self.declarations.push(declaration.to_owned());
    }

    pub fn add(&mut self, statement: &str) {
        let groups = std::mem::take(&mut self.typed_calls).into_iter();
        self.statements.extend(groups.map(|(interface, calls)| interface.around(&joined(&calls))));
        self.statements.push(statement.to_owned());
    }

    /// Those that are added one after another may run in any order.
    pub fn add_typed(&mut self, interface: Interface, calls: String) {
        self.typed_calls.entry(interface).or_default().push(calls);
    }

    pub fn associate(&mut self, name: &str, selector: &str) {
        self.associations.push(format!("{name} => {selector}"));
    }

    pub fn around(mut self) -> Around {
        self.add("");
        let mut around = (joined(&self.statements), joined(&self.closing));
        if !self.declarations.is_empty() {
            let (uses, declarations) =
                (joined(&Vec::from_iter(self.uses)), joined(&self.declarations));
            around = nested((joined(&["block", &uses, &declarations]), "end block".into()), around);
        }
        if !self.associations.is_empty() {
            let associate = format!("associate ({})", self.associations.join(", "));
            around = nested(around, (associate, "end associate".into()));
        }
        around
    }

    pub fn alone(self) -> String {
        let (start, end) = self.around();
        joined(&[start, end])
    }
}
