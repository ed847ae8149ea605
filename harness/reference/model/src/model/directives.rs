//! Executes directives: which data actions each takes, and in what order.

use accord_environment::{Counts, Mapping};
use accord_events::Direction;

use super::attach::Detach;
use super::memory::Slot;
use super::table::{Counter, Pair, Presence, Request};
use super::{Model, Run, Stop};
use crate::Side;
use crate::program::{Clause, Construct, Datum, Directive, Entry, end_mark};
use crate::refusal::require;

const SEVERAL_ERRORS: Stop = Stop::Open("error.callback", "which of several errors is raised");
const SEVERAL_SECTIONS: Stop = Stop::Open(
    "data.same-var.several-clauses",
    "which of two sections of one mapping is released first",
);

/// What a region took on entry, and gives back at its end.
#[derive(Default)]
pub(super) struct Region {
    counted: Vec<Request>,
    attached: Vec<Datum>,
    device_pointers: usize,
    passed_over: usize,
}

impl Model {
    pub(super) fn directive(&mut self, mark: &str, directive: &Directive) -> Run<()> {
        let construct = directive.construct;
        if directive.condition == Some(false) {
            return self.skipped(mark, directive);
        }
        let queue = self.select(directive.queue)?;
        if let Some(list) = &directive.wait {
            let rule = match (construct, queue) {
                (Construct::Wait, None) => "wait.directive",
                (Construct::Wait, Some(_)) => "wait.with-async",
                _ => "wait.clause",
            };
            self.wait(list, queue, rule);
        }
        self.enqueue_on(queue);
        self.note(construct.word(), directive)?;
        // One directive may map a struct together with its members.
        let maps_struct = |datum: &Datum| {
            directive
                .entries
                .iter()
                .any(|e| e.datum == Datum::whole(&datum.variable) && e.clause.counts())
        };
        for Entry { clause, datum, .. } in &directive.entries {
            let is_target =
                datum.member.is_some() && !matches!(clause, Clause::Attach | Clause::Detach);
            if !is_target || (clause.counts() && !maps_struct(datum)) {
                self.check_struct(datum, is_target)?;
            }
        }
        match construct {
            Construct::Wait | Construct::Declare => {}
            Construct::Set => self.set_default_queue(directive.default_async)?,
            Construct::EnterData => _ = self.open(directive, Counter::Dynamic)?,
            Construct::ExitData => self.exit_data(directive)?,
            Construct::Update => self.update_directive(directive)?,
            Construct::HostData => return self.host_data(directive),
            Construct::Data => {
                let region = self.open(directive, Counter::Structured)?;
                self.nodes(&directive.body)?;
                self.begin(&end_mark(mark), format!("end {directive}"))?;
                self.enqueue_on(queue);
                self.note("end data", directive)?;
                self.close(region)?;
            }
            Construct::Parallel | Construct::Kernels | Construct::Serial => {
                let region = self.open(directive, Counter::Structured)?;
                self.on_device(directive)?;
                self.close(region)?;
            }
        }
        if !matches!(construct, Construct::EnterData) {
            self.suspect(directive.entries.iter().map(|entry| &entry.datum));
        }
        Ok(())
    }

    /// A directive whose `if` is false.
    fn skipped(&mut self, mark: &str, directive: &Directive) -> Run<()> {
        self.cite(match directive.construct {
            Construct::HostData => "hostdata.conditional",
            Construct::Update => "update.transfer",
            Construct::Wait => "wait.directive",
            construct if construct.is_compute() => "compute.if-self",
            _ => "data.if.false",
        });
        if directive.construct.is_compute() {
            // Only where the clauses would do nothing anyway is their fate of no concern.
            let open =
                || Stop::Open("compute.if-self", "the clauses of a construct left on the host");
            let requests = self
                .requests(directive)
                .map_err(|stop| if let Stop::Error(..) = stop { open() } else { stop })?;
            let idle = |request: &Request| {
                matches!(self.presence(&request.place), Presence::Present(_))
                    && request.modifier.is_none()
            };
            let writes_scalar =
                directive.statements.iter().any(|s| s.target.leaf().extents.is_empty());
            if !requests.iter().all(idle) || writes_scalar || directive.queue.is_some() {
                return Err(open());
            }
        }
        self.note("false if", directive)?;
        self.on_host(&directive.statements)?;
        self.nodes(&directive.body)?;
        if directive.construct == Construct::Data {
            self.begin(&end_mark(mark), format!("end {directive}"))?;
            self.cite("data.if.false");
        }
        self.suspect(directive.entries.iter().map(|entry| &entry.datum));
        Ok(())
    }

