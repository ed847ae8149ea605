//! The groups of options that several commands share.

use crate::packed;
use accord_engine::catalog::{RuleId, Rules};
use accord_engine::session::{Folders, Programs, Setup};
use accord_engine::{Plan, Selection, Shard};
use accord_events::Language;
use accord_run::execute::RunOptions;
use accord_run::runner::{Destination, Wanted};
use accord_run::tracer::TracerKind;
use accord_run::{Error, Home, Result, SpecVersion, secrets};
use clap::{Args, ValueEnum};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// Words split as a shell would, with nothing expanded.
#[derive(Debug, Clone, Default)]
pub struct Words(pub Vec<String>);

impl std::str::FromStr for Words {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let words = shlex::split(text).ok_or("a quote is not closed")?;
        // A command that was copied from a report lacks its secrets.
        secrets::require_whole(secrets::restore(&words)).map(Self).map_err(|why| why.to_string())
    }
}

/// What programs are built and run with.
#[derive(Debug, Clone, Args)]
pub struct SetupOptions {
    #[command(flatten)]
    pub compilers: Compilers,
    #[command(flatten)]
    pub tracing: Tracing,
    #[command(flatten)]
    pub pace: Pace,
    #[command(flatten)]
    pub places: Places,
}

impl SetupOptions {
    pub fn setup(&self) -> Result<Setup> {
        Ok(Setup {
            folders: self.places.folders(),
            compilers: self.compilers.wanted(),
            running: self.tracing.run_options(&self.places, &self.pace)?,
        })
    }
}

#[derive(Debug, Clone, Default, Args)]
#[command(next_help_heading = "Folders")]
pub struct Places {
    /// A folder whose cases/, runners/ and expected/ layer over the built-in ones
    #[arg(long, value_name = "DIR", env = "ACCORD_SITE")]
    pub site: Option<PathBuf>,
    /// Where builds are kept [default: ~/.cache/accord]
    #[arg(long, value_name = "DIR", env = "ACCORD_CACHE")]
    pub cache: Option<PathBuf>,
}

impl Places {
    pub(crate) fn folders(&self) -> Folders {
        Folders { site: self.site.clone(), cache: self.cache(), built_in: packed::HOME }
    }

    pub fn cache(&self) -> PathBuf {
        self.cache.clone().unwrap_or_else(Folders::usual_cache)
    }

    pub fn home(&self) -> Result<Home> {
        self.folders().home()
    }
}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Selection")]
pub struct Select {
    /// Substrings of program ids
    pub filters: Vec<String>,
    /// Match the filters against whole ids
    #[arg(long)]
    pub exact: bool,
    /// Leave out ids that hold this text
    #[arg(long, value_name = "TEXT")]
    pub skip: Vec<String>,
    /// Only cases with this tag
    #[arg(long)]
    pub tag: Vec<String>,
    /// Only cases about this rule
    #[arg(long)]
    pub rule: Vec<String>,
    /// Only what this version of OpenACC has
    #[arg(long, value_name = "VERSION")]
    pub spec: Option<SpecVersion>,
    /// Only what came in this version of OpenACC or later
    #[arg(long, value_name = "VERSION")]
    pub since: Option<SpecVersion>,
    /// Only part K of N
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
    /// Another catalog
    #[arg(long, value_name = "DIR", conflicts_with = "programs")]
    pub cases: Option<PathBuf>,
    /// Plain self-checking sources, with no YAML: status 0 passes
    #[arg(long, value_name = "DIR")]
    pub programs: Option<PathBuf>,
}

impl Select {
    pub fn selection(&self) -> Selection {
        let Self { filters, exact, skip, tag, rule, spec, since, shard, .. } = self.clone();
        Selection {
            filters,
            exact,
            skip,
            tags: tag,
            rules: rule.into_iter().map(RuleId).collect(),
            spec,
            since,
            shard,
        }
    }

    pub(crate) fn source(&self) -> Programs {
        match (&self.programs, &self.cases) {
            (Some(folder), _) => Programs::Plain(folder.clone()),
            (None, Some(folder)) => Programs::Cases(folder.clone()),
            (None, None) => Programs::Catalog,
        }
    }

