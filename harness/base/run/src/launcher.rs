//! What stands between accord and a program that a launcher starts, so that the program is judged
//! as if it ran alone. Slurm's `srun` is the launcher whose messages are known.

use regex::regex;

/// Lets the steps of one job run side by side. Otherwise each waits in silence for the one before.
pub(crate) const OVERLAP: &str = "SLURM_OVERLAP";

/// Whether a launcher wrote the line, and not the program.
pub fn wrote(line: &str) -> bool {
    line.starts_with("srun: ") || line.starts_with("slurmstepd")
}

/// Whether standard error ends by saying that the program has yet to start.
pub(crate) fn is_queued(stderr: &str) -> bool {
    let queued = regex!(r"queued and waiting|step creation \w+ disabled");
    stderr.lines().next_back().is_some_and(|line| wrote(line) && queued.is_match(line))
}

/// The line in which the scheduler refused the program, or took it off its node. `signal` is
/// the one that the launcher passed on as its status.
pub(crate) fn intervention(stderr: &str, signal: Option<i32>) -> Option<&str> {
    let stopped = regex!(
        r"error: (Unable to|Node failure|Task launch)|DUE TO|\*\*\* JOB \d+ |has been revoked"
    );
    let own = || stderr.lines().filter(|line| wrote(line));
    // A step is also cancelled when one of its tasks has failed.
    let is_cancelled_by_hand = signal == Some(libc::SIGTERM)
        && own().filter(|line| line.contains(": task")).all(|line| line.ends_with("Terminated"));
    own()
        .find(|line| stopped.is_match(line) || (is_cancelled_by_hand && line.contains("CANCELLED")))
}
