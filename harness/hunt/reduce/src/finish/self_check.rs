//! Makes a program that prints a wrong number compare it with the right one, and stop with status 3.

use crate::syntax::{
    Id, Kind, Node, Project, Word, Words, action_index, among, keyword_index, lex,
};
use crate::template::Template;
use crate::ticket::Reproducer;
use crate::trial::{Behaviour, Oracle, Symptom, Witness};
use accord_events::Language;
use accord_run::Result;

const MARK: &str = "probed_value";
const MOST_PROBES: usize = 24;

/// A number that a statement prints.
struct Printed {
    statement: Id,
    language: Language,
    /// The condition of a one-line `if`, or nothing.
    guard: String,
    expression: String,
}

fn printed_by(node: &Node, language: Language) -> Vec<Printed> {
    let head = &node.head[..];
    let action = if language == Language::Fortran { action_index(head) } else { 0 };
    let items = match head.text(action) {
        _ if node.kind != Kind::Statement => Vec::new(),
        "print" | "write" => head.items(head.after(action + 1)..head.len()),
        _ if head.has("cout") => head.ranges(0..head.len(), "<<").split_off(1),
        _ => head
            .find("(")
            .filter(|at| among(head.before(*at), "printf fprintf"))
            .map_or(Vec::new(), |at| head.arguments(at)),
    };
    let numbers = items
        .into_iter()
        .map(|item| head[item].spelling())
        .filter(|text| !text.starts_with(['"', '\'']));
    let forms = |text: String| match language {
        Language::Fortran => {
            vec![text.clone(), format!("sum(dble([{text}]))"), format!("count([{text}])")]
        }
        _ if text.contains([' ', '?', '&', '|', '<', '>', '=']) => vec![format!("({text})")],
        _ => vec![text],
    };
    let guard = head[keyword_index(head).min(action)..action].spelling();
    numbers
        .flat_map(forms)
        .map(|expression| Printed {
            statement: node.id,
            language,
            guard: guard.clone(),
            expression,
        })
        .collect()
}

impl Printed {
    /// `project` with these lines after the statement.
    fn followed_by(&self, project: &Project, mut lines: Vec<String>) -> Project {
        let mut edited = project.clone();
        if !self.guard.is_empty() {
            lines.insert(0, format!("{} then", self.guard));
            lines.push("end if".to_owned());
        }
        let word = |text: String| Word { text: text.into(), spaced: false };
        let nodes = lines.into_iter().map(|line| Node::new(Kind::Statement, vec![word(line)]));
        if let Some((list, index)) = edited.place_of(self.statement) {
            list.splice(index + 1..index + 1, nodes);
        }
        edited
    }

    fn probe(&self, project: &Project) -> Project {
        let expression = &self.expression;
        let line = match self.language {
            Language::Fortran => format!("print '(a, 2es26.17e3)', '{MARK}', dble({expression})"),
            _ => format!("printf(\"\\n{MARK} %.17g\\n\", (double){expression})"),
        };
        self.with_header(self.followed_by(project, vec![line]), "stdio")
    }

    fn with_header(&self, mut project: Project, name: &str) -> Project {
        let lacks_it = |file: &&mut crate::syntax::File| {
            file.language != Language::Fortran
                && file.all().any(|node| node.id == self.statement)
                && file.all().all(|node| {
                    node.kind != Kind::Preprocessor || !node.head.spelling().contains(name)
                })
        };
        for file in project.files.iter_mut().filter(lacks_it) {
            file.nodes
                .insert(0, Node::new(Kind::Preprocessor, lex(&format!("include <{name}.h>"))));
        }
        project
    }

    /// `visit` counts the executions of the statement from 1, if it has several.
    fn check(&self, project: &Project, right: f64, margin: f64, visit: Option<usize>) -> Project {
        let (value, is_fortran) = (&self.expression, self.language == Language::Fortran);
        let is_whole = right.fract() == 0.0 && right.abs() < 2e9;
        let [low, high] = [right - margin, right + margin].map(|bound| format!("{bound:.9e}"));
        let is_wrong = match (is_fortran, is_whole) {
            (true, true) => format!("{value} /= {right}"),
            (false, true) => format!("{value} != {right}"),
            (true, false) => format!(
                ".not. ({value} >= {} .and. {value} <= {})",
                low.replace('e', "d"),
                high.replace('e', "d")
            ),
            (false, false) => format!("!({value} >= {low} && {value} <= {high})"),
        };
        let lines = match (is_fortran, visit) {
            (true, None) => vec![format!("if ({is_wrong}) stop 3")],
            (false, None) => vec![format!("if ({is_wrong}) exit(3)")],
            (true, Some(visit)) => {
                let check = format!("  if (visits == {visit} .and. ({is_wrong})) stop 3");
                [
                    "block",
                    "  integer, save :: visits = 0",
                    "  visits = visits + 1",
                    &check,
                    "end block",
                ]
                .map(String::from)
                .into()
            }
            (false, Some(visit)) => vec![
                "static int visits".into(),
                format!("if (++visits == {visit} && {is_wrong}) exit(3)"),
            ],
        };
        self.with_header(self.followed_by(project, lines), "stdlib")
    }
}

/// `None` if what was probed is no single number.
fn probed(behaviour: &Behaviour) -> Option<Vec<f64>> {
    let lines = behaviour.stdout().lines().filter_map(|line| line.split_once(MARK));
    lines.map(|(_, number)| number.trim().parse().ok()).collect()
}

/// `None` if no printed number tells the two builds apart.
pub(super) fn add(
    project: &Project,
    template: &Template,
    oracle: &Oracle,
    witness: &Witness,
    tolerance: f64,
) -> Result<Option<(Reproducer, Witness)>> {
    let all: Vec<_> =
        project.all().flat_map(|(node, language)| printed_by(node, language)).collect();
    for printed in all.iter().take(MOST_PROBES) {
        let probe = template.reproducer(&printed.probe(project));
        let Some(right) = oracle.right_behaviour(&probe, witness)?.as_ref().and_then(probed) else {
            continue;
        };
        let wrong = probed(&oracle.tested.try_out(&probe)?).unwrap_or_default();
        let margin = |right: f64| tolerance * right.abs().max(tolerance);
        let differs = |(right, wrong): (&f64, &f64)| {
            let allowed =
                if right.fract() == 0.0 && wrong.fract() == 0.0 { 0.0 } else { margin(*right) };
            right.is_finite() && (wrong.is_nan() || (right - wrong).abs() > allowed)
        };
        let Some(at) = right.iter().zip(&wrong).position(differs) else { continue };
        let visit = right.iter().any(|other| *other != right[at]).then_some(at + 1);
        let checked =
            template.reproducer(&printed.check(project, right[at], margin(right[at]), visit));
        if let Some(witness) = oracle.judge_for(&checked, witness, Symptom::is_failed_check)? {
            return Ok(Some((checked, witness)));
        }
    }
    Ok(None)
}
