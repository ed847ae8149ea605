//! Choosing among GCC 11 to 16, and following a defect through them.

use super::browser::{Browser, PHONE};
use super::tally::{HARMS, Run, SILENT};
use super::{SIX, six_releases};
use crate::sandbox::{ROOT, Sandbox};

/// The numbers in one line of the table of candidates that is open.
fn line(page: &mut Browser, class: &str) -> Vec<usize> {
    page.texts(&format!(".choice[open] tr.{class} td"))
        .iter()
        .map(|it| it.parse().unwrap())
        .collect()
}

#[test]
fn each_headline_number_of_a_comparison_is_that_of_the_findings() {
    let (six, mut page) = (&*SIX, six_releases());
    for (old, new) in (0..6).flat_map(|old| (old + 1..6).map(move |new| (old, new))) {
        let (before, after) = (&six.runs[old], &six.runs[new]);
        let [broken, mended] = before.changes(after, "");
        page.choose_value("runs", &format!("{}-{}", old + 1, new + 1));
        let parts = |all: &[Vec<String>]| -> Vec<_> {
            let some = HARMS.iter().zip(all).filter(|(_, ids)| !ids.is_empty());
            some.map(|(harm, ids)| format!("{harm}: {}", ids.len())).collect()
        };
        assert_eq!(
            page.texts(".effects a"),
            [parts(&broken), parts(&mended)].concat(),
            "{old} {new}"
        );

        let is_legal = |run: &Run, id: &String| ["pass", "warn"].contains(&&*run.0[id].verdict);
        let regressions =
            broken.iter().flatten().filter(|id| is_legal(before, id) && !is_legal(after, id));
        page.shows(".headline", &format!("breaks {} program", regressions.count()));
        if broken[SILENT].is_empty() {
            page.lacks(".conclusion.bad");
        } else {
            page.click(
                ".conclusion.bad .headline a",
                &format!("new in {} program", broken[SILENT].len()),
            );
            assert_eq!(page.sorted_programs(), broken[SILENT]);
            page.click("#clear", "");
        }
        if new == old + 1 {
            for all in [broken, mended] {
                let total: usize = all.iter().map(Vec::len).sum();
                let printed = format!(" {total} ({})\n", parts(&all).join(", "));
                assert!(six.printed.contains(&printed), "{printed}");
            }
        }
    }
}

#[test]
fn the_candidates_stand_side_by_side_for_the_release_and_the_language_in_use() {
    let (runs, mut page) = (&SIX.runs, six_releases());
    page.click(".tabs a", "gcc 12.2.0").shows(".tabs [aria-current=true]", "gcc 12.2.0");
    let names = ["gcc 13.3.0", "gcc 14.2.0", "gcc 15.3.0", "gcc 16.2.0"];
    assert_eq!(page.texts(".candidates thead a"), names);
    page.click(".choice > summary", "All languages");
    for (name, language) in [("Fortran:", "fortran"), ("C:", "c"), ("C++:", "cpp")] {
        page.click(".choice > summary", name);
        let changes: Vec<_> = runs[2..].iter().map(|new| runs[1].changes(new, language)).collect();
        let counts = |side: usize, harm: usize| {
            Vec::from_iter(changes.iter().map(|it| it[side][harm].len()))
        };
        assert_eq!(line(&mut page, "breaks-silent"), counts(0, SILENT));
        assert_eq!(line(&mut page, "mends-silent"), counts(1, SILENT));

        // No other candidate breaks less, by the gravest harm first.
        let safest = page.text(".choice[open] thead th:has(.badge) a");
        let broken = |at: usize| changes[at][0].each_ref().map(Vec::len);
        let chosen = names.iter().position(|name| *name == safest).unwrap();
        assert_eq!(Some(broken(chosen)), (0..4).map(broken).min());
        page.shows(".choice[open] > summary", &format!("{name} {safest} is the safest move."));

        page.click(".choice[open] .breaks-silent td:last-child a", "");
        assert_eq!(page.sorted_programs(), changes[3][0][SILENT]);
        page.go(-1).click(".choice > summary", name);
    }
    page.click(".effects a.fix", "crash").shows(".subject h3", "was: crash");
    page.resize(PHONE).load("").fits();
    assert_eq!(
        page.eval("seen('.wide').filter((it) => it.scrollWidth > it.clientWidth).length"),
        0
    );
}

#[test]
fn a_release_is_not_safest_for_what_it_left_untested() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "").case("y", "");
    for (out, options) in
        [("now", ""), ("stops", "--flags=-DSTOP"), ("part", "mine/x/ --flags=-O1")]
    {
        sandbox.accord(&format!("run --cases cases --out {out} {options}"));
    }
    sandbox
        .accord("compare now stops part --html page.html")
        .says("C: gcc 12.2.0 -DSTOP is the safest");
    let mut page = Browser::showing(&sandbox.read("page.html"));
    assert_eq!(line(&mut page, "untested"), [0, 1]);
    assert_eq!(line(&mut page, "breaks-crash"), [2, 0]);
}

