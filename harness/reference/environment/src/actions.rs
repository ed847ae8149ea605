//! The data actions of section 2.7.2, and the errors of section 2.7.3. Rules are named by their ids in the catalog.

use crate::Presence;
use accord_events::ErrorClass;
use serde::{Deserialize, Serialize};

/// A data clause that counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Clause { Copy, Copyin, Copyout, Create, NoCreate, Present, Delete, DeviceResident }

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifiers {
    pub always_in: bool,
    pub always_out: bool,
    pub zero: bool,
    pub capture: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub clause: Clause,
    #[serde(default, skip_serializing_if = "Modifiers::is_empty")]
    pub modifiers: Modifiers,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    Structured,
    Dynamic,
    /// The dynamic counter, taken straight to zero.
    Finalize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    pub structured: u32,
    pub dynamic: u32,
}

/// The rule requires one of these errors. The first fits best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Violation {
    pub classes: &'static [ErrorClass],
    pub rule: &'static str,
}

/// What is done on entry, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub allocates: bool,
    pub counts: bool,
    pub uploads: bool,
    pub zeroes: bool,
    pub rule: &'static str,
}

/// What is done on exit, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exit {
    pub downloads: bool,
    pub releases: bool,
    pub rule: &'static str,
}

impl Modifiers {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Counts {
    pub fn of(&mut self, counter: Counter) -> &mut u32 {
        match counter {
            Counter::Structured => &mut self.structured,
            Counter::Dynamic | Counter::Finalize => &mut self.dynamic,
        }
    }

    /// False if the counter was zero already, in which case the clause does nothing at all.
    pub fn lower(&mut self, counter: Counter) -> bool {
        let count = self.of(counter);
        let was_counted = *count > 0;
        *count = if counter == Counter::Finalize { 0 } else { count.saturating_sub(1) };
        was_counted
    }

    pub fn is_zero(self) -> bool {
        self == Self::default()
    }
}

impl Violation {
    pub const NOT_CONTIGUOUS: Self =
        Self { classes: &[ErrorClass::InvalidDataSection], rule: "data.section.contiguous" };

    /// For `update`, which needs all of its data.
    pub fn of_update(presence: Presence) -> Option<Self> {
        let classes: &[_] = match presence {
            Presence::Present(_) => return None,
            Presence::Absent => &[ErrorClass::NotPresent],
            Presence::Partly => &[ErrorClass::PartlyPresent, ErrorClass::NotPresent],
        };
        Some(Self { classes, rule: "update.errors" })
    }
}

impl From<Clause> for Action {
    fn from(clause: Clause) -> Self {
        Self { clause, modifiers: Modifiers::default() }
    }
}

impl Action {
    /// The errors come before any action.
    pub fn violation(self, presence: Presence) -> Option<Violation> {
        use ErrorClass::{NotPresent, PartlyPresent};
        let (classes, rule): (&[_], _) = match (presence, self.clause) {
            (Presence::Absent, Clause::Present) => (&[NotPresent], "data.present.absent-error"),
            (Presence::Partly, Clause::Present) => {
                (&[PartlyPresent, NotPresent], "data.partly-present")
            }
            (Presence::Partly, Clause::NoCreate) => return None,
            (Presence::Partly, _) => (&[PartlyPresent], "data.partly-present"),
            (Presence::Absent | Presence::Present(_), _) => return None,
        };
        Some(Violation { classes, rule })
    }

    pub fn entry(self, is_present: bool) -> Entry {
        let allocates = !is_present && self.clause != Clause::NoCreate;
        let copies = matches!(self.clause, Clause::Copy | Clause::Copyin);
        let rule = match (self.clause, is_present) {
            (Clause::Copy, false) => "data.copy.absent",
            (Clause::Copy, true) => "data.copy.present-no-transfer",
            (Clause::Copyin, false) => "data.copyin.absent",
            (Clause::Copyin, true) => "data.copyin.present-no-transfer",
            (Clause::Copyout, _) => "data.copyout.entry",
            (Clause::NoCreate, false) => "data.no-create.absent",
            (Clause::NoCreate, true) => "data.no-create.present",
            (Clause::Present, _) => "data.present.counts",
            (Clause::DeviceResident, _) => "declare.device-resident",
            (Clause::Create | Clause::Delete, _) => "data.create",
        };
        Entry {
            allocates,
            counts: is_present || allocates,
            uploads: copies && (allocates || self.modifiers.always_in),
            zeroes: allocates && self.modifiers.zero,
            rule,
        }
    }

    /// `left` are the counts after `counter` was [lowered](Counts::lower).
    pub fn exit(self, counter: Counter, left: Counts) -> Exit {
        let rule = match (counter, left.structured, left.dynamic) {
            (Counter::Finalize, ..) => "count.finalize",
            (_, 0, 0) => match self.clause {
                Clause::Copy => "data.copy.exit",
                Clause::Copyin => "data.copyin.exit",
                Clause::Copyout => "data.copyout.exit",
                Clause::Delete => "data.delete",
                Clause::Present | Clause::NoCreate => "data.present.counts",
                Clause::Create | Clause::DeviceResident => "data.create",
            },
            (Counter::Structured, 0, _) | (Counter::Dynamic, _, 0) => "count.independent",
            (Counter::Structured, ..) => "count.structured",
            (Counter::Dynamic, ..) => "count.dynamic",
        };
        let copies = matches!(self.clause, Clause::Copy | Clause::Copyout);
        let releases = left.is_zero();
        Exit { downloads: copies && (releases || self.modifiers.always_out), releases, rule }
    }
}
