//! Runs compilers, and keeps what they made.

use super::cache::{Entry, Reuse};
use super::dependencies::{self, ForeignNames};
use super::fingerprint::{self, state_of};
use super::recipe::{
    self, Call, EXECUTABLE, FORTRAN_SUPPORT_OBJECT, LOWERED, SUPPORT_FOLDER, SUPPORT_OBJECT,
};
use super::{Build, Builder, Input, module_source, write_inputs};
use crate::process::{Ending, Finished, Invocation};
use crate::{Code, Error, Result, files, support};
use accord_events::Language;
use blake3::{Hash, Hasher};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

fn source_inputs(program: &Code) -> Vec<Input> {
    let mut inputs: Vec<_> =
        program.sources.iter().map(|it| (it.name.to_string(), it.bytes().to_vec())).collect();
    if recipe::is_supported(program) {
        inputs.push((format!("{SUPPORT_FOLDER}/accord.h"), support::HEADER.into()));
    }
    if recipe::uses_module(program) {
        inputs.push(module_source());
    }
    inputs
}

impl Builder {
    /// Builds `program`, with `extra` after its own flags, unless the cache has it.
    pub fn build(&self, program: &Code, extra: &[String]) -> Result<Build> {
        let calls = recipe::recipe(&self.toolchain, program, extra);
        let inputs = self.inputs(program)?;
        let names = ForeignNames::of(program);
        let read = match self.read_by_stand_in(program, &names)? {
            None => self.files_read_by(program, extra)?.map(state_of),
            known => known,
        };
        let key = self.key(&calls, &inputs, read, names.absolute_includes())?;
        let reuse = if read.is_some() { Reuse::Allowed } else { Reuse::Never };
        let (finished, made) = self.cached(&key, &calls, inputs, reuse)?;
        let (executable, code) = if self.links(program) { (made, None) } else { (None, made) };
        let name = |call: &Call| Some(self.tool(call)?.file_name()?.to_string_lossy().into_owned());
        let commands =
            calls.iter().map(|call| name(call).into_iter().chain(call.args.clone()).collect());
        if finished.succeeded() && executable.is_none() && self.links(program) {
            return Err(Error::Program(
                "the compiler exited with status 0 and made no program; check its flags".into(),
            ));
        }
        if finished.succeeded() && code.is_none() && self.toolchain.only_lowers(program.language) {
            return Err(Error::Program(
                "the compiler exited with status 0 and wrote no code; check its flags".into(),
            ));
        }
        let (commands, feedback, lowered) = (commands.collect(), None, None);
        Ok(Build { commands, finished, feedback, executable, code, lowered, key })
    }

    /// Builds `program` in `folder`, which keeps all that the compiler made, and not in the cache.
    pub fn build_in(&self, folder: &Path, program: &Code, extra: &[String]) -> Result<Finished> {
        self.make(&recipe::recipe(&self.toolchain, program, extra), self.inputs(program)?, folder)
    }

