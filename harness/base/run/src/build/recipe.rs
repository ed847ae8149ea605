//! The commands that make a program from its sources.

use super::dependencies::used_modules;
use crate::runner::Toolchain;
use crate::{Code, Requirement, Source};
use accord_events::Language;
use accord_syntax::Tree;
use regex::regex;

pub const EXECUTABLE: &str = "program";
/// The intermediate code of a program's last source, from a compiler that goes no further.
pub const LOWERED: &str = "lowered.mlir";
pub const SUPPORT_OBJECT: &str = "accord.o";
pub const FORTRAN_SUPPORT_OBJECT: &str = "accord_fortran.o";
pub const MODULE_SOURCE: &str = "accord_module.f90";
/// Has the module `openacc`, for a compiler that lacks one.
pub const INTERFACE_SOURCE: &str = "accord_openacc.f90";
const MODULE_OBJECT: &str = "accord_module.o";
/// The folder of `accord.h`, beside the sources.
pub const SUPPORT_FOLDER: &str = "accord-support";

/// Makes the static library of a program that has one.
pub const ARCHIVER: &str = "ar";
const ARCHIVER_MODE: &str = "rcs";
const LIBRARY: &str = "libparts.a";

/// One call of the compiler for a language, or of the archiver.
#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    pub language: Language,
    pub args: Vec<String>,
}

impl Call {
    /// Whether it compiles the Fortran module `accord` or `openacc`, and nothing of the program's own.
    pub fn builds_module(&self) -> bool {
        let compiles = |name| self.args.contains(&format!("{SUPPORT_FOLDER}/{name}"));
        compiles(MODULE_SOURCE) || compiles(INTERFACE_SOURCE)
    }

    /// Whether `args` are for the [`ARCHIVER`].
    pub fn builds_library(&self) -> bool {
        self.args.first().is_some_and(|first| first == ARCHIVER_MODE)
    }
}

/// A name that no compiler takes for an option or a response file.
fn operand(source: &Source) -> String {
    let name = source.name.as_str();
    if name.starts_with(['-', '@']) { format!("./{name}") } else { name.to_owned() }
}

/// Fortran's runtime is the hardest to link from another language, so its compiler links if it can.
pub fn linker(program: &Code) -> Language {
    let languages = program.languages();
    let first = [Language::Fortran, Language::Cpp].into_iter().find(|it| languages.contains(it));
    first.unwrap_or(Language::C)
}

/// Whether it calls the support code. Other programs are built exactly as their author would.
pub fn is_supported(program: &Code) -> bool {
    let names = ["accord_step", "accord_check", "accord_compare", "accord_done", "\"accord.h\""];
    names.iter().any(|name| program.mentions(name))
}

/// Whether it needs the Fortran module `accord`, which is then built with it.
pub fn uses_module(program: &Code) -> bool {
    let uses_it = |tree: Tree| used_modules(&tree).any(|name| name == "accord");
    linker(program) == Language::Fortran && is_supported(program) && program.trees().any(uses_it)
}

/// The Fortran support gets the program's flags, since these can change the size of a default kind.
pub fn support_flags(toolchain: &Toolchain, program: &Code) -> Vec<String> {
    let mut flags = toolchain.flags(program, Language::Fortran);
    flags.retain(|flag| !flag.starts_with("-D") && !flag.contains("fixed"));
    flags
}

/// The flags for those files of `program` that have OpenMP directives, if the others must not get them.
fn openmp_flags_apart<'a>(toolchain: &'a Toolchain, program: &Code) -> Option<&'a Vec<String>> {
    let need = Requirement::Openmp;
    let is_apart = program.requires.contains(&need) && toolchain.keeps_apart(need);
    toolchain.capabilities.get(&need).filter(|_| is_apart)
}

