//! Calls in which all processes of a communicator take part.

use crate::call::Access::{self, Read, ReadWrite, Write};
use crate::call::{Block, Call};
use crate::library::Group;
use crate::{Address, Handle};
use std::ffi::c_int;

/// How a buffer is divided among the processes.
#[derive(Clone, Copy)]
pub enum Shares {
    Equal(c_int),
    Varying { counts: *const c_int, displacements: *const c_int },
}

impl Shares {
    pub fn block(self, peer: usize, access: Access) -> Block {
        let (start, count) = match self {
            Self::Equal(count) => (peer as i64 * i64::from(count), count),
            Self::Varying { counts, displacements }
                if counts.is_null() || displacements.is_null() =>
            {
                (0, 0)
            }
            // SAFETY: MPI asks for arrays with an element for each peer.
            Self::Varying { counts, displacements } => unsafe {
                (displacements.add(peer).read().into(), counts.add(peer).read())
            },
        };
        Block { elements: start..start + i64::from(count), access }
    }
}

/// A buffer that holds one process's data.
struct Own<'a>(&'a mut Address, c_int, Handle);

/// A buffer that holds a share for each process.
struct Shared<'a>(&'a mut Address, Shares, Handle);

/// A call on a communicator.
struct Collective<'a> {
    call: &'a mut Call,
    group: Group,
}

impl Call {
    /// `None` if no buffer matters.
    fn among(&mut self, comm: Handle, buffers: &[Address]) -> Option<Collective<'_>> {
        buffers.iter().find(|buffer| self.listener.may_follow(**buffer))?;
        Some(Collective { group: self.mpi.group(comm)?, call: self })
    }
}

