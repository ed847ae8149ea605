//! A process and all that it starts, none of which outlives accord.

use rustix::process::{self as os, Pid, Resource, Rlimit, Signal};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

const VARIABLE: &str = "ACCORD_PROCESS";

/// How the tags of this process begin. The time tells it from a later one with the same id.
static OWN: LazyLock<String> = LazyLock::new(|| {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    format!("{}-{}-", std::process::id(), now.as_nanos())
});

/// A variable that descendants inherit, which finds them in any process group.
pub(super) struct Tag {
    pair: String,
    /// When it was made, and the id of the newest process then.
    made: (Instant, Option<i32>),
}

fn newest_process() -> Option<i32> {
    std::fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().last()?.parse().ok()
}

impl Tag {
    pub(super) fn attach(command: &mut Command, kind: &str) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}{kind}-{}.", *OWN, COUNT.fetch_add(1, Ordering::Relaxed));
        command.env(VARIABLE, &value);
        Self { pair: format!("{VARIABLE}={value}"), made: (Instant::now(), newest_process()) }
    }

    /// Ids rise until they start again, which they cannot do unnoticed within a second. Reading the
    /// environment of every older process would take longer than most programs do.
    fn lowest_id(&self) -> Option<i32> {
        let (when, newest) = self.made;
        newest.filter(|_| when.elapsed() < Duration::from_secs(1) && newest < newest_process())
    }

    pub(super) fn bearers(&self) -> Vec<Pid> {
        let lowest = self.lowest_id().unwrap_or(0);
        let tagged = |entry: std::fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            if pid.as_raw_pid() < lowest {
                return None;
            }
            let environ = std::fs::read(entry.path().join("environ")).ok()?;
            environ.split(|byte| *byte == 0).any(|pair| pair == self.pair.as_bytes()).then_some(pid)
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(tagged).collect()
    }

    pub(super) fn kill_bearers(&self) {
        // One may fork while it is being killed, so look again, but not for ever.
        for _ in 0..20 {
            let bearers = self.bearers();
            if bearers.is_empty() {
                break;
            }
            for pid in bearers {
                let _ = os::kill_process(pid, Signal::KILL);
            }
        }
    }

    pub(super) fn watchdog(&self) -> io::Result<Watchdog> {
        Watchdog::start(&self.pair)
    }
}

/// A shell that kills tagged processes once accord is gone, as after `kill -9`. Dropping it calls it off.
pub(super) struct Watchdog(Child);

impl Watchdog {
    fn start(start_of_tags: &str) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", include_str!("watchdog.sh"), "watchdog", start_of_tags]);
        shell.env_clear().env("PATH", "/usr/bin:/bin").current_dir("/").process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    /// Has it kill `child` too, which may clear its environment. A second call takes that back.
    pub(super) fn watch(&self, child: &Child) {
        if let Some(mut input) = self.0.stdin.as_ref() {
            let _ = input.write_all(format!("{}\n", child.id()).as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

const JOB: &str = "job";

static WATCHDOG: LazyLock<Option<Watchdog>> =
    LazyLock::new(|| Watchdog::start(&format!("{VARIABLE}={}{JOB}", *OWN)).ok());

/// A process in a group of its own. Dropping it kills every member.
pub(super) struct Family {
    pub(super) leader: Child,
    tag: Tag,
}

impl Family {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let watchdog = WATCHDOG.as_ref();
        let tag = Tag::attach(command.process_group(0), JOB);
        // With no code to run before `exec`, the child needs no copy of our memory.
        let leader = command.spawn()?;
        watchdog.inspect(|watchdog| watchdog.watch(&leader));
        let no_core = Rlimit { current: Some(0), maximum: Some(0) };
        // It fails only if the process has ended already.
        let _ = os::prlimit(Some(Pid::from_child(&leader)), Resource::Core, no_core);
        Ok(Self { leader, tag })
    }

    pub(super) fn signal(&self, signal: Signal) {
        // It fails only when the group is already empty.
        let _ = os::kill_process_group(Pid::from_child(&self.leader), signal);
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        let _ = self.leader.kill();
        WATCHDOG.as_ref().inspect(|watchdog| watchdog.watch(&self.leader));
        let _ = self.leader.wait();
        self.tag.kill_bearers();
    }
}
