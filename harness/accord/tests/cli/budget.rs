//! `accord budget`, on a program that knows nothing of accord.

use crate::device_mpi::{build, on_ranks};
use crate::sandbox::{Ran, Sandbox};

/// The comments are where edits go.
const SOLVER: &str = "#include <mpi.h>
// top
int main(int argc, char **argv) {
  static double state[2000];
  int rank;
  MPI_Init(0, 0);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int n = 1000 + 1000 * rank;
#pragma acc enter data copyin(state[:n])
  for (int step = 0; step < 60; step++) {
#pragma acc parallel loop present(state[:n])
    for (int i = 0; i < n; i++) state[i] += i;
    if (step % 30 == 0) {
#pragma acc update self(state[:n])
    }
    // loop
  }
#pragma acc exit data delete(state[:n])
  MPI_Finalize();
  return argc - 1;
}
";

const BUDGET: &str = "budget --baseline budget.json";

/// Builds the solver in `folder`, with each text replaced.
fn edit(sandbox: &Sandbox, folder: &str, edits: &[(&str, &str)]) {
    let source = edits.iter().fold(SOLVER.to_owned(), |text, (old, new)| text.replace(old, new));
    let path = format!("{folder}/solver.c");
    build(sandbox.write(&path, source), &path);
}

const MOVED: (&str, &str) = ("// top", "\n\n\n");

#[test]
fn moved_lines_pass_and_a_copy_in_the_time_loop_is_one_line() {
    let sandbox = Sandbox::new();
    let run = |options: &str| on_ranks(&sandbox, &format!("{BUDGET} {options}"), 1, "./program");
    edit(&sandbox, "old", &[]);
    run("--bless").exits(0).says("1 upload (8000 bytes) and 2 downloads (16000 bytes)");
    assert!(!sandbox.read("budget.json").contains('/'));

    edit(&sandbox, "new folder", &[MOVED]);
    assert!(!run("").exits(0).says("Within the budget").all().contains("--bless"));

    edit(&sandbox, "new folder", &[MOVED, ("step % 30", "step % 1")]);
    let over = run("").exits(1);
    assert_eq!(over.stdout, "`state` is now downloaded 60 times at line 17; was 2\n");

    edit(&sandbox, "new folder", &[("step % 30", "step % 60")]);
    run("").exits(0).says("downloaded once at line 14; was 2").says("--bless tightens it");
}

#[test]
fn a_tolerance_allows_a_few_more_or_fewer_iterations_and_no_new_copy() {
    let sandbox = Sandbox::new();
    let source = "#include <stdlib.h>
int main(int count, char **words) {
  double change = 0, a[9] = {0};
#pragma acc data copy(a)
  for (int step = 0; step < atoi(words[1]); step++) {
#pragma acc parallel loop reduction(+:change)
    for (int i = 0; i < 9; i++) change += a[i];
#pragma acc update self(a) if(count > 2 && step == 0)
  }
}";
    sandbox.write("solver.c", source).build_for_check("solver.c", "");
    let run = |line: &str| {
        Ran::of(sandbox.command(&format!("{BUDGET} {line}")).env_remove("ACCORD_TRACER"))
    };
    run("--bless -- ./program 156").exits(0);
    run("-- ./program 162").exits(1).says("162 times at line 6; was 156").says("--tolerance");
    for (steps, status) in [("162", 0), ("163", 0), ("164", 1), ("149", 0), ("148", 2)] {
        run(&format!("--tolerance 5 -- ./program {steps}")).exits(status);
    }
    let ran = run("--tolerance 50% -- ./program 162 copies").exits(1);
    assert_eq!(
        ran.stdout,
        "`a` is now downloaded once at line 8; was 0 (at all lines, 2; was 1)\n"
    );
    for bad in ["100", "nan", "five"] {
        run(&format!("--tolerance {bad} -- ./program 156")).exits(2).says("write a percentage");
    }
}

