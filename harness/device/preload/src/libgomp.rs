//! The real runtime, behind our entry points.

use crate::system::{next_symbol, symbol_in};
use std::ffi::CStr;
use std::sync::LazyLock;

const LIBRARY: &CStr = c"libgomp.so.1";

/// A program that loads its OpenACC code with `dlopen` may keep libgomp to itself.
pub fn function(name: &CStr) -> usize {
    Some(next_symbol(name))
        .filter(|address| *address != 0)
        .unwrap_or_else(|| symbol_in(LIBRARY, name))
}

/// Other runtimes have the same routines, and are left alone.
pub fn is_the_runtime() -> bool {
    static IS: LazyLock<bool> = LazyLock::new(|| {
        let name = c"acc_deviceptr";
        function(name) != 0 && function(name) == symbol_in(LIBRARY, name)
    });
    *IS
}

/// Starts the device if need be. libgomp's lock must be free.
pub fn device_address(host: u64) -> Option<u64> {
    static FUNCTION: LazyLock<usize> = LazyLock::new(|| function(c"acc_deviceptr"));
    // SAFETY: `is_the_runtime` has found the function, and it only looks the address up.
    let look_up: extern "C" fn(u64) -> u64 = unsafe { std::mem::transmute(*FUNCTION) };
    Some(look_up(host)).filter(|address| *address != 0)
}

/// Whether the current device is the host itself.
pub fn shares_memory() -> bool {
    const NOWHERE: u64 = 8;
    device_address(NOWHERE) == Some(NOWHERE)
}

/// Has `callback` called whenever a construct has mapped its data.
pub fn after_mapping(callback: extern "C" fn()) {
    const ENTER_DATA_END: i32 = 11;
    const REGISTER: i32 = 0;
    // SAFETY: this is the routine's type, and a callback may ignore its arguments.
    let register: Option<extern "C" fn(i32, extern "C" fn(), i32)> =
        unsafe { std::mem::transmute(function(c"acc_prof_register")) };
    register.into_iter().for_each(|register| register(ENTER_DATA_END, callback, REGISTER));
}
