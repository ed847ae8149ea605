//! The code that is built into every program: step marks and value checks.

mod capability;
mod fortran_module;

pub use capability::capability_probe;
pub use fortran_module::fortran_module;

use crate::Source;
use accord_events::Language;
use std::ffi::{CString, c_char};

pub const HEADER: &str = include_str!("../../support/accord.h");
pub const C_SOURCE: &str = include_str!("../../support/accord.c");
pub const FORTRAN_SOURCE: &str = include_str!("../../support/accord_fortran.f90");
pub(crate) const OBJECT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/accord.o"));

unsafe extern "C" {
    fn accord_step(name: *const c_char);
}

/// Marks a step of this process, as a program's `accord_step` does.
pub fn mark(name: &str) {
    let name = CString::new(name).unwrap_or_default();
    // SAFETY: it takes a C string, and does not keep it.
    unsafe { accord_step(name.as_ptr()) }
}

/// A source of our own, whose name is written in our code.
pub fn source(name: &str, language: Language, text: &str) -> Source {
    Source {
        name: crate::RelativePath::literal(name),
        language: Some(language),
        text: text.to_owned(),
        original: None,
    }
}

/// It builds if the compiler has its own interface to the routines.
pub(crate) fn interface_probe(language: Language) -> Source {
    let text = match language {
        Language::Fortran => "use openacc\nend\n",
        _ => "#include <openacc.h>\n",
    };
    Source { text: text.to_owned(), ..probe(language) }
}

/// For a compiler that makes no programs.
pub(crate) fn front_end_probe(language: Language) -> Source {
    let text = match language {
        Language::Fortran => "integer :: a(_OPENACC)\n!$acc enter data create(a)\nend\n",
        _ => "int a[_OPENACC];\nvoid probe(void) {\n#pragma acc enter data create(a)\n}\n",
    };
    Source { text: text.to_owned(), ..probe(language) }
}

/// A minimal program that says what the implementation and its device are like.
pub(crate) fn probe(language: Language) -> Source {
    match language {
        Language::Fortran => source("probe.F90", language, include_str!("../../support/probe.F90")),
        Language::C => source("probe.c", language, include_str!("../../support/probe.c")),
        Language::Cpp => source("probe.cpp", language, include_str!("../../support/probe.c")),
    }
}
