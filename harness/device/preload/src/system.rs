//! Finds the functions of other libraries.

/// The address of a function in the libraries after this one, or 0.
pub fn next_symbol(name: &std::ffi::CStr) -> usize {
    // SAFETY: the name is a C string.
    unsafe { libc::dlsym(libc::RTLD_NEXT, name.as_ptr()) as usize }
}

/// The address of a function in a library that is loaded already, however privately, or 0.
pub fn symbol_in(library: &std::ffi::CStr, name: &std::ffi::CStr) -> usize {
    // SAFETY: both are C strings, and the handle is checked.
    unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        if handle.is_null() { 0 } else { libc::dlsym(handle, name.as_ptr()) as usize }
    }
}
