//! The guard for where `accord check` is blind. It cannot see a missing clause behind a crash, nor once a defect
//! has spoilt the data. So there a clause may go only with the last use of its variable in device code.

use crate::syntax::{File, Kind, Name, Node, Word, Words, among, is_name};
use accord_engine::Program;
use std::collections::BTreeSet;

const CLAUSES: &str = "copy copyin copyout create attach deviceptr device host self";

#[derive(Debug, Clone, Default)]
pub(super) struct Mappings {
    /// Each data clause with each variable, or last member, that it names.
    clauses: BTreeSet<(Name, Name)>,
    used_on_device: BTreeSet<Name>,
}

fn is_device_code(node: &Node) -> bool {
    let is_routine =
        |inner: &Node| inner.kind == Kind::Directive && inner.head.text(0) == "routine";
    match node.kind {
        Kind::Construct => among(node.head.text(0), "parallel kernels serial loop"),
        Kind::Procedure => node.body.iter().any(is_routine),
        _ => false,
    }
}

impl Mappings {
    pub fn of(program: &Program) -> Self {
        let mut mappings = Self::default();
        for source in &program.sources {
            mappings.add(&File::parse(&source.text, program.code.dialect_of(source)));
        }
        mappings
    }

    fn add(&mut self, file: &File) {
        for node in file.all() {
            if node.is_directive() {
                self.add_clauses(&node.head);
            }
            if is_device_code(node) {
                let words = node.body.iter().flat_map(Node::words);
                self.used_on_device.extend(words.map(|word| word.text.clone()));
            }
        }
    }

    fn add_clauses(&mut self, directive: &[Word]) {
        let is_data_clause =
            |at: &usize| among(directive.text(*at), CLAUSES) && directive.text(at + 1) == "(";
        for at in directive.top_level().filter(is_data_clause) {
            for item in directive.arguments(at + 1) {
                let last =
                    directive.outermost(item).filter(|it| is_name(directive.text(*it))).last();
                self.clauses.extend(
                    last.map(|it| (directive[at].text.clone(), directive[it].text.clone())),
                );
            }
        }
    }

    /// Whether it has each clause of `parent` that its device code may need.
    pub fn keeps(&self, parent: &Self) -> bool {
        parent
            .clauses
            .difference(&self.clauses)
            .all(|(_, name)| !self.used_on_device.contains(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Project;

    fn of(clauses: &str, kernel: &str) -> Mappings {
        let text = format!(
            "void f(void) {{\n#pragma acc enter data {clauses}\n#pragma acc serial\n{{ {kernel} }}\nb[0] = 1;\n}}\n"
        );
        let mut mappings = Mappings::default();
        mappings.add(&Project::of("f.c", &text).files[0]);
        mappings
    }

    #[test]
    fn a_clause_goes_only_with_the_last_use_on_the_device() {
        let parent = of("copyin(s.a[0:n], b[0:n])", "s.a[0] = b[0];");
        assert!(of("copyin(s.a[0:1], b)", "s.a[0] = b[0];").keeps(&parent));
        assert!(of("copyin(s.a[0:n])", "s.a[0] = 1;").keeps(&parent));
        assert!(!of("copyin(s.a[0:n])", "s.a[0] = b[0];").keeps(&parent));
        assert!(!of("copyin(s, b[0:n])", "s.a[0] = b[0];").keeps(&parent));
        assert!(!of("create(s.a[0:n], b[0:n])", "s.a[0] = b[0];").keeps(&parent));
    }
}
