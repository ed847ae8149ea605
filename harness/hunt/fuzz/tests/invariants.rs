//! Properties of the reference runtime, over seeded scenarios.

use accord_events::{Direction, Language};
use accord_fuzz::scenario::{PACK, ScenarioProgram};
use accord_fuzz::{Forms, Generator};
use accord_reference::scenario::Step;
use accord_reference::{Backend, Baseline, Later, Scenario, Style, execute, outline, predict};

fn programs(seed: u64, count: usize) -> Vec<ScenarioProgram> {
    let generator = Generator {
        seed,
        spec: "3.3".parse().unwrap(),
        forms: Forms::All,
        languages: Language::ALL.into(),
        avoid: Vec::new(),
    };
    (0..count.div_ceil(PACK)).flat_map(|pack| generator.scenarios(pack, count)).collect()
}

fn baseline(program: &ScenarioProgram) -> Baseline {
    predict(&program.scenario, program.language).unwrap()
}

#[test]
fn a_seed_decides_the_scenarios() {
    assert_eq!(programs(5, 50)[..45], programs(5, 45));
    assert_ne!(programs(5, 3)[0].scenario, programs(6, 3)[0].scenario);
}

#[test]
fn nothing_is_released_early_or_ordered_backwards() {
    let all = programs(1, 240);
    for program in &all {
        let Baseline { steps, order, may_stop, .. } = baseline(program);
        assert_eq!(may_stop, None);
        let declared =
            outline(&program.scenario, program.language, Style::default()).unwrap().declared;
        let mut live = 0;
        for (index, step) in steps.iter().enumerate() {
            live = (live + step.allocated).checked_sub(step.released).unwrap();
            for transfer in &step.transfers {
                assert!(transfer.bytes.least <= transfer.bytes.most && transfer.due >= index);
                // A declared global may be sent at any time, or never.
                let is_declared = !declared.is_empty()
                    && index == 0
                    && transfer.direction == Direction::Upload
                    && transfer.bytes.least == 0;
                let is_at_once = step.queue.is_none() && !is_declared;
                assert!(!is_at_once || transfer.due == index, "{}", program.name);
            }
        }
        for edge in order {
            let (Later::Work(later) | Later::Host(later)) = edge.then;
            assert!(edge.first < later && steps[edge.first].queue.is_some());
        }
    }
    assert!(
        (5..60).contains(&all.iter().filter(|program| baseline(program).error.is_some()).count())
    );
}

#[test]
fn the_memory_back_end_moves_what_is_predicted() {
    for program in programs(2, 120).iter().filter(|program| baseline(program).error.is_none()) {
        let copies =
            execute(&program.scenario, program.language, Backend::Memory, &mut |_| {}).unwrap();
        for direction in [Direction::Upload, Direction::Download] {
            let wanted = baseline(program)
                .steps
                .into_iter()
                .flat_map(|step| step.transfers)
                .filter(|t| t.direction == direction);
            let (least, most) = wanted
                .fold((0, 0), |(least, most), t| (least + t.bytes.least, most + t.bytes.most));
            let moved: u64 = copies
                .iter()
                .filter(|copy| copy.direction == direction)
                .map(|copy| copy.bytes)
                .sum();
            assert!((least..=most).contains(&moved), "{}", program.name);
        }
    }
}

#[test]
fn an_extra_wait_changes_no_transfer_and_text_keeps_a_scenario() {
    let transfers = |baseline: Baseline| {
        let all = baseline.steps.into_iter().flat_map(|step| step.transfers);
        all.map(|transfer| (transfer.direction, transfer.variable, transfer.bytes.most))
            .collect::<Vec<_>>()
    };
    for program in programs(3, 120) {
        let steps = program
            .scenario
            .steps
            .iter()
            .flat_map(|step| [step.clone(), Step::Wait(Box::default())])
            .collect();
        let waiting = Scenario { steps, ..program.scenario.clone() };
        assert_eq!(
            transfers(predict(&waiting, program.language).unwrap()),
            transfers(baseline(&program))
        );
        let text = serde_saphyr::to_string(&program.scenario).unwrap();
        assert_eq!(serde_saphyr::from_str::<Scenario>(&text).unwrap(), program.scenario);
    }
}

#[test]
fn scenarios_have_each_wider_form() {
    let all = programs(4, 240);
    let texts: Vec<_> = all.iter().map(|it| serde_json::to_string(&it.scenario).unwrap()).collect();
    let wanted = [
        "; ",
        " by ",
        "s.1.p",
        r#""lower":1000000"#,
        r#""declare":"copyin""#,
        r#""declare":"device_resident""#,
    ];
    for form in wanted {
        assert!(texts.iter().any(|text| text.contains(form)), "{form}");
    }
}
