//! Keeps what each source compiled to, so that a trial builds only what its edit changed.

use accord_run::build::Builder;
use accord_run::build::recipe::{self, Call};
use accord_run::process::Finished;
use accord_run::{Code, Error, Result, Source, files};
use std::collections::{BTreeMap, VecDeque};
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

/// For each source of a program, so many compilations are kept: the best program's, and those of recent trials.
const KEPT_PER_SOURCE: usize = 4;

type Files = BTreeMap<OsString, Vec<u8>>;

struct Compiled {
    /// A digest of the command, the source, and the modules that it may read.
    key: blake3::Hash,
    finished: Finished,
    /// The object, and any Fortran modules.
    made: Files,
}

/// The most recently used comes last. Clones share it.
#[derive(Clone, Default)]
pub(super) struct Objects(Arc<Mutex<VecDeque<Arc<Compiled>>>>);

/// Whether it has several sources, and each can be compiled with nothing but the modules of the others.
pub(super) fn can_be_built_apart(code: &Code) -> bool {
    code.sources.len() > 1
        && code.sources.iter().all(|it| it.language.is_some() && !it.name.as_str().contains('/'))
        && code.library.is_empty()
        && !code.flags.iter().any(|flag| flag == "-c")
        && !recipe::is_supported(code)
}

fn new_files(folder: &Path, code: &Code, earlier: &Files) -> Result<Files> {
    let mut made = Files::new();
    for path in files::walk(folder)? {
        let name = path.strip_prefix(folder).unwrap_or(&path).as_os_str().to_owned();
        if !earlier.contains_key(&name) && code.sources.iter().all(|it| name != it.name.as_str()) {
            made.insert(name, std::fs::read(&path).map_err(Error::io(&path))?);
        }
    }
    Ok(made)
}

/// With `is_self_contained`, a module's file holds all that it takes from others, as GCC's do.
fn key(call: &Call, source: &Source, earlier: &Files, is_self_contained: bool) -> blake3::Hash {
    let (mut hasher, text) = (blake3::Hasher::new(), source.text.to_lowercase());
    hasher.update(format!("{call:?}").as_bytes()).update(source.bytes());
    for (name, bytes) in earlier {
        let name = name.to_string_lossy().to_lowercase();
        let module = name.split(['.', '@']).next().unwrap_or_default();
        if !name.ends_with(".o") && (!is_self_contained || text.contains(module)) {
            hasher.update(name.as_bytes()).update(bytes);
        }
    }
    hasher.finalize()
}

/// The calls of `recipe`, with one for each source. The last is the link.
fn calls_apart(builder: &Builder, code: &Code, extra: &[String]) -> Vec<Call> {
    let mut calls = recipe::recipe(&builder.toolchain, code, extra);
    let Some(mut link) = calls.pop() else { return calls };
    let is_source = |word: &&mut String| code.sources.iter().any(|it| it.name.as_str() == *word);
    for word in link.args.iter_mut().filter(is_source) {
        let mut args = builder.toolchain.flags(code, link.language);
        args.retain(|flag| !flag.starts_with("-l"));
        let object = format!("{word}.o");
        let own = ["-c".into(), std::mem::replace(word, object.clone()), "-o".into(), object];
        args.extend(extra.iter().cloned().chain(own));
        calls.push(Call { language: link.language, args });
    }
    calls.push(link);
    calls
}

impl Objects {
    fn take(&self, key: blake3::Hash) -> Option<Arc<Compiled>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let at = all.iter().position(|it| it.key == key)?;
        let found = all.remove(at)?;
        all.push_back(found.clone());
        Some(found)
    }

    fn keep(&self, compiled: Arc<Compiled>, sources: usize) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.push_back(compiled);
        let surplus = all.len().saturating_sub(KEPT_PER_SOURCE * sources);
        all.drain(..surplus);
    }

    /// As [`Builder::build_in`]. `compile` makes one call.
    pub fn build(
        &self,
        builder: &Builder,
        is_gcc: bool,
        (code, extra): (&Code, &[String]),
        folder: &Path,
        compile: impl Fn(&Call) -> Result<Finished>,
    ) -> Result<Finished> {
        code.sources.iter().try_for_each(|it| write(folder, it.name.as_str(), it.bytes()))?;
        let (mut earlier, mut said, mut seconds) = (Files::new(), String::new(), 0.0);
        for call in calls_apart(builder, code, extra) {
            let named =
                |it: &&Source| call.args.iter().any(|word| word.ends_with(it.name.as_str()));
            let source = code.sources.iter().find(named);
            let key = source.map(|source| key(&call, source, &earlier, is_gcc));
            let compiled = match key.and_then(|key| self.take(key)) {
                Some(kept) => {
                    kept.made.iter().try_for_each(|(name, bytes)| write(folder, name, bytes))?;
                    kept
                }
                None => {
                    let finished = compile(&call)?;
                    let Some(key) = key.filter(|_| finished.succeeded()) else {
                        let (stderr, seconds) =
                            (said + &finished.stderr, seconds + finished.seconds);
                        return Ok(Finished { stderr, seconds, ..finished });
                    };
                    let made = new_files(folder, code, &earlier)?;
                    let compiled = Arc::new(Compiled { key, finished, made });
                    self.keep(compiled.clone(), code.sources.len());
                    compiled
                }
            };
            said += &compiled.finished.stderr;
            seconds += compiled.finished.seconds;
            earlier.extend(compiled.made.clone());
        }
        Err(Error::Setup("the program's sources cannot be linked".into()))
    }
}

fn write(folder: &Path, name: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = folder.join(name);
    std::fs::write(&path, bytes).map_err(Error::io(&path))
}
