//! An implementation as the reducer tries it: with flags added, and no trace.

use super::Behaviour;
use super::objects::{Objects, can_be_built_apart};
use crate::Tools;
use crate::ticket::Reproducer;
use accord_engine::session::Setup;
use accord_engine::{Platform, Suite};
use accord_events::Language;
use accord_run::build::recipe::{Call, EXECUTABLE};
use accord_run::build::{Builder, Needs};
use accord_run::execute::{Executor, Job};
use accord_run::process::Finished;
use accord_run::runner::{Toolchain, Wanted};
use accord_run::tracer::Tracer;
use accord_run::{Code, Error, Requirement, Result, files};
use regex::regex;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub(crate) fn is_mpi(program: &Code) -> bool {
    let mpi = regex!(r"(?i)\b(mpi_init|mpif?\.h\b|use\s+mpi(_f08)?\b)");
    program.sources.iter().any(|source| mpi.is_match(&source.text))
}

pub(super) type FlagTest = fn(&str) -> bool;

/// Once it is set, a build or a run that goes on past it ends with [`Error::Interrupted`].
#[derive(Debug, Clone, Default)]
pub struct Deadline(Arc<OnceLock<Instant>>);

impl Deadline {
    pub(crate) fn set(&self, end: Instant) {
        self.0.get_or_init(|| end);
    }

    /// As much of `timeout` as is left.
    fn allows(&self, timeout: Duration) -> Result<Duration> {
        let Some(end) = self.0.get() else { return Ok(timeout) };
        let left = end.checked_duration_since(Instant::now()).ok_or(Error::Interrupted)?;
        Ok(left.min(timeout))
    }

    /// What was cut short says nothing of the program.
    fn unless_past<T>(&self, result: T) -> Result<T> {
        self.allows(Duration::ZERO).map(|_| result)
    }
}

#[derive(Clone)]
pub(crate) struct Implementation {
    pub builder: Builder,
    pub executor: Executor,
    /// They go after the program's own.
    pub flags: Vec<String>,
    /// Which of the program's own flags this compiler gets.
    pub takes_flag: FlagTest,
    /// It is no MPI wrapper, though the tested compiler may be one.
    needs_mpi_flags: bool,
    deadline: Deadline,
    /// `None` if each build starts afresh.
    objects: Option<Objects>,
}

/// A program in a folder of its own.
pub(crate) struct Built {
    pub folder: TempDir,
    pub compiler: Finished,
}

fn with_mpi_flags(program: &Code) -> Code {
    let mut code = program.clone();
    code.requires.extend(code.ranks.map(|_| Requirement::Mpi));
    code
}

fn builder_for(tools: Tools, wanted: Wanted, program: &Code) -> Result<Builder> {
    let setup = Setup { compilers: wanted, ..tools.setup.clone() };
    let builder = setup.builder(tools.home, &Needs::of([program]))?;
    match builder.toolchain.obstacle(program) {
        Some(obstacle) => Err(Error::Setup(format!("the program cannot be built: {obstacle}"))),
        None => Ok(builder),
    }
}

impl Implementation {
    /// For compilers whose programs need no device, and so no launcher.
    pub fn on_host(tools: Tools, wanted: Wanted, program: &Code, scratch: &Path) -> Result<Self> {
        let builder = builder_for(tools, wanted, &with_mpi_flags(program))?;
        let options = tools.setup.running.clone();
        let mut executor = Executor::new(&builder.toolchain.profile, options, scratch)?;
        executor.launcher.clear();
        Ok(Self { needs_mpi_flags: true, ..Self::new(tools, builder, executor) })
    }

    pub fn on_device(
        tools: Tools,
        wanted: Wanted,
        program: &Code,
        scratch: &Path,
    ) -> Result<(Self, Platform)> {
        let builder = builder_for(tools, wanted, program)?;
        let suite = Suite::open(builder.clone().into(), tools.setup.running.clone(), scratch)?;
        Ok((Self::new(tools, builder, suite.untraced_executor()?), suite.platform))
    }

    fn new(tools: Tools, mut builder: Builder, executor: Executor) -> Self {
        builder.toolchain.profile.feedback = None;
        let (flags, deadline) = (Vec::new(), tools.deadline.clone());
        Self {
            builder,
            executor,
            flags,
            takes_flag: |_| true,
            needs_mpi_flags: false,
            deadline,
            objects: Some(Objects::default()),
        }
    }

    pub fn with_flags(mut self, flags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.flags.extend(flags.into_iter().map(Into::into));
        self
    }

