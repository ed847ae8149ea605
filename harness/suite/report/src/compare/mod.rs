//! Compares runs. The text and the status are about each run and the one before it; the page is
//! about any two.

mod balance;
mod behaviour;
mod caveats;
mod change;
mod choice;
mod defects;
mod effect;
mod heading;
mod history;
mod likeness;
mod pair;
mod row;
mod sections;
mod side;
mod upgrade;

use crate::text::{self, filter_values, number};
use crate::view::{self, Category, RunView, feature_name, feature_rank, language_name};
use accord_defects::DefectClass;
use accord_engine::store::RunFolder;
use accord_events::Language;
use accord_run::{Home, Result};
use askama::Template;
use caveats::Edit;
use change::ChangeKind;
use choice::Choice;
use defects::DefectHistory;
use effect::Effect;
use heading::Heading;
use history::History;
use pair::Pair;
use rayon::prelude::*;
use sections::sections;
use std::collections::{BTreeMap, BTreeSet};
use upgrade::Upgrade;

#[derive(Template)]
#[template(path = "compare.html", whitespace = "minimize")]
pub struct Comparison {
    labels: Vec<String>,
    setups: Vec<Vec<(String, String)>>,
    /// One for each two runs.
    upgrades: Vec<Upgrade>,
    choices: Vec<Choice>,
    defects: Vec<DefectHistory>,
    pub warnings: Vec<String>,
    programs: Vec<History>,
}

/// Where two runs have the same compiler and flags, their folders tell them apart.
fn labels(runs: &[RunView]) -> Vec<String> {
    let mut labels: Vec<_> =
        runs.iter().map(|run| run.results.platform.toolchain.label()).collect();
    if labels.iter().collect::<BTreeSet<_>>().len() < labels.len() {
        for (label, run) in labels.iter_mut().zip(runs) {
            *label += &format!(" ({})", run.folder.path.file_name().unwrap_or_default().display());
        }
    }
    labels
}

impl Comparison {
    /// `folders` go from oldest to newest. With `strict`, symptoms and behaviour block too. The
    /// lists in `home` give each defect its workaround.
    pub fn of(folders: &[RunFolder], strict: bool, home: &Home) -> Result<Self> {
        let runs: Vec<_> = folders.par_iter().map(|folder| RunView::open(folder, home)).collect();
        let runs = runs.into_iter().collect::<Result<Vec<_>>>()?;
        let labels = labels(&runs);
        let mut table = BTreeMap::new();
        for (index, run) in runs.iter().enumerate() {
            for outcome in &run.results.results {
                table.entry(&outcome.id).or_insert(vec![None; runs.len()])[index] = Some(outcome);
            }
        }
        let programs: Vec<_> = table
            .par_iter()
            .map(|(id, outcomes)| History::of(id, outcomes, &runs, strict))
            .collect();
        let upgrade = |pair| Upgrade::of(pair, &runs, &labels, &programs, strict);
        let upgrades: Vec<_> = Pair::all(runs.len()).into_iter().map(upgrade).collect();
        let mut warnings = Vec::new();
        for Upgrade { old, new, caveats, .. } in
            upgrades.iter().filter(|it| it.pair.are_neighbours())
        {
            warnings
                .extend(caveats.iter().map(|caveat| format!("{old} and {new}: {}", caveat.text)));
        }
        let setup = |run: &RunView| text::setup(&run.results.platform, &run.results.revision);
        Ok(Self {
            setups: runs.iter().map(setup).collect(),
            choices: Choice::all(&runs, &programs),
            defects: DefectHistory::all(runs.len(), &programs),
            labels,
            upgrades,
            warnings,
            programs,
        })
    }

    /// From each run to the next.
    fn steps(&self) -> impl Iterator<Item = &Upgrade> {
        self.upgrades.iter().filter(|upgrade| upgrade.pair.are_neighbours())
    }

    /// Whether the page opens on it: from the first run to the last.
    fn is_overall(&self, upgrade: &Upgrade) -> bool {
        upgrade.pair == Pair { old: 0, new: self.labels.len() - 1 }
    }

    fn families(&self) -> Vec<&str> {
        let all: BTreeSet<_> = self.programs.iter().flat_map(History::features).collect();
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|family| feature_rank(family));
        all
    }

    /// When a defect came and went. Two runs have no more to tell than their rows do.
    fn life_of(&self, name: &str) -> Option<String> {
        let history = self.defects.iter().find(|history| history.defect.name == name)?;
        (self.labels.len() > 2).then(|| history.summary(&self.labels))
    }

    /// Such as `gcc 11.3.0 to gcc 14.2.0`.
    fn stretch(&self, runs: &[usize]) -> String {
        match runs {
            [first, .., last] if last - first + 1 == runs.len() => {
                format!("{} to {}", self.labels[*first], self.labels[*last])
            }
            _ => text::listed(&Vec::from_iter(runs.iter().map(|run| &*self.labels[*run]))),
        }
    }

    pub fn blocks(&self) -> bool {
        self.steps().any(|step| step.blocks)
    }

    pub fn text(&self) -> String {
        let mut lines: Vec<_> = self.steps().map(Upgrade::to_string).collect();
        let choices: Vec<_> = self.choices.iter().filter(|choice| choice.from == 0).collect();
        lines.extend(choices.first().map(|_| format!("\nFrom {}:", self.labels[0])));
        for choice in choices {
            lines.push(format!("  {}: {}", choice.subject(), choice.advice(&self.labels)));
        }
        for step in self.steps() {
            let change = |program: &History| {
                let row = program.row(step.pair)?;
                let Heading::Change(kind) = row.heading else { return None };
                Some((
                    (kind, row.harm().is_none(), row.harm()),
                    format!("{:11}{}  {}", kind.word(), program.id, row.text),
                ))
            };
            let mut changes: Vec<_> = self.programs.iter().filter_map(change).collect();
            changes.sort_by_key(|(order, _)| *order);
            lines.extend((!changes.is_empty()).then(|| format!("\nIn {}:", step.new)));
            lines.extend(changes.into_iter().map(|(_, line)| line));
        }
        lines.join("\n")
    }

    pub fn html(&self) -> Result<String> {
        text::render(self)
    }
}

/// Runs as the page's scripts know them, from 1.
fn run_numbers(runs: &[usize]) -> String {
    filter_values(runs.iter().map(|run| (run + 1).to_string()))
}
