//! Decides whether a candidate may take the place of the program.

mod start;

pub(crate) use start::Start;

use super::host::Guard;
use super::implementation::Built;
use super::mappings::Mappings;
use super::output::Comparison;
use super::{Behaviour, Checker, Implementation, Symptom};
use crate::ticket::Reproducer;
use accord_gcc_findings::{KnownCause, Mistake, Report};
use accord_run::Result;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

/// The runs that show a valid program with the symptom.
#[derive(Debug, Clone)]
pub(crate) struct Witness {
    pub right: Behaviour,
    pub tested: Behaviour,
    pub symptom: Symptom,
    /// What `accord check` found. A smaller program may have no more than these.
    pub mistakes: BTreeSet<Mistake>,
    pub causes: BTreeSet<KnownCause>,
    pub lookalikes: BTreeSet<KnownCause>,
    oddities: BTreeSet<Mistake>,
    mappings: Mappings,
}

impl Witness {
    /// The checker has not seen it yet.
    fn new(reproducer: &Reproducer, right: Behaviour, tested: Behaviour, symptom: Symptom) -> Self {
        let (mistakes, causes, lookalikes, oddities) = Default::default();
        let mappings = Mappings::of(&reproducer.program);
        Self { right, tested, symptom, mistakes, causes, lookalikes, oddities, mappings }
    }

    /// The checker finds it out of bounds already, so it would not notice a wrong subscript or section.
    pub fn needs_its_numbers(&self) -> bool {
        self.mistakes.iter().any(Mistake::is_out_of_bounds)
    }

    fn take_in(&mut self, report: &Report) {
        self.mistakes = report.mistakes();
        self.causes = report.causes();
        self.lookalikes = report.lookalikes();
        self.oddities = report.oddities();
    }
}

pub(crate) struct Oracle {
    pub tested: Implementation,
    pub checker: Option<Checker>,
    pub symptom: Symptom,
    /// The original took longer to run than to build.
    pub is_slow_to_run: bool,
    /// The plain build without OpenACC, and the slower one with checks, which fills unset data with other values.
    host: Guard,
    second_host: Option<Guard>,
    /// It says what is right, in place of `host`.
    against: Option<Implementation>,
    /// For the original it agreed with `host`, so a candidate for which it does not has lost a result.
    against_is_like_host: bool,
    /// The tested program, made to run its constructs on the host. There a scalar is still private to a
    /// construct, which a build without OpenACC cannot show.
    fallback: Option<Implementation>,
    script: Option<PathBuf>,
    comparison: Comparison,
    /// The listed defects and open points that the original meets, or may. Any other would be another defect.
    causes: BTreeSet<KnownCause>,
    /// One of them accounts for the original's crash. A crash that none accounts for would be another.
    is_stop_excused: bool,
}

impl Oracle {
    fn agree(&self, one: &Behaviour, other: &Behaviour) -> bool {
        one.ending() == other.ending()
            && self.comparison.differences(one.stdout(), other.stdout()).next().is_none()
    }

    /// What the program should do. `None` if it is not valid without OpenACC.
    pub fn right_behaviour(&self, candidate: &Reproducer) -> Result<Option<Behaviour>> {
        Ok(self.host_and_right(candidate)?.map(|(_, right)| right))
    }

    /// The same, from what it did without OpenACC.
    fn right_given(&self, candidate: &Reproducer, host: &Behaviour) -> Result<Behaviour> {
        self.against.as_ref().map_or(Ok(host.clone()), |other| other.try_out(candidate))
    }

    fn host_and_right(&self, candidate: &Reproducer) -> Result<Option<(Behaviour, Behaviour)>> {
        let Some(host) = self.host.admit(candidate)? else { return Ok(None) };
        let right = self.right_given(candidate, &host)?;
        let is_sound = match &right {
            Behaviour::NotBuilt(_) => false,
            Behaviour::Compiled => true,
            Behaviour::Ran(run) => run.succeeded() || Some(run.ending) == host.ending(),
        };
        let is_alike = !self.against_is_like_host || self.agree(&host, &right);
        Ok((is_sound && is_alike).then_some((host, right)))
    }

