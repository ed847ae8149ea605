//! The project's chores: `cargo xtask --help`.

mod debian;
mod toolchain;

use anyhow::{Context, Result};
use clap::Parser;
use debian::Release;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Install a release of GCC with offloading, once, and print the folder of its compilers
    Toolchain { release: Release },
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

impl Chore {
    fn perform(self) -> Result<ExitCode> {
        match self {
            Self::Toolchain { release } => println!("{}", toolchain::provide(release)?.display()),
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
