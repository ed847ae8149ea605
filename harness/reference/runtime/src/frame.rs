//! A directive that a thread has begun and not yet ended.

use crate::private::Private;
use crate::variable::{Data, Variable};
use accord_abi::{Setting, Site};
use accord_environment::Action;
use std::ops::Range;

/// One of a site's variables.
#[derive(Debug)]
pub struct Told {
    pub about: &'static accord_abi::Variable,
    pub variable: Variable,
    /// The memory that it names, once the frame is entered.
    pub data: Data,
    /// Where the code inside finds it.
    pub bound: u64,
    pub private: Option<Private>,
}

/// A data action on some memory.
#[derive(Debug, Clone)]
pub struct Request {
    pub name: &'static str,
    pub action: Action,
    pub data: Data,
    pub is_implicit: bool,
}

/// What a region took on entry, and gives back at its end.
#[derive(Debug, Default)]
pub struct Held {
    pub counted: Vec<Request>,
    /// The addresses of pointers.
    pub attached: Vec<u64>,
}

#[derive(Debug)]
pub struct Frame {
    pub site: &'static Site,
    pub values: Vec<i64>,
    pub variables: Vec<Option<Told>>,
    pub latest: usize,
    /// For the variable that is told of next.
    pub next_parent: Option<Range<u64>>,
    /// The device and the queue of a region that acts on a device.
    pub target: Option<(usize, Option<i32>)>,
    pub held: Held,
    /// The gangs or the iterations that have begun.
    pub begun: u64,
    /// A compute construct's gangs in each dimension.
    pub gangs: [u64; 3],
    pub is_entered: bool,
}

impl Frame {
    pub fn new(site: &'static Site) -> Self {
        Self {
            site,
            values: vec![0; site.settings.len()],
            variables: site.variables.iter().map(|_| None).collect(),
            latest: 0,
            next_parent: None,
            target: None,
            held: Held::default(),
            begun: 0,
            gangs: [1; 3],
            is_entered: false,
        }
    }

    pub fn values(&self, wanted: Setting) -> impl Iterator<Item = i64> {
        self.site
            .settings
            .iter()
            .zip(&self.values)
            .filter(move |it| *it.0 == wanted)
            .map(|it| *it.1)
    }

    pub fn value(&self, wanted: Setting) -> Option<i64> {
        self.values(wanted).next()
    }

    pub fn told(&mut self, index: i32) -> Option<&mut Told> {
        self.variables.get_mut(index as usize)?.as_mut()
    }

    pub fn latest(&mut self) -> Option<&mut Variable> {
        self.told(self.latest as i32).map(|it| &mut it.variable)
    }

    pub fn all(&self) -> impl Iterator<Item = &Told> {
        self.variables.iter().flatten()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Told> {
        self.variables.iter_mut().flatten()
    }

    /// The running gang's place in a dimension, counted from 1, and the gangs in it.
    pub fn gang(&self, dimension: u8) -> (u64, u64) {
        let (lower, rest) = self.gangs.split_at(usize::from(dimension.clamp(1, 3)) - 1);
        (self.begun.saturating_sub(1) / lower.iter().product::<u64>() % rest[0], rest[0])
    }
}
