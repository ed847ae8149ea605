//! `-fsanitize=thread` turns the atomic operations of the base language into calls of these.

use crate::routines::export;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64, compiler_fence, fence};
use std::sync::{Mutex, PoisonError};

/// Does an operation on an integer of any width. It returns the earlier value.
trait Update<T> {
    fn update(&self, change: impl FnMut(T) -> Option<T>) -> T;
}

macro_rules! implement {
    ($($atomic:ty: $value:ty),+) => {$(
        impl Update<$value> for $atomic {
            fn update(&self, change: impl FnMut($value) -> Option<$value>) -> $value {
                self.fetch_update(SeqCst, SeqCst, change).unwrap_or_else(|old| old)
            }
        }
    )+};
}
implement!(AtomicU8: u8, AtomicU16: u16, AtomicU32: u32, AtomicU64: u64);

#[repr(transparent)]
struct Wide(std::cell::Cell<u128>);

impl Update<u128> for Wide {
    fn update(&self, mut change: impl FnMut(u128) -> Option<u128>) -> u128 {
        static LOCK: Mutex<()> = Mutex::new(());
        let _held = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        let old = self.0.get();
        change(old).into_iter().for_each(|new| self.0.set(new));
        old
    }
}

macro_rules! export_width {
    ($bits:literal, $atomic:ty, $value:ty) => {
        export!("__tsan_atomic" $bits "_load", fn(at: &$atomic) -> $value { Update::update(at, |_| None) });
        export_width!(@change $bits, $atomic, $value, "_store" |_old, new| new, "_exchange" |_old, new| new,
            "_fetch_add" |old, new| old.wrapping_add(new), "_fetch_sub" |old, new| old.wrapping_sub(new),
            "_fetch_and" |old, new| old & new, "_fetch_or" |old, new| old | new,
            "_fetch_xor" |old, new| old ^ new, "_fetch_nand" |old, new| !(old & new));
        export_width!(@compare $bits, $atomic, $value, "_strong" "_weak");
    };
    (@change $bits:literal, $atomic:ty, $value:ty, $($name:literal |$old:ident, $new:ident| $result:expr),+) => {$(
        export!("__tsan_atomic" $bits $name, fn(at: &$atomic, $new: $value) -> $value { Update::update(at, |$old: $value| Some($result)) });
    )+};
    (@compare $bits:literal, $atomic:ty, $value:ty, $($name:literal)+) => {$(
        export!("__tsan_atomic" $bits "_compare_exchange" $name, fn(at: &$atomic, expected: &mut $value, new: $value) -> bool {
            let wanted = *expected;
            *expected = Update::update(at, |old| (old == wanted).then_some(new));
            *expected == wanted
        });
    )+};
}
export_width!("8", AtomicU8, u8);
export_width!("16", AtomicU16, u16);
export_width!("32", AtomicU32, u32);
export_width!("64", AtomicU64, u64);
export_width!("128", Wide, u128);
export!("__tsan_atomic_thread_fence", fn() { fence(SeqCst) });
export!("__tsan_atomic_signal_fence", fn() { compiler_fence(SeqCst) });
