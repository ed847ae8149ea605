//! What a build depends on besides its commands and sources.

use crate::process::Invocation;
use crate::runner::Detected;
use crate::{Environment, Result};
use blake3::Hasher;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::WalkDir;

const QUERY_TIMEOUT: Duration = Duration::from_secs(30);
const SEARCH_PATHS: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH"];
const SYSTEM_HEADERS: [&str; 2] = ["/usr/include", "/usr/local/include"];

pub fn add(hasher: &mut Hasher, bytes: impl AsRef<[u8]>) {
    hasher.update(&bytes.as_ref().len().to_le_bytes()).update(bytes.as_ref());
}

pub fn of_contents(file: &Path) -> Option<blake3::Hash> {
    Some(Hasher::new().update_reader(std::fs::File::open(file).ok()?).ok()?.finalize())
}

/// The identity of files, and of all files in folders. The time of the last change of status
/// cannot be set back, so it also shows an edit that kept size and modification time.
pub(super) fn state_of(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> blake3::Hash {
    let mut hasher = Hasher::new();
    let walk = |path| WalkDir::new(path).follow_links(true).max_depth(6).sort_by_file_name();
    for entry in paths.into_iter().flat_map(walk).flatten().filter(|it| it.file_type().is_file()) {
        let file = entry.metadata().ok();
        let identity = file.map(|it| (it.ino(), it.size(), it.ctime(), it.ctime_nsec()));
        add(&mut hasher, format!("{:?} {identity:?}", entry.path()));
    }
    hasher.finalize()
}

/// The absolute paths inside a flag, as in `-I/x`, `@/x`, `-Wl,/x` and `--sysroot=/x`.
pub(super) fn paths_in(flag: &str) -> impl Iterator<Item = PathBuf> {
    let glued = ["-I", "-L", "-B", "-J", "-isystem", "-idirafter", "-iquote", "-include", "@"];
    let bare = glued.iter().find_map(|option| flag.strip_prefix(option)).unwrap_or(flag);
    let parts = bare.split([',', '=']).chain([bare]).filter(|_| !flag.starts_with("-D"));
    parts.map(PathBuf::from).filter(|path| path.is_absolute() && path.parent().is_some())
}

/// This machine's processor and GPUs. Nodes of several kinds may share one cache.
fn add_hardware(hasher: &mut Hasher, found: &Detected, env: &Environment) {
    let processors = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    for key in ["model name", "flags", "Features", "CPU part"] {
        add(hasher, processors.lines().find(|line| line.starts_with(key)).unwrap_or_default());
    }
    let query = found.profile.native.iter().flat_map(|native| &native.gpus);
    // A machine with no GPU seldom has the command.
    let answer = Invocation::new(query, env.clone(), QUERY_TIMEOUT).run();
    add(hasher, answer.map(|answer| answer.stdout).unwrap_or_default());
}

/// The compilers, their parts, their environment and the headers that they can find by themselves.
pub(super) fn of_toolchain(found: &Detected, env: &Environment) -> Result<blake3::Hash> {
    let mut hasher = Hasher::new();
    for (name, value) in env.iter() {
        add(&mut hasher, name.as_encoded_bytes());
        add(&mut hasher, value.as_encoded_bytes());
    }
    if found.is_native {
        add_hardware(&mut hasher, found, env);
    }
    let searched =
        SEARCH_PATHS.iter().filter_map(|name| env.get(name)).flat_map(std::env::split_paths);
    let mut paths: std::collections::BTreeSet<_> =
        searched.chain(SYSTEM_HEADERS.map(PathBuf::from)).collect();
    for compiler in found.compilers.values() {
        add(&mut hasher, &compiler.banner);
        paths.insert(compiler.path.clone());
        for query in &found.profile.parts {
            let argv = [compiler.path.as_os_str(), query.as_ref()];
            let answer = Invocation::new(argv, env.clone(), QUERY_TIMEOUT).run()?.stdout;
            paths.extend(which::which_in(answer.trim(), env.get("PATH"), "/"));
            paths.insert(answer.trim().into());
        }
    }
    add(&mut hasher, state_of(paths.iter().filter(|path| path.is_absolute())).as_bytes());
    Ok(hasher.finalize())
}
