//! A runner's YAML file. `docs/runners.md` describes its keys.

use super::{FeedbackFormat, LogFormat, Mpi, Native};
use crate::Requirement;
use crate::error::suggest;
use crate::process::{Ending, Finished};
use crate::yaml::{self, Document};
use crate::{Error, Pattern, Result, VersionRange};
use accord_events::{ErrorClass, Language};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// Declares [`Profile`], and the file that may set any of its keys.
macro_rules! profile {
    ($($(#[$doc:meta])* $key:ident: $type:ty,)+) => {
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Profile {
            pub name: String,
            $($(#[$doc])* pub $key: $type,)+
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Written {
            extends: Option<String>,
            $($key: Option<$type>,)+
        }

        impl Written {
            fn apply_to(self, profile: &mut Profile) {
                $(if let Some(value) = self.$key { profile.$key = value; })+
            }
        }
    };
}

profile! {
    /// The folder under `expected/`.
    implementation: String,
    /// Among runners that could be chosen unasked, the highest wins. 0 is never chosen unasked.
    priority: u32,
    compilers: BTreeMap<Language, String>,
    version: Option<VersionQuery>,
    /// The first with which the probe builds is used.
    flags: Vec<Flags>,
    extra_flags: Vec<String>,
    /// The compilers build for the machine that they run on, unless they are told otherwise.
    native: Option<Native>,
    /// Written after the sources.
    libraries: Vec<String>,
    feedback: Option<FeedbackSource>,
    /// Compiler output that tells a crash from a diagnostic.
    crashed: Option<Pattern>,
    /// A crash that is a failed assertion of the compiler, and so would happen again.
    asserted: Option<Pattern>,
    /// Compiler output that blames the source, so that building it again would fail again.
    diagnosed: Option<Pattern>,
    /// Compiler output that admits a missing feature, and so does not blame the source.
    #[serde(skip_serializing_if = "Option::is_none")]
    unimplemented: Option<Pattern>,
    /// Compute constructs are meant to run on the host's cores.
    host_is_device: bool,
    env: BTreeMap<String, String>,
    /// Forbids falling back to the host. It is set only where the probe found a device.
    device_env: BTreeMap<String, String>,
    errors: Vec<ErrorMessage>,
    /// A fatal message after which the runtime is known to hang, and not to exit.
    hangs_after: Option<Pattern>,
    capabilities: BTreeMap<Requirement, Capability>,
    /// Device code that was compiled with the flags of `openmp` does not link. So only the files that
    /// have OpenMP directives get those flags.
    openmp_apart: bool,
    /// With it, the runner may have the capabilities `mpi` and `cuda_aware_mpi`.
    mpi: Option<Mpi>,
    /// Arguments that make a compiler print the path of one of its parts.
    parts: Vec<String>,
    /// Flags that make a compiler print rules for make, which name the files that it reads.
    dependencies: BTreeMap<Language, Vec<String>>,
    /// Libraries that the runtime loads while it runs.
    plugins: Vec<String>,
    runtime: Option<RuntimeQuery>,
    virtual_gpu: bool,
    /// The compilers are accord's own stand-ins, and no vendor's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    reference: bool,
    log: Option<LogSource>,
    launcher: Vec<String>,
    setup: Option<String>,
}

impl Profile {
    /// Has each set of flags tried with the portable ones first.
    pub(super) fn prefer_portable_flags(&mut self, user_flags: &[String]) {
        let Some(native) = &self.native else { return };
        let portable = |plain: &Flags| {
            let given = || plain.with.iter().chain(&self.extra_flags).chain(user_flags);
            let open = native.portable.iter().filter(|it| !given().any(|f| it.unless.is_match(f)));
            let with = plain.with.iter().cloned().chain(open.map(|it| it.flag.clone())).collect();
            Some(Flags { with, ..plain.clone() }).filter(|portable| portable != plain)
        };
        self.flags =
            self.flags.iter().flat_map(|it| portable(it).into_iter().chain([it.clone()])).collect();
    }

    /// Whether the compiler turned a build down, and did not crash.
    pub fn refused(&self, build: &Finished) -> bool {
        matches!(build.ending, Ending::Exited(1..))
            && crate::machine::crash(build.ending).is_none()
            && !self.crashed.as_ref().is_some_and(|pattern| pattern.is_match(&build.stderr))
    }

    /// Whether a failed build may be kept, since the machine had no part in it.
    pub(crate) fn would_fail_again(&self, build: &Finished) -> bool {
        let has_asserted = self.asserted.as_ref().is_some_and(|it| it.is_match(&build.stderr))
            && crate::machine::stopped_compiler(build).is_none();
        has_asserted || (self.diagnosed.is_some() && self.blames_source(build))
    }

    /// Whether it turned a build down for a reason in the source, as far as the runner can tell.
    pub fn blames_source(&self, build: &Finished) -> bool {
        self.refused(build)
            && crate::machine::stopped_compiler(build).is_none()
            && self.diagnosed.as_ref().is_none_or(|pattern| pattern.is_match(&build.stderr))
            && !self.lacks_feature(build)
    }

    /// Whether the compiler said that it cannot do something yet.
    pub fn lacks_feature(&self, build: &Finished) -> bool {
        self.unimplemented.as_ref().is_some_and(|pattern| pattern.is_match(&build.stderr))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersionQuery {
    pub args: Vec<String>,
    /// Its first group is the release.
    pub pattern: Pattern,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flags {
    pub with: Vec<String>,
    pub versions: VersionRange,
    pub languages: Option<Vec<Language>>,
    /// These flags only check the source, and make no program.
    pub front_end_only: bool,
    /// These flags make no program, and write MLIR to the file after `-o`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lowering: Option<Lowering>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lowering {
    /// Arguments that make the driver print how it would call the compiler proper.
    pub ask: Vec<String>,
    /// The options of that call which are added to the flags, each with its value.
    pub borrow: Vec<String>,
    /// A tool beside the compiler proper that adds the implicit data actions, and its arguments.
    pub implicit_data: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeedbackSource {
    pub flags: Vec<String>,
    pub format: FeedbackFormat,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ErrorMessage {
    pub pattern: Pattern,
    /// What the message can mean.
    pub classes: Vec<ErrorClass>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Capability {
    /// The first with which the probe builds is used. None means that it needs no flags.
    pub flags: Vec<Flags>,
    /// A Fortran program that must build with it, in place of the usual probe.
    pub probe: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuntimeQuery {
    /// The start of the library's file name.
    pub library: String,
    /// The highest version that its first group finds in the library is recorded.
    pub version: Option<Pattern>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogSource {
    pub format: LogFormat,
    pub env: BTreeMap<String, String>,
}

/// The runner files of all layers, by name. A later one may extend an earlier one of its own name.
pub struct Profiles(BTreeMap<String, Vec<PathBuf>>);

impl Profiles {
    pub fn find(folders: &[PathBuf]) -> Result<Self> {
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for folder in folders {
            for path in yaml::files_in(folder)? {
                files.entry(yaml::stem(&path).to_lowercase()).or_default().push(path);
            }
        }
        Ok(Self(files))
    }

    /// By name, or by the path of a file.
    pub fn get(&self, name: &str) -> Result<Profile> {
        let path = PathBuf::from(name);
        if path.extension().is_some() && path.is_file() {
            return self.read(path, &mut Vec::new());
        }
        self.named(name, &mut Vec::new())
    }

    pub fn all(&self) -> Result<Vec<Profile>> {
        let mut all = self
            .0
            .keys()
            .map(|name| self.named(name, &mut Vec::new()))
            .collect::<Result<Vec<_>>>()?;
        all.sort_by_key(|profile| std::cmp::Reverse(profile.priority));
        Ok(all)
    }

    fn named(&self, name: &str, open: &mut Vec<PathBuf>) -> Result<Profile> {
        let names = || self.0.keys().map(String::as_str);
        let paths = self.0.get(&name.to_lowercase()).ok_or_else(|| {
            let all = names().collect::<Vec<_>>().join(", ");
            Error::Setup(format!("no runner `{name}`{} (runners: {all})", suggest(name, names())))
        })?;
        let path = paths.iter().rfind(|path| !open.contains(path));
        let cycle =
            || Error::Setup(format!("the runner `{name}` extends itself; correct `extends`"));
        self.read(path.ok_or_else(cycle)?.clone(), open)
    }

    fn read(&self, path: PathBuf, open: &mut Vec<PathBuf>) -> Result<Profile> {
        let document = Document::read(&path)?;
        let written: Written = document.parse()?;
        let name = yaml::stem(&path).to_lowercase();
        open.push(path);
        let mut profile = match &written.extends {
            None => Profile { implementation: name.clone(), ..Profile::default() },
            Some(base) => {
                self.named(base, open).map_err(|error| document.error_at("extends", error))?
            }
        };
        if profile.name != name {
            (profile.name, profile.priority) = (name, 0);
        }
        written.apply_to(&mut profile);
        if profile.compilers.is_empty() || profile.version.is_none() || profile.flags.is_empty() {
            let message = "a runner needs `compilers`, `version` and `flags`, or `extends`";
            return Err(Error::file(&document.path, message));
        }
        if profile.implementation.parse::<crate::RelativePath>().is_err() {
            return Err(
                document.error_at("implementation", "`implementation` must be a plain folder name")
            );
        }
        Ok(profile)
    }
}
