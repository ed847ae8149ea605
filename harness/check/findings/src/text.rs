//! A report as a compiler would print it. It has colours, which the caller strips where they do not belong.

use crate::finding::{Excuse, Finding};
use crate::suppress::Entry;
use crate::{Conclusion, Report};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// Further findings of a kind mostly have the same cause, and get one line each.
const MAX_OF_A_KIND: usize = 8;
const MAX_OF_A_VARIABLE: usize = 2;
const MAX_BRIEF: usize = 30;
const WIDTH: usize = 160;

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Keeps a program's text from steering the terminal.
fn inert(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\t', "\u{fffd}")
}

impl Excuse {
    pub(crate) fn text(&self) -> String {
        match self {
            Self::SameValue => "The result does not depend on their order.".into(),
            Self::OpenPoint { text } => format!(
                "This is an open point of the specification, and no mistake of yours. {text}"
            ),
            Self::Stopped => "The rest of the program did not run.".into(),
        }
    }
}

impl Finding {
    fn remarks(&self) -> Vec<String> {
        let ranks: Vec<_> = self.ranks.iter().map(u32::to_string).collect();
        let alias = self.variable.as_ref().zip(self.mapped_as.as_ref());
        let remarks = [
            alias.map(|(name, earlier)| format!("`{name}` was mapped as `{earlier}`")),
            (!ranks.is_empty()).then(|| {
                format!("in rank{} {}", if ranks.len() == 1 { "" } else { "s" }, ranks.join(", "))
            }),
            (self.count > 1)
                .then(|| format!("seen again {}", plural(self.count as usize - 1, "time"))),
            self.excuse.as_ref().map(Excuse::text),
        ];
        remarks.into_iter().flatten().chain(self.leniency.clone()).collect()
    }

    fn brief(&self) -> String {
        let place =
            self.places.first().map(|at| format!("{}:{}: ", at.file, at.line)).unwrap_or_default();
        let level = if self.excuse.is_some() { "note" } else { "error" };
        inert(&format!("{place}{level}[{}]: {}", self.kind, self.message)) + "\n"
    }

    fn render(&self) -> String {
        let level = if self.excuse.is_some() { Level::NOTE } else { Level::ERROR };
        let mut group =
            Group::with_title(level.primary_title(inert(&self.message)).id(self.kind.to_string()));
        for (index, place) in self.places.iter().enumerate() {
            let (path, line) = (inert(&place.file), place.line as usize);
            let Some(source) = &place.source else {
                group = group
                    .element(Origin::path(path).line(line))
                    .element(Level::NOTE.no_name().message(inert(&place.label)));
                continue;
            };
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let code = source.len() - source.trim_start().len()..source.len();
            group = group.element(
                Snippet::source(source)
                    .path(path)
                    .line_start(line)
                    .annotation(kind.span(code).label(inert(&place.label))),
            );
        }
        let group =
            group.elements(self.remarks().iter().map(|remark| Level::NOTE.message(inert(remark))));
        let group =
            group.elements(self.remedy.iter().map(|remedy| Level::HELP.message(inert(remedy))));
        Renderer::styled().term_width(WIDTH).render(&[group])
    }
}

impl Report {
    fn summary(&self) -> String {
        let constructs = plural(self.coverage.constructs, "compute construct");
        let scope = match self.coverage.ranks {
            ..2 => constructs,
            ranks => format!("{constructs} on {ranks} ranks"),
        };
        let mut summary = match self.conclusion() {
            Conclusion::Mistakes => {
                format!("{} in a run of {scope}", plural(self.findings.len(), "mistake"))
            }
            Conclusion::NotChecked => "the program could not be checked".into(),
            Conclusion::PartlyChecked => format!(
                "checked in part: nothing found in a run of {scope}; `--accept GAP` accepts a gap"
            ),
            Conclusion::NoMistake => format!("no mistake in a run of {scope}"),
        };
        if !self.notes.is_empty() {
            summary += &format!("; {}", plural(self.notes.len(), "note"));
        }
        if self.suppressed > 0 {
            summary += &format!("; {} suppressed", self.suppressed);
        }
        if let accepted @ 1.. = self.coverage.unchecked.iter().filter(|it| it.accepted).count() {
            summary += &format!("; {} accepted", plural(accepted, "gap"));
        }
        summary
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut brief = Vec::new();
        for list in [&self.findings, &self.notes] {
            let mut whole: Vec<&Finding> = Vec::new();
            for finding in list {
                let alike = || whole.iter().filter(|earlier| earlier.kind == finding.kind);
                let of_variable = alike().filter(|earlier| earlier.variable == finding.variable);
                if alike().count() < MAX_OF_A_KIND && of_variable.count() < MAX_OF_A_VARIABLE {
                    text += &format!("{}\n\n", finding.render());
                    whole.push(finding);
                } else {
                    brief.push(finding);
                }
            }
        }
        text.extend(brief.iter().take(MAX_BRIEF).map(|finding| finding.brief()));
        if let Some(rest @ 1..) = brief.len().checked_sub(MAX_BRIEF) {
            text += &format!("accord: {rest} more are left out; --json has them\n");
        }
        for Entry { file, line, text: entry } in &self.unused_suppressions {
            text += &inert(&format!("accord: {file}:{line}: `{entry}` matched nothing"));
            text.push('\n');
        }
        for unchecked in &self.coverage.unchecked {
            let kinds: Vec<_> = unchecked.kinds.iter().map(ToString::to_string).collect();
            let what = if kinds.is_empty() {
                "not checked".into()
            } else {
                format!("not fully checked for {}", kinds.join(", "))
            };
            let state = if unchecked.accepted { "accepted" } else { "gap" };
            let (gap, reason) = (unchecked.gap, inert(&unchecked.reason));
            text += &format!("accord: {state}[{gap}]: {what}: {reason}\n");
        }
        text + &format!("accord: {}\n", self.summary())
    }
}
