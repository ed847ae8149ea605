//! Chooses the programs of a run.

use crate::catalog::{Level, RuleId, Test};
use crate::{Program, ProgramId};
use accord_run::build::Needs;
use accord_run::{Error, Result, SpecVersion};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Part `index` (from 1) of `count`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl std::str::FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let parts = text.split_once('/');
        let shard =
            parts.and_then(|(k, n)| Some(Self { index: k.parse().ok()?, count: n.parse().ok()? }));
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or_else(|| format!("`{text}` is not K/N with K from 1 to N"))
    }
}

/// Each list that is not empty must have a match.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    /// Substrings of the id, or whole ids if `exact`.
    pub filters: Vec<String>,
    pub exact: bool,
    /// Substrings of ids to leave out.
    pub skip: Vec<String>,
    pub tags: Vec<String>,
    pub rules: Vec<RuleId>,
    /// Only what this version of OpenACC has.
    pub spec: Option<SpecVersion>,
    /// Only what came in this version or later.
    pub since: Option<SpecVersion>,
    pub shard: Option<Shard>,
}

fn any_or_none<T>(list: &[T], matches: impl Fn(&T) -> bool) -> bool {
    list.is_empty() || list.iter().any(matches)
}

impl Selection {
    /// False if the file of the case `family/name/` need not even be read.
    pub(crate) fn may_want_case(&self, case: &str) -> bool {
        !self.exact || any_or_none(&self.filters, |id| id.starts_with(case))
    }

    pub(crate) fn wants_id(&self, id: &ProgramId) -> bool {
        let id = id.as_str();
        any_or_none(
            &self.filters,
            |filter| if self.exact { id == filter } else { id.contains(filter) },
        ) && !self.skip.iter().any(|skip| id.contains(skip))
    }

    fn wants(&self, program: &Program) -> bool {
        self.wants_id(&program.id)
            && any_or_none(&self.tags, |tag| {
                program.tags.iter().any(|t| t.eq_ignore_ascii_case(tag))
            })
            && any_or_none(&self.rules, |rule| program.subjects.contains(rule))
            && self.spec.is_none_or(|spec| program.since <= Some(spec))
            && program.since >= self.since
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Planned {
    pub program: Program,
    /// False for a program that runs only because a selected one is compared with it.
    pub selected: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Plan {
    /// Programs that share a case and a language, and so are run and judged together.
    pub groups: Vec<Vec<Planned>>,
    pub shard: Option<Shard>,
    /// A digest of the programs of all shards.
    pub revision: String,
    /// The selected programs of all shards.
    pub ids: Vec<ProgramId>,
}

impl Plan {
    /// `programs` has the variants of each case and language next to each other.
    pub fn new(programs: Vec<Program>, selection: &Selection) -> Result<Self> {
        let mut groups = Vec::new();
        let mut digest = blake3::Hasher::new();
        let mut programs = programs.into_iter().peekable();
        while let Some(first) = programs.next() {
            let name = first.id.group().to_owned();
            let rest = std::iter::from_fn(|| programs.next_if(|next| next.id.group() == name));
            let planned = |program| Planned { selected: selection.wants(&program), program };
            let mut group: Vec<_> = std::iter::once(first).chain(rest).map(planned).collect();
            let selected = group.iter().filter(|planned| planned.selected);
            let needed: BTreeSet<_> =
                selected.flat_map(|p| p.program.relatives()).map(str::to_owned).collect();
            group.retain(|p| {
                p.selected || p.program.id.variant().is_some_and(|v| needed.contains(v))
            });
            if !group.is_empty() {
                digest.update(&serde_json::to_vec(&group).unwrap_or_default());
                groups.push(group);
            }
        }
        let ids =
            groups.iter().flatten().filter(|p| p.selected).map(|p| p.program.id.clone()).collect();
        if let Some(Shard { index, count }) = selection.shard {
            groups = groups.into_iter().skip(index - 1).step_by(count).collect();
        }
        if groups.is_empty() {
            return Err(Error::NothingSelected);
        }
        let revision = digest.finalize().to_hex()[..12].to_owned();
        Ok(Self { groups, shard: selection.shard, revision, ids })
    }

    /// The filters and tags of `selection` that gave no program, each as it is on a command line.
    pub fn unmatched(&self, selection: &Selection) -> Vec<String> {
        let alone = |filter: &String| Selection {
            filters: vec![filter.clone()],
            exact: selection.exact,
            ..Selection::default()
        };
        let filters = selection
            .filters
            .iter()
            .filter(|filter| !self.ids.iter().any(|id| alone(filter).wants_id(id)));
        // Other shards may have the tag.
        let has_tag = |tag: &String| {
            self.shard.is_some()
                || self.selected().flat_map(|it| &it.tags).any(|it| it.eq_ignore_ascii_case(tag))
        };
        let tags =
            selection.tags.iter().filter(|tag| !has_tag(tag)).map(|tag| format!("--tag {tag}"));
        filters.cloned().chain(tags).collect()
    }

    pub fn selected(&self) -> impl Iterator<Item = &Program> {
        self.groups.iter().flatten().filter(|p| p.selected).map(|p| &p.program)
    }

    pub fn programs(&self) -> impl Iterator<Item = &Program> {
        self.groups.iter().flatten().map(|planned| &planned.program)
    }

    /// What its programs need of the compilers.
    pub fn needs(&self) -> Needs {
        Needs::of(self.programs().map(|program| &program.code))
    }

    /// Also runs on the reference implementation each program that has no scenario, and whose outcome is settled.
    pub fn compare_with_reference(&mut self) {
        for Planned { program, .. } in self.groups.iter_mut().flatten().filter(|p| p.selected) {
            let stops =
                |test: &Test| matches!(test, Test::Exit(1..) | Test::Error { .. } | Test::Rejected);
            program.measure_reference |= program.scenario.is_none()
                && program.control.is_none()
                && program.values == Level::Spec
                && !program.tests().any(stops);
        }
    }

    /// Also runs each scenario once on the reference runtime's CUDA back end, which checks the back
    /// end against its own prediction.
    pub fn measure_reference(&mut self) {
        let mut cases = BTreeSet::new();
        for Planned { program, .. } in self.groups.iter_mut().flatten().filter(|p| p.selected) {
            let runs_to_the_end = program.baseline.as_ref().is_some_and(|b| b.error.is_none());
            if runs_to_the_end
                && program.control.is_none()
                && cases.insert(program.id.case().to_owned())
            {
                program.measure_reference = true;
            }
        }
    }
}
