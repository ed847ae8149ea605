//! What `accord check` says and returns: its formats, its limits, and whom it blames.

mod causes;
mod gaps;
mod projects;
mod remedies;

use crate::mistakes::{TWO_RANKS, places};
use crate::sandbox::{Ran, Sandbox};
use serde_json::{Value, json};

const STALE: &str = r#"#include <stdio.h>
int main(void) {
  double a[100] = {0};
#pragma acc data copyin(a)
  for (int step = 0; step < 3; step++) {
#pragma acc parallel loop
    for (int i = 10; i < 20; i++) a[i] += 1;
    printf("%g\n", a[10]);
  }
  return 3;
}
"#;

fn built(name: &str, source: &str, flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, source).build_for_check(name, flags);
    sandbox
}

#[test]
fn a_finding_has_its_use_cause_and_remedy_in_each_format() {
    let sandbox = built("my solver.c", &format!("\u{feff}{}", STALE.replace('\n', "\r\n")), "-O2");
    let (ran, found) = sandbox.check("--sarif found.sarif -- ./program");
    let ran = ran.exits(1);
    assert_eq!(ran.stdout, "0\n0\n0\n");
    insta::assert_snapshot!(ran.stderr, @r#"
    error[stale_host]: the host reads `a`, which the device has changed
     --> my solver.c:8:5
      |
    8 |     printf("%g\n", a[10]);
      |     ^^^^^^^^^^^^^^^^^^^^^^ this reads the host's old copy
      |
     ::: my solver.c:7:5
      |
    7 |     for (int i = 10; i < 20; i++) a[i] += 1;
      |     ---------------------------------------- the device wrote it here
      |
     ::: my solver.c:4:1
      |
    4 | #pragma acc data copyin(a)
      | -------------------------- it was last copied here
      |
      = note: seen again 2 times
      = help: add `#pragma acc update self(a)` before the read, or widen the one that is there

    accord: 1 mistake in a run of 1 compute construct
    "#);
    assert_eq!(
        (&found["format"], &found["findings"][0]["file"]),
        (&json!(1), &json!("my solver.c"))
    );
    assert_eq!(places(&found["findings"]), ["stale_host a 8"]);
    let sarif: Value = serde_json::from_str(&sandbox.read("found.sarif")).unwrap();
    let result = &sarif["runs"][0]["results"][0];
    assert_eq!((&result["ruleId"], &result["level"]), (&json!("stale_host"), &json!("error")));
    let place = json!({"artifactLocation": {"uri": "my%20solver.c"}, "region": {"startLine": 8}});
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert_eq!(result["relatedLocations"][0]["physicalLocation"]["region"]["startLine"], 7);
}

#[test]
fn a_suppression_hides_only_what_it_names() {
    let sandbox = built("main.c", STALE, "-O0");
    for (text, status) in [
        ("stale_host a main.c:8", 3),
        ("\u{feff}# known\r\n\r\n  STALE_HOST  *  *.c \r\n", 3),
        ("* A *", 3),
        ("stale_host a main.c:8  # known", 3),
        ("stale_host a ./main.c", 3),
        ("stale_host a main.c:8:5", 3),
        ("stale_host a main.c:7:8", 1),
        ("stale_device a main.c", 1),
        ("stale_host b main.c", 1),
        ("stale_host a ain.c", 1),
        ("stale_host a main.c:7", 1),
    ] {
        let ran = sandbox
            .write("known", text)
            .accord("check --suppress known -- ./program")
            .exits(status);
        assert_eq!(ran.stderr.contains("1 suppressed"), status == 3, "{text}");
        let is_named = ran.stderr.contains(&format!("known:1: `{text}` matched nothing"));
        assert_eq!(is_named, status == 1, "{text}");
    }
    sandbox.write("known", "\nstale a main.c");
    let refused = sandbox.accord("check --suppress known -- ./program").exits(2);
    assert_eq!(refused.says("known:2: `stale` is no kind").stdout, "");
    sandbox.write("main.c", STALE.replace("a[10]);", "a[10]); // accord: allow(race, stale_host)"));
    sandbox.accord("check -- ./program").exits(3).says("1 suppressed");
}

#[test]
fn sarif_has_a_location_for_each_result_from_the_repositorys_root() {
    let sandbox = Sandbox::new();
    sandbox.write(".git/HEAD", "").write("src/main.c", STALE).write("build/empty", "");
    // A stripped program still knows where its directives are.
    for flags in ["-g", "-s"] {
        sandbox.build_for_check("build/../src/main.c", flags);
        let mut command = sandbox.command("check --sarif found.sarif -- ../program");
        Ran::of(command.current_dir(sandbox.path("build"))).exits(1);
        let sarif: Value = serde_json::from_str(&sandbox.read("build/found.sarif")).unwrap();
        let run = &sarif["runs"][0];
        let location = &run["results"][0]["locations"][0]["physicalLocation"];
        assert_eq!(location["artifactLocation"]["uri"], "src/main.c");
        assert_eq!(run["invocations"][0]["executionSuccessful"], true);
        for text in ["shortDescription", "fullDescription", "help"] {
            assert!(run["tool"]["driver"]["rules"][0][text]["text"].is_string());
        }
    }
}

#[test]
fn a_check_that_cannot_start_leaves_no_earlier_result_and_replaces_no_source() {
    let sandbox = built("main.c", STALE, "-O0");
    for rest in ["-- ./missing", "--suppress missing -- ./program"] {
        sandbox.check("--sarif found.sarif -- ./program").0.exits(1);
        let line = format!("check --json found.json --sarif found.sarif {rest}");
        sandbox.accord(&line).exits(2).says("missing");
        assert!(!sandbox.path("found.json").exists() && !sandbox.path("found.sarif").exists());
    }
    for options in ["--json main.c", "--json found.json --sarif main.c"] {
        sandbox.check("-- ./program").0.exits(1);
        sandbox.accord(&format!("check {options} -- ./program")).exits(2).says("main.c");
        assert_eq!(sandbox.read("main.c"), STALE);
    }
    assert!(!sandbox.path("found.json").exists());
}

#[test]
fn each_row_of_a_long_table_is_named() {
    let source = "#include <stdlib.h>
int main(void) {
  enum { N = 12000 };
  double **a = malloc(N * sizeof *a), **b = malloc(N * sizeof *b);
  for (int i = 0; i < N; i++) a[i] = calloc(4, sizeof **a), b[i] = calloc(4, sizeof **b);
  for (int i = 0; i < N; i += 2) {
#pragma acc enter data copyin(a[i][0:4], b[N - 1 - i][1:3])
  }
  free(a[9000]);
  free(b[8001]);
}";
    let (_, found) = built("main.c", source, "-O0").check("-- ./program");
    assert_eq!(places(&found["findings"]), ["dangling a[9000] 9", "dangling b[8001] 10"]);
}

#[test]
fn a_program_is_not_excused_for_having_the_text_of_a_case() {
    let source =
        STALE.replace("  return 3;", r#"  fprintf(stderr, "accord: step %s\n", __func__);"#);
    built("main.c", &source, "-O0").accord("check -- ./program").exits(1);
}

#[test]
fn writing_the_same_value_is_a_note() {
    let source = "int main(void) {
  int found[1] = {0};
#pragma acc parallel loop copy(found)
  for (int i = 0; i < 1000; i++) if (i % 7 == 0) found[0] = 1;
  return !found[0];
}";
    let (ran, found) = built("main.c", source, "-O0").check("-- ./program");
    ran.exits(0).says("note[race]").says("write the same value");
    assert_eq!(
        (places(&found["findings"]), places(&found["notes"])),
        (vec![], vec!["race found 4".to_owned()])
    );
}

#[test]
fn an_open_point_is_a_note() {
    let source = "int main(void) {
  static int a[100], b[100];
#pragma acc parallel copyout(a, b)
  {
#pragma acc loop gang
    for (int i = 0; i < 100; i++) a[i] = i;
#pragma acc loop gang
    for (int i = 0; i < 100; i++) b[i] = a[i];
  }
}";
    let (ran, found) = built("main.c", source, "-O0").check("-- ./program");
    ran.exits(0).says("an open point of the specification").says("gang(static:1)");
    assert_eq!(places(&found["notes"]), ["race a 8"]);
    assert_eq!(found["notes"][0]["excuse"]["reason"], "open_point");
}

