//! Runners: what is known about a family of compilers, and the ones found on this machine.

mod detect;
mod formats;
mod mpi;
mod native;
mod profile;
mod secrets;
mod setup;
mod stand_ins;

pub(crate) use detect::Detected;
pub use detect::{Wanted, recognise};
pub use formats::{FeedbackFormat, LogFormat};
pub use mpi::Mpi;
pub use native::{Destination, Native};
pub use profile::{Capability, Flags, Lowering, Profile, Profiles};
pub(crate) use stand_ins::GCC_VARIABLE;
pub use stand_ins::StandIns;

use crate::Requirement;
use crate::{Code, Error, Result, Version};
use accord_events::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Compiler {
    pub path: PathBuf,
    pub version: Version,
    pub banner: String,
    /// The runner's flags, then the user's.
    pub flags: Vec<String>,
    /// It makes no programs. The keys below are only for such a compiler.
    pub front_end_only: bool,
    /// It writes intermediate code.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lowers: bool,
    /// The command that adds implicit data actions to that code, if there is one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub implicit_data: Vec<String>,
    /// The value of `_OPENACC` in that code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claims: Option<u32>,
    /// It has no `openacc` module or header, so it gets the reference's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_interface: bool,
}

impl Compiler {
    /// Its name without the folder, which is the user's own affair.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// A runner with its compilers, once they are probed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Toolchain {
    pub profile: Profile,
    pub compilers: BTreeMap<Language, Compiler>,
    /// Why a compiler that was found cannot be used.
    pub unusable: BTreeMap<Language, String>,
    /// The flags of each capability that works.
    pub capabilities: BTreeMap<Requirement, Vec<String>>,
    pub user_flags: Vec<String>,
    /// Of `user_flags` as they were, if a value in them is withheld.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) flags_digest: Option<String>,
}

impl Toolchain {
    /// The release of the compiler for `language`, or of any.
    pub fn version(&self, language: Option<Language>) -> Option<&Version> {
        let own = language.and_then(|language| self.compilers.get(&language));
        own.or(self.compilers.values().next()).map(|compiler| &compiler.version)
    }

    /// Whether the programs of `language` get as far as intermediate code, and no further.
    pub fn only_lowers(&self, language: Language) -> bool {
        self.compilers.get(&language).is_some_and(|compiler| compiler.lowers)
    }

    /// Such as `gcc 12.2.0 -O0`.
    pub fn label(&self) -> String {
        let version = self.version(None).map(Version::to_string);
        let words =
            [self.profile.name.clone()].into_iter().chain(version).chain(self.user_flags.clone());
        words.collect::<Vec<_>>().join(" ")
    }

    /// All the flags with which `program` is compiled in `language`.
    pub fn flags(&self, program: &Code, language: Language) -> Vec<String> {
        let own = self.compilers.get(&language).into_iter().flat_map(|compiler| &compiler.flags);
        let needs = program.requires.iter().filter(|need| !self.keeps_apart(**need));
        let needed = needs.filter_map(|need| self.capabilities.get(need)).flatten();
        own.chain(needed).chain(&program.flags).cloned().collect()
    }

    /// Whether the flags of `need` go to single files, and are not among [`Self::flags`].
    pub(crate) fn keeps_apart(&self, need: Requirement) -> bool {
        need == Requirement::Openmp && self.profile.openmp_apart
    }

    /// The flags and libraries that build a user's own program, to go after its sources. The level
    /// of optimisation is the user's to choose, and `-g` lets tools name lines.
    pub fn flags_for_users(&self, language: Language) -> Result<Vec<String>> {
        let name = &self.profile.name;
        let compiler = self.compilers.get(&language).ok_or_else(|| {
            Error::Setup(format!(
                "the runner `{name}` found no {language} compiler; name one with --fc, --cc or --cxx"
            ))
        })?;
        if compiler.front_end_only {
            return Err(Error::NoOffloading(format!(
                "the runner `{name}` cannot make programs with this compiler; choose another"
            )));
        }
        let runners = compiler.flags.strip_suffix(&self.user_flags[..]).unwrap_or(&compiler.flags);
        let needed = runners.iter().filter(|flag| !flag.starts_with("-O")).cloned();
        let rest = self.user_flags.iter().chain(&self.profile.libraries).cloned();
        Ok(needed.chain(["-g".to_owned()]).chain(rest).collect())
    }

    /// The last `-O` flag without its dash, or `O0`.
    pub fn optimisation(&self, program: &Code) -> String {
        let flags = self.flags(program, program.language);
        flags.iter().rfind(|flag| flag.starts_with("-O")).map_or("O0", |flag| &flag[1..]).to_owned()
    }

    /// Why these compilers cannot build `program`.
    pub fn obstacle(&self, program: &Code) -> Option<String> {
        let name = &self.profile.name;
        let mut languages = program.sources.iter().filter_map(|source| source.language);
        if let Some(language) = languages.find(|language| !self.compilers.contains_key(language)) {
            let absent = format!("the runner `{name}` found no {language} compiler");
            return Some(self.unusable.get(&language).cloned().unwrap_or(absent));
        }
        let lacking = |need: &&Requirement| match need {
            // Most compilers build code for the host unasked, and their runners need not say so.
            Requirement::Host if !self.profile.capabilities.contains_key(need) => false,
            _ => !need.is_probed() && !self.capabilities.contains_key(need),
        };
        let need = program.requires.iter().find(lacking)?;
        Some(match &self.profile.mpi {
            Some(Mpi { wrappers, .. }) if need.is_about_mpi() && !wrappers.is_empty() => format!(
                "it needs {need}, and {} are missing or do not fit these compilers",
                wrappers.join(", ")
            ),
            _ => format!("it needs {need}, which the runner `{name}` lacks"),
        })
    }
}
