//! What `build.rs` packed into the binary.

use accord_run::runner::StandIns;
use accord_run::tracer::Libraries;
use accord_translator::fortran::{openacc_include_file, openacc_modules};

/// The cases, runners and expectations, as a tar archive.
pub const HOME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/home.tar"));

/// The library that follows a program's directives.
pub const PRELOAD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_preload.so"));

/// The library that watches a program built on the reference.
pub const CHECKER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_checker.so"));

pub const STAND_INS: StandIns = StandIns {
    files: include!(concat!(env!("OUT_DIR"), "/stand_ins.rs")),
    fortran_interface: Some([openacc_modules, openacc_include_file]),
};

pub const LIBRARIES: Libraries = Libraries {
    virtual_gpu: include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_virtual_gpu.so")),
    cupti: include_bytes!(concat!(env!("OUT_DIR"), "/libaccord_cupti.so")),
};
