//! Turns what the checker saw into diagnostics for people, programs and CI.
//!
//! A [`Run`] is the records of all processes. [`Run::diagnose`] joins them with the program's sources,
//! its compiler's listed defects and the user's suppressions, and gives a [`Report`].

mod coverage;
mod diagnose;
mod finding;
mod listed;
mod report;
mod run;
mod sarif;
mod scalars;
mod setup;
mod signs;
mod sources;
mod suppress;
mod text;
mod words;

pub use coverage::GapKind;
pub use listed::ListedDefect;
pub use report::{Conclusion, KnownCause, Mistake, Report};
pub use run::Run;
pub use setup::{Checker, Records};
pub use suppress::{SuppressionError, Suppressions};