impl Collective<'_> {
    fn is_root(&self, root: c_int) -> bool {
        self.group.rank.map_or(root == self.call.mpi.abi.root, |rank| rank as c_int == root)
    }

    /// In an intercommunicator, the root's group passes negative constants and has no data.
    fn has_share(&self, root: c_int) -> bool {
        root >= 0
    }

    fn is_in_place(&self, buffer: Address) -> bool {
        buffer == self.call.mpi.abi.in_place
    }

    fn own(&mut self, Own(buffer, count, datatype): Own, access: Access) -> Option<()> {
        if self.is_in_place(*buffer) {
            return Some(());
        }
        self.call.uses(buffer, datatype, [Block::first(count, access)])
    }

    /// `own` is what happens to this process's share, and `others` to the rest.
    fn shared(&mut self, buffer: Shared, own: Option<Access>, others: Access) -> Option<()> {
        let Shared(buffer, shares, datatype) = buffer;
        let Group { rank, peers } = self.group;
        let block = |peer| Some(shares.block(peer, if Some(peer) == rank { own? } else { others }));
        self.call.uses(buffer, datatype, (0..peers).filter_map(block))
    }

    fn reduce_all(&mut self, send: &mut Address, result: Own) -> Option<()> {
        self.call.is_reduction = true;
        let access = if self.is_in_place(*send) { ReadWrite } else { Write };
        self.own(Own(send, result.1, result.2), Read)?;
        self.own(result, access)
    }

    fn reduce(&mut self, send: &mut Address, result: Own, root: c_int) -> Option<()> {
        self.call.is_reduction = true;
        match (self.has_share(root), self.is_root(root)) {
            (true, true) => self.reduce_all(send, result),
            (true, false) => self.own(Own(send, result.1, result.2), Read),
            (false, true) => self.own(result, Write),
            (false, false) => None,
        }
    }

    /// The first process gets no result.
    fn scan_earlier(&mut self, send: &mut Address, result: Own) -> Option<()> {
        if self.group.rank? > 0 {
            return self.reduce_all(send, result);
        }
        self.call.is_reduction = true;
        let source = if self.is_in_place(*send) { result.0 } else { send };
        self.own(Own(source, result.1, result.2), Read)
    }

    /// `count` gives the elements of the result that a process gets.
    fn reduce_and_scatter(
        &mut self,
        send: &mut Address,
        receive: &mut Address,
        datatype: Handle,
        count: impl Fn(usize) -> c_int,
    ) -> Option<()> {
        self.call.is_reduction = true;
        let all = Block::first((0..self.group.peers).map(&count).sum(), Read);
        let own = Block::first(count(self.group.rank?), Write);
        if self.is_in_place(*send) {
            return self.call.uses(receive, datatype, [all, own]);
        }
        self.call.uses(send, datatype, [all])?;
        self.call.uses(receive, datatype, [own])
    }

    /// The arrays have an element for each peer, and the displacements count bytes.
    fn typed_shares(
        &mut self,
        buffer: &mut Address,
        [counts, displacements]: [*const c_int; 2],
        datatypes: Address,
        access: Access,
    ) -> Option<()> {
        let mpi = self.call.mpi;
        // SAFETY: as said above.
        let part = |peer| unsafe {
            let block = Block::first(*counts.add(peer), access);
            ((*displacements.add(peer)).into(), mpi.handle_at(datatypes, peer) as Handle, block)
        };
        self.call.uses_parts(buffer, (0..self.group.peers).map(part))
    }

    fn broadcast(&mut self, buffer: Own, root: c_int) -> Option<()> {
        match (self.has_share(root), self.is_root(root)) {
            (_, true) => self.own(buffer, Read),
            (true, false) => self.own(buffer, Write),
            (false, false) => None,
        }
    }

    fn gather(&mut self, send: Own, receive: Shared, root: c_int) -> Option<()> {
        let own_share = (!self.is_in_place(*send.0)).then_some(Write);
        if self.has_share(root) {
            self.own(send, Read)?;
        }
        if self.is_root(root) {
            self.shared(receive, own_share, Write)?;
        }
        Some(())
    }

    fn scatter(&mut self, send: Shared, receive: Own, root: c_int) -> Option<()> {
        if self.is_root(root) {
            self.shared(send, (!self.is_in_place(*receive.0)).then_some(Read), Read)?;
        }
        if self.has_share(root) {
            self.own(receive, Write)?;
        }
        Some(())
    }

    fn gather_all(&mut self, send: Own, receive: Shared) -> Option<()> {
        let own_share = if self.is_in_place(*send.0) { Read } else { Write };
        self.own(send, Read)?;
        self.shared(receive, Some(own_share), Write)
    }

    fn exchange(&mut self, send: Shared, receive: Shared) -> Option<()> {
        if self.is_in_place(*send.0) {
            return self.shared(receive, None, ReadWrite);
        }
        self.shared(send, Some(Read), Read)?;
        self.shared(receive, Some(Write), Write)
    }
}

