//! The calls that start, complete and free requests.

use crate::requests::{self, Completed};
use crate::{Address, Handle};
use std::ffi::c_int;

interpose! {
    [Start] (request: Address) |call| { requests::start(call.mpi, 1, request) }

    [Startall] (count: c_int, requests: Address) |call| { requests::start(call.mpi, count, requests) }

    [Wait] (request: Address, status: Address)
    |call| { call.completes(1, request, &mut status, Completed::All) }

    [Test] (request: Address, flag: *mut c_int, status: Address)
    |call| { call.completes(1, request, &mut status, Completed::AllIf(flag)) }

    [Request_get_status] (request: Handle, flag: *mut c_int, status: Address)
    |call| { call.completes(1, &raw const request as Address, &mut status, Completed::AllIf(flag)) }

    [Waitall] (count: c_int, requests: Address, statuses: Address)
    |call| { call.completes(count, requests, &mut statuses, Completed::All) }

    [Testall] (count: c_int, requests: Address, flag: *mut c_int, statuses: Address)
    |call| { call.completes(count, requests, &mut statuses, Completed::AllIf(flag)) }

    [Waitany] (count: c_int, requests: Address, index: *mut c_int, status: Address)
    |call| { call.completes(count, requests, &mut status, Completed::One(index)) }

    [Testany] (count: c_int, requests: Address, index: *mut c_int, flag: Address, status: Address)
    |call| { call.completes(count, requests, &mut status, Completed::One(index)) }

    [Waitsome, Testsome]
    (count: c_int, requests: Address, completed: *mut c_int, indices: *mut c_int, statuses: Address)
    |call| { call.completes(count, requests, &mut statuses, Completed::Listed { count: completed, indices }) }

    [Request_free] (request: Address) |call| { requests::free(call.mpi, request) }
}
