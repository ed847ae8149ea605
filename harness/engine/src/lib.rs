//! Plans, builds, runs and judges the catalog.
//!
//! Each stage takes plain data and returns plain data:
//! [`catalog`] → [`Program`] → [`Suite::attempt`] → [`Evidence`] → [`judge::judge`] → [`Outcome`].

pub mod build;
pub mod bundle;
pub mod catalog;
mod environment;
mod error;
mod evidence;
pub mod expected;
pub mod files;
mod home;
pub mod judge;
mod loader;
mod outcome;
mod pattern;
mod plan;
mod platform;
pub mod process;
mod program;
pub mod runner;
pub mod schedule;
pub mod store;
mod suite;
pub mod support;
pub mod tracer;
mod version;
pub mod yaml;

pub use environment::Environment;
pub use error::{Error, Result};
pub use evidence::{Attempt, Evidence, Execution};
pub use home::Home;
pub use outcome::{CheckName, Finding, KnownRef, Outcome, SourceLine, Status, Verdict};
pub use pattern::Pattern;
pub use plan::{Plan, Planned, Selection, Shard};
pub use platform::{Platform, Probe};
pub use program::{Program, ProgramId, RelativePath, Source};
pub use suite::{RunOptions, Suite};
pub use version::{SpecVersion, Version, VersionRange};
