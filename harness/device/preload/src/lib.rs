//! The library that follows the directives of a traced program that GCC built, from inside its process.
//!
//! It is preloaded, and stands between the program and libgomp. It gives names and lines to the copies in a
//! trace. It also lets MPI take the virtual GPU's addresses.
#![cfg(target_arch = "x86_64")]

mod directive;
mod entry_points;
mod foreign;
mod libgomp;
mod session;
mod sources;
mod staging;
mod system;
