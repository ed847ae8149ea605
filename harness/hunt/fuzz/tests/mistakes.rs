//! The scenarios that a checker is tried on.

use accord_events::Language;
use accord_fuzz::{Forms, Generator};
use accord_reference::{Cause, MistakeKind};

fn generator() -> Generator {
    Generator {
        seed: 1,
        spec: "2.6".parse().unwrap(),
        forms: Forms::All,
        languages: Language::ALL.into(),
        avoid: Vec::new(),
    }
}

#[test]
fn a_refused_scenario_is_refused_for_its_first_mistake() {
    let pack = generator().refused_pack(0, 12);
    assert_eq!(pack[..3], generator().refused_pack(0, 3));
    for (number, reviewed) in pack.into_iter().enumerate() {
        let (refusal, first) = (reviewed.refusal.unwrap(), &reviewed.mistakes[0]);
        assert_eq!(refusal.step.as_ref(), Some(&first.step));
        match (number % 2, refusal.cause, first.kind) {
            (0, Cause::Race { .. }, MistakeKind::Race { .. }) => {}
            (1, Cause::UndefinedRead { .. }, MistakeKind::Undefined { .. }) => {}
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_clean_scenario_has_a_prediction_and_no_mistake() {
    let pack = generator().clean_pack(0, 12);
    assert_eq!(pack.len(), 12);
    assert!(pack.iter().all(|reviewed| reviewed.refusal.is_none() && reviewed.mistakes.is_empty()));
}
