//! Edits of OpenACC's clauses.

use super::Replacement;
use crate::syntax::{Node, Word, Words, among, is_name, lex};
use accord_events::Language;
use std::ops::Range;

/// These mean nothing without a clause.
const NEED_A_CLAUSE: &str = "data enter exit update declare host_data";
const NAME_NOTHING: &str = "if if_present finalize async wait device_type dtype";

/// The clauses of a data directive that name no data of their own.
const OTHER_THAN_DATA: &str = "if async wait default device_type dtype attach detach";

struct Clause {
    /// With its parentheses.
    range: Range<usize>,
    /// What they hold after any modifier or operator.
    items: Vec<Range<usize>>,
}

/// How many words name the directive.
fn name_length(head: &[Word]) -> usize {
    match head.text(1) {
        "loop" | "data" => 2,
        "(" => head.after(1),
        _ if head.text(0) == "atomic" => head.len(),
        _ => 1,
    }
}

fn clauses(head: &[Word]) -> Vec<Clause> {
    let names = head.outermost(name_length(head)..head.len()).filter(|at| is_name(head.text(*at)));
    let clause = |at: usize| {
        if head.text(at + 1) != "(" {
            return Clause { range: at..at + 1, items: Vec::new() };
        }
        let inside = head.inside(at + 1);
        let colon = head.outermost(inside.clone()).find(|at| head.text(*at) == ":");
        let items = head.items(colon.map_or(inside.start, |colon| colon + 1)..inside.end);
        Clause { range: at..head.after(at + 1), items }
    };
    names.map(clause).collect()
}

/// It is a directive about data that names none, which the specification forbids.
pub(super) fn lacks_clause(node: &Node) -> bool {
    let head = &node.head[..];
    node.is_directive()
        && among(head.text(0), NEED_A_CLAUSE)
        && clauses(head).iter().all(|it| among(head.text(it.range.start), NAME_NOTHING))
}

pub(super) fn is_routine(node: &Node) -> bool {
    node.is_directive() && node.head.text(0) == "routine"
}

/// All clauses, each clause, and then each of its variables.
pub(super) fn removals(head: &[Word]) -> Vec<Replacement> {
    // A routine must say its level, though GCC lets that pass.
    if head.text(0) == "routine" {
        let others = clauses(head)
            .into_iter()
            .filter(|it| !among(head.text(it.range.start), "gang worker vector seq"));
        return others.map(|it| Replacement::without_item(head, it.range)).collect();
    }
    let has_several = clauses(head).len() > 1;
    let mut all = Vec::from_iter(
        has_several.then(|| Replacement::new(head, name_length(head)..head.len(), &[])),
    );
    for Clause { range, items } in clauses(head) {
        all.push(Replacement::without_item(head, range));
        if items.len() > 1 {
            all.extend(items.into_iter().map(|item| Replacement::without_item(head, item)));
        }
    }
    all
}

/// Where the bounds of its sections are.
pub(super) fn bounds(head: &[Word]) -> Vec<Range<usize>> {
    let items = clauses(head).into_iter().flat_map(|clause| clause.items);
    let brackets =
        items.flat_map(|item| head.outermost(item)).filter(|at| among(head.text(*at), "( ["));
    brackets.map(|at| head.inside(at)).collect()
}

/// The variables and sections of its data clauses, each after the name of its clause.
pub(super) fn data_items(head: &[Word]) -> Vec<(String, String)> {
    let of_clause = |Clause { range, items }| {
        let name = head.text(range.start);
        let items = items.into_iter().filter(move |_| !among(name, OTHER_THAN_DATA));
        items.map(move |item| (name.to_owned(), head[item].spelling()))
    };
    clauses(head).into_iter().flat_map(of_clause).collect()
}

/// Takes out the items that `is_unwanted` accepts, and the clauses that this empties.
pub(super) fn remove_items(head: &mut Vec<Word>, is_unwanted: impl Fn(&[Word]) -> bool) {
    let next = |head: &[Word]| {
        clauses(head).into_iter().find_map(|Clause { range, items }| {
            let item = items.iter().find(|item| is_unwanted(&head[(*item).clone()]))?;
            Some(Replacement::without_item(
                head,
                if items.len() == 1 { range } else { item.clone() },
            ))
        })
    };
    while let Some(removal) = next(head) {
        removal.apply(head);
    }
}

/// Takes out the clauses whose names are among `names`.
pub(super) fn remove_clauses(head: &mut Vec<Word>, names: &str) {
    while let Some(clause) =
        clauses(head).into_iter().find(|it| among(head.text(it.range.start), names))
    {
        Replacement::without_item(head, clause.range).apply(head);
    }
}

/// Pairs of a directive's word and what may stand for it, the nearest in meaning first.
const ALTERNATIVES: [(&str, &str); 12] = [
    ("auto", "seq"),
    ("tile", "collapse"),
    ("worker", "seq"),
    ("vector", "seq"),
    ("gang", "seq"),
    ("firstprivate", "copyin"),
    ("present", "copy"),
    ("copyin", "copy"),
    ("create", "copy"),
    ("kernels", "serial"),
    ("parallel", "serial"),
    ("parallel", "kernels"),
];

fn reworded(head: &[Word], at: usize, new: &str) -> Replacement {
    match new {
        "collapse" => {
            let depth = head.arguments(at + 1).len();
            Replacement::new(head, at..head.after(at + 1), &lex(&format!("collapse({depth})")))
        }
        _ => Replacement::new(head, at..at + 1, &lex(new)),
    }
}

/// How far a directive is from another that differs in one thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Distance {
    SameMeaning,
    OtherClause,
    FewerClauses,
    Sequential,
    OtherConstruct,
    FewerDirectives,
}

/// The directives that differ from this one in one thing.
pub(crate) fn neighbours(head: &[Word], language: Language) -> Vec<(Distance, Vec<Word>)> {
    let mut all = Vec::new();
    let whole_array = lex(if language == Language::Fortran { "(:)" } else { "[:]" });
    for item in clauses(head).into_iter().flat_map(|clause| clause.items) {
        if is_name(head.before(item.end)) {
            let section = [&head[item.clone()], &whole_array].concat();
            all.push((Distance::SameMeaning, Replacement::new(head, item, &section)));
        }
    }
    for (old, new) in ALTERNATIVES {
        let distance = |at| if at == 0 { Distance::OtherConstruct } else { Distance::OtherClause };
        all.extend(head.find(old).map(|at| (distance(at), reworded(head, at, new))));
    }
    all.extend(removals(head).into_iter().rev().map(|removal| (Distance::FewerClauses, removal)));
    if let Some(at) = head.find("loop") {
        let sequential = [&head[at..=at], &lex(" seq")].concat();
        all.push((Distance::Sequential, Replacement::new(head, at..at + 1, &sequential)));
    }
    let apply = |(distance, replacement): (Distance, Replacement)| {
        let mut edited = head.to_vec();
        replacement.apply(&mut edited);
        (distance, edited)
    };
    all.into_iter().map(apply).collect()
}
