//! Causes in words. Sites' older lists match these (see `format_1.rs`), so a miss keeps its wording.

use super::{Cause, Divisor, Likeness, Measurement, OtherRun, Stop, WrongData};
use crate::catalog::Per;
use std::fmt;

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Built => write!(f, "it builds"),
            Self::NotBuilt { message } | Self::Refused { message } => write!(f, "{message}"),
            Self::RefusedEarly { message } => write!(f, "rejected: {message}"),
            Self::Accepted => write!(f, "the compiler accepts it"),
            Self::CompilerCrashed { message } => write!(f, "the compiler crashes: {message}"),
            Self::Notes { says, count } => write!(f, "{count} {says} notes"),
            Self::LoweredAsModelled { directives, has_implicit_data } => {
                let but = if *has_implicit_data { "" } else { ", implicit data apart" };
                write!(f, "{directives} directives are lowered as the model says{but}")
            }
            Self::LoweredWrongly { message } => write!(f, "{message}"),
            Self::Ended(stop) => stop.fmt(f),
            Self::EndedEarly => write!(f, "exited with status 0 before its end"),
            Self::NoError => write!(f, "no error; the program went on"),
            Self::StoppedElsewhere { reached, stop } => {
                write!(f, "stopped in {reached} instead: {stop}")
            }
            Self::OtherError(stop) => write!(f, "another error: {stop}"),
            Self::CrashNotError(stop) => write!(f, "a crash, not an error: {stop}"),
            Self::Printed { message } => write!(f, "it printed `{message}`"),
            Self::NotPrinted { pattern } => write!(f, "nothing matches `{pattern}`"),
            Self::ValuesHeld { checks } => write!(f, "{checks} checks held"),
            Self::WrongValue(data) => data.fmt(f),
            Self::WrongAnswer { label, .. } => write!(f, "wrong: {label}"),
            Self::KernelRan => write!(f, "a kernel ran on the device"),
            Self::HostForbidden => {
                write!(f, "the probe ran on the device, and the runner forbids the host")
            }
            Self::Measured(measurement) => measurement.fmt(f),
            Self::TransfersHeld { steps } => write!(f, "{steps} steps moved what they must"),
            Self::TooManyBytes { direction, bytes, most } => {
                write!(f, "{direction} of {bytes} bytes, where at most {most} may move")
            }
            Self::TooFewBytes { direction, bytes } => {
                write!(f, "{direction} of {bytes} bytes, where more must move")
            }
            Self::Ordered(it) => write!(f, "the work of {} ends before {}", it.first, it.then),
            Self::Unordered(it) => {
                write!(f, "nothing orders the work of {} before {}", it.first, it.then)
            }
            Self::OrderedByLuck(it) => {
                write!(f, "{}, though it ended in time on this run", Self::Unordered(it.clone()))
            }
            Self::CopiesAsPredicted { copies } => {
                write!(f, "its CUDA back end made the {copies} predicted copies")
            }
            Self::AsBlessed => write!(f, "as blessed"),
            Self::UnlikeListing => write!(f, "unlike the blessed listing"),
            Self::Unjudged { gap } => gap.fmt(f),
            Self::Unrecorded => write!(f, "its cause was not recorded"),
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ending.fmt(f)?;
        self.message.iter().try_for_each(|message| write!(f, ": {message}"))
    }
}

impl fmt::Display for WrongData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wrong: {}", self.label)?;
        let Some(first) = &self.first else { return Ok(()) };
        let size = self.size.filter(|size| *size > 1 || first.index > 0);
        match size {
            Some(_) => write!(f, ": element {} of {}", first.index, first.variable)?,
            None => write!(f, ": {}", first.variable)?,
        }
        write!(f, " is {}, not {}", first.actual, first.expected)?;
        size.iter().try_for_each(|size| write!(f, " ({} of {size} wrong)", first.count))?;
        match self.likeness {
            Some(Likeness::Stale) => write!(f, "; that is a stale value, which it held before"),
            Some(Likeness::Poison) => {
                write!(f, "; that is the poison in device memory that nothing wrote")
            }
            None => Ok(()),
        }
    }
}

impl Measurement {
    /// What follows a number of it, such as ` bytes per step`.
    pub(crate) fn unit(&self) -> String {
        let per = match self.per {
            Some(Per::Launch) => " per launch",
            Some(Per::Step) => " per step",
            None => "",
        };
        format!("{}{per}", self.measure.unit())
    }
}

impl fmt::Display for Measurement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = format!("{}{}", self.value, self.unit());
        match &self.ratio {
            Some(ratio) => {
                write!(f, "{} times {} ({own} against {})", ratio.value, ratio.of, ratio.divisor)
            }
            None => f.write_str(&own),
        }
    }
}

impl fmt::Display for Divisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.run {
            OtherRun::Same => write!(f, "that of")?,
            OtherRun::Reference => write!(f, "the reference runtime's")?,
            OtherRun::Variant(name) => write!(f, "{name}'s")?,
        }
        if self.steps.is_empty() { Ok(()) } else { write!(f, " {}", self.steps.join(", ")) }
    }
}
