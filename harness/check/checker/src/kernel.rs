//! The compute construct that is running: its gangs, its loops and their private copies.

use crate::block::{BlockRef, Touch, flag};
use crate::checker::Checker;
use crate::host_memory::InPlace;
use crate::order::{Queue, Stamp};
use crate::places::Place;
use crate::plain::Limits;
use crate::races::Conflict;
use crate::report::{Cause, Use};
use crate::threads::{self, ON_DEVICE};
use crate::trial::Trial;
use accord_abi::watch::Binding;
use accord_abi::{Construct, Site};
use accord_records::Gap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

/// A loop that is running. The first stands for the gangs themselves.
pub struct Level {
    pub site: &'static Site,
    pub start: Stamp,
    /// The start of the running iteration.
    pub iteration: Stamp,
    pub has_gangs: bool,
    pub has_lanes: bool,
    /// The start of each iteration, if code may follow the loop with no barrier between.
    pub starts: Option<Vec<Stamp>>,
    pub count: u64,
    /// An iteration of it needs only a new stamp.
    pub is_plain: bool,
    /// How many locals were watched when it began.
    pub locals: usize,
    pub frame: Option<i64>,
    /// The private copies that each iteration has anew.
    pub fresh: Vec<BlockRef>,
    pub privates: Vec<BlockRef>,
    /// Scalars that several iterations have set.
    pub contested: Vec<(BlockRef, Cause)>,
    /// The iteration in which its reductions are next tried out.
    pub next_trial: u64,
    pub trial: Option<Trial>,
}

/// A gang loop that the running gang has left.
pub struct GangLoop {
    pub site: &'static Site,
    pub stamps: Range<Stamp>,
    pub starts: Vec<Stamp>,
}

pub struct Kernel {
    pub site: &'static Site,
    pub queue: Option<Queue>,
    pub start: Stamp,
    pub bindings: Vec<Binding>,
    pub gangs: Option<u64>,
    pub lanes: Option<u64>,
    pub shares_heap: bool,
    pub shares_all: bool,
    pub levels: Vec<Level>,
    pub gang_loops: Vec<GangLoop>,
    /// Those of the gangs that have ended, each with how many came before it in its gang.
    pub earlier_gang_loops: Vec<(usize, GangLoop)>,
    /// In the order of their addresses.
    pub in_place: Vec<InPlace>,
    /// Host memory that has been judged in this launch.
    pub judged: Vec<Range<u64>>,
    /// The words of its small variables that are the same on both sides, once they have been needed.
    pub host_pointers: Option<Vec<u64>>,
    pub conflicts: Vec<Conflict>,
    /// Uses of undefined data that a race may explain.
    pub doubts: Vec<(Cause, Use)>,
}

impl Level {
    #[inline(always)]
    fn step(&mut self, stamp: Stamp, limits: &mut Limits) {
        (self.iteration, self.count, limits.now) = (stamp, self.count + 1, Touch::at(stamp));
        if self.has_gangs || self.has_lanes {
            (limits.own, limits.earlier[0].end) = (limits.now.0, limits.now.0);
        }
    }

    fn new(site: &'static Site, start: Stamp, has_gangs: bool, has_lanes: bool) -> Self {
        let (starts, frame, fresh, privates, contested, trial) = Default::default();
        Self {
            site,
            start,
            iteration: start,
            has_gangs,
            has_lanes,
            starts,
            count: 0,
            is_plain: false,
            locals: 0,
            frame,
            fresh,
            privates,
            contested,
            next_trial: u64::MAX,
            trial,
        }
    }
}

impl Checker {
    /// Begins a stretch of device code that is in order with itself.
    #[inline(always)]
    fn advance(&mut self) -> Stamp {
        let stamp = self.order.tick();
        self.limits.now = Touch::at(stamp);
        stamp
    }

    fn set_limits(&mut self) {
        let (Some(kernel), limits) = (&self.kernel, &mut self.limits) else { return };
        let is_parallel = |it: &&Level| it.has_gangs || it.has_lanes;
        let mut parallel = kernel.levels.iter().rev().filter(is_parallel);
        let own = parallel.clone().next().map_or(kernel.start, |it| it.iteration);
        limits.own = Touch::at(kernel.gang_loops.last().map_or(own, |it| own.max(it.stamps.end))).0;
        for (first, horizon) in limits.horizons.iter_mut().enumerate().skip(1) {
            *horizon = kernel
                .levels
                .iter()
                .skip(first)
                .find(is_parallel)
                .map_or(u64::MAX, |it| Touch::at(it.start).0);
        }
        limits.earlier = std::array::from_fn(|_| {
            parallel.next().map_or(0..0, |it| Touch::at(it.start).0..Touch::at(it.iteration).0)
        });
        limits.frame =
            kernel.levels.last().filter(|it| !it.site.schedule.is_dealt).and_then(|it| it.frame);
    }

    pub fn next_gang(&mut self) {
        if let Some(kernel) = self.launched.remove(&threads::id()) {
            // Another thread may not yet have said that its construct is over.
            self.finish();
            self.start(kernel);
        }
        self.end_gang();
        let stamp = self.advance();
        let Some(kernel) = &mut self.kernel else { return };
        kernel.levels[0].iteration = stamp;
        kernel.levels[0].count += 1;
        let ended = kernel.gang_loops.drain(..).map(|it| GangLoop { starts: Vec::new(), ..it });
        kernel.earlier_gang_loops.extend(ended.enumerate());
        self.set_limits();
    }

