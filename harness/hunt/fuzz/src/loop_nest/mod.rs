//! Generated computation: one compute construct around loops, branches and calls.
//!
//! `generate` builds a `Computation` so that it has no race, reads nothing unset and never rounds.
//! The evaluator, which gives its results, checks all of that again, so the edits can
//! cut freely and keep what is still valid. `emit` writes a program that checks itself.

mod clauses;
mod computation;
mod edits;
mod emit;
mod evaluate;
mod features;
mod generate;
mod legality;
mod model;
mod number;
mod placement;
mod program;
mod walk;

use computation::Computation;
use emit::emit;
use features::Feature;
use generate::{Repertoire, generate};
pub use program::LoopNestProgram;

#[cfg(test)]
mod tests;
