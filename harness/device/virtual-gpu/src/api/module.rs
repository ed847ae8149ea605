//! Linking, modules and launches.

use super::device::{MAX_BLOCK, MAX_GRID, MAX_THREADS, MULTIPROCESSORS};
use super::{HostPointer, Out, Text};
use crate::driver::{Driver, Link};
use crate::handle::{Handle, new_handle};
use crate::host::HostBytes;
use crate::launch::Launch;
use crate::mutation::operations::chosen;
use crate::report::{complain, unsupported};
use crate::status::{Result, Status};
use accord_ptx::{Kernel, LinkError, Module, Object, Shape};
use std::ffi::c_int;
use std::sync::Arc;

const INPUT_PTX: c_int = 1;
/// An image is this, and then the handle of its link.
const IMAGE: &str = "accord link ";

fn parse(text: &str) -> Result<Arc<Object>> {
    Object::parse(text.to_owned())
        .map(Arc::new)
        .map_err(|error| unsupported(format!("this PTX is not supported: {error}")))
}

fn create_link(driver: &mut Driver, link: Out<Handle>) -> Result<()> {
    driver.current()?;
    let handle = new_handle();
    driver.links.insert(
        handle,
        Link { objects: Vec::new(), image: format!("{IMAGE}{handle}\0").into_bytes().into() },
    );
    link.set(handle)
}

fn add_to_link(
    driver: &mut Driver,
    link: Handle,
    kind: c_int,
    data: HostPointer,
    bytes: usize,
) -> Result<()> {
    if kind != INPUT_PTX {
        return Err(unsupported("code that is not PTX is not supported".into()));
    }
    let object = parse(String::from_utf8_lossy(&data.bytes(bytes)?.read()).trim_end_matches('\0'))?;
    driver.links.get_mut(&link).ok_or(Status::InvalidHandle)?.objects.push(object);
    Ok(())
}

fn function(driver: &mut Driver, handle: Handle) -> Result<(Arc<Module>, Kernel)> {
    let (context, _) = driver.context_of(|context, _| context.functions.contains_key(&handle))?;
    context.functions.get(&handle).cloned().ok_or(Status::InvalidHandle)
}

/// The word at `index` of an array of pointers or sizes.
///
/// # Safety
/// `array` must be null or that long.
unsafe fn word(array: usize, index: usize) -> Result<usize> {
    const WORD: usize = size_of::<usize>();
    // SAFETY: the caller's promise.
    let words = unsafe { HostBytes::new(array, (index + 1) * WORD)? };
    let bytes = words.part(index * WORD..words.len()).read();
    Ok(usize::from_ne_bytes(bytes.try_into().map_err(|_| Status::InvalidValue)?))
}

/// Reads a launch's arguments: from a pointer to each, or from one buffer that `extra` names.
fn arguments(
    sizes: impl Iterator<Item = u64>,
    HostPointer(pointers): HostPointer,
    HostPointer(extra): HostPointer,
) -> Result<Vec<Vec<u8>>> {
    const BUFFER_POINTER: usize = 1;
    let mut end = 0_usize;
    let read = |(index, size): (usize, u64)| {
        let size = size as usize;
        // SAFETY: both come from the caller of `cuLaunchKernel`, who must pass the kernel's parameters.
        unsafe {
            if pointers != 0 {
                return Ok(HostBytes::new(word(pointers, index)?, size)?.read());
            }
            let buffer = word(extra, if word(extra, 0)? == BUFFER_POINTER { 1 } else { 3 })?;
            end = end.next_multiple_of(size.clamp(1, 8)) + size;
            Ok(HostBytes::new(buffer, end)?.part(end - size..end).read())
        }
    };
    sizes.enumerate().map(read).collect()
}

fn fits(sizes: [u32; 3], limits: [u32; 3]) -> bool {
    sizes.iter().zip(limits).all(|(size, limit)| (1..=limit).contains(size))
}

/// GCC names its kernels alike for OpenACC and OpenMP. One for OpenACC has a single parameter, and
/// one for OpenMP also gets the address and size of its stacks.
fn refuse_openmp(module: &Module, kernel: Kernel) -> Result<()> {
    if module.name(kernel).contains("_omp_fn") && module.parameter_sizes(kernel).count() == 3 {
        let message = "OpenMP offloading is not supported, only OpenACC; run a program with `target` \
                       regions on a real GPU";
        return Err(unsupported(message.into()));
    }
    Ok(())
}

