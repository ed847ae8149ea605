//! Lists the mistakes of a scenario, where a prediction stops at the first.
//!
//! It also follows which copies are out of date. To read one is well defined, so no prediction is
//! refused for it, but it is seldom what a program means.

use accord_events::Language;

use super::memory::{Contested, Place};
use super::values::{Line, Values};
use super::{Keep, Model, Run, Situation};
use crate::Side;
use crate::program::{Datum, Program};
use crate::{Baseline, Cause, Refusal, Scenario};

#[derive(Debug, Clone)]
pub struct Review {
    /// In the order of the run. Later ones may follow from earlier ones.
    pub mistakes: Vec<Mistake>,
    /// As from [`crate::explore`], had each race gone the way of the program's order.
    pub baseline: Baseline,
    pub situations: Vec<(usize, Situation)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// The step's mark.
    pub step: String,
    pub kind: MistakeKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MistakeKind {
    /// [`Cause::Race`], over memory on this side.
    Race { side: Side, contested: Contested },
    /// [`Cause::UndefinedRead`], of a value that nothing wrote. It may also be out of date, as when
    /// the host writes data that was created on the device and is never sent.
    Undefined { side: Side, stale: Option<Side> },
    /// [`Cause::UndefinedRead`], because an implementation may or may not have copied over the value.
    Unspecified { side: Side },
    /// A read of a value from this side's copy, after the other copy was written.
    Stale { copy: Side },
}

/// What is amiss with an element. A store keeps these as constant [`Values`], with none for a
/// current element.
#[derive(Debug, Clone, Copy)]
pub(super) enum Currency {
    StaleOnHost,
    StaleOnDevice,
    Unspecified,
}

impl Currency {
    fn line(self) -> Option<Line> {
        Some(Line::constant(self as i128))
    }
}

/// The mistakes of `scenario`, written in `language`. Other faults are refused as usual.
pub fn review(scenario: &Scenario, language: Language) -> Result<Review, Refusal> {
    let model = Model::run_keeping(&Program::new(scenario, language)?, Keep::Mistakes)?;
    let mistakes = model.mistakes.unwrap_or_default();
    Ok(Review { mistakes, baseline: model.baseline, situations: model.situations })
}

impl Model {
    /// Stops the run, unless it is a review.
    pub(super) fn refuse(&mut self, kind: MistakeKind, cause: Cause) -> Run<()> {
        if self.mistakes.is_none() {
            return Err(cause.into());
        }
        self.record(kind);
        Ok(())
    }

    fn record(&mut self, kind: MistakeKind) {
        let mistake = Mistake { step: self.step().mark.clone(), kind };
        if let Some(mistakes) = self.mistakes.as_mut().filter(|all| all.last() != Some(&mistake)) {
            mistakes.push(mistake);
        }
    }

    /// A statement reads `place`.
    pub(super) fn check_read(&mut self, datum: &Datum, place: &Place) -> Run<()> {
        let (side, currency) = (self.side(place), self.currency(place));
        let holds = |wanted: Currency| currency.runs().any(|(_, line)| line == wanted.line());
        let stale_host = holds(Currency::StaleOnHost).then_some(Side::Host);
        let stale = stale_host.or(holds(Currency::StaleOnDevice).then_some(Side::Device));
        if self.values(place).is_defined() {
            stale.into_iter().for_each(|copy| self.record(MistakeKind::Stale { copy }));
            return Ok(());
        }
        let kind = match holds(Currency::Unspecified) {
            true => MistakeKind::Unspecified { side },
            false => MistakeKind::Undefined { side, stale },
        };
        self.refuse(kind, Cause::UndefinedRead { variable: datum.to_string(), side })
    }

    /// A statement has written `place`, which leaves its other copy out of date.
    pub(super) fn note_write(&mut self, place: &Place) {
        self.set_currency(place, &Values::new(place.len(), None));
        let others: Vec<(Place, Currency)> = self
            .pairs()
            .filter_map(|mapping| {
                let (own, other, currency) = match self.side(place) {
                    Side::Host => (&mapping.host, &mapping.device, Currency::StaleOnDevice),
                    Side::Device => (&mapping.device, &mapping.host, Currency::StaleOnHost),
                };
                let start = place.range.start.max(own.range.start) - own.range.start;
                let end = place.range.end.min(own.range.end) - own.range.start;
                own.overlaps(place).then(|| (other.part(start..end), currency))
            })
            .collect();
        for (other, currency) in others {
            self.set_currency(&other, &Values::new(other.len(), currency.line()));
        }
    }

    /// A copy of an old value is no less old.
    pub(super) fn note_copy(&mut self, from: &Place, to: &Place) {
        self.set_currency(to, &self.currency(from));
    }

    pub(super) fn note_optional_copy(&mut self, to: &Place) {
        for (range, _) in self.values(to).runs().filter(|(_, line)| line.is_none()) {
            let part = to.part(range);
            self.set_currency(&part, &Values::new(part.len(), Currency::Unspecified.line()));
        }
    }

    fn currency(&self, place: &Place) -> Values {
        self.stores[place.store].currency.slice(place.range.clone())
    }

    fn set_currency(&mut self, place: &Place, currency: &Values) {
        if self.mistakes.is_some() {
            self.stores[place.store].currency.write(place.range.start, currency);
        }
    }
}
