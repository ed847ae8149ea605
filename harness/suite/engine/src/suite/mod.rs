//! A builder and a tracer that are known to work together.

mod capabilities;
mod fingerprint;
mod trial;

use crate::expected::Expectations;
use crate::judge::judge;
use crate::platform::{describe_runtime, driver_version};
use crate::{Attempt, Evidence, Execution, Outcome, Planned, Platform, Program, Supply};
use accord_events::Language;
use accord_reference::Backend;
use accord_run::execute::{Executor, Job, RunOptions};
use accord_run::loader::Loaded;
use accord_run::tracer::Tracer;
use accord_run::{Environment, Error, Result, files};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use trial::TracerSearch;

pub struct Suite {
    pub platform: Platform,
    pub supply: Supply,
    executor: Executor,
    tracer: Tracer,
    /// The reference implementation, which gives programs with no scenario their baseline.
    pub(crate) reference: Option<Box<Suite>>,
    setup_digests: OnceLock<BTreeMap<Language, blake3::Hash>>,
    complaints: capabilities::Complaints,
    secrets: accord_run::secrets::Secrets,
}

/// The shared libraries that programs like `probe` get, in the order in which they are found.
fn libraries(supply: &Supply, probe: Option<&PathBuf>, env: &Environment) -> Vec<PathBuf> {
    match supply.bundle() {
        Some(bundle) => files::walk(&bundle.libraries()).ok(),
        None => probe.and_then(|probe| Some(Loaded::by(probe, env)?.libraries)),
    }
    .unwrap_or_default()
}

impl Suite {
    /// Programs run in folders under `scratch`, which a launcher's nodes must share.
    pub fn open(supply: Supply, options: RunOptions, scratch: &Path) -> Result<Self> {
        let toolchain = supply.toolchain();
        let mut executor = Executor::new(&toolchain.profile, options, scratch)?;
        if let Some(bundle) = supply.bundle() {
            executor.use_libraries(&bundle.libraries(), bundle.starter())?;
        }
        let trial = TracerSearch { executor: &executor, supply: &supply }.choose()?;
        let refused_flags = supply.refused_flags().iter().map(ToString::to_string);
        let (kind, on_device) = (trial.tracer.kind(), trial.on_device());
        if on_device {
            executor.env.extend(&toolchain.profile.device_env);
        }
        let mut secrets = toolchain.secrets();
        secrets.add_words(&executor.launcher);
        let toolchain = toolchain.withheld();
        let secrets = secrets.beside(&toolchain);
        let missing = supply.bundle().and_then(|bundle| bundle.missing_settings());
        let mut passed_over: Vec<_> =
            refused_flags.chain(trial.passed_over).chain(missing).collect();
        passed_over.iter_mut().for_each(|why| secrets.hide(why));
        let libraries = libraries(&supply, supply.probes().values().next(), &executor.env);
        let unnamed_device = match (on_device, toolchain.profile.reference) {
            (true, true) => accord_events::raw::REFERENCE_DEVICE,
            (true, false) => "a device",
            _ if toolchain.compilers.values().all(|it| it.front_end_only) => "no device",
            (false, _) => "the host",
        };
        let platform = Platform {
            tracer: kind,
            tracer_version: trial.origin.version,
            passed_over,
            device: trial.origin.device.unwrap_or(unnamed_device.into()),
            driver: driver_version()
                .filter(|_| on_device && !kind.is_simulated() && !toolchain.profile.reference),
            runtime: describe_runtime(&toolchain, libraries),
            probes: trial.probes,
            toolchain,
        };
        Ok(Self {
            platform,
            supply,
            executor,
            tracer: trial.tracer,
            reference: None,
            setup_digests: OnceLock::new(),
            complaints: Default::default(),
            secrets,
        })
    }

