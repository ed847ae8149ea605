//! Parses, links and executes PTX.
//!
//! [`Object::parse`] reads a file's declarations and only finds the extent of its functions.
//! [`Module::load`] links objects and places their variables in a device's [`Memory`]. A function
//! is lowered when it is first called, so the unused bulk of a linked C library costs nothing.
//! [`Module::launch`] executes the 32 lanes of a warp together, on the calling thread, in an order
//! that depends on the input and the [`Schedule`] alone.

mod backing;
mod code;
mod lanes;
mod lanewise;
mod location;
mod lower;
mod memory;
mod module;
mod registers;
mod rounding;
mod run;
mod symbol;
mod syntax;
mod types;
mod vector;

pub use backing::POISON;
pub use location::Location;
pub use memory::{Extent, Memory};
pub use module::{Kernel, LinkError, Module};
pub use run::{Failure, FailureKind, Outcome, Schedule, Shape};
pub use syntax::{Object, SyntaxError};
