//! What gets shared holds the settings that a result needs, and no secret.

use crate::missing_evidence::case;
use crate::sandbox::{Ran, Sandbox};

const RUNNER: &str =
    "extends: gcc\nenv: {SITE_TOKEN: hunter2, TRIGGER: 'yes'}\nsetup: export FROM_SETUP=swordfish";

#[test]
fn results_bundles_and_reproducers_hold_no_secret() {
    let sandbox = Sandbox::new();
    let source = "int main(void) {
  accord_check(!getenv(\"TRIGGER\"), \"the defect\");
  accord_check(getenv(\"SITE_TOKEN\") && getenv(\"FROM_SETUP\"), \"the settings\");
  accord_done();
}";
    case(sandbox.write("r.yaml", RUNNER), source, "");
    let has_settings =
        |ran: Ran| !ran.exits(1).says("wrong: the defect").stdout.contains("wrong: the settings");
    assert!(has_settings(sandbox.accord("run --cases cases --runner r.yaml")));
    sandbox.accord("report out").exits(0);
    sandbox.accord("repro mine/x/c --from out --out ticket").exits(0);
    assert!(sandbox.read("ticket/run.sh").contains("TRIGGER=yes"));
    sandbox.accord("build --cases cases --runner r.yaml --out bundle").exits(0);
    assert!(has_settings(sandbox.accord("run --bundle bundle --runner r.yaml --out again")));
    let mut bare = sandbox.command("run --bundle bundle --out bare");
    assert!(!has_settings(
        Ran::of(bare.env_remove("ACCORD_RUNNER"))
            .says("the runner's SITE_TOKEN, setup, which a bundle leaves out")
    ));
    Ran::of(sandbox.program("grep").args([
        "-rlE",
        "hunter2|swordfish",
        "out",
        "again",
        "ticket",
        "bundle",
    ]))
    .exits(1);
}
