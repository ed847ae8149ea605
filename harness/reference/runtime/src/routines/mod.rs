//! The runtime routines of chapter 3, as C has them.

mod cuda;
pub mod data;
pub mod devices;
pub mod memory;
mod queues;

use crate::error::{Error, Result};
use crate::session::Session;
use accord_events::ErrorClass;

/// Exports a function under a name that is put together from parts.
macro_rules! export {
    ($($part:literal)+, fn $parameters:tt $(-> $result:ty)? $body:block) => {
        const _: () = {
            #[unsafe(export_name = concat!($($part),+))]
            unsafe extern "C" fn function $parameters $(-> $result)? $body
        };
    };
}
pub(crate) use export;

/// Does `work` on a queue of the current device. If that is the host, the result is `on_host`.
fn on_device<T>(queue: i32, on_host: T, work: impl FnOnce(&mut Session) -> Result<T>) -> T {
    Session::run(None, |session| {
        if !session.use_current_device()? {
            return Ok(on_host);
        }
        session.enqueue_on(queue.into())?;
        work(session)
    })
}

fn require_address(address: u64) -> Result {
    if address == 0 {
        Err(Error::new(ErrorClass::InvalidNullPointer, "a routine was given a null pointer"))
    } else {
        Ok(())
    }
}
