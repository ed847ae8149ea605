//! The profiling and error callbacks of chapter 5.

use super::records::{ApiInfo, Callback, CallbackInfo, EventInfo, event};
use super::{Bytes, Context, Happening, IS_WANTED};
use crate::queues::ASYNC_SYNC;
use accord_abi::{OPENACC_VERSION, device_type};
use accord_events::{Construct, Direction};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// Values of `acc_register_t`.
const REGISTER: i32 = 0;
const TOGGLE: i32 = 1;
const TOGGLE_PER_THREAD: i32 = 2;

struct Registration {
    event: i32,
    callback: Callback,
    count: u32,
    is_on: bool,
}

struct Registry {
    registrations: Vec<Registration>,
    /// [`event::NONE`] stands for all.
    events_off: BTreeSet<i32>,
}

thread_local! {
    static IS_THREAD_ON: Cell<bool> = const { Cell::new(true) };
    /// The `tool_info` of each pair that has started. It has no destructor, since pairs still come at exit.
    static OPEN_PAIRS: ManuallyDrop<RefCell<Vec<*mut c_void>>> = const { ManuallyDrop::new(RefCell::new(Vec::new())) };
    static THREAD_NUMBER: i32 = {
        static THREADS: AtomicI32 = AtomicI32::new(0);
        THREADS.fetch_add(1, Relaxed)
    };
}

fn registry() -> MutexGuard<'static, Registry> {
    static REGISTRY: Mutex<Registry> =
        Mutex::new(Registry { registrations: Vec::new(), events_off: BTreeSet::new() });
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

fn switch(event: i32, callback: Option<Callback>, how: i32, on: bool) {
    let Registry { registrations, events_off } = &mut *registry();
    let is_meant = |it: &Registration| {
        it.event == event && callback.is_some_and(|own| std::ptr::fn_addr_eq(own, it.callback))
    };
    match (how, callback, registrations.iter().position(is_meant)) {
        (REGISTER, Some(callback), None) if on => {
            registrations.push(Registration { event, callback, count: 1, is_on: true })
        }
        (REGISTER, _, Some(at)) if on => registrations[at].count += 1,
        (REGISTER, _, Some(at)) => {
            registrations[at].count -= 1;
            registrations.retain(|it| it.count > 0);
        }
        (TOGGLE, _, Some(at)) => registrations[at].is_on = on,
        (TOGGLE, None, _) if on => _ = events_off.remove(&event),
        (TOGGLE, None, _) => _ = events_off.insert(event),
        (TOGGLE_PER_THREAD, ..) => IS_THREAD_ON.set(on),
        _ => {}
    }
}

#[unsafe(no_mangle)]
extern "C" fn acc_callback_register(event: i32, callback: Option<Callback>, how: i32) {
    extern "C" fn at_exit() {
        Call::new(&Context { site: None, device: 0, queue: None })
            .single(event::RUNTIME_SHUTDOWN, &[]);
        registry().registrations.clear();
    }
    static AT_EXIT: Once = Once::new();
    // SAFETY: the handler takes nothing.
    AT_EXIT.call_once(|| _ = unsafe { libc::atexit(at_exit) });
    IS_WANTED.store(true, Relaxed);
    switch(event, callback, how, true);
}

#[unsafe(no_mangle)]
extern "C" fn acc_callback_unregister(event: i32, callback: Option<Callback>, how: i32) {
    switch(event, callback, how, false);
}

#[unsafe(no_mangle)]
extern "C" fn acc_prof_register(event: i32, callback: Option<Callback>, how: i32) {
    acc_callback_register(event, callback, how);
}

#[unsafe(no_mangle)]
extern "C" fn acc_prof_unregister(event: i32, callback: Option<Callback>, how: i32) {
    acc_callback_unregister(event, callback, how);
}

/// Finds a routine of the API for a tool.
#[unsafe(no_mangle)]
unsafe extern "C" fn acc_prof_lookup(name: *const c_char) -> *mut c_void {
    // SAFETY: the tool passes a string.
    unsafe {
        if CStr::from_ptr(name).to_bytes().starts_with(b"acc_") {
            libc::dlsym(libc::RTLD_DEFAULT, name)
        } else {
            std::ptr::null_mut()
        }
    }
}

