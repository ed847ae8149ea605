//! `accord check` finds each kind of mistake in `tests/mistakes`, and nothing once it is mended.

use crate::sandbox::{Ran, Sandbox, TESTS};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

pub const TWO_RANKS: &str = "mpirun --allow-run-as-root --oversubscribe -np 2";
const LEVELS: [&str; 2] = ["-O0", "-O2"];

pub fn uses_mpi(source: &str) -> bool {
    source.contains("MPI_") || source.contains("use mpi")
}

/// The end of the line that checks the program of this source.
fn command_for(source: &str) -> String {
    format!("-- {} ./program", if uses_mpi(source) { TWO_RANKS } else { "" })
}

impl Sandbox {
    /// One of the compilers of `accord compilers`.
    pub fn stand_in(&self, name: &str) -> Command {
        self.program(Path::new(self.accord("compilers").exits(0).stdout.trim_end()).join(name))
    }

    /// Builds `source` on the reference into `program`, with `more` on the compiler's line.
    pub fn build_for_check(&self, source: &str, more: &str) {
        let compilers = match source.rsplit('.').next() {
            Some("c") => ["gcc", "mpicc"],
            Some("cpp") => ["g++", "mpicxx"],
            _ => ["gfortran", "mpif90"],
        };
        let mut compiler = self.stand_in(compilers[usize::from(uses_mpi(&self.read(source)))]);
        Ran::of(compiler.args([source, "-o", "program"]).args(shlex::split(more).unwrap()))
            .exits(0);
    }

    /// Builds a source in C into `program`, with GCC and the output of `accord flags`.
    pub fn build_with_gcc(&self, source: &str) {
        let flags = shlex::split(&self.accord("flags c").exits(0).stdout).unwrap();
        Ran::of(self.program("gcc").args([source, "-o", "program"]).args(flags)).exits(0);
    }

    /// Copies a file from under `tests/`, and returns its name and its text.
    fn adopt(&self, path: impl AsRef<Path>) -> (String, String) {
        let path = Path::new(TESTS).join(path);
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let text = std::fs::read_to_string(path).unwrap();
        self.write(&name, &text);
        (name, text)
    }

    /// Checks `command`, and returns the JSON file too.
    pub fn check(&self, command: &str) -> (Ran, Value) {
        let ran = self.accord(&format!("check --json found.json {command}"));
        (ran, serde_json::from_str(&self.read("found.json")).unwrap())
    }
}

/// Each finding as its kind, variable and line.
pub fn places(findings: &Value) -> Vec<String> {
    let place =
        |it: &Value| format!("{} {} {}", it["kind"], it["variable"], it["line"]).replace('"', "");
    findings.as_array().unwrap().iter().map(place).collect()
}

