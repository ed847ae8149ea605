//! Times commands, and prints the rows of the table.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

pub struct Bench {
    pub folder: tempfile::TempDir,
    accord: PathBuf,
}

impl Bench {
    pub fn new(accord: PathBuf) -> Self {
        Self { folder: tempfile::tempdir().expect("a scratch folder"), accord }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a shell line, in which `$ACCORD` is the binary. Status 1 is a verdict, not a fault.
    #[expect(clippy::zombie_processes, reason = "wait4 reaps it")]
    pub fn time(&self, line: &str) -> Cost {
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.folder.path()).stdout(Stdio::null());
        command.env("ACCORD", &self.accord).env("ACCORD_CACHE", self.path("cache"));
        let started = Instant::now();
        let child = command.spawn().expect("a shell");
        // SAFETY: all zeros is a valid `rusage`, and `wait4` writes only to what it is given.
        let (status, usage) = unsafe {
            let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
            libc::wait4(child.id() as i32, &mut status, 0, &mut usage);
            (status, usage)
        };
        assert!(status == 0 || status == 1 << 8, "failed: {line}");
        Cost { seconds: started.elapsed().as_secs_f64(), megabytes: usage.ru_maxrss as f64 / 1e3 }
    }

    /// The quickest of three, which is the least disturbed.
    pub fn best(&self, line: &str) -> Cost {
        self.best_of_each([line])[0]
    }

    /// The lines take turns, so that they meet the same disturbances.
    pub fn best_of_each<const N: usize>(&self, lines: [&str; N]) -> [Cost; N] {
        let rounds = [(); 3].map(|()| lines.map(|line| self.time(line)));
        std::array::from_fn(|index| {
            let costs = rounds.iter().map(|round| round[index]);
            costs.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("three runs")
        })
    }
}

pub fn row(work: &str, (measured, baseline): (f64, f64), unit: &str, ratio: f64, target: Target) {
    let (text, met) = match target {
        Target::AtMost(most) => (format!("at most {most}"), ratio <= most),
        Target::AtLeast(least) => (format!("at least {least}"), ratio >= least),
    };
    let digits = if measured.min(baseline) < 1.0 { 3 } else { 1 };
    println!(
        "| {work} | {measured:.digits$} {unit} | {baseline:.digits$} {unit} | {ratio:.2} | {text} | {} |",
        if met { "yes" } else { "no" }
    );
}

/// A row in which `measured` should be at most `most` times `baseline`.
pub fn slower(work: &str, measured: f64, baseline: f64, most: f64) {
    row(work, (measured, baseline), "s", measured / baseline, Target::AtMost(most));
}

/// A row in which `measured` should be at least `least` times faster than `baseline`.
pub fn faster(work: &str, measured: f64, baseline: f64, least: f64) {
    row(work, (measured, baseline), "s", baseline / measured, Target::AtLeast(least));
}

pub fn memory(work: &str, megabytes: f64) {
    row(work, (megabytes, 500.0), "MB", megabytes / 500.0, Target::AtMost(1.0));
}
