//! `accord check`.

use crate::options::Places;
use crate::{Exit, outputs, packed};
use accord_findings::{Checker, Conclusion, GapKind, Run, Suppressions};
use accord_run::files::OutputFile;
use accord_run::process::{Ending, Invocation};
use accord_run::{Environment, Error, Result, files, process};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

const MAX_SUPPRESSION_BYTES: u64 = 1 << 20;

#[derive(Debug, Args)]
pub struct Check {
    /// Also write the findings as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Also write them as SARIF, for a CI system
    #[arg(long, value_name = "FILE")]
    sarif: Option<PathBuf>,
    /// A file of findings to pass over, one `KIND VARIABLE FILE[:LINE]` to a line
    #[arg(long, value_name = "FILE")]
    suppress: Vec<PathBuf>,
    /// Do not give status 2 for this part of the run that went unchecked
    #[arg(long, value_name = "GAP", value_delimiter = ',', ignore_case = true, value_parser = gap_names(), hide_possible_values = true)]
    accept: Vec<GapKind>,
    #[command(flatten)]
    places: Places,
    /// The program, or a launcher such as mpirun, with its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

fn gap_names() -> impl TypedValueParser<Value = GapKind> {
    PossibleValuesParser::new(GapKind::NAMES).try_map(|name| name.parse())
}

pub(super) fn checker(places: &Places) -> Checker {
    Checker { stand_ins: packed::STAND_INS, library: packed::CHECKER, cache: places.cache() }
}

impl Check {
    fn suppressions(&self) -> Result<Suppressions> {
        let mut all = Suppressions::default();
        all.accepted_gaps.extend(&self.accept);
        for path in &self.suppress {
            all.add(path, &files::read_text(path, MAX_SUPPRESSION_BYTES)?).map_err(|error| {
                Error::File {
                    path: path.clone(),
                    line: Some(error.line),
                    message: error.to_string(),
                }
            })?;
        }
        Ok(all)
    }

    /// Runs the program with the user's own environment, input and output.
    fn run(&self) -> Result<(Run, u8)> {
        process::catch_interrupts()?;
        let mut env = Environment::inherited();
        let scratch = files::scratch_in(&std::env::temp_dir())?;
        let records = checker(&self.places).attach(&mut env, scratch.path())?;
        let invocation = Invocation::new(&self.program, env, Duration::MAX);
        let ran = invocation.run_in_foreground()?;
        let mut run = records.read()?;
        run.was_killed |= ran.stopped_by.is_some() || matches!(ran.ending, Ending::Signalled(_));
        Ok((run, ran.status()))
    }

    pub fn execute(self) -> Result<Exit> {
        let json = OutputFile::optional(self.json.as_deref(), outputs::FINDINGS);
        let sarif = OutputFile::optional(self.sarif.as_deref(), outputs::SARIF);
        for file in [&json, &sarif].into_iter().flatten().flatten() {
            file.remove_earlier()?;
        }
        let (json, sarif, suppressions) = (json?, sarif?, self.suppressions()?);
        let (run, status) = self.run()?;
        let report = run.diagnose(&suppressions);
        let _ = write!(anstream::stderr(), "{}", report.text());
        if let Some(file) = json {
            file.write(report.json())?;
        }
        if let Some(file) = sarif {
            file.write(report.sarif(env!("CARGO_PKG_VERSION")))?;
        }
        Ok(match report.conclusion() {
            Conclusion::Mistakes => Exit::Unexpected,
            Conclusion::NotChecked | Conclusion::PartlyChecked => Exit::BadSetup,
            Conclusion::NoMistake => Exit::Passed(status),
        })
    }
}
