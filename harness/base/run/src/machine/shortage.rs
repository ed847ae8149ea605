//! Runs a program that has crashed once more, and watches what the machine refuses it.
//!
//! A null from `malloc`, the end of the stack and an instruction for another processor all show
//! only as a signal, just as wrong code does. So accord itself is started behind the launcher, where
//! the limits are, and follows the program with `ptrace`.

use crate::process::Ending;
use libc::{c_int, pid_t};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};

/// A program that overflows a stack of this size would overflow any.
const GENEROUS_STACK: u64 = 512 << 20;

/// How far below the stack pointer a call, or a function that calls none, may write.
const RED_ZONE: u64 = 4096;

const RECORD: &str = "accord-shortage ";

/// What the machine lacked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "snake_case")]
pub enum Shortage {
    Memory,
    Stack,
    Instruction,
    /// Memory is limited, and the program cannot be watched.
    PerhapsMemory,
}

impl Shortage {
    /// The line in which the watcher reports it.
    pub fn encode(self) -> String {
        format!("{RECORD}{self:?}")
    }

    pub(crate) fn decode(output: &str) -> Option<Self> {
        output.lines().find_map(|line| line.split_once(RECORD)?.1.trim().parse().ok())
    }
}

impl std::fmt::Display for Shortage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Memory => "it was refused memory, as under `ulimit -v`",
            Self::PerhapsMemory => "probably: its memory is limited, and accord may not use ptrace",
            Self::Stack => "it needs a larger stack than `ulimit -s` allows",
            Self::Instruction => {
                "it has an instruction that this processor lacks; build it for this one"
            }
        })
    }
}

/// Whether this process has a limit under which `malloc` fails.
pub fn is_memory_limited() -> bool {
    [Resource::As, Resource::Data].into_iter().any(|limit| getrlimit(limit).current.is_some())
}

/// Runs `argv`, and gives what it lacked if it fails.
pub fn watch(argv: &[OsString]) -> io::Result<Option<Shortage>> {
    let stack = getrlimit(Resource::Stack);
    let shortage = match Watcher::follow(argv, stack) {
        Err(_) if is_memory_limited() => Some(Shortage::PerhapsMemory),
        followed => followed?,
    };
    if shortage != Some(Shortage::Stack) {
        return Ok(shortage);
    }
    // A recursion without end is the program's own.
    let generous = Rlimit { current: Some(GENEROUS_STACK), ..stack };
    let may_grow = stack.maximum.is_none_or(|maximum| maximum >= GENEROUS_STACK);
    let is_endless = stack.current.is_none_or(|current| current >= GENEROUS_STACK)
        || (may_grow && !is_memory_limited() && Watcher::follow(argv, generous)? == shortage);
    Ok(shortage.filter(|_| !is_endless))
}

/// # Safety
/// `data` must be what `request` takes: a number, or the address of room for its answer.
unsafe fn ptrace(request: libc::c_uint, thread: pid_t, size: usize, data: usize) -> io::Result<()> {
    // SAFETY: the caller vouches for the only pointer.
    match unsafe { libc::ptrace(request, thread, size, data) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// # Safety
/// `request` must answer with a `T`, for which any bytes are a value.
unsafe fn query<T>(request: libc::c_uint, thread: pid_t) -> io::Result<T> {
    let mut answer = MaybeUninit::<T>::zeroed();
    // SAFETY: there is room for a `T`, and it is filled with zeros or the answer.
    unsafe {
        ptrace(request, thread, size_of::<T>(), answer.as_mut_ptr() as usize)?;
        Ok(answer.assume_init())
    }
}

fn state_of(thread: pid_t) -> io::Result<libc::ptrace_syscall_info> {
    // SAFETY: that is this request's answer, and it holds only integers.
    unsafe { query(libc::PTRACE_GET_SYSCALL_INFO, thread) }
}

/// Whether the instruction at `address` is one with which a compiler stops a program on purpose.
fn is_trap(thread: pid_t, address: u64) -> io::Result<bool> {
    let mut code = [0; 4];
    File::open(format!("/proc/{thread}/mem"))?.read_exact_at(&mut code, address)?;
    Ok(match cfg!(target_arch = "x86_64") {
        true => matches!(code, [0x0f, 0x0b | 0xb9 | 0xff, ..]),
        false => matches!(code, [_, _, 0, 0]),
    })
}

/// Whether a system call asks for memory that the machine could give, were it not for a limit.
fn asks_for_memory(number: u64, [_, bytes, protection, ..]: [u64; 6]) -> bool {
    // SAFETY: sysconf has no preconditions.
    let installed =
        unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) };
    // Drivers and `malloc` try to reserve addresses, and do without if they cannot.
    let is_reservation = protection == libc::PROT_NONE as u64;
    match number as libc::c_long {
        libc::SYS_mmap => !is_reservation && bytes <= installed as u64,
        libc::SYS_execve => is_memory_limited(),
        _ => false,
    }
}

struct Thread {
    /// Its stack pointer when it began.
    stack_top: u64,
    is_asking_for_memory: bool,
}

#[derive(Default)]
struct Watcher {
    threads: HashMap<pid_t, Thread>,
    was_refused_memory: bool,
    /// What the last fault shows.
    fault: Option<Shortage>,
}

