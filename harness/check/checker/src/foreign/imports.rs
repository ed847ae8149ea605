//! Redirects the calls that an instrumented file makes to other libraries, in its table of imports.

use super::redirect::{Function, Rule, stub_for};
use super::{blas, c_library, fortran, is_ours, messages, peek};
use crate::{places, threads};
use accord_records::Gap;
use std::ffi::{CStr, c_char, c_int, c_void};

const PLT_BYTES: u64 = 2;
const STRINGS: u64 = 5;
const SYMBOLS: u64 = 6;
const RELOCATIONS: u64 = 7;
const RELOCATION_BYTES: u64 = 8;
const PLT_RELOCATIONS: u64 = 23;
const VERSIONS: u64 = 0x6fff_fff0;
const NEEDED_VERSIONS: u64 = 0x6fff_fffe;
/// The relocations that fill a slot with a function's address: `GLOB_DAT` and `JUMP_SLOT`.
const SLOTS: [u32; 2] = if cfg!(target_arch = "x86_64") { [6, 7] } else { [1025, 1026] };
const FUNCTION_SYMBOL: u8 = 2;

/// How the names of those begin whose functions have rules of their own, or take no arrays.
const SYSTEM_LIBRARIES: &str = "libc.so libc-2 libm.so libm-2 libmvec libpthread libdl librt ld- linux-vdso libstdc++ libgcc_s \
    libgfortran libquadmath libatomic libgomp libmpi libaccord";

#[cfg(target_arch = "x86_64")]
const UNKNOWN_FUNCTION: Option<Rule> = Some(super::rehearsal::rehearse);
#[cfg(not(target_arch = "x86_64"))]
const UNKNOWN_FUNCTION: Option<Rule> = None;

/// The start of the loader's `link_map`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Loaded {
    bias: u64,
    name: *const c_char,
    dynamic: u64,
}

struct Import {
    slot: *mut u64,
    name: &'static CStr,
    version: Option<&'static CStr>,
}

impl Loaded {
    fn of(code: u64) -> Option<Self> {
        const LINK_MAP: c_int = 2;
        let (mut symbol, mut map) = (std::mem::MaybeUninit::uninit(), std::ptr::null_mut());
        // SAFETY: both answers have room, and the second is a `link_map`.
        unsafe {
            libc::dladdr1(code as *const c_void, symbol.as_mut_ptr(), &mut map, LINK_MAP);
            map.cast::<Self>().as_ref().copied()
        }
    }

    fn value(&self, tag: u64) -> Option<u64> {
        // SAFETY: the dynamic section is a list of pairs that ends with the tag 0.
        let entries = (self.dynamic..).step_by(16).map(|it| unsafe { peek::<[u64; 2]>(it) });
        entries.take_while(|it| it[0] != 0).find(|it| it[0] == tag).map(|it| it[1])
    }

    /// The loader adds the bias to some of the entries only.
    fn table(&self, tag: u64) -> Option<u64> {
        self.value(tag).map(|it| if it < self.bias { it + self.bias } else { it })
    }

