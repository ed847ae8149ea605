//! What is particular to Fortran: descriptors, and the calls that take them.

mod calls;
mod descriptor;
mod routines;
mod variable;

pub use variable::FortranVariable;

use crate::frame::Told;
use crate::variable::Data;

/// All of a common block that is declared. It is told of as its first member, with its last for a parent.
pub fn common_block(told: &Told) -> Option<Data> {
    let last = told.variable.parent.as_ref().filter(|_| told.about.name.starts_with('/'))?;
    Some((told.data.origin..last.end).into())
}
