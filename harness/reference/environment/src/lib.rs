//! The data environment of OpenACC, written to be read against sections 2.6.7 to 2.7.3.
//!
//! It decides and counts, and touches no memory. The model of scenarios carries its decisions out on symbolic values,
//! and the reference runtime on a real program's bytes.

mod actions;
mod attachment;
mod table;

pub use actions::{Action, Clause, Counter, Counts, Entry, Exit, Modifiers, Violation};
pub use attachment::Attachment;
pub use table::{Mapping, Presence, Table};
