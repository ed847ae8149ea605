//! Finds whose code is on the calling thread's stack. Once the loaded files are listed, nothing here
//! allocates, so a signal handler may use it.

use accord_events::raw::LoadedFile;
use std::ffi::{CStr, OsStr, c_int, c_void};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Starts of the names of libraries that are neither the user's nor the OpenACC runtime.
const SYSTEM: [&str; 12] = [
    "ld-",
    "libaccord",
    "libc.",
    "libcuda",
    "libcupti",
    "libgcc",
    "libgfortran",
    "libnv",
    "libpthread",
    "libstdc++",
    "libgomp-plugin",
    "linux-",
];
const RUNTIMES: [&str; 3] = ["libgomp.", "libacc", "libcrayacc"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Runtime,
    User,
}

struct Loaded {
    /// The program comes first.
    files: Vec<(Owner, LoadedFile)>,
    has_lines: bool,
}

static LOADED: LazyLock<Loaded> = LazyLock::new(|| {
    let mut files = Vec::new();
    // SAFETY: `add_file` takes the list that is passed with it.
    unsafe { libc::dl_iterate_phdr(Some(add_file), (&raw mut files).cast()) };
    Loaded { files, has_lines: has_line_table(Path::new("/proc/self/exe")).unwrap_or(false) }
});

/// An ELF file's section names stand just before its end.
fn has_line_table(program: &Path) -> std::io::Result<bool> {
    const NAME: &[u8] = b".debug_line\0";
    let (mut file, mut tail) = (File::open(program)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(16 << 10)))?;
    file.read_to_end(&mut tail)?;
    Ok(tail.windows(NAME.len()).any(|bytes| bytes == NAME))
}

/// # Safety
/// Only `dl_iterate_phdr` may call it, with a `Vec<(Owner, LoadedFile)>`.
unsafe extern "C" fn add_file(
    info: *mut libc::dl_phdr_info,
    _: usize,
    files: *mut c_void,
) -> c_int {
    // SAFETY: the loader's description is valid during the call, and the rest is the caller's promise.
    let (info, name, headers, files) = unsafe {
        let headers = std::slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
        let files = &mut *files.cast::<Vec<(Owner, LoadedFile)>>();
        (&*info, CStr::from_ptr((*info).dlpi_name), headers, files)
    };
    let path = PathBuf::from(OsStr::from_bytes(name.to_bytes()));
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_among = |starts: &[&str]| starts.iter().any(|start| file_name.starts_with(start));
    let owner = if is_among(&RUNTIMES) { Owner::Runtime } else { Owner::User };
    let code = headers.iter().find(|h| h.p_type == libc::PT_LOAD && h.p_flags & libc::PF_X != 0);
    if let Some(code) = code.filter(|_| !is_among(&SYSTEM)) {
        // The program itself has no name.
        let path =
            if name.is_empty() { std::env::current_exe() } else { std::path::absolute(&path) };
        let (bias, start) = (info.dlpi_addr, info.dlpi_addr + code.p_vaddr);
        let addresses = start..start + code.p_memsz;
        files.push((owner, LoadedFile { path: path.unwrap_or_default(), addresses, bias }));
    }
    0
}

/// The files in which [`user_call`] can lie.
pub(crate) fn user_files() -> Vec<LoadedFile> {
    let is_wanted = |(owner, file): &&(Owner, LoadedFile)| {
        LOADED.has_lines && *owner == Owner::User && file.path.to_str().is_some()
    };
    LOADED.files.iter().filter(is_wanted).map(|(_, file)| file.clone()).collect()
}

type Visit = unsafe extern "C" fn(frame: *mut c_void, search: *mut c_void) -> c_int;

unsafe extern "C" {
    fn _Unwind_Backtrace(visit: Visit, search: *mut c_void) -> c_int;
    fn _Unwind_GetIPInfo(frame: *mut c_void, is_exact: *mut c_int) -> u64;
}

struct Search {
    wanted: Option<Owner>,
    found: Option<(Owner, u64)>,
}

/// # Safety
/// Only `_Unwind_Backtrace` may call it, with a [`Search`].
unsafe extern "C" fn visit(frame: *mut c_void, search: *mut c_void) -> c_int {
    const GO_ON: c_int = 0;
    const STOP: c_int = 4;
    let mut is_exact = 0;
    // SAFETY: the caller's promise.
    let (next, search) =
        unsafe { (_Unwind_GetIPInfo(frame, &mut is_exact), &mut *search.cast::<Search>()) };
    // A return address may already belong to the next line.
    let address = next.saturating_sub(u64::from(is_exact == 0));
    match LOADED.files.iter().find(|(_, file)| file.addresses.contains(&address)) {
        Some((owner, _)) if search.wanted.is_none_or(|wanted| wanted == *owner) => {
            search.found = Some((*owner, address));
            STOP
        }
        _ => GO_ON,
    }
}

fn innermost(wanted: Option<Owner>) -> Option<(Owner, u64)> {
    let mut search = Search { wanted, found: None };
    // SAFETY: `visit` takes the search that is passed with it.
    unsafe { _Unwind_Backtrace(visit, (&raw mut search).cast()) };
    search.found
}

/// Whose code called the system's libraries.
pub(crate) fn caller() -> Option<Owner> {
    innermost(None).map(|(owner, _)| owner)
}

/// Where the user's code is. It costs nothing for a program without debug information.
pub(crate) fn user_call() -> Option<u64> {
    LOADED.has_lines.then(|| innermost(Some(Owner::User)))?.map(|(_, address)| address)
}
