//! Executes a launch: blocks take turns, and so do the warps of a block.

mod access;
mod block;
mod calls;
mod coalesced;
mod collective;
mod follow;
mod frames;
mod print;
mod schedule;
mod single;
mod special;
mod steer;
mod warp;

use crate::Location;
use crate::memory::Memory;
use crate::module::{Kernel, Module};
use crate::registers::{Registers, Row};
use block::Block;
use schedule::Interleaving;
pub use schedule::Schedule;
use std::collections::VecDeque;
use std::sync::PoisonError;

/// How many blocks may be under way at once. More than one is, only when one gives way.
const RESIDENT_BLOCKS: usize = 32;
/// The memory of this many register files is kept between launches, which serves a block and its calls.
const KEPT_FILES: usize = 48;

/// The dimensions of a launch. The caller checks them against its chip's limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FailureKind {
    IllegalAddress,
    MisalignedAddress,
    /// A call of something that is no function.
    IllegalCall,
    StackOverflow,
    Trap,
    /// Threads wait for each other at different barriers. A chip would hang.
    Deadlock,
    /// The fault is the virtual GPU's, not the program's.
    Unsupported,
}

/// Why a launch stopped early.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub kind: FailureKind,
    /// The memory that was touched.
    pub address: Option<u64>,
    pub location: Option<Location>,
    message: String,
    /// Its index in the function that was running.
    operation: usize,
}

impl Failure {
    #[cold]
    fn new(kind: FailureKind, message: impl Into<String>) -> Box<Self> {
        Box::new(Self {
            kind,
            address: None,
            location: None,
            message: message.into(),
            operation: 0,
        })
    }
}

type Result<T> = std::result::Result<T, Box<Failure>>;

#[derive(Debug, Default)]
pub struct Outcome {
    /// PTX instructions executed, summed over threads. One whose guard is false counts too.
    pub instructions: u64,
    /// What device code printed.
    pub output: Vec<u8>,
    pub failure: Option<Failure>,
}

/// What all the threads of a launch share.
struct Grid<'m> {
    module: &'m Module,
    memory: &'m mut Memory,
    shape: Shape,
    outcome: Outcome,
    /// For each function, register files that are not in use. Their constants are still in place.
    spare_files: Vec<Vec<Registers>>,
    /// Memory for new ones.
    spare_rows: Vec<Vec<Row>>,
    interleaving: Option<Interleaving>,
}

impl Module {
    /// Runs `kernel` to its end. `arguments` holds the bytes of each parameter.
    pub fn launch(
        &self,
        kernel: Kernel,
        shape: Shape,
        arguments: &[Vec<u8>],
        memory: &mut Memory,
        schedule: Schedule,
    ) -> Outcome {
        let words = arguments.iter().flat_map(|argument| argument.chunks(8));
        let words: Vec<u64> =
            words.map(|word| word.iter().rfold(0, |n, &byte| n << 8 | u64::from(byte))).collect();
        let outcome = Outcome::default();
        let spares = || self.spare_rows.lock().unwrap_or_else(PoisonError::into_inner);
        let (spare_files, spare_rows) = (Vec::new(), std::mem::take(&mut *spares()));
        let interleaving = Interleaving::of(schedule);
        let mut grid =
            Grid { module: self, memory, shape, outcome, spare_files, spare_rows, interleaving };
        if let Err(mut failure) = grid.run(kernel, &words) {
            failure.message = format!("kernel {}: {}", self.name(kernel), failure.message);
            grid.outcome.failure = Some(*failure);
        }
        grid.spare_rows.truncate(KEPT_FILES);
        *spares() = grid.spare_rows;
        grid.outcome
    }
}

impl Grid<'_> {
    fn run(&mut self, kernel: Kernel, arguments: &[u64]) -> Result<()> {
        let size = self.shape.grid;
        let count = size.iter().fold(1_u64, |count, &n| count.saturating_mul(n.into()));
        let mut waiting = 0..count;
        let (mut resident, mut finished) = (VecDeque::new(), Vec::new());
        loop {
            if resident.len() < RESIDENT_BLOCKS
                && let Some(number) = waiting.next()
            {
                let mut block = finished.pop().map_or_else(|| Block::new(self, kernel), Ok)?;
                block.start(self, number, arguments);
                resident.push_front(block);
            }
            let Some(mut block) = resident.pop_front() else { break };
            if !block.take_turn(self)? {
                let last = resident.len();
                let place = self.interleaving.as_mut().map_or(last, |it| it.place_in_line(last));
                resident.insert(place, block);
                continue;
            }
            finished.push(block);
        }
        let of_calls = self.spare_files.drain(..).flatten();
        let warps = finished.into_iter().flat_map(|block| block.warps);
        let of_kernel = warps.map(|warp| warp.frames.into_first());
        self.spare_rows.extend(of_calls.chain(of_kernel).map(Registers::into_rows));
        Ok(())
    }
}

fn coordinates(index: u64, size: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = size.map(u64::from);
    [index % x, index / x % y, index / x / y].map(|n| n as u32)
}
