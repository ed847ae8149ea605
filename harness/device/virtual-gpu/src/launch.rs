//! A launch that waits in a stream.

use accord_ptx::{Kernel, Memory, Module, Outcome, Schedule, Shape};
use std::sync::Arc;

#[derive(Clone)]
pub struct Launch {
    pub module: Arc<Module>,
    pub kernel: Kernel,
    pub shape: Shape,
    pub arguments: Vec<Vec<u8>>,
    pub schedule: Schedule,
}

impl Launch {
    pub fn name(&self) -> &str {
        self.module.name(self.kernel)
    }

    pub fn run(&self, memory: &mut Memory) -> Outcome {
        self.module.launch(self.kernel, self.shape, &self.arguments, memory, self.schedule)
    }
}
