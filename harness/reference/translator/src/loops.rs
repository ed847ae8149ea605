//! How the iterations of a loop are shared out (section 2.9).

use crate::nesting::{ancestors, clause, compute_construct, construct};
use accord_abi::Schedule;
use accord_syntax::{ClauseKind, Directive, DirectiveKind, Key, Kind, Node};

/// The levels of parallelism, from the innermost. A gang level has its dimension.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Seq,
    Vector,
    Worker,
    Gang(u8),
}

pub(crate) fn loop_directive(node: Node<'_>) -> Option<&Directive> {
    construct(node).filter(|it| it.is_loop)
}

/// The number in an argument that is nothing but one, in brackets or not.
pub(crate) fn number(text: &str) -> Option<usize> {
    text.trim_matches(['(', ')', ' ']).parse().ok()
}

/// Those that a `loop` or a `routine` directive names, the outermost first.
pub(crate) fn levels(directive: &Directive) -> Vec<Level> {
    let gang = clause(directive, ClauseKind::Gang).map(|gang| {
        let dimension = gang.values.iter().find(|it| it.key == Some(Key::Dim));
        Level::Gang(dimension.and_then(|it| number(&it.text)?.try_into().ok()).unwrap_or(1))
    });
    let worker = clause(directive, ClauseKind::Worker).map(|_| Level::Worker);
    let vector = clause(directive, ClauseKind::Vector).map(|_| Level::Vector);
    [gang, worker, vector].into_iter().flatten().collect()
}

/// The level of a `routine` directive.
pub(crate) fn routine_level(directive: &Directive) -> Level {
    levels(directive).first().copied().unwrap_or(Level::Seq)
}

/// How many loops the directive stands for. `None` if its `collapse` has no plain number.
pub(crate) fn depth(directive: &Directive) -> Option<usize> {
    let tiled = clause(directive, ClauseKind::Tile).map_or(1, |it| it.values.len());
    match clause(directive, ClauseKind::Collapse).and_then(|it| it.values.first()) {
        Some(count) => number(&count.text).map(|it| it.max(tiled)),
        None => Some(tiled),
    }
}

/// The loops directly inside a loop or a construct, looking through blocks.
pub(crate) fn inner_loops(node: Node<'_>) -> Vec<Node<'_>> {
    let within = node.children().flat_map(|child| match child.kind() {
        Kind::Loop => vec![child],
        Kind::Block => inner_loops(child),
        _ => Vec::new(),
    });
    within.collect()
}

/// Up to `depth` loops of a loop construct, the outermost first.
pub(crate) fn nest(node: Node<'_>, depth: usize) -> Vec<Node<'_>> {
    let only_loop = |outer: &Node<'_>| inner_loops(*outer).len() == 1;
    let next =
        std::iter::successors(Some(node), |outer| only_loop(outer).then(|| inner_loops(*outer)[0]));
    next.skip(1).take(depth).collect()
}

/// What a loop's schedule depends on besides the directives around it.
pub(crate) trait Routines {
    /// The level of the routine whose body holds this node.
    fn level_around(&self, node: Node) -> Level;
    /// The highest level among the routines that the code below this node calls.
    fn level_called(&self, node: Node) -> Level;
}

pub(crate) fn has_gang_loop_below(node: Node) -> bool {
    let is_gang = |it: &Directive| levels(it).contains(&Level::Gang(1));
    node.children().any(|it| loop_directive(it).is_some_and(is_gang) || has_gang_loop_below(it))
}

fn has_parallel_loop_below(node: Node) -> bool {
    let is_parallel = |it: &Directive| clause(it, ClauseKind::Seq).is_none();
    node.children()
        .any(|it| loop_directive(it).is_some_and(is_parallel) || has_parallel_loop_below(it))
}

/// The schedule of a loop construct.
///
/// Gangs run one after another, and each takes consecutive iterations. That keeps the order of the iterations, so an
/// `auto` loop can be shared out like an independent one.
pub(crate) fn schedule(node: Node, routines: &dyn Routines) -> Schedule {
    let Some(directive) = loop_directive(node).filter(|it| clause(it, ClauseKind::Seq).is_none())
    else {
        return Schedule::default();
    };
    let compute = compute_construct(node);
    let is_in_kernels =
        compute.and_then(construct).is_some_and(|it| it.kind == DirectiveKind::Kernels);
    let is_independent = match is_in_kernels {
        true => clause(directive, ClauseKind::Independent).is_some(),
        false => clause(directive, ClauseKind::Auto).is_none(),
    };
    let named = levels(directive);
    // Section 2.9.2: the outermost loop that could be a gang loop is one.
    let could_be_gang = || {
        let mut outer = ancestors(node).filter(|it| loop_directive(*it).is_some());
        (compute.is_some() || routines.level_around(node) >= Level::Gang(1))
            && !has_gang_loop_below(node)
            && routines.level_called(node) < Level::Gang(1)
            && outer.all(|it| {
                let outer = schedule(it, routines);
                outer.gang != Some(1) && !outer.worker && !outer.vector
            })
    };
    let is_taken =
        |level| ancestors(node).filter_map(loop_directive).any(|it| levels(it).contains(level));
    // With no level named, the outermost of several loops is left to the gangs.
    let could_have_lanes = || {
        let is_outermost = could_be_gang();
        let is_in_vector = ancestors(node)
            .filter_map(loop_directive)
            .any(|it| levels(it).contains(&Level::Vector));
        (compute.is_some() || routines.level_around(node) >= Level::Vector)
            && !is_in_vector
            && routines.level_called(node) == Level::Seq
            && !(is_outermost && has_parallel_loop_below(node))
    };
    let gang = match named.first() {
        Some(level @ Level::Gang(_)) if is_taken(level) => None,
        Some(Level::Gang(dimension)) => Some(*dimension),
        _ => ((!is_in_kernels || (is_independent && named.is_empty())) && could_be_gang())
            .then_some(1),
    };
    let is_static = clause(directive, ClauseKind::Gang).is_some_and(|gang| {
        gang.values.iter().any(|it| it.key == Some(Key::Static) && it.text != "*")
    });
    Schedule {
        gang,
        worker: named.contains(&Level::Worker),
        vector: named.contains(&Level::Vector),
        is_independent,
        is_dealt: is_static,
        has_lanes: named.last().map_or_else(could_have_lanes, |it| *it <= Level::Worker),
        is_static: clause(directive, ClauseKind::Gang)
            .is_some_and(|gang| gang.values.iter().any(|it| it.key == Some(Key::Static))),
        is_forced: clause(directive, ClauseKind::Collapse)
            .is_some_and(|it| it.values.iter().any(|it| it.key == Some(Key::Force))),
        is_redundant: false,
    }
}

/// The levels that the loops of a compute construct use.
pub(crate) fn levels_used(node: Node, routines: &dyn Routines) -> Schedule {
    node.children().map(|it| levels_used(it, routines)).fold(schedule(node, routines), |a, b| {
        Schedule {
            gang: a.gang.max(b.gang),
            worker: a.worker || b.worker,
            vector: a.vector || b.vector,
            ..Schedule::default()
        }
    })
}
