//! A transfer budget: a program's copies, counted by rank, variable and line, and how a later run
//! differs from them.

mod change;
mod compare;
mod count;
mod file;
mod pairing;
mod shortfall;
mod tally;
mod tolerance;

pub use change::Change;
pub use compare::Mismatch;
pub use count::Unfit;
pub use file::{FORMAT, FileError};
pub use shortfall::Shortfall;
pub use tally::Budget;
pub use tolerance::{BadTolerance, Tolerance};