    /// Expands the macros of the file `name`, which lies beside `into`.
    pub fn preprocess(
        &self,
        program: &Code,
        language: Language,
        name: &str,
        into: &Path,
    ) -> Result<Finished> {
        let call = Call { language, args: self.toolchain.flags(program, language) };
        // Not every compiler takes `-o` with `-E`.
        let redirect = ["sh", "-c", r#"exec "$@" >"$0""#].map(OsStr::new);
        let tool = self.tool(&call).map(Path::as_os_str);
        let args = call.args.iter().map(String::as_str).chain(["-E", name]).map(OsStr::new);
        let argv = redirect.into_iter().chain([into.as_os_str()]).chain(tool).chain(args);
        Invocation::new(argv, self.env.clone(), self.timeout).within(into.with_file_name("")).run()
    }

    fn links(&self, program: &Code) -> bool {
        !self.toolchain.compilers.get(&program.language).is_some_and(|it| it.front_end_only)
    }

    /// Its sources, and the support code that it calls.
    fn inputs(&self, program: &Code) -> Result<Vec<Input>> {
        let mut inputs = source_inputs(program);
        inputs.extend(self.interface_inputs(program));
        if recipe::is_supported(program) {
            inputs.push((format!("{SUPPORT_FOLDER}/{SUPPORT_OBJECT}"), support::OBJECT.into()));
            if self.links(program) && recipe::linker(program) == Language::Fortran {
                let object = self.external_procedures(program)?;
                inputs.push((format!("{SUPPORT_FOLDER}/{FORTRAN_SUPPORT_OBJECT}"), object));
            }
        }
        Ok(inputs)
    }

    fn make(&self, calls: &[Call], mut inputs: Vec<Input>, folder: &Path) -> Result<Finished> {
        let (module_calls, own_calls): (Vec<_>, Vec<_>) =
            calls.iter().cloned().partition(Call::builds_module);
        for call in &module_calls {
            inputs.extend(self.module_files(call)?);
        }
        write_inputs(&inputs, folder)?;
        self.compile(&own_calls, folder)
    }

    /// The state of the outside files, with one question for all programs that name the same. `None` if
    /// an unusual one is not the system's, since a macro of the program may choose what that includes.
    fn read_by_stand_in(&self, program: &Code, names: &ForeignNames) -> Result<Option<Hash>> {
        let stand_in = names.stand_in(program);
        let flags = self.toolchain.flags(&stand_in, program.language);
        self.read_by_stand_ins.get((flags, &stand_in.sources), || {
            let files = self.files_read_by(&stand_in, &[])?;
            if names.are_usual() && stand_in.flags.is_empty() {
                // Where the compiler cannot be asked, its own fingerprint stands for them.
                return Ok(Some(files.map_or(self.fingerprint, state_of)));
            }
            Ok(files.filter(|files| files.iter().all(|it| it.starts_with("/usr"))).map(state_of))
        })
    }

    /// Asks the compiler which files outside `program` it would read. `None` if it cannot say.
    fn files_read_by(&self, program: &Code, extra: &[String]) -> Result<Option<BTreeSet<PathBuf>>> {
        let scratch = files::scratch_in(&self.cache)?;
        write_inputs(&source_inputs(program), scratch.path())?;
        let mut files = BTreeSet::new();
        for language in program.languages() {
            let Some(query) = self.toolchain.profile.dependencies.get(&language) else {
                return Ok(None);
            };
            let own = program.sources.iter().filter(|source| source.language == Some(language));
            let mut sources = Vec::from_iter(own.map(|source| format!("./{}", source.name)));
            if language == Language::Fortran && recipe::uses_module(program) {
                sources.insert(0, format!("{SUPPORT_FOLDER}/{}", recipe::MODULE_SOURCE));
            }
            let flags = self.toolchain.flags(program, language);
            let args = [&flags, extra, &[format!("-I{SUPPORT_FOLDER}")], query, &sources].concat();
            let answer = self.compile(&[Call { language, args }], scratch.path())?;
            if !answer.succeeded() || answer.truncated {
                return Ok(None);
            }
            files.extend(dependencies::outside(&answer.stderr, scratch.path()));
        }
        Ok(Some(files))
    }

    pub(super) fn key(
        &self,
        calls: &[Call],
        inputs: &[Input],
        read: Option<Hash>,
        outside: impl IntoIterator<Item = PathBuf>,
    ) -> Result<String> {
        let mut hasher = Hasher::new();
        fingerprint::add(&mut hasher, self.fingerprint.as_bytes());
        fingerprint::add(&mut hasher, format!("{calls:?} {read:?}"));
        for (name, bytes) in inputs {
            fingerprint::add(&mut hasher, name);
            fingerprint::add(&mut hasher, bytes);
        }
        let named =
            calls.iter().flat_map(|call| &call.args).flat_map(|flag| fingerprint::paths_in(flag));
        // A header can include its neighbours.
        for path in named.chain(outside.into_iter().map(|header| header.with_file_name(""))) {
            let state = self.folders.get(&path, || Ok(*state_of([&path]).as_bytes()))?;
            fingerprint::add(&mut hasher, state);
        }
        Ok(hasher.finalize().to_hex()[..32].to_owned())
    }

    pub(super) fn cached(
        &self,
        key: &str,
        calls: &[Call],
        inputs: Vec<Input>,
        reuse: Reuse,
    ) -> Result<(Finished, Option<PathBuf>)> {
        let entry = Entry(self.cache.join("builds").join(key));
        let kept = || entry.read().filter(|_| reuse == Reuse::Allowed);
        if let Some(kept) = kept() {
            return Ok(kept);
        }
        let _lock = entry.lock()?;
        if let Some(kept) = kept() {
            return Ok(kept);
        }
        let scratch = files::scratch_in(&entry.0)?;
        let finished = self.make(calls, inputs, scratch.path())?;
        // Without locks another run may have built it too, and be executing its copy.
        if let Some(kept) = kept() {
            return Ok(kept);
        }
        let mut outputs = [EXECUTABLE, LOWERED].into_iter().map(|name| scratch.path().join(name));
        let made = outputs.find(|made| finished.succeeded() && made.is_file());
        // Any other failure may come from a full disk or a busy licence server.
        let profile = &self.toolchain.profile;
        let is_lasting = made.is_some() || profile.would_fail_again(&finished);
        let output = if is_lasting { entry.write(&finished, made.as_deref())? } else { None };
        Ok((finished, output))
    }

    fn tool(&self, call: &Call) -> Option<&Path> {
        if call.builds_library() {
            return Some(Path::new(recipe::ARCHIVER));
        }
        self.toolchain.compilers.get(&call.language).map(|compiler| compiler.path.as_path())
    }

    /// Makes the calls in turn, until one fails. All their output is in `stderr`.
    pub fn compile(&self, calls: &[Call], folder: &Path) -> Result<Finished> {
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
            let Some(tool) = self.tool(call).filter(|_| all.succeeded()) else { break };
            let argv =
                [tool.as_os_str().to_owned()].into_iter().chain(call.args.iter().map(Into::into));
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
