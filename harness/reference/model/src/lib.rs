//! Scenarios, the reference runtime that executes them, and their emitters.
//!
//! A [`Scenario`] is first resolved into a program for one language. The model runs that program to
//! [`predict`] its events and values, [`emit`] writes it as source that checks those values, and
//! [`execute`] replays the model's actions on real memory. [`review`] lists a scenario's mistakes, and
//! a plain [`Style`] writes it, mistakes and all, as a user would.

mod baseline;
mod emit;
mod execute;
mod model;
mod outline;
mod program;
mod refusal;
pub mod scenario;
mod side;

pub use baseline::{
    Baseline, Bounds, DEFAULT_QUEUE, Edge, ExpectedError, ExpectedStep, ExpectedTransfer, Later,
};
pub use emit::{SourceFile, Style, emit, emit_pack, opaque_constant, source_name};
pub use execute::{Backend, Error, StagedCopy, execute};
pub use model::{
    Contested, History, Mistake, MistakeKind, Review, Situation, ValueCheck, ValueChecks, explore,
    predict, review, value_checks,
};
pub use outline::{Attribute, Outline, Part, Shape, WrittenDirective, outline};
pub use program::{Clause, Construct, ImplicitCopies};
pub use refusal::{Cause, Refusal};
pub use scenario::Scenario;
pub use side::Side;
