//! Reports, comparisons and reproducers.

use crate::sandbox::{PROGRAM, Ran, Sandbox};

/// The page once its script has run, as Chromium holds it.
fn rendered(sandbox: &Sandbox, page: &str, script: &str) -> String {
    sandbox.write(
        "driven.html",
        sandbox.read(page).replace("</body>", &format!("<script>{script}</script></body>")),
    );
    let is_root = Ran::of(sandbox.program("id").arg("-u")).stdout.trim() == "0";
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    let mut chromium = sandbox.program("chromium");
    chromium
        .args(quiet.split(' '))
        .args(is_root.then_some("--no-sandbox"))
        .args(["--user-data-dir=profile", "--dump-dom"]);
    Ran::of(chromium.arg(sandbox.path("driven.html"))).exits(0).stdout
}

#[test]
fn a_report_shows_findings_keeps_text_as_text_and_filters() {
    let sandbox = Sandbox::new();
    sandbox.case(
        "x",
        "variants: {good: {}, bad: {defines: {WRONG: 1}}, unseen: {requires: [mirror]}}",
    );
    sandbox.write(
        "cases/mine/program.c",
        PROGRAM.replace("the ninth", "</pre><script>document.title='taken'</script>\\001]]>"),
    );
    sandbox.accord("run mine/ implicit/global-update --site . --out out").exits(1);
    sandbox
        .accord("report out")
        .exits(0)
        .says("Not as expected. Of 5 programs, 1 pass; 1 break a rule");
    let (junit, markdown) = (sandbox.read("out/junit.xml"), sandbox.read("out/report.md"));
    assert!(
        junit.contains("tests=\"5\"")
            && junit.contains("failures=\"1\"")
            && !junit.contains('\x01'),
        "{junit}"
    );
    assert!(
        markdown.contains("it needs mirror")
            && markdown.contains("| Loaded runtime | libgomp.so.1")
    );
    let page = rendered(&sandbox, "out/report.html", "");
    assert!(
        page.contains("<title>accord: gcc")
            && page.contains("5 of 5")
            && page.contains("class=\"timeline\"")
    );
    let search = "search.value = 'UPDATE.transfer'; search.dispatchEvent(new Event('input', {bubbles: true}))";
    assert!(rendered(&sandbox, "out/report.html", search).contains("2 of 5"));
    assert!(
        rendered(&sandbox, "out/report.html", "document.querySelector('[value=known]').click()")
            .contains("3 of 5")
    );
}

#[test]
fn a_comparison_gates_an_upgrade() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "");
    for (out, flags) in
        [("old", "-O2"), ("wrong", "-DWRONG"), ("costly", "-DTWICE"), ("worse", "-DSTOP")]
    {
        sandbox.accord(&format!("run --cases cases --out {out} --flags '{flags}'"));
    }
    sandbox.accord("compare old old").exits(0).says("0 regressions");
    sandbox
        .accord("compare old wrong")
        .exits(1)
        .says("regression mine/x/c  values: wrong: the ninth");
    sandbox.accord("compare wrong old").exits(0).says("1 fixes");
    sandbox.accord("compare wrong worse").exits(1).says("1 changed symptoms");
    sandbox.accord("compare old costly").exits(0).says("upload_bytes 8000 → 16000");
    sandbox.accord("compare old costly --strict").exits(1);
    sandbox.accord("compare wrong old costly --html matrix.html").exits(0);
    assert!(rendered(&sandbox, "matrix.html", "").contains("1 of 1"));
    sandbox.case("y", "").accord("run --cases cases --out more").exits(0);
    sandbox.accord("compare old more").exits(0).says("not fully comparable");
}

#[test]
fn a_reproducer_shows_the_defect_by_itself_and_tells_nothing_of_the_user() {
    let sandbox = Sandbox::new();
    let private = sandbox.path("confidential").display().to_string();
    let mut qualify = sandbox.command(
        "qualify implicit/global-update/fortran update/both-ways/fortran --levels O0,O2 --out runs",
    );
    Ran::of(qualify.arg(format!("--flags='-I{private}'")).env("SECRET", "hunter2"))
        .exits(0)
        .says("compare.html");
    sandbox.accord("repro implicit/global-update/fortran --from runs --out ticket").exits(0);
    let letter = sandbox.read("ticket/REPORT.md");
    assert!(
        ["update.transfer", "| -O0 |", "| -O2 |", "GNU Fortran", "control/run.sh"]
            .iter()
            .all(|text| letter.contains(text)),
        "{letter}"
    );
    std::fs::remove_dir_all(sandbox.path("ticket")).unwrap();
    let contents = Ran::of(sandbox.program("tar").args(["xOf", "ticket.tar.gz"])).exits(0).stdout;
    assert!(
        !["confidential", "accord test", "hunter2"].iter().any(|text| contents.contains(text)),
        "{contents}"
    );
    Ran::of(sandbox.program("tar").args(["xf", "ticket.tar.gz"])).exits(0);
    sandbox.accord("trace --events e -- ticket/run.sh").exits(3).says("accord: wrong");
    sandbox.accord("trace --events e -- ticket/control/run.sh").exits(0);
}

#[test]
fn a_reproducer_covers_a_missing_error_and_a_defect_that_only_a_trace_shows() {
    let sandbox = Sandbox::new();
    sandbox
        .case("silent", "checks: [{measure: uploads, equals: 0}]")
        .case("lenient", "checks: [{error: [not_present]}]");
    sandbox.accord("run --cases cases --out out").exits(1);
    sandbox.accord("repro mine/silent/c --from out --out silent").exits(0);
    sandbox.accord("trace --events e -- silent/run.sh").exits(0).says("Only a trace shows");
    assert!(
        ["nsys profile", "| send | 8000 | 0 | 0 |"]
            .iter()
            .all(|text| sandbox.read("silent/REPORT.md").contains(text))
    );
    sandbox.accord("repro mine/lenient/c --from out --out lenient").exits(0);
    sandbox.accord("trace --events e -- lenient/run.sh").exits(1).says("should have stopped");
}
