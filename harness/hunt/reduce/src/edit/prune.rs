//! Removes what nothing refers to. It goes by names alone, so the result is tried like any other.

use super::variables::undeclare;
use crate::syntax::{Entity, Id, Kind, Mentions, Name, Node, Project, Words, among, is_name};
use accord_events::Language;
use std::collections::{HashMap, HashSet};

/// The same for a Fortran procedure, for its C symbol and for the string that binds them.
pub(super) fn link_name(word: &str) -> String {
    word.trim_matches(['"', '\'', '_']).to_lowercase()
}

/// The procedures by their link names, and what the code outside procedures mentions.
#[derive(Default)]
struct CallGraph<'a> {
    procedures: HashMap<String, Vec<&'a Node>>,
    wanted: Vec<String>,
    /// It may call a procedure by a name that a macro or a string gives.
    has_other_language: bool,
}

impl<'a> CallGraph<'a> {
    fn note_mentions(&mut self, node: &Node, language: Language) {
        let declared = node.declared(language);
        let is_list = node.kind == Kind::Directive
            && node.head.text(0) == "routine"
            && !node.head.has("bind");
        let mentioned = node.head.iter().filter(|word| !declared.contains(&word.text) && !is_list);
        self.wanted.extend(mentioned.map(|word| link_name(&word.text)));
    }

    fn add(&mut self, nodes: &'a [Node], language: Language) {
        for node in nodes {
            match node.name(language) {
                Some(name)
                    if node.kind == Kind::Procedure
                        && !node.is_main(language)
                        && !(self.has_other_language && node.head.has("bind")) =>
                {
                    self.procedures.entry(link_name(name)).or_default().push(node);
                }
                _ if node.kind == Kind::Procedure || node.kind == Kind::Interface => {
                    self.wanted.extend(callees(node));
                }
                _ => {
                    self.note_mentions(node, language);
                    self.add(&node.body, language);
                }
            }
        }
    }
}

/// The link names of what a procedure may call. A Fortran member or array may be named like a subroutine.
fn callees(procedure: &Node) -> Vec<String> {
    let declarations = procedure.body.iter().filter(|node| !node.head.has("external"));
    let arrays = declarations.flat_map(|node| {
        let is_array =
            |it: &Entity| node.head.has("dimension") || node.head.text(it.range.start + 1) == "(";
        let is_fortran = among(node.head.text(0), "real integer logical complex");
        node.entities(Language::Fortran).into_iter().filter(move |it| is_fortran && is_array(it))
    });
    let arrays: Vec<_> = arrays.map(|entity| entity.name).collect();
    let of_node = |node: &Node| {
        let is_member = |at: &usize| {
            node.head.before(*at) == "%" && !node.head[*at].spaced && node.head.text(at + 1) != "("
        };
        let names = (0..node.head.len())
            .filter(|at| !is_member(at) && !arrays.contains(&node.head[*at].text));
        names
            .map(|at| &node.head[at])
            .chain(&node.tail)
            .map(|word| link_name(&word.text))
            .collect::<Vec<_>>()
    };
    procedure.all().flat_map(of_node).collect()
}

fn unreachable_procedures(project: &Project) -> HashSet<Id> {
    let has_other_language = project.files.iter().any(|it| it.language != Language::Fortran);
    let mut graph = CallGraph { has_other_language, ..CallGraph::default() };
    project.files.iter().for_each(|file| graph.add(&file.nodes, file.language));
    while let Some(name) = graph.wanted.pop() {
        let reached = graph.procedures.remove(&name).unwrap_or_default();
        graph.wanted.extend(reached.into_iter().flat_map(callees));
    }
    graph.procedures.into_values().flatten().map(|node| node.id).collect()
}

/// In C a `routine` directive with no name belongs to the function after it.
pub(super) fn remove_with_directives(
    nodes: &mut Vec<Node>,
    dead: &HashSet<Id>,
    language: Language,
) {
    let is_attached = |node: &Node| node.head.text(0) == "routine" && node.head.text(1) != "(";
    let pairs = nodes.windows(2).filter(|pair| is_attached(&pair[0]) && dead.contains(&pair[1].id));
    let attached: Vec<_> =
        pairs.filter(|_| language != Language::Fortran).map(|pair| pair[0].id).collect();
    nodes.retain(|node| !dead.contains(&node.id) && !attached.contains(&node.id));
}

/// Whether nothing in `scope` but `node` itself mentions what it declares.
pub(super) fn is_unused(node: &Node, scope: &Mentions, language: Language) -> bool {
    let (names, own) = (node.declared(language), Mentions::of(node.words()));
    names.iter().all(|name| scope.count(name) == own.count(name)) && !node.is_main(language)
}

