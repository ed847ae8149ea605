//! Loads into a user's program the library that follows its directives.

use crate::{Environment, Result, files};
use std::ffi::OsString;
use std::path::Path;

const NAME: &str = "libaccord_preload.so";

/// Puts `value` in front of the list that the variable `name` has.
fn prepend(env: &mut Environment, name: &str, value: &str) {
    let mut list = OsString::from(value);
    list.extend(env.get(name).into_iter().flat_map(|rest| [":".as_ref(), rest]));
    env.set(name, list);
}

pub fn preload(env: &mut Environment, library: &[u8], cache: &Path) -> Result<()> {
    preload_as(env, NAME, library, cache)
}

pub fn preload_as(env: &mut Environment, name: &str, library: &[u8], cache: &Path) -> Result<()> {
    let path = files::materialise(cache, name, library)?;
    // LD_PRELOAD cannot hold a path with a space. The bare name serves unless a script resets the search path.
    env.prefer_libraries(&path.with_file_name(""))?;
    prepend(env, "LD_PRELOAD", path.to_str().filter(|path| !path.contains(' ')).unwrap_or(name));
    prepend(env, "ASAN_OPTIONS", "verify_asan_link_order=0");
    Ok(())
}
