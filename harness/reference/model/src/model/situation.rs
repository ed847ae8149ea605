//! Classifies the states that steps meet, so that a generator can look for rare ones.

use std::fmt;

use super::attach::Pointer;
use super::memory::Slot;
use super::table::Presence;
use super::{Model, Run};
use crate::program::{Assignment, Clause, Datum, Directive, Entry, Routine};
use crate::scenario::{Declare, Storage};

/// An action, the kind of data that it names, and the state that this data is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Situation {
    /// A directive, the end of a region, or a routine.
    pub action: &'static str,
    /// Empty for a routine. `implicit` and `visible` stand for a clause that is not written, and
    /// `again` for one that names the same data as an earlier one. A member whose struct has a clause
    /// on the same directive meets `with its struct` as well.
    pub clause: &'static str,
    pub data: &'static str,
    /// `whole`, `section`, `gaps`, or `rows`: a section of rank 2 or 3 that leaves out the first row.
    pub part: &'static str,
    pub state: &'static str,
    /// For a struct or a member: whether it is attached.
    pub pointer: &'static str,
    /// Whether the storage is in a `declare`, by whatever name it is reached, or else `array of structs`, or
    /// `nested` for a member of an inner struct.
    pub home: &'static str,
    pub queued: bool,
}

/// Such as `exit data copyout: allocatable section, subrange, async`.
impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { action, clause, data, part, state, pointer, home, queued } = *self;
        write!(f, "{}: {data} {part}, {state}", format!("{action} {clause}").trim_end())?;
        [pointer, home, if queued { "async" } else { "" }]
            .iter()
            .filter(|word| !word.is_empty())
            .try_for_each(|word| write!(f, ", {word}"))
    }
}

impl Model {
    pub(super) fn note(&mut self, action: &'static str, directive: &Directive) -> Run<()> {
        let mut named: Vec<super::Place> = Vec::new();
        for entry in &directive.entries {
            let place = self.place(&entry.datum)?;
            let clause = match entry.implied_by {
                _ if matches!(entry.clause, Clause::Attach | Clause::Detach) => entry.clause.word(),
                _ if place
                    .iter()
                    .any(|place| named.iter().any(|earlier| earlier.overlaps(place))) =>
                {
                    "again"
                }
                Some(_) => "implicit",
                None => entry.clause.word(),
            };
            named.extend(place);
            self.meet(action, clause, &entry.datum)?;
            let is_its_struct = |other: &Entry| {
                other.implied_by.is_none() && other.datum == Datum::whole(&entry.datum.variable)
            };
            if entry.datum.member.is_some() && directive.entries.iter().any(is_its_struct) {
                self.meet(action, "with its struct", &entry.datum)?;
            }
        }
        let used = directive.statements.iter().flat_map(Assignment::data);
        let mut unnamed = used
            .filter(|datum| !directive.entries.iter().any(|entry| entry.datum.same_name(datum)));
        unnamed.try_for_each(|datum| self.meet(action, "visible", datum))
    }

    pub(super) fn note_routine(&mut self, routine: &Routine) -> Run<()> {
        routine
            .args
            .iter()
            .take(1)
            .try_for_each(|datum| self.meet(routine.function.word(), "", datum))
    }

    fn pointer_state(&self, datum: &Datum) -> Run<&'static str> {
        if !datum.variable.is_struct() {
            return Ok("");
        }
        let owner = self.owner(datum)?.map(|place| self.presence(&place));
        let Some(Presence::Present(index)) = owner else { return Ok("struct absent") };
        let store = self.table[index].copy.device.store;
        for member in Datum::leaves(&datum.variable)
            .iter()
            .filter(|member| datum.member.is_none() || member.same_name(datum))
        {
            match self.pointers.get(&Slot::Member { store, member: member.leaf().id }) {
                Some(Pointer::Attached { attachment, .. })
                    if Some(&attachment.target) != self.whole(member)?.as_ref() =>
                {
                    return Ok("attached elsewhere");
                }
                Some(Pointer::Attached { .. } | Pointer::Unsure) => return Ok("attached"),
                _ => {}
            }
        }
        Ok("unattached")
    }

    pub(super) fn meet(
        &mut self,
        action: &'static str,
        clause: &'static str,
        datum: &Datum,
    ) -> Run<()> {
        let state = match self.place(datum)?.map(|place| (self.presence(&place), place)) {
            None => "null",
            Some((Presence::Absent, _)) => "absent",
            Some((Presence::Partly, _)) => "partly present",
            Some((Presence::Present(index), place)) => {
                let mapping = &self.table[index];
                match (mapping.counts.structured, mapping.counts.dynamic) {
                    _ if mapping.copy.host != place => "subrange",
                    (0, 1) => "dynamic once",
                    (0, _) => "dynamic often",
                    (_, 0) => "structured",
                    _ => "structured and dynamic",
                }
            }
        };
        let part = match datum.section {
            None => "whole",
            Some(_) if !datum.is_slab() => "gaps",
            Some(_) if matches!(datum.spans()[..], [_, .., slowest] if slowest.start > 0) => "rows",
            Some(_) => "section",
        };
        let store = self.place(datum)?.map(|place| &self.stores[place.store]);
        let home = match store.map_or((datum.leaf().declare, datum.leaf().storage), |store| {
            (store.declare, store.storage)
        }) {
            (None, _) if datum.variable.struct_count().is_some() => "array of structs",
            (None, _) if datum.leaf().name.contains('.') => "nested",
            (None, _) => "",
            (Some(Declare::Link), _) => "linked",
            (_, Storage::Static) => "declared",
            _ => "declared and allocated",
        };
        let (pointer, queued) = (self.pointer_state(datum)?, self.queue().is_some());
        self.situations.push((
            self.now(),
            Situation { action, clause, data: datum.kind(), part, state, pointer, home, queued },
        ));
        Ok(())
    }
}
