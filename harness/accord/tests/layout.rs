//! Which crate may use which, by the folders that they are in.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each part's folder, and the folders whose crates it may use besides its own.
const PARTS: [(&str, &[&str]); 9] = [
    ("harness/base", &[]),
    ("harness/reference", &["harness/base"]),
    ("harness/device", &["harness/base"]),
    ("harness/profile", &["harness/base"]),
    ("harness/check", &["harness/base", "harness/reference"]),
    ("harness/suite", &["harness/base", "harness/reference", "harness/profile/readers"]),
    (
        "harness/hunt",
        &[
            "harness/base",
            "harness/reference",
            "harness/device",
            "harness/profile",
            "harness/check",
            "harness/suite",
        ],
    ),
    ("harness/accord", &["harness"]),
    ("xtask", &["harness"]),
];
const JUDGE: &str = "harness/suite/engine";
const INTERPRETER: &str = "harness/device/ptx";

/// The folder of each crate, with those of the project's crates that it uses, its tests and build script included.
type Uses = BTreeMap<String, BTreeSet<String>>;

fn workspace() -> Uses {
    let output = std::process::Command::new(env!("CARGO"))
        .args(["metadata", "--format-version", "1", "--no-deps", "--offline"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let root = metadata["workspace_root"].as_str().unwrap();
    let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).display().to_string();
    let entry = |package: &Value| {
        let folder = Path::new(package["manifest_path"].as_str().unwrap()).parent().unwrap();
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        let used = dependencies.filter_map(|it| Some(relative(it["path"].as_str()?.as_ref())));
        (relative(folder), used.collect())
    };
    metadata["packages"].as_array().unwrap().iter().map(entry).collect()
}

/// All that `start` uses, directly or not.
fn reached_from<'a>(start: &str, uses: &'a Uses) -> BTreeSet<&'a str> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(&uses[start]));
    while let Some(next) = waiting.pop() {
        if reached.insert(next.as_str()) {
            waiting.extend(uses.get(next).into_iter().flatten());
        }
    }
    reached
}

fn violations(uses: &Uses) -> Vec<String> {
    let is_in = |folder: &str, part: &str| Path::new(folder).starts_with(part);
    let mut found = Vec::new();
    for (user, used) in uses {
        let Some((own, others)) = PARTS.iter().find(|(part, _)| is_in(user, part)) else {
            found.push(format!("{user} is in no known part"));
            continue;
        };
        let is_allowed = |it: &str| others.iter().chain([own]).any(|part| is_in(it, part));
        let forbidden = used.iter().filter(|it| !is_allowed(it));
        found.extend(forbidden.map(|it| format!("{user} may not use {it}")));
    }
    if reached_from(JUDGE, uses).contains(INTERPRETER) {
        found.push("the judge depends on the PTX interpreter".into());
    }
    found
}

#[test]
fn each_crate_uses_only_what_its_part_may() {
    let uses = workspace();
    assert!(uses.contains_key(INTERPRETER) && !uses[JUDGE].is_empty());
    assert_eq!(violations(&uses), [""; 0]);
}

#[test]
fn each_kind_of_violation_is_noticed() {
    let real = workspace();
    let with = |user: &str, used: &str| {
        let mut uses = real.clone();
        uses.entry(user.into()).or_default().insert(used.into());
        violations(&uses)
    };
    assert_eq!(
        with(JUDGE, "harness/profile/analysis"),
        ["harness/suite/engine may not use harness/profile/analysis"]
    );
    assert_eq!(
        with("harness/basement/new", "harness/base/events"),
        ["harness/basement/new is in no known part"]
    );
    assert_eq!(
        with("harness/profile/readers", "harness/device/virtual-gpu"),
        [
            "harness/profile/readers may not use harness/device/virtual-gpu",
            "the judge depends on the PTX interpreter"
        ]
    );
}
