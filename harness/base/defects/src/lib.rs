//! The listed defects of an implementation: one file each, for the suite, the checker and the reducer.
//!
//! A [`Defect`] says how it shows in the catalog's programs and in generated ones, each time with
//! [`CauseFilter`]s. Its [`Signature`]s say how it shows in anyone's program.

mod cause_filter;
mod class;
mod defect;
mod load;
mod signature;

pub use cause_filter::{CauseFilter, Miss, Signal};
pub use class::{ClassWords, DefectClass};
pub use defect::{Defect, Defects, KnownRef, Restructuring, Sighting, Trigger, Workaround};
pub use load::load;
pub use signature::{Failure, FailureKind, Signature};
