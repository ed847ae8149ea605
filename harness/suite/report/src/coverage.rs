//! Which rules the catalog names, which of those have been run, and which have been seen to pass.

use accord_engine::catalog::{Level, RuleId, Rules};
use accord_engine::store::RunFolder;
use accord_engine::{Outcome, Plan, Platform, Program, ProgramId, Verdict};
use accord_events::Language;
use accord_run::Result;
use std::collections::{BTreeMap, BTreeSet};

/// How far a program has got in any of the runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Named,
    /// It got a verdict of its own, or only records what the specification leaves open.
    Run,
    /// We write both the cases and the reference, so their agreement is weaker evidence than a compiler's.
    PassedByReference,
    Passed,
}

pub struct Coverage<'a> {
    rules: &'a Rules,
    /// Without controls, which pass by having a defect.
    programs: Vec<(&'a Program, Evidence)>,
    program_count: usize,
    runs: Vec<String>,
    /// The cases that are in a run as they are today, each with whether a program of it kept the rules.
    witnessed: BTreeMap<&'a str, bool>,
    /// Those of which a compiler, and not only the reference, has passed a program.
    witnessed_by_compilers: BTreeSet<&'a str>,
}

fn may_stop(program: &Program) -> bool {
    program.baseline.as_ref().is_some_and(|baseline| baseline.may_stop.is_some())
}

fn is_open(program: &Program) -> bool {
    may_stop(program)
        || program.values == Level::Open
        || (!program.checks.is_empty()
            && program.checks.iter().all(|check| check.level == Level::Open))
}

fn evidence(program: &Program, outcome: &Outcome, platform: &Platform) -> Evidence {
    match outcome.verdict {
        Verdict::Skip | Verdict::Error => Evidence::Named,
        Verdict::Pass if is_open(program) => Evidence::Run,
        Verdict::Pass if platform.is_reference() => Evidence::PassedByReference,
        Verdict::Pass => Evidence::Passed,
        _ => Evidence::Run,
    }
}

impl<'a> Coverage<'a> {
    /// A run counts only for programs whose sources have not changed since.
    pub fn of(plan: &'a Plan, rules: &'a Rules, folders: &[RunFolder]) -> Result<Self> {
        let own = plan.selected().filter(|program| program.control.is_none());
        let mut programs: BTreeMap<&ProgramId, _> =
            own.map(|it| (&it.id, (it, Evidence::Named))).collect();
        let (mut runs, mut witnessed) = (Vec::new(), BTreeMap::new());
        let mut witnessed_by_compilers = BTreeSet::new();
        for folder in folders {
            let results = folder.results()?;
            runs.push(results.platform.headline());
            for outcome in &results.results {
                let Some((program, best)) = programs.get_mut(&outcome.id) else { continue };
                if folder
                    .evidence(&outcome.id)?
                    .is_some_and(|stored| stored.program.sources == program.sources)
                {
                    *best = evidence(program, outcome, &results.platform).max(*best);
                    // A program that may stop passes whatever it does.
                    if !may_stop(program) {
                        *witnessed.entry(program.id.case()).or_default() |= outcome.is_legal();
                        let counts = outcome.is_legal() && !results.platform.is_reference();
                        witnessed_by_compilers.extend(counts.then(|| program.id.case()));
                    }
                }
            }
        }
        let (programs, program_count) = (programs.into_values().collect(), plan.selected().count());
        Ok(Self { rules, programs, program_count, runs, witnessed, witnessed_by_compilers })
    }

    fn best(&self, rule: &RuleId, language: Option<Language>) -> Option<Evidence> {
        let programs = self.programs.iter().filter(|(it, _)| {
            it.subjects.contains(rule) && language.is_none_or(|language| language == it.language)
        });
        programs.map(|(_, evidence)| *evidence).max()
    }

