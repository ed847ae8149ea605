//! Turns a user's sources into trees that need no other file: included files are put in, and macros expanded.
//! The headers of the system and of libraries stay `#include` lines, so that the result builds anywhere.

use crate::syntax::{File, Kind, Project, Words};
use crate::trial::Implementation;
use accord_engine::Program;
use accord_engine::catalog::include_folders;
use accord_events::Language;
use accord_run::{Error, Result, Source, files};
use accord_syntax::{Dialect, Edit, Tree};
use regex::{Captures, regex};
use std::path::{Component, Path, PathBuf};

const MAX_BYTES: u64 = 64 << 20;
const DEEPEST_INCLUDE: usize = 16;

/// Such flags describe the user's files, and would misread the ones that we write.
pub(crate) fn is_about_form(flag: &str) -> bool {
    ["-ffixed-", "-ffree-form", "-Mfixed", "-Mfree", "-I.", "-iquote."]
        .iter()
        .any(|start| flag.starts_with(start))
}

pub(crate) fn has_main(program: &Program) -> bool {
    let has_it = |source: &Source| {
        let Some(language) = source.language else { return false };
        File::parse(&source.text, program.code.dialect_of(source)).has_main()
            || (language != Language::Fortran && regex!(r"\bmain\s*\(").is_match(&source.text))
    };
    program.sources.iter().any(has_it)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            other => plain.push(other),
        }
    }
    plain
}

/// Finds the user's own included files.
struct Headers<'a> {
    program: &'a Program,
    /// Those of `-I` that are among a case's sources, or below the current folder. Any other is a library's.
    folders: Vec<PathBuf>,
}

impl<'a> Headers<'a> {
    fn of(program: &'a Program) -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let named = include_folders(&program.flags).map(|(_, folder)| folder.to_owned());
        Self {
            program,
            folders: named.filter(|it| it.is_relative() || it.starts_with(&here)).collect(),
        }
    }

    /// The path and the text of `name`, as `includer` names it.
    fn find(&self, name: &str, includer: &Path) -> Result<Option<(PathBuf, String)>> {
        let in_folders = self.folders.iter().map(|folder| folder.join(name));
        for path in [includer.with_file_name(name)].into_iter().chain(in_folders) {
            let path = without_dots(&path);
            if let Some(source) =
                self.program.sources.iter().find(|it| Path::new(it.name.as_str()) == path)
            {
                return Ok(Some((path, source.text.clone())));
            } else if path.is_absolute() && path.is_file() {
                return Ok(Some((path.clone(), files::read_text(&path, MAX_BYTES)?)));
            }
        }
        Ok(None)
    }

    /// With Fortran's `include` lines replaced by their files.
    fn fortran(&self, text: &str, path: &Path, form: Dialect, depth: usize) -> Result<String> {
        let (tree, mut edits) = (Tree::parse(text, form), Vec::new());
        for node in
            tree.nodes().filter(|it| it.kind() == Kind::Specification && depth < DEEPEST_INCLUDE)
        {
            if node.head().text(0) == "include"
                && let Some((path, text)) =
                    self.find(node.head().text(1).trim_matches(['"', '\'']), path)?
            {
                let text = self.fortran(&text, &path, form, depth + 1)? + "\n";
                edits.push(Edit { span: tree.whole_lines(&node.span()), text });
            }
        }
        Ok(tree
            .print(edits)
            .map_or(text.to_owned(), |it| String::from_utf8_lossy(&it).into_owned()))
    }

    /// Writes `source` and all that it includes into one folder, and gives the name of the first. In C, a line
    /// that must outlast the preprocessor is moved to `kept`, and a word stands for it.
    fn flatten(&self, source: &Source, folder: &Path, kept: &mut Vec<String>) -> Result<String> {
        let is_c = source.language != Some(Language::Fortran);
        let first = PathBuf::from(source.name.as_str());
        let extension = first.extension().unwrap_or_default().to_string_lossy().into_owned();
        let (mut all, mut done) = (vec![(first, source.text.clone())], 0);
        while let Some((path, text)) = all.get(done).cloned() {
            let mut keep = |line: &str| {
                kept.push(line.trim().to_owned());
                format!("kept_line_{}_", kept.len() - 1)
            };
            let include = regex!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]"#);
            let headers = include.captures_iter(&text).map(|line| self.find(&line[1], &path));
            let mut headers = headers.collect::<Result<Vec<_>>>()?.into_iter();
            let text =
                include.replace_all(&text, |line: &Captures| match headers.next().flatten() {
                    Some(header) => {
                        let known = all.iter().position(|(known, _)| *known == header.0);
                        let index = known.unwrap_or(all.len());
                        all.extend(known.is_none().then_some(header));
                        format!("#include \"{index}.{extension}\"")
                    }
                    None if is_c => keep(&line[0]),
                    None => line[0].to_owned(),
                });
            // A system header may test it.
            let define = regex!(r"(?m)^[ \t]*#[ \t]*define[ \t]+\w+([ \t]+[\w.+-]+)?[ \t]*$");
            let text = define.replace_all(&text, |line: &Captures| match is_c {
                true => format!("{}\n{}", keep(&line[0]), &line[0]),
                false => line[0].to_owned(),
            });
            files::write(&folder.join(format!("{done}.{extension}")), text.as_bytes())?;
            done += 1;
        }
        Ok(format!("0.{extension}"))
    }

    fn preprocessed(
        &self,
        source: &Source,
        language: Language,
        implementation: &Implementation,
        scratch: &Path,
    ) -> Result<String> {
        let (folder, mut kept) = (files::scratch_in(scratch)?, Vec::new());
        let name = self.flatten(source, folder.path(), &mut kept)?;
        let finished = implementation.builder.preprocess(
            self.program,
            language,
            &name,
            &folder.path().join("expanded"),
        )?;
        if !finished.succeeded() {
            let why = accord_run::build::first_complaint(&finished);
            let message = format!(
                "its macros cannot be expanded without the system's headers ({why}); edit that line"
            );
            return Err(Error::file(source.name.as_str(), message));
        }
        let text = files::read_text(&folder.path().join("expanded"), MAX_BYTES)?;
        let line = |word: &Captures| {
            word[1]
                .parse()
                .ok()
                .and_then(|at: usize| kept.get(at))
                .map_or(String::new(), |line| format!("\n{line}\n"))
        };
        Ok(regex!(r"\bkept_line_(\d+)_\b").replace_all(&text, line).into_owned())
    }
}

fn is_preprocessed(source: &Source, flags: &[String]) -> bool {
    let extension = source.name.as_str().rsplit('.').next().unwrap_or_default();
    source.language != Some(Language::Fortran)
        || extension.starts_with(char::is_uppercase)
        || flags.iter().any(|flag| ["-cpp", "-Mpreprocess", "-eZ"].contains(&flag.as_str()))
}

pub(crate) fn normalise(
    program: &Program,
    implementation: &Implementation,
    scratch: &Path,
) -> Result<Project> {
    let (headers, mut all) = (Headers::of(program), Vec::new());
    for source in &program.sources {
        let Some(language) = source.language else { continue };
        let text = match is_preprocessed(source, &program.flags) {
            true => headers.preprocessed(source, language, implementation, scratch)?,
            false => source.text.clone(),
        };
        let dialect = program.code.dialect_of(source);
        let text = match language {
            Language::Fortran => headers.fortran(&text, source.name.as_ref(), dialect, 0)?,
            Language::C | Language::Cpp => text,
        };
        all.push(File::parse(&text, dialect));
    }
    Ok(Project::new(all))
}
