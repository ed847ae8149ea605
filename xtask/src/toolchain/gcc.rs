//! One of Debian's GCCs, with offloading to nvptx.

use super::{Draft, Sysroot, is_program, quoted, write_script};
use crate::debian::{self, Release};
use anyhow::Result;
use std::fs;

const DRIVERS: [&str; 3] = ["gcc", "g++", "gfortran"];

/// Starts of the names of the packages that a compiler uses. The rest are the base system's.
const USED: [&str; 9] =
    ["binutils", "cpp", "g++", "gcc", "gfortran", "lib", "linux-libc", "nvptx", "zlib"];

/// Declares the C library's vector maths to Fortran. gfortran cannot find it for itself in a path
/// with a space, so it gets a name that only our specs know.
const VECTOR_MATHS: &str = "usr/include/vector-maths.inc";

pub(super) fn assemble(release: Release, draft: &Draft) -> Result<()> {
    let names = [
        format!("gfortran-{release}"),
        format!("g++-{release}"),
        format!("gcc-{release}-offload-nvptx"),
        "libc6-dev".to_owned(),
    ];
    let downloads = tempfile::tempdir()?;
    let files =
        draft.unpack(debian::download(release.suite(), &names, downloads.path())?, &USED)?;
    for file in &files {
        if is_program(file)? {
            draft.wrap(file)?;
        }
    }
    if let Some(header) = files.iter().find(|file| file.ends_with("math-vector-fortran.h")) {
        fs::rename(header, draft.now.0.join(VECTOR_MATHS))?;
    }
    write_drivers(release, draft)
}

/// In a specs file, `%R` is the sysroot. The machine's own headers and libraries come last, so that
/// a program can use what is installed there, such as MPI.
fn specs() -> Result<String> {
    let (libraries, loader) = (Sysroot::multiarch(), Sysroot::loader_name()?);
    Ok(format!(
        "*link:\n+ %{{!static:%{{!static-pie:%{{!r:--disable-new-dtags -rpath %R/{libraries} \
         %{{!shared:-dynamic-linker %R/{libraries}/{loader}}}}}}}}}\n\n\
         *lib:\n+ -L/{libraries} -L/usr/lib64 -rpath-link %R/{libraries}:/{libraries}:/usr/lib64\n\n\
         *cpp:\n+ -idirafter /usr/include\n\n\
         *cc1_options:\n+ %{{!nostdinc:%{{,f95|,f95-cpp-input|,f77|,f77-cpp-input:\
         -fpre-include=%R/{VECTOR_MATHS}}}}}\n"
    ))
}

fn write_drivers(release: Release, draft: &Draft) -> Result<()> {
    fs::write(draft.now.0.join("specs"), specs()?)?;
    let root = quoted(&draft.later.0)?;
    for driver in DRIVERS {
        let body = format!(
            "root={root}\nPATH=$root/usr/bin:$PATH exec \"$root/usr/bin/{driver}-{release}\" \
             --sysroot=\"$root\" -specs=\"$root/specs\" \"$@\""
        );
        write_script(&draft.bin.join(driver), &body)?;
    }
    Ok(())
}
