//! Messages from one process to another.

use crate::call::Access::{self, Read, ReadWrite, Write};
use crate::call::{Block, Call};
use crate::{Address, Handle};
use std::ffi::c_int;

impl Call {
    /// Nothing goes to or comes from `MPI_PROC_NULL`.
    fn message(&self, count: c_int, peer: c_int, access: Access) -> Option<Block> {
        (peer != self.mpi.abi.no_process).then(|| Block::first(count, access))
    }

    fn replaced(&self, count: c_int, to: c_int, from: c_int) -> Option<Block> {
        let both = self.message(count, to, ReadWrite).filter(|_| from != self.mpi.abi.no_process);
        both.or(self.message(count, to, Read)).or(self.message(count, from, Write))
    }
}

interpose! {
    [Send, Ssend, Bsend, Rsend]
    posted [Isend, Issend, Ibsend, Irsend]
    persistent [Send_init, Ssend_init, Bsend_init, Rsend_init]
    (buffer: Address, count: c_int, datatype: Handle, to: c_int, tag: c_int, comm: Handle)
    |call| { call.uses(&mut buffer, datatype, call.message(count, to, Read)) }

    [Recv]
    (buffer: Address, count: c_int, datatype: Handle, from: c_int, tag: c_int, comm: Handle,
     status: Address)
    |call| {
        call.uses(&mut buffer, datatype, call.message(count, from, Write))?;
        call.waits_for_message(&mut status)
    }

    [] posted [Irecv] persistent [Recv_init]
    (buffer: Address, count: c_int, datatype: Handle, from: c_int, tag: c_int, comm: Handle)
    |call| {
        call.uses(&mut buffer, datatype, call.message(count, from, Write))?;
        call.receives_message()
    }

    [Mrecv] (buffer: Address, count: c_int, datatype: Handle, message: Address, status: Address)
    |call| {
        call.uses(&mut buffer, datatype, [Block::first(count, Write)])?;
        call.waits_for_message(&mut status)
    }

    [] posted [Imrecv] (buffer: Address, count: c_int, datatype: Handle, message: Address)
    |call| {
        call.uses(&mut buffer, datatype, [Block::first(count, Write)])?;
        call.receives_message()
    }

    [Sendrecv]
    (send: Address, send_count: c_int, send_type: Handle, to: c_int, send_tag: c_int,
     receive: Address, count: c_int, datatype: Handle, from: c_int, tag: c_int,
     comm: Handle, status: Address)
    |call| {
        call.uses(&mut send, send_type, call.message(send_count, to, Read))?;
        call.uses(&mut receive, datatype, call.message(count, from, Write))?;
        call.waits_for_message(&mut status)
    }

    [Sendrecv_replace]
    (buffer: Address, count: c_int, datatype: Handle, to: c_int, send_tag: c_int, from: c_int,
     tag: c_int, comm: Handle, status: Address)
    |call| {
        call.uses(&mut buffer, datatype, call.replaced(count, to, from))?;
        call.waits_for_message(&mut status)
    }
}

// These move data within the process, or between it and a file.
interpose! {
    [Pack]
    (buffer: Address, count: c_int, datatype: Handle, packed: Address, room: c_int,
     position: *mut c_int, comm: Handle)
    |call| {
        call.uses(&mut buffer, datatype, [Block::first(count, Read)])?;
        call.uses(&mut packed, call.mpi.abi.byte, call.packed(position, count, datatype, Write))
    }

    [Unpack]
    (packed: Address, room: c_int, position: *mut c_int, buffer: Address, count: c_int,
     datatype: Handle, comm: Handle)
    |call| {
        call.uses(&mut packed, call.mpi.abi.byte, call.packed(position, count, datatype, Read))?;
        call.uses(&mut buffer, datatype, [Block::first(count, Write)])
    }

    [File_write, File_write_all, File_write_shared, File_write_ordered]
    (file: Handle, buffer: Address, count: c_int, datatype: Handle, status: Address)
    |call| { call.uses(&mut buffer, datatype, [Block::first(count, Read)]) }

    [File_write_at, File_write_at_all]
    (file: Handle, offset: i64, buffer: Address, count: c_int, datatype: Handle, status: Address)
    |call| { call.uses(&mut buffer, datatype, [Block::first(count, Read)]) }

    [File_read, File_read_all, File_read_shared, File_read_ordered]
    (file: Handle, buffer: Address, count: c_int, datatype: Handle, status: Address)
    |call| {
        call.uses(&mut buffer, datatype, [Block::first(count, Write)])?;
        call.waits_for_message(&mut status)
    }

    [File_read_at, File_read_at_all]
    (file: Handle, offset: i64, buffer: Address, count: c_int, datatype: Handle, status: Address)
    |call| {
        call.uses(&mut buffer, datatype, [Block::first(count, Write)])?;
        call.waits_for_message(&mut status)
    }
}

impl Call {
    /// The bytes from a position on that hold some elements in packed form.
    fn packed(
        &self,
        position: *const c_int,
        count: c_int,
        datatype: Handle,
        access: Access,
    ) -> Option<Block> {
        // SAFETY: MPI is about to read it too.
        let start = i64::from(*unsafe { position.as_ref() }?);
        Some(Block {
            elements: start..start + i64::from(count) * self.mpi.shape(datatype)?.size,
            access,
        })
    }
}
