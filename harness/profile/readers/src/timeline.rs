//! Puts a profiler's events into the order in which the host issued them.

use crate::issued::{Issued, Thread};
use crate::processes::Processes;
use accord_events::{Activity, Event, Origin, Site, Span, StreamId, StreamRole, Trace};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// Gives every stream of every process an id of its own.
#[derive(Default)]
pub(crate) struct Streams(BTreeMap<(u32, i64), StreamId>);

impl Streams {
    pub fn id(&mut self, pid: u32, stream: i64) -> StreamId {
        let next = StreamId(self.0.len() as u32);
        *self.0.entry((pid, stream)).or_insert(next)
    }
}

/// Events are large, so each is moved once, by its time. Only those of one time are compared further.
pub(crate) fn sort(events: &mut [Issued]) {
    let among_equals = |issued: &Issued| {
        let Event { activity, host, device, .. } = &issued.event;
        let rank = match activity {
            Activity::Mark { .. } => 0,
            Activity::Stream { .. } => 1,
            Activity::Region { .. } => 2,
            _ => 3,
        };
        (rank, Reverse(host.map(|span| span.end)), device.map(|span| span.start))
    };
    events.sort_by_cached_key(Issued::time);
    for equals in events.chunk_by_mut(|a, b| a.time() == b.time()) {
        equals.sort_unstable_by_key(among_equals);
    }
}

/// nsys does not say when a stream was created, so each is announced at its first use.
pub(crate) fn announce_streams(events: &mut Vec<Issued>, mut roles: HashMap<StreamId, StreamRole>) {
    sort(events);
    let mut announcements = Vec::new();
    for issued in events.iter_mut() {
        if let Some(&mut stream) = issued.event.activity.stream_mut()
            && let Some(role) = roles.remove(&stream)
        {
            let host = Span { start: issued.time(), end: issued.time() };
            let activity = Activity::Stream { stream, role };
            announcements.push(Issued::new(issued.thread, activity, Some(host)));
        }
    }
    events.append(&mut announcements);
}

/// Numbers each recording of a CUDA event, since ids and handles are reused in different ways.
fn number_recordings(events: &mut [Issued]) {
    let (mut latest, mut numbers) = (HashMap::new(), 0..);
    for Issued { thread, event } in events {
        if let Activity::Record { event, .. } = event.activity {
            latest.remove(&(thread.pid, event));
        }
        if let Activity::Record { event, .. } | Activity::WaitEvent { event, .. } =
            &mut event.activity
        {
            let number = latest.entry((thread.pid, *event));
            *event = *number.or_insert_with(|| numbers.next().unwrap_or_default());
        }
    }
}

/// A driver does not say which kernel faulted. If the host had not yet waited for just one, it is that.
fn blame_kernels(events: &mut [Issued]) {
    let mut unfinished = HashMap::<u32, Vec<usize>>::new();
    for index in 0..events.len() {
        let (earlier, [issued, ..]) = events.split_at_mut(index) else { break };
        let suspects = unfinished.entry(issued.thread.pid).or_default();
        let is_on =
            |launch: usize, stream| earlier[launch].event.activity.work_stream() == Some(stream);
        match issued.event.activity {
            Activity::Launch(_) => suspects.push(index),
            Activity::Wait { stream: None } => suspects.clear(),
            Activity::Wait { stream: Some(stream) } => {
                suspects.retain(|launch| !is_on(*launch, stream))
            }
            _ => {}
        }
        if let (Some(fault), &[only]) = (&mut issued.event.fault, &suspects[..])
            && let Event { activity: Activity::Launch(launch), site, .. } = &earlier[only].event
        {
            fault.kernel.clone_from(&launch.kernel);
            issued.event.site.clone_from(site);
        }
    }
}

/// Gives the events that have no site that of the construct around them.
fn inherit_sites(events: &mut [Issued]) {
    let mut constructs: HashMap<Thread, Vec<(u64, Arc<Site>)>> = HashMap::new();
    for Issued { thread, event } in events {
        let Some(host) = event.host else { continue };
        if let (Activity::Region { .. }, Some(site)) = (&event.activity, &event.site) {
            let open = constructs.entry(*thread).or_default();
            open.retain(|(end, _)| *end >= host.start);
            open.push((host.end, site.clone()));
        } else if let (None, Some(open)) = (&event.site, constructs.get(thread)) {
            let around = open.iter().rfind(|(end, _)| *end >= host.end);
            event.site = around.map(|(_, site)| site.clone());
        }
    }
}

/// The trace of events that have times.
pub(crate) fn finish(
    mut events: Vec<Issued>,
    processes: &Processes,
    origin: Origin,
    lost: Option<String>,
) -> Trace {
    sort(&mut events);
    inherit_sites(&mut events);
    if events.iter().any(|issued| issued.event.fault.is_some()) {
        blame_kernels(&mut events);
    }
    processes.number(&mut events);
    into_trace(events, origin, lost)
}

/// The trace of events that are in order.
pub(crate) fn into_trace(mut events: Vec<Issued>, origin: Origin, lost: Option<String>) -> Trace {
    number_recordings(&mut events);
    let events = events.into_iter().map(|issued| issued.event).collect();
    let mut trace = Trace { origin, events, lost };
    trace.normalise();
    trace
}