    /// Starts programs on the suite's device as it does itself, for a caller that wants no trace.
    pub fn untraced_executor(&self) -> Result<Executor> {
        let mut executor = self.executor.clone();
        self.tracer.supply_driver(&mut executor.env)?;
        Ok(executor)
    }

    /// What the driver said, if it has refused a context and so made programs run one at a time.
    pub fn refusal(&self) -> Option<&str> {
        self.executor.refusal.get().map(String::as_str)
    }

    /// Builds and runs a program. What costs only this program is in the attempt, not an error.
    pub fn attempt(&self, program: &Program) -> Result<Attempt> {
        let mut attempt = Attempt { obstacle: self.obstacle(program)?, ..Attempt::default() };
        if attempt.obstacle.is_none() {
            match self.fill(program, &mut attempt) {
                Err(Error::Program(fault)) => attempt.fault = Some(fault),
                other => other?,
            }
        }
        attempt.fingerprint = Some(self.fingerprint(program, attempt.builds.as_ref()));
        attempt.hide(&self.secrets.beside(program));
        Ok(attempt)
    }

    /// Runs a program, and those of its `group` that it is compared with, and stores nothing.
    pub fn judge(
        &self,
        program: &Program,
        group: &[Planned],
        expectations: &Expectations,
    ) -> Result<(Outcome, Evidence)> {
        let gather = |program: &Program| {
            Ok(Evidence { attempt: self.attempt(program)?, program: program.clone() })
        };
        let is_needed =
            |other: &&Program| program.relatives().any(|name| other.id.variant() == Some(name));
        let relatives = group.iter().map(|planned| &planned.program).filter(is_needed).map(gather);
        let (relatives, evidence) = (relatives.collect::<Result<Vec<_>>>()?, gather(program)?);
        Ok((judge(&evidence, &relatives, &self.platform, expectations), evidence))
    }

    fn fill(&self, program: &Program, attempt: &mut Attempt) -> Result<()> {
        let builds = attempt.builds.insert(self.supply.build(program)?);
        let Some(executable) =
            builds.main.executable.clone().filter(|_| !program.expects_rejection())
        else {
            return Ok(());
        };
        let ending = attempt.run.insert(self.execute(program, &executable)?).finished.ending;
        attempt.shortage =
            self.executor.shortage(&self.tracer, &program.code, &executable, ending)?;
        // The CUDA back end needs a driver, which the reference's tracer does not have.
        let measured = program.measure_reference
            && self.platform.tracer.sees_driver()
            && !self.platform.is_reference();
        if let Some(scenario) = program.scenario.as_ref().filter(|_| measured) {
            let predicted =
                accord_reference::execute(scenario, program.language, Backend::Memory, &mut |_| {});
            attempt.predicted = predicted.map_err(|error| Error::Program(error.to_string()))?;
            let scratch = files::scratch_in(&self.executor.scratch)?;
            let file = scratch.path().join("scenario.json");
            files::write(&file, serde_json::to_vec(scenario).unwrap_or_default())?;
            let (accord, language) =
                (self.executor.options.accord.clone(), program.language.to_string());
            let argv = vec![
                accord.into(),
                "reference".into(),
                file.into(),
                "--language".into(),
                language.into(),
            ];
            attempt.reference = Some(self.trace(program, self.executor.job_for(program, argv))?);
        } else if let Some(reference) = self
            .reference
            .as_ref()
            .filter(|_| program.measure_reference && program.scenario.is_none())
        {
            let plain = Program { measure_reference: false, ..program.clone() };
            attempt.reference = reference.attempt(&plain)?.run;
        }
        Ok(())
    }

    /// Runs an executable that was built for `program`.
    pub fn execute(&self, program: &Program, executable: &Path) -> Result<Execution> {
        self.trace(program, self.executor.job(program, executable))
    }

    fn trace(&self, program: &Program, mut job: Job) -> Result<Execution> {
        job.is_timed = program.is_timed();
        self.executor.run(&self.tracer, &job).map(Execution::from)
    }
}
