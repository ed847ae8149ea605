//! Why two runs are not fully comparable.

use super::heading::Heading;
use super::history::History;
use super::pair::Pair;
use crate::text::{counted, filter_link, number};
use crate::view::RunView;
use accord_engine::Program;

/// How many edited programs a caveat names.
const NAMED: usize = 3;

pub(super) struct Caveat {
    pub text: String,
    /// To the programs that it is about.
    pub link: Option<String>,
}

/// How the catalog changed a program between two runs. New wording does not count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edit {
    Code,
    Checks,
}

impl Edit {
    /// The value of the filter by change that selects edited programs.
    pub const KEY: &str = "edited";

    pub fn between(old: &Program, new: &Program) -> Option<Self> {
        let terms = |it: &Program| (it.values, it.builds, it.kernels, it.control, it.since);
        if old.code != new.code {
            return Some(Self::Code);
        }
        let is_judged_alike =
            old.checks == new.checks && old.baseline == new.baseline && terms(old) == terms(new);
        (!is_judged_alike).then_some(Self::Checks)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Code => "other sources or flags",
            Self::Checks => "other checks",
        }
    }
}

fn edited(edit: Edit, pair: Pair, programs: &[History]) -> Option<String> {
    let ours = programs.iter().filter(|it| it.row(pair).is_some_and(|row| row.edit == Some(edit)));
    let ids: Vec<_> = ours.map(|program| program.id.as_str()).collect();
    let (named, rest) = ids.split_at(ids.len().min(NAMED));
    let more =
        if rest.is_empty() { String::new() } else { format!(" and {} more", number(rest.len())) };
    let programs = counted(ids.len(), "program has", "programs have");
    (!ids.is_empty()).then(|| {
        format!("the catalogs differ: {programs} {} ({}{more})", edit.words(), named.join(", "))
    })
}

pub(super) fn caveats(pair: Pair, runs: &[RunView], programs: &[History]) -> Vec<Caveat> {
    let (a, b) = (&runs[pair.old].results.platform, &runs[pair.new].results.platform);
    let rows = programs.iter().filter_map(|program| program.row(pair));
    let unshared = rows.filter(|row| row.heading == Heading::OneRun).count();
    let damaged = programs.iter().filter(|program| program.is_damaged_in(pair)).count();

    let mut all = Vec::new();
    let mut add = |text, change: Option<&str>| {
        let link = change.map(|key| filter_link(&[("runs", &pair.to_string()), ("change", key)]));
        all.push(Caveat { text, link });
    };
    if a.is_reference() || b.is_reference() {
        let text =
            "a run is of accord's own reference implementation, which is no vendor's compiler";
        add(text.to_owned(), None);
    }
    if a.tracer != b.tracer {
        add(format!("the tracers differ ({} and {})", a.tracer, b.tracer), None);
    }
    if a.device != b.device {
        add(format!("the devices differ ({} and {})", a.device, b.device), None);
    }
    if a.lacks_device() && b.lacks_device() {
        add("programs ran on the host in both".to_owned(), None);
    }
    if unshared > 0 {
        let programs = counted(unshared, "program is", "programs are");
        add(format!("{programs} in only one of them"), Some(Heading::OneRun.words().key));
    }
    for text in [Edit::Code, Edit::Checks].into_iter().filter_map(|it| edited(it, pair, programs)) {
        add(text, Some(Edit::KEY));
    }
    if damaged > 0 {
        let programs = counted(damaged, "program has", "programs have");
        add(format!("{programs} a damaged or missing record"), None);
    }
    all
}
