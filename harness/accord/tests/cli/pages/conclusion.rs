//! What a report concludes, and what it warns of.

use super::browser::Browser;
use super::{gcc_12, report};
use crate::sandbox::{PROGRAM, ROOT, Ran, Sandbox};
use crate::vendors::{self, NVC, SEPARATE};
use accord_engine::expected::load_defects;

#[test]
fn gcc_12_leads_with_its_silent_defects_and_their_workarounds() {
    let mut page = gcc_12();
    let titles = page.texts("#avoid-silent td > b");
    let headline =
        format!("Use with care: {} defects give wrong results with no error.", titles.len());
    page.shows(".conclusion.bad .headline", &headline)
        .shows(".caution", "3 programs passed by luck");
    assert_eq!(page.texts(".class h3")[..2], ["Silently wrong results", "Crashes"]);

    let listed = load_defects(&[format!("{ROOT}/expected").into()], "gcc").unwrap();
    let workarounds = page.texts("#avoid-silent td[data-label]");
    assert!(titles.len() > 10 && workarounds.len() == titles.len(), "{titles:?}");
    for (title, workaround) in titles.iter().zip(workarounds) {
        let defect = listed.values().find(|defect| defect.title.trim() == title).unwrap();
        assert_eq!(defect.workaround.as_ref().unwrap().text.trim(), workaround);
    }

    page.click("#avoid-silent a[href$=atomic-16-bits]", "").shows(".program", "silently wrong");
    assert_eq!(page.programs(), ["atomics/narrow/c"]);
    page.go(-1).lacks("#avoid-crash td").click(".tiles a", "Crashes");
    assert!(page.texts("#avoid-crash td > b").len() > 10);
    page.click(".tiles a", "Allowed by the claimed version")
        .click("#avoid-allowed a[href$=gang-not-implied]", "")
        .shows(".program", "known: allowed");
}

/// A folder that passes for a checkout, whose whole catalog is one case in all three languages.
fn small_catalog() -> Sandbox {
    let sandbox = Sandbox::new();
    let case = "title: T\nrules: [data.copyin.absent]\nscenario:\n  arrays: {a: {len: 1000}}\n  \
                steps: [{parallel: {copy: [a], do: a += 1}}]";
    sandbox.write("cases/mine/x.yaml", case).write("harness/accord/empty", "");
    let originals = ["cases/rules.yaml", "runners"].map(|name| format!("{ROOT}/{name}"));
    Ran::of(sandbox.program("cp").args([&originals[0], "cases"])).exits(0);
    Ran::of(sandbox.program("cp").args(["-r", &originals[1], "."])).exits(0);
    sandbox
}

#[test]
fn only_a_whole_run_on_a_device_is_green() {
    let sandbox = small_catalog();
    sandbox.accord("run --out whole").exits(0);
    report(&sandbox, "whole").shows(".conclusion.good", "Fit for use").lacks(".caution");

    let warns = |run: &str, warning: &str| {
        sandbox.accord(&format!("report {run}")).exits(0).says(warning);
        assert!(!sandbox.read(&format!("{run}/report.html")).contains("conclusion good"));
        assert!(sandbox.read(&format!("{run}/report.md")).contains(warning));
    };
    sandbox.accord("run --skip /fortran --out part").exits(0);
    warns("part", "Nothing was tested in Fortran.");
    sandbox.accord("run --shard 1/2 --out shard").exits(0);
    warns("shard", "This is shard 1 of 2");
    sandbox.write("cases/more/y.yaml", sandbox.read("cases/mine/x.yaml"));
    warns("whole", "Only 1 of the catalog's 2 cases was run.");
    report(&sandbox, "whole")
        .shows(".conclusion.wary .headline", "Only partly tested")
        .shows("#features", "Not tested at all: more.");
}

#[test]
fn a_run_that_never_reached_a_device_says_so() {
    let sandbox = Sandbox::new();
    sandbox
        .write("host.yaml", "extends: gcc\nflags: [{with: [-O2, -fopenacc, -foffload=disable]}]");
    sandbox
        .accord("run data/copyin/c reject/seq-vector/c --runner host.yaml --tracer auto")
        .exits(0)
        .says("pass");
    report(&sandbox, "out")
        .shows(".conclusion.bad .headline", "Not tested: nothing reached a device.")
        .shows(".caution", "Programs ran on the host");
}

#[test]
fn a_run_of_the_reference_is_not_taken_for_a_vendors() {
    let sandbox = Sandbox::new();
    sandbox.accord("run --exact data/copyin/fortran --out gcc").exits(0);
    sandbox.accord("run --exact data/copyin/fortran --runner reference --tracer auto").exits(0);
    let warning = "accord's own reference implementation";
    report(&sandbox, "out").shows(".conclusion.wary .caution", warning);
    assert!(sandbox.read("out/report.md").contains(warning));
    sandbox.accord("compare gcc gcc out").says(warning).says("(gcc) is the only candidate");
}

