//! Compilers whose defaults or installation stand between a program and the device.

use crate::sandbox::{Ran, Sandbox};

const HARDENING: &str = "*cc1_options:\n+ %{!fno-stack-protector:-fstack-protector-strong} \
    %{!fcf-protection*:-fcf-protection=full} -fstack-clash-protection \
    %{!U_FORTIFY_SOURCE:-D_FORTIFY_SOURCE=2}\n";

/// Makes `folder` hold GCC's three drivers, each with `line` before it and `flags` after it.
fn compilers(sandbox: &Sandbox, folder: &str, line: &str, flags: &str) {
    for name in ["gfortran", "gcc", "g++"] {
        sandbox.script(&format!("{folder}/{name}"), &format!("{line}\nexec {name} {flags} \"$@\""));
    }
}

fn hardened() -> Sandbox {
    let sandbox = Sandbox::new();
    compilers(&sandbox, "ubuntu", "", "-specs=\"${0%/*}/specs\"");
    sandbox.write("ubuntu/specs", HARDENING);
    sandbox
}

fn host_only() -> Sandbox {
    let sandbox = Sandbox::new();
    let refusal = "case $* in *nvptx-none\\ *) echo 'lto-wrapper: fatal error: no mkoffload' >&2; exit 1;; esac";
    compilers(&sandbox, "new", refusal, "");
    sandbox
}

const COMPLAINT: &str = "cannot build with `-foffload=nvptx-none";

/// Its kernel has a private array, which the stack protector would guard.
const PRIVATE: &str =
    "#include <openacc.h>\n#include <stdio.h>\nint main(int count, char **words) {
  int away = 0;
#pragma acc parallel num_gangs(1) copy(away)
  {
    volatile int own[64];
    own[count] = !acc_on_device(acc_device_host);
    away = own[count];
    printf(\"kernel %d\\n\", away);
  }
  return !away;
}";

#[test]
fn ubuntus_hardening_changes_no_verdict() {
    let sandbox = hardened();
    sandbox.write("p/private.c", PRIVATE);
    for selection in ["data/copyin/ implicit/global-update", "--programs p"] {
        sandbox.accord(&format!("run {selection} --out debian")).exits(0);
        sandbox.accord(&format!("run {selection} --fc ubuntu/gfortran --out hardened")).exits(0);
        assert_eq!(sandbox.verdicts("hardened"), sandbox.verdicts("debian"));
    }
}

#[test]
fn the_printed_flags_build_a_program_that_offloads() {
    let sandbox = hardened();
    let line = sandbox.accord("flags C --cc ubuntu/gcc").exits(0).stdout;
    assert_eq!(line.lines().count(), 1);
    sandbox.write("private.c", PRIVATE);
    Ran::of(sandbox.program("sh").args(["-c", &format!("ubuntu/gcc -O2 private.c {line}")]))
        .exits(0);
    sandbox.accord("trace --events e -- ./a.out").exits(0).says("kernel 1");
    let ours = sandbox.accord("flags fortran --flags -O3").exits(0).stdout;
    assert!(ours.contains(" -g -O3 -lm") && !ours.contains("-O2"), "{ours}");
}

#[test]
fn each_command_gives_the_complaint_of_a_compiler_that_cannot_offload() {
    let sandbox = host_only();
    for (line, status) in [
        ("run data/copyin/ reject/seq-vector --tracer auto", 0),
        ("run data/copyin/ --tracer virtual", 2),
        ("doctor --tracer auto", 0),
        ("build data/copyin/ --out bundle", 0),
        ("flags c", 2),
    ] {
        let ran = sandbox.accord(&format!("{line} --fc new/gfortran")).exits(status);
        ran.says(COMPLAINT).says("lto-wrapper: fatal error: no mkoffload");
    }
    sandbox.accord("run --bundle bundle --out bundled --tracer auto").exits(2).says(COMPLAINT);
    sandbox.accord("report out").exits(0);
    assert!(sandbox.read("out/report.md").contains("no mkoffload"));
}

#[test]
fn a_release_that_cannot_offload_is_not_qualified() {
    let sandbox = host_only();
    for options in [
        "reject/seq-vector --with gfortran --tracer auto",
        "--with gfortran --tracer auto",
        "--with gfortran --tracer virtual",
        "reject/seq-vector --tracer auto",
    ] {
        sandbox
            .accord(&format!("qualify data/copyin/ {options} --with new/gfortran --out runs"))
            .exits(1)
            .says(COMPLAINT)
            .says("do not offload");
    }
    sandbox.accord("run data/copyin/ reject/seq-vector --out old").exits(0);
    sandbox.accord("compare old runs/01-gfortran").exits(1).says("3 no longer proven");
}
