//! Cuts a procedure down to the statements that one of its results depends on. It goes by names, and not by order.

use super::expressions::member_marks;
use crate::syntax::{Id, Kind, Name, Node, Project, Words, action_index, among, is_name};
use accord_events::Language;
use std::collections::HashSet;

const JUMPS: &str = "exit cycle return go goto stop break continue";

/// The variables that a head names. Of `a%b` that is `b`.
fn variables(node: &Node, language: Language) -> impl Iterator<Item = &Name> {
    let is_last = move |at: &usize| !among(node.head.text(at + 1), member_marks(language));
    (0..node.head.len()).filter(is_last).map(|at| &node.head[at].text).filter(|it| is_name(it))
}

/// What an assignment sets.
pub(super) fn target(node: &Node, language: Language) -> Option<&Name> {
    let head = &node.head[..];
    let start = if language == Language::Fortran { action_index(head) } else { 0 };
    let end = head.after_path(start, member_marks(language));
    let last =
        head.outermost(start..end.min(head.len())).filter(|at| is_name(head.text(*at))).last();
    let is_assignment = node.kind == Kind::Statement && among(head.text(end), "= += -= *= /=");
    last.filter(|_| is_assignment).map(|at| &head[at].text)
}

/// The variables that a procedure assigns and its caller can see, in the order of the source.
pub(super) fn results(procedure: &Node, language: Language) -> Vec<Name> {
    let declared = procedure.all().flat_map(|node| node.entities(language));
    let locals = Vec::from_iter(declared.map(|it| it.name).filter(|it| !procedure.head.has(it)));
    let mut seen = HashSet::<Name>::from_iter(locals);
    let targets = procedure.all().filter_map(|node| target(node, language)).cloned();
    targets.filter(|name| seen.insert(name.clone())).collect()
}

struct Slice {
    language: Language,
    needed: HashSet<Name>,
    kept: HashSet<Id>,
}

impl Slice {
    /// Keeps `node` if it, or something inside it, may set what is needed.
    fn visit(&mut self, node: &Node) -> bool {
        let holds_needed = node.body.iter().fold(false, |any, inner| self.visit(inner) | any);
        let is_needed = |name: &Name| self.needed.contains(name);
        let is_kept = holds_needed
            || match (node.kind, target(node, self.language)) {
                (_, Some(name)) => is_needed(name),
                (Kind::Statement, None) => variables(node, self.language).any(is_needed),
                (Kind::Declaration, _) => node
                    .entities(self.language)
                    .iter()
                    .any(|it| it.value.is_some() && is_needed(&it.name)),
                _ => false,
            };
        if is_kept && node.kind != Kind::Procedure && !node.is_directive() {
            self.need(node);
            // An arm runs only if those before it did not.
            node.body.iter().filter(|it| it.kind == Kind::Arm).for_each(|arm| self.need(arm));
        }
        self.kept.extend(is_kept.then_some(node.id));
        is_kept
    }

    fn need(&mut self, node: &Node) {
        let is_variable = |name: &&Name| !among(name, "if then else do call for while");
        self.needed.extend(variables(node, self.language).filter(is_variable).cloned());
    }

    fn cut(&self, node: &mut Node) {
        let stays = |it: &Node| {
            !it.is_executable()
                || self.kept.contains(&it.id)
                || matches!(it.kind, Kind::Arm | Kind::Label | Kind::Directive)
                || among(it.head.text(0), JUMPS)
        };
        node.body.retain(stays);
        node.body.iter_mut().filter(|it| it.is_executable()).for_each(|inner| self.cut(inner));
    }
}

/// `None` if most of the procedure would stay.
pub(super) fn slice(project: &mut Project, procedure: Id, result: &Name) -> Option<()> {
    let (node, language) = project.find(procedure)?;
    let mut slice = Slice { language, needed: [result.clone()].into(), kept: HashSet::new() };
    let mut count = 0;
    while slice.needed.len() > count {
        count = slice.needed.len();
        slice.visit(node);
    }
    let size = |node: &Node| node.all().filter(|it| it.is_executable()).count();
    let (before, node) = (size(node), project.node_mut(procedure)?);
    slice.cut(node);
    (size(node) * 2 <= before).then_some(())
}

#[test]
fn only_what_feeds_the_result_stays() {
    let source = "subroutine s(a, b)\nreal :: a(9), b(9), t, u, v\nt = 1\nu = 2\nv = 3\ndo i = 1, 9\nif (v > 0) then\nb(i) = u\n\
                  else\na(i) = t\nend if\nend do\ndo i = 1, 9\nb(i) = a(i)\nend do\nend\n";
    let mut project = Project::of("s.f90", source);
    let procedure = project.files[0].nodes[0].clone();
    let names = results(&procedure, Language::Fortran);
    assert_eq!(names, ["b", "a"].map(Name::from));
    slice(&mut project, procedure.id, &names[1]);
    let text = project.text();
    assert!(["t = 1", "v = 3", "a(i) = t"].iter().all(|it| text.contains(it)), "{text}");
    assert!(!text.contains("u = 2") && !text.contains("b(i) ="), "{text}");
}
