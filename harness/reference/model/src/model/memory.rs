//! Host and device storage, and what each name is bound to.

use std::ops::Range;

use super::values::{Line, Values};
use super::{Action, Model, Run};
use crate::Side;
use crate::program::{Class, Datum, Variable};
use crate::refusal::{invalid, limit, require};
use crate::scenario::{Declare, Element, Storage};

/// What the less plain of two racing accesses is for, from the plainest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contested {
    /// A statement or a transfer.
    Data,
    /// The release of the memory.
    Release,
    /// The pointer in the device copy of a struct.
    Attachment,
    /// An allocation on a queue, which an implementation may make at once.
    Allocation,
    /// A transfer that an implementation may widen to these elements.
    OptionalCopy,
}

/// One allocation. Its index is its address.
#[derive(Debug, Clone)]
pub(super) struct Store {
    pub name: String,
    pub side: Side,
    pub element: Element,
    pub values: Values,
    /// Its earlier values, if the model keeps [`super::ValueChecks`].
    pub past: Vec<Values>,
    /// Each element's currency, if the model keeps mistakes.
    pub currency: Values,
    /// How the program came by it, which decides who may free it.
    pub storage: Storage,
    pub declare: Option<Declare>,
    pub alive: bool,
}

/// Consecutive elements of one store.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Place {
    pub store: usize,
    pub range: Range<i64>,
}

impl Place {
    /// For the present table. Each store has addresses of its own, and each element takes one.
    pub fn addresses(&self) -> Range<u64> {
        let address = |element: i64| ((self.store as u64) << 32).wrapping_add_signed(element);
        address(self.range.start)..address(self.range.end)
    }

    pub(super) fn len(&self) -> i64 {
        self.range.end - self.range.start
    }

    pub(super) fn part(&self, part: Range<i64>) -> Self {
        let start = self.range.start;
        Self { store: self.store, range: start + part.start..start + part.end }
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.store == other.store
            && self.range.start.max(other.range.start) < self.range.end.min(other.range.end)
    }

    pub(super) fn contains(&self, other: &Self) -> bool {
        self.store == other.store
            && self.range.start <= other.range.start
            && other.range.end <= self.range.end
    }
}

/// Where an address is kept: in a variable, or in a member of the struct in some store.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slot {
    Variable(usize),
    Member { store: usize, member: usize },
}

/// The largest magnitude up to which every integer is exact.
pub(super) fn exact_limit(element: Element) -> i128 {
    match element {
        Element::F32 => 1 << 24,
        Element::I32 => i32::MAX.into(),
        Element::I64 | Element::F64 => 1 << 53,
    }
}

impl Model {
    pub(super) fn new_store(&mut self, like: &Variable, len: i64, side: Side) -> Place {
        let Variable { name, element, storage, .. } = like;
        let (name, values) = (name.clone(), Values::new(len, None));
        let store = Store {
            name,
            side,
            element: *element,
            values,
            past: Vec::new(),
            currency: Values::new(len, None),
            storage: *storage,
            declare: like.declare,
            alive: true,
        };
        self.stores.push(store);
        let place = Place { store: self.stores.len() - 1, range: 0..len };
        self.actions.push(Action::Allocate { store: place.store, side, bytes: self.bytes(&place) });
        place
    }

    pub(super) fn bytes(&self, place: &Place) -> u64 {
        place.len() as u64 * self.stores[place.store].element.bytes()
    }

    pub(super) fn side(&self, place: &Place) -> Side {
        self.stores[place.store].side
    }

    pub(super) fn values(&self, place: &Place) -> Values {
        self.stores[place.store].values.slice(place.range.clone())
    }

    pub(super) fn set_values(&mut self, place: &Place, values: &Values) {
        let store = &mut self.stores[place.store];
        if self.checks.is_some() {
            store.past.push(store.values.clone());
        }
        store.values.write(place.range.start, values);
    }