    fn cases(&self, wanted: impl Fn(&Program) -> bool) -> BTreeSet<&'a str> {
        self.programs
            .iter()
            .filter(|(program, _)| wanted(program))
            .map(|(program, _)| program.id.case())
            .collect()
    }

    /// The cases whose `unwitnessed` the runs contradict, each with the value that it should have.
    pub fn wrongly_marked(&self) -> Vec<(&'a str, bool)> {
        let marked = self.cases(|program| program.unwitnessed);
        let wrong =
            self.witnessed.iter().filter(|(case, passed)| marked.contains(*case) == **passed);
        wrong.map(|(case, passed)| (*case, !passed)).collect()
    }

    fn totals(&self) -> String {
        let mut text = String::from(
            "| Language | Named | Run | Passed by a compiler | Passed by the reference only |\n|---|--:|--:|--:|--:|\n",
        );
        for language in [None].into_iter().chain(Language::ALL.map(Some)) {
            let count = |least| {
                self.rules
                    .iter()
                    .filter(|rule| self.best(&rule.id, language) >= Some(least))
                    .count()
            };
            let [named, run, by_any, passed] =
                [Evidence::Named, Evidence::Run, Evidence::PassedByReference, Evidence::Passed]
                    .map(count);
            let name = language.map_or("any".into(), |language| language.to_string());
            text += &format!("| {name} | {named} | {run} | {passed} | {} |\n", by_any - passed);
        }
        text
    }

    /// The programs of each tag: in each language, those that have run, and those that passed.
    fn areas(&self) -> String {
        let mut areas = BTreeMap::<_, Vec<_>>::new();
        for entry @ (program, _) in &self.programs {
            program.tags.iter().for_each(|tag| areas.entry(tag).or_default().push(entry));
        }
        let mut text = String::from(
            "| Area | Cases | fortran | c | cpp | Run | Passed by a compiler | Passed by the reference only |\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
        );
        for (tag, programs) in areas {
            let cases = self.cases(|program| program.tags.contains(tag)).len();
            let [fortran, c, cpp] = Language::ALL
                .map(|language| programs.iter().filter(|(it, _)| it.language == language).count());
            let [run, by_any, passed] =
                [Evidence::Run, Evidence::PassedByReference, Evidence::Passed].map(|least| {
                    programs.iter().filter(|(_, evidence)| *evidence >= least).count()
                });
            text += &format!(
                "| `{tag}` | {cases} | {fortran} | {c} | {cpp} | {run} | {passed} | {} |\n",
                by_any - passed
            );
        }
        text
    }

    /// The rules that apply to `language`, and that no program in it names.
    fn unnamed_in(&self, language: Language) -> Vec<String> {
        let ids = self.rules.iter().map(|rule| &rule.id);
        ids.filter(|id| {
            self.rules.applies_to(id, language) && self.best(id, Some(language)).is_none()
        })
        .map(|id| format!("`{id}`"))
        .collect()
    }

    fn table(&self) -> String {
        let mut text = String::from(
            "| Rule | Section | fortran | c | cpp | Cases |\n|---|---|---|---|---|---|\n",
        );
        for rule in self.rules.iter() {
            let words = Language::ALL.map(|language| match self.best(&rule.id, Some(language)) {
                None if !self.rules.applies_to(&rule.id, language) => "n/a",
                None => "",
                Some(Evidence::Named) => "named",
                Some(Evidence::Run) => "run",
                Some(Evidence::PassedByReference) => "reference only",
                Some(Evidence::Passed) => "passed",
            });
            let cases = Vec::from_iter(self.cases(|program| program.subjects.contains(&rule.id)));
            let cases = if cases.is_empty() { "none".into() } else { cases.join(", ") };
            text += &format!(
                "| `{}` | {} | {} | {cases} |\n",
                rule.id,
                rule.section,
                words.join(" | ")
            );
        }
        text
    }

    pub fn markdown(&self) -> String {
        let runs: String = self.runs.iter().map(|run| format!("- {run}\n")).collect();
        let runs = if runs.is_empty() {
            "No run was given; name some with `--from`.\n".into()
        } else {
            format!("The runs:\n\n{runs}")
        };
        let unwitnessed = Vec::from_iter(self.cases(|program| program.unwitnessed));
        let passed = self.witnessed.iter().filter(|(_, passed)| **passed).map(|(case, _)| *case);
        let reference_only =
            Vec::from_iter(passed.filter(|case| !self.witnessed_by_compilers.contains(case)));
        let without_fortran = match &self.unnamed_in(Language::Fortran)[..] {
            [] => "Every rule that applies to Fortran has a Fortran program.".to_owned(),
            rules => {
                format!("These apply to Fortran, and have no Fortran program: {}", rules.join(", "))
            }
        };
        format!(
            "# Coverage\n\nWritten by `accord coverage`. {} cases make {} programs, for {} rules.\n\n\
             A rule is *named* if a case says that it tests it. It is *run* if a program of such a case got a\n\
             verdict other than `skip` or `error`. It is *passed* if one that is not about an open point passed.\n\
             The same project writes the cases and the reference, so what only the reference has passed is counted apart.\n\n\
             {}\n{without_fortran}\n\n{runs}\n## By area\n\n\
             An area is a tag, which `--tag` selects. The columns after the cases count programs, without controls.\n\n\
             {}\n## Unwitnessed cases\n\n\
             Neither a compiler nor the reference has passed these {}, so they may be wrong themselves: {}\n\n\
             ## Cases that only the reference has passed\n\n\
             In these runs, no compiler has passed these {}: {}\n\n## By rule\n\n{}",
            self.cases(|_| true).len(),
            self.program_count,
            self.rules.iter().count(),
            self.totals(),
            self.areas(),
            unwitnessed.len(),
            unwitnessed.join(", "),
            reference_only.len(),
            reference_only.join(", "),
            self.table(),
        )
    }
}
