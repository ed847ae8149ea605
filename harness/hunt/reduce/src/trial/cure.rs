//! The workarounds of listed defects, made in any program. One that cures a program tells which defect it has.

use super::Symptom;
use crate::edit::{one_variable_per_region, region_for_enter_and_exit, routine_for_update};
use crate::syntax::{File, Project};
use crate::ticket::Reproducer;
use accord_defects::{Defect, Defects, Restructuring};

/// A program that the reducer has printed, with an edit of each source.
pub(super) fn edited(reproducer: &Reproducer, edit: fn(&Project) -> Project) -> Reproducer {
    let mut form = reproducer.clone();
    for source in &mut form.program.code.sources {
        let Some(language) = source.language else { continue };
        let before = Project::new(vec![File::parse(&source.text, language.into())]);
        let after = edit(&before);
        if after != before {
            source.text = after.files.iter().map(File::text).collect();
        }
    }
    form
}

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
        let Some(workaround) = &self.defect.workaround else { return Vec::new() };
        let with_code = |code| {
            let mut form = bug.clone();
            form.program.code = code;
            form
        };
        let restructured = workaround.restructurings.iter().map(|it| match it {
            Restructuring::OneVariablePerRegion => edited(bug, one_variable_per_region),
            Restructuring::RegionForEnterAndExit => edited(bug, region_for_enter_and_exit),
            Restructuring::RoutineForUpdate => edited(bug, routine_for_update),
        });
        let rewritten = workaround.forms_of(&bug.program).into_iter().map(with_code);
        rewritten.chain(restructured.filter(|it| it.program != bug.program)).collect()
    }
}
