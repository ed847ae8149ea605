//! One run as HTML, Markdown and JUnit.

mod avoid;
mod cautions;
mod conclusion;
mod junit;
mod markdown;
mod row;
mod tables;
mod timeline;

use crate::text::{self, counted, number};
use crate::view::{self, Category, Entry, RunView, language_name};
use accord_defects::DefectClass;
use accord_engine::catalog;
use accord_engine::store::{REPORTS, RunFolder};
use accord_events::Language;
use accord_run::{Home, Result, files};
use askama::Template;
use avoid::Avoid;
use cautions::Cases;
use conclusion::Conclusion;
use rayon::prelude::*;
use row::Row;
use std::collections::BTreeMap;
use tables::{Feature, RuleTally};

/// All that the three files say.
#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct Report {
    title: String,
    conclusion: Conclusion,
    avoid: Avoid,
    features: Vec<Feature>,
    rules: Vec<RuleTally>,
    /// Why programs were skipped, and how many, the commonest first.
    skipped: Vec<(String, usize)>,
    setup: Vec<(String, String)>,
    lost_bundle: Option<String>,
    /// What needs attention comes first.
    rows: Vec<Row>,
}

impl Report {
    fn of(folder: &RunFolder, home: &Home) -> Result<Self> {
        let run = RunView::open(folder, home)?;
        let (platform, outcomes) = (&run.results.platform, &run.results.results);
        let case_files = catalog::case_files(&home.cases())?;
        let catalog: Cases = case_files.into_keys().collect();

        let mut rows: Vec<_> = outcomes.par_iter().map(|outcome| Row::new(outcome, &run)).collect();
        rows.sort_by_key(|row| (row.entry.category, row.entry.harm));
        let entries: Vec<_> = rows.iter().map(|row| &row.entry).collect();
        let avoid = Avoid::of(&entries);

        let mut setup = text::setup(platform, &run.results.revision);
        if platform.lacks_device() {
            let reasons = platform.passed_over.iter();
            setup.extend(reasons.map(|why| ("Passed over".to_owned(), why.clone())));
        }
        Ok(Self {
            title: platform.headline(),
            conclusion: Conclusion::of(&entries, &avoid, cautions::of(&run, &entries, &catalog)),
            features: tables::features(&entries, &catalog),
            rules: tables::rules(&entries),
            skipped: tables::skipped(&rows),
            avoid,
            lost_bundle: run.lost_bundle.clone(),
            setup,
            rows,
        })
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.iter().map(|row| &row.entry)
    }

    fn with_category(&self, category: Category) -> Vec<&Entry> {
        self.entries().filter(|entry| entry.category == category).collect()
    }

    /// How many programs fail as in an older release, by reason.
    fn inherited(&self) -> BTreeMap<&str, usize> {
        let mut counts = BTreeMap::new();
        for entry in self.with_category(Category::FailsAsBefore) {
            *counts.entry(entry.reason.as_str()).or_default() += 1;
        }
        counts
    }

    /// By case, the programs that use a feature which is newer than the compiler claims, and go wrong.
    fn too_new(&self) -> BTreeMap<&str, Vec<&Entry>> {
        let mut cases = BTreeMap::<_, Vec<_>>::new();
        for entry in self.with_category(Category::TooNew) {
            cases.entry(entry.id.case()).or_default().push(entry);
        }
        cases
    }

    fn features_not_run(&self) -> Vec<&str> {
        self.features.iter().filter(|feature| !feature.was_run()).map(Feature::name).collect()
    }

    /// The classes that occur, each with how many programs have it.
    fn classes(&self) -> BTreeMap<DefectClass, usize> {
        let mut counts = BTreeMap::new();
        for class in self.entries().flat_map(Entry::classes) {
            *counts.entry(class).or_default() += 1;
        }
        counts
    }

    fn excused(&self) -> usize {
        self.entries().filter(|entry| entry.is_excused()).count()
    }

    fn damaged(&self) -> usize {
        self.entries().filter(|entry| entry.damage.is_some()).count()
    }
}

/// Writes the three reports into the run's folder, and returns the conclusion. The lists in `home`
/// give each defect its workaround, and its catalog shows what the run left out.
pub fn write_report(folder: &RunFolder, home: &Home) -> Result<String> {
    let report = Report::of(folder, home)?;
    let pages = [text::render(&report)?, markdown::write(&report), junit::write(&report)?];
    for (name, page) in REPORTS.iter().zip(pages) {
        files::write(&folder.path.join(name), page)?;
    }
    Ok(report.conclusion.to_string())
}
