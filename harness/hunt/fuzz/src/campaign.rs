//! Runs many generated programs, and sorts their failures into buckets.
//!
//! A wrong value does not say what went wrong, but the smallest program that gives one does. So the shortest
//! failure is shrunk, all that are like the result join it, and the rest start again. A failure that a listed defect
//! explains is not shrunk.

use crate::masked::unmask;
use crate::{Failure, Generated, Generator, Listed, PackRunner, shrink};
use accord_defects::KnownRef;
use accord_engine::{Outcome, Verdict};
use accord_run::{Result, in_parallel};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

pub struct Campaign<'a> {
    pub runner: PackRunner<'a>,
    pub generator: &'a Generator,
    pub listed: &'a Listed,
    pub count: usize,
    /// The most new failures to shrink, the commonest kinds first, and the most known ones to look behind.
    pub most_shrunk: usize,
    pub jobs: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Triage {
    New {
        is_shrunk: bool,
    },
    /// It does not fail as a program of its own.
    OnlyInPack,
    Known(KnownRef),
}

/// Failures that seem to have one cause.
pub struct Bucket<P> {
    pub smallest: Failure<P>,
    pub triage: Triage,
    /// The names of the programs.
    pub members: Vec<String>,
}

pub struct Report<P> {
    pub outcomes: Vec<Outcome>,
    pub buckets: Vec<Bucket<P>>,
    /// How often each state was reached.
    pub states: BTreeMap<String, usize>,
    /// Generating, building, running and judging; not shrinking.
    pub seconds: f64,
}

impl<P: Generated> Bucket<P> {
    fn of(smallest: Failure<P>, triage: Triage) -> Self {
        Self { members: vec![smallest.program.name().into()], smallest, triage }
    }

    fn add_to(self, buckets: &mut Vec<Self>) {
        let is_same = |earlier: &&mut Self| match (&earlier.triage, &self.triage) {
            (Triage::Known(one), Triage::Known(other)) => one == other,
            (Triage::New { .. }, Triage::New { .. }) | (Triage::OnlyInPack, Triage::OnlyInPack) => {
                self.smallest.is_like(&earlier.smallest)
            }
            _ => false,
        };
        match buckets.iter_mut().find(is_same) {
            Some(earlier) => earlier.members.extend(self.members),
            None => buckets.push(self),
        }
    }
}

