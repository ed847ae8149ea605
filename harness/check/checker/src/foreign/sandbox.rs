//! The copy of the process that rehearses a call. Nothing that it does reaches beyond its own memory.
//!
//! It fills the watched bytes with a marker, and closes their pages. An access to such a page is let through for one
//! instruction, unless it reads the marker.

use super::redirect::Call;
use crate::chunks::bytes;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

const PAGE: u64 = 4096;
const MARKER: u8 = 0x1b;
const MOST_SECONDS: i64 = 1;
/// A page is left open after so many harmless accesses.
const MOST_STEPS: u16 = 4096;
/// A write to watched bytes counts as so many of them, since more of the same is likely to follow.
const WRITE_STEPS: u16 = 512;
const TRAP_FLAG: i64 = 0x100;
/// `SEGV_ACCERR`. Beside the watched pages, only shared memory is closed.
const NO_RIGHTS: c_int = 2;
const WRITE_FAULT: i64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, u64)]
pub enum Ending {
    /// It crashed, took too long, or waited for threads that a copy does not have. It is all zeros.
    Lost,
    Returned,
    /// It came to a system call, a message or shared memory, which would have had an effect outside it.
    Output,
    Read(u64),
}

pub struct Outcome {
    pub ending: Ending,
    /// Watched bytes that the call has written over.
    pub written: Vec<Range<u64>>,
}

/// All that the handlers use. Both processes see it, and none of it is on a page that is closed.
struct Board {
    ending: Ending,
    watched: &'static [Range<u64>],
    /// In order, each with its count of steps.
    pages: &'static mut [(u64, u16)],
    /// Those that are open for the running instruction.
    opened: [u64; 32],
    written: &'static mut [Range<u64>],
    written_count: usize,
}

static BOARD: AtomicPtr<Board> = AtomicPtr::new(std::ptr::null_mut());

fn board() -> &'static mut Board {
    // SAFETY: only the copy asks, which has set it, and has one thread.
    unsafe { &mut *BOARD.load(Relaxed) }
}

/// Zeroed memory that a copy of the process shares.
struct Shared(Range<u64>, u64);

impl Shared {
    fn new(size: usize) -> Option<Self> {
        let flags = libc::MAP_SHARED | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: it only asks for new memory.
        let start = unsafe {
            libc::mmap(std::ptr::null_mut(), size, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0)
        };
        (start != libc::MAP_FAILED)
            .then(|| Self(start as u64..start as u64 + size as u64, start as u64))
    }

    /// # Safety
    /// There must be room, all zeros must be a `T`, and the result must not outlive this.
    unsafe fn take<T>(&mut self, count: usize) -> &'static mut [T] {
        let start = self.1;
        self.1 += (count * size_of::<T>()) as u64;
        // SAFETY: the caller vouches for it.
        unsafe { std::slice::from_raw_parts_mut(start as *mut T, count) }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // SAFETY: it is this one's own mapping.
        unsafe { libc::munmap(self.0.start as *mut c_void, (self.0.end - self.0.start) as usize) };
    }
}

pub fn is_memory(address: u64) -> bool {
    // SAFETY: it only asks about one page, and the answer has room.
    unsafe { libc::mincore((address & !(PAGE - 1)) as *mut c_void, 1, &mut 0) == 0 }
}

/// `None` in the copy, which must go on to the function. `watched` is in order. `shared` is memory that others see.
pub fn run(call: &Call, watched: &[Range<u64>], shared: &[Range<u64>]) -> Option<Outcome> {
    const SPARE_RUNS: usize = 1 << 16;
    const STACK_BYTES: usize = 1 << 17;
    let lost = || Some(Outcome { ending: Ending::Lost, written: Vec::new() });
    let mut pages: Vec<_> = watched
        .iter()
        .flat_map(|it| (it.start & !(PAGE - 1)..it.end).step_by(PAGE as usize))
        .map(|it| (it, 0))
        .collect();
    pages.dedup();
    let size =
        size_of::<Board>() + 16 * (2 * watched.len() + SPARE_RUNS + pages.len()) + STACK_BYTES;
    let Some(mut memory) = Shared::new(size) else { return lost() };
    // SAFETY: the size was counted for these, which are made of numbers. The board is written before it is read.
    let (board, stack) = unsafe {
        let (own_watched, own_pages) = (memory.take(watched.len()), memory.take(pages.len()));
        own_watched.clone_from_slice(watched);
        own_pages.copy_from_slice(&pages);
        let written = memory.take(watched.len() + SPARE_RUNS);
        let board = Board {
            ending: Ending::Lost,
            watched: own_watched,
            pages: own_pages,
            opened: [0; _],
            written,
            written_count: 0,
        };
        (
            memory.take::<std::mem::MaybeUninit<Board>>(1)[0].write(board),
            memory.take::<u8>(STACK_BYTES),
        )
    };
    // SAFETY: the system call passes the handlers of `fork` by, and with no signal for its end the program's `wait` cannot meet it.
    let process = unsafe { libc::syscall(libc::SYS_clone, 0, 0, 0, 0, 0) } as libc::pid_t;
    if process == 0 {
        BOARD.store(board, Relaxed);
        std::mem::forget((memory, pages));
        crate::threads::stop();
        super::IS_REHEARSAL.store(true, Relaxed);
        // SAFETY: this is the copy, and the frame is that of the running call.
        unsafe {
            (*call.frame).return_address = returned as *const () as u64;
            confine(stack, shared);
        }
        return None;
    }
    let is_interrupted =
        || std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted;
    // SAFETY: it waits for our own child, which has then finished with the board.
    let board = unsafe {
        while process > 0 && libc::waitpid(process, &mut 0, libc::__WCLONE) < 0 && is_interrupted()
        {
        }
        std::ptr::read_volatile(board)
    };
    Some(Outcome { ending: board.ending, written: board.written[..board.written_count].to_vec() })
}

