//! Searches one variable, and what it points at, for a range of bytes.

mod pointers;

use crate::array::{Elements, Shape};
use crate::evaluate::Context;
use crate::heap;
use crate::memory::is_real;
use crate::path::{Path, Step};
use crate::query::{Candidate, Evidence, Query, Row};
use crate::types::{Array, Kind, Type};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// It bounds the recursion, and so the use of the stack.
const DEEPEST_PART: u32 = 40;

pub(crate) struct Search<'a> {
    query: &'a Query<'a>,
    context: Context<'a>,
    path: Path,
    depth: u32,
    pointers: u32,
    rows: Vec<Row>,
    /// The records that pointers have led to, by address and type.
    seen: BTreeSet<(u64, usize)>,
    best: Option<Candidate>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(query: &'a Query<'a>, context: Context<'a>, path: Path) -> Self {
        let (depth, pointers, rows, seen, best) = Default::default();
        Self { query, context, path, depth, pointers, rows, seen, best }
    }

    /// Looks in the variable's own storage.
    pub(crate) fn inside(mut self, of: &Arc<Type>, address: u64) -> Option<Candidate> {
        self.look_inside(of, address);
        self.best
    }

    /// Looks behind the variable's pointers and descriptors.
    pub(crate) fn behind(mut self, of: &Arc<Type>, address: u64) -> Option<Candidate> {
        self.follow(of, address);
        self.best
    }

    fn holds(&self, extent: &Range<u64>) -> bool {
        let range = &self.query.range;
        is_real(extent.start) && extent.start <= range.start && range.end <= extent.end
    }

    fn within<T>(&mut self, step: Option<Step>, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let length = self.path.steps.len();
        (self.depth < DEEPEST_PART).then(|| {
            self.path.steps.extend(step);
            self.depth += 1;
            let result = look(self);
            self.depth -= 1;
            self.path.steps.truncate(length);
            result
        })
    }

    fn offer(&mut self, elements: Elements, evidence: Evidence) {
        let (path, rows) = (self.path.clone(), self.rows.clone());
        let candidate = Candidate { path, elements, evidence, pointers: self.pointers, rows };
        self.best = self.query.better(self.best.take(), Some(candidate));
    }

    fn look_inside(&mut self, of: &Arc<Type>, address: u64) {
        if let Some((steps, elements)) = self.smallest_part(of, address) {
            self.offer_part(steps, elements);
        } else if let Kind::Array(array @ Array { data: None, .. }) = &of.kind
            && of.bytes.is_none()
            && let Some(elements) = Elements::of_array(self.context, array, address)
            && elements.extent().is_none()
        {
            self.guess(elements);
        }
    }

    fn offer_part(&mut self, steps: Vec<Step>, elements: Elements) {
        let length = self.path.steps.len();
        self.path.steps.extend(steps);
        self.offer(elements, Evidence::Bounds);
        self.path.steps.truncate(length);
    }

    /// The smallest part of an object that holds the range, and the way there.
    fn smallest_part(&mut self, of: &Arc<Type>, address: u64) -> Option<(Vec<Step>, Elements)> {
        let extent = of.bytes.map(|bytes| address..address.saturating_add(bytes));
        if extent.as_ref().is_some_and(|extent| !self.holds(extent)) {
            return None;
        }
        match &of.kind {
            Kind::Array(array @ Array { data: None, .. }) => {
                return self.smallest_array(Elements::of_array(self.context, array, address)?);
            }
            Kind::Record(record) if extent.as_ref() != Some(&self.query.range) => {
                for member in &record.members {
                    let at = address.wrapping_add(member.offset);
                    let part = self.within(None, |search| search.smallest_part(&member.of, at));
                    let Some((mut steps, elements)) = part.flatten() else { continue };
                    steps.splice(..0, member.name.map(Step::Member));
                    if !steps.is_empty() {
                        return Some((steps, elements));
                    }
                }
            }
            _ => {}
        }
        let whole = Elements { address, shape: Shape::default(), element: of.clone() };
        extent.map(|_| (Vec::new(), whole))
    }

    /// The array if it holds the range, or else an array inside one of its elements that does.
    fn smallest_array(&mut self, elements: Elements) -> Option<(Vec<Step>, Elements)> {
        elements.extent().filter(|extent| self.holds(extent))?;
        let start = self.query.range.start;
        let offset = start.wrapping_sub(elements.address) as i64;
        let Some((subscripts, within)) = elements.shape.subscripts(offset) else {
            return Some((Vec::new(), elements));
        };
        // A section with a stride has gaps.
        if !elements.shape.has(&subscripts) || Some(within) >= elements.element.bytes {
            return None;
        }
        let part =
            self.within(None, |search| search.smallest_part(&elements.element, start - within));
        match part.flatten().filter(|(_, inner)| !inner.shape.0.is_empty()) {
            Some((mut steps, inner)) => {
                steps.insert(0, Step::Subscripts(subscripts));
                Some((steps, inner))
            }
            None => Some((Vec::new(), elements)),
        }
    }

    /// Offers an array of which only the start is known.
    fn guess(&mut self, elements: Elements) {
        let start = self.query.range.start;
        if !is_real(elements.address) || elements.address > start {
            return;
        }
        if elements.address == start {
            return self.offer(elements, Evidence::SameStart);
        }
        match heap::block_bytes(self.context.memory, elements.address) {
            Some(bytes) if self.query.range.end - elements.address <= bytes => {
                self.offer(elements, Evidence::SameBlock);
            }
            Some(_) => {}
            None => self.offer(elements, Evidence::Below),
        }
    }
}
