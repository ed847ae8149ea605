//! Fortran. The compiler reads the source once, with marks in the places of the directives, and its symbol tables
//! then give the types of the variables.

mod api;
mod block;
mod branches;
mod calls;
mod compute;
mod concurrent;
mod editor;
mod normalise;
mod rebind;
mod restrictions;
mod rewrite;
mod routine_start;
mod routines;
mod scope;
mod symbols;
mod units;
mod uses;
mod variable;
mod walk;

pub use api::{openacc_include_file, openacc_modules};

use crate::diagnostic::Unit;
use crate::{Translated, rules};
use accord_syntax::{DirectiveKind, Kind, Node, Tree};
use editor::Editor;
use routines::Procedures;
use symbols::{MARK, Symbols};

/// The source of the module that translated code uses.
pub const RUNTIME_MODULE: &str = include_str!("runtime.f90");

/// Where `do concurrent` runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concurrent {
    Host,
    Device,
}

/// Given a module and one of its private types, it returns another module from which that type can be used.
pub type TypeSource<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

struct Translator<'a> {
    unit: Unit<'a>,
    symbols: Symbols<'a>,
    routines: &'a Procedures<'a>,
    editor: Editor,
    constructors: Vec<String>,
    names_made: usize,
    /// The latest marked node, and its scope among the symbols.
    place: Option<Node<'a>>,
    scope: usize,
    /// The bindings that hold at that place, the innermost last.
    rebound: Vec<scope::Rebound>,
    is_in_device_code: bool,
    /// The open regions of `declare` directives.
    declare_regions: usize,
    /// The index of a loop whose bounds are the gang's, with the array that holds them.
    shared_loop: Option<(usize, String)>,
    /// The indices of loops, each with the statements that begin an iteration.
    iteration_starts: Vec<(usize, String)>,
}

/// Runs `work` on the normalised source, unless its directives are invalid.
fn with_normalised(
    tree: &Tree,
    name: &str,
    concurrent: Concurrent,
    work: impl FnOnce(Unit) -> Translated,
) -> Translated {
    let mut unit = Unit::new(tree, name);
    rules::check_syntax(&mut unit);
    restrictions::check_continuations(&mut unit);
    let source = normalise::normalise(&mut unit, concurrent);
    if unit.has_errors() {
        return unit.finish(Vec::new(), Vec::new());
    }
    let tree = Tree::parse(source, tree.dialect());
    let mut unit = Unit::new(&tree, name);
    rules::check_syntax(&mut unit);
    if unit.has_errors() { unit.finish(Vec::new(), Vec::new()) } else { work(unit) }
}

/// The translator needs the symbols of the scope at this directive.
fn is_marked_directive(node: Node) -> bool {
    let is_executable = |kind| {
        !matches!(kind, DirectiveKind::Routine | DirectiveKind::Declare | DirectiveKind::End)
    };
    node.directive().is_some_and(|it| is_executable(it.kind))
}

/// The same for a procedure or a `block`, whose mark stands after its statements.
fn is_marked_unit(node: Node, routines: &Procedures) -> bool {
    let has_own_start = || units::declares(node).next().is_some() || routines.is_on_device(node);
    match node.kind() {
        Kind::Block => has_own_start(),
        _ => routines::is_definition(node) && (has_own_start() || has_directives(node)),
    }
}

fn has_directives(node: Node) -> bool {
    node.children().any(|it| it.directive().is_some() || has_directives(it))
}

/// The source to give to `gfortran -fsyntax-only -fdump-fortran-original`. `None` if it needs no translation.
pub fn marked(tree: &Tree, name: &str, concurrent: Concurrent) -> Option<Translated> {
    let needs_us = |node: Node| {
        concurrent::is_modern(node)
            || (concurrent == Concurrent::Device && concurrent::is_concurrent(node))
            || normalise::attach_directive(node).is_some()
    };
    if tree.directives().is_empty() && !tree.nodes().any(needs_us) {
        return None;
    }
    Some(with_normalised(tree, name, concurrent, |mut unit| {
        let (routines, mut editor) = (Procedures::find(unit.tree), Editor::default());
        for node in unit.tree.nodes() {
            let mark =
                format!("continue; block; integer {MARK}{}; end block", node.indices().start);
            if is_marked_directive(node) {
                editor.replace_directive(&unit, node, &mark);
            } else if let Some(end) =
                units::end_of_statements(node).filter(|_| is_marked_unit(node, &routines))
            {
                editor.before(&unit, end, &mark);
            }
        }
        let source = editor.print(&mut unit);
        unit.finish(source, Vec::new())
    }))
}

/// `dump` is what the compiler printed for the [`marked`] source.
pub fn translate(
    tree: &Tree,
    name: &str,
    concurrent: Concurrent,
    dump: &str,
    types: TypeSource,
) -> Translated {
    with_normalised(tree, name, concurrent, |mut unit| {
        let routines = Procedures::find(unit.tree);
        rules::check_places(&mut unit, &routines);
        let mut symbols = Symbols::read(dump);
        symbols.type_source = Some(types);
        let mut translator = Translator {
            unit,
            symbols,
            routines: &routines,
            editor: Editor::default(),
            constructors: Vec::new(),
            names_made: 0,
            place: None,
            scope: 0,
            rebound: Vec::new(),
            is_in_device_code: false,
            declare_regions: 0,
            shared_loop: None,
            iteration_starts: Vec::new(),
        };
        translator.check_routines();
        translator.unit.tree.roots().for_each(|root| translator.walk(root));
        let Translator { mut unit, editor, constructors, .. } = translator;
        let source = editor.print(&mut unit);
        unit.finish(source, constructors)
    })
}
