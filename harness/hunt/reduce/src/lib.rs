//! Cuts a program down to a short one that shows the same symptom, and makes a ticket of it.
//!
//! [`reduce`] is the way in. `syntax` reads the sources into a tree, `edit` proposes smaller trees, `trial`
//! builds and runs each to see whether it is still valid and still fails, `leaps` and `search` drive those two, and
//! `finish` gathers the facts that `ticket` writes.

mod database;
mod edit;
mod finish;
mod leaps;
mod normalise;
mod reduction;
mod request;
mod search;
mod syntax;
mod template;
mod ticket;
mod trial;

pub use finish::{Attribution, complete_ticket};
pub use reduction::{Ending, Reduced, reduce};
pub use request::{Goal, Progress, Request, Subject, Tools};
pub use ticket::{Expectation, StoredTicket, Ticket, TicketFolder, WrittenTicket, write_ticket};
pub use trial::Deadline;
