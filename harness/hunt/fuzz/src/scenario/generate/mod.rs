//! Grows scenarios one step at a time. Of several steps that the reference runtime accepts, the one
//! that meets the rarest situation is kept.

mod addresses;
mod data;
mod mistakes;
mod sections;
mod steps;

use crate::scenario::ScenarioProgram;
use crate::scenario::versions::{has, is_judgeable};
use crate::{Forms, Generator};
use accord_events::Language;
use accord_reference::scenario::{Directive, Step};
use accord_reference::{Baseline, Scenario, Situation, explore};
use data::Datum;
use fastrand::Rng;
pub use mistakes::Reviewed;
use std::collections::HashMap;

/// Scenarios in one program. They share a language, and the counts that steer them.
pub const PACK: usize = 40;
/// Valid steps to choose from, and tries to find them.
const CHOICES: usize = 3;
const TRIES: usize = 24;
/// Kernels take most of the time to compile.
const MAX_KERNELS: usize = 3;

/// A scenario in the making.
#[derive(Clone)]
struct Draft {
    scenario: Scenario,
    /// The data regions that are still open, outermost first.
    open: Vec<Directive>,
    /// How many situations its steps have met, up to the ends of those regions.
    met: usize,
    kernels: usize,
}

struct Grower<'a> {
    generator: &'a Generator,
    rng: Rng,
    language: Language,
    data: Vec<Datum>,
    seen: HashMap<Situation, usize>,
    avoided: HashMap<Situation, bool>,
}

fn wait_for_all() -> Step {
    Step::Wait(Box::default())
}

impl Draft {
    fn block(&mut self) -> &mut Vec<Step> {
        self.open.last_mut().map_or(&mut self.scenario.steps, |region| &mut region.steps)
    }

    fn close(&mut self) {
        if let Some(region) = self.open.pop() {
            self.block().push(Step::Data(Box::new(region)));
        }
    }

    /// The whole scenario, were it to wait for all queues and end here.
    fn finished(mut self, waiting: bool) -> Scenario {
        self.block().extend(waiting.then(wait_for_all));
        while !self.open.is_empty() {
            self.close();
        }
        self.scenario
    }
}

impl Generator {
    fn grower(&self, index: usize) -> Grower<'_> {
        let (language, rng) = self.start_pack(index);
        Grower {
            generator: self,
            rng,
            language,
            data: Vec::new(),
            seen: HashMap::new(),
            avoided: HashMap::new(),
        }
    }

    /// The scenarios of one pack, of `count` in all. A larger count only adds scenarios.
    pub fn scenarios(&self, index: usize, count: usize) -> Vec<ScenarioProgram> {
        let mut grower = self.grower(index);
        let numbers = index * PACK..count.min((index + 1) * PACK);
        let program = |number| {
            let scenario =
                std::iter::repeat_with(|| grower.scenario()).flatten().next().unwrap_or_default();
            grower.program(format!("seed{}-{number}", self.seed), scenario)
        };
        numbers.map(program).collect()
    }
}

impl Grower<'_> {
    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    /// As [`Self::chance`], for a form that is not basic.
    fn widens(&mut self, percent: u32) -> bool {
        self.generator.forms == Forms::All && self.chance(percent)
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn empty_draft(&mut self) -> Draft {
        Draft { scenario: self.declarations(), open: Vec::new(), met: 0, kernels: 0 }
    }

    fn program(&self, name: String, scenario: Scenario) -> ScenarioProgram {
        ScenarioProgram {
            name,
            language: self.language,
            scenario,
            since: Some(self.generator.spec),
        }
    }

    /// The situations of a scenario that may be kept, and whether it ends in an error.
    fn admit(&mut self, scenario: &Scenario) -> Option<(Vec<Situation>, bool)> {
        let (baseline, met) = explore(scenario, self.language).ok()?;
        self.may_keep(&baseline, &met).then(|| {
            (met.into_iter().map(|(_, situation)| situation).collect(), baseline.error.is_some())
        })
    }

    /// Whether the specification decides all of a run, and it keeps out of the listed defects.
    fn may_keep(&mut self, baseline: &Baseline, met: &[(usize, Situation)]) -> bool {
        let (generator, language) = (self.generator, self.language);
        let mut is_avoided = |situation: &Situation| {
            let is_avoided = || generator.avoids(&format!("{language} {situation}"));
            *self.avoided.entry(*situation).or_insert_with(is_avoided)
        };
        is_judgeable(baseline, Some(self.generator.spec))
            && !met.iter().any(|(_, situation)| is_avoided(situation))
    }

    fn scenario(&mut self) -> Option<Scenario> {
        let mut draft = self.empty_draft();
        let (length, fails) = (self.rng.usize(5..=11), self.chance(12));
        for _ in 0..length {
            draft = self.grow(&draft, false).unwrap_or(draft);
        }
        if fails {
            draft = self.grow(&draft, true)?;
        }
        let whole = [false, true].map(|waiting| draft.clone().finished(waiting));
        whole.into_iter().find(|scenario| {
            self.admit(scenario).is_some_and(|(met, error)| met.len() > 2 && error == fails)
        })
    }

    fn grow(&mut self, draft: &Draft, must_fail: bool) -> Option<Draft> {
        let mut choices = Vec::new();
        for _ in 0..TRIES * (1 + usize::from(must_fail)) {
            let mut next = draft.clone();
            self.extend(&mut next);
            let Some((met, error)) =
                self.admit(&next.clone().finished(true)).filter(|_| next.kernels <= MAX_KERNELS)
            else {
                continue;
            };
            let ends: usize = next.open.iter().map(steps::clause_count).sum();
            next.met = if error { met.len() } else { met.len().saturating_sub(ends) };
            if error == must_fail {
                let fresh = met.get(draft.met..next.met).unwrap_or_default().to_vec();
                // A step that meets nothing, such as a wait, still has to get its turn.
                let rarity = fresh
                    .iter()
                    .map(|situation| self.seen.get(situation).copied().unwrap_or(0))
                    .min();
                choices.push((rarity.unwrap_or_else(|| self.rng.usize(..3)), fresh, next));
            }
            if choices.len() == CHOICES {
                break;
            }
        }
        let (_, fresh, next) = choices.into_iter().min_by_key(|(rarity, ..)| *rarity)?;
        fresh.into_iter().for_each(|situation| *self.seen.entry(situation).or_default() += 1);
        Some(next)
    }
}
