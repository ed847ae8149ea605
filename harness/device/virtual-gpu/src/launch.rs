//! A launch, which the checker watches if there is one.

use accord_events::StreamId;
use accord_ptx::driver::KernelLaunch;
use accord_ptx::{Kernel, Memory, Module, Observer, Outcome, Shape};
use std::sync::Arc;

#[derive(Clone)]
pub struct Launch {
    pub module: Arc<Module>,
    pub kernel: Kernel,
    pub shape: Shape,
    pub arguments: Vec<Vec<u8>>,
}

impl Launch {
    pub fn name(&self) -> &str {
        self.module.name(self.kernel)
    }

    pub fn run(&self, queue: Option<StreamId>, memory: &mut Memory) -> Outcome {
        let Self { module, kernel, shape, arguments } = self;
        let Some(observer) = crate::observer::get() else {
            return module.launch(*kernel, *shape, arguments, memory, None);
        };
        let first = arguments.first().and_then(|bytes| bytes.first_chunk());
        let argument = first.map_or(0, |bytes| u64::from_le_bytes(*bytes));
        let mut outcome = Outcome::default();
        let mut run = |watcher: Option<&mut dyn Observer>| {
            outcome = module.launch(*kernel, *shape, arguments, memory, watcher);
        };
        observer.launch(&KernelLaunch { queue, shape: *shape, argument }, &mut run);
        outcome
    }
}
