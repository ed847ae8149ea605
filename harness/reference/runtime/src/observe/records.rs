//! The structs that a callback is given (section 5.2). `acc_callback.h` declares the same.

use std::ffi::{c_char, c_void};

#[repr(C)]
pub struct CallbackInfo {
    pub event: i32,
    pub valid_bytes: i32,
    pub version: i32,
    pub device_type: i32,
    pub device_number: i32,
    pub thread: i32,
    pub queue_argument: isize,
    pub queue: isize,
    pub file: *const c_char,
    pub function: *const c_char,
    /// The first and last line of the construct, and of its function.
    pub lines: [i32; 4],
}

/// All members of the union `acc_event_info` start alike, and go on with up to five words.
#[repr(C)]
pub struct EventInfo {
    pub event: i32,
    pub valid_bytes: i32,
    pub parent_construct: i32,
    pub implicit: i32,
    pub tool_info: *mut c_void,
    pub details: [u64; 5],
}

#[repr(C)]
pub struct ApiInfo {
    pub device_api: i32,
    pub valid_bytes: i32,
    pub device_type: i32,
    pub vendor: i32,
    pub handles: [u64; 3],
}

pub type Callback = unsafe extern "C" fn(*mut CallbackInfo, *mut EventInfo, *mut ApiInfo);

/// Values of `acc_event_t`. The end of a pair follows its start.
pub mod event {
    pub const NONE: i32 = 0;
    pub const DEVICE_INIT: i32 = 1;
    pub const DEVICE_SHUTDOWN: i32 = 3;
    pub const RUNTIME_SHUTDOWN: i32 = 5;
    pub const CREATE: i32 = 6;
    pub const DELETE: i32 = 7;
    pub const ALLOC: i32 = 8;
    pub const FREE: i32 = 9;
    pub const ENTER_DATA: i32 = 10;
    pub const EXIT_DATA: i32 = 12;
    pub const UPDATE: i32 = 14;
    pub const COMPUTE: i32 = 16;
    pub const LAUNCH: i32 = 18;
    pub const UPLOAD: i32 = 20;
    pub const DOWNLOAD: i32 = 22;
    pub const WAIT: i32 = 24;
    pub const ERROR: i32 = 100;
}
