//! Records an abort or a fatal signal, and then lets it take its course.

use crate::stack::{self, Owner};
use accord_events::raw::Record;
use accord_events::{AbortedBy, Activity};
use std::ffi::{c_int, c_void};
use std::io::{Cursor, Write};
use std::sync::OnceLock;

const SIGNALS: [c_int; 5] =
    [libc::SIGABRT, libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL];

/// What each signal did before, such as printing gfortran's backtrace.
static EARLIER: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

pub(crate) fn watch() {
    // SAFETY: all zeros is a valid `sigaction`, and the handlers have the types that their flags ask for.
    unsafe {
        let mut ours: libc::sigaction = std::mem::zeroed();
        ours.sa_sigaction = on_signal as *const () as usize;
        ours.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        EARLIER.get_or_init(|| {
            SIGNALS.map(|signal| {
                let mut earlier = std::mem::zeroed();
                libc::sigaction(signal, &ours, &mut earlier);
                earlier
            })
        });
        libc::atexit(on_exit);
    }
}

/// The heap may be what broke, so this does not allocate.
fn record(activity: Activity) {
    let line =
        crate::line(Record::Stopped { time: crate::now(), activity }, None, stack::user_call());
    let mut text = Cursor::new([0; 512]);
    if serde_json::to_writer(&mut text, &line).is_ok()
        && text.write_all(b"\n").is_ok()
        && let Some(mut file) = crate::file()
    {
        // The process is ending, and its status tells the same.
        let _ = file.write_all(&text.get_ref()[..text.position() as usize]);
    }
}

/// A runtime reports an error by calling `exit`.
extern "C" fn on_exit() {
    if stack::caller() == Some(Owner::Runtime) {
        record(Activity::Abort { by: AbortedBy::Runtime });
    }
}

/// # Safety
/// Only the kernel may call it.
unsafe extern "C" fn on_signal(signal: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    // SAFETY: the kernel passes a valid description. A positive code means that an instruction caused it.
    let address = unsafe { ((*info).si_code > 0).then(|| (*info).si_addr() as u64) };
    record(match (signal, stack::caller()) {
        (libc::SIGABRT, Some(Owner::Runtime)) => Activity::Abort { by: AbortedBy::Runtime },
        (libc::SIGABRT, Some(Owner::User)) => Activity::Abort { by: AbortedBy::Program },
        (libc::SIGABRT, None) => Activity::Abort { by: AbortedBy::Unknown },
        _ => Activity::Signal { signal, address },
    });
    let earlier = EARLIER.get().zip(SIGNALS.iter().position(|known| *known == signal));
    // SAFETY: these calls are allowed in a handler, and the action is one that the kernel gave us.
    unsafe {
        match earlier {
            Some((actions, index)) => {
                _ = libc::sigaction(signal, &actions[index], std::ptr::null_mut())
            }
            None => _ = libc::signal(signal, libc::SIG_DFL),
        }
        // An instruction that faulted does so again on our return. A signal that was sent does not.
        if address.is_none() {
            libc::raise(signal);
        }
    }
}
