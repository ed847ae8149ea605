//! Reads profiler reports, run-time logs and compiler feedback into the common vocabulary.

mod collect;
mod cupti;
mod detect;
mod directives;
mod error;
mod feedback;
mod issued;
mod logs;
mod messages;
mod mlir;
mod nsys;
mod openacc;
mod processes;
mod text;
mod timeline;
mod virtual_gpu;

pub use collect::{collect, read_report};
pub use cupti::read_cupti;
pub use detect::read_file;
pub use error::ReadError;
pub use feedback::read_feedback;
pub use logs::read_log;
pub use messages::{Messages, read_messages};
pub use mlir::read_mlir;
pub use nsys::read_nsys;
pub use virtual_gpu::{read_reference, read_virtual};
