//! Reads a source once, to learn what each name in it stands for.
//!
//! It follows scopes and declarations, and leaves expressions as runs of words. It never fails: what it does not
//! understand is read as an expression. Functions of system headers are skipped unless they hold a directive.

mod classes;
mod declarations;
mod declarators;
mod expressions;
mod functions;
mod names;
mod specifiers;
mod statements;
mod variables;

use super::outline::Outline;
use super::symbols::{Entity, GLOBAL, ScopeId, ScopeKind, Symbols};
use super::words::{Keyword, Word, keyword};
use accord_syntax::{Dialect, Tree, Words};
use std::collections::HashMap;

/// Code that is nested deeper is refused, so that no walk overflows the stack.
const DEEPEST: usize = 200;

/// What holds within one function.
#[derive(Default)]
struct Context<'a> {
    /// The class of `this`.
    class: Option<ScopeId>,
    brace: usize,
    /// The keywords of the loops and switches around, the innermost last.
    breakable: Vec<usize>,
    labels: Vec<(&'a str, usize)>,
    gotos: Vec<usize>,
}

struct Reader<'a> {
    words: &'a [Word<'a>],
    is_cpp: bool,
    found: Outline<'a>,
    /// The innermost last.
    scopes: Vec<ScopeId>,
    context: Context<'a>,
    /// The methods of the classes that are being read. They may use members that come later.
    postponed: Option<Vec<functions::Definition>>,
    is_public: bool,
    /// For each name of the program's data members, whether all that have it are static and may change.
    members: HashMap<&'a str, bool>,
    /// A `routine` directive that waits for its function.
    routine: Option<usize>,
    depth: usize,
}

pub(super) fn read<'a>(tree: &'a Tree, words: &'a [Word<'a>]) -> Outline<'a> {
    let is_cpp = tree.dialect() == Dialect::Cpp;
    let (marks, bodies, calls, jumps, defaults, loop_ends, stray_routines, too_deep) =
        Default::default();
    let symbols = Symbols::new();
    let found = Outline {
        tree,
        words,
        is_cpp,
        symbols,
        marks,
        bodies,
        calls,
        jumps,
        defaults,
        loop_ends,
        stray_routines,
        too_deep,
    };
    let mut reader = Reader {
        words,
        is_cpp,
        found,
        scopes: vec![GLOBAL],
        context: Context::default(),
        postponed: None,
        is_public: true,
        members: HashMap::new(),
        routine: None,
        depth: 0,
    };
    reader.declarations(0..words.len());
    reader.found.stray_routines.extend(reader.routine);
    reader.found.calls.sort_by_key(|it| it.at);
    reader.found
}

impl<'a> Reader<'a> {
    fn text(&self, at: usize) -> &'a str {
        self.words.text(at)
    }

    fn after(&self, at: usize) -> usize {
        self.words.after(at)
    }

    fn keyword(&self, at: usize) -> Option<Keyword> {
        keyword(self.words.name(at)?, self.is_cpp)
    }

    fn identifier(&self, at: usize) -> Option<&'a str> {
        self.words.name(at).filter(|it| keyword(it, self.is_cpp).is_none())
    }

    /// The index of the first of these words outside brackets, or `end`.
    fn next_of(&self, at: usize, end: usize, wanted: &[&str]) -> usize {
        self.words.outermost(at..end).find(|it| wanted.contains(&self.text(*it))).unwrap_or(end)
    }

    fn after_attributes(&self, mut at: usize) -> usize {
        loop {
            at = match self.keyword(at) {
                Some(Keyword::Attribute) => self.after(at + 1),
                _ if self.text(at) == "[" && self.text(at + 1) == "[" => self.after(at),
                _ => return at,
            }
        }
    }

    /// The scope to which a declaration adds its names.
    fn scope(&self) -> ScopeId {
        let is_own = |it: &&ScopeId| self.found.symbols[**it].kind != ScopeKind::Template;
        *self.scopes.iter().rfind(is_own).unwrap_or(&GLOBAL)
    }

    fn scope_kind(&self) -> ScopeKind {
        self.found.symbols[self.scope()].kind
    }

    fn new_scope(&mut self, kind: ScopeKind, name: &'a str) -> ScopeId {
        let parent = self.scope();
        self.found.symbols.add_scope(kind, name, parent)
    }

    fn declare(&mut self, name: &'a str, entity: Entity) {
        let scope = self.scope();
        self.found.symbols[scope].names.insert(name, entity);
    }

    /// `None` if what starts at `at` is nested too deeply.
    fn nested<T>(&mut self, at: usize, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == DEEPEST {
            self.found.too_deep.get_or_insert(at.min(self.words.len() - 1));
            return None;
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        Some(result)
    }

    fn within<T>(&mut self, scope: ScopeId, read: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(scope);
        let result = read(self);
        self.scopes.pop();
        result
    }

    fn within_block<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let block = self.new_scope(ScopeKind::Block, "");
        self.within(block, read)
    }
}
