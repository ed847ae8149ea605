//! What the dynamic loader would give a program.

use crate::process::Invocation;
use crate::{Environment, Version};
use regex::bytes::regex;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Loaded {
    pub loader: PathBuf,
    pub libraries: Vec<PathBuf>,
}

impl Loaded {
    /// `None` for a script, a static program, or one that cannot start.
    pub fn by(program: &Path, env: &Environment) -> Option<Self> {
        // Those would run in earnest.
        let bytes = std::fs::read(program).ok()?;
        if !bytes.starts_with(b"\x7fELF") || !bytes.windows(4).take(4096).any(|t| t == b"/ld-") {
            return None;
        }
        let mut env = env.clone();
        env.set("LD_TRACE_LOADED_OBJECTS", "1");
        let listing = Invocation::new([program], env, Duration::from_secs(10)).run().ok()?.stdout;
        let (mut loader, mut libraries) = (None, Vec::new());
        for (entry, _address) in listing.lines().filter_map(|line| line.trim().rsplit_once(" (")) {
            let (name, path) = entry.split_once(" => ").unwrap_or((entry, entry));
            if name.rsplit('/').next().is_some_and(|file| file.starts_with("ld-")) {
                loader = Some(path.into());
            } else if name != path {
                libraries.push(path.into());
            }
        }
        Some(Self { loader: loader?, libraries })
    }

    /// Its glibc, with the newest version of the interface that this has.
    pub fn c_library(&self) -> Option<(&Path, Version)> {
        let path = self.libraries.iter().find(|path| path.ends_with("libc.so.6"))?;
        let bytes = std::fs::read(path).ok()?;
        let versions = regex!(r"(?-u)GLIBC_([\d.]+)\x00").captures_iter(&bytes);
        let newest =
            versions.filter_map(|found| str::from_utf8(&found[1]).ok()?.parse().ok()).max();
        Some((path, newest?))
    }
}

/// The version of this machine's glibc.
pub fn own_c_release() -> Option<Version> {
    let shell = Loaded::by(Path::new("/bin/sh"), &Environment::default())?;
    shell.c_library().map(|(_, release)| release)
}
