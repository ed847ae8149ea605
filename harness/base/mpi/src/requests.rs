//! The buffers of calls that do not block.

use crate::library::Library;
use crate::{Address, Buffer, Transfer};
use std::collections::BTreeMap;
use std::ffi::c_int;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Followed {
    pub buffer: Buffer,
    pub transfer: Box<dyn Transfer>,
    /// A message may be shorter than its buffer. A collective call fills all of it.
    pub is_message: bool,
}

impl Followed {
    pub fn start(&mut self, is_posted: bool) {
        self.transfer.start(&self.buffer, is_posted);
    }

    /// `received` is the length of a message.
    pub fn finish(&mut self, received: impl FnOnce() -> Option<u64>) {
        let mut left = self.is_message.then(received).flatten().unwrap_or(u64::MAX);
        let arrived = self.buffer.written.iter().map_while(|run| {
            let bytes = left.min(run.end - run.start);
            left -= bytes;
            (bytes > 0).then_some(run.start..run.start + bytes)
        });
        self.transfer.finish(&self.buffer, &Vec::from_iter(arrived));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Request(u64);

impl Request {
    /// `requests` is an array of the program's, with more than `index` elements.
    fn read(mpi: &Library, requests: Address, index: usize) -> Self {
        // SAFETY: the program gave MPI this array.
        Self(unsafe { mpi.handle_at(requests, index) })
    }
}

#[derive(Default)]
struct Operation {
    /// Calls that finish at once may all get the same request.
    followed: Vec<Followed>,
    is_persistent: bool,
    is_active: bool,
}

fn operations() -> MutexGuard<'static, BTreeMap<Request, Operation>> {
    static OPERATIONS: Mutex<BTreeMap<Request, Operation>> = Mutex::new(BTreeMap::new());
    OPERATIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep(request: Request, mut operation: Operation) {
    let mut operations = operations();
    operation.followed.extend(operations.remove(&request).unwrap_or_default().followed);
    operations.insert(request, operation);
}

/// Keeps buffers for as long as the request at that address lasts.
pub fn remember(mpi: &Library, request: Address, followed: Vec<Followed>, is_persistent: bool) {
    keep(
        Request::read(mpi, request, 0),
        Operation { followed, is_persistent, is_active: !is_persistent },
    );
}

/// Starts persistent requests.
pub fn start(mpi: &Library, count: c_int, requests: Address) -> Option<()> {
    for index in (0..usize::try_from(count).ok()?).filter(|_| requests != 0) {
        if let Some(operation) = operations().get_mut(&Request::read(mpi, requests, index)) {
            operation.is_active = true;
            operation.followed.iter_mut().for_each(|it| it.start(true));
        }
    }
    Some(())
}

pub fn free(mpi: &Library, request: Address) -> Option<()> {
    let request = (request != 0).then(|| Request::read(mpi, request, 0))?;
    let operation = operations().remove(&request).filter(|it| it.is_active)?;
    operation.followed.into_iter().for_each(|it| it.transfer.abandon());
    Some(())
}

/// How a call says which requests it has completed. The pointers are to its results.
#[derive(Clone, Copy)]
pub enum Completed {
    All,
    AllIf(*const c_int),
    /// The index is negative if there is none.
    One(*const c_int),
    Listed {
        count: *const c_int,
        indices: *const c_int,
    },
}

impl Completed {
    /// Where the status of a request is among the call's, if it is complete.
    ///
    /// # Safety
    /// The call must have succeeded.
    unsafe fn position(self, index: usize) -> Option<usize> {
        // SAFETY: it has then written its results.
        unsafe {
            match self {
                Self::All => Some(index),
                Self::AllIf(flag) => (*flag != 0).then_some(index),
                Self::One(which) => (*which as usize == index).then_some(0),
                Self::Listed { count, indices } => (0..usize::try_from(*count).ok()?)
                    .find(|it| *indices.add(*it) as usize == index),
            }
        }
    }
}

/// Operations whose requests a call may complete. They are not kept meanwhile, since another
/// thread may be given a request as soon as it is complete.
pub struct Completion {
    awaited: Vec<(usize, Request, Operation)>,
    requests: Address,
    pub statuses: Address,
    completed: Completed,
}

impl Completion {
    /// `None` if no buffer is waiting for any request.
    pub fn of(
        mpi: &Library,
        count: usize,
        requests: Address,
        completed: Completed,
    ) -> Option<Self> {
        let mut operations = operations();
        let take = |index| {
            let request = (requests != 0).then(|| Request::read(mpi, requests, index))?;
            Some((index, request, operations.remove(&request)?))
        };
        let awaited: Vec<_> = (0..count).filter_map(take).collect();
        (!awaited.is_empty()).then_some(Self { awaited, requests, statuses: 0, completed })
    }

    pub fn finish(self, mpi: &Library, has_succeeded: bool) {
        for (index, request, mut operation) in self.awaited {
            // SAFETY: it is asked only after success.
            let position =
                has_succeeded.then(|| unsafe { self.completed.position(index) }).flatten();
            // MPI replaces a completed request with `MPI_REQUEST_NULL`, unless it is persistent.
            let is_complete =
                position.is_some() || Request::read(mpi, self.requests, index) != request;
            if is_complete && std::mem::take(&mut operation.is_active) {
                let status = position.map(|it| self.statuses + it as u64 * mpi.abi.status_bytes);
                operation
                    .followed
                    .iter_mut()
                    .for_each(|it| it.finish(|| mpi.received_bytes(status?)));
            }
            if operation.is_active || operation.is_persistent {
                keep(request, operation);
            }
        }
    }
}
