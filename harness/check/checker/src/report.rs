//! Writes each problem once, and then only counts it.

use crate::checker::Checker;
use crate::places::{Lines, Place};
use accord_abi::watch::Shape;
use accord_records::{FILE_VARIABLE, Gap, Line, Observed, Problem, Race, Record};
use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::ops::Range;
use std::rc::Rc;
use std::sync::OnceLock;

static FILE: OnceLock<File> = OnceLock::new();

/// False if the process is not being checked.
pub fn open() -> bool {
    let file = std::env::var_os(FILE_VARIABLE)
        .and_then(|path| File::options().append(true).open(path).ok());
    file.map(|file| FILE.get_or_init(|| file)).is_some()
}

/// A record that is lost could pass for a clean run, so a failed write ends the program.
pub fn write(record: Record) {
    let line = Line { pid: std::process::id(), rank: accord_recorder::rank(), record };
    let text = serde_json::to_string(&line).unwrap_or_default() + "\n";
    if let Some(Err(error)) = FILE.get().map(|mut file| file.write_all(text.as_bytes())) {
        eprintln!("accord: the checker cannot write its records: {error}");
        std::process::abort();
    }
}

/// What is wrong with some data, whoever uses it.
#[derive(Debug, Clone)]
pub struct Cause {
    pub problem: Problem,
    /// The data's name where it was mapped or made. It is empty if that is not known.
    pub name: &'static str,
    pub is_array: bool,
    pub cause: Place,
    pub related: Place,
    pub mapped_at: Place,
    /// An upload of the data does not take it along.
    pub stays_on_host: bool,
    pub origin: Option<Rc<Origin>>,
    /// The variable's memory on the host. It is empty if that is not known.
    pub host: Range<u64>,
}

/// The first load of an undefined value that was then copied on. A use of any copy is reported as this.
#[derive(Debug)]
pub struct Origin {
    pub at: Place,
    key: Key,
    observed: Observed,
}

