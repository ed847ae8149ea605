//! Joins the records of a run into findings: each place once, and causes first.

use crate::coverage::Coverage;
use crate::finding::{Excuse, Finding};
use crate::listed::recognise;
use crate::signs::{Context, failure_kind};
use crate::sources::Sources;
use crate::{ListedDefect, Report, Run, Suppressions, scalars, words};
use accord_defects::FailureKind;
use accord_events::Site;
use accord_shadow::record::{Gap, Line, Observed, Problem, Record, Stop};
use std::collections::{BTreeMap, BTreeSet};

fn sites(record: &Record) -> Vec<&Site> {
    match record {
        Record::Construct { site, .. }
        | Record::Gap(Gap::KernelHeap { site })
        | Record::RanOnHost { site }
        | Record::Stopped { site, .. } => site.iter().collect(),
        Record::Problem(seen) => {
            [&seen.site, &seen.cause, &seen.related, &seen.directive, &seen.mapped_at]
                .into_iter()
                .flatten()
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Whether a program cannot go on after it.
fn is_fatal(problem: Problem) -> bool {
    use Problem::{Absent, DevicePointer, HostPointer, NullPointer, WildPointer};
    matches!(
        problem,
        Absent { .. } | HostPointer { .. } | NullPointer | WildPointer | DevicePointer { .. }
    )
}

/// GCC turns `atomic read` and `atomic write` into plain loads and stores.
fn is_between_atomics(seen: &Observed, sources: &Sources) -> bool {
    let is_atomic = |site: &Option<Site>| {
        site.as_ref()
            .is_some_and(|site| sources.get(site).is_some_and(|it| it.is_atomic(site.line)))
    };
    matches!(seen.problem, Problem::Race { .. } | Problem::Unwaited { .. })
        && is_atomic(&seen.site)
        && is_atomic(&seen.cause)
}

struct Diagnosis<'a> {
    sources: &'a Sources,
    defects: &'a [ListedDefect],
    all: Vec<Finding>,
    /// Where in `all` each problem of each process is.
    numbered: BTreeMap<(u32, u32), usize>,
    /// The processes whose end a finding accounts for.
    ended: BTreeSet<u32>,
    /// Those that have had a finding that may crash them later.
    damaged: BTreeSet<u32>,
    /// The constructs in which a defect has given a kernel a bad value or address, with their findings.
    corrupted: Vec<(Site, Finding)>,
}

impl Diagnosis<'_> {
    fn add(&mut self, finding: Finding, rank: Option<u32>) -> usize {
        let index = match self.all.iter().position(|earlier| earlier.is_at_same_place(&finding)) {
            Some(index) if self.all[index].excuse.is_some() && finding.excuse.is_none() => {
                self.all[index] = Finding { ranks: self.all[index].ranks.clone(), ..finding };
                index
            }
            Some(index) => index,
            None => {
                self.all.push(finding);
                self.all.len() - 1
            }
        };
        self.all[index].ranks.extend(rank);
        index
    }

    fn judged(&self, mut finding: Finding, context: &Context) -> Finding {
        let fitting = context.as_failure(|failure| recognise(self.defects, failure));
        if let Some((defect, fit)) = fitting.first().filter(|(_, fit)| !fit.signature.lookalike) {
            finding.variable = finding.variable.or(fit.variable.clone());
            finding.excuse = Some(Excuse::Defect((*defect).clone()));
            finding.remedy = fit.signature.workaround.clone().or(defect.workaround.clone());
            return finding;
        }
        finding.lookalikes =
            fitting.into_iter().map(|(it, _)| Excuse::Defect(it.clone())).collect();
        finding
    }

    /// A bad value or address leads to more of them in the same construct. Those of the same data are
    /// the defect's too, and those that have no name may be.
    fn follow_up(&mut self, finding: &mut Finding, construct: &Site) {
        if let Some(Excuse::Defect(_) | Excuse::OpenPoint { .. }) = finding.excuse {
            return self.corrupted.push((construct.clone(), finding.clone()));
        }
        for (_, cause) in self.corrupted.iter().filter(|(site, _)| site == construct) {
            if finding.variable.is_none() {
                let is_new = |excuse: &Excuse| !finding.lookalikes.contains(excuse);
                finding.lookalikes.extend(cause.excuse.clone().filter(is_new));
            } else if finding.variable == cause.variable {
                (finding.excuse, finding.remedy) = (cause.excuse.clone(), cause.remedy.clone());
                finding.lookalikes.clear();
            }
        }
    }

    fn problem(&mut self, line: &Line, seen: &Observed) {
        if is_between_atomics(seen, self.sources) {
            return;
        }
        let finding = words::finding(seen, self.sources);
        let variable = finding.variable.clone();
        let context = Context {
            sources: self.sources,
            kind: failure_kind(seen.problem),
            variable: variable.as_deref(),
            is_array: seen.is_array,
            clues: &seen.clues,
            message: "",
            site: seen.site.as_ref(),
            directive: seen.directive.as_ref().or(seen.mapped_at.as_ref()).or(seen.site.as_ref()),
            related: seen.related.as_ref(),
            mapped_at: seen.mapped_at.as_ref(),
        };
        let mut finding = self.judged(finding, &context);
        let is_damaging = matches!(
            seen.problem,
            Problem::OutOfBounds { .. }
                | Problem::Uninitialised { .. }
                | Problem::UninitialisedPrivate
        );
        if is_fatal(seen.problem) {
            self.ended.insert(line.pid);
        } else if is_damaging {
            self.damaged.insert(line.pid);
        }
        if let Some(construct) = &seen.directive
            && (is_damaging || context.kind == FailureKind::WildPointer)
        {
            self.follow_up(&mut finding, construct);
        }
        let index = self.add(finding, line.rank);
        self.numbered.insert((line.pid, seen.number), index);
    }

    fn stopped(&mut self, line: &Line, site: Option<&Site>, by: &Stop) {
        if !self.ended.insert(line.pid) {
            return;
        }
        let (kind, message, clues) = match by {
            Stop::Runtime { message, clues } => {
                (FailureKind::RuntimeStop, message.clone(), &clues[..])
            }
            Stop::Signal { signal, in_directive: true, clues } => {
                (FailureKind::RuntimeStop, words::signal_name(*signal), &clues[..])
            }
            Stop::Signal { signal, .. } => {
                (FailureKind::OtherStop, words::signal_name(*signal), &[][..])
            }
            Stop::Fault { message } => (FailureKind::OtherStop, message.clone(), &[][..]),
        };
        let context = Context {
            sources: self.sources,
            kind,
            variable: None,
            is_array: false,
            clues,
            message: &message,
            site,
            directive: site,
            related: None,
            mapped_at: None,
        };
        let finding = self.judged(words::stop(site, by, self.sources), &context);
        // An earlier finding accounts for a stop that no defect does.
        if finding.excuse != Some(Excuse::Unexplained) || !self.damaged.contains(&line.pid) {
            self.add(finding, line.rank);
        }
    }

    fn add_line(&mut self, line: &Line) {
        match &line.record {
            Record::Problem(seen) => self.problem(line, seen),
            Record::Again { number } => self
                .numbered
                .get(&(line.pid, *number))
                .into_iter()
                .for_each(|index| self.all[*index].count += 1),
            Record::Construct { site: Some(site), mapped_scalars, .. } => {
                for finding in scalars::findings(site, mapped_scalars, self.sources) {
                    self.add(finding, line.rank);
                }
            }
            Record::Stopped { site, by } => self.stopped(line, site.as_ref(), by),
            _ => {}
        }
    }
}

impl Run {
    /// `defects` are those of the program's compiler.
    pub fn diagnose(&self, defects: &[ListedDefect], suppressions: &Suppressions) -> Report {
        let sources = &Sources::read(self.records().flat_map(sites));
        let (all, numbered, ended, damaged, corrupted) = Default::default();
        let mut diagnosis =
            Diagnosis { sources, defects, all, numbered, ended, damaged, corrupted };
        self.lines.iter().for_each(|line| diagnosis.add_line(line));
        let coverage = Coverage::of(self, sources, &suppressions.accepted_gaps);
        let mut all = diagnosis.all;
        if coverage.processes < 2 {
            all.iter_mut().for_each(|finding| finding.ranks.clear());
        }
        let unused_suppressions = suppressions.unused(&all);
        let suppressed = all.extract_if(.., |finding| suppressions.cover(finding)).count();
        let (notes, findings) = all.into_iter().partition(|finding| finding.excuse.is_some());
        let program = self.program().unwrap_or_default().to_owned();
        Report { findings, notes, suppressed, unused_suppressions, coverage, program }
    }
}
