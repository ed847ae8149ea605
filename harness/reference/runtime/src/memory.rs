//! The devices' memory: one range of addresses, apart from all of the host's.

use crate::watch;
use accord_abi::watch::{Context, Event};
use accord_events::POISON;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{LazyLock, Mutex, PoisonError};

/// Unused bytes lie on both sides of a block, so that a short overrun harms no other.
const MARGIN: u64 = 256;
/// A device copy keeps the alignment of its host data up to this.
const ALIGNMENT: u64 = 64;
/// The pages of a larger block go back to the system when it is freed.
const LARGEST_KEPT: u64 = 1 << 26;
/// The checker sees a use of freed memory until so many more blocks of `acc_malloc` have been freed.
const MOST_RESTING: usize = 64;

/// Only addresses are reserved. A fixed place makes a program that prints them print the same each time.
static ADDRESSES: LazyLock<Range<u64>> = LazyLock::new(|| {
    let reserve = |bytes: u64| {
        let (access, flags) = (
            libc::PROT_READ | libc::PROT_WRITE,
            libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE,
        );
        // SAFETY: the address is only a hint, so no mapping is replaced.
        let start = unsafe { libc::mmap((1_u64 << 45) as _, bytes as usize, access, flags, -1, 0) };
        (start != libc::MAP_FAILED).then(|| start as u64..start as u64 + bytes)
    };
    (24..=40).rev().find_map(|bits| reserve(1 << bits)).unwrap_or_default()
});

/// Slots have sizes that are powers of two.
struct Slots {
    used: u64,
    free: [Vec<u64>; 64],
    /// Freed slots that wait before they are used again, each with its size class.
    resting: VecDeque<(u64, u32)>,
}

static SLOTS: Mutex<Slots> =
    Mutex::new(Slots { used: 0, free: [const { Vec::new() }; 64], resting: VecDeque::new() });

pub fn addresses() -> Range<u64> {
    ADDRESSES.clone()
}

pub fn is_on_device(address: u64) -> bool {
    ADDRESSES.contains(&address)
}

/// What each device claims to have: as much as the machine.
pub fn capacity() -> u64 {
    // SAFETY: both are plain queries.
    static BYTES: LazyLock<u64> = LazyLock::new(|| unsafe {
        libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE)
    } as u64);
    *BYTES
}

/// Device memory, which is freed when this is dropped.
#[derive(Debug)]
pub struct Block {
    slot: u64,
    size_class: u32,
    /// The program may keep its address.
    pub is_programs: bool,
    pub addresses: Range<u64>,
}

impl Block {
    /// It is aligned as the address `like` is. Its contents are whatever was there.
    pub fn new(bytes: u64, like: u64) -> Option<Self> {
        // The checker can name the array of a wild subscript only if that stays in its margins.
        let margin = if watch::checker().is_some() {
            (bytes / 2).next_multiple_of(MARGIN) + MARGIN
        } else {
            MARGIN
        };
        let slot_bytes = bytes.checked_add(2 * margin + ALIGNMENT)?.checked_next_power_of_two()?;
        let size_class = slot_bytes.ilog2();
        let mut slots = SLOTS.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = slots.free[size_class as usize].pop().or_else(|| {
            let slot = (ADDRESSES.start + slots.used).next_multiple_of(slot_bytes.min(1 << 16));
            slots.used =
                slot.checked_add(slot_bytes).filter(|end| *end <= ADDRESSES.end)? - ADDRESSES.start;
            Some(slot)
        })?;
        let start = slot + margin + like % ALIGNMENT;
        watch::tell(
            &Context::default(),
            Event::Allocate { slot: slot..slot + slot_bytes, block: start..start + bytes },
        );
        Some(Self { slot, size_class, is_programs: false, addresses: start..start + bytes })
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        watch::tell(
            &Context::default(),
            Event::Release { slot: self.slot..self.slot + (1 << self.size_class) },
        );
        let rests = self.is_programs && watch::checker().is_some();
        if 1 << self.size_class > if rests { 1 << 16 } else { LARGEST_KEPT } {
            // SAFETY: the slot is ours, and nothing refers to it any more.
            unsafe { libc::madvise(self.slot as _, 1 << self.size_class, libc::MADV_DONTNEED) };
        }
        let mut slots = SLOTS.lock().unwrap_or_else(PoisonError::into_inner);
        let mut freed = Some((self.slot, self.size_class));
        if rests {
            slots.resting.extend(freed);
            freed =
                (slots.resting.len() > MOST_RESTING).then(|| slots.resting.pop_front()).flatten();
        }
        freed.into_iter().for_each(|(slot, size_class)| slots.free[size_class as usize].push(slot));
    }
}

pub fn length(range: &Range<u64>) -> u64 {
    range.end - range.start
}

/// The bytes at these addresses.
///
/// # Safety
/// They must be readable. Here and below, that is the program's promise for the data that it names.
pub unsafe fn bytes<'a>(range: &Range<u64>) -> &'a [u8] {
    // SAFETY: as the caller promises.
    unsafe { std::slice::from_raw_parts(range.start as _, length(range) as usize) }
}

/// # Safety
/// The address must be readable.
pub unsafe fn word(address: u64) -> u64 {
    // SAFETY: as the caller promises.
    unsafe { (address as *const u64).read_unaligned() }
}

/// # Safety
/// As many bytes must be writable at `to`.
pub unsafe fn write(to: u64, bytes: &[u8]) {
    // SAFETY: as the caller promises.
    unsafe { std::ptr::copy(bytes.as_ptr(), to as _, bytes.len()) }
}

/// Writes only if there is a difference, since a program may copy a constant back into memory that is read-only.
///
/// # Safety
/// As for [`write`].
pub unsafe fn write_back(to: u64, new: &[u8]) {
    // SAFETY: as the caller promises.
    unsafe {
        if bytes(&(to..to + new.len() as u64)) != new {
            write(to, new);
        }
    }
}

/// # Safety
/// The addresses must be writable.
pub unsafe fn fill(range: &Range<u64>, byte: u8) {
    // SAFETY: as the caller promises.
    unsafe { std::ptr::write_bytes(range.start as *mut u8, byte, length(range) as usize) }
}

/// # Safety
/// As for [`fill`].
pub unsafe fn poison(range: &Range<u64>) {
    // SAFETY: as the caller promises.
    unsafe {
        fill(range, if watch::checker().is_some() { accord_abi::watch::POISON } else { POISON })
    }
}