    /// Gives a variable, and each of its members, the storage that it starts with.
    pub(super) fn create(&mut self, variable: &std::sync::Arc<Variable>) {
        let own = variable.allocated.then(|| self.new_store(variable, variable.len(), Side::Host));
        self.addresses.insert(Slot::Variable(variable.id), own.clone());
        for member in variable.members().iter().filter(|member| member.is_indirect()) {
            let target = member.allocated.then(|| self.new_store(member, member.len(), Side::Host));
            let store = own.as_ref().map_or(0, |place| place.store);
            self.addresses.insert(Slot::Member { store, member: member.id }, target);
        }
    }

    /// Gives data its first values, as the emitted program does.
    pub(super) fn fill(&mut self, datum: &Datum) -> Run<()> {
        let leaf = datum.leaf();
        let place = self.place(datum)?;
        let Some(place) = place.filter(|_| leaf.declare != Some(Declare::DeviceResident)) else {
            return Ok(());
        };
        let slope = i128::from(leaf.class != Class::Scalar);
        let values = Values::new(place.len(), Some(Line { base: leaf.initial.into(), slope }));
        limit!(values.largest(), exact_limit(leaf.element), "a first value of `{datum}`");
        self.set_values(&place, &values);
        self.note_write(&place);
        Ok(())
    }

    /// Where the address of `datum` is kept. An inline member has its struct's address.
    pub(super) fn slot(&self, datum: &Datum) -> Slot {
        let own = Slot::Variable(datum.variable.id);
        match (datum.pointer_member(), self.addresses.get(&own)) {
            (Some(member), Some(Some(of))) => Slot::Member { store: of.store, member: member.id },
            _ => own,
        }
    }

    /// What the host keeps in `slot`; `None` is null.
    pub(super) fn address(&self, slot: Slot) -> Option<Place> {
        self.addresses.get(&slot).cloned().flatten()
    }

    /// The whole of the variable in `datum`, which for a member is its struct.
    pub(super) fn owner(&self, datum: &Datum) -> Run<Option<Place>> {
        self.place(&Datum::whole(&datum.variable))
    }

    /// All that the name in `datum` stands for; `None` if it is null.
    pub(super) fn whole(&self, datum: &Datum) -> Run<Option<Place>> {
        let place = self.address(self.slot(datum));
        let alive = place.as_ref().is_none_or(|place| self.stores[place.store].alive);
        require!(alive, "`{}` points at memory that was freed", datum.name());
        Ok(place)
    }

    /// The smallest contiguous place that holds `datum`; `None` if it is null.
    pub(super) fn place(&self, datum: &Datum) -> Run<Option<Place>> {
        Ok(self.whole(datum)?.map(|whole| whole.part(datum.hull())))
    }

    /// As [`Self::place`], for data that must lie on `side` if it is anywhere.
    pub(super) fn place_on(&self, side: Side, datum: &Datum) -> Run<Option<Place>> {
        let place = self.place(datum)?;
        let right = place.as_ref().is_none_or(|place| self.side(place) == side);
        require!(right, "`{datum}` is not a {side} address here");
        Ok(place)
    }

    pub(super) fn existing(&self, side: Side, datum: &Datum) -> Run<Place> {
        Ok(self.place_on(side, datum)?.ok_or_else(|| invalid!("`{datum}` is null here"))?)
    }

    /// Ends a store's life. No mapping may outlive its host data.
    pub(super) fn destroy(&mut self, store: usize, queue: Option<u32>) -> Run<()> {
        let Store { name, values, side, .. } = &self.stores[store];
        let (place, side) = (Place { store, range: 0..values.len() }, *side);
        require!(
            self.pairs().all(|it| it.host.store != store && it.device.store != store),
            "`{name}` goes away while it is mapped; release it first"
        );
        self.touch_for(Contested::Release, &place, true, queue)?;
        self.stores[store].alive = false;
        self.actions.push(Action::Free { store, side, queue });
        Ok(())
    }
}