#[test]
fn luck_and_damage_are_not_passed_over() {
    let sandbox = Sandbox::new();
    let listed = "title: A race\nclass: silently_wrong\nreason: R\nworkaround: {text: Add a wait.}\n\
                  programs: [{id: mine/x/c/lucky, causes: [{check: values}], intermittent: true}]";
    sandbox.write("expected/gcc/race.yaml", listed);
    sandbox.case("x", "variants: {lucky: {}, cut: {}, gone: {}, untraced: {}, whole: {}}");
    sandbox.accord("run mine/ --site .").exits(0);
    let folder = "out/programs/mine/x/c";
    sandbox.write(&format!("{folder}/cut/record.json"), "{\"format\": 1");
    for file in ["gone/record.json", "untraced/events.jsonl"] {
        std::fs::remove_file(sandbox.path(format!("{folder}/{file}"))).unwrap();
    }

    let mut page = report(&sandbox, "out");
    page.shows(".headline", "1 listed defect gives wrong results with no error at times");
    page.shows("#avoid-unseen", "A race silently wrong").shows("#avoid-unseen", "Add a wait.");
    page.click(".caution a", "1 program passed by luck").shows(".program .badge", "pass by luck");
    assert_eq!(page.programs(), ["mine/x/c/lucky"]);
    page.click(".caution a", "3 records are damaged or missing");
    assert_eq!(page.programs(), ["mine/x/c/cut", "mine/x/c/gone", "mine/x/c/untraced"]);
    page.open("mine/x/c/cut").shows(".program[open]", "record.json: a truncated program record");
    for file in ["out/report.md", "out/junit.xml"] {
        let text = sandbox.read(file);
        assert!(text.contains("pass by luck") && text.contains("truncated"), "{text}");
    }
}

#[test]
fn fixed_changed_and_error_each_say_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox.case("changed", "").accord("run mine/ --site . --bless").exits(0);
    sandbox.case("changed", "defines: {TWICE: 1}").case("fixed", "");
    sandbox.case("error", "checks: [{measure: uploads, in: nowhere, equals: 1}]");
    let unreached = "if (a[1] < 0) accord_step(\"nowhere\");\n  accord_done";
    sandbox.write("cases/mine/program.c", PROGRAM.replace("accord_done", unreached));
    let listed =
        "title: Long gone\nreason: R\nprograms: [{id: mine/fixed/c, causes: [{check: values}]}]";
    sandbox.write("expected/gcc/gone.yaml", listed).accord("run mine/ --site .").exits(1);

    let mut page = report(&sandbox, "out");
    page.shows(".conclusion.wary", "Not as expected. Of 3 programs, 1 could not be judged; 1 is listed as failing and now passes; 1 differs from its blessed listing.");
    assert_eq!(page.texts(".program > summary > .badge"), ["error", "fixed", "changed"]);
    page.lacks("#avoid");
    page.open("mine/error/c")
        .shows(".finding", "no evidence uploads: the step `nowhere` never ran");
    page.open("mine/fixed/c").shows(".defect", "Listed for it, and did not show: Long gone");
    page.open("mine/changed/c").shows(".observed", "upload 8000 bytes");
    super::finding::paste(&sandbox, &mut page, "bless").exits(0).says("blessed 1 listings");
}

fn vendors_report(name: &str, banner: &str, flags: &str, log: &str, options: &str) -> Browser {
    let sandbox = Sandbox::new();
    vendors::stand_in(&sandbox, name, banner, flags, 1, log);
    vendors::run(&sandbox, options);
    report(&sandbox, "out")
}

#[test]
fn nvhpc_has_no_lists_and_its_failure_still_gets_a_class() {
    let log = vendors::last_release("DOWNLOAD");
    vendors_report("nvc", NVC, SEPARATE, &log, "counters/last-release/c/plain --cc ./nvc")
        .shows("h1", "nvhpc 25.3")
        .shows(".conclusion.bad", "Do not rely on it yet: 1 program fails")
        .shows("#avoid-other-rule", "not listed")
        .click("#avoid-other-rule a", "1 program in C")
        .open("counters/last-release/c/plain")
        .shows(".timeline .missed", "download 8000 bytes")
        .shows(".rerun", "--tracer=log")
        .shows(".compile", "-acc=gpu");
}

#[test]
fn cray_is_not_cleared_for_languages_that_it_did_not_build() {
    vendors_report(
        "ftn",
        "Cray Fortran : Version 17.0.1",
        "-O2 -hacc",
        vendors::CRAY_LOG,
        "data/copyin/ --fc ./ftn",
    )
    .shows("h1", "cray 17.0.1")
    .shows(".conclusion.wary", "Only partly tested: no defect so far.")
    .shows(".caution", "Nothing was tested in C and C++.")
    .shows(".caution", "2 of 3 programs were skipped.")
    .shows(".features tbody tr", "no failure 1 of 1 passes not tested 0 of 1 pass");
}
