//! MPI calls on the device addresses of `host_data`, which work as with a CUDA-aware MPI.

use crate::sandbox::{Ran, Sandbox, TESTS};

/// Builds `source`, in any language, into `program`.
pub fn build(sandbox: &Sandbox, source: &str) {
    let flags = "-O2 -g -fopenacc -foffload=nvptx-none -no-pie -fcf-protection=none -o program";
    Ran::of(sandbox.program("mpif90").args(flags.split(' ')).arg(source)).exits(0);
}

/// Runs `accord COMMAND` on so many ranks of `program`.
pub fn on_ranks(sandbox: &Sandbox, command: &str, ranks: u32, program: &str) -> Ran {
    let mut accord = sandbox.command(&format!("{command} -- mpirun -n {ranks} {program}"));
    for name in ["ALLOW_RUN_AS_ROOT", "ALLOW_RUN_AS_ROOT_CONFIRM", "MCA_rmaps_base_oversubscribe"] {
        accord.env(format!("OMPI_{name}"), "1");
    }
    Ran::of(accord.env("TMPDIR", sandbox.path("")))
}

/// Builds one of `tests/mpi` and traces two ranks of it.
fn run(source: &str, arguments: &str) -> (Sandbox, Ran) {
    let sandbox = Sandbox::new();
    build(&sandbox, &format!("{TESTS}/mpi/{source}"));
    let ran = on_ranks(&sandbox, "trace --events e", 2, &format!("./program {arguments}"));
    (sandbox, ran)
}

#[test]
fn messages_go_from_device_to_device() {
    let (sandbox, ran) = run("messages.c", "");
    ran.exits(0).says("rank 0: 14 checks held").says("rank 1: 14 checks held");
    assert!(sandbox.events("e").iter().any(|event| event["kind"] == "launch"));
}

#[test]
fn collective_calls_work_on_the_device() {
    run("collectives.c", "")
        .1
        .exits(0)
        .says("rank 0: 19 checks held")
        .says("rank 1: 19 checks held");
}

#[test]
fn a_fortran_halo_exchange_needs_no_transfer() {
    let (sandbox, ran) = run("halo.f90", "");
    ran.exits(0).says("rank 0 is right").says("rank 1 is right");
    // Each rank's `copyout` of two arrays. Staging is not the program's own.
    assert_eq!(sandbox.events("e").iter().filter(|event| event["kind"] == "download").count(), 4);
}

#[test]
fn a_right_exchange_of_arrays_on_the_stack_is_no_mistake() {
    let sandbox = Sandbox::new();
    sandbox.build_for_check(&format!("{TESTS}/mpi/halo.f90"), "-O2");
    on_ranks(&sandbox, "check", 2, "./program").exits(0).says("rank 1 is right").says("no mistake");
}

#[test]
fn right_messages_and_collective_calls_on_the_device_are_no_mistakes() {
    let sandbox = Sandbox::new();
    for (source, held) in [("messages.c", "14 checks held"), ("collectives.c", "19 checks held")] {
        sandbox.build_for_check(&format!("{TESTS}/mpi/{source}"), "-O2");
        on_ranks(&sandbox, "check", 2, "./program").exits(0).says(held).says("no mistake");
    }
}

#[test]
fn a_count_beyond_the_mapped_data_stops_the_program() {
    let (_, ran) = run("messages.c", "too-long");
    assert_ne!(ran.status, 0);
    ran.says("MPI_Send reads 4000000 bytes at the device address");
}
