//! The devices, and how they are chosen, started and shut down (sections 2.14.1 to 2.14.3).

use crate::error::{Error, Result};
use crate::memory::Block;
use crate::session::{Session, Settings};
use accord_abi::device_type;
use accord_environment::{Attachment, Table};
use accord_events::{Construct, ErrorClass};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub const DEVICES: usize = 2;

/// What stands for some host data on a device.
#[derive(Debug, Clone)]
pub struct DeviceCopy {
    pub name: &'static str,
    /// What to add to a host address.
    pub shift: u64,
    /// It may reach beyond this copy, to hold other parts of the same whole. `None` after `acc_map_data`.
    pub block: Option<Arc<Block>>,
    /// The address from which the clause that made it counted its subscripts.
    pub origin: u64,
    /// It is in a `declare` directive for the whole program.
    pub is_declared: bool,
}

#[derive(Default)]
pub struct Device {
    pub is_started: bool,
    pub table: Table<DeviceCopy>,
    /// By the host addresses of the pointers. A target is the bytes that the device's pointer or descriptor holds.
    pub attachments: BTreeMap<u64, Attachment<Vec<u8>>>,
    /// From `acc_malloc`, by address.
    pub allocations: BTreeMap<u64, Block>,
    pub used_bytes: u64,
    /// The queues that have had work.
    pub queues: BTreeSet<i32>,
    /// How many of the program's declared variables it has.
    pub globals: usize,
}

impl Settings {
    /// `HOST` or `NVIDIA`, for a value of `acc_device_t`.
    pub fn resolve(&self, given: i32) -> Option<i32> {
        match given {
            device_type::CURRENT => self.resolve(self.device_type),
            device_type::DEFAULT => self.resolve(Self::default().device_type),
            device_type::NOT_HOST | device_type::NVIDIA => Some(device_type::NVIDIA),
            device_type::HOST => Some(device_type::HOST),
            _ => None,
        }
    }

    pub fn count(&self, given: i32) -> i32 {
        self.resolve(given).map_or(0, |it| if it == device_type::HOST { 1 } else { DEVICES as i32 })
    }
}

fn no_such_type() -> Error {
    Error::new(
        ErrorClass::DeviceTypeUnavailable,
        "there is no device of that type; choose `nvidia` or `host`",
    )
}

pub fn no_such_device(number: i32) -> Error {
    Error::new(
        ErrorClass::DeviceUnavailable,
        format!("there is no device {number}; the reference has {DEVICES}, counted from 0"),
    )
}

impl Session<'_> {
    /// Turns to the thread's current device. False if that is the host, where all data is shared.
    pub fn use_current_device(&mut self) -> Result<bool> {
        let is_device = self.settings.resolve(device_type::CURRENT).ok_or_else(no_such_type)?
            != device_type::HOST;
        if is_device {
            self.use_device(self.settings.device_number)?;
        }
        Ok(is_device)
    }

    pub fn use_device(&mut self, number: i32) -> Result {
        self.device = usize::try_from(number)
            .ok()
            .filter(|it| *it < DEVICES)
            .ok_or_else(|| no_such_device(number))?;
        if !std::mem::replace(&mut self.device().is_started, true) {
            self.region(Construct::DeviceInit, |_| Ok(()))?;
        }
        self.follow_globals()
    }

    /// A negative number restores the default.
    pub fn choose_device(&mut self, given: Option<i32>, number: Option<i32>) -> Result {
        let given = given.unwrap_or(device_type::CURRENT);
        let chosen = self.settings.resolve(given).ok_or_else(no_such_type)?;
        match number {
            Some(number) if number >= self.settings.count(chosen) => {
                return Err(no_such_device(number));
            }
            _ if chosen == device_type::HOST => {}
            Some(..0) => self.settings.device_number = Settings::default().device_number,
            Some(number) => self.settings.device_number = number,
            None => {}
        }
        self.settings.device_type = chosen;
        Ok(())
    }

    pub fn init(&mut self, given: Option<i32>, number: Option<i32>) -> Result {
        self.choose_device(given, number)?;
        self.use_current_device().map(drop)
    }

    pub fn shutdown(&mut self, given: Option<i32>, number: Option<i32>) -> Result {
        let chosen = self
            .settings
            .resolve(given.unwrap_or(device_type::NOT_HOST))
            .ok_or_else(no_such_type)?;
        if let Some(number) = number.filter(|it| !(0..self.settings.count(chosen)).contains(it)) {
            return Err(no_such_device(number));
        }
        for device in (0..DEVICES)
            .filter(|it| chosen != device_type::HOST && number.is_none_or(|n| n as usize == *it))
        {
            self.device = device;
            if self.device().is_started {
                self.region(Construct::DeviceShutdown, |session| {
                    session.wait(None, None);
                    let starts: Vec<_> =
                        session.device().table.iter().map(|it| it.host.start).collect();
                    starts.into_iter().for_each(|start| session.unmap(start));
                    let blocks: Vec<_> = session.device().allocations.keys().copied().collect();
                    blocks.into_iter().for_each(|address| _ = session.free(address));
                    *session.device() = Device::default();
                    Ok(())
                })?;
            }
        }
        Ok(())
    }
}