    /// Runs the user's script beside the sources and the program, with the sources as its arguments.
    pub fn script_holds(
        &self,
        implementation: &Implementation,
        candidate: &Reproducer,
        built: &Built,
    ) -> Result<bool> {
        let Some(script) = &self.script else { return Ok(false) };
        let sources = candidate.program.sources.iter().filter(|source| source.language.is_some());
        let argv = [script.into()]
            .into_iter()
            .chain(sources.map(|source| OsString::from(source.name.as_str())));
        Ok(implementation.run_beside(candidate, built, argv.collect())?.succeeded())
    }

    fn observe(
        &self,
        candidate: &Reproducer,
        built: &Built,
        right: &Behaviour,
    ) -> Result<(Behaviour, Option<Symptom>)> {
        if self.script.is_some() && !self.script_holds(&self.tested, candidate, built)? {
            return Ok((Behaviour::Compiled, None));
        }
        let is_needless = self.symptom.is_of_compiler() && built.compiler.succeeded();
        let tested = if is_needless {
            Behaviour::Compiled
        } else {
            self.tested.behaviour(candidate, built)?
        };
        let symptom = match self.script {
            Some(_) => Some(Symptom::Scripted),
            None => {
                Symptom::between(right, &tested, &self.tested.toolchain().profile, &self.comparison)
            }
        };
        Ok((tested, symptom))
    }

    /// Whether a missing data clause could pass unseen. Up to a crash that it has accounted for, the checker sees all,
    /// and to guard the code behind that would keep most of an application.
    fn is_checker_blind(&self, witness: &Witness) -> bool {
        let is_clean = witness.mistakes.is_empty() && witness.causes.is_empty();
        !self.symptom.is_of_compiler()
            && (self.checker.is_none() || !(is_clean || self.is_stop_excused))
    }

    /// The cheapest and likeliest refusals come first. `parent` is of the program that it was made from.
    pub fn judge(&self, candidate: &Reproducer, parent: &Witness) -> Result<Option<Witness>> {
        self.judge_for(candidate, parent, |symptom| self.symptom.is_like(symptom))
    }

    pub fn judge_for(
        &self,
        candidate: &Reproducer,
        parent: &Witness,
        is_wanted: impl Fn(&Symptom) -> bool,
    ) -> Result<Option<Witness>> {
        if self.is_checker_blind(parent)
            && !Mappings::of(&candidate.program).keeps(&parent.mappings)
        {
            return Ok(None);
        }
        let Some((host, right)) = self.host_and_right(candidate)? else { return Ok(None) };
        let built = self.tested.build(candidate)?;
        let (tested, symptom) = self.observe(candidate, &built, &right)?;
        let Some(symptom) = symptom.filter(is_wanted) else { return Ok(None) };
        let mut witness = Witness::new(candidate, right, tested, symptom);
        if let Some(fallback) = &self.fallback
            && !self.agree(&host, &fallback.behaviour(candidate, &built)?)
        {
            return Ok(None);
        }
        if let Some(checker) = &self.checker {
            let Some(checked) = checker.check(candidate, Some(&built))? else { return Ok(None) };
            let report = checked.report;
            witness.take_in(&report);
            let has_same_cause = witness.causes.is_subset(&self.causes)
                && (report.excuses_stop() || !self.is_stop_excused);
            let is_newly_odd = !witness.oddities.is_subset(&parent.oddities);
            if !has_same_cause || is_newly_odd || !witness.mistakes.is_subset(&parent.mistakes) {
                return Ok(None);
            }
        }
        if let Some(second) = &self.second_host
            && !second.admit(candidate)?.is_some_and(|other| self.agree(&host, &other))
        {
            return Ok(None);
        }
        Ok(Some(witness))
    }

    /// What each candidate had to pass, in words.
    pub fn guards(&self) -> Vec<&'static str> {
        let is_checked = self.second_host.is_some();
        let all = [
            (true, "it builds without OpenACC"),
            (is_checked, "it passes GCC's run-time checks and sanitizers there"),
            (is_checked, "it gives one answer whatever unset data holds"),
            (self.fallback.is_some(), "it is right when its constructs run on the host"),
            (self.checker.is_some(), "`accord check` finds no new mistake in it"),
        ];
        all.into_iter().filter_map(|(holds, words)| holds.then_some(words)).collect()
    }
}
