//! `accord check` sees what code that it did not compile does with the program's data.

use crate::mistakes::{TWO_RANKS, places};
use crate::sandbox::{Ran, Sandbox, TESTS};
use std::collections::BTreeSet;

fn with_file(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, std::fs::read(format!("{TESTS}/libraries/{name}")).unwrap());
    sandbox
}

/// Each marked line must be found, and no other. Returns the last run of the mended program.
fn finds_the_marked_lines(sandbox: &Sandbox, source: &str, flags: &str, launchers: &[&str]) -> Ran {
    let (text, marker) =
        (sandbox.read(source), regex::Regex::new(r"(?://|!) ([a-z_]+ \w+)$").unwrap());
    let marked = text
        .lines()
        .zip(1..)
        .filter_map(|(text, line)| Some(format!("{} {line}", &marker.captures(text)?[1])));
    let marked = BTreeSet::from_iter(marked);
    sandbox.build_for_check(source, &format!("{flags} -DMENDED=0"));
    for launcher in launchers {
        let (ran, found) = sandbox.check(&format!("-- {launcher} ./program"));
        assert_eq!(BTreeSet::from_iter(places(&found["findings"])), marked, "{}", ran.stderr);
        ran.exits(1);
    }
    sandbox.build_for_check(source, &format!("{flags} -DMENDED=1"));
    let mended =
        launchers.iter().map(|it| sandbox.accord(&format!("check -- {it} ./program")).exits(0));
    Vec::from_iter(mended).pop().unwrap()
}

#[test]
fn input_output_and_intrinsics_of_fortran_are_followed() {
    for flags in ["-O0", "-O2 -static-libgfortran"] {
        finds_the_marked_lines(&with_file("fortran.F90"), "fortran.F90", flags, &[""]);
    }
}

#[test]
fn the_c_library_is_followed() {
    for flags in ["-O0", "-O2 -D_FORTIFY_SOURCE=2 -fno-plt -Wl,-z,now"] {
        finds_the_marked_lines(&with_file("c-library.c"), "c-library.c", flags, &[""]);
    }
}

#[test]
fn messages_are_followed_for_as_long_as_they_are_pending() {
    let has_ucx =
        String::from_utf8_lossy(&std::process::Command::new("ompi_info").output().unwrap().stdout)
            .contains("pml: ucx");
    let ucx = format!(
        "{TWO_RANKS} --mca pml ucx --mca pml_ucx_tls any --mca pml_ucx_devices any -x UCX_TLS=sm,self"
    );
    finds_the_marked_lines(
        &with_file("messages.c"),
        "messages.c",
        "-O2",
        &[TWO_RANKS, &ucx][..1 + usize::from(has_ucx)],
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
fn any_other_library_is_followed_and_runs_only_once() {
    let sandbox = with_file("calls-plain.c");
    for (build, flags) in
        [("-shared -fPIC -o plain.so", "-O2 ./plain.so"), ("-g -c", "-O0 plain.o")]
    {
        let source = format!("{TESTS}/libraries/plain.c");
        Ran::of(sandbox.program("gcc").args(["-O2", &source]).args(build.split(' '))).exits(0);
        let mended = finds_the_marked_lines(&sandbox, "calls-plain.c", flags, &[""]);
        assert_eq!(mended.stdout, "call 1\n2 in shared memory, and 25005026.5\n");
        sandbox
            .accord("check -- ./program in-a-thread")
            .exits(2)
            .says("`in_thread` was given stale data");
    }
}

#[test]
fn directives_that_run_through_libgomp_are_a_gap() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "main.c",
        "int main(void) {\n  int a = 1;\n#pragma acc serial copy(a)\n  a = 0;\n  return a;\n}\n",
    );
    Ran::of(sandbox.program("gcc").args([
        "-fopenacc",
        "-foffload=disable",
        "main.c",
        "-o",
        "with-gcc",
    ]))
    .exits(0);
    sandbox.build_for_check("main.c", "");
    sandbox
        .accord("check -- sh -c './with-gcc && ./program'")
        .exits(2)
        .says("gap[not_instrumented]")
        .says("with-gcc");
}