#[derive(Default)]
struct Unused {
    nodes: HashSet<Id>,
    entities: HashMap<Id, Vec<Name>>,
}

impl Unused {
    fn search(&mut self, nodes: &[Node], scope: &Mentions, language: Language) {
        for node in nodes {
            match node.kind {
                Kind::Procedure => {
                    let mentions = Mentions::of(node.words());
                    self.search(&node.body, &mentions, language);
                    // An internal procedure of Fortran.
                    let inner = node.body.iter().filter(|inner| inner.kind == Kind::Procedure);
                    self.nodes.extend(
                        inner.filter(|it| is_unused(it, &mentions, language)).map(|it| it.id),
                    );
                }
                Kind::Type | Kind::Module
                    if node.name(language).is_some() && is_unused(node, scope, language) =>
                {
                    self.nodes.insert(node.id);
                }
                // A member's place may matter even if nothing names it.
                Kind::Type | Kind::Interface => {}
                _ => self.search(&node.body, scope, language),
            }
            for entity in node.entities(language) {
                let value = entity.value.clone().unwrap_or_default();
                let calls = value
                    .into_iter()
                    .any(|at| node.head.text(at) == "(" && is_name(node.head.before(at)));
                if scope.count(&entity.name) == 1 && (language == Language::Fortran || !calls) {
                    self.entities.entry(node.id).or_default().push(entity.name);
                }
            }
        }
    }
}

/// The classes of C++ that only their own methods mention, with those that are defined outside them.
fn unused_classes(project: &Project, mentions: &Mentions) -> Vec<Id> {
    let in_cpp =
        || project.all().filter(|(_, language)| *language == Language::Cpp).map(|(node, _)| node);
    let with_methods = |class| {
        let class: &Node = class;
        let name = class.name(Language::Cpp)?;
        let is_method = |node: &&Node| {
            node.kind == Kind::Procedure
                && node.head.windows(2).any(|it| it[0].text == *name && it.text(1) == "::")
        };
        let parts = Vec::from_iter(in_cpp().filter(is_method).chain([class]));
        let own = Mentions::of(parts.iter().flat_map(|it| it.words()));
        let is_unused =
            class.declared(Language::Cpp).iter().all(|it| mentions.count(it) == own.count(it));
        (is_unused && parts.len() > 1).then(|| Vec::from_iter(parts.iter().map(|it| it.id)))
    };
    in_cpp().filter(|it| it.kind == Kind::Type).filter_map(with_methods).flatten().collect()
}

/// The modules that give their users nothing.
fn hollow_modules(project: &Project) -> HashSet<Name> {
    let gives_nothing = |node: &Node| {
        node.kind == Kind::Contains
            || (node.head.len() <= 2 && among(node.head.text(0), "implicit private public save"))
    };
    let modules = project.all().filter(|(node, _)| node.kind == Kind::Module);
    let hollow = modules.filter(|(node, _)| node.body.iter().all(gives_nothing));
    hollow.filter_map(|(node, language)| node.name(language).cloned()).collect()
}

fn prune_once(project: &mut Project) {
    super::lists::trim_lists(project);
    let (mut unused, mentions) = (Unused::default(), Mentions::of(project.words()));
    project.files.iter().for_each(|file| unused.search(&file.nodes, &mentions, file.language));
    unused.nodes.extend(unreachable_procedures(project));
    unused.nodes.extend(unused_classes(project, &mentions));
    let hollow = hollow_modules(project);
    project.for_each_list(|nodes, language| {
        remove_with_directives(nodes, &unused.nodes, language);
        nodes.retain_mut(|node| {
            let mut names = unused.entities.get(&node.id).into_iter().flatten();
            node.used_module().is_none_or(|module| !hollow.contains(module))
                && names.all(|name| undeclare(node, name, language))
        });
    });
    super::tidy(project);
}

/// Without a main program, anything may be what the compiler trips over.
pub(crate) fn prune(project: &mut Project) {
    let mut weight = usize::MAX;
    while project.main().is_some() && project.weight() < weight {
        weight = project.weight();
        prune_once(project);
    }
}

#[test]
fn a_class_goes_with_the_methods_outside_it_and_a_handler_with_its_try() {
    let source = "struct A { A(); };\nA::A() {}\nstruct B { B(); };\nB::B() {}\n\
                  int main() { B b; use(b); catch (...) { lost(); } try { f(); } catch (int) {} catch (...) { kept(); } }\n";
    let mut project = Project::of("a.cpp", source);
    prune(&mut project);
    let text = project.text();
    assert!(text.starts_with("struct B") && text.contains("B::B()"), "{text}");
    assert!(text.contains("kept()") && !text.contains("lost()"), "{text}");
}