#[test]
fn a_reworded_message_is_still_broken_and_a_new_harm_is_a_change() {
    let mut page = six_releases();
    let (before, after) = (&SIX.runs[1], &SIX.runs[3]);
    let changed = page.load("#runs=2-4&change=symptom").programs();
    assert!(changed.contains(&"async/default-directive/cpp".to_owned()), "{changed:?}");
    assert!(changed.iter().all(|id| before.0[id].harm != after.0[id].harm), "{changed:?}");
    page.choose("change", "still broken");
    for id in ["loops/private-pair/c/two", "attach/finalize-member/c", "general/device-type/c"] {
        assert_eq!(page.search(id).programs()[0], id);
        assert!(!SIX.printed.contains(&format!("symptom    {id} ")), "{id}");
    }
    let still = page.load("#runs=2-3").text(".changes a:last-child");
    assert!(still.ends_with("still broken") && SIX.printed.contains(&format!("  {still}\n")));

    page.load("#runs=2-6&q=general/named-constant/fortran/array");
    page.shows(".group h2", "Changed symptoms").shows(".subject h3 .badge", "crash");
    page.shows(".program", "was: refused").shows(".program", "SIGSEGV");
}

#[test]
fn without_lists_a_message_is_told_by_its_gist_or_its_meaning() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "defines: {STOP: 1}").accord("run --cases cases --out old").exits(1);
    sandbox.accord("run --cases cases --out new").exits(1);
    let compare = |old: &str, new: &str| {
        for (run, message) in [("old", old), ("new", new)] {
            let file = format!("{run}/results.json");
            let mut stored: serde_json::Value = serde_json::from_str(&sandbox.read(&file)).unwrap();
            let mut findings = stored["results"][0]["findings"].as_array_mut().unwrap().iter_mut();
            findings.find(|it| it["check"] == "exit").unwrap()["cause"]["message"] = message.into();
            sandbox.write(&file, stored.to_string());
        }
        sandbox.accord("compare old new")
    };
    compare("mem.c:521: Assertion `n' failed.", "mem.c:516: Assertion `n' failed.")
        .exits(0)
        .says("1 still broken");
    let absent = "libgomp: present clause: !acc_is_present";
    compare(absent, "libgomp: present clause: not present on the device")
        .exits(0)
        .says("1 still broken");
    compare(absent, "libgomp: cuStreamSynchronize error").exits(1).says("1 changed symptom");
}

#[test]
fn a_defect_has_a_history_of_its_own() {
    const PROGRAM: &str = "modern/private-run-time-size/fortran/automatic-per-gang";
    let mut page = six_releases();
    page.search("automatic array that is private to a gang");
    page.shows(".defects tbody th", "First seen in gcc 15.3.0, and still in gcc 16.2.0.");
    let (unknown, seen) = ("cannot tell", "silent: 1");
    assert_eq!(page.texts(".defects td"), [unknown, unknown, unknown, unknown, seen, seen]);
    page.shows(".life", "First seen in gcc 15.3.0").open(PROGRAM);
    let phases = page.texts(".phases li");
    assert!(phases[0].starts_with("gcc 11.3.0 to gcc 14.2.0: known refused"), "{phases:?}");
    assert!(phases[1].starts_with("gcc 15.3.0 to gcc 16.2.0: known silently wrong An automatic"));

    // One of its programs is silently wrong, and three crash.
    page.search("associate name scalar derived");
    assert_eq!(page.texts(".defects td"), ["silent: 1"; 6]);

    // Neither the first run nor the last has this one.
    page.search("A routine that calls itself")
        .shows(".defects tbody th", "Seen only in gcc 12.2.0.");
    assert!(page.programs().contains(&"routines/recursive/fortran/direct".to_owned()));
    page.press("Enter").press("Enter").shows(".headline", "gcc 12.2.0 breaks");
    page.shows(".group h2", "Regressions").shows(".subject h3", "A routine that calls itself");
    page.resize(PHONE).fits();
}

#[test]
fn a_catalog_that_differs_is_named_by_its_programs() {
    let sandbox = Sandbox::new();
    sandbox
        .case("x", "")
        .case("y", "")
        .case("z", "")
        .accord("run --cases cases --out old")
        .exits(0);
    sandbox.case("z", "guards: Other words.").accord("run --cases cases --out reworded").exits(0);
    assert_eq!(sandbox.accord("compare old reworded").exits(0).stderr, "");
    sandbox.case("x", "defines: {UNUSED: 1}").case("y", "checks: [{measure: launches, equals: 1}]");
    sandbox.accord("run --cases cases --out new").exits(0);
    sandbox
        .accord("compare old reworded new --html page.html")
        .says("1 program has other sources or flags (mine/x/c)")
        .says("1 program has other checks (mine/y/c)");
    let mut page = Browser::showing(&sandbox.read("page.html"));
    assert_eq!(page.click(".caution a", "other checks").programs(), ["mine/x/c", "mine/y/c"]);
    page.load("#runs=1-2").shows(".conclusion.good", "the same sources and checks in both runs");
}

#[test]
fn the_published_comparison_is_that_of_the_recordings() {
    let published = std::fs::read_to_string(format!("{ROOT}/reports/gcc-11-to-16.html")).unwrap();
    let headlines = |page: &str| -> Vec<String> {
        let conclusions = page.split("<section class=\"conclusion").skip(1);
        conclusions.map(|it| it.split_once("</section>").unwrap().0.to_owned()).collect()
    };
    assert_eq!(headlines(&published).len(), 15);
    assert!(headlines(&published) == headlines(&SIX.page), "renew it, as CONTRIBUTING.md says");
}
