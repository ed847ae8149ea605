//! Builds many scenarios as one program, and runs and judges each in a process of its own.

use crate::Specimen;
use crate::sensitivity::Mutant;
use accord_engine::catalog::Rules;
use accord_engine::expected::Expectations;
use accord_engine::judge::judge;
use accord_engine::{
    Attempt, CheckName, Error, Evidence, Outcome, Program, Result, Source, Suite, Verdict,
};

pub struct Lab<'a> {
    pub suite: &'a Suite,
    pub rules: &'a Rules,
}

impl Lab<'_> {
    fn judged(&self, program: Program, attempt: Attempt) -> Outcome {
        judge(&Evidence { program, attempt }, &[], &self.suite.platform, &Expectations::default())
    }

    pub fn alone(&self, specimen: &Specimen) -> Result<Outcome> {
        self.alone_as(specimen, None)
    }

    fn program(&self, specimen: &Specimen, mutant: Option<&Mutant>) -> Result<Program> {
        let program = specimen.program(self.rules)?;
        Ok(match mutant {
            Some(mutant) => mutant.apply(&program),
            None => program,
        })
    }

    pub(crate) fn alone_as(&self, specimen: &Specimen, mutant: Option<&Mutant>) -> Result<Outcome> {
        let program = self.program(specimen, mutant)?;
        let attempt = self.suite.attempt(&program)?;
        Ok(self.judged(program, attempt))
    }

    /// The specimens share a language. A pack that does not build is halved until the culprit is alone.
    pub fn packed(&self, specimens: &[Specimen]) -> Result<Vec<Outcome>> {
        self.packed_as(specimens, None)
    }

    pub(crate) fn packed_as(
        &self,
        specimens: &[Specimen],
        mutant: Option<&Mutant>,
    ) -> Result<Vec<Outcome>> {
        let [first, _, ..] = specimens else {
            return specimens.iter().map(|only| self.alone_as(only, mutant)).collect();
        };
        let scenarios: Vec<_> = specimens.iter().map(|specimen| &specimen.scenario).collect();
        let copies = mutant.map_or(accord_reference::ImplicitCopies::Whole, Mutant::copies);
        let files = accord_reference::emit_pack_with(&scenarios, first.language, copies)
            .map_err(|refusal| Error::Setup(refusal.to_string()))?;
        let pack = Program {
            sources: Source::emitted(files, first.language)?,
            ..first.program(self.rules)?
        };
        if let Some(obstacle) = self.suite.platform.obstacle(&pack) {
            return Err(Error::Setup(format!(
                "scenarios cannot run here: {obstacle}; see `accord doctor`"
            )));
        }
        let builds = self.suite.builder.build(&pack)?;
        let halves = || {
            let (left, right) = specimens.split_at(specimens.len() / 2);
            Ok([self.packed_as(left, mutant)?, self.packed_as(right, mutant)?].concat())
        };
        let Some(executable) = &builds.main.executable else { return halves() };
        let mut quiet = builds.clone();
        (quiet.main.feedback, quiet.main.finished.stderr) = Default::default();
        let run = |(index, specimen): (usize, &Specimen)| {
            let program =
                Program { args: vec![index.to_string()], ..self.program(specimen, mutant)? };
            let run = Some(self.suite.execute(&program, executable)?);
            Ok(self.judged(
                program,
                Attempt { builds: Some(quiet.clone()), run, ..Attempt::default() },
            ))
        };
        let outcomes = specimens.iter().enumerate().map(run).collect::<Result<Vec<_>>>()?;
        // One scenario's globals can keep the whole program from loading.
        let all_stop = outcomes.iter().all(|outcome| {
            outcome.notable().iter().any(|f| matches!(f.check, CheckName::Exit | CheckName::Error))
                || outcome.verdict == Verdict::Pass
        });
        let stopped = outcomes.iter().filter(|outcome| outcome.verdict != Verdict::Pass).count();
        if all_stop
            && 4 * stopped > 3 * outcomes.len()
            && self.alone_as(first, mutant)?.verdict != outcomes[0].verdict
        {
            halves()
        } else {
            Ok(outcomes)
        }
    }
}
