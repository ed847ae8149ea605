//! File systems, homes and GPUs as clusters have them.

use crate::sandbox::{ACCORD, PROGRAM, Ran, Sandbox, TESTS};

#[test]
fn runs_that_share_a_cache_stay_right_whatever_its_locks() {
    for locks in ["none", "nfs"] {
        let sandbox = Sandbox::new();
        sandbox.stand_in_library("locks.c", "lib/locks.so");
        sandbox.case("x", "variants: {right: {}, wrong: {defines: {WRONG: 1}}}");
        let accord = |line: &str| {
            let mut command = sandbox.command(line);
            command.env("LD_LIBRARY_PATH", sandbox.path("lib")).env("LD_PRELOAD", "locks.so");
            Ran::of(command.env("LOCKS", locks))
        };
        std::thread::scope(|scope| {
            for out in ["a", "b"] {
                scope.spawn(move || {
                    accord(&format!("run --cases cases --cache cache --out {out}"))
                        .exits(1)
                        .says("pass    mine/x/c/right")
                        .says("fail    mine/x/c/wrong  values")
                });
            }
        });
        let archive = format!("{TESTS}/recordings/h100.tar.xz");
        Ran::of(sandbox.program("tar").args(["xf", &archive, "waits.sqlite"])).exits(0);
        accord("trace --from waits.sqlite --events e").exits(0);
    }
}

#[test]
fn an_unwritable_home_points_to_the_cache_option_and_list_needs_none() {
    let sandbox = Sandbox::new();
    // Away from the checkout, accord needs its built-in catalog. A file stops root too.
    Ran::of(sandbox.program("cp").args([ACCORD, "accord"])).exits(0);
    sandbox.write("home", "").write("tmp/.keep", "");
    let accord = |line: &str| {
        let mut command = sandbox.program(sandbox.path("accord"));
        command.env_remove("ACCORD_CACHE").env_remove("XDG_CACHE_HOME");
        command.env("HOME", sandbox.path("home")).env("TMPDIR", sandbox.path("tmp"));
        Ran::of(command.args(line.split(' ')))
    };
    accord("list data/copyin/").exits(0).says("data/copyin/cpp");
    for line in ["run --exact data/copyin/c", "doctor", "trace --events e -- true"] {
        accord(line).exits(2).says("name another folder with --cache");
    }
    accord("run --exact data/copyin/c --cache cache").exits(0);
    assert_eq!(std::fs::read_dir(sandbox.path("tmp")).unwrap().count(), 1);
}

/// Programs that keep their context long enough to meet each other.
fn crowd() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.case("a", "").case("b", "").case("c", "").case("d", "defines: {WRONG: 1}");
    let slow = PROGRAM.replace("accord_step(\"run\");", "usleep(400000);");
    sandbox.write("cases/mine/program.c", format!("#include <unistd.h>\n{slow}"));
    sandbox
}

#[test]
fn a_gpu_in_exclusive_mode_gets_one_program_at_a_time() {
    let sandbox = crowd();
    let line = "run --cases cases --cache cache --out out -j4";
    assert!(!sandbox.accord(line).exits(1).stdout.contains("one at a time"));
    Ran::of(sandbox.command(line).env("ACCORD_VIRTUAL_EXCLUSIVE", sandbox.path("gpu")))
        .exits(1)
        .says("programs ran one at a time")
        .says("fail    mine/d/c  values")
        .says("3 pass, 1 fail;");
}

#[test]
fn a_refused_context_is_never_the_compilers_failure() {
    let sandbox = Sandbox::new();
    // It holds the device while it runs a second copy of itself.
    let holder = "#include <openacc.h>\n#include <stdlib.h>\n\
        int main(int count, char **words) { acc_init(acc_device_nvidia); return system(getenv(\"THEN\")) != 0; }";
    sandbox.write("holder.c", holder).compile("holder.c");
    let exclusive = |command: &mut std::process::Command| {
        Ran::of(command.env("ACCORD_VIRTUAL_EXCLUSIVE", sandbox.path("gpu")))
    };
    sandbox.case("x", "");
    let then = format!("'{ACCORD}' run --cases cases --cache cache --timeout 1; echo status $?");
    exclusive(sandbox.command("trace --events e -- ./program").env("THEN", then))
        .says("the GPU refuses a context (libgomp: cuCtxCreate error")
        .says("status 2");

    let later = "case $1 in */builds/*) grep -q 'the ninth' \"$1\" && THEN=\"'$1'\" exec \"$HOLDER\";; esac; exec \"$1\"";
    let launcher = sandbox.script("launch", later);
    let mut run = sandbox.command("run --cases cases --cache cache --timeout 1 --launcher");
    exclusive(run.arg(format!("'{launcher}'")).env("HOLDER", sandbox.path("program")))
        .exits(1)
        .says("error   mine/x/c  the GPU refuses a context");
}

#[test]
fn setup_says_what_to_do_where_there_is_no_offload_package() {
    let sandbox = Sandbox::new();
    let setup = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/setup");
    sandbox.script("bin/cat", "exec /bin/cat");
    let run = || Ran::of(sandbox.program(setup).env("PATH", sandbox.path("bin")));
    run().exits(2).says("there is no apt-get").says("scripts/toolchain");
    for (name, body) in [
        ("apt-get", ""),
        ("apt-cache", "exit 100"),
        ("dpkg", "case $2 in *offload*) exit 1;; esac"),
        ("gfortran", "echo 9.4.0"),
        ("id", "echo 0"),
        ("uname", "echo riscv64"),
    ] {
        sandbox.script(&format!("bin/{name}"), body);
    }
    run().exits(2).says("no gcc-9-offload-nvptx for riscv64").says("scripts/toolchain");
}
