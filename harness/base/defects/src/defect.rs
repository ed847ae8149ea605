//! Listed failures: a defect, the releases that have it, and how it shows in each program.

use crate::cause_filter::{CauseFilter, Miss, matches_wildcards};
use crate::class::DefectClass;
use crate::signature::{Failure, Signature};
use accord_run::{Code, Error, Pattern, Result, Version, VersionRange};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// By the names of their files.
pub type Defects = BTreeMap<String, Defect>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defect {
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<DefectClass>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// Where OpenACC 3.3 has the sentence that decides it, such as `section 2.9.7, lines 2172 to 2174`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decided_in: Option<String>,
    #[serde(default, skip_serializing_if = "VersionRange::is_unbounded")]
    pub versions: VersionRange,
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub workaround: Option<Workaround>,
    #[serde(default)]
    pub programs: Vec<Sighting>,
    /// How it shows in generated scenarios.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scenarios: Vec<Trigger>,
    /// How it shows in any program, under `accord check` or `accord reduce`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub signatures: Vec<Signature>,
}

/// A defect, as a stored result names it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownRef {
    pub name: String,
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
}

/// How to avoid a defect, with the edit that shows it on a program which has the defect.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workaround {
    /// The advice, or why there is none.
    pub text: String,
    /// The id of the program that must pass after the edit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
    /// Text in its sources, and what takes the place of each occurrence.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub replace: IndexMap<String, String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flags: Vec<String>,
    /// Ways to make it in any program.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rewrites: Vec<Rewrite>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub restructurings: Vec<Restructuring>,
}

/// A way to make a workaround in any program, which no regular expression can give. The reducer makes it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Restructuring {
    /// Each `data` region with several variables becomes a nest of regions with one each.
    OneVariablePerRegion,
    /// An `enter data` and a later `exit data` of the same variables become a `data` region.
    RegionForEnterAndExit,
    /// A Fortran `update` of whole variables becomes a call of `acc_update_device` or `acc_update_self` for each.
    RoutineForUpdate,
}

/// Each match of `from` in the sources becomes `to`, in which `${1}` stands for the first group.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewrite {
    from: Pattern,
    to: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// Matches a language, a space and a state of the model.
    pub meets: Pattern,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<CauseFilter>,
    /// Only in older files. See [`Miss::sentences`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) symptom: Option<Pattern>,
    /// The state is common and seldom fails, so the generator does not keep out of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seldom: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    /// An id in which `*` stands for any text.
    pub id: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<CauseFilter>,
    /// Only in older files. See [`Miss::sentences`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) symptoms: Vec<Pattern>,
    #[serde(default, skip_serializing_if = "VersionRange::is_unbounded")]
    pub versions: VersionRange,
    /// Such as `O2`. Empty means every level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub optimisation: Vec<String>,
    /// A race decides, so a pass does not mean that it is fixed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub intermittent: bool,
}

impl Workaround {
    /// The forms of any program that have this workaround.
    pub fn forms_of(&self, code: &Code) -> Vec<Code> {
        let rewritten = |Rewrite { from, to }: &Rewrite| {
            let mut form = code.clone();
            for source in form.sources.iter_mut().filter(|it| from.is_match(&it.text)) {
                (source.text, source.original) = (from.replace_all(&source.text, to), None);
            }
            form
        };
        let mut edited = code.clone();
        let fits = self.rewrites.is_empty() && self.apply_to(&mut edited).is_ok();
        let all = self.rewrites.iter().map(rewritten).chain(fits.then_some(edited));
        all.filter(|form| form != code).collect()
    }

    /// Makes the edit. It fails if `code` lacks some of the text to replace.
    pub fn apply_to(&self, code: &mut Code) -> Result<()> {
        code.flags.extend(self.flags.clone());
        for (old, new) in &self.replace {
            let source = code.sources.iter_mut().find(|source| source.text.contains(old));
            let program = self.program.as_deref().unwrap_or("the program");
            let missing =
                || Error::Setup(format!("{program} has no `{old}`; correct the workaround"));
            let source = source.ok_or_else(missing)?;
            (source.text, source.original) = (source.text.replace(old, new), None);
        }
        Ok(())
    }
}

impl Sighting {
    pub fn names(&self, id: &str) -> bool {
        // The first test is the quick one, and few ids get past it.
        id.starts_with(self.id.split('*').next().unwrap_or_default())
            && matches_wildcards(&self.id, id)
    }

    pub fn accounts_for(&self, miss: &Miss) -> bool {
        miss.fits(&self.causes, &self.symptoms)
    }

    /// The same entry for one program, in each release that has the defect.
    pub fn narrowed_to(&self, id: &str) -> Self {
        Self { id: id.to_owned(), versions: VersionRange::default(), ..self.clone() }
    }
}

impl Defect {
    /// False for an entry that is only doubtful, or that the claimed version allows.
    pub fn is_defect(&self) -> bool {
        self.class.is_none_or(DefectClass::is_defect)
    }

    pub fn affects(&self, version: Option<&Version>) -> bool {
        version.is_some_and(|version| self.versions.contains(version))
    }

    /// Its entries for the program `id`, as `release` builds it at a level of `optimisation`.
    pub fn sightings<'a>(
        &'a self,
        id: &'a str,
        optimisation: &'a str,
        release: Option<&'a Version>,
    ) -> impl Iterator<Item = &'a Sighting> {
        self.programs.iter().filter(move |seen| {
            let is_ours =
                |level: &String| level.trim_start_matches('-').eq_ignore_ascii_case(optimisation);
            self.affects(release)
                && release.is_some_and(|release| seen.versions.contains(release))
                && seen.names(id)
                && (seen.optimisation.is_empty() || seen.optimisation.iter().any(is_ours))
        })
    }

    /// Whether it accounts for a miss of a generated program that met these states.
    pub fn accounts_for(&self, met: &[String], miss: &Miss) -> bool {
        self.scenarios.iter().any(|trigger| {
            miss.fits(&trigger.causes, trigger.symptom.as_slice())
                && met.iter().any(|state| trigger.meets.is_match(state))
        })
    }

    /// A signature that fits a failure of any program, and one that is no lookalike if there is any.
    pub fn recognise(&self, failure: &Failure) -> Option<&Signature> {
        let fitting = self.signatures.iter().filter(|signature| signature.fits(failure));
        fitting.min_by_key(|signature| signature.lookalike)
    }

    /// Those of its programs and of its scenarios.
    pub fn causes(&self) -> impl Iterator<Item = &CauseFilter> {
        let generated = self.scenarios.iter().flat_map(|trigger| &trigger.causes);
        self.programs.iter().flat_map(|seen| &seen.causes).chain(generated)
    }

    pub fn reference(&self, name: &str) -> KnownRef {
        KnownRef {
            name: name.to_owned(),
            title: self.title.trim().to_owned(),
            ticket: self.ticket.clone(),
        }
    }
}
