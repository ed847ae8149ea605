//! Judges what the compiler did and said.

use super::Case;
use crate::catalog::{FeedbackQuery, Limits, Saying, Test};
use crate::{Cause, CheckName, Finding, Gap, Status};
use accord_events::{ErrorClass, Levels, Note, Remark};
use accord_run::build::{Build, Builds, first_complaint};
use accord_run::machine;
use accord_run::process::Ending;
use accord_run::runner::FeedbackFormat;

fn excerpt(build: &Build) -> Vec<String> {
    build
        .finished
        .stderr
        .lines()
        .filter(|line| !line.contains("optimized:"))
        .take(30)
        .map(|line| format!("{line:.300}"))
        .collect()
}

impl Case<'_> {
    /// Whether the compiler turned the build down, and pointed at a line of the program.
    fn is_diagnosed(&self, build: &Build) -> bool {
        let points_at_source = |line: &str| {
            let names = self
                .program
                .sources
                .iter()
                .filter_map(|source| source.name.as_str().rsplit('/').next());
            let mut rests = names.filter_map(|name| Some(line.split_once(name)?.1));
            let is_remark = ["warning", "optimized:", "note:"]
                .iter()
                .any(|word| line.to_lowercase().contains(word));
            !is_remark && rests.any(|rest| rest.chars().take(12).any(|c| c.is_ascii_digit()))
        };
        self.platform.toolchain.profile.blames_source(&build.finished)
            && build.finished.output().lines().any(points_at_source)
    }

    fn built(&self, build: &Build) -> Finding {
        let is_refused = self.platform.toolchain.profile.refused(&build.finished);
        let unjudged = |gap| Finding::unjudged(CheckName::Build, gap);
        match (build.finished.ending, machine::stopped_compiler(&build.finished)) {
            (Ending::Exited(0), _) => Finding::held(CheckName::Build, Cause::Built),
            (Ending::TimedOut, _) => unjudged(Gap::CompilerTimedOut),
            (Ending::Signalled(signal_hook::consts::SIGKILL), _) => unjudged(Gap::CompilerKilled),
            (_, Some(message)) => unjudged(Gap::CompilerStopped { message }),
            _ => Finding::missed(
                CheckName::Build,
                Cause::NotBuilt { message: first_complaint(&build.finished) },
            )
            .against("it builds", excerpt(build))
            .at_level(self.program.builds.filter(|_| is_refused).unwrap_or_default()),
        }
    }

    pub(super) fn compilation(&self, Builds { main, legal }: &Builds) -> Vec<Finding> {
        let refused = self.is_diagnosed(main);
        let error = self.program.baseline.as_ref().and_then(|baseline| baseline.error.as_ref());
        if refused
            && error.is_some_and(|error| error.classes.contains(&ErrorClass::InvalidDataSection))
        {
            let complaint = first_complaint(&main.finished);
            // The section breaks a restriction, so the compiler may be the one to say so.
            if ["stride", "contiguous"].iter().any(|word| complaint.to_lowercase().contains(word)) {
                return vec![Finding::held(
                    CheckName::Error,
                    Cause::RefusedEarly { message: complaint },
                )];
            }
        }
        let mut findings = vec![self.built(legal.as_ref().unwrap_or(main))];
        let usable = findings[0].status == Status::Held;
        for check in self.program.checks.iter().filter(|_| usable) {
            findings.push(match &check.test {
                Test::Rejected => self.rejection(main, refused).of(check),
                Test::Feedback { query, bounds } => self.feedback(main, query, *bounds).of(check),
                _ => continue,
            });
        }
        findings
    }

    fn rejection(&self, build: &Build, refused: bool) -> Finding {
        let message = first_complaint(&build.finished);
        let unjudged = |gap| Finding::unjudged(CheckName::Rejected, gap);
        let finding = match (build.finished.ending, machine::stopped_compiler(&build.finished)) {
            _ if refused => Finding::held(CheckName::Rejected, Cause::Refused { message }),
            (Ending::Exited(0), _) => Finding::missed(CheckName::Rejected, Cause::Accepted),
            (Ending::TimedOut, _) => unjudged(Gap::CompilerTimedOut),
            (_, Some(message)) => unjudged(Gap::CompilerStopped { message }),
            _ if self.platform.toolchain.profile.lacks_feature(&build.finished) => {
                Finding::missed(CheckName::Rejected, Cause::NotBuilt { message })
            }
            _ if self.platform.toolchain.profile.refused(&build.finished) => {
                unjudged(Gap::NoDiagnostic { message })
            }
            _ => Finding::missed(CheckName::Rejected, Cause::CompilerCrashed { message }),
        };
        finding.against("the compiler refuses it", excerpt(build))
    }

    fn feedback(&self, build: &Build, query: &FeedbackQuery, bounds: Limits) -> Finding {
        let format =
            self.platform.toolchain.profile.feedback.as_ref().map(|feedback| feedback.format);
        let mute = format == Some(FeedbackFormat::Gcc) && query.says == Saying::ImplicitCopy;
        let Some(feedback) =
            build.feedback.as_ref().filter(|feedback| !mute && !feedback.notes.is_empty())
        else {
            return Finding::unjudged(CheckName::Feedback, Gap::NoNotes { says: query.says });
        };
        if let Some(line) = feedback.unread.first() {
            return Finding::unjudged(CheckName::Feedback, Gap::UnreadNote { line: line.clone() });
        }
        let on_line = |note: &Note, text: &String| {
            let mut sources =
                self.program.sources.iter().filter(|s| {
                    note.site.file.is_empty() || note.site.file.ends_with(s.name.as_str())
                });
            // Compilers name either the directive or the loop below it.
            sources.any(|s| {
                s.text
                    .lines()
                    .skip((note.site.line as usize).saturating_sub(2))
                    .take(3)
                    .any(|line| line.contains(text))
            })
        };
        let wanted = |note: &&Note| {
            says(note, query) && query.line.as_ref().is_none_or(|text| on_line(note, text))
        };
        let count = feedback.notes.iter().filter(wanted).count() as u64;
        let finding = Finding::judged(
            CheckName::Feedback,
            bounds.admit(count as f64, count as f64),
            Cause::Notes { says: query.says, count },
        );
        let notes = build.finished.stderr.lines().take(30).map(str::to_owned).collect();
        let source = query
            .line
            .as_ref()
            .and_then(|text| self.program.line_after(0, |line| line.contains(text)));
        Finding { source, ..finding.against(format!("{bounds} {} notes", query.says), notes) }
    }
}

fn says(note: &Note, query: &FeedbackQuery) -> bool {
    match (&note.remark, query.says) {
        (Remark::Data { clause, variable, implicit: true }, Saying::ImplicitCopy) => {
            clause.starts_with("copy")
                && query.variable.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(variable))
        }
        (Remark::Schedule(levels), Saying::Gang) => levels.gang,
        (Remark::Schedule(levels), Saying::Worker) => levels.worker,
        (Remark::Schedule(levels), Saying::Vector) => levels.vector,
        (Remark::Schedule(levels), Saying::Sequential) => *levels == Levels::default(),
        _ => false,
    }
}
