//! Makes a program a checked one.

use crate::run::Run;
use accord_run::tracer::{Libraries, Tracer, TracerKind, preload};
use accord_run::{Environment, Error, Result, files};
use accord_shadow::record::FILE_VARIABLE;
use std::path::{Path, PathBuf};

/// One rank of Open MPI cannot read another's protected pages.
const NO_SINGLE_COPY: [(&str, &str); 3] = [
    ("OMPI_MCA_btl_vader_single_copy_mechanism", "none"),
    ("OMPI_MCA_btl_sm_single_copy_mechanism", "none"),
    ("OMPI_MCA_smsc", "^cma,xpmem,knem"),
];

/// The libraries that a check needs, and the folder that they are unpacked into.
#[derive(Clone)]
pub struct Checker {
    pub libraries: Libraries,
    pub preload: &'static [u8],
    pub cache: PathBuf,
}

/// The file in which the processes of one run leave what they saw.
pub struct Records(PathBuf);

impl Checker {
    /// Has a program that runs in `env` use the virtual GPU and the checker, and write into `scratch`.
    pub fn attach(&self, env: &mut Environment, scratch: &Path) -> Result<Records> {
        Tracer::find(TracerKind::Virtual, None, self.libraries, &self.cache, env)?
            .supply_driver(env)?;
        preload(env, self.preload, &self.cache)?;
        NO_SINGLE_COPY.into_iter().for_each(|(name, value)| env.set(name, value));
        let records = scratch.join("records.jsonl");
        files::write(&records, "")?;
        env.set(FILE_VARIABLE, &records);
        Ok(Records(records))
    }
}

impl Records {
    pub fn read(&self) -> Result<Run> {
        Run::read(&self.0).map_err(Error::io(&self.0))
    }
}
