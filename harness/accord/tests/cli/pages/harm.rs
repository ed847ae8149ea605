//! Harm comes from what a run saw, and each headline number from its `results.json`.

use super::tally::{CRASH, HARMS, Program, Run, SILENT};
use super::{gcc_12, recorded, report};
use crate::sandbox::Sandbox;

#[test]
fn each_headline_number_of_a_report_is_that_of_the_findings() {
    let sandbox = recorded(&["gcc-12", "gcc-16"]);
    for name in ["gcc-12", "gcc-16"] {
        let (run, mut page) = (Run::read(&sandbox, name), report(&sandbox, name));
        let silent = run.defects_with(SILENT);
        let headline = format!("Use with care: {silent} defects give wrong results with no error.");
        page.shows(".headline", &headline);
        assert!(sandbox.read(&format!("{name}/report.md")).contains(&headline));
        let crashes = format!("{} Crashes", run.defects_with(CRASH));
        assert_eq!(
            page.texts(".tiles a")[..2],
            [format!("{silent} Silently wrong results"), crashes]
        );

        let count = |verdict: &str| run.ids(|it| it.verdict == verdict).len();
        let tally = page.texts(".conclusion .overview a");
        let stated = |phrases: &[&str]| -> usize {
            let parts = tally.iter().filter_map(|part| part.split_once(' '));
            let ours = parts.filter(|(_, rest)| phrases.iter().any(|it| rest.starts_with(it)));
            ours.map(|(number, _)| number.replace(',', "").parse::<usize>().unwrap()).sum()
        };
        assert_eq!(stated(&["pass"]), count("pass"));
        assert_eq!(stated(&["show listed", "go wrong in a way that the claimed"]), count("known"));
        assert_eq!(stated(&["were skipped"]), count("skip"));
        assert_eq!(stated(&[""]), run.0.len());

        let warned = |it: &Program| it.verdict == "warn";
        let is_invalid = |it: &Program| it.missed.contains("rejected");
        for (phrase, ids) in [
            ("legal but costly", run.ids(|it| warned(it) && it.harm.is_none() && !is_invalid(it))),
            ("are invalid and were accepted", run.ids(|it| warned(it) && is_invalid(it))),
            ("crash, give wrong values or", run.ids(|it| warned(it) && it.harm.is_some())),
            (
                "where the specification may allow",
                run.ids(|it| it.harm == Some(SILENT) && it.defects.is_empty()),
            ),
        ] {
            let link =
                page.texts(".conclusion a").into_iter().find(|it| it.contains(phrase)).unwrap();
            assert!(link.starts_with(&format!("{} ", ids.len())), "{link}: {ids:?}");
            assert_eq!(page.click(".conclusion a", phrase).sorted_programs(), ids);
            page.go(-1);
        }
        for (harm, label) in HARMS.iter().enumerate().take(3) {
            let ids = run.ids(|it| it.harm == Some(harm) && it.verdict != "skip");
            page.choose("class", &format!("{label} ({})", ids.len()));
            assert_eq!(page.sorted_programs(), ids);
        }
    }
}

#[test]
fn a_badge_and_a_features_cell_say_what_happened() {
    let mut page = gcc_12();
    for (id, harm) in [
        ("apps/column-physics/fortran/update-member", "silently wrong"),
        ("modern/associate-scalar/fortran/member", "crash"),
    ] {
        page.load(&format!("#{id}"));
        assert_eq!(page.texts(".program[open] > summary > .badge"), ["known", harm]);
        assert_eq!(page.texts(".program[open] .defect .badge"), [harm]);
    }
    let cell = ".features a[href='#feature=apps&language=fortran']";
    page.load("").shows(cell, "silently wrong: 1");

    // The defect of the second is under both its harms, each time with the programs that have that harm.
    let link = |class| format!("#avoid-{class} a[href$='=associate-name']");
    let silent = page.click(&link("silent"), "").programs();
    assert!(!silent.is_empty() && !silent.iter().any(|id| id.ends_with("/member")), "{silent:?}");
    page.go(-1).click(".tiles a", "Crashes").click(&link("crash"), "3 programs");
    let crashed = page.programs();
    assert!(crashed.len() == 3 && crashed.iter().any(|id| id.ends_with("/member")), "{crashed:?}");
}

#[test]
fn no_listed_class_overrules_the_findings() {
    let sandbox = Sandbox::new();
    let variants = "wrong: {defines: {WRONG: 1}}, stops: {defines: {STOP: 1}}, both: {defines: {WRONG: 1, STOP: 1}}";
    sandbox.case("x", &format!("variants: {{{variants}}}"));
    for (variant, class) in
        [("wrong", "crash"), ("stops", "silently_wrong"), ("both", "silently_wrong")]
    {
        let entry =
            format!("{{id: mine/x/c/{variant}, causes: [{{check: values}}, {{check: exit}}]}}");
        let listed =
            format!("title: It is {variant}\nclass: {class}\nreason: R\nprograms: [{entry}]");
        sandbox.write(&format!("expected/gcc/{variant}.yaml"), listed);
    }
    sandbox.accord("run mine/ --site .").exits(0);
    let mut page = report(&sandbox, "out");
    page.shows(".headline", "1 defect gives wrong results with no error");
    assert_eq!(page.texts("#avoid-silent td > b"), ["It is wrong"]);
    assert_eq!(page.texts("#avoid-crash td > b"), ["It is both", "It is stops"]);
}
