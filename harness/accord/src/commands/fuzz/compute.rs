//! `accord fuzz --kind compute`.

use super::Order;
use super::findings::{Group, Summary, guards};
use accord_engine::{Outcome, Program, Result};
use accord_fuzz::compute::{Campaign, Discovery, PACK, Sampler};
use std::path::Path;

/// Writes each program's case.
pub(super) fn write_all(order: &Order) -> Result<Vec<Program>> {
    let sampler = Sampler::new(order.generator, &order.lab.suite.platform.toolchain)?;
    let mut programs = Vec::new();
    for pack in 0..order.count.div_ceil(PACK) {
        for sample in sampler.pack(pack, order.count)? {
            sample.write_case(order.cases, "")?;
            programs.push(sample.program(order.lab.rules)?);
        }
    }
    Ok(programs)
}

/// Writes its case too, if it has one.
fn group(discovery: Discovery, cases: &Path) -> Result<Group> {
    let Discovery { symptom, smallest, outcome, is_shrunk, is_confirmed, known, members, .. } =
        discovery;
    if is_confirmed {
        smallest.write_case(cases, &guards("computation", &outcome))?;
    }
    Ok(Group {
        members: members.len(),
        language: smallest.language(),
        size: format!("{} statements at {}", smallest.statements(), smallest.level),
        // A whole loop nest has dozens of states, which point to nothing.
        cause: is_shrunk.then(|| smallest.outline()),
        id: is_confirmed.then(|| outcome.id.to_string()),
        name: smallest.name,
        symptom,
        known,
        is_shrunk,
    })
}

pub(super) fn run(order: Order, progress: &(dyn Fn(&Outcome) + Sync)) -> Result<Summary> {
    let Order { lab, generator, known, count, most_shrunk, jobs, cases } = order;
    let sampler = &Sampler::new(generator, &lab.suite.platform.toolchain)?;
    let report = Campaign { lab, sampler, count, known, most_shrunk, jobs }.run(progress)?;
    Ok(Summary {
        noun: "computations",
        outcomes: report.outcomes,
        states: report.states.into_iter().collect(),
        seconds: report.seconds,
        groups: report.discoveries.into_iter().map(|it| group(it, cases)).collect::<Result<_>>()?,
    })
}