/// Whether it may name OpenACC's module or a header of it, and its compiler has none.
pub fn needs_interface(toolchain: &Toolchain, program: &Code) -> bool {
    let lacks_it = toolchain.compilers.get(&program.language).is_some_and(|it| it.lacks_interface);
    let names = regex!(r#"(?i)\buse\b.*\bopenacc|include\s*[<"'](openacc|acc_)"#);
    lacks_it && program.sources.iter().any(|source| names.is_match(&source.text))
}

/// The flags for the sources of `program` in `language`.
fn source_flags(
    toolchain: &Toolchain,
    program: &Code,
    language: Language,
    extra: &[String],
) -> Vec<String> {
    let feedback = toolchain.profile.feedback.iter().flat_map(|feedback| feedback.flags.clone());
    let has_header = (is_supported(program) && language != Language::Fortran)
        || needs_interface(toolchain, program);
    let header = has_header.then(|| format!("-I{SUPPORT_FOLDER}"));
    let mut flags = toolchain.flags(program, language);
    flags.extend(feedback.chain(extra.iter().cloned()).chain(header));
    flags
}

/// For a compiler that makes no program: one call for each source.
fn without_linking(toolchain: &Toolchain, program: &Code, extra: &[String]) -> Vec<Call> {
    let call = |language, mut args: Vec<String>, source: String, output: String| {
        // Libraries and debug information come later, and flang's compiler proper refuses their flags.
        args.retain(|flag| !flag.starts_with("-l") && !flag.starts_with("-g"));
        args.push(source);
        args.extend(["-o".into(), output].into_iter().filter(|_| toolchain.only_lowers(language)));
        Call { language, args }
    };
    let has_interface = linker(program) == Language::Fortran && needs_interface(toolchain, program);
    let modules =
        [has_interface.then_some(INTERFACE_SOURCE), uses_module(program).then_some(MODULE_SOURCE)];
    let modules = modules.into_iter().flatten().map(|name| {
        let source = format!("{SUPPORT_FOLDER}/{name}");
        let output = format!("{source}.mlir");
        call(Language::Fortran, support_flags(toolchain, program), source, output)
    });
    let sources = program.sources.iter().filter_map(|source| Some((source, source.language?)));
    let own = sources.map(|(source, language)| {
        let flags = source_flags(toolchain, program, language, extra);
        call(language, flags, operand(source), LOWERED.into())
    });
    modules.chain(own).collect()
}

pub fn recipe(toolchain: &Toolchain, program: &Code, extra: &[String]) -> Vec<Call> {
    let (linker, supported) = (linker(program), is_supported(program));
    if toolchain.compilers.get(&linker).is_some_and(|compiler| compiler.front_end_only) {
        return without_linking(toolchain, program, extra);
    }
    let flags = |language| source_flags(toolchain, program, language, extra);
    let (mut calls, mut link) = (Vec::new(), flags(linker));
    // A library named among the flags must come after the code that needs it.
    let libraries: Vec<_> = link.extract_if(.., |flag| flag.starts_with("-l")).collect();
    let module = uses_module(program).then_some(MODULE_OBJECT);
    if module.is_some() {
        let [source, object] =
            [MODULE_SOURCE, MODULE_OBJECT].map(|name| format!("{SUPPORT_FOLDER}/{name}"));
        let mut args = support_flags(toolchain, program);
        args.extend(["-O0".into(), "-c".into(), source, "-o".into(), object]);
        calls.push(Call { language: Language::Fortran, args });
    }
    let openmp = openmp_flags_apart(toolchain, program);
    let mut members = Vec::new();
    for (index, source) in program.sources.iter().enumerate() {
        let is_member = program.library.contains(&source.name);
        match source.language {
            Some(language) if language == linker && !is_member && openmp.is_none() => {
                link.push(operand(source))
            }
            Some(language) => {
                let object = format!("part{index}.o");
                let mut args = flags(language);
                let has_openmp =
                    || Tree::parse(&source.text, program.dialect_of(source)).has_openmp();
                args.extend(openmp.filter(|_| has_openmp()).into_iter().flatten().cloned());
                args.extend(["-c".into(), operand(source), "-o".into(), object.clone()]);
                calls.push(Call { language, args });
                if is_member { members.push(object) } else { link.push(object) }
            }
            None => {}
        }
    }
    if toolchain.compilers.contains_key(&linker) {
        if !members.is_empty() {
            let args = [vec![ARCHIVER_MODE.into(), LIBRARY.into()], members].concat();
            calls.push(Call { language: linker, args });
            link.push(LIBRARY.into());
        }
        let fortran = (linker == Language::Fortran).then_some(FORTRAN_SUPPORT_OBJECT);
        let objects =
            module.into_iter().chain(fortran).chain([SUPPORT_OBJECT]).filter(|_| supported);
        link.extend(objects.map(|object| format!("{SUPPORT_FOLDER}/{object}")));
        link.extend(["-o".into(), EXECUTABLE.into()]);
        link.extend(libraries.into_iter().chain(toolchain.profile.libraries.clone()));
    }
    calls.push(Call { language: linker, args: link });
    calls
}
