//! A run's output folder: its set-up, each program's evidence, and the results.

mod groups;
mod merge;
mod origin;
mod reports;
mod secrets;

pub(crate) use groups::Members;
pub use reports::{PAGE, REPORTS};
pub(crate) use secrets::hide_in_builds;

use crate::expected::Expectations;
use crate::judge::{judge, unfinished};
use crate::{Evidence, Execution, Outcome, Platform, Program, ProgramId, Shard, Verdict};
use accord_events::Trace;
use accord_run::files::{self, Stored};
use accord_run::process::quoted;
use accord_run::{Error, RelativePath, Result};
use merge::same_setup;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use strum::VariantArray;

const MARKER: &str = ".accord-run";
const RUN: &str = "run.json";
const RESULTS: &str = "results.json";
const PROGRAMS: &str = "programs";
const RECORD: &str = "record.json";
/// A record of an earlier run, which nobody has shown to be current yet.
const UNCHECKED: &str = "unchecked.json";
const TRACES: [&str; 2] = ["events.jsonl", "reference.jsonl"];

/// What a run set out to do. It is written before the first program.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    pub accord: String,
    pub platform: Platform,
    /// A digest of the programs.
    pub revision: String,
    pub shard: Option<Shard>,
    pub programs: Vec<ProgramId>,
    /// The programs of all shards.
    pub all_programs: Vec<ProgramId>,
    /// The words that select this set-up on a command line.
    pub options: Vec<String>,
    /// The site's expectations, so that the run is judged alike without the site's folder.
    pub site: Expectations,
}

/// The command that runs one program again, with the [`Run::options`] of its run.
pub fn rerun_command(id: &ProgramId, options: &[String]) -> String {
    let words = ["accord", "run", "--exact", id.as_str()];
    quoted(words.into_iter().chain(options.iter().map(String::as_str))) + " --out out/rerun"
}

impl Stored for Run {
    const KIND: &'static str = "run description";
    const FORMAT: u32 = 1;
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Results {
    pub platform: Platform,
    pub revision: String,
    pub results: Vec<Outcome>,
}

impl Stored for Results {
    const KIND: &'static str = "results file";
    const FORMAT: u32 = 1;
}

impl Results {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.results.iter().filter(|outcome| outcome.verdict == verdict).count()
    }

    pub fn check_not_all_skipped(&self) -> Result<()> {
        // A program that was lowered has shown all that its compiler can do.
        if self.results.iter().any(|it| it.verdict != Verdict::Skip || it.was_only_lowered()) {
            return Ok(());
        }
        let reason = self.results.first().map(|outcome| outcome.reason.clone());
        Err(Error::AllSkipped { reason: reason.unwrap_or_default() })
    }

    /// Such as `12 pass, 1 known`.
    pub fn tally(&self) -> String {
        let counts = Verdict::VARIANTS.iter().map(|&verdict| (self.count(verdict), verdict));
        let parts: Vec<_> =
            counts.filter(|(n, _)| *n > 0).map(|(n, verdict)| format!("{n} {verdict}")).collect();
        parts.join(", ")
    }
}

impl Stored for Evidence {
    const KIND: &'static str = "program record";
    const FORMAT: u32 = 1;
}

pub struct RunFolder {
    pub path: PathBuf,
    _lock: Option<files::Lock>,
}

