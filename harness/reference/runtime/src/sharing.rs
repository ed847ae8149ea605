//! Which data the host shares with the devices (section 1.3). The driver turns NVHPC's flags into these constructors.

use std::cell::LazyCell;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

static SHARES_HEAP: AtomicBool = AtomicBool::new(false);
static SHARES_ALL: AtomicBool = AtomicBool::new(false);
static PREFERS_HOST: AtomicBool = AtomicBool::new(false);
/// The stack of the thread that started the program.
static FIRST_STACK: Mutex<Range<u64>> = Mutex::new(0..0);

#[unsafe(no_mangle)]
extern "C" fn accord_share_heap() {
    if !SHARES_HEAP.swap(true, Relaxed) {
        *FIRST_STACK.lock().unwrap_or_else(PoisonError::into_inner) = own_stack();
    }
}

#[unsafe(no_mangle)]
extern "C" fn accord_share_all() {
    SHARES_ALL.store(true, Relaxed);
}

#[unsafe(no_mangle)]
extern "C" fn accord_prefer_host() {
    PREFERS_HOST.store(true, Relaxed);
    // A `declare` in an earlier constructor may have made this thread's settings.
    crate::thread::current().settings = Default::default();
}

pub fn prefers_host() -> bool {
    PREFERS_HOST.load(Relaxed)
}

pub fn shares_all() -> bool {
    SHARES_ALL.load(Relaxed)
}

pub fn shares_any() -> bool {
    SHARES_ALL.load(Relaxed) || SHARES_HEAP.load(Relaxed)
}

pub fn is_shared(address: u64) -> bool {
    let is_on_heap = || {
        !own_stack().contains(&address)
            && !FIRST_STACK.lock().unwrap_or_else(PoisonError::into_inner).contains(&address)
            && !is_static(address)
    };
    SHARES_ALL.load(Relaxed) || (SHARES_HEAP.load(Relaxed) && is_on_heap())
}

pub fn own_stack() -> Range<u64> {
    fn find() -> Range<u64> {
        let (mut start, mut bytes) = (std::ptr::null_mut(), 0);
        // SAFETY: the attributes are filled in before they are read, and then destroyed.
        unsafe {
            let mut attributes = std::mem::zeroed();
            if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
                libc::pthread_attr_getstack(&attributes, &mut start, &mut bytes);
                libc::pthread_attr_destroy(&mut attributes);
            }
        }
        // With no limit on the stack, the C library says that it reaches down to the heap.
        let end = start as u64 + bytes as u64;
        end - (bytes as u64).min(1 << 36)..end
    }
    thread_local!(static STACK: LazyCell<Range<u64>> = const { LazyCell::new(find) });
    STACK.with(|stack| (**stack).clone())
}

/// It lies in the image of the program or of a library.
fn is_static(mut address: u64) -> bool {
    unsafe extern "C" fn holds(
        file: *mut libc::dl_phdr_info,
        _: usize,
        address: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader describes a file, and passes our address on.
        let (file, address) = unsafe { (&*file, *address.cast::<u64>()) };
        // SAFETY: it has that many headers.
        let segments =
            unsafe { std::slice::from_raw_parts(file.dlpi_phdr, file.dlpi_phnum.into()) };
        let mut loaded = segments.iter().filter(|it| it.p_type == libc::PT_LOAD);
        loaded.any(|it| address.wrapping_sub(file.dlpi_addr + it.p_vaddr) < it.p_memsz).into()
    }
    // SAFETY: the callback reads only what it is given.
    unsafe { libc::dl_iterate_phdr(Some(holds), (&raw mut address).cast()) != 0 }
}
