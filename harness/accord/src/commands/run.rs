//! `accord run`.

use super::judge::{Judging, conclude};
use crate::Exit;
use crate::console::{self, Progress};
use crate::options::{Compilers, Pace, Places, Select, Tracing};
use accord_engine::build::{Builder, Needs};
use accord_engine::bundle::Bundle;
use accord_engine::expected::Expectations;
use accord_engine::store::{self, RunFolder};
use accord_engine::{Environment, Error, Home, Outcome, Plan, Result, Suite, process, schedule};
use clap::Args;
use std::path::PathBuf;

#[derive(Debug, Clone, Args)]
pub struct Run {
    /// The folder for results and traces
    #[arg(long, value_name = "DIR", default_value = "out")]
    pub out: PathBuf,
    /// Run a bundle's programs, with no compiler
    #[arg(long, value_name = "BUNDLE", conflicts_with_all = ["fc", "cc", "cxx", "cases", "programs"])]
    pub bundle: Option<PathBuf>,
    /// Keep the results that the folder has, and run the rest
    #[arg(long)]
    pub resume: bool,
    /// As --resume, and run again what was not as expected
    #[arg(long)]
    pub rerun_failed: bool,
    /// Also run each scenario on the reference runtime's CUDA back end, and check its copies
    #[arg(long)]
    pub reference: bool,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub select: Select,
    #[command(flatten)]
    pub compilers: Compilers,
    #[command(flatten)]
    pub tracing: Tracing,
    #[command(flatten)]
    pub pace: Pace,
    #[command(flatten)]
    pub places: Places,
}

impl Run {
    fn prepare(&self) -> Result<(Home, Plan, Builder)> {
        let Some(folder) = &self.bundle else {
            let home = self.places.home()?;
            let plan = self.select.plan(&home)?;
            let builder =
                self.compilers.builder(&home, &Needs::of(&plan), &self.places, &self.pace)?;
            return Ok((home, plan, builder));
        };
        if self.compilers.flags.is_some() || self.compilers.runner.is_some() {
            warn!("a bundle is already built, so --runner and --flags have no effect");
        }
        let bundle = Bundle::open(folder)?;
        let plan = Plan::new(bundle.programs().to_vec(), &self.select.selection())?;
        let builder = Builder::with_bundle(bundle, &Needs::of(&plan));
        Ok((self.places.over(Home::read_only(folder.clone()))?, plan, builder))
    }

    fn options(&self) -> Vec<String> {
        let bundle =
            self.bundle.as_ref().map(|bundle| vec![format!("--bundle={}", bundle.display())]);
        [
            bundle.unwrap_or_else(|| self.compilers.words()),
            self.select.words(),
            self.tracing.words(),
            self.places.words(),
        ]
        .concat()
    }

    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let (home, mut plan, builder) = self.prepare()?;
        if self.reference {
            plan.measure_reference();
        }
        if self.judging.bless {
            home.writable_expected()?;
        }
        let expectations = Expectations::load(&home.expected(), builder.toolchain())?;
        let site = Expectations::load(&home.site_expected(), builder.toolchain())?;
        let folder = RunFolder::claim(&self.out)?;
        let suite =
            Suite::open(builder, self.tracing.run_options(&self.places, &self.pace)?, &self.out)?;
        console::announce(&suite.platform);
        let ignored = Environment::ignored_names();
        if !ignored.is_empty() {
            say!("  not passed to programs: {} (set them in a runner's `env`)", ignored.join(", "));
        }
        let run = store::Run {
            accord: env!("CARGO_PKG_VERSION").into(),
            platform: suite.platform.clone(),
            revision: plan.revision.clone(),
            shard: plan.shard,
            programs: plan.selected().map(|program| program.id.clone()).collect(),
            all_programs: plan.ids.clone(),
            options: self.options(),
            site,
        };
        folder.begin(&run, self.resume || self.rerun_failed)?;
        let stored = || folder.judge(&expectations, &|_| {}, &|_, _| {});
        if self.rerun_failed {
            let failed = |outcome: &&Outcome| outcome.verdict.is_unexpected(self.judging.strict);
            stored()?.iter().filter(failed).try_for_each(|outcome| folder.forget(&outcome.id))?;
        }
        let progress = Progress::new(run.programs.len(), run.options.clone(), self.judging.verbose);
        let report = |outcome: &Outcome, evidence: &_| progress.report(outcome, Some(evidence));
        let outcomes =
            schedule::run(&suite, &plan, &expectations, &folder, self.pace.jobs(), &report);
        drop(progress);
        if let Some(line) = suite.refusal() {
            say!(
                "programs ran one at a time, since the GPU refused a context, as it does in exclusive-process mode: {}",
                console::inert(line)
            );
        }
        if let Err(Error::Interrupted) = outcomes {
            say!("{}; finish with --resume", folder.finish(stored()?)?.tally());
        }
        let is_whole_catalog = self.select.filters.is_empty()
            && self.select.words().is_empty()
            && self.bundle.is_none();
        if is_whole_catalog && !run.site.defects.is_empty() {
            let ids: Vec<_> =
                self.select.load(&home)?.into_iter().map(|program| program.id).collect();
            run.site
                .orphans(&ids)
                .for_each(|(name, id)| say!("stale: `{name}` lists {id}, which is no program"));
        }
        conclude(&folder, outcomes?, &home, &self.judging)
    }
}
