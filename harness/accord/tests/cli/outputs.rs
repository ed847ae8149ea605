//! accord replaces only what it wrote, and only once the replacement is ready.

use crate::missing_evidence::case;
use crate::reducing::SUM;
use crate::sandbox::{PROGRAM, Ran, Sandbox, eventually};
use std::os::unix::fs::symlink;
use std::process::Stdio;

const THEIRS: &str = "int main(void) { return 0; }\n";

#[test]
fn a_named_file_is_replaced_only_if_accord_wrote_it_and_links_stay() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", SUM).build_for_check("sum.c", "-O2");
    std::fs::rename(sandbox.path("program"), sandbox.path("checked")).unwrap();
    sandbox.build_with_gcc("sum.c");
    sandbox.script("noisy", "echo >ran; exec ./${1:-program}");
    sandbox.case("x", "").accord("run --cases cases").exits(0);
    let commands = [
        "check --json FILE -- ./noisy checked",
        "check --sarif FILE -- ./noisy checked",
        "budget --bless --baseline FILE -- ./noisy",
        "explain --timeline FILE -- ./noisy",
        "trace --events FILE -- ./noisy",
        "compare out out --html FILE",
    ];
    for (number, command) in commands.into_iter().enumerate() {
        let with = |file: &str| sandbox.accord(&command.replace("FILE", file));
        let _ = std::fs::remove_file(sandbox.path("ran"));
        with("sum.c").exits(2).says("sum.c: exists, and is not");
        assert!(sandbox.read("sum.c") == SUM && !sandbox.path("ran").exists(), "{command}");
        let (link, target) = (format!("link{number}"), format!("target{number}"));
        symlink(&target, sandbox.path(&link)).unwrap();
        with(&link).exits(0);
        with(&link).exits(0);
        assert!(sandbox.path(link).is_symlink() && sandbox.read(&target).len() > 50, "{command}");
    }
    let mut logged = sandbox.command("compare out out --html /dev/stdout");
    let log = std::fs::File::create(sandbox.path("log")).unwrap();
    Ran::of(logged.stdout(log)).exits(0);
    assert!(sandbox.read("log").find("<!doctype html>").unwrap() > 0);
}

#[test]
fn a_run_and_its_reports_leave_the_users_files_of_the_same_names() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "");
    let names = ["report.md", "programs/own/events.jsonl", "runs.json"];
    names.iter().for_each(|name| _ = sandbox.write(&format!("out/{name}"), THEIRS));
    sandbox.accord("run --cases cases").exits(0);
    sandbox.accord("run --cases cases").exits(0);
    sandbox.accord("report out").exits(2).says("report.md: exists");
    sandbox.accord("qualify --cases cases").exits(2).says("runs.json: exists");
    assert!(names.iter().all(|name| sandbox.read(&format!("out/{name}")) == THEIRS));
    sandbox.write("q/compare.html", THEIRS);
    sandbox
        .accord("qualify --cases cases --levels O0,O2 --out q")
        .exits(2)
        .says("compare.html: exists");
}

#[test]
fn a_bundle_is_replaced_only_by_a_whole_one_and_keeps_the_users_files() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "").accord("build --cases cases --out bundle").exits(0);
    sandbox.write("bundle/expected/gcc/notes.txt", THEIRS);
    let dying = sandbox
        .script("cc", "case \"$*\" in *program.c*) kill -INT $PPID ;; esac; exec gcc \"$@\"");
    Ran::of(sandbox.command("build --cases cases --out bundle --cc").arg(dying)).exits(130);
    sandbox.accord("run --bundle bundle").exits(0).says("1 pass");
    sandbox.accord("build --cases cases --out bundle").exits(0);
    // As it was before there were ledgers.
    sandbox.write("bundle/.accord-bundle", "").write("bundle/expected/gcc/notes.txt", THEIRS);
    sandbox.accord("build --cases cases --flags=-O0 --out bundle").exits(0);
    assert_eq!(sandbox.read("bundle/expected/gcc/notes.txt"), THEIRS);
}

