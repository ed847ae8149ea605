//! A host thread's open frames, and its way through gangs and loops.

use crate::frame::{Frame, Told};
use crate::session::{Session, Settings, fail};
use crate::variable::Variable;
use crate::{directive, private, watch};
use accord_abi::watch::{Context, Event};
use accord_abi::{Construct, Setting, Site};
use accord_events::ErrorClass;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// One thread at a time runs a construct or an atomic statement.
static TURN: Mutex<()> = Mutex::new(());

#[derive(Default)]
pub struct Thread {
    pub settings: Settings,
    pub frames: Vec<Frame>,
    pub is_on_device: bool,
    /// By the addresses of their texts.
    sites: BTreeMap<usize, &'static Site>,
    /// How many times over it has the turn.
    turn: Option<(MutexGuard<'static, ()>, usize)>,
}

thread_local!(static THREAD: Cell<*mut Thread> = const { Cell::new(std::ptr::null_mut()) });

/// For a signal handler, which may not allocate one.
pub fn existing() -> Option<&'static Thread> {
    // SAFETY: only this thread has it, and the code that the signal stopped is not running.
    unsafe { THREAD.get().as_ref() }
}

/// It is never freed, since destructors that run at exit still use directives.
#[inline(always)]
pub fn current() -> &'static mut Thread {
    THREAD.with(|thread| {
        if thread.get().is_null() {
            thread.set(Box::leak(Box::default()));
        }
        // SAFETY: only this thread has it. The program's callbacks, which may come back here, are called with a copy
        // of the settings and never use frames.
        unsafe { &mut *thread.get() }
    })
}

impl Thread {
    pub fn top(&mut self) -> Option<&mut Frame> {
        self.frames.last_mut()
    }

    pub fn latest(&mut self) -> Option<&mut Variable> {
        self.top()?.latest()
    }

    /// # Safety
    /// `text` must be a string constant.
    pub unsafe fn begin(&mut self, text: *const c_char) -> usize {
        let site = *self.sites.entry(text as usize).or_insert_with(|| {
            // SAFETY: as the caller promises.
            let site =
                Site::decode(unsafe { CStr::from_ptr(text) }.to_bytes()).unwrap_or_else(|| {
                    let why = "this code was built by another release of accord; build it again";
                    fail(crate::error::Error::new(ErrorClass::Execution, why), None)
                });
            Box::leak(Box::new(site))
        });
        self.frames.push(Frame::new(site));
        self.frames.len() - 1
    }

    pub fn tell(&mut self, index: i32, mut variable: Variable) {
        let Some(frame) = self.top() else { return };
        let Some(about) = frame.site.variables.get(index as usize) else { return };
        (frame.latest, variable.parent) = (index as usize, frame.next_parent.take());
        frame.variables[index as usize] =
            Some(Told { about, variable, data: Default::default(), bound: 0, private: None });
    }

    pub fn enter(&mut self) {
        let (at, is_on_device) = (self.frames.len().wrapping_sub(1), self.is_on_device);
        let Some((frame, outer)) = self.frames.split_last_mut() else { return };
        let site = frame.site;
        frame.is_entered = true;
        match site.construct {
            Construct::Loop => {
                private::make_for_loop(frame).unwrap_or_else(|error| fail(error, Some(site)));
                watch::tell(
                    &Context { site: Some(site), ..Context::default() },
                    Event::Loop { frame: at as i64 },
                );
                private::start(frame);
            }
            // A routine that runs on the host, or has a `declare` in device code, uses its variables where they are.
            Construct::Routine if !is_on_device => crate::binding::bind_in_place(frame),
            Construct::Declare | Construct::Data if is_on_device => {}
            // The running construct may be the first to hear of this data.
            Construct::GlobalDeclare if is_on_device => Session::run(Some(site), |session| {
                directive::enter(session, frame, outer)?;
                session.follow_globals_if_any()
            }),
            // A pure procedure with a `do concurrent` may be called from either side. Here it is part of the running gang.
            construct if construct.is_compute() && is_on_device => {
                frame.is_entered = false;
                return crate::binding::bind_for_host(frame)
                    .unwrap_or_else(|error| fail(error, Some(site)));
            }
            _ => Session::run(Some(site), |session| directive::enter(session, frame, outer)),
        }
        if site.construct.is_compute() && frame.target.is_some() {
            Session::run(Some(site), |session| directive::start_compute(session, frame, outer));
        }
        if site.construct.is_compute() {
            self.is_on_device = self.frames[at].target.is_some();
            self.take_turn();
        }
    }

