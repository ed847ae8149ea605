//! `accord trace`.

use crate::options::{Places, TracerChoice};
use crate::{Exit, outputs, packed};
use accord_events::Activity;
use accord_run::files::OutputFile;
use accord_run::process::{Finished, Foreground, Invocation};
use accord_run::tracer::{self, Tracer, TracerKind, preload};
use accord_run::{Environment, Error, Result, files, process};
use clap::Args;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Debug, Args)]
pub struct Trace {
    /// The events file to write
    #[arg(long, value_name = "FILE")]
    events: PathBuf,
    /// An nsys report or export, or a run-time log, in place of a program
    #[arg(
        long,
        value_name = "REPORT",
        conflicts_with = "program",
        required_unless_present = "program"
    )]
    from: Option<PathBuf>,
    #[command(flatten)]
    live: Live,
}

/// A program to trace.
#[derive(Debug, Args)]
pub struct Live {
    #[arg(long, value_enum, default_value_t, ignore_case = true, env = "ACCORD_TRACER")]
    tracer: TracerChoice,
    #[command(flatten)]
    places: Places,
    #[arg(last = true, value_name = "PROGRAM")]
    pub program: Vec<OsString>,
}

fn has_gpu() -> bool {
    ["/dev/nvidiactl", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}

fn collect(tracer: &Tracer, finished: &mut Finished, scratch: &Path) -> accord_events::Trace {
    let raw = tracer.conclude(finished, scratch);
    raw.map(|raw| accord_readers::collect(&raw, finished)).unwrap_or_default()
}

/// Whether `tracer` sees the copy that the reference runtime makes for a minimal scenario.
fn sees_a_copy(tracer: &Tracer, env: &Environment) -> Result<bool> {
    const SCENARIO: &str = "{arrays: {a: {len: 1000}}, steps: [{data: {copyin: [a], steps: []}}]}";
    let scratch = files::scratch_in(&std::env::temp_dir())?;
    let scenario = scratch.path().join("scenario.yaml");
    files::write(&scenario, SCENARIO)?;
    let accord = std::env::current_exe().map_err(Error::io("accord"))?;
    let argv = [accord, "reference".into(), scenario];
    let mut invocation = Invocation::new(argv, env.clone(), Duration::from_secs(60));
    tracer.attach(&mut invocation, scratch.path())?;
    let trace = collect(tracer, &mut invocation.run()?, scratch.path());
    Ok(trace.lost.is_none() && trace.events.iter().any(|e| e.activity.transfer().is_some()))
}

/// The user's program runs once, so installations are tried beforehand. If none works, the trace
/// under the first says why.
fn first_that_works(mut all: Vec<Tracer>, env: &Environment) -> Result<Tracer> {
    if all.len() > 1 {
        for tracer in &all {
            if sees_a_copy(tracer, env)? {
                return Ok(tracer.clone());
            }
        }
    }
    Ok(all.swap_remove(0))
}

impl Live {
    fn find_tracer(&self, env: &Environment) -> Result<Tracer> {
        let find = |kind| {
            let all = Tracer::find_all(kind, None, packed::LIBRARIES, &self.places.cache(), env)?;
            first_that_works(all, env)
        };
        match self.tracer.kind() {
            Some(TracerKind::Log | TracerKind::None) => Err(Error::Setup(
                "this tracer records nothing by itself; to read a runtime's log, name its file"
                    .into(),
            )),
            Some(kind) => find(kind),
            None => {
                let tracer = if tracer::starts_the_reference(&self.program, env) {
                    return find(TracerKind::Reference);
                } else if has_gpu() {
                    find(TracerKind::Cupti).or_else(|_| find(TracerKind::Nsys))
                } else {
                    find(TracerKind::Virtual)
                };
                tracer.inspect(|tracer| warn!("tracer {}", tracer.kind()))
            }
        }
    }

    /// Runs the program with the user's own environment, input and output.
    pub fn trace(&self) -> Result<(accord_events::Trace, Foreground)> {
        // Ctrl-C reaches the program too; what it did until then is still worth writing.
        process::catch_interrupts()?;
        let env = Environment::inherited();
        let mut tracer = self.find_tracer(&env)?;
        let scratch = files::scratch_in(&std::env::temp_dir())?;
        let mut invocation = Invocation::new(&self.program, env, Duration::MAX);
        // A script may start a program that was built on the reference, whatever the tracer.
        Tracer::Reference.attach(&mut invocation, scratch.path())?;
        tracer.attach(&mut invocation, scratch.path())?;
        if matches!(tracer.kind(), TracerKind::Virtual | TracerKind::Cupti) {
            preload(&mut invocation.env, packed::PRELOAD, &self.places.cache())?;
        }
        let ran = invocation.run_in_foreground()?;
        let (stdout, stderr) = Default::default();
        let mut finished =
            Finished { ending: ran.ending, stdout, stderr, truncated: false, seconds: 0.0 };
        if tracer.kind() == TracerKind::Reference || tracer::reference_has_run(scratch.path()) {
            tracer = Tracer::Reference;
            warn!("tracer reference, on the device {}", accord_events::raw::REFERENCE_DEVICE);
        }
        let mut trace = collect(&tracer, &mut finished, scratch.path());
        if let Some(signal) = ran.stopped_by {
            trace.lost = Some(format!("signal {signal} cut the run short"));
        }
        let is_sign_of_device = |activity: &Activity| {
            activity.work_stream().is_some()
                || activity.describe_stop().is_some()
                || matches!(activity, Activity::Unsupported { .. })
        };
        if trace.lost.is_none() && !trace.events.iter().any(|it| is_sign_of_device(&it.activity)) {
            warn!("the program gave no work to a device; it may have run on the host");
        }
        Ok((trace, Foreground { ending: finished.ending, ..ran }))
    }
}

/// Says what makes a trace less than whole, and whether it cannot be trusted at all.
pub fn caveats(trace: &accord_events::Trace) -> bool {
    let mut spoilt = trace.lost.is_some();
    trace.lost.iter().for_each(|reason| warn!("events are missing: {reason}"));
    for event in &trace.events {
        match &event.activity {
            Activity::Unread { text } => warn!("not understood: {}", crate::console::inert(text)),
            Activity::Unsupported { .. } => spoilt = true,
            _ => {}
        }
    }
    spoilt
}

impl Trace {
    pub fn execute(self) -> Result<Exit> {
        let events = OutputFile::new(&self.events, outputs::EVENTS)?;
        let (trace, status) = match &self.from {
            Some(report) => (accord_readers::read_report(report)?, 0),
            None => self.live.trace().map(|(trace, ran)| (trace, ran.status()))?,
        };
        let spoilt = caveats(&trace);
        events.write_with(|file| trace.write(file))?;
        let nothing_to_show = spoilt && trace.events.is_empty();
        Ok(if nothing_to_show && status == 0 { Exit::BadSetup } else { Exit::Passed(status) })
    }
}
