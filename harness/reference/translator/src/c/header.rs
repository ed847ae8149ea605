//! The header of a `for` loop whose iterations can be counted.

use super::operand::type_of;
use super::outline::{Outline, Use};
use super::symbols::Base;
use super::words::Stretch;
use accord_abi::Type;
use accord_syntax::Words;

/// The operators that bind less tightly than a comparison, or as tightly.
const LOOSE: [&str; 12] = ["&&", "||", "?", ",", "=", "==", "!=", "&", "|", "^", "and", "or"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Until {
    Below { is_inclusive: bool },
    Above { is_inclusive: bool },
    Equal,
}

/// What is added to the index.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Step {
    By(i8),
    Plus(Stretch),
    Minus(Stretch),
    /// Words such as `- a + b`.
    Terms(Stretch),
}

pub(super) struct Counted {
    pub start: Stretch,
    pub condition: Stretch,
    /// One use of the index.
    pub index: Stretch,
    pub until: Until,
    pub bound: Stretch,
    pub step: Step,
}

fn parts(outline: &Outline, keyword: usize) -> Option<[Stretch; 3]> {
    let words = outline.words;
    (words.text(keyword) == "for")
        .then(|| words.ranges(words.inside(keyword + 1), ";"))?
        .try_into()
        .ok()
}

/// The index of a loop, if it is declared before the loop and set at its start.
pub(super) fn outer_index<'o, 'a>(outline: &'o Outline<'a>, keyword: usize) -> Option<&'o Use<'a>> {
    let [start, ..] = parts(outline, keyword)?;
    outline.use_at(start.start).filter(|it| outline.words.text(it.words.end) == "=")
}

impl Counted {
    pub fn of(outline: &Outline, keyword: usize) -> Option<Self> {
        let (words, [start, condition, step]) = (outline.words, parts(outline, keyword)?);
        let is_prefix = matches!(words.text(step.start), "++" | "--");
        let index = outline.use_at(step.start + usize::from(is_prefix))?;
        let is_real = matches!(
            type_of(outline, index).innermost(),
            Some(Base::Number(Some(Type::F32 | Type::F64)))
        );
        let is_index = |at| {
            outline
                .use_at(at)
                .is_some_and(|it| (&it.root, it.member) == (&index.root, index.member))
        };
        let is_fixed = |within: &Stretch, loose: &[&str]| {
            !within.is_empty()
                && !within.clone().any(is_index)
                && !words.outermost(within.clone()).any(|it| loose.contains(&words.text(it)))
        };
        let length = index.words.len();
        let (operator, bound, is_mirrored) = match condition.end.checked_sub(length + 1)? {
            _ if is_index(condition.start) => {
                (condition.start + length, condition.start + length + 1..condition.end, false)
            }
            operator if is_index(operator + 1) => (operator, condition.start..operator, true),
            _ => return None,
        };
        let is_inclusive = words.text(operator).ends_with('=');
        let until = match (words.text(operator), is_mirrored) {
            ("<" | "<=", false) | (">" | ">=", true) => Until::Below { is_inclusive },
            (">" | ">=", false) | ("<" | "<=", true) => Until::Above { is_inclusive },
            ("!=", _) => Until::Equal,
            _ => return None,
        };
        let rest = index.words.end + 1..step.end;
        let is_sum =
            |terms: &Stretch| is_fixed(terms, &LOOSE) && is_fixed(terms, &["<<", ">>", "<", ">"]);
        let (tail, head) =
            (rest.start + length..rest.end, rest.start..rest.end.saturating_sub(length + 1));
        let step = match words.text(if is_prefix { step.start } else { index.words.end }) {
            "++" if step.len() == length + 1 => Step::By(1),
            "--" if step.len() == length + 1 => Step::By(-1),
            "+=" if is_fixed(&rest, &[","]) => Step::Plus(rest),
            "-=" if is_fixed(&rest, &[","]) => Step::Minus(rest),
            "=" if is_index(rest.start)
                && matches!(words.text(tail.start), "+" | "-")
                && is_sum(&tail) =>
            {
                Step::Terms(tail)
            }
            "=" if words.text(head.end) == "+" && is_index(head.end + 1) && is_sum(&head) => {
                Step::Plus(head)
            }
            _ => return None,
        };
        let index = index.words.clone();
        (is_fixed(&bound, &LOOSE) && !is_real).then_some(Self {
            start,
            condition,
            index,
            until,
            bound,
            step,
        })
    }
}
