//! `accord fuzz --kind compute`.

use crate::fuzzing::shrunk_finding;
use crate::mistakes::places;
use crate::parts::part_of;
use crate::sandbox::{ACCORD, Ran, Sandbox};
use serde_json::Value;

/// A pack of each language.
const CAMPAIGN: &str = "fuzz --kind compute --seed 12 --count 150 --out out";

fn passes(sandbox: &Sandbox, language: &str) -> usize {
    let verdicts = sandbox.verdicts("out");
    verdicts.iter().filter(|(id, verdict)| id.ends_with(language) && *verdict == "pass").count()
}

#[test]
fn a_campaign_judges_all_three_languages_and_finds_nothing_new() {
    let sandbox = Sandbox::new();
    sandbox.accord(CAMPAIGN).exits(0).says("150 computations in");
    for language in ["/fortran", "/c", "/cpp"] {
        assert!(passes(&sandbox, language) > 40);
    }
}

#[test]
fn the_evaluator_agrees_with_builds_without_openacc() {
    let sandbox = Sandbox::new();
    let strict = "--flags '-O0 -fsanitize=address,undefined -fno-sanitize-recover=all'";
    sandbox.accord(&format!("{CAMPAIGN} --runner no-openacc --tracer none {strict}")).exits(0);
    assert_eq!(passes(&sandbox, ""), 150);
}

/// Each program also compares its own results with the evaluator's.
fn are_right_and_silent_under_check(seed: usize, count: usize) {
    let sandbox = Sandbox::new();
    let reports = sandbox.path("reports");
    std::fs::create_dir(&reports).unwrap();
    // The engine's own probe reads stale copies, to learn whether memory is shared.
    let probe = sandbox.write("probe", "stale_host * probe.*").path("probe");
    let report = format!("\"$(mktemp -p '{}')\"", reports.display());
    let files = format!("--suppress '{}' --json {report}", probe.display());
    let check = format!("exec '{ACCORD}' check --accept host_fallback {files} -- \"$@\"");
    let launcher = shlex::try_quote(&sandbox.script("checked", &check)).unwrap().into_owned();
    let line = format!(
        "fuzz --kind compute --basic --runner reference --tracer none --seed {seed} --count {count} --shrink 0 --out out"
    );
    let ran = Ran::of(sandbox.command(&line).env("ACCORD_LAUNCHER", launcher));
    let (mut silent, mut blamed) = (0, Vec::new());
    for file in accord_run::files::walk(&reports).unwrap() {
        let found: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        silent += usize::from(found["conclusion"] == "no_mistake");
        blamed.extend(places(&found["findings"]));
    }
    assert!(blamed.is_empty() && silent >= count, "{silent} {blamed:?}\n{}", ran.all());
    ran.exits(0);
    assert_eq!(passes(&sandbox, ""), count);
}

#[test]
fn the_checker_finds_no_mistake_in_them() {
    are_right_and_silent_under_check(part_of(100) + 1, 150);
}

#[test]
#[ignore = "the slow tier"]
fn slow_the_checker_finds_no_mistake_in_them() {
    are_right_and_silent_under_check(1, 2000);
}

#[test]
fn a_new_defect_is_found_shrunk_and_written_up() {
    let sandbox = Sandbox::new();
    let drop_atomics = "sed -i '/acc atomic update/d' computation.f90 c12-*.f90 2>/dev/null";
    sandbox.script("gfortran", &format!("{drop_atomics}\nexec /usr/bin/env gfortran \"$@\""));
    let line = "fuzz --kind compute --seed 12 --count 50 --shrink 1 --fc ./gfortran --out out";
    let ran = sandbox.accord(line).exits(1);
    let name = shrunk_finding(&sandbox, &ran, 4);
    assert!(sandbox.read(&format!("out/cases/fuzz/{name}.f90")).contains("acc atomic"));
}

#[test]
fn listed_defects_are_recognised() {
    let sandbox = Sandbox::new();
    let line = "fuzz --kind compute --seed 12 --count 50 --include-known --shrink 2 --out out";
    sandbox.accord(line).exits(0).says("known (");
}

#[test]
fn compilers_that_mishandle_a_clause_are_caught() {
    let sandbox = Sandbox::new();
    sandbox.accord("sensitivity --kind compute --quick").exits(0).says("5 of 5 faulty");
}
