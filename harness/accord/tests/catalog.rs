//! Each program of the catalog as a test. `ACCORD_RUNNER`, `ACCORD_TRACER`, `ACCORD_FLAGS`, `FC`,
//! `CC` and `CXX` choose the set-up, and `ACCORD_STRICT` makes a warning fail.

use accord::console;
use accord::options::SetupOptions;
use accord_engine::session::{Programs, Session};
use accord_engine::{Planned, Program, Selection, Verdict};
use accord_run::{Error, Result};
use clap::Parser;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use std::process::ExitCode;
use std::sync::Arc;

/// Read from the environment alone.
#[derive(Parser)]
struct Settings {
    #[command(flatten)]
    options: SetupOptions,
}

struct Bench {
    session: Session,
    options: Vec<String>,
}

impl Bench {
    fn test(
        &self,
        program: &Program,
        group: &[Planned],
    ) -> std::result::Result<Completion, Failed> {
        let (outcome, evidence) = self.session.judge(program, group)?;
        match outcome.verdict {
            Verdict::Skip => Ok(Completion::ignored_with(outcome.reason)),
            verdict if verdict.is_unexpected(std::env::var_os("ACCORD_STRICT").is_some()) => {
                let text = format!(
                    "{}\n{}",
                    console::line(&outcome),
                    console::details(&outcome, &evidence, &self.options)
                );
                Err(anstream::adapter::strip_str(&text).to_string().into())
            }
            _ => Ok(Completion::Completed),
        }
    }
}

fn trials(arguments: &Arguments) -> Result<Vec<Trial>> {
    let Settings { mut options } = Settings::parse_from(["catalog"]);
    options.places.cache.get_or_insert(concat!(env!("CARGO_TARGET_TMPDIR"), "/cache").into());
    let mut setup = options.setup()?;
    setup.running.accord = env!("CARGO_BIN_EXE_accord").into();
    let home = setup.folders.home()?;
    let filters = Vec::from_iter(arguments.filter.clone());
    let selection = Selection { filters, exact: arguments.exact, ..Selection::default() };
    let plan = match Programs::Catalog.plan(&home, &selection) {
        // The filter is meant for the other test binaries.
        Err(Error::NothingSelected) => return Ok(Vec::new()),
        plan => plan?,
    };
    let session = setup.open(&home, &plan.needs())?;
    if !arguments.list {
        let platform = &session.suite.platform;
        eprintln!("{}", platform.headline());
        platform.passed_over.iter().for_each(|why| eprintln!("  passed over: {why}"));
    }
    let bench = Arc::new(Bench { session, options: setup.options(None, &Programs::Catalog) });
    let mut trials = Vec::new();
    for group in plan.groups.into_iter().map(Arc::new) {
        for Planned { program, .. } in group.iter().filter(|planned| planned.selected).cloned() {
            // nextest cannot be told of a skip once a test has begun, and would call it a pass.
            let suite = &bench.session.suite;
            let foreseen = arguments.list
                && (suite.platform.foreseen_skip(&program) || suite.obstacle(&program)?.is_some());
            let (bench, group) = (bench.clone(), group.clone());
            trials.push(
                Trial::ignorable_test(program.id.to_string(), move || bench.test(&program, &group))
                    .with_ignored_flag(foreseen),
            );
        }
    }
    Ok(trials)
}

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    match trials(&arguments) {
        Ok(trials) => libtest_mimic::run(&arguments, trials).exit_code(),
        Err(error) => {
            eprintln!("accord: {error}");
            ExitCode::from(2)
        }
    }
}
