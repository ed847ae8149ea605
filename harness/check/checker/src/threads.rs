//! Gives the checker to one thread at a time. That costs nothing while only the first thread needs it.

use crate::checker::Checker;
use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize, compiler_fence};
use std::sync::{Mutex, PoisonError};

struct Shared(UnsafeCell<MaybeUninit<Checker>>);
// SAFETY: `with` lets one thread at it.
unsafe impl Sync for Shared {}

static CHECKER: Shared = Shared(UnsafeCell::new(MaybeUninit::uninit()));
static IS_ON: AtomicBool = AtomicBool::new(false);
/// The thread that needs no lock, while there is one.
static SOLE: AtomicUsize = AtomicUsize::new(0);
/// The thread that is inside the checker.
static BUSY: AtomicUsize = AtomicUsize::new(0);
static UNHINDERED: AtomicUsize = AtomicUsize::new(0);
/// The thread that runs device code.
pub static ON_DEVICE: AtomicUsize = AtomicUsize::new(0);

#[inline(always)]
pub fn id() -> usize {
    let pointer;
    // SAFETY: it reads the thread's own pointer.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(pure, nomem, nostack, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("mrs {}, tpidr_el0", out(reg) pointer, options(pure, nomem, nostack, preserves_flags));
    }
    pointer
}

pub fn is_on() -> bool {
    IS_ON.load(Acquire)
}

#[inline(always)]
pub fn is_on_device() -> bool {
    ON_DEVICE.load(Relaxed) == id()
}

/// For work that calls nothing. It is given to the only thread that the checker has had, while that runs device code
/// and no access needs following.
#[inline(always)]
pub fn unhindered<'a>() -> Option<&'a mut Checker> {
    if UNHINDERED.load(Relaxed) == id() {
        // SAFETY: it is on. A second thread that comes waits much longer than such work takes.
        Some(unsafe { (*CHECKER.0.get()).assume_init_mut() })
    } else {
        None
    }
}

/// The thread that is inside the checker says whether its accesses may take the short way.
pub fn allow_short_way(is_allowed: bool) {
    UNHINDERED.store(if is_allowed && is_on_device() { SOLE.load(Relaxed) } else { 0 }, Relaxed);
}

/// Called once, before any other thread can need the checker.
pub fn start(checker: Checker) {
    // SAFETY: nothing looks at it until it is on.
    unsafe { (*CHECKER.0.get()).write(checker) };
    SOLE.store(id(), Relaxed);
    IS_ON.store(true, Release);
}

/// For a copy of the process, which must leave the checker alone.
pub fn stop() {
    IS_ON.store(false, Release);
    SOLE.store(0, Relaxed);
}

/// `None` if the checker is off, or if the checker's own work has led back here.
#[inline(always)]
pub fn with<T>(work: impl FnOnce(&mut Checker) -> T) -> Option<T> {
    if SOLE.load(Relaxed) == id() && BUSY.load(Relaxed) == 0 {
        Some(inside(work))
    } else {
        with_lock(work)
    }
}

#[inline(always)]
fn inside<T>(work: impl FnOnce(&mut Checker) -> T) -> T {
    BUSY.store(id(), Relaxed);
    compiler_fence(Acquire);
    // SAFETY: it is on, and this thread is the only one or has the lock.
    let result = work(unsafe { (*CHECKER.0.get()).assume_init_mut() });
    BUSY.store(0, Release);
    result
}

#[cold]
#[inline(never)]
fn with_lock<T>(work: impl FnOnce(&mut Checker) -> T) -> Option<T> {
    static LOCK: Mutex<()> = Mutex::new(());
    if !is_on() || BUSY.load(Relaxed) == id() {
        return None;
    }
    let _held = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
    if SOLE.swap(0, Acquire) != 0 {
        // The first thread may have passed its test just now. It has long said so when this is over.
        std::thread::sleep(std::time::Duration::from_millis(50));
        while BUSY.load(Acquire) != 0 {
            std::thread::yield_now();
        }
        UNHINDERED.store(0, Relaxed);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    Some(inside(work))
}
