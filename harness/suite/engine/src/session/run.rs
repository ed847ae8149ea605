//! A run that stores its evidence and results in a folder.

use super::{Conclusion, Policy, Programs, Session, Setup};
use crate::bundle::Bundle;
use crate::expected::Expectations;
use crate::store::{Run, RunFolder};
use crate::{Evidence, Outcome, Plan, ProgramId, Selection, Supply, schedule};
use accord_run::runner::Profiles;
use accord_run::{Error, Home, Result};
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
    /// Also run each scenario on the reference runtime's CUDA back end, and other programs on the reference.
    pub measure_reference: bool,
    pub policy: Policy,
    pub jobs: usize,
}

/// A run that holds its folder and has chosen its tracer, and has run no program yet.
pub struct OpenRun {
    pub description: Run,
    pub session: Session,
    pub folder: RunFolder,
    /// The filters that gave no program.
    pub unmatched: Vec<String>,
    request: RunRequest,
    home: Home,
    /// What is to run.
    plan: Plan,
    /// That, and the programs of an earlier run whose results are kept.
    whole: Plan,
}

impl RunRequest {
    fn open_bundle(&self, folder: &std::path::Path) -> Result<Bundle> {
        let mut bundle = Bundle::open(folder)?;
        let runner = self.setup.compilers.runner.as_ref().filter(|_| bundle.lacks_settings());
        let find = |name| Profiles::find(&self.setup.folders.home()?.runners())?.get(name);
        bundle.take_settings(runner.map(|name| find(name)).transpose()?);
        Ok(bundle)
    }

    /// The programs of the run in `out` that `plan` lacks, if its results are to be kept.
    fn kept_besides(&self, plan: &Plan) -> Vec<ProgramId> {
        let earlier = RunFolder::open(&self.out).and_then(|folder| folder.run()).ok();
        let mut ids = earlier
            .filter(|_| self.earlier != EarlierResults::Discard)
            .map_or(Vec::new(), |run| run.programs);
        ids.retain(|id| plan.selected().all(|program| program.id != *id));
        ids
    }

    pub fn open(self) -> Result<OpenRun> {
        let bundle = self.bundle.as_deref().map(|folder| self.open_bundle(folder)).transpose()?;
        let home = match &self.bundle {
            Some(folder) => self.setup.folders.with_site(Home::read_only(folder.clone()))?,
            None => self.setup.folders.home()?,
        };
        let choose = |selection: &Selection| {
            let mut plan = match &bundle {
                Some(bundle) => Plan::new(bundle.programs().to_vec(), selection)?,
                None => self.programs.plan(&home, selection)?,
            };
            if self.measure_reference {
                plan.measure_reference();
            }
            // A bundle is for a machine with no compiler.
            if self.measure_reference && bundle.is_none() {
                plan.compare_with_reference();
            }
            Ok::<_, Error>(plan)
        };
        let plan = choose(&self.selection)?;
        let unmatched = plan.unmatched(&self.selection);
        if let Some(filter) = unmatched.first().filter(|_| self.policy.strict) {
            return Err(Error::UnmatchedFilter(filter.clone()));
        }
        let whole = match &self.kept_besides(&plan)[..] {
            [] => plan.clone(),
            kept => {
                let ids = kept.iter().chain(plan.selected().map(|program| &program.id));
                choose(&Selection {
                    filters: ids.map(ToString::to_string).collect(),
                    exact: true,
                    ..Selection::default()
                })?
            }
        };
        let builder = match bundle {
            Some(bundle) => Supply::from_bundle(bundle, &whole.needs()),
            None => self.setup.builder(&home, &whole.needs())?.into(),
        };
        if self.policy.bless {
            home.writable_expected()?;
        }
        let site = Expectations::load(&home.site_expected(), builder.toolchain())?;
        let folder = RunFolder::claim(&self.out)?;
        let mut session = self.setup.open_with(&home, builder, &self.out)?;
        if whole.programs().any(|it| it.measure_reference && it.scenario.is_none()) {
            let setup = self.setup.on_reference();
            let supply = setup.builder(&home, &whole.needs())?.into();
            session.suite.reference = Some(setup.open_with(&home, supply, &self.out)?.suite.into());
        }
        let description = Run {
            accord: env!("CARGO_PKG_VERSION").into(),
            platform: session.suite.platform.clone(),
            revision: whole.revision.clone(),
            shard: whole.shard,
            programs: whole.selected().map(|program| program.id.clone()).collect(),
            all_programs: whole.ids.clone(),
            options: self.setup.options(self.bundle.as_deref(), &self.programs),
            site,
        };
        Ok(OpenRun { description, session, folder, unmatched, request: self, home, plan, whole })
    }
}

impl OpenRun {
    fn judge_stored(&self) -> Result<Vec<Outcome>> {
        self.folder.judge(&self.session.expectations, &|_| {}, &|_, _| {})
    }

    /// Keeps the earlier results that are current, and wanted.
    fn sift_earlier_results(&self) -> Result<()> {
        let (programs, suite) = (Vec::from_iter(self.whole.programs()), &self.session.suite);
        accord_run::in_parallel(&programs, self.request.jobs, |program| {
            self.folder.keep_if(&program.id, |evidence| suite.is_current(evidence, program))
        })?;
        if self.request.earlier == EarlierResults::KeepExpected {
            for outcome in self.judge_stored()? {
                let is_selected = self.plan.selected().any(|program| program.id == outcome.id);
                if is_selected && outcome.verdict.is_unexpected(self.request.policy.strict) {
                    self.folder.forget(&outcome.id)?;
                }
            }
        }
        Ok(())
    }

    fn run_programs(&self, report: &(dyn Fn(&Outcome, &Evidence) + Sync)) -> Result<Vec<Outcome>> {
        if self.request.earlier != EarlierResults::Discard {
            self.sift_earlier_results()?;
        }
        let Session { suite, expectations } = &self.session;
        let outcomes = schedule::run(
            suite,
            &self.plan,
            expectations,
            &self.folder,
            self.request.jobs,
            report,
        )?;
        if outcomes.len() < self.description.programs.len() {
            self.judge_stored()
        } else {
            Ok(outcomes)
        }
    }

    /// How many outcomes [`Self::execute`] will report.
    pub fn count(&self) -> usize {
        self.plan.selected().count()
    }

    /// Gives `report` each outcome as it comes. An interrupted run still writes the results it has.
    pub fn execute(&self, report: &(dyn Fn(&Outcome, &Evidence) + Sync)) -> Result<Conclusion> {
        self.folder.begin(&self.description, self.request.earlier != EarlierResults::Discard)?;
        let outcomes = self.run_programs(report);
        if let Err(Error::Interrupted) = outcomes {
            self.folder.finish(self.judge_stored()?)?;
        }
        Conclusion::reach(&self.folder, outcomes?, &self.home, self.request.policy)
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
