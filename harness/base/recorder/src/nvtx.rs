//! The tool's side of NVTX's injection handshake, as far as marks need it.
//!
//! A program loads the library named by `NVTX_INJECTION64_PATH` and calls its
//! `InitializeInjectionNvtx2`, which should forward to [`attach`].

use std::ffi::{c_char, c_int, c_uint, c_void};

/// The argument of `InitializeInjectionNvtx2`.
pub type GetExportTable = unsafe extern "C" fn(table: u32) -> *const c_void;
/// A handler for `nvtxMarkA`.
pub type MarkHandler = unsafe extern "C" fn(message: *const c_char);

const CALLBACKS_TABLE: u32 = 1;
const CORE_MODULE: c_int = 1;
const MARK_A: c_uint = 2;

#[repr(C)]
struct Callbacks {
    size: usize,
    module_table: unsafe extern "C" fn(c_int, *mut *mut *mut *const c_void, *mut c_uint) -> c_int,
}

/// Routes the program's marks to `handler`. Returns what `InitializeInjectionNvtx2` should.
///
/// # Safety
/// `get_export_table` must be the function that NVTX passed to `InitializeInjectionNvtx2`.
pub unsafe fn attach(get_export_table: GetExportTable, handler: MarkHandler) -> c_int {
    let (mut slots, mut count) = (std::ptr::null_mut(), 0);
    // SAFETY: NVTX answers with a static `Callbacks` or null, and then with `count` pointers to
    // the function pointers that a tool may overwrite.
    unsafe {
        let Some(callbacks) = get_export_table(CALLBACKS_TABLE).cast::<Callbacks>().as_ref() else {
            return 0;
        };
        if (callbacks.module_table)(CORE_MODULE, &mut slots, &mut count) == 0 || count <= MARK_A {
            return 0;
        }
        **slots.add(MARK_A as usize) = handler as *const c_void;
    }
    1
}
