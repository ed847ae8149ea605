//! What MPI's use of a buffer means, on the host or on the device.

use super::access::{Access, runs};
use super::redirect::Rule;
use crate::block::{BlockRef, flag};
use crate::checker::{Checker, is_device_memory};
use crate::chunks::{bytes, pieces};
use crate::order::Queue;
use crate::places::{self, Place};
use crate::report::{Cause, Use};
use crate::threads;
use accord_abi::watch::POISON;
use accord_events::Direction;
use accord_mpi::{Buffer, Listener, Transfer};
use accord_records::{Accessor, Gap, Problem};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Each access of the host is compared with each pending run. Of a buffer with more, so many are kept, evenly spread.
const MOST_PENDING_RUNS: usize = 64;

pub struct Messages;

impl Listener for Messages {
    fn may_follow(&self, _: u64) -> bool {
        #[cfg(target_arch = "x86_64")]
        super::sandbox::end_any_rehearsal();
        true
    }

    fn follow(&self, _: &Buffer) -> Option<Box<dyn Transfer>> {
        Some(Box::new(Message { queue: None, code: 0 }))
    }

    fn cannot_follow(&self, function: &'static str, _: Range<u64>) {
        let message =
            format!("{} has a datatype that spans over 4 GiB", function.trim_start_matches('P'));
        threads::with(|checker| checker.reports.gap(Gap::Unsupported { message }));
    }
}

struct Message {
    queue: Option<Queue>,
    /// The program's call that started it.
    code: u64,
}

impl Transfer for Message {
    fn start(&mut self, buffer: &Buffer, is_posted: bool) {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let mut all = buffer.read.iter().chain(&buffer.written);
        let is_shadowed =
            |it: &Range<u64>| crate::host::may_matter(it.start, (it.end - it.start).max(17));
        if is_posted || all.any(is_shadowed) {
            self.queue = is_posted.then(|| Queue::Request(COUNT.fetch_add(1, Relaxed)));
            self.code = Place::of_caller().code();
            threads::with(|checker| checker.start_message(buffer, self.queue, self.code));
        }
    }

    fn finish(&mut self, buffer: &Buffer, arrived: &[Range<u64>]) {
        threads::with(|checker| {
            checker.epoch += 1;
            self.queue.take().into_iter().for_each(|it| checker.wait(it, None));
            // Eight equal bytes may well be data, but hardly as a number.
            let has_numbers = buffer.element_bytes >= 4;
            arrived.iter().for_each(|run| checker.receive(run, has_numbers, self.code));
        });
    }

    fn abandon(self: Box<Self>) {
        threads::with(|checker| self.queue.map(|it| checker.wait(it, None)));
    }
}

/// The calls that move data, and whose bytes are not worked out.
pub fn rule(name: &str) -> Option<Rule> {
    const FAMILIES: &str = "put get rput rget accumulate raccumulate get_accumulate rget_accumulate fetch_and_op reduce_local";
    let name = name.to_ascii_lowercase();
    let name = name
        .strip_prefix("mpi_")?
        .trim_end_matches('_')
        .trim_end_matches("_f08")
        .trim_end_matches("_f08ts");
    let is_unknown = FAMILIES.split(' ').any(|it| it == name)
        || ["file_iwrite", "file_iread"].iter().any(|it| name.starts_with(it));
    is_unknown.then_some(|call| {
        threads::with(|checker| {
            // Each has its first buffer among its first three arguments, and a second among the first five.
            let mut addresses = (0..5).map(|it| call.argument(it));
            if addresses
                .any(|it| checker.mapping_near(it).is_some() || checker.block_at(it).is_some())
            {
                let message =
                    format!("`{}` is given data that is on the device", call.function.name);
                checker.reports.gap(Gap::Unsupported { message });
            }
        });
    })
}

/// Open MPI and MPICH tell each rank how many there are on its node, and in all.
pub fn has_remote_ranks() -> bool {
    let count = |name| std::env::var(name).ok()?.parse::<u32>().ok();
    [("OMPI_COMM_WORLD_LOCAL_SIZE", "OMPI_COMM_WORLD_SIZE"), ("MPI_LOCALNRANKS", "PMI_SIZE")]
        .into_iter()
        .any(|(here, all)| count(here).is_some_and(|here| Some(here) < count(all)))
}

impl Checker {
    /// Whether a library's access is MPI moving a message. It does that in any of its calls, and in threads of its own.
    pub fn is_for_mpi(&self, ranges: &[&Range<u64>]) -> bool {
        // Only some runs of a buffer may be kept, so any pending message counts.
        let is_posted = |stamp| {
            self.order.rival(stamp, None).is_some_and(|it| matches!(it.queue, Queue::Request(_)))
        };
        let is_pending = self.order.host_uses.iter().any(|it| is_posted(it.stamp));
        if threads::is_on_device()
            || !(is_pending || ranges.iter().any(|it| is_device_memory(it.start)))
        {
            return false;
        }
        let is_in_mpi = |code| {
            places::file_of(code).is_some_and(|it| it.path.to_string_lossy().contains("/libmpi"))
        };
        let mut addresses = [std::ptr::null_mut(); 48];
        // SAFETY: the array has room for so many.
        let count =
            unsafe { libc::backtrace(addresses.as_mut_ptr(), addresses.len() as _) } as usize;
        let nearest = addresses[..count]
            .iter()
            .map(|it| *it as u64)
            .find(|it| places::is_instrumented(*it) || is_in_mpi(*it));
        nearest.is_none_or(is_in_mpi)
    }

