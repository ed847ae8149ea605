//! What the runtime does, as its observers hear of it: accord's trace, and the program's own callbacks.

mod callbacks;
mod records;
mod trace;

use crate::error::Error;
use crate::section::Section;
use accord_abi::Habit;
pub use accord_abi::watch::Context;
use accord_events::{Construct, Direction};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Debug, Clone, Copy)]
pub struct Bytes {
    /// Empty if it is not known.
    pub name: &'static str,
    /// 0 for memory that stands for no host data.
    pub host: u64,
    pub device: u64,
    pub count: u64,
    pub is_implicit: bool,
}

impl Bytes {
    pub fn of(name: &'static str, section: &Section, shift: u64, is_implicit: bool) -> Self {
        let host = section.hull().start;
        Self { name, host, device: host.wrapping_add(shift), count: section.bytes(), is_implicit }
    }

    pub fn on_device(addresses: &Range<u64>) -> Self {
        Self {
            name: "",
            host: 0,
            device: addresses.start,
            count: addresses.end - addresses.start,
            is_implicit: false,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    pub gangs: [u64; 3],
    pub workers: u64,
    pub lanes: u64,
}

#[derive(Debug)]
pub enum Happening {
    Began(Construct),
    Ended(Construct),
    Allocated(Bytes),
    Freed(Bytes),
    Mapped(Bytes),
    Unmapped(Bytes),
    Copied(Direction, Bytes),
    CopiedOnDevice(Bytes),
    Zeroed(Bytes),
    Launched(Geometry),
    /// The code of a compute construct has run.
    Finished,
    OnHost,
    NewQueue,
    /// The context's queue, or the host, waits for this queue.
    Waited {
        device: usize,
        queue: i32,
    },
    Relied {
        habit: Habit,
        name: &'static str,
    },
    /// Device code touched an address that has no memory. `Failed` follows.
    Faulted {
        address: u64,
    },
    Failed(Error),
}

static IS_WANTED: AtomicBool = AtomicBool::new(false);

/// Whether anyone listens.
pub fn is_wanted() -> bool {
    IS_WANTED.load(Relaxed)
}

/// Finds the observers, the first time that it is called. They may call routines that come back here.
pub fn start() {
    static HAS_STARTED: AtomicBool = AtomicBool::new(false);
    if !HAS_STARTED.load(Relaxed) && !HAS_STARTED.swap(true, Relaxed) {
        IS_WANTED.fetch_or(trace::start(), Relaxed);
        callbacks::load_libraries();
    }
}

pub fn tell(context: &Context, happening: &Happening) {
    if let Happening::Failed(Error { class, message, .. }) = happening {
        crate::watch::tell(context, accord_abi::watch::Event::Stop { class: *class, message });
    }
    trace::record(context, happening);
    callbacks::call(context, happening);
}
