//! What a move from one run to another breaks and mends, in one language or in all.

use super::effect::Effect;
use super::history::History;
use super::pair::Pair;
use crate::text::{counted, filter_link, number};
use accord_defects::DefectClass;
use accord_events::Language;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(super) struct Balance {
    pub pair: Pair,
    language: Option<Language>,
    counts: BTreeMap<Effect, usize>,
    /// Programs that the older run judged, and of which the newer has no evidence.
    pub untested: usize,
    /// Programs that both runs judged.
    pub compared: usize,
    /// Programs that are silently wrong in the older run, and in the newer.
    pub silent: [usize; 2],
}

impl Balance {
    pub fn of(pair: Pair, language: Option<Language>, programs: &[History]) -> Self {
        let mut balance = Self {
            pair,
            language,
            counts: BTreeMap::new(),
            untested: 0,
            compared: 0,
            silent: [0; 2],
        };
        let ours = programs.iter().filter(|it| language.is_none() || it.id.language() == language);
        for row in ours.filter_map(|program| program.row(pair)) {
            if let Some(effect) = row.effect {
                *balance.counts.entry(effect).or_default() += 1;
            }
            balance.untested += usize::from(row.is_judged == [true, false]);
            balance.compared += usize::from(row.is_judged == [true, true]);
            for (count, harm) in balance.silent.iter_mut().zip(row.harms) {
                *count += usize::from(harm == Some(DefectClass::SilentlyWrong));
            }
        }
        balance
    }

    pub fn count(&self, effect: Effect) -> usize {
        self.counts.get(&effect).copied().unwrap_or(0)
    }

    pub fn total(&self, effects: &[Effect]) -> usize {
        effects.iter().map(|effect| self.count(*effect)).sum()
    }

    /// Those of `effects` that occur, each as in `crash: 3`.
    pub fn parts(&self, effects: &[Effect]) -> Vec<(Effect, String)> {
        let words = |it: Effect| format!("{}: {}", it.harm().words().label, number(self.count(it)));
        effects.iter().filter(|it| self.count(**it) > 0).map(|it| (*it, words(*it))).collect()
    }

    pub fn link(&self, effect: Effect) -> String {
        let (runs, effect) = (self.pair.to_string(), effect.key());
        let language = self.language.map(|language| language.to_string());
        let mut filters = vec![("runs", runs.as_str()), ("effect", effect.as_str())];
        filters.extend(language.as_deref().map(|language| ("language", language)));
        filter_link(&filters)
    }

    /// Less is safer: fewer programs broken, by the gravest harm first, and then more of them mended.
    /// An untested program may have become silently wrong, so it counts as if it had.
    pub fn risk(&self) -> impl Ord + use<> {
        let mut broken = Effect::breaking().map(|effect| self.count(effect));
        broken[0] += self.untested;
        (broken, Reverse(Effect::mending().map(|effect| self.count(effect))))
    }

    /// Such as `breaks 5 programs, 2 of them silently, and mends 11`.
    pub fn summary(&self) -> String {
        let broken = match (self.total(&Effect::breaking()), self.count(Effect::NEWLY_SILENT)) {
            (0, _) => "no program".to_owned(),
            (all, 0) => format!("{}, none silently,", counted(all, "program", "programs")),
            (all, silent) => format!("{}, {silent} silently,", counted(all, "program", "programs")),
        };
        let mut text =
            format!("breaks {broken} and mends {}", number(self.total(&Effect::mending())));
        if self.untested > 0 {
            text += &format!(", but leaves {} untested", number(self.untested));
        }
        text
    }
}
