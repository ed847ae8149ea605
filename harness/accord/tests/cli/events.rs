//! Events say who, where and what.

use crate::sandbox::{Ran, Sandbox};
use serde_json::{Value, json};

/// Its argument chooses the way to end. The tests name its lines.
const PROGRAM: &str = "#include <pthread.h>
#include <stdlib.h>
static double a[1000];
static void *send(void *unused) {
#pragma acc update device(a)
  return unused;
}
int main(int count, char **words) {
  char how = count > 1 ? words[1][0] : 0;
  long far = how == 'f' ? 1 << 20 : 0;
#pragma acc enter data copyin(a)
  pthread_t other;
  pthread_create(&other, 0, send, 0);
  pthread_join(other, 0);
#pragma acc parallel loop present(a) async(1)
  for (int i = 0; i < 1000; i++)
    a[i + far] = i;
#pragma acc wait
  if (how == 'a') abort();
  if (how == 's') *(volatile int *)16 = 1;
#pragma acc exit data copyout(a)
  if (how == 'r') {
#pragma acc update self(a)
  }
}
";

/// Builds `main.c` as the manual tells a user to.
fn build(sandbox: &Sandbox, compiler: &str) {
    let flags = shlex::split(&sandbox.accord("flags c").exits(0).stdout).unwrap();
    Ran::of(sandbox.program(compiler).args(["main.c", "-pthread", "-o", "program"]).args(flags))
        .exits(0);
}

fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    build(sandbox.write("main.c", PROGRAM), "gcc");
    sandbox
}

fn of_kind(sandbox: &Sandbox, kind: &str) -> Vec<Value> {
    sandbox.events("e").into_iter().filter(|event| event["kind"] == kind).collect()
}

#[test]
fn a_copy_has_its_thread_device_addresses_and_line() {
    let sandbox = built();
    sandbox.accord("trace --events e -- ./program").exits(0);
    let copies = sandbox
        .events("e")
        .into_iter()
        .filter(|event| event["bytes"] == 8000 && event["stream"].is_u64());
    let copies: Vec<_> = copies.collect();
    let who = |it: &Value| {
        json!([it["kind"], it["process"], it["thread"], it["device_number"], it["site"]["line"]])
    };
    let wanted =
        json!([["upload", 0, 0, 0, 11], ["upload", 0, 1, 0, 5], ["download", 0, 0, 0, 21]]);
    assert_eq!(copies.iter().map(who).collect::<Value>(), wanted);
    for key in ["host_address", "device_address"] {
        assert!(
            copies.iter().all(|copy| copy[key].is_u64() && copy[key] == copies[0][key]),
            "{key}"
        );
    }
    let [launch] = &of_kind(&sandbox, "launch")[..] else { panic!("not one launch") };
    assert!(launch["instructions"].as_u64() > Some(1000));
}

#[test]
fn a_fault_an_abort_and_a_signal_are_events() {
    let sandbox = built();
    let stop = |how: &str, kind: &str| {
        assert_ne!(sandbox.accord(&format!("trace --events e -- ./program {how}")).status, 0);
        of_kind(&sandbox, kind).remove(0)
    };
    let fault = stop("fault", "fault");
    let base = of_kind(&sandbox, "upload")[0]["device_address"].as_u64().unwrap();
    let facts =
        json!({"kind": "illegal_address", "kernel": "main$_omp_fn$0", "address": base + (8 << 20)});
    assert_eq!((&fault["fault"], &fault["site"]["line"]), (&facts, &json!(17)));
    let abort = stop("abort", "abort");
    assert_eq!(json!([abort["by"], abort["site"]["line"]]), json!(["program", 19]));
    let refusal = stop("runtime", "abort");
    assert_eq!(json!([refusal["by"], refusal["site"]["line"]]), json!(["runtime", 23]));
    let signal = stop("signal", "signal");
    assert_eq!(
        json!([signal["signal"], signal["address"], signal["site"]["line"]]),
        json!([11, 16, 20])
    );
    sandbox.accord("explain -- ./program signal").exits(139).says("main.c:20");
}

#[test]
fn the_ranks_of_mpirun_stay_apart() {
    let sandbox = Sandbox::new();
    let source = "#include <mpi.h>
int main(void) {
  static double a[2000];
  int rank;
  MPI_Init(0, 0);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int n = 1000 * (rank + 1);
  for (int turn = 0; turn < 2 + 2 * rank; turn++) {
#pragma acc parallel loop copy(a[:n])
    for (int i = 0; i < n; i++) a[i]++;
    if (turn < 2) MPI_Barrier(MPI_COMM_WORLD);
  }
  MPI_Finalize();
}";
    build(sandbox.write("main.c", source), "mpicc");
    let run = "-- mpirun --allow-run-as-root --oversubscribe -np 2 ./program";
    sandbox.accord(&format!("trace --events e {run}")).exits(0);
    let downloads: Value = of_kind(&sandbox, "download")
        .iter()
        .map(|it| json!([it["process"], it["bytes"]]))
        .collect();
    assert_eq!(
        downloads,
        json!([[0, 8000], [0, 8000], [1, 16000], [1, 16000], [1, 16000], [1, 16000]])
    );
    let explained = sandbox.accord(&format!("explain {run}")).exits(0).says("process:  1").stdout;
    assert!(!explained.contains("process:  0"), "{explained}");
    assert_eq!(sandbox.accord(&format!("explain {run}")).stdout, explained);
}
