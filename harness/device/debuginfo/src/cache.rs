//! Answers that are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;

pub(crate) struct Cache<K, V>(RefCell<BTreeMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Ord, V: Clone> Cache<K, V> {
    /// `make` may use the cache too.
    pub(crate) fn get(&self, key: K, make: impl FnOnce() -> V) -> V {
        let known = self.0.borrow().get(&key).cloned();
        known.unwrap_or_else(|| {
            let value = make();
            self.0.borrow_mut().insert(key, value.clone());
            value
        })
    }
}