type Key = (Problem, &'static str, u64);

impl Cause {
    pub fn new(problem: Problem, name: &'static str) -> Self {
        let [cause, related, mapped_at] = [Place::Unknown; 3];
        Self {
            problem,
            name,
            is_array: false,
            cause,
            related,
            mapped_at,
            stays_on_host: false,
            origin: None,
            host: 0..0,
        }
    }

    /// Uses that one change would mend are one finding.
    fn key(&self, at: Place) -> Key {
        match self.problem {
            // One wait mends all that follows from its absence.
            Problem::Unwaited { .. } => (Problem::WildPointer, "unwaited", at.key()),
            Problem::Race(Race::AfterGangLoop | Race::SameIteration) | Problem::Relied(_) => {
                (self.problem, self.name, at.key())
            }
            Problem::Race(_) => (self.problem, self.name, self.related.key()),
            Problem::Uninitialised { .. } | Problem::UninitialisedDownload => {
                (Problem::UninitialisedDownload, self.name, self.mapped_at.or(self.related).key())
            }
            Problem::HostPointer { .. } => (self.problem, self.name, self.mapped_at.key()),
            Problem::OutOfBounds { is_private, .. } => {
                (Problem::OutOfBounds { writes: true, is_private }, self.name, self.related.key())
            }
            Problem::StaleDevice | Problem::StaleHost { .. } | Problem::LostWrite { .. } => {
                (self.problem, self.name, self.cause.or(self.related).key())
            }
            _ => (self.problem, self.name, at.key()),
        }
    }
}

/// An access that shows a problem.
#[derive(Debug, Clone, Copy)]
pub struct Use {
    pub at: Place,
    /// 0 if no one element is meant.
    pub address: u64,
}

impl Use {
    pub fn at(at: Place) -> Self {
        Self { at, address: 0 }
    }

    pub fn by_code(code: u64, address: u64) -> Self {
        Self { at: if code == 0 { Place::of_caller() } else { Place::Code(code) }, address }
    }
}

#[derive(Default)]
pub struct Reports {
    pub lines: Lines,
    /// The number of each problem, and the epoch in which it was last seen.
    known: HashMap<Key, (u32, u64)>,
    /// Constructs that first leave an array at the same element share a section that is too short.
    overruns: HashMap<(&'static str, u64), Key>,
    gaps: Vec<Gap>,
    /// The process is a copy that only tries a reduction out.
    pub is_mute: bool,
}

impl Reports {
    pub fn has_race_on(&self, name: &str) -> bool {
        self.known.keys().any(|it| {
            matches!(it.0, Problem::Race(race) if race != Race::SameValue) && it.1 == name
        })
    }

    pub fn gap(&mut self, gap: Gap) {
        if !self.gaps.contains(&gap) && !self.is_mute {
            self.gaps.push(gap.clone());
            write(Record::Gap(gap));
        }
    }
}

fn subscripts(shape: &Shape, address: u64) -> Option<String> {
    let mut offset = address.wrapping_sub(shape.origin) as i64;
    let index = |(lower, stride): &(i64, u64)| {
        let steps = offset.checked_div_euclid(*stride as i64)?;
        offset -= steps * *stride as i64;
        Some((lower + steps).to_string())
    };
    let mut indices: Vec<_> = shape
        .dimensions
        .iter()
        .rev()
        .map(index)
        .collect::<Option<_>>()
        .filter(|it: &Vec<_>| !it.is_empty() && address != 0)?;
    if shape.is_fortran {
        indices.reverse();
    }
    Some(if shape.is_fortran {
        format!("({})", indices.join(", "))
    } else {
        format!("[{}]", indices.join("]["))
    })
}

impl Checker {
    pub fn report(&mut self, cause: &Cause, used: Use) {
        // A scalar that is used after its loop is mended at the loop.
        let at =
            if cause.problem == Problem::Race(Race::UsedAfterLoop) { cause.cause } else { used.at };
        let (number, epoch) = (self.reports.known.len() as u32, self.epoch);
        let mut key = cause.origin.as_ref().map_or_else(|| cause.key(at), |it| it.key);
        if matches!(cause.problem, Problem::OutOfBounds { .. })
            && !self.reports.known.contains_key(&key)
        {
            key = *self.reports.overruns.entry((cause.name, used.address)).or_insert(key);
        }
        match self.reports.known.get_mut(&key) {
            _ if self.reports.is_mute => {}
            Some((_, seen_in)) if *seen_in == epoch => {}
            Some((number, seen_in)) => {
                *seen_in = epoch;
                write(Record::Again { number: *number });
            }
            None => {
                self.reports.known.insert(key, (number, epoch));
                let other = if at.key() == used.at.key() { cause.cause } else { used.at };
                let observed = match &cause.origin {
                    Some(origin) => origin.observed.clone(),
                    None => self.observed(cause, Use { at, ..used }, other),
                };
                write(Record::Problem(Box::new(Observed { number, ..observed })));
            }
        }
    }

    /// Names and places are looked up now, while the construct that has them runs.
    pub fn origin(&mut self, cause: &Cause, used: Use) -> Rc<Origin> {
        cause.origin.clone().unwrap_or_else(|| {
            let observed = self.observed(cause, used, cause.cause);
            Rc::new(Origin { at: used.at, key: cause.key(used.at), observed })
        })
    }

    fn observed(&mut self, cause: &Cause, used: Use, other: Place) -> Observed {
        let (name, shape) = self
            .name_at(used.address)
            .filter(|_| !matches!(cause.problem, Problem::HostPointer { .. }))
            .unwrap_or((cause.name, Shape::default()));
        let text = |name: &str| (!name.is_empty()).then(|| name.to_owned());
        let variable = text(name).or_else(|| text(cause.name));
        let (construct, lines) = (
            self.kernel.as_ref().map_or(Place::Unknown, |it| Place::Directive(it.site)),
            &mut self.reports.lines,
        );
        Observed {
            number: 0,
            problem: cause.problem,
            mapped_as: text(cause.name).filter(|it| Some(it) != variable.as_ref()),
            variable,
            subscripts: subscripts(&shape, used.address),
            is_array: cause.is_array,
            site: lines.current_site(used.at).or_else(|| lines.site(construct)),
            cause: lines.site(other),
            related: lines.site(cause.related),
            directive: lines.site(construct),
            mapped_at: lines.site(cause.mapped_at),
        }
    }
}
