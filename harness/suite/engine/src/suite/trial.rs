//! Chooses a tracer by running the probes under it.

use crate::{Execution, Probe, Supply};
use accord_events::{Activity, Language, Origin, Trace};
use accord_run::execute::Executor;
use accord_run::machine::refused_context;
use accord_run::tracer::{Tracer, TracerKind};
use accord_run::{Code, Error, Result};
use std::collections::BTreeMap;
use std::time::Duration;

const PROBE_TIMEOUT: Duration = Duration::from_secs(120);

/// A tracer, with what the probes found under it.
pub(super) struct Trial {
    pub tracer: Tracer,
    pub origin: Origin,
    pub probes: BTreeMap<Language, Probe>,
    /// Why each tracer that was tried before it did not work.
    pub passed_over: Vec<String>,
}

impl Trial {
    pub fn on_device(&self) -> bool {
        self.probes.values().any(|probe| probe.on_device)
    }
}

/// Whether `trace` shows what the probe says that it did.
fn check_trace(trace: &Trace, probe: Probe, kind: TracerKind) -> Result<()> {
    let saw = |wanted: fn(&Activity) -> bool| trace.events.iter().any(|e| wanted(&e.activity));
    let launched = saw(|activity| matches!(activity, Activity::Launch(_)));
    let uploaded = saw(|activity| matches!(activity, Activity::Upload(_)));
    match &trace.lost {
        _ if !probe.on_device && kind == TracerKind::Virtual => Err(Error::NoOffloading(
            "programs stay on the host; install the compiler's nvptx offloading (Debian: gcc-N-offload-nvptx)".into(),
        )),
        _ if !probe.on_device => {
            Err(Error::NoOffloading("programs find no GPU, and run on the host".into()))
        }
        Some(reason) => Err(Error::Tracer(reason.clone())),
        None if !launched || (probe.separate_memory && !uploaded) => {
            Err(Error::Tracer("it did not see a minimal program's copies and kernel".into()))
        }
        None => Ok(()),
    }
}

pub(super) struct TracerSearch<'a> {
    pub executor: &'a Executor,
    pub supply: &'a Supply,
}

