//! Cleans out what edits leave behind, such as `1 *` and `{}`.

use crate::syntax::{Kind, Project, Word, Words, among, lex, splice};
use std::ops::Range;

const BEFORE_TERM: &str = "( [ = += , : + < > <= >= == != /=";

/// The words of a factor of 1 or a term of 0, with their operator.
fn neutral(head: &[Word]) -> Option<Range<usize>> {
    (0..head.len()).find_map(|at| {
        let operator = match head.text(at) {
            "1" => "*",
            "0" => "+",
            _ => return None,
        };
        let (before, after) = (head.before(at), head.text(at + 1));
        let is_last = after.is_empty() || among(after, ") ] , ; : + -");
        if after == operator && among(before, BEFORE_TERM) {
            Some(at..at + 2)
        } else {
            // `print *, 1` and `integer*1` have a star that is no operator.
            let is_type = at == 2 && among(head.text(0), "integer logical character");
            (before == operator && is_last && !is_type).then(|| at - 1..at + 1)
        }
    })
}

/// The words of a whole expression such as `2 * 2`, and its value.
fn constant(head: &[Word]) -> Option<(Range<usize>, u64)> {
    (1..head.len()).find_map(|at| {
        let [left, right] = [at, at + 2].map(|it| head.text(it).parse::<u32>().ok().map(u64::from));
        let value = match head.text(at + 1) {
            "+" => left? + right?,
            "*" => left? * right?,
            "-" => left?.checked_sub(right?)?,
            _ => return None,
        };
        let after = head.text(at + 3);
        let is_whole =
            among(head.before(at), BEFORE_TERM) && (after.is_empty() || among(after, ") ] , ; :"));
        is_whole.then_some((at..at + 3, value))
    })
}

fn simplify_arithmetic(project: &mut Project) {
    project.for_each_node(|node, _| {
        while node.kind != Kind::Preprocessor {
            if let Some((range, value)) = constant(&node.head) {
                splice(&mut node.head, range, &lex(&value.to_string()));
            } else if let Some(range) = neutral(&node.head) {
                match range.start > 0 && among(node.head.text(range.start), "* +") {
                    true => _ = node.head.drain(range),
                    false => splice(&mut node.head, range, &[]),
                }
            } else {
                break;
            }
        }
    });
}

fn remove_idle_statements(project: &mut Project) {
    project.for_each_list(|nodes, _| {
        nodes.retain(|node| {
            let is_empty = node.kind == Kind::Block && node.body.is_empty() && node.head.len() < 2;
            let has_no_effect = node.kind == Kind::Choice
                && node.body.iter().all(|arm| arm.body.is_empty())
                && !node.words().any(|word| among(&word.text, "++ -- ="));
            !is_empty && !has_no_effect && node.head.spelling() != "implicit none"
        })
    });
}

/// Each is tried by itself, since a defect may need what one of them takes.
pub(super) const CLEANINGS: [fn(&mut Project); 2] = [simplify_arithmetic, remove_idle_statements];

#[test]
fn neutral_operands_and_empty_blocks_go() {
    let text = "void f(int *a, int n) {\n{}\na[1 * n + 0] = n * 1 + 2 / 1 * n + 0 * n;\ng(2 * 2, 1 + 3 * n, n - 3 + 1);\n}\n";
    let mut project = Project::of("f.c", text);
    CLEANINGS.iter().for_each(|clean| clean(&mut project));
    let cleaned = project.text();
    assert!(
        cleaned.contains("a[n] = n + 2 / 1 * n + 0 * n;") && !cleaned.contains("{}"),
        "{cleaned}"
    );
    assert!(cleaned.contains("g(4, 1 + 3 * n, n - 3 + 1);"), "{cleaned}");
}
