//! The present table of one device.

use crate::Counts;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, Range};

/// Host addresses that are present, and what stands for them on the device.
#[derive(Debug, Clone)]
pub struct Mapping<Copy> {
    pub host: Range<u64>,
    pub copy: Copy,
    pub counts: Counts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Absent,
    Partly,
    /// Inside the mapping that starts at this address.
    Present(u64),
}

/// Its mappings never overlap. It is indexed by their first addresses.
#[derive(Debug, Clone)]
pub struct Table<Copy>(BTreeMap<u64, Mapping<Copy>>);

impl<Copy> Default for Table<Copy> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Copy> Table<Copy> {
    /// From the highest address down.
    pub fn overlapping(&self, host: &Range<u64>) -> impl Iterator<Item = &Mapping<Copy>> {
        let (start, is_empty) = (host.start, host.is_empty());
        let earlier = self.0.range(..host.end).rev().map(|(_, mapping)| mapping);
        earlier.take_while(move |mapping| !is_empty && mapping.host.end > start)
    }

    pub fn presence(&self, host: &Range<u64>) -> Presence {
        match self.overlapping(host).next() {
            None => Presence::Absent,
            Some(it) if it.host.start <= host.start && host.end <= it.host.end => {
                Presence::Present(it.host.start)
            }
            Some(_) => Presence::Partly,
        }
    }

    /// The mapping that holds all of `host`.
    pub fn holding(&self, host: &Range<u64>) -> Option<&Mapping<Copy>> {
        match self.presence(host) {
            Presence::Present(start) => self.0.get(&start),
            Presence::Absent | Presence::Partly => None,
        }
    }

    /// Maps absent data, and returns its index.
    pub fn insert(&mut self, host: Range<u64>, copy: Copy, counts: Counts) -> u64 {
        let start = host.start;
        self.0.insert(start, Mapping { host, copy, counts });
        start
    }

    pub fn remove(&mut self, start: u64) -> Option<Mapping<Copy>> {
        self.0.remove(&start)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Mapping<Copy>> {
        self.0.values()
    }
}

impl<Copy> Index<u64> for Table<Copy> {
    type Output = Mapping<Copy>;

    fn index(&self, start: u64) -> &Mapping<Copy> {
        &self.0[&start]
    }
}

impl<Copy> IndexMut<u64> for Table<Copy> {
    fn index_mut(&mut self, start: u64) -> &mut Mapping<Copy> {
        self.0.get_mut(&start).expect("an index comes from `presence` or `insert`")
    }
}
