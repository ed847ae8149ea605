//! Runs compilers, and keeps what they made.

use super::recipe::{
    self, Call, EXECUTABLE, FORTRAN_SUPPORT_OBJECT, SUPPORT_FOLDER, SUPPORT_OBJECT,
};
use super::{Build, Builds, RefusedFlags, fingerprint};
use crate::catalog::absolute_includes;
use crate::files::{self, Stored};
use crate::process::{Ending, Finished, Invocation};
use crate::runner::Toolchain;
use crate::{Environment, Error, Program, Result, support};
use accord_events::Language;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

const RECORD: &str = "build.json";

impl Stored for Finished {
    const KIND: &'static str = "cached build";
    const FORMAT: u32 = 1;
}

/// The lock only saves building the same program twice, so a file system may lack it. NFS locks a
/// file exclusively only if it is open for writing.
fn lock_entry(entry: &Path) -> Result<File> {
    let open = || {
        fs::create_dir_all(entry)?;
        File::options().create(true).append(true).open(entry.join("lock"))
    };
    let file = open().map_err(|source| Error::Cache { path: entry.to_owned(), source })?;
    let _ = file.lock();
    Ok(file)
}

/// Compilers, ready to build.
pub struct LocalBuilder {
    pub toolchain: Toolchain,
    pub(super) refused: Vec<RefusedFlags>,
    pub(super) env: Environment,
    pub(super) fingerprint: blake3::Hash,
    pub(super) cache: PathBuf,
    pub(super) timeout: Duration,
    /// The state of the folders that flags name, read once a run.
    pub(super) folders: Mutex<BTreeMap<PathBuf, blake3::Hash>>,
}

impl LocalBuilder {
    pub fn build(&self, program: &Program) -> Result<Builds> {
        let legal = program
            .expects_rejection()
            .then(|| self.build_with(program, &["-DACCORD_LEGAL".into()]));
        Ok(Builds { main: self.build_with(program, &[])?, legal: legal.transpose()? })
    }

    pub(super) fn build_with(&self, program: &Program, extra: &[String]) -> Result<Build> {
        let calls = recipe::recipe(&self.toolchain, program, extra);
        let supported = recipe::is_supported(program);
        let mut inputs: Vec<_> = program
            .sources
            .iter()
            .map(|s| (s.name.to_string(), s.text.clone().into_bytes()))
            .collect();
        let mut add = |name: &str, bytes: &[u8]| {
            inputs.push((format!("{SUPPORT_FOLDER}/{name}"), bytes.to_owned()))
        };
        if supported {
            add("accord.h", support::HEADER.as_bytes());
            add(SUPPORT_OBJECT, support::OBJECT);
        }
        if recipe::uses_module(program) {
            add(recipe::MODULE_SOURCE, support::fortran_module().as_bytes());
        }
        let front_end_only =
            self.toolchain.compilers.get(&program.language).is_some_and(|c| c.front_end_only);
        if supported && !front_end_only && recipe::linker(program) == Language::Fortran {
            add(
                FORTRAN_SUPPORT_OBJECT,
                &self.compile_support(program, "accord_fortran.f90", support::FORTRAN_SOURCE)?,
            );
        }
        let (finished, executable) =
            self.cached(&calls, &inputs, absolute_includes(&program.sources))?;
        if !finished.succeeded() && !front_end_only && recipe::uses_module(program) {
            self.compile_support(program, recipe::MODULE_SOURCE, &support::fortran_module())?;
        }
        let format = self.toolchain.profile.feedback.as_ref().map(|feedback| feedback.format);
        let feedback =
            format.map(|format| accord_readers::read_feedback(format, &finished.output()));
        let name = |call: &Call| self.toolchain.compilers.get(&call.language).map(|c| c.name());
        let commands =
            calls.iter().map(|call| name(call).into_iter().chain(call.args.clone()).collect());
        if finished.succeeded() && executable.is_none() && !front_end_only {
            return Err(Error::Program(
                "the compiler exited with status 0 and made no program; check its flags".into(),
            ));
        }
        Ok(Build { commands: commands.collect(), finished, feedback, executable })
    }

    /// A file of accord's own that does not compile is no finding about the program.
    fn compile_support(&self, program: &Program, name: &str, text: &str) -> Result<Vec<u8>> {
        let mut args = recipe::support_flags(&self.toolchain, program);
        args.extend(["-c", name, "-o", EXECUTABLE].map(String::from));
        let inputs = [(name.to_owned(), text.into())];
        match self.cached(&[Call { language: Language::Fortran, args }], &inputs, [])? {
            (_, Some(object)) => fs::read(&object).map_err(Error::io(object)),
            (finished, None) => Err(Error::Program(format!(
                "accord's own Fortran support does not compile; check the flags: {}",
                super::first_complaint(&finished)
            ))),
        }
    }

