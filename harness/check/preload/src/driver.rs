//! Hears of the virtual GPU's work.

use crate::directive::{Kind, LARGEST_SCALAR};
use crate::session::{self, Session};
use crate::{guard, libgomp, thread};
use accord_debuginfo::Stack;
use accord_events::{Activity, Event, FaultKind, StreamId};
use accord_ptx::Observer;
use accord_ptx::driver::{CopyRoute, DriverObserver, Find, KernelLaunch, Permit};
use accord_shadow::record::{Gap, Record, Stop};

struct Driver;

/// Its name is [`accord_ptx::driver::SYMBOL`].
#[unsafe(no_mangle)]
fn accord_driver_observer() -> Option<&'static dyn DriverObserver> {
    session::is_checking().then_some(&Driver)
}

const _: Find = accord_driver_observer;

/// The program may also call the driver itself.
fn with_session<T>(work: impl FnOnce(&mut Session) -> T) -> T {
    guard::unwatched(|| session::with(work))
}

/// A directive that only allocates gives the driver no work, so its queue has to be asked for.
pub fn find_queue(number: i32) {
    const SYNCHRONOUS: i32 = -2;
    if session::is_checking() && number > SYNCHRONOUS && thread::current().unwatched.get() > 0 {
        session::with(|session| session.last_queried = None);
        libgomp::test_queue(number);
        session::with(|session| session.note_queue(session.last_queried));
    }
}

impl Session {
    fn own_directive(&mut self) -> Option<&mut crate::directive::Directive> {
        self.directive.as_mut().filter(|_| thread::current().in_directive.get())
    }

    fn note_queue(&mut self, queue: Option<StreamId>) {
        if let Some(directive) = self.own_directive() {
            directive.queue = queue.or(directive.queue);
        }
    }

    fn hear(&mut self, event: &Event) {
        match &event.activity {
            Activity::Wait { stream } => self.checker.wait(*stream),
            Activity::Record { stream, event } => self.checker.record_event(*stream, *event),
            Activity::WaitEvent { stream, event } => self.checker.wait_for_event(*stream, *event),
            Activity::Free(block) | Activity::Leak(block) => {
                let Some(range) = block.address.map(|start| start..start + block.bytes) else {
                    return;
                };
                match self.own_directive() {
                    Some(directive) => directive.freed.push(range),
                    None => self.checker.device_freed(range),
                }
            }
            Activity::Unsupported { message } => {
                self.kernel_has_failed = true;
                self.note_gap(Gap::Unsupported { message: message.clone() })
            }
            Activity::Fault { message } => {
                self.kernel_has_failed = true;
                if event.fault.as_ref().is_none_or(|fault| fault.kind != FaultKind::Trap) {
                    let site = self.own_directive().and_then(|directive| directive.site.clone());
                    session::record(Record::Stopped {
                        site,
                        by: Stop::Fault { message: message.clone() },
                    });
                }
            }
            _ => {}
        }
    }

    fn run_kernel(
        &mut self,
        launch: &KernelLaunch,
        run: &mut dyn FnMut(Option<&mut dyn Observer>),
    ) {
        if self.own_directive().is_none_or(|it| !matches!(it.kind, Kind::Compute { .. })) {
            // GCC also launches kernels of its own, to run the constructors of device code.
            if !Stack::capture().is_inside("libgomp") {
                self.note_gap(Gap::ForeignLaunch);
            }
            return run(None);
        }
        self.note_queue(launch.queue);
        self.settle();
        let Some(mut directive) = self.directive.take() else { return run(None) };
        let gangs = launch.shape.grid.iter().map(|&size| u64::from(size)).product::<u64>();
        let threads_per_gang = launch.shape.block.iter().product::<u32>();
        let (most, threads) =
            (self.constructs.entry(directive.id).or_default(), gangs * u64::from(threads_per_gang));
        if std::mem::replace(most, threads.max(*most)) < threads {
            let is_scalar = |index: &usize| {
                directive.entries[*index].is_data()
                    && directive.entries[*index].bytes <= LARGEST_SCALAR
            };
            let scalars: Vec<_> = (0..directive.entries.len()).filter(is_scalar).collect();
            let mapped_scalars = scalars
                .into_iter()
                .map(|index| self.label(&mut directive, index).name.clone())
                .collect();
            session::record(Record::Construct {
                site: directive.site.clone(),
                gangs,
                threads_per_gang,
                mapped_scalars,
            });
        }
        let arguments = directive.entries.iter().map(|entry| self.target_of(entry)).collect();
        let mut kernel =
            self.checker.launch(launch.queue, directive.id, launch.argument, arguments);
        run(Some(&mut kernel));
        let has_allocated = kernel.has_allocated;
        kernel.finish();
        if has_allocated {
            self.note_gap(Gap::KernelHeap { site: directive.site.clone() });
        }
        self.publish(&directive.stack, Some(&directive));
        self.directive = Some(directive);
    }
}

impl DriverObserver for Driver {
    fn event(&self, event: &Event) {
        with_session(|session| session.hear(event));
    }

    fn copy(&self, queue: Option<StreamId>, route: CopyRoute, bytes: u64) -> Permit {
        with_session(|session| {
            session.note_queue(queue);
            if let CopyRoute::Download { to, .. } = route
                && session.own_directive().is_some()
                && session.is_constant(to)
            {
                return Permit::WouldCrash;
            }
            if let Some(directive) = session.own_directive() {
                directive.copies.push((queue, route, bytes));
                return Permit::Go;
            }
            let stack = Stack::capture();
            let site = session.program.site(&stack);
            let site = session.checker.site_id(site);
            session.apply_copy(queue, route, bytes, site);
            session.publish(&stack, None);
            Permit::Go
        })
    }

    fn launch(&self, launch: &KernelLaunch, run: &mut dyn FnMut(Option<&mut dyn Observer>)) {
        with_session(|session| session.run_kernel(launch, run));
    }

    fn callback(&self, queue: Option<StreamId>) {
        with_session(|session| session.note_queue(queue));
    }

    fn hides_progress(&self, queue: Option<StreamId>) -> bool {
        with_session(|session| {
            session.last_queried = queue;
            session.own_directive().is_some_and(|it| it.kind != Kind::Test)
        })
    }
}
