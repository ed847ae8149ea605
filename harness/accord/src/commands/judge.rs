//! `accord judge` and `accord merge`, and the end of every run.

use crate::Exit;
use crate::console::{self, Progress};
use crate::options::{Places, Select};
use accord_engine::expected::{self, Expectations};
use accord_engine::process::quoted;
use accord_engine::store::RunFolder;
use accord_engine::{Error, Home, Outcome, Program, Result, Verdict};
use clap::Args;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// More unexpected results than this are not repeated at the end.
const MAX_RECAP: usize = 30;

#[derive(Debug, Clone, Default, Args)]
pub struct Judging {
    /// Count a warning as unexpected
    #[arg(long)]
    pub strict: bool,
    /// Store each program's copies and launches under expected/
    #[arg(long)]
    pub bless: bool,
    /// Show every result, and what flagged each control
    #[arg(short, long)]
    pub verbose: bool,
}

/// The site's expectations as they are now or, with no site named, as the run had them.
pub fn expectations(folder: &RunFolder, home: &Home, places: &Places) -> Result<Expectations> {
    let run = folder.run()?;
    let current = Expectations::load(&home.expected(), &run.platform.toolchain)?;
    Ok(if places.site.is_some() { current } else { current.layered_under(run.site) })
}

/// Blesses if asked to, writes the results, and sums them up.
pub fn conclude(
    folder: &RunFolder,
    mut outcomes: Vec<Outcome>,
    home: &Home,
    judging: &Judging,
) -> Result<Exit> {
    if judging.bless {
        let (layer, platform) = (home.writable_expected()?, folder.run()?.platform);
        let is_legal = |outcome: &&Outcome| {
            matches!(outcome.verdict, Verdict::Pass | Verdict::Warn | Verdict::Changed)
        };
        let mut count = 0;
        for outcome in outcomes.iter().filter(is_legal).filter(|outcome| outcome.flagged.is_none())
        {
            for evidence in folder.evidence(&outcome.id)?.iter() {
                count += usize::from(expected::bless(&layer, &platform, evidence)?);
            }
        }
        say!("blessed {count} listings under {}", layer.display());
        outcomes = folder.judge(
            &Expectations::load(&home.expected(), &platform.toolchain)?,
            &|_| {},
            &|_, _| {},
        )?;
    }
    let results = folder.finish(outcomes)?;
    let unexpected: Vec<_> =
        results.results.iter().filter(|o| o.verdict.is_unexpected(judging.strict)).collect();
    say!();
    recap(&unexpected, folder);
    let platform = &results.platform;
    if platform.lacks_device() {
        say!("programs ran on the host, which proves nothing about a device");
        platform.passed_over.iter().for_each(|why| say!("  {}", console::inert(why)));
    }
    say!("{}; results in {}", results.tally(), folder.path.join("results.json").display());
    if results.count(Verdict::Skip) == results.results.len() {
        let why = results.results.first().map(|outcome| outcome.reason.clone()).unwrap_or_default();
        let error = if platform.lacks_device() { Error::NoOffloading } else { Error::Setup };
        return Err(error(format!("everything was skipped ({why}); see `accord doctor`")));
    }
    Ok(Exit::unless(!unexpected.is_empty()))
}

/// Repeats the unexpected results. Those that an older release shares are only counted, so that
/// the new ones stand out.
fn recap(unexpected: &[&Outcome], folder: &RunFolder) {
    let (inherited, new): (Vec<&Outcome>, Vec<_>) =
        unexpected.iter().partition(|outcome| outcome.fails_as_before());
    if !inherited.is_empty() {
        let mut counts = BTreeMap::<_, usize>::new();
        inherited.iter().for_each(|outcome| *counts.entry(&outcome.reason).or_default() += 1);
        counts.iter().for_each(|(reason, count)| say!("{count:>7} {}", console::inert(reason)));
        let command = quoted(["accord", "adopt", &folder.path.to_string_lossy(), "--site", "DIR"]);
        say!("to list those {} for this release: {command}\n", inherited.len());
        say!("new in this release: {}", new.len());
    }
    new.iter().take(MAX_RECAP).for_each(|outcome| say!("{}", console::line(outcome)));
}

#[derive(Debug, Args)]
pub struct Judge {
    /// The folder of a run
    pub folder: PathBuf,
    /// Use the catalog's present checks, for programs whose sources have not changed
    #[arg(long)]
    pub refresh: bool,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub places: Places,
}

impl Judge {
    pub fn execute(self) -> Result<Exit> {
        RunFolder::open(&self.folder)?.run()?;
        self.judge(&RunFolder::claim(&self.folder)?)
    }

    fn judge(&self, folder: &RunFolder) -> Result<Exit> {
        let (home, run) = (self.places.home()?, folder.run()?);
        let current = if self.refresh { Select::default().load(&home)? } else { Vec::new() };
        let current: BTreeMap<_, _> =
            current.iter().map(|program| (&program.id, program)).collect();
        let revise = |old: &mut Program| {
            let same = |new: &&&Program| {
                (&new.sources, &new.flags, &new.env) == (&old.sources, &old.flags, &old.env)
            };
            if let Some(new) = current.get(&old.id).filter(same) {
                old.clone_from(new);
            }
        };
        console::announce(&run.platform);
        let progress = Progress::new(run.programs.len(), run.options, self.judging.verbose);
        let expectations = expectations(folder, &home, &self.places)?;
        let outcomes = folder.judge(&expectations, &revise, &|outcome, evidence| {
            progress.report(outcome, evidence)
        })?;
        drop(progress);
        conclude(folder, outcomes, &home, &self.judging)
    }
}

#[derive(Debug, Args)]
pub struct Merge {
    /// The folders of the shards
    #[arg(required = true)]
    pub shards: Vec<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub places: Places,
}

impl Merge {
    pub fn execute(self) -> Result<Exit> {
        let shards =
            self.shards.iter().map(|shard| RunFolder::open(shard)).collect::<Result<Vec<_>>>()?;
        if self.shards.iter().any(|shard| shard.canonicalize().ok() == self.out.canonicalize().ok())
        {
            return Err(Error::file(self.out, "is one of the shards; merge into another folder"));
        }
        let folder = RunFolder::claim(&self.out)?;
        folder.merge(&shards)?;
        Judge { folder: self.out, refresh: false, judging: self.judging, places: self.places }
            .judge(&folder)
    }
}
