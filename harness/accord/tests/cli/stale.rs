//! No result outlives what it rests on.

use crate::sandbox::{Ran, Sandbox, eventually};

const STATUS_OF_HEADER: &str = "#include <answer.h>\nint main(void) { return ANSWER; }\n";

fn with_header() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("p/a.c", STATUS_OF_HEADER).write("inc/answer.h", "#include \"../deep/real.h\"\n");
    sandbox.write("deep/real.h", "#define ANSWER 0\n");
    sandbox
}

#[test]
fn an_edited_header_is_seen_however_it_is_reached() {
    let sandbox = with_header();
    let folder = sandbox.path("inc").display().to_string();
    sandbox.write("options", format!("'-I{folder}'"));
    sandbox.script("wrapper", &format!("exec gcc '-I{folder}' \"$@\""));
    for options in [
        "--flags=-Iinc",
        "--flags=@options",
        "--flags='-idirafter inc'",
        "--flags=-Wp,-Iinc",
        "--cc ./wrapper",
    ] {
        let run = |more: &str| sandbox.accord(&format!("run --programs p {options} {more}"));
        sandbox.write("deep/real.h", "#define ANSWER 0\n");
        run("").exits(0);
        sandbox.write("deep/real.h", "#define ANSWER 1\n");
        run("--resume").exits(1).says("1 fail");
        run("").exits(1);
    }
}

#[test]
fn fortrans_included_files_and_a_wrappers_forced_header_are_seen() {
    let sandbox = Sandbox::new();
    let (folder, forced) = (sandbox.path("inc"), sandbox.path("forced.h"));
    sandbox.script("fc", &format!("exec gfortran '-I{}' \"$@\"", folder.display()));
    sandbox.script("cc", &format!("exec gcc -include '{}' \"$@\"", forced.display()));
    sandbox.write("p/a.f90", "include 'answer.inc'\nif (answer /= 0) stop 1\nend\n");
    sandbox.write("p/b.c", "int main(void) { return ANSWER; }\n");
    for (answer, tally) in [(0, "2 pass"), (1, "2 fail")] {
        sandbox.write("inc/answer.inc", format!("integer, parameter :: answer = {answer}\n"));
        sandbox.write("forced.h", format!("#define ANSWER {answer}\n"));
        sandbox.accord("run --programs p --fc ./fc --cc ./cc").says(tally);
    }
}

#[test]
fn resume_runs_again_after_the_runners_env_or_its_runtime_changes() {
    let sandbox = Sandbox::new();
    let source = "#include <stdlib.h>\n#include <openacc.h>\nint main(void) { return *getenv(\"ANSWER\") != '0'; }";
    let runner = |answer| {
        format!(
            "extends: gcc\nenv: {{ANSWER: '{answer}', LD_LIBRARY_PATH: '{}'}}",
            sandbox.path("lib").display()
        )
    };
    let resume = || sandbox.accord("run --programs p --runner r.yaml --resume");
    let libgomp = Ran::of(sandbox.program("gcc").arg("-print-file-name=libgomp.so.1")).stdout;
    let libgomp = std::fs::read(libgomp.trim()).unwrap();
    sandbox.write("p/a.c", source).write("r.yaml", runner(0)).write("lib/libgomp.so.1", &libgomp);
    let record = || sandbox.read("out/programs/programs/a/c/record.json");
    resume().exits(0);
    let first = record();
    resume().exits(0);
    assert_eq!(record(), first, "nothing changed, so it must not run");
    sandbox.write("lib/libgomp.so.1", [&libgomp[..], b"patched"].concat());
    resume().exits(0);
    assert_ne!(record(), first);
    sandbox.write("r.yaml", runner(1));
    resume().exits(1);
}

#[test]
fn resume_runs_a_rebuilt_bundle_again() {
    let sandbox = with_header();
    for (answer, status) in [(0, 0), (1, 1)] {
        sandbox.write("inc/answer.h", format!("#define ANSWER {answer}\n"));
        sandbox.accord("build --programs p --flags=-Iinc --out bundle").exits(0);
        sandbox.accord("run --bundle bundle --resume").exits(status);
    }
}

#[test]
fn an_interrupted_resume_shows_no_stale_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("p/a.c", "int main(void) {}").write("p/b.c", "int main(void) {}");
    sandbox.accord("run --programs p").exits(0);
    let started = sandbox.path("started");
    let slow = format!(
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ fopen({started:?}, \"w\"); sleep(99); }}"
    );
    sandbox.write("p/a.c", slow).write("p/b.c", "int main(void) { return 1; }");
    let mut run = sandbox
        .command("run --programs p --resume -j1")
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    eventually("the program starts", || started.exists());
    Ran::of(sandbox.program("kill").args(["-INT", &run.id().to_string()])).exits(0);
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert!(sandbox.verdicts("out").values().all(|verdict| verdict == "error"));
}

#[test]
fn a_cache_with_files_purged_or_emptied_is_mended() {
    let sandbox = Sandbox::new();
    // Outside the checkout, accord unpacks its catalog into the cache.
    Ran::of(sandbox.program("cp").args([crate::sandbox::ACCORD, "accord"])).exits(0);
    let run = || {
        Ran::of(
            sandbox
                .program(sandbox.path("accord"))
                .args(["run", "data/copyin/c", "data/copyout/c", "--cache", "cache"])
                .env_remove("ACCORD_TRACER"),
        )
    };
    let whole = run().exits(0).stdout.lines().last().unwrap().to_owned();
    for damage in [
        "-name copyin.yaml -delete",
        "-name libcuda.so.1 -exec truncate -s0 {} +",
        "-name program -exec truncate -s0 {} +",
    ] {
        Ran::of(sandbox.program("find").arg("cache").args(damage.split(' '))).exits(0);
        run().exits(0).says(&whole);
    }
}

#[test]
fn an_eager_schedule_hides_no_missing_wait_unless_the_runner_asks() {
    let sandbox = Sandbox::new();
    let source = "int main(void) {\nstatic int a[2000];\n#pragma acc parallel loop copy(a) async\nfor (int i = 0; i < 2000; i++) a[i] = 1;\nreturn a[9] != 1;\n}";
    let mut run = sandbox.write("p/a.c", source).command("run --programs p");
    Ran::of(run.env("ACCORD_VIRTUAL_SCHEDULE", "eager"))
        .exits(1)
        .says("not passed to programs: ACCORD_VIRTUAL_SCHEDULE");
    sandbox.write("r.yaml", "extends: gcc\nenv: {ACCORD_VIRTUAL_SCHEDULE: eager}");
    sandbox.accord("run --programs p --runner r.yaml").exits(0);
    sandbox.accord("report out").exits(0);
    assert!(sandbox.read("out/report.md").contains("ACCORD_VIRTUAL_SCHEDULE=eager"));
}
