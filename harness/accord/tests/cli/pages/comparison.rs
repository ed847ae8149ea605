//! `compare.html`.

use super::browser::{Browser, PHONE};
use super::{SIX, six_releases};
use crate::sandbox::Sandbox;
use serde_json::{Value, json};

const ROWS: &str = "arrays/rows-through-pointer/c";

#[test]
fn any_two_releases_are_compared_by_defect_with_both_sides() {
    let mut page = six_releases();
    page.shows(".headline", "gcc 16.2.0 breaks").shows(".headline", "that gcc 11.3.0 gets right");
    let overall = page.click(".conclusion a", "regressions").programs();

    // Each step of the page has the regressions that the command printed for it.
    page.choose("runs", "gcc 13.3.0 → gcc 14.2.0");
    let (_, step) = SIX.printed.split_once("In gcc 14.2.0:\n").unwrap();
    let lines = step.lines().take_while(|line| !line.is_empty());
    let lines = lines.filter_map(|line| line.strip_prefix("regression "));
    let mut printed: Vec<_> = lines.filter_map(|line| line.split(' ').next()).collect();
    let listed = page.sorted_programs();
    printed.sort();
    assert_eq!(listed, printed);
    assert!(listed.len() < overall.len());

    page.search(ROWS).open(ROWS).shows(".subject > .workaround", "Workaround:");
    let link = page.fragment();
    assert_eq!(link, format!("#q={ROWS}&runs=3-4&change=regression&open={ROWS}"));
    page.load(&link).shows(".source", "#pragma acc").shows(".reproduce", "--from=gcc-14");
    assert_eq!(page.texts(".side h4"), ["gcc 13.3.0 pass", "gcc 14.2.0 known"]);
    let (title, heading) = (page.text(".side .defect p:first-child b"), page.text(".subject h3"));
    assert!(title.len() > 10 && heading.contains(&title), "{heading}: {title}");
    page.resize(PHONE).fits().load("").fits();
    page.resize((700, 1000)).call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    page.load(&link).fits().shows(".headline", "gcc 13.3.0");
}

#[test]
fn a_row_has_the_gravest_symptom_and_a_fix_reads_as_one() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "");
    for (out, flags) in [("old", "-O2"), ("broken", "-DWRONG"), ("costly", "-DTWICE")] {
        sandbox.accord(&format!("run --cases cases --out {out} --flags='{flags}'"));
    }
    // A milder miss goes before the wrong value.
    let mut stored: Value = serde_json::from_str(&sandbox.read("broken/results.json")).unwrap();
    let cause = json!({"kind": "not_printed", "pattern": "bye"});
    let milder = json!({"check": "output", "level": "spec", "status": "missed", "cause": cause, "seen": "no bye"});
    stored["results"][0]["findings"].as_array_mut().unwrap().insert(0, milder);
    sandbox.write("broken/results.json", stored.to_string());
    sandbox
        .accord("compare old broken costly --html page.html")
        .exits(1)
        .says(": 1 regression\n")
        .says("regression mine/x/c  values: wrong: the ninth")
        .says("0 regressions, 1 fix\n")
        .says("fix        mine/x/c  keeps the rules now (was: silently wrong)\n");

    let mut page = Browser::showing(&sandbox.read("page.html"));
    page.shows(".conclusion.good", "1 legal change in behaviour").open("mine/x/c");
    page.shows(".observed", "+ upload 8000 bytes");
    page.click(".steps a", "1 regression")
        .shows(".conclusion.bad", "Silently wrong results are new in 1 program.");
    assert_eq!(page.texts(".program"), ["pass → fail mine/x/c values: wrong: the ninth"]);
    page.go(-1).click(".steps a", "1 fix").shows(".subject h3", "was: silently wrong");
    assert_eq!(
        page.texts(".program"),
        ["fail → pass mine/x/c keeps the rules now (was: silently wrong)"]
    );
    page.search("ninth").open("mine/x/c").shows(".side:first-child .finding", "wrong: the ninth");
    page.lacks(".side:last-child .finding").shows(".source .cited", "the ninth");

    sandbox.write("costly/programs/mine/x/c/record.json", "{");
    sandbox.accord("compare old costly").exits(0).says("1 program has a damaged or missing record");
}
