//! Edits of procedures and their calls.

use super::Replacement;
use super::directives::is_routine;
use super::prune::remove_with_directives;
use super::variables::{substitute, undeclare};
use crate::syntax::{Id, Kind, Mentions, Name, Node, Project, Word, Words, among, lex, splice};
use accord_events::Language;
use accord_syntax::declarations::name_index;

/// Those of its parameters that it only declares.
pub(super) fn unused_parameters(procedure: &Node, language: Language) -> Vec<Name> {
    let mentions = Mentions::of(procedure.body.iter().flat_map(Node::words));
    let declared: Vec<_> = procedure.body.iter().flat_map(|node| node.entities(language)).collect();
    let is_unused = |name: &Name| {
        mentions.count(name) == declared.iter().filter(|entity| entity.name == *name).count()
    };
    procedure.parameters(language).into_iter().flatten().filter(is_unused).collect()
}

/// Takes one argument from each `procedure(…)` in `head`.
fn drop_argument(head: &mut Vec<Word>, procedure: &str, position: usize, keyword: &str) {
    for at in (0..head.len()).rev() {
        if head.text(at) != procedure || head.text(at + 1) != "(" {
            continue;
        }
        let is_wanted =
            |(index, item): &(usize, std::ops::Range<usize>)| match head.text(item.start + 1) {
                "=" => head.text(item.start) == keyword,
                _ => *index == position,
            };
        if let Some((_, item)) = head.arguments(at + 1).into_iter().enumerate().find(is_wanted) {
            Replacement::without_item(head, item).apply(head);
        }
    }
}

/// The declaration of a parameter, as one of a local variable.
pub(super) fn as_local(procedure: &Node, name: &Name, language: Language) -> Option<Node> {
    if language != Language::Fortran {
        let head = &procedure.head[..];
        let items = head.arguments(name_index(procedure.kind, head, language)? + 1);
        let item = items.into_iter().find(|item| head[item.clone()].has(name))?;
        return Some(Node::new(Kind::Declaration, head[item].to_vec()));
    }
    procedure.body.iter().find_map(|node| {
        let entities = node.entities(language);
        let entity = entities.iter().find(|entity| entity.name == *name)?;
        let mut head = node.head[..entity.range.end].to_vec();
        splice(&mut head, entities.first()?.range.start..entity.range.start, &[]);
        let attributes = head.items(0..head.find("::").unwrap_or(0)).into_iter().skip(1).rev();
        for attribute in attributes.collect::<Vec<_>>() {
            if among(head.text(attribute.start), "intent value optional") {
                head.drain(attribute.start - 1..attribute.end);
            }
        }
        Some(Node::new(Kind::Declaration, head))
    })
}

pub(super) fn drop_parameters(project: &mut Project, id: Id, names: &[Name]) -> Option<()> {
    let (procedure, language) = project.find(id)?;
    let own_name = procedure.name(language)?.clone();
    // What calls it through a pointer would keep its arguments.
    let takes_address = |(node, _): (&Node, _)| {
        !node.is_directive()
            && (0..node.head.len())
                .any(|at| node.head[at].text == own_name && node.head.text(at + 1) != "(")
    };
    if !names.is_empty() && language != Language::Fortran && project.all().any(takes_address) {
        return None;
    }
    for name in names {
        let procedure = project.find(id)?.0;
        let position =
            procedure.parameters(language).iter().position(|it| it.as_ref() == Some(name))?;
        let is_used = !unused_parameters(procedure, language).contains(name);
        let local = as_local(procedure, name, language).filter(|_| is_used);
        let local = local.map(|local| Node { id: project.new_id(), ..local });
        project.for_each_node(|node, its_language| {
            drop_argument(&mut node.head, &own_name, position, name);
            if node.kind == Kind::Procedure && node.name(its_language) == Some(&own_name) {
                node.body.retain_mut(|inner| undeclare(inner, name, its_language));
            }
        });
        let body = &mut project.node_mut(id)?.body;
        let at = if language == Language::Fortran { end_of_declarations(body) } else { 0 };
        body.splice(at..at, local);
    }
    Some(())
}

pub(crate) fn drop_unused_parameters(project: &mut Project) {
    let all = project.procedures().map(|(it, language)| (it.id, unused_parameters(it, language)));
    for (id, names) in Vec::from_iter(all) {
        drop_parameters(project, id, &names);
    }
}

fn end_of_declarations(body: &[Node]) -> usize {
    body.iter()
        .position(|node| node.is_executable() || node.kind == Kind::Contains)
        .unwrap_or(body.len())
}

/// The index of the procedure's name in a statement that is only a call.
pub(super) fn callee_index(node: &Node, language: Language) -> Option<usize> {
    let at = usize::from(language == Language::Fortran);
    let is_call = node.kind == Kind::Statement && (at == 0 || node.head.text(0) == "call");
    let is_all = node.head.len() == at + 1 || node.head.after(at + 1) == node.head.len();
    (is_call && is_all && at < node.head.len()).then_some(at)
}

/// Puts Fortran's specifications among those of `host`, unless it has them.
pub(super) fn hoist(specifications: Vec<Node>, host: &mut Node) {
    let language = Language::Fortran;
    let is_first = |node: &Node| among(node.head.text(0), "use import implicit");
    let mut at = host.body.iter().take_while(|node| is_first(node)).count();
    for mut node in specifications {
        let taken: Vec<_> = host.body.iter().flat_map(|own| own.declared(language)).collect();
        let is_new = host.body.iter().all(|own| own.head != node.head)
            && !among(node.head.text(0), "implicit private public")
            && taken.iter().all(|name| undeclare(&mut node, name, language));
        if is_new {
            host.body.insert(if node.used_module().is_some() { 0 } else { at }, node);
            at += 1;
        }
    }
}

pub(super) fn inline(project: &mut Project, call: Id, procedure: Id) -> Option<()> {
    let ((site, language), (callee, callee_language)) =
        (project.find(call)?, project.find(procedure)?);
    let caller = project.procedure_around(call)?.id;
    let holds_call = callee.all().any(|it| it.id == call);
    let arguments = site.head.arguments(callee_index(site, language)? + 1);
    let parameters = callee.parameters(language);
    if language != callee_language || arguments.len() != parameters.len() || holds_call {
        return None;
    }
    let mut body = callee.body.clone();
    // In two steps, since an argument may have the name of another parameter.
    let placeholder = |index: usize| format!("parameter__{index}");
    for (index, name) in parameters.iter().enumerate() {
        let Some(name) = name else { continue };
        body.retain_mut(|node| undeclare(node, name, language));
        substitute(&mut body, name, &lex(&placeholder(index)), language);
    }
    for (index, argument) in arguments.into_iter().enumerate() {
        substitute(&mut body, &placeholder(index), &site.head[argument], language);
    }
    body.retain(|node| !is_routine(node));
    remove_with_directives(project.place_of(procedure)?.0, &[procedure].into(), language);
    let statements = if language == Language::Fortran {
        let statements = body.split_off(end_of_declarations(&body));
        hoist(body, project.node_mut(caller)?);
        statements
    } else {
        vec![Node { id: procedure, body, ..Node::new(Kind::Block, Vec::new()) }]
    };
    let (nodes, index) = project.place_of(call)?;
    nodes.splice(index..=index, statements);
    Some(())
}
