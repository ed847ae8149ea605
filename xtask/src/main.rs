//! The project's chores: `cargo xtask --help`.

mod debian;
mod gcc_tests;
mod release;
mod toolchain;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use toolchain::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Install a release of GCC with offloading, `gcc-trunk` or `llvm`, once, and print the folder of its compilers
    Toolchain { name: Toolchain },
    /// Run GCC's own OpenACC tests on the virtual GPU, or on the reference
    GccTests(gcc_tests::GccTests),
    /// Build the archives of a release, which need no more than glibc 2.28
    Release(release::Archives),
}

/// Where toolchains and other downloads are kept.
fn downloads() -> Result<PathBuf> {
    let named = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = named("XDG_CACHE_HOME").or(named("HOME").map(|home| home.join(".cache")));
    let folder = named("ACCORD_TOOLCHAINS").or(cache.map(|cache| cache.join("accord-toolchains")));
    let folder = folder.context("there is no home folder; name a folder with ACCORD_TOOLCHAINS")?;
    std::fs::create_dir_all(&folder).with_context(|| {
        format!("{} cannot be made; name another folder with ACCORD_TOOLCHAINS", folder.display())
    })?;
    Ok(folder.canonicalize()?)
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// Cargo's folder of build outputs.
fn target_folder() -> Result<PathBuf> {
    let named = std::env::var_os("CARGO_TARGET_DIR").map(std::path::absolute).transpose()?;
    Ok(named.unwrap_or_else(|| checkout().join("target")))
}

impl Chore {
    fn perform(self) -> Result<ExitCode> {
        match self {
            Self::Toolchain { name } => println!("{}", name.provide()?.display()),
            Self::GccTests(tests) => return tests.run(),
            Self::Release(archives) => archives.build()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    Chore::parse().perform().unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::from(2)
    })
}
