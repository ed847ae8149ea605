//! Gathers source files and what they include, so that a program can be built anywhere.

use accord_events::Language;
use accord_run::{Code, Error, Result, Source, files};
use accord_syntax::{Dialect, Tree, Words};
use std::ops::Range;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 8 << 20;

/// A macro counts, if it holds the words of one.
pub(crate) fn has_compute_construct(code: &Code) -> bool {
    let starts_one = |text: &str| {
        let rest =
            text.trim_start_matches(['"', '$', ' ']).strip_prefix("acc").map(str::trim_start);
        rest.is_some_and(|rest| {
            ["parallel", "kernels", "serial"].iter().any(|it| rest.starts_with(it))
        })
    };
    let has_one = |tree: Tree| {
        let words = tree.tokens();
        let mut starts = (0..words.len())
            .filter(|at| words.text(*at).contains("acc") || words.text(*at) == "$ACC");
        tree.directives().iter().any(|it| it.kind.is_compute())
            || starts.any(|at| {
                starts_one(&format!("{} {}", words.text(at), words.text(at + 1)).to_lowercase())
            })
    };
    code.trees().any(has_one)
}

/// The folders in which flags tell a compiler to seek the user's included files, each with the flags that name it.
pub fn include_folders(flags: &[String]) -> impl Iterator<Item = (Range<usize>, &Path)> {
    flags.iter().enumerate().filter_map(|(at, flag)| {
        match flag.strip_prefix("-I").or_else(|| flag.strip_prefix("-iquote"))? {
            "" => Some((at..at + 2, Path::new(flags.get(at + 1)?))),
            folder => Some((at..at + 1, Path::new(folder))),
        }
    })
}

/// Files with all that they include. Names are relative to the folder that holds them all, so includes find each
/// other as they did.
pub struct Gathered {
    pub sources: Vec<Source>,
    /// The flags whose folders gave files, each with the folder's name among the sources.
    folders: Vec<(Range<usize>, PathBuf)>,
}

/// For files whose flags name no folder of theirs.
pub fn gather(files: &[PathBuf]) -> Result<Vec<Source>> {
    Ok(Gathered::read(files, &[], Path::new(""))?.sources)
}

impl Gathered {
    /// An included file is sought beside its includer, and then in each folder that `flags` name relative to `base`.
    /// A folder with an absolute path stays where it is, as a library's does.
    pub fn read(files: &[PathBuf], flags: &[String], base: &Path) -> Result<Self> {
        let mut found = Vec::new();
        for file in files {
            let language = Language::of_file(file).ok_or_else(|| {
                Error::file(
                    file,
                    "not a Fortran, C or C++ source; included files need not be listed",
                )
            })?;
            let dialect = if language == Language::Fortran {
                Dialect::of_fortran(file, flags)
            } else {
                language.into()
            };
            found.push((locate(file)?, Some(language), dialect));
        }
        let relative = include_folders(flags).filter(|(_, folder)| folder.is_relative());
        let searched = Vec::from_iter(
            relative.filter_map(|(at, it)| Some((at, base.join(it).canonicalize().ok()?))),
        );
        let (mut texts, mut used) = (Vec::new(), Vec::new());
        while let Some((path, _, dialect)) = found.get(texts.len()).cloned() {
            let bytes = files::read_bytes(&path, MAX_BYTES)?;
            let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
            let text = text.replace("\r\n", "\n");
            for name in
                Tree::parse(&text, dialect).includes().filter(|it| Path::new(it).is_relative())
            {
                // Which one a compiler takes depends on the language and the quotation marks, so all are taken.
                let holders =
                    Vec::from_iter(searched.iter().filter(|(_, it)| it.join(&name).is_file()));
                let beside = Some(path.with_file_name("").join(&name)).filter(|it| it.is_file());
                for included in
                    beside.into_iter().chain(holders.iter().map(|(_, it)| it.join(&name)))
                {
                    let included = locate(&included)?;
                    if found.iter().all(|(path, ..)| *path != included) {
                        found.push((included, None, dialect));
                    }
                }
                used.extend(holders);
            }
            texts.push((text, is_lossy.then_some(bytes)));
        }
        let paths =
            || found.iter().map(|(path, ..)| path).chain(used.iter().map(|(_, folder)| folder));
        let holds_all = |folder: &&Path| paths().all(|path| path.starts_with(folder));
        let root = found.first().and_then(|(path, ..)| path.ancestors().skip(1).find(holds_all));
        let name_of =
            |path: &Path| root.and_then(|it| path.strip_prefix(it).ok()).unwrap_or(path).to_owned();
        let source = |((path, language, _), (text, original)): (&(PathBuf, _, _), _)| {
            let name =
                name_of(path).to_string_lossy().parse().map_err(|why| Error::file(path, why))?;
            Ok(Source { name, language: *language, text, original })
        };
        let folders = searched.iter().filter(|it| used.contains(it));
        Ok(Self {
            folders: folders.map(|(at, folder)| (at.clone(), name_of(folder))).collect(),
            sources: found.iter().zip(texts).map(source).collect::<Result<_>>()?,
        })
    }

    /// Makes the flags that were read name the copies of their folders, for sources that are written to `root`.
    pub fn redirect(&self, flags: &mut Vec<String>, root: &Path) {
        for (at, folder) in self.folders.iter().rev() {
            let option = if flags[at.start].starts_with("-I") { "-I" } else { "-iquote" };
            let copy: PathBuf = root.join(folder).components().collect();
            flags.splice(at.clone(), [format!("{option}{}", copy.display())]);
        }
    }
}

/// The real folder, but the file's own name even if it is a link.
fn locate(file: &Path) -> Result<PathBuf> {
    let file = std::path::absolute(file).map_err(Error::io(file))?;
    let folder = file.with_file_name("").canonicalize().map_err(Error::io(&file))?;
    Ok(folder.join(file.file_name().unwrap_or_default()))
}
