//! Cleans out what edits leave behind, such as `1 *` and `{}`.

use crate::syntax::{Kind, Project, Word, Words, among, splice};
use std::ops::Range;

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
        if after == operator && among(before, "( [ = += , : + < > <= >= == != /=") {
            Some(at..at + 2)
        } else {
            // `print *, 1` and `integer*1` have a star that is no operator.
            let is_type = at == 2 && among(head.text(0), "integer logical character");
            (before == operator && is_last && !is_type).then(|| at - 1..at + 1)
        }
    })
}

pub(super) fn cleaned(project: &Project) -> Project {
    let mut project = project.clone();
    project.for_each_node(|node, _| {
        while let Some(range) = neutral(&node.head).filter(|_| node.kind != Kind::Preprocessor) {
            match range.start > 0 && among(node.head.text(range.start), "* +") {
                true => _ = node.head.drain(range),
                false => splice(&mut node.head, range, &[]),
            }
        }
    });
    project.for_each_list(|nodes, _| {
        nodes.retain(|node| {
            let is_empty = node.kind == Kind::Block && node.body.is_empty() && node.head.len() < 2;
            let has_no_effect = node.kind == Kind::Choice
                && node.body.iter().all(|arm| arm.body.is_empty())
                && !node.words().any(|word| among(&word.text, "++ -- ="));
            !is_empty && !has_no_effect && node.head.spelling() != "implicit none"
        })
    });
    project
}

#[test]
fn neutral_operands_and_empty_blocks_go() {
    let text = "void f(int *a, int n) {\n{}\na[1 * n + 0] = n * 1 + 2 / 1 * n + 0 * n;\n}\n";
    let cleaned = cleaned(&Project::of("f.c", text)).text();
    assert!(
        cleaned.contains("a[n] = n + 2 / 1 * n + 0 * n;") && !cleaned.contains("{}"),
        "{cleaned}"
    );
}
