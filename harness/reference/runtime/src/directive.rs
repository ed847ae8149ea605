//! Executes directives: which actions each takes, and in what order.

use crate::binding::{self, is_bare_pointer, target, targets};
use crate::declared::is_followed;
use crate::devices::{DEVICES, no_such_device};
use crate::error::Result;
use crate::frame::{Frame, Held, Told};
use crate::observe::{Geometry, Happening};
use crate::session::Session;
use crate::{sharing, watch};
use accord_abi::watch::{Binding, Event};
use accord_abi::{Construct, Habit, Role, Setting};
use accord_environment::Counter;
use accord_events::{Construct as Region, Direction};

/// `outer` are the frames around it.
pub fn enter(session: &mut Session, frame: &mut Frame, outer: &[Frame]) -> Result {
    let construct = frame.site.construct;
    let is_skipped = frame.value(Setting::If) == Some(0)
        || frame.value(Setting::OnSelf).is_some_and(|it| it != 0);
    match construct {
        Construct::Init | Construct::Shutdown | Construct::Set if is_skipped => return Ok(()),
        Construct::Init | Construct::Shutdown | Construct::Set => return choose(session, frame),
        Construct::GlobalDeclare => {
            resolve(session, frame)?;
            session.runtime.globals.declare(frame.all());
            return Ok(());
        }
        // The device is the running construct's.
        Construct::Routine => {
            session.device = outer.iter().rev().find_map(|it| it.target).map_or(0, |it| it.0)
        }
        _ if is_skipped || !session.use_current_device()? => {
            if construct.is_compute() {
                session.watch(Event::OnHost);
                session.report(Happening::OnHost);
            }
            return binding::bind_for_host(frame);
        }
        _ => order(session, frame)?,
    }
    resolve(session, frame)?;
    match construct {
        Construct::EnterData => {
            session.region(Region::EnterData, |it| open(it, frame, Counter::Dynamic).map(drop))
        }
        Construct::ExitData => session.region(Region::ExitData, |it| exit_data(it, frame)),
        Construct::Update => session.region(Region::Update, |it| update(it, frame)),
        Construct::Data => hold(session, frame),
        Construct::Declare => {
            session.runtime.globals.declare(frame.all().filter(|it| is_followed(it)));
            session.follow_globals()?;
            hold(session, frame)
        }
        Construct::HostData => frame.all_mut().try_for_each(|told| session.bind(told, outer)),
        Construct::Routine => {
            frame.all_mut().try_for_each(|told| session.bind(told, outer))?;
            session.watch(Event::Bind(&bindings(frame)));
            Ok(())
        }
        Construct::Parallel | Construct::Kernels | Construct::Serial => {
            session.report(Happening::Began(Region::Compute));
            frame.target = Some((session.device, session.queue));
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The rest of a compute construct's entry. Callbacks hear of its start before any of its data is read.
pub fn start_compute(session: &mut Session, frame: &mut Frame, outer: &[Frame]) -> Result {
    (session.device, session.queue) = frame.target.unwrap_or_default();
    hold(session, frame)?;
    frame.all_mut().try_for_each(|told| session.bind(told, outer))?;
    launch(session, frame);
    Ok(())
}

/// The end of a region that acted on a device.
pub fn end(session: &mut Session, frame: &mut Frame) -> Result {
    (session.device, session.queue) = frame.target.unwrap_or_default();
    let is_compute = frame.site.construct.is_compute();
    if is_compute {
        session.watch(Event::Finish);
        session.report(Happening::Finished);
    }
    session.follow_globals()?;
    if frame.site.construct == Construct::Declare {
        frame.all().filter(|it| is_followed(it)).for_each(|told| session.forget(told));
    }
    session.region(Region::ExitData, |it| it.leave(std::mem::take(&mut frame.held)))?;
    if is_compute {
        session.report(Happening::Ended(Region::Compute));
    }
    Ok(())
}

fn resolve(session: &mut Session, frame: &mut Frame) -> Result {
    frame.site.habit.into_iter().for_each(|habit| session.rely_on(habit, &frame.site.function));
    frame.all_mut().try_for_each(|told| {
        told.about.habit.into_iter().for_each(|habit| session.rely_on(habit, &told.about.name));
        told.data = told.variable.data(&told.about.name)?;
        Ok(())
    })
}

/// `init`, `shutdown` and `set`.
fn choose(session: &mut Session, frame: &Frame) -> Result {
    let number = frame.value(Setting::DeviceNum).map(|it| it as i32);
    // Of several types, those that are there are meant.
    let types: Vec<_> = frame.values(Setting::DeviceType).map(|it| it as i32).collect();
    let given = types.iter().find(|it| session.settings.count(**it) > 0).or(types.first()).copied();
    match frame.site.construct {
        Construct::Init => session.init(given, number),
        Construct::Shutdown => session.shutdown(given, number),
        _ => {
            session.choose_device(given, number)?;
            frame.value(Setting::DefaultAsync).map_or(Ok(()), |it| session.set_default_queue(it))
        }
    }
}

/// The `async` and `wait` clauses, and the `wait` directive.
fn order(session: &mut Session, frame: &Frame) -> Result {
    frame.value(Setting::Async).map_or(Ok(()), |it| session.enqueue_on(it))?;
    let device = frame.value(Setting::WaitDevice).map(|number| {
        usize::try_from(number)
            .ok()
            .filter(|it| *it < DEVICES)
            .ok_or_else(|| no_such_device(number as i32))
    });
    let device = device.transpose()?;
    if frame.site.waits_for_all {
        session.wait(device, None);
    }
    frame.values(Setting::Wait).try_for_each(|it| session.wait_for(device, it))
}

fn with_role(frame: &Frame, role: Role) -> impl Iterator<Item = &Told> {
    frame.all().filter(move |it| it.about.role == role)
}

fn hold(session: &mut Session, frame: &mut Frame) -> Result {
    frame.held = session.region(Region::EnterData, |it| open(it, frame, Counter::Structured))?;
    frame.target = Some((session.device, session.queue));
    Ok(())
}

/// The entry actions of its clauses, and then those of its implicit attributes.
fn open(session: &mut Session, frame: &Frame, counter: Counter) -> Result<Held> {
    let is_held = |told: &&Told| frame.site.construct != Construct::Declare || !is_followed(told);
    let explicit =
        frame.all().filter(is_held).filter_map(|told| session.explicit_request(told)).collect();
    let mut held = session.enter(explicit, counter)?;
    let mut has_implicit = false;
    // One that lies in another, through a pointer or an `equivalence`, comes after it.
    let hull = |told: &Told| told.data.section.hull();
    let is_inside = |told: &&Told| {
        let own = hull(told);
        frame.all().map(hull).any(|it| it != own && it.start <= own.start && own.end <= it.end)
    };
    let (inner, outer): (Vec<_>, Vec<_>) = frame.all().partition(is_inside);
    for told in outer.into_iter().chain(inner) {
        let requests = session.implicit_requests(told);
        has_implicit |= !requests.is_empty();
        let more = session.enter(requests, counter)?;
        held.counted.extend(more.counted);
        held.attached.extend(more.attached);
    }
    // A member's struct may have come only now.
    for request in held.counted.iter().filter(|_| has_implicit) {
        if request.data.pointer.as_ref().is_some_and(|it| !held.attached.contains(&it.start)) {
            held.attached.extend(session.attach(&request.data));
        }
    }
    held.attached.extend(
        with_role(frame, Role::Attach).flat_map(targets).filter_map(|data| session.attach(&data)),
    );
    if counter == Counter::Structured {
        held.attached.extend(frame.all().flat_map(|told| session.attach_implicitly(told)));
    }
    Ok(held)
}

fn exit_data(session: &mut Session, frame: &Frame) -> Result {
    for pointer in with_role(frame, Role::Detach).flat_map(targets).filter_map(|data| data.pointer)
    {
        session.detach(pointer.start, frame.site.finalize);
    }
    let requests = frame.all().filter_map(|told| session.explicit_request(told)).collect();
    session.exit(requests, if frame.site.finalize { Counter::Finalize } else { Counter::Dynamic })
}

fn update(session: &mut Session, frame: &Frame) -> Result {
    frame.all().try_for_each(|told| {
        let direction = if told.about.role == Role::UpdateDevice {
            Direction::Upload
        } else {
            Direction::Download
        };
        let (name, table) = (told.about.name.as_str(), &session.device().table);
        let means_target = is_bare_pointer(told)
            && table.holding(&told.variable.storage()).is_none()
            && table.holding(&target(told).section.hull()).is_some();
        if means_target {
            session.rely_on(Habit::BarePointer, name);
            return session.update(direction, name, &target(told), false);
        }
        session.update(direction, name, &told.data, frame.site.if_present)
    })
}

fn bindings(frame: &Frame) -> Vec<Binding> {
    frame.all().filter(|_| watch::checker().is_some()).map(Told::binding).collect()
}

fn launch(session: &mut Session, frame: &mut Frame) {
    let size = |value: i64| value.max(1) as u64;
    let mut gangs = [1; 3];
    gangs
        .iter_mut()
        .zip(frame.values(Setting::NumGangs))
        .for_each(|(gangs, value)| *gangs = size(value));
    // The code of `kernels` is not redundant, so one gang runs it all.
    if frame.site.construct == Construct::Parallel {
        frame.gangs = gangs;
    }
    let [workers, lanes] =
        [Setting::NumWorkers, Setting::VectorLength].map(|it| frame.value(it).map_or(1, size));
    let asked = |setting| frame.values(setting).map(size).reduce(|a, b| a * b);
    let (asked_gangs, asked_lanes) =
        (asked(Setting::NumGangs), asked(Setting::VectorLength).map(|it| it * workers));
    // A second gang shows the checker what goes wrong when each gang runs the code around the loops.
    let schedule = frame.site.schedule;
    if watch::checker().is_some()
        && asked_gangs.is_none()
        && schedule.is_redundant
        && schedule.gang == Some(1)
    {
        frame.gangs[0] = 2;
    }
    let (shares_heap, shares_all) = (sharing::shares_any(), sharing::shares_all());
    session.watch(Event::Launch {
        bindings: &bindings(frame),
        gangs: asked_gangs,
        lanes: asked_lanes,
        shares_heap,
        shares_all,
    });
    crate::fault::watch();
    session.report(Happening::Launched(Geometry { gangs, workers, lanes }));
}
