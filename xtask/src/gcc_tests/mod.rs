//! `cargo xtask gcc-tests`: GCC's own OpenACC tests, from its sources, on the virtual GPU or on the reference.

mod directives;
mod habits;
mod tcl;
mod test;

use crate::debian::{self, Release};
use crate::toolchain::Toolchain;
use accord_events::Language;
use anyhow::{Context, Result, ensure};
use clap::Args;
use habits::Habits;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use test::{Implementation, Outcome, Setup};
use xshell::{Shell, cmd};

const SUITE: &str = "libgomp/testsuite";

#[derive(Args)]
pub struct GccTests {
    /// The release whose tests and compilers are fetched from Debian
    release: Release,
    /// Substrings of the tests' paths
    filters: Vec<String>,
    /// A tree of GCC's sources, in place of Debian's
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
    /// A folder with gcc, g++ and gfortran, in place of Debian's
    #[arg(long, value_name = "DIR")]
    compilers: Option<PathBuf>,
    /// Run them on the reference, whose compilers are then the default
    #[arg(long)]
    reference: bool,
    /// The level of optimisation
    #[arg(long, default_value = "O2")]
    level: String,
    /// The accord that holds the virtual GPU [default: this checkout's]
    #[arg(long, value_name = "PATH")]
    accord: Option<PathBuf>,
}

/// The tests and the files that they include, fetched once.
fn fetch_sources(release: Release) -> Result<PathBuf> {
    let parent = crate::downloads()?;
    let folder = parent.join(format!("gcc-{release}-tests"));
    if folder.is_dir() {
        return Ok(folder);
    }
    let (sh, draft) =
        (Shell::new()?, tempfile::Builder::new().prefix(".draft-").tempdir_in(parent)?);
    let name = format!("gcc-{release}-source");
    let packages =
        debian::download(release.suite(), std::slice::from_ref(&name), &draft.path().join("debs"))?;
    let mut wanted = packages.iter().filter(|package| package.name == name);
    wanted.try_for_each(|package| package.unpack(draft.path()))?;
    let files = sh.read_dir(draft.path().join(format!("usr/src/gcc-{release}")))?;
    let is_archive = |file: &&PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("gcc-") && name.contains(".tar.")
    };
    let archive = files.iter().find(is_archive).with_context(|| {
        format!("{name} holds no archive of GCC; name a tree of its sources with --source")
    })?;
    let tree = sh.create_dir(draft.path().join("tree"))?;
    let parts = [
        &format!("*/{SUITE}/*"),
        "*/gcc/testsuite/*/goacc/*",
        "*/execute/math.f90",
        "*/include/gomp-constants.h",
    ];
    cmd!(sh, "tar -xf {archive} -C {tree} --strip-components=1 --wildcards {parts...}")
        .quiet()
        .run()?;
    std::fs::rename(tree, &folder)?;
    Ok(folder)
}

fn build_accord() -> Result<PathBuf> {
    let (sh, manifest) = (Shell::new()?, crate::checkout().join("Cargo.toml"));
    cmd!(sh, "cargo build --quiet --locked --package accord --manifest-path {manifest}")
        .quiet()
        .run()?;
    Ok(crate::target_folder()?.join("debug/accord"))
}

impl GccTests {
    /// Relative to `suite`.
    fn select(&self, suite: &Path) -> Result<Vec<(PathBuf, Language)>> {
        let pattern = glob::Pattern::escape(&suite.to_string_lossy()) + "/libgomp.oacc-*/*";
        let all = glob::glob(&pattern)?.flatten().filter(|file| test::language(file).is_some());
        let mut names: Vec<_> =
            all.filter_map(|file| Some(file.strip_prefix(suite).ok()?.to_owned())).collect();
        names.retain(|name: &PathBuf| {
            let name = name.to_string_lossy();
            self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
        });
        ensure!(!names.is_empty(), "{} has no such test; check the filters", suite.display());
        // Only the reference's translator differs enough between C and C++ to be worth both.
        let languages = |name: PathBuf| {
            let is_common = self.reference && name.starts_with("libgomp.oacc-c-c++-common");
            let all = test::language(&name).into_iter().chain(is_common.then_some(Language::Cpp));
            all.map(move |language| (name.clone(), language))
        };
        Ok(names.into_iter().flat_map(languages).collect())
    }

    pub fn run(self) -> Result<ExitCode> {
        let given =
            |path: &Option<PathBuf>| path.as_ref().map(|path| Ok(std::path::absolute(path)?));
        let source = given(&self.source).unwrap_or_else(|| fetch_sources(self.release))?;
        let suite = source.join(SUITE);
        let names = self.select(&suite)?;
        let accord = || given(&self.accord).unwrap_or_else(build_accord);
        let (compilers, implementation) = if self.reference {
            (
                given(&self.compilers).unwrap_or_else(|| stand_ins(&accord()?))?,
                Implementation::Reference,
            )
        } else {
            let compilers =
                given(&self.compilers).unwrap_or_else(|| Toolchain::Gcc(self.release).provide())?;
            let implementation = Implementation::gcc(&compilers, accord()?)?;
            (compilers, implementation)
        };
        let setup =
            Setup::new(&source, compilers, implementation, self.level.trim_start_matches('-'));
        let habits = if self.reference { Habits::listed()? } else { Habits::default() };
        let run = |(name, language): &(PathBuf, Language)| {
            let outcome = habits.apply(name, setup.run(&suite.join(name), *language)?);
            if let Outcome::Unexpected { why, detail } = &outcome {
                println!("{} as {language}: {why}\n{detail}", name.display());
            }
            Ok(outcome)
        };
        let outcomes = names.par_iter().map(run).collect::<Result<Vec<_>>>()?;
        Ok(sum_up(&outcomes))
    }
}

fn stand_ins(accord: &Path) -> Result<PathBuf> {
    let sh = Shell::new()?;
    Ok(cmd!(sh, "{accord} compilers").read()?.into())
}

fn sum_up(outcomes: &[Outcome]) -> ExitCode {
    let (mut passed, mut failed, mut unexpected, mut skipped) = (0, 0, 0, BTreeMap::new());
    let mut habits = BTreeMap::new();
    for outcome in outcomes {
        match outcome {
            Outcome::Passed => passed += 1,
            Outcome::FailedAsExpected => failed += 1,
            Outcome::Unexpected { .. } => unexpected += 1,
            Outcome::ReliesOn(habit) => *habits.entry(habit).or_insert(0) += 1,
            Outcome::Skipped(why) => *skipped.entry(why).or_insert(0) += 1,
        }
    }
    skipped.iter().for_each(|(why, count)| println!("{count} not run: {why}"));
    habits.iter().for_each(|(habit, count)| println!("{count} fail, as listed: {habit}"));
    let good = passed + failed;
    let all = good + unexpected + habits.values().sum::<i32>();
    let known = (failed > 0).then(|| format!("; GCC expects {failed} of those to fail"));
    println!("{good} of {all} behave as expected{}", known.unwrap_or_default());
    ExitCode::from(u8::from(unexpected > 0 || all == 0))
}
