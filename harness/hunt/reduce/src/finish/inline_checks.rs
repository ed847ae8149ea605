//! Puts a plain comparison in place of a case's general one, which is longer than most results.

use crate::edit::{drop_unused_parameters, prune};
use crate::syntax::{File, Kind, Node, Project, Words, among, lex, lex_as};
use accord_events::Language;

const C_COMPARISON: &str = r#"
static void expect_equal(long double got, long double expected) {
  if (got == expected) return;
  printf("got %.17Lg and expected %.17Lg\n", got, expected);
  exit(3);
}
"#;

/// The arguments of a statement that starts with the words of `call`.
fn arguments(node: &Node, call: &[&str]) -> Vec<String> {
    let head = &node.head[..];
    if node.kind != Kind::Statement || !call.iter().enumerate().all(|(at, it)| head.text(at) == *it)
    {
        return Vec::new();
    }
    head.arguments(call.len()).into_iter().map(|it| head[it].spelling()).collect()
}

fn statement(text: String) -> Node {
    Node::new(Kind::Statement, lex_as(&text, Language::Fortran))
}

fn print_both(actual: &str, expected: &str) -> Node {
    statement(format!("print *, 'got', {actual}, 'and expected', {expected}"))
}

/// A scenario's loop counts the elements that are `wrong`, and a check after it reports them. Now the first one stops it.
fn stop_at_first_wrong(project: &mut Project) {
    let is_report = |node: &Node| among(node.head.text(1), "check_reals check_integers");
    if !project.all().any(|(it, _)| it.head.text(0) == "call" && is_report(it)) {
        return;
    }
    project.for_each_list(|nodes, _| {
        let skip = nodes.iter().position(|it| it.head.text(0) == "if" && it.head.has("cycle"));
        if let Some(at) = skip.filter(|at| nodes[at + 1..].iter().any(|it| it.head.has("wrong")))
            && let Some((actual, expected)) = nodes[at].head.group(1).spelling().split_once("==")
        {
            nodes.splice(
                at + 1..,
                [print_both(actual.trim(), expected.trim()), statement("stop 3".into())],
            );
        }
        nodes.retain(|it| !is_report(it) && it.head.spelling() != "wrong = 0");
    });
    *project = Project::new(std::mem::take(&mut project.files));
    prune(project);
    drop_unused_parameters(project);
}

fn in_fortran(node: Node) -> Vec<Node> {
    let is_support = match node.kind {
        Kind::Module => node.name(Language::Fortran).is_some_and(|name| &**name == "checks"),
        _ => node.head.spelling() == "use checks",
    };
    match &arguments(&node, &["call", "check_equal"])[..] {
        _ if is_support => Vec::new(),
        [actual, expected, _, _] => vec![
            print_both(actual, expected),
            statement(format!("if (any([{actual} /= {expected}])) stop 3")),
        ],
        _ => vec![node],
    }
}

fn in_c(node: Node) -> Vec<Node> {
    let is_support = node.kind == Kind::Procedure
        && node.name(Language::C).is_some_and(|name| &**name == "check_number");
    match &arguments(&node, &["check_number"])[..] {
        _ if is_support => File::parse(C_COMPARISON, Language::C.into()).nodes,
        [_, actual, expected, _, tolerance] if among(tolerance, "0 0.0") => {
            vec![Node::new(Kind::Statement, lex(&format!("expect_equal({actual}, {expected})")))]
        }
        _ => vec![node],
    }
}

/// It does not build if a call with a tolerance remains.
pub(super) fn with_plain_checks(project: &Project) -> Project {
    let mut plain = project.clone();
    stop_at_first_wrong(&mut plain);
    plain.for_each_list(|nodes, language| {
        let plain_form = if language == Language::Fortran { in_fortran } else { in_c };
        *nodes = std::mem::take(nodes).into_iter().flat_map(plain_form).collect();
    });
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scenario_stops_at_its_first_wrong_element() {
        let source = "program p\ncall holds(a, 'a')\ncontains\nsubroutine holds(x, what)\nreal :: x(2)\ncharacter(*) :: what\n\
            integer :: wrong\nwrong = 0\ndo i = 1, 2\nif (x(i) == i + 7) cycle\nwrong = 1\nend do\ncall check_reals(what, wrong)\n\
            end subroutine\nend\nsubroutine check_reals(what, wrong)\nstop 3\nend\n";
        let text = with_plain_checks(&Project::of("p.f90", source)).text();
        assert!(
            text.contains(
                "cycle\n      print *, 'got', x(i), 'and expected', i + 7\n      stop 3\n"
            ),
            "{text}"
        );
        assert!(!text.contains("wrong") && !text.contains("what"), "{text}");
    }

    #[test]
    fn only_a_comparison_with_no_tolerance_is_made_plain() {
        let source = "static void check_number(long long index, ...) { exit(3); }
            int main(void) { check_number(0, a[f(1, 2)], 7, \"a\", 0); check_number(0, b, 1, \"b\", 1e-6); }";
        let text = with_plain_checks(&Project::of("a.c", source)).text();
        assert!(text.starts_with("static void expect_equal("), "{text}");
        assert!(text.contains("expect_equal(a[f(1, 2)], 7);"), "{text}");
        assert!(text.contains("check_number(0, b,") && !text.contains("index"), "{text}");
    }
}
