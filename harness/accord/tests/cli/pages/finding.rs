//! What the page has about one program.

use super::browser::Browser;
use super::{NARROW, report};
use crate::sandbox::{PROGRAM, Ran, Sandbox};

/// Runs a command of the open program in a shell.
pub fn paste(sandbox: &Sandbox, page: &mut Browser, name: &str) -> Ran {
    paste_after("", sandbox, page, name)
}

fn paste_after(first: &str, sandbox: &Sandbox, page: &mut Browser, name: &str) -> Ran {
    let line = page.eval(&format!("seen('.command.{name}')[0].innerText"));
    let lines = format!("{first}\n{}", line.as_str().unwrap());
    Ran::of(sandbox.program("sh").args(["-c", &lines]).env("PATH", Sandbox::path_with_accord()))
}

#[test]
fn a_wrong_value_has_its_numbers_its_line_and_commands_that_work() {
    let sandbox = Sandbox::new();
    let source = format!(
        "program main\n  use accord\n  integer :: a(50)\n{}  !$acc parallel loop copyout(a)\n  do i = 1, 50\n    \
         a(i) = merge(7, -3, i <= 20)\n  end do\n  call accord_compare(a, [(7, i = 1, 50)], 'a', 'sevens')\n  \
         call accord_done()\nend program\n",
        "  ! filler\n".repeat(1000)
    );
    sandbox.write("my cases/mine/x.f90", source);
    sandbox.write(
        "my cases/mine/it's.yaml",
        "title: T\nrules: [data.copyin.absent]\nsources: {fortran: [x.f90]}",
    );
    sandbox.accord("run --cases 'my cases' --flags='-O1 -DX=1' --out 'my run'").exits(1);
    sandbox.accord("report 'my run'").exits(0);

    let mut page = Browser::showing(&sandbox.read("my run/report.html"));
    page.open("mine/it's/fortran");
    assert_eq!(page.texts(".numbers dd"), ["a", "20", "7", "-3", "30 of 50"]);
    page.shows(".source .cited", "call accord_compare(a,")
        .shows(".source li:last-child", "end program");
    let is_in_view = "const [box, line] = ['.source', '.cited'].map((it) => seen(it)[0].getBoundingClientRect());
                      box.top <= line.top && line.bottom <= box.bottom";
    assert_eq!(page.eval(is_in_view), true);

    paste(&sandbox, &mut page, "rerun")
        .exits(1)
        .says("-O1 -DX=1")
        .says("element 20 of a is -3, not 7");
    paste(&sandbox, &mut page, "reproduce").exits(0).says("REPORT.md");
    paste(&sandbox, &mut page, "compile").exits(0);
    sandbox
        .accord("trace --events e -- ticket-mine-it-s-fortran/program")
        .exits(3)
        .says("wrong: sevens: a has -3");
}

#[test]
fn the_commands_of_a_run_from_a_bundle_work_with_the_bundle_and_away_from_it() {
    let sandbox = Sandbox::new();
    sandbox.accord(&format!("build {NARROW} --out gcc-12")).exits(0);
    sandbox.accord("run --bundle gcc-12 --out out").exits(0);
    paste(&sandbox, report(&sandbox, "out").open(NARROW), "rerun").exits(0).says("1 known");

    // The run now has the name that its bundle had, as after a copy from the cluster.
    for (from, to) in [("gcc-12", "the bundle"), ("out", "gcc-12")] {
        std::fs::rename(sandbox.path(from), sandbox.path(to)).unwrap();
    }
    let mut page = report(&sandbox, "gcc-12");
    page.open(NARROW).shows(".program[open]", "It ran from the bundle gcc-12, which is not here.");
    let refused = paste(&sandbox, &mut page, "rerun").says("BUNDLE: set it to the folder");
    assert_ne!(refused.status, 0);
    paste_after("BUNDLE='the bundle'", &sandbox, &mut page, "rerun").exits(0).says("1 known");
    paste(&sandbox, &mut page, "reproduce").exits(0).says("REPORT.md");
    paste(&sandbox, &mut page, "compile").exits(0);
}

#[test]
fn a_failure_is_charged_to_the_rule_of_its_finding() {
    let sandbox = Sandbox::new();
    let case = "title: T\nrules: [data.copyin.absent, update.transfer]\nsources: {c: [program.c]}\n\
                variants: {good: {}, bad: {checks: [{measure: uploads, equals: 0, rule: update.transfer}]}}";
    sandbox.write("cases/mine/program.c", PROGRAM).write("cases/mine/x.yaml", case);
    sandbox.accord("run --cases cases").exits(1);

    let mut page = report(&sandbox, "out");
    page.click("nav a", "Rules");
    assert_eq!(page.texts(".rules thead th"), ["Rule", "pass", "fail"]);
    assert_eq!(page.texts(".rules td.count"), ["1", "", "1", "1"]);
    page.click(".rules a[href$=fail]", "1");
    assert_eq!(page.fragment(), "#rule=update.transfer&result=fail");
    assert_eq!(page.programs(), ["mine/x/c/bad"]);
    page.choose("result", "all").choose("rule", "data.copyin.absent");
    assert_eq!(page.programs(), ["mine/x/c/good"]);
}

#[test]
fn a_users_text_stays_text() {
    const MARKUP: &str = "</noscript></pre><img src=x><script>document.title='taken'</script>";
    let sandbox = Sandbox::new();
    sandbox.case("a&b=c+d %41 <i>", "defines: {WRONG: 1}");
    sandbox.write("cases/mine/program.c", PROGRAM.replace("the ninth", MARKUP));
    sandbox.accord("run --cases cases").exits(1);

    let mut page = report(&sandbox, "out");
    page.click("#avoid-silent a", "1 program").open("mine/a&b=c+d %41 <i>/c");
    let link = page.fragment();
    page.load(&link)
        .shows(".finding", MARKUP)
        .shows(".source", MARKUP)
        .shows(".timeline", "upload 8000");
    assert_eq!(page.eval("document.querySelectorAll('img, i').length"), 0);
    assert_ne!(page.eval("document.title"), "taken");
}
