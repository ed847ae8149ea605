//! What is known of a problem or a stop, and what the source around it shows.

use crate::sources::{Sources, is_member, section};
use accord_defects::{Failure, FailureKind, Sign, matches_with_name};
use accord_events::Site;
use accord_shadow::record::{Clue, Level, Problem};
use accord_source::Source;
use accord_syntax::{Directive, DirectiveKind};

pub(crate) fn failure_kind(problem: Problem) -> FailureKind {
    match problem {
        Problem::StaleDevice => FailureKind::StaleDevice,
        Problem::Overwritten => FailureKind::Overwritten,
        Problem::StaleHost { .. } | Problem::Reverted { .. } => FailureKind::StaleHost,
        Problem::Uninitialised { .. } | Problem::UninitialisedDownload => {
            FailureKind::Uninitialised
        }
        Problem::UninitialisedPrivate => FailureKind::UnsetPrivate,
        Problem::Unwaited { .. } => FailureKind::Unwaited,
        Problem::Race { between: Level::Gangs, .. } => FailureKind::RaceOfGangs,
        Problem::Race { .. } => FailureKind::RaceInGang,
        Problem::OutOfBounds { .. } => FailureKind::OutOfBounds,
        Problem::Freed | Problem::LeftScope => FailureKind::Dangling,
        Problem::Absent { partly: false } => FailureKind::Absent,
        Problem::Absent { partly: true } => FailureKind::PartlyPresent,
        Problem::HostPointer { target_is_mapped: true } => FailureKind::Untranslated,
        Problem::HostPointer { target_is_mapped: false } => FailureKind::HostPointer,
        Problem::NullPointer | Problem::WildPointer => FailureKind::WildPointer,
        Problem::DevicePointer { .. } => FailureKind::DevicePointer,
        Problem::ReadOnly => FailureKind::ReadOnly,
    }
}

/// A problem or a stop, and where it was seen.
pub(crate) struct Context<'a> {
    pub sources: &'a Sources,
    pub kind: FailureKind,
    pub variable: Option<&'a str>,
    pub is_array: bool,
    pub clues: &'a [Clue],
    /// The runtime's last words, or the name of a signal.
    pub message: &'a str,
    /// The use.
    pub site: Option<&'a Site>,
    pub directive: Option<&'a Site>,
    pub related: Option<&'a Site>,
    pub mapped_at: Option<&'a Site>,
}

fn has(directive: &Directive, clause: &str) -> bool {
    directive.clause(clause).is_some()
}

fn makes_private(directive: &Directive, variable: Option<&str>) -> bool {
    let clauses = directive.clauses.iter().filter(|clause| clause.name == "private");
    clauses.flat_map(|clause| &clause.items).any(|item| Some(&*item.name) == variable)
}

