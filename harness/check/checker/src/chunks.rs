//! A table with an entry for each kibibyte of the address space.

use std::ops::Range;
use std::sync::atomic::{AtomicPtr, Ordering};

pub const CHUNK: u64 = 1 << CHUNK_BITS;
const CHUNK_BITS: u32 = 10;
const LEAF_BITS: u32 = 20;
const ROOT_BITS: u32 = 48 - LEAF_BITS - CHUNK_BITS;

/// Entries start as all zeros. Leaves are never freed, so any thread may look.
pub struct Chunks<T>([AtomicPtr<T>; 1 << ROOT_BITS]);

impl<T> Chunks<T> {
    /// # Safety
    /// All zeros must be a valid `T`.
    pub const unsafe fn new() -> Self {
        Self([const { AtomicPtr::new(std::ptr::null_mut()) }; 1 << ROOT_BITS])
    }

    #[inline(always)]
    fn leaf(&self, address: u64) -> &AtomicPtr<T> {
        &self.0[(address >> (LEAF_BITS + CHUNK_BITS)) as usize % (1 << ROOT_BITS)]
    }

    #[inline(always)]
    pub fn get(&self, address: u64) -> Option<&T> {
        let leaf = self.leaf(address).load(Ordering::Acquire);
        // SAFETY: a leaf has an entry for each such index.
        (!leaf.is_null())
            .then(|| unsafe { &*leaf.add((address >> CHUNK_BITS) as usize % (1 << LEAF_BITS)) })
    }

    /// Only the thread that has the checker may call it.
    pub fn make(&self, address: u64) -> &T {
        loop {
            if let Some(entry) = self.get(address) {
                return entry;
            }
            // SAFETY: it only asks for zeroed memory, whose pages cost nothing until they are used.
            let leaf = unsafe { libc::calloc(1 << LEAF_BITS, size_of::<T>()) };
            if leaf.is_null() {
                std::alloc::handle_alloc_error(std::alloc::Layout::new::<T>());
            }
            self.leaf(address).store(leaf.cast(), Ordering::Release);
        }
    }
}

/// The parts of a range that each lie in one chunk.
pub fn pieces(range: &Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
    let end = range.end;
    let piece = move |start: u64| {
        (start < end).then(|| start..end.min((start | (CHUNK - 1)).saturating_add(1)))
    };
    std::iter::successors(piece(range.start), move |it| piece(it.end))
}

pub fn overlap(a: &Range<u64>, b: &Range<u64>) -> Option<Range<u64>> {
    Some(a.start.max(b.start)..a.end.min(b.end)).filter(|it| !it.is_empty())
}

pub fn shifted(range: &Range<u64>, shift: u64) -> Range<u64> {
    range.start.wrapping_add(shift)..range.end.wrapping_add(shift)
}

/// The program's bytes. The checker looks only at memory that the program has just used or still has mapped.
pub fn bytes<'a>(range: &Range<u64>) -> &'a [u8] {
    // SAFETY: as said above.
    unsafe {
        std::slice::from_raw_parts(range.start as *const u8, (range.end - range.start) as usize)
    }
}
