//! Builds a program with any compiler, and runs it. It knows nothing of cases or verdicts.
//!
//! A [`runner`] describes compilers, a [`build::Builder`] turns [`Code`] into an executable with them,
//! and an [`execute::Executor`] starts that under a [`tracer`].

pub mod build;
mod code;
pub mod environment;
mod error;
pub mod execute;
pub mod files;
mod home;
pub mod launcher;
pub mod loader;
pub mod lowered;
pub mod machine;
mod parallel;
mod pattern;
pub mod process;
mod requirement;
pub mod runner;
pub mod secrets;
pub mod support;
pub mod tracer;
mod version;
pub mod yaml;

pub use code::{Code, RelativePath, Source};
pub use environment::Environment;
pub use error::{Error, Result, suggest};
pub use home::Home;
pub use parallel::{Memo, in_parallel};
pub use pattern::Pattern;
pub use requirement::Requirement;
pub use version::{SpecVersion, Version, VersionRange};
