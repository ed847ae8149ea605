//! Where in the program something happens.

use crate::block::Touch;
use crate::calls;
use accord_events::Site;
use std::collections::HashMap;
use std::ffi::{CStr, OsStr, c_int, c_void};
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

#[derive(Debug, Clone, Copy, Default)]
pub enum Place {
    #[default]
    Unknown,
    Directive(&'static accord_abi::Site),
    /// The address to which a call returns.
    Code(u64),
}

/// A segment of an executable or a shared library.
#[derive(Debug, Clone)]
pub struct File {
    pub path: PathBuf,
    pub code: Range<u64>,
    /// What the loader added to its own addresses.
    pub bias: u64,
    is_writable: bool,
}

/// Those that have code of the reference's compilers.
static INSTRUMENTED: RwLock<Vec<File>> = RwLock::new(Vec::new());
/// The functions in those files that other compilers made, as for a static library. They are in order.
static LINKED_IN: RwLock<Vec<Range<u64>>> = RwLock::new(Vec::new());

pub fn file_of(address: u64) -> Option<File> {
    unsafe extern "C" fn look(
        file: *mut libc::dl_phdr_info,
        _: usize,
        search: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader describes a file, with its name and headers, and passes our pair on.
        let (file, (address, found), name, segments) = unsafe {
            let file = &*file;
            (
                file,
                &mut *search.cast::<(u64, Option<File>)>(),
                CStr::from_ptr(file.dlpi_name),
                std::slice::from_raw_parts(file.dlpi_phdr, file.dlpi_phnum.into()),
            )
        };
        let mut loaded = segments.iter().filter(|it| it.p_type == libc::PT_LOAD).map(|it| {
            (
                file.dlpi_addr + it.p_vaddr..file.dlpi_addr + it.p_vaddr + it.p_memsz,
                it.p_flags & libc::PF_W != 0,
            )
        });
        let path = if name.is_empty() {
            Path::new("/proc/self/exe")
        } else {
            Path::new(OsStr::from_bytes(name.to_bytes()))
        };
        *found = loaded.find(|it| it.0.contains(address)).map(|(code, is_writable)| File {
            path: path.to_owned(),
            code,
            bias: file.dlpi_addr,
            is_writable,
        });
        found.is_some().into()
    }
    let mut search: (u64, Option<File>) = (address, None);
    // SAFETY: the callback has the right type, and the pair outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(look), (&raw mut search).cast()) };
    search.1
}

fn find_instrumented(is_wanted: impl Fn(&File) -> bool) -> Option<File> {
    INSTRUMENTED
        .read()
        .unwrap_or_else(PoisonError::into_inner)
        .iter()
        .find(|it| is_wanted(it))
        .cloned()
}

pub fn is_instrumented(code: u64) -> bool {
    let is_linked_in = || {
        let linked = LINKED_IN.read().unwrap_or_else(PoisonError::into_inner);
        linked[..linked.partition_point(|it| it.start <= code)]
            .last()
            .is_some_and(|it| it.contains(&code))
    };
    let files = INSTRUMENTED.read().unwrap_or_else(PoisonError::into_inner);
    files.iter().any(|it| it.code.contains(&code)) && !is_linked_in()
}

#[cfg(target_arch = "x86_64")]
pub fn add_linked_in(functions: impl Iterator<Item = Range<u64>>) {
    let mut linked = LINKED_IN.write().unwrap_or_else(PoisonError::into_inner);
    linked.extend(functions);
    linked.sort_by_key(|it| it.start);
}

pub fn add_instrumented(code: u64) {
    if let Some(file) = (!is_instrumented(code)).then(|| file_of(code)).flatten() {
        INSTRUMENTED.write().unwrap_or_else(PoisonError::into_inner).push(file);
    }
}

impl Place {
    /// The program's own code that has called the library that is running.
    pub fn of_caller() -> Self {
        let mut addresses = [std::ptr::null_mut(); 48];
        // SAFETY: the array has room for so many.
        let count =
            unsafe { libc::backtrace(addresses.as_mut_ptr(), addresses.len() as c_int) } as usize;
        addresses[..count]
            .iter()
            .map(|it| *it as u64)
            .find(|it| is_instrumented(*it))
            .map_or(Self::Unknown, Self::Code)
    }

