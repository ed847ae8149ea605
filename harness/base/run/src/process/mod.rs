//! Runs compilers and programs so that a crash, a hang or a flood costs one result.

mod capture;
mod family;
mod foreground;
mod signals;

pub use foreground::Foreground;
pub use signals::{catch_interrupts, check_interrupt};

use crate::{Environment, Error, Pattern, Result};
use capture::Capture;
use family::Family;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How long a process has between SIGTERM and SIGKILL.
const GRACE: Duration = Duration::from_secs(1);

/// Words joined so that a shell gives them back.
pub fn quoted<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let quote = |word: S| {
        let plain = !word.as_ref().is_empty()
            && word.as_ref().chars().all(|c| c.is_ascii_alphanumeric() || "-_./=,+:".contains(c));
        if plain {
            word.as_ref().to_owned()
        } else {
            shlex::try_quote(word.as_ref()).unwrap_or_default().into_owned()
        }
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    TimedOut,
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        status.signal().map_or(Self::Exited(status.code().unwrap_or(-1)), Self::Signalled)
    }
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Exited(status) => write!(f, "exited with status {status}"),
            Self::Signalled(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(f, "was killed by {name}"),
                None => write!(f, "was killed by signal {signal}"),
            },
            Self::TimedOut => f.write_str("timed out"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// The middle of the output was dropped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub truncated: bool,
    pub seconds: f64,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    pub fn output(&self) -> String {
        let gap = if self.stdout.is_empty() || self.stdout.ends_with('\n') { "" } else { "\n" };
        format!("{}{gap}{}", self.stdout, self.stderr)
    }
}

/// How a wait for a process came out.
enum Waited {
    Ended(Ending),
    /// We end it, and report this.
    Alive(Ending),
}

#[derive(Debug, Clone)]
pub struct Invocation {
    pub argv: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub env: Environment,
    pub timeout: Duration,
}

impl Invocation {
    pub fn new(
        argv: impl IntoIterator<Item = impl Into<OsString>>,
        env: Environment,
        timeout: Duration,
    ) -> Self {
        Self { argv: argv.into_iter().map(Into::into).collect(), folder: None, env, timeout }
    }

    pub fn within(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Puts a launcher or a profiler in front.
    pub fn prefix(&mut self, words: impl IntoIterator<Item = impl Into<OsString>>) {
        self.argv.splice(0..0, words.into_iter().map(Into::into));
    }

    /// The bare command, with no time-out and the caller's own input and output.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.argv.first().cloned().unwrap_or_default());
        command.args(self.argv.iter().skip(1)).env_clear().envs(self.env.iter());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// Runs to the end or the time-out, with no input, and leaves no process behind.
    pub fn run(&self) -> Result<Finished> {
        self.run_unless_stuck(None)
    }

    /// As [`Self::run`]. A process that has said `last_words` and goes on is ended as by SIGTERM.
    pub fn run_unless_stuck(&self, last_words: Option<&Pattern>) -> Result<Finished> {
        check_interrupt()?;
        let mut command = self.command();
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let program = PathBuf::from(command.get_program());
        let started = Cell::new(Instant::now());
        let elapsed = || started.get().elapsed();
        let mut family = Family::spawn(command).map_err(Error::io(&program))?;
        let mut capture = Capture::of(&mut family.leader);
        let mut wait_for = |family: &mut Family, limit: Duration, words: Option<&Pattern>| loop {
            // Time in a scheduler's queue is not the program's.
            if limit == self.timeout && crate::launcher::is_queued(&capture.latest_errors()) {
                started.set(Instant::now());
            }
            let is_stuck = |words: &Pattern| words.is_match(&capture.latest_errors());
            match family.leader.try_wait().map_err(Error::io(&program))? {
                Some(status) => return Ok(Waited::Ended(status.into())),
                None if elapsed() >= limit => return Ok(Waited::Alive(Ending::TimedOut)),
                None if elapsed() > GRACE && words.is_some_and(is_stuck) => {
                    return Ok(Waited::Alive(Ending::Signalled(signal_hook::consts::SIGTERM)));
                }
                None => capture.pump(),
            }
            check_interrupt()?;
        };
        let ending = match wait_for(&mut family, self.timeout, last_words)? {
            Waited::Ended(ending) => ending,
            Waited::Alive(ending) => {
                family.signal(rustix::process::Signal::TERM);
                wait_for(&mut family, elapsed() + GRACE, None)?;
                ending
            }
        };
        let seconds = elapsed().as_secs_f64();
        drop(family);
        check_interrupt()?;
        Ok(capture.finish(ending, seconds))
    }
}
