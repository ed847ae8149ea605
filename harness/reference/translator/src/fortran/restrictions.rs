//! The restrictions that need Fortran's symbols or its procedures, and what cannot be translated.

use super::Translator;
use super::branches::descendants;
use super::calls::Told;
use super::compute::Exposed;
use super::routines::is_definition;
use super::scope::Meaning;
use super::units::declares;
use super::uses::{self, Access};
use super::variable::Storage;
use crate::diagnostic::Unit;
use crate::nesting::{self, ancestors};
use crate::plan::is_private;
use accord_abi::Role;
use accord_syntax::{ClauseKind, Directive, Kind, Node, Words};

impl<'a> Translator<'a> {
    pub fn check_routines(&mut self) {
        let tree = self.unit.tree;
        for (name, (node, directive)) in self.routines.directives() {
            let is_defined = || tree.nodes().any(|it| it.name() == Some(name) && is_definition(it));
            // A caller in another source could not know of a `bind` clause that the procedure itself lacks.
            if nesting::clause(directive, ClauseKind::Bind).is_some() && !is_defined() {
                self.unit.refuse(node, format!("`bind` for `{name}`, which another source defines; put the clause in its definition"));
            }
            if directive.has(ClauseKind::Nohost) {
                for call in self.routines.calls_on_host(tree, name) {
                    let message = format!("`{name}` is `nohost`, so host code cannot call it");
                    self.unit.error(call, "routine.bind-nohost", message);
                }
            }
        }
    }

    pub fn check_loop(&mut self, node: Node<'a>, directive: &'a Directive) {
        let is_gang = nesting::clause(directive, ClauseKind::Gang).is_some();
        if is_gang
            && directive.has(ClauseKind::Reduction)
            && nesting::compute_construct(node).is_none()
        {
            self.unit.error(
                node,
                "loop.reduction.restrictions",
                "a gang loop in a routine cannot have a reduction",
            );
        }
        let sizes =
            nesting::clause(directive, ClauseKind::Tile).into_iter().flat_map(|it| &it.values);
        for (name, access) in
            sizes.flat_map(|it| uses::names_in(uses::tokens_in(self.unit.tree, &it.span)))
        {
            if !matches!(access, Access::Inquiry(_))
                && matches!(self.meaning(node, name), Meaning::Variable(_))
            {
                self.unit.error(
                    node,
                    "loop.tile",
                    format!("a tile's size must be a constant, and `{name}` is a variable"),
                );
            }
        }
    }

    /// The variables that a compute construct uses.
    pub fn check_exposed(&mut self, node: Node<'a>, told: &Told, exposed: &[Exposed]) {
        for it in exposed {
            let name = it.name;
            let role = told.plan.site.variables.iter().find(|it| it.name == name);
            if role.is_some_and(|it| it.is_implicit && matches!(it.role, Role::Data(_)))
                && it.variable.is_plain_scalar()
                && told.plan.items.iter().all(|it| it.name != name)
                && told.plan.site.construct != accord_abi::Construct::Kernels
            {
                let message = format!(
                    "a loop reduces `{name}`, which is in no clause here; it is taken as `copy({name})`"
                );
                self.unit.warn(node, "implicit.reduction.inner-scalar", message);
            }
            let is_shared =
                || role.is_some_and(|it| !is_private(it.role)) && is_kept_on_device(node, name);
            if it.has(Access::Reseated) && it.variable.storage == Storage::Pointer && is_shared() {
                self.unit.refuse(node, format!("a construct that aims `{name}`, which stays on the device after it; make the pointer private"));
            }
            if let Some(pointer) = cray_pointer(node, name).filter(|it| is_assigned(node, it)) {
                self.unit.refuse(node, format!("a construct that sets the Cray pointer `{pointer}`; move that code to a routine"));
            }
        }
    }

    /// The variables from outside a procedure that device code calls.
    pub fn check_globals(&mut self, procedure: Node<'a>, exposed: &[Exposed]) {
        let Some((at, _)) = procedure.name().and_then(|it| self.routines.directive(it)) else {
            return;
        };
        for it in exposed {
            let Some((scope, entity)) = self.symbol(it.name) else { continue };
            let module = entity.module().or(scope.name.filter(|_| self.symbols.is_module(scope)));
            // Of a module that was compiled earlier, the directives are not known.
            let owner = match module {
                Some(module) => self.unit.tree.roots().find(|it| it.name() == Some(module)),
                None => {
                    Some(procedure).filter(|_| self.is_local(it.name) && !entity.has("IN-COMMON"))
                }
            };
            let (name, own_name) = (it.name, entity.name);
            let is_declared = |owner: Node| {
                let mut items = declares(owner).flat_map(|it| nesting::items(it.1, |_| true));
                items.any(|(_, item)| item.name == own_name || item.parts.is_empty())
            };
            if it.has(Access::Reseated) {
                self.unit.refuse(at, format!("a routine that allocates or aims the global variable `{name}`; do that on the host"));
            } else if owner.is_some_and(|it| !is_declared(it)) && !is_declared(procedure) {
                let message = match module {
                    Some(_) => {
                        format!("this routine uses `{name}`, which is in no `declare` clause")
                    }
                    None => format!(
                        "`{name}` is saved, so all the threads that run this routine share it"
                    ),
                };
                self.unit.warn(at, "routine.restrictions", message);
            }
        }
    }
}

/// The compiler would take the statements that replace such a directive for the rest of the statement.
pub(super) fn check_continuations(unit: &mut Unit) {
    let tree = unit.tree;
    for (before, node) in tree.nodes().zip(tree.nodes().skip(1)) {
        let between = tree.source().get(before.own_span().end..node.own_span().start);
        if node.directive().is_some()
            && between.is_some_and(|it| it.trim_ascii_start().starts_with(b"&"))
        {
            unit.error(node, "syntax.format", "a directive cannot stand inside a statement");
        }
    }
}

/// A directive for data names it, somewhere in the same program unit.
fn is_kept_on_device(compute: Node, name: &str) -> bool {
    let all = ancestors(compute).last().into_iter().flat_map(descendants);
    let mut directives = all.filter_map(Node::directive).filter(|it| !it.kind.is_compute());
    directives.any(|it| nesting::items(it, nesting::is_data_clause).any(|it| it.1.name == name))
}

/// The `p` of a statement `pointer (p, name)` around a node.
fn cray_pointer<'a>(at: Node<'a>, name: &str) -> Option<&'a str> {
    let statements =
        ancestors(at).flat_map(Node::children).filter(|it| it.kind() == Kind::Specification);
    let heads =
        statements.map(Node::head).filter(|it| it.text(0) == "pointer" && it.text(1) == "(");
    let mut pairs = heads.flat_map(|head| head.top_level().map(move |at| head.group(at)));
    pairs.find(|pair| pair.text(2) == name).map(|pair| pair.text(0))
}

fn is_assigned(region: Node, name: &str) -> bool {
    let mut statements = descendants(region).into_iter().flat_map(uses::in_statement);
    statements.any(|it| it == (name, Access::Assigned))
}
