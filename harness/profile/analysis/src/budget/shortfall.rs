//! Whether a run did as much on the device as its baseline. One that did less makes fewer copies,
//! and that proves nothing.

use crate::budget::{Budget, Tolerance};
use crate::words::times;
use std::fmt;

/// Work of the baseline that one rank did not do on the device.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortfall {
    measure: Measure,
    was: u64,
    now: u64,
    /// `None` if there is only one.
    rank: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Measure {
    OnHost,
    Launches,
}

impl Budget {
    /// The first, if there is any. Both must have the same number of ranks.
    pub fn shortfall_from(&self, baseline: &Self, tolerance: Tolerance) -> Option<Shortfall> {
        let by_rank = |measure, was: &[u64], now: &[u64]| {
            let shortfall = |(rank, (&was, &now))| Shortfall {
                measure,
                was,
                now,
                rank: (self.ranks.len() > 1).then_some(rank),
            };
            Vec::from_iter(was.iter().zip(now).enumerate().map(shortfall))
        };
        let on_host = by_rank(Measure::OnHost, &baseline.on_host, &self.on_host);
        let launches = by_rank(Measure::Launches, &baseline.launches, &self.launches);
        let more_on_host = on_host.into_iter().find(|it| it.now > tolerance.most(it.was));
        more_on_host.or(launches.into_iter().find(|it| it.now < tolerance.least(it.was)))
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.measure {
            Measure::OnHost => "a compute construct ran on the host",
            Measure::Launches => "a kernel was launched",
        };
        write!(f, "{what} {}", times(self.now))?;
        if let Some(rank) = self.rank {
            write!(f, " on rank {rank}")?;
        }
        write!(f, ", and {} in the baseline", times(self.was))
    }
}
