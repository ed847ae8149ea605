//! How a program goes wrong, in terms that stay the same while it shrinks.

use super::output::{Comparison, shape};
use accord_defects::{Failure, FailureKind};
use accord_engine::Program;
use accord_run::build::first_complaint;
use accord_run::process::{Ending, Finished};
use accord_run::runner::Profile;
use regex::regex;
use std::fmt;

/// The most lines of output that a ticket quotes.
const QUOTED_LINES: usize = 12;

#[derive(Debug, Clone)]
pub(crate) enum Behaviour {
    NotBuilt(Finished),
    /// It has no main program.
    Compiled,
    Ran(Finished),
}

impl Behaviour {
    pub fn run(&self) -> Option<&Finished> {
        if let Self::Ran(finished) = self { Some(finished) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.run().map(|finished| finished.ending)
    }

    pub fn complaint(&self) -> Option<String> {
        if let Self::NotBuilt(build) = self { Some(complaint(build)) } else { None }
    }

    pub fn stdout(&self) -> &str {
        self.run().map_or("", |finished| &finished.stdout)
    }

    /// For a ticket. A backtrace of bare addresses tells nothing.
    pub fn quoted(&self) -> String {
        let (who, finished) = match self {
            Self::NotBuilt(finished) => ("The compiler", finished),
            Self::Compiled => return "It compiles.\n".into(),
            Self::Ran(finished) => ("The program", finished),
        };
        let output = finished.output();
        let lines = output.lines().take_while(|line| !line.starts_with("Backtrace for"));
        let lines = lines.filter(|line| !line.trim().is_empty()).take(QUOTED_LINES);
        lines.map(|line| format!("{line:.200}\n")).collect::<String>()
            + &format!("({who} {}.)\n", finished.ending)
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Symptom {
    CompilerCrash(String),
    Refusal(String),
    Hang,
    /// With the runtime's error, or else the first line that the right program does not print.
    Stop {
        ending: Ending,
        words: Option<String>,
    },
    /// The right program's first line that is not matched.
    Output(String),
    /// The user's script says so.
    Scripted,
}

/// Without its place in the source, and without the names of objects, which may be random.
fn complaint(build: &Finished) -> String {
    let line = first_complaint(build);
    let line = regex!(r"\S+\.[os]: ").replace_all(&line, "").into_owned();
    let starts = ["internal compiler error", "sorry", "error: ", "Error: ", "undefined reference"];
    let words = &line[starts.iter().find_map(|start| line.find(start)).unwrap_or(0)..];
    // Several of GCC's passes can crash in one helper, each for a cause of its own.
    match regex!(r"(?m)^during \w+ pass: (\S+)").captures(&build.stderr) {
        Some(pass) => format!("{words}, during the pass {}", &pass[1]),
        None => words.to_owned(),
    }
}

fn last_words(right: &Behaviour, wrong: &Finished, profile: &Profile) -> Option<String> {
    let output = wrong.output();
    let error =
        output.lines().find(|line| profile.errors.iter().any(|known| known.pattern.is_match(line)));
    let usual: Vec<_> =
        right.run().map(Finished::output).unwrap_or_default().lines().map(shape).collect();
    let is_new = |line: &&str| !shape(line).is_empty() && !usual.contains(&shape(line));
    // What handles a signal is gone when its library is.
    let own = output.lines().filter(|_| matches!(wrong.ending, Ending::Exited(..128))).find(is_new);
    error.or(own).map(|line| format!("{:.200}", line.trim()))
}

impl Symptom {
    /// `rounded` are runs of the right program with other rounding. What they explain is no symptom.
    pub(super) fn between(
        right: &Behaviour,
        tested: &Behaviour,
        rounded: &[Behaviour],
        profile: &Profile,
        comparison: &Comparison,
    ) -> Option<Self> {
        Some(match tested {
            Behaviour::NotBuilt(build) if profile.refused(build) => Self::Refusal(complaint(build)),
            Behaviour::NotBuilt(build) => Self::CompilerCrash(complaint(build)),
            Behaviour::Compiled => return None,
            Behaviour::Ran(run) if run.ending == Ending::TimedOut => Self::Hang,
            Behaviour::Ran(run) if Some(run.ending) != right.ending() => {
                let stop = |run: &Finished| Self::Stop {
                    ending: run.ending,
                    words: last_words(right, run, profile),
                };
                let mut others = rounded.iter().filter_map(Behaviour::run);
                Some(stop(run)).filter(|ours| !others.any(|it| stop(it).is_like(ours)))?
            }
            Behaviour::Ran(run) => {
                let whole = rounded.iter().filter(|it| it.ending() == right.ending());
                let rounded = Vec::from_iter(whole.map(Behaviour::stdout));
                let line = comparison.first_difference(right.stdout(), &run.stdout, &rounded)?;
                Self::Output(line.trim().into())
            }
        })
    }

    /// It is a wrong number, or may be the program's own complaint of one.
    pub(super) fn may_be_rounding(&self) -> bool {
        matches!(self, Self::Output(_) | Self::Stop { .. })
    }

    /// As the signatures of listed defects see it.
    pub fn failure(&self, program: &Program) -> Failure<'_> {
        let kind =
            if self.is_of_compiler() { FailureKind::BuildFailure } else { FailureKind::RunFailure };
        let files = program.code.sources.iter().map(|source| source.text.clone()).collect();
        let (language, message) = (Some(program.code.language), self.message().unwrap_or_default());
        Failure { kind, language, message, files }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::CompilerCrash(ours), Self::CompilerCrash(theirs)) if ours.contains(", at ") => {
                ours == theirs
            }
            (Self::CompilerCrash(ours), Self::CompilerCrash(theirs))
            | (Self::Refusal(ours), Self::Refusal(theirs))
            | (Self::Output(ours), Self::Output(theirs)) => shape(ours) == shape(theirs),
            (Self::Stop { ending, words }, Self::Stop { ending: their_ending, words: theirs }) => {
                ending == their_ending
                    && words.as_deref().map(shape) == theirs.as_deref().map(shape)
            }
            (Self::Hang, Self::Hang) | (Self::Scripted, Self::Scripted) => true,
            _ => false,
        }
    }