fn protect(range: Range<u64>, rights: c_int) -> bool {
    // SAFETY: only the copy calls it, whose handlers open what is closed.
    unsafe {
        libc::mprotect(range.start as *mut c_void, (range.end - range.start) as usize, rights) == 0
    }
}

fn set_open(page: u64, is_open: bool) {
    protect(
        page..page + PAGE,
        if is_open { libc::PROT_READ | libc::PROT_WRITE } else { libc::PROT_NONE },
    );
}

fn set_all_open(is_open: bool) -> bool {
    let rights = if is_open { libc::PROT_READ | libc::PROT_WRITE } else { libc::PROT_NONE };
    let mut runs = board().pages.chunk_by(|a, b| a.0 + PAGE == b.0);
    runs.all(|it| protect(it[0].0..it[0].0 + PAGE * it.len() as u64, rights))
}

/// Lets only those system calls through that have no effect outside the process.
fn filter_system_calls() -> bool {
    use libc::*;
    const NUMBER: u32 = 0;
    const FLAGS_OF_MMAP: u32 = 16 + 3 * 8;
    let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let (load, answer) =
        (|at| step(BPF_LD | BPF_W | BPF_ABS, at, 0, 0), |it| step(BPF_RET | BPF_K, it, 0, 0));
    let unless =
        |number: c_long, skipped| step(BPF_JMP | BPF_JEQ | BPF_K, number as u32, 0, skipped);
    let harmless = [
        SYS_mprotect,
        SYS_munmap,
        SYS_mremap,
        SYS_brk,
        SYS_rt_sigreturn,
        SYS_exit_group,
        SYS_getpid,
        SYS_gettid,
        SYS_clock_gettime,
        SYS_gettimeofday,
        SYS_getrusage,
        SYS_times,
        SYS_sched_getaffinity,
        SYS_sysinfo,
        SYS_uname,
    ];
    let mut steps = vec![load(NUMBER)];
    steps.extend(harmless.into_iter().flat_map(|it| [unless(it, 1), answer(SECCOMP_RET_ALLOW)]));
    let if_shared = step(BPF_JMP | BPF_JSET | BPF_K, MAP_SHARED as u32, 1, 0);
    steps.extend([
        unless(SYS_mmap, 3),
        load(FLAGS_OF_MMAP),
        if_shared,
        answer(SECCOMP_RET_ALLOW),
        answer(SECCOMP_RET_TRAP),
    ]);
    let program = sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: the program is whole, and the system copies it.
    unsafe {
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
            && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &raw const program) == 0
    }
}

/// # Safety
/// Only the copy may call it.
unsafe fn confine(stack: &mut [u8], shared: &[Range<u64>]) {
    use libc::*;
    // SAFETY: these change only the copy, and all zeros is a set of signals and an action.
    unsafe {
        sigaltstack(
            &stack_t { ss_sp: stack.as_mut_ptr().cast(), ss_flags: 0, ss_size: stack.len() },
            std::ptr::null_mut(),
        );
        let (mut action, mut blocked): (sigaction, sigset_t) = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) =
            (on_signal as *const () as usize, SA_SIGINFO | SA_ONSTACK);
        sigfillset(&mut action.sa_mask);
        sigfillset(&mut blocked);
        for signal in [SIGSEGV, SIGTRAP, SIGSYS, SIGXCPU, SIGBUS, SIGFPE, SIGILL] {
            sigaction(signal, &action, std::ptr::null_mut());
            sigdelset(&mut blocked, signal);
        }
        sigprocmask(SIG_SETMASK, &blocked, std::ptr::null_mut());
        setrlimit(
            RLIMIT_CPU,
            &rlimit { rlim_cur: MOST_SECONDS as u64, rlim_max: 10 * MOST_SECONDS as u64 },
        );
        setrlimit(RLIMIT_CORE, &rlimit { rlim_cur: 0, rlim_max: 0 });
        prctl(PR_SET_DUMPABLE, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if !(shared.iter().all(|it| protect(it.clone(), PROT_NONE)) && filter_system_calls()) {
            _exit(0);
        }
        board().watched.iter().for_each(|it| {
            std::ptr::write_bytes(it.start as *mut u8, MARKER, (it.end - it.start) as usize)
        });
        if !set_all_open(false) {
            _exit(0);
        }
    }
}