    fn start(&mut self, mut kernel: Kernel) {
        self.epoch += 1;
        let site = kernel.site;
        kernel.start = self.order.begin(kernel.queue, None, || Place::Directive(site));
        kernel.levels.push(Level::new(site, kernel.start, true, false));
        self.limits.horizons[0] = Touch::at(self.order.horizon(kernel.start)).0;
        self.limits.ignored.fill(0);
        self.kernel = Some(kernel);
        ON_DEVICE.store(threads::id(), Relaxed);
        self.choose_way();
    }

    fn end_gang(&mut self) {
        self.settle();
        self.check_cleared_reductions();
        self.drop_locals(|it| it.block.get().first_level > 0);
        let privates = self.kernel.as_mut().map(|it| std::mem::take(&mut it.levels[0].privates));
        privates.into_iter().flatten().for_each(|it| self.drop_firstprivate(it));
    }

    pub fn finish(&mut self) {
        self.limits.frame = None;
        self.end_gang();
        self.settle_doubts();
        if let Some(kernel) = self.kernel.take() {
            self.order.end(kernel.queue);
            if self.order.now >= Touch::LAST_STAMP {
                self.reports.gap(Gap::TooLong);
            }
            ON_DEVICE.store(0, Relaxed);
            threads::allow_short_way(false);
            self.limits.now = Touch(0);
            self.watch_calls();
        }
    }

    /// Decides what could only be judged once the accesses before had been done.
    #[inline(always)]
    pub fn settle(&mut self) {
        if self.suspect.is_some() {
            self.settle_suspect();
        }
        if self.kernel.as_ref().is_some_and(|it| !it.conflicts.is_empty()) {
            self.settle_conflicts();
        }
    }

    pub fn begin_loop(&mut self, site: &'static Site, frame: i64) {
        self.settle();
        self.check_cleared_reductions();
        let stamp = self.advance();
        let Some(kernel) = &mut self.kernel else { return };
        let (schedule, is_serial) = (site.schedule, kernel.site.construct == Construct::Serial);
        let is_parallel = schedule.is_independent && !is_serial;
        let has_gangs = is_parallel && schedule.gang.is_some() && kernel.gangs != Some(1);
        let has_lanes =
            is_parallel && schedule.has_lanes && (kernel.lanes != Some(1) || schedule.worker);
        let is_outermost = kernel.levels[1..].iter().all(|it| !it.has_gangs);
        let starts =
            (has_gangs && is_outermost && kernel.site.schedule.is_redundant).then(Vec::new);
        kernel.levels.push(Level {
            starts,
            frame: Some(frame),
            locals: kernel.in_place.len(),
            ..Level::new(site, stamp, has_gangs, has_lanes)
        });
        self.set_limits();
    }

    /// Begins an iteration if that takes no call.
    #[inline(always)]
    pub fn plain_iteration(&mut self) -> bool {
        let Some(Kernel { levels, in_place, conflicts, .. }) = &mut self.kernel else {
            return false;
        };
        let [_, .., level] = &mut levels[..] else { return false };
        let is_plain = conflicts.is_empty()
            && level.count + 1 < level.next_trial
            && level.is_plain
            && in_place.len() <= level.locals;
        if is_plain {
            level.step(self.order.tick(), &mut self.limits);
        }
        is_plain
    }

    pub fn iteration(&mut self) {
        self.settle();
        let Some(Kernel { levels, .. }) = &mut self.kernel else { return };
        let (depth, [_, .., level]) = (levels.len(), &mut levels[..]) else { return };
        level.step(self.order.tick(), &mut self.limits);
        level.starts.iter_mut().for_each(|it| it.push(level.iteration));
        if level.count == 1 {
            // What a constructor has set must last.
            let is_unset = |it: &BlockRef| {
                it.get().flags.iter().all(|it| *it == 0 || it & flag::UNDEFINED != 0)
            };
            level.fresh.retain(|it| is_unset(it) && !level.site.schedule.is_forced);
        }
        level.fresh.iter().for_each(|it| it.get().undefine());
        level.is_plain = level.starts.is_none() && level.fresh.is_empty();
        if level.count >= level.next_trial {
            self.try_reductions();
        }
        self.drop_locals(|it| it.block.get().first_level >= depth);
    }

    pub fn end_loop(&mut self) {
        self.settle();
        let end = self.advance();
        let Some(kernel) = &mut self.kernel else { return };
        let Some(mut level) = kernel.levels.pop_if(|it| it.site.construct == Construct::Loop)
        else {
            return;
        };
        for (block, cause) in level.contested.drain(..) {
            let addresses = block.get().addresses.clone();
            block.get().flags(&addresses).iter_mut().for_each(|it| *it |= flag::TAINTED);
            block.get().taint = Some(Rc::new(cause));
        }
        kernel.gang_loops.extend(level.starts.take().map(|starts| GangLoop {
            site: level.site,
            stamps: level.start..end,
            starts,
        }));
        self.abandon_trial(level.trial.take(), Place::Directive(level.site));
        self.set_limits();
    }

    pub fn set_atomic(&mut self, is_atomic: bool) {
        self.limits.now.0 =
            self.limits.now.0 & !Touch::ATOMIC | if is_atomic { Touch::ATOMIC } else { 0 };
    }

    /// The runtime is about to free it.
    pub fn forget_block(&mut self, block: BlockRef) {
        if self.suspect.is_some() && self.kernel.is_none() {
            self.settle_suspect();
        }
        let Some(kernel) = &mut self.kernel else { return };
        kernel.conflicts.retain(|it| it.block != block);
        for level in &mut kernel.levels {
            level.privates.retain(|it| *it != block);
            level.fresh.retain(|it| *it != block);
            level.contested.retain(|it| it.0 != block);
        }
    }
}
