//! What the first release stored opens whole. `stored/make` made it with commit e816b9f.

use crate::sandbox::{Ran, Sandbox, TESTS};
use serde_json::Value;

const OURS: &str = "--site site --runner ours ours/";

fn format_1() -> Sandbox {
    let sandbox = Sandbox::new();
    Ran::of(sandbox.program("tar").args(["xf", &format!("{TESTS}/stored/format-1.tar.gz")]))
        .exits(0);
    sandbox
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
    let sandbox = format_1();
    for (run, status) in [("good", 0), ("broken", 1)] {
        let old = sandbox.results(run);
        sandbox.accord(&format!("report {run}")).exits(0);
        let judged = sandbox.accord(&format!("judge {run} --site site")).exits(status);
        insta::assert_snapshot!(run, judged.stdout);
        let new = sandbox.results(run);
        assert_eq!(new.len(), 6);
        for (new, old) in new.iter().zip(&old) {
            assert!(keeps(new, old), "{new:#}\n{old:#}");
        }
    }
}

#[test]
fn a_run_does_not_differ_from_itself_judged_today() {
    let sandbox = format_1();
    Ran::of(sandbox.program("cp").args(["-r", "broken", "today"])).exits(0);
    sandbox.accord("judge today").exits(1);
    sandbox.accord("compare broken today --strict").exits(0);
    sandbox.accord("compare good today").exits(1).says("regression ours/halo/c/plain");
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "its programs are for x86-64")]
fn a_bundle_runs() {
    let sandbox = format_1();
    sandbox.accord("run --bundle bundle --out out").exits(0);
    let mut stored = sandbox.verdicts("good");
    stored.retain(|id, _| id.starts_with("ours/"));
    assert_eq!(sandbox.verdicts("out"), stored);
}

#[test]
fn an_events_file_loses_nothing() {
    let sandbox = format_1();
    sandbox.accord("trace --from events.jsonl --events again.jsonl").exits(0);
    assert!(sandbox.events("events.jsonl").len() > 10);
    assert_eq!(sandbox.events("again.jsonl"), sandbox.events("events.jsonl"));
    insta::assert_snapshot!(sandbox.accord("explain events.jsonl").exits(0).stdout);
}

#[test]
fn a_sites_cases_runner_and_patterns_work() {
    let sandbox = format_1();
    sandbox.accord(&format!("run {OURS} --out out")).exits(0).says("known   ours/halo/c/lost");
    assert!(sandbox.read("out/run.json").contains("-DOURS"));
    sandbox.accord(&format!("run {OURS} --out out --flags=-DBROKEN")).exits(1);
}

#[test]
fn a_listing_still_notices_a_change() {
    let sandbox = format_1();
    sandbox.accord("judge good --site site").exits(0);
    let listing = "site/expected/gcc/listings/ours-12.2.0/ours/halo/c/plain/listing.txt";
    sandbox.write(listing, sandbox.read(listing).replace("8000", "4000"));
    sandbox.accord("judge good --site site").exits(1).says("changed ours/halo/c/plain");
}
