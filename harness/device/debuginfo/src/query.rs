//! The bytes that are to be named, and which of two candidates names them better.

use crate::array::Elements;
use crate::die::Language;
use crate::path::Path;
use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// How many pointers, members and elements a query visits at most, and how many under one variable.
const STEPS_PER_QUERY: u32 = 20_000;
const STEPS_PER_VARIABLE: u32 = 8_500;
/// How far from the last row the searches go that are tried in turn.
pub(crate) const REACHES: [u64; 3] = [3, 100, u64::MAX];

/// Why a candidate is thought to hold the range, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// It starts somewhere below the range, and its end is unknown.
    Below,
    /// It starts a heap block that holds the range.
    SameBlock,
    SameStart,
    /// Its type or descriptor says so.
    Bounds,
}

#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) path: Path,
    pub(crate) elements: Elements,
    pub(crate) evidence: Evidence,
    /// How many lead to it.
    pub(crate) pointers: u32,
    /// The elements of tables that lead to it.
    pub(crate) rows: Vec<Row>,
}

/// An element of an array whose elements have pointers.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub(crate) table: u64,
    pub(crate) number: u64,
    /// Its neighbour was not visited, and may fit better.
    pub(crate) is_at_edge: bool,
}

/// The number of the row that last gave an answer, by its table's address. Programs map rows one after
/// another, so the next search starts there.
pub(crate) type LastRows = RefCell<BTreeMap<u64, u64>>;

pub(crate) struct Query<'a> {
    pub(crate) range: Range<u64>,
    pub(crate) preferred: &'a [String],
    pub(crate) last_rows: &'a LastRows,
    /// How far from the last row a search goes, and whether that has left rows out.
    pub(crate) reach: Cell<u64>,
    pub(crate) has_skipped: Cell<bool>,
    steps_left: Cell<u32>,
    /// What `steps_left` may fall to under the current variable.
    steps_reserved: Cell<u32>,
}

impl Candidate {
    pub(crate) fn is_sure(&self) -> bool {
        self.evidence > Evidence::Below
    }

    /// Whether rows that were left out could hardly give a better one.
    pub(crate) fn is_final(&self) -> bool {
        self.evidence >= Evidence::SameStart
            || (self.is_sure()
                && !self.rows.is_empty()
                && self.rows.iter().all(|it| !it.is_at_edge))
    }

    /// Whether it holds all from `address` up to the range.
    pub(crate) fn reaches_down_to(&self, address: u64) -> bool {
        self.elements.extent().map_or(self.elements.address, |extent| extent.start) <= address
    }
}

impl<'a> Query<'a> {
    pub(crate) fn new(range: Range<u64>, preferred: &'a [String], last_rows: &'a LastRows) -> Self {
        let range = range.start..range.end.max(range.start.saturating_add(1));
        let (reach, has_skipped, steps_reserved) = Default::default();
        let steps_left = STEPS_PER_QUERY.into();
        Self { range, preferred, last_rows, reach, has_skipped, steps_left, steps_reserved }
    }

    pub(crate) fn begin_variable(&self) {
        self.steps_reserved.set(self.steps_left.get().saturating_sub(STEPS_PER_VARIABLE));
    }

    /// Takes one step from the allowance, if any is left.
    pub(crate) fn spend(&self) -> bool {
        let is_left = self.steps_left.get() > self.steps_reserved.get();
        self.steps_left.set(self.steps_left.get() - u32::from(is_left));
        is_left
    }

    /// Whether `name` is a preferred name, or a part of one such as `d%v`.
    pub(crate) fn mentions(&self, name: &str, language: Language) -> bool {
        let is_separator = |letter: char| !letter.is_alphanumeric() && !"_$".contains(letter);
        self.preferred.iter().flat_map(|text| text.split(is_separator)).any(|word| match language {
            Language::C => word == name,
            Language::Fortran => word.eq_ignore_ascii_case(name),
        })
    }

    pub(crate) fn is_preferred(&self, path: &Path) -> bool {
        path.names().next().is_some_and(|root| self.mentions(root, path.language))
    }

    /// The better of two candidates, or the first if they are as good.
    pub(crate) fn better(
        &self,
        first: Option<Candidate>,
        second: Option<Candidate>,
    ) -> Option<Candidate> {
        let (mut first, mut second) = match (first, second) {
            (Some(first), Some(second)) => (first, second),
            (first, second) => return first.or(second),
        };
        // One block may be cut into several arrays, or into rows.
        let mut pair = [&mut first, &mut second];
        pair.sort_by_key(|candidate| candidate.elements.address);
        if (pair[0].evidence, pair[1].evidence) == (Evidence::SameBlock, Evidence::Below) {
            pair[1].evidence = Evidence::SameBlock;
        }
        Some(if self.merit(&second) > self.merit(&first) { second } else { first })
    }

    fn merit(&self, candidate: &Candidate) -> impl Ord + use<> {
        let Candidate { path, elements, evidence, pointers, .. } = candidate;
        let is_written = path.names().all(|name| self.mentions(name, path.language));
        let is_typed = elements.element.bytes.is_some();
        let nearness = if *evidence < Evidence::SameStart { elements.address } else { 0 };
        let bytes = elements.extent().map(|extent| extent.end - extent.start);
        (
            candidate.is_sure(),
            is_written,
            is_typed,
            *evidence,
            nearness,
            Reverse((bytes, *pointers)),
        )
    }
}