    /// Ends the gang that was running, if one was.
    pub fn next_gang(&mut self, at: usize) -> bool {
        self.end(at + 1);
        let Some(frame) = self.frames.get_mut(at) else { return false };
        private::finish(frame);
        let has_next = frame.begun < frame.gangs.iter().product();
        if has_next {
            frame.begun += 1;
            if frame.target.is_some() {
                watch::tell(&Context::default(), Event::Gang);
            }
            private::start(frame);
        }
        has_next
    }

    /// The running gang's place among those that share the loop of a frame, and their number.
    fn gang(&self, at: usize) -> (u64, u64) {
        let compute = self.frames.iter().take(at).rfind(|it| it.site.construct.is_compute());
        let dimension = self.frames.get(at).and_then(|it| it.site.schedule.gang);
        compute.zip(dimension).map_or((0, 1), |(compute, dimension)| compute.gang(dimension))
    }

    /// The running gang's iterations of the latest loop.
    pub fn share(&self, count: u64) -> Range<u64> {
        let (gang, gangs) = self.gang(self.frames.len().wrapping_sub(1));
        let start = |gang: u64| count / gangs * gang + gang.min(count % gangs);
        start(gang)..start(gang + 1)
    }

    /// False if another gang has it.
    pub fn iteration(&mut self, at: usize) -> bool {
        if self.frames.len() > at + 1 {
            self.end(at + 1);
        }
        let is_ours = self.deal(at);
        if let Some(checker) = watch::checker().filter(|_| is_ours && self.is_on_device) {
            checker.iteration();
        }
        is_ours
    }

    fn deal(&mut self, at: usize) -> bool {
        let Some(frame) = self.frames.get_mut(at) else { return true };
        let (index, schedule) = (frame.begun, frame.site.schedule);
        frame.begun += 1;
        if !schedule.is_dealt {
            return true;
        }
        // Iterations that may depend on each other stay in order, on one gang.
        let chunk = if schedule.is_independent {
            frame.value(Setting::Chunk).unwrap_or(1).max(1) as u64
        } else {
            u64::MAX
        };
        let (gang, gangs) = self.gang(at);
        index / chunk % gangs == gang
    }

    /// Ends the frame `at`, and those inside it.
    pub fn end(&mut self, at: usize) {
        while self.frames.len() > at
            && let Some(mut frame) = self.frames.pop()
        {
            let is_loop = frame.site.construct == Construct::Loop && frame.is_entered;
            if let Some(checker) = watch::checker().filter(|_| is_loop && self.is_on_device) {
                // Its reductions are combined as if in an iteration of their own.
                checker.iteration();
            }
            private::finish(&mut frame);
            if is_loop {
                watch::tell(&Context::default(), Event::EndLoop);
            }
            if frame.site.construct.is_compute() && frame.is_entered {
                self.is_on_device = false;
                self.end_turn();
            }
            if frame.target.is_some() {
                Session::run(Some(frame.site), |session| directive::end(session, &mut frame));
            }
        }
    }

    pub fn take_turn(&mut self) {
        self.turn
            .get_or_insert_with(|| (TURN.lock().unwrap_or_else(PoisonError::into_inner), 0))
            .1 += 1;
    }

    pub fn end_turn(&mut self) {
        self.turn.take_if(|(_, depth)| {
            *depth -= 1;
            *depth == 0
        });
    }
}
