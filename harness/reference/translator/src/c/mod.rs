//! C and C++.

use crate::Translated;
use crate::diagnostic::Unit;
use accord_syntax::Tree;

/// `tree` is of the preprocessed source `name`, in whose directives the macros are expanded.
pub fn translate(tree: &Tree, name: &str) -> Translated {
    let mut unit = Unit::new(tree, name);
    crate::rules::check_syntax(&mut unit);
    for node in tree.nodes().filter(|it| it.directive().is_some()) {
        unit.refuse(node, "directives in C yet");
    }
    unit.finish(tree.source().to_vec(), Vec::new())
}
