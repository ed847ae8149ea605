//! Generates programs, tries them on a compiler, and shrinks those that fail.
//!
//! There are two kinds of [`Generated`] program: [scenarios](scenario) and [loop nests](loop_nest). A [`Campaign`]
//! runs either kind through a [`PackRunner`], and sorts the failures into [`Bucket`]s.

mod campaign;
mod failure;
mod generated;
mod listed;
pub mod loop_nest;
mod masked;
mod pack;
pub mod scenario;
pub mod sensitivity;
mod shrink;

pub use campaign::{Bucket, Campaign, Report, Triage};
pub use failure::{Failure, Signature};
pub use generated::{Forms, Generated, Generator};
pub use listed::Listed;
pub use pack::PackRunner;
pub use shrink::shrink;
