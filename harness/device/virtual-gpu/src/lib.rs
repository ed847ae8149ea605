//! A `libcuda.so.1` that needs no GPU. It executes PTX, checks every access, and traces itself.
//!
//! `api` is the foreign edge, `driver` holds contexts and their resources, `operations` issues
//! work, and `context::streams` decides when it runs.

mod api;
mod callback;
mod context;
mod download;
mod driver;
mod exclusive;
mod floating_point;
mod handle;
mod host;
mod launch;
mod mutation;
mod operations;
mod report;
mod status;

use std::sync::{Mutex, MutexGuard, PoisonError};

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

// The judge recognises the poison in a wrong value.
const _: () = assert!(accord_ptx::POISON == accord_events::POISON);
