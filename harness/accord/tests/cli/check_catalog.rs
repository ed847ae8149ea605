//! `accord check` blames no program of the catalog that makes no mistake on purpose.

use crate::mistakes::places;
use crate::parts::part_of;
use crate::sandbox::{Ran, Sandbox};
use accord_engine::Program;
use accord_engine::bundle::Bundle;
use accord_engine::catalog::{Level, Test};

const SHARDS: usize = 50;

fn is_wrong_on_purpose(program: &Program) -> bool {
    program.control.is_some()
        || program.values == Level::Open
        || program
            .tests()
            .any(|test| matches!(test, Test::Error { .. } | Test::Rejected | Test::Exit(1..)))
        || program.baseline.as_ref().is_some_and(|it| it.error.is_some() || it.may_stop.is_some())
}

/// What is wrong with the check of a program of the bundle.
fn complaint(sandbox: &Sandbox, program: &Program, path: &str) -> Option<String> {
    let launcher = |ranks| format!("mpirun --allow-run-as-root --oversubscribe -np {ranks}");
    let launcher = program.ranks.map(launcher).unwrap_or_default();
    let options = "--json found.json --suppress meant --accept host_fallback,no_device_work";
    let mut command = sandbox.command(&format!("check {options} -- {launcher} {path}"));
    let ran = Ran::of(command.args(&program.args).envs(&program.env));
    let found: serde_json::Value = serde_json::from_str(&sandbox.read("found.json")).unwrap();
    let still_passes = ran.status == 0 && ran.stderr.contains("accord: step done");
    let blame = places(&found["findings"]);
    (!still_passes)
        .then(|| format!("{} gives {} {blame:?}\n{}", program.id, ran.status, ran.stderr))
}

fn try_shard(shard: &str) {
    let sandbox = Sandbox::new();
    sandbox.accord(&format!("build --runner reference --shard {shard} --out bundle")).exits(0);
    // Cases read stale copies to show that the two memories are separate.
    sandbox.write("meant", "stale_device * *\nstale_host * *\nlost_write * *");
    let bundle = Bundle::open(&sandbox.path("bundle")).unwrap();
    let (mut tried, mut blamed) = (0, 0);
    for program in bundle.programs().iter().filter(|it| !is_wrong_on_purpose(it)) {
        // What is out of the reference's scope has no executable.
        let path = format!("bundle/bin/{}/program", program.id);
        if sandbox.path(&path).exists() {
            tried += 1;
            blamed +=
                complaint(&sandbox, program, &path).inspect(|it| println!("{it}")).iter().len();
        }
    }
    println!("check blames {blamed} of {tried} programs");
    assert!(tried > bundle.programs().len() / 2 && blamed == 0);
}

#[test]
fn right_programs_have_no_findings() {
    try_shard(&format!("{}/{SHARDS}", part_of(SHARDS) + 1));
}

#[test]
#[ignore = "the slow tier"]
fn slow_right_programs_have_no_findings() {
    try_shard("1/1");
}
