//! A run's output folder: its set-up, each program's evidence, and the results.

use crate::expected::Expectations;
use crate::files::{self, SCRATCH_PREFIX, Stored};
use crate::judge::{judge, unfinished};
use crate::{
    Cause, Error, Evidence, Execution, Finding, Outcome, Platform, Program, ProgramId, Result,
    Shard, Verdict,
};
use accord_events::Trace;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};

const MARKER: &str = ".accord-run";
const RUN: &str = "run.json";
const RESULTS: &str = "results.json";
const PROGRAMS: &str = "programs";
const RECORD: &str = "record.json";
const TRACES: [&str; 2] = ["events.jsonl", "reference.jsonl"];
/// What `accord report` writes, which a new run outdates.
pub const REPORTS: [&str; 3] = ["report.html", "report.md", "junit.xml"];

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
        if self.count(Verdict::Skip) < self.results.len() {
            return Ok(());
        }
        let reason = self.results.first().map(|outcome| outcome.reason.clone());
        Err(Error::AllSkipped { reason: reason.unwrap_or_default() })
    }

    /// Such as `12 pass, 1 known`.
    pub fn tally(&self) -> String {
        let counts = Verdict::ALL.into_iter().map(|verdict| (self.count(verdict), verdict));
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
    _lock: Option<File>,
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

    /// The runs that `paths` name. One of `accord qualify` stands for all that it holds, oldest first.
    pub fn open_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for path in paths {
            let inner =
                std::fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
            let mut inner: Vec<_> = inner
                .filter(|inner| inner.join(RESULTS).is_file() && !path.join(RUN).exists())
                .collect();
            inner.sort();
            inner.extend(inner.is_empty().then(|| path.clone()));
            all.extend(inner.iter().map(|path| Self::open(path)).collect::<Result<Vec<_>>>()?);
        }
        Ok(all)
    }

    /// For writing, by this process alone.
    pub fn claim(path: &Path) -> Result<Self> {
        // A copy of a run may have lost its hidden marker.
        let ours = Run::load(&path.join(RUN)).is_ok();
        let lock = files::claim(path, MARKER, if ours { &[] } else { &[RUN, RESULTS] })?;
        for entry in std::fs::read_dir(path).map_err(Error::io(path))?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX) {
                // Left by a run that was killed.
                let _ = std::fs::remove_dir_all(entry.path())
                    .or_else(|_| std::fs::remove_file(entry.path()));
            }
        }
        Ok(Self { path: path.to_owned(), _lock: Some(lock) })
    }

    pub fn run(&self) -> Result<Run> {
        Run::load(&self.path.join(RUN))
    }

    pub fn results(&self) -> Result<Results> {
        if !self.path.join(RESULTS).exists() {
            let message = "the run did not finish; complete it with `accord run --resume`, or judge what it has with `accord judge`";
            return Err(Error::file(&self.path, message));
        }
        let mut results = Results::load(&self.path.join(RESULTS))?;
        for outcome in &mut results.results {
            if outcome.findings.iter().any(|finding| finding.cause == Cause::Unrecorded) {
                self.recover_causes(outcome, &results.platform);
            }
        }
        Ok(results)
    }

    /// The first release stored findings as sentences. Judging their evidence again gives the causes;
    /// the stored verdicts and words stay.
    fn recover_causes(&self, outcome: &mut Outcome, platform: &Platform) {
        let family = self.family(&outcome.id).unwrap_or_default();
        let Some(own) = family.first() else { return };
        let again = judge(own, &family, platform, &Expectations::default());
        let mut fresh = again.findings;
        for old in &mut outcome.findings {
            let is_same = |new: &Finding| {
                (new.check, new.status, &new.step) == (old.check, old.status, &old.step)
            };
            if let Some(index) = fresh.iter().position(is_same) {
                old.cause = fresh.remove(index).cause;
            }
        }
        outcome.excuse = again.excuse.filter(|_| outcome.verdict == Verdict::Skip);
    }

    /// Begins `run`. With `resume`, the evidence here is kept, and must come from the same set-up.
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
        for name in REPORTS.iter().chain(&[RESULTS]).filter(|_| earlier) {
            files::remove(&self.path.join(name), &self.path)?;
        }
        if earlier && !resume {
            let ours = |file: &&PathBuf| {
                file.ends_with(RECORD) || TRACES.iter().any(|name| file.ends_with(name))
            };
            let files = files::walk(&self.path.join(PROGRAMS)).unwrap_or_default();
            files.iter().filter(ours).try_for_each(|file| files::remove(file, &self.path))?;
        }
        run.save(&self.path.join(RUN))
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
            let mut all = match self.family(id) {
                Ok(all) if !all.is_empty() => all,
                other => {
                    let reason = other
                        .err()
                        .map_or("it has not run; finish the run with --resume".into(), |e| {
                            e.to_string()
                        });
                    let outcome = unfinished(id, &platform, reason);
                    report(&outcome, None);
                    return outcome;
                }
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
        Ok(results)
    }

    /// Gathers the shards of one run here. The programs of a missing shard count as not run.
    pub fn merge(&self, shards: &[RunFolder]) -> Result<()> {
        let mut merged: Option<Run> = None;
        for shard in shards {
            let run = shard.run()?;
            let first = merged.get_or_insert(run.clone());
            if first.revision != run.revision || !same_setup(&first.platform, &run.platform) {
                let message = "has other programs or another set-up than the first shard; merge the shards of one run";
                return Err(Error::file(&shard.path, message));
            }
            first.platform.probes.extend(run.platform.probes);
            first.platform.toolchain.compilers.extend(run.platform.toolchain.compilers);
            first.platform.toolchain.capabilities.extend(run.platform.toolchain.capabilities);
        }
        let run = merged.ok_or_else(|| Error::Setup("there is no shard to merge".into()))?;
        self.begin(&Run { shard: None, programs: run.all_programs.clone(), ..run }, false)?;
        for shard in shards {
            for id in shard.run()?.programs {
                shard.family(&id)?.iter().try_for_each(|evidence| self.store(evidence))?;
            }
        }
        Ok(())
    }
}

/// Parts of a run may each have probed only the languages that they needed.
fn same_setup(a: &Platform, b: &Platform) -> bool {
    let mut shared = a
        .toolchain
        .compilers
        .iter()
        .filter_map(|(l, ours)| Some((ours, b.toolchain.compilers.get(l)?)));
    (a.tracer, &a.device, a.toolchain.label()) == (b.tracer, &b.device, b.toolchain.label())
        && shared.all(|(ours, theirs)| ours == theirs)
}