impl TracerSearch<'_> {
    fn run_probe(
        &self,
        language: Language,
        tracer: &Tracer,
        device: Option<&str>,
    ) -> Result<Execution> {
        let code = Code::new(language, Vec::new());
        let mut job = self.executor.job(&code, &self.supply.probes()[&language]);
        job.invocation.timeout = PROBE_TIMEOUT;
        if let Some(device) = device {
            job.invocation.env.set("ACC_DEVICE_TYPE", device);
        }
        self.executor.run(tracer, &job).map(Execution::from)
    }

    fn try_tracer(&self, tracer: Tracer) -> Result<Trial> {
        let (origin, probes, passed_over) = Default::default();
        let mut trial = Trial { tracer, origin, probes, passed_over };
        for language in self.supply.probes().keys() {
            let execution = self.run_probe(*language, &trial.tracer, None)?;
            if let Some(line) = refused_context(&execution.finished) {
                return Err(Error::DeviceBusy(line));
            }
            let Execution { finished, trace } = execution;
            let probe = Probe::read(&finished.stdout).ok_or_else(|| {
                let said = finished.output().split_whitespace().collect::<Vec<_>>().join(" ");
                let ending = finished.ending;
                Error::Tracer(format!("a minimal {language} program {ending}: {said:.400}"))
            })?;
            trial.probes.insert(*language, probe);
            if let Some(trace) = trace {
                check_trace(&trace, probe, trial.tracer.kind())?;
                trial.origin = trace.origin;
            }
        }
        Ok(trial)
    }

    fn installations(&self, kind: TracerKind) -> Result<Vec<Tracer>> {
        let (profile, options) = (&self.supply.toolchain().profile, &self.executor.options);
        // Tracers are also sought beside the compilers on the PATH, and these may not be there.
        let mut env = self.executor.env.clone();
        let compilers = self.supply.toolchain().compilers.values();
        let folders = env.get("PATH").into_iter().flat_map(std::env::split_paths);
        let folders = folders.chain(compilers.map(|compiler| compiler.path.with_file_name("")));
        if let Ok(path) = std::env::join_paths(folders) {
            env.set("PATH", path);
        }
        Tracer::find_all(kind, Some(profile), options.libraries, &options.cache, &env)
    }

    /// Tries each installation of a tracer, since a machine often has some that its driver refuses.
    fn try_kind(&self, kind: TracerKind) -> Result<Trial> {
        let mut reasons = Vec::new();
        for tracer in self.installations(kind)? {
            let place = tracer.installation().map(|path| format!("{}: ", path.display()));
            match self.try_tracer(tracer) {
                Err(Error::Tracer(reason)) => reasons.push(place.unwrap_or_default() + &reason),
                Err(other) => return Err(other),
                Ok(trial) => {
                    let passed_over = reasons.iter().map(|why| format!("{kind}: {why}")).collect();
                    return Ok(Trial { passed_over, ..trial });
                }
            }
        }
        Err(Error::Tracer(reasons.join("; ")))
    }

    fn best_tracer(&self) -> Result<Trial> {
        use TracerKind::{Cupti, Log, Nsys, Reference, Virtual};
        if self.supply.toolchain().profile.reference {
            return self.try_kind(Reference);
        }
        let bare = self.try_tracer(Tracer::None);
        let (kinds, mut reasons) = match &bare {
            Err(Error::DeviceBusy(_)) => return bare,
            _ if self.supply.probes().is_empty() => {
                (&[][..], vec!["the compilers make no programs, so nothing runs".to_owned()])
            }
            Ok(bare) if bare.on_device() => (&[Cupti, Nsys, Log][..], Vec::new()),
            _ => (&[Virtual][..], vec!["programs find no GPU".to_owned()]),
        };
        for kind in kinds {
            match self.try_kind(*kind) {
                Err(Error::Tracer(reason) | Error::NoOffloading(reason)) => {
                    reasons.push(format!("{kind}: {reason}"))
                }
                Err(other) => return Err(other),
                Ok(trial) => {
                    return Ok(Trial {
                        passed_over: [reasons, trial.passed_over].concat(),
                        ..trial
                    });
                }
            }
        }
        Ok(Trial { passed_over: reasons, ..bare? })
    }

    /// Whether programs that do not run as they are do run on the host. A runtime that finds a
    /// device stops a program which has no code for it.
    fn runs_only_on_the_host(&self) -> bool {
        let runs = |tracer: &Tracer, device: Option<&str>| {
            self.supply.probes().keys().all(|language| {
                self.run_probe(*language, tracer, device).is_ok_and(|run| run.finished.succeeded())
            })
        };
        let kind = self.executor.options.tracer.filter(|kind| *kind == TracerKind::Virtual);
        let bare = self.installations(kind.unwrap_or(TracerKind::None));
        bare.iter().flatten().any(|tracer| !runs(tracer, None) && runs(tracer, Some("host")))
    }

    /// The tracer that was asked for, or else the best that works.
    pub fn choose(&self) -> Result<Trial> {
        let (tried, opening, advice) = match self.executor.options.tracer {
            None => (self.best_tracer(), String::new(), ""),
            Some(kind) => (
                self.try_kind(kind),
                format!("the tracer {kind} does not work here: "),
                "; `--tracer auto` takes one that does",
            ),
        };
        let refusals = self.supply.refused_flags().iter();
        let refusals: String = refusals.map(|refused| format!("\n  {refused}")).collect();
        tried.map_err(|error| match error {
            Error::Tracer(why) if self.runs_only_on_the_host() => Error::NoOffloading(format!(
                "programs run on the host, and not on the device: {why}{refusals}"
            )),
            Error::Tracer(why) => Error::Tracer(format!("{opening}{why}{advice}{refusals}")),
            Error::NoOffloading(why) => Error::NoOffloading(format!("{opening}{why}{refusals}")),
            other => other,
        })
    }
}
