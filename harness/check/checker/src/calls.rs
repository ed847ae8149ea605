//! The calls that the first thread is in. They say whose a variable on the stack is, and who called a library's template.

use crate::threads;
use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Deeper calls are counted and not kept.
const DEEPEST: usize = 1 << 12;

#[derive(Clone, Copy)]
pub struct Call {
    pub return_address: u64,
    /// An address just below the function's variables.
    pub stack: u64,
}

struct Calls(UnsafeCell<[Call; DEEPEST]>);
// SAFETY: only the followed thread touches it.
unsafe impl Sync for Calls {}

static CALLS: Calls = Calls(UnsafeCell::new([Call { return_address: 0, stack: 0 }; DEEPEST]));
static FOLLOWED: AtomicUsize = AtomicUsize::new(0);
static DEPTH: AtomicUsize = AtomicUsize::new(0);
/// The checker must hear when a call of this depth, or a shallower one, returns.
static WATCHED_DEPTH: AtomicUsize = AtomicUsize::new(0);

pub fn follow_this_thread() {
    FOLLOWED.store(threads::id(), Relaxed);
}

/// The outermost first. Other threads have none.
pub fn current() -> &'static [Call] {
    // SAFETY: it is the followed thread.
    let all = (FOLLOWED.load(Relaxed) == threads::id()).then(|| unsafe { &*CALLS.0.get() });
    all.map_or(&[], |it| &it[..DEPTH.load(Relaxed).min(DEEPEST)])
}

pub fn watch_depth(depth: usize) {
    WATCHED_DEPTH.store(depth, Relaxed);
}

/// The depth of the call that has a variable at this address. Arrays of a size that is not constant have none.
pub fn owner_of(address: u64) -> Option<usize> {
    let calls = current();
    let at = calls.iter().position(|it| it.stack <= address)?;
    let limit = if at == 0 { calls[0].stack + (1 << 30) } else { calls[at - 1].stack };
    // A frame ends at its return address.
    let below = calls[at].stack.next_multiple_of(8)..address & !7;
    let has_end_below = || {
        crate::chunks::bytes(&below)
            .chunks_exact(8)
            .skip(2)
            .any(|it| *it == calls[at].return_address.to_ne_bytes())
    };
    (cfg!(target_arch = "x86_64") && address < limit && (below.is_empty() || !has_end_below()))
        .then_some(at + 1)
}

#[unsafe(no_mangle)]
extern "C" fn __tsan_func_entry(return_address: u64) {
    if FOLLOWED.load(Relaxed) == threads::id() {
        let (marker, mut depth) = (0_u8, DEPTH.load(Relaxed));
        let stack = &raw const marker as u64;
        // SAFETY: it is the followed thread.
        let calls = unsafe { &mut *CALLS.0.get() };
        // A `longjmp` has left these.
        while depth > 0 && calls.get(depth - 1).is_some_and(|it| it.stack <= stack) {
            depth -= 1;
        }
        calls.get_mut(depth).into_iter().for_each(|it| *it = Call { return_address, stack });
        DEPTH.store(depth + 1, Relaxed);
    }
}

#[unsafe(no_mangle)]
extern "C" fn __tsan_func_exit() {
    if FOLLOWED.load(Relaxed) == threads::id() {
        let depth = DEPTH.load(Relaxed);
        if depth <= WATCHED_DEPTH.load(Relaxed) {
            threads::with(|checker| checker.leave_call(depth));
        }
        DEPTH.store(depth.saturating_sub(1), Relaxed);
    }
}
