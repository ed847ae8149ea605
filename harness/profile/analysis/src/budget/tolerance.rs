//! How far a run may stray from its baseline, as when a solver takes a few more iterations.

use crate::budget::tally::Amount;

/// A percentage of the baseline's figure. What it allows is rounded down, so a line that copied nothing may copy nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tolerance(f64);

#[derive(Debug, thiserror::Error)]
#[error("write a percentage from 0 to below 100, such as 5")]
pub struct BadTolerance;

impl std::str::FromStr for Tolerance {
    type Err = BadTolerance;

    fn from_str(text: &str) -> Result<Self, BadTolerance> {
        let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
        percent.filter(|it| (0.0..100.0).contains(it)).map(Self).ok_or(BadTolerance)
    }
}

impl Tolerance {
    fn slack(self, figure: u64) -> u64 {
        (figure as f64 * self.0 / 100.0) as u64
    }

    pub(crate) fn most(self, figure: u64) -> u64 {
        figure.saturating_add(self.slack(figure))
    }

    pub(crate) fn least(self, figure: u64) -> u64 {
        figure.saturating_sub(self.slack(figure))
    }

    /// Whether a line that copied `was` may copy `now` with no remark. One that copies less is always worth one.
    pub(crate) fn excuses(self, was: Amount, now: Amount) -> bool {
        let most = Amount { times: self.most(was.times), bytes: self.most(was.bytes) };
        now.exceeds(was) && !now.exceeds(most)
    }
}
