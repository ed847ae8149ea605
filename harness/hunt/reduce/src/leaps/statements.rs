//! Adds statements to a program.

use crate::syntax::{Id, Kind, Node, Project, Words, lex, lex_as};
use accord_events::Language;

/// A statement in each language, and the header that C needs for it.
pub(super) struct Statement {
    fortran: String,
    c: String,
    header: &'static str,
}

impl Statement {
    pub fn stop() -> Self {
        Self { fortran: "stop".into(), c: "exit(0)".into(), header: "stdlib" }
    }

    pub fn mark(text: &str) -> Self {
        let c = format!("fputs(\"{text}\\n\", stderr)");
        Self { fortran: format!("call accord_mark('{text}')"), c, header: "stdio" }
    }

    pub fn print(text: &str) -> Self {
        Self {
            fortran: format!("print *, '{text}'"),
            c: format!("puts(\"{text}\")"),
            header: "stdio",
        }
    }

    /// Gives the id of the new statement.
    pub fn insert(&self, project: &mut Project, id: Id, side: Side) -> Option<Id> {
        let language = project.find(id)?.1;
        let include = format!("include <{}.h>", self.header);
        let node = Node { id: project.new_id(), ..Node::new(Kind::Preprocessor, lex(&include)) };
        let file = project.files.iter_mut().find(|it| it.all().any(|it| it.id == id))?;
        if language != Language::Fortran
            && file.nodes.iter().all(|it| it.head.spelling() != include)
        {
            file.nodes.insert(0, node);
        }
        insert(
            project,
            id,
            side,
            if language == Language::Fortran { &self.fortran } else { &self.c },
        )
    }
}

/// Gives the id of the new statement.
pub(super) fn insert(project: &mut Project, id: Id, side: Side, text: &str) -> Option<Id> {
    let words = lex_as(text, project.find(id)?.1);
    let (new, (nodes, index)) = (project.new_id(), project.place_of(id)?);
    nodes.insert(
        index + usize::from(side == Side::After),
        Node { id: new, ..Node::new(Kind::Statement, words) },
    );
    Some(new)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Before,
    After,
}
