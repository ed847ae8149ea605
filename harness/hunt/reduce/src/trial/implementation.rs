//! An implementation as the reducer tries it: with flags added, and no trace.

use super::Behaviour;
use crate::Tools;
use crate::ticket::Reproducer;
use accord_engine::session::Setup;
use accord_engine::{Platform, Suite};
use accord_events::Language;
use accord_run::build::recipe::{Call, EXECUTABLE};
use accord_run::build::{Builder, Needs};
use accord_run::execute::Executor;
use accord_run::process::Finished;
use accord_run::runner::{Toolchain, Wanted};
use accord_run::tracer::Tracer;
use accord_run::{Code, Error, Result, files};
use regex::regex;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

pub(crate) fn is_mpi(program: &Code) -> bool {
    let mpi = regex!(r"(?i)\b(mpi_init|mpif?\.h\b|use\s+mpi(_f08)?\b)");
    program.sources.iter().any(|source| mpi.is_match(&source.text))
}

#[derive(Clone)]
pub(crate) struct Implementation {
    pub builder: Builder,
    pub executor: Executor,
    /// They go after the program's own.
    pub flags: Vec<String>,
    /// Which of the program's own flags this compiler gets.
    pub takes_flag: fn(&str) -> bool,
}

/// A program in a folder of its own.
pub(crate) struct Built {
    pub folder: TempDir,
    pub compiler: Finished,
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
        let builder = builder_for(tools, wanted, program)?;
        let options = tools.setup.running.clone();
        let mut executor = Executor::new(&builder.toolchain.profile, options, scratch)?;
        executor.launcher.clear();
        Ok(Self::new(builder, executor))
    }

    pub fn on_device(
        tools: Tools,
        wanted: Wanted,
        program: &Code,
        scratch: &Path,
    ) -> Result<(Self, Platform)> {
        let builder = builder_for(tools, wanted, program)?;
        let suite = Suite::open(builder.clone().into(), tools.setup.running.clone(), scratch)?;
        Ok((Self::new(builder, suite.untraced_executor()?), suite.platform))
    }

    fn new(mut builder: Builder, executor: Executor) -> Self {
        builder.toolchain.profile.feedback = None;
        Self { builder, executor, flags: Vec::new(), takes_flag: |_| true }
    }

    pub fn with_flags(mut self, flags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.flags.extend(flags.into_iter().map(Into::into));
        self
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
        let mut code = reproducer.program.code.clone();
        code.flags.retain(|flag| (self.takes_flag)(flag));
        let compiler = self.builder.build_in(folder.path(), &code, &self.flags)?;
        Ok(Built { folder, compiler })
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
        Ok(self.executor.run(&Tracer::None, &job)?.finished)
    }

    pub fn run(&self, reproducer: &Reproducer, built: &Built) -> Result<Finished> {
        let mut job = self.executor.job(&reproducer.program.code, &built.executable());
        (job.inputs, job.stdin) = (&reproducer.inputs, reproducer.stdin.as_ref());
        Ok(self.executor.run(&Tracer::None, &job)?.finished)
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
