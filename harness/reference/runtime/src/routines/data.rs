//! The routines that act as data directives do, and those that ask about the present table.

use super::{export, on_device, require_address};
use crate::devices::DeviceCopy;
use crate::error::{Error, Result};
use crate::frame::Request;
use crate::observe::{Bytes, Happening};
use crate::queues::ASYNC_SYNC;
use crate::session::Session;
use crate::sharing;
use crate::variable::Data;
use accord_abi::watch::Event;
use accord_environment::{Clause, Counter, Counts, Presence, Violation};
use accord_events::{Construct, Direction, ErrorClass};

#[derive(Debug, Clone, Copy)]
pub enum Operation {
    Enter(Clause),
    Exit(Clause, Counter),
    Update(Direction),
}

/// Calls a macro with the name and the operation of each routine that has the same forms.
macro_rules! for_each_operation {
    ($each:ident) => {
        use accord_environment::{Clause::*, Counter::*};
        use accord_events::Direction::*;
        use $crate::routines::data::Operation::*;
        $each!("copyin", Enter(Copyin));
        $each!("create", Enter(Create));
        $each!("copyout", Exit(Copyout, Dynamic));
        $each!("copyout_finalize", Exit(Copyout, Finalize));
        $each!("delete", Exit(Delete, Dynamic));
        $each!("delete_finalize", Exit(Delete, Finalize));
        $each!("update_device", Update(Upload));
        $each!("update_self", Update(Download));
    };
}
pub(crate) use for_each_operation;

pub fn span(address: u64, bytes: u64) -> Data {
    (address..address.saturating_add(bytes)).into()
}

fn require_slab(data: &Data) -> Result {
    if !data.section.is_empty() {
        require_address(data.origin)?;
    }
    if data.section.is_contiguous() {
        Ok(())
    } else {
        Err(Error::of(Violation::NOT_CONTIGUOUS, ""))
    }
}

/// Returns the data's device address.
pub fn perform(operation: Operation, data: Data, queue: i32) -> u64 {
    let origin = data.origin;
    on_device(queue, origin, |session| {
        require_slab(&data)?;
        let request = |clause: Clause| {
            vec![Request {
                name: "",
                action: clause.into(),
                data: data.clone(),
                is_implicit: false,
            }]
        };
        match operation {
            Operation::Enter(clause) => session.region(Construct::EnterData, |it| {
                it.enter(request(clause), Counter::Dynamic).map(drop)
            }),
            Operation::Exit(clause, counter) => {
                session.region(Construct::ExitData, |it| it.exit(request(clause), counter))
            }
            Operation::Update(direction) => {
                session.region(Construct::Update, |it| it.update(direction, "", &data, false))
            }
        }?;
        Ok(device_address(session, origin))
    })
}

macro_rules! export_operation {
    ($name:literal, $operation:expr) => {
        export!("acc_" $name, fn(address: u64, bytes: u64) -> u64 { perform($operation, span(address, bytes), ASYNC_SYNC) });
        export!("acc_" $name "_async", fn(address: u64, bytes: u64, queue: i32) { perform($operation, span(address, bytes), queue); });
    };
}
const _: () = {
    for_each_operation!(export_operation);
    export_operation!("pcopyin", Enter(Copyin));
    export_operation!("present_or_copyin", Enter(Copyin));
    export_operation!("pcreate", Enter(Create));
    export_operation!("present_or_create", Enter(Create));
};