interpose! {
    [Bcast] posted [Ibcast]
    (buffer: Address, count: c_int, datatype: Handle, root: c_int, comm: Handle)
    |call| { call.among(comm, &[buffer])?.broadcast(Own(&mut buffer, count, datatype), root) }

    [Reduce] posted [Ireduce]
    (send: Address, receive: Address, count: c_int, datatype: Handle, op: Handle, root: c_int,
     comm: Handle)
    |call| {
        call.among(comm, &[send, receive])?.reduce(&mut send, Own(&mut receive, count, datatype), root)
    }

    [Allreduce, Scan] posted [Iallreduce, Iscan]
    (send: Address, receive: Address, count: c_int, datatype: Handle, op: Handle, comm: Handle)
    |call| {
        call.among(comm, &[send, receive])?.reduce_all(&mut send, Own(&mut receive, count, datatype))
    }

    [Gather] posted [Igather]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, count: c_int, datatype: Handle, root: c_int, comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let receive = Shared(&mut receive, Shares::Equal(count), datatype);
        all.gather(Own(&mut send, send_count, send_type), receive, root)
    }

    [Gatherv] posted [Igatherv]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, counts: *const c_int, displacements: *const c_int, datatype: Handle,
     root: c_int, comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let receive = Shared(&mut receive, Shares::Varying { counts, displacements }, datatype);
        all.gather(Own(&mut send, send_count, send_type), receive, root)
    }

    [Allgather] posted [Iallgather]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, count: c_int, datatype: Handle, comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let receive = Shared(&mut receive, Shares::Equal(count), datatype);
        all.gather_all(Own(&mut send, send_count, send_type), receive)
    }

    [Allgatherv] posted [Iallgatherv]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, counts: *const c_int, displacements: *const c_int, datatype: Handle,
     comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let receive = Shared(&mut receive, Shares::Varying { counts, displacements }, datatype);
        all.gather_all(Own(&mut send, send_count, send_type), receive)
    }

    [Scatter] posted [Iscatter]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, count: c_int, datatype: Handle, root: c_int, comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let send = Shared(&mut send, Shares::Equal(send_count), send_type);
        all.scatter(send, Own(&mut receive, count, datatype), root)
    }

    [Scatterv] posted [Iscatterv]
    (send: Address, counts: *const c_int, displacements: *const c_int, send_type: Handle,
     receive: Address, count: c_int, datatype: Handle, root: c_int, comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let send = Shared(&mut send, Shares::Varying { counts, displacements }, send_type);
        all.scatter(send, Own(&mut receive, count, datatype), root)
    }

    [Alltoall] posted [Ialltoall]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, count: c_int, datatype: Handle, comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let send = Shared(&mut send, Shares::Equal(send_count), send_type);
        all.exchange(send, Shared(&mut receive, Shares::Equal(count), datatype))
    }

    [Alltoallv] posted [Ialltoallv]
    (send: Address, send_counts: *const c_int, send_displacements: *const c_int, send_type: Handle,
     receive: Address, counts: *const c_int, displacements: *const c_int, datatype: Handle,
     comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        let sent = Shares::Varying { counts: send_counts, displacements: send_displacements };
        let receive = Shared(&mut receive, Shares::Varying { counts, displacements }, datatype);
        all.exchange(Shared(&mut send, sent, send_type), receive)
    }

    [Alltoallw] posted [Ialltoallw]
    (send: Address, send_counts: *const c_int, send_displacements: *const c_int, send_types: Address,
     receive: Address, counts: *const c_int, displacements: *const c_int, datatypes: Address,
     comm: Handle)
    |call| {
        let mut all = call.among(comm, &[send, receive])?;
        if all.is_in_place(send) {
            return all.typed_shares(&mut receive, [counts, displacements], datatypes, ReadWrite);
        }
        all.typed_shares(&mut send, [send_counts, send_displacements], send_types, Read)?;
        all.typed_shares(&mut receive, [counts, displacements], datatypes, Write)
    }

    [Exscan] posted [Iexscan]
    (send: Address, receive: Address, count: c_int, datatype: Handle, op: Handle, comm: Handle)
    |call| {
        call.among(comm, &[send, receive])?.scan_earlier(&mut send, Own(&mut receive, count, datatype))
    }

    [Reduce_scatter_block] posted [Ireduce_scatter_block]
    (send: Address, receive: Address, count: c_int, datatype: Handle, op: Handle, comm: Handle)
    |call| {
        call.among(comm, &[send, receive])?.reduce_and_scatter(&mut send, &mut receive, datatype, |_| count)
    }

    [Reduce_scatter] posted [Ireduce_scatter]
    (send: Address, receive: Address, counts: *const c_int, datatype: Handle, op: Handle, comm: Handle)
    |call| {
        // SAFETY: MPI asks for an element for each process.
        let count = |peer| unsafe { *counts.add(peer) };
        let mut all = call.among(comm, &[send, receive]).filter(|it| it.group.rank.is_some())?;
        all.reduce_and_scatter(&mut send, &mut receive, datatype, count)
    }
}
