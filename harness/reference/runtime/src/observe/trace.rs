//! Writes accord's events.

use super::{Bytes, Context, Happening};
use crate::session::Session;
use accord_abi::Role;
use accord_events::raw::{EVENTS_VARIABLE, Record};
use accord_events::{
    AbortedBy, Activity, Allocation, Direction, ErrorClass, Event, Fault, FaultKind, Launch, Site,
    StreamId, StreamRole, Transfer,
};
use accord_recorder::nvtx::{self, GetExportTable};
use std::ffi::{CStr, c_char, c_int};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

static IS_ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os(EVENTS_VARIABLE).is_some());

pub fn start() -> bool {
    if *IS_ON {
        accord_recorder::write(Record::Device { name: accord_abi::DEVICE_NAME.into() }, None);
    }
    *IS_ON
}

/// Each queue of each device is a stream, and so is each device's synchronous work. A new one is announced.
fn stream(context: &Context, device: usize, queue: Option<i32>) -> StreamId {
    static KNOWN: Mutex<Vec<(usize, Option<i32>)>> = Mutex::new(Vec::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(index) = known.iter().position(|it| *it == (device, queue)) {
        return StreamId(index as u32);
    }
    known.push((device, queue));
    let stream = StreamId(known.len() as u32 - 1);
    emit(
        &Context { device, ..*context },
        Activity::Stream { stream, role: StreamRole::NonBlocking },
    );
    stream
}

fn emit(context: &Context, event: impl Into<Event>) {
    let site = context.site.map(|it| {
        Arc::new(Site { file: it.file.clone(), line: it.line, function: Some(it.function.clone()) })
    });
    // Events have no times, which would say nothing of a GPU and differ from run to run.
    let device_number = Some(context.device as u32);
    accord_recorder::emit(&Event { site, device_number, ..event.into() });
}

/// Whether the copy of this variable is one that no data clause and no `update` asks for.
fn is_implicit(context: &Context, name: &str) -> bool {
    let mut own = context.site.into_iter().flat_map(|site| &site.variables);
    own.any(|it| it.name == name && (it.is_implicit || it.role == Role::Firstprivate))
}

fn kernel(context: &Context) -> Option<String> {
    context.site.map(|it| format!("{}_{}", it.function, it.line))
}

pub fn record(context: &Context, happening: &Happening) {
    static EVENTS: AtomicU64 = AtomicU64::new(0);
    if !*IS_ON {
        return;
    }
    let own = || stream(context, context.device, context.queue);
    let variable = |name: &str| (!name.is_empty()).then(|| name.to_owned());
    let transfer = |it: &Bytes| {
        let transfer = Transfer {
            bytes: it.count,
            stream: own(),
            blocking: context.queue.is_none(),
            variable: variable(it.name),
            implicit: is_implicit(context, it.name),
            ..Transfer::default()
        };
        transfer.with_addresses(Some(it.host).filter(|it| *it != 0), it.device)
    };
    let allocation = |it: &Bytes| Allocation {
        bytes: it.count,
        address: Some(it.device),
        variable: variable(it.name),
        ..Allocation::default()
    };
    let narrow = |size: u64| size.try_into().unwrap_or(u32::MAX);
    let activity = match happening {
        Happening::Began(construct) => Activity::Region { construct: *construct },
        Happening::Allocated(bytes) => Activity::Alloc(allocation(bytes)),
        Happening::Freed(bytes) => Activity::Free(allocation(bytes)),
        Happening::Mapped(bytes) => Activity::Map(allocation(bytes)),
        Happening::Unmapped(bytes) => Activity::Unmap(allocation(bytes)),
        Happening::Copied(Direction::Upload, bytes) => Activity::Upload(transfer(bytes)),
        Happening::Copied(Direction::Download, bytes) => Activity::Download(transfer(bytes)),
        Happening::CopiedOnDevice(bytes) => Activity::DeviceCopy(transfer(bytes)),
        Happening::Zeroed(bytes) => Activity::Memset(transfer(bytes)),
        Happening::Launched(it) => Activity::Launch(Launch {
            grid: it.gangs.map(narrow),
            block: [it.lanes, it.workers, 1].map(narrow),
            stream: own(),
            kernel: kernel(context),
            ..Launch::default()
        }),
        Happening::Finished if context.queue.is_none() => Activity::Wait { stream: Some(own()) },
        Happening::OnHost => Activity::OnHost,
        Happening::NewQueue => {
            own();
            return;
        }
        Happening::Waited { device, queue } => {
            match (stream(context, *device, Some(*queue)), context.queue) {
                (stream, None) => Activity::Wait { stream: Some(stream) },
                (stream, Some(_)) => {
                    let event = EVENTS.fetch_add(1, Relaxed);
                    emit(
                        &Context { device: *device, ..*context },
                        Activity::Record { stream, event },
                    );
                    Activity::WaitEvent { stream: Some(own()), event }
                }
            }
        }
        Happening::Faulted { address } => {
            let fault = Fault {
                kind: FaultKind::IllegalAddress,
                kernel: kernel(context),
                address: Some(*address),
            };
            let message = format!("an illegal address, {address:#x}");
            return emit(context, Event::fault(fault, message));
        }
        Happening::Failed(error) => {
            if matches!(error.class, ErrorClass::NotPresent | ErrorClass::PartlyPresent) {
                let partly = error.class == ErrorClass::PartlyPresent;
                emit(context, Activity::Absent { variable: error.variable.clone(), partly });
            }
            Activity::Abort { by: AbortedBy::Runtime }
        }
        Happening::Relied { habit, name } => {
            Activity::Relied { habit: *habit, variable: variable(name) }
        }
        Happening::Ended(_) | Happening::Finished => return,
    };
    emit(context, activity);
}

/// A program's marks come here if `NVTX_INJECTION64_PATH` names this library.
#[unsafe(export_name = "InitializeInjectionNvtx2")]
unsafe extern "C" fn attach_to_nvtx(get_export_table: GetExportTable) -> c_int {
    unsafe extern "C" fn mark(name: *const c_char) {
        // An `allocate` of a declared variable belongs to the step that ends here.
        Session::run(None, |session| session.follow_globals_if_any());
        // SAFETY: NVTX passes a string.
        let name = unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned();
        accord_recorder::emit(&Activity::Mark { name }.into());
    }
    // SAFETY: NVTX is the caller.
    unsafe { nvtx::attach(get_export_table, mark) }
}
