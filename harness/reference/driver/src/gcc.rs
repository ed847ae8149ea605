//! The real programs behind the stand-ins.

use crate::failure::{Failure, Result};
use accord_events::Language;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// Names the `gcc` to use, or its folder.
const CHOICE: &str = "ACCORD_GCC";
/// Holds the program that a stand-in has started, by which a script that leads back to one is noticed.
const STARTED: &str = "ACCORD_STAND_IN_STARTED";

pub struct Gcc {
    language: Language,
    path: PathBuf,
    search_path: OsString,
}

pub fn name(language: Language) -> &'static str {
    match language {
        Language::Fortran => "gfortran",
        Language::C => "gcc",
        Language::Cpp => "g++",
    }
}

/// Of this release of accord or of another.
fn is_stand_in(program: &Path) -> bool {
    program.canonicalize().is_ok_and(|real| real.ends_with("accord-driver"))
}

/// The first program of this name on the `PATH` that is no stand-in.
pub fn find_real(name: impl AsRef<Path>) -> Option<PathBuf> {
    which::which_all(name.as_ref()).ok()?.find(|found| !is_stand_in(found))
}

/// `gcc-13` has `gfortran-13` beside it.
fn beside(chosen: &Path, name: &str) -> PathBuf {
    if chosen.is_dir() {
        return chosen.join(name);
    }
    let file = chosen.file_name().unwrap_or_default().to_string_lossy();
    let parts = ["gcc", "gfortran", "g++"].into_iter().find_map(|it| file.rsplit_once(it));
    parts.map_or(chosen.into(), |(start, end)| chosen.with_file_name([start, name, end].concat()))
}

impl Gcc {
    pub fn find(language: Language) -> Result<Self> {
        if let Ok(started) = env::var(STARTED) {
            return Err(format!("{started} leads back to it; name a real GCC with {CHOICE}").into());
        }
        let wanted = match env::var_os(CHOICE).filter(|chosen| !chosen.is_empty()) {
            Some(chosen) => beside(chosen.as_ref(), name(language)),
            None => name(language).into(),
        };
        let path = find_real(&wanted).ok_or_else(|| {
            format!("no {} was found; install GCC, or name one with {CHOICE}", wanted.display())
        })?;
        // ccache and GCC's own tools look for a compiler on the PATH.
        let all = env::var_os("PATH").unwrap_or_default();
        let real = env::split_paths(&all).filter(|it| !is_stand_in(&it.join("gcc")));
        Ok(Self { language, path, search_path: env::join_paths(real).unwrap_or(all.clone()) })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn release(&self) -> Result<String> {
        let answer = read(self.command().arg("-dumpfullversion"))?;
        Ok(String::from_utf8_lossy(answer.trim_ascii()).into_owned())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.env("PATH", &self.search_path).env(STARTED, &self.path);
        command
    }
}

/// What it prints goes to the user.
pub fn run(command: &mut Command) -> Result<()> {
    Failure::unless_success(command.status().map_err(Failure::at(command.get_program()))?)
}

pub fn capture(command: &mut Command) -> Result<Output> {
    command.output().map_err(Failure::at(command.get_program()))
}

/// Its standard output. Its messages go to the user.
pub fn read(command: &mut Command) -> Result<Vec<u8>> {
    let output = capture(command.stderr(Stdio::inherit()))?;
    Failure::unless_success(output.status).map(|()| output.stdout)
}

#[test]
fn the_other_compilers_are_found_beside_the_chosen_one() {
    let found = |chosen: &str| beside(chosen.as_ref(), "gfortran");
    assert_eq!(found("gcc-13"), Path::new("gfortran-13"));
    assert_eq!(found("/gcc/aarch64-linux-gnu-g++"), Path::new("/gcc/aarch64-linux-gnu-gfortran"));
    assert_eq!(found("/"), Path::new("/gfortran"));
}
