//! What the driver does for the calls that move data, launch kernels and order streams.

use crate::context::Context;
use crate::context::streams::{Point, Work, id};
use crate::download::PendingDownload;
use crate::driver::Driver;
use crate::handle::{Handle, new_handle};
use crate::host::HostBytes;
use crate::launch::Launch;
use crate::status::{Result, Status};
use accord_events::{Activity, StreamRole, Transfer};
use accord_ptx::Memory;

/// How a copy is issued.
#[derive(Clone, Copy)]
pub struct Route {
    pub stream: Handle,
    /// The host waits for it.
    pub blocking: bool,
}

impl Route {
    pub const BLOCKING: Self = Self { stream: 0, blocking: true };

    pub fn queued(stream: Handle) -> Self {
        Self { stream, blocking: false }
    }
}

/// Blocking, or asking.
pub type Await = fn(&mut Context, &mut Memory, Vec<Point>) -> Result<()>;

/// The operations that a mutation may replace. The exported calls reach them through `mutation::operations::chosen`.
pub struct Operations {
    pub upload: fn(&mut Driver, u64, HostBytes, Route) -> Result<()>,
    pub download: fn(&mut Driver, HostBytes, u64, Route) -> Result<()>,
    pub free: fn(&mut Driver, u64) -> Result<()>,
    pub launch: fn(&mut Driver, Launch, Handle) -> Result<()>,
    pub create_stream: fn(&mut Driver, StreamRole) -> Result<Handle>,
    pub destroy_stream: fn(&mut Driver, Handle) -> Result<()>,
    pub await_stream: fn(&mut Driver, Handle, Await) -> Result<()>,
    /// Makes a stream wait for an event.
    pub queue_behind: fn(&mut Driver, Handle, Handle) -> Result<()>,
}

pub const ORDINARY: Operations = Operations {
    upload,
    download,
    free,
    launch,
    create_stream,
    destroy_stream,
    await_stream,
    queue_behind,
};

/// The memory that a copy or a fill touches.
struct Touched<'a> {
    /// The destination first.
    device: &'a [u64],
    host: Option<HostBytes>,
    bytes: usize,
}

fn issue(
    driver: &mut Driver,
    route: Route,
    Touched { device, host, bytes }: Touched,
    kind: fn(Transfer) -> Activity,
    work: impl FnOnce() -> Work,
) -> Result<()> {
    let (context, memory) = driver.with_address(device[0], route.stream)?;
    let (stream, bytes) = (context.stream(route.stream)?, bytes as u64);
    if bytes == 0 {
        return Ok(());
    }
    let is_allocated =
        |&address: &u64| memory.holds(address, bytes) && context.is_live(memory, address);
    if !device.iter().all(is_allocated) {
        return Err(Status::InvalidValue);
    }
    let work = work();
    let transfer =
        Transfer { bytes, stream: id(stream), blocking: route.blocking, ..Transfer::default() };
    context.trace(kind(transfer.with_addresses(host.map(HostBytes::address), device[0])));
    let end = context.enqueue(memory, stream, work, None)?;
    if route.blocking { context.reach(memory, vec![end]) } else { Ok(()) }
}

pub fn upload(driver: &mut Driver, to: u64, from: HostBytes, route: Route) -> Result<()> {
    let (context, memory) = driver.with_address(to, route.stream)?;
    let (address, bytes) = (from.address(), from.len() as u64);
    let pinned = memory.holds(address, bytes);
    // Pageable bytes are taken now. A real driver has finished each earlier download into them, on
    // whichever stream, so those must not be put off any longer.
    let downloads = if pinned { Vec::new() } else { context.downloads_into(from) };
    if !downloads.is_empty() {
        context.reach(memory, downloads)?;
    }
    let touched = Touched { device: &[to], host: Some(from), bytes: from.len() };
    issue(driver, route, touched, Activity::Upload, || match pinned {
        true => Work::Copy { to, from: address, bytes },
        false => Work::Upload { to, bytes: from.read() },
    })
}

pub fn download(driver: &mut Driver, to: HostBytes, from: u64, route: Route) -> Result<()> {
    let touched = Touched { device: &[from], host: Some(to), bytes: to.len() };
    issue(driver, route, touched, Activity::Download, || Work::Download {
        to: PendingDownload::new(to),
        from,
    })
}

pub fn copy(driver: &mut Driver, to: u64, from: u64, bytes: usize, stream: Handle) -> Result<()> {
    let touched = Touched { device: &[to, from], host: None, bytes };
    let work = Work::Copy { to, from, bytes: bytes as u64 };
    issue(driver, Route::queued(stream), touched, Activity::DeviceCopy, || work)
}

pub fn fill(driver: &mut Driver, to: u64, value: u8, bytes: usize, stream: Handle) -> Result<()> {
    let touched = Touched { device: &[to], host: None, bytes };
    let work = Work::Fill { to, value, bytes: bytes as u64 };
    issue(driver, Route::queued(stream), touched, Activity::Memset, || work)
}

fn free(driver: &mut Driver, address: u64) -> Result<()> {
    let (context, memory) = driver.context_of(|context, _| context.holds(address))?;
    if address == 0 { Ok(()) } else { context.free(memory, address) }
}

pub fn launch(driver: &mut Driver, launch: Launch, stream: Handle) -> Result<()> {
    let (context, memory) = driver.context_of(|context, _| context.has_loaded(&launch.module))?;
    let stream = context.stream(stream)?;
    context.trace(Activity::Launch(accord_events::Launch {
        grid: launch.shape.grid,
        block: launch.shape.block,
        stream: id(stream),
        kernel: Some(launch.name().to_owned()),
        ..Default::default()
    }));
    context.enqueue(memory, stream, Work::Launch(launch), None).map(drop)
}

pub fn create_stream(driver: &mut Driver, role: StreamRole) -> Result<Handle> {
    let handle = new_handle();
    driver.current()?.0.add_stream(handle, role);
    Ok(handle)
}

fn destroy_stream(driver: &mut Driver, stream: Handle) -> Result<()> {
    let (context, _) = driver.with_stream(stream)?;
    let stream = context.streams.get_mut(&stream).filter(|stream| !stream.destroyed);
    stream.ok_or(Status::InvalidHandle)?.destroyed = true;
    Ok(())
}

pub fn await_stream(driver: &mut Driver, stream: Handle, how: Await) -> Result<()> {
    let (context, memory) = driver.with_stream(stream)?;
    let stream = context.stream(stream)?;
    let end = context.ahead_of(stream);
    how(context, memory, end)?;
    context.trace(Activity::Wait { stream: Some(id(stream)) });
    Ok(())
}

fn queue_behind(driver: &mut Driver, stream: Handle, event: Handle) -> Result<()> {
    // Work cannot be ordered across contexts, so the other context's is finished now.
    let (owner, memory) = driver.context_of(|context, _| context.events.contains_key(&event))?;
    let point = *owner.events.get(&event).ok_or(Status::InvalidHandle)?;
    if owner.stream(stream).is_err() {
        owner.reach(memory, point.into_iter().collect())?;
    }
    let (context, memory) = driver.with_stream(stream)?;
    let stream = context.stream(stream)?;
    context.trace(Activity::WaitEvent { stream: Some(id(stream)), event: event as u64 });
    context.enqueue(memory, stream, Work::Marker, point).map(drop)
}
