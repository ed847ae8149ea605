//! The checker, if `accord check` has loaded one, and what stands in for it otherwise.

use crate::frame::Told;
use crate::routines::export;
use crate::{binding, memory};
use accord_abi::watch::{Binding, Context, Event, Find, SYMBOL, Watcher};
use std::ffi::{CStr, c_char};
use std::sync::LazyLock;

#[inline(always)]
pub fn checker() -> Option<&'static dyn Watcher> {
    static CHECKER: LazyLock<Option<&'static dyn Watcher>> = LazyLock::new(|| {
        // SAFETY: only the checker has this symbol, and it is built with this library.
        let find: Option<Find> =
            unsafe { std::mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, SYMBOL.as_ptr())) };
        find?(memory::addresses())
    });
    *CHECKER
}

pub fn tell(context: &Context, event: Event) {
    if let Some(checker) = checker() {
        checker.hear(context, &event);
    }
}

impl Told {
    /// Its data, where the code inside finds it.
    pub fn binding(&self) -> Binding {
        let data = binding::target(self);
        let origin = if self.variable.is_pointer() {
            // SAFETY: a pointer is bound to a pointer.
            unsafe { memory::word(self.bound) }
        } else {
            self.bound
        };
        let addresses =
            crate::data::shifted(&data.section.hull(), origin.wrapping_sub(data.origin));
        Binding { name: &self.about.name, addresses, shape: self.variable.shape(origin) }
    }
}

/// # Safety
/// `name` must be a string constant.
#[unsafe(no_mangle)]
unsafe extern "C" fn accord_local(name: *const c_char, address: u64, size: u64, flags: i32) {
    if checker().is_some() {
        // SAFETY: as the caller promises.
        let name = unsafe { CStr::from_ptr(name) }.to_str().unwrap_or_default();
        tell(&Context::default(), Event::Local { name, addresses: address..address + size, flags });
    }
}

macro_rules! export_idle {
    ($($name:literal)+) => { $(export!($name, fn() {});)+ };
}
export_idle!(
    "__tsan_init" "__tsan_func_entry" "__tsan_func_exit"
    "__tsan_vptr_update" "__tsan_read_range" "__tsan_write_range"
    "__tsan_read1" "__tsan_read2" "__tsan_read4" "__tsan_read8" "__tsan_read16"
    "__tsan_write1" "__tsan_write2" "__tsan_write4" "__tsan_write8" "__tsan_write16"
);
