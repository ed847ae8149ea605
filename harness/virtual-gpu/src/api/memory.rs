//! Allocation and copies.

use super::{HostBytes, Out};
use crate::context::Context;
use crate::driver::{DEVICE_BYTES, Driver, Handle, trace, unsupported};
use crate::landing::Landing;
use crate::quirk::{self, Quirk};
use crate::status::{Result, Status};
use crate::streams::{Work, id};
use accord_events::{Activity, Allocation, Memory as Kind, Transfer};
use accord_ptx::{Extent, Memory, POISON};

/// A stream for a copy that returns at once, or none for one that the host waits for.
type Queue = Option<Handle>;

fn check(context: &Context, memory: &Memory, address: u64, bytes: usize) -> Result<()> {
    let inside = memory.extent(address).is_some_and(|extent| extent.holds(address, bytes as u64));
    (inside && context.is_live(memory, address)).then_some(()).ok_or(Status::InvalidValue)
}

/// Issues `work`, which touches `bytes` bytes at each of `addresses`.
fn issue(
    driver: &mut Driver,
    queue: Queue,
    (addresses, bytes): (&[u64], usize),
    kind: fn(Transfer) -> Activity,
    work: impl FnOnce() -> Result<Work>,
) -> Result<()> {
    let (context, memory) = driver.with_address(addresses[0], queue.unwrap_or(0))?;
    let stream = match queue {
        None if Quirk::ExtraStream.is_on() => context.spare_stream(),
        _ => context.stream(queue.unwrap_or(0))?,
    };
    if bytes == 0 {
        return Ok(());
    }
    addresses.iter().try_for_each(|address| check(context, memory, *address, bytes))?;
    let work = work()?;
    trace(kind(Transfer {
        bytes: bytes as u64,
        stream: id(stream),
        blocking: queue.is_none(),
        ..Transfer::default()
    }));
    let end = context.enqueue(memory, stream, work, None)?;
    if queue.is_none() { context.reach(memory, vec![end]) } else { Ok(()) }
}

fn upload(driver: &mut Driver, to: u64, from: usize, bytes: usize, queue: Queue) -> Result<()> {
    let (context, memory) = driver.with_address(to, queue.unwrap_or(0))?;
    let pinned =
        memory.extent(from as u64).is_some_and(|extent| extent.holds(from as u64, bytes as u64));
    // Pageable bytes are taken now. A real driver has finished each earlier download into them, on
    // whichever stream, so those must not be put off any longer.
    let downloads =
        if pinned { Vec::new() } else { context.downloads_into(from..from.saturating_add(bytes)) };
    if !downloads.is_empty() {
        context.reach(memory, downloads)?;
    }
    quirk::pieces(bytes, true).into_iter().try_for_each(|(offset, bytes)| {
        let (to, from) = (to + offset as u64, from + offset);
        issue(driver, queue, (&[to], bytes), Activity::Upload, || match pinned {
            true => Ok(Work::Copy { to, from: from as u64, bytes: bytes as u64 }),
            false => Ok(Work::Upload { to, bytes: HostBytes::new(from, bytes)?.read() }),
        })
    })
}

fn download(driver: &mut Driver, to: usize, from: u64, bytes: usize, queue: Queue) -> Result<()> {
    quirk::pieces(bytes, false).into_iter().try_for_each(|(offset, bytes)| {
        let (to, from) = (to + offset, from + offset as u64);
        issue(driver, queue, (&[from], bytes), Activity::Download, || {
            Ok(Work::Download { to: Landing::new(HostBytes::new(to, bytes)?), from })
        })
    })
}

fn copy(driver: &mut Driver, to: u64, from: u64, bytes: usize, queue: Queue) -> Result<()> {
    issue(driver, queue, (&[to, from], bytes), Activity::DeviceCopy, || {
        Ok(Work::Copy { to, from, bytes: bytes as u64 })
    })
}

fn fill(driver: &mut Driver, to: u64, value: u8, bytes: usize, stream: Handle) -> Result<()> {
    issue(driver, Some(stream), (&[to], bytes), Activity::Memset, || {
        Ok(Work::Fill { to, value, bytes: bytes as u64 })
    })
}

fn pinned(address: usize, bytes: u64) -> Allocation {
    Allocation { bytes, memory: Kind::Pinned, address: Some(address as u64), variable: None }
}

fn pin(driver: &mut Driver, pointer: Out<usize>, bytes: usize) -> Result<()> {
    driver.current()?;
    let rounded = bytes.max(1).checked_next_multiple_of(4096).ok_or(Status::OutOfMemory)?;
    // SAFETY: the size is a multiple of the alignment.
    let start = unsafe { libc::aligned_alloc(4096, rounded) };
    if start.is_null() {
        return Err(Status::OutOfMemory);
    }
    // SAFETY: the block has `rounded` bytes, and `cuMemFreeHost` unpins it before it frees it.
    unsafe {
        start.cast::<u8>().write_bytes(POISON, rounded);
        driver.memories.iter_mut().for_each(|memory| {
            memory.pin(Extent { base: start as u64, bytes: bytes.max(1) as u64 })
        });
    }
    trace(Activity::Alloc(pinned(start as usize, bytes as u64)));
    pointer.set(start as usize)
}

