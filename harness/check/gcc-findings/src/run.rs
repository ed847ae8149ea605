//! The records of one checked run.

use accord_shadow::record::{Line, Record};
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Debug, Default)]
pub struct Run {
    /// In the order in which they were written, so a cause in one rank precedes its effect in another.
    pub(crate) lines: Vec<Line>,
    /// A signal ended it, or was sent to end it.
    pub was_killed: bool,
}

impl Run {
    pub(crate) fn read(path: &Path) -> std::io::Result<Self> {
        let (bytes, mut run) = (std::fs::read(path)?, Self::default());
        for line in bytes.split_inclusive(|byte| *byte == b'\n') {
            match serde_json::from_slice(line) {
                Ok(line) => run.lines.push(line),
                // A process that is killed may leave half a line.
                Err(_) => run.was_killed = true,
            }
        }
        Ok(run)
    }

    /// Whether it was killed, or a process that used the device never reached `exit`.
    pub(crate) fn is_cut_short(&self) -> bool {
        let pids = |is_wanted: fn(&Record) -> bool| -> BTreeSet<_> {
            self.lines.iter().filter(|line| is_wanted(&line.record)).map(|line| line.pid).collect()
        };
        let on_device = pids(|it| matches!(it, Record::Mapped | Record::Construct { .. }));
        self.was_killed || !on_device.is_subset(&pids(|it| matches!(it, Record::Ended)))
    }

    pub(crate) fn program(&self) -> Option<&str> {
        self.records().find_map(|record| match record {
            Record::Started { program, .. } => program.as_deref(),
            _ => None,
        })
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = &Record> {
        self.lines.iter().map(|line| &line.record)
    }

    /// Of the compiler that built the program.
    pub fn gcc_release(&self) -> Option<&str> {
        self.records().find_map(|record| match record {
            Record::Started { gcc, .. } => gcc.as_deref(),
            _ => None,
        })
    }

    /// Whether anything happened that a defect of the compiler might explain.
    pub fn has_trouble(&self) -> bool {
        self.records().any(|record| matches!(record, Record::Problem(_) | Record::Stopped { .. }))
    }
}
