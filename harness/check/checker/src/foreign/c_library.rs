//! The C library's functions that move data. Other libraries end in these, so they are exported.

use super::access::Access::{self, Use, UseBytes, Write};
use super::access::{access, copy, span};
use super::redirect::{Call, Rule};
use super::{next, peek};
use crate::entry::with_caller;

/// Exports functions. One block runs before the library's function, and one after it with its result.
macro_rules! interpose {
    ($([$($name:ident)+] $parameters:tt $registers:tt |$caller:ident, $result:ident| $before:block $after:block)+) => {
        $($(interpose!(@one $name $parameters $registers $caller $result $before $after);)+)+
    };
    (@one $name:ident ($($parameter:ident),+) [$x86:literal, $arm:literal] $caller:ident $result:ident $before:block $after:block) => {
        extern "C-unwind" fn $name($($parameter: u64,)+ $caller: u64) -> u64 {
            $before
            let $result = next!($name($($parameter: u64),+) -> u64).unwrap_or(u64::MAX);
            $after
            $result
        }
        with_caller!(stringify!($name), $name, $x86, $arm);
    };
}

interpose! {
    [memcpy memmove mempcpy] (to, from, size) ["rcx", "x3"] |caller, result| { copy(to, from, size, caller) } {}
    [__memcpy_chk __memmove_chk __mempcpy_chk] (to, from, size, room) ["r8", "x4"] |caller, result| {
        copy(to, from, size.min(room), caller)
    } {}
    [memset] (to, byte, size) ["rcx", "x3"] |caller, result| { access(span(to, size), Write, caller) } {}
    [__memset_chk] (to, byte, size, room) ["r8", "x4"] |caller, result| {
        access(span(to, size.min(room)), Write, caller)
    } {}

    [write] (file, from, size) ["rcx", "x3"] |caller, done| {} { moved(from, done, UseBytes, caller) }
    [pwrite pwrite64 send] (file, from, size, more) ["r8", "x4"] |caller, done| {} {
        moved(from, done, UseBytes, caller)
    }
    [writev] (file, parts, count) ["rcx", "x3"] |caller, done| {} { moved_parts(parts, done, UseBytes, caller) }
    [pwritev pwritev64] (file, parts, count, offset) ["r8", "x4"] |caller, done| {} {
        moved_parts(parts, done, UseBytes, caller)
    }
    [fwrite fwrite_unlocked] (from, size, count, file) ["r8", "x4"] |caller, done| {} {
        moved(from, done.wrapping_mul(size), UseBytes, caller)
    }

    [read] (file, to, size) ["rcx", "x3"] |caller, done| {} { moved(to, done, Write, caller) }
    [pread pread64 __read_chk] (file, to, size, more) ["r8", "x4"] |caller, done| {} { moved(to, done, Write, caller) }
    [recv] (file, to, size, flags) ["r8", "x4"] |caller, done| {} {
        moved(to, (done as i64).min(size as i64) as u64, Write, caller)
    }
    [__pread_chk __pread64_chk] (file, to, size, offset, room) ["r9", "x5"] |caller, done| {} {
        moved(to, done, Write, caller)
    }
    [readv] (file, parts, count) ["rcx", "x3"] |caller, done| {} { moved_parts(parts, done, Write, caller) }
    [preadv preadv64] (file, parts, count, offset) ["r8", "x4"] |caller, done| {} {
        moved_parts(parts, done, Write, caller)
    }
    [fread fread_unlocked] (to, size, count, file) ["r8", "x4"] |caller, done| {} {
        moved(to, done.wrapping_mul(size), Write, caller)
    }
    [__fread_chk __fread_unlocked_chk] (to, room, size, count, file) ["r9", "x5"] |caller, done| {} {
        moved(to, done.wrapping_mul(size), Write, caller)
    }
}

/// `done` counts bytes, and is negative after a failure.
fn moved(start: u64, done: u64, how: Access, caller: u64) {
    if done as i64 > 0 {
        super::keeping_errno(|| access(span(start, done), how, caller));
    }
}

fn moved_parts(mut parts: u64, mut done: u64, how: Access, caller: u64) {
    while done as i64 > 0 {
        // SAFETY: the system has moved bytes of this part.
        let [start, size] = unsafe { peek::<[u64; 2]>(parts) };
        moved(start, size.min(done), how, caller);
        (parts, done) = (parts + size_of::<libc::iovec>() as u64, done.saturating_sub(size));
    }
}

pub fn find_functions() {
    let mut byte = 0_u8;
    let (address, no_file) = (&raw mut byte as u64, u64::MAX);
    [memcpy, memmove, memset].into_iter().for_each(|it| _ = it(address, address, 0, 0));
    super::keeping_errno(|| {
        [read, write, readv, writev].into_iter().for_each(|it| _ = it(no_file, address, 0, 0));
    });
}

/// A string up to its end, or `most` bytes of it.
fn use_string(call: &Call, argument: usize, most: u64) {
    let start = call.argument(argument);
    if start != 0 {
        // SAFETY: the function is about to do the same.
        let length = unsafe { libc::strnlen(start as *const _, most as usize) } as u64;
        call.access(span(start, most.min(length + 1)), Use);
    }
}

/// The functions that matter only when the program calls them itself.
pub fn rule(name: &str) -> Option<Rule> {
    Some(match name.as_bytes() {
        b"memcmp" | b"bcmp" => |call| {
            (0..2).for_each(|it| call.access(span(call.argument(it), call.argument(2)), UseBytes))
        },
        b"qsort" | b"qsort_r" => |call| {
            let all = span(call.argument(0), call.argument(1).wrapping_mul(call.argument(2)));
            call.access(all, Access::Copy);
        },
        b"bzero" | b"explicit_bzero" => {
            |call| call.access(span(call.argument(0), call.argument(1)), Write)
        }
        b"strlen" | b"puts" | b"fputs" | b"strdup" => |call| use_string(call, 0, u64::MAX),
        b"strcpy" | b"stpcpy" | b"__strcpy_chk" => |call| use_string(call, 1, u64::MAX),
        b"strncpy" | b"__strncpy_chk" => |call| use_string(call, 1, call.argument(2)),
        b"strcmp" => |call| (0..2).for_each(|it| use_string(call, it, u64::MAX)),
        // `std::ostream::write` only copies a short piece into its buffer.
        b"_ZNSo5writeEPKcl" => {
            |call| call.access(span(call.argument(1), call.argument(2)), UseBytes)
        }
        _ => return None,
    })
}
