//! Compares each run with the one before it.

mod behaviour;

use crate::text;
use accord_engine::cause::without_addresses;
use accord_engine::store::{Results, RunFolder};
use accord_engine::{Finding, Outcome, ProgramId, Result, Verdict};
use askama::Template;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    /// It breaks a rule now and did not before, whether or not the failure is listed.
    Regression,
    /// It kept the rules, and now there is no evidence that it does.
    Unproven,
    /// It breaks a rule in both runs, in different ways.
    Symptom,
    Fix,
    /// Legal in both runs, and different.
    Behaviour,
    /// A failure that is listed as intermittent for both runs showed in one.
    Chance,
}

impl ChangeKind {
    pub const ALL: [Self; 6] =
        [Self::Regression, Self::Unproven, Self::Symptom, Self::Fix, Self::Behaviour, Self::Chance];

    pub fn word(self) -> &'static str {
        ["regression", "unproven", "symptom", "fix", "behaviour", "chance"][self as usize]
    }

    fn plural(self) -> &'static str {
        [
            "regressions",
            "no longer proven",
            "changed symptoms",
            "fixes",
            "legal changes in behaviour",
            "by chance",
        ][self as usize]
    }
}

#[derive(Debug, Clone)]
pub struct Change {
    /// The index of the older of the two runs.
    pub step: usize,
    pub kind: ChangeKind,
    pub text: String,
    /// Whether it should stop an upgrade.
    pub blocks: bool,
}

struct Row {
    id: ProgramId,
    verdicts: Vec<Option<Verdict>>,
    changes: Vec<Change>,
}

impl Row {
    fn kinds(&self) -> String {
        let words: Vec<_> = self.changes.iter().map(|change| change.kind.word()).collect();
        if words.is_empty() { "same".into() } else { words.join(" ") }
    }
}

#[derive(Template)]
#[template(path = "compare.html")]
pub struct Comparison {
    labels: Vec<String>,
    setups: Vec<Vec<(String, String)>>,
    /// One for each pair of neighbours.
    conclusions: Vec<String>,
    pub warnings: Vec<String>,
    rows: Vec<Row>,
    strict: bool,
}

/// The first of `ours` that `theirs` lacks.
fn first_unshared<'a>(ours: &[&'a Finding], theirs: &[&Finding]) -> Option<&'a Finding> {
    ours.iter().copied().find(|finding| !theirs.iter().any(|other| finding.is_like(other)))
}

fn are_alike(old: &[&Finding], new: &[&Finding]) -> bool {
    first_unshared(old, new).is_none() && first_unshared(new, old).is_none()
}

/// In words, what is wrong with `outcome` that was not wrong in the other run.
fn distinctive(outcome: &Outcome, ours: &[&Finding], theirs: &[&Finding]) -> String {
    let finding = first_unshared(ours, theirs).or(ours.first().copied());
    without_addresses(&finding.map_or(outcome.reason.clone(), Finding::symptom))
}

/// `should_prove` says that no difference between the tracers excuses a new skip.
fn classify(old: &Outcome, new: &Outcome, should_prove: bool) -> Option<(ChangeKind, String)> {
    let (before, after): (Vec<_>, Vec<_>) = (old.misses().collect(), new.misses().collect());
    let (gone, fresh) = (distinctive(old, &before, &after), distinctive(new, &after, &before));
    Some(match (old.is_broken(), new.is_broken()) {
        _ if old.differs_by_chance(new) => {
            (ChangeKind::Chance, if new.is_broken() { fresh } else { gone })
        }
        (true, true) if are_alike(&before, &after) => return None,
        (true, true) => (ChangeKind::Symptom, format!("{gone} → {fresh}")),
        (false, true) if old.is_legal() => (ChangeKind::Regression, fresh),
        (false, true) => (ChangeKind::Symptom, format!("{} → {fresh}", old.verdict)),
        // A feature that was skipped as too new has symptoms too.
        _ if new.is_legal() && !old.is_legal() && !before.is_empty() && new.flagged.is_none() => {
            (ChangeKind::Fix, gone)
        }
        _ if old.is_legal() && new.excuse.is_some() && !after.is_empty() => {
            (ChangeKind::Regression, fresh)
        }
        _ if old.is_legal()
            && (new.verdict == Verdict::Error
                || (new.verdict == Verdict::Skip && should_prove)) =>
        {
            (ChangeKind::Unproven, format!("{}: {}", new.verdict, new.reason))
        }
        _ => return None,
    })
}

fn warnings(old: &Results, new: &Results, labels: &[String]) -> Vec<String> {
    let ids = |results: &Results| {
        results.results.iter().map(|outcome| outcome.id.clone()).collect::<BTreeSet<_>>()
    };
    let unshared = ids(old).symmetric_difference(&ids(new)).count();
    let (a, b) = (&old.platform, &new.platform);
    let reasons = [
        (a.tracer != b.tracer)
            .then(|| format!("the tracers differ ({} and {})", a.tracer, b.tracer)),
        (a.device != b.device)
            .then(|| format!("the devices differ ({} and {})", a.device, b.device)),
        (unshared > 0).then(|| format!("{unshared} programs are in only one of them")),
        (unshared == 0 && old.revision != new.revision)
            .then(|| "the catalog revisions differ".to_owned()),
    ];
    reasons
        .into_iter()
        .flatten()
        .map(|reason| format!("{}: {reason}", labels.join(" and ")))
        .collect()
}

