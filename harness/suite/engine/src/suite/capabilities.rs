//! Runs the probe of a capability once, before the first program that needs it.

use super::Suite;
use crate::Program;
use accord_run::build::first_complaint;
use accord_run::process::Finished;
use accord_run::{Error, Memo, Result};

/// For each probe that has run, what went wrong.
pub(super) type Complaints = Memo<Option<String>>;

/// The first thing that a probe, its runtime or its launcher said. Open MPI frames its messages with
/// dashes, and begins the lines of a backtrace with the machine's name in brackets.
fn first_words(finished: &Finished) -> String {
    let output = finished.output();
    let mut lines = output.lines().map(str::trim);
    let line = lines.find(|line| !line.is_empty() && !line.starts_with(['-', '[']));
    line.map(|line| format!(": {line:.200}")).unwrap_or_default()
}

impl Suite {
    /// Why `program` cannot be tried here. It adds to [`crate::Platform::obstacle`] what only a run
    /// of a probe can tell.
    pub fn obstacle(&self, program: &Program) -> Result<Option<String>> {
        if let Some(obstacle) = self.platform.obstacle(program) {
            return Ok(Some(obstacle));
        }
        for (need, probe) in program.capability_probes() {
            if let Some(mut complaint) =
                self.complaints.get(&probe.id, || self.complaint(&probe))?
            {
                self.secrets.hide(&mut complaint);
                return Ok(Some(format!(
                    "it needs {need}, and a minimal program for that {complaint}"
                )));
            }
        }
        Ok(None)
    }

    fn complaint(&self, probe: &Program) -> Result<Option<String>> {
        if let Some(obstacle) = self.platform.toolchain.obstacle(probe) {
            return Ok(Some(format!("cannot be built: {obstacle}")));
        }
        let tried = self.supply.build(probe).and_then(|builds| {
            let Some(executable) = &builds.main.executable else {
                let said = first_complaint(&builds.main.finished);
                return Ok(Some(format!("does not build: {said}")));
            };
            let finished = self.execute(probe, executable)?.finished;
            let complaint = format!("{}{}", finished.ending, first_words(&finished));
            Ok((!finished.succeeded()).then_some(complaint))
        });
        match tried {
            Err(Error::Program(fault)) => Ok(Some(format!("does not run: {fault}"))),
            other => other,
        }
    }
}
