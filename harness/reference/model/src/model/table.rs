//! Carries out the data actions that `accord_environment` decides on, and notes where the specification leaves them open.

pub(super) use accord_environment::{Counter, Presence};
use accord_environment::{Counts, Mapping, Modifiers, Violation};
use accord_events::Direction;

use super::memory::Place;
use super::values::{Line, Values};
use super::{Action, Contested, Model, Run, Stop};
use crate::Side;
use crate::program::{Clause, Datum};
use crate::refusal::invalid;
use crate::scenario::Modifier;
use crate::{Bounds, ExpectedTransfer};

/// The two sides of a mapping.
#[derive(Debug, Clone)]
pub(super) struct Pair {
    pub host: Place,
    pub device: Place,
    /// Made by `acc_map_data`, so the memory is the program's.
    pub borrowed: bool,
}

impl Pair {
    /// The device copy of a part of the host data.
    pub fn copy_of(&self, host: &Place) -> Place {
        let start = host.range.start - self.host.range.start;
        self.device.part(start..start + host.len())
    }
}

/// One variable of a data clause, with the bounds that it had when the directive was reached.
#[derive(Debug, Clone)]
pub(super) struct Request {
    pub clause: Clause,
    pub modifier: Option<Modifier>,
    pub datum: Datum,
    pub place: Place,
    /// No clause names it. No program can tell how much of it is then copied, beyond what its kernel
    /// reads and writes, so only the values are owed.
    pub is_implicit: bool,
}

const NO_ELEMENTS: Stop = Stop::Open("data.section.zero-length", "a section of no elements");

impl Request {
    fn action(&self) -> accord_environment::Action {
        let has = |one: Modifier| self.modifier == Some(one);
        let modifiers = Modifiers {
            always_in: has(Modifier::Always) || has(Modifier::AlwaysIn),
            always_out: has(Modifier::Always) || has(Modifier::AlwaysOut),
            zero: has(Modifier::Zero),
            capture: false,
        };
        let clause = self.clause.counting().expect("only a clause that counts makes a request");
        accord_environment::Action { clause, modifiers }
    }
}

impl From<Violation> for Stop {
    fn from(Violation { classes, rule }: Violation) -> Self {
        Self::Error(classes, rule)
    }
}

impl Model {
    pub(super) fn presence(&self, place: &Place) -> Presence {
        self.table.presence(&place.addresses())
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.table.iter().map(|mapping| &mapping.copy)
    }

    /// The errors of section 2.7.3, which come before any action.
    pub(super) fn admit(&self, request: &Request) -> Run<()> {
        if !request.datum.is_slab() {
            return Err(Violation::NOT_CONTIGUOUS.into());
        }
        Err(match (self.presence(&request.place), request.clause) {
            _ if request.place.len() == 0 => NO_ELEMENTS,
            (Presence::Partly, Clause::Copy) if request.is_implicit => {
                Stop::Open("implicit.aggregate.copy", "an implicit copy of partly present data")
            }
            // As with an implicit copy, a compiler may look only for the part that the construct uses.
            (Presence::Partly, Clause::Present) if request.is_implicit => {
                Stop::Open("data.partly-present", "`default(present)` on partly present data")
            }
            (Presence::Partly, Clause::NoCreate) => {
                Stop::Open("data.no-create.absent", "`no_create` of partly present data")
            }
            (presence, _) => match request.action().violation(presence) {
                Some(violation) => violation.into(),
                None => return Ok(()),
            },
        })
    }

    /// The entry action of a clause. False if it counted nothing.
    pub(super) fn enter(&mut self, request: &Request, counter: Counter) -> Run<bool> {
        let Request { datum, place, .. } = request;
        let presence = self.presence(place);
        let entry = request.action().entry(presence != Presence::Absent);
        self.cite(entry.rule);
        let index = match presence {
            Presence::Present(index) => index,
            _ if entry.allocates => self.map(datum, place)?,
            _ => return Ok(false),
        };
        *self.table[index].counts.of(counter) += 1;
        let device = self.table[index].copy.copy_of(place);
        if entry.uploads {
            self.transfer(Direction::Upload, datum, place, &device)?;
            self.allow_narrowing(request);
        }
        if entry.zeroes {
            self.zero(datum, &device);
        }
        Ok(true)
    }

    /// Whether the exit action of a clause would lower a counter.
    pub(super) fn is_counted(&mut self, place: &Place, counter: Counter) -> bool {
        matches!(self.presence(place), Presence::Present(i) if *self.table[i].counts.of(counter) > 0)
    }

    /// The exit action of a clause.
    pub(super) fn exit(&mut self, request: &Request, counter: Counter) -> Run<()> {
        let Request { datum, place, .. } = request;
        let index = match self.presence(place) {
            Presence::Present(index) if self.table[index].counts.lower(counter) => index,
            _ => {
                self.cite("count.zero.no-op");
                return Ok(());
            }
        };
        let Mapping { copy: pair, counts, .. } = self.table[index].clone();
        if pair.borrowed && counts.dynamic == 0 {
            return Err(Stop::Open("api.map.pinned", "a last release of data from `acc_map_data`"));
        }
        let exit = request.action().exit(counter, counts);
        self.cite(exit.rule);
        if exit.releases {
            self.detach_all(datum, &pair.device);
        }
        if exit.downloads {
            self.transfer(Direction::Download, datum, place, &pair.copy_of(place))?;
            self.allow_narrowing(request);
            if exit.releases && *place != pair.host {
                self.cite("count.subrange");
                self.widen(Direction::Download, &pair.host, &pair.device)?;
            }
        }
        if exit.releases { self.unmap(index) } else { Ok(()) }
    }

