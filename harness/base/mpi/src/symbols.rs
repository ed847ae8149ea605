//! Finds MPI's own symbols. This library links no MPI, and is also loaded where there is none.

use std::ffi::{CStr, CString, c_int, c_void};
use std::ptr::NonNull;

/// The function that we stand in front of.
///
/// # Safety
/// `F` must be a pointer to a function of its signature.
pub unsafe fn next<F>(name: &str) -> Option<F> {
    let address = find(libc::RTLD_NEXT, name)?;
    // SAFETY: the caller vouches for the type.
    Some(unsafe { std::mem::transmute_copy(&address) })
}

/// The address of the function that we stand in front of.
pub fn next_or_stop(name: &str) -> usize {
    let missing =
        || crate::stop(name, format_args!("was called, but no MPI library has it; link one"));
    find(libc::RTLD_NEXT, name).map_or_else(missing, |address| address.as_ptr() as usize)
}

/// The address of a variable. A program may have its own copy, which is then the one in use.
pub fn variable(name: &str) -> Option<usize> {
    find(libc::RTLD_DEFAULT, name).map(|address| address.as_ptr() as usize)
}

fn find(scope: *mut c_void, name: &str) -> Option<NonNull<c_void>> {
    let name = CString::new(name).ok()?;
    // SAFETY: the scope is one of the loader's constants or an open library.
    let look_in = |scope| NonNull::new(unsafe { libc::dlsym(scope, name.as_ptr()) });
    // Python opens MPI privately, which hides it from those scopes.
    look_in(scope).or_else(|| loaded_mpi_libraries().find_map(look_in))
}

fn loaded_mpi_libraries() -> impl Iterator<Item = *mut c_void> {
    unsafe extern "C" fn collect(
        info: *mut libc::dl_phdr_info,
        _: usize,
        paths: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader gives each object a name, and `paths` is the vector below.
        unsafe { (*paths.cast::<Vec<CString>>()).push(CStr::from_ptr((*info).dlpi_name).into()) };
        0
    }
    let mut paths = Vec::<CString>::new();
    // SAFETY: `collect` has the callback's type, and `paths` outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(collect), (&raw mut paths).cast()) };
    let is_mpi = |path: &CString| path.to_string_lossy().contains("/libmpi");
    // SAFETY: with `RTLD_NOLOAD` it runs no code.
    let open =
        |path: CString| unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
    paths.into_iter().filter(is_mpi).map(open).filter(|library| !library.is_null())
}
