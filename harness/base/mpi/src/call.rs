//! One call to MPI: its buffers, and what is left to do when it returns.

use crate::datatype::Layout;
use crate::library::{Library, SUCCESS};
use crate::requests::{self, Completed, Completion, Followed};
use crate::{Address, Buffer, Handle, LISTENER, Listener};
use std::cell::Cell;
use std::ffi::c_int;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

/// Some elements of a buffer, and what the call does with them.
pub struct Block {
    pub elements: Range<i64>,
    pub access: Access,
}

impl Block {
    pub fn first(count: c_int, access: Access) -> Self {
        Self { elements: 0..count.into(), access }
    }
}

/// An address is where the call puts its request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Blocking,
    Posted(Address),
    Persistent(Address),
}

thread_local! {
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread is in one of the calls that are followed.
pub fn is_inside() -> bool {
    IS_INSIDE.get()
}

pub struct Call {
    function: &'static str,
    pub mpi: &'static Library,
    pub listener: &'static dyn Listener,
    pub form: Form,
    pub is_reduction: bool,
    followed: Vec<Followed>,
    /// Where MPI puts the length of the message that the call waits for.
    status: Option<Address>,
    /// The earlier requests that this call may complete.
    completion: Option<Completion>,
    /// Stands for statuses that the program ignores and we need.
    statuses: Vec<u64>,
}

impl Drop for Call {
    fn drop(&mut self) {
        IS_INSIDE.set(false);
    }
}

impl Call {
    /// `None` if the arguments should only be passed on, as when a profiler or MPI itself calls us again.
    pub fn begin(function: &'static str) -> Option<Self> {
        let (listener, mpi) = (*LISTENER.get()?, Library::get()?);
        (!IS_INSIDE.replace(true)).then(|| Self {
            function,
            mpi,
            listener,
            form: Form::Blocking,
            is_reduction: false,
            followed: Vec::new(),
            status: None,
            completion: None,
            statuses: Vec::new(),
        })
    }

    /// A description gives up if there is nothing to do, or if MPI rejects an argument, which the
    /// call itself then reports.
    pub fn describe(&mut self, description: impl FnOnce(&mut Self) -> Option<()>) {
        description(self);
        if !matches!(self.form, Form::Persistent(_)) {
            self.followed.iter_mut().for_each(|it| it.start(self.form != Form::Blocking));
        }
    }

    pub fn uses(
        &mut self,
        address: &mut Address,
        datatype: Handle,
        blocks: impl IntoIterator<Item = Block>,
    ) -> Option<()> {
        self.uses_parts(address, blocks.into_iter().map(|block| (0, datatype, block)))
    }

    /// Each part has an offset in bytes, and a datatype of its own.
    pub fn uses_parts(
        &mut self,
        address: &mut Address,
        parts: impl Iterator<Item = (i64, Handle, Block)>,
    ) -> Option<()> {
        if !self.listener.may_follow(*address) {
            return Some(());
        }
        let (mut read, mut written, mut element_bytes) = (Vec::new(), Vec::new(), u64::MAX);
        for (offset, datatype, Block { elements, access }) in
            parts.filter(|it| !it.2.elements.is_empty())
        {
            let (start, shape) = (address.wrapping_add_signed(offset), self.mpi.shape(datatype)?);
            let Some(layout) = Layout::of(self.mpi, datatype, &shape) else {
                self.listener.cannot_follow(self.function, shape.span(start, &elements));
                return Some(());
            };
            if access != Access::Write {
                layout.cover(start, &elements, &mut read);
            }
            if access != Access::Read {
                layout.cover(start, &elements, &mut written);
            }
            element_bytes = element_bytes.min(shape.size as u64);
        }
        let all = read.iter().chain(&written).cloned();
        let Some(span) = all.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else {
            return Some(());
        };
        let (function, is_reduced) = (self.function, self.is_reduction);
        let buffer = Buffer { function, span, read, written, element_bytes, is_reduced };
        if let Some(mut transfer) = self.listener.follow(&buffer) {
            *address = transfer.address(*address);
            self.followed.push(Followed { buffer, transfer, is_message: false });
        }
        Some(())
    }

    /// What the call writes is a message, which may be shorter than its buffer.
    pub fn receives_message(&mut self) -> Option<()> {
        self.followed.iter_mut().find(|it| !it.buffer.written.is_empty())?.is_message = true;
        Some(())
    }

    /// Makes MPI fill in `count` statuses, even if the program ignores them.
    fn needs_statuses(&mut self, statuses: &mut Address, count: usize) {
        if *statuses == self.mpi.abi.ignore_status {
            self.statuses = vec![0; count * self.mpi.abi.status_bytes.div_ceil(8) as usize];
            *statuses = self.statuses.as_mut_ptr() as Address;
        }
    }

    /// The call blocks until a message has arrived, whose length is then in `status`.
    pub fn waits_for_message(&mut self, status: &mut Address) -> Option<()> {
        self.receives_message()?;
        self.needs_statuses(status, 1);
        self.status = Some(*status);
        Some(())
    }

    /// The call may complete any of `count` requests.
    pub fn completes(
        &mut self,
        count: c_int,
        requests: Address,
        statuses: &mut Address,
        completed: Completed,
    ) -> Option<()> {
        let count = usize::try_from(count).ok()?;
        let mut completion = Completion::of(self.mpi, count, requests, completed)?;
        self.needs_statuses(statuses, count);
        completion.statuses = *statuses;
        self.completion = Some(completion);
        Some(())
    }

    pub fn finish(&mut self, result: c_int) {
        if let Some(completion) = self.completion.take() {
            completion.finish(self.mpi, result == SUCCESS);
        }
        let mut followed = std::mem::take(&mut self.followed);
        match (self.form, result) {
            _ if followed.is_empty() => {}
            (Form::Posted(request), SUCCESS) => {
                requests::remember(self.mpi, request, followed, false)
            }
            (Form::Persistent(request), SUCCESS) => {
                requests::remember(self.mpi, request, followed, true)
            }
            (Form::Blocking, SUCCESS) => followed
                .iter_mut()
                .for_each(|it| it.finish(|| self.mpi.received_bytes(self.status?))),
            (Form::Persistent(_), _) => {}
            _ => followed.iter_mut().for_each(|it| it.transfer.finish(&it.buffer, &[])),
        }
    }
}
