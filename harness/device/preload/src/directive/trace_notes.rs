//! What a trace learns of a directive that no driver sees.

use super::{Clause, Directive, Entry};
use crate::libgomp;
use crate::session::Session;
use accord_events::Activity;
use accord_events::raw::Record;

fn note(activity: Activity, directive: &Directive) {
    let (time, site) = (accord_recorder::now(), directive.site.clone());
    accord_recorder::annotate(Record::Noted { time, site, activity });
}

pub(super) fn ran_on_host(directive: &Directive) {
    note(Activity::OnHost, directive);
}

pub(super) fn lose_remote_ranks() {
    let reason = "some ranks ran on other nodes; put all on one".to_owned();
    accord_recorder::annotate(Record::Lost { reason });
}

pub(super) fn is_partly_present(entry: &Entry) -> bool {
    let last = entry.host_range().end - 1;
    matches!(entry.clause, Clause::Data { .. } | Clause::Present)
        && entry.device.is_some() != libgomp::device_address(last).is_some()
}

impl Session {
    /// The program ends inside a directive. Names the data that this needed and did not find.
    pub(super) fn note_absent_data(&mut self) {
        let Some(mut directive) = self.directive.take() else { return };
        let is_absent = |entry: &Entry| directive.needs(entry) && entry.device.is_none();
        let partly = directive.partly_present;
        if let Some(index) = partly.or(directive.entries.iter().position(is_absent)) {
            let variable = self.name(&mut directive, index);
            note(Activity::Absent { variable, partly: partly.is_some() }, &directive);
        }
    }
}
