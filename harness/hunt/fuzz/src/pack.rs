//! Builds many generated programs as one, and runs and judges each in a process of its own.

use crate::Generated;
use crate::sensitivity::Mutant;
use accord_engine::catalog::Rules;
use accord_engine::expected::Expectations;
use accord_engine::judge::judge;
use accord_engine::{Attempt, CheckName, Evidence, Outcome, Program, Suite, Verdict};
use accord_reference::ImplicitCopies;
use accord_run::{Error, Result};

pub struct PackRunner<'a> {
    pub suite: &'a Suite,
    pub rules: &'a Rules,
}

impl PackRunner<'_> {
    fn judged(&self, program: Program, attempt: Attempt) -> Outcome {
        judge(&Evidence { program, attempt }, &[], &self.suite.platform, &Expectations::default())
    }

    fn program(&self, member: &impl Generated, mutant: Option<&Mutant>) -> Result<Program> {
        let program = member.program(self.rules)?;
        Ok(match mutant {
            Some(mutant) => mutant.apply(&program),
            None => program,
        })
    }

    pub fn alone(&self, member: &impl Generated, mutant: Option<&Mutant>) -> Result<Outcome> {
        let program = self.program(member, mutant)?;
        let attempt = self.suite.attempt(&program)?;
        Ok(self.judged(program, attempt))
    }

    /// The members share a language. A pack that does not build is halved until the culprit is alone.
    pub(crate) fn packed<P: Generated>(
        &self,
        members: &[P],
        mutant: Option<&Mutant>,
    ) -> Result<Vec<Outcome>> {
        // Lowering is quick, and it is judged for one scenario at a time.
        let first = match members {
            [first, _, ..] if !self.suite.platform.toolchain.only_lowers(first.language()) => first,
            _ => return members.iter().map(|member| self.alone(member, mutant)).collect(),
        };
        let mut pack = first.program(self.rules)?;
        pack.code.sources =
            P::pack_sources(members, mutant.map_or(ImplicitCopies::Whole, Mutant::copies))?;
        mutant.into_iter().for_each(|mutant| mutant.rewrite_all(&mut pack.code.sources));
        if let Some(obstacle) = self.suite.platform.obstacle(&pack) {
            return Err(Error::Setup(format!(
                "generated programs cannot run here: {obstacle}; see `accord doctor`"
            )));
        }
        let builds = self.suite.supply.build(&pack)?;
        let halves = || {
            let (left, right) = members.split_at(members.len() / 2);
            Ok([self.packed(left, mutant)?, self.packed(right, mutant)?].concat())
        };
        let Some(executable) = &builds.main.executable else { return halves() };
        let mut quiet = builds.clone();
        (quiet.main.feedback, quiet.main.finished.stderr) = Default::default();
        let run = |(index, member): (usize, &P)| {
            let mut program = self.program(member, mutant)?;
            program.code.args = vec![index.to_string()];
            let run = Some(self.suite.execute(&program, executable)?);
            Ok(self.judged(
                program,
                Attempt { builds: Some(quiet.clone()), run, ..Attempt::default() },
            ))
        };
        let outcomes = members.iter().enumerate().map(run).collect::<Result<Vec<_>>>()?;
        // One member's globals can keep the whole program from loading.
        let all_stop = outcomes.iter().all(|outcome| {
            outcome.notable().iter().any(|f| matches!(f.check, CheckName::Exit | CheckName::Error))
                || outcome.verdict == Verdict::Pass
        });
        let stopped = outcomes.iter().filter(|outcome| outcome.verdict != Verdict::Pass).count();
        if all_stop
            && 4 * stopped > 3 * outcomes.len()
            && self.alone(first, mutant)?.verdict != outcomes[0].verdict
        {
            halves()
        } else {
            Ok(outcomes)
        }
    }
}
