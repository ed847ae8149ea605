//! The program's blocks on the heap: how long each is, and when it is freed.

use crate::entry::with_caller;
use crate::foreign::{IS_REHEARSAL, is_ours, next};
use crate::places::Place;
use crate::{host, places, threads};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct HeapBlock {
    pub addresses: Range<u64>,
    /// Device code allocated it, as a temporary or an automatic array.
    pub is_from_device: bool,
}

static BLOCKS: Mutex<BTreeMap<u64, HeapBlock>> = Mutex::new(BTreeMap::new());

fn blocks() -> MutexGuard<'static, BTreeMap<u64, HeapBlock>> {
    BLOCKS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn block_at(address: u64) -> Option<HeapBlock> {
    blocks()
        .range(..=address)
        .next_back()
        .map(|it| it.1)
        .filter(|it| it.addresses.contains(&address))
        .cloned()
}

fn is_watched(caller: u64) -> bool {
    threads::is_on() && !is_ours(caller)
}

fn allocated(start: u64, size: u64, caller: u64) -> u64 {
    if start != 0 && is_watched(caller) {
        blocks().insert(
            start,
            HeapBlock { addresses: start..start + size, is_from_device: threads::is_on_device() },
        );
    }
    start
}

fn freeing(start: u64, caller: u64) {
    let Some(HeapBlock { addresses, is_from_device }) =
        (start != 0 && is_watched(caller)).then(|| blocks().remove(&start)).flatten()
    else {
        return;
    };
    if is_from_device && threads::is_on_device() {
        threads::with(|checker| {
            checker.settle();
            checker.drop_locals(|it| addresses.contains(&it.block.get().addresses.start));
            checker
                .kernel
                .iter_mut()
                .for_each(|kernel| kernel.judged.retain(|it| *it != addresses));
        });
    } else if host::may_matter(start, (addresses.end - start).max(17)) {
        let at =
            if places::is_instrumented(caller) { Place::Code(caller) } else { Place::of_caller() };
        threads::with(|checker| {
            checker.settle_suspect();
            checker.end_life(&addresses, Some(at));
        });
    }
}

extern "C" fn malloc(size: u64, caller: u64) -> u64 {
    allocated(next!(malloc(size: u64) -> u64).unwrap_or(0), size, caller)
}

extern "C" fn calloc(count: u64, size: u64, caller: u64) -> u64 {
    allocated(
        next!(calloc(count: u64, size: u64) -> u64).unwrap_or(0),
        count.wrapping_mul(size),
        caller,
    )
}

extern "C" fn aligned_alloc(alignment: u64, size: u64, caller: u64) -> u64 {
    allocated(next!(aligned_alloc(alignment: u64, size: u64) -> u64).unwrap_or(0), size, caller)
}

extern "C" fn posix_memalign(start: &mut u64, alignment: u64, size: u64, caller: u64) -> i32 {
    let result = &raw mut *start;
    let status = next!(posix_memalign(result: *mut u64, alignment: u64, size: u64) -> i32)
        .unwrap_or(libc::ENOMEM);
    if status == 0 {
        allocated(*start, size, caller);
    }
    status
}

extern "C" fn realloc(start: u64, size: u64, caller: u64) -> u64 {
    freeing(start, caller);
    allocated(next!(realloc(start: u64, size: u64) -> u64).unwrap_or(0), size, caller)
}

extern "C" fn free(start: u64, caller: u64) {
    freeing(start, caller);
    // The allocator reads a block as it takes it back, which is no use of the data.
    if !IS_REHEARSAL.load(Relaxed) {
        next!(free(start: u64) -> ());
    }
}

pub fn find_functions() {
    // The thread that had the lock is not in the child, which would wait for it for ever.
    extern "C" fn in_child() {
        if BLOCKS.try_lock().is_err() {
            threads::stop();
        }
    }
    // SAFETY: the handler takes nothing.
    unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
    [realloc(malloc(1, 0), 2, 0), calloc(1, 1, 0)].into_iter().for_each(|it| free(it, 0));
}

with_caller!("malloc", malloc, "rsi", "x1");
with_caller!("calloc", calloc, "rdx", "x2");
with_caller!("aligned_alloc", aligned_alloc, "rdx", "x2");
with_caller!("posix_memalign", posix_memalign, "rcx", "x3");
with_caller!("realloc", realloc, "rdx", "x2");
with_caller!("free", free, "rsi", "x1");
