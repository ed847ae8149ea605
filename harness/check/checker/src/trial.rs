//! Runs one iteration twice: here, and in a copy of the process whose reduced variables start from other values.

use crate::block::{BlockRef, Owner, flag};
use crate::chunks::bytes;
use crate::operators::{Number, Operation};
use crate::places::Place;
use accord_abi::watch::Privacy;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Write};
use std::ops::Range;
use std::os::fd::FromRawFd;

/// The copy is ended after so much time on a processor.
const MOST_SECONDS: u64 = 60;
/// A larger array is not tried.
const MOST_BYTES: u64 = 1 << 16;
/// Later stores of the iteration are not compared.
const MOST_STORES: usize = 256;

/// A private copy of a reduced variable.
#[derive(Clone, Copy)]
pub struct Reduced {
    pub block: BlockRef,
    pub operation: Operation,
}

impl Reduced {
    pub fn of(block: BlockRef) -> Option<Self> {
        let (Owner::Thread { privacy: Some(Privacy::Reduction(operator, element)), .. }, addresses) =
            (&block.get().owner, &block.get().addresses)
        else {
            return None;
        };
        let operation = Operation::new(*operator, *element)?;
        (addresses.end - addresses.start <= MOST_BYTES).then_some(Self { block, operation })
    }

    pub fn decode(self, bytes: &[u8]) -> Vec<Number> {
        bytes.chunks_exact(self.operation.bytes).map(|it| self.operation.decode(it)).collect()
    }

    fn bytes<'a>(self) -> &'a [u8] {
        bytes(&self.block.get().addresses)
    }

    pub fn values(self) -> Vec<Number> {
        self.decode(self.bytes())
    }

    /// Of the two runs, one always starts from the identity.
    fn other_start(self, start: Number) -> Number {
        if start == self.operation.identity() {
            self.operation.other()
        } else {
            self.operation.identity()
        }
    }

    fn start_elsewhere(self) {
        let values =
            self.values().into_iter().flat_map(|it| self.operation.encode(self.other_start(it)));
        for (address, byte) in self.block.get().addresses.clone().zip(values) {
            // SAFETY: it is a byte of the private copy.
            unsafe { *(address as *mut u8) = byte };
        }
    }
}

/// Runs a comparison of the program's numbers, for which the program may have asked for traps.
pub fn without_traps<T>(work: impl FnOnce() -> T) -> T {
    #[link(name = "m")]
    unsafe extern "C" {
        fn feholdexcept(saved: *mut [u64; 8]) -> i32;
        fn fesetenv(saved: *const [u64; 8]) -> i32;
    }
    let mut saved = [0; 8];
    // SAFETY: the array is larger than a `fenv_t`.
    unsafe { feholdexcept(&mut saved) };
    let result = std::hint::black_box(std::hint::black_box(work)());
    // SAFETY: as above.
    unsafe { fesetenv(&saved) };
    result
}

pub struct Trial {
    /// 0 in the copy.
    process: libc::pid_t,
    pipe: File,
    /// Each variable with the values from which it starts here.
    starts: Vec<(Reduced, Vec<Number>)>,
    /// To data that all gangs see.
    stores: Vec<(Range<u64>, Place)>,
}

#[derive(Default)]
pub struct Outcome {
    /// Each variable that is not updated as its operator would, with the address of an element that shows it.
    pub disagreeing: Vec<(Reduced, u64)>,
    /// A store whose place or value depends on a variable.
    pub dependent_store: Option<Place>,
}

impl Trial {
    pub fn begin(variables: &[Reduced]) -> Option<Self> {
        let (starts, mut ends) =
            (Vec::from_iter(variables.iter().map(|it| (*it, it.values()))), [0; 2]);
        // SAFETY: the copy runs only device code, and leaves with `_exit`. The system call passes the handlers of `fork` by,
        // and with no signal for its end the program's own `wait` cannot meet it.
        let (process, reading, writing) = unsafe {
            (libc::pipe2(ends.as_mut_ptr(), libc::O_CLOEXEC) == 0).then_some(())?;
            (
                libc::syscall(libc::SYS_clone, 0, 0, 0, 0, 0) as libc::pid_t,
                File::from_raw_fd(ends[0]),
                File::from_raw_fd(ends[1]),
            )
        };
        for block in variables.iter().map(|it| it.block.get()) {
            let addresses = block.addresses.clone();
            block.flags(&addresses).fill(flag::MAPPED | flag::HOST_NEWER);
            block.was_read = false;
        }
        if process != 0 {
            return (process > 0).then_some(Self {
                process,
                pipe: reading,
                starts,
                stores: Vec::new(),
            });
        }
        variables.iter().for_each(|it| it.start_elsewhere());
        // SAFETY: these only keep the copy silent, short and out of sight.
        unsafe {
            libc::close(libc::STDOUT_FILENO);
            libc::close(libc::STDERR_FILENO);
            libc::setrlimit(
                libc::RLIMIT_CPU,
                &libc::rlimit { rlim_cur: MOST_SECONDS, rlim_max: MOST_SECONDS },
            );
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::alarm(2 * MOST_SECONDS as u32);
        }
        Some(Self { process, pipe: writing, starts, stores: Vec::new() })
    }

    pub fn is_in_copy(&self) -> bool {
        self.process == 0
    }

    pub fn wants_stores(&self) -> bool {
        self.stores.len() < MOST_STORES
    }

    pub fn note_store(&mut self, range: &Range<u64>, at: Place) {
        if self.wants_stores() {
            self.stores.push((range.clone(), at));
        }
    }

    fn digests(&self) -> impl Iterator<Item = [u8; 8]> {
        self.stores.iter().map(|(range, _)| {
            let mut hasher = DefaultHasher::new();
            (range, bytes(range)).hash(&mut hasher);
            hasher.finish().to_ne_bytes()
        })
    }

    /// The copy does not return from this.
    pub fn end(mut self) -> Outcome {
        if self.is_in_copy() {
            let values = self.starts.iter().flat_map(|it| it.0.bytes().iter().copied());
            let message = Vec::from_iter(values.chain(self.digests().flatten()));
            _ = self.pipe.write_all(&message);
            // SAFETY: it only ends the copy.
            unsafe { libc::_exit(0) }
        }
        let mut message = Vec::new();
        _ = self.pipe.read_to_end(&mut message);
        // SAFETY: it is our child.
        unsafe { libc::waitpid(self.process, std::ptr::null_mut(), libc::__WALL) };
        self.compare(&message).unwrap_or_default()
    }

    /// `None` if the copy did not get to the end of its iteration.
    fn compare(&self, mut message: &[u8]) -> Option<Outcome> {
        let mut disagreeing = Vec::new();
        for (variable, starts) in &self.starts {
            let (operation, block) = (variable.operation, variable.block.get());
            let theirs = variable.decode(message.split_off(..variable.bytes().len())?);
            let disagrees = |((start, ours), theirs): ((&Number, Number), Number)| match *start
                == operation.identity()
            {
                // No run of the program may ever have the other start.
                true if operation.is_idempotent() && !block.was_read => false,
                true => !operation.agrees(operation.other(), ours, theirs),
                false => !operation.agrees(*start, theirs, ours),
            };
            let at = starts.iter().zip(variable.values()).zip(theirs).position(disagrees);
            disagreeing.extend(
                at.map(|at| (*variable, block.addresses.start + (at * operation.bytes) as u64)),
            );
        }
        let differing =
            self.digests().zip(message.chunks_exact(8)).position(|(ours, theirs)| ours != *theirs);
        Some(Outcome { disagreeing, dependent_store: differing.map(|at| self.stores[at].1) })
    }
}