impl Campaign<'_> {
    pub fn pack<P: Generated>(&self, index: usize) -> Result<Vec<P>> {
        P::pack(self.generator, &self.runner.suite.platform.toolchain, index, self.count)
    }

    pub fn run<P: Generated>(&self, progress: &(dyn Fn(&Outcome) + Sync)) -> Result<Report<P>> {
        let (started, packs) = (Instant::now(), Vec::from_iter(0..self.count.div_ceil(P::PACK)));
        let tried = in_parallel(&packs, self.jobs, |index| {
            let programs = self.pack::<P>(*index)?;
            let mut outcomes = self.runner.packed(&programs, None)?;
            for outcome in outcomes.iter_mut().filter(|it| !it.was_only_lowered()) {
                outcome.findings.retain(|finding| finding.is_notable());
            }
            outcomes.iter().for_each(progress);
            let states: Vec<_> = programs.iter().flat_map(P::counted_states).collect();
            let pairs = programs.into_iter().zip(outcomes.clone());
            let failures = pairs.filter_map(|(program, outcome)| Failure::of(program, outcome));
            Ok((failures.collect::<Vec<_>>(), outcomes, states))
        })?;
        let seconds = started.elapsed().as_secs_f64();
        let (mut failures, mut outcomes, mut states) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (its_failures, its_outcomes, its_states) in tried {
            failures.extend(its_failures);
            outcomes.extend(its_outcomes);
            its_states.into_iter().for_each(|state| *states.entry(state).or_default() += 1);
        }
        let mut buckets = self.set_known_aside(&mut failures)?;
        buckets.extend(self.sort_new(failures)?);
        settle(&mut outcomes, &buckets);
        Ok(Report { outcomes, buckets, states, seconds })
    }

    /// Takes the failures of the listed defects out of `failures`, and gives their buckets.
    fn set_known_aside<P: Generated>(
        &self,
        failures: &mut Vec<Failure<P>>,
    ) -> Result<Vec<Bucket<P>>> {
        let (mut known, mut counts) = (Vec::new(), BTreeMap::<_, usize>::new());
        for failure in std::mem::take(failures) {
            match self.listed.recognise(&failure) {
                Some(defect) => {
                    let turn =
                        counts.entry((defect.name.clone(), failure.signature.clone())).or_default();
                    *turn += 1;
                    known.push((*turn, defect, failure));
                }
                None => failures.push(failure),
            }
        }
        // The defects take turns, so that a common one does not use up the allowance.
        known.sort_by_key(|(turn, ..)| *turn);
        let examined = &known[..known.len().min(self.most_shrunk)];
        let unmasked =
            in_parallel(examined, self.jobs, |(.., it)| unmask(&self.runner, self.listed, it))?;
        let (mut unmasked, mut buckets) = (unmasked.into_iter(), Vec::new());
        for (_, defect, failure) in known {
            match unmasked.next().flatten() {
                Some(variant) => failures.push(variant),
                None => Bucket::of(failure, Triage::Known(defect)).add_to(&mut buckets),
            }
        }
        Ok(buckets)
    }

    fn sort_new<P: Generated>(&self, mut failures: Vec<Failure<P>>) -> Result<Vec<Bucket<P>>> {
        let mut counts = BTreeMap::<_, usize>::new();
        failures.iter().for_each(|it| *counts.entry(it.kind()).or_default() += 1);
        failures.sort_by_cached_key(|it| (Reverse(counts[&it.kind()]), it.program.size()));
        let (mut buckets, mut allowance) = (Vec::new(), self.most_shrunk);
        while !failures.is_empty() && allowance > 0 {
            // One of each kind. Where no place is known it is one of each language, so that all threads have work.
            let mut kinds = BTreeSet::new();
            let is_first = |it: &mut Failure<P>| {
                let language = it.place.is_none().then(|| it.program.language());
                kinds.len() < allowance && kinds.insert((it.kind(), language))
            };
            let leaders: Vec<_> = failures.extract_if(.., is_first).collect();
            allowance -= leaders.len();
            let studied =
                in_parallel(&leaders, self.jobs, |leader| self.confirm_and_shrink(leader))?;
            for (leader, mut bucket) in leaders.iter().zip(studied) {
                let alike = failures
                    .extract_if(.., |it| it.is_like(leader) || it.is_like(&bucket.smallest));
                bucket.members.extend(alike.map(|it| it.program.name().into()));
                bucket.add_to(&mut buckets);
            }
        }
        let mut rest = BTreeMap::<_, Vec<_>>::new();
        failures.into_iter().for_each(|it| rest.entry(it.kind()).or_default().push(it));
        let unshrunk = in_parallel(&Vec::from_iter(rest.into_values()), self.jobs, |alike| {
            let members = alike.iter().map(|it| it.program.name().into()).collect();
            Ok(Bucket { members, ..self.confirm(&alike[0])? })
        })?;
        unshrunk.into_iter().for_each(|bucket| bucket.add_to(&mut buckets));
        Ok(buckets)
    }

    fn confirm<P: Generated>(&self, failure: &Failure<P>) -> Result<Bucket<P>> {
        Ok(
            match failure.again(failure.program.clone(), self.runner.alone(&failure.program, None)?)
            {
                Some(alone) => Bucket::of(alone, Triage::New { is_shrunk: false }),
                None => Bucket::of(failure.clone(), Triage::OnlyInPack),
            },
        )
    }

    fn confirm_and_shrink<P: Generated>(&self, failure: &Failure<P>) -> Result<Bucket<P>> {
        let bucket = self.confirm(failure)?;
        if bucket.triage == Triage::OnlyInPack || bucket.smallest.is_too_slow_to_shrink() {
            return Ok(bucket);
        }
        let shrunk = shrink(&self.runner, self.listed, &bucket.smallest)?;
        Ok(shrunk.map_or(bucket, |it| Bucket::of(it, Triage::New { is_shrunk: true })))
    }
}

/// Gives each failure the verdict of its bucket.
fn settle<P>(outcomes: &mut [Outcome], buckets: &[Bucket<P>]) {
    let mut triages = BTreeMap::new();
    for Bucket { members, triage, .. } in buckets {
        triages.extend(members.iter().map(|name| (format!("fuzz/{name}"), triage)));
    }
    for outcome in outcomes {
        match triages.get(outcome.id.case()) {
            Some(Triage::OnlyInPack) => {
                outcome.verdict = Verdict::Error;
                outcome.reason = format!("it fails only in a pack: {}", outcome.reason);
            }
            Some(Triage::Known(defect)) => {
                outcome.verdict = Verdict::Known;
                outcome.known = vec![defect.clone()];
            }
            Some(Triage::New { .. }) | None => {}
        }
    }
}
