//! Reads the process's memory without faulting, for the length of one query.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub(crate) const PAGE: u64 = 4096;
/// No process has memory from here on, so objects that have no address of their own get one here.
const STAND_INS: u64 = 0xffff_0000_0000_0000;

#[derive(Default)]
pub(crate) struct Memory {
    /// `None` for a page that cannot be read.
    pages: RefCell<BTreeMap<u64, Option<Vec<u8>>>>,
    /// `None` for a byte that was optimised out.
    stand_ins: RefCell<Vec<Option<u8>>>,
    /// The address and value of a word that is not really there.
    assumed: Cell<Option<(u64, u64)>>,
}

/// Whether an object of the program can lie at `address`.
pub(crate) fn is_real(address: u64) -> bool {
    (PAGE..1 << 56).contains(&address)
}

impl Memory {
    /// Gives an address to an object that lives in registers or in pieces.
    pub(crate) fn stand_in(&self, bytes: impl IntoIterator<Item = Option<u8>>) -> u64 {
        let mut stand_ins = self.stand_ins.borrow_mut();
        let address = STAND_INS + stand_ins.len() as u64;
        stand_ins.extend(bytes);
        // The last pieces of an object may be left out, and must not be read from the next one.
        stand_ins.extend([None; 512]);
        address
    }

    /// Lets the word at `address` read as `value`.
    pub(crate) fn assume(&self, address: u64, value: u64) {
        self.assumed.set(Some((address, value)));
    }

    pub(crate) fn word(&self, address: u64) -> Option<u64> {
        self.unsigned(address, 8)
    }

    /// A number of at most eight bytes.
    pub(crate) fn unsigned(&self, address: u64, bytes: u64) -> Option<u64> {
        if let Some((_, value)) = self.assumed.get().filter(|(at, _)| (*at, 8) == (address, bytes))
        {
            return Some(value);
        }
        let mut number = [0; 8];
        self.read(address, number.get_mut(..bytes as usize)?)?;
        Some(u64::from_le_bytes(number))
    }

    fn read(&self, address: u64, into: &mut [u8]) -> Option<()> {
        if let Some(start) = address.checked_sub(STAND_INS) {
            let stand_ins = self.stand_ins.borrow();
            let known = stand_ins.get(start as usize..)?.get(..into.len())?;
            return into.iter_mut().zip(known).try_for_each(|(to, from)| from.map(|b| *to = b));
        }
        if !is_real(address) {
            return None;
        }
        let offset = address % PAGE;
        let (here, rest) = into.split_at_mut(into.len().min((PAGE - offset) as usize));
        {
            let mut pages = self.pages.borrow_mut();
            let page = pages.entry(address - offset).or_insert_with_key(|start| read_page(*start));
            here.copy_from_slice(page.as_ref()?.get(offset as usize..)?.get(..here.len())?);
        }
        if rest.is_empty() { Some(()) } else { self.read(address - offset + PAGE, rest) }
    }
}

fn read_page(start: u64) -> Option<Vec<u8>> {
    let mut page = vec![0u8; PAGE as usize];
    let local = libc::iovec { iov_base: page.as_mut_ptr().cast(), iov_len: page.len() };
    let remote = libc::iovec { iov_base: start as *mut _, iov_len: page.len() };
    // SAFETY: `local` is our buffer, and the kernel checks `remote`. `errno` is this thread's, and the
    // program that we interrupt may still need it.
    let count = unsafe {
        let errno = *libc::__errno_location();
        let count = libc::process_vm_readv(libc::getpid(), &local, 1, &remote, 1, 0);
        *libc::__errno_location() = errno;
        count
    };
    (count == PAGE as isize).then_some(page)
}
