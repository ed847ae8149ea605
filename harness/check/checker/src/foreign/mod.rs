//! Code that accord did not compile, and that reads or writes the program's data.

mod access;
mod blas;
mod c_library;
mod fortran;
mod imports;
#[cfg(target_arch = "x86_64")]
mod linked;
mod messages;
mod redirect;
#[cfg(target_arch = "x86_64")]
mod rehearsal;
#[cfg(target_arch = "x86_64")]
mod sandbox;

pub use imports::redirect_imports;

use crate::places;
use accord_records::{Gap, Record};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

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
        // SAFETY: it is null, or the function of this name, which has this signature. A thread that is cancelled unwinds.
        let next: Option<extern "C-unwind" fn($($type),*) -> $result> = unsafe { std::mem::transmute(NEXT.load(Relaxed)) };
        next.map(|next| next($($argument),*))
    }};
}
pub(crate) use next;

/// This process is a copy that only rehearses a call.
pub static IS_REHEARSAL: AtomicBool = AtomicBool::new(false);

/// The start and the size of the checker's own code, and of the runtime's.
static OURS: [[AtomicU64; 2]; 2] = [const { [const { AtomicU64::new(0) }; 2] }; 2];

pub fn find_our_code() {
    accord_mpi::listen(&messages::Messages);
    if messages::has_remote_ranks() {
        crate::report::write(Record::Gap(Gap::RemoteRanks));
    }
    // Looking a function up may free memory, so those that the checker uses under its locks are found now.
    c_library::find_functions();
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

/// A value in the program's memory.
///
/// # Safety
/// The function that is being called must be about to read it too.
unsafe fn peek<T>(address: u64) -> T {
    // SAFETY: the caller vouches for it.
    unsafe { (address as *const T).read_unaligned() }
}

fn keeping_errno<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: it is this thread's own.
    let (errno, before) = unsafe { (libc::__errno_location(), *libc::__errno_location()) };
    let result = work();
    // SAFETY: as above.
    unsafe { *errno = before };
    result
}
