//! Chooses a runner, and finds its compilers.

use super::stand_ins::{GCC_VARIABLE, is_stand_in};
use super::{Compiler, Destination, Profile, Profiles, StandIns};
use crate::process::Invocation;
use crate::{Environment, Error, Result};
use accord_events::Language;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What the user said about the compilers.
#[derive(Debug, Clone, Default)]
pub struct Wanted {
    pub runner: Option<String>,
    pub compilers: BTreeMap<Language, PathBuf>,
    pub flags: Vec<String>,
    pub destination: Destination,
    /// The compilers of the reference's runner.
    pub stand_ins: StandIns,
}

pub(crate) struct Detected {
    pub profile: Profile,
    pub env: Environment,
    pub compilers: BTreeMap<Language, Compiler>,
    /// What they build may depend on this machine's processor and GPUs.
    pub is_native: bool,
}

/// The PATH may have the reference's stand-ins first, and they are meant only if they are named.
fn locate(name: &Path, env: &Environment) -> Option<PathBuf> {
    let mut all = which::which_in_all(name, env.get("PATH"), std::env::current_dir().ok()?).ok()?;
    let found = all.find(|path| name.components().count() > 1 || !is_stand_in(path))?;
    std::path::absolute(found).ok()
}

/// The compiler at `path`, if it answers as one of `profile`'s.
pub fn recognise(profile: &Profile, path: &Path, env: &Environment) -> Option<Compiler> {
    let (query, path) = (profile.version.as_ref()?, locate(path, env)?);
    let argv =
        std::iter::once(path.clone().into_os_string()).chain(query.args.iter().map(Into::into));
    let answer = Invocation::new(argv, env.clone(), Duration::from_secs(30)).run().ok()?.output();
    let release = query.pattern.capture(&answer)?;
    let banner = answer.lines().find(|line| line.contains(release))?.trim().to_owned();
    Some(Compiler {
        path,
        version: release.parse().ok()?,
        banner,
        flags: Vec::new(),
        front_end_only: false,
        lowers: false,
        implicit_data: Vec::new(),
        claims: None,
        lacks_interface: false,
    })
}

/// `/opt/bin/gcc-14` for `/opt/bin/gfortran-14`.
fn sibling(profile: &Profile, known: &Compiler, of: Language, wanted: Language) -> Option<PathBuf> {
    let name = known.path.file_name()?.to_str()?;
    let (before, after) = name.rsplit_once(profile.compilers.get(&of)?)?;
    Some(known.path.with_file_name(format!("{before}{}{after}", profile.compilers.get(&wanted)?)))
}

impl Wanted {
    pub(crate) fn detect(&self, profiles: &Profiles, cache: &Path) -> Result<Detected> {
        let mut env = Environment::neutral();
        let mut profile = match &self.runner {
            Some(name) => profiles.get(name)?,
            None => self.choose(profiles, &env)?,
        };
        if let Some(setup) = &profile.setup {
            env = env.after(setup)?;
        }
        let mut compilers = BTreeMap::new();
        let named = match profile.reference {
            true => self.stand_ins_for(&profile, &mut env, cache)?,
            false => self.compilers.clone(),
        };
        for (language, path) in &named {
            let compiler = recognise(&profile, path, &env).ok_or_else(|| unknown(path, &env))?;
            compilers.insert(*language, compiler);
        }
        // A flag outranks the environment, for its siblings too: one run tests one release.
        for by_variable in [false, true] {
            for language in Language::ALL {
                let named = env.get(language.variable()).map(PathBuf::from).filter(|_| by_variable);
                let beside = compilers
                    .iter()
                    .find_map(|(of, known)| sibling(&profile, known, *of, language));
                let mut paths =
                    named.into_iter().chain(beside).filter(|_| !compilers.contains_key(&language));
                let found = paths.find_map(|path| recognise(&profile, &path, &env));
                compilers.extend(found.map(|compiler| (language, compiler)));
            }
        }
        for (language, name) in &profile.compilers {
            let release = compilers.values().next().map(|known| known.version.clone());
            let found = (!compilers.contains_key(language))
                .then(|| recognise(&profile, name.as_ref(), &env));
            let found = found.flatten().filter(|found| release.is_none_or(|r| r == found.version));
            compilers.extend(found.map(|compiler| (*language, compiler)));
        }
        if compilers.is_empty() {
            let names = profile.compilers.values().cloned().collect::<Vec<_>>().join(", ");
            return Err(Error::Setup(format!(
                "the runner `{}` found none of {names} on the PATH; install one, or name it with --fc, --cc or --cxx",
                profile.name
            )));
        }
        if self.destination == Destination::AnyMachine || !profile.launcher.is_empty() {
            profile.prefer_portable_flags(&self.flags);
        }
        let runners =
            profile.flags.iter().flat_map(|flags| &flags.with).chain(&profile.extra_flags);
        let is_native = profile.native.is_some()
            || runners.chain(&self.flags).any(|flag| flag.ends_with("native"));
        Ok(Detected { profile, env, compilers, is_native })
    }

    /// A real GCC that is named becomes the one behind the stand-ins.
    fn stand_ins_for(
        &self,
        profile: &Profile,
        env: &mut Environment,
        cache: &Path,
    ) -> Result<BTreeMap<Language, PathBuf>> {
        let mut folder = self.stand_ins.install(cache, env)?;
        if let Some(named) = self.compilers.values().next() {
            match locate(named, env).ok_or_else(|| unknown(named, env))? {
                path if is_stand_in(&path) => folder = path.with_file_name(""),
                path => env.set(GCC_VARIABLE, path),
            }
        }
        // A stand-in has no version if its language lacks a GCC.
        let all = profile.compilers.iter().map(|(language, name)| (*language, folder.join(name)));
        let usable = BTreeMap::from_iter(all.filter(|it| recognise(profile, &it.1, env).is_some()));
        if usable.is_empty() {
            return Err(Error::Setup(
                "the reference found no GCC to compile with; install one, or name it with --fc, --cc or --cxx".into(),
            ));
        }
        Ok(usable)
    }

    fn choose(&self, profiles: &Profiles, env: &Environment) -> Result<Profile> {
        let mut all = profiles.all()?;
        all.retain(|profile| profile.priority > 0);
        let knowing = |path: &Path| all.iter().find(|p| recognise(p, path, env).is_some()).cloned();
        if let Some(path) =
            self.compilers.values().next().map(PathBuf::as_path).or(env.get("FC").map(Path::new))
        {
            return knowing(path).ok_or_else(|| unknown(path, env));
        }
        // CC and CXX are often set for other builds, so an unknown one is passed over.
        let named = ["CC", "CXX"].iter().find_map(|name| knowing(env.get(name)?.as_ref()));
        let installed = |p: &&Profile| {
            p.compilers.values().any(|name| recognise(p, name.as_ref(), env).is_some())
        };
        named.or_else(|| all.iter().find(installed).cloned()).ok_or(Error::NoCompiler)
    }
}

fn unknown(path: &Path, env: &Environment) -> Error {
    Error::file(
        path,
        match locate(path, env) {
            None => "no such compiler; check the path",
            Some(path) if is_stand_in(&path) => {
                "this is accord's reference, and no vendor's compiler; choose it with --runner reference"
            }
            Some(_) => {
                "its version text does not fit the runner; choose one with --runner, or write one (docs/runners.md)"
            }
        },
    )
}
