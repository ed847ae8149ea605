//! A computation as a program, and as a case.

use super::computation::{ARRAY_REDUCTIONS, OLDEST};
use super::model::Model;
use super::{Computation, Feature, Repertoire, edits, emit, generate};
use crate::generated::{guards, write_yaml};
use crate::{Forms, Generated, Generator};
use accord_engine::catalog::{RuleId, Rules};
use accord_engine::{Outcome, Program, ProgramId};
use accord_events::Language;
use accord_reference::ImplicitCopies;
use accord_run::runner::Toolchain;
use accord_run::{Error, Result, Source, files};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Has the virtual GPU interleave gangs and workers, so that a race which a compiler makes can show.
const INTERLEAVE: (&str, &str) = ("ACCORD_VIRTUAL_INTERLEAVE", "1");
const LEVELS: [&str; 4] = ["-O2", "-O0", "-O3", "-O1"];

#[derive(Debug, Clone)]
pub struct LoopNestProgram {
    name: String,
    computation: Computation,
    /// Such as `-O2`. The members of a pack share it.
    level: String,
}

/// A model that may have a flaw.
pub struct Edit(Model);

fn state(language: Language, level: &str, feature: &Feature) -> String {
    format!("{language} {level} {feature}")
}

#[derive(Serialize)]
struct CaseFile<'a> {
    title: &'a str,
    guards: &'a str,
    rules: Vec<RuleId>,
    since: &'a str,
    tags: [&'a str; 2],
    flags: [&'a str; 1],
    env: BTreeMap<&'a str, &'a str>,
    sources: BTreeMap<Language, [String; 1]>,
}

impl LoopNestProgram {
    /// The most particular comes first.
    fn rules(&self) -> Vec<RuleId> {
        let (ids, mut seen) =
            (self.computation.features.iter().rev().filter_map(Feature::rule), BTreeSet::new());
        ids.filter(|id| seen.insert(*id)).map(|id| RuleId(id.into())).collect()
    }

    fn file_name(&self, stem: &str) -> String {
        match self.language() {
            Language::Fortran => format!("{stem}.f90"),
            other => format!("{stem}.{other}"),
        }
    }
}

impl Generated for LoopNestProgram {
    const NOUN: &str = "computation";
    const PACK: usize = 50;
    type Edit = Edit;

    /// Packs take turns at the levels of optimisation, unless the user's flags name one.
    fn pack(
        generator: &Generator,
        toolchain: &Toolchain,
        index: usize,
        count: usize,
    ) -> Result<Vec<Self>> {
        if Some(generator.spec) < OLDEST.parse().ok() {
            return Err(Error::Setup(format!(
                "generated loops need OpenACC {OLDEST}; raise --spec"
            )));
        }
        let (language, mut rng) = generator.start_pack(index);
        // With two languages, each would otherwise meet only two of the four levels.
        let round = if generator.languages.len() == 2 { index / 4 } else { 0 };
        let chosen = toolchain.user_flags.iter().rfind(|flag| flag.starts_with("-O"));
        let level = chosen.map_or(LEVELS[(index + round) % LEVELS.len()], String::as_str);
        let is_avoided = |feature: &Feature| generator.avoids(&state(language, level, feature));
        let (forms, spec) = (generator.forms, Some(generator.spec));
        let has_array_reductions = forms == Forms::All && spec >= ARRAY_REDUCTIONS.parse().ok();
        let repertoire = Repertoire { language, forms, has_array_reductions };
        let program = |number| {
            let computation =
                generate(&mut rng, repertoire, &mut |it| !it.features.iter().any(is_avoided));
            let why = "the listed defects leave nothing to generate; give --include-known";
            let computation = computation.ok_or_else(|| Error::Setup(why.into()))?;
            Ok(Self {
                name: format!("c{}-{number}", generator.seed),
                computation,
                level: level.into(),
            })
        };
        (index * Self::PACK..count.min((index + 1) * Self::PACK)).map(program).collect()
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn language(&self) -> Language {
        self.computation.model.language
    }

    fn states(&self) -> Vec<String> {
        let features = self.computation.features.iter();
        features.map(|feature| state(self.language(), &self.level, feature)).collect()
    }

    fn program(&self, rules: &Rules) -> Result<Program> {
        let id = ProgramId::new("fuzz", &self.name, self.language(), None).map_err(Error::Setup)?;
        let sources = Self::pack_sources(std::slice::from_ref(self), ImplicitCopies::Whole)?;
        let mut program = Program {
            title: format!("The generated computation {}", self.name),
            since: self.computation.since().parse().ok(),
            kernels: true,
            ..Program::plain(id, self.language(), sources)
        };
        program.code.flags.push(self.level.clone());
        program.code.env.insert(INTERLEAVE.0.into(), INTERLEAVE.1.into());
        program.cite(&self.rules(), rules).map_err(|(_, why)| Error::Setup(why))?;
        Ok(program)
    }

    fn pack_sources(members: &[Self], _: ImplicitCopies) -> Result<Vec<Source>> {
        let computations: Vec<_> = members.iter().map(|member| &member.computation).collect();
        Ok(vec![Source {
            name: members[0].file_name("computation").parse().map_err(Error::Setup)?,
            language: Some(members[0].language()),
            text: emit(&computations),
            original: None,
        }])
    }

    fn write_case(&self, name: &str, folder: &Path, failed: Option<&Outcome>) -> Result<String> {
        let source = self.file_name(name);
        files::write(&folder.join(&source), emit(&[&self.computation]))?;
        let case = CaseFile {
            title: &format!("A generated computation gives exact results at {}", self.level),
            guards: &guards::<Self>(failed),
            rules: self.rules(),
            since: self.computation.since(),
            tags: ["fuzz", "computation"],
            flags: [&self.level],
            env: [INTERLEAVE].into(),
            sources: [(self.language(), [source])].into(),
        };
        write_yaml(&folder.join(format!("{name}.yaml")), &case)?;
        Ok(format!("fuzz/{name}/{}", self.language()))
    }

    fn size(&self) -> [usize; 4] {
        edits::size(&self.computation)
    }

    fn size_in_words(&self) -> String {
        format!("{} statements at {}", self.computation.statements(), self.level)
    }

    fn edits(&self) -> Vec<Edit> {
        edits::edits(&self.computation.model).into_iter().map(Edit).collect()
    }

    fn apply(&self, Edit(model): &Edit) -> Option<Self> {
        let computation = Computation::new(model.clone()).ok()?;
        Some(Self { computation, name: self.name.clone(), level: self.level.clone() })
    }

    fn covers(&self, smaller: &Self) -> bool {
        self.computation.covers(&smaller.computation)
    }

    fn suspects(&self, _: &Outcome) -> String {
        let features = self.computation.features.iter().map(Feature::to_string);
        features.map(|it| it.trim_end_matches(':').to_owned()).collect::<Vec<_>>().join("; ")
    }
}