fn device_address(session: &mut Session, host: u64) -> u64 {
    match session.device().table.holding(&(host..host.saturating_add(1))) {
        Some(mapping) => host.wrapping_add(mapping.copy.shift),
        None if sharing::is_shared(host) => host,
        None => 0,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn acc_deviceptr(host: u64) -> u64 {
    on_device(ASYNC_SYNC, host, |session| Ok(device_address(session, host)))
}

#[unsafe(no_mangle)]
extern "C" fn acc_hostptr(device: u64) -> u64 {
    on_device(ASYNC_SYNC, device, |session| {
        let mut hosts =
            session.device().table.iter().map(|it| (it, device.wrapping_sub(it.copy.shift)));
        let is_shared = !crate::memory::is_on_device(device) && sharing::is_shared(device);
        Ok(hosts
            .find(|(mapping, host)| mapping.host.contains(host))
            .map_or(if is_shared { device } else { 0 }, |it| it.1))
    })
}

pub fn is_present(data: Data) -> bool {
    on_device(ASYNC_SYNC, true, |session| {
        if !data.section.is_contiguous() {
            return Err(Error::of(Violation::NOT_CONTIGUOUS, ""));
        }
        let data = span(data.origin, data.section.bytes().max(1));
        Ok(matches!(session.presence(&data, false), None | Some(Presence::Present(_))))
    })
}

#[unsafe(no_mangle)]
extern "C" fn acc_is_present(address: u64, bytes: u64) -> i32 {
    ((address != 0 || bytes == 0) && is_present(span(address, bytes))).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn acc_map_data(host: u64, device: u64, bytes: u64) {
    on_device(ASYNC_SYNC, (), |session| {
        require_address(host).and(require_address(device))?;
        let (data, shift) = (span(host, bytes), device.wrapping_sub(host));
        match session.presence(&data, true) {
            None => {
                return Err(Error::new(
                    ErrorClass::InvalidArgument,
                    "`acc_map_data` was given no bytes",
                ));
            }
            Some(Presence::Absent) => {}
            Some(_) => {
                return Err(Error::about(
                    ErrorClass::Present,
                    "",
                    "of `acc_map_data` is present already",
                ));
            }
        }
        let copy = DeviceCopy { name: "", shift, block: None, origin: host, is_declared: false };
        session.device().table.insert(
            data.section.hull(),
            copy,
            Counts { structured: 0, dynamic: 1 },
        );
        session.watch(Event::Map {
            name: "",
            host: data.section.hull(),
            shift,
            shape: &data.shape,
            whole: None,
            is_implicit: false,
            is_borrowed: true,
        });
        session.report(Happening::Mapped(Bytes::of("", &data.section, shift, false)));
        Ok(())
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn acc_unmap_data(host: u64) {
    on_device(ASYNC_SYNC, (), |session| {
        require_address(host)?;
        let mapping = session.device().table.holding(&(host..host + 1));
        let not_mapped = || {
            Error::about(
                ErrorClass::InvalidArgument,
                "",
                "of `acc_unmap_data` was not mapped by `acc_map_data`",
            )
        };
        if mapping
            .filter(|it| it.host.start == host && it.copy.block.is_none())
            .ok_or_else(not_mapped)?
            .counts
            .structured
            > 0
        {
            return Err(Error::about(
                ErrorClass::Present,
                "",
                "of `acc_unmap_data` is still held by a region",
            ));
        }
        session.unmap(host);
        Ok(())
    });
}

/// `finalize` is `None` for an attachment.
fn on_pointer(pointer: u64, finalize: Option<bool>, queue: i32) {
    on_device(queue, (), |session| {
        require_address(pointer)?;
        match finalize {
            // SAFETY: the program passes the address of a pointer.
            None => _ = session.attach(&unsafe { Data::behind(pointer) }),
            Some(finalize) => session.detach(pointer, finalize),
        }
        Ok(())
    });
}

macro_rules! export_on_pointer {
    ($name:literal, $finalize:expr) => {
        export!("acc_" $name, fn(pointer: u64) { on_pointer(pointer, $finalize, ASYNC_SYNC) });
        export!("acc_" $name "_async", fn(pointer: u64, queue: i32) { on_pointer(pointer, $finalize, queue) });
    };
}
export_on_pointer!("attach", None);
export_on_pointer!("detach", Some(false));
export_on_pointer!("detach_finalize", Some(true));
