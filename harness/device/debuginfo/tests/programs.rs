//! Builds each program in `programs/` in several ways. The programs hold the questions and the answers.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const BUILDS: [&str; 4] = [
    "-O0 -gdwarf-5 -fPIE -pie",
    "-O0 -gdwarf-4 -no-pie -gz",
    "-O2 -gdwarf-5 -no-pie",
    "-O3 -gdwarf-4 -fPIE -pie",
];

/// Cargo builds examples only for some ways of running tests.
static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--package=accord-debuginfo", "--example=accord_probe", "--target-dir"]);
    output_of(cargo.arg(target));
    target.join("debug/examples/libaccord_probe.so")
});

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout.into_owned()
}

/// Counts the source's questions.
fn build(folder: &Path, source: &str, flags: &str, output: &str) -> usize {
    let text = std::fs::read_to_string(folder.join(source)).unwrap();
    let compiler = match source.rsplit('.').next() {
        Some("f90") => "gfortran",
        Some("cpp") => "g++",
        _ => "gcc",
    };
    let mut command = Command::new(compiler);
    command.current_dir(folder).args([source, "-g", "-pthread", "-o", output]);
    output_of(command.args(flags.split_whitespace()).arg(&*PROBE).arg("-ldl"));
    text.matches("ask(").count() + text.matches("(ask, ").count()
}

fn check(source: &str, more_flags: &str, plugin: Option<&str>) {
    let mut wrong = String::new();
    for flags in BUILDS {
        let folder = tempfile::Builder::new().prefix("with space").tempdir().unwrap();
        let folder = folder.path();
        for file in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs")).unwrap()
        {
            let file = file.unwrap();
            std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
        let questions = plugin
            .map_or(0, |plugin| build(folder, plugin, "-shared -fPIC", "libplugin.so"))
            + build(folder, source, &format!("{flags} {more_flags}"), "program");
        let answers = output_of(Command::new(folder.join("program")).current_dir(folder));
        assert!(answers.lines().count() >= questions, "{source} {flags} ended early:\n{answers}");
        for answer in answers.lines().filter(|answer| *answer != "ok") {
            wrong += &format!("{source} {flags}: {answer}\n");
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn names_in_c() {
    check("names.c", "", None);
}

#[test]
fn names_in_cpp() {
    check("names.cpp", "", None);
}

#[test]
fn names_in_fortran() {
    check("names.f90", "", None);
}

#[test]
fn names_in_constructs_of_c() {
    check("constructs.c", "-fopenacc -foffload=disable", None);
}

#[test]
fn names_in_constructs_of_fortran() {
    check("constructs.f90", "-fopenacc -foffload=disable", None);
}

#[test]
fn libraries_and_signals() {
    check("process.c", "", Some("plugin.c"));
}

#[test]
fn a_class_that_another_unit_describes() {
    check("units.cpp", "library.cpp", None);
}

#[test]
fn data_that_the_program_copies_from_a_library() {
    check("copies.c", "-L. -lplugin -Wl,-rpath,$ORIGIN", Some("plugin.c"));
}
