//! Each file in `scenarios/` has a scenario and, worked out from the specification, what must come
//! of it in every language.

use accord_events::Language;
use accord_reference::{Backend, Baseline, Later, Scenario, execute, predict};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    scenario: Scenario,
    expect: Vec<String>,
}

fn facts(baseline: &Baseline) -> Vec<String> {
    let mark = |index: usize| &baseline.steps[index].mark;
    let mut facts = Vec::new();
    for step in &baseline.steps {
        for copy in step.transfers.iter().filter(|copy| copy.bytes.least > 0) {
            facts.push(format!(
                "{} {}s {} bytes of {}",
                step.mark, copy.direction, copy.bytes.least, copy.variable
            ));
        }
        facts.extend(step.open.as_ref().map(|_| format!("{} is open", step.mark)));
    }
    for edge in &baseline.order {
        facts.push(match edge.then {
            Later::Work(then) => format!("{} ends before {}", mark(edge.first), mark(then)),
            Later::Host(then) => {
                format!("{} ends before the host leaves {}", mark(edge.first), mark(then))
            }
        });
    }
    if let Some(error) = &baseline.error {
        facts.push(format!("{} stops with {:?}", mark(baseline.steps.len() - 1), error.classes));
    }
    facts
}

fn files() -> Vec<(String, File)> {
    let read = |path: std::path::PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        (path.display().to_string(), serde_saphyr::from_str(&text).unwrap())
    };
    let files: Vec<_> = glob::glob("tests/scenarios/*.yaml").unwrap().flatten().map(read).collect();
    assert!(files.len() > 5);
    files
}

#[test]
fn each_scenario_is_predicted_as_expected() {
    let mut wrong = Vec::new();
    for (name, File { scenario, expect }) in files() {
        for language in Language::ALL {
            let seen = match predict(&scenario, language) {
                Ok(baseline) => facts(&baseline),
                Err(refusal) => vec![format!("refused at {refusal}")],
            };
            if seen != expect {
                wrong.push(format!("{name} in {language}: {seen:#?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_memory_back_end_moves_the_predicted_bytes() {
    let mut compared = 0;
    for (name, File { scenario, .. }) in files() {
        let Ok(baseline) = predict(&scenario, Language::C) else { continue };
        if baseline.error.is_some() || baseline.may_stop.is_some() {
            continue;
        }
        let predicted = baseline.steps.iter().flat_map(|step| &step.transfers);
        let copies = execute(&scenario, Language::C, Backend::Memory, &mut |_| {}).unwrap();
        let moved: u64 = copies.iter().map(|copy| copy.bytes).sum();
        assert_eq!(moved, predicted.map(|copy| copy.bytes.least).sum::<u64>(), "{name}");
        compared += 1;
    }
    assert!(compared >= 4);
}

#[test]
fn what_a_runtime_may_have_noted_earlier_is_open() {
    let is_open = |text: &str, language| {
        let scenario: Scenario = serde_saphyr::from_str(text).unwrap();
        predict(&scenario, language).unwrap().steps.iter().any(|step| step.open.is_some())
    };
    let pointer = "{arrays: {d: {len: 1000, storage: device}}, steps: [
        {data: {deviceptr: [d], steps: [{acc_malloc: {device: d}}, {acc_free: {device: d}}]}}]}";
    assert!(is_open(pointer, Language::C));
    let member = "{structs: {s: {p: {len: 1000, storage: allocatable}}},
        procedures: {work: {args: {x: {len: 1000, form: FORM}}, steps: [{enter_data: {copyin: [x]}}]}},
        steps: [{call: {procedure: work, args: [s.p]}}, {update: {self: [s]}}]}";
    assert!(is_open(&member.replace("FORM", "allocatable"), Language::Fortran));
    assert!(!is_open(&member.replace("FORM", "explicit_shape"), Language::Fortran));
    let members =
        "{structs: {s: {p: {len: 1000, storage: pointer}, q: {len: 1000, storage: pointer}}},
        steps: [{enter_data: {copyin: [s.p]}}, NEXT]}";
    for next in ["{enter_data: {copyin: [s.q]}}", "{update: {device: [s.p]}}"] {
        let text = members.replace("NEXT", next);
        assert!(is_open(&text, Language::Fortran) && !is_open(&text, Language::C), "{next}");
    }
    assert!(!is_open(&members.replace("NEXT", "{exit_data: {copyout: [s.p]}}"), Language::Fortran));
}

#[test]
fn the_structs_of_an_array_share_one_type() {
    let emitted = |second: &str, language| {
        let text = format!(
            "{{structs: {{s: {{0.p: {{len: 1000, storage: pointer}}, {second}}}}},
            steps: [{{enter_data: {{copyin: [s]}}}}, {{enter_data: {{copyin: [s.0.p]}}}}]}}"
        );
        let scenario: Scenario = serde_saphyr::from_str(&text).unwrap();
        let files = accord_reference::emit(&scenario, language, Default::default());
        files.map_or_else(|refusal| refusal.to_string(), |mut files| files.remove(0).text)
    };
    let alike = "2.p: {len: 1000, storage: pointer}";
    let wanted = [
        (alike, Language::C, "struct s_type s[3];"),
        (alike, Language::C, "copyin(s[0].p[0:1000])"),
        (alike, Language::Fortran, ":: s(3)"),
        (alike, Language::Fortran, "copyin(s(1)%p)"),
        ("1.p: {len: 2000, storage: pointer}", Language::C, "the same type, storage and shape"),
        ("q: {len: 1000, storage: pointer}", Language::C, "needs an index"),
        ("1.q: {len: 1000}", Language::C, "must be allocatable or a pointer"),
    ];
    for (second, language, part) in wanted {
        let text = emitted(second, language);
        assert!(text.contains(part), "{part}: {text}");
    }
}