calls! {
    fn cuLinkCreate(driver; _count: u32, _options: usize, _values: usize, link: Out<Handle>) { create_link(driver, link) }

    fn cuLinkCreate_v2(driver; _count: u32, _options: usize, _values: usize, link: Out<Handle>) { create_link(driver, link) }

    fn cuLinkAddData(driver; link: Handle, kind: c_int, data: HostPointer, bytes: usize) { add_to_link(driver, link, kind, data, bytes) }

    fn cuLinkAddData_v2(driver; link: Handle, kind: c_int, data: HostPointer, bytes: usize) { add_to_link(driver, link, kind, data, bytes) }

    fn cuLinkComplete(driver; link: Handle, image: Out<*const u8>, bytes: Out<usize>) {
        let made = &driver.links.get(&link).ok_or(Status::InvalidHandle)?.image;
        // The size may be left out.
        let _ = bytes.set(made.len());
        image.set(made.as_ptr())
    }

    fn cuLinkDestroy(driver; link: Handle) { driver.links.remove(&link).map(drop).ok_or(Status::InvalidHandle) }

    fn cuModuleLoadData(driver; module: Out<Handle>, image: Text) {
        let image = image.get()?;
        let objects = match image.strip_prefix(IMAGE).and_then(|link| link.parse().ok()) {
            Some(link) => driver.links.get(&link).ok_or(Status::InvalidValue)?.objects.clone(),
            None => vec![parse(&image)?],
        };
        let (context, memory) = driver.current()?;
        let loaded = Module::load(&objects, memory).map_err(|error| {
            complain(&format!("cannot link: {error}"));
            if matches!(error, LinkError::OutOfMemory(_)) { Status::OutOfMemory } else { Status::InvalidPtx }
        })?;
        let handle = new_handle();
        context.modules.insert(handle, Arc::new(loaded));
        module.set(handle)
    }

    fn cuModuleUnload(driver; module: Handle) {
        let (context, memory) = driver.context_of(|context, _| context.modules.contains_key(&module))?;
        context.unload(memory, module)
    }

    fn cuModuleGetFunction(driver; function: Out<Handle>, module: Handle, name: Text) {
        let (context, _) = driver.context_of(|context, _| context.modules.contains_key(&module))?;
        let module = context.modules.get(&module).ok_or(Status::InvalidHandle)?.clone();
        let (kernel, handle) = (module.kernel(&name.get()?).ok_or(Status::NotFound)?, new_handle());
        context.functions.insert(handle, (module, kernel));
        function.set(handle)
    }

    fn cuModuleGetGlobal_v2(driver; address: Out<u64>, bytes: Out<u64>, module: Handle, name: Text) {
        let (context, _) = driver.context_of(|context, _| context.modules.contains_key(&module))?;
        let module = context.modules.get(&module).ok_or(Status::InvalidHandle)?;
        let extent = module.variable(&name.get()?).ok_or(Status::NotFound)?;
        // Either result may be left out.
        let _ = (address.set(extent.base), bytes.set(extent.bytes));
        Ok(())
    }

    fn cuFuncGetAttribute(driver; value: Out<c_int>, which: c_int, handle: Handle) {
        function(driver, handle)?;
        value.set(match which {
            0 => MAX_THREADS as c_int,
            // Registers: few enough that they never limit a block.
            4 => 32,
            _ => return Err(unsupported(format!("the function attribute {which} is not supported"))),
        })
    }

    fn cuOccupancyMaxPotentialBlockSize(driver; grid: Out<c_int>, block: Out<c_int>, handle: Handle, _shared_of: usize, _shared: usize, limit: c_int) {
        function(driver, handle)?;
        let threads = MAX_THREADS as c_int;
        grid.set(2 * MULTIPROCESSORS).and(block.set(if limit > 0 { limit.min(threads) } else { threads }))
    }

    fn cuLaunchKernel(driver; handle: Handle, gx: u32, gy: u32, gz: u32, bx: u32, by: u32, bz: u32, shared: u32, stream: Handle, pointers: HostPointer, extra: HostPointer) {
        let (module, kernel) = function(driver, handle)?;
        refuse_openmp(&module, kernel)?;
        let shape = Shape { grid: [gx, gy, gz], block: [bx, by, bz], dynamic_shared_bytes: shared };
        if !fits(shape.grid, MAX_GRID) || !fits(shape.block, MAX_BLOCK) || bx * by * bz > MAX_THREADS || shared > 48 << 10 {
            return Err(Status::InvalidValue);
        }
        let arguments = arguments(module.parameter_sizes(kernel), pointers, extra)?;
        let schedule = driver.schedule;
        (chosen().launch)(driver, Launch { module, kernel, shape, arguments, schedule }, stream)
    }
}
