//! What is particular to Fortran: descriptors, and the calls that take them.

mod calls;
mod descriptor;
mod routines;
mod variable;

pub use variable::FortranVariable;
