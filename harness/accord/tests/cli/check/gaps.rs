//! What went unchecked is never called clean.

use super::{STALE, built};
use crate::mistakes::places;
use crate::sandbox::{Ran, Sandbox};
use serde_json::{Value, json};

/// It lacks a reduction, and leaves a local mapped.
const WRONG: &str = "static void keep(void) {
  double local[10] = {0};
#pragma acc enter data copyin(local)
}
int main(void) {
  double sum = 0;
#pragma acc parallel loop
  for (int i = 0; i < 100; i++) sum += i;
  keep();
}";

/// Its argument chooses something that is hard to check.
const MODES: &str = r#"#include <openacc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#define MODE(name) if (!strcmp(words[1], name))
#define BUMP(x) x += 1
static struct { double a[8]; volatile long counter; } __attribute__((aligned(4096))) page;
static void *idle(void *unused) { return unused; }
int main(int count, char **words) {
  double *a = page.a, sum = 0;
#pragma acc enter data copyin(a[0:8])
#pragma acc parallel loop present(a[0:8])
  for (int i = 0; i < 8; i++) a[i] = 1;
  MODE("busy_page") {
    for (long i = 0; i < 140000; i++) page.counter++;
    return a[0];
  }
  MODE("abort") acc_free(&page), acc_map_data(a, 0, 8);
  MODE("kill") raise(SIGKILL);
  MODE("_exit") _exit(0);
  MODE("signal") {
    signal(atoi(words[2]), exit);
    kill(getppid(), atoi(words[2]));
    sleep(60);
  }
  MODE("out_of_memory") {
    long pages, bytes = 64 << 20;
    char *large = malloc(bytes);
    FILE *status = fopen("/proc/self/statm", "r");
    if (fscanf(status, "%ld", &pages) != 1) return 9;
    struct rlimit limit = {pages * 4096 + bytes + (16 << 20), RLIM_INFINITY};
    setrlimit(RLIMIT_AS, &limit);
#pragma acc parallel loop copyout(large[0:bytes])
    for (long i = 0; i < bytes; i += 4096) large[i] = 1;
  }
  MODE("host_threads") {
    pthread_t other;
    pthread_create(&other, NULL, idle, NULL);
#pragma acc wait
    pthread_join(other, NULL);
  }
  MODE("openmp") {
#pragma omp parallel num_threads(2)
    acc_create(page.a, 8), acc_delete(page.a, 8);
  }
  MODE("host_fallback") {
#pragma acc parallel if(count > 9)
    sum = 1;
  }
  MODE("kernels") {
#pragma acc kernels present(a[0:8])
    for (int i = 1; i < 8; i++) a[i] = a[i - 1];
  }
  MODE("macro") {
#pragma acc parallel loop
    for (int i = 0; i < 8; i++) BUMP(sum);
  }
  MODE("private_arrays") {
    double t[4];
#pragma acc parallel loop private(t) present(a[0:8])
    for (int i = 0; i < 8; i++) {
      t[i % 4] = i;
      a[i] = t[i % 4];
    }
  }
  MODE("kernel_heap") {
#pragma acc parallel loop present(a[0:8])
    for (int i = 0; i < 8; i++) {
      void *volatile block = malloc(8);
      free(block);
    }
  }
#pragma acc exit data copyout(a[0:8])
  return 7;
}
"#;

/// The text, the JSON and the SARIF all say that it is partly checked, with these gaps.
#[track_caller]
fn has_gaps(sandbox: &Sandbox, command: &str, gaps: &[&str]) -> Ran {
    let (ran, found) = sandbox.check(&format!("--sarif found.sarif -- {command}"));
    let mut ran = ran.exits(2).says("checked in part");
    let sarif: Value = serde_json::from_str(&sandbox.read("found.sarif")).unwrap();
    let (run, partly) = (&sarif["runs"][0], &json!("partly_checked"));
    assert_eq!((&found["conclusion"], &run["properties"]["conclusion"]), (partly, partly));
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
    let names = |list: &Value, pointer| -> Vec<Value> {
        list.as_array().unwrap().iter().map(|it| it.pointer(pointer).unwrap().clone()).collect()
    };
    assert_eq!(names(&found["unchecked"], "/gap"), gaps, "{}", ran.stderr);
    assert_eq!(names(&run["invocations"][0]["toolExecutionNotifications"], "/descriptor/id"), gaps);
    for gap in gaps {
        ran = ran.says(&format!("gap[{gap}]"));
    }
    ran
}

#[test]
fn a_wrong_program_needs_neither_debug_information_nor_its_sources() {
    let sandbox = Sandbox::new();
    let has_both_mistakes = || {
        let ran = sandbox.accord("check -- ./program").exits(1).says("2 mistakes");
        ran.says("`sum`").says("`local`");
    };
    for flags in ["-s", "-g0", "-g1", "-gsplit-dwarf", "-O0"] {
        sandbox.write("main.c", WRONG).build_for_check("main.c", flags);
        has_both_mistakes();
    }
    sandbox.write("main.c", format!("\n\n\n{WRONG}"));
    has_both_mistakes();
    std::fs::remove_file(sandbox.path("main.c")).unwrap();
    has_both_mistakes();
}

#[test]
fn directives_that_were_not_built_for_the_checker_are_a_gap() {
    let right = STALE.replace("    printf(", "#pragma acc update self(a)\n    printf(");
    let sandbox = built("main.c", &right, "-fsanitize=address");
    let sanitized = "env ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0 ./program";
    has_gaps(&sandbox, sanitized, &["not_instrumented"]).says("main.c:6");
}

