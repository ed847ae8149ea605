//! `accord fuzz`, and `accord reduce` for a scenario.

use super::build::bundle;
use super::judge::Judging;
use super::run::run_aloud;
use crate::Exit;
use crate::console::{self, Progress};
use crate::options::SetupOptions;
use accord_engine::build::Needs;
use accord_engine::catalog::{self, Rules};
use accord_engine::files::{self, Stored};
use accord_engine::session::{EarlierResults, Policy, Programs, RunRequest, Session};
use accord_engine::store::{Results, RunFolder};
use accord_engine::{Error, Home, Outcome, Plan, Result, Selection, SpecVersion, process};
use accord_events::Language;
use accord_fuzz::{
    Campaign, Discovery, Generator, Lab, PACK, Report, Specimen, Symptom, case_file, shrink,
};
use clap::Args;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const MARKER: &str = ".accord-fuzz";
const OURS: [&str; 5] = ["results.json", "states.txt", "cases", "findings", "repro"];

impl SetupOptions {
    pub(super) fn open_for_scenarios(&self, home: &Home, scratch: &Path) -> Result<Session> {
        let needs = Needs { capabilities: Some(BTreeSet::new()), ..Needs::all() };
        let session = self.setup()?.open_in(home, &needs, scratch)?;
        console::announce(&session.suite.platform);
        Ok(session)
    }

    /// Writes each finding as a case, runs those, and makes a reproducer of each.
    fn publish(&self, out: &Path, findings: &[(&Specimen, &Outcome, &str)]) -> Result<()> {
        for (specimen, outcome, title) in findings {
            let rules = Vec::from_iter(
                Symptom::first(outcome).and_then(|(_, finding)| finding.rule.clone()),
            );
            let guards = format!(
                "This is the smallest scenario that was found to fail in this way. It gave: {}.",
                outcome.reason
            );
            files::write(
                &out.join("cases/fuzz").join(format!("{}.yaml", specimen.name)),
                case_file(specimen, title, &guards, &rules)?,
            )?;
        }
        if findings.is_empty() {
            return Ok(());
        }
        let filters: Vec<_> = findings
            .iter()
            .map(|(specimen, ..)| format!("fuzz/{}/{}/found", specimen.name, specimen.language))
            .collect();
        let request = RunRequest {
            setup: self.setup()?,
            programs: Programs::Cases(out.join("cases")),
            bundle: None,
            selection: Selection { filters: filters.clone(), exact: true, ..Selection::default() },
            out: out.join("findings"),
            earlier: EarlierResults::Discard,
            measure_reference: false,
            policy: Policy::default(),
            jobs: self.pace.jobs(),
        };
        run_aloud(request, &Judging::default())?;
        for (id, (specimen, ..)) in filters.iter().zip(findings) {
            accord_report::write_reproducer(
                id,
                &[RunFolder::open(&out.join("findings"))?],
                &out.join("repro").join(&specimen.name),
            )?;
        }
        Ok(())
    }
}

#[derive(Debug, Args)]
pub struct Fuzz {
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many scenarios
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Use only what this version of OpenACC decides
    #[arg(long, value_name = "VERSION", default_value = "2.6")]
    spec: SpecVersion,
    /// Do not steer clear of the listed defects
    #[arg(long)]
    include_known: bool,
    /// Shrink at most this many kinds of failure, the commonest first
    #[arg(long, value_name = "N", default_value_t = 20)]
    shrink: usize,
    /// Make --out a bundle of the scenarios, with their case files, and run nothing
    #[arg(long)]
    build: bool,
    #[command(flatten)]
    setup: SetupOptions,
}

fn summarise(report: &Report, results: &Results) {
    let count = report.outcomes.len();
    say!(
        "\n{count} scenarios in {:.0} s ({:.0} a minute): {}",
        report.seconds,
        count as f64 * 60.0 / report.seconds,
        results.tally()
    );
    say!("{} states of the model were reached; states.txt lists them", report.situations.len());
    for Discovery { symptom, cause, smallest, is_shrunk, is_confirmed, known, members, .. } in
        &report.discoveries
    {
        let standing = match known {
            _ if !is_confirmed => "not confirmed alone".to_owned(),
            Some(name) => format!("known ({name})"),
            None => "new".to_owned(),
        };
        let (size, shrunk) = (smallest.steps(), if *is_shrunk { "" } else { ", not shrunk" });
        say!(
            "{standing}: {} scenarios like {} ({}, {size} steps{shrunk})",
            members.len(),
            smallest.name,
            smallest.language
        );
        say!("    {}\n    at {cause}", console::inert(&symptom.0));
    }
}

