//! Who issued an event: which process, which thread, and which line of the user's source.

use crate::issued::{Issued, Thread};
use accord_events::raw::LoadedFile;
use accord_events::{Event, Site};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

/// What an injected tracer said of the processes that it was in.
#[derive(Default)]
pub(crate) struct Processes {
    ranks: HashMap<u32, u32>,
    files: HashMap<u32, Vec<LoadedFile>>,
    /// `None` for a file that cannot be read.
    debug_information: HashMap<PathBuf, Option<addr2line::Loader>>,
    sites: HashMap<(u32, u64), Option<Arc<Site>>>,
}

impl Processes {
    pub fn add(&mut self, pid: u32, rank: Option<u32>, files: Vec<LoadedFile>) {
        self.ranks.extend(rank.map(|rank| (pid, rank)));
        self.files.insert(pid, files);
    }

    /// Gives `event` the device and the caller of its raw line, unless it has its own.
    pub fn issued(
        &mut self,
        thread: Thread,
        device: Option<u32>,
        caller: Option<u64>,
        mut event: Event,
    ) -> Issued {
        event.device_number = event.device_number.or(device);
        // The call that learns of a fault is not where it happened.
        if event.site.is_none() && event.fault.is_none() {
            event.site = caller.and_then(|caller| self.site(thread.pid, caller));
        }
        Issued { thread, event }
    }

    fn site(&mut self, pid: u32, address: u64) -> Option<Arc<Site>> {
        let look_up = || {
            let file =
                self.files.get(&pid)?.iter().find(|file| file.addresses.contains(&address))?;
            let loader = self.debug_information.entry(file.path.clone());
            let loader = loader.or_insert_with(|| addr2line::Loader::new(&file.path).ok());
            let location =
                loader.as_ref()?.find_location(address.checked_sub(file.bias)?).ok()??;
            Some(Arc::new(Site {
                file: location.file?.to_owned(),
                line: location.line?,
                function: None,
            }))
        };
        self.sites.entry((pid, address)).or_insert_with(look_up).clone()
    }

    /// Replaces the system's ids, which differ on each run, with numbers from 0. Processes are put
    /// one after the other, since chance decides how they interleave.
    pub fn number(&self, events: &mut [Issued]) {
        let same_thread = |a: &Issued, b: &Issued| a.thread == b.thread;
        let processes =
            self.numbers(events.chunk_by(same_thread).map(|run| run[0].thread.pid).collect());
        let mut threads = HashMap::<u32, HashMap<u32, u32>>::new();
        for run in events.chunk_by_mut(same_thread) {
            let Thread { pid, id } = run[0].thread;
            let own = threads.entry(pid).or_default();
            let numbers = (
                processes.get(&pid).copied(),
                run[0].thread.is_known().then(|| number_of(own, id)),
            );
            run.iter_mut().for_each(|it| (it.event.process, it.event.thread) = numbers);
        }
        if processes.len() > 1 {
            events.sort_by_key(|issued| issued.event.process);
        }
    }

    /// The rank of each process. Where ranks are not known, the order of starting stands for them:
    /// a launcher starts a node's ranks in order, though any of them may reach the device first.
    fn numbers(&self, pids: HashSet<u32>) -> HashMap<u32, u32> {
        let ranks: HashMap<_, _> =
            pids.iter().filter_map(|pid| Some((*pid, *self.ranks.get(pid)?))).collect();
        // A job's processes all inherit its SLURM_PROCID, which is then no rank.
        if ranks.values().collect::<HashSet<_>>().len() == pids.len() {
            return ranks;
        }
        in_order_of_starting(Vec::from_iter(pids)).into_iter().zip(0..).collect()
    }
}

/// The kernel hands out ids in rising order, and begins again with low ones when it runs out.
fn in_order_of_starting(mut pids: Vec<u32>) -> Vec<u32> {
    const LOW: u32 = 4096;
    /// The smallest limit in common use is 32,768.
    const NEAR_A_LIMIT: u32 = 28_000;
    let has_wrapped = pids.iter().any(|pid| *pid > NEAR_A_LIMIT);
    pids.sort_unstable_by_key(|pid| (has_wrapped && *pid < LOW, *pid));
    pids
}

fn number_of(numbers: &mut HashMap<u32, u32>, id: u32) -> u32 {
    let next = numbers.len() as u32;
    *numbers.entry(id).or_insert(next)
}

#[cfg(test)]
mod tests {
    use super::in_order_of_starting;

    #[test]
    fn ids_that_began_again_come_last() {
        assert_eq!(in_order_of_starting(vec![4100, 4090, 4095]), [4090, 4095, 4100]);
        assert_eq!(in_order_of_starting(vec![301, 32767, 32766]), [32766, 32767, 301]);
    }
}
