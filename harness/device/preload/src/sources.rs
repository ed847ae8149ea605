//! The program's source files, which help to name its data.

use accord_events::Site;
use accord_syntax::{Dialect, Directive, TokenKind, Tree};
use std::collections::HashMap;
use std::sync::Arc;

const LARGEST_FILE: u64 = 64 << 20;

#[derive(Default)]
pub struct Sources {
    /// `None` for a file that cannot be read.
    trees: HashMap<String, Option<Tree>>,
    names: HashMap<Site, Arc<[String]>>,
}

fn parse(file: &str) -> Option<Tree> {
    std::fs::metadata(file).ok().filter(|it| it.is_file() && it.len() <= LARGEST_FILE)?;
    let bytes = std::fs::read(file).ok()?;
    Some(Tree::parse(&*encoding_rs::UTF_8.decode(&bytes).0, Dialect::of_file(file)))
}

fn names_at(tree: &Tree, line: u32) -> Vec<String> {
    if let Some(directive) = tree.directive_at(line) {
        return directive
            .clauses
            .iter()
            .flat_map(|it| &it.items)
            .map(|it| it.name.clone())
            .collect();
    }
    let statements = tree.nodes().filter(|node| node.own_lines().contains(&line));
    let tokens = statements.flat_map(|node| node.head());
    tokens.filter(|it| it.kind == TokenKind::Name).map(|it| it.text.clone()).collect()
}

impl Sources {
    fn tree(&mut self, file: &str) -> Option<&Tree> {
        self.trees.entry(file.to_owned()).or_insert_with(|| parse(file)).as_ref()
    }

    pub fn directive(&mut self, site: &Site) -> Option<&Directive> {
        self.tree(&site.file)?.directive_at(site.line)
    }

    /// The last line of the construct that begins at `site`.
    pub fn end_of_construct(&mut self, site: &Site) -> Option<u32> {
        let mut around = self.tree(&site.file)?.directives_around(site.line);
        around.find(|node| node.own_lines().contains(&site.line)).map(|node| node.last_line())
    }

    /// The names in the statement or the directive at `site`.
    pub fn names_near(&mut self, site: Option<&Site>) -> Arc<[String]> {
        let Some(site) = site else { return Arc::default() };
        if let Some(names) = self.names.get(site) {
            return names.clone();
        }
        let names = self.tree(&site.file).map(|tree| names_at(tree, site.line));
        self.names.entry(site.clone()).or_insert(names.unwrap_or_default().into()).clone()
    }
}
