//! Builds, runs and judges one of GCC's tests.

use super::directives::{Directives, Target};
use super::tcl;
use accord_events::raw::VIRTUAL_DEVICE;
use accord_events::{Activity, Language, Trace};
use anyhow::{Context, Result};
use regex::Regex;
use std::path::{Path, PathBuf};
use std::process::Output;
use xshell::{Shell, cmd};

/// DejaGnu's own limit for a test.
const SECONDS: &str = "300";
/// The status of `timeout` when the limit was reached.
const TIMED_OUT: i32 = 124;
const DETAIL_LINES: usize = 8;

pub enum Outcome {
    Passed,
    FailedAsExpected,
    Skipped(String),
    /// It fails on the reference, and is listed with this habit of GCC.
    ReliesOn(&'static str),
    Unexpected {
        why: &'static str,
        detail: String,
    },
}

pub enum Implementation {
    Gcc {
        accord: PathBuf,
        /// What `accord flags` gives, which goes after the sources.
        offloading: Vec<String>,
    },
    Reference,
}

impl Implementation {
    pub fn gcc(compilers: &Path, accord: PathBuf) -> Result<Self> {
        let (sh, gcc) = (Shell::new()?, compilers.join("gcc"));
        let line = cmd!(sh, "{accord} flags c --runner gcc --cc {gcc}").read()?;
        let mut offloading = shlex::split(&line).context("accord printed no flags")?;
        offloading.retain(|flag| flag != "-g");
        // Debian makes PIE the default, with which GCC 12 cannot offload a recursive routine.
        offloading.push("-fno-pie".into());
        Ok(Self::Gcc { accord, offloading })
    }
}

pub struct Setup {
    compilers: PathBuf,
    implementation: Implementation,
    flags: Vec<String>,
}

/// `None` for a file that is in another language than its folder, and so is part of another test.
pub fn language(file: &Path) -> Option<Language> {
    let folder = match file.parent()?.file_name()?.to_str()? {
        "libgomp.oacc-fortran" => Language::Fortran,
        "libgomp.oacc-c++" if file.extension()? == "C" => Language::Cpp,
        _ => Language::C,
    };
    Language::of_file(file).filter(|language| *language == folder)
}

fn text(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into_owned() + &String::from_utf8_lossy(&output.stderr)
}

fn unexpected(why: &'static str, output: &Output) -> Outcome {
    let text = text(output);
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(DETAIL_LINES)..];
    Outcome::Unexpected {
        why,
        detail: last.iter().map(|line| format!("    {line:.200}\n")).collect(),
    }
}

impl Setup {
    pub fn new(
        source: &Path,
        compilers: PathBuf,
        implementation: Implementation,
        level: &str,
    ) -> Self {
        let headers = ["include", "libgomp/testsuite/libgomp.oacc-c-c++-common"];
        let mut flags =
            headers.map(|folder| format!("-I{}", source.join(folder).display())).to_vec();
        flags.extend(
            [&format!("-{level}"), "-DACC_DEVICE_TYPE_nvidia=1", "-DACC_MEM_SHARED=0"]
                .map(String::from),
        );
        Self { compilers, implementation, flags }
    }

    pub fn run(&self, file: &Path, language: Language) -> Result<Outcome> {
        let (language, driver) = match language {
            Language::Fortran => ("fortran", "gfortran"),
            Language::Cpp => ("c++", "g++"),
            Language::C => ("c", "gcc"),
        };
        let sh = Shell::new()?;
        let source = String::from_utf8_lossy(&sh.read_binary_file(file)?).into_owned();
        let mut wanted = Directives::read(&source, &Target { language, flags: &self.flags });
        if let Some(why) = wanted.skip {
            return Ok(Outcome::Skipped(why));
        }
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        let offloading = match &self.implementation {
            Implementation::Gcc { offloading, .. } => offloading.clone(),
            Implementation::Reference => {
                wanted.forget_gcc();
                vec!["-lm".to_owned()]
            }
        };
        let (flags, own) = (&self.flags, &wanted.flags);
        let (compiler, others) = (self.compilers.join(driver), wanted.sources.iter());
        let others = others.map(|name| file.with_file_name(name));
        let build = cmd!(
            sh,
            "timeout {SECONDS} {compiler} {flags...} {file} {others...} {offloading...} {own...} -o test"
        );
        let built = build.ignore_status().output()?;
        if !built.status.success() && wanted.may_not_build {
            return Ok(Outcome::FailedAsExpected);
        } else if !built.status.success() {
            return Ok(unexpected("it does not build", &built));
        }
        // Output is matched in the order of writing, so both streams share a pipe.
        let start = format!("exec timeout {SECONDS} ./test 2>&1");
        let command = match &self.implementation {
            Implementation::Gcc { accord, .. } => {
                cmd!(sh, "{accord} trace --tracer virtual --events events -- sh -c {start}")
            }
            Implementation::Reference => cmd!(sh, "sh -c {start}"),
        };
        let command = command.env("ACC_DEVICE_TYPE", "nvidia").envs(wanted.env.clone());
        let ran = command.ignore_status().output()?;
        if let Implementation::Gcc { .. } = self.implementation {
            let trace = Trace::read(&folder.path().join("events"));
            let trace = trace
                .with_context(|| format!("{} was not traced: {}", file.display(), text(&ran)))?;
            // That is not the error that a test may want.
            if trace
                .events
                .iter()
                .any(|event| matches!(event.activity, Activity::Unsupported { .. }))
            {
                return Ok(unexpected("the virtual GPU cannot run it", &ran));
            }
        }
        judge(&wanted, &ran)
    }
}

fn judge(wanted: &Directives, ran: &Output) -> Result<Outcome> {
    if ran.status.code() == Some(TIMED_OUT) {
        return Ok(unexpected("it timed out", ran));
    }
    let Ok(output) = Regex::new(&tcl::pattern(&wanted.output)) else {
        return Ok(unexpected("its dg-output pattern is not understood", ran));
    };
    // A real driver does not describe a fault.
    let printed = String::from_utf8_lossy(&ran.stdout);
    let printed: String =
        printed.split_inclusive('\n').filter(|line| !line.starts_with(VIRTUAL_DEVICE)).collect();
    let fault = match (ran.status.success(), wanted.should_fail) {
        (true, true) => Some("it should have stopped with an error"),
        (false, false) => Some("it fails"),
        _ if !output.is_match(&printed) => Some("its output does not match"),
        _ => None,
    };
    Ok(match (fault, wanted.expected_failure) {
        (None, false) => Outcome::Passed,
        (Some(_), true) => Outcome::FailedAsExpected,
        (None, true) => unexpected("it passes, and GCC expects it to fail", ran),
        (Some(why), false) => unexpected(why, ran),
    })
}
