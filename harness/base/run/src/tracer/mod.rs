//! Runs a program so that what it asks of the device is recorded.

mod locate;
pub mod nsys;
mod preload;

pub use preload::{preload, preload_as};

use crate::loader::Loaded;
use crate::process::{Finished, Invocation};
use crate::runner::{LogFormat, Profile};
use crate::{Environment, Error, Result, files};
use accord_events::raw::{EVENTS_VARIABLE, REFERENCE_DEVICE};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

const RAW_EVENTS: &str = "raw-events.jsonl";
const REFERENCE_RUNTIME: &str = "libaccord_reference_runtime.so";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TracerKind {
    Cupti,
    Nsys,
    /// The OpenACC runtime's own log.
    Log,
    Virtual,
    /// The reference runtime records its own work.
    Reference,
    None,
}

impl TracerKind {
    /// Whether it sees the driver's calls: allocations, streams and waits.
    pub fn sees_driver(self) -> bool {
        matches!(self, Self::Cupti | Self::Nsys | Self::Virtual | Self::Reference)
    }

    /// Its device is accord's own, and fills fresh memory with poison.
    pub fn is_simulated(self) -> bool {
        matches!(self, Self::Virtual | Self::Reference)
    }

    pub fn sees_chip(self) -> bool {
        matches!(self, Self::Cupti | Self::Nsys)
    }
}

impl std::fmt::Display for TracerKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// The shared libraries that accord carries inside itself.
#[derive(Debug, Clone, Copy)]
pub struct Libraries {
    pub virtual_gpu: &'static [u8],
    pub cupti: &'static [u8],
}

#[derive(Debug, Clone)]
pub enum Tracer {
    Cupti { ours: PathBuf, cupti: PathBuf },
    Nsys(PathBuf),
    Log { format: LogFormat, env: BTreeMap<String, String> },
    Virtual(PathBuf),
    Reference,
    None,
}

/// What a tracer left for the readers.
#[derive(Debug)]
pub enum RawTrace {
    Cupti(PathBuf),
    Virtual(PathBuf),
    Reference(PathBuf),
    NsysExport(PathBuf),
    /// It is in the program's standard error.
    Log(LogFormat),
    Lost {
        tracer: TracerKind,
        reason: String,
    },
}

impl Tracer {
    /// The first of [`Self::find_all`].
    pub fn find(
        kind: TracerKind,
        profile: Option<&Profile>,
        libraries: Libraries,
        cache: &Path,
        env: &Environment,
    ) -> Result<Self> {
        Ok(Self::find_all(kind, profile, libraries, cache, env)?.swap_remove(0))
    }

    /// Each installation of the tracer, the likeliest first, and at least one. That it works is for
    /// a probe to show.
    pub fn find_all(
        kind: TracerKind,
        profile: Option<&Profile>,
        libraries: Libraries,
        cache: &Path,
        env: &Environment,
    ) -> Result<Vec<Self>> {
        Ok(match kind {
            TracerKind::Cupti | TracerKind::Nsys if profile.is_some_and(|it| it.reference) => {
                return Err(Error::Tracer("the reference uses no GPU".into()));
            }
            TracerKind::Cupti => {
                let all = locate::cupti(env)?.into_iter();
                let ours = files::materialise(cache, "libaccord_cupti.so", libraries.cupti)?;
                all.map(|cupti| Self::Cupti { ours: ours.clone(), cupti }).collect()
            }
            TracerKind::Nsys => locate::nsys(env)?.into_iter().map(Self::Nsys).collect(),
            TracerKind::Log => {
                let log = profile.and_then(|profile| profile.log.clone());
                let log = log.ok_or_else(|| Error::Tracer("the runner has no `log`".into()))?;
                vec![Self::Log { format: log.format, env: log.env }]
            }
            TracerKind::Virtual if profile.is_some_and(|profile| !profile.virtual_gpu) => {
                return Err(Error::Tracer("the virtual GPU runs only GCC's programs".into()));
            }
            TracerKind::Virtual => {
                let driver = files::materialise(cache, "libcuda.so.1", libraries.virtual_gpu)?;
                // It fails only if the link is there already.
                let _ =
                    std::os::unix::fs::symlink("libcuda.so.1", driver.with_file_name("libcuda.so"));
                vec![Self::Virtual(driver)]
            }
            TracerKind::Reference if profile.is_some_and(|profile| !profile.reference) => {
                return Err(Error::Tracer(
                    "it traces only the programs of `--runner reference`".into(),
                ));
            }
            TracerKind::Reference => vec![Self::Reference],
            TracerKind::None => vec![Self::None],
        })
    }

    pub fn kind(&self) -> TracerKind {
        match self {
            Self::Cupti { .. } => TracerKind::Cupti,
            Self::Nsys(_) => TracerKind::Nsys,
            Self::Log { .. } => TracerKind::Log,
            Self::Virtual(_) => TracerKind::Virtual,
            Self::Reference => TracerKind::Reference,
            Self::None => TracerKind::None,
        }
    }

