//! Work on several threads, and the answers that they share.

use crate::Result;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

type Shared<T> = Arc<Mutex<T>>;

/// Answers that are worked out once, whichever thread or clone asks first.
#[derive(Clone, Default)]
pub struct Memo<V>(Shared<HashMap<String, Shared<Option<V>>>>);

impl<V: Clone> Memo<V> {
    pub fn get(&self, key: impl std::fmt::Debug, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = all.entry(format!("{key:?}")).or_default().clone();
        drop(all);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = slot.take().map_or_else(make, Ok)?;
        Ok(slot.insert(answer).clone())
    }
}

/// Applies `work` to each item on `jobs` threads. The first error stops the rest.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return Ok(done) };
            let result = crate::process::check_interrupt().and_then(|()| work(item));
            done.push((index, result.inspect_err(|_| next.store(items.len(), Ordering::Relaxed))?));
        }
    };
    let finished: Result<Vec<Vec<_>>> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..jobs.min(items.len()).max(1)).map(|_| scope.spawn(worker)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    let mut all: Vec<_> = finished?.into_iter().flatten().collect();
    all.sort_by_key(|(index, _)| *index);
    Ok(all.into_iter().map(|(_, result)| result).collect())
}
