//! Turns a case into its programs, and refuses one that could never be judged.

use super::case::{Case, Variant};
use super::{Level, RuleId, Rules, Test, macros, sources};
use crate::{CheckName, Program, ProgramId, Selection};
use accord_events::Language;
use accord_reference::{Scenario, Style};
use accord_run::yaml::Document;
use accord_run::{Code, Error, RelativePath, Requirement, Result, Source, suggest};
use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::path::PathBuf;

const MAX_VARIANTS: usize = 64;

pub(super) struct CaseFile<'a> {
    pub(super) family: &'a str,
    pub(super) name: &'a str,
    pub(super) document: Document,
    pub(super) case: Case,
    pub(super) rules: &'a Rules,
}

impl CaseFile<'_> {
    /// The programs of each language in which `selection` may want one.
    pub(super) fn programs(&self, selection: &Selection) -> Result<Vec<Program>> {
        if self.case.variants.len() > MAX_VARIANTS {
            return Err(
                self.error("variants", format!("over {MAX_VARIANTS} variants; split the case"))
            );
        }
        let only = Variant::default();
        let mut variants: Vec<_> =
            self.case.variants.iter().map(|(n, v)| (Some(&**n), v)).collect();
        if variants.is_empty() {
            variants.push((None, &only));
        }
        let mut groups = BTreeMap::<Language, Vec<_>>::new();
        for (name, variant) in variants {
            for language in self.languages(variant)? {
                let id = ProgramId::new(self.family, self.name, language, name)
                    .map_err(|why| self.error(name.unwrap_or("title"), why))?;
                groups.entry(language).or_default().push((id, variant));
            }
        }
        let mut programs = Vec::new();
        for (language, group) in groups {
            if group.iter().any(|(id, _)| selection.wants_id(id)) {
                let group = group.into_iter().map(|(id, v)| self.program(id, language, v));
                let group = group.collect::<Result<Vec<_>>>()?;
                group.iter().try_for_each(|program| self.validate(program, &group))?;
                programs.extend(group);
            }
        }
        Ok(programs)
    }

    fn error(&self, word: &str, message: impl ToString) -> Error {
        self.document.error_at(word, message)
    }

    fn languages(&self, variant: &Variant) -> Result<Vec<Language>> {
        let case = &self.case;
        let mut languages =
            match (variant.sources.as_ref().or(case.sources.as_ref()), &case.scenario) {
                (Some(sources), _) => sources.keys().copied().collect(),
                (None, Some(scenario)) => scenario.languages(),
                (None, None) => {
                    return Err(self.error("title", "a case needs `sources` or `scenario`"));
                }
            };
        languages
            .retain(|language| variant.languages.as_ref().is_none_or(|l| l.contains(language)));
        if languages.is_empty() {
            return Err(self.error("languages", "no language is left to write this program in"));
        }
        Ok(languages)
    }

    fn scenario(
        &self,
        defines: &BTreeMap<String, String>,
        emitted: bool,
    ) -> Result<Option<Scenario>> {
        let Some(scenario) = &self.case.scenario else { return Ok(None) };
        let mut scenario = scenario.clone();
        for (name, value) in defines {
            let set = value
                .parse()
                .map_err(|_| format!("the param `{name}` needs an integer"))
                .and_then(|value| {
                    scenario.with_params(&[(name.clone(), value)].into()).map_err(|e| e.to_string())
                });
            match set {
                Ok(changed) => scenario = changed,
                Err(why) if emitted => return Err(self.error(name, why)),
                // Beside sources, a define may be only a macro.
                Err(_) => {}
            }
        }
        Ok(Some(scenario))
    }

    fn written_sources(
        &self,
        files: &[PathBuf],
        language: Language,
        flags: &mut Vec<String>,
    ) -> Result<Vec<Source>> {
        let folder = self.document.path.with_file_name("");
        let paths: Vec<_> = files.iter().map(|file| folder.join(file)).collect();
        if let Some((file, _)) = files.iter().zip(&paths).find(|(_, path)| !path.is_file()) {
            let file = file.to_string_lossy();
            return Err(
                self.error(&file, format!("no source `{file}` beside the case; check its name"))
            );
        }
        let gathered = sources::Gathered::read(&paths, flags, &folder)?;
        gathered.redirect(flags, ".".as_ref());
        let mut sources = gathered.sources;
        if language == Language::Cpp && sources.iter().all(|s| s.language != Some(Language::Cpp)) {
            for source in sources.iter_mut().filter(|source| source.language == Some(Language::C)) {
                source.name = format!("{}pp", source.name).parse().map_err(Error::Setup)?;
                source.language = Some(Language::Cpp);
            }
        }
        if sources.iter().all(|source| source.language != Some(language)) {
            return Err(
                self.error("sources", format!("the `{language}` list has no {language} file"))
            );
        }
        Ok(sources)
    }

    /// The macros that any variant defines.
    fn switches(&self) -> impl Iterator<Item = &str> {
        self.case.variants.values().flat_map(|variant| {
            let by_flags = variant.flags.iter().filter_map(|flag| macros::defined_by(flag));
            variant.defines.keys().map(String::as_str).chain(by_flags.map(|(name, _)| name))
        })
    }

    /// The names of the library's `sources`, which were read from `files` in that order.
    fn library(
        &self,
        variant: &Variant,
        files: &[PathBuf],
        sources: &[Source],
    ) -> Result<Vec<RelativePath>> {
        let library = variant.library.as_ref().unwrap_or(&self.case.library);
        let lists = || variant.sources.iter().chain(&self.case.sources).flat_map(|it| it.values());
        if let Some(file) = library.iter().find(|file| lists().all(|list| !list.contains(file))) {
            let message =
                format!("`{}` is in `library` alone; add it to `sources`", file.display());
            return Err(self.error("library", message));
        }
        let members = files.iter().zip(sources).filter(|(file, _)| library.contains(file));
        Ok(members.map(|(_, source)| source.name.clone()).collect())
    }

    fn program(&self, id: ProgramId, language: Language, variant: &Variant) -> Result<Program> {
        let case = &self.case;
        let refused = |refusal: &dyn ToString| self.error("scenario", refusal.to_string());
        let files =
            variant.sources.as_ref().or(case.sources.as_ref()).and_then(|s| s.get(&language));
        let defines: BTreeMap<_, _> =
            case.defines.clone().into_iter().chain(variant.defines.clone()).collect();
        let scenario = self.scenario(&defines, files.is_none())?;
        let mut flags = [&case.flags[..], &variant.flags].concat();
        let sources = match (files, &scenario) {
            (None, Some(scenario)) => {
                let style = Style { has_defects: variant.control.is_some(), ..Style::default() };
                let emitted = accord_reference::emit(scenario, language, style);
                emitted_sources(emitted.map_err(|e| refused(&e))?, language)?
            }
            _ => {
                flags.extend(defines.iter().map(|(name, value)| format!("-D{name}={value}")));
                let mut sources =
                    self.written_sources(files.map_or(&[], |it| it), language, &mut flags)?;
                macros::expand_in_directives(&mut sources, &flags, self.switches());
                sources
            }
        };
        let library = self.library(variant, files.map_or(&[], |files| files), &sources)?;
        let baseline = scenario.as_ref().filter(|_| case.baseline != Some(false));
        let baseline = baseline.map(|scenario| accord_reference::predict(scenario, language));
        let baseline = baseline.transpose().map_err(|e| refused(&e))?;
        let checks = case.checks.iter().chain(&variant.checks);
        let checks = checks.filter(|c| c.languages.as_ref().is_none_or(|l| l.contains(&language)));
        let code = Code {
            requires: case.requires.iter().chain(&variant.requires).copied().collect(),
            flags,
            env: case.env.clone().into_iter().chain(variant.env.clone()).collect(),
            library,
            ranks: variant.ranks.or(case.ranks),
            ..Code::new(language, sources)
        };
        let mut program = Program {
            title: case.title.trim().to_owned(),
            guards: case.guards.trim().to_owned(),
            since: variant.since.or(case.since),
            tags: case.tags.clone(),
            checks: checks.map(|written| written.check.clone()).collect(),
            values: variant.values.unwrap_or(case.values),
            builds: variant.builds.or(case.builds),
            kernels: case.kernels.unwrap_or_else(|| sources::has_compute_construct(&code)),
            control: variant.control,
            unwitnessed: case.unwitnessed,
            insensitive: case.insensitive.clone(),
            scenario,
            ..Program::of(id, code)
        };
        if program.ranks.is_some() || program.requires.iter().any(|need| need.is_about_mpi()) {
            program.requires.insert(Requirement::Mpi);
            program.ranks.get_or_insert(NonZeroU8::MIN);
        }
        let is_against_reference = |test: &Test| matches!(test, Test::Measure(m) if m.relative_to.as_ref().is_some_and(|r| r.reference));
        program.measure_reference = program.checks.iter().any(|it| is_against_reference(&it.test));
        if let Some(baseline) = baseline {
            program.kernels &= baseline.error.is_none() && baseline.may_stop.is_none();
            program.kernels &= baseline.steps.iter().any(|step| step.launches);
            program.requires.insert(Requirement::SeparateMemory);
            program.baseline = Some(baseline);
        }
        program.cite(&case.rules, self.rules).map_err(|(id, why)| self.error(&id.0, why))?;
        Ok(program)
    }

    fn validate(&self, program: &Program, group: &[Program]) -> Result<()> {
        for step in program.tests().flat_map(Test::steps) {
            if program.line_of_step(step).is_none() && !["start", "done"].contains(&&**step) {
                let message = format!("{} has no accord_step named `{step}`", program.id);
                return Err(self.error(step, message));
            }
        }
        let names = || group.iter().filter_map(|other| other.id.variant());
        if let Some(name) = program.relatives().find(|name| names().all(|other| other != *name)) {
            let message =
                format!("no {} variant `{name}`{}", program.language, suggest(name, names()));
            return Err(self.error(&format!("variant: {name}"), message));
        }
        if program.measure_reference && program.scenario.is_none() {
            return Err(
                self.error("reference", "`reference: true` needs the case to have a `scenario`")
            );
        }
        let has_several_ranks = program.ranks.is_some_and(|ranks| ranks.get() > 1);
        let is_order = |test: &Test| matches!(test, Test::Order { .. });
        if has_several_ranks && (program.baseline.is_some() || program.tests().any(is_order)) {
            let message = "a scenario or an `order` check judges one process; use `ranks: 1`";
            return Err(self.error("ranks", message));
        }
        if program.builds == Some(Level::Open) {
            let message = "a program that is not built must not pass; use `builds: quality`";
            return Err(self.error("builds", message));
        }
        if program.expects_rejection() && program.checks.len() > 1 {
            return Err(
                self.error("rejected", "a rejected program never runs; remove its other checks")
            );
        }
        for test in program.tests() {
            if let Test::Feedback { query, .. } = test
                && let Some(line) = &query.line
                && program.sources.iter().all(|source| !source.text.contains(line))
            {
                return Err(self.error(line, format!("no line of {} holds `{line}`", program.id)));
            }
        }
        let can_flag = |control: CheckName| {
            matches!(
                control,
                CheckName::Values | CheckName::Exit | CheckName::Build | CheckName::Device
            ) || program.baseline.is_some()
                || program.checks.iter().any(|c| c.test.name() == control && c.level != Level::Open)
        };
        match program.control {
            Some(control) if !can_flag(control) => Err(self
                .error("control:", format!("{} has no `{control}` check to flag it", program.id))),
            _ => Ok(()),
        }
    }
}