    /// NVIDIA's library or program, for the tracers that use one.
    pub fn installation(&self) -> Option<&Path> {
        match self {
            Self::Cupti { cupti: path, .. } | Self::Nsys(path) => Some(path),
            _ => None,
        }
    }

    /// Has a program use the virtual GPU, if this is that, without tracing it.
    pub fn supply_driver(&self, env: &mut Environment) -> Result<()> {
        match self {
            Self::Virtual(driver) => env.prefer_libraries(&driver.with_file_name("")),
            _ => Ok(()),
        }
    }

    /// Makes `invocation` leave its raw trace in `scratch`.
    pub fn attach(&self, invocation: &mut Invocation, scratch: &Path) -> Result<()> {
        let env = &mut invocation.env;
        match self {
            Self::Cupti { ours, cupti } => {
                for name in ["CUDA_INJECTION64_PATH", "NVTX_INJECTION64_PATH"] {
                    env.set(name, ours);
                }
                // NVHPC's own name for it, which leaves ACC_PROFLIB to the program.
                env.set("NVCOMPILER_ACC_PROFLIB", ours);
                env.set(accord_events::raw::cupti::LIBRARY_VARIABLE, cupti);
                env.set(EVENTS_VARIABLE, scratch.join(RAW_EVENTS));
            }
            Self::Virtual(driver) => {
                self.supply_driver(env)?;
                env.set("NVTX_INJECTION64_PATH", driver);
                env.set(EVENTS_VARIABLE, scratch.join(RAW_EVENTS));
            }
            Self::Reference => {
                // The loader knows it by this name, since the program has loaded it already.
                env.set("NVTX_INJECTION64_PATH", REFERENCE_RUNTIME);
                env.set(EVENTS_VARIABLE, scratch.join(RAW_EVENTS));
            }
            Self::Nsys(nsys) => nsys::attach(nsys, invocation, scratch),
            Self::Log { env: settings, .. } => env.extend(settings),
            Self::None => {}
        }
        Ok(())
    }

    /// Finds the trace in `scratch`, and corrects `finished` where a profiler stood between us and
    /// the program.
    pub fn conclude(&self, finished: &mut Finished, scratch: &Path) -> Option<RawTrace> {
        let found = match self {
            Self::Cupti { .. } => Ok(RawTrace::Cupti(scratch.join(RAW_EVENTS))),
            Self::Virtual(_) => Ok(RawTrace::Virtual(scratch.join(RAW_EVENTS))),
            Self::Reference => Ok(RawTrace::Reference(scratch.join(RAW_EVENTS))),
            Self::Nsys(_) => nsys::conclude(finished, scratch).map(RawTrace::NsysExport),
            Self::Log { .. } if finished.truncated => {
                Err("the log is longer than accord keeps".into())
            }
            Self::Log { format, .. } => Ok(RawTrace::Log(*format)),
            Self::None => return None,
        };
        Some(found.unwrap_or_else(|reason| RawTrace::Lost { tracer: self.kind(), reason }))
    }
}

/// Whether a word of this command, such as the last of `mpirun -n 2 ./a.out`, is a program that was built on the reference.
pub fn starts_the_reference(command: &[OsString], env: &Environment) -> bool {
    let here = std::env::current_dir().unwrap_or_default();
    let programs = command.iter().filter_map(|word| {
        let beside = || which::which_in(Path::new(".").join(word), env.get("PATH"), &here);
        which::which_in(word, env.get("PATH"), &here).or_else(|_| beside()).ok()
    });
    // Only a program that names it is asked for its libraries.
    let names_it = |program: &PathBuf| {
        let name = regex::bytes::regex!("libaccord_reference_runtime");
        std::fs::read(program).is_ok_and(|bytes| name.is_match(&bytes))
    };
    let mut libraries =
        programs.filter(names_it).filter_map(|it| Loaded::by(&it, env)).flat_map(|it| it.libraries);
    libraries.any(|library| library.ends_with(REFERENCE_RUNTIME))
}

/// Whether the reference runtime has written to the raw trace in `scratch`, as it does under any tracer.
pub fn reference_has_run(scratch: &Path) -> bool {
    let record = format!(r#""device":{{"name":"{REFERENCE_DEVICE}"}}"#);
    let file = std::fs::File::open(scratch.join(RAW_EVENTS)).map(BufReader::new);
    file.is_ok_and(|file| {
        file.lines().map_while(std::io::Result::ok).any(|line| line.contains(&record))
    })
}

/// The size of the raw trace that any tracer has left in `scratch`.
pub(crate) fn raw_bytes(scratch: &Path) -> u64 {
    let size = |name: &&str| scratch.join(name).metadata().map_or(0, |file| file.len());
    [RAW_EVENTS, nsys::EXPORT].iter().map(size).sum()
}
