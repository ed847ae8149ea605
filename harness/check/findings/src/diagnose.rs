//! Joins the records of a run into findings: each place once, and causes first.

use crate::coverage::Coverage;
use crate::finding::{Excuse, Finding, Kind};
use crate::sources::Sources;
use crate::{Report, Run, Suppressions, words};
use accord_events::Site;
use accord_records::{Line, Record};
use std::collections::{BTreeMap, BTreeSet};

fn sites(record: &Record) -> Vec<&Site> {
    match record {
        Record::Stopped { site, .. } => site.iter().collect(),
        Record::Problem(seen) => {
            [&seen.site, &seen.cause, &seen.related, &seen.directive, &seen.mapped_at]
                .into_iter()
                .flatten()
                .collect()
        }
        _ => Vec::new(),
    }
}

struct Diagnosis<'a> {
    sources: &'a Sources,
    all: Vec<Finding>,
    /// Where in `all` each problem of each process is.
    numbered: BTreeMap<(u32, u32), usize>,
    /// The processes that have had a finding that may crash them later.
    damaged: BTreeSet<u32>,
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

    fn add_line(&mut self, line: &Line) {
        match &line.record {
            Record::Problem(seen) => {
                let finding = words::finding(seen, self.sources);
                if finding.excuse.is_none() {
                    self.damaged.insert(line.pid);
                }
                let index = self.add(finding, line.rank);
                self.numbered.insert((line.pid, seen.number), index);
            }
            Record::Again { number } => {
                self.numbered
                    .get(&(line.pid, *number))
                    .into_iter()
                    .for_each(|index| self.all[*index].count += 1);
            }
            Record::Stopped { site, message } if !self.damaged.contains(&line.pid) => {
                let at = self.sources.place(site.as_ref(), None, "it ended here");
                let finding = Finding::new(
                    Kind::Stopped,
                    None,
                    format!("the runtime stopped the program: {message}"),
                    at,
                );
                self.add(finding.excused(Excuse::Stopped), line.rank);
            }
            _ => {}
        }
    }
}

impl Run {
    pub fn diagnose(&self, suppressions: &Suppressions) -> Report {
        let sources = &Sources::read(self.records().flat_map(sites));
        let (all, numbered, damaged) = Default::default();
        let mut diagnosis = Diagnosis { sources, all, numbered, damaged };
        self.lines.iter().for_each(|line| diagnosis.add_line(line));
        let coverage = Coverage::of(self, sources, &suppressions.accepted_gaps);
        let mut all = diagnosis.all;
        // Threads that write one value are of no interest where they also write others.
        let raced: Vec<_> = all
            .iter()
            .filter(|it| it.kind == Kind::Race && it.excuse.is_none())
            .map(|it| (it.variable.clone(), it.file.clone()))
            .collect();
        all.retain(|it| {
            it.kind != Kind::Race
                || it.excuse.is_none()
                || !raced.contains(&(it.variable.clone(), it.file.clone()))
        });
        if coverage.ranks < 2 {
            all.iter_mut().for_each(|finding| finding.ranks.clear());
        }
        let unused_suppressions = suppressions.unused(&all);
        let suppressed = all.extract_if(.., |finding| suppressions.cover(finding)).count();
        let (notes, findings) = all.into_iter().partition(|finding| finding.excuse.is_some());
        let program = self.program().unwrap_or_default().to_owned();
        Report { findings, notes, suppressed, unused_suppressions, coverage, program }
    }
}
