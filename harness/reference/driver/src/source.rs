//! What kind of file an input is, by GCC's rules.

use accord_events::Language;
use std::path::Path;

#[derive(Debug, Clone, PartialEq)]
pub struct Input {
    /// As it was written. `-` is the standard input.
    pub path: String,
    /// The value of the `-x` before it.
    pub named_language: Option<String>,
    /// Nothing for an object, a library, a header or assembly.
    pub source: Option<SourceKind>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SourceKind {
    pub language: Language,
    /// Unless a flag says otherwise.
    pub needs_preprocessing: bool,
    pub is_fixed_form: bool,
}

impl Input {
    /// `driver` is the language of the compiler that was asked for: `g++` takes C for C++.
    pub fn new(path: String, named_language: Option<String>, driver: Language) -> Self {
        let extension = Path::new(&path).extension().unwrap_or_default().to_string_lossy();
        let c = if driver == Language::Cpp { Language::Cpp } else { Language::C };
        let by_extension = || match &*extension {
            "c" => Some((c, true)),
            "i" => Some((c, false)),
            "cc" | "cp" | "cxx" | "cpp" | "CPP" | "c++" | "C" => Some((Language::Cpp, true)),
            "ii" => Some((Language::Cpp, false)),
            "f" | "for" | "ftn" | "f90" | "f95" | "f03" | "f08" | "fi" | "fii" => {
                Some((Language::Fortran, false))
            }
            "F" | "FOR" | "FTN" | "fpp" | "FPP" | "F90" | "F95" | "F03" | "F08" => {
                Some((Language::Fortran, true))
            }
            _ => None,
        };
        let kind = match named_language.as_deref() {
            None => by_extension(),
            Some("c") => Some((Language::C, true)),
            Some("cpp-output") => Some((Language::C, false)),
            Some("c++") => Some((Language::Cpp, true)),
            Some("c++-cpp-output") => Some((Language::Cpp, false)),
            Some("f77" | "f95") => Some((Language::Fortran, false)),
            Some("f77-cpp-input" | "f95-cpp-input") => Some((Language::Fortran, true)),
            Some(_) => None,
        };
        let is_fixed_form = named_language.as_deref().is_some_and(|it| it.starts_with("f77"))
            || matches!(&*extension.to_ascii_lowercase(), "f" | "for" | "ftn" | "fpp" | "fi");
        let source = kind.map(|(language, needs_preprocessing)| SourceKind {
            language,
            needs_preprocessing,
            is_fixed_form,
        });
        Self { path, named_language, source }
    }

    pub fn is_standard_input(&self) -> bool {
        self.path == "-"
    }

    /// As messages give it.
    pub fn name(&self) -> &str {
        if self.is_standard_input() { "<stdin>" } else { &self.path }
    }

    /// Its name with no folder and no extension.
    pub fn stem(&self) -> String {
        Path::new(&self.path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The words that give it to GCC.
    pub fn words(&self) -> Vec<&str> {
        match &self.named_language {
            Some(language) => vec!["-x", language, &self.path],
            None => vec![&self.path],
        }
    }
}
