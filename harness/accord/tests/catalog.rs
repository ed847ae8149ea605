//! Each program of the catalog as a test. `ACCORD_RUNNER`, `ACCORD_TRACER`, `ACCORD_FLAGS`, `FC`,
//! `CC` and `CXX` choose the set-up, and `ACCORD_STRICT` makes a warning fail.

use accord::console;
use accord::options::{Compilers, Pace, Places, Select, Tracing};
use accord_engine::build::Needs;
use accord_engine::expected::Expectations;
use accord_engine::{Planned, Program, Result, RunOptions, Suite, Verdict};
use clap::Parser;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use std::process::ExitCode;
use std::sync::Arc;

/// Read from the environment alone.
#[derive(Parser)]
struct Settings {
    #[command(flatten)]
    compilers: Compilers,
    #[command(flatten)]
    tracing: Tracing,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    places: Places,
}

struct Bench {
    suite: Suite,
    expectations: Expectations,
    options: Vec<String>,
}

impl Bench {
    fn test(
        &self,
        program: &Program,
        group: &[Planned],
    ) -> std::result::Result<Completion, Failed> {
        let (outcome, evidence) = self.suite.judge(program, group, &self.expectations)?;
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
    let Settings { compilers, tracing, pace, mut places } = Settings::parse_from(["catalog"]);
    places.cache.get_or_insert(concat!(env!("CARGO_TARGET_TMPDIR"), "/cache").into());
    let home = places.home()?;
    let select = Select {
        filters: Vec::from_iter(arguments.filter.clone()),
        exact: arguments.exact,
        ..Select::default()
    };
    if select.load(&home)?.is_empty() {
        // The filter is meant for the other test binaries.
        return Ok(Vec::new());
    }
    let plan = select.plan(&home)?;
    let builder = compilers.builder(&home, &Needs::of(&plan), &places, &pace)?;
    let expectations = Expectations::load(&home.expected(), builder.toolchain())?;
    let options = RunOptions {
        accord: env!("CARGO_BIN_EXE_accord").into(),
        ..tracing.run_options(&places, &pace)?
    };
    let suite = Suite::open(builder, options, &places.cache())?;
    if !arguments.list {
        eprintln!("{}", suite.platform.headline());
        suite.platform.passed_over.iter().for_each(|why| eprintln!("  passed over: {why}"));
    }
    let bench = Arc::new(Bench {
        suite,
        expectations,
        options: [compilers.words(), tracing.words(), places.words()].concat(),
    });
    let mut trials = Vec::new();
    for group in plan.groups.into_iter().map(Arc::new) {
        for Planned { program, .. } in group.iter().filter(|planned| planned.selected).cloned() {
            // nextest cannot be told of a skip once a test has begun, and would call it a pass.
            let foreseen = arguments.list && bench.suite.platform.foreseen_skip(&program);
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
