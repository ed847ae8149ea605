//! Code that accord did not compile, and that reads or writes the program's data.

use crate::block::flag;
use crate::checker::{Checker, is_device_memory};
use crate::entry::with_caller;
use crate::order::Queue;
use crate::places::{self, Place};
use crate::report::Use;
use crate::{host, threads};
use accord_records::Accessor;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Calls the function that the exported one of the same name stands in front of. `None` while that is being looked for.
macro_rules! next {
    ($name:ident($($argument:ident: $type:ty),*) -> $result:ty) => {{
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        static SEEKER: AtomicUsize = AtomicUsize::new(0);
        if NEXT.load(Relaxed) == 0 && SEEKER.swap($crate::threads::id(), Relaxed) != $crate::threads::id() {
            // SAFETY: the name is a C string.
            NEXT.store(unsafe { libc::dlsym(libc::RTLD_NEXT, concat!(stringify!($name), "\0").as_ptr().cast()) } as usize, Relaxed);
        }
        // SAFETY: it is null, or the function of this name, which has this signature.
        let next: Option<extern "C" fn($($type),*) -> $result> = unsafe { std::mem::transmute(NEXT.load(Relaxed)) };
        next.map(|next| next($($argument),*))
    }};
}
pub(crate) use next;

/// The start and the size of the checker's own code, and of the runtime's.
static OURS: [[AtomicU64; 2]; 2] = [const { [const { AtomicU64::new(0) }; 2] }; 2];

pub fn find_our_code() {
    // Looking a function up may free memory, so those that the checker uses under its locks are found now.
    let mut byte = 0_u8;
    let address = &raw mut byte as u64;
    [memcpy, memmove].into_iter().for_each(|copy| _ = copy(address, address, 0, 0));
    memset(address, 0, 0, 0);
    crate::heap::find_functions();
    // SAFETY: the name is a C string.
    let runtime = unsafe { libc::dlsym(libc::RTLD_DEFAULT, c"accord_begin".as_ptr()) };
    for (known, address) in OURS.iter().zip([find_our_code as *const () as u64, runtime as u64]) {
        if let Some(file) = places::file_of(address) {
            known[0].store(file.code.start, Relaxed);
            known[1].store(file.code.end - file.code.start, Relaxed);
        }
    }
}

pub fn is_ours(code: u64) -> bool {
    OURS.iter().any(|it| code.wrapping_sub(it[0].load(Relaxed)) < it[1].load(Relaxed))
}

/// A library function reads or writes some bytes now, for code on either side. `caller` is its return address.
pub fn access(range: Range<u64>, writes: bool, caller: u64) {
    if range.is_empty() || !threads::is_on() || is_ours(caller) {
        return;
    }
    let code = || if places::is_instrumented(caller) { caller } else { 0 };
    if threads::is_on_device() {
        threads::with(|checker| checker.careful_access(range, writes, Use::by_code(code(), 0).at));
    } else if host::may_matter(range.start, (range.end - range.start).max(17)) {
        threads::with(|checker| checker.host_access(range, writes, code()));
    }
}

fn copy(to: u64, from: u64, size: u64, caller: u64) {
    access(from..from + size, false, caller);
    access(to..to + size, true, caller);
}

extern "C" fn memcpy(to: u64, from: u64, size: u64, caller: u64) -> u64 {
    copy(to, from, size, caller);
    next!(memcpy(to: u64, from: u64, size: u64) -> u64).unwrap_or(to)
}

extern "C" fn memmove(to: u64, from: u64, size: u64, caller: u64) -> u64 {
    copy(to, from, size, caller);
    next!(memmove(to: u64, from: u64, size: u64) -> u64).unwrap_or(to)
}

extern "C" fn memset(to: u64, byte: i32, size: u64, caller: u64) -> u64 {
    access(to..to + size, true, caller);
    next!(memset(to: u64, byte: i32, size: u64) -> u64).unwrap_or(to)
}

with_caller!("memcpy", memcpy, "rcx", "x3");
with_caller!("memmove", memmove, "rcx", "x3");
with_caller!("memset", memset, "rcx", "x3");

impl Checker {
    /// MPI uses a buffer on the host or on the device. With a request, it does so until [`Self::complete`].
    pub fn message(&mut self, range: &Range<u64>, writes: bool, request: Option<u64>, at: Place) {
        let (by, queue) = (
            if writes { Accessor::MpiWrite } else { Accessor::MpiRead },
            request.map(Queue::Request),
        );
        self.epoch += 1;
        self.order.begin(queue, Some(by), || at);
        match self
            .block_at(range.start)
            .filter(|it| is_device_memory(range.start) && it.get().holds(range))
        {
            Some(block) => {
                self.refresh_device(block, range);
                self.work_on(block, range, by, writes, at);
                if writes {
                    block.get().flags(range).fill(flag::MAPPED | flag::DIRTY);
                }
            }
            None => self.use_host(range, by, writes, "", at),
        }
        self.order.end(queue);
    }

    pub fn complete(&mut self, request: u64) {
        self.wait(Queue::Request(request), None);
    }
}
