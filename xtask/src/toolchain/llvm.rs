//! The newest flang and clang that Debian has, which is usually a snapshot of LLVM's main branch.

use super::{Draft, Sysroot, is_program, quoted, write_script};
use crate::debian::{self, Suite};
use anyhow::Result;
use std::fs;
use std::path::Path;
use xshell::{Shell, cmd};

const DRIVERS: [&str; 3] = ["flang", "clang", "clang++"];

/// Starts of the names of the packages that the compilers use. The rest are the base system's.
const USED: [&str; 9] =
    ["binutils", "clang", "flang", "gcc", "lib", "linux-libc", "llvm", "patchelf", "zlib"];

/// Starts of the names of LLVM's own shared libraries.
const LIBRARIES: [&str; 3] = ["libLLVM.so", "libMLIR.so", "libclang-cpp.so"];

pub(super) fn assemble(draft: &Draft) -> Result<()> {
    let downloads = tempfile::tempdir()?;
    let release = debian::newest(Suite::Experimental, "flang", downloads.path())?;
    let names = [format!("flang-{release}"), format!("clang-{release}"), "patchelf".to_owned()];
    let packages = debian::download(Suite::Experimental, &names, downloads.path())?;
    let own = format!("usr/lib/llvm-{release}");
    let patchelf = draft.now.0.join("usr/bin/patchelf");
    for file in draft.unpack(packages, &USED)?.iter().filter(|file| **file != patchelf) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".a") && file.with_file_name("").ends_with(format!("{own}/lib")) {
            // These are for building tools on LLVM, and take a third of the space.
            fs::remove_file(file)?;
        } else if LIBRARIES.iter().any(|start| name.starts_with(start)) {
            // A library with a search path of its own ignores the program's.
            patch(draft, &["--remove-rpath".as_ref()], file)?;
        } else if is_program(file)? && file.starts_with(draft.now.0.join(&own)) {
            rehouse(draft, &own, file)?;
        } else if is_program(file)? {
            draft.wrap(file)?;
        }
    }
    fs::remove_file(patchelf)?;
    write_drivers(draft, &own)
}

fn patch(draft: &Draft, options: &[&Path], file: &Path) -> Result<()> {
    let (sh, root) = (Shell::new()?, &draft.now.0);
    let (loader, libraries) = (draft.now.loader()?, draft.now.libraries());
    cmd!(sh, "{loader} --library-path {libraries} {root}/usr/bin/patchelf {options...} {file}")
        .quiet()
        .run()?;
    Ok(())
}

/// Makes a program name the toolchain's loader and libraries. A script cannot start LLVM's drivers
/// through the loader, since they ask the kernel for their own path and run that again.
fn rehouse(draft: &Draft, own: &str, program: &Path) -> Result<()> {
    let later = &draft.later;
    let search = std::env::join_paths([later.libraries(), later.0.join(own).join("lib")])?;
    patch(draft, &["--set-interpreter".as_ref(), &later.loader()?], program)?;
    patch(draft, &["--force-rpath".as_ref(), "--set-rpath".as_ref(), search.as_ref()], program)
}

/// The flags of the link are in a configuration file, whose flags are never reported as unused.
fn write_drivers(draft: &Draft, own: &str) -> Result<()> {
    let (libraries, loader) = (Sysroot::multiarch(), Sysroot::loader_name()?);
    let configuration = format!(
        "--sysroot=<CFGDIR>\n-Wl,--disable-new-dtags\n-Wl,-rpath,<CFGDIR>/{libraries}\n\
         -Wl,-dynamic-linker,<CFGDIR>/{libraries}/{loader}\n"
    );
    fs::write(draft.now.0.join("llvm.cfg"), configuration)?;
    let root = quoted(&draft.later.0)?;
    for driver in DRIVERS {
        // The compiler proper takes no flag before the one that names it.
        let body = format!(
            "root={root}\ncase ${{1:-}} in -fc1 | -cc1) ;; *) set -- --config=\"$root/llvm.cfg\" \"$@\" ;; esac\n\
             PATH=$root/usr/bin:$PATH exec \"$root/{own}/bin/{driver}\" \"$@\""
        );
        write_script(&draft.bin.join(driver), &body)?;
    }
    Ok(())
}
