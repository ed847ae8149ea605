//! Makes a program a checked one.

use crate::run::Run;
use accord_records::FILE_VARIABLE;
use accord_run::runner::StandIns;
use accord_run::tracer::preload_as;
use accord_run::{Environment, Error, Result, files};
use std::path::{Path, PathBuf};

/// The libraries that a check needs, and the folder that they are unpacked into.
#[derive(Clone)]
pub struct Checker {
    pub stand_ins: StandIns,
    pub library: &'static [u8],
    pub cache: PathBuf,
}

/// The file in which the processes of one run leave what they saw.
pub struct Records(PathBuf);

impl Checker {
    /// Has a program that runs in `env` use the checker, and write into `scratch`.
    pub fn attach(&self, env: &mut Environment, scratch: &Path) -> Result<Records> {
        // The checker needs the runtime that it was built with, whichever accord built the program.
        env.prefer_libraries(&self.stand_ins.install(&self.cache, env)?.with_file_name("lib"))?;
        preload_as(env, "libaccord_checker.so", self.library, &self.cache)?;
        Records::create(env, scratch)
    }
}

impl Records {
    /// Gives one more run a file of its own, in an environment that has the checker already.
    pub fn create(env: &mut Environment, scratch: &Path) -> Result<Self> {
        let records = scratch.join("records.jsonl");
        files::write(&records, "")?;
        env.set(FILE_VARIABLE, &records);
        Ok(Self(records))
    }

    pub fn read(&self) -> Result<Run> {
        Run::read(&self.0).map_err(Error::io(&self.0))
    }
}
