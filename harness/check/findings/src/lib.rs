//! Turns what the checker saw into diagnostics for people, programs and CI.
//!
//! A [`Run`] is the records of all processes. [`Run::diagnose`] joins them with the program's sources and the user's
//! suppressions, and gives a [`Report`].

mod coverage;
mod diagnose;
mod finding;
mod report;
mod run;
mod sarif;
mod setup;
mod sources;
mod suppress;
mod text;
mod words;

pub use accord_records::{STRICT_VARIABLE, UNSET_WORDS};
pub use coverage::GapKind;
pub use finding::Kind;
pub use report::{Conclusion, Mistake, Report};
pub use run::Run;
pub use setup::{Checker, Records};
pub use suppress::{SuppressionError, Suppressions};