    fn string(&self, offset: u32) -> Option<&'static CStr> {
        // SAFETY: the file's own tables give the offset.
        Some(unsafe { CStr::from_ptr((self.table(STRINGS)? + u64::from(offset)) as *const _) })
    }

    fn version_of(&self, symbol: u64) -> Option<&'static CStr> {
        // SAFETY: these are the lists `Elf64_Verneed` and `Elf64_Vernaux`, whose entries are four words that end with a link.
        let entry = |address| unsafe { peek::<[u32; 4]>(address) };
        let list = move |first| {
            std::iter::successors(Some(first), move |it: &u64| {
                Some(it + u64::from(entry(*it)[3])).filter(|next| next != it)
            })
        };
        // SAFETY: the table has an entry for each symbol.
        let number = unsafe { peek::<u16>(self.table(VERSIONS)? + 2 * symbol) };
        let mut all = list(self.table(NEEDED_VERSIONS)?)
            .flat_map(|file| list(file + u64::from(entry(file)[2])));
        self.string(entry(all.find(|it| entry(*it)[1] >> 16 == u32::from(number))?)[2])
    }

    fn imports(&self) -> impl Iterator<Item = Import> {
        let tables = [(PLT_RELOCATIONS, PLT_BYTES), (RELOCATIONS, RELOCATION_BYTES)].into_iter();
        let tables =
            tables.filter_map(|(table, bytes)| Some((self.table(table)?, self.value(bytes)?)));
        tables.flat_map(|(start, bytes)| (start..start + bytes).step_by(24)).filter_map(|entry| {
            // SAFETY: it is an `Elf64_Rela`.
            let [offset, info] = unsafe { peek::<[u64; 2]>(entry) };
            SLOTS.contains(&(info as u32)).then_some(())?;
            // SAFETY: such a relocation names a symbol.
            let symbol: libc::Elf64_Sym = unsafe { peek(self.table(SYMBOLS)? + 24 * (info >> 32)) };
            (symbol.st_shndx == 0 && symbol.st_info & 15 == FUNCTION_SYMBOL).then_some(Import {
                slot: (self.bias + offset) as *mut u64,
                name: self.string(symbol.st_name)?,
                version: self.version_of(info >> 32),
            })
        })
    }
}

impl Import {
    /// The function that the loader would choose. 0 if there is none.
    fn address(&self) -> u64 {
        // SAFETY: the names are C strings.
        let plain = unsafe { libc::dlsym(libc::RTLD_DEFAULT, self.name.as_ptr()) } as u64;
        let Some(version) = self.version else { return plain };
        // SAFETY: as above.
        let exact =
            unsafe { libc::dlvsym(libc::RTLD_DEFAULT, self.name.as_ptr(), version.as_ptr()) }
                as u64;
        // A preloaded function with no version stands for all versions.
        let file = |address| places::file_of(address).map(|it| it.path);
        if file(plain) == file(exact) { exact } else { plain }
    }

    fn rule(&self, address: u64) -> Option<Rule> {
        let (name, library) = (self.name.to_str().ok()?, places::file_of(address)?.path);
        let file = library.file_name()?.to_string_lossy();
        let is_system = SYSTEM_LIBRARIES.split(' ').any(|it| file.starts_with(it));
        rule_by_name(name).or(UNKNOWN_FUNCTION.filter(|_| !is_system))
    }

    /// False if it should be redirected and cannot be.
    fn redirect(&self) -> bool {
        let address = self.address();
        let is_foreign = !is_ours(address) && !places::is_instrumented(address);
        let Some(rule) = is_foreign.then(|| self.rule(address)).flatten() else { return true };
        let name = self.name.to_str().unwrap_or_default();
        let Some(stub) = stub_for(Function { name, address, rule }) else {
            return false;
        };
        // SAFETY: the slot is the file's own, in a page that holds no code.
        unsafe {
            let page = self.slot as usize & !(libc::sysconf(libc::_SC_PAGESIZE) as usize - 1);
            let is_writable =
                libc::mprotect(page as *mut _, 1, libc::PROT_READ | libc::PROT_WRITE) == 0;
            is_writable.then(|| self.slot.write(stub)).is_some()
        }
    }
}

pub fn rule_by_name(name: &str) -> Option<Rule> {
    [c_library::rule, fortran::rule, blas::rule, messages::rule].iter().find_map(|it| it(name))
}

/// `code` is in a file that has just been found to be instrumented.
pub fn redirect_imports(code: u64) {
    let Some(file) = Loaded::of(code).filter(|_| threads::is_on()) else { return };
    let failures = file.imports().filter(|it| !it.redirect()).count();
    #[cfg(target_arch = "x86_64")]
    let failures = failures
        + usize::from(
            places::file_of(code).and_then(|it| super::linked::redirect_calls(&it)).is_none(),
        );
    if failures > 0 {
        let message = "its calls of other libraries cannot all be watched".to_owned();
        threads::with(|checker| checker.reports.gap(Gap::Unsupported { message }));
    }
    // SAFETY: it only forgets a failed search, which the program must not take for its own.
    unsafe { libc::dlerror() };
}
