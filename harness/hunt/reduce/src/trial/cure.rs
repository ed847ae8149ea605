//! The workarounds of listed defects, made in any program. One that cures a program tells which defect it has.

use super::Symptom;
use crate::ticket::Reproducer;
use accord_defects::{Defect, Defects};

#[derive(Debug, Clone)]
pub(crate) struct Cure {
    pub name: String,
    defect: Defect,
}

impl Cure {
    /// Those of the `known` defects, and of the others whose signature fits.
    pub fn to_try(
        defects: &Defects,
        known: &[String],
        bug: &Reproducer,
        symptom: &Symptom,
    ) -> Vec<Self> {
        let failure = symptom.failure(&bug.program);
        let fits = |(name, defect): &(&String, &Defect)| match known {
            [] => defect.recognise(&failure).is_some(),
            _ => known.contains(name),
        };
        let cure = |(name, defect): (&String, &Defect)| Self {
            name: name.clone(),
            defect: defect.clone(),
        };
        defects.iter().filter(fits).map(cure).collect()
    }

    /// `bug` with the workaround, in each way that it can be made.
    pub fn forms(&self, bug: &Reproducer) -> Vec<Reproducer> {
        let all = self.defect.workaround.iter().flat_map(|it| it.forms_of(&bug.program));
        let with_code = |code| {
            let mut form = bug.clone();
            form.program.code = code;
            form
        };
        all.map(with_code).collect()
    }
}