impl Context<'_> {
    /// Lends it to `recognise` in the form that a defect's signatures are about.
    pub fn as_failure<T>(&self, recognise: impl FnOnce(&Failure) -> T) -> T {
        let text = |site| self.sources.directive(site).map(|it| &*it.text);
        let clauses = self.sources.directive(self.directive).into_iter().flat_map(|it| &it.clauses);
        let fact = |clue: &Clue| Some(serde_json::to_value(clue.fact).ok()?.as_str()?.to_owned());
        recognise(&Failure {
            variable: self.variable,
            facts: self
                .clues
                .iter()
                .filter_map(|it| Some((fact(it)?, it.variable.as_deref())))
                .collect(),
            directive: text(self.directive),
            clause_items: clauses
                .flat_map(|clause| clause.items.iter().map(|item| (&*clause.name, &*item.name)))
                .collect(),
            related: text(self.related),
            line: text(self.site).or_else(|| self.source().and_then(|(it, line)| it.line(line))),
            names_in_line: self.source().map(|(it, line)| it.names_at(line)).unwrap_or_default(),
            shows: Some(&|sign, variable| self.shows(sign, variable)),
            kind: self.kind,
            language: Some(self.sources.language(self.directive.or(self.site))),
            message: self.message,
            files: self.files().collect(),
        })
    }

    fn source(&self) -> Option<(&Source, u32)> {
        Some((self.sources.get(self.site?)?, self.site?.line))
    }

    /// The text of the files of the use and of the directives.
    fn files(&self) -> impl Iterator<Item = String> {
        let mut sites =
            Vec::from_iter([self.site, self.directive, self.mapped_at].into_iter().flatten());
        sites.dedup_by_key(|site| &site.file);
        let sources = sites.into_iter().filter_map(|site| self.sources.get(site));
        sources
            .map(|source| (1..).map_while(|line| source.line(line)).collect::<Vec<_>>().join("\n"))
    }

    /// The directives before the use, nearest first, back to its construct or its `routine` directive.
    fn directives_before(&self) -> Vec<&Directive> {
        let Some((source, line)) = self.source() else { return Vec::new() };
        let mut before: Vec<_> =
            source.directives().take_while(|it| it.first_line <= line).collect();
        let starts = |it: &&Directive| it.kind.is_compute() || it.text.starts_with("routine");
        before.drain(before.iter().rposition(starts).unwrap_or(before.len())..).rev().collect()
    }

    fn is_set_in_inner_loop(&self, variable: Option<&str>) -> bool {
        const ASSIGNMENT: &str = r"NAME\s*[(\[][^=]*[)\]]\s*=[^=]";
        let Some((source, end)) = self.source() else { return false };
        // In a routine, a loop with no level may well be sequential.
        let is_in_construct = source.construct_at(end).is_some();
        let is_parallel = |it: &Directive| {
            has(it, "vector") || has(it, "worker") || (is_in_construct && !has(it, "seq"))
        };
        let before = self.directives_before().into_iter();
        let inner = before.take_while(|it| !makes_private(it, variable));
        inner.filter(|it| it.kind == DirectiveKind::Loop && is_parallel(it)).any(|directive| {
            let assigns = |line| {
                source.line(line).is_some_and(|it| matches_with_name(ASSIGNMENT, variable, it))
            };
            (directive.last_line + 1..end)
                .any(|line| assigns(line) && line <= source.last_line_of(directive))
        })
    }

    fn is_in_bare_do_concurrent(&self) -> Option<bool> {
        let (source, line) = self.source()?;
        let start = source.construct_at(line)?.last_line;
        let mut loops = source.loops_around(line).filter(|first| *first > start);
        let is_concurrent = |line| {
            source.line(line).is_some_and(|it| matches_with_name(r"\bconcurrent\b", None, it))
        };
        Some(loops.any(is_concurrent) && self.directives_before().iter().all(|it| !it.is_loop))
    }

    fn reduces_into_reference(&self) -> bool {
        const DECLARATION: &str = r"(\w|,)\s*&\s*NAME\s*=[^=]|\w\s*&\s*NAME\s*[,)]";
        let clauses = self.sources.directive(self.site).into_iter().flat_map(|it| &it.clauses);
        let mut items = clauses.filter(|it| it.name == "reduction").flat_map(|it| &it.items);
        items.any(|item| {
            self.files().any(|text| matches_with_name(DECLARATION, Some(&item.name), &text))
        })
    }

    fn is_inside_its_data_construct(&self, variable: Option<&str>) -> Option<bool> {
        let (outer, site) = (self.sources.directive(self.mapped_at)?, self.directive?);
        Some(
            outer.kind == DirectiveKind::Data
                && section(outer, variable?).is_some()
                && self.mapped_at?.file == site.file
                && outer.last_line < site.line
                && site.line <= self.sources.get(site)?.last_line_of(outer),
        )
    }

    fn shows(&self, sign: Sign, variable: Option<&str>) -> bool {
        let section_in = |site| Some(section(self.sources.directive(site)?, variable?));
        let privatiser =
            || self.directives_before().into_iter().find(|it| makes_private(it, variable));
        match sign {
            Sign::Array => self.is_array,
            Sign::Member => variable.is_some_and(is_member),
            Sign::NoClause => section_in(self.directive) == Some(None),
            Sign::MappedWhole => section_in(self.mapped_at).is_some_and(|it| it == variable),
            Sign::InsideItsDataConstruct => {
                self.is_inside_its_data_construct(variable) == Some(true)
            }
            Sign::InRoutine => {
                self.source().is_some_and(|(it, line)| it.construct_at(line).is_none())
            }
            Sign::PrivateToWorker => {
                privatiser().is_some_and(|it| has(it, "worker") && !has(it, "vector"))
            }
            Sign::PrivateToGang => privatiser()
                .is_some_and(|it| has(it, "gang") && !has(it, "worker") && !has(it, "vector")),
            Sign::SetInInnerLoop => self.is_set_in_inner_loop(variable),
            Sign::OnlyAutoLoops => {
                let before = self.directives_before();
                let mut loops = before.iter().filter(|it| it.is_loop && !has(it, "seq"));
                before.last().is_some_and(|it| it.is_loop && has(it, "auto"))
                    && loops.all(|it| has(it, "auto"))
            }
            Sign::ReducesIntoReference => self.reduces_into_reference(),
            Sign::InBareDoConcurrent => self.is_in_bare_do_concurrent() == Some(true),
        }
    }
}
