//! A stored run, with what the lists say of its compiler.

use accord_defects::Defects;
use accord_engine::bundle::Bundle;
use accord_engine::expected::load_defects;
use accord_engine::store::{Results, RunFolder};
use accord_engine::{Cause, Evidence, Outcome, Shard, Verdict};
use accord_run::{Home, Result};

/// What a run's folder still has about one program.
pub(crate) struct Record {
    pub evidence: Option<Evidence>,
    /// Why some or all of it cannot be read.
    pub damage: Option<String>,
}

pub(crate) struct RunView<'a> {
    pub folder: &'a RunFolder,
    pub results: Results,
    /// The words that select its set-up, unless its `run.json` cannot be read.
    pub options: Option<Vec<String>>,
    /// The bundle that it ran, if there is none by that name here. It is then not among the options.
    pub lost_bundle: Option<String>,
    pub shard: Option<Shard>,
    /// Why its `run.json` cannot be read.
    pub damage: Option<String>,
    pub(super) defects: Defects,
}

/// A run is often read far from its bundle, where that name means nothing, or means the run itself.
fn take_lost_bundle(options: &mut Vec<String>) -> Option<String> {
    let mut words = options.iter().enumerate();
    let (index, path) = words.find_map(|(i, word)| Some((i, word.strip_prefix("--bundle=")?)))?;
    let lost = Bundle::open(path.as_ref()).is_err().then(|| path.to_owned())?;
    options.remove(index);
    Some(lost)
}

impl<'a> RunView<'a> {
    /// The site's defects are those that the run stored, unless `home` has a site that lists them.
    pub fn open(folder: &'a RunFolder, home: &Home) -> Result<Self> {
        let (results, description) = (folder.results()?, folder.run());
        let implementation = &results.platform.toolchain.profile.implementation;
        let mut defects = load_defects(&home.expected(), implementation)?;
        defects.extend(description.iter().flat_map(|run| run.site.defects.clone()));
        defects.extend(load_defects(&home.site_expected(), implementation)?);
        let mut options = description.as_ref().ok().map(|run| run.options.clone());
        let lost_bundle = options.as_mut().and_then(take_lost_bundle);
        Ok(Self {
            folder,
            results,
            defects,
            damage: description.as_ref().err().map(ToString::to_string),
            shard: description.as_ref().ok().and_then(|run| run.shard),
            options,
            lost_bundle,
        })
    }

    pub fn record(&self, outcome: &Outcome) -> Record {
        let saw_kernel = outcome.findings.iter().any(|finding| finding.cause == Cause::KernelRan);
        let never_ran = outcome.verdict == Verdict::Error && outcome.findings.is_empty();
        let (evidence, damage) = match self.folder.evidence(&outcome.id) {
            Ok(Some(evidence)) if saw_kernel && evidence.trace().is_none() => {
                (Some(evidence), Some("its events file is missing; run it again".to_owned()))
            }
            Ok(None) if !never_ran => {
                (None, Some("its record is missing; run it again".to_owned()))
            }
            Ok(evidence) => (evidence, None),
            Err(error) => (None, Some(error.to_string())),
        };
        Record { evidence, damage }
    }
}
