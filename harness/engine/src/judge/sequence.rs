//! Judges whether the work of one step is ordered before another step.

use super::Case;
use super::events::{Traced, Unjudged, excerpt};
use super::order::{Order, Precedence};
use super::steps::Step;
use crate::catalog::{Level, RuleId, Steps, Successor};
use crate::{CheckName, Finding, Status};
use accord_reference::{Baseline, ExpectedStep, Later};

fn worst(findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    findings.min_by_key(|Finding { status, level, .. }| {
        (*status == Status::Held, *status == Status::Skipped, *level != Level::Spec)
    })
}

impl Case<'_> {
    /// A case's own `order` check.
    pub(super) fn order(
        &self,
        first: &str,
        then: &Successor,
        traced: &Traced,
    ) -> Result<Finding, Unjudged> {
        let (Successor::Work(name) | Successor::Host(name)) = then;
        let order = Order::new(traced.trace);
        let earlier = traced.select(&Steps(vec![first.to_owned()]))?;
        let edges = traced.select(&Steps(vec![name.clone()]))?.into_iter().filter_map(|later| {
            let first = earlier.iter().rfind(|step| step.first <= later.first)?;
            self.edge(&order, *first, later, matches!(then, Successor::Host(_)))
        });
        worst(edges).ok_or((
            Status::Skipped,
            format!("`{first}` or `{name}` issued no kernel or copy of its own"),
        ))
    }

    /// All that a scenario's queues order.
    pub(super) fn orderings(
        &self,
        baseline: &Baseline,
        traced: &Traced,
        pairs: &[(&ExpectedStep, Step)],
    ) -> Option<Finding> {
        let order = Order::new(traced.trace);
        worst(baseline.order.iter().filter_map(|edge| {
            let (Later::Work(later) | Later::Host(later)) = edge.then;
            let host = edge.then == Later::Host(later);
            let finding = self.edge(&order, pairs.get(edge.first)?.1, pairs.get(later)?.1, host)?;
            Some(finding.citing(Some(RuleId(edge.rule.clone()))))
        }))
    }

    /// Whether the work of `first` precedes that of `later`, or the host's leaving it. `None` if
    /// there is no such work.
    fn edge(&self, order: &Order, first: Step, later: Step, host: bool) -> Option<Finding> {
        let (ours, theirs) = (
            Order::work(first),
            if host { vec![later.first + later.events.len()] } else { Order::work(later) },
        );
        let pairs = ours.iter().flat_map(|a| theirs.iter().map(|b| order.precedence(*a, *b)));
        let what = if host { "the host goes on" } else { "this step's work" };
        let wanted = format!("the work of {} ends before {what}", first.name);
        let unordered = format!("nothing orders the work of {} before {what}", first.name);
        let judged = |holds, seen: &str| {
            Finding::judged(CheckName::Order, holds, seen)
                .against(&wanted, excerpt(&[first, later]))
                .in_step(Some(later.name))
        };
        // A control's lost wait, or a listed one, is lost on a run that wins the race too.
        let is_foreseen = || {
            self.program.control.is_some() || self.is_listed(&judged(false, &unordered).symptom())
        };
        Some(match pairs.min()? {
            Precedence::Guaranteed => judged(true, &wanted),
            Precedence::Unseen => Finding::new(
                CheckName::Order,
                Status::Skipped,
                "this nsys does not record what a wait is for; use cupti, or an nsys with schema 3.10 or later",
            ),
            // This proves no wait, and no defect either: a runtime may wait for a callback.
            Precedence::InTime if !is_foreseen() => {
                judged(false, &format!("{unordered}, though it ended in time on this run"))
                    .at_level(Level::Quality)
            }
            _ => judged(false, &unordered),
        })
    }
}