/// Returns the kinds that were found.
fn finds_what_the_source_says(source: &str, level: &str) -> BTreeSet<String> {
    let sandbox = Sandbox::new();
    let (_, text) = sandbox.adopt(format!("mistakes/{source}"));
    sandbox.build_for_check(source, level);
    let marker = regex::Regex::new(r"(?://|!) (\w+): (\w+) (\S+)$").unwrap();
    let (mut kinds, mut wrong) = (BTreeSet::new(), Vec::new());
    for (found, line) in
        text.lines().zip(1..).filter_map(|(text, line)| Some((marker.captures(text)?, line)))
    {
        let (_, [name, kind, variables]) = found.extract();
        let (ran, json) = sandbox.check(&format!("-- ./program {name}"));
        let is_named =
            |variable| places(&json["findings"]) == [format!("{kind} {variable} {line}")];
        if ran.status != 1
            || !variables.split('|').any(is_named)
            || json["findings"][0]["file"] != source
        {
            wrong.push(format!("{name} gives {}:\n{}", ran.status, ran.stderr));
        }
        let mended = format!("check -- ./program {name} mended");
        let mended = sandbox.accord(&mended);
        if mended.status != 0 || mended.stderr.contains("note[") {
            wrong.push(format!("{name}, mended, gives {}:\n{}", mended.status, mended.stderr));
        }
        kinds.insert(kind.to_owned());
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    kinds
}

#[test]
fn all_nine_kinds_are_found_in_c() {
    for level in LEVELS {
        assert_eq!(finds_what_the_source_says("kinds.c", level).len(), 9);
    }
}

#[test]
fn all_nine_kinds_are_found_in_fortran() {
    for level in LEVELS {
        assert_eq!(finds_what_the_source_says("kinds.f90", level).len(), 9);
    }
}

#[test]
fn mistakes_with_containers_and_templates_are_found_in_cpp() {
    for level in LEVELS {
        assert_eq!(finds_what_the_source_says("kinds.cpp", level).len(), 4);
    }
}

/// The first line of each has the kind and the variable, and `HERE` marks the line. `-DFIXED` mends some.
fn single_mistakes_are_named(level: &str) {
    let (sandbox, mut wrong) = (Sandbox::new(), Vec::new());
    let paths = accord_run::files::walk(format!("{TESTS}/mistakes/single").as_ref()).unwrap();
    assert!(paths.len() >= 23);
    for path in paths {
        let (name, text) = sandbox.adopt(path);
        let [kind, variables] = [1, 2].map(|word| text.split_whitespace().nth(word).unwrap());
        let line = 1 + text.lines().position(|line| line.contains("HERE")).unwrap();
        sandbox.build_for_check(&name, level);
        let (ran, json) = sandbox.check(&command_for(&text));
        let is_named = |it| places(&json["findings"]) == [format!("{kind} {it} {line}")];
        if ran.status != 1 || !variables.split('|').any(is_named) {
            wrong.push(format!("{name} gives {}:\n{}", ran.status, ran.stderr));
        }
        if text.contains("FIXED") {
            sandbox.build_for_check(&name, &format!("{level} -DFIXED"));
            let (mended, json) = sandbox.check(&command_for(&text));
            if mended.status != 0 || !places(&json["notes"]).is_empty() {
                wrong.push(format!("{name}, mended, gives {}:\n{}", mended.status, mended.stderr));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_single_mistake_is_one_finding() {
    single_mistakes_are_named("-O0");
}

#[test]
fn each_single_mistake_is_one_finding_when_optimised() {
    single_mistakes_are_named("-O2");
}

#[test]
fn correct_programs_that_look_wrong_are_silent() {
    let (sandbox, mut wrong) = (Sandbox::new(), Vec::new());
    let shape = |name: &str| format!("reference-fortran/shapes/{name}.f90");
    let (module, _) = sandbox.adopt(shape("declared-scalar"));
    Ran::of(sandbox.stand_in("gfortran").args(["-c", &module])).exits(0);
    for (path, flags) in [
        ("correct/device-buffers-to-mpi.f90".into(), ""),
        ("correct/long-float-sum.c".into(), ""),
        ("correct/short-message.c".into(), ""),
        (shape("declared-derived-type"), ""),
        (shape("declared-scalar-main"), "declared-scalar.o"),
        (shape("do-concurrent"), "-stdpar=gpu -gpu=nomanaged"),
        (shape("entered-in-callee"), ""),
        (shape("guarded-division"), "-ffpe-trap=invalid,zero,overflow"),
        (shape("member-under-select-type"), ""),
        (shape("one-constant-twice"), ""),
        (shape("part-of-one-column"), ""),
        (shape("private-store-by-index"), ""),
        (shape("section-reduction-of-dummy"), ""),
    ] {
        let (name, text) = sandbox.adopt(path);
        for level in LEVELS {
            sandbox.build_for_check(&name, &format!("{level} {flags}"));
            let (ran, json) = sandbox.check(&command_for(&text));
            if ran.status != 0 || !places(&json["notes"]).is_empty() {
                wrong.push(format!("{name} at {level} gives {}:\n{}", ran.status, ran.stderr));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn threads_signals_and_system_calls_work_beside_stale_data() {
    for level in LEVELS {
        let sandbox = Sandbox::new();
        sandbox.adopt("correct/busy-host.c");
        sandbox.build_for_check("busy-host.c", &format!("{level} -pthread"));
        let ran = sandbox.accord("check -- ./program").exits(5);
        assert_eq!(ran.stdout, "beside\ndone\n");
        assert_eq!(ran.stderr, "accord: no mistake in a run of 1 compute construct\n");
    }
}
