//! Collective calls in which each process has only its neighbours in a topology to do with.

use crate::call::Access::{self, Read, Write};
use crate::call::{Block, Call};
use crate::collective::Shares;
use crate::{Address, Handle};
use std::ffi::c_int;

impl Call {
    /// The places in the buffer that is read, or in the one that is written, for which there is a neighbour.
    fn neighbours(
        &self,
        comm: Handle,
        access: Access,
    ) -> Option<impl Iterator<Item = usize> + use<>> {
        let [sources, destinations] = self.mpi.neighbours(comm)?;
        let all = if access == Read { destinations } else { sources };
        Some(all.into_iter().enumerate().filter_map(|(place, is_there)| is_there.then_some(place)))
    }

    fn shares(
        &mut self,
        buffer: &mut Address,
        shares: Shares,
        datatype: Handle,
        comm: Handle,
        access: Access,
    ) -> Option<()> {
        let blocks = self.neighbours(comm, access)?.map(|place| shares.block(place, access));
        self.uses(buffer, datatype, blocks)
    }

    /// The displacements count bytes.
    fn typed(
        &mut self,
        buffer: &mut Address,
        (counts, displacements, datatypes): (*const c_int, *const i64, Address),
        comm: Handle,
        access: Access,
    ) -> Option<()> {
        let mpi = self.mpi;
        // SAFETY: MPI asks for arrays with an element for each neighbour.
        let part = |place| unsafe {
            (
                *displacements.add(place),
                mpi.handle_at(datatypes, place) as Handle,
                Block::first(*counts.add(place), access),
            )
        };
        self.uses_parts(buffer, self.neighbours(comm, access)?.map(part))
    }

    fn gives_each(
        &mut self,
        buffer: &mut Address,
        count: c_int,
        datatype: Handle,
        comm: Handle,
    ) -> Option<()> {
        self.uses(
            buffer,
            datatype,
            self.neighbours(comm, Read)?.next().map(|_| Block::first(count, Read)),
        )
    }
}

interpose! {
    [Neighbor_allgather] posted [Ineighbor_allgather]
    (send: Address, send_count: c_int, send_type: Handle, receive: Address, count: c_int, datatype: Handle,
     comm: Handle)
    |call| {
        call.gives_each(&mut send, send_count, send_type, comm)?;
        call.shares(&mut receive, Shares::Equal(count), datatype, comm, Write)
    }

    [Neighbor_allgatherv] posted [Ineighbor_allgatherv]
    (send: Address, send_count: c_int, send_type: Handle,
     receive: Address, counts: *const c_int, displacements: *const c_int, datatype: Handle, comm: Handle)
    |call| {
        call.gives_each(&mut send, send_count, send_type, comm)?;
        call.shares(&mut receive, Shares::Varying { counts, displacements }, datatype, comm, Write)
    }

    [Neighbor_alltoall] posted [Ineighbor_alltoall]
    (send: Address, send_count: c_int, send_type: Handle, receive: Address, count: c_int, datatype: Handle,
     comm: Handle)
    |call| {
        call.shares(&mut send, Shares::Equal(send_count), send_type, comm, Read)?;
        call.shares(&mut receive, Shares::Equal(count), datatype, comm, Write)
    }

    [Neighbor_alltoallv] posted [Ineighbor_alltoallv]
    (send: Address, send_counts: *const c_int, send_displacements: *const c_int, send_type: Handle,
     receive: Address, counts: *const c_int, displacements: *const c_int, datatype: Handle, comm: Handle)
    |call| {
        let sent = Shares::Varying { counts: send_counts, displacements: send_displacements };
        call.shares(&mut send, sent, send_type, comm, Read)?;
        call.shares(&mut receive, Shares::Varying { counts, displacements }, datatype, comm, Write)
    }

    [Neighbor_alltoallw] posted [Ineighbor_alltoallw]
    (send: Address, send_counts: *const c_int, send_displacements: *const i64, send_types: Address,
     receive: Address, counts: *const c_int, displacements: *const i64, datatypes: Address, comm: Handle)
    |call| {
        call.typed(&mut send, (send_counts, send_displacements, send_types), comm, Read)?;
        call.typed(&mut receive, (counts, displacements, datatypes), comm, Write)
    }
}