    fn start_message(&mut self, buffer: &Buffer, queue: Option<Queue>, code: u64) {
        let at = if code == 0 { Place::Unknown } else { Place::Code(code) };
        let how = if buffer.is_reduced { Access::UseBytes } else { Access::Copy };
        self.settle_suspect();
        self.epoch += 1;
        for (all, by) in [(&buffer.read, Accessor::MpiRead), (&buffer.written, Accessor::MpiWrite)]
        {
            if all.is_empty() {
                continue;
            }
            self.order.begin(queue, Some(by), || at);
            let step = all.len().div_ceil(MOST_PENDING_RUNS);
            for (index, run) in all.iter().enumerate() {
                match is_device_memory(run.start) {
                    true => self.start_on_device(run, by, how, at),
                    false => self.start_on_host(run, by, how, at, index % step == 0),
                }
            }
            self.order.end(queue);
        }
    }

    fn start_on_host(
        &mut self,
        run: &Range<u64>,
        by: Accessor,
        how: Access,
        at: Place,
        is_kept: bool,
    ) {
        let writes = by == Accessor::MpiWrite;
        // Programs post a receive early, and wait for the upload of its last message before they wait for the next one.
        // Drivers take pageable memory when an upload is issued, so only the end of the receive must come after that.
        let mut others = std::mem::take(&mut self.order.host_uses);
        let is_upload = |stamp| {
            self.order
                .rival(stamp, None)
                .is_some_and(|it| it.accessor == Some(Accessor::Copy(Direction::Upload)))
        };
        let is_early = writes && self.order.queue.is_some();
        let uploads: Vec<_> = others.extract_if(.., |it| is_early && is_upload(it.stamp)).collect();
        self.order.host_uses = others;
        if is_kept {
            let name = self.mapping_near(run.start).map_or("", |it| it.name);
            self.use_host(run, by, writes, name, at);
        } else {
            self.await_host(run, by, writes, |address| Use { at, address });
        }
        self.order.host_uses.extend(uploads);
        if !writes {
            self.library_access(run, how, at.code());
        }
    }

    /// The block that has all of a run in its mapped parts.
    fn block_with(&self, run: &Range<u64>) -> Option<BlockRef> {
        self.block_at(run.start)
            .filter(|it| it.get().holds(run) && !it.get().flags(run).contains(&0))
    }

    fn start_on_device(&mut self, run: &Range<u64>, by: Accessor, how: Access, at: Place) {
        let writes = by == Accessor::MpiWrite;
        let Some(block) = self.block_with(run) else {
            let problem = Problem::OutOfBounds { writes, is_private: false };
            let Some(block) = self.block_at(run.start) else {
                return self.report(&Cause::new(Problem::WildPointer, ""), Use::at(at));
            };
            let is_outside = |it: &u64| self.block_with(&(*it..it + 1)).is_none();
            let address = run.clone().find(is_outside).unwrap_or(run.start);
            return self.report(&self.cause_at(block, run.start, problem), Use { at, address });
        };
        self.refresh_device(block, run);
        // A short message leaves the rest as it is, so what is written is known only at the end.
        self.work_on(block, run, by, writes, at);
        let shadow = block.get();
        if writes || shadow.any(run) & flag::BAD == 0 {
            return;
        }
        shadow.notice_writes(run);
        let flags = |address: u64| shadow.flags[(address - shadow.base) as usize] & flag::BAD;
        // What only the host has set was surely meant to be sent.
        for bad in runs(run, |it| flags(it) != 0 && flags(it) != flag::UNDEFINED) {
            let is_unset = block.get().any(&bad) & flag::UNDEFINED != 0;
            let length = if is_unset { 1 } else { 8 };
            for word in
                bad.clone().step_by(length as usize).take(if is_unset { 1 } else { usize::MAX })
            {
                self.read_bad(
                    block,
                    &(word..bad.end.min(word + length)),
                    Use { at, address: word },
                );
            }
            self.settle_suspect();
        }
        self.use_values(run, how, || at);
    }

    /// What its sender had not defined holds the poison, and stays undefined.
    fn receive(&mut self, run: &Range<u64>, has_numbers: bool, code: u64) {
        if is_device_memory(run.start) {
            let Some(block) = self.block_with(run) else { return };
            self.refresh_device(block, run);
            block.get().flags(run).fill(flag::MAPPED | flag::DIRTY);
        } else if pieces(run).any(|it| crate::host::chunk(it.start).is_some()) {
            self.host_access(run.clone(), true, code);
        } else {
            return;
        }
        let words = bytes(run).chunks_exact(8).zip(run.clone().step_by(8));
        let mut cause = None;
        for (_, word) in words.filter(|it| has_numbers && *it.0 == [POISON; 8]) {
            let cause =
                cause.get_or_insert_with(|| self.cause_of_undefined(word, Place::Code(code)));
            self.undefine(&(word..word + 8), cause);
        }
    }
}
