//! The vocabulary that tracers, readers, the reference runtime and the judge share.
//!
//! Only tracers and readers know a vendor's formats. Everything after them sees these types.

mod error_class;
mod event;
mod feedback;
mod file;
mod habit;
mod language;
mod presence;
pub mod raw;
mod stop;
mod trace;

pub use error_class::ErrorClass;
pub use event::{
    Activity, Allocation, Construct, Direction, Event, Launch, Memory, POISON, Part,
    SMALLEST_USER_COPY, Site, Span, StreamId, StreamRole, Transfer,
};
pub use feedback::{Feedback, Levels, Note, Remark, Restriction};
pub use file::{FORMAT, FileError};
pub use habit::Habit;
pub use language::Language;
pub use presence::PresenceError;
pub use stop::{AbortedBy, Fault, FaultKind};
pub use trace::{Origin, Trace};
