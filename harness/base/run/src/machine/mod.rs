//! Tells when the machine stopped a compiler or a program, which says nothing about OpenACC.

pub mod shortage;

use crate::launcher;
use crate::process::{Ending, Finished};
use regex::{Regex, regex};
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGSEGV, SIGXCPU, SIGXFSZ};

/// Drivers report the signal that ended one of their parts. Cray's gives its number in octal.
fn limits() -> &'static Regex {
    regex!(
        "(?i)Killed signal terminated|File size limit exceeded|CPU time limit exceeded|File too large\
        |virtual memory exhausted|out of memory allocating|cannot allocate memory|memory allocation of \\d+ bytes failed\
        |std::bad_alloc|failed to map segment|No space left on device|Disk quota exceeded|Too many open files\
        |Resource temporarily unavailable|oom[-_]kill|terminated (with|by) signal (9|24|25)\\b\
        |receipt of signal 0(11|30|31)\\b|unable to execute command: Killed"
    )
}

/// The signal itself, or the one that a wrapper passes on as its status.
fn signal(ending: Ending) -> Option<i32> {
    match ending {
        Ending::Signalled(signal) => Some(signal),
        Ending::Exited(status) => Some(status - 128),
        Ending::TimedOut => None,
    }
}

/// The signal of a process that crashed by itself.
pub fn crash(ending: Ending) -> Option<i32> {
    signal(ending).filter(|signal| [SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGSEGV].contains(signal))
}

fn fatal_signal(ending: Ending) -> Option<String> {
    let signal = signal(ending).filter(|signal| [SIGKILL, SIGXCPU, SIGXFSZ].contains(signal))?;
    Some(format!("it {}", Ending::Signalled(signal)))
}

/// The line in which NVHPC's runtime asks for code for a GPU that the program was not built for.
/// It says the same of code that its compiler has lost, and then lists that GPU among those built for.
fn wrong_gpu(run: &Finished) -> Option<String> {
    let asking = regex!(r"Rebuild (?:this file|the application) with \S*(cc\d+)\w* to use.*");
    let output = run.output();
    let request = asking.captures(&output)?;
    let rest = asking.replace_all(&output, "");
    let mut words = rest.split(|c: char| !c.is_alphanumeric());
    words.all(|word| word != &request[1]).then(|| format!("{:.300}", request[0].trim()))
}

fn complaint(finished: &Finished, signs: &[&Regex]) -> Option<String> {
    if finished.succeeded() {
        return None;
    }
    let mut lines = finished.stderr.lines().chain(finished.stdout.lines());
    // GCC quotes source lines after a bar.
    let line = lines.find(|line| !line.contains(" | ") && signs.iter().any(|it| it.is_match(line)));
    line.map(|line| format!("{:.300}", line.trim())).or(fatal_signal(finished.ending))
}

/// What shows that a limit, or the lack of a licence, ended a build.
pub fn stopped_compiler(build: &Finished) -> Option<String> {
    let licence = regex!(
        r"(?i)\b(no|valid|checkout|check out|expired?|unable|cannot|could not|fail\w*)\b.*\blicen[sc]e\b|\blicen[sc]e\b.*\b(expired?|server|manager|error|fail\w*|not|unavailable)\b|flexlm|flexnet"
    );
    complaint(build, &[limits(), licence])
}

/// What shows that a limit, the scheduler or the kind of GPU ended a program or its tracer.
pub fn stopped_program(run: &Finished) -> Option<String> {
    if run.succeeded() {
        return None;
    }
    let passed_on = signal(run.ending).filter(|_| matches!(run.ending, Ending::Exited(_)));
    let scheduler =
        launcher::intervention(&run.stderr, passed_on).map(|line| format!("{line:.300}"));
    scheduler.or_else(|| complaint(run, &[limits()])).or_else(|| wrong_gpu(run))
}

/// The line in which the driver denied a program a context, as it does to a second process in
/// exclusive-process mode. Such a program has not begun, whichever compiler built it.
pub fn refused_context(run: &Finished) -> Option<String> {
    let refusal = regex!(
        r"(?-u)cu(CtxCreate|DevicePrimaryCtxRetain)\w*:? (returned )?(error|failed)|busy or unavailable"
    );
    if run.succeeded() {
        return None;
    }
    let mut lines = run.stderr.lines().chain(run.stdout.lines());
    lines.find(|line| refusal.is_match(line)).map(|line| format!("{:.300}", line.trim()))
}
