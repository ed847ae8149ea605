//! Programs that were built on the reference, by themselves and under accord's commands.

use super::STALE;
use crate::sandbox::{Sandbox, TESTS};

#[test]
fn a_missing_update_prints_the_stale_value_unless_memory_is_shared() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", STALE);
    for (build, answer) in [
        ("gcc a.c", "a is 0"),
        ("gcc -DUPDATE a.c", "a is 5"),
        ("gcc -gpu=managed -c a.c; gcc a.o", "a is 5"),
        ("gcc -c a.c; gcc -gpu=mem:unified a.o", "a is 5"),
        ("gcc -acc=multicore a.c", "a is 5"),
    ] {
        sandbox.on_reference(&format!("{build}; ./a.out")).exits(0).says(answer);
    }
}

#[test]
fn fresh_memory_is_poisoned_and_absent_data_stops_the_program() {
    let sandbox = Sandbox::new();
    let source = "integer :: a(4) = 0\n!$acc data copyout(a)\n!$acc end data\nprint '(z8)', a(1)\n\
                  !$acc update self(a)\nend\n";
    let ran = sandbox.write("a.f90", source).on_reference("gfortran a.f90; ./a.out").exits(1);
    ran.says("5A5A5A5A").says("accord reference: a.f90:5: acc_error_not_present:");
}

#[test]
fn a_bad_address_is_an_error_only_in_device_code() {
    let sandbox = Sandbox::new();
    let source = "int main(int count, char **words) {\nvolatile int *p = (int *)16;\n\
                  #pragma acc serial deviceptr(p)\nif (count > 1) *p = 1;\n*p = 1;\n}\n";
    sandbox.write("a.c", source).on_reference("gcc a.c; ./a.out").exits(128 + libc::SIGSEGV);
    let ran = sandbox.on_reference("accord explain -- ./a.out device").exits(1);
    ran.says("a.c:3: acc_error_execution: device code touched the address 0x10")
        .says("A fault on the device");
}

#[test]
fn stdpar_runs_do_concurrent_on_the_device() {
    let sandbox = Sandbox::new();
    let source = "integer, allocatable :: a(:)\nallocate(a(9))\nn = 0\n\
                  do concurrent (i = 1:9) reduce(+:n)\na(i) = i\nn = n + i\nend do\n\
                  print '(i0,1x,i0)', n, sum(a)\nend\n";
    let line = "gfortran -stdpar=gpu a.f90; accord trace --events e -- ./a.out";
    sandbox.write("a.f90", source).on_reference(line).exits(0).says("45 45");
    assert!(sandbox.events("e").iter().any(|event| event["kind"] == "launch"));
}

#[test]
fn a_declared_array_that_is_released_stays_absent_until_it_is_allocated_again() {
    let sandbox = Sandbox::new();
    let source = "module m\nreal, allocatable :: a(:)\n!$acc declare create(a)\nend module\n\
                  use m\nuse openacc\nlogical :: was\nallocate(a(9))\n!$acc exit data delete(a)\nwas = acc_is_present(a)\n\
                  deallocate(a)\nallocate(a(9))\nprint '(2l1)', was, acc_is_present(a)\nend\n";
    sandbox.write("a.f90", source).on_reference("gfortran -O2 a.f90; ./a.out").exits(0).says("FT");
}

#[test]
fn a_neighbour_of_present_data_is_not_present() {
    let sandbox = Sandbox::new();
    let source = "int main(void) {\nint a[8], *p = a + 4, *seen;\n#pragma acc data create(a[0:4])\n\
                  #pragma acc host_data use_device(p) if_present\nseen = p;\nreturn seen != a + 4;\n}";
    sandbox.write("a.c", source).on_reference("gcc a.c; ./a.out").exits(0);
    let source = "integer :: a(8) = 0\n!$acc data create(a(5:8))\ncall fill(a)\n!$acc end data\nprint '(a,i0)', 'sum ', sum(a(:4))\n\
                  contains\nsubroutine fill(d)\ninteger :: d(4)\n!$acc kernels\nd = 1\n!$acc end kernels\nend subroutine\nend\n";
    sandbox.write("a.f90", source).on_reference("gfortran a.f90; ./a.out").exits(0).says("sum 4");
}

#[test]
fn host_threads_run_constructs() {
    let sandbox = Sandbox::new();
    let source = "integer :: a(100, 4)\n!$omp parallel do num_threads(4)\ndo j = 1, 4\n\
                  !$acc parallel loop copyout(a(:, j)) async(j)\ndo i = 1, 100\na(i, j) = j\nend do\n\
                  !$acc wait(j)\nend do\nprint '(a,i0)', 'sum ', sum(a)\nend\n";
    sandbox
        .write("a.f90", source)
        .on_reference("gfortran -mp a.f90; ./a.out")
        .exits(0)
        .says("sum 1000");
}

#[test]
fn mpi_takes_device_addresses() {
    let sandbox = Sandbox::new();
    let line = format!(
        "mpif90 '{TESTS}/mpi/halo.f90' -o halo; mpicc '{TESTS}/mpi/messages.c' -o messages
         accord trace --events e -- mpirun -n 2 ./halo; mpirun -n 2 ./messages"
    );
    let ran = sandbox.on_reference(&line).exits(0);
    ran.says("rank 0 is right").says("rank 1 is right").says("rank 1: 14 checks held");
    let events = sandbox.events("e");
    assert_eq!(events[0]["tracer"], "reference");
    assert!(events.iter().any(|event| event["kind"] == "launch" && event["process"] == 1));
}

#[test]
fn trace_explain_and_budget_need_no_option() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", STALE).script("start", "./updating");
    let line = "gcc a.c -o quiet; gcc -DUPDATE a.c -o updating
                accord trace --events direct -- ./updating; accord trace --events scripted -- ./start";
    sandbox.on_reference(line).exits(0).says("tracer reference, on the device accord reference");
    for events in ["direct", "scripted"].map(|file| sandbox.events(file)) {
        assert_eq!(events[0]["device"], "accord reference");
        let downloads = Vec::from_iter(events.iter().filter(|event| event["kind"] == "download"));
        assert_eq!(downloads.len(), 5);
        assert!(downloads.iter().all(|it| it["variable"] == "a" && it["site"]["line"] == 10));
    }
    let explained = sandbox.on_reference("accord explain -- ./updating").exits(0);
    explained.says("traced by reference on accord reference").says("repeated").says("a.c:10");
    sandbox.on_reference("accord budget --baseline b --bless -- ./quiet").exits(0);
    sandbox
        .on_reference("accord budget --baseline b -- ./updating")
        .exits(1)
        .says("`a` is now downloaded 5 times at line 10");
}

#[test]
fn explain_names_what_only_nvhpc_promises() {
    let sandbox = Sandbox::new();
    let title = "Code that NVHPC takes";
    let explain = || sandbox.on_reference("gcc a.c; accord explain -- ./a.out").exits(0);
    sandbox.write("a.c", STALE);
    explain().says("Nothing to report");
    sandbox.write("a.c", STALE.replace("present(a[0:1000])", "present(a)"));
    explain().says(title).says("a.c:7").says("`a` is a pointer with no section");
}
