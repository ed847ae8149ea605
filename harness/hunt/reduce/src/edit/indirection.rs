//! Takes away Fortran's ways of reaching a thing by another name: generics, bindings, extended types and the results
//! of functions. The other edits can then drop parameters and inline calls.

use super::{Variable, variables};
use crate::syntax::{Id, Kind, Name, Node, Project, Word, Words, among, is_name, lex, splice};
use accord_events::Language::Fortran;
use std::collections::HashMap;

/// Whether [`bypass`] may fit a node in a list of `parent`'s kind.
pub(super) fn is_indirection(node: &Node, parent: Option<Kind>) -> bool {
    match node.kind {
        Kind::Interface => only_specific(node).is_some(),
        Kind::Type => node.head.has("extends"),
        Kind::Procedure => node.head.find("function").is_some(),
        _ => parent == Some(Kind::Type) && binding(node).is_some(),
    }
}

pub(super) fn bypass(project: &mut Project, id: Id) -> Option<()> {
    let node = project.find(id)?.0.clone();
    if node.kind == Kind::Procedure {
        return make_subroutine(project, &node);
    }
    let (nodes, index) = project.place_of(id)?;
    nodes.remove(index);
    match node.kind {
        Kind::Interface => rename(project, node.head.text(1), only_specific(&node)?),
        Kind::Type => merge_into_parent(project, &node)?,
        _ if node.head.text(0) == "generic" => {
            let (name, specific) = binding(&node)?;
            rename(project, name, specific);
        }
        _ => {
            let (name, procedure) = binding(&node)?;
            project.for_each_node(|node, _| call_directly(&mut node.head, name, procedure));
        }
    }
    Some(())
}

/// For each generic interface and binding, the procedures that it stands for.
pub(super) fn specifics(project: &Project) -> HashMap<&Name, Vec<&Name>> {
    let mut all = HashMap::<_, Vec<_>>::new();
    for (node, _) in project.all().filter(|(_, language)| *language == Fortran) {
        match (node.kind, &node.head[..]) {
            (Kind::Type, _) => {
                let bindings = node.body.iter().filter_map(binding);
                bindings.for_each(|(name, procedure)| all.entry(name).or_default().push(procedure));
            }
            (Kind::Interface, [_, name]) => {
                let listed = node.body.iter().flat_map(|list| &list.head).map(|it| &it.text);
                all.entry(&name.text).or_default().extend(listed);
            }
            _ => {}
        }
    }
    all
}

fn rename(project: &mut Project, from: &str, to: &Name) {
    project.for_each_node(|node, _| {
        let words = node.head.iter_mut().chain(&mut node.tail);
        words.filter(|word| &*word.text == from).for_each(|word| word.text = to.clone());
    });
}

fn only_specific(interface: &Node) -> Option<&Name> {
    let [list] = &interface.body[..] else { return None };
    let is_one = list.kind != Kind::Procedure && list.head.has("procedure") && !list.head.has(",");
    list.head.last().filter(|_| is_one && interface.head.len() == 2).map(|word| &word.text)
}

/// The name after `%`, and the one procedure or binding that it stands for.
fn binding(node: &Node) -> Option<(&Name, &Name)> {
    let head = &node.head[..];
    let list = head.tail(head.find("::").unwrap_or(0) + 1);
    let is_binding = among(head.text(0), "procedure generic")
        && !["pointer", "deferred", "nopass"].iter().any(|it| head.has(it));
    match list {
        [name] if is_binding => Some((&name.text, &name.text)),
        [name, _, target] if is_binding && list.text(1) == "=>" => Some((&name.text, &target.text)),
        _ => None,
    }
}

