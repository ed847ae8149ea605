//! Commands that work when they are pasted into a shell, in the folder where accord ran.

use super::RunView;
use crate::standalone::{build_commands, standalone};
use accord_engine::store::rerun_command;
use accord_engine::{Evidence, Outcome, Platform, Program, Verdict};
use accord_run::process::quoted;

/// In place of a bundle that is not here. The shell stops with these words until the reader names it.
const ASK_FOR_BUNDLE: &str = r#" --bundle="${BUNDLE:?set it to the folder of the bundle}""#;

#[derive(Clone, Default)]
pub(crate) struct Commands {
    /// `None` if the run's options are lost.
    pub rerun: Option<String>,
    /// For a `changed` program.
    pub bless: Option<String>,
    pub reproduce: Option<String>,
    /// It builds in the reproducer's folder, which has the sources.
    pub compile: Option<String>,
}

fn compile_lines(program: &Program, platform: &Platform) -> Vec<String> {
    let compilers = &platform.toolchain.compilers;
    let compiler = |language| quoted(compilers.get(&language).and_then(|it| it.path.to_str()));
    build_commands(&standalone(program), platform, compiler)
}

impl Commands {
    /// With `evidence`, they include the reproducer.
    pub(super) fn new(outcome: &Outcome, evidence: Option<&Evidence>, run: &RunView) -> Self {
        let id = outcome.id.as_str();
        let bundle = if run.lost_bundle.is_some() { ASK_FOR_BUNDLE } else { "" };
        let rerun = run.options.as_ref().map(|it| rerun_command(&outcome.id, it) + bundle);
        let is_changed = outcome.verdict == Verdict::Changed;
        let bless = rerun.as_ref().filter(|_| is_changed).map(|rerun| format!("{rerun} --bless"));
        let Some(built) = evidence.filter(|evidence| evidence.attempt.builds.is_some()) else {
            return Self { rerun, bless, ..Self::default() };
        };
        let ticket = format!("ticket-{}", id.replace(|c: char| !c.is_ascii_alphanumeric(), "-"));
        let from = format!("--from={}", run.folder.path.display());
        let reproduce = quoted(["accord", "repro", id, &from, "--out", &ticket]);
        let lines = compile_lines(&built.program, &run.results.platform).join(" &&\n");
        // With a build, `repro` may join several files into one.
        let compile = format!("{reproduce} --no-build && (cd {ticket} &&\n{lines})");
        Self { rerun, bless, reproduce: Some(reproduce), compile: Some(compile) }
    }
}
