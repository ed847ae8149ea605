//! Reads the files of an implementation's defects.

use crate::cause_filter::CauseFilter;
use crate::defect::{Defect, Defects};
use accord_run::Result;
use accord_run::yaml::{self, Document};
use std::path::PathBuf;

/// An entry that matched nothing would be a mistake, and one that matched anything would hide others.
fn check_entries(defect: &Defect, document: &Document) -> Result<()> {
    let programs =
        defect.programs.iter().map(|it| (it.id.clone(), &it.causes, it.symptoms.is_empty()));
    let scenarios =
        defect.scenarios.iter().map(|it| (it.meets.to_string(), &it.causes, it.symptom.is_none()));
    for (name, causes, needs_causes) in programs.chain(scenarios) {
        if (needs_causes && causes.is_empty()) || causes.contains(&CauseFilter::default()) {
            let message = "an entry needs `causes`, none of them empty; a failure prints its cause";
            return Err(document.error_at(&name, message));
        }
    }
    if defect.signatures.iter().any(|signature| !signature.is_narrow()) {
        let message = "a signature needs `failures`, and a condition besides `languages` unless it is a `lookalike`";
        return Err(document.error_at("signatures:", message));
    }
    Ok(())
}

/// The defects of `implementation`. A later layer's file replaces one of the same name.
///
/// The words after `check` and `kind` belong to the part that observes them. `is_known` gets
/// each such key with its word.
pub fn load(
    layers: &[PathBuf],
    implementation: &str,
    is_known: impl Fn(&str, &str) -> bool,
) -> Result<Defects> {
    let mut defects = Defects::new();
    for layer in layers {
        for path in yaml::files_in(&layer.join(implementation))? {
            let document = Document::read(&path)?;
            let defect: Defect = document.parse()?;
            check_entries(&defect, &document)?;
            let of_causes =
                defect.causes().flat_map(|it| [("check", &it.check), ("kind", &it.kind)]);
            for (key, word) in of_causes {
                if let Some(word) = word.as_ref().filter(|word| !is_known(key, word)) {
                    let message = format!("`{word}` is no `{key}`; docs/cases.md has the words");
                    return Err(document.error_at(word, message));
                }
            }
            defects.insert(yaml::stem(&path), defect);
        }
    }
    Ok(defects)
}
