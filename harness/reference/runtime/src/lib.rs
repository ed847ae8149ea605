//! The reference runtime.
