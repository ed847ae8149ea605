//! All that the library knows, behind one lock.

use crate::directive::Directive;
use crate::sources::Sources;
use accord_debuginfo::Program;
use accord_events::Site;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError, TryLockError};

static SESSION: Mutex<Option<Session>> = Mutex::new(None);

#[derive(Default)]
pub struct Session {
    pub program: Program,
    pub sources: Sources,
    /// The one that some thread is in.
    pub directive: Option<Directive>,
    /// By thread: its open `data` constructs.
    pub data_constructs: HashMap<libc::pthread_t, Vec<Directive>>,
    /// By directive, entry and host addresses.
    pub names: HashMap<(Option<Site>, usize, Range<u64>), Option<String>>,
    /// The last lines of `data` constructs, by their first.
    pub ends: HashMap<Site, u32>,
}

pub fn with<T>(work: impl FnOnce(&mut Session) -> T) -> T {
    work(SESSION.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_default())
}

/// Does nothing if the lock is taken, perhaps by this very thread.
pub fn try_with<T>(work: impl FnOnce(&mut Session) -> T) -> Option<T> {
    let mut session = match SESSION.try_lock() {
        Ok(session) => session,
        Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
        Err(TryLockError::WouldBlock) => return None,
    };
    Some(work(session.get_or_insert_default()))
}
