//! The devices, their contexts, and what is shared between them.

use crate::context::Context;
use crate::exclusive::Exclusive;
use crate::handle::{Handle, new_handle};
use crate::report::unsupported;
use crate::status::{Result, Status};
use accord_ptx::{Memory, Object, Schedule};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::sync::Arc;

/// Memory costs the host nothing until it is touched.
pub const DEVICE_BYTES: u64 = 16 << 30;
const MAX_DEVICES: usize = 4;

thread_local! {
    /// The thread's stack of contexts. It is never dropped, since exit handlers still use it.
    pub static CURRENT: ManuallyDrop<RefCell<Vec<Handle>>> = const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

pub struct Link {
    pub objects: Vec<Arc<Object>>,
    /// The bytes that stand for the objects.
    pub image: Box<[u8]>,
}

#[derive(Default)]
pub struct Driver {
    pub memories: Vec<Memory>,
    pub contexts: BTreeMap<Handle, Context>,
    /// By device.
    pub primary: BTreeMap<usize, Handle>,
    pub links: BTreeMap<Handle, Link>,
    pub exclusive: Option<Exclusive>,
    pub schedule: Schedule,
    eager: bool,
}

impl Driver {
    pub fn new() -> Result<Self> {
        let setting = |name: &str| std::env::var(name).unwrap_or_default().trim().to_lowercase();
        let devices = match &*setting("ACCORD_VIRTUAL_DEVICES") {
            "" => Some(1),
            count => count.parse().ok().filter(|count| (1..=MAX_DEVICES).contains(count)),
        };
        let devices = devices.ok_or_else(|| {
            unsupported(format!("ACCORD_VIRTUAL_DEVICES must be 1 to {MAX_DEVICES}"))
        })?;
        let eager = match &*setting("ACCORD_VIRTUAL_SCHEDULE") {
            "" | "latest" => false,
            "eager" => true,
            _ => return Err(unsupported("ACCORD_VIRTUAL_SCHEDULE must be latest or eager".into())),
        };
        let schedule = match &*setting("ACCORD_VIRTUAL_INTERLEAVE") {
            "" => Schedule::InOrder,
            seed => seed.parse().map(|seed| Schedule::Interleaved { seed }).map_err(|_| {
                unsupported("ACCORD_VIRTUAL_INTERLEAVE must be a seed, such as 1".into())
            })?,
        };
        let exclusive = Exclusive::from_environment();
        let memories = (0..devices).map(|ordinal| Memory::new(ordinal, DEVICE_BYTES)).collect();
        Ok(Self { memories, exclusive, schedule, eager, ..Self::default() })
    }

    pub fn device(&self, ordinal: i32) -> Result<usize> {
        usize::try_from(ordinal)
            .ok()
            .filter(|ordinal| *ordinal < self.memories.len())
            .ok_or(Status::InvalidDevice)
    }

    pub fn create_context(&mut self, device: usize) -> Result<Handle> {
        self.exclusive.iter_mut().try_for_each(|exclusive| exclusive.claim(device))?;
        let handle = new_handle();
        self.contexts.insert(handle, Context::new(device, self.eager));
        Ok(handle)
    }

    pub fn destroy_context(&mut self, handle: Handle) -> Result<()> {
        let context = self.contexts.remove(&handle).ok_or(Status::InvalidContext)?;
        self.primary.retain(|_, primary| *primary != handle);
        let device = context.device;
        context.destroy(&mut self.memories[device]);
        if self.contexts.values().all(|other| other.device != device) {
            self.exclusive.iter_mut().for_each(|exclusive| exclusive.release(device));
        }
        Ok(())
    }

    pub fn current_handle() -> Option<Handle> {
        CURRENT.with(|stack| stack.borrow().last().copied())
    }

    /// The context that `owns` something, or else the calling thread's.
    pub fn context_of(
        &mut self,
        owns: impl Fn(&Context, &Memory) -> bool,
    ) -> Result<(&mut Context, &mut Memory)> {
        let owner =
            self.contexts.iter().find(|(_, context)| owns(context, &self.memories[context.device]));
        let handle = owner.map(|(handle, _)| *handle).or(Self::current_handle());
        let context = handle
            .and_then(|handle| self.contexts.get_mut(&handle))
            .ok_or(Status::InvalidContext)?;
        let memory = &mut self.memories[context.device];
        context.failed.map_or(Ok((context, memory)), Err)
    }

    pub fn current(&mut self) -> Result<(&mut Context, &mut Memory)> {
        self.context_of(|_, _| false)
    }

    pub fn with_stream(&mut self, stream: Handle) -> Result<(&mut Context, &mut Memory)> {
        self.context_of(|context, _| context.streams.contains_key(&stream))
    }

    /// For a copy, which may name memory of another device than the current one.
    pub fn with_address(
        &mut self,
        address: u64,
        stream: Handle,
    ) -> Result<(&mut Context, &mut Memory)> {
        let local = self.current().is_ok_and(|(_, memory)| memory.owns(address));
        self.context_of(|context, memory| match stream {
            0..=2 => !local && memory.owns(address),
            _ => context.streams.contains_key(&stream),
        })
    }
}