impl Fuzz {
    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let (home, count) = (self.setup.places.home()?, self.count as usize);
        let rules = Rules::load(&home.cases())?;
        let _lock = files::claim(&self.out, MARKER, &OURS)?;
        let scratch = files::scratch_in(&self.out)?;
        let session = self.setup.open_for_scenarios(&home, scratch.path())?;
        let mut generator = Generator::avoiding_defects(&session, self.seed, self.spec);
        if self.include_known {
            generator.avoid.clear();
        }
        let (suite, mut known) = (session.suite, session.expectations.defects);
        known.retain(|_, defect| defect.affects(suite.platform.toolchain.version(None)));
        if generator.languages.is_empty() {
            return Err(Error::Setup(
                "these compilers make no programs, so scenarios cannot run".into(),
            ));
        }
        if self.build {
            return self.bundle(&generator, &rules, &home);
        }
        let progress = Progress::new(count, Vec::new(), false);
        let lab = Lab { suite: &suite, rules: &rules };
        let campaign = Campaign {
            lab,
            generator: &generator,
            count,
            known: &known,
            most_shrunk: self.shrink,
            jobs: self.setup.pace.jobs(),
        };
        let report = campaign.run(&|outcome| progress.count(outcome.id.as_str()))?;
        drop(progress);
        let states: String = report
            .situations
            .iter()
            .map(|(situation, count)| format!("{count:6}  {situation}\n"))
            .collect();
        files::write(&self.out.join("states.txt"), states)?;
        let results = Results {
            platform: suite.platform.clone(),
            revision: format!("seed {}", self.seed),
            results: report.outcomes.clone(),
        };
        results.save(&self.out.join("results.json"))?;
        let confirmed = report.discoveries.iter().filter(|discovery| discovery.is_confirmed);
        self.setup.publish(
            &self.out,
            &confirmed.map(|d| (&d.smallest, &d.outcome, &*d.cause)).collect::<Vec<_>>(),
        )?;
        summarise(&report, &results);
        results.check_not_all_skipped()?;
        Ok(Exit::unless(results.results.iter().any(|outcome| outcome.verdict.is_unexpected(false))))
    }

    fn bundle(&self, generator: &Generator, rules: &Rules, home: &Home) -> Result<Exit> {
        let count = self.count as usize;
        let mut programs = Vec::new();
        for specimen in (0..count.div_ceil(PACK)).flat_map(|pack| generator.pack(pack, count)) {
            let program = specimen.program(rules)?;
            files::write(
                &self.out.join(format!("cases/fuzz/{}.yaml", specimen.name)),
                case_file(&specimen, &program.title, "", &[])?,
            )?;
            programs.push(program);
        }
        let SetupOptions { compilers, places, pace, .. } = &self.setup;
        bundle(
            &self.out,
            &Plan::new(programs, &Selection::default())?,
            home,
            compilers,
            places,
            pace,
        )
    }
}

impl SetupOptions {
    pub(super) fn reduce_scenario(
        &self,
        case: &Path,
        language: Option<Language>,
        out: &Path,
    ) -> Result<Exit> {
        let home = self.places.home()?;
        let rules = Rules::load(&home.cases())?;
        let mut programs = catalog::load_file("fuzz", case, &rules, &Selection::default())?;
        programs.retain(|program| {
            program.control.is_none()
                && language.is_none_or(|language| language == program.language)
        });
        if programs.iter().all(|program| program.baseline.is_none()) {
            return Err(Error::file(
                case,
                "has no scenario in that language; to reduce its sources, run it and give its id with --from",
            ));
        }
        let _lock = files::claim(out, MARKER, &OURS)?;
        let scratch = files::scratch_in(out)?;
        let Session { suite, .. } = self.open_for_scenarios(&home, scratch.path())?;
        let lab = Lab { suite: &suite, rules: &rules };
        for program in programs {
            let name = program.id.case().trim_start_matches("fuzz/").to_owned();
            let specimen = Specimen {
                name,
                language: program.language,
                scenario: program.scenario.unwrap_or_default(),
                since: program.since,
            };
            let Some((symptom, _)) = Symptom::first(&lab.alone(&specimen)?) else { continue };
            let smallest = shrink(&lab, specimen.clone(), &symptom)?;
            self.publish(out, &[(&smallest, &lab.alone(&smallest)?, &program.title)])?;
            let file = out.join(format!("cases/fuzz/{}.yaml", smallest.name));
            say!("from {} steps to {}: {}", specimen.steps(), smallest.steps(), file.display());
            return Ok(Exit::AsExpected);
        }
        Err(Error::file(case, "its scenario does not fail here, so there is nothing to reduce"))
    }
}
