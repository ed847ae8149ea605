//! What `results.json` says, counted with none of the reports' code.

use crate::sandbox::Sandbox;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// GCC's entries that are listed as no defect.
fn is_no_defect(name: &str) -> bool {
    let path = format!("{}/expected/gcc/{name}.yaml", crate::sandbox::ROOT);
    let text = std::fs::read_to_string(path).unwrap();
    text.contains("\nclass: doubtful") || text.contains("\nclass: allowed")
}

/// The labels of the harms, the gravest first.
pub const HARMS: [&str; 5] = ["silently wrong", "crash", "refused", "error missed", "rule broken"];
pub const SILENT: usize = 0;
pub const CRASH: usize = 1;

pub struct Program {
    pub verdict: String,
    /// An index into [`HARMS`].
    pub harm: Option<usize>,
    /// Without the entries that are no defect.
    pub defects: BTreeSet<String>,
    /// The checks that it missed, at any level.
    pub missed: BTreeSet<String>,
    is_control: bool,
    known: BTreeSet<String>,
    escaped: BTreeSet<String>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn harm(misses: &[&Value]) -> Option<usize> {
    let has = |check: &str| misses.iter().any(|it| it["check"] == check);
    let says = |words: &str| misses.iter().any(|it| text(&it["seen"]).contains(words));
    let required =
        |check: &str| misses.iter().any(|it| it["level"] == "spec" && it["check"] == check);
    let signs = [
        has("values") && !has("exit"),
        has("exit") || says("internal compiler error") || says("instead: exited"),
        has("build"),
        required("error") || required("rejected"),
        misses.iter().any(|it| it["level"] == "spec"),
    ];
    signs.iter().position(|sign| *sign)
}

impl Program {
    fn of(result: &Value) -> Self {
        let list = |key: &str| result[key].as_array().into_iter().flatten();
        let counts = |it: &&Value| {
            it["status"] == "missed" && it["level"] != "open" && result["verdict"] != "pass"
        };
        let misses: Vec<_> = list("findings").filter(counts).collect();
        let known: BTreeSet<_> = list("known").map(|it| text(&it["name"])).collect();
        Self {
            verdict: text(&result["verdict"]),
            harm: harm(&misses),
            defects: known.iter().filter(|name| !is_no_defect(name)).cloned().collect(),
            missed: misses.iter().map(|it| text(&it["check"])).collect(),
            is_control: result["flagged"] == true,
            known,
            escaped: list("escaped").map(text).collect(),
        }
    }

    /// Whether all its defects come and go, and spared the same program in another run.
    fn is_unlucky_beside(&self, other: &Self) -> bool {
        self.verdict == "known" && self.known.is_subset(&other.escaped)
    }
}

pub struct Run(pub BTreeMap<String, Program>);

impl Run {
    pub fn read(sandbox: &Sandbox, name: &str) -> Self {
        Self(sandbox.results(name).iter().map(|it| (text(&it["id"]), Program::of(it))).collect())
    }

    pub fn ids(&self, is_wanted: impl Fn(&Program) -> bool) -> Vec<String> {
        self.0.iter().filter(|(_, program)| is_wanted(program)).map(|(id, _)| id.clone()).collect()
    }

    pub fn defects_with(&self, harm: usize) -> usize {
        let harmed = self.0.values().filter(|program| program.harm == Some(harm));
        harmed.flat_map(|program| &program.defects).collect::<BTreeSet<_>>().len()
    }

    /// The programs that get each harm in `newer`, then those that lose it. `language` may be empty.
    pub fn changes(&self, newer: &Self, language: &str) -> [[Vec<String>; 5]; 2] {
        let [mut broken, mut mended] = <[[Vec<String>; 5]; 2]>::default();
        for (id, old) in &self.0 {
            let new = &newer.0[id];
            let is_ours = language.is_empty() || id.split('/').nth(2) == Some(language);
            let is_chance = old.is_unlucky_beside(new) || new.is_unlucky_beside(old);
            let is_regression = old.verdict == "warn" && new.verdict == "known";
            match (old.harm, new.harm) {
                _ if !is_ours || is_chance => {}
                // A control that builds at last shows nothing of the defect that kept it from building.
                (Some(_), None) if new.is_control => {}
                (Some(was), None) => mended[was].push(id.clone()),
                (was, Some(is)) if is_regression || was.is_none_or(|was| is < was) => {
                    broken[is].push(id.clone());
                }
                _ => {}
            }
        }
        [broken, mended]
    }
}