/// The files that a scenario's emitter wrote.
pub fn emitted_sources(
    files: Vec<accord_reference::SourceFile>,
    language: Language,
) -> Result<Vec<Source>> {
    let source = |file: accord_reference::SourceFile| {
        let language = Language::of_file(file.name.as_ref()).map(|_| language);
        let name = file.name.parse().map_err(Error::Setup)?;
        Ok(Source { name, language, text: file.text, original: None })
    };
    files.into_iter().map(source).collect()
}

impl Program {
    /// Fills in `rules`: `own`, then those that the checks and the baseline name.
    pub fn cite(
        &mut self,
        own: &[RuleId],
        rules: &Rules,
    ) -> std::result::Result<(), (RuleId, String)> {
        let by_checks = self.checks.iter().filter_map(|check| check.rule.clone());
        let by_baseline = self.baseline.iter().flat_map(|baseline| {
            let steps = baseline.steps.iter().flat_map(|step| &step.rules);
            let order = baseline.order.iter().map(|edge| &edge.rule);
            steps.chain(order).chain(baseline.error.iter().map(|error| &error.rule))
        });
        for id in own.iter().cloned().chain(by_checks).chain(by_baseline.cloned().map(RuleId)) {
            if self.rules.iter().all(|rule| rule.id != id) {
                self.rules.push(rules.get(&id).map_err(|why| (id, why))?.clone());
            }
        }
        self.subjects =
            own.iter().cloned().chain(self.checks.iter().filter_map(|c| c.rule.clone())).collect();
        Ok(())
    }
}
