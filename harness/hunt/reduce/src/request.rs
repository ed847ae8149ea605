//! What a reduction is given.

use crate::Deadline;
use crate::syntax::put_in_compile_order;
use crate::ticket::{Expectation, Reproducer, Ticket};
use accord_engine::catalog::{Gathered, include_folders};
use accord_engine::session::Setup;
use accord_engine::{Program, ProgramId};
use accord_events::Language;
use accord_findings::Checker;
use accord_report::standalone::standalone;
use accord_run::build::{anchored, recipe};
use accord_run::{Error, Home, Pattern, RelativePath, Result, Source, files};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Every trial gets a copy of the inputs.
const MAX_INPUT_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub setup: &'a Setup,
    pub home: &'a Home,
    pub checker: &'a Checker,
    pub jobs: usize,
    pub deadline: &'a Deadline,
}

/// The program to reduce.
#[derive(Debug, Clone)]
pub struct Subject {
    pub(crate) reproducer: Reproducer,
    /// The user's files, which must not be written.
    pub(crate) paths: Vec<PathBuf>,
    /// Those of its flags that are the user's, and may hold a secret.
    pub(crate) given_flags: Vec<String>,
    /// It is a case, whose own checks say what is right.
    pub(crate) is_case: bool,
    /// The listed defects that its run showed.
    pub(crate) known: Vec<String>,
}

/// The sources with the user's own headers, and flags that find the copies of those first. A compiler that met
/// both a header and its copy would read both, despite `#pragma once`. The paths in `flags` are absolute.
fn with_headers(sources: &[PathBuf], flags: Vec<String>) -> Result<(Vec<Source>, Vec<String>)> {
    let here = Path::new(".").canonicalize().map_err(Error::io("."))?;
    let real = Vec::from_iter(sources.iter().filter_map(|it| it.canonicalize().ok()));
    let is_own = |folder: &PathBuf| {
        folder.starts_with(&here) || real.iter().any(|it| it.starts_with(folder))
    };
    let own = include_folders(&flags).filter_map(|(at, folder)| {
        let option = if flags[at.start].starts_with("-I") { "-I" } else { "-iquote" };
        Some(format!("{option}.{}", folder.canonicalize().ok().filter(is_own)?.display()))
    });
    let from_root = Vec::from_iter(own);
    let mut all = [&from_root[..], &flags].concat();
    let gathered = Gathered::read(sources, &all, Path::new("/"))?;
    gathered.redirect(&mut all, Path::new("."));
    all.retain(|flag| !from_root.contains(flag));
    Ok((gathered.sources, all))
}

impl Subject {
    /// One of `named` may be a compilation database, which adds its sources and flags.
    pub fn of_files(named: &[PathBuf], flags: &[String]) -> Result<Self> {
        let (mut sources, mut flags) = (named.to_vec(), flags.to_vec());
        let is_json =
            |it: &PathBuf| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        if let Some(at) = sources.iter().position(is_json) {
            let database = sources.remove(at);
            let (all, theirs) = crate::database::read(&database, &sources)?;
            sources = all;
            flags.splice(0..0, theirs);
        }
        let (sources, flags) = (&sources[..], &flags[..]);
        let id = ProgramId::new("reduced", "bug", Language::C, None).map_err(Error::Setup)?;
        let (copies, flags_for_copies) = with_headers(sources, anchored(flags))?;
        let mut program = Program::plain(id, Language::C, copies);
        (program.language, program.flags) = (recipe::linker(&program), flags_for_copies);
        put_in_compile_order(&mut program);
        let reproducer = Reproducer::new(standalone(&program), Expectation::Exits(0));
        Ok(Self {
            reproducer,
            paths: sources.to_vec(),
            given_flags: flags.to_vec(),
            is_case: false,
            known: Vec::new(),
        })
    }

    /// `flags` go before the program's own, as in its run.
    pub fn of_ticket(ticket: Ticket, known: Vec<String>, flags: &[String]) -> Self {
        let mut reproducer = ticket.bug;
        reproducer.program.flags.splice(0..0, anchored(flags));
        Self { reproducer, paths: Vec::new(), given_flags: flags.to_vec(), is_case: true, known }
    }

    /// Puts a file, or the files of a folder, where the program runs. One below the current folder keeps its
    /// relative path, and any other only its name.
    pub fn add_input(&mut self, path: &Path) -> Result<RelativePath> {
        let name_of = |path: &Path| {
            path.to_string_lossy().trim_start_matches("./").trim_end_matches('/').parse()
        };
        let top: RelativePath = name_of(path)
            .or_else(|_| name_of(path.file_name().unwrap_or_default().as_ref()))
            .map_err(|why| Error::file(path, why))?;
        path.metadata().map_err(Error::io(path))?;
        for file in files::walk(path)? {
            let name = Path::new(top.as_str()).join(file.strip_prefix(path).unwrap_or(&file));
            let name: RelativePath = name_of(&name).map_err(|why| Error::file(&file, why))?;
            let so_far: usize = self.reproducer.inputs.iter().map(|(_, bytes)| bytes.len()).sum();
            if file.metadata().map_err(Error::io(&file))?.len() + so_far as u64 > MAX_INPUT_BYTES {
                return Err(Error::file(
                    file,
                    "with it the inputs are larger than 64 MiB; use a smaller problem",
                ));
            }
            self.reproducer.inputs.retain(|(other, _)| *other != name);
            self.reproducer.inputs.push((name, std::fs::read(&file).map_err(Error::io(&file))?));
            self.paths.push(file);
        }
        Ok(top)
    }

    pub fn set_stdin(&mut self, file: &Path) -> Result<()> {
        self.reproducer.stdin = Some(self.add_input(file)?);
        Ok(())
    }

    /// An argument that names a file becomes an input, so that the program only ever touches a copy.
    pub fn add_argument(&mut self, argument: &str) -> Result<()> {
        let path = Path::new(argument);
        let argument =
            if path.is_file() { self.add_input(path)?.to_string() } else { argument.to_owned() };
        self.reproducer.program.args.push(argument);
        Ok(())
    }

    pub fn set_ranks(&mut self, ranks: NonZeroU8) {
        self.reproducer.program.ranks = Some(ranks);
    }
}

/// What a smaller program must keep. By default, that it differs from its run on the reference.
#[derive(Debug, Clone, Default)]
pub struct Goal {
    /// It differs from its build with this compiler.
    pub against: Option<PathBuf>,
    /// It differs from its build with these flags added.
    pub against_flags: Vec<String>,
    /// This script exits with status 0.
    pub test: Option<PathBuf>,
    /// How far apart two real numbers of the output may be, for their size.
    pub tolerance: f64,
    /// Lines of output that are not compared.
    pub ignore: Option<Pattern>,
    /// Go on although the original has a mistake.
    pub despite_mistakes: bool,
}

#[derive(Debug, Clone)]
pub struct Request {
    pub subject: Subject,
    pub out: PathBuf,
    pub goal: Goal,
    /// Other compilers, each of which must pass or fail a candidate as it does the original.
    pub others: Vec<PathBuf>,
    pub time_limit: Option<Duration>,
    /// Whether the ticket's archive gets the input files.
    pub sends_inputs: bool,
}

impl Request {
    pub fn new(subject: Subject, goal: Goal, out: PathBuf) -> Self {
        Self { subject, out, goal, others: Vec::new(), time_limit: None, sends_inputs: false }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    /// A sentence on the set-up, the symptom or the guards.
    Note(String),
    /// The best program so far, after so many trials.
    Best { lines: usize, trials: usize },
}