    /// Allocates a device copy, with both counters at zero, and returns its index.
    pub(super) fn map(&mut self, datum: &Datum, host: &Place) -> Run<u64> {
        let device = self.new_store(datum.leaf(), host.len(), Side::Device);
        self.touch_for(Contested::Allocation, &device, true, self.queue())?;
        self.step().allocated += self.bytes(host);
        let pair = Pair { host: host.clone(), device, borrowed: false };
        Ok(self.table.insert(host.addresses(), pair, Counts::default()))
    }

    pub(super) fn unmap(&mut self, index: u64) -> Run<()> {
        let Some(Mapping { copy: pair, .. }) = self.table.remove(index) else { return Ok(()) };
        self.step().released += self.bytes(&pair.host);
        self.destroy(pair.device.store, self.queue())
    }

    fn zero(&mut self, datum: &Datum, device: &Place) {
        self.cite("data.zero");
        self.set_values(device, &Values::new(device.len(), Some(Line::constant(0))));
        self.actions.push(Action::Zero { to: self.extent(device), queue: self.queue() });
        // Sending zeros is one way to clear memory.
        self.expect(Direction::Upload, datum, Bounds { least: 0, most: self.bytes(device) });
    }

    pub(super) fn expect(&mut self, direction: Direction, datum: &Datum, bytes: Bounds) {
        let due = if self.queue().is_some() { usize::MAX } else { self.now() };
        let variable = datum.to_string();
        self.step().transfers.push(ExpectedTransfer { direction, variable, bytes, due });
    }

    pub(super) fn transfer(
        &mut self,
        direction: Direction,
        datum: &Datum,
        host: &Place,
        device: &Place,
    ) -> Run<()> {
        self.copy_pointers(direction, datum, host, device)?;
        let most = self.bytes(host);
        // So little can travel as a kernel argument or a fill, so no copy is owed.
        let least = if most < accord_events::SMALLEST_USER_COPY { 0 } else { most };
        self.expect(direction, datum, Bounds { least, most });
        let (from, to) = ends(direction, host, device);
        self.copy(from, to)
    }

    pub(super) fn copy(&mut self, from: &Place, to: &Place) -> Run<()> {
        let queue = self.queue();
        self.touch(from, false, queue)?;
        self.touch(to, true, queue)?;
        self.set_values(to, &self.values(from));
        self.note_copy(from, to);
        self.actions.push(Action::Copy { from: self.extent(from), to: self.extent(to), queue });
        Ok(())
    }

    /// Lets the latest transfer move less, or nothing.
    fn allow_narrowing(&mut self, request: &Request) {
        if let Some(last) = self.step().transfers.last_mut().filter(|_| request.is_implicit) {
            last.bytes.least = 0;
        }
    }

    /// Lets the latest transfer also move anything else in a range around it.
    fn widen(&mut self, direction: Direction, host: &Place, device: &Place) -> Run<()> {
        let (from, to) = ends(direction, host, device);
        self.touch_for(Contested::OptionalCopy, from, false, self.queue())?;
        self.touch_for(Contested::OptionalCopy, to, true, self.queue())?;
        self.set_values(to, &self.values(to).either(&self.values(from)));
        self.note_optional_copy(to);
        let most = self.bytes(host);
        self.step().transfers.last_mut().into_iter().for_each(|last| last.bytes.most = most);
        Ok(())
    }

    /// One variable of an `update` directive.
    pub(super) fn update(
        &mut self,
        direction: Direction,
        datum: &Datum,
        if_present: bool,
    ) -> Run<()> {
        let Some(whole) = self.whole(datum)? else {
            return Err(Stop::Open("data.null-pointer", "`update` of a null pointer"));
        };
        let hull = self.existing(Side::Host, datum)?;
        let presence = self.presence(&hull);
        match presence {
            _ if hull.len() == 0 => return Err(NO_ELEMENTS),
            Presence::Absent if if_present => {
                self.cite("update.if-present");
                return Ok(());
            }
            Presence::Partly if if_present || !datum.is_slab() => {
                return Err(Stop::Open(
                    "update.if-present",
                    "this `update` of partly present data",
                ));
            }
            _ => Violation::of_update(presence).map_or(Ok(()), Err)?,
        }
        let device_hull = self.device_copy(datum, &hull)?;
        if self.names_absent_descriptor(datum)? {
            let what = "`update` of a Fortran member whose struct is absent";
            return Err(Stop::Open("update.transfer", what));
        }
        self.cite("update.transfer");
        if datum.is_slab() {
            return self.transfer(direction, datum, &hull, &device_hull);
        }
        self.cite("update.noncontiguous");
        let mut least = 0;
        for piece in datum.pieces() {
            let host = whole.part(piece);
            let device = self.device_copy(datum, &host)?;
            let (from, to) = ends(direction, &host, &device);
            self.copy(from, to)?;
            least += self.bytes(&host);
        }
        self.expect(direction, datum, Bounds { least, most: least });
        self.widen(direction, &hull, &device_hull)
    }

    /// The device copy of data that device code or `use_device` names.
    pub(super) fn device_copy(&self, datum: &Datum, host: &Place) -> Run<Place> {
        let pair = self.pairs().find(|pair| pair.host.contains(host));
        let absent = || invalid!("`{datum}` is used on the device, where it is not present");
        Ok(pair.ok_or_else(absent)?.copy_of(host))
    }
}

fn ends<'a>(direction: Direction, host: &'a Place, device: &'a Place) -> (&'a Place, &'a Place) {
    if direction == Direction::Upload { (host, device) } else { (device, host) }
}
