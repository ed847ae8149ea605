//! A directive and its clauses, as GCC passes them to libgomp.

use accord_debuginfo::Stack;
use accord_events::Site;
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Compute { function: u64, hosts: u64 },
    OnHost,
    DataStart,
    DataEnd,
    Data,
    Update,
    Memcpy,
    Allocate,
    Other,
}

pub struct Directive {
    pub kind: Kind,
    pub site: Option<Site>,
    pub stack: Stack,
    pub entries: Vec<Entry>,
    /// An entry that was only partly on the device when the directive began.
    pub partly_present: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clause {
    /// `copy`, `copyin`, `copyout`, `create`, or one of `update`'s. An `update` that `is_forced` has
    /// no `if_present`.
    Data {
        up: bool,
        down: bool,
        is_forced: bool,
    },
    Present,
    UseDevice,
    Delete,
    /// `acc_map_data`.
    Adopt,
    /// `no_create`, or a section of no length.
    IfPresent,
    /// The entry's address is already the device's.
    DevicePointer,
    /// A pointer that the runtime sets on the device. The entry's size is its distance from its target.
    Pointer,
    /// The descriptor of a Fortran array.
    Descriptor,
    Other,
}

impl Clause {
    pub const CREATE: Self = Self::Data { up: false, down: false, is_forced: false };
    pub const COPYIN: Self = Self::Data { up: true, down: false, is_forced: false };
    pub const COPYOUT: Self = Self::Data { up: false, down: true, is_forced: false };

    /// The numbers are those of `enum gomp_map_kind`, which is part of libgomp's binary interface.
    fn of(kind: u8) -> Self {
        const FORCE: u8 = 0x80;
        match kind {
            // Plain, "always", implicit and forced.
            0..=3 | 0x11..=0x13 | 0x60..=0x63 | 0x80..=0x83 => {
                Self::Data { up: kind & 1 != 0, down: kind & 2 != 0, is_forced: kind & FORCE != 0 }
            }
            4 | 0x1d | 0x50 => Self::Pointer,
            5 => Self::Descriptor,
            6 => Self::Present,
            7 | 0x17 => Self::Delete,
            8 => Self::DevicePointer,
            9 => Self::CREATE,
            11 | 15 => Self::IfPresent,
            14 => Self::UseDevice,
            _ => Self::Other,
        }
    }

    pub fn uploads(self) -> bool {
        matches!(self, Self::Data { up: true, .. })
    }

    pub fn downloads(self) -> bool {
        matches!(self, Self::Data { down: true, .. })
    }
}

#[derive(Clone)]
pub struct Entry {
    pub clause: Clause,
    pub host: u64,
    pub bytes: u64,
    /// Where its first byte is on the device, as far as the directive has got.
    pub device: Option<u64>,
    /// This directive mapped it.
    pub is_new: bool,
    /// The name of its variable, once that has been looked for.
    pub name: Option<Option<String>>,
}

impl Entry {
    pub fn new(clause: Clause, host: u64, bytes: u64) -> Self {
        // An optional argument that is left out has no address.
        let clause = if host == 0 { Clause::Other } else { clause };
        Self { clause, host, bytes, device: None, is_new: false, name: None }
    }

    pub fn at(self, device: u64) -> Self {
        Self { device: Some(device), ..self }
    }

    /// It names some of the user's data by its host address.
    pub fn is_data(&self) -> bool {
        use Clause::{Adopt, Data, Delete, IfPresent, Present, UseDevice};
        matches!(self.clause, Data { .. } | Present | UseDevice | Delete | Adopt | IfPresent)
    }

    /// At least one byte.
    pub fn host_range(&self) -> Range<u64> {
        self.host..self.host.saturating_add(self.bytes.max(1))
    }

    pub fn device_range(&self) -> Option<Range<u64>> {
        self.device.map(|device| device..device.saturating_add(self.bytes))
    }
}

/// The addresses of three arrays of `count` elements.
pub struct Table {
    pub count: u64,
    pub hosts: u64,
    pub sizes: u64,
    pub kinds: u64,
}

impl Table {
    /// # Safety
    /// The arrays must be there.
    pub unsafe fn entries(&self) -> Vec<Entry> {
        // SAFETY: the caller's promise. A kind's upper byte is an alignment.
        let entry = |index| unsafe {
            let word = |array: u64| (array as *const u64).add(index).read();
            let kind = (self.kinds as *const u16).add(index).read() as u8;
            Entry::new(Clause::of(kind), word(self.hosts), word(self.sizes))
        };
        let mut entries: Vec<_> = (0..self.count as usize).map(entry).collect();
        // GCC makes room for a member's descriptor with an entry like that of data.
        let descriptors = entries.iter().filter(|entry| entry.clause == Clause::Descriptor);
        let descriptors: Vec<_> = descriptors.map(Entry::host_range).collect();
        let room = entries
            .iter_mut()
            .filter(|entry| entry.is_data() && descriptors.contains(&entry.host_range()));
        room.for_each(|entry| entry.clause = Clause::Descriptor);
        entries
    }
}

impl Directive {
    /// Whether the runtime stops the program if the data of this entry is not on the device.
    pub fn needs(&self, entry: &Entry) -> bool {
        match entry.clause {
            Clause::Present | Clause::UseDevice => true,
            Clause::Data { is_forced, .. } => is_forced && self.kind == Kind::Update,
            _ => false,
        }
    }
}
