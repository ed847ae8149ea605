//! One program in one run.

use super::commands::Commands;
use super::harm::{Circumstances, failures, gravest_first};
use super::miss::Miss;
use super::names::family_of_rule;
use super::{Category, DefectView, Record, RuleView, RunView, defect};
use accord_defects::DefectClass;
use accord_engine::{CheckName, Evidence, Outcome, ProgramId, Verdict};
use accord_run::process::Finished;
use std::collections::BTreeSet;
use std::time::Duration;

/// A compiler's complaint is at the start of its output, and a program's at the end.
const OUTPUT_LINES: usize = 20;
const OUTPUT_WIDTH: usize = 300;

#[derive(Clone)]
pub(crate) struct Entry {
    pub id: ProgramId,
    pub title: String,
    /// The mistake that its case is there to catch.
    pub guards: String,
    pub verdict: Verdict,
    pub category: Category,
    /// The gravest thing that its findings show, unless that is only a cost.
    pub harm: Option<DefectClass>,
    pub reason: String,
    pub is_control: bool,
    /// The rules of its misses or, if it has none, those of its case.
    pub rules: BTreeSet<RuleView>,
    /// The defects that it shows, the gravest first.
    pub defects: Vec<DefectView>,
    /// The defects that are listed for it and did not show, by luck or because they are fixed.
    pub absent_defects: Vec<DefectView>,
    /// The gravest first.
    pub misses: Vec<Miss>,
    /// For one with no misses, what each check saw.
    pub checks: Vec<String>,
    /// Who spoke, and what they printed.
    pub output: Option<(&'static str, String)>,
    /// The names of its sources.
    pub files: Vec<String>,
    pub commands: Commands,
    pub damage: Option<String>,
    /// To build and to run it.
    pub time: Duration,
}

fn output(misses: &[Miss], evidence: &Evidence) -> Option<(&'static str, String)> {
    let is_about =
        |checks: &[CheckName]| misses.iter().any(|it| checks.contains(&it.finding.check));
    let lines = |finished: &Finished| -> Vec<String> {
        finished.output().lines().map(|line| format!("{line:.OUTPUT_WIDTH$}")).collect()
    };
    let (who, lines) = if is_about(&[CheckName::Build, CheckName::Rejected]) {
        let mut all = lines(&evidence.attempt.builds.as_ref()?.main.finished);
        let rest = all.split_off(all.len().min(OUTPUT_LINES));
        all.extend((!rest.is_empty()).then(|| "…".to_owned()));
        ("compiler", all)
    } else if is_about(&[CheckName::Exit, CheckName::Error, CheckName::Output]) {
        let mut all = lines(&evidence.attempt.run.as_ref()?.finished);
        let early = all.len().saturating_sub(OUTPUT_LINES);
        all.splice(..early, (early > 0).then(|| "…".to_owned()));
        ("program", all)
    } else {
        return None;
    };
    (!lines.is_empty()).then(|| (who, lines.join("\n")))
}

fn time(evidence: &Evidence) -> Duration {
    let attempt = &evidence.attempt;
    let builds = attempt.builds.iter().flat_map(|builds| builds.legal.iter().chain([&builds.main]));
    let runs = attempt.run.iter().map(|run| &run.finished);
    let seconds: f64 = builds.map(|build| &build.finished).chain(runs).map(|it| it.seconds).sum();
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

impl Entry {
    pub fn new(outcome: &Outcome, record: &Record, run: &RunView) -> Self {
        let (evidence, category) = (record.evidence.as_ref(), Category::of(outcome));
        let program = evidence.map(|evidence| &evidence.program);
        // What a control misses is what it is for.
        let notable = if outcome.verdict == Verdict::Pass { Vec::new() } else { outcome.notable() };
        let misses: Vec<_> =
            gravest_first(notable).iter().map(|it| Miss::new(it, program)).collect();
        let is_charged = |miss: &&Miss| !outcome.is_broken() || miss.finding.breaks_rule();
        let rules = match category.has_misses() {
            true => misses.iter().filter(is_charged).filter_map(|miss| miss.rule.clone()).collect(),
            false => outcome.rules.iter().map(|id| RuleView::new(id, program)).collect(),
        };
        let checks = outcome.findings.iter().filter(|_| misses.is_empty());
        let circumstances = Circumstances::of(outcome, evidence, &run.results.platform);
        let sources = program.into_iter().flat_map(|program| &program.sources);
        let mut entry = Self {
            id: outcome.id.clone(),
            title: outcome.title.clone(),
            guards: program.map(|program| program.guards.trim().to_owned()).unwrap_or_default(),
            verdict: outcome.verdict,
            category,
            harm: circumstances.harm(&failures(outcome)),
            reason: outcome.reason.clone(),
            is_control: outcome.flagged.is_some(),
            rules,
            defects: defect::shown(outcome, &circumstances, &run.defects),
            absent_defects: defect::absent(outcome, &run.defects),
            checks: checks.map(|finding| finding.symptom()).collect(),
            output: evidence.and_then(|evidence| output(&misses, evidence)),
            misses,
            files: sources.map(|source| source.name.to_string()).collect(),
            commands: Commands::default(),
            damage: record.damage.clone(),
            time: evidence.map(time).unwrap_or_default(),
        };
        entry.commands = Commands::new(outcome, evidence.filter(|_| entry.needs_a_look()), run);
        entry
    }

    /// Whether it is worth its source and a reproducer.
    pub fn needs_a_look(&self) -> bool {
        !matches!(self.category, Category::Pass | Category::Skip) || !self.misses.is_empty()
    }

    /// Its harm as a report counts it. A skipped program proves nothing, even if it was refused.
    pub fn counted_harm(&self) -> Option<DefectClass> {
        self.harm.filter(|_| self.category != Category::Skip)
    }

    /// Its harm, and the classes of its defects.
    pub fn classes(&self) -> BTreeSet<DefectClass> {
        self.defects.iter().map(DefectView::class).chain(self.counted_harm()).collect()
    }

    /// Whether it went wrong with no defect to blame, since the specification may allow what happened.
    pub fn is_excused(&self) -> bool {
        self.counted_harm().is_some() && !self.defects.iter().any(|it| it.class().is_defect())
    }

    /// That of its family, and those of its rules. A listed defect knows best which rule it breaks.
    pub fn features(&self) -> BTreeSet<&str> {
        let mut rules: Vec<_> = self.defects.iter().filter_map(|it| it.rule.as_deref()).collect();
        if rules.is_empty() {
            rules.extend(self.rules.iter().map(|rule| rule.id.as_str()));
        }
        let mut all = BTreeSet::from([self.id.family()]);
        all.extend(rules.into_iter().filter_map(|rule| -> Option<&str> { family_of_rule(rule) }));
        all
    }

    /// The defects that are listed for it as intermittent, and did not show.
    pub fn escaped(&self) -> &[DefectView] {
        if self.category == Category::Fixed { &[] } else { &self.absent_defects }
    }

    /// What to say of it in one line.
    pub fn headline(&self) -> String {
        let titles =
            || self.absent_defects.iter().map(|it| &*it.title).collect::<Vec<_>>().join("; ");
        match self.category {
            Category::Lucky => format!("This comes and goes, and did not show: {}", titles()),
            Category::Pass if self.is_control => format!("Control: {}", self.title),
            Category::Pass if self.reason.is_empty() => self.title.clone(),
            _ => self.reason.clone(),
        }
    }
}
