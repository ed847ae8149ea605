//! Makes programs with the compilers of this machine.

mod cache;
mod capabilities;
mod compile;
mod dependencies;
pub mod fingerprint;
mod fortran_support;
mod lowering;
mod probe;
pub mod recipe;
mod stack_dump;

pub use lowering::LoweredCode;
pub use probe::{Needs, anchored};

use crate::lowered::Lowered;
use crate::process::Finished;
use crate::runner::{StandIns, Toolchain};
use crate::{Environment, Error, Memo, Result};
use accord_events::{Feedback, Language};
use blake3::Hash;
use regex::regex;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Build {
    /// With the compilers' bare names.
    pub commands: Vec<Vec<String>>,
    pub finished: Finished,
    /// The compiler's notes, once a reader has found them in `finished`.
    pub feedback: Option<Feedback>,
    #[serde(skip)]
    pub executable: Option<PathBuf>,
    /// The file of intermediate code, from a compiler that goes no further.
    #[serde(skip)]
    pub code: Option<PathBuf>,
    /// The directives in that file, once a reader has found them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lowered: Option<Lowered>,
    /// A digest of all that went into it. Only a build that was made here has one.
    #[serde(skip)]
    pub key: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Builds {
    pub main: Build,
    /// For a program that must be rejected: the same with `ACCORD_LEGAL` defined.
    pub legal: Option<Build>,
}

/// Compilers, ready to build.
#[derive(Clone)]
pub struct Builder {
    pub toolchain: Toolchain,
    /// For each compiler that did not take the runner's first flags, what it said.
    pub refused: Vec<RefusedFlags>,
    /// The probe program of each language that has one.
    pub probes: BTreeMap<Language, PathBuf>,
    env: Environment,
    stand_ins: StandIns,
    fingerprint: Hash,
    cache: PathBuf,
    /// For one call of a compiler.
    pub timeout: Duration,
    /// The state of the files that each stand-in reads.
    read_by_stand_ins: Memo<Option<Hash>>,
    /// The state of the folders that flags name, read once a run.
    folders: Memo<[u8; blake3::OUT_LEN]>,
    /// Each compiled module of accord's own, by the arguments that made it.
    modules: Memo<Vec<Input>>,
}

/// A runner's better flags, with which the compiler could not build the probe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RefusedFlags {
    compiler: String,
    /// Those that the flags which did work lack.
    flags: Vec<String>,
    complaint: String,
}

impl std::fmt::Display for RefusedFlags {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { compiler, flags, complaint, .. } = self;
        write!(f, "{compiler} cannot build with `{}`: {complaint}", flags.join(" "))
    }
}

/// A file in the folder where a build happens, by its relative path.
type Input = (String, Vec<u8>);

fn module_source() -> Input {
    (
        format!("{}/{}", recipe::SUPPORT_FOLDER, recipe::MODULE_SOURCE),
        crate::support::fortran_module().into(),
    )
}

fn write_inputs(inputs: &[Input], folder: &Path) -> Result<()> {
    for (name, bytes) in inputs {
        let path = folder.join(name);
        let written = std::fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| std::fs::write(&path, bytes));
        written.map_err(Error::io(&path))?;
    }
    Ok(())
}

/// The line of a compiler's output that best says why it failed.
pub fn first_complaint(finished: &Finished) -> String {
    const SIGNS: [&str; 6] = ["error", "sorry", "undefined", "unresolved", "-s-", "-f-"];
    let output = finished.output();
    let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
    // GCC quotes source lines after a bar.
    let signed = |line: &&str| {
        !line.contains(" | ") && SIGNS.iter().any(|sign| line.to_lowercase().contains(sign))
    };
    // Cray gives the place on one line and the reason on the next. Its 855 only sums up a module.
    let cray = regex!(r"(?m)^ftn-(\d+) \w+: (ERROR|INTERNAL|LIMIT).*\n.*");
    if let Some(found) = cray.captures_iter(&output).find(|found| &found[1] != "855") {
        return format!("{:.300}", found[0].split_whitespace().collect::<Vec<_>>().join(" "));
    }
    // LLVM's driver ends each crash with one error. A real error before the stack says more.
    if let Some((before, stack)) = output.split_once("PLEASE submit a bug report")
        && !before.lines().any(|line| line.contains("error: "))
    {
        return stack_dump::summary(before, stack);
    }
    let is_summary = |line: &&str| {
        regex!(r"^error: (Semantic errors in|Could not (parse|scan)) \S+$").is_match(line)
    };
    // Flang begins with the name of the file that has errors.
    let telling = lines().filter(signed).find(|line| !is_summary(line));
    let line = telling.or(lines().find(signed)).or(lines().next_back());
    line.map_or(format!("the compiler {}", finished.ending), |line| format!("{line:.300}"))
}

/// A compiler gets ten times as long as a program, up to five minutes.
pub fn compile_timeout(program_timeout: Duration) -> Duration {
    let tenfold = program_timeout.saturating_mul(10).min(Duration::from_secs(300));
    tenfold.max(program_timeout)
}
