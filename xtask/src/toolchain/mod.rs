//! `scripts/toolchain`: Debian's compilers, made to work from a folder on any Linux.
//!
//! Their programs need a newer C library than the machine may have. So each is started by the loader
//! in that folder, and each program that they build names that loader.

mod gcc;
mod llvm;

use crate::debian::{Package, Release};
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use walkdir::WalkDir;
use xshell::Shell;

#[derive(Debug, Clone, Copy)]
pub enum Toolchain {
    Gcc(Release),
    /// Debian's snapshot of GCC's next release.
    GccTrunk,
    /// The newest flang and clang that Debian has.
    Llvm,
}

impl FromStr for Toolchain {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim() {
            "gcc-trunk" => Ok(Self::GccTrunk),
            "llvm" => Ok(Self::Llvm),
            _ => text.parse().map(Self::Gcc).map_err(|why| format!("{why}, `gcc-trunk` or `llvm`")),
        }
    }
}

/// The name of its folder.
impl fmt::Display for Toolchain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gcc(release) => write!(f, "gcc-{release}"),
            Self::GccTrunk => f.write_str("gcc-trunk"),
            Self::Llvm => f.write_str("llvm"),
        }
    }
}

impl Toolchain {
    /// The folder that holds its compilers, which are installed if they are not there.
    pub fn provide(self) -> Result<PathBuf> {
        let parent = crate::downloads()?;
        let folder = parent.join(self.to_string());
        if !folder.is_dir() {
            ensure!(
                !folder.to_string_lossy().contains([':', ';']),
                "{}: the dynamic loader cannot search a path with `:` or `;`; name another folder \
                 with ACCORD_TOOLCHAINS",
                parent.display()
            );
            let scratch = tempfile::Builder::new().prefix(".draft-").tempdir_in(&parent)?;
            let assembled = scratch.path().join("toolchain");
            let draft = Draft {
                bin: assembled.join("bin"),
                now: Sysroot(assembled.join("sysroot")),
                later: Sysroot(folder.join("sysroot")),
            };
            match self {
                Self::Gcc(release) => gcc::assemble(release, &draft)?,
                Self::GccTrunk => gcc::assemble_trunk(&draft)?,
                Self::Llvm => llvm::assemble(&draft)?,
            }
            // Another process may have been quicker.
            fs::rename(&assembled, &folder).or_else(|e| folder.is_dir().then_some(()).ok_or(e))?;
        }
        Ok(folder.join("bin"))
    }
}

/// A toolchain that is being made, and works once it is moved to its place.
struct Draft {
    /// For the scripts that users call.
    bin: PathBuf,
    now: Sysroot,
    later: Sysroot,
}

impl Draft {
    /// Unpacks the packages whose names start with one of `used`, and returns all their files.
    fn unpack(&self, mut packages: Vec<Package>, used: &[&str]) -> Result<Vec<PathBuf>> {
        let root = &self.now.0;
        packages.retain(|package| used.iter().any(|start| package.name.starts_with(start)));
        for name in ["bin", "lib", "lib64", "sbin"] {
            fs::create_dir_all(root.join("usr").join(name))?;
            symlink(Path::new("usr").join(name), root.join(name))?;
        }
        packages.par_iter().try_for_each(|package| package.unpack(root))?;
        let mut entries = WalkDir::new(root).into_iter().collect::<Result<Vec<_>, _>>()?;
        for link in entries.iter().filter(|entry| entry.file_type().is_symlink()) {
            keep_inside(link.path(), link.depth())?;
        }
        entries.retain(|entry| entry.file_type().is_file());
        Ok(entries.into_iter().map(|entry| entry.into_path()).collect())
    }

    /// Replaces a program with a script that starts it. Changing the loader that it names would save the
    /// shell, but patchelf damages GCC's larger programs.
    fn wrap(&self, program: &Path) -> Result<()> {
        let mut moved = program.strip_prefix(&self.now.0)?.as_os_str().to_owned();
        moved.push(".elf");
        fs::rename(program, self.now.0.join(&moved))?;
        let (loader, libraries) =
            (quoted(&self.later.loader()?)?, quoted(&self.later.libraries())?);
        let target = quoted(&self.later.0.join(moved))?;
        // GCC finds its parts by the name that it was called by.
        let line =
            format!(r#"exec {loader} --library-path {libraries} --argv0 "$0" {target} "$@""#);
        write_script(program, &line)
    }
}

/// Debian's files, where they are or where they will be.
struct Sysroot(PathBuf);

impl Sysroot {
    fn multiarch() -> String {
        format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH)
    }

    fn loader_name() -> Result<&'static str> {
        match std::env::consts::ARCH {
            "x86_64" => Ok("ld-linux-x86-64.so.2"),
            "aarch64" => Ok("ld-linux-aarch64.so.1"),
            other => bail!("there is no toolchain for {other}; use the distribution's GCC"),
        }
    }

    fn libraries(&self) -> PathBuf {
        self.0.join(Self::multiarch())
    }

    fn loader(&self) -> Result<PathBuf> {
        Ok(self.libraries().join(Self::loader_name()?))
    }
}

/// Makes an absolute link, `depth` levels below the sysroot, point into the sysroot.
fn keep_inside(link: &Path, depth: usize) -> Result<()> {
    if let Ok(target) = fs::read_link(link)?.strip_prefix("/") {
        fs::remove_file(link)?;
        symlink(Path::new(&"../".repeat(depth - 1)).join(target), link)?;
    }
    Ok(())
}

fn is_program(file: &Path) -> Result<bool> {
    let is_library = file.file_name().unwrap_or_default().to_string_lossy().contains(".so");
    if is_library || file.metadata()?.permissions().mode() & 0o100 == 0 {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(file)?.take(4096).read_to_end(&mut start)?;
    // A static program names no loader.
    Ok(start.starts_with(b"\x7fELF") && start.windows(9).any(|text| text == b"/ld-linux"))
}

pub fn quoted(path: &Path) -> Result<String> {
    let text = path.to_str().context("name a folder in UTF-8 with ACCORD_TOOLCHAINS")?;
    Ok(shlex::try_quote(text)?.into_owned())
}

pub fn write_script(path: &Path, body: &str) -> Result<()> {
    Shell::new()?.write_file(path, format!("#!/bin/sh\n{body}\n"))?;
    Ok(fs::set_permissions(path, PermissionsExt::from_mode(0o755))?)
}
