//! The part of a search that follows pointers, descriptors and containers.

use super::Search;
use crate::array::{Elements, Shape};
use crate::heap;
use crate::memory::is_real;
use crate::path::{Step, THIS};
use crate::query::{Candidate, Evidence, REACHES, Row};
use crate::types::{Array, Kind, Reach, Type};
use std::sync::Arc;

const MOST_POINTERS_IN_A_ROW: u32 = 6;
/// The nearest reach covers it whole, so it is visited in its own order.
const SMALL_TABLE: u64 = 2 * REACHES[0] + 1;

impl Search<'_> {
    pub(super) fn follow(&mut self, of: &Arc<Type>, address: u64) {
        if !of.has_pointers || self.pointers == MOST_POINTERS_IN_A_ROW || !self.query.spend() {
            return;
        }
        let context = self.context;
        let word = |offset| context.memory.word(address.wrapping_add(offset));
        let is_indirect =
            !matches!(of.kind, Kind::Record(_) | Kind::Array(Array { data: None, .. }));
        self.pointers += u32::from(is_indirect);
        match &of.kind {
            Kind::Record(record) => {
                for member in
                    record.members.iter().filter(|it| it.is_followed && it.of.has_pointers)
                {
                    let at = address.wrapping_add(member.offset);
                    self.within(member.name.map(Step::Member), |search| {
                        search.follow(&member.of, at)
                    });
                }
            }
            Kind::Array(array) => match Elements::of_array(context, array, address) {
                Some(elements) if is_indirect => self.visit_array(elements),
                Some(elements) => self.follow_elements(&elements),
                None => {}
            },
            Kind::Vector { element, begin, end } => {
                let element = context.file.types.type_at(*element);
                if let Some((begin, end)) = word(*begin).zip(word(*end)) {
                    let count = end.checked_sub(begin).zip(element.bytes);
                    let count = count.and_then(|(all, each)| all.checked_div(each));
                    let elements = Elements::in_row(context, begin, count, element);
                    if let Some(elements) = elements.filter(|_| count.is_some()) {
                        self.visit_array(elements);
                    }
                }
            }
            Kind::Pointer { target, reach } => {
                if let Some(address) = word(0).filter(|address| is_real(*address)) {
                    let target =
                        target.map_or_else(Type::unknown, |id| context.file.types.type_at(id));
                    self.visit_target(&target, address, *reach);
                }
            }
            Kind::Plain | Kind::Opaque => {}
        }
        self.pointers -= u32::from(is_indirect);
    }

    fn visit_target(&mut self, target: &Arc<Type>, address: u64, reach: Reach) {
        if target.has_pointers && !self.seen.insert((address, target.id.0)) {
            return;
        }
        if reach != Reach::Unknown {
            self.look_inside(target, address);
            let is_string = matches!((&target.kind, target.bytes), (Kind::Plain, None));
            if address == self.query.range.start && (is_string || reach == Reach::ExtensibleObject)
            {
                let whole = Elements { address, shape: Shape::default(), element: target.clone() };
                self.offer(whole, Evidence::SameStart);
            }
            return self.follow(target, address);
        }
        let is_record = matches!(target.kind, Kind::Record(_) | Kind::Vector { .. });
        if !is_record && !target.has_pointers {
            if self.may_be_nearest(address)
                && let Some(row) = Elements::in_row(self.context, address, None, target.clone())
            {
                self.guess(row);
            }
            return;
        }
        let is_this = self.path.root == THIS && self.pointers == 1;
        let is_single = is_this || target.is_extensible();
        let memory = self.context.memory;
        let count = target.bytes.filter(|_| !is_this).and_then(|bytes| {
            if !is_record {
                return heap::block_bytes(memory, address)?.checked_div(bytes);
            }
            let several = heap::several_objects(memory, address, bytes).filter(|_| !is_single);
            several.or_else(|| heap::counted_objects(memory, address, bytes))
        });
        if is_record && count.is_none() {
            self.within(Some(Step::Arrow), |search| {
                search.look_inside(target, address);
                search.follow(target, address);
            });
            if is_single || !self.may_be_nearest(address) {
                return;
            }
        }
        let Some(row) = Elements::in_row(self.context, address, count, target.clone()) else {
            return;
        };
        if is_record && count.is_none() { self.guess(row) } else { self.visit_array(row) }
    }

    /// Spares the look at the heap for most rows of a table.
    fn may_be_nearest(&self, address: u64) -> bool {
        let is_nearer =
            |best: &Candidate| best.evidence > Evidence::Below && best.elements.address > address;
        address <= self.query.range.start && !self.best.as_ref().is_some_and(is_nearer)
    }

    fn visit_array(&mut self, elements: Elements) {
        if let Some((steps, part)) = self.smallest_array(elements.clone()) {
            return self.offer_part(steps, part);
        }
        self.follow_elements(&elements);
        if elements.extent().is_none() {
            self.guess(elements);
        }
    }

    fn follow_elements(&mut self, elements: &Elements) {
        if !elements.element.has_pointers {
            return;
        }
        let mut subscripts = vec![0; elements.shape.0.len()];
        let (table, count) = (elements.address, elements.shape.count());
        let visited = count.min(self.query.reach.get().saturating_mul(2).saturating_add(1));
        self.query.has_skipped.set(self.query.has_skipped.get() || visited < count);
        let last = self.query.last_rows.borrow().get(&table).copied().unwrap_or(0);
        for turn in 0..visited {
            // Outwards from the last row, and round the table's ends.
            let distance = turn.div_ceil(2);
            let number = match turn % 2 {
                _ if count <= SMALL_TABLE => turn,
                1 => (last % count + distance) % count,
                _ => (last % count + count - distance) % count,
            };
            let offset = elements.shape.nth(number, &mut subscripts);
            let Some(offset) = offset.filter(|_| self.query.spend()) else { return };
            let at = elements.address.wrapping_add_signed(offset);
            let step = Step::Subscripts(subscripts.clone());
            let is_at_edge = visited < count && turn + 2 >= visited;
            self.rows.push(Row { table, number, is_at_edge });
            self.within(Some(step), |search| search.follow(&elements.element, at));
            self.rows.pop();
        }
    }
}
