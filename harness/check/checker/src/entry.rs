//! The functions that the program and the runtime call. The runtime has idle ones of the same names.

use crate::checker::Checker;
use crate::foreign::next;
use crate::places::Place;
use crate::{calls, host, places, report, threads};
use accord_abi::watch::{Context, Event, Find, Watcher};
use accord_records::Record;
use std::ops::Range;
use std::sync::Once;

/// Exports `$name`, which goes on to `$target` with its own return address as one more argument.
/// The register for that is named for x86-64 and for aarch64.
macro_rules! with_caller {
    ($name:expr, $target:expr, $x86:literal, $arm:literal) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            #[unsafe(naked)]
            extern "C" fn shim() {
                #[cfg(target_arch = "x86_64")]
        std::arch::naked_asm!(concat!("mov ", $x86, ", [rsp]"), "jmp {}", sym $target);
                #[cfg(target_arch = "aarch64")]
        std::arch::naked_asm!(concat!("mov ", $arm, ", x30"), "b {}", sym $target);
            }
        };
    };
}
pub(crate) use with_caller;

extern "C" fn ranged<const WRITES: bool>(address: u64, size: u64, code: u64) {
    let range = address..address.saturating_add(size);
    if threads::is_on_device() {
        threads::with(|checker| checker.careful_access(range, WRITES, Place::Code(code)));
    } else if host::may_matter(address, size) && !accord_mpi::is_inside() {
        threads::with(|checker| checker.host_access(range, WRITES, code));
    }
}

/// It passes on what it cannot do at once, and does so last.
extern "C" fn sized<const WRITES: bool, const SIZE: u64>(address: u64, code: u64) {
    let is_done = match threads::unhindered() {
        Some(checker) => checker.plain_on_device::<WRITES, SIZE>(address, code),
        None => !threads::is_on_device() && !host::may_matter(address, SIZE),
    };
    if !is_done {
        less_plain::<WRITES, SIZE>(address, code);
    }
}

#[inline(never)]
extern "C" fn less_plain<const WRITES: bool, const SIZE: u64>(address: u64, code: u64) {
    let is_plain = |checker: &mut Checker| {
        checker.suspect.is_none()
            && !(WRITES && checker.wants_stores)
            && checker.plain_access::<WRITES, SIZE>(address, code)
    };
    if !threads::is_on_device() || threads::with(is_plain) == Some(false) {
        ranged::<WRITES>(address, SIZE, code);
    }
}

#[unsafe(no_mangle)]
extern "C" fn accord_iteration(frame: i64) -> i32 {
    #[inline(never)]
    extern "C" fn by_runtime(frame: i64) -> i32 {
        next!(accord_iteration(frame: i64) -> i32).unwrap_or(1)
    }
    #[inline(never)]
    extern "C" fn by_checker() -> i32 {
        threads::with(Checker::iteration).map_or(1, |()| 1)
    }
    let Some(checker) = threads::unhindered() else { return by_runtime(frame) };
    if checker.limits.frame != Some(frame) {
        return by_runtime(frame);
    }
    if checker.plain_iteration() { 1 } else { by_checker() }
}

with_caller!("__tsan_read1", sized::<false, 1>, "rsi", "x1");
with_caller!("__tsan_read2", sized::<false, 2>, "rsi", "x1");
with_caller!("__tsan_read4", sized::<false, 4>, "rsi", "x1");
with_caller!("__tsan_read8", sized::<false, 8>, "rsi", "x1");
with_caller!("__tsan_read16", sized::<false, 16>, "rsi", "x1");
with_caller!("__tsan_write1", sized::<true, 1>, "rsi", "x1");
with_caller!("__tsan_write2", sized::<true, 2>, "rsi", "x1");
with_caller!("__tsan_write4", sized::<true, 4>, "rsi", "x1");
with_caller!("__tsan_write8", sized::<true, 8>, "rsi", "x1");
with_caller!("__tsan_write16", sized::<true, 16>, "rsi", "x1");
with_caller!("__tsan_vptr_update", sized::<true, 8>, "rsi", "x1");
with_caller!("__tsan_read_range", ranged::<false>, "rdx", "x2");
with_caller!("__tsan_write_range", ranged::<true>, "rdx", "x2");
with_caller!("__tsan_init", loaded, "rdi", "x0");

/// The constructor of each instrumented source calls this.
extern "C" fn loaded(code: u64) {
    start();
    if !places::is_instrumented(code) {
        places::add_instrumented(code);
        crate::foreign::redirect_imports(code);
    }
}

fn start() {
    extern "C" fn at_exit() {
        threads::with(Checker::end);
    }
    static START: Once = Once::new();
    START.call_once(|| {
        if report::open() {
            report::write(Record::Loaded);
            calls::follow_this_thread();
            crate::foreign::find_our_code();
            threads::start(Checker::default());
            // SAFETY: the handler takes nothing.
            unsafe { libc::atexit(at_exit) };
        }
    });
}

struct Ears;

impl Watcher for Ears {
    fn hear(&self, context: &Context, event: &Event) {
        threads::with(|checker| checker.hear(context, event));
    }

    fn iteration(&self) {
        threads::with(Checker::iteration);
    }
}

/// Its name is [`accord_abi::watch::SYMBOL`].
#[unsafe(no_mangle)]
fn accord_checker(device_memory: Range<u64>) -> Option<&'static dyn Watcher> {
    const _: Find = accord_checker;
    start();
    threads::with(|checker| checker.begin(device_memory))?;
    Some(&Ears)
}
