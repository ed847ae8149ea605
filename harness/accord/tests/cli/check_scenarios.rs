//! `accord check` against the model, on generated scenarios.

use crate::parts::{Trials, part_of};
use crate::sandbox::Sandbox;
use accord_events::Language;
use accord_fuzz::scenario::{PACK, Reviewed};
use accord_fuzz::{Forms, Generator};
use accord_reference::{MistakeKind, Side, Style, emit, emit_pack};
use std::collections::BTreeSet;
use std::ops::Range;

const REFUSED_PACKS: usize = 27;
const CLEAN_PACKS: usize = 53;

/// Scenarios try `if` clauses that are false.
const ACCEPTED: &str = "host_fallback";

fn generator() -> Generator {
    let spec = "3.3".parse().unwrap();
    Generator {
        seed: 1,
        spec,
        forms: Forms::Basic,
        languages: Language::ALL.into(),
        avoid: Default::default(),
    }
}

/// Builds a pack into `program`, as a user would.
fn build(sandbox: &Sandbox, pack: &[Reviewed]) {
    let language = pack[0].program.language;
    let scenarios: Vec<_> = pack.iter().map(|reviewed| &reviewed.program.scenario).collect();
    let plain = Style { is_plain: true, ..Style::default() };
    let source = &emit_pack(&scenarios, language, plain).unwrap()[0];
    sandbox.write(&source.name, &source.text).build_for_check(&source.name, "-O1");
}

/// The kinds of finding of which any names this mistake.
fn findings_for(kind: MistakeKind) -> Vec<&'static str> {
    let stale = |copy| if copy == Side::Host { "stale_host" } else { "stale_device" };
    match kind {
        MistakeKind::Race { .. } => vec!["unwaited"],
        MistakeKind::Undefined { stale: None, .. } => vec!["uninitialised"],
        MistakeKind::Undefined { stale: Some(copy), .. } => {
            vec!["uninitialised", "lost_write", stale(copy)]
        }
        other => panic!("the generator leaves out {other:?}"),
    }
}

/// What `check` said, unless it names the first mistake and nothing that is no mistake.
fn disagreement(sandbox: &Sandbox, position: usize, reviewed: &Reviewed) -> Option<String> {
    let (ran, file) = sandbox.check(&format!("--accept {ACCEPTED} -- ./program {position}"));
    let all = |list: &str, key: &str| -> BTreeSet<_> {
        file[list].as_array().unwrap().iter().filter_map(|it| it[key].as_str()).collect()
    };
    let found = all("findings", "kind");
    let wanted: Vec<_> =
        reviewed.mistakes.iter().map(|mistake| findings_for(mistake.kind)).collect();
    let agrees = ran.status == i32::from(!wanted.is_empty())
        && wanted.first().is_none_or(|first| first.iter().any(|kind| found.contains(kind)))
        && found.iter().all(|kind| wanted.iter().any(|kinds| kinds.contains(kind)));
    let wanted = wanted.first().map_or("nothing".into(), |kinds| kinds.join(" or "));
    let gaps = all("unchecked", "gap");
    (!agrees).then(|| format!("has {wanted}; check finds {found:?}, with gaps {gaps:?}"))
}

/// Leaves the program of a disagreement where it can be tried by hand.
fn keep(reviewed: &Reviewed) -> String {
    let program = &reviewed.program;
    let plain = Style { is_plain: true, ..Style::default() };
    let source = &emit(&program.scenario, program.language, plain).unwrap()[0];
    let path = format!("{}/{}-{}", env!("CARGO_TARGET_TMPDIR"), program.name, source.name);
    std::fs::write(&path, &source.text).unwrap();
    path
}

fn try_packs(
    make_pack: fn(&Generator, usize, usize) -> Vec<Reviewed>,
    indices: Range<usize>,
) -> Trials {
    let (sandbox, generator, mut trials) = (Sandbox::new(), generator(), Trials::default());
    for index in indices {
        let pack = make_pack(&generator, index, (index + 1) * PACK);
        build(&sandbox, &pack);
        for (position, reviewed) in pack.iter().enumerate() {
            let miss = disagreement(&sandbox, position, reviewed);
            miss.iter().for_each(|_| println!("{}", keep(reviewed)));
            trials.add(&reviewed.program.name, miss);
        }
    }
    trials
}

#[test]
fn check_finds_what_the_model_refuses() {
    let part = part_of(REFUSED_PACKS);
    try_packs(Generator::refused_pack, part..part + 1).match_part_of("scenarios-refused");
}

#[test]
fn check_is_silent_on_clean_scenarios() {
    let part = part_of(CLEAN_PACKS);
    try_packs(Generator::clean_pack, part..part + 1).match_part_of("scenarios-clean");
}

#[test]
#[ignore = "the slow tier"]
fn slow_check_finds_what_the_model_refuses() {
    try_packs(Generator::refused_pack, 0..REFUSED_PACKS).match_all_of("scenarios-refused");
}

#[test]
#[ignore = "the slow tier"]
fn slow_check_is_silent_on_clean_scenarios() {
    try_packs(Generator::clean_pack, 0..CLEAN_PACKS).match_all_of("scenarios-clean");
}
