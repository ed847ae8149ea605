//! Fortran.

mod api;

pub use api::{openacc_include_file, openacc_modules};

use crate::Translated;
use crate::diagnostic::Unit;
use accord_syntax::Tree;

/// The source of the module that translated code uses.
pub const RUNTIME_MODULE: &str = "module accord_runtime\nend module\n";

/// Where `do concurrent` runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concurrent {
    Host,
    Device,
}

/// The source to give to `gfortran -fsyntax-only -fdump-fortran-original`. `None` if it needs no translation.
pub fn marked(tree: &Tree, name: &str, concurrent: Concurrent) -> Option<Translated> {
    (!tree.directives().is_empty()).then(|| translate(tree, name, concurrent, ""))
}

/// `dump` is what the compiler printed for the [`marked`] source.
pub fn translate(tree: &Tree, name: &str, _: Concurrent, _dump: &str) -> Translated {
    let mut unit = Unit::new(tree, name);
    for node in tree.nodes().filter(|it| it.directive().is_some()) {
        unit.refuse(node, "directives in Fortran yet");
    }
    unit.finish(tree.source().to_vec(), Vec::new())
}
