//! How the checker follows the virtual GPU. The two are separate libraries in one process, built
//! together. While a checker is there, all work runs as soon as it is issued.

use crate::{Observer, Shape};
use accord_events::{Event, StreamId};
use std::ffi::CStr;

/// The function that the checker's library exports, of type [`Find`].
pub const SYMBOL: &CStr = c"accord_driver_observer";

/// Gives nothing if the program is only traced.
pub type Find = fn() -> Option<&'static dyn DriverObserver>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CopyRoute {
    Upload { from: u64, to: u64 },
    Download { from: u64, to: u64 },
    OnDevice { from: u64, to: u64 },
    Fill { to: u64 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permit {
    Go,
    WouldCrash,
}

pub struct KernelLaunch {
    pub queue: Option<StreamId>,
    pub shape: Shape,
    /// The first parameter. In GCC's kernels it is the address of a table with the others.
    pub argument: u64,
}

/// A `queue` of `None` is the default stream, on which libgomp does all synchronous work.
pub trait DriverObserver: Sync {
    /// Each event that a trace would have.
    fn event(&self, event: &Event);

    /// The copy is about to be made. It is left out if this says that it would crash.
    fn copy(&self, queue: Option<StreamId>, route: CopyRoute, bytes: u64) -> Permit;

    /// It must call `run` once.
    fn launch(&self, launch: &KernelLaunch, run: &mut dyn FnMut(Option<&mut dyn Observer>));

    fn callback(&self, queue: Option<StreamId>);

    /// Whether a query should find its queue busy. libgomp leaves out a wait for an idle queue, and
    /// the checker must see each wait that the program asks for.
    fn hides_progress(&self, queue: Option<StreamId>) -> bool;
}
