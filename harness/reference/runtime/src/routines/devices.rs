//! The routines that choose devices and ask about them.

use super::export;
use crate::session::Session;
use crate::{memory, sharing, thread};
use accord_abi::device_type;
use std::ffi::{CStr, c_char};

/// Values of `acc_device_property_t`.
mod property {
    pub const MEMORY: i32 = 1;
    pub const FREE_MEMORY: i32 = 2;
    pub const SHARED_MEMORY_SUPPORT: i32 = 3;
    pub const NAME: i32 = 0x10001;
    pub const VENDOR: i32 = 0x10002;
    pub const DRIVER: i32 = 0x10003;
}

export!("acc_get_num_devices", fn(given: i32) -> i32 { thread::current().settings.count(given) });
export!("acc_set_device_type", fn(given: i32) { Session::run(None, |it| it.choose_device(Some(given), None)) });
export!("acc_init", fn(given: i32) { Session::run(None, |it| it.init(Some(given), None)) });
export!("acc_init_device", fn(number: i32, given: i32) { Session::run(None, |it| it.init(Some(given), Some(number))) });
export!("acc_shutdown", fn(given: i32) { Session::run(None, |it| it.shutdown(Some(given), None)) });
export!("acc_shutdown_device", fn(number: i32, given: i32) { Session::run(None, |it| it.shutdown(Some(given), Some(number))) });

#[unsafe(no_mangle)]
extern "C" fn acc_get_device_type() -> i32 {
    thread::current().settings.resolve(device_type::CURRENT).unwrap_or(device_type::NONE)
}

#[unsafe(no_mangle)]
extern "C" fn acc_set_device_num(number: i32, given: i32) {
    Session::run(None, |session| {
        session.choose_device(Some(given).filter(|it| *it != device_type::NONE), Some(number))
    });
}

#[unsafe(no_mangle)]
extern "C" fn acc_get_device_num(given: i32) -> i32 {
    let settings = thread::current().settings;
    settings
        .resolve(given)
        .map_or(-1, |it| if it == device_type::HOST { 0 } else { settings.device_number })
}

#[unsafe(no_mangle)]
extern "C" fn acc_on_device(given: i32) -> i32 {
    match thread::current().is_on_device {
        true => matches!(given, device_type::NOT_HOST | device_type::NVIDIA),
        false => matches!(given, device_type::HOST | device_type::NONE),
    }
    .into()
}

/// Whether it is the host, if there is such a device.
fn is_host(number: i32, given: i32) -> Option<bool> {
    let settings = thread::current().settings;
    (0..settings.count(given))
        .contains(&number)
        .then(|| settings.resolve(given) == Some(device_type::HOST))
}

#[unsafe(no_mangle)]
extern "C" fn acc_get_property(number: i32, given: i32, wanted: i32) -> u64 {
    match (is_host(number, given), wanted) {
        (Some(false), property::MEMORY) => memory::capacity(),
        (Some(false), property::FREE_MEMORY) => Session::run(None, |it| {
            Ok(memory::capacity() - it.runtime.devices[number as usize].used_bytes)
        }),
        (Some(is_host), property::SHARED_MEMORY_SUPPORT) => {
            (is_host || sharing::shares_any()).into()
        }
        _ => 0,
    }
}

pub fn property_text(number: i32, given: i32, wanted: i32) -> Option<&'static CStr> {
    Some(match (is_host(number, given)?, wanted) {
        (true, property::NAME) => c"host",
        (false, property::NAME) => c"accord reference",
        (_, property::VENDOR) => c"accord",
        (_, property::DRIVER) => c"accord reference runtime",
        _ => return None,
    })
}

#[unsafe(no_mangle)]
extern "C" fn acc_get_property_string(number: i32, given: i32, wanted: i32) -> *const c_char {
    property_text(number, given, wanted).map_or(std::ptr::null(), CStr::as_ptr)
}
