//! All that the checker knows of one process.

use crate::block::{Block, BlockRef, Touch};
use crate::calls;
use crate::host::Host;
use crate::kernel::Kernel;
use crate::mappings::Mappings;
use crate::order::{Order, Queue, Work};
use crate::places::Place;
use crate::plain::Limits;
use crate::reductions::Trials;
use crate::report::{self, Cause, Origin, Reports, Use};
use crate::undefined::Suspect;
use accord_abi::watch::Shape;
use accord_records::{Accessor, Gap, Problem, Record, STRICT_VARIABLE};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The start of all device memory, and its size.
static DEVICE_MEMORY: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];

#[inline(always)]
pub fn is_device_memory(address: u64) -> bool {
    address.wrapping_sub(DEVICE_MEMORY[0].load(Relaxed)) < DEVICE_MEMORY[1].load(Relaxed)
}

/// Device memory as the runtime hands it out.
pub struct Slot {
    pub end: u64,
    pub addresses: Range<u64>,
    /// `None` while it holds only the runtime's own data.
    pub block: Option<Box<Block>>,
}

#[derive(Default)]
pub struct Checker {
    pub limits: Limits,
    /// It grows with each directive. Host code that is not instrumented may have run between two epochs.
    pub epoch: u64,
    pub order: Order,
    /// By their first addresses.
    pub slots: BTreeMap<u64, Slot>,
    pub mappings: Mappings,
    pub host: Host,
    pub kernel: Option<Kernel>,
    /// Those that threads have launched and that wait for their turn.
    pub launched: HashMap<usize, Kernel>,
    /// Host memory that kernels share with the host, by its first address.
    pub shared: BTreeMap<u64, Box<Block>>,
    pub suspect: Option<Suspect>,
    /// For each store that has copied an undefined value, by the low bits of its address, where that came from.
    pub origins: HashMap<u64, Rc<Origin>>,
    /// By their loops.
    pub trials: HashMap<u64, Trials>,
    /// A trial must hear of each store.
    pub wants_stores: bool,
    pub constructs: HashSet<u64>,
    pub reports: Reports,
    /// AddressSanitizer would end the program for the checker's own looks at its memory.
    pub is_blind: bool,
    /// See [`STRICT_VARIABLE`].
    pub is_strict: bool,
}

/// Open MPI and MPICH tell each rank how many there are on its node, and in all.
fn has_remote_ranks() -> bool {
    let count = |name| std::env::var(name).ok()?.parse::<u32>().ok();
    [("OMPI_COMM_WORLD_LOCAL_SIZE", "OMPI_COMM_WORLD_SIZE"), ("MPI_LOCALNRANKS", "PMI_SIZE")]
        .into_iter()
        .any(|(here, all)| count(here).is_some_and(|here| Some(here) < count(all)))
}

impl Checker {
    pub fn begin(&mut self, device_memory: Range<u64>) {
        DEVICE_MEMORY[0].store(device_memory.start, Relaxed);
        DEVICE_MEMORY[1].store(device_memory.end - device_memory.start, Relaxed);
        let program = std::env::current_exe().ok().map(|it| it.display().to_string());
        report::write(Record::Started { program });
        if has_remote_ranks() {
            self.reports.gap(Gap::RemoteRanks);
        }
        self.is_strict = std::env::var_os(STRICT_VARIABLE).is_some();
        // SAFETY: it only looks a name up.
        self.is_blind =
            unsafe { !libc::dlsym(libc::RTLD_DEFAULT, c"__asan_init".as_ptr()).is_null() };
    }

    pub fn end(&mut self) {
        self.settle_suspect();
        if !self.reports.is_mute {
            report::write(Record::Ended);
        }
    }

    /// The call of this depth returns.
    pub fn leave_call(&mut self, depth: usize) {
        self.settle_suspect();
        self.drop_locals(|it| it.depth >= depth);
        self.end_scope(depth);
        self.watch_calls();
    }

    /// Lets plain accesses take the short way, unless something must hear of them.
    pub fn choose_way(&self) {
        crate::threads::allow_short_way(self.suspect.is_none() && !self.wants_stores);
    }

    pub fn watch_calls(&self) {
        let locals = self.kernel.iter().flat_map(|it| &it.in_place).map(|it| it.depth);
        calls::watch_depth(
            locals.chain(self.host.on_stack.iter().map(|it| it.0)).max().unwrap_or(0),
        );
    }

    /// What the running code calls the data at an address, and its shape.
    pub fn name_at(&self, address: u64) -> Option<(&'static str, Shape)> {
        let block = self.block_at(address).map(BlockRef::get);
        let is_in_block = |it: &Range<u64>| {
            block.as_ref().is_some_and(|block| block.addresses.contains(&it.start))
        };
        let bindings = || self.kernel.iter().flat_map(|it| &it.bindings);
        let bound = bindings()
            .rfind(|it| it.addresses.contains(&address))
            .or_else(|| bindings().rfind(|it| is_in_block(&it.addresses)));
        let mapped = || {
            let mapping = self.mapping_near(address)?;
            let shift = if is_device_memory(address) { mapping.shift } else { 0 };
            Some((
                mapping.name,
                Shape { origin: mapping.shape.origin.wrapping_add(shift), ..mapping.shape.clone() },
            ))
        };
        // In C only a clause tells the shape.
        let bound = bound.map(|it| {
            (
                it.name,
                mapped()
                    .filter(|_| it.shape.dimensions.is_empty())
                    .filter(|mapped| mapped.0 == it.name)
                    .map_or(it.shape.clone(), |it| it.1),
            )
        });
        bound
            .or_else(mapped)
            .or_else(|| block.map(|it| (it.name, it.shape.clone())))
            .filter(|_| address != 0)
    }

    /// Reports that the current work meets `earlier`, and goes on as if it had waited for that.
    pub fn unwaited(
        &mut self,
        by: Accessor,
        (work, earlier, wrote): (Work, Touch, bool),
        name: &'static str,
        used: Use,
    ) {
        let queued = work.accessor.unwrap_or(if wrote {
            Accessor::KernelWrite
        } else {
            Accessor::KernelRead
        });
        let cause = Cause {
            cause: Place::of_low_bits(earlier.code()),
            related: work.place,
            ..Cause::new(Problem::Unwaited { by, queued }, name)
        };
        // Scratch that should be private is only copied because it is not.
        if by != Accessor::HostFree || !self.reports.has_race_on(name) {
            self.report(&cause, used);
        }
        let is_host = matches!(by, Accessor::HostRead | Accessor::HostWrite | Accessor::HostFree);
        let waiter: Option<Queue> = self.order.queue.filter(|_| !is_host);
        self.order.wait(work.queue, waiter);
    }
}
