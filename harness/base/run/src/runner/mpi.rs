//! How a runner builds and starts MPI programs.

use crate::Environment;
use crate::process::Invocation;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;
use std::path::Path;
use std::time::Duration;

const WRAPPER_TIMEOUT: Duration = Duration::from_secs(60);

/// Without these, Open MPI 4 or 5 refuses a container's root and a job of one core, binds every
/// program of a run to the same cores, and idles for two seconds after a rank has failed.
const OPEN_MPI_SETTINGS: [(&str, &str); 6] = [
    ("OMPI_ALLOW_RUN_AS_ROOT", "1"),
    ("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"),
    ("OMPI_MCA_rmaps_base_oversubscribe", "1"),
    ("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe"),
    ("OMPI_MCA_hwloc_base_binding_policy", "none"),
    ("OMPI_MCA_odls_base_sigkill_timeout", "0"),
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mpi {
    /// Compiler wrappers, whose flags are given to the compilers under test.
    pub wrappers: Vec<String>,
    /// The words before the number of ranks.
    pub launcher: Vec<String>,
}

impl Default for Mpi {
    fn default() -> Self {
        Self {
            wrappers: vec!["mpif90".into(), "mpicxx".into(), "mpicc".into()],
            launcher: vec!["mpirun".into(), "-n".into()],
        }
    }
}

impl Mpi {
    /// What the wrappers that are installed add to their own compilers' commands.
    pub(crate) fn flags(&self, env: &Environment) -> Vec<String> {
        let command = |wrapper: &String| {
            let shown = Invocation::new([wrapper, "-show"], env.clone(), WRAPPER_TIMEOUT).run();
            shlex::split(&shown.ok().filter(|shown| shown.succeeded())?.stdout)
        };
        self.wrappers
            .iter()
            .filter_map(command)
            .flat_map(|words| words.into_iter().skip(1))
            .collect()
    }

    /// The words before a program.
    pub fn launch(&self, ranks: NonZeroU8) -> Vec<String> {
        self.launcher.iter().cloned().chain([ranks.to_string()]).collect()
    }

    /// Fits `env` for one launch. Launches that share a temporary folder remove each other's files.
    pub fn prepare(env: &mut Environment, temporary: &Path) {
        env.set_defaults(OPEN_MPI_SETTINGS);
        env.set("TMPDIR", temporary);
    }
}
