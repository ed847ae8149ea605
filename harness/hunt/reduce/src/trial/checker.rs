//! `accord check` as a guard.

use super::Implementation;
use super::host::is_portable;
use super::implementation::Built;
use crate::Tools;
use crate::ticket::Reproducer;
use accord_engine::Program;
use accord_gcc_findings::{ListedDefect, Report, Suppressions};
use accord_run::build::recipe;
use accord_run::runner::Wanted;
use accord_run::{Error, Result};
use std::path::{Path, PathBuf};

pub(crate) struct Checker {
    pub(super) implementation: Implementation,
    /// Its compiler is the one under test, so one build serves both.
    pub shares_build: bool,
    setup: accord_gcc_findings::Checker,
    defects: Vec<ListedDefect>,
}

pub(crate) struct Checked {
    pub report: Report,
    /// Where the program was built.
    folder: PathBuf,
}

impl Checked {
    /// The report, with the sources' own names.
    pub fn text(&self) -> String {
        let here = std::env::current_dir().unwrap_or_default();
        let shown = self.folder.strip_prefix(here).unwrap_or(&self.folder);
        [&*self.folder, shown]
            .iter()
            .fold(self.report.text(), |text, it| text.replace(&format!("{}/", it.display()), ""))
    }
}

impl Checker {
    /// `None` without a GCC that offloads.
    pub fn new(
        tools: Tools,
        tested: &Implementation,
        program: &Program,
        scratch: &Path,
    ) -> Result<Option<Self>> {
        let shares_build = tested.is_gcc();
        let mut implementation = tested.clone();
        if !shares_build {
            let gcc = Wanted { runner: Some("gcc".into()), ..Wanted::default() };
            implementation = match Implementation::on_host(tools, gcc, program, scratch) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(_) => return Ok(None),
                Ok(implementation) => implementation,
            };
            implementation.takes_flag = is_portable;
        }
        implementation.executor.launcher.clear();
        let defects = ListedDefect::of_gcc(
            &tools.home.expected(),
            implementation.builder.toolchain.version(None),
        )?;
        Ok(Some(Self { implementation, shares_build, setup: tools.checker.clone(), defects }))
    }

    /// `built` is the tested compiler's build, with `-g`. `None` if GCC makes no program that can be checked.
    pub fn check(&self, reproducer: &Reproducer, built: Option<&Built>) -> Result<Option<Checked>> {
        let own;
        let built = match built.filter(|_| self.shares_build) {
            Some(built) => built,
            None => {
                own = self.implementation.clone().with_flags(["-g"]).build(reproducer)?;
                &own
            }
        };
        if !built.is_program(reproducer) {
            return Ok(None);
        }
        let (mut implementation, folder) = (self.implementation.clone(), built.folder.path());
        let records = self.setup.attach(&mut implementation.executor.env, folder)?;
        implementation.run(reproducer, built)?;
        let is_case = recipe::is_supported(&reproducer.program.code);
        let meant = if is_case { Suppressions::stale_reads() } else { Suppressions::default() };
        let report = records.read()?.diagnose(&self.defects, &meant);
        Ok(report.has_watched().then(|| Checked { report, folder: folder.to_owned() }))
    }
}
