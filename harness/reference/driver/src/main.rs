//! Stands in for a compiler in anyone's build. The name by which it is started says for which one.
//!
//! Each source is prepared, translated and then compiled by a plain GCC. Links add the reference runtime.

mod arguments;
mod build;
mod c;
mod cuda;
mod failure;
mod fortran;
mod gcc;
mod installation;
mod mpi;
mod nvhpc;
mod source;

use accord_events::Language;
use arguments::Request;
use failure::{Failure, Result};
use gcc::Gcc;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    drive().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn drive() -> Result<()> {
    let words: std::result::Result<Vec<_>, _> =
        std::env::args_os().map(std::ffi::OsString::into_string).collect();
    let words = words.map_err(|word| format!("{} is not UTF-8; rename it", word.display()))?;
    let (program, words) = words.split_first().ok_or("it was started with no name")?;
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    let wrapper = mpi::Wrapper::named(&name);
    let language = wrapper.map_or_else(|| language_of(&name), |it| it.language);
    let mut words = arguments::without_response_files(words)?;
    if let Some(wrapper) = wrapper {
        if words.iter().any(|word| mpi::is_query(word)) {
            return wrapper.answer(&words);
        }
        words = wrapper.with_flags(words)?;
    }
    let (gcc, request) = (Gcc::find(language)?, Request::parse(words, language)?);
    if request.asks_version {
        return print_version(&gcc);
    }
    build::Build::new(gcc, request)?.run()
}

/// Builds often link a compiler under another name, such as `cc` or `f95`.
fn language_of(name: &str) -> Language {
    if name.contains("fort") || name.starts_with('f') {
        Language::Fortran
    } else if name.contains("++") {
        Language::Cpp
    } else {
        Language::C
    }
}

/// GCC's own words follow ours, for the build systems that choose flags by them.
fn print_version(gcc: &Gcc) -> Result<()> {
    let theirs = gcc::read(gcc.command().arg("--version"))?;
    let text = format!(
        "accord reference {}, OpenACC 3.4 on GCC {}\nIt is for testing, and compiles with {}:\n{}",
        env!("CARGO_PKG_VERSION"),
        gcc.release()?,
        gcc.path().display(),
        String::from_utf8_lossy(&theirs)
    );
    failure::print(text.as_bytes());
    Ok(())
}