/// A program with OpenMP loads libgomp, which has an `acc_register_library` that only stops the program.
fn is_in_libgomp(symbol: *mut c_void) -> bool {
    // SAFETY: all zeros is a valid `Dl_info`, and on success `dladdr` gives it the name of a file.
    unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        libc::dladdr(symbol, &mut found) != 0
            && CStr::from_ptr(found.dli_fname).to_string_lossy().contains("libgomp")
    }
}

/// Calls `acc_register_library` in the program itself, and in each library that `ACC_PROFLIB` names (section 5.3).
pub fn load_libraries() {
    type Register = extern "C" fn(i32, Option<Callback>, i32);
    type Entry = unsafe extern "C" fn(
        Register,
        Register,
        unsafe extern "C" fn(*const c_char) -> *mut c_void,
    );
    let named = std::env::var("ACC_PROFLIB").unwrap_or_default();
    let open = |path: &str| {
        // SAFETY: the user asks for this library.
        let library = CString::new(path)
            .ok()
            .map(|it| unsafe { libc::dlopen(it.as_ptr(), libc::RTLD_LAZY) })
            .filter(|it| !it.is_null());
        if library.is_none() {
            eprintln!(
                "accord reference: {path}: this library cannot be loaded; correct ACC_PROFLIB"
            );
        }
        library
    };
    let libraries: Vec<_> =
        named.split(';').map(str::trim).filter(|it| !it.is_empty()).filter_map(open).collect();
    for library in [libc::RTLD_DEFAULT].into_iter().chain(libraries) {
        // SAFETY: the specification fixes the function's type.
        unsafe {
            let symbol = libc::dlsym(library, c"acc_register_library".as_ptr());
            if is_in_libgomp(symbol) {
                continue;
            }
            let entry: Option<Entry> = std::mem::transmute(symbol);
            entry
                .into_iter()
                .for_each(|it| it(acc_callback_register, acc_callback_unregister, acc_prof_lookup));
        }
    }
}

struct Call<'a> {
    context: &'a Context,
    is_implicit: bool,
}

impl<'a> Call<'a> {
    fn new(context: &'a Context) -> Self {
        Self { context, is_implicit: false }
    }

    /// Returns the `tool_info` that the callbacks left.
    fn make(
        &self,
        event: i32,
        details: &[u64],
        tool_info: *mut c_void,
        is_end: bool,
    ) -> *mut c_void {
        let mut callbacks: Vec<_> = {
            let registry = registry();
            let is_on = IS_THREAD_ON.get()
                && [event::NONE, event].iter().all(|it| !registry.events_off.contains(it));
            registry
                .registrations
                .iter()
                .filter(|it| is_on && it.is_on && it.event == event)
                .map(|it| it.callback)
                .collect()
        };
        if is_end {
            callbacks.reverse();
        }
        let Context { site, device, queue } = *self.context;
        let [file, function] = [site.map(|it| &it.file), site.map(|it| &it.function)]
            .map(|it| CString::new(it?.as_str()).ok());
        let address =
            |text: &Option<CString>| text.as_ref().map_or(std::ptr::null(), |it| it.as_ptr());
        let queue = queue.unwrap_or(ASYNC_SYNC) as isize;
        let mut general = CallbackInfo {
            event,
            valid_bytes: size_of::<CallbackInfo>() as i32,
            version: OPENACC_VERSION,
            device_type: device_type::NVIDIA,
            device_number: device as i32,
            thread: THREAD_NUMBER.with(|it| *it),
            queue_argument: queue,
            queue,
            file: address(&file),
            function: address(&function),
            lines: site.map_or([-1; 4], |it| [it.line as i32, it.end_line as i32, -1, -1]),
        };
        let mut specific = EventInfo {
            event,
            valid_bytes: (std::mem::offset_of!(EventInfo, details) + size_of_val(details)) as i32,
            parent_construct: site.map(|it| it.construct).unwrap_or_default() as i32,
            implicit: self.is_implicit.into(),
            tool_info,
            details: [0; 5],
        };
        specific.details[..details.len()].copy_from_slice(details);
        let mut api = ApiInfo {
            device_api: 0,
            valid_bytes: size_of::<ApiInfo>() as i32,
            device_type: device_type::NVIDIA,
            vendor: -1,
            handles: [0; 3],
        };
        // SAFETY: the program registered them for this.
        callbacks
            .into_iter()
            .for_each(|callback| unsafe { callback(&mut general, &mut specific, &mut api) });
        specific.tool_info
    }