/// `x%name(a)` becomes `procedure(x, a)`.
fn call_directly(head: &mut Vec<Word>, name: &str, procedure: &str) {
    for at in (0..head.len()).rev() {
        if !is_name(head.text(at)) || head.before(at) == "%" {
            continue;
        }
        let end = head.after_path(at, "%");
        let Some(mark) = head.outermost(at..end).filter(|it| head.text(*it) == "%").last() else {
            continue;
        };
        if head.text(mark + 1) == name {
            let others = if head.text(mark + 2) == "(" { head.group(mark + 2) } else { &[] };
            let mut call = lex(&format!("{procedure}("));
            call.extend(head[at..mark].iter().map(|it| Word { spaced: false, ..it.clone() }));
            call.extend(lex(if others.is_empty() { "" } else { "," }));
            call.extend(others.iter().cloned().chain(lex(")")));
            splice(head, at..end, &call);
        }
    }
}

fn merge_into_parent(project: &mut Project, extension: &Node) -> Option<()> {
    let name = extension.name(Fortran)?;
    let parent = &extension.head.get(extension.head.find("extends")? + 2)?.text;
    let is_parent = |node: &&Node| node.kind == Kind::Type && node.name(Fortran) == Some(parent);
    let id = project.all().map(|(node, _)| node).find(is_parent)?.id;
    let heir = project.node_mut(id)?;
    if let Some(at) = heir.head.find("abstract") {
        heir.head.drain(at.checked_sub(1)?..=at);
    }
    let split = |body: &[Node]| {
        let at = body.iter().position(|it| it.kind == Kind::Contains).unwrap_or(body.len());
        (body[..at].to_vec(), body[at..].to_vec())
    };
    let ((members, bindings), (more_members, mut more_bindings)) =
        (split(&heir.body), split(&extension.body));
    more_bindings.retain(|it| bindings.is_empty() || it.kind != Kind::Contains);
    heir.body = [members, more_members, bindings, more_bindings].concat();
    rename(project, name, parent);
    Some(())
}

/// Each statement that uses the function's result only calls it.
fn make_subroutine(project: &mut Project, function: &Node) -> Option<()> {
    let (name, head) = (function.name(Fortran)?, &function.head[..]);
    let list = head.find("function")? + 2;
    if head.find("result").is_none() {
        variables::forget(project, &Variable { scope: Some(function.id), name: name.clone() });
    }
    project.for_each_node(|node, _| {
        let is_call = |at: &usize| node.head.text(*at) == &**name && node.head.text(at + 1) == "(";
        if node.id == function.id {
            node.head = [
                &lex(&format!("subroutine {name}")),
                head.get(list..head.after(list)).unwrap_or_default(),
            ]
            .concat();
            node.tail = lex("end subroutine");
        } else if node.kind == Kind::Statement
            && let Some(at) = (0..node.head.len()).find(is_call)
        {
            let arguments = &node.head[at + 1..node.head.after(at + 1)];
            node.head = [&lex(&format!("call {name}")), arguments].concat();
        }
    });
    Some(())
}

#[test]
fn each_indirection_is_bypassed() {
    let source = "module m\ntype, abstract :: base\ninteger :: n\nend type\ntype, extends(base) :: t\nreal :: r\ncontains\n\
        procedure :: get => get_t\ngeneric :: any => get\nend type\ninterface either\nmodule procedure only\nend interface\n\
        contains\nfunction get_t(x, k) result(s)\nclass(t) :: x\ns = k\nend function\nsubroutine only\nend subroutine\n\
        end module\nprogram p\nuse m\ntype(t) :: a(2)\nprint *, a(1)%any(3)\ncall either\nend\n";
    let mut project = Project::of("m.f90", source);
    for start in ["generic", "procedure", "interface", "function", "type, extends"] {
        let is_next = |node: &&Node| node.head.spelling().starts_with(start);
        let node = project.all().map(|it| it.0).find(is_next).unwrap().clone();
        assert!(is_indirection(&node, Some(Kind::Type)), "{start}");
        bypass(&mut project, node.id).unwrap();
    }
    let text = project.text();
    for part in [
        "type :: base\n    integer :: n\n    real :: r\n",
        "subroutine get_t(x, k)\n",
        "call get_t(a(1),3)",
        "call only",
        "type(base) :: a",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
}