impl Watcher {
    fn follow(argv: &[OsString], stack: Rlimit) -> io::Result<Option<Shortage>> {
        let mut command = Command::new(argv.first().ok_or(io::ErrorKind::InvalidInput)?);
        command.args(&argv[1..]).stdout(Stdio::null()).stderr(Stdio::null());
        // SAFETY: between fork and exec the closure only makes two system calls.
        unsafe {
            command.pre_exec(move || {
                setrlimit(Resource::Stack, stack)?;
                ptrace(libc::PTRACE_TRACEME, 0, 0, 0)
            });
        }
        let (program, mut watcher) = (command.spawn()?.id() as pid_t, Self::default());
        loop {
            let mut status = 0;
            // SAFETY: `status` outlives the call.
            let thread = unsafe { libc::waitpid(-1, &mut status, libc::__WALL) };
            if thread == -1 {
                return Err(io::Error::last_os_error());
            } else if libc::WIFSTOPPED(status) {
                let signal = match watcher.stopped(thread, status) {
                    // It was killed while it was stopped.
                    Err(error) if error.raw_os_error() == Some(libc::ESRCH) => continue,
                    other => other?,
                };
                // SAFETY: this request takes a number.
                let _ = unsafe { ptrace(libc::PTRACE_SYSCALL, thread, 0, signal as usize) };
            } else if thread == program {
                return Ok(watcher.conclude(ExitStatus::from_raw(status).into()));
            }
        }
    }

    fn conclude(&self, ending: Ending) -> Option<Shortage> {
        // The kernel kills a program whose static data it cannot load.
        let was_not_loaded = self.threads.is_empty() && is_memory_limited();
        let memory = (self.was_refused_memory || was_not_loaded).then_some(Shortage::Memory);
        memory.or(self.fault).filter(|_| ending != Ending::Exited(0))
    }

    /// Gives the signal that the thread is to get, or 0.
    fn stopped(&mut self, id: pid_t, status: c_int) -> io::Result<c_int> {
        let (signal, event, state) = (libc::WSTOPSIG(status), status >> 16, state_of(id)?);
        match self.threads.get_mut(&id).filter(|_| event != libc::PTRACE_EVENT_EXEC) {
            None if signal == libc::SIGSEGV => return Ok(signal),
            None => self.begin(id, state.stack_pointer)?,
            Some(thread) if state.op == libc::PTRACE_SYSCALL_INFO_ENTRY => {
                // SAFETY: `op` names the member.
                let call = unsafe { state.u.entry };
                thread.is_asking_for_memory = asks_for_memory(call.nr, call.args);
            }
            Some(thread) if state.op == libc::PTRACE_SYSCALL_INFO_EXIT => {
                // SAFETY: `op` names the member.
                let is_refused = unsafe { state.u.exit.sval } == -i64::from(libc::ENOMEM);
                self.was_refused_memory |= thread.is_asking_for_memory && is_refused;
            }
            Some(_) if event != 0 => {}
            Some(thread) => {
                let top = thread.stack_top;
                self.signalled(id, state.stack_pointer, top)?;
                // A runtime's backtrace adds nothing, takes long, and may itself be refused memory.
                let is_crash = [libc::SIGSEGV, libc::SIGABRT].contains(&signal);
                return Ok(if is_crash { libc::SIGKILL } else { signal });
            }
        }
        Ok(0)
    }

    fn begin(&mut self, id: pid_t, stack_top: u64) -> io::Result<()> {
        self.threads.insert(id, Thread { stack_top, is_asking_for_memory: false });
        let options = libc::PTRACE_O_TRACESYSGOOD
            | libc::PTRACE_O_TRACECLONE
            | libc::PTRACE_O_TRACEEXEC
            | libc::PTRACE_O_EXITKILL;
        // SAFETY: this request takes a number.
        unsafe { ptrace(libc::PTRACE_SETOPTIONS, id, 0, options as usize) }
    }

    fn signalled(&mut self, id: pid_t, stack_pointer: u64, stack_top: u64) -> io::Result<()> {
        // SAFETY: that is this request's answer, and it holds only integers and addresses.
        let signal: libc::siginfo_t = unsafe { query(libc::PTRACE_GETSIGINFO, id)? };
        // A signal that a process has sent has no address.
        if signal.si_code <= 0 || signal.si_code == libc::SI_KERNEL {
            return Ok(());
        }
        // SAFETY: the address is only looked at for a fault, which has one.
        let address = unsafe { signal.si_addr() } as u64;
        let in_use = stack_pointer.saturating_sub(RED_ZONE)..stack_top;
        // A frame of a wrong size can put the stack pointer anywhere.
        let is_plausible = stack_top.saturating_sub(stack_pointer) < GENEROUS_STACK * 2;
        match signal.si_signo {
            libc::SIGSEGV => {
                self.fault = (in_use.contains(&address) && is_plausible).then_some(Shortage::Stack)
            }
            libc::SIGILL => self.fault = (!is_trap(id, address)?).then_some(Shortage::Instruction),
            _ => {}
        }
        Ok(())
    }
}