#[test]
fn a_program_that_was_built_with_accord_flags_is_told_how_to_rebuild() {
    let sandbox = Sandbox::new();
    sandbox.write("old.c", STALE).build_with_gcc("old.c");
    std::fs::rename(sandbox.path("program"), sandbox.path("old")).unwrap();
    sandbox.write("main.c", MODES).build_for_check("main.c", "-O0 -pthread -fopenmp");
    let (ran, found) = sandbox.check("-- ./old");
    ran.exits(2).says("Build it again").says("`accord compilers`");
    assert_eq!(found["conclusion"], "not_checked");
    // It is not hidden by a program that was checked.
    has_gaps(&sandbox, "sh -c './old; ./program none'", &["not_instrumented"]).says("old");
}

#[test]
fn threads_kernels_macros_and_busy_pages_are_no_gaps() {
    let sandbox = built("main.c", MODES, "-O0 -pthread -fopenmp");
    for mode in ["none", "host_threads", "openmp", "kernels", "private_arrays", "kernel_heap"] {
        sandbox.accord(&format!("check -- ./program {mode}")).exits(7).says("no mistake");
    }
    for (mode, mistake) in [("busy_page", "stale_host a"), ("macro", "race sum")] {
        let (ran, found) = sandbox.check(&format!("-- ./program {mode}"));
        let found = places(&found["findings"]);
        assert!(matches!(&found[..], [it] if it.starts_with(mistake)), "{}", ran.stderr);
    }
}

#[test]
fn each_gap_of_a_run_gives_status_2_until_it_is_accepted() {
    let sandbox = built("main.c", MODES, "-O0 -pthread -fopenmp");
    has_gaps(&sandbox, "./program host_fallback", &["host_fallback"]);
    for end in ["abort", "kill", "_exit"] {
        // The shell stands for a launcher, which hides how the program ended.
        has_gaps(&sandbox, &format!("sh -c './program {end}; true'"), &["ended_early"]);
    }
    // The program sends accord SIGTERM or SIGHUP, gets it back, and exits in good order.
    for signal in [15, 1] {
        has_gaps(&sandbox, &format!("./program signal {signal}"), &["ended_early"]);
    }
    has_gaps(&sandbox, "./program out_of_memory", &["ended_early"]);
    let one_of_two = "env OMPI_COMM_WORLD_LOCAL_SIZE=1 OMPI_COMM_WORLD_SIZE=2 ./program none";
    has_gaps(&sandbox, one_of_two, &["remote_ranks"]);

    let (ran, found) = sandbox.check("--accept too_long,host_fallback -- ./program host_fallback");
    ran.exits(7).says("accepted[host_fallback]").says("no mistake").says("1 gap accepted");
    assert_eq!(found["conclusion"], "no_mistake");
    assert_eq!(found["unchecked"][0]["accepted"], true);
    sandbox.accord("check --accept too_long -- ./program host_fallback").exits(2);
    sandbox.accord("check --accept all -- ./program none").exits(2).says("host_fallback");
}

/// The host overwrites so many elements of a stale array, with a stride, and reads one. A factor of 0
/// writes the values that the host had.
const FILL: &str = "#include <stdlib.h>
int main(int count, char **words) {
  int n = 16384, filled = atoi(words[1]), stride = atoi(words[2]), factor = atoi(words[3]);
  double *a = calloc(n, sizeof *a);
#pragma acc enter data copyin(a[0:n])
#pragma acc parallel loop present(a[0:n])
  for (int i = 0; i < n; i++) a[i] = 0.5;
  for (int i = 0; i < filled; i += stride) a[i] = factor * i;
  volatile double seen = a[atoi(words[4])];
#pragma acc update device(a[0:filled]) if(stride == 1)
#pragma acc exit data delete(a[0:n])
}";

#[test]
fn stale_data_beside_what_the_host_overwrites_is_watched() {
    let sandbox = built("main.c", FILL, "-O0");
    for wrong in ["16 1 1 100", "16 1 0 16", "400 2 1 101", "10240 1 1 10240", "10000 1 1 10001"] {
        sandbox.accord(&format!("check -- ./program {wrong}")).exits(1).says("error[stale_host]");
    }
    for right in ["100 1 0 99", "16384 1 1 12000", "16384 1 0 12000", "10240 1 1 10239"] {
        sandbox.accord(&format!("check -- ./program {right}")).exits(0).says("no mistake");
    }
}

#[test]
fn blocks_that_were_mapped_can_be_resized() {
    let source = "#include <malloc.h>
int main(void) {
  double *a = malloc(800), *b = malloc(800);
  if (malloc_usable_size(b) < 800) return 3;
#pragma acc parallel loop copyout(a[0:100], b[0:100])
  for (int i = 0; i < 100; i++) a[i] = b[i] = i;
  a = realloc(realloc(a, 1600), 80000);
  double *c = calloc(100, 8);
  return a[99] != 99 || c[99] != 0 || realloc(b, 0);
}";
    built("main.c", source, "-O0").accord("check -- ./program").exits(0).says("no mistake");
}

#[test]
fn a_run_with_no_work_on_the_device_is_not_checked() {
    let sandbox = built("main.c", STALE, "-O2");
    let (ran, found) = sandbox.check("-- env ACC_DEVICE_TYPE=host ./program");
    ran.exits(2).says("every compute construct ran on the host");
    assert_eq!(found["conclusion"], "not_checked");
    sandbox.accord("check -- true").exits(2).says("no program was built for it");
}