impl RunFolder {
    /// For reading.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.join(RUN).is_file() && !path.join(RESULTS).is_file() {
            return Err(Error::file(
                path,
                format!("not a run: it has no {RUN}; give the folder that --out named"),
            ));
        }
        Ok(Self { path: path.to_owned(), _lock: None })
    }

    /// For writing, by this process alone.
    pub fn claim(path: &Path) -> Result<Self> {
        let lock = files::Lock::take(path)?;
        // A copy of a run may have lost its hidden marker, and a run that never began has left nothing else.
        let is_ours = Run::load(&path.join(RUN)).is_ok()
            || (path.join(MARKER).exists() && path.join(PROGRAMS).is_dir());
        if let Some(name) = [RUN, RESULTS].iter().find(|name| !is_ours && path.join(name).exists())
        {
            let message =
                format!("holds `{name}`, which is not from this command; choose another folder");
            return Err(Error::file(path, message));
        }
        Ok(Self { path: path.to_owned(), _lock: Some(lock) })
    }

    pub fn run(&self) -> Result<Run> {
        let mut run = Run::load(&self.path.join(RUN))?;
        // Listings and adopted defects are written to a folder of this name.
        let implementation = run.platform.toolchain.profile.implementation.parse::<RelativePath>();
        implementation.map_err(|why| Error::file(self.path.join(RUN), why))?;
        run.withhold_secrets();
        Ok(run)
    }

    pub fn results(&self) -> Result<Results> {
        if !self.path.join(RESULTS).exists() {
            let message = "the run did not finish; complete it with `accord run --resume`, or judge what it has with `accord judge`";
            return Err(Error::file(&self.path, message));
        }
        let mut results = Results::load(&self.path.join(RESULTS))?;
        results.platform.toolchain = results.platform.toolchain.withheld();
        self.recover_causes(&mut results);
        Ok(results)
    }

    /// Begins `run`. With `resume`, the evidence here must come from the same compilers and tracer. It
    /// is set aside until [`Self::keep_if`], so that an interrupted run shows none that is stale.
    pub fn begin(&self, run: &Run, resume: bool) -> Result<()> {
        let earlier = self.path.join(RUN).exists();
        if resume && earlier && !same_setup(&self.run()?.platform, &run.platform) {
            let was = self.run()?.platform.headline();
            return Err(Error::file(
                &self.path,
                format!(
                    "holds a run of another set-up ({was}); give the same options, or drop --resume"
                ),
            ));
        }
        if earlier {
            self.remove_reports()?;
            files::remove(&self.path.join(RESULTS), &self.path)?;
            self.clear_records(resume)?;
        }
        let mut run = run.clone();
        run.withhold_secrets();
        run.save(&self.path.join(RUN))?;
        self.seal()
    }

    fn clear_records(&self, resume: bool) -> Result<()> {
        for file in files::walk(&self.path.join(PROGRAMS)).unwrap_or_default() {
            if resume && file.ends_with(RECORD) {
                std::fs::rename(&file, file.with_file_name(UNCHECKED)).map_err(Error::io(&file))?;
            } else if !resume && [RECORD, UNCHECKED].iter().any(|name| file.ends_with(name)) {
                // An events file with no record beside it is the user's.
                for path in TRACES.map(|name| file.with_file_name(name)).iter().chain([&file]) {
                    files::remove(path, &self.path)?;
                }
            }
        }
        Ok(())
    }

    /// Takes back the evidence that [`Self::begin`] set aside if it is current, and drops it if not.
    pub(crate) fn keep_if(
        &self,
        id: &ProgramId,
        is_current: impl Fn(&Evidence) -> Result<bool>,
    ) -> Result<()> {
        let file = self.folder_of(id).join(UNCHECKED);
        match Evidence::load(&file) {
            Ok(evidence) if is_current(&evidence)? => {
                std::fs::rename(&file, file.with_file_name(RECORD)).map_err(Error::io(&file))
            }
            _ if !file.exists() => Ok(()),
            _ => [TRACES[0], TRACES[1], UNCHECKED]
                .iter()
                .try_for_each(|name| files::remove(&file.with_file_name(name), &self.path)),
        }
    }

    fn folder_of(&self, id: &ProgramId) -> PathBuf {
        self.path.join(PROGRAMS).join(id)
    }

    /// The record is written last, so it stands for a whole result.
    pub fn store(&self, evidence: &Evidence) -> Result<()> {
        let (folder, attempt) = (self.folder_of(&evidence.program.id), &evidence.attempt);
        for (name, execution) in TRACES.iter().zip([&attempt.run, &attempt.reference]) {
            match execution {
                Some(Execution { trace: Some(trace), .. }) => {
                    files::write_with(&folder.join(name), |file| trace.write(file))?
                }
                _ if folder.join(name).exists() => files::remove(&folder.join(name), &folder)?,
                _ => {}
            }
        }
        evidence.save(&folder.join(RECORD))
    }

    pub fn forget(&self, id: &ProgramId) -> Result<()> {
        files::remove(&self.folder_of(id).join(RECORD), &self.path)
    }

    pub fn evidence(&self, id: &ProgramId) -> Result<Option<Evidence>> {
        let folder = self.folder_of(id);
        if !folder.join(RECORD).exists() {
            return Ok(None);
        }
        let mut evidence = Evidence::load(&folder.join(RECORD))?;
        let attempt = &mut evidence.attempt;
        for (name, execution) in TRACES.iter().zip([&mut attempt.run, &mut attempt.reference]) {
            if let Some(execution) = execution.as_mut().filter(|_| folder.join(name).exists()) {
                let trace = Trace::read(&folder.join(name))
                    .map_err(|error| Error::Setup(error.to_string()))?;
                execution.trace = Some(trace);
            }
        }
        Ok(Some(evidence))
    }

    /// The evidence of a program, then that of the variants that it is compared with.
    pub fn family(&self, id: &ProgramId) -> Result<Vec<Evidence>> {
        let Some(own) = self.evidence(id)? else { return Ok(Vec::new()) };
        let names: BTreeSet<_> = own.program.relatives().map(str::to_owned).collect();
        let mut all = vec![own];
        for relative in names.iter().filter_map(|name| id.sibling(name)) {
            all.extend(self.evidence(&relative)?);
        }
        Ok(all)
    }

    /// Judges the stored evidence. `revise` may bring a program's expectations up to date.
    pub fn judge(
        &self,
        expectations: &Expectations,
        revise: &dyn Fn(&mut Program),
        report: &dyn Fn(&Outcome, Option<&Evidence>),
    ) -> Result<Vec<Outcome>> {
        let Run { platform, programs, .. } = self.run()?;
        let one = |id: &ProgramId| {
            let lacking = |reason| {
                let outcome = unfinished(id, &platform, reason);
                report(&outcome, None);
                outcome
            };
            let mut all = match self.family(id) {
                Ok(all) if !all.is_empty() => all,
                Ok(_) => return lacking("it has not run; finish the run with --resume".into()),
                Err(error) => return lacking(error.to_string()),
            };
            revise(&mut all[0].program);
            let outcome = judge(&all[0], &all, &platform, expectations);
            report(&outcome, all.first());
            outcome
        };
        Ok(programs.iter().map(one).collect())
    }

    pub fn finish(&self, mut outcomes: Vec<Outcome>) -> Result<Results> {
        let Run { platform, revision, .. } = self.run()?;
        outcomes.sort_by(|a, b| a.id.cmp(&b.id));
        let results = Results { platform, revision, results: outcomes };
        results.save(&self.path.join(RESULTS))?;
        if self.is_sealed() {
            self.seal()?;
        }
        Ok(results)
    }
}
