//! Makes any MPI behave as a CUDA-aware one on the virtual GPU.
//!
//! The host cannot touch the virtual GPU's memory, so a buffer on the device is staged: MPI gets a
//! host copy, and what it received goes back when the call or its request completes.

use crate::foreign::{is_virtual_device_address, read_device, write_device};
use accord_mpi::{Address, Buffer, Listener, Transfer, stop};
use std::ops::Range;

/// The most bytes from the start of a staged buffer to its end.
const MAX_SPAN: u64 = u32::MAX as u64;

/// Reductions want their operands aligned as they were on the device.
const ALIGNMENT: u64 = 16;

#[unsafe(link_section = ".init_array")]
#[used]
static AT_START: extern "C" fn() = {
    extern "C" fn start() {
        accord_mpi::listen(&Staging);
    }
    start
};

struct Staging;

impl Listener for Staging {
    fn may_follow(&self, address: Address) -> bool {
        address == 0 || is_virtual_device_address(address)
    }

    fn follow(&self, buffer: &Buffer) -> Option<Box<dyn Transfer>> {
        let span = Some(&buffer.span).filter(|it| is_virtual_device_address(it.start))?;
        if span.end - span.start > MAX_SPAN {
            self.cannot_follow(buffer.function, span.clone());
        }
        let start = span.start - span.start % ALIGNMENT;
        Some(Box::new(Staged { start, copy: vec![0; (span.end - start) as usize] }))
    }

    fn cannot_follow(&self, function: &'static str, span: Range<Address>) {
        if is_virtual_device_address(span.start) {
            let why = "has a device buffer that spans over 4 GiB, the limit on the virtual GPU";
            stop(function, format_args!("{why}; send it in parts"));
        }
    }
}

/// The host's copy of a buffer on the device.
struct Staged {
    /// The device address that the copy's first byte stands for.
    start: Address,
    copy: Vec<u8>,
}

impl Staged {
    fn part(&mut self, run: &Range<Address>) -> &mut [u8] {
        &mut self.copy[(run.start - self.start) as usize..(run.end - self.start) as usize]
    }
}

impl Transfer for Staged {
    fn address(&mut self, own: Address) -> Address {
        (self.copy.as_mut_ptr() as Address).wrapping_add(own.wrapping_sub(self.start))
    }

    fn start(&mut self, buffer: &Buffer, _: bool) {
        if let Some(run) = buffer.read.iter().find(|run| !read_device(run.start, self.part(run))) {
            refuse(buffer, "reads", run);
        }
    }

    fn finish(&mut self, buffer: &Buffer, arrived: &[Range<Address>]) {
        if let Some(run) = arrived.iter().find(|run| !write_device(run.start, self.part(run))) {
            refuse(buffer, "writes", run);
        }
    }

    fn abandon(self: Box<Self>) {
        Box::leak(self);
    }
}

fn refuse(buffer: &Buffer, verb: &str, run: &Range<Address>) -> ! {
    let (address, bytes) = (run.start, run.end - run.start);
    stop(
        buffer.function,
        format_args!(
            "{verb} {bytes} bytes at the device address {address:#x}, and not all of them are \
             on the device; compare its count with the section that is mapped"
        ),
    )
}
