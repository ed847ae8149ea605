//! Streams, events and callbacks.

use super::Out;
use crate::callback::Callback;
use crate::context::Context;
use crate::context::streams::{Work, id};
use crate::driver::Driver;
use crate::handle::{Handle, new_handle};
use crate::mutation::operations::chosen;
use crate::operations::Await;
use crate::status::{Result, Status};
use accord_events::{Activity, StreamRole};

const NON_BLOCKING: u32 = 1;

fn await_event(driver: &mut Driver, event: Handle, how: Await) -> Result<()> {
    let (context, memory) = driver.context_of(|context, _| context.events.contains_key(&event))?;
    let point = *context.events.get(&event).ok_or(Status::InvalidHandle)?;
    how(context, memory, point.into_iter().collect())?;
    context.trace(Activity::WaitEvent { stream: None, event: event as u64 });
    Ok(())
}

calls! {
    fn cuStreamCreate(driver; stream: Out<Handle>, flags: u32) {
        let role = if flags & NON_BLOCKING == 0 { StreamRole::Blocking } else { StreamRole::NonBlocking };
        stream.set((chosen().create_stream)(driver, role)?)
    }

    fn cuStreamDestroy_v2(driver; stream: Handle) { (chosen().destroy_stream)(driver, stream) }

    fn cuStreamSynchronize(driver; stream: Handle) { (chosen().await_stream)(driver, stream, Context::reach) }

    fn cuStreamQuery(driver; stream: Handle) {
        (chosen().await_stream)(driver, stream, Context::query)
    }

    fn cuStreamAddCallback(driver; stream: Handle, function: Option<extern "C" fn(Handle, u32, usize)>, data: usize, _flags: u32) {
        let (context, memory) = driver.with_stream(stream)?;
        let callback = Callback { function: function.ok_or(Status::InvalidValue)?, stream, data };
        context.enqueue(memory, context.stream(stream)?, Work::Callback(callback), None).map(drop)
    }

    fn cuStreamWaitEvent(driver; stream: Handle, event: Handle, _flags: u32) {
        (chosen().queue_behind)(driver, stream, event)
    }

    fn cuEventCreate(driver; event: Out<Handle>, _flags: u32) {
        let handle = new_handle();
        driver.current()?.0.events.insert(handle, None);
        event.set(handle)
    }

    fn cuEventDestroy_v2(driver; event: Handle) {
        let (context, _) = driver.context_of(|context, _| context.events.contains_key(&event))?;
        context.events.remove(&event).map(drop).ok_or(Status::InvalidHandle)
    }

    fn cuEventRecord(driver; event: Handle, stream: Handle) {
        let (context, memory) = driver.with_stream(stream)?;
        let stream = context.stream(stream).ok().filter(|_| context.events.contains_key(&event)).ok_or(Status::InvalidHandle)?;
        context.trace(Activity::Record { stream: id(stream), event: event as u64 });
        let point = context.enqueue(memory, stream, Work::Marker, None)?;
        context.events.insert(event, Some(point));
        Ok(())
    }

    fn cuEventSynchronize(driver; event: Handle) { await_event(driver, event, Context::reach) }

    fn cuEventQuery(driver; event: Handle) { await_event(driver, event, Context::query) }
}
