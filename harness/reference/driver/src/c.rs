//! Compiles a source in C or C++.

use crate::arguments::Flag;
use crate::build::Job;
use crate::failure::{self, Failure, Result};
use crate::{cuda, gcc};
use accord_events::Language;
use accord_syntax::Tree;

/// With this the preprocessor expands macros in the directives that GCC knows, and keeps a `_Pragma` in its place among a
/// macro's arguments. It reads no clause. The compiler proper never gets it.
pub const EXPAND_DIRECTIVES: &str = "-Wp,-fopenacc";
/// The directives that GCC does not know, up to release 16.
const UNEXPANDED: [&[u8]; 3] = [b"init", b"set", b"shutdown"];
const SENTINEL: &[u8] = b"#pragma acc ";

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|byte| *byte == b'\n')
}

/// nvc++ has C's `restrict`, which in C++ may be a name. A name is never followed by another, as in `*restrict x`.
fn has_restrict(text: &[u8]) -> bool {
    let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
    let text = String::from_utf8_lossy(text);
    text.match_indices("restrict").any(|(at, word)| {
        let (before, after) = (text[..at].trim_end(), &text[at + word.len()..]);
        before.strip_suffix("const").unwrap_or(before).trim_end().ends_with(['*', '&'])
            && !after.starts_with(is_in_name)
            && after.trim_start().starts_with(is_in_name)
    })
}

pub fn compile(job: &Job) -> Result<()> {
    let (text, messages) =
        if job.kind.needs_preprocessing && !job.build.request.has("-fpreprocessed") {
            preprocess(job)?
        } else {
            (job.read_source()?, Vec::new())
        };
    let keyword = Flag::new("-Drestrict=__restrict__");
    if job.kind.language == Language::Cpp && !job.flags.contains(&keyword) && has_restrict(&text) {
        let mut job = job.clone();
        job.flags.insert(0, keyword);
        return compile(&job);
    }
    // Most sources have no directive, and are not worth parsing.
    let may_be_directive = |line: &[u8]| {
        let line = line.trim_ascii_start().strip_prefix(b"#").unwrap_or_default();
        let line = line.trim_ascii_start().strip_prefix(b"pragma").unwrap_or_default();
        line.trim_ascii_start().starts_with(b"acc")
    };
    if !lines(&text).any(may_be_directive) {
        return job.compile_untouched();
    }
    failure::pass_on(&messages);
    let tree = Tree::parse(text, job.kind.language.into());
    let translation = accord_translator::c::translate(&tree, job.input.name())?;
    let extension = if job.kind.language == Language::Cpp { "ii" } else { "i" };
    let file = job.write(&format!("translated.{extension}"), &translation.source)?;
    let language = if job.kind.language == Language::Cpp { "c++-cpp-output" } else { "cpp-output" };
    let mut command = job.for_translated();
    command.args(["-x", language]).arg(file);
    job.compile_translated(command, &translation)
}

/// The text, and the preprocessor's warnings. It also writes the list of dependencies, if one is asked for.
fn preprocess(job: &Job) -> Result<(Vec<u8>, Vec<u8>)> {
    let output = gcc::capture(job.preprocessor(|_| true)?.arg(EXPAND_DIRECTIVES))?;
    if let Err(failed) = Failure::unless_success(output.status) {
        let missing = cuda::in_missing_header(&String::from_utf8_lossy(&output.stderr));
        return Err(missing.unwrap_or_else(|| {
            failure::pass_on(&output.stderr);
            failed
        }));
    }
    if let Some(refusal) = cuda::in_preprocessed(&output.stdout) {
        return Err(refusal);
    }
    Ok((expand_the_rest(job, output.stdout)?, output.stderr))
}

/// What follows the sentinel, if this is a directive that may still hold a macro.
fn unexpanded(line: &[u8]) -> Option<&[u8]> {
    let rest = line.strip_prefix(SENTINEL)?;
    let name = rest.split(|byte| !byte.is_ascii_alphabetic()).next()?;
    (UNEXPANDED.contains(&name) && rest.trim_ascii() != name).then_some(rest)
}

/// Gives the preprocessor those directives as ordinary text, each after the definitions that precede it.
fn expand_the_rest(job: &Job, text: Vec<u8>) -> Result<Vec<u8>> {
    const START: &[u8] = b"__accord_directive ";
    if !lines(&text).any(|line| unexpanded(line).is_some()) {
        return Ok(text);
    }
    let mut command = job.preprocessor(|flag| !flag.is_for_dependencies())?;
    let with_definitions = gcc::read(command.args([EXPAND_DIRECTIVES, "-dD", "-w"]))?;
    let mut extract = Vec::new();
    for line in lines(&with_definitions) {
        if let Some(directive) = unexpanded(line) {
            extract.extend([START, directive].concat());
        } else if line.starts_with(b"#define ") || line.starts_with(b"#undef ") {
            extract.extend(line);
        }
    }
    let language = if job.kind.language == Language::Cpp { "c++" } else { "c" };
    let mut command = job.build.gcc.command();
    command.args(["-E", "-P", "-w", "-undef", "-nostdinc", "-x", language]);
    let expanded = gcc::read(command.arg(job.write("directives", &extract)?))?;
    let mut expanded = lines(&expanded).filter_map(|line| line.strip_prefix(START));
    let mut result = Vec::with_capacity(text.len());
    for line in lines(&text) {
        match unexpanded(line).and_then(|_| expanded.next()) {
            Some(directive) => result.extend([SENTINEL, directive].concat()),
            None => result.extend(line),
        }
    }
    Ok(result)
}