#[test]
fn a_mistake_that_one_compiler_forgives_stays_one_and_has_a_remark_in_each_format() {
    let source = "int main(void) {
  int sum = 0;
#pragma acc parallel loop
  for (int i = 0; i < 100; i++) sum += i;
  return sum == 7;
}";
    let sandbox = built("main.c", source, "-O2");
    let (ran, found) = sandbox.check("--sarif found.sarif -- ./program");
    let remark = "may work with NVHPC";
    ran.exits(1).says(remark).says("reduction(+:sum)");
    assert_eq!(places(&found["findings"]), ["race sum 4"]);
    assert!(found["findings"][0]["leniency"].as_str().unwrap().contains(remark));
    assert!(sandbox.read("found.sarif").contains(remark));

    let (_, found) = built("main.c", STALE, "-O2").check("-- ./program");
    assert_eq!(found["findings"][0]["leniency"], Value::Null);
}

#[test]
fn each_rank_is_checked_and_mpi_counts_as_the_host() {
    let source = "#include <mpi.h>
int main(int count, char **words) {
  static double sent[20000], received[20000];
  int rank;
  MPI_Init(0, 0);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
#pragma acc data copyin(sent, received)
  for (int step = 1; step < 3; step++) {
#pragma acc parallel loop
    for (int i = 0; i < 20000; i++) sent[i] = received[i] + step;
#pragma acc update self(sent) if(count != 2 || rank == 0)
    MPI_Sendrecv(sent, 20000, MPI_DOUBLE, !rank, 0, received, 20000, MPI_DOUBLE, !rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
#pragma acc update device(received) if(count != 3)
  }
  if (count == 4) {
#pragma acc data copyin(sent)
#pragma acc host_data use_device(sent)
    MPI_Reduce_local(sent, received, 20000, MPI_DOUBLE, MPI_SUM);
  }
  MPI_Finalize();
}";
    let sandbox = built("main.c", source, "-O2");
    let run = |words| sandbox.check(&format!("-- {TWO_RANKS} ./program {words}"));
    run("").0.exits(0).says("no mistake in a run of 1 compute construct on 2 ranks");
    for (words, place, ranks) in [
        ("a", "stale_host sent 12", json!([1])),
        ("a b", "stale_device received 10", json!([0, 1])),
    ] {
        let (ran, found) = run(words);
        assert_eq!(places(&found["findings"]), [place], "{}", ran.exits(1).stderr);
        assert_eq!(found["findings"][0]["ranks"], ranks);
    }
    // Not every CUDA-aware MPI takes a device address here, so that run must not pass as checked.
    let (ran, found) = run("a b c");
    assert_eq!(places(&found["findings"]), [""; 0], "{}", ran.stderr);
    ran.exits(2).says("MPI_Reduce_local");
}

/// Compilers give each iteration its own scalar, but not its own array, however small.
#[test]
fn a_race_on_an_array_of_two_elements_is_a_mistake() {
    let sandbox = Sandbox::new();
    let source = "int main(void) {\nint last[2] = {0, 0};\n#pragma acc parallel loop\n\
                  for (int i = 0; i < 8; i++) last[i % 2] = i;\n}\n";
    sandbox.write("last.c", source).build_for_check("last.c", "");
    let (ran, json) = sandbox.check("-- ./program");
    ran.exits(1);
    assert_eq!(places(&json["findings"]), ["race last 4"]);
}
