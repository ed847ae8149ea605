//! Turns a bad access in device code into the error of section 2.5.5, with the line of its construct.

use crate::error::Error;
use crate::observe::{self, Context, Happening};
use crate::thread;
use accord_events::ErrorClass;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

const SIGNALS: [c_int; 2] = [libc::SIGSEGV, libc::SIGBUS];

/// What each signal did before, which it still does on the host.
static EARLIER: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

pub fn watch() {
    // SAFETY: all zeros is a valid `sigaction`, and the handler has the type that its flags ask for.
    EARLIER.get_or_init(|| unsafe {
        let mut ours: libc::sigaction = std::mem::zeroed();
        ours.sa_sigaction = on_signal as *const () as usize;
        ours.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        SIGNALS.map(|signal| {
            let mut earlier = std::mem::zeroed();
            libc::sigaction(signal, &ours, &mut earlier);
            earlier
        })
    });
}

/// # Safety
/// Only the kernel may call it.
unsafe extern "C" fn on_signal(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes a valid description. A positive code means that an instruction caused it.
    let address = unsafe { ((*info).si_code > 0).then(|| (*info).si_addr() as u64) };
    let thread = thread::existing().filter(|it| it.is_on_device);
    let running = thread.and_then(|it| it.frames.iter().rfind(|it| it.site.construct.is_compute()));
    if let Some((frame, address)) = running.zip(address) {
        let (site, (device, queue)) = (Some(frame.site), frame.target.unwrap_or_default());
        let why = format!(
            "device code touched the address {address:#x}, where there is no memory for it; \
             check its pointers and its bounds"
        );
        let error = Error::new(ErrorClass::Execution, why);
        eprintln!("{}", error.line(site));
        observe::tell(&Context { site, device, queue }, &Happening::Faulted { address });
        observe::tell(&Context { site, device, queue }, &Happening::Failed(error));
        // SAFETY: they only flush and end the process. A handler for the exit could need a lock that the code held.
        unsafe {
            libc::fflush(std::ptr::null_mut());
            libc::_exit(1)
        }
    }
    let index = SIGNALS.iter().position(|known| *known == signal);
    let Some(earlier) = EARLIER.get().zip(index).map(|(all, index)| &all[index]) else { return };
    // SAFETY: the action is one that the kernel gave us, and its flags tell the type of its handler.
    unsafe {
        let is_function = ![libc::SIG_DFL, libc::SIG_IGN].contains(&earlier.sa_sigaction);
        if is_function && earlier.sa_flags & libc::SA_SIGINFO != 0 {
            type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);
            return std::mem::transmute::<usize, Handler>(earlier.sa_sigaction)(
                signal, info, context,
            );
        }
        libc::sigaction(signal, earlier, std::ptr::null_mut());
        // An instruction that faulted does so again on our return. A signal that was sent does not.
        if address.is_none() {
            libc::raise(signal);
        }
    }
}
