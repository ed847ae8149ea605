//! The restrictions on directives that hold in every language, and that need no types.

use crate::Severity;
use crate::diagnostic::Unit;
use crate::loops::{self, Level, Routines, levels, loop_directive};
use crate::nesting::{self, ancestors, clause, compute_construct, construct};
use accord_syntax::{ClauseKind, Directive, DirectiveKind, Key, Kind, Node};

/// Each directive by itself. Nothing else can be trusted in a source that fails this.
pub(crate) fn check_syntax(unit: &mut Unit) {
    for directive in unit.tree.directives() {
        let Some(invalid) = &directive.invalid else { continue };
        // Before 3.0, `data` needed no clause.
        let is_bare_data = directive.kind == DirectiveKind::Data
            && invalid.span == directive.span
            && !directive
                .clauses
                .iter()
                .any(|it| nesting::is_data_clause(it.kind) || it.kind == ClauseKind::Default);
        let severity = if is_bare_data { Severity::Warning } else { Severity::Error };
        let line = unit.tree.line_at(invalid.span.start);
        unit.say(line, severity, Some("syntax.format"), invalid.reason.clone());
    }
}

/// Each directive in its place.
pub(crate) fn check_places(unit: &mut Unit, routines: &dyn Routines) {
    for node in unit.tree.nodes().filter(|it| it.kind() != Kind::End) {
        let Some(directive) = node.directive() else { continue };
        if directive.is_loop {
            check_levels(unit, node, directive, routines);
            check_nest(unit, node, directive);
        }
        match directive.kind {
            DirectiveKind::Declare => check_declare(unit, node, directive),
            DirectiveKind::Routine
                if levels(directive).is_empty() && clause(directive, ClauseKind::Seq).is_none() =>
            {
                unit.warn(
                    node,
                    "routine.level.exactly-one",
                    "`routine` names no level, so it is taken as `seq`",
                );
            }
            DirectiveKind::Loop
            | DirectiveKind::Atomic
            | DirectiveKind::Cache
            | DirectiveKind::Routine => {}
            kind if ancestors(node).any(nesting::is_compute) => {
                unit.refuse(node, format!("`{kind}` inside a compute construct; move it out"));
            }
            _ => {}
        }
    }
}

fn check_levels(unit: &mut Unit, node: Node, directive: &Directive, routines: &dyn Routines) {
    let (own, compute) = (levels(directive), compute_construct(node).and_then(construct));
    let outer = ancestors(node).filter_map(loop_directive).flat_map(levels).min();
    if own.first().zip(outer).is_some_and(|(own, outer)| *own >= outer) {
        let message = "this loop's level must be below that of the loop around it";
        // In `kernels`, NVHPC takes a repeated level as another dimension of it.
        match compute.is_some_and(|it| it.kind == DirectiveKind::Kernels) {
            true => unit.warn(node, "loop.nesting", message),
            false => unit.error(node, "loop.nesting", message),
        }
    }
    if own.iter().any(|it| matches!(it, Level::Gang(0 | 4..))) {
        unit.error(node, "loop.nesting", "`dim` must be 1, 2 or 3");
    }
    if compute.is_none() && own.first().is_some_and(|it| *it > routines.level_around(node)) {
        unit.error(node, "routine.level.nesting", "this loop's level is above that of its routine");
    }
    let called = routines.level_called(node);
    if own.last().is_some_and(|it| called >= *it) {
        unit.error(
            node,
            "routine.level.nesting",
            "this loop calls a routine of its own level, or of a higher one",
        );
    }
    let is_size = |key| matches!(key, None | Some(Key::Num | Key::Length));
    let sized =
        [ClauseKind::Gang, ClauseKind::Worker, ClauseKind::Vector].map(|it| clause(directive, it));
    let has_size =
        sized.into_iter().flatten().any(|it| it.values.iter().any(|value| is_size(value.key)));
    if has_size && compute.is_none_or(|it| it.kind != DirectiveKind::Kernels) {
        unit.warn(
            node,
            "loop.size-arguments",
            "a loop takes a size only inside `kernels`, so this one is ignored",
        );
    }
}

fn check_nest(unit: &mut Unit, node: Node, directive: &Directive) {
    let Some(depth) = loops::depth(directive) else { return };
    let nest = loops::nest(node, depth);
    // One `do concurrent` may stand for several loops.
    let is_concurrent =
        nest.iter().any(|it| it.head().iter().any(|word| word.text == "concurrent"));
    if depth == 0 || (nest.len() < depth && !is_concurrent) {
        let rule = if clause(directive, ClauseKind::Tile).is_some() {
            "loop.tile"
        } else {
            "loop.collapse"
        };
        unit.error(
            node,
            rule,
            format!("{depth} loops must follow, each the only loop in the one before"),
        );
    }
}

fn check_declare(unit: &mut Unit, node: Node, directive: &Directive) {
    let is_global = nesting::procedure(node).is_none();
    let is_local_only =
        |kind| matches!(kind, ClauseKind::Copy | ClauseKind::Copyout | ClauseKind::Present);
    if let Some(local) = directive.clauses.iter().find(|it| is_global && is_local_only(it.kind)) {
        unit.error(
            node,
            "declare.scope-clauses",
            format!("`declare {}` may stand only in a procedure", local.name),
        );
    }
    let siblings: Vec<Node> = match node.parent() {
        Some(parent) => parent.children().collect(),
        None => unit.tree.roots().collect(),
    };
    let declares = siblings
        .into_iter()
        .filter_map(Node::directive)
        .filter(|it| it.kind == DirectiveKind::Declare);
    let declared: Vec<_> =
        declares.flat_map(|it| nesting::items(it, |_| true)).map(|(_, item)| item).collect();
    for (_, item) in nesting::items(directive, |_| true) {
        if declared
            .iter()
            .any(|other| other.name == item.name && other.span.start < item.span.start)
        {
            unit.error(
                node,
                "declare.restrictions",
                format!("`{}` is in a `declare` clause already", item.name),
            );
        }
    }
}
