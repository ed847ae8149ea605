//! What stopped a program.

use super::{Finding, Kind, site};
use crate::Cost;
use accord_events::{Activity, Event};

/// A runtime aborts after a fault, so only the first is the cause.
pub(super) fn first(events: &[Event]) -> Option<Finding> {
    events.iter().find_map(|event| {
        let kind = if matches!(event.activity, Activity::Fault { .. }) {
            Kind::Fault
        } else {
            Kind::Crash
        };
        Some(Finding::new(kind, event.activity.describe_stop()?, Cost::of([event]), site(event)))
    })
}
