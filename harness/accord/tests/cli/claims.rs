//! The published figures count what was run and seen.

use crate::recordings::unpack;
use crate::sandbox::{ROOT, Sandbox};

#[test]
fn the_coverage_report_and_the_unwitnessed_marks_follow_the_recordings() {
    let sandbox = unpack("releases reference");
    let ran = sandbox.accord("coverage --from .").exits(0);
    assert_eq!(ran.stderr, "");
    let stored = std::fs::read_to_string(format!("{ROOT}/reports/coverage.md")).unwrap();
    assert!(
        ran.stdout == stored,
        "unpack releases.tar.xz and reference.tar.xz into DIR, and run: accord coverage --from DIR > reports/coverage.md"
    );
}

#[test]
fn a_rule_that_is_named_is_not_yet_run_or_passed() {
    let sandbox = Sandbox::new();
    let counts = |keys: &str| {
        sandbox.case("x", keys).accord("run --cases cases");
        let page = sandbox.accord("coverage --cases cases --from out").exits(0).stdout;
        page.lines().find(|line| line.starts_with("| c |")).unwrap().to_owned()
    };
    assert_eq!(counts("requires: [mirror]\nvariants: {a: {}}"), "| c | 1 | 0 | 0 | 0 |");
    assert_eq!(counts("defines: {WRONG: 1}"), "| c | 1 | 1 | 0 | 0 |");
    assert_eq!(counts("checks: [{measure: uploads, level: open}]"), "| c | 1 | 1 | 0 | 0 |");
    assert_eq!(counts(""), "| c | 1 | 1 | 1 | 0 |");
}

#[test]
fn an_unwitnessed_case_is_marked_wherever_its_verdict_is_shown() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "").accord("run --cases cases --out old").exits(0);
    sandbox.case("x", "unwitnessed: true\ndefines: {WRONG: 1}");
    sandbox.accord("run --cases cases").exits(1).says("unwitnessed");
    sandbox.accord("compare old out").says("unwitnessed");
    sandbox.accord("report out").exits(0);
    sandbox.accord("repro mine/x/c --from out --out ticket").exits(0);
    for file in ["out/report.html", "out/report.md", "out/junit.xml", "ticket/REPORT.md"] {
        assert!(sandbox.read(file).contains("unwitnessed"), "{file}");
    }
}

#[test]
fn each_defect_has_a_class_and_a_workaround_that_works() {
    let defects =
        accord_engine::expected::load_defects(&[format!("{ROOT}/expected").into()], "gcc").unwrap();
    assert!(defects.values().all(|defect| defect.class.is_some() && defect.workaround.is_some()));
    let sandbox = Sandbox::new();
    sandbox.accord("defects gcc --try-workarounds").exits(0).says("workarounds work");
    let useless = "title: T\nreason: R\nworkaround: {text: Hope., program: atomics/narrow/c}";
    sandbox.write("expected/ours/x.yaml", useless);
    sandbox.accord("defects ours --site . --try-workarounds").exits(1).says("0 of 1");
}