    pub fn rules(&self, home: &Home) -> Result<Rules> {
        self.source().rules(home)
    }

    pub fn plan(&self, home: &Home) -> Result<Plan> {
        let plan = self.source().plan(home, &self.selection())?;
        crate::console::warn_unmatched(&plan.unmatched(&self.selection()));
        Ok(plan)
    }
}

#[derive(Debug, Clone, Default, Args)]
#[command(next_help_heading = "Compilers")]
pub struct Compilers {
    /// A runner's name, or its YAML file [default: the one that knows the compiler]
    #[arg(long, value_name = "NAME", env = "ACCORD_RUNNER")]
    pub runner: Option<String>,
    /// The Fortran compiler [default: $FC, or the runner's]
    #[arg(long, value_name = "PATH")]
    pub fc: Option<PathBuf>,
    /// The C compiler [default: the one beside --fc, $CC, or the runner's]
    #[arg(long, value_name = "PATH")]
    pub cc: Option<PathBuf>,
    /// The C++ compiler [default: the one beside --fc, $CXX, or the runner's]
    #[arg(long, value_name = "PATH")]
    pub cxx: Option<PathBuf>,
    /// Compiler flags, after the runner's own
    #[arg(long, allow_hyphen_values = true, env = "ACCORD_FLAGS")]
    pub flags: Option<Words>,
}

impl Compilers {
    pub fn wanted(&self) -> Wanted {
        let named = Language::ALL.into_iter().zip([&self.fc, &self.cc, &self.cxx]);
        Wanted {
            runner: self.runner.clone(),
            compilers: named
                .filter_map(|(language, path)| Some((language, path.clone()?)))
                .collect(),
            flags: self.flags.clone().unwrap_or_default().0,
            destination: Destination::ThisMachine,
            stand_ins: packed::STAND_INS,
        }
    }
}

pub fn language(name: &str) -> std::result::Result<Language, &'static str> {
    let named =
        |language: &Language| language.to_string().eq_ignore_ascii_case(&name.replace("++", "pp"));
    Language::ALL.into_iter().find(named).ok_or("give fortran, c or cpp")
}

pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let number = text.trim().parse().ok().filter(|seconds| *seconds > 0.0 && *seconds < 1e9);
    number.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0")
}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Running")]
pub struct Pace {
    /// How many programs at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// The limit for one program. A compiler gets ten times as long, up to 300 s
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, env = "ACCORD_TIMEOUT")]
    pub timeout: Duration,
}

impl Pace {
    pub fn jobs(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TracerChoice {
    /// With a GPU, the first of cupti, nsys and log that works; without one, virtual
    #[default]
    Auto,
    Nsys,
    Cupti,
    Virtual,
    /// For programs that were built on the reference, where auto chooses it too
    Reference,
    /// The OpenACC runtime's own log
    Log,
    None,
}

impl TracerChoice {
    pub fn kind(self) -> Option<TracerKind> {
        Some(match self {
            Self::Auto => return None,
            Self::Nsys => TracerKind::Nsys,
            Self::Cupti => TracerKind::Cupti,
            Self::Virtual => TracerKind::Virtual,
            Self::Reference => TracerKind::Reference,
            Self::Log => TracerKind::Log,
            Self::None => TracerKind::None,
        })
    }
}

#[derive(Debug, Clone, Default, Args)]
#[command(next_help_heading = "Running")]
pub struct Tracing {
    #[arg(long, value_enum, default_value_t, ignore_case = true, env = "ACCORD_TRACER")]
    pub tracer: TracerChoice,
    /// Words to put before each program, such as "srun -n1"
    #[arg(long, allow_hyphen_values = true, env = "ACCORD_LAUNCHER")]
    pub launcher: Option<Words>,
}

impl Tracing {
    pub fn run_options(&self, places: &Places, pace: &Pace) -> Result<RunOptions> {
        Ok(RunOptions {
            tracer: self.tracer.kind(),
            timeout: pace.timeout,
            launcher: self.launcher.clone().map(|words| words.0),
            cache: places.cache(),
            libraries: packed::LIBRARIES,
            accord: std::env::current_exe().map_err(Error::io("accord"))?,
        })
    }
}
