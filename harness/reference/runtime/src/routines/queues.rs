//! The routines that wait for queues. All work is finished, so a test of a queue is a wait for it.

use super::{export, on_device};
use crate::devices::{DEVICES, no_such_device};
use crate::error::Error;
use crate::queues::ASYNC_SYNC;
use crate::session::{Session, fail};
use crate::thread;
use accord_events::ErrorClass;

/// `waiter` waits for `queue`, or for all, on the current device or the one named. Returns true for the tests.
fn wait(queue: Option<i32>, waiter: i32, device: Option<i32>) -> i32 {
    on_device(ASYNC_SYNC, 1, |session| {
        if let Some(number) = device {
            (0..DEVICES as i32)
                .contains(&number)
                .then_some(())
                .ok_or_else(|| no_such_device(number))?;
            session.use_device(number)?;
        }
        session.enqueue_on(waiter.into())?;
        match queue {
            Some(queue) => session.wait_for(None, queue.into())?,
            None => session.wait(None, None),
        }
        Ok(1)
    })
}

/// A routine, and its form that takes the number of a device.
macro_rules! export_wait {
    ($name:literal $suffix:literal, ($($parameter:ident),*), $queue:expr, $waiter:expr) => {
        export!("acc_" $name $suffix, fn($($parameter: i32),*) -> i32 { wait($queue, $waiter, None) });
        export!("acc_" $name "_device" $suffix, fn($($parameter: i32,)* device: i32) -> i32 { wait($queue, $waiter, Some(device)) });
    };
}
export_wait!("async_test" "", (queue), Some(queue), ASYNC_SYNC);
export_wait!("async_test_all" "", (), None, ASYNC_SYNC);
export_wait!("wait" "", (queue), Some(queue), ASYNC_SYNC);
export_wait!("wait" "_async", (queue, waiter), Some(queue), waiter);
export_wait!("wait_all" "", (), None, ASYNC_SYNC);
export_wait!("wait_all" "_async", (waiter), None, waiter);
export!("acc_async_wait", fn(queue: i32) -> i32 { wait(Some(queue), ASYNC_SYNC, None) });
export!("acc_async_wait_all", fn() -> i32 { wait(None, ASYNC_SYNC, None) });

/// The index of the queue that it waited for, counted from `first`.
///
/// # Safety
/// `queues` must hold `count` numbers.
unsafe fn wait_any(count: i32, queues: *const i32, device: Option<i32>, first: i32) -> i32 {
    if count < 0 {
        fail(
            Error::new(ErrorClass::InvalidArgument, "`acc_wait_any` was given a negative count"),
            None,
        );
    }
    // SAFETY: as the caller promises.
    let found = (0..count)
        .map(|at| (at, unsafe { *queues.add(at as usize) }))
        .find(|it| it.1 != ASYNC_SYNC);
    found.map_or(-1, |(at, queue)| {
        wait(Some(queue), ASYNC_SYNC, device);
        first + at
    })
}

macro_rules! export_wait_any {
    ($prefix:literal, $first:literal) => {
        // SAFETY: the program passes so many queues.
        export!($prefix "wait_any", fn(count: i32, queues: *const i32) -> i32 { unsafe { wait_any(count, queues, None, $first) } });
        export!($prefix "wait_any_device", fn(count: i32, queues: *const i32, device: i32) -> i32 {
            // SAFETY: the program passes so many queues.
            unsafe { wait_any(count, queues, Some(device), $first) }
        });
    };
}
export_wait_any!("acc_", 0);
export_wait_any!("accord_fortran_", 1);

export!("acc_get_default_async", fn() -> i32 { thread::current().settings.default_queue });
export!("acc_set_default_async", fn(queue: i32) { Session::run(None, |it| it.set_default_queue(queue.into())) });