    fn single(&self, event: i32, details: &[u64]) -> *mut c_void {
        self.make(event, details, std::ptr::null_mut(), false)
    }

    fn pair(&self, start: i32, details: &[u64]) {
        self.make(start + 1, details, self.single(start, details), true);
    }

    fn of_data(mut self, event: i32, bytes: &Bytes) {
        self.is_implicit = bytes.is_implicit;
        let name = CString::new(bytes.name).ok().filter(|it| !it.is_empty());
        let details = [
            name.as_ref().map_or(0, |it| it.as_ptr() as u64),
            bytes.count,
            bytes.host,
            bytes.device,
        ];
        if event >= event::UPLOAD {
            self.pair(event, &details)
        } else {
            _ = self.single(event, &details)
        }
    }
}

fn start_of(region: Construct) -> i32 {
    match region {
        Construct::DeviceInit => event::DEVICE_INIT,
        Construct::DeviceShutdown => event::DEVICE_SHUTDOWN,
        Construct::EnterData => event::ENTER_DATA,
        Construct::ExitData => event::EXIT_DATA,
        Construct::Update => event::UPDATE,
        Construct::Compute => event::COMPUTE,
        Construct::Wait => event::WAIT,
    }
}

pub fn call(context: &Context, happening: &Happening) {
    if registry().registrations.is_empty() {
        return;
    }
    let mut call = Call::new(context);
    let is_implicit = |region: Construct| match (region, context.site.map(|it| it.construct)) {
        (Construct::DeviceInit, construct) => {
            construct.is_some_and(|it| it != accord_abi::Construct::Init)
        }
        (Construct::EnterData | Construct::ExitData, construct) => {
            construct.is_some_and(|it| it.is_compute())
        }
        _ => false,
    };
    match happening {
        Happening::Began(region) => {
            call.is_implicit = is_implicit(*region);
            let tool_info = call.single(start_of(*region), &[]);
            OPEN_PAIRS.with(|it| it.borrow_mut().push(tool_info));
        }
        Happening::Ended(region) => {
            call.is_implicit = is_implicit(*region);
            let tool_info = OPEN_PAIRS.with(|it| it.borrow_mut().pop()).unwrap_or_default();
            call.make(start_of(*region) + 1, &[], tool_info, true);
        }
        Happening::Allocated(bytes) => call.of_data(event::ALLOC, bytes),
        Happening::Freed(bytes) => call.of_data(event::FREE, bytes),
        Happening::Mapped(bytes) => call.of_data(event::CREATE, bytes),
        Happening::Unmapped(bytes) => call.of_data(event::DELETE, bytes),
        Happening::Copied(Direction::Upload, bytes) => call.of_data(event::UPLOAD, bytes),
        Happening::Copied(Direction::Download, bytes) => call.of_data(event::DOWNLOAD, bytes),
        Happening::Launched(geometry) => {
            let name = context
                .site
                .and_then(|it| CString::new(format!("{}_{}", it.function, it.line)).ok())
                .unwrap_or_default();
            let [first, second, third] = geometry.gangs;
            let per_dimension = [
                geometry.gangs.iter().rposition(|it| *it > 1).unwrap_or(0) as u64 + 1,
                first,
                second,
                third,
            ];
            let gangs = first * second * third;
            call.pair(
                event::LAUNCH,
                &[
                    name.as_ptr() as u64,
                    gangs,
                    geometry.workers,
                    geometry.lanes,
                    per_dimension.as_ptr() as u64,
                ],
            );
        }
        Happening::Waited { device, queue } if context.queue.is_none() => {
            Call::new(&Context { device: *device, queue: Some(*queue), ..*context })
                .pair(event::WAIT, &[]);
        }
        Happening::Failed(error) => {
            /// `acc_error_execution`. The classes are in the order of their codes.
            const FIRST_CODE: u64 = 3;
            call.is_implicit = true;
            let message = CString::new(error.message.as_str()).unwrap_or_default();
            call.single(
                event::ERROR,
                &[FIRST_CODE + error.class as u64, message.as_ptr() as u64, 0],
            );
        }
        _ => {}
    }
}
