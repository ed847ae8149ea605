//! Tells the size of a heap block from the header that glibc's `malloc` puts before it.

use crate::memory::{Memory, PAGE, is_real};

const HEADER: u64 = 16;
const SMALLEST_CHUNK: u64 = 32;
const LARGEST_CHUNK: u64 = 1 << 40;
const PREVIOUS_IS_USED: u64 = 1;
const IS_MAPPED: u64 = 2;
const FLAGS: u64 = 7;

/// The usable bytes of the block that starts at `address`, if a plausible header stands before it.
pub(crate) fn block_bytes(memory: &Memory, address: u64) -> Option<u64> {
    if !is_real(address) || !address.is_multiple_of(HEADER) {
        return None;
    }
    let field = memory.word(address - 8)?;
    let size = chunk_size(field)?;
    if field & IS_MAPPED != 0 {
        let padding = memory.word(address - HEADER)?;
        let mapping = (address - HEADER).checked_sub(padding)?;
        let is_whole_pages = mapping.is_multiple_of(PAGE) && (padding + size).is_multiple_of(PAGE);
        return is_whole_pages.then_some(size - HEADER);
    }
    let next = memory.word(address - 8 + size)?;
    (next & PREVIOUS_IS_USED != 0 && chunk_size(next).is_some()).then_some(size - 8)
}

fn chunk_size(field: u64) -> Option<u64> {
    let size = field & !FLAGS;
    ((SMALLEST_CHUNK..LARGEST_CHUNK).contains(&size) && size.is_multiple_of(HEADER)).then_some(size)
}

/// How many objects of `bytes` there is room for at `address`, if that is more than `malloc` gives for one.
pub(crate) fn several_objects(memory: &Memory, address: u64, bytes: u64) -> Option<u64> {
    let usable = block_bytes(memory, address)?;
    let count = usable.checked_div(bytes)?;
    (usable >= SMALLEST_CHUNK && count > 1 && usable - bytes >= HEADER).then_some(count)
}

/// The count that `new[]` puts before objects that have a destructor.
pub(crate) fn counted_objects(memory: &Memory, address: u64, bytes: u64) -> Option<u64> {
    let block = address.checked_sub(8)?;
    let (usable, count) = (block_bytes(memory, block)?, memory.word(block)?);
    let spare = usable.checked_sub(count.checked_mul(bytes)?.checked_add(8)?)?;
    // A mapped block is rounded up to pages.
    let most_spare = if usable > 16 * PAGE { PAGE } else { SMALLEST_CHUNK };
    (count > 0 && spare < most_spare).then_some(count)
}
