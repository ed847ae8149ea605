//! A ticket: a folder and an archive that show one defect with nothing but the compiler.

mod archive;
mod bugzilla;
mod case;
mod commands;
mod folder;
mod github;
mod letter;
mod plain;
mod script;
mod stored;
mod withheld;

pub use folder::{TicketFolder, WrittenTicket};
pub use stored::StoredTicket;

use accord_engine::catalog::Rule;
use accord_engine::store::RunFolder;
use accord_engine::{Platform, Program};
use accord_events::Language;
use accord_run::runner::Toolchain;
use accord_run::{RelativePath, Result};
use std::path::Path;

/// The facts for the user, with any cautions.
const LETTER: &str = "REPORT.md";
const CASE: &str = "cases/reduced/bug.yaml";

/// What the program does once the defect is gone. `run.sh` tests this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expectation {
    Builds,
    IsRefused,
    Exits(i32),
    /// It stops with an error before its end.
    Stops,
    /// It exits with status 0 and prints these words.
    Prints(String),
    /// It exits with status 0 either way, and only a trace shows the defect.
    OtherTrace,
    /// It exits with status 0 either way, and only the reporter's own test shows the defect.
    FailsOwnTest,
}

/// A program that needs no support code, with what it reads.
#[derive(Debug, Clone)]
pub struct Reproducer {
    pub program: Program,
    pub expectation: Expectation,
    pub inputs: Vec<(RelativePath, Vec<u8>)>,
    /// The one of `inputs` that is its standard input.
    pub stdin: Option<RelativePath>,
}

impl Reproducer {
    pub fn new(program: Program, expectation: Expectation) -> Self {
        Self { program, expectation, inputs: Vec::new(), stdin: None }
    }

    fn files(&self, platform: &Platform) -> Vec<(String, Vec<u8>)> {
        let sources =
            self.program.sources.iter().map(|it| (it.name.to_string(), it.bytes().to_vec()));
        let inputs = self.inputs.iter().map(|(name, bytes)| (name.to_string(), bytes.clone()));
        sources
            .chain(inputs)
            .chain([("run.sh".into(), script::write(self, platform).into())])
            .collect()
    }
}

/// How the program did with one compiler at one level of optimisation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trial {
    /// Such as `gcc 14.2.0`.
    pub compiler: String,
    /// Such as `-O2`.
    pub level: String,
    pub device: String,
    pub verdict: String,
}

pub(crate) fn drop_flags(toolchain: &mut Toolchain, flags: &[String]) {
    let Toolchain { compilers, profile, .. } = toolchain;
    let lists = compilers.values_mut().map(|it| &mut it.flags).chain([&mut profile.libraries]);
    lists.for_each(|list| list.retain(|flag| !flags.contains(flag)));
}

pub(crate) fn compiler_label(toolchain: &Toolchain, language: Language) -> String {
    let version = toolchain.version(Some(language)).map(ToString::to_string);
    format!("{} {}", toolchain.profile.name, version.unwrap_or_default())
}

#[derive(Debug, Clone)]
pub struct Ticket {
    pub title: String,
    /// Paragraphs of plain text, for the vendor.
    pub about: Vec<String>,
    /// The same for the user, in `REPORT.md` alone.
    pub notes: Vec<String>,
    pub bug: Reproducer,
    /// The nearest form of the program that passes.
    pub control: Option<Reproducer>,
    pub expected: String,
    pub actual: String,
    pub rules: Vec<Rule>,
    pub trials: Vec<Trial>,
    pub platform: Platform,
    /// The compiler's `-v`, or its like.
    pub compiler_details: Option<String>,
    /// The runner's flags that the defect does not need here. `run.sh` keeps them, for other machines.
    pub(crate) needless_flags: Vec<String>,
    /// Whether the archive gets the program's input files, which are the user's data.
    pub sends_inputs: bool,
    /// Whether the folder also gets the program and its control as a case.
    pub(crate) has_case: bool,
    /// Whether `control` may be built and run.
    pub(crate) trusts_control: bool,
    /// Markdown with the figures of a stored trace.
    trace: Option<String>,
    revision: Option<String>,
}

impl Ticket {
    pub fn new(title: String, bug: Reproducer, platform: Platform) -> Self {
        let (about, notes, expected, actual, rules, trials) = Default::default();
        let (control, compiler_details, trace, revision) = Default::default();
        Self {
            title,
            about,
            notes,
            bug,
            control,
            expected,
            actual,
            rules,
            trials,
            platform,
            compiler_details,
            needless_flags: Vec::new(),
            sends_inputs: false,
            has_case: false,
            trusts_control: true,
            trace,
            revision,
        }
    }

    /// Keeps the control from being built and run.
    pub fn distrust_control(&mut self) {
        self.trusts_control = false;
    }

    /// The line that builds and runs the program.
    fn command_line(&self) -> String {
        let mut platform = self.platform.clone();
        drop_flags(&mut platform.toolchain, &self.needless_flags);
        self.bug.command_line(&platform)
    }

    /// How the control differs, as lines of a diff.
    fn control_diff(&self) -> Option<String> {
        let (bug, control) = (&self.bug.program, &self.control.as_ref()?.program);
        let lines = |program: &Program| {
            let flags = Some(format!("(flags) {}\n", program.flags.join(" ")))
                .filter(|_| bug.flags != control.flags);
            flags
                .into_iter()
                .chain(program.sources.iter().map(|source| source.text.clone()))
                .collect::<String>()
        };
        let (old, new) = (lines(bug), lines(control));
        let diff = similar::TextDiff::from_lines(&old, &new);
        let changes =
            diff.iter_all_changes().filter(|change| change.tag() != similar::ChangeTag::Equal);
        Some(
            changes.map(|change| format!("{} {}\n", change.tag(), change.value().trim())).collect(),
        )
    }

    fn contents(&self) -> Vec<(String, Vec<u8>)> {
        let control = self.control.iter().flat_map(|control| control.files(&self.platform));
        let mut contents = self.bug.files(&self.platform);
        contents.extend(control.map(|(name, bytes)| (format!("control/{name}"), bytes)));
        contents.push((LETTER.into(), letter::write(self).into()));
        let text = if self.is_for_llvm() { github::write(self) } else { plain::write(self) };
        contents.push(("ticket.txt".into(), text.into()));
        contents
            .extend(case::write(self).filter(|_| self.has_case).map(|it| (CASE.into(), it.into())));
        contents
    }
}

/// Writes `out` and `out.tar.gz` from stored runs alone. It draws on the last of `folders` in which the
/// program has a finding.
pub fn write_ticket(id: &str, folders: &[RunFolder], out: &Path) -> Result<WrittenTicket> {
    let ticket = Ticket::of_stored(id, folders)?.ticket;
    TicketFolder::open(out)?.write(&ticket)
}
