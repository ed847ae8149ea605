//! What the libraries loaded into a traced program share: the raw file, the line of the user's code
//! that is running, the ways in which a process stops, and NVTX marks.

pub mod nvtx;
mod stack;
mod stop;

use accord_events::Event;
use accord_events::raw::{EVENTS_VARIABLE, LIMIT_VARIABLE, Line, Record, TracerFailure};
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Once, OnceLock};

/// Where Open MPI, MPICH, PMIx, Cray's PALS and Slurm put a process's rank.
const RANK_VARIABLES: [&str; 5] =
    ["OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "PALS_RANKID", "SLURM_PROCID"];

fn file() -> Option<&'static File> {
    static FILE: OnceLock<Option<File>> = OnceLock::new();
    let open = || {
        let path = std::env::var_os(EVENTS_VARIABLE)?;
        Some(File::options().create(true).append(true).open(path).unwrap_or_else(give_up))
    };
    FILE.get_or_init(open).as_ref()
}

/// Appends one JSON line to the file named by [`EVENTS_VARIABLE`], if there is one.
///
/// Each line is a single unbuffered write, so it survives an abort and never mixes with another
/// thread's. A trace with a hole could pass for a clean one, so a failed write ends the program.
pub fn append_line(mut line: Vec<u8>) {
    if let Some(mut file) = file() {
        line.push(b'\n');
        spend(line.len() as u64);
        file.write_all(&line).unwrap_or_else(give_up);
    }
}

fn spend(bytes: u64) {
    static SPENT: AtomicU64 = AtomicU64::new(0);
    static LIMIT: LazyLock<Option<u64>> =
        LazyLock::new(|| std::env::var(LIMIT_VARIABLE).ok()?.parse().ok());
    if let Some(limit) = LIMIT.filter(|limit| SPENT.fetch_add(bytes, Ordering::Relaxed) > *limit) {
        eprint!("{}", TracerFailure::past_limit(limit).encode());
        // SAFETY: it only ends the process. Handlers for an exit or an abort would write more.
        unsafe { libc::_exit(1) }
    }
}

fn line(record: Record, device: Option<u32>, caller: Option<u64>) -> Line {
    // SAFETY: the system call takes no arguments. glibc has a function for it only since 2.30.
    let thread = unsafe { libc::syscall(libc::SYS_gettid) } as u32;
    Line { pid: std::process::id(), thread, record, device, caller }
}

fn append(line: &Line) {
    append_line(serde_json::to_vec(line).map_err(Into::into).unwrap_or_else(give_up));
}

/// This process's MPI rank, if a launcher gave it one.
pub fn rank() -> Option<u32> {
    RANK_VARIABLES.iter().find_map(|name| std::env::var(name).ok()?.parse().ok())
}

/// Appends a record from a library that runs beside the tracer, and leaves the rest to that.
pub fn annotate(record: Record) {
    append(&line(record, None, None));
}

/// Announces this process, and from now on records how it is stopped.
pub fn start() {
    static START: Once = Once::new();
    START.call_once(|| {
        if file().is_some() {
            append(&line(Record::Process { rank: rank(), files: stack::user_files() }, None, None));
            stop::watch();
        }
    });
}

/// Appends a record, with who made it; see [`append_line`].
pub fn write(record: Record, device: Option<u32>) {
    start();
    append(&line(record, device, stack::user_call()));
}

/// Appends an event of the virtual GPU.
pub fn emit(event: &Event) {
    write(Record::Event(Box::new(event.clone())), event.device_number);
}

/// Nanoseconds on the clock of the raw file.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is valid for writing.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

fn give_up<T>(error: std::io::Error) -> T {
    let why = format!("cannot write the events file: {error}");
    eprint!("{}", TracerFailure { errno: error.raw_os_error(), why }.encode());
    std::process::abort()
}
