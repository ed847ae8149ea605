//! The routines that allocate and copy raw device memory.

use super::data::span;
use super::{export, on_device, require_address};
use crate::error::{Error, Result};
use crate::memory;
use crate::observe::{Bytes, Happening};
use crate::queues::ASYNC_SYNC;
use crate::session::Session;
use accord_abi::watch::Event;
use accord_environment::Violation;
use accord_events::{Direction, ErrorClass};

#[unsafe(no_mangle)]
extern "C" fn acc_malloc(bytes: u64) -> u64 {
    Session::run(None, |session| session.use_current_device().map(|_| session.allocate(bytes)))
}

#[unsafe(no_mangle)]
extern "C" fn acc_free(address: u64) {
    Session::run(None, |session| {
        let frees = |device| {
            session.device = device;
            session.free(address)
        };
        if address == 0 || (0..crate::devices::DEVICES).any(frees) {
            return Ok(());
        }
        Err(Error::new(
            ErrorClass::InvalidArgument,
            "`acc_free` was given memory that is not from `acc_malloc`, or is freed already",
        ))
    });
}

fn copy(
    session: &mut Session,
    direction: Option<Direction>,
    to: u64,
    from: u64,
    count: u64,
) -> Result {
    if count == 0 {
        return Ok(());
    }
    require_address(to).and(require_address(from))?;
    let copy = |direction, host: u64, device: u64| Event::Copy {
        direction,
        host: host..host + count,
        shift: device.wrapping_sub(host),
        is_implicit: false,
    };
    session.watch(match direction {
        Some(Direction::Upload) => copy(Direction::Upload, from, to),
        Some(Direction::Download) => copy(Direction::Download, to, from),
        None => Event::CopyOnDevice { to, from: from..from + count },
    });
    // SAFETY: the program says that both hold so many bytes.
    unsafe { memory::write(to, memory::bytes(&(from..from + count))) };
    let bytes = |host, device| Bytes { name: "", host, device, count, is_implicit: false };
    session.report(match direction {
        Some(Direction::Upload) => Happening::Copied(Direction::Upload, bytes(from, to)),
        Some(Direction::Download) => Happening::Copied(Direction::Download, bytes(to, from)),
        None => Happening::CopiedOnDevice(bytes(0, to)),
    });
    Ok(())
}

/// With no direction it stays on the device.
pub fn memcpy(direction: Option<Direction>, to: u64, from: u64, bytes: u64, queue: i32) {
    Session::run(None, |session| {
        session.use_current_device()?;
        session.enqueue_on(queue.into())?;
        copy(session, direction, to, from, bytes)
    });
}

macro_rules! export_memcpy {
    ($name:literal, $direction:expr) => {
        export!("acc_memcpy_" $name, fn(to: u64, from: u64, bytes: u64) { memcpy($direction, to, from, bytes, ASYNC_SYNC) });
        export!("acc_memcpy_" $name "_async", fn(to: u64, from: u64, bytes: u64, queue: i32) { memcpy($direction, to, from, bytes, queue) });
    };
}
export_memcpy!("to_device", Some(Direction::Upload));
export_memcpy!("from_device", Some(Direction::Download));
export_memcpy!("device", None);

#[unsafe(no_mangle)]
extern "C" fn acc_memcpy_d2d(to: u64, from: u64, bytes: u64, to_device: i32, from_device: i32) {
    acc_memcpy_d2d_async(to, from, bytes, to_device, from_device, ASYNC_SYNC);
}

#[unsafe(no_mangle)]
extern "C" fn acc_memcpy_d2d_async(
    to: u64,
    from: u64,
    bytes: u64,
    to_device: i32,
    from_device: i32,
    queue: i32,
) {
    on_device(ASYNC_SYNC, (), |session| {
        let mut copy_on = |device: i32, host: u64| {
            session.use_device(device)?;
            let data = span(host, bytes);
            match session.presence(&data, false).and_then(Violation::of_update) {
                Some(violation) => Err(Error::of(violation, "")),
                None => Ok(host.wrapping_add(session.shift_of(&data).unwrap_or(0))),
            }
        };
        // The queue is the source's, so that device comes last.
        let (to, from) = (copy_on(to_device, to)?, copy_on(from_device, from)?);
        session.enqueue_on(queue.into())?;
        copy(session, None, to, from, bytes)
    });
}
