//! Builds and runs a candidate, to see whether it is still a valid program with the same symptom.

mod coverage;
mod cure;
mod implementation;
mod objects;
mod oracle;
mod output;
mod reference;
mod symptom;
mod undefined;

pub(crate) use cure::Cure;
pub use implementation::Deadline;
pub(crate) use implementation::{Implementation, is_mpi};
pub(crate) use oracle::{Oracle, Start, Witness};
pub(crate) use reference::{Findings, Reference};
pub(crate) use symptom::{Behaviour, Symptom};