    /// The program is ended by a signal or by the runtime, or never ends, and no check of its own says so.
    pub fn is_crash(&self) -> bool {
        match self {
            Self::Stop { ending: Ending::Exited(1), words } => {
                words.as_ref().is_some_and(|it| !it.contains("STOP"))
            }
            Self::Stop { ending, .. } => !matches!(ending, Ending::Exited(..128)),
            other => matches!(other, Self::Hang),
        }
    }

    /// Whether `tested` rules it out, whatever the program should do.
    pub(super) fn is_ruled_out_by(&self, tested: &Behaviour) -> bool {
        match self {
            Self::CompilerCrash(_) | Self::Refusal(_) => tested.complaint().is_none(),
            Self::Hang => tested.ending() != Some(Ending::TimedOut),
            Self::Stop { ending, .. } => tested.ending() != Some(*ending),
            Self::Output(_) => tested.run().is_none(),
            Self::Scripted => false,
        }
    }

    /// It shows in what the program computes, so other inputs would lose it.
    pub fn needs_values(&self) -> bool {
        !self.is_crash() && !self.is_of_compiler()
    }

    pub fn is_failed_check(&self) -> bool {
        matches!(self, Self::Stop { ending: Ending::Exited(3), .. })
    }

    pub fn is_of_compiler(&self) -> bool {
        matches!(self, Self::CompilerCrash(_) | Self::Refusal(_))
    }

    /// What the compiler or the runtime said.
    pub fn message(&self) -> Option<&str> {
        match self {
            Self::CompilerCrash(message) | Self::Refusal(message) => Some(message),
            Self::Stop { words, .. } => words.as_deref(),
            _ => None,
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CompilerCrash(message) => write!(f, "the compiler crashes: {message}"),
            Self::Refusal(message) => write!(f, "the compiler refuses the program: {message}"),
            Self::Hang => f.write_str("the program does not end"),
            Self::Stop { ending, words: Some(words) } => write!(f, "the program {ending}: {words}"),
            Self::Stop { ending, words: None } => write!(f, "the program {ending}"),
            Self::Output(line) => write!(f, "the output differs at `{line:.100}`"),
            Self::Scripted => f.write_str("the test script exits with status 0"),
        }
    }
}
