//! C and C++.
//!
//! The reader learns what each name stands for. The writer then puts calls in place of the directives, and other names
//! in place of the variables that the constructs use.

mod checks;
mod header;
mod operand;
mod outline;
mod reader;
mod routines;
mod symbols;
#[cfg(test)]
mod tests;
mod types;
mod words;
mod writer;

use crate::diagnostic::Unit;
use crate::{Severity, Translated, rules};
use accord_syntax::Tree;

/// `tree` is of the preprocessed source `name`, in whose directives the macros are expanded.
pub fn translate(tree: &Tree, name: &str) -> Translated {
    let mut unit = Unit::new(tree, name);
    rules::check_syntax(&mut unit);
    if tree.directives().is_empty() || unit.has_errors() {
        return unit.finish(tree.source().to_vec(), Vec::new());
    }
    let words = words::words(tree);
    let outline = reader::read(tree, &words);
    let callees = routines::Callees::of(&outline);
    checks::check(&mut unit, &outline, &callees);
    rules::check_places(&mut unit, &callees);
    let edits =
        if unit.has_errors() { Vec::new() } else { writer::edits(&mut unit, &outline, &callees) };
    let source = tree.print(edits).unwrap_or_else(|edit| {
        let what = "this line, on which two of its changes overlap; simplify it".to_owned();
        unit.say(tree.line_at(edit.span.start), Severity::Error, None, what);
        Vec::new()
    });
    unit.finish(source, Vec::new())
}
