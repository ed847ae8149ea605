//! The files beside the stand-ins: `bin/`, `include/`, `lib/`, and the `modules/` that are made on first use.

use crate::failure::{Failure, Result};
use crate::gcc::{self, Gcc};
use accord_translator::fortran::{RUNTIME_MODULE, openacc_include_file, openacc_modules};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

const HEADER: &str = "openacc_lib.h";

pub struct Installation {
    root: PathBuf,
}

impl Installation {
    pub fn find() -> Result<Self> {
        let driver = std::env::current_exe().map_err(Failure::at("its own file"))?;
        let installation = Self { root: driver.ancestors().nth(2).unwrap_or(&driver).into() };
        let runtime = installation.runtime();
        if !runtime.exists() {
            return Err(format!("{} is missing; run `accord compilers`", runtime.display()).into());
        }
        Ok(installation)
    }

    pub fn include(&self) -> PathBuf {
        self.root.join("include")
    }

    pub fn lib(&self) -> PathBuf {
        self.root.join("lib")
    }

    pub fn runtime(&self) -> PathBuf {
        self.lib().join("libaccord_reference_runtime.so")
    }

    /// A folder with `openacc_lib.h` and our Fortran modules, as this GCC writes them. No flag of the user's has a say in them.
    /// They are made in `scratch` if the installation cannot be written.
    pub fn modules(&self, gcc: &Gcc, scratch: &Path) -> Result<PathBuf> {
        let source = openacc_modules() + RUNTIME_MODULE;
        // The program that we start may be a script or ccache, and lead to another GCC tomorrow.
        let mut key = DefaultHasher::new();
        (&source, gcc.release()?, gcc.path()).hash(&mut key);
        let all = self.root.join("modules");
        let kept = all.join(format!("{:016x}", key.finish()));
        let names = source.lines().filter_map(|line| line.strip_prefix("module "));
        let mut files = names.map(|name| format!("{}.mod", name.trim())).chain([HEADER.into()]);
        if files.all(|file| kept.join(file).metadata().is_ok_and(|it| it.len() > 0)) {
            return Ok(kept);
        }
        let mut shared = tempfile::Builder::new();
        shared.permissions(fs::Permissions::from_mode(0o777));
        let Ok(draft) = fs::create_dir_all(&kept).and_then(|()| shared.tempdir_in(&all)) else {
            let folder = scratch.join("modules");
            fs::create_dir_all(&folder).map_err(Failure::at(&folder))?;
            return compile(gcc, &source, &folder).map(|()| folder);
        };
        compile(gcc, &source, draft.path())?;
        // Each file appears whole, so other builds may make and use them at the same time.
        for made in fs::read_dir(draft.path()).map_err(Failure::at(draft.path()))?.flatten() {
            fs::rename(made.path(), kept.join(made.file_name())).map_err(Failure::at(&kept))?;
        }
        Ok(kept)
    }
}

fn compile(gcc: &Gcc, source: &str, folder: &Path) -> Result<()> {
    fs::write(folder.join(HEADER), openacc_include_file()).map_err(Failure::at(folder))?;
    let file = folder.join("modules.f90");
    fs::write(&file, source).map_err(Failure::at(&file))?;
    let flags = ["-fsyntax-only", "-w", "-ffree-line-length-none", "modules.f90"];
    gcc::run(gcc.command().args(flags).current_dir(folder))?;
    fs::remove_file(&file).map_err(Failure::at(&file))
}
