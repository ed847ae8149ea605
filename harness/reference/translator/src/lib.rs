//! Turns the directives of a preprocessed source into calls of the reference runtime, and keeps its line numbers.
//!
//! A construct's code stays where it is. Each variable that it uses is bound anew, to the address that the runtime
//! gives: a device copy, or a private one. `accord_abi` describes the calls.

pub mod c;
mod diagnostic;
pub mod fortran;
mod loops;
mod nesting;
mod plan;
mod rules;

pub use diagnostic::{Diagnostic, Severity};

pub type Schedules = std::collections::BTreeMap<(String, u32), accord_abi::Schedule>;

#[derive(Debug, Default)]
pub struct Translation {
    pub source: Vec<u8>,
    pub warnings: Vec<Diagnostic>,
    /// Symbols of the object that must be called before the program starts.
    pub constructors: Vec<String>,
    /// The schedule of each loop construct, by its file and line.
    pub schedules: Schedules,
}

/// The error holds at least one diagnostic of [`Severity::Error`].
pub type Translated = Result<Translation, Vec<Diagnostic>>;