calls! {
    fn cuMemGetInfo_v2(driver; free: Out<u64>, total: Out<u64>) {
        free.set(driver.current()?.1.available()).and(total.set(DEVICE_BYTES))
    }

    fn cuMemAlloc_v2(driver; address: Out<u64>, bytes: u64) {
        let (context, memory) = driver.current()?;
        address.set(context.allocate(memory, bytes)?)
    }

    fn cuMemFree_v2(driver; address: u64) {
        let (context, memory) = driver.context_of(|context, _| context.holds(address))?;
        if address == 0 || Quirk::Leak.is_on() { Ok(()) } else { context.free(memory, address) }
    }

    fn cuMemGetAddressRange_v2(driver; base: Out<u64>, bytes: Out<u64>, address: u64) {
        let (context, memory) = driver.with_address(address, 0)?;
        let extent = memory.extent(address).filter(|_| context.is_live(memory, address)).ok_or(Status::NotFound)?;
        // Either result may be left out.
        let _ = (base.set(extent.base), bytes.set(extent.bytes));
        Ok(())
    }

    fn cuMemAllocHost_v2(driver; pointer: Out<usize>, bytes: usize) { pin(driver, pointer, bytes) }

    fn cuMemHostAlloc(driver; pointer: Out<usize>, bytes: usize, _flags: u32) { pin(driver, pointer, bytes) }

    fn cuMemHostGetDevicePointer_v2(driver; address: Out<u64>, host: u64, _flags: u32) {
        let (_, memory) = driver.current()?;
        memory.extent(host).filter(|_| !memory.owns(host)).ok_or(Status::InvalidValue)?;
        address.set(host)
    }

    fn cuMemFreeHost(driver; pointer: usize) {
        let (context, memory) = driver.current()?;
        let extent = memory.extent(pointer as u64).filter(|extent| extent.base == pointer as u64 && !memory.owns(extent.base));
        let extent = extent.ok_or(Status::InvalidValue)?;
        context.reach(memory, context.frontier(|_| true))?;
        driver.memories.iter_mut().for_each(|memory| memory.unpin(extent.base));
        trace(Activity::Free(pinned(pointer, extent.bytes)));
        // SAFETY: `pin` allocated it, and nothing queued can reach it any more.
        unsafe { libc::free(pointer as *mut libc::c_void) };
        Ok(())
    }

    fn cuMemcpyHtoD_v2(driver; to: u64, from: usize, bytes: usize) { upload(driver, to, from, bytes, None) }

    fn cuMemcpyHtoDAsync_v2(driver; to: u64, from: usize, bytes: usize, stream: Handle) {
        upload(driver, to, from, bytes, Some(stream))
    }

    fn cuMemcpyDtoH_v2(driver; to: usize, from: u64, bytes: usize) { download(driver, to, from, bytes, None) }

    fn cuMemcpyDtoHAsync_v2(driver; to: usize, from: u64, bytes: usize, stream: Handle) {
        download(driver, to, from, bytes, Some(stream))
    }

    fn cuMemcpyDtoD_v2(driver; to: u64, from: u64, bytes: usize) { copy(driver, to, from, bytes, Some(0)) }

    fn cuMemcpyDtoDAsync_v2(driver; to: u64, from: u64, bytes: usize, stream: Handle) {
        copy(driver, to, from, bytes, Some(stream))
    }

    fn cuMemcpy(driver; to: u64, from: u64, bytes: usize) {
        let on_device = |address| driver.memories.iter().any(|memory| memory.owns(address));
        match (on_device(to), on_device(from)) {
            (true, true) => copy(driver, to, from, bytes, Some(0)),
            (true, false) => upload(driver, to, from as usize, bytes, None),
            (false, true) => download(driver, to as usize, from, bytes, None),
            (false, false) => {
                let data = HostBytes::new(from as usize, bytes)?.read();
                HostBytes::new(to as usize, bytes).map(|to| to.write(&data))
            }
        }
    }

    fn cuMemsetD8_v2(driver; to: u64, value: u8, bytes: usize) { fill(driver, to, value, bytes, 0) }

    fn cuMemsetD8Async(driver; to: u64, value: u8, bytes: usize, stream: Handle) { fill(driver, to, value, bytes, stream) }

    fn cuPointerGetAttribute(driver; value: Out<u32>, which: u32, address: u64) {
        const MEMORY_TYPE: u32 = 2;
        const HOST: u32 = 1;
        const DEVICE: u32 = 2;
        if which != MEMORY_TYPE {
            return Err(unsupported(format!("the pointer attribute {which} is not supported")));
        }
        // The driver knows nothing of pageable memory.
        let (context, memory) = driver.with_address(address, 0)?;
        if !context.is_live(memory, address) {
            return Err(Status::InvalidValue);
        }
        value.set(if memory.owns(address) { DEVICE } else { HOST })
    }
}
