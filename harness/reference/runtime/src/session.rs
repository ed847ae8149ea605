//! The state that all threads share, and one thread's use of it for a directive or a routine.

use crate::declared::Globals;
use crate::devices::{DEVICES, Device};
use crate::error::{Error, Result};
use crate::observe::{self, Context, Happening};
use crate::variable::Data;
use crate::{sharing, thread, watch};
use accord_abi::watch::Event;
use accord_abi::{Habit, Site, device_type};
use accord_events::ErrorClass;
use std::collections::HashSet;
use std::sync::{LazyLock, Mutex, PoisonError};

/// A thread's internal control variables (section 2.3).
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub device_type: i32,
    pub device_number: i32,
    pub default_queue: i32,
}

impl Default for Settings {
    fn default() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|it| !it.trim().is_empty());
        let preferred =
            if sharing::prefers_host() { device_type::HOST } else { device_type::NVIDIA };
        let device_type = match variable("ACC_DEVICE_TYPE").map(|it| device_type::named(&it)) {
            None | Some(Some(device_type::DEFAULT)) => preferred,
            Some(Some(device_type::NOT_HOST)) => device_type::NVIDIA,
            Some(named) => named.unwrap_or(device_type::NONE),
        };
        let device_number =
            variable("ACC_DEVICE_NUM").and_then(|it| it.trim().parse().ok()).unwrap_or(0);
        Self { device_type, device_number, default_queue: 0 }
    }
}

#[derive(Default)]
pub struct Runtime {
    pub devices: [Device; DEVICES],
    pub globals: Globals,
    /// Each with the address of its site and the name of its variable.
    habits: HashSet<(Habit, usize, &'static str)>,
}

pub struct Session<'a> {
    pub runtime: &'a mut Runtime,
    pub settings: Settings,
    pub site: Option<&'static Site>,
    /// The index of the device that is being worked on.
    pub device: usize,
    /// The queue that the work joins. `None` if the host waits for it.
    pub queue: Option<i32>,
    happenings: Vec<(Context, Happening)>,
}

impl Session<'_> {
    /// Observers hear of what happened once the state is unlocked, since they may call routines.
    pub fn run<T>(site: Option<&'static Site>, work: impl FnOnce(&mut Session) -> Result<T>) -> T {
        static RUNTIME: LazyLock<Mutex<Runtime>> = LazyLock::new(Mutex::default);
        observe::start();
        let (result, happenings) = {
            let runtime = &mut *RUNTIME.lock().unwrap_or_else(PoisonError::into_inner);
            let settings = thread::current().settings;
            let mut session =
                Session { runtime, settings, site, device: 0, queue: None, happenings: Vec::new() };
            let result = work(&mut session);
            thread::current().settings = session.settings;
            (result, session.happenings)
        };
        happenings.iter().for_each(|(context, happening)| observe::tell(context, happening));
        result.unwrap_or_else(|error| fail(error, site))
    }

    pub fn context(&self) -> Context {
        Context { site: self.site, device: self.device, queue: self.queue }
    }

    pub fn watch(&self, event: Event) {
        watch::tell(&self.context(), event);
    }

    /// An error about absent data. Under the checker the program goes on, so that one run names all such data.
    pub fn lack(&self, error: Error, name: &'static str, data: &Data) -> Result {
        if watch::checker().is_none()
            || !matches!(error.class, ErrorClass::NotPresent | ErrorClass::PartlyPresent)
        {
            return Err(error);
        }
        self.watch(Event::Lack { class: error.class, name, host: data.section.hull() });
        Ok(())
    }

    pub fn report(&mut self, happening: Happening) {
        if observe::is_wanted() {
            self.happenings.push((self.context(), happening));
        }
    }

    /// Does `work` between the start and the end of a region of this kind.
    pub fn region<T>(
        &mut self,
        kind: accord_events::Construct,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.report(Happening::Began(kind));
        let result = work(self)?;
        self.report(Happening::Ended(kind));
        Ok(result)
    }

    /// Records, once, that the program relies on a habit.
    pub fn rely_on(&mut self, habit: Habit, name: &'static str) {
        self.watch(Event::Rely { habit, name });
        let site = self.site.map_or(0, |it| std::ptr::from_ref(it) as usize);
        if observe::is_wanted() && self.runtime.habits.insert((habit, site, name)) {
            self.report(Happening::Relied { habit, name });
        }
    }

    pub fn device(&mut self) -> &mut Device {
        &mut self.runtime.devices[self.device]
    }
}

pub fn fail(error: Error, site: Option<&'static Site>) -> ! {
    let line = error.line(site);
    let device = thread::current().settings.device_number.clamp(0, DEVICES as i32 - 1) as usize;
    observe::tell(&Context { site, device, queue: None }, &Happening::Failed(error));
    eprintln!("{line}");
    std::process::exit(1)
}
