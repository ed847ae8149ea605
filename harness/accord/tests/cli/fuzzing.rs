//! `accord fuzz` and `accord reduce`.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn a_campaign_judges_all_three_languages_and_finds_nothing_new() {
    let sandbox = Sandbox::new();
    sandbox
        .accord("fuzz --seed 12 --count 120 --out out")
        .exits(0)
        .says("states of the model were reached");
    let verdicts = sandbox.verdicts("out");
    for language in ["fortran", "c", "cpp"] {
        assert!(
            verdicts
                .iter()
                .filter(|(id, verdict)| id.ends_with(&format!("/{language}")) && *verdict == "pass")
                .count()
                > 30
        );
    }
}

#[test]
fn a_new_defect_is_found_shrunk_and_written_up() {
    let sandbox = Sandbox::new();
    sandbox.script("gfortran", "[ -f scenario.f90 ] && sed -i 's/!$acc update device/!$acc update self/' scenario.f90\nexec /usr/bin/env gfortran \"$@\"");
    let campaign = "fuzz --basic --seed 12 --count 20 --shrink 1 --fc ./gfortran --out out";
    let ran = sandbox.accord(campaign).exits(1);
    let name = shrunk_finding(&sandbox, &ran, 3);
    let case = format!("out/cases/fuzz/{name}.yaml");
    assert!(sandbox.read(&case).contains("device:"));
    let edited = sandbox.read(&case) + "# A note.\n";
    sandbox.write(&case, &edited).accord(campaign).exits(1);
    assert_eq!(sandbox.read(&case), edited);
    assert!(sandbox.path(format!("out/repro/{name}-2/run.sh")).exists());
}

/// A compiler that turns `update device` round, and notes each build in `builds`.
fn with_wrong_updates(listed_state: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let edit = "sed -i 's/!$acc update device/!$acc update self/' scenario.f90";
    let note = format!("echo >> '{}'", sandbox.path("builds").display());
    sandbox.script(
        "gfortran",
        &format!("[ -f scenario.f90 ] && {edit} && {note}\nexec /usr/bin/env gfortran \"$@\""),
    );
    let causes = "[{check: exit}, {check: error}, {check: transfers}, {check: values}]";
    let trigger = format!("{{meets: '{listed_state}', causes: {causes}, seldom: true}}");
    sandbox.write(
        "site/expected/gcc/a-listed.yaml",
        format!("title: T\nreason: R\nscenarios: [{trigger}]"),
    );
    sandbox
}

const WITH_SITE: &str =
    "fuzz --basic --seed 12 --count 20 --shrink 2 --fc ./gfortran --site site --out out";

#[test]
fn a_listed_defect_is_counted_at_little_cost_and_not_written_up() {
    let sandbox = with_wrong_updates("update device");
    let ran = sandbox.accord(WITH_SITE).exits(0).says("known (a-listed): ");
    assert!(!ran.all().contains("to list it") && !ran.all().contains("fail"), "{}", ran.all());
    assert!(!sandbox.path("out/cases").exists() && !sandbox.path("out/repro").exists());
    // The pack, and the variants of two failures.
    assert_eq!(sandbox.read("builds").lines().count(), 3);
}

#[test]
fn a_new_defect_is_found_behind_a_listed_one_with_the_same_symptom() {
    let sandbox = with_wrong_updates("^fortran (parallel|kernels|serial|enter data) ");
    // The listed defect fits each failure, so only the variants can tell.
    sandbox
        .accord(&WITH_SITE.replace("--shrink 2", "--shrink 0"))
        .exits(0)
        .says("known (a-listed)");
    let ran = sandbox.accord(WITH_SITE).exits(1);
    let name = shrunk_finding(&sandbox, &ran, 3);
    assert!(sandbox.read(&format!("out/cases/fuzz/{name}.yaml")).contains("device:"));
}

/// With GCC 12, two of these scenarios have a variant in which an error comes before the refused step.
#[test]
fn a_listed_refusal_is_not_called_new_when_its_step_is_never_reached() {
    let ran = Sandbox::new().accord("fuzz --basic --seed 7 --count 15 --include-known --out out");
    assert!(!ran.says("known (").all().contains("check: build"));
}

/// The name of a campaign's first new finding that was shrunk. It must be no larger than `most`, and have a ticket.
pub fn shrunk_finding<'a>(sandbox: &Sandbox, ran: &'a Ran, most: usize) -> &'a str {
    let is_found = |line: &&str| line.starts_with("new: ") && !line.contains("not shrunk");
    let found = ran.stdout.lines().find(is_found).unwrap();
    let words: Vec<_> = found.split(' ').collect();
    let (name, size) = (words[4], words[6].parse::<usize>().unwrap());
    assert!(size <= most, "{found}");
    assert!(sandbox.path(format!("out/repro/{name}/run.sh")).exists());
    name
}

#[test]
fn scenarios_travel_as_a_bundle() {
    let sandbox = Sandbox::new();
    sandbox.accord("fuzz --seed 12 --count 3 --build --out bundle").exits(0);
    sandbox.accord("run --bundle bundle --out out").exits(0).says("3 pass");

    let (case, again) =
        ("bundle/cases/fuzz/seed12-1.yaml", "fuzz --seed 12 --count 3 --build --out bundle");
    sandbox.accord(again).exits(0);
    sandbox.write(case, "edited").accord(again).exits(2).says("seed12-1.yaml");
    assert_eq!(sandbox.read(case), "edited");
}

#[test]
fn a_users_scenario_is_reduced_to_its_cause() {
    let sandbox = Sandbox::new();
    let text = "title: T
scenario:
  arrays: {a: {len: 1000}, g: {len: 1000, scope: global, declare: create}}
  steps:
    - enter_data: {copyin: [a]}
    - data: {present: [a], steps: [{parallel: {do: a += 1}}, {update: {device: [g]}}]}
    - exit_data: {copyout: [a]}
";
    sandbox
        .write("mine.yaml", text)
        .accord("reduce mine.yaml --language c --out out")
        .exits(0)
        .says("from 5 steps to 1");
    let case = "out/cases/fuzz/mine.yaml";
    let edited = sandbox.read(case) + "# A note.\n";
    sandbox
        .write(case, &edited)
        .accord("reduce mine.yaml --language c --out out")
        .exits(0)
        .says("repro/mine-2/REPORT.md");
    assert_eq!(sandbox.read(case), edited);
    sandbox
        .write("fine.yaml", text.replace("[g]", "[a]"))
        .accord("reduce fine.yaml --language c --out out")
        .exits(2)
        .says("does not fail");
}
