//! The files outside a program that its build reads: headers, included files and modules.

use crate::{Code, support};
use accord_events::Language;
use accord_syntax::declarations::used_module;
use accord_syntax::{Kind, Tree};
use regex::regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// What the probe names. Most programs name no more.
fn usual_names(language: Language) -> BTreeSet<String> {
    let names = match language {
        Language::Fortran => &["openacc"][..],
        Language::C | Language::Cpp => &["openacc.h", "stdio.h", "stdlib.h"],
    };
    names.iter().map(|name| (*name).to_owned()).collect()
}

pub(super) fn used_modules(tree: &Tree) -> impl Iterator<Item = String> {
    tree.nodes().filter_map(|node| Some(used_module(node.kind(), node.head())?.text.clone()))
}

/// For each language of a program, the files and modules that it names and does not have. An
/// `#include` of a macro gives the macro's name.
pub(super) struct ForeignNames(BTreeMap<Language, BTreeSet<String>>);

impl ForeignNames {
    pub fn of(program: &Code) -> Self {
        let mut own = BTreeSet::from_iter(program.sources.iter().map(|it| it.name.to_string()));
        own.extend(["accord.h", "accord", "iso_fortran_env", "iso_c_binding"].map(String::from));
        let mut named = BTreeMap::<_, BTreeSet<_>>::new();
        for tree in program.trees() {
            let names = named.entry(tree.dialect().language()).or_default();
            names.extend(tree.includes().chain(used_modules(&tree)));
            let modules = tree.roots().filter(|node| node.kind() == Kind::Module);
            own.extend(modules.filter_map(|node| node.name()).map(str::to_owned));
        }
        for (language, names) in &mut named {
            *names = &*names - &own;
            if names.is_subset(&usual_names(*language)) {
                *names = usual_names(*language);
            }
        }
        Self(named)
    }

    pub fn absolute_includes(&self) -> impl Iterator<Item = PathBuf> {
        self.0.values().flatten().map(PathBuf::from).filter(|path| path.is_absolute())
    }

    pub fn are_usual(&self) -> bool {
        self.0.iter().all(|(language, names)| *names == usual_names(*language))
    }

    /// A program that reads all the outside files that `program` may, and does nothing else. Many programs
    /// have the same one. It does not compile if a name is not what it seems, such as a macro's.
    pub fn stand_in(&self, program: &Code) -> Code {
        let source = |(&language, names): (_, &BTreeSet<String>)| match language {
            Language::Fortran => {
                let uses: String = names.iter().map(|it| format!("use {it}\n")).collect();
                support::source("names.F90", language, &(uses + "end\n"))
            }
            // The two forms of `#include` search different folders.
            Language::C | Language::Cpp => {
                let lines = names.iter().map(|it| format!("#include <{it}>\n#include \"{it}\"\n"));
                support::source(&format!("names.{language}"), language, &String::from_iter(lines))
            }
        };
        let flags = program.flags.iter().filter(|flag| !flag.starts_with("-D")).cloned().collect();
        let sources = self.0.iter().map(source).collect();
        Code { flags, requires: program.requires.clone(), ..Code::new(program.language, sources) }
    }
}

/// The files in a compiler's rules for make that lie outside `folder`, where it ran.
pub(super) fn outside(rules: &str, folder: &Path) -> BTreeSet<PathBuf> {
    let unescape = |word: &str| word.replace('\\', "").replace("$$", "$");
    let files = regex!(r"(?:\\[ #]|[^\s\\])+")
        .find_iter(rules)
        .filter_map(|word| folder.join(unescape(word.as_str())).canonicalize().ok());
    let folder = folder.canonicalize().unwrap_or_default();
    files.filter(|file| file.is_file() && !file.starts_with(&folder)).collect()
}
