//! Puts each Fortran file after those whose modules it uses.

use super::Kind;
use accord_events::Language;
use accord_run::{Code, Source};
use accord_syntax::Tree;
use accord_syntax::declarations::used_module;

fn defines(tree: &Tree, module: &str) -> bool {
    tree.roots().any(|node| node.kind() == Kind::Module && node.name() == Some(module))
}

/// An order that works already is kept.
pub(crate) fn put_in_compile_order(code: &mut Code) {
    let parse = |source: &Source| {
        let text = if source.language == Some(Language::Fortran) { &*source.text } else { "" };
        Tree::parse(text, code.dialect_of(source))
    };
    let trees: Vec<_> = code.sources.iter().map(parse).collect();
    let earlier = |index: usize| -> Vec<usize> {
        let used = trees[index].nodes().filter_map(|it| used_module(it.kind(), it.head()));
        let defining = used.filter_map(|it| trees.iter().position(|tree| defines(tree, &it.text)));
        defining.filter(|other| *other != index).collect()
    };
    let mut waiting: Vec<_> = (0..trees.len()).map(|index| (index, earlier(index))).collect();
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let ready =
            waiting.iter().position(|(_, needed)| needed.iter().all(|it| order.contains(it)));
        // A cycle is for the compiler to report.
        order.push(waiting.remove(ready.unwrap_or(0)).0);
    }
    code.sources = order.into_iter().map(|index| code.sources[index].clone()).collect();
}
