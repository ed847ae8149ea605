//! Finds the checker, if one is loaded into the program.

use accord_ptx::driver::{DriverObserver, Find, SYMBOL};
use std::sync::LazyLock;

pub fn get() -> Option<&'static dyn DriverObserver> {
    static FOUND: LazyLock<Option<&dyn DriverObserver>> = LazyLock::new(|| {
        // SAFETY: the symbol is null or has this type. One build of accord made both libraries.
        let find: Option<Find> =
            unsafe { std::mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, SYMBOL.as_ptr())) };
        find?()
    });
    *FOUND
}