    fn key(
        &self,
        calls: &[Call],
        inputs: &[(String, Vec<u8>)],
        outside: impl IntoIterator<Item = PathBuf>,
    ) -> String {
        let mut hasher = blake3::Hasher::new();
        fingerprint::add(&mut hasher, self.fingerprint.as_bytes());
        fingerprint::add(&mut hasher, format!("{calls:?}"));
        for (name, bytes) in inputs {
            fingerprint::add(&mut hasher, name);
            fingerprint::add(&mut hasher, bytes);
        }
        let named =
            calls.iter().flat_map(|call| &call.args).flat_map(|flag| fingerprint::paths_in(flag));
        let mut folders = self.folders.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        // A header can include its neighbours.
        for path in named.chain(outside.into_iter().map(|header| header.with_file_name(""))) {
            let state = folders.entry(path).or_insert_with_key(|path| {
                let mut tree = blake3::Hasher::new();
                fingerprint::add_tree(&mut tree, path);
                tree.finalize()
            });
            fingerprint::add(&mut hasher, state.as_bytes());
        }
        hasher.finalize().to_hex()[..32].to_owned()
    }

    /// Only such failures are kept. Any other may come from a full disk or a busy licence server.
    fn blames_source(&self, finished: &Finished) -> bool {
        let profile = &self.toolchain.profile;
        profile.refused(finished)
            && profile.diagnosed.as_ref().is_some_and(|pattern| pattern.is_match(&finished.stderr))
    }

    /// The build that an entry of the cache holds. Its record is written last, so stands for it all.
    fn kept(&self, entry: &Path) -> Option<(Finished, Option<PathBuf>)> {
        let (finished, output) =
            (Finished::load(&entry.join(RECORD)).ok()?, entry.join(EXECUTABLE));
        if self.blames_source(&finished) {
            return Some((finished, None));
        }
        (finished.succeeded() && output.is_file()).then_some((finished, Some(output)))
    }

    fn cached(
        &self,
        calls: &[Call],
        inputs: &[(String, Vec<u8>)],
        outside: impl IntoIterator<Item = PathBuf>,
    ) -> Result<(Finished, Option<PathBuf>)> {
        let entry = self.cache.join("builds").join(self.key(calls, inputs, outside));
        if let Some(kept) = self.kept(&entry) {
            return Ok(kept);
        }
        let _lock = lock_entry(&entry)?;
        if let Some(kept) = self.kept(&entry) {
            return Ok(kept);
        }
        let scratch = files::scratch_in(&entry)?;
        for (name, bytes) in inputs {
            let path = scratch.path().join(name);
            let written =
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, bytes));
            written.map_err(Error::io(&path))?;
        }
        let finished = self.compile(calls, scratch.path())?;
        // Without locks another run may have built it too, and be executing its copy.
        if let Some(kept) = self.kept(&entry) {
            return Ok(kept);
        }
        let (record, output) = (entry.join(RECORD), entry.join(EXECUTABLE));
        let made = scratch.path().join(EXECUTABLE);
        if self.blames_source(&finished) {
            finished.save(&record)?;
        }
        if !finished.succeeded() || !made.is_file() {
            return Ok((finished, None));
        }
        fs::rename(&made, &output).map_err(Error::io(&output))?;
        finished.save(&record)?;
        Ok((finished, Some(output)))
    }

    fn compile(&self, calls: &[Call], folder: &Path) -> Result<Finished> {
        let mut all = Finished {
            ending: Ending::Exited(0),
            stdout: String::new(),
            stderr: String::new(),
            truncated: false,
            seconds: 0.0,
        };
        let mut env = self.env.clone();
        env.set("TMPDIR", folder);
        for call in calls {
            let Some(compiler) =
                self.toolchain.compilers.get(&call.language).filter(|_| all.succeeded())
            else {
                break;
            };
            let argv = [compiler.path.clone().into_os_string()]
                .into_iter()
                .chain(call.args.iter().map(Into::into));
            let one = Invocation::new(argv, env.clone(), self.timeout).within(folder).run()?;
            all.stderr += &one.output().replace(&*folder.to_string_lossy(), ".");
            (all.ending, all.truncated, all.seconds) =
                (one.ending, all.truncated || one.truncated, all.seconds + one.seconds);
        }
        if !all.succeeded() && all.stderr.contains("No space left on device") {
            return Err(Error::io(folder)(std::io::ErrorKind::StorageFull.into()));
        }
        Ok(all)
    }
}