    /// From the low bits of an address, which is all that shadow memory has room for.
    pub fn of_low_bits(bits: u64) -> Self {
        let within = |file: &File| {
            file.code.start + (bits.wrapping_sub(file.code.start) & (Touch::ATOMIC - 1))
        };
        let file = find_instrumented(|it| bits != 0 && it.code.contains(&within(it)));
        file.map_or(Self::Unknown, |it| Self::Code(within(&it)))
    }

    /// 0 unless it is an instruction.
    pub fn code(self) -> u64 {
        if let Self::Code(address) = self { address } else { 0 }
    }

    pub fn or(self, other: Self) -> Self {
        if let Self::Unknown = self { other } else { self }
    }

    /// It is the same for equal places.
    pub fn key(self) -> u64 {
        match self {
            Self::Unknown => 0,
            Self::Directive(site) => std::ptr::from_ref(site) as u64,
            Self::Code(address) => address,
        }
    }
}

fn tidy(path: &Path) -> String {
    path.components().collect::<PathBuf>().to_string_lossy().into_owned()
}

/// Reads debug information when a place must be named.
#[derive(Default)]
pub struct Lines(HashMap<PathBuf, Option<addr2line::Loader>>);

impl Lines {
    pub fn site(&mut self, place: Place) -> Option<Site> {
        match place {
            Place::Unknown => None,
            Place::Directive(site) => Some(Site {
                file: tidy(&Path::new(&site.folder).join(&site.file)),
                line: site.line,
                function: None,
            }),
            Place::Code(address) => self.line_of(address),
        }
    }

    /// The same for what the thread is doing now. If that is in a system's header, it is the line that called there.
    pub fn current_site(&mut self, place: Place) -> Option<Site> {
        match place {
            Place::Code(address) => self.line_of(address).or_else(|| {
                calls::current().iter().rev().find_map(|it| self.line_of(it.return_address))
            }),
            other => self.site(other),
        }
    }

    fn loader(&mut self, file: &File) -> Option<&addr2line::Loader> {
        self.0
            .entry(file.path.clone())
            .or_insert_with(|| addr2line::Loader::new(&file.path).ok())
            .as_ref()
    }

    /// Whether an address is in C++'s or Fortran's table of a type's procedures. In a file with no symbols any may be.
    pub fn is_type_table(&mut self, address: u64) -> bool {
        file_of(address).is_some_and(|file| {
            let symbol = self.loader(&file).and_then(|it| it.find_symbol(address - file.bias));
            symbol.is_none_or(|it| it.starts_with("_ZTV") || it.contains("__vtab_"))
        })
    }

    fn line_of(&mut self, return_address: u64) -> Option<Site> {
        const SYSTEM_FOLDERS: [&str; 4] =
            ["/usr/include/", "/include/c++/", "/lib/gcc/", "/lib64/gcc/"];
        let file = find_instrumented(|it| it.code.contains(&return_address))?;
        let mut frames = self.loader(&file)?.find_frames(return_address - 1 - file.bias).ok()?;
        std::iter::from_fn(|| frames.next().ok().flatten()).find_map(|frame| {
            let location = frame.location?;
            let file =
                location.file.filter(|file| !SYSTEM_FOLDERS.iter().any(|it| file.contains(it)))?;
            Some(Site {
                file: tidy(Path::new(file)),
                line: location.line.filter(|it| *it != 0)?,
                function: None,
            })
        })
    }
}

/// Whether an address is in a part of a file that cannot be written, which holds constants.
pub fn is_read_only(address: u64) -> bool {
    file_of(address).is_some_and(|it| !it.is_writable)
}