    /// The same, but it takes no object from an earlier build, and gives each command as a ticket has it.
    pub fn alone(&self) -> Self {
        Self { objects: None, ..self.clone() }
    }

    /// The same with a store of its own for objects, as it is about to get other flags.
    pub fn apart(&self) -> Self {
        Self { objects: Some(Objects::default()), ..self.clone() }
    }

    pub fn toolchain(&self) -> &Toolchain {
        &self.builder.toolchain
    }

    pub fn is_gcc(&self) -> bool {
        let profile = &self.toolchain().profile;
        profile.virtual_gpu || profile.implementation == "gcc"
    }

    /// A candidate that takes far longer than the original did is given up.
    pub fn limit_to(&mut self, build_seconds: f64, run_seconds: Option<f64>) {
        let generous = |least: f64, seconds: f64| Duration::from_secs_f64(least + 5.0 * seconds);
        self.builder.timeout = self.builder.timeout.min(generous(30.0, build_seconds));
        if let Some(seconds) = run_seconds {
            let timeout = &mut self.executor.options.timeout;
            *timeout = generous(3.0, seconds).min(*timeout);
        }
    }

    /// What the compiler says of its release and how it was configured.
    pub fn details(&self, language: Language) -> Result<String> {
        let query = self.toolchain().profile.version.as_ref().filter(|_| !self.is_gcc());
        let args = query.map_or(vec!["-v".to_owned()], |query| query.args.clone());
        Ok(self.builder.compile(&[Call { language, args }], &self.executor.scratch)?.output())
    }

    pub fn build(&self, reproducer: &Reproducer) -> Result<Built> {
        let folder = files::scratch_in(&self.executor.scratch)?;
        let code = &reproducer.program.code;
        let mut code = if self.needs_mpi_flags { with_mpi_flags(code) } else { code.clone() };
        code.flags.retain(|flag| (self.takes_flag)(flag));
        let timely = || {
            let mut builder = self.builder.clone();
            builder.timeout = self.deadline.allows(builder.timeout)?;
            Ok::<_, Error>(builder)
        };
        let compiler = match self.objects.as_ref().filter(|_| can_be_built_apart(&code)) {
            Some(objects) => {
                let compile =
                    |call: &Call| timely()?.compile(std::slice::from_ref(call), folder.path());
                let is_gcc = self.is_gcc() || self.toolchain().profile.reference;
                objects.build(
                    &self.builder,
                    is_gcc,
                    (&code, &self.flags),
                    folder.path(),
                    compile,
                )?
            }
            None => timely()?.build_in(folder.path(), &code, &self.flags)?,
        };
        self.deadline.unless_past(Built { folder, compiler })
    }

    fn finish(&self, mut job: Job) -> Result<Finished> {
        job.invocation.timeout = self.deadline.allows(job.invocation.timeout)?;
        self.deadline.unless_past(self.executor.run(&Tracer::None, &job)?.finished)
    }

    /// Runs a command of the user's in the folder of a build.
    pub fn run_beside(
        &self,
        reproducer: &Reproducer,
        built: &Built,
        argv: Vec<OsString>,
    ) -> Result<Finished> {
        let mut job = self.executor.job_for(&reproducer.program.code, argv);
        job.invocation.folder = Some(built.folder.path().to_owned());
        job.inputs = &reproducer.inputs;
        self.finish(job)
    }

    pub fn run(&self, reproducer: &Reproducer, built: &Built) -> Result<Finished> {
        let mut job = self.executor.job(&reproducer.program.code, &built.executable());
        (job.inputs, job.stdin) = (&reproducer.inputs, reproducer.stdin.as_ref());
        self.finish(job)
    }

    /// Runs what was built, if that is a program.
    pub fn behaviour(&self, reproducer: &Reproducer, built: &Built) -> Result<Behaviour> {
        Ok(match built.compiler.succeeded() {
            false => Behaviour::NotBuilt(built.compiler.clone()),
            true if built.is_program(reproducer) => Behaviour::Ran(self.run(reproducer, built)?),
            true => Behaviour::Compiled,
        })
    }

    pub fn try_out(&self, reproducer: &Reproducer) -> Result<Behaviour> {
        self.behaviour(reproducer, &self.build(reproducer)?)
    }
}

impl Built {
    /// With `-c`, the file of that name is an object.
    pub fn is_program(&self, reproducer: &Reproducer) -> bool {
        self.executable().is_file() && reproducer.program.flags.iter().all(|flag| flag != "-c")
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.path().join(EXECUTABLE)
    }
}
