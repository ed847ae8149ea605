//! Starts programs: with the runner's environment and launchers, and when the GPU can take them.

mod turns;

use crate::launcher;
use crate::machine::shortage::Shortage;
use crate::machine::{self, refused_context};
use crate::process::{Ending, Finished, Invocation};
use crate::runner::{Mpi, Profile};
use crate::tracer::{self, Libraries, RawTrace, Tracer, TracerKind};
use crate::{Code, Environment, Error, Pattern, RelativePath, Requirement, Result, files};
use accord_events::raw::{LIMIT_VARIABLE, TracerFailure};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use turns::{Sharing, Turns};

/// How long a program that runs alone keeps asking for a context, unless its time-out is shorter.
const PATIENCE: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(200);

/// The limit on the raw trace of a catalog's program, which is about 100,000 events.
const MAX_TRACE_BYTES: u64 = 32 << 20;

/// The driver makes one context at a time, and more programs than this only slow each other down.
const PROGRAMS_ON_A_GPU: usize = 6;

/// The number of hardware queues in a context. Making the default 8 is most of a short program's time.
const CONNECTIONS: &str = "CUDA_DEVICE_MAX_CONNECTIONS";

/// With these, Open MPI does not search the machine for fast networks, which is most of a short program's time.
const NO_FAST_NETWORK: [(&str, &str); 2] =
    [("OMPI_MCA_pml", "ob1"), ("HWLOC_COMPONENTS", "-linuxio,-pci")];

#[derive(Debug, Clone)]
pub struct RunOptions {
    /// `None` chooses the best that works.
    pub tracer: Option<TracerKind>,
    pub timeout: Duration,
    /// Replaces the runner's.
    pub launcher: Option<Vec<String>>,
    pub cache: PathBuf,
    pub libraries: Libraries,
    /// The `accord` binary, which holds the reference runtime.
    pub accord: PathBuf,
}

/// One start of a program, in a fresh folder unless its invocation names one.
#[derive(Debug, Clone)]
pub struct Job<'a> {
    pub invocation: Invocation,
    /// The files that it finds in its folder.
    pub inputs: &'a [(RelativePath, Vec<u8>)],
    /// The one of `inputs` that is its standard input.
    pub stdin: Option<&'a RelativePath>,
    /// Its times are judged, so nothing else may be on the GPU.
    pub is_timed: bool,
    /// Streams that share a hardware queue run in order, which could hide a lost wait.
    uses_streams: bool,
    uses_mpi: bool,
}

/// A program that has ended.
pub struct Ran {
    pub finished: Finished,
    pub trace: Option<RawTrace>,
    /// It holds the trace.
    _scratch: TempDir,
}

/// What every execution of a run shares. Its clones take turns with it.
#[derive(Clone)]
pub struct Executor {
    pub env: Environment,
    pub launcher: Vec<String>,
    pub options: RunOptions,
    /// Where programs get their folders, which a launcher's nodes must share.
    pub scratch: PathBuf,
    /// What starts programs on a C library of their own.
    starter: Option<PathBuf>,
    mpi: Option<Mpi>,
    hangs_after: Option<Pattern>,
    turns: Turns,
    /// The driver's words when it first refused a context. From then on programs run alone.
    pub refusal: Arc<OnceLock<String>>,
    /// Someone else has held the GPU for longer than our patience, so nobody waits for it again.
    locked_out: Arc<AtomicBool>,
}

impl Executor {
    pub fn new(profile: &Profile, options: RunOptions, scratch: &Path) -> Result<Self> {
        let mut env = Environment::neutral();
        if let Some(setup) = &profile.setup {
            env = env.after(setup)?;
        }
        env.extend(&profile.env);
        if scratch == options.cache {
            files::check_cache(scratch)?;
        }
        Ok(Self {
            launcher: options.launcher.clone().unwrap_or(profile.launcher.clone()),
            mpi: profile.mpi.clone(),
            hangs_after: profile.hangs_after.clone(),
            turns: Turns::new(&options.cache, &env),
            scratch: scratch.to_owned(),
            refusal: Arc::default(),
            locked_out: Arc::default(),
            starter: None,
            env,
            options,
        })
    }

    /// Has programs load the libraries in `folder`, through `starter` if there is one.
    pub fn use_libraries(&mut self, folder: &Path, starter: Option<PathBuf>) -> Result<()> {
        // A starter names the folder itself, but needs a path that the loader can search too.
        let mut preferring = self.env.clone();
        preferring.prefer_libraries(folder)?;
        if starter.is_none() {
            self.env = preferring;
        }
        self.starter = starter;
        Ok(())
    }

    /// The job of an executable that was built from `code`.
    pub fn job<'a>(&self, code: &Code, executable: &Path) -> Job<'a> {
        let mpi = self.mpi.as_ref().zip(code.ranks);
        let launcher = mpi.into_iter().flat_map(|(mpi, ranks)| mpi.launch(ranks));
        let files = self.starter.as_deref().into_iter().chain([executable]);
        let argv = launcher.map(OsString::from).chain(files.map(OsString::from));
        self.job_for(code, argv.chain(code.args.iter().map(OsString::from)))
    }

    /// The job of any command, in the environment that `code` runs in.
    pub fn job_for<'a>(&self, code: &Code, argv: impl IntoIterator<Item = OsString>) -> Job<'a> {
        let mut env = self.env.clone();
        if code.requires.contains(&Requirement::TwoDevices) {
            env.set("ACCORD_VIRTUAL_DEVICES", "2");
        }
        if code.ranks == Some(NonZeroU8::MIN) && !code.requires.contains(&Requirement::CudaAwareMpi)
        {
            env.set_defaults(NO_FAST_NETWORK.into_iter().chain([("OMPI_MCA_btl", "self")]));
        }
        env.extend(&code.env);
        Job {
            invocation: Invocation::new(argv, env, self.options.timeout),
            inputs: &[],
            stdin: None,
            is_timed: false,
            uses_streams: code.requires.contains(&Requirement::Threads)
                || ["async", "stream"].iter().any(|word| code.mentions(word)),
            uses_mpi: code.ranks.is_some(),
        }
    }

