//! No result is lost on the way to a verdict.

use crate::sandbox::{Ran, Sandbox};

/// `a` passes, and `b` fails while the file `broken` is there.
fn two_programs() -> Sandbox {
    let sandbox = Sandbox::new();
    let flaky = format!(
        "#include <stdio.h>\nint main(void) {{ return fopen({:?}, \"r\") != 0; }}",
        sandbox.path("broken")
    );
    sandbox.write("p/a.c", "int main(void) {}").write("p/b.c", flaky).write("broken", "");
    sandbox
}

fn mend(sandbox: &Sandbox) {
    std::fs::remove_file(sandbox.path("broken")).unwrap();
}

#[test]
fn a_pass_in_one_shard_hides_no_failure_in_another() {
    let sandbox = two_programs();
    let shard = |part: &str| {
        sandbox.accord(&format!(
            "run --programs p --shard {} --out job/shards/{part}",
            part.replace("-of-", "/")
        ))
    };
    shard("1-of-1").exits(1);
    mend(&sandbox);
    shard("1-of-2").exits(0);
    shard("2-of-2").exits(0);
    sandbox
        .accord("collect job")
        .exits(1)
        .says("the shards conflict")
        .says("1-of-1 has fail")
        .says("2-of-2 has pass");
    sandbox.accord("judge job").exits(1);
    sandbox.accord("merge job/shards/2-of-2 job/shards/1-of-1 --out m").exits(1).says("conflict");
    sandbox.accord("merge job/shards/1-of-2 job/shards/2-of-2 job/shards/2-of-2 --out m").exits(0);
}

#[test]
fn a_narrower_resume_keeps_the_other_results() {
    let sandbox = two_programs();
    sandbox.accord("run --programs p").exits(1);
    mend(&sandbox);
    for option in ["--resume", "--rerun-failed"] {
        sandbox.accord(&format!("run --programs p /a/ {option}")).exits(1).says("1 pass, 1 fail");
    }
    sandbox.accord("run --programs p /b/ --rerun-failed").exits(0).says("2 pass");
    sandbox.write("p/a.c", "int main(void) { return 1; }");
    sandbox.accord("run --programs p /b/ --resume").exits(1).says("1 pass, 1 error");
}

#[test]
fn a_strict_comparison_needs_the_same_programs() {
    let sandbox = two_programs();
    mend(&sandbox);
    sandbox.accord("run --programs p --out whole").exits(0);
    sandbox.accord("run --programs p --shard 1/2 --out part").exits(0);
    sandbox.accord("compare whole part").exits(0).says("in only one of them");
    sandbox.accord("compare whole part --strict").exits(1);
}

#[test]
fn a_folder_of_runs_stands_for_its_latest_and_drops_none() {
    let sandbox = two_programs();
    sandbox.accord("qualify --programs p --levels O0,O1,O2 --out runs");
    mend(&sandbox);
    sandbox.accord("qualify --programs p --levels O1,O2 --out runs").exits(0);
    assert!(!sandbox.accord("compare runs").exits(0).stdout.contains("O0"));
    Ran::of(
        sandbox
            .program("sh")
            .args(["-c", "mkdir plain; cp -r runs/0* plain; rm */02-O2/results.json"]),
    )
    .exits(0);
    for folder in ["runs", "plain"] {
        sandbox.accord(&format!("compare {folder}")).exits(2).says("02-O2: the run did not finish");
    }
}

#[test]
fn more_copies_show_although_the_source_was_edited() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "").accord("run --cases cases --out old").exits(0);
    let edited = sandbox.read("cases/mine/program.c").replace("#ifdef TWICE", "#if 1");
    sandbox.write("cases/mine/program.c", edited).accord("run --cases cases --out new").exits(0);
    sandbox
        .accord("compare old new --strict")
        .exits(1)
        .says("upload_bytes 8000 → 16000")
        .says("edited");
}

#[test]
fn a_filter_that_selects_nothing_is_named() {
    let sandbox = two_programs();
    sandbox
        .accord("run --programs p /a/ /typo/")
        .exits(0)
        .says("warning: `/typo/` selects no program");
    sandbox.accord("list --programs p /a/ /typo/").exits(0).says("`/typo/`");
    sandbox.accord("run --programs p /a/ /typo/ --strict").exits(2).says("`/typo/`");
    assert!(
        !sandbox
            .accord("run --programs p /a/ /b/ --shard 1/2 --strict")
            .exits(0)
            .all()
            .contains("selects no")
    );
}
