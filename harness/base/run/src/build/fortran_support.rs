//! Compiles accord's own Fortran, which programs with the same flags share.

use super::cache::Reuse;
use super::recipe::{self, Call, EXECUTABLE};
use super::{Builder, Input, write_inputs};
use crate::process::Finished;
use crate::{Code, Error, Result, files, support};
use accord_events::Language;
use std::fs;
use std::path::PathBuf;

/// A file of accord's own that does not compile is no finding about the program.
fn does_not_compile(finished: &Finished) -> Error {
    Error::Program(format!(
        "accord's own Fortran support does not compile; check the flags: {}",
        super::first_complaint(finished)
    ))
}

impl Builder {
    /// The object with `accord_step` and the other external procedures.
    pub(super) fn external_procedures(&self, program: &Code) -> Result<Vec<u8>> {
        const NAME: &str = "accord_fortran.f90";
        let mut args = recipe::support_flags(&self.toolchain, program);
        args.extend(["-c", NAME, "-o", EXECUTABLE].map(String::from));
        let inputs = vec![(NAME.to_owned(), support::FORTRAN_SOURCE.into())];
        let calls = [Call { language: Language::Fortran, args }];
        let key = self.key(&calls, &inputs, None, [])?;
        match self.cached(&key, &calls, inputs, Reuse::Allowed)? {
            (_, Some(object)) => fs::read(&object).map_err(Error::io(object)),
            (finished, None) => Err(does_not_compile(&finished)),
        }
    }

    /// All that `call` leaves behind, since compilers name their module files differently. The module
    /// takes longer to compile than most programs, so it is made once a run.
    pub(super) fn module_files(&self, call: &Call) -> Result<Vec<Input>> {
        self.modules.get(&call.args, || {
            let scratch = files::scratch_in(&self.cache)?;
            write_inputs(self.module_input(call).as_slice(), scratch.path())?;
            let finished = self.compile(std::slice::from_ref(call), scratch.path())?;
            if !finished.succeeded() {
                return Err(does_not_compile(&finished));
            }
            let read = |path: PathBuf| {
                let name = path.strip_prefix(scratch.path()).unwrap_or(&path).to_string_lossy();
                Ok((name.into_owned(), fs::read(&path).map_err(Error::io(&path))?))
            };
            files::walk(scratch.path())?.into_iter().map(read).collect()
        })
    }
}
