//! A report in SARIF 2.1.0, which CI systems show beside the code.

use crate::finding::{Excuse, Finding, Kind, Place};
use crate::{Conclusion, Report};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use strum::VariantArray;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

fn repository_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// A file is named from the root of the repository that the check runs in, or else of its own. Outside
/// any, it is named from the working folder.
fn uri(file: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = here.join(file).canonicalize().unwrap_or_else(|_| here.join(file));
    let roots = [repository_of(&here), repository_of(&path), Some(&here)];
    let relative = roots.into_iter().flatten().find_map(|root| path.strip_prefix(root).ok());
    let scheme = if relative.is_some() { "" } else { "file://" };
    format!("{scheme}{}", percent_encode(relative.unwrap_or(&path).as_os_str().as_bytes(), ESCAPED))
}

fn location(place: &Place) -> Value {
    let region = json!({"startLine": place.line});
    json!({
        "physicalLocation": {"artifactLocation": {"uri": uri(&place.file)}, "region": region},
        "message": {"text": place.label},
    })
}

/// GitHub refuses a whole file for one result with no location, so such a one is put on `program`.
fn result(finding: &Finding, program: &str) -> Value {
    let label = "its line is unknown".into();
    let whole = Place { file: program.into(), line: 1, label, source: None };
    let excuse = finding.excuse.iter().map(Excuse::text).chain(finding.leniency.clone());
    let remedy = finding.remedy.iter().map(|remedy| format!("To mend it: {remedy}"));
    let sentences: Vec<_> =
        [format!("{}.", finding.message)].into_iter().chain(excuse).chain(remedy).collect();
    let (first, related) = finding.places.split_first().unwrap_or((&whole, &[]));
    json!({
        "ruleId": finding.kind,
        "level": if finding.excuse.is_some() { "note" } else { "error" },
        "message": {"text": sentences.join(" ")},
        "locations": [location(first)],
        "relatedLocations": related.iter().map(location).collect::<Value>(),
        "occurrenceCount": finding.count,
    })
}

impl Report {
    /// `version` is accord's.
    pub fn sarif(&self, version: &str) -> String {
        let rules = Kind::VARIANTS.iter().map(|kind| {
            let meaning = json!({"text": kind.meaning()});
            let help = format!("{} Each result says how to mend it. To pass over one, put `accord: allow({kind})` in a comment on its line.", kind.meaning());
            json!({"id": kind, "shortDescription": meaning, "fullDescription": meaning, "help": {"text": help}})
        });
        let gaps = self.coverage.unchecked.iter().map(|unchecked| {
            json!({
                "descriptor": {"id": unchecked.gap},
                "level": if unchecked.accepted { "note" } else { "warning" },
                "message": {"text": format!("Not checked: {}", unchecked.reason)},
            })
        });
        let run = json!({
            "tool": {"driver": {"name": "accord", "version": version, "rules": rules.collect::<Value>()}},
            "invocations": [{
                "executionSuccessful": matches!(self.conclusion(), Conclusion::Mistakes | Conclusion::NoMistake),
                "toolExecutionNotifications": gaps.collect::<Value>(),
            }],
            "properties": {"conclusion": self.conclusion()},
            "results": self.findings.iter().chain(&self.notes).map(|it| result(it, &self.program)).collect::<Value>(),
        });
        format!(
            "{:#}\n",
            json!({"version": "2.1.0", "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "runs": [run]})
        )
    }
}
