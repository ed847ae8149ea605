//! Decides whether a broken rule is listed, excused by the compiler's age, or new.

use super::Case;
use crate::expected::Defect;
use crate::{KnownRef, Verdict, Version};

fn titles(known: &[KnownRef]) -> String {
    known.iter().map(|known| &*known.title).collect::<Vec<_>>().join("; ")
}

impl Case<'_> {
    pub(super) fn release(&self) -> Option<&Version> {
        self.platform.toolchain.version(Some(self.program.language))
    }

    fn shows(&self, defect: &Defect, symptom: &str, release: Option<&Version>) -> bool {
        let mut sightings = defect.sightings(self.program, &self.platform.toolchain, release);
        sightings.any(|seen| seen.shows(symptom))
    }

    fn is_listed_for(&self, symptom: &str, release: Option<&Version>) -> bool {
        self.expectations.defects.values().any(|defect| self.shows(defect, symptom, release))
    }

    pub(super) fn is_listed(&self, symptom: &str) -> bool {
        self.is_listed_for(symptom, self.release())
    }

    /// The defects that give one of `symptoms` in `release`. A site's copy of one counts once.
    fn defects_behind(&self, symptoms: &[&String], release: Option<&Version>) -> Vec<KnownRef> {
        let mut all = Vec::<KnownRef>::new();
        for (name, defect) in &self.expectations.defects {
            let known = defect.reference(name);
            if symptoms.iter().any(|symptom| self.shows(defect, symptom, release))
                && all.iter().all(|other| other.title != known.title)
            {
                all.push(known);
            }
        }
        all
    }

    /// Why the program is too new to hold against this compiler.
    fn excuse(&self) -> Option<String> {
        let since = self.program.since?;
        match self.platform.claimed(self.program.language) {
            Some(claimed) if since > claimed => {
                Some(format!("it needs OpenACC {since}, and the compiler claims {claimed}"))
            }
            None if self.platform.probes.is_empty() => {
                Some(format!("it needs OpenACC {since}, and what the compiler claims is unknown"))
            }
            _ => None,
        }
    }

    /// The verdict on a program that broke a rule in these ways.
    pub(super) fn failure(&self, symptoms: &[String]) -> (Verdict, String, Vec<KnownRef>) {
        let (listed, unlisted): (Vec<_>, Vec<_>) =
            symptoms.iter().partition(|symptom| self.is_listed(symptom));
        let Some(first) = unlisted.first() else {
            let known = self.defects_behind(&listed, self.release());
            return (Verdict::Known, titles(&known), known);
        };
        if let Some(excuse) = self.excuse() {
            return (Verdict::Skip, format!("{excuse} ({first})"), Vec::new());
        }
        let Some(older) = self.release().and_then(|ours| self.expectations.release_before(ours))
        else {
            return (Verdict::Fail, first.to_string(), Vec::new());
        };
        if let Some(new) = unlisted.iter().find(|symptom| !self.is_listed_for(symptom, Some(older)))
        {
            return (Verdict::Fail, new.to_string(), Vec::new());
        }
        let known = self.defects_behind(&unlisted, Some(older));
        let name = self.platform.toolchain.profile.implementation.to_uppercase();
        (Verdict::Fail, format!("fails as in {name} {older}: {}", titles(&known)), known)
    }
}
