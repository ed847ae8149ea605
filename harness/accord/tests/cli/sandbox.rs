//! A folder to work in, and the commands that run there.

use serde_json::Value;
use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ACCORD: &str = env!("CARGO_BIN_EXE_accord");
pub const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Uploads 8000 bytes in `send`, runs a kernel in `run`, and downloads them in `fetch`.
pub const PROGRAM: &str = r#"#include <stdio.h>
#include "accord.h"
int main(void) {
  static double a[1000];
  accord_step("send");
#pragma acc enter data copyin(a)
  accord_step("run");
#pragma acc parallel loop present(a)
  for (int i = 0; i < 1000; i++) a[i] = i;
  accord_step("fetch");
#pragma acc exit data copyout(a)
#ifdef TWICE
#pragma acc enter data copyin(a)
#endif
#ifdef WRONG
  a[9] = 0;
#endif
  accord_check(a[9] == 9, "the ninth");
#ifdef STOP
  return 4;
#endif
  puts("hello");
  accord_done();
}
"#;

pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    pub fn all(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}", self.all());
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.all().contains(text), "no `{text}` in:\n{}", self.all());
        self
    }
}

impl Sandbox {
    /// Its path has a space, as users' paths do.
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("accord test ").tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Another process writes it, since a file that any of our threads has open cannot be executed.
    pub fn script(&self, name: &str, body: &str) -> String {
        self.write(&format!("{name}.draft"), format!("#!/bin/sh\n{body}\n"));
        Ran::of(self.program("cp").args([&format!("{name}.draft"), name])).exits(0);
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        self.path(name).display().to_string()
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A case on [`PROGRAM`], in the catalog `cases`.
    pub fn case(&self, name: &str, yaml: &str) -> &Self {
        let text = format!(
            "title: A title\nrules: [data.copyin.absent]\nsources: {{c: [program.c]}}\n{yaml}\n"
        );
        self.write("cases/mine/program.c", PROGRAM).write(&format!("cases/mine/{name}.yaml"), text)
    }

    /// These tests are about GCC on the virtual GPU, whatever the catalog's tests are told to use.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        for name in ["FC", "CC", "CXX", "ACCORD_FLAGS", "ACCORD_SITE", "ACCORD_LAUNCHER"] {
            command.env_remove(name);
        }
        // Cargo adds its own folders, where a library of an earlier build would hide the one that accord carries.
        let libraries = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let built = Path::new(ACCORD).with_file_name("");
        let others = std::env::split_paths(&libraries).filter(|it| !it.starts_with(&built));
        command.env("LD_LIBRARY_PATH", std::env::join_paths(others).unwrap());
        let cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");
        command
            .current_dir(self.path(""))
            .env("ACCORD_CACHE", cache)
            .env("ACCORD_TRACER", "virtual")
            .env("ACCORD_RUNNER", "gcc");
        command
    }

    /// `line` is split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(ACCORD);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn accord(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    pub fn path_with_accord() -> String {
        format!(
            "{}:{}",
            Path::new(ACCORD).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        )
    }

    /// Runs a ticket's script where accord is installed.
    pub fn run_script(&self, name: &str) -> Ran {
        Ran::of(self.program(self.path(name)).env("PATH", Self::path_with_accord()))
    }

    pub fn results(&self, out: &str) -> Vec<Value> {
        let file: Value = serde_json::from_str(&self.read(&format!("{out}/results.json"))).unwrap();
        assert_eq!(file["format"], 1);
        file["results"].as_array().unwrap().clone()
    }

    pub fn verdicts(&self, out: &str) -> BTreeMap<String, String> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        self.results(out)
            .iter()
            .map(|result| (text(&result["id"]), text(&result["verdict"])))
            .collect()
    }

    pub fn events(&self, file: &str) -> Vec<Value> {
        self.read(file).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Builds one of `tests/stand-ins` as a shared library, and returns its path.
    pub fn stand_in_library(&self, source: &str, name: &str) -> String {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        let source = format!("{TESTS}/stand-ins/{source}");
        Ran::of(self.program("gcc").args(["-shared", "-fPIC", &source, "-o", name, "-ldl"]))
            .exits(0);
        self.path(name).display().to_string()
    }

    /// Builds `source` as a user would, into `program`.
    pub fn compile(&self, source: impl AsRef<Path>) {
        let flags = "-O2 -fopenacc -foffload=nvptx-none -no-pie -foffload=-lm -foffload=-lgfortran -foffload=-latomic \
                     -fcf-protection=none -fno-stack-protector -U_FORTIFY_SOURCE";
        Ran::of(
            self.program("gfortran")
                .args(flags.split(' '))
                .arg(source.as_ref())
                .args(["-o", "program", "-latomic"]),
        )
        .exits(0);
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !holds() {
        assert!(started.elapsed().as_secs() < 120, "never happened: {what}");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
