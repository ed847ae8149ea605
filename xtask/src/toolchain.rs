//! `scripts/toolchain N`: one of Debian's GCCs, made to work from a folder on any Linux.
//!
//! Its programs need a newer C library than the machine may have. So each is started by the loader
//! in that folder, and each program that it builds names that loader.

use crate::debian::{self, Release};
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xshell::Shell;

const DRIVERS: [&str; 3] = ["gcc", "g++", "gfortran"];

/// Starts of the names of the packages that a compiler uses. The rest are the base system's.
const USED: [&str; 9] =
    ["binutils", "cpp", "g++", "gcc", "gfortran", "lib", "linux-libc", "nvptx", "zlib"];

/// Declares the C library's vector maths to Fortran. gfortran cannot find it for itself in a path
/// with a space, so it gets a name that only our specs know.
const VECTOR_MATHS: &str = "usr/include/vector-maths.inc";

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

/// The folder that holds `gcc`, `g++` and `gfortran`, which are installed if they are not there.
pub fn provide(release: Release) -> Result<PathBuf> {
    let parent = crate::downloads()?;
    let folder = parent.join(format!("gcc-{release}"));
    if !folder.is_dir() {
        ensure!(
            !folder.to_string_lossy().contains([':', ';']),
            "{}: the dynamic loader cannot search a path with `:` or `;`; name another folder with \
             ACCORD_TOOLCHAINS",
            parent.display()
        );
        let draft = tempfile::Builder::new().prefix(".draft-").tempdir_in(&parent)?;
        let assembled = draft.path().join("toolchain");
        assemble(release, &assembled, &folder)?;
        // Another process may have been quicker.
        fs::rename(&assembled, &folder).or_else(|e| folder.is_dir().then_some(()).ok_or(e))?;
    }
    Ok(folder.join("bin"))
}

/// Makes in `draft` a toolchain that works once it is moved to `folder`.
fn assemble(release: Release, draft: &Path, folder: &Path) -> Result<()> {
    let (now, later) = (Sysroot(draft.join("sysroot")), Sysroot(folder.join("sysroot")));
    unpack(release, &now)?;
    let entries = WalkDir::new(&now.0).into_iter().collect::<Result<Vec<_>, _>>()?;
    for link in entries.iter().filter(|entry| entry.file_type().is_symlink()) {
        keep_inside(link.path(), link.depth())?;
    }
    for file in entries.iter().filter(|entry| entry.file_type().is_file()) {
        if is_program(file.path())? {
            wrap(file.path().strip_prefix(&now.0)?, &now, &later)?;
        }
    }
    if let Some(header) = entries.iter().find(|entry| entry.file_name() == "math-vector-fortran.h")
    {
        fs::rename(header.path(), now.0.join(VECTOR_MATHS))?;
    }
    write_drivers(release, draft, &later)
}

fn unpack(release: Release, root: &Sysroot) -> Result<()> {
    let names = [
        format!("gfortran-{release}"),
        format!("g++-{release}"),
        format!("gcc-{release}-offload-nvptx"),
        "libc6-dev".to_owned(),
    ];
    let downloads = tempfile::tempdir()?;
    let mut packages = debian::download(release, &names, downloads.path())?;
    packages.retain(|package| USED.iter().any(|start| package.name.starts_with(start)));
    for name in ["bin", "lib", "lib64", "sbin"] {
        fs::create_dir_all(root.0.join("usr").join(name))?;
        symlink(Path::new("usr").join(name), root.0.join(name))?;
    }
    packages.par_iter().try_for_each(|package| package.unpack(&root.0))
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

/// Replaces a program with a script that starts it. Changing the loader that it names would save the
/// shell, but patchelf damages GCC's larger programs.
fn wrap(program: &Path, now: &Sysroot, later: &Sysroot) -> Result<()> {
    let mut moved = program.as_os_str().to_owned();
    moved.push(".elf");
    fs::rename(now.0.join(program), now.0.join(&moved))?;
    let (loader, libraries) = (quoted(&later.loader()?)?, quoted(&later.libraries())?);
    let target = quoted(&later.0.join(moved))?;
    // GCC finds its parts by the name that it was called by.
    let line = format!(r#"exec {loader} --library-path {libraries} --argv0 "$0" {target} "$@""#);
    write_script(&now.0.join(program), &line)
}

/// In a specs file, `%R` is the sysroot. The machine's own headers and libraries come last, so that
/// a program can use what is installed there, such as MPI.
fn specs() -> Result<String> {
    let (libraries, loader) = (Sysroot::multiarch(), Sysroot::loader_name()?);
    Ok(format!(
        "*link:\n+ %{{!static:%{{!static-pie:%{{!r:--disable-new-dtags -rpath %R/{libraries} \
         %{{!shared:-dynamic-linker %R/{libraries}/{loader}}}}}}}}}\n\n\
         *lib:\n+ -L/{libraries} -L/usr/lib64 -rpath-link %R/{libraries}:/{libraries}:/usr/lib64\n\n\
         *cpp:\n+ -idirafter /usr/include\n\n\
         *cc1_options:\n+ %{{!nostdinc:%{{,f95|,f95-cpp-input|,f77|,f77-cpp-input:\
         -fpre-include=%R/{VECTOR_MATHS}}}}}\n"
    ))
}

fn write_drivers(release: Release, draft: &Path, root: &Sysroot) -> Result<()> {
    fs::write(draft.join("sysroot/specs"), specs()?)?;
    let root = quoted(&root.0)?;
    for driver in DRIVERS {
        let body = format!(
            "root={root}\nPATH=$root/usr/bin:$PATH exec \"$root/usr/bin/{driver}-{release}\" \
             --sysroot=\"$root\" -specs=\"$root/specs\" \"$@\""
        );
        write_script(&draft.join("bin").join(driver), &body)?;
    }
    Ok(())
}