    /// The entries that count, less null pointers, once all their errors are ruled out.
    fn requests(&mut self, directive: &Directive) -> Run<Vec<Request>> {
        let mut requests: Vec<Request> = Vec::new();
        for entry in directive.entries.iter().filter(|entry| entry.clause.counts()) {
            let Entry { clause, modifier, datum, implied_by } = entry.clone();
            let has_member =
                |e: &Entry| e.datum.member.is_some() && e.datum.variable == datum.variable;
            require!(
                implied_by.is_none() || !directive.entries.iter().any(has_member),
                "a member of `{datum}` has a clause here, so give `{datum}` one too"
            );
            implied_by.into_iter().for_each(|rule| self.cite(rule));
            let Some(place) = self.place_on(Side::Host, &datum)? else {
                self.cite("data.null-pointer");
                continue;
            };
            if requests.iter().any(|other| other.place.overlaps(&place)) {
                return Err(Stop::Open(
                    "data.same-var.several-clauses",
                    "the same data in two clauses",
                ));
            }
            requests.push(Request {
                clause,
                modifier,
                datum,
                place,
                is_implicit: implied_by.is_some(),
            });
        }
        let mut stops = requests.iter().filter_map(|request| self.admit(request).err());
        match (stops.next(), stops.next()) {
            (None, _) => Ok(requests),
            (Some(stop), None) => Err(stop),
            _ => Err(SEVERAL_ERRORS),
        }
    }

    /// Entry actions. Attachments follow all uploads.
    pub(super) fn open(&mut self, directive: &Directive, counter: Counter) -> Run<Region> {
        let mut region = Region {
            device_pointers: self.device_pointers.len(),
            passed_over: self.passed_over.len(),
            ..Region::default()
        };
        let mut uncounted = Vec::new();
        for request in self.requests(directive)? {
            match self.enter(&request, counter)? {
                true => region.counted.push(request),
                false => uncounted.push(request.datum),
            }
        }
        self.passed_over.extend(uncounted.iter().map(|datum| datum.leaf().id));
        for Entry { clause, datum, .. } in &directive.entries {
            match clause {
                Clause::Deviceptr => self.device_pointers.push(datum.variable.id),
                Clause::DeviceResident => _ = self.resident.insert(datum.variable.id),
                _ if datum.pointer_member().is_some() && !uncounted.contains(datum) => {
                    self.attach(datum)?;
                    region.attached.push(datum.clone());
                }
                _ => {}
            }
        }
        Ok(region)
    }

    /// Exit actions. Detachments precede all downloads.
    pub(super) fn close(&mut self, region: Region) -> Run<()> {
        self.device_pointers.truncate(region.device_pointers);
        self.passed_over.truncate(region.passed_over);
        for request in &region.counted {
            require!(
                self.place(&request.datum)?.as_ref() == Some(&request.place),
                "`{}` was given other storage inside a region that maps it",
                request.datum
            );
        }
        let is_released_by_several = |mapping: &Mapping<Pair>| {
            let own = region.counted.iter().filter(|it| mapping.copy.host.contains(&it.place));
            let structured = own.count() as u32;
            structured > 1 && mapping.counts == Counts { structured, dynamic: 0 }
        };
        if self.table.iter().any(is_released_by_several) {
            return Err(SEVERAL_SECTIONS);
        }
        region.attached.iter().try_for_each(|datum| self.detach(datum, Detach::Once))?;
        region.counted.iter().try_for_each(|request| self.exit(request, Counter::Structured))
    }

    fn update_directive(&mut self, directive: &Directive) -> Run<()> {
        let names = |presence: Presence| {
            let mut places =
                directive.entries.iter().filter_map(|entry| self.place(&entry.datum).ok()?);
            places.any(|place| self.presence(&place) == presence)
        };
        if !directive.if_present && names(Presence::Absent) && names(Presence::Partly) {
            return Err(SEVERAL_ERRORS);
        }
        directive.entries.iter().try_for_each(|Entry { clause, datum, .. }| {
            let up = *clause == Clause::UpdateDevice;
            let direction = if up { Direction::Upload } else { Direction::Download };
            self.update(direction, datum, directive.if_present)
        })
    }

    fn exit_data(&mut self, directive: &Directive) -> Run<()> {
        let counter = if directive.finalize { Counter::Finalize } else { Counter::Dynamic };
        let requests = self.requests(directive)?;
        let named_in = |pair: &Pair| {
            requests.iter().filter(|request| pair.host.contains(&request.place)).count()
        };
        if self.pairs().any(|pair| named_in(pair) > 1) {
            return Err(SEVERAL_SECTIONS);
        }
        for entry in directive.entries.iter().filter(|entry| entry.clause == Clause::Detach) {
            self.detach(
                &entry.datum,
                if directive.finalize { Detach::Finalize } else { Detach::Once },
            )?;
        }
        for Request { clause, datum, place, .. } in &requests {
            if self.is_counted(place, counter) {
                let open = directive.finalize || *clause == Clause::Delete;
                self.detach(datum, if open { Detach::Open } else { Detach::Once })?;
            }
        }
        requests.iter().try_for_each(|request| self.exit(request, counter))
    }

    fn host_data(&mut self, directive: &Directive) -> Run<()> {
        self.cite("hostdata.address");
        let mut saved = Vec::new();
        for Entry { datum, .. } in &directive.entries {
            let Some(host) = self.place_on(Side::Host, datum)? else { continue };
            if directive.if_present && self.presence(&host) == Presence::Absent {
                self.cite("hostdata.conditional");
                continue;
            }
            let slot = Slot::Variable(datum.variable.id);
            self.addresses.insert(slot, Some(self.device_copy(datum, &host)?));
            saved.push((slot, Some(host)));
        }
        self.nodes(&directive.body)?;
        self.addresses.extend(saved);
        Ok(())
    }
}
