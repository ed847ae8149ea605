//! A run that stores its evidence and results in a folder.

use super::{Conclusion, Policy, Programs, Session, Setup};
use crate::build::{Builder, Needs};
use crate::bundle::Bundle;
use crate::expected::Expectations;
use crate::store::{Run, RunFolder};
use crate::{Error, Evidence, Home, Outcome, Plan, Result, Selection, schedule};
use std::path::PathBuf;

/// What becomes of the results that the folder has already.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum EarlierResults {
    #[default]
    Discard,
    Keep,
    /// Only the unexpected ones are run again.
    KeepExpected,
}

#[derive(Debug, Clone)]
pub struct RunRequest {
    pub setup: Setup,
    pub programs: Programs,
    /// Takes the place of the compilers and of `programs`.
    pub bundle: Option<PathBuf>,
    pub selection: Selection,
    pub out: PathBuf,
    pub earlier: EarlierResults,
    /// Also run each scenario on the reference runtime's CUDA back end.
    pub measure_reference: bool,
    pub policy: Policy,
    pub jobs: usize,
}

/// A run that holds its folder and has chosen its tracer, and has run no program yet.
pub struct OpenRun {
    pub description: Run,
    pub session: Session,
    pub folder: RunFolder,
    request: RunRequest,
    home: Home,
    plan: Plan,
}

impl RunRequest {
    fn prepare(&self) -> Result<(Home, Plan, Builder)> {
        let Some(folder) = &self.bundle else {
            let home = self.setup.folders.home()?;
            let plan = self.programs.plan(&home, &self.selection)?;
            let builder = self.setup.builder(&home, &Needs::of(&plan))?;
            return Ok((home, plan, builder));
        };
        let bundle = Bundle::open(folder)?;
        let plan = Plan::new(bundle.programs().to_vec(), &self.selection)?;
        let builder = Builder::with_bundle(bundle, &Needs::of(&plan));
        Ok((self.setup.folders.with_site(Home::read_only(folder.clone()))?, plan, builder))
    }

    pub fn open(self) -> Result<OpenRun> {
        let (home, mut plan, builder) = self.prepare()?;
        if self.measure_reference {
            plan.measure_reference();
        }
        if self.policy.bless {
            home.writable_expected()?;
        }
        let site = Expectations::load(&home.site_expected(), builder.toolchain())?;
        let folder = RunFolder::claim(&self.out)?;
        let session = self.setup.open_with(&home, builder, &self.out)?;
        let description = Run {
            accord: env!("CARGO_PKG_VERSION").into(),
            platform: session.suite.platform.clone(),
            revision: plan.revision.clone(),
            shard: plan.shard,
            programs: plan.selected().map(|program| program.id.clone()).collect(),
            all_programs: plan.ids.clone(),
            options: self.options(),
            site,
        };
        Ok(OpenRun { description, session, folder, request: self, home, plan })
    }
}

impl OpenRun {
    fn judge_stored(&self) -> Result<Vec<Outcome>> {
        self.folder.judge(&self.session.expectations, &|_| {}, &|_, _| {})
    }

    /// Gives `report` each outcome as it comes. An interrupted run still writes the results it has.
    pub fn execute(&self, report: &(dyn Fn(&Outcome, &Evidence) + Sync)) -> Result<Conclusion> {
        let RunRequest { earlier, policy, jobs, .. } = self.request;
        self.folder.begin(&self.description, earlier != EarlierResults::Discard)?;
        if earlier == EarlierResults::KeepExpected {
            for outcome in self.judge_stored()? {
                if outcome.verdict.is_unexpected(policy.strict) {
                    self.folder.forget(&outcome.id)?;
                }
            }
        }
        let Session { suite, expectations } = &self.session;
        let outcomes = schedule::run(suite, &self.plan, expectations, &self.folder, jobs, report);
        if let Err(Error::Interrupted) = outcomes {
            self.folder.finish(self.judge_stored()?)?;
        }
        Conclusion::reach(&self.folder, outcomes?, &self.home, policy)
    }

    /// The site's entries that name no program, each after its defect's name. Only a run of the
    /// whole catalog looks for them.
    pub fn orphans(&self) -> Result<Vec<(String, String)>> {
        let (request, site) = (&self.request, &self.description.site);
        let is_whole_catalog = request.selection.filters.is_empty()
            && request.programs == Programs::Catalog
            && request.bundle.is_none();
        if !is_whole_catalog || site.defects.is_empty() {
            return Ok(Vec::new());
        }
        let programs = request.programs.load(&self.home, &request.selection)?;
        let ids: Vec<_> = programs.into_iter().map(|program| program.id).collect();
        Ok(site.orphans(&ids).map(|(name, id)| (name.to_owned(), id.to_owned())).collect())
    }
}
