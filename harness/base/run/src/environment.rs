//! The environment that compilers and programs get.

use crate::{Error, Result};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// Starts of names that steer an OpenACC runtime, a profiler or the wording of messages.
const STEERING: &[&str] = &[
    "ACC_",
    "ACCORD_VIRTUAL_MUTATION",
    "ACCORD_VIRTUAL_DEVICES",
    "ACCORD_VIRTUAL_INTERLEAVE",
    "ACCORD_VIRTUAL_SCHEDULE",
    "GOMP_",
    "GOACC_",
    "OMP_",
    "GFORTRAN_",
    "PGI_ACC_",
    "CRAY_ACC_",
    "CUDA_LAUNCH_BLOCKING",
    "CUDA_INJECTION",
    "NVTX_INJECTION",
];

/// Starts of names that differ from one shell, job or test to the next and mean nothing to a
/// compiler. Compilers do not get them, so the build cache can leave them out of its key.
const VOLATILE: &[&str] = &[
    "ACCORD_",
    "CARGO",
    "DBUS_",
    "GITHUB_",
    "INVOCATION_ID",
    "NEXTEST",
    "OLDPWD",
    "PWD",
    "RUST",
    "SHLVL",
    "SLURM",
    "SSH_",
    "TERM",
    "TMUX",
    "WINDOWID",
    "XDG_SESSION",
    "__NEXTEST",
];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Environment(BTreeMap<OsString, OsString>);

pub fn steers(name: &str) -> bool {
    STEERING.iter().any(|start| name.starts_with(start))
        || (name.starts_with("NV") && name.contains("_ACC_"))
}

impl Environment {
    /// The user's environment as it is.
    pub fn inherited() -> Self {
        Self(std::env::vars_os().collect())
    }

    /// The user's environment in the C locale, less all that could change a verdict.
    pub fn neutral() -> Self {
        let mut env = Self::inherited()
            .without(|name| steers(name) || name.starts_with("LC_") || name.starts_with("LANG"));
        env.set("LC_ALL", "C");
        env
    }

    /// The user's runtime settings that [`Self::neutral`] leaves out.
    pub fn ignored_names() -> Vec<String> {
        let names = Self::inherited().0.into_keys().map(|name| name.to_string_lossy().into_owned());
        names.filter(|name| steers(name)).collect()
    }

    pub fn for_compiler(&self) -> Self {
        let is_volatile = |name: &str| name == "_" || VOLATILE.iter().any(|s| name.starts_with(s));
        self.clone().without(|name| is_volatile(name) && name != crate::runner::GCC_VARIABLE)
    }

    fn without(mut self, unwanted: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|name, _| !unwanted(&name.to_string_lossy()));
        self
    }

    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.0.get(OsStr::new(name)).map(OsString::as_os_str).filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, name: impl Into<OsString>, value: impl Into<OsString>) {
        self.0.insert(name.into(), value.into());
    }

    /// Sets those that have no value yet.
    pub fn set_defaults<'a>(&mut self, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) {
        for (name, value) in pairs {
            if self.get(name).is_none() {
                self.set(name, value);
            }
        }
    }

    pub fn extend(&mut self, pairs: &BTreeMap<String, String>) {
        self.0.extend(pairs.iter().map(|(name, value)| (name.into(), value.into())));
    }

    /// Makes the dynamic loader look in `folder` first.
    pub fn prefer_libraries(&mut self, folder: &Path) -> Result<()> {
        if folder.as_os_str().as_bytes().iter().any(|byte| b":;".contains(byte)) {
            let message =
                "the dynamic loader cannot search a path with `:` or `;`; use another folder";
            return Err(Error::file(folder, message));
        }
        let mut path = folder.as_os_str().to_owned();
        if let Some(rest) = self.get("LD_LIBRARY_PATH") {
            path.extend([OsStr::new(":"), rest]);
        }
        self.set("LD_LIBRARY_PATH", path);
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&OsString, &OsString)> {
        self.0.iter()
    }
}
