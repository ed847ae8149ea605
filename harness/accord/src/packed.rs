//! What `build.rs` packed into the binary.

use accord_engine::tracer::Libraries;

/// The cases, runners and expectations, as a tar archive.
pub const HOME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/home.tar"));

pub const LIBRARIES: Libraries = Libraries {
    virtual_gpu: include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_virtual_gpu.so")),
    cupti: include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_cupti.so")),
};
