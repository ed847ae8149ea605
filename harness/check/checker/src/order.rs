//! Which work is known to have finished (section 2.16).
//!
//! Each operation and each iteration gets a stamp, in the order in which they really run. The work of a queue, or of a
//! pending MPI request, stays unfinished until something waits for it.

use crate::places::Place;
use accord_records::Accessor;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

pub type Stamp = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Queue {
    /// A device, and a queue of it.
    Async(usize, i32),
    Request(u64),
}

/// For each queue, the latest stamp whose work there is known to come earlier.
type Clock = BTreeMap<Queue, Stamp>;

#[derive(Debug, Clone)]
pub struct Work {
    pub stamps: Range<Stamp>,
    pub queue: Queue,
    pub place: Place,
    /// What it is, if it is no kernel.
    pub accessor: Option<Accessor>,
}

/// Host memory that unfinished work reads or writes.
#[derive(Debug, Clone)]
pub struct HostUse {
    pub addresses: Range<u64>,
    pub writes: bool,
    pub stamp: Stamp,
    pub name: &'static str,
}

#[derive(Default)]
pub struct Order {
    pub now: Stamp,
    /// The queue of the work that is being done. `None` for the host's.
    pub queue: Option<Queue>,
    clocks: HashMap<Queue, Clock>,
    /// What the host does not know to have finished, oldest first.
    unfinished: Vec<Work>,
    /// A running kernel, while another thread's work is being done. No stamp of that work may count as the kernel's.
    interrupted: Option<Work>,
    pub host_uses: Vec<HostUse>,
}

impl Order {
    pub fn tick(&mut self) -> Stamp {
        self.now += 1;
        self.now
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.is_empty()
    }

    /// Begins some work, which lasts until [`Self::end`].
    pub fn begin(
        &mut self,
        queue: Option<Queue>,
        accessor: Option<Accessor>,
        place: impl FnOnce() -> Place,
    ) -> Stamp {
        let stamp = self.tick();
        self.queue = queue;
        if let Some(running) = self.unfinished.last_mut().filter(|it| it.stamps.end == Stamp::MAX) {
            running.stamps.end = stamp;
            self.interrupted = Some(running.clone());
        }
        if let Some(queue) = queue {
            self.open(Work { stamps: stamp..Stamp::MAX, queue, place: place(), accessor });
        }
        stamp
    }

    fn open(&mut self, work: Work) {
        self.clocks.entry(work.queue).or_default().insert(work.queue, Stamp::MAX);
        self.unfinished.push(work);
    }

    pub fn end(&mut self, queue: Option<Queue>) {
        let end = self.tick();
        if let Some(work) = queue.and_then(|queue| {
            self.unfinished.iter_mut().rfind(|it| it.queue == queue && it.stamps.end == Stamp::MAX)
        }) {
            work.stamps.end = end;
            self.clocks.entry(work.queue).or_default().insert(work.queue, end);
        }
        self.queue = self.interrupted.as_ref().map(|it| it.queue);
        if let Some(work) = self.interrupted.take() {
            self.open(Work { stamps: end..Stamp::MAX, ..work });
        }
    }

    fn is_before(&self, work: &Work, queue: Option<Queue>) -> bool {
        queue
            .and_then(|it| self.clocks.get(&it)?.get(&work.queue))
            .is_some_and(|known| work.stamps.start <= *known)
    }

    /// The work that has this stamp, unless it is known to come before the next work of `queue`.
    pub fn rival(&self, stamp: Stamp, queue: Option<Queue>) -> Option<&Work> {
        let work = self.unfinished
            [..self.unfinished.partition_point(|it| it.stamps.start <= stamp)]
            .last()?;
        (work.stamps.contains(&stamp) && !self.is_before(work, queue)).then_some(work)
    }

    /// No stamp before this one has a rival for the current work, which began at `start`.
    pub fn horizon(&self, start: Stamp) -> Stamp {
        let own = self.queue.and_then(|it| self.clocks.get(&it));
        let others = self.clocks.iter().filter(|(queue, _)| Some(**queue) != self.queue);
        let unknown = others.filter_map(|(queue, clock)| {
            let known = own.and_then(|it| it.get(queue)).copied().unwrap_or(0);
            (clock.get(queue) > Some(&known)).then_some(known)
        });
        let oldest = self.unfinished.first().map_or(start, |it| it.stamps.start);
        unknown.min().map_or(start, |it| it.max(oldest).min(start))
    }

    /// `waiter`, or the host, waits for all that has been put on `queue`.
    pub fn wait(&mut self, queue: Queue, waiter: Option<Queue>) {
        let Some(done) = self.clocks.get(&queue).cloned() else { return };
        if let Some(waiter) = waiter {
            let clock = self.clocks.entry(waiter).or_default();
            done.into_iter().for_each(|(queue, stamp)| {
                _ = clock.entry(queue).and_modify(|it| *it = stamp.max(*it)).or_insert(stamp)
            });
            return;
        }
        self.unfinished
            .retain(|work| done.get(&work.queue).is_none_or(|known| work.stamps.start > *known));
        self.clocks.remove(&queue);
        let mut uses = std::mem::take(&mut self.host_uses);
        uses.retain(|it| self.rival(it.stamp, None).is_some());
        self.host_uses = uses;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUEUES: [Queue; 3] = [Queue::Async(0, 1), Queue::Async(0, 2), Queue::Async(0, 3)];

    fn work(order: &mut Order, queue: Queue) -> Stamp {
        let stamp = order.begin(Some(queue), None, || Place::Unknown);
        order.end(Some(queue));
        stamp
    }

    #[test]
    fn work_is_in_order_with_its_own_queue_alone() {
        let mut order = Order::default();
        let stamp = work(&mut order, QUEUES[0]);
        assert!(order.rival(stamp, Some(QUEUES[0])).is_none());
        assert!(order.rival(stamp, Some(QUEUES[1])).is_some());
        assert!(order.rival(stamp, None).is_some());
    }

    #[test]
    fn work_that_is_done_while_a_kernel_runs_is_no_part_of_it() {
        let mut order = Order::default();
        let before = order.begin(Some(QUEUES[0]), None, || Place::Unknown);
        let between = work(&mut order, QUEUES[1]);
        let after = order.tick();
        order.end(Some(QUEUES[0]));
        let queue_of = |order: &Order, stamp| order.rival(stamp, None).map(|it| it.queue);
        assert_eq!(queue_of(&order, after), Some(QUEUES[0]));
        order.wait(QUEUES[1], None);
        assert_eq!(queue_of(&order, between), None);
        assert_eq!(queue_of(&order, before), Some(QUEUES[0]));
        order.wait(QUEUES[0], None);
        assert!(order.is_idle());
    }

    #[test]
    fn a_wait_orders_earlier_work_through_other_queues_and_no_later_work() {
        let mut order = Order::default();
        let earlier = work(&mut order, QUEUES[0]);
        order.wait(QUEUES[0], Some(QUEUES[1]));
        let later = work(&mut order, QUEUES[0]);
        order.wait(QUEUES[1], Some(QUEUES[2]));
        order.wait(QUEUES[2], None);
        assert!(order.rival(earlier, None).is_none());
        assert!(order.rival(later, None).is_some());
        order.wait(QUEUES[0], None);
        assert!(order.is_idle());
    }
}
