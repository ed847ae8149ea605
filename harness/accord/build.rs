//! Packs into the binary all that it needs outside a checkout: the catalog, the runners, the
//! expectations, the libraries that are loaded into traced programs, and the reference implementation.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

const DATA: [&str; 3] = ["cases", "runners", "expected"];
const DRIVER: &str = "accord-driver";
const RUNTIME: &str = "libaccord_reference_runtime.so";
const LIBRARY_SOURCES: &[&str] = &[
    "base/events",
    "base/mpi",
    "base/recorder",
    "base/syntax",
    "check/checker",
    "check/records",
    "device",
    "reference/abi",
    "reference/driver",
    "reference/environment",
    "reference/runtime",
    "reference/translator",
];

fn path_from(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_default().into()
}

fn main() -> io::Result<()> {
    let (root, out) = (path_from("CARGO_MANIFEST_DIR").join("../.."), path_from("OUT_DIR"));
    let mut archive = tar::Builder::new(File::create(out.join("home.tar"))?);
    archive.mode(tar::HeaderMode::Deterministic);
    for folder in DATA {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
        archive.append_dir_all(folder, root.join(folder))?;
    }
    archive.finish()?;
    build_libraries(&root, &out)?;
    list_stand_ins(&root, &out)
}

/// Writes the `files` of `StandIns` as Rust.
fn list_stand_ins(root: &Path, out: &Path) -> io::Result<()> {
    let mut files = vec![
        (format!("bin/{DRIVER}"), out.join(DRIVER)),
        (format!("lib/{RUNTIME}"), out.join(RUNTIME)),
    ];
    for header in fs::read_dir(root.join("harness/reference/runtime/include"))? {
        let header = header?;
        files.push((format!("include/{}", header.file_name().display()), header.path()));
    }
    files.sort();
    let entry = |(name, path): &(String, PathBuf)| format!("({name:?}, include_bytes!({path:?})),");
    fs::write(
        out.join("stand_ins.rs"),
        format!("&[{}]", String::from_iter(files.iter().map(entry))),
    )
}

/// Stable cargo cannot depend on a `cdylib`, so a second cargo builds them. It always optimises,
/// since kernels would crawl otherwise.
fn build_libraries(root: &Path, out: &Path) -> io::Result<()> {
    for name in LIBRARY_SOURCES {
        println!("cargo::rerun-if-changed={}", root.join("harness").join(name).display());
    }
    // Above `PROFILE/build/PACKAGE/out`, so that all profiles share one build.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("injected");
    let target = path_from("TARGET");
    let status = Command::new(path_from("CARGO"))
        .args([
            "build",
            "--release",
            "-p",
            "accord-checker",
            "-p",
            "accord-virtual-gpu",
            "-p",
            "accord-cupti",
        ])
        .args(["-p", "accord-preload", "-p", "accord-driver", "-p", "accord-runtime", "--target"])
        .args([&target, Path::new("--target-dir"), &target_dir])
        .current_dir(root)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("CARGO_BUILD_BUILD_DIR")
        .status()?;
    if !status.success() {
        return Err(io::Error::other("a library or a program that accord carries does not build"));
    }
    let built = target_dir.join(&target).join("release");
    for name in [
        DRIVER,
        RUNTIME,
        "libaccord_checker.so",
        "libaccord_virtual_gpu.so",
        "libaccord_cupti.so",
        "libaccord_preload.so",
    ] {
        fs::copy(built.join(name), out.join(name))?;
    }
    Ok(())
}
