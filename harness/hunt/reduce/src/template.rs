//! Turns trees back into programs.

use crate::normalise::is_about_form;
use crate::syntax::{File, Kind, Node, Project, Words, among};
use crate::ticket::Reproducer;
use crate::trial::is_mpi;
use accord_engine::Program;
use accord_events::Language;
use accord_run::build::recipe;
use accord_run::runner::Wanted;
use accord_run::{Requirement, Source};
use std::num::NonZeroU8;
use std::path::PathBuf;

const STARTS_MPI: &str = "mpi_init mpi_init_thread MPI_Init MPI_Init_thread";

/// Such as `bug.f90` for the file with the main program, and `bug-2.c` for another.
pub(crate) fn source_name(number: Option<usize>, language: Language) -> String {
    let number = number.map(|number| format!("-{number}")).unwrap_or_default();
    match language {
        Language::Fortran => format!("bug{number}.f90"),
        _ => format!("bug{number}.{language}"),
    }
}

/// MPI's flags go with the last use of it. A wrapper such as `mpif90` brings its own.
pub(crate) fn settle_mpi(program: &mut Program, compilers: &Wanted) {
    let is_wrapper = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("mpi"))
    };
    program.requires.retain(|need| !matches!(need, Requirement::Mpi | Requirement::CudaAwareMpi));
    if !is_mpi(program) {
        program.ranks = None;
        return;
    }
    program.ranks.get_or_insert(NonZeroU8::MIN);
    if !compilers.compilers.values().any(is_wrapper) {
        program.requires.insert(Requirement::Mpi);
    }
}

/// A program that starts MPI must end it, or its launcher fails. If an edit has taken that call away with much
/// else, the main program gets one. So the end of a program can be cut off, and later the start of MPI.
fn with_mpi_finalized(project: &Project) -> Option<Project> {
    let calls = |names| project.words().any(|word| among(&word.text, names));
    // A serial build may have stand-ins of its own.
    let is_own = project
        .procedures()
        .any(|(it, language)| it.name(language).is_some_and(|it| among(it, STARTS_MPI)));
    if !calls(STARTS_MPI) || calls("mpi_finalize MPI_Finalize") || is_own {
        return None;
    }
    let (main, language) = project.main()?;
    let holder = match language {
        Language::Fortran => {
            "block\ninteger :: ierror\ncall mpi_finalize(ierror)\nend block\nend\n"
        }
        _ => "int main() { MPI_Finalize(); }",
    };
    let call = File::parse(holder, language.into()).nodes.pop()?.body;
    let ends = |node: &Node| node.kind == Kind::Contains || among(node.head.text(0), "return stop");
    let end = main.body.iter().position(ends).unwrap_or(main.body.len());
    let mut finalized = project.clone();
    finalized.node_mut(main.id)?.body.splice(end..end, call);
    Some(finalized)
}

pub(crate) struct Template<'a> {
    pub original: &'a Reproducer,
    pub compilers: &'a Wanted,
}

impl Template<'_> {
    pub fn reproducer(&self, project: &Project) -> Reproducer {
        let had_it = self.original.program.code.mentions("mpi_finalize");
        let finalized = with_mpi_finalized(project).filter(|_| had_it);
        let project = finalized.as_ref().unwrap_or(project);
        let mut reproducer = self.original.clone();
        let main = project.files.iter().position(File::has_main).unwrap_or(0);
        let source = |(index, file): (usize, &File)| {
            let name =
                source_name((index != main).then_some(index + 1), file.language).parse().ok()?;
            Some(Source { name, language: Some(file.language), text: file.text(), original: None })
        };
        let program = &mut reproducer.program;
        program.sources = project.files.iter().enumerate().filter_map(source).collect();
        program.language = recipe::linker(program);
        program.flags.retain(|flag| !is_about_form(flag));
        program.library.clear();
        settle_mpi(program, self.compilers);
        reproducer
    }
}
