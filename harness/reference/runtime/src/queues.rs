//! Async queues (section 2.16). Their work is done at once, so they matter only to observers.

use crate::error::{Error, Result};
use crate::observe::Happening;
use crate::session::Session;
use accord_abi::ASYNC_NOVAL;
use accord_abi::watch::Event;
use accord_events::ErrorClass;

pub const ASYNC_SYNC: i32 = -2;
pub const ASYNC_DEFAULT: i32 = -3;

impl Session<'_> {
    /// The queue that an async argument names. `None` is synchronous.
    pub fn queue_of(&self, argument: i64) -> Result<Option<i32>> {
        let invalid = || {
            Error::new(
                ErrorClass::InvalidAsync,
                format!("{argument} names no queue; use 0 or more"),
            )
        };
        match i32::try_from(argument).map_err(|_| invalid())? {
            ASYNC_SYNC => Ok(None),
            ASYNC_NOVAL | ASYNC_DEFAULT => self.queue_of(self.settings.default_queue.into()),
            ..0 => Err(invalid()),
            queue => Ok(Some(queue)),
        }
    }

    pub fn set_default_queue(&mut self, argument: i64) -> Result {
        self.settings.default_queue = match argument == i64::from(ASYNC_DEFAULT) {
            true => 0,
            false => self.queue_of(argument)?.unwrap_or(ASYNC_SYNC),
        };
        Ok(())
    }

    /// Makes the work that follows join a queue of the device in use.
    pub fn enqueue_on(&mut self, argument: i64) -> Result {
        self.queue = self.queue_of(argument)?;
        if self.queue.is_some_and(|queue| self.device().queues.insert(queue)) {
            self.report(Happening::NewQueue);
        }
        Ok(())
    }

    /// Holds the session's queue, or the host, until the work on a queue is done. No queue means all of them.
    /// They are on the device in use, unless another is named.
    pub fn wait(&mut self, device: Option<usize>, wanted: Option<i32>) {
        let device = device.unwrap_or(self.device);
        let queues = self.runtime.devices[device]
            .queues
            .iter()
            .filter(|it| wanted.is_none_or(|queue| queue == **it));
        for queue in queues.copied().collect::<Vec<_>>() {
            if (device, Some(queue)) != (self.device, self.queue) {
                self.watch(Event::Wait { device, queue });
                self.report(Happening::Waited { device, queue });
            }
        }
    }

    pub fn wait_for(&mut self, device: Option<usize>, argument: i64) -> Result {
        self.queue_of(argument)?.into_iter().for_each(|queue| self.wait(device, Some(queue)));
        Ok(())
    }
}
