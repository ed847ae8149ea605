//! The compilers that build on accord's reference implementation.

use crate::build::recipe::INTERFACE_SOURCE;
use crate::{Environment, Error, Result, files};
use std::fs::{self, Permissions};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

const DRIVER: &str = "accord-driver";
/// Names the GCC behind the stand-ins.
pub(crate) const GCC_VARIABLE: &str = "ACCORD_GCC";
/// The short names are those that make, CMake and autoconf try first.
const COMPILERS: [&str; 7] = ["gfortran", "gcc", "g++", "f95", "f77", "cc", "c++"];
/// The names that each MPI wrapper goes by.
const WRAPPERS: [&[&str]; 3] =
    [&["mpif90", "mpifort", "mpif77"], &["mpicc"], &["mpicxx", "mpic++", "mpiCC"]];

/// The driver, the runtime and the headers, each with its path in the installed folder.
#[derive(Debug, Clone, Copy, Default)]
pub struct StandIns {
    pub files: &'static [(&'static str, &'static [u8])],
    /// Give the source of the module `openacc`, and the text of `openacc_lib.h`.
    pub fortran_interface: Option<[fn() -> String; 2]>,
}

/// Of this release of accord or of another.
pub(super) fn is_stand_in(program: &Path) -> bool {
    program.canonicalize().is_ok_and(|real| real.ends_with(DRIVER))
}

impl StandIns {
    /// The files that declare the runtime's routines, by name, for a compiler other than GCC.
    pub(crate) fn interface(self) -> Vec<(String, Vec<u8>)> {
        let headers = self.files.iter().filter_map(|(path, bytes)| {
            Some((path.strip_prefix("include/")?.to_owned(), bytes.to_vec()))
        });
        let writers = self.fortran_interface.into_iter().flatten();
        let fortran =
            [INTERFACE_SOURCE, "openacc_lib.h"].into_iter().zip(writers).map(|(name, write)| {
                let text = write().replace("!GCC$ attributes no_arg_check ::", "!dir$ ignore_tkr");
                (name.to_owned(), text.into_bytes())
            });
        headers.chain(fortran).collect()
    }

    /// Puts them into the cache, and returns the folder of the compilers. Any number of processes may do so at once.
    pub fn install(self, cache: &Path, env: &Environment) -> Result<PathBuf> {
        let is_installed = |name: &&str| {
            which::which_in_all(name, env.get("PATH"), "/")
                .into_iter()
                .flatten()
                .any(|it| !is_stand_in(&it))
        };
        let wrappers = WRAPPERS.into_iter().filter(|names| names.iter().any(is_installed));
        let names: Vec<_> = COMPILERS.iter().chain(wrappers.flatten()).copied().collect();
        let mut hash = blake3::Hasher::new();
        hash.update(names.join(" ").as_bytes());
        for (path, bytes) in self.files {
            hash.update(path.as_bytes()).update(bytes);
        }
        let root = cache.join("reference").join(&hash.finalize().to_hex()[..16]);
        let root = std::path::absolute(&root).map_err(Error::io(&root))?;
        for (path, bytes) in self.files.iter().filter(|it| !files::holds(&root.join(it.0), it.1)) {
            files::check_cache(cache)?;
            files::write_with(&root.join(path), |file| {
                if path.ends_with(DRIVER) {
                    file.set_permissions(Permissions::from_mode(0o755))?;
                }
                file.write_all(bytes)
            })?;
        }
        let folder = root.join("bin");
        for link in names.iter().map(|name| folder.join(name)) {
            match fs::read_link(&link).map(drop).or_else(|_| symlink(DRIVER, &link)) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(Error::io(&link)(error));
                }
                _ => {}
            }
        }
        Ok(folder)
    }
}