impl Comparison {
    /// `folders` go from oldest to newest. With `strict`, symptoms and behaviour block too.
    pub fn of(folders: &[RunFolder], strict: bool) -> Result<Self> {
        let runs = folders.iter().map(RunFolder::results).collect::<Result<Vec<_>>>()?;
        let mut labels: Vec<_> = runs.iter().map(|run| run.platform.toolchain.label()).collect();
        if labels.iter().collect::<BTreeSet<_>>().len() < labels.len() {
            let name = |folder: &RunFolder| {
                folder.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            };
            labels
                .iter_mut()
                .zip(folders)
                .for_each(|(label, folder)| *label += &format!(" ({})", name(folder)));
        }
        let mut table = BTreeMap::new();
        for (index, run) in runs.iter().enumerate() {
            run.results.iter().for_each(|outcome| {
                table.entry(&outcome.id).or_insert(vec![None; runs.len()])[index] = Some(outcome)
            });
        }
        let mut rows = Vec::new();
        for (id, outcomes) in table {
            let mut changes = Vec::new();
            for (step, pair) in outcomes.windows(2).enumerate() {
                let [Some(old), Some(new)] = *pair else { continue };
                let (a, b) = (&runs[step].platform, &runs[step + 1].platform);
                let lost_device = b.lacks_device() && !a.lacks_device();
                let mut found = classify(old, new, a.tracer == b.tracer || lost_device);
                if old.is_legal() && new.is_legal() && new.flagged.is_none() {
                    let evidence = |index: usize| folders[index].evidence(id).ok().flatten();
                    let both = evidence(step).zip(evidence(step + 1));
                    let alike = (a.tracer, &a.device) == (b.tracer, &b.device);
                    let mut notes = both
                        .map(|(old, new)| behaviour::differences(&old, &new, alike))
                        .unwrap_or_default();
                    notes.extend(behaviour::changed_open_points(old, new));
                    notes.extend(
                        (new.verdict == Verdict::Warn && old.verdict != Verdict::Warn)
                            .then(|| format!("now warns: {}", new.reason)),
                    );
                    found = (!notes.is_empty()).then(|| (ChangeKind::Behaviour, notes.join("; ")));
                }
                changes.extend(found.map(|(kind, mut text)| {
                    if new.unwitnessed && !new.is_legal() && !text.ends_with(Outcome::UNWITNESSED) {
                        text += Outcome::UNWITNESSED;
                    }
                    let blocks = match kind {
                        ChangeKind::Regression | ChangeKind::Unproven => true,
                        ChangeKind::Symptom => strict || new.verdict == Verdict::Fail,
                        ChangeKind::Behaviour => strict,
                        ChangeKind::Fix | ChangeKind::Chance => false,
                    };
                    Change { step, kind, text, blocks }
                }));
            }
            rows.push(Row {
                id: id.clone(),
                verdicts: outcomes.iter().map(|o| o.map(|o| o.verdict)).collect(),
                changes,
            });
        }
        rows.sort_by_key(|row| {
            row.changes.iter().map(|change| change.kind as usize).min().unwrap_or(usize::MAX)
        });
        let mut all = Self {
            setups: runs.iter().map(|run| text::setup(&run.platform, &run.revision)).collect(),
            warnings: runs
                .windows(2)
                .zip(labels.windows(2))
                .flat_map(|(pair, names)| warnings(&pair[0], &pair[1], names))
                .collect(),
            conclusions: Vec::new(),
            labels,
            rows,
            strict,
        };
        all.conclusions =
            (0..runs.len().saturating_sub(1)).map(|step| all.conclude(step)).collect();
        Ok(all)
    }

    fn changes(&self, step: usize) -> impl Iterator<Item = (&ProgramId, &Change)> {
        let all =
            self.rows.iter().flat_map(|row| row.changes.iter().map(|change| (&row.id, change)));
        all.filter(move |(_, change)| change.step == step)
    }

    /// Two runs with no program in common show nothing, so they block too. So does, if `strict`, a
    /// program that only one of them has.
    fn step_blocks(&self, step: usize) -> bool {
        let runs_with = |row: &Row| row.verdicts[step..step + 2].iter().flatten().count();
        self.rows.iter().all(|row| runs_with(row) < 2)
            || (self.strict && self.rows.iter().any(|row| runs_with(row) == 1))
            || self.changes(step).any(|(_, change)| change.blocks)
    }

    pub fn blocks(&self) -> bool {
        (0..self.conclusions.len()).any(|step| self.step_blocks(step))
    }

    fn conclude(&self, step: usize) -> String {
        let count = |kind| self.changes(step).filter(|(_, change)| change.kind == kind).count();
        let shown = ChangeKind::ALL
            .into_iter()
            .filter(|kind| *kind == ChangeKind::Regression || count(*kind) > 0);
        let counts: Vec<_> =
            shown.map(|kind| format!("{} {}", count(kind), kind.plural())).collect();
        format!("{} → {}: {}", self.labels[step], self.labels[step + 1], counts.join(", "))
    }

    fn families(&self) -> BTreeSet<&str> {
        self.rows.iter().map(|row| row.id.family()).collect()
    }

    pub fn text(&self) -> String {
        let mut lines = self.conclusions.clone();
        for step in 0..self.conclusions.len() {
            let mut changes: Vec<_> = self.changes(step).collect();
            changes.sort_by_key(|(id, change)| (change.kind, *id));
            lines.extend((!changes.is_empty()).then(|| format!("\nIn {}:", self.labels[step + 1])));
            lines.extend(
                changes
                    .iter()
                    .map(|(id, change)| format!("{:11}{id}  {}", change.kind.word(), change.text)),
            );
        }
        lines.join("\n")
    }

    pub fn html(&self) -> Result<String> {
        text::render(self)
    }
}