#[test]
fn ranks_are_counted_apart_and_told_together() {
    let sandbox = Sandbox::new();
    let run = |ranks, options: &str| {
        on_ranks(&sandbox, &format!("{BUDGET} {options}"), ranks, "./program")
    };
    edit(&sandbox, ".", &[]);
    run(2, "--bless").exits(0);
    let stored = sandbox.read("budget.json");
    run(2, "--bless").exits(0);
    assert_eq!(sandbox.read("budget.json"), stored);
    run(2, "").exits(0);
    run(1, "").exits(2).says("the number of ranks is 1 in this run and 2 in the baseline");

    edit(&sandbox, ".", &[MOVED, ("    // loop", "#pragma acc update device(state[:n])")]);
    assert_eq!(
        run(2, "").exits(1).stdout,
        "`state` is now uploaded 60 times at line 19; was 0 (at all lines, 61; was 1), on every rank\n"
    );
}

#[test]
fn a_run_that_shows_nothing_neither_passes_nor_is_stored() {
    let sandbox = Sandbox::new();
    let bless = |program| on_ranks(&sandbox, &format!("{BUDGET} --bless"), 1, program).exits(2);
    edit(&sandbox, ".", &[]);
    bless("./program fail").says("the program ended with status 1");
    bless("env ACC_DEVICE_TYPE=host ./program").says("no work to a device");
    bless("env MPI_LOCALNRANKS=1 PMI_SIZE=2 ./program").says("some ranks ran on other nodes");
    Ran::of(sandbox.program("strip").arg("program")).exits(0);
    bless("./program").says("build the program with -g");
    sandbox.accord(&format!("{BUDGET} -- true")).exits(2).says("there is no such baseline");
}

#[test]
fn a_log_has_a_budget_and_a_damaged_baseline_is_refused() {
    let sandbox = Sandbox::new();
    let line = "download CUDA data  file=/src/a.f90 function=main line=7 device=0 threadid=1 \
                variable=u bytes=8\n";
    let from = |options: &str| sandbox.accord(&format!("{BUDGET} --from log {options}"));
    sandbox.write("log", line.repeat(2));
    from("--bless").exits(0);
    let stored = sandbox.read("budget.json");
    sandbox.write("budget.json", format!("\u{feff}{}", stored.replace('\n', "\r\n\r\n")));
    from("").exits(0);
    sandbox.write("log", line.repeat(3));
    from("").exits(1).says("`u` is now downloaded 3 times at line 7; was 2");
    sandbox.write("budget.json", &stored[..stored.len() / 2]);
    from("").exits(2).says("budget.json: damaged, or not a baseline");
}

#[test]
fn kernels_that_left_the_device_are_not_within_the_budget() {
    let sandbox = Sandbox::new();
    let run = |options: &str| on_ranks(&sandbox, &format!("{BUDGET} {options}"), 1, "./program");
    let kernel = "present(state[:n])\n    for";
    edit(&sandbox, ".", &[(kernel, "copy(state[:n])\n    for")]);
    run("--bless").exits(0);

    edit(&sandbox, ".", &[("step < 60", "step < 31")]);
    run("").exits(2).says("a kernel was launched 31 times, and 60 times in the baseline");

    edit(&sandbox, ".", &[(kernel, "present(state[:n]) if(step == 0)\n    for")]);
    let ran = run("").exits(2).says("a compute construct ran on the host 59 times, and 0 times");
    assert_eq!(ran.stdout, "");
    on_ranks(&sandbox, "explain", 1, "./program").says("it ran there 59 times").says("solver.c:11");
    run("--bless").exits(0).says("ran on the host 59 times");
    run("").exits(0);
}

#[test]
fn a_log_that_ends_in_an_error_has_no_budget() {
    let sandbox = Sandbox::new();
    let copy = "upload CUDA data  file=a.c function=f line=7 device=0 variable=u bytes=8000\n";
    for error in [
        "call to cuStreamSynchronize returned error 700: Illegal address during kernel execution",
        "FATAL ERROR: data in PRESENT clause was not found on device 1: name=v host:0x2000",
    ] {
        let ran = sandbox.write("log", format!("{copy}{error}\n"));
        ran.accord(&format!("{BUDGET} --bless --from log")).exits(2).says("did not run to its end");
    }
}
