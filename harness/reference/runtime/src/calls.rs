//! The calls of translated code, which `accord_abi` describes.

use crate::thread;
use crate::variable::{Field, Layout, Subscript, Variable};
use accord_abi::Type;
use accord_abi::watch::{Context, Event};
use std::ffi::c_char;

/// # Safety
/// `site` must be a string constant that the translator wrote.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn accord_begin(site: *const c_char) -> i64 {
    // SAFETY: as the caller promises.
    unsafe { thread::current().begin(site) as i64 }
}

#[unsafe(no_mangle)]
pub extern "C" fn accord_value(index: i32, value: i64) {
    if let Some(slot) = thread::current().top().and_then(|it| it.values.get_mut(index as usize)) {
        *slot = value;
    }
}

#[unsafe(no_mangle)]
extern "C" fn accord_variable(index: i32, address: u64, bytes: u64, code: i32) {
    thread::current()
        .tell(index, Variable { address, layout: Layout::new(bytes, code), ..Variable::default() });
}

#[unsafe(no_mangle)]
extern "C" fn accord_subscript(start: i64, length: i64, bytes: u64, code: i32) {
    if let Some(variable) = thread::current().latest() {
        variable.subscripts.push(Subscript { start, length, element: Layout::new(bytes, code) });
    }
}

#[unsafe(no_mangle)]
extern "C" fn accord_within(address: u64, bytes: u64) {
    if let Some(variable) = thread::current().latest() {
        variable.parent = Some(address..address + bytes);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn accord_field(address: u64, bytes: u64, code: i32) {
    if let Some(variable) = thread::current().latest() {
        variable
            .fields
            .push(Field { addresses: address..address + bytes, element: Type::from_code(code) });
    }
}

#[unsafe(no_mangle)]
extern "C" fn accord_enter() {
    thread::current().enter();
}

#[unsafe(no_mangle)]
pub extern "C" fn accord_next_gang(frame: i64) -> i32 {
    thread::current().next_gang(frame as usize).into()
}

#[unsafe(no_mangle)]
extern "C" fn accord_bound(index: i32) -> u64 {
    thread::current().top().and_then(|it| it.told(index)).map_or(0, |it| it.bound)
}

#[unsafe(no_mangle)]
pub extern "C" fn accord_share(count: i64, first: &mut i64) -> i64 {
    let share = thread::current().share(count.max(0) as u64);
    *first = share.start as i64;
    (share.end - share.start) as i64
}

#[unsafe(no_mangle)]
pub extern "C" fn accord_iteration(frame: i64) -> i32 {
    thread::current().iteration(frame as usize).into()
}

#[unsafe(no_mangle)]
extern "C" fn accord_end(frame: i64) {
    thread::current().end(frame as usize);
}

#[unsafe(no_mangle)]
pub extern "C" fn accord_on_device() -> i32 {
    thread::current().is_on_device.into()
}

#[unsafe(no_mangle)]
extern "C" fn accord_atomic_begin() {
    crate::watch::tell(&Context::default(), Event::Atomic(true));
    thread::current().take_turn();
}

#[unsafe(no_mangle)]
extern "C" fn accord_atomic_end() {
    thread::current().end_turn();
    crate::watch::tell(&Context::default(), Event::Atomic(false));
}
