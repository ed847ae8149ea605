//! Takes a program's sources and flags from a `compile_commands.json`.

use crate::syntax::File;
use accord_events::Language;
use accord_run::{Error, Result, files};
use accord_syntax::Dialect;
use serde::Deserialize;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 64 << 20;
/// They name the files of one compilation, in the word after them.
const OUTPUTS: [&str; 7] = ["-o", "-MF", "-MT", "-MQ", "-J", "-module", "-x"];
/// Their value may be the next word.
const FOLDERS: [&str; 3] = ["-I", "-isystem", "-iquote"];
/// The runner has its own for these, or they are about the build's own files.
const DROPPED: [&str; 7] =
    ["-J", "-MD", "-MMD", "-MP", "-fopenacc", "-foffload=", "-fpreprocessed"];

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    #[serde(default)]
    arguments: Vec<String>,
    command: Option<String>,
}

impl Entry {
    /// Each is one word, and has a whole path.
    fn flags(&self) -> Vec<String> {
        let split = self.command.as_deref().and_then(shlex::split);
        let mut words = split.unwrap_or_else(|| self.arguments.clone()).into_iter().skip(1);
        let mut flags = Vec::new();
        while let Some(word) = words.next() {
            if OUTPUTS.contains(&&*word) {
                words.next();
            } else if let Some(folder) = FOLDERS.iter().find_map(|it| word.strip_prefix(it)) {
                let folder = if folder.is_empty() { words.next() } else { Some(folder.into()) };
                flags.extend(folder.map(|it| format!("-I{}", self.directory.join(it).display())));
            } else if word == "-D" || word == "-U" {
                flags.extend(words.next().map(|name| format!("{word}{name}")));
            } else if word == "-include" {
                flags.extend(words.next().map(|name| format!("--include={name}")));
            } else if word.starts_with('-')
                && word != "-c"
                && !DROPPED.iter().any(|it| word.starts_with(it))
            {
                flags.push(word);
            }
        }
        flags
    }
}

fn is_main_program(path: &Path) -> Result<bool> {
    let text = files::read_text(path, MAX_BYTES)?;
    Ok(File::parse(&text, Dialect::of_file(&*path.to_string_lossy())).has_main())
}

/// The sources and the flags. If the user has `named` a source, the database's other main programs are left out.
pub(crate) fn read(path: &Path, named: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let entries: Vec<Entry> = serde_json::from_str(&files::read_text(path, MAX_BYTES)?)
        .map_err(|why| Error::file(path, format!("is no compilation database: {why}")))?;
    let real = |path: &PathBuf| path.canonicalize().map_err(Error::io(path));
    let named = named.iter().map(real).collect::<Result<Vec<_>>>()?;
    let (mut sources, mut flags, mut mains) = (Vec::new(), Vec::<String>::new(), Vec::new());
    for entry in entries.iter().filter(|it| Language::of_file(&it.file).is_some()) {
        let source = real(&entry.directory.join(&entry.file))?;
        let is_main = is_main_program(&source)?;
        if sources.contains(&source) || (is_main && !named.is_empty() && !named.contains(&source)) {
            continue;
        }
        for flag in entry.flags() {
            let name = |flag: &str| Some(flag.strip_prefix("-D")?.split('=').next()?.to_owned());
            let is_rival =
                |it: &&String| **it != flag && name(it).is_some() && name(it) == name(&flag);
            if let Some(rival) = flags.iter().find(is_rival) {
                let why =
                    format!("has both {rival} and {flag}; name the sources, and give --flags");
                return Err(Error::file(path, why));
            }
            flags.extend((!flags.contains(&flag)).then_some(flag));
        }
        mains.extend(is_main.then(|| entry.file.display().to_string()));
        sources.push(source);
    }
    if mains.len() > 1 {
        let why = format!("has several main programs; name one after it: {}", mains.join(", "));
        return Err(Error::file(path, why));
    }
    sources.extend(Vec::from_iter(named.into_iter().filter(|it| !sources.contains(it))));
    if sources.is_empty() {
        return Err(Error::file(path, "names no source in Fortran, C or C++"));
    }
    Ok((sources, flags))
}
