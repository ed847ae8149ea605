//! What `build.rs` packed into the binary.

use accord_engine::tracer::Libraries;
use accord_engine::{Error, Home, Result, files};
use std::path::Path;

const HOME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/home.tar"));

pub const LIBRARIES: Libraries = Libraries {
    virtual_gpu: include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_virtual_gpu.so")),
    cupti: include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_cupti.so")),
};

/// The built-in cases, runners and expectations, unpacked into the cache on first use. A command
/// that only reads them needs no cache, so without one they last as long as the command.
pub fn home(cache: &Path) -> Result<Home> {
    let parts = cache.join("parts");
    let folder = parts.join(&blake3::hash(HOME).to_hex()[..16]);
    if !folder.is_dir() {
        let Ok(draft) = files::scratch_in(&parts) else {
            let temporary = files::scratch_in(&std::env::temp_dir())?;
            return unpack(temporary.path()).map(|()| Home::temporary(temporary));
        };
        unpack(draft.path())?;
        // Another accord may have been quicker.
        std::fs::rename(draft.path(), &folder)
            .or_else(|e| folder.is_dir().then_some(()).ok_or(e))
            .map_err(Error::io(&folder))?;
    }
    Ok(Home::read_only(folder))
}

fn unpack(folder: &Path) -> Result<()> {
    tar::Archive::new(HOME).unpack(folder).map_err(Error::io(folder))
}
