//! The files that the dynamic loader has loaded.

use std::ffi::{CStr, OsStr, c_int, c_void};
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// Starts of the names of libraries that are not the user's.
const SYSTEM: [&str; 19] = [
    "ld-",
    "libaccord",
    "libasan.",
    "libc.",
    "libcuda",
    "libcupti",
    "libdl.",
    "libgcc",
    "libgfortran",
    "libgomp",
    "libm.",
    "libmpi",
    "libnv",
    "libopen-",
    "libpmix",
    "libpthread",
    "libquadmath",
    "libstdc++",
    "linux-",
];

/// The loader's description of a file.
pub(crate) struct Loaded<'a> {
    /// Empty for the program itself.
    path: &'a [u8],
    headers: &'a [libc::Elf64_Phdr],
    /// What is added to the file's addresses.
    pub(crate) bias: u64,
    /// How many times the loader has loaded or unloaded a file.
    changes: u64,
}

impl Loaded<'_> {
    pub(crate) fn name(&self) -> &[u8] {
        self.path.rsplit(|byte| *byte == b'/').next().unwrap_or_default()
    }

    pub(crate) fn is_users(&self) -> bool {
        !SYSTEM.iter().any(|start| self.name().starts_with(start.as_bytes()))
    }

    pub(crate) fn addresses(&self) -> Range<u64> {
        let segments = || self.headers.iter().filter(|header| header.p_type == libc::PT_LOAD);
        let start = segments().map(|header| header.p_vaddr).min().unwrap_or(0);
        let end = segments().map(|header| header.p_vaddr + header.p_memsz).max().unwrap_or(0);
        self.bias.wrapping_add(start)..self.bias.wrapping_add(end)
    }

    pub(crate) fn path(&self) -> PathBuf {
        let given = || OsStr::from_bytes(self.path).into();
        match self.path.first() {
            None => "/proc/self/exe".into(),
            Some(b'/') => given(),
            // The working folder may have changed since.
            Some(_) => mapped_path(self.addresses().start).unwrap_or_else(given),
        }
    }
}

fn mapped_path(start: u64) -> Option<PathBuf> {
    let (maps, start) = (std::fs::read("/proc/self/maps").ok()?, format!("{start:x}-"));
    let line = maps.split(|byte| *byte == b'\n').find(|line| line.starts_with(start.as_bytes()))?;
    let path = line.get(line.iter().position(|byte| *byte == b'/')?..)?;
    Some(OsStr::from_bytes(path).into())
}

/// Whether to go on.
type Visit<'a> = &'a mut dyn FnMut(&Loaded) -> bool;

/// Visits the program first.
pub(crate) fn for_each(mut visit: impl FnMut(&Loaded)) {
    iterate(&mut |file| {
        visit(file);
        true
    });
}

/// A number that changes whenever a file is loaded or unloaded.
pub(crate) fn changes() -> u64 {
    let mut changes = 0;
    iterate(&mut |file| {
        changes = file.changes;
        false
    });
    changes
}

fn iterate(mut visit: Visit) {
    // SAFETY: `describe` takes the closure that is passed with it.
    unsafe { libc::dl_iterate_phdr(Some(describe), (&raw mut visit).cast()) };
}

/// # Safety
/// Only `dl_iterate_phdr` may call it, with a [`Visit`].
unsafe extern "C" fn describe(
    info: *mut libc::dl_phdr_info,
    _: usize,
    visit: *mut c_void,
) -> c_int {
    // SAFETY: the loader's description is valid during the call, and the rest is the caller's promise.
    let (info, path, headers, visit) = unsafe {
        let headers = std::slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
        (&*info, CStr::from_ptr((*info).dlpi_name), headers, &mut *visit.cast::<Visit>())
    };
    let changes = info.dlpi_adds.wrapping_add(info.dlpi_subs);
    c_int::from(!visit(&Loaded { path: path.to_bytes(), headers, bias: info.dlpi_addr, changes }))
}
