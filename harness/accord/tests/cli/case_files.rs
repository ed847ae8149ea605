//! Case files as people write them, and the files that are generated from the catalog.

use crate::sandbox::{PROGRAM, ROOT, Sandbox};

#[test]
fn a_mistake_is_named_with_its_file_line_and_cure() {
    for (yaml, message) in [
        ("cheks: []", "x.yaml:4: unknown key `cheks`; did you mean `checks`?"),
        (
            "checks:\n  - {measure: upload_byte, equals: 0}",
            "x.yaml:5: unknown word `upload_byte`; did you mean `upload_bytes`?",
        ),
        (
            "checks: [{measure: uploads, equals: 0, rule: data.copyin.absnt}]",
            "did you mean `data.copyin.absent`?",
        ),
        ("checks: [{measure: uploads, in: sned, equals: 0}]", "no accord_step named `sned`"),
        ("checks: [{measure: uploads}]", "give `equals`"),
        ("guards:\u{a0}Text", "no-break space"),
        ("tags:\n  -", "x.yaml:5: this key has no value"),
        ("Tags: []", "did you mean `tags`?"),
        ("title: Again", "x.yaml:4"),
        ("variants: {'..': {}}", "rename it"),
    ] {
        Sandbox::new().case("x", yaml).accord("list --cases cases").exits(2).says(message);
    }
}

#[test]
fn a_file_as_an_editor_saves_it_gives_the_same_result() {
    let sandbox = Sandbox::new();
    let yaml = "\u{feff}\n\ntitle: T\n\nsources: {c: [my program.c]}  \nchecks: [{measure: uploads, in: send, equals: 1}]\n\n";
    sandbox.write("my cases/a b/c d.YML", yaml.replace('\n', "\r\n"));
    sandbox
        .write("my cases/a b/my program.c", format!("\u{feff}{}", PROGRAM.replace('\n', "\r\n")));
    sandbox.accord("run --cases 'my cases' --out 'o u t'").exits(0);
    assert_eq!(sandbox.verdicts("o u t")["a b/c d/c"], "pass");
}

#[test]
fn input_past_a_limit_is_refused() {
    let bomb: String =
        (1..30).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}, *k{0}, *k{0}]\n", n - 1)).collect();
    let scenario = |body: &str| format!("title: T\nscenario: {body}\n");
    let nested = (0..9)
        .fold("[]".to_owned(), |steps, _| format!("[{{repeat: {{times: 9000, steps: {steps}}}}}]"));
    for (text, message) in [
        ("#".repeat(2 << 20), "larger than the limit"),
        (
            scenario(&format!("{{steps: {}[]{}}}", "[{defect: ".repeat(99), "}]".repeat(99))),
            "over the limit",
        ),
        (format!("k0: &k0 [x]\n{bomb}"), "x.yaml"),
        (scenario("{arrays: {a: {len: 99999999999999}}}"), "past the limit"),
        (scenario(&format!("{{steps: {nested}}}")), "past the limit"),
    ] {
        Sandbox::new()
            .write("cases/mine/x.yaml", text)
            .accord("list --cases cases")
            .exits(2)
            .says(message);
    }
}

#[test]
fn a_scenario_that_proves_nothing_is_refused_at_its_step() {
    for (steps, message) in [
        (
            "[{parallel: {copy: [a], async: 1, do: a += 1}}, {host: a = 2}, {wait: {}}]",
            "step 2-host: this races with step 1-parallel on `a`",
        ),
        (
            "[{parallel: {create: [a], do: a += 1}}]",
            "step 1-parallel: `a` is read on the device where it is undefined",
        ),
        ("[{enter_data: {copyin: [a], async: 1}}]", "ends while queues are busy"),
        ("[{enter_data: {copyout: [a]}}]", "takes no `copyout`"),
    ] {
        let text =
            format!("title: T\nscenario: {{arrays: {{a: {{len: 1000}}}}, steps: {steps}}}\n");
        Sandbox::new()
            .write("cases/mine/x.yaml", text)
            .accord("list --cases cases")
            .exits(2)
            .says(message);
    }
}

#[test]
fn cases_are_selected_by_tag_rule_and_version() {
    let list = |options: &str| Sandbox::new().accord(&format!("list {options}")).exits(0).stdout;
    assert!(
        list("--tag timing").contains("buffering/against-reference")
            && !list("--tag timing").contains("counters/")
    );
    assert!(list("--rule count.finalize").contains("counters/finalize/c\n"));
    assert!(
        list("--since 3.0").contains("data/zero/") && !list("--spec 2.6").contains("data/zero/")
    );
}

#[test]
fn the_generated_files_are_current() {
    for (command, file) in [("schema", "cases/case.schema.json"), ("manual", "docs/commands.md")] {
        let stored = std::fs::read_to_string(format!("{ROOT}/{file}")).unwrap();
        assert!(
            Sandbox::new().accord(command).exits(0).stdout == stored,
            "run: accord {command} > {file}"
        );
    }
}

#[test]
fn every_listed_failure_names_a_program_and_is_in_the_defect_list() {
    let doctor = Sandbox::new().accord("doctor").exits(0).says("claims OpenACC");
    assert!(!doctor.stdout.contains("stale"), "{}", doctor.stdout);
    let stored = std::fs::read_to_string(format!("{ROOT}/reports/gcc-defects.md")).unwrap();
    assert!(
        Sandbox::new().accord("defects gcc").exits(0).stdout == stored,
        "run: accord defects gcc > reports/gcc-defects.md"
    );
}

#[test]
fn a_users_sources_become_a_case() {
    let sandbox = Sandbox::new();
    sandbox
        .write("src/m.f90", "module m\ninclude 'n.inc'\nend module\n")
        .write("src/n.inc", "integer, parameter :: n = 9\n");
    sandbox.write("src/main.f90", "use m\ninteger a(n)\n!$acc kernels\na = 1\n!$acc end kernels\nif (sum(a) /= n) stop 1\nend\n");
    sandbox.accord("new ours/sum src/m.f90 src/main.f90 --site site").exits(0);
    sandbox.accord("new ours/sum src/m.f90 --site site").exits(2).says("exists already");
    sandbox.accord("run ours/ --site site --out out").exits(0).says("pass    ours/sum/fortran");
}
