//! The listed defects and open points that may lie behind what looks like a mistake or a crash.

use accord_defects::{Defect, Failure, Match};
use accord_run::{Result, Version};
use accord_shadow::record::Fact;
use serde::Serialize;
use std::path::PathBuf;
use std::sync::Arc;

/// A defect that the program's compiler has.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ListedDefect {
    pub name: String,
    pub title: String,
    /// The specification may allow what the compiler does.
    pub is_open_point: bool,
    pub workaround: Option<String>,
    pub ticket: Option<String>,
    #[serde(skip)]
    entry: Arc<Defect>,
}

impl ListedDefect {
    /// Those of `release` in these `expected` folders, or all if the release is not known.
    pub fn of_gcc(layers: &[PathBuf], release: Option<&Version>) -> Result<Vec<Self>> {
        let is_known = |key: &str, word: &str| {
            key != "fact" || serde_json::from_value::<Fact>(word.into()).is_ok()
        };
        let all = accord_defects::load(layers, "gcc", is_known)?.into_iter();
        let ours = all.filter(|(_, defect)| release.is_none() || defect.affects(release));
        let listed = ours.map(|(name, defect)| Self {
            name,
            title: defect.title.trim().to_owned(),
            is_open_point: !defect.is_defect(),
            workaround: defect.workaround.as_ref().map(|it| it.text.trim().to_owned()),
            ticket: defect.ticket.clone(),
            entry: Arc::new(defect),
        });
        Ok(listed.collect())
    }
}

/// The defects that fit, the best first.
pub(crate) fn recognise<'a>(
    defects: &'a [ListedDefect],
    failure: &Failure,
) -> Vec<(&'a ListedDefect, Match<'a>)> {
    let mut all =
        Vec::from_iter(defects.iter().filter_map(|it| Some((it, it.entry.recognise(failure)?))));
    all.sort_by_key(|(_, fit)| fit.rank());
    all
}
