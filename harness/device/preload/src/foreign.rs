//! What the staging of MPI's buffers needs of the virtual GPU.

use crate::system::symbol_in;
use accord_events::raw::Record;
use std::ffi::CStr;

const DRIVER: &CStr = c"libcuda.so.1";

pub fn is_virtual_device_address(address: u64) -> bool {
    // Only the virtual GPU's driver is also a tracer for NVTX.
    (1..=4).contains(&(address >> 44)) && symbol_in(DRIVER, c"InitializeInjectionNvtx2") != 0
}

/// It is accord's copy and not the program's, so the trace leaves it out.
fn copy(function: &CStr, to: u64, from: u64, bytes: usize) -> bool {
    // SAFETY: it is null, or one of the driver's two blocking copies.
    let copy: Option<extern "C" fn(u64, u64, usize) -> u32> =
        unsafe { std::mem::transmute(symbol_in(DRIVER, function)) };
    accord_recorder::annotate(Record::DirectiveBegan);
    let status = copy.map(|copy| copy(to, from, bytes));
    accord_recorder::annotate(Record::StagingEnded);
    status == Some(0)
}

pub fn read_device(address: u64, into: &mut [u8]) -> bool {
    into.is_empty() || copy(c"cuMemcpyDtoH_v2", into.as_mut_ptr() as u64, address, into.len())
}

pub fn write_device(address: u64, from: &[u8]) -> bool {
    from.is_empty() || copy(c"cuMemcpyHtoD_v2", address, from.as_ptr() as u64, from.len())
}