#[test]
fn a_ticket_replaces_only_a_ticket() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "variants: {bad: {defines: {WRONG: 1}}, good: {}}");
    sandbox.accord("run --cases cases").exits(1);
    let repro = |out: &str| {
        sandbox.accord(&format!("repro mine/x/c/bad --from out --no-build --out {out}"))
    };
    sandbox.write("myapp/run.sh", PROGRAM).write("empty/.keep", "");
    Ran::of(sandbox.program("tar").args(["czf", "empty.tar.gz", "myapp"])).exits(0);
    repro("empty/.").exits(2).says("empty.tar.gz: exists, and is not");
    Ran::of(sandbox.program("tar").args(["tf", "empty.tar.gz"])).says("myapp/run.sh");
    repro("ticket").exits(0);
    // As it was before there were ledgers.
    std::fs::remove_file(sandbox.path("ticket/.accord-ticket")).unwrap();
    sandbox.write("ticket/.accord-repro", "").write("ticket/control/mine.c", THEIRS);
    sandbox.accord("repro mine/x/c/good --from out --no-build --out ticket").exits(0);
    assert!(
        sandbox.read("ticket/control/mine.c") == THEIRS
            && !sandbox.path("ticket/control/run.sh").exists()
    );
    sandbox.write("ticket/program.c", THEIRS);
    repro("ticket").exits(2).says("holds `program.c`");
    assert_eq!(sandbox.read("ticket/program.c"), THEIRS);
}

#[test]
fn a_reduction_keeps_the_earlier_result_until_it_has_a_new_one() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.c", "int main(void) { return 7; }\n")
        .write("b.c", "int main(void) { return 8; }\n");
    sandbox.script("fails", "! ./program");
    sandbox.script(
        "kills",
        "[ -e \"${0%/*}/out/reduced/unfinished/bug.c\" ] && kill -KILL $PPID; ! ./program",
    );
    sandbox.write("c.c", "int main(void) {\n  int a = 1;\n  a++;\n  return 9;\n}\n");
    sandbox.accord("reduce a.c --test fails --time-limit 0.1").exits(0);
    sandbox.write("out/reduced/control/notes.txt", THEIRS);
    let ticket = sandbox.read("out/reduced/ticket.txt");
    sandbox
        .accord("reduce b.c --out out/reduced")
        .exits(2)
        .says("does the same as on the reference");
    sandbox.accord("reduce c.c --test kills --out out/reduced").exits(-1);
    let scratch =
        || Ran::of(sandbox.program("find").args(["out", "-name", ".accord-scratch-*"])).stdout;
    assert_ne!(scratch(), "");
    sandbox.accord("reduce b.c --test fails --time-limit 0.1").exits(0).says("out/reduced-2/bug.c");
    assert_eq!(scratch(), "");
    assert_eq!(sandbox.read("out/reduced/ticket.txt"), ticket);
    assert!(sandbox.read("out/reduced/bug.c").contains("return 7"));
    sandbox.accord("reduce b.c --test fails --time-limit 0.1 --out out/reduced").exits(0);
    assert!(
        sandbox.read("out/reduced/bug.c").contains("return 8")
            && !sandbox.path("out/reduced/unfinished").exists()
    );
    assert_eq!(sandbox.read("out/reduced/control/notes.txt"), THEIRS);
}

#[test]
fn without_flock_a_second_run_is_refused_and_a_killed_one_blocks_nothing() {
    let sandbox = Sandbox::new();
    sandbox.stand_in_library("locks.c", "lib/locks.so");
    let [began, go] = ["began", "go"].map(|name| sandbox.path(name).display().to_string());
    let wait = format!(
        "[ -e '{began}' ] || {{ echo >'{began}'; until [ -e '{go}' ]; do sleep 0.1; done; }}"
    );
    case(&sandbox, &format!("int main(void) {{ system(\"{wait}\"); accord_done(); }}"), "");
    let run = || {
        let mut command = sandbox.command("run --cases cases");
        command
            .env("LD_LIBRARY_PATH", sandbox.path("lib"))
            .env("LD_PRELOAD", "locks.so")
            .env("LOCKS", "none");
        command
    };
    let mut first = run().stdout(Stdio::null()).spawn().unwrap();
    eventually("the program began", || sandbox.path("began").exists());
    let second = Ran::of(&mut run());
    first.kill().unwrap();
    first.wait().unwrap();
    sandbox.write("go", "");
    second.exits(2).says("another accord is writing here");
    Ran::of(&mut run()).exits(0).says("1 pass");
}
