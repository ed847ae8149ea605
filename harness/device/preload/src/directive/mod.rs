//! Follows one directive or routine, from the program's call to libgomp's return.
//!
//! The mappings are learnt by asking libgomp before and after, so its reference counts and its
//! defects need no model here.

mod entry;
mod names;
mod trace_notes;

pub use entry::{Clause, Directive, Entry, Kind, Table};

use crate::libgomp;
use crate::session::{self, Session};
use accord_debuginfo::Stack;
use accord_events::Site;
use accord_events::raw::Record;
use std::cell::Cell;
use std::sync::{Mutex, Once, PoisonError};

thread_local! {
    /// The thread is in a directive or an OpenACC routine.
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

pub enum Call {
    /// `function` is the construct's version for the host, and `hosts` its argument.
    Compute {
        entries: Vec<Entry>,
        function: u64,
        hosts: u64,
    },
    /// A compute construct whose `if` is false.
    OnHost,
    DataStart(Vec<Entry>),
    DataEnd,
    /// `enter data`, `exit data` and their routines.
    Data(Vec<Entry>),
    Update(Vec<Entry>),
    Memcpy(Entry),
    Allocate,
    Other,
}

/// Runs `forward`, which is the real call.
pub fn follow(describe: impl FnOnce() -> Call, forward: impl Fn() -> u64) -> u64 {
    /// libgomp cannot be asked anything while another thread is in the driver with its lock.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    if IS_INSIDE.get() || !libgomp::is_the_runtime() {
        return forward();
    }
    let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    IS_INSIDE.set(true);
    let result = begin(describe()).then(|| {
        let result = forward();
        session::with(Session::end_directive);
        result
    });
    IS_INSIDE.set(false);
    drop(turn);
    // What runs on the host is host code like any other.
    result.unwrap_or_else(forward)
}

/// Tells whether the call concerns a device.
fn begin(call: Call) -> bool {
    static FIRST: Once = Once::new();
    let (kind, entries) = match call {
        Call::Compute { entries, function, hosts } => (Kind::Compute { function, hosts }, entries),
        Call::OnHost => (Kind::OnHost, Vec::new()),
        Call::DataStart(entries) => (Kind::DataStart, entries),
        Call::DataEnd => (Kind::DataEnd, Vec::new()),
        Call::Data(entries) => (Kind::Data, entries),
        Call::Update(entries) => (Kind::Update, entries),
        Call::Memcpy(entry) => (Kind::Memcpy, vec![entry]),
        Call::Allocate => (Kind::Allocate, Vec::new()),
        Call::Other => (Kind::Other, Vec::new()),
    };
    // Asking starts the device, which a wait or a false `if` would not.
    let needs_device = !entries.is_empty() || matches!(kind, Kind::Compute { .. } | Kind::Allocate);
    let is_on_host = kind == Kind::OnHost || (needs_device && libgomp::shares_memory());
    if needs_device {
        FIRST.call_once(first_use);
    }
    let stack = Stack::capture();
    session::with(|session| {
        let site = session.program.site(&stack);
        let directive = Directive { kind, site, stack, entries, partly_present: None };
        match is_on_host {
            true => session.pass_over(directive),
            false => session.begin_directive(directive),
        }
    });
    !is_on_host
}

/// libgomp has started, so a handler for the exit that is added now runs before its own.
fn first_use() {
    extern "C" fn mapped() {
        if IS_INSIDE.get() {
            session::with(Session::find_new_mappings);
        }
    }
    extern "C" fn at_exit() {
        if IS_INSIDE.get() {
            session::try_with(Session::note_absent_data);
        }
    }
    // SAFETY: the handler stays loaded.
    unsafe { libc::atexit(at_exit) };
    libgomp::after_mapping(mapped);
    if has_remote_ranks() {
        trace_notes::lose_remote_ranks();
    }
}

/// Open MPI and MPICH tell each rank how many there are on its node, and in all.
fn has_remote_ranks() -> bool {
    let count = |name| std::env::var(name).ok()?.parse::<u32>().ok();
    [("OMPI_COMM_WORLD_LOCAL_SIZE", "OMPI_COMM_WORLD_SIZE"), ("MPI_LOCALNRANKS", "PMI_SIZE")]
        .into_iter()
        .any(|(here, all)| count(here).is_some_and(|here| Some(here) < count(all)))
}

impl Session {
    fn pass_over(&mut self, directive: Directive) {
        match directive.kind {
            Kind::DataStart => {
                self.data_constructs().push(Directive { entries: Vec::new(), ..directive })
            }
            Kind::Compute { .. } | Kind::OnHost => trace_notes::ran_on_host(&directive),
            _ => {}
        }
    }

    /// The calling thread's.
    fn data_constructs(&mut self) -> &mut Vec<Directive> {
        // SAFETY: it needs nothing.
        self.data_constructs.entry(unsafe { libc::pthread_self() }).or_default()
    }

    /// GCC gives the end of a `data` construct the line of some earlier statement.
    fn end_of(&mut self, start: Site) -> Site {
        let look_up = || self.sources.end_of_construct(&start).unwrap_or(start.line);
        Site { line: *self.ends.entry(start.clone()).or_insert_with(look_up), ..start }
    }

    fn begin_directive(&mut self, mut directive: Directive) {
        if directive.kind == Kind::DataEnd
            && let Some(start) = self.data_constructs().pop()
        {
            directive.entries = start.entries;
            directive.site = start.site.map(|site| self.end_of(site)).or(directive.site);
        }
        if let Kind::Compute { .. } = directive.kind {
            self.sort_out_firstprivate(&mut directive);
        }
        if directive.kind != Kind::Memcpy {
            for entry in directive.entries.iter_mut().filter(|entry| entry.is_data()) {
                (entry.device, entry.is_new) = (libgomp::device_address(entry.host), false);
            }
            // libgomp cannot be asked once it has begun to stop the program.
            directive.partly_present =
                directive.entries.iter().position(trace_notes::is_partly_present);
        }
        accord_recorder::annotate(Record::DirectiveBegan);
        self.directive = Some(directive);
    }

    /// libgomp's lock must be free.
    fn find_new_mappings(&mut self) {
        for entry in self.directive.iter_mut().flat_map(|it| &mut it.entries) {
            if entry.is_data() && entry.device.is_none() && entry.clause != Clause::UseDevice {
                entry.device = libgomp::device_address(entry.host);
                let can_map = matches!(entry.clause, Clause::Data { .. } | Clause::Adopt);
                entry.is_new = can_map && entry.bytes > 0 && entry.device.is_some();
            }
        }
    }

    fn end_directive(&mut self) {
        self.find_new_mappings();
        let Some(mut directive) = self.directive.take() else { return };
        self.name_copies(&mut directive);
        if directive.kind == Kind::DataStart {
            self.data_constructs().push(directive);
        }
    }
}