#[unsafe(naked)]
extern "C" fn returned() {
    extern "C" fn aligned() {
        end(Ending::Returned)
    }
    std::arch::naked_asm!("call {}", sym aligned);
}

/// Of a word, the watched bytes all hold the marker.
fn is_marked(word: &Range<u64>) -> bool {
    bytes(word).iter().all(|it| *it == MARKER)
}

/// Other processes do not answer a copy.
pub fn end_any_rehearsal() {
    if super::IS_REHEARSAL.load(Relaxed) {
        end(Ending::Output);
    }
}

fn end(ending: Ending) -> ! {
    let board = board();
    board.ending = ending;
    set_all_open(true);
    for run in board.watched {
        for word in
            (run.start & !3..run.end).step_by(4).map(|it| it.max(run.start)..run.end.min(it + 4))
        {
            match board.written[..board.written_count].last_mut() {
                _ if is_marked(&word) => {}
                Some(last) if last.end == word.start => last.end = word.end,
                _ => {
                    let Some(next) = board.written.get_mut(board.written_count) else { break };
                    *next = word;
                    board.written_count += 1;
                }
            }
        }
    }
    // SAFETY: it ends the copy.
    unsafe { libc::_exit(0) }
}

extern "C" fn on_signal(signal: c_int, cause: &libc::siginfo_t, context: &mut libc::ucontext_t) {
    let registers = &mut context.uc_mcontext.gregs;
    let [flags, error, result, second] =
        [libc::REG_EFL, libc::REG_ERR, libc::REG_RAX, libc::REG_RSI].map(|it| it as usize);
    match signal {
        libc::SIGSEGV => {
            // SAFETY: this signal has an address.
            on_fault(
                unsafe { cause.si_addr() } as u64,
                registers[error] & WRITE_FAULT != 0,
                cause.si_code == NO_RIGHTS,
            );
            registers[flags] |= TRAP_FLAG;
        }
        libc::SIGTRAP => {
            board()
                .opened
                .iter_mut()
                .filter(|it| **it != 0)
                .for_each(|it| set_open(std::mem::take(it), false));
            registers[flags] &= !TRAP_FLAG;
        }
        libc::SIGSYS => match registers[result] {
            // These can be left out. The first thread's share of some work shows what all of them would read.
            libc::SYS_futex
                if registers[second] as c_int & libc::FUTEX_CMD_MASK == libc::FUTEX_WAKE =>
            {
                registers[result] = 0
            }
            libc::SYS_madvise
            | libc::SYS_rt_sigprocmask
            | libc::SYS_rt_sigaction
            | libc::SYS_mbind => registers[result] = 0,
            libc::SYS_write => registers[result] = registers[libc::REG_RDX as usize],
            libc::SYS_futex | libc::SYS_sched_yield | libc::SYS_clone | libc::SYS_clone3 => {
                end(Ending::Lost)
            }
            _ => end(Ending::Output),
        },
        _ => end(Ending::Lost),
    }
}

fn on_fault(address: u64, writes: bool, is_closed: bool) {
    let (board, page) = (board(), address & !(PAGE - 1));
    let Ok(index) = board.pages.binary_search_by_key(&page, |it| it.0) else {
        end(if is_closed { Ending::Output } else { Ending::Lost })
    };
    set_open(page, true);
    let run = board.watched.get(board.watched.partition_point(|it| it.end <= address));
    let is_stale = run.is_some_and(|it| {
        it.start <= address
            && is_marked(&(it.start.max(address & !3)..it.end.min((address | 3) + 1)))
    });
    if is_stale && !writes {
        end(Ending::Read(address));
    }
    let steps = &mut board.pages[index].1;
    *steps += if is_stale { WRITE_STEPS } else { 1 };
    if let Some(free) = board.opened.iter_mut().find(|it| **it == 0).filter(|_| *steps < MOST_STEPS)
    {
        *free = page;
    }
}
