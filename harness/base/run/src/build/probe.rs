//! Finds out which flags really work.

use super::{Build, Builder, RefusedFlags, fingerprint, first_complaint};
use crate::Requirement;
use crate::runner::{Flags, Profiles, Toolchain, Wanted};
use crate::{Code, Error, Home, Result, files, support};
use accord_events::Language;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A slow compiler gets at least this long to build a probe.
const PROBE_TIMEOUT: Duration = Duration::from_secs(120);

/// What a run needs of its compilers. Nothing else is probed.
#[derive(Debug, Clone, Default)]
pub struct Needs {
    pub languages: BTreeSet<Language>,
    /// `None` means all that the runner names.
    pub capabilities: Option<BTreeSet<Requirement>>,
}

impl Needs {
    pub fn all() -> Self {
        Self { languages: Language::ALL.into(), capabilities: None }
    }

    pub fn of<'a>(programs: impl IntoIterator<Item = &'a Code>) -> Self {
        let (mut languages, mut capabilities) = (BTreeSet::new(), BTreeSet::new());
        for program in programs {
            languages.extend(program.languages());
            capabilities.extend(&program.requires);
        }
        Self { languages, capabilities: Some(capabilities) }
    }
}

/// Builds happen in another folder, so the user's relative paths must not stay relative.
pub fn anchored(flags: &[String]) -> Vec<String> {
    const TAKE_PATHS: [&str; 8] =
        ["-I", "-L", "-isystem", "-idirafter", "-iquote", "-include", "-Wp,-I", "@"];
    let absolute = |path: &str| {
        std::path::absolute(path).map_or(path.into(), |p| p.to_string_lossy().into_owned())
    };
    let previous = std::iter::once("").chain(flags.iter().map(String::as_str));
    let anchor = |(flag, previous): (&String, &str)| {
        let glued = TAKE_PATHS.iter().find_map(|option| Some((option, flag.strip_prefix(option)?)));
        match glued {
            Some((option, path)) if !path.is_empty() => format!("{option}{}", absolute(path)),
            _ if TAKE_PATHS.contains(&previous) => absolute(flag),
            _ => flag.clone(),
        }
    };
    flags.iter().zip(previous).map(anchor).collect()
}

impl Builder {
    /// Finds the compilers, and the flags that they take.
    pub fn open(
        home: &Home,
        wanted: &Wanted,
        needs: &Needs,
        cache: &Path,
        timeout: Duration,
    ) -> Result<Self> {
        let mut found = wanted.detect(&Profiles::find(&home.runners())?, cache)?;
        let env = found.env.for_compiler();
        let fingerprint = fingerprint::of_toolchain(&found, &env)?;
        found.compilers.retain(|language, _| needs.languages.contains(language));
        let (profile, user_flags) = (found.profile, anchored(&wanted.flags));
        let (unusable, capabilities) = Default::default();
        let toolchain = Toolchain {
            profile,
            compilers: found.compilers,
            unusable,
            capabilities,
            user_flags,
            flags_digest: None,
        };
        let cache = std::path::absolute(cache).map_err(Error::io(cache))?;
        files::check_cache(&cache)?;
        let mut local = Self {
            toolchain,
            refused: Vec::new(),
            probes: BTreeMap::new(),
            env,
            stand_ins: wanted.stand_ins,
            fingerprint,
            cache,
            timeout: timeout.max(PROBE_TIMEOUT),
            read_by_stand_ins: Default::default(),
            folders: Default::default(),
            modules: Default::default(),
        };
        for language in Language::ALL {
            let probe = local.settle_flags(language)?;
            local.probes.extend(probe.map(|probe| (language, probe)));
        }
        if let (true, Some(why)) =
            (local.toolchain.compilers.is_empty(), local.toolchain.unusable.values().next())
        {
            return Err(Error::Setup(format!(
                "{why}; check the flags, and that the compiler has OpenACC"
            )));
        }
        local.settle_capabilities(needs)?;
        Ok(Self { timeout, ..local })
    }

    pub(super) fn alternatives(&self, all: &[Flags], language: Language) -> Vec<Flags> {
        let fits = |flags: &&Flags| {
            self.toolchain
                .version(Some(language))
                .is_some_and(|version| flags.versions.contains(version))
                && flags.languages.as_ref().is_none_or(|languages| languages.contains(&language))
        };
        all.iter().filter(fits).cloned().collect()
    }

    fn settle_flags(&mut self, language: Language) -> Result<Option<PathBuf>> {
        let Some(mut compiler) = self.toolchain.compilers.get(&language).cloned() else {
            return Ok(None);
        };
        // The flags that were tried last, with the compiler's complaint.
        let mut failed: Option<(Vec<String>, String)> = None;
        for flags in self.alternatives(&self.toolchain.profile.flags, language) {
            let Toolchain { profile, user_flags, .. } = &self.toolchain;
            compiler.flags = [&flags.with[..], &profile.extra_flags, user_flags].concat();
            compiler.lowers = flags.lowering.is_some();
            compiler.front_end_only = flags.front_end_only || compiler.lowers;
            compiler.implicit_data.clear();
            if let Some(lowering) = &flags.lowering {
                self.ask_driver(lowering, &mut compiler)?;
            }
            self.toolchain.compilers.insert(language, compiler.clone());
            let source = if compiler.front_end_only {
                support::front_end_probe(language)
            } else {
                support::probe(language)
            };
            let probe = Code::new(language, vec![source]);
            let Build { finished, executable, code, .. } = self.build(&probe, &[])?;
            if finished.succeeded() {
                if compiler.front_end_only {
                    self.study_front_end(language, code.as_deref())?;
                }
                self.refused.extend(failed.map(|(mut lost, complaint)| {
                    if !compiler.front_end_only {
                        lost.retain(|flag| !flags.with.contains(flag));
                    }
                    RefusedFlags { compiler: compiler.name(), flags: lost, complaint }
                }));
                return Ok(executable);
            }
            failed = Some((flags.with, first_complaint(&finished)));
        }
        let complaint = match failed {
            Some((_, complaint)) => complaint,
            None => format!("the runner has no flags for release {}", compiler.version),
        };
        self.toolchain.compilers.remove(&language);
        let why =
            format!("{} cannot build a minimal OpenACC program ({complaint})", compiler.name());
        self.toolchain.unusable.insert(language, why);
        Ok(None)
    }
}

impl RefusedFlags {
    pub fn hide(&mut self, secrets: &crate::secrets::Secrets) {
        secrets.hide_in_words(&mut self.flags);
        secrets.hide(&mut self.complaint);
    }
}
