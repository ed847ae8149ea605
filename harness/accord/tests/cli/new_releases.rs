//! A release that is newer than the lists.

use crate::sandbox::Sandbox;

/// `x` and `y` fail as is listed up to GCC 90, and `z` in a new way. The compiler says that it is 99.
fn newer() -> Sandbox {
    let sandbox = Sandbox::new();
    let banner = "gcc (new) 99.1.0\\nCopyright (C) Free Software Foundation\\n";
    sandbox.script(
        "cc",
        &format!("[ \"$1\" = --version ] && exec printf '{banner}'\nexec gcc \"$@\""),
    );
    sandbox.case("x", "defines: {WRONG: 1}").case("y", "defines: {WRONG: 1}");
    sandbox.case("z", "defines: {WRONG: 1, STOP: 1}").case("mended", "");
    let entry = "{id: 'mine/*', causes: [{check: values}]}";
    let defect =
        format!("title: \"Old: it's #1\"\nreason: R\nversions: '<=90'\nprograms: [{entry}]");
    sandbox.write("expected/gcc/ours.yaml", defect);
    sandbox
}

#[test]
fn old_failures_are_told_from_new_ones() {
    let sandbox = newer();
    sandbox
        .accord("run mine/ --site . --cc ./cc --out out")
        .exits(1)
        .says("fail    mine/x/c  fails as in GCC 90: Old: it's #1")
        .says("      2 fails as in GCC 90")
        .says("new in this release: 1\nfail    mine/z/c  exit");
    sandbox
        .accord("report out")
        .exits(0)
        .says("1 breaks a rule in a way that is not listed; 2 fail as is");
    for page in ["out/report.md", "out/report.html"] {
        let text = sandbox.read(page);
        let (_, rest) = text.split_once("New failures").unwrap();
        let (new, old) = rest.split_once("Failures of an older release").unwrap();
        assert!(new.contains("mine/z/c") && !new.contains("mine/x/c"), "{new}");
        assert!(old.contains("fails as in GCC 90"));
    }
}

#[test]
fn a_release_that_the_lists_know_has_only_new_failures() {
    let sandbox = Sandbox::new();
    let entry = "{id: mine/x/c, causes: [{check: values}]}";
    let defect = format!("title: T\nreason: R\nversions: '<=10'\nprograms: [{entry}]");
    sandbox.case("x", "defines: {WRONG: 1}").write("expected/gcc/ours.yaml", defect);
    let ran = sandbox.accord("run mine/ --site .").exits(1).says("fail    mine/x/c  values");
    assert!(!ran.all().contains("fails as in"), "{}", ran.all());
    sandbox.accord("adopt out --site .").exits(0).says("nothing in out");
}

#[test]
fn adopting_lists_what_failed_as_before_and_nothing_else() {
    let sandbox = newer();
    let run = |filter: &str| sandbox.accord(&format!("run {filter} --site . --cc ./cc --out out"));
    run("mine/x").exits(1);
    sandbox.accord("adopt out --site .").exits(0).says("ours-99.yaml");
    run("mine/").exits(1).says("1 pass, 2 fail, 1 known");
    let (file, adopted) = ("expected/gcc/ours-99.yaml", sandbox.read("expected/gcc/ours-99.yaml"));
    sandbox.write(file, format!("# Mine\n{adopted}"));
    sandbox.accord("adopt out --site .").exits(2).says("ours-99.yaml: exists");
    assert!(sandbox.read(file).starts_with("# Mine"));
    sandbox.write(file, adopted);
    sandbox.accord("adopt out --site .").exits(0);
    run("mine/").exits(1).says("1 pass, 1 fail, 2 known").says("fail    mine/z/c");
    sandbox.accord("adopt out --site .").exits(0).says("nothing in out");
}

#[test]
fn the_built_in_lists_can_be_adopted_into_a_new_site() {
    let sandbox = newer();
    sandbox
        .accord("run implicit/global-update/c --cc ./cc --out out")
        .exits(1)
        .says("fails as in GCC 17");
    sandbox.accord("adopt out").exits(2).says("--site");
    sandbox.accord("adopt out --site 'new site'").exits(0);
    sandbox.accord("judge out --site 'new site'").exits(0).says("1 known");
}
