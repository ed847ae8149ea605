//! The names of the checks.

use crate::catalog::Measure;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

/// The kind of check behind a finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CheckName {
    Build,
    Rejected,
    Feedback,
    /// A scenario's directives in the compiler's intermediate code.
    Lowering,
    Exit,
    Values,
    Output,
    Error,
    /// A kernel ran on the device.
    Device,
    /// The trace is whole.
    Trace,
    /// A scenario's bytes, step by step.
    Transfers,
    Order,
    /// The reference runtime's CUDA back end made the copies that it predicts.
    Reference,
    /// The blessed listing.
    Listing,
    #[serde(untagged)]
    #[strum(transparent)]
    Measure(Measure),
}
