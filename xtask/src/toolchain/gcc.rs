//! One of Debian's GCCs, with offloading to nvptx.

use super::{Draft, Sysroot, is_program, quoted, write_script};
use crate::debian::{self, Release, Suite};
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

const DRIVERS: [&str; 3] = ["gcc", "g++", "gfortran"];

/// Starts of the names of the packages that a compiler uses. The rest are the base system's.
const USED: [&str; 9] =
    ["binutils", "cpp", "g++", "gcc", "gfortran", "lib", "linux-libc", "nvptx", "zlib"];

/// Declares the C library's vector maths to Fortran. gfortran cannot find it for itself in a path
/// with a space, so it gets a name that only our specs know.
const VECTOR_MATHS: &str = "usr/include/vector-maths.inc";

/// The snapshot keeps its programs and its run-time libraries in a folder of its own.
const SNAPSHOT: &str = "usr/lib/gcc-snapshot";

/// Names of its files and folders for other languages and machines. They are most of its size.
const UNUSED_IN_SNAPSHOT: [&str; 13] = [
    "a681",
    "amdgcn-amdhsa",
    "cc1gm2",
    "cc1obj",
    "cc1objplus",
    "cobol1",
    "crab1",
    "d21",
    "gnat1",
    "go",
    "go1",
    "lib32",
    "libx32",
];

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
    rehouse(&files, draft)?;
    write_drivers(draft, &Sysroot::multiarch(), |driver| format!("usr/bin/{driver}-{release}"))
}

pub(super) fn assemble_trunk(draft: &Draft) -> Result<()> {
    let downloads = tempfile::tempdir()?;
    let packages = debian::download(Suite::Sid, &["gcc-snapshot".to_owned()], downloads.path())?;
    let (mut files, snapshot) = (draft.unpack(packages, &USED)?, draft.now.0.join(SNAPSHOT));
    let is_unused = |file: &mut PathBuf| {
        let mut parts = file.strip_prefix(&snapshot).into_iter().flatten();
        parts.any(|part| UNUSED_IN_SNAPSHOT.iter().any(|name| part == *name))
    };
    files.extract_if(.., is_unused).try_for_each(fs::remove_file)?;
    rehouse(&files, draft)?;
    let runtime = format!("{SNAPSHOT}/lib:%R/{}", Sysroot::multiarch());
    write_drivers(draft, &runtime, |driver| format!("{SNAPSHOT}/bin/{driver}"))
}

/// Makes the unpacked `files` work from the toolchain's folder.
fn rehouse(files: &[PathBuf], draft: &Draft) -> Result<()> {
    for file in files {
        if is_program(file)? {
            draft.wrap(file)?;
        }
    }
    if let Some(header) = files.iter().find(|file| file.ends_with("math-vector-fortran.h")) {
        fs::rename(header, draft.now.0.join(VECTOR_MATHS))?;
    }
    Ok(())
}

/// In a specs file, `%R` is the sysroot. The machine's own headers and libraries come last, so that
/// a program can use what is installed there, such as MPI. Programs look for libraries in `runtime`.
fn specs(runtime: &str) -> Result<String> {
    let (libraries, loader) = (Sysroot::multiarch(), Sysroot::loader_name()?);
    Ok(format!(
        "*link:\n+ %{{!static:%{{!static-pie:%{{!r:--disable-new-dtags -rpath %R/{runtime} \
         %{{!shared:-dynamic-linker %R/{libraries}/{loader}}}}}}}}}\n\n\
         *lib:\n+ -L/{libraries} -L/usr/lib64 -rpath-link %R/{libraries}:/{libraries}:/usr/lib64\n\n\
         *cpp:\n+ -idirafter /usr/include\n\n\
         *cc1_options:\n+ %{{!nostdinc:%{{,f95|,f95-cpp-input|,f77|,f77-cpp-input:\
         -fpre-include=%R/{VECTOR_MATHS}}}}}\n"
    ))
}

/// `place` says where in the sysroot a driver is.
fn write_drivers(draft: &Draft, runtime: &str, place: impl Fn(&str) -> String) -> Result<()> {
    fs::write(draft.now.0.join("specs"), specs(runtime)?)?;
    let root = quoted(&draft.later.0)?;
    for driver in DRIVERS {
        let program = place(driver);
        let body = format!(
            "root={root}\nPATH=$root/usr/bin:$PATH exec \"$root/{program}\" \
             --sysroot=\"$root\" -specs=\"$root/specs\" \"$@\""
        );
        write_script(&draft.bin.join(driver), &body)?;
    }
    Ok(())
}
