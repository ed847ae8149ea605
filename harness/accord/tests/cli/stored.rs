//! What earlier releases stored opens whole. `stored/make` made `format-1` with commit e816b9f, and
//! `efd93b8` with that commit.

use crate::sandbox::{Ran, Sandbox, TESTS};
use serde_json::Value;

const OURS: &str = "--site site --runner ours ours/";

fn unpack(archive: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    Ran::of(sandbox.program("tar").args(["xf", &format!("{TESTS}/stored/{archive}.tar.gz")]))
        .exits(0);
    sandbox
}

fn each_release() -> [Sandbox; 2] {
    ["format-1", "efd93b8"].map(unpack)
}

/// Whether `new` has all that `old` has.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => {
            old.iter().all(|(key, old)| keeps(&new[key], old))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_run_is_judged_to_the_same_results() {
    for (sandbox, is_first_release) in each_release().iter().zip([true, false]) {
        for (run, status) in [("good", 0), ("broken", 1)] {
            let old = sandbox.results(run);
            sandbox.accord(&format!("report {run}")).exits(0);
            let judged = sandbox.accord(&format!("judge {run} --site site")).exits(status);
            if is_first_release {
                insta::assert_snapshot!(run, judged.stdout);
            }
            let new = sandbox.results(run);
            assert_eq!(new.len(), 6);
            for (new, old) in new.iter().zip(&old) {
                assert!(keeps(new, old), "{new:#}\n{old:#}");
            }
        }
    }
}

#[test]
fn a_run_does_not_differ_from_itself_judged_today() {
    for sandbox in each_release() {
        Ran::of(sandbox.program("cp").args(["-r", "broken", "today"])).exits(0);
        sandbox.accord("judge today").exits(1);
        sandbox.accord("compare broken today --strict").exits(0);
        sandbox.accord("compare good today").exits(1).says("regression ours/halo/c/plain");
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "its programs are for x86-64")]
fn a_bundle_runs() {
    for sandbox in each_release() {
        sandbox.accord("run --bundle bundle --out out").exits(0);
        let mut stored = sandbox.verdicts("good");
        stored.retain(|id, _| id.starts_with("ours/"));
        assert_eq!(sandbox.verdicts("out"), stored);
    }
}

#[test]
fn an_events_file_loses_nothing() {
    for sandbox in each_release() {
        sandbox.accord("trace --from events.jsonl --events again.jsonl").exits(0);
        assert!(sandbox.events("events.jsonl").len() > 10);
        assert_eq!(sandbox.events("again.jsonl"), sandbox.events("events.jsonl"));
        let explained = sandbox.accord("explain events.jsonl").exits(0).stdout;
        insta::allow_duplicates!(insta::assert_snapshot!(
            "an_events_file_loses_nothing",
            explained
        ));
    }
}

#[test]
fn a_sites_cases_runner_and_patterns_work() {
    for sandbox in each_release() {
        sandbox.accord(&format!("run {OURS} --out out")).exits(0).says("known   ours/halo/c/lost");
        assert!(sandbox.read("out/run.json").contains("-DOURS"));
        sandbox.accord(&format!("run {OURS} --out out --flags=-DBROKEN")).exits(1);
    }
}

#[test]
fn a_listing_still_notices_a_change() {
    for sandbox in each_release() {
        sandbox.accord("judge good --site site").exits(0);
        let listing = "site/expected/gcc/listings/ours-12.2.0/ours/halo/c/plain/listing.txt";
        sandbox.write(listing, sandbox.read(listing).replace("8000", "4000"));
        sandbox.accord("judge good --site site").exits(1).says("changed ours/halo/c/plain");
    }
}

/// Without arguments it runs as it did when its files were stored.
fn solver() -> Sandbox {
    let sandbox = unpack("efd93b8");
    let flags = shlex::split(&sandbox.accord("flags c").exits(0).stdout).unwrap();
    Ran::of(sandbox.program("gcc").args(flags).args(["-O0", "solver.c", "-o", "solver"])).exits(0);
    sandbox
}

#[test]
fn a_budget_still_holds_and_still_notices() {
    let (sandbox, budget) = (solver(), "budget --baseline budget.json");
    sandbox.accord(&format!("{budget} -- ./solver")).exits(0).says("Within the budget");
    sandbox.accord(&format!("{budget} --from named-events.jsonl")).exits(0);
    sandbox.accord(&format!("{budget} -- ./solver copies")).exits(1).says("5 times at line 7");
    sandbox.accord(&format!("{budget} -- ./solver on host")).exits(2).says("on the host 4 times");
    sandbox.accord("trace --from named-events.jsonl --events again.jsonl").exits(0);
    assert_eq!(sandbox.events("again.jsonl"), sandbox.events("named-events.jsonl"));
}

#[test]
fn a_suppression_file_still_hides_its_finding() {
    let sandbox = unpack("efd93b8");
    sandbox.build_for_check("solver.c", "-O0");
    sandbox.accord("check -- ./program").exits(1).says("solver.c:8");
    sandbox.accord("check --suppress suppressions -- ./program").exits(0).says("1 suppressed");
}
