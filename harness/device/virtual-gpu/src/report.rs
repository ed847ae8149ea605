//! All that the driver tells tracers and the user.

use crate::status::Status;
use accord_events::raw::VIRTUAL_DEVICE;
use accord_events::{Activity, Event};
use std::ffi::c_void;
use std::io::Write;

/// For what belongs to no device. See also `Context::trace`.
pub fn trace(activity: Activity) {
    report(&activity.into());
}

pub fn report(event: &Event) {
    crate::mutation::events::report(event);
}

pub fn complain(message: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(std::io::stderr(), "{VIRTUAL_DEVICE}: {message}");
}

/// Records a limit of the virtual GPU, so that the run counts for nothing.
pub fn unsupported(message: String) -> Status {
    complain(&message);
    trace(Activity::Unsupported { message });
    Status::NotSupported
}

/// Writes what device code printed through C's `stdout`, to keep it in order with the host's output.
pub fn print(bytes: &[u8]) {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    if !bytes.is_empty() {
        // SAFETY: the slice is valid, and `stdout` is the C library's.
        unsafe {
            libc::fwrite(bytes.as_ptr().cast::<c_void>(), 1, bytes.len(), stdout);
            libc::fflush(stdout);
        }
    }
}
