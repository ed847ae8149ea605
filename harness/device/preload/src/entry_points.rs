//! The functions that GCC's code calls. Each describes the call, and passes it on.
//!
//! All their arguments are integers or pointers, so one `u64` stands for each. libgomp's Fortran
//! routines call the C ones, and so come here too.

use crate::directive::{Call, Clause, Entry, Table, follow};
use std::sync::LazyLock;

/// What may follow a variadic function's sixth argument: launch sizes and up to 50 queues to wait for.
/// Passed by value, it lies just where those do.
#[repr(C)]
#[derive(Clone, Copy)]
struct Rest([u64; 64]);

macro_rules! entry_points {
    (@one $name:ident ($($argument:ident),* $(; $rest:ident)?) $call:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: u64,)* $($rest: Rest)?) -> u64 {
            static REAL: LazyLock<usize> = LazyLock::new(|| {
                let name = std::ffi::CStr::from_bytes_until_nul(concat!(stringify!($name), "\0").as_bytes());
                crate::libgomp::function(name.unwrap_or_default())
            });
            type Real = extern "C" fn($($argument: u64,)* $($rest: Rest)?) -> u64;
            let forward = || {
                // SAFETY: it is null, or the function of the same name and arguments.
                let real: Option<Real> = unsafe { std::mem::transmute(*REAL) };
                real.map_or(0, |real| real($($argument,)* $($rest)?))
            };
            follow(|| $call, forward)
        }
    };
    ($($($name:ident)|+ : $parameters:tt => $call:expr;)+) => {
        $($(entry_points!(@one $name $parameters $call);)+)+
    };
}

/// The compiler passes the complement of its flags, of which the first means `if(false)`.
fn unless_false(flags: u64, call: Call) -> Call {
    match call {
        _ if flags & 1 == 1 => call,
        Call::Compute { .. } => Call::OnHost,
        Call::DataStart(_) => Call::DataStart(Vec::new()),
        _ => Call::Other,
    }
}

fn entries(count: u64, hosts: u64, sizes: u64, kinds: u64) -> Vec<Entry> {
    // SAFETY: they are a directive's own arguments.
    unsafe { Table { count, hosts, sizes, kinds }.entries() }
}

fn routine(clause: Clause, host: u64, bytes: u64) -> Vec<Entry> {
    vec![Entry::new(clause, host, bytes)]
}

entry_points! {
    GOACC_parallel_keyed: (flags, function, count, hosts, sizes, kinds; rest) =>
        unless_false(flags, Call::Compute { entries: entries(count, hosts, sizes, kinds), function, hosts });
    GOACC_data_start: (flags, count, hosts, sizes, kinds) =>
        unless_false(flags, Call::DataStart(entries(count, hosts, sizes, kinds)));
    GOACC_data_end: () => Call::DataEnd;
    GOACC_enter_data | GOACC_exit_data | GOACC_enter_exit_data: (flags, count, hosts, sizes, kinds, queue; rest) =>
        unless_false(flags, Call::Data(entries(count, hosts, sizes, kinds)));
    GOACC_declare: (flags, count, hosts, sizes, kinds) => Call::Data(entries(count, hosts, sizes, kinds));
    GOACC_update: (flags, count, hosts, sizes, kinds, queue; rest) =>
        unless_false(flags, Call::Update(entries(count, hosts, sizes, kinds)));
    GOACC_wait: (a, b, c, d, e, f; rest) => Call::Other;

    acc_copyin | acc_pcopyin | acc_present_or_copyin | acc_copyin_async: (host, bytes, queue) =>
        Call::Data(routine(Clause::COPYIN, host, bytes));
    acc_create | acc_pcreate | acc_present_or_create | acc_create_async: (host, bytes, queue) =>
        Call::Data(routine(Clause::CREATE, host, bytes));
    acc_copyout | acc_copyout_async | acc_copyout_finalize | acc_copyout_finalize_async: (host, bytes, queue) =>
        Call::Data(routine(Clause::COPYOUT, host, bytes));
    acc_delete | acc_delete_async | acc_delete_finalize | acc_delete_finalize_async: (host, bytes, queue) =>
        Call::Data(routine(Clause::Delete, host, bytes));
    acc_update_device | acc_update_device_async: (host, bytes, queue) =>
        Call::Update(routine(Clause::Data { up: true, down: false, is_forced: true }, host, bytes));
    acc_update_self | acc_update_self_async: (host, bytes, queue) =>
        Call::Update(routine(Clause::Data { up: false, down: true, is_forced: true }, host, bytes));
    acc_map_data: (host, device, bytes) => Call::Data(routine(Clause::Adopt, host, bytes));
    acc_unmap_data: (host) => Call::Data(routine(Clause::Delete, host, 1));
    acc_attach | acc_attach_async: (pointer, queue) => Call::Data(routine(Clause::Pointer, pointer, 0));
    acc_memcpy_to_device | acc_memcpy_to_device_async: (device, host, bytes, queue) =>
        Call::Memcpy(Entry::new(Clause::COPYIN, host, bytes).at(device));
    acc_memcpy_from_device | acc_memcpy_from_device_async: (host, device, bytes, queue) =>
        Call::Memcpy(Entry::new(Clause::COPYOUT, host, bytes).at(device));
    acc_malloc: (bytes) => Call::Allocate;
    acc_async_test | acc_async_test_all: (queue) => Call::Other;
    acc_wait | acc_async_wait | acc_wait_async | acc_wait_all | acc_async_wait_all | acc_wait_all_async
        | acc_detach | acc_detach_async | acc_detach_finalize | acc_detach_finalize_async
        | acc_free | acc_shutdown: (first, second) => Call::Other;
}