    /// A program that is refused a context has not begun, so it is started again, alone.
    pub fn run(&self, tracer: &Tracer, job: &Job) -> Result<Ran> {
        if self.refusal.get().is_none() {
            let turn = self.turns.take(self.sharing(tracer.kind(), job))?;
            let ran = self.run_once(tracer, job)?;
            drop(turn);
            let Some(line) = refused_context(&ran.finished) else { return Ok(ran) };
            self.refusal.get_or_init(|| line);
        }
        let _turn = self.turns.take(Sharing::Alone)?;
        let deadline = Instant::now() + PATIENCE.min(self.options.timeout);
        loop {
            let ran = self.run_once(tracer, job)?;
            let refused = refused_context(&ran.finished).is_some();
            if !refused || self.locked_out.load(Ordering::Relaxed) || Instant::now() > deadline {
                self.locked_out.store(refused, Ordering::Relaxed);
                return Ok(ran);
            }
            std::thread::sleep(PAUSE);
        }
    }

    /// What the machine lacked, if that is why `executable` ended in this way. It is run again, under
    /// watch, if it crashed or if its memory is limited.
    pub fn shortage(
        &self,
        tracer: &Tracer,
        code: &Code,
        executable: &Path,
        ending: Ending,
    ) -> Result<Option<Shortage>> {
        let has_crashed = machine::crash(ending).is_some();
        let may_be_limited = !self.launcher.is_empty() || machine::shortage::is_memory_limited();
        if !(has_crashed || (may_be_limited && matches!(ending, Ending::Exited(1..)))) {
            return Ok(None);
        }
        let mut job = self.job(code, executable);
        let words = ["watch"].into_iter().chain((!has_crashed).then_some("--if-limited"));
        let watcher = [self.options.accord.clone().into()].into_iter();
        let watcher = watcher.chain(words.chain(["--"]).map(OsString::from));
        let argv = &mut job.invocation.argv;
        let start = argv.len() - code.args.len() - 1 - usize::from(self.starter.is_some());
        argv.splice(start..start, watcher);
        Ok(Shortage::decode(&self.run(tracer, &job)?.finished.stdout))
    }

    fn sharing(&self, tracer: TracerKind, job: &Job) -> Sharing {
        match tracer {
            _ if tracer.sees_chip() && job.is_timed => Sharing::Alone,
            // A launcher may spread programs over many GPUs, and nsys spends its time on the host.
            TracerKind::Cupti if self.launcher.is_empty() => Sharing::AtMost(PROGRAMS_ON_A_GPU),
            _ => Sharing::Any,
        }
    }

    fn invocation(&self, tracer: &Tracer, job: &Job, scratch: &Path) -> Result<Invocation> {
        let folder = job.invocation.folder.clone().unwrap_or(scratch.join("work"));
        std::fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
        job.inputs.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))?;
        let mut invocation = job.invocation.clone().within(folder);
        let env = &mut invocation.env;
        if !job.is_timed && !job.uses_streams {
            env.set_defaults([(CONNECTIONS, "2")]);
        }
        if job.uses_mpi {
            Mpi::prepare(env, scratch);
        }
        if job.uses_mpi && tracer.kind() == TracerKind::Virtual {
            env.set_defaults(NO_FAST_NETWORK);
        }
        env.set_defaults([(launcher::OVERLAP, "1")]);
        env.set(LIMIT_VARIABLE, MAX_TRACE_BYTES.to_string());
        tracer.attach(&mut invocation, scratch)?;
        invocation.prefix(&self.launcher);
        if let Some(name) = job.stdin {
            invocation.prefix(["sh", "-c", r#"exec "$@" <"$0""#, name.as_str()]);
        }
        Ok(invocation)
    }

    fn run_once(&self, tracer: &Tracer, job: &Job) -> Result<Ran> {
        let scratch = files::scratch_in(&self.scratch)?;
        let invocation = self.invocation(tracer, job, scratch.path())?;
        let mut finished = match invocation.run_unless_stuck(self.hangs_after.as_ref()) {
            Err(Error::Io { path, source }) if path == job.invocation.argv[0] => {
                let what = if job.uses_mpi { "the MPI launcher" } else { "the program" };
                return Err(Error::Program(format!("{what} cannot be started: {source}")));
            }
            other => other?,
        };
        // A launcher passes on a crash as the status 128 plus the signal.
        if let Some(signal) = machine::crash(finished.ending)
            && (job.uses_mpi || !self.launcher.is_empty())
        {
            finished.ending = Ending::Signalled(signal);
        }
        // nsys knows nothing of the limit, and several processes can pass it together.
        if tracer::raw_bytes(scratch.path()) > MAX_TRACE_BYTES {
            finished.stderr += &TracerFailure::past_limit(MAX_TRACE_BYTES).encode();
            return Ok(Ran { finished, trace: None, _scratch: scratch });
        }
        let trace = tracer.conclude(&mut finished, scratch.path());
        let errno = TracerFailure::decode(&finished.stderr).and_then(|failure| failure.errno);
        if let Some(error) = errno.map(std::io::Error::from_raw_os_error)
            && matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
        {
            return Err(Error::io(&self.scratch)(error));
        }
        Ok(Ran { finished, trace, _scratch: scratch })
    }
}
