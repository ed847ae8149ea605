//! Decides whether a candidate may take the place of the program.

mod start;

pub(crate) use start::Start;

use super::coverage::{self, Coverage};
use super::cure::edited;
use super::implementation::Built;
use super::output::Comparison;
use super::reference::Checked;
use super::undefined::{UnsetReads, Warnings, broke_a_check};
use super::{Behaviour, Cure, Findings, Implementation, Reference, Symptom};
use crate::edit::on_one_thread;
use crate::ticket::Reproducer;
use accord_findings::Mistake;
use accord_run::Result;
use accord_run::process::Ending;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

/// The runs that show a valid program with the symptom.
#[derive(Debug, Clone)]
pub(crate) struct Witness {
    pub right: Behaviour,
    pub tested: Behaviour,
    pub symptom: Symptom,
    /// A smaller program may have no more than these.
    pub findings: Findings,
    /// The same for GCC's warnings. `None` allows any.
    pub warnings: Option<BTreeSet<String>>,
    /// The same for what device code reads while it is unset.
    pub unset_reads: Option<BTreeSet<Mistake>>,
}

/// A compiler of `--with`, and whether it gets the original wrong.
struct Release {
    implementation: Implementation,
    fails: bool,
}

pub(crate) struct Oracle {
    pub tested: Implementation,
    /// `None` if it cannot build the original, and the user has given another judge.
    pub reference: Option<Reference>,
    pub symptom: Symptom,
    /// The original took longer to run than to build.
    pub is_slow_to_run: bool,
    /// A workaround that cures the original. A candidate that it does not cure has another defect.
    pub cure: Option<Cure>,
    /// How the original ends on the reference. `None` if programs are only built there.
    ending: Option<Ending>,
    sanitized: Option<Implementation>,
    warnings: Option<Warnings>,
    unset_reads: Option<UnsetReads>,
    /// It must get each candidate right.
    against: Option<Implementation>,
    releases: Vec<Release>,
    /// Whether the original also goes wrong on one thread. `None` if that would change its meaning.
    fails_on_one_thread: Option<bool>,
    /// The tested compiler is quicker than the reference, and its run alone can rule the symptom out.
    is_tested_first: bool,
    script: Option<PathBuf>,
    comparison: Comparison,
}

/// What a valid candidate should do.
struct Expected {
    behaviour: Behaviour,
    checked: Option<Checked>,
}

/// An edit may bring back a large default size, and each later trial would pay for that.
fn is_much_slower(candidate: &Behaviour, parent: &Behaviour) -> bool {
    candidate
        .run()
        .zip(parent.run())
        .is_some_and(|(new, old)| new.seconds > 3.0 * old.seconds + 0.7)
}

/// Whether a guard has found nothing new. `None` is a guard that could not tell.
fn is_within<T: Ord>(ours: &Option<BTreeSet<T>>, parent: &Option<BTreeSet<T>>) -> bool {
    parent.as_ref().is_none_or(|all| ours.as_ref().is_some_and(|it| it.is_subset(all)))
}

impl Oracle {
    /// A failure that needs several threads is another than one that does not. `first` is the first candidate.
    pub fn try_on_one_thread(&mut self, first: &Reproducer, witness: &Witness) -> Result<()> {
        let form = edited(first, on_one_thread);
        if !self.symptom.is_of_compiler()
            && self.script.is_none()
            && form.program != first.program
            && let Some(expected) = self.expected(&form, &witness.findings)?
            && self.agree(&witness.right, &expected.behaviour)
        {
            let built = self.tested.build(&form)?;
            let fails = self.observe(&self.tested, &form, &built, &expected)?.1.is_some();
            self.fails_on_one_thread = built.compiler.succeeded().then_some(fails);
        }
        Ok(())
    }

    /// For each source, whether each line with code runs.
    pub fn lines_run(&self, reproducer: &Reproducer) -> Result<Vec<BTreeMap<usize, bool>>> {
        let measure = |plain: &Warnings| coverage::measure(&plain.0, reproducer);
        let mut coverage = self.warnings.as_ref().map_or(Ok(Coverage::new()), measure)?;
        let sources = reproducer.program.sources.iter();
        Ok(sources.map(|it| coverage.remove(it.name.as_str()).unwrap_or_default()).collect())
    }

    /// The compilers of `--against` and `--with`, and whether each fails every candidate that was kept.
    pub fn others(&self) -> impl Iterator<Item = (&Implementation, bool)> {
        let against = self.against.iter().map(|it| (it, false));
        against.chain(self.releases.iter().map(|it| (&it.implementation, it.fails)))
    }

    fn agree(&self, one: &Behaviour, other: &Behaviour) -> bool {
        one.ending() == other.ending()
            && self.comparison.first_difference(one.stdout(), other.stdout(), &[]).is_none()
    }

    fn symptom_of(
        &self,
        implementation: &Implementation,
        right: &Behaviour,
        behaviour: &Behaviour,
        rounded: &[Behaviour],
    ) -> Option<Symptom> {
        let profile = &implementation.toolchain().profile;
        Symptom::between(right, behaviour, rounded, profile, &self.comparison)
    }

    /// `None` if it does not end as the original did, or has a finding that `parent` lacks.
    fn expected(&self, candidate: &Reproducer, parent: &Findings) -> Result<Option<Expected>> {
        let Some(reference) = &self.reference else {
            let other = self.against.as_ref().map(|it| it.try_out(candidate)).transpose()?;
            let behaviour = other.unwrap_or(Behaviour::Compiled);
            let is_sound = behaviour.complaint().is_none() && behaviour.ending() == self.ending;
            return Ok(is_sound.then_some(Expected { behaviour, checked: None }));
        };
        if self.ending.is_none() {
            let is_built = reference.implementation.build(candidate)?.compiler.succeeded();
            return Ok(
                is_built.then_some(Expected { behaviour: Behaviour::Compiled, checked: None })
            );
        }
        let checked = reference.check(candidate)?;
        let is_valid =
            checked.behaviour.ending() == self.ending && checked.findings.are_within(parent);
        let behaviour = checked.behaviour.clone();
        Ok(is_valid.then_some(Expected { behaviour, checked: Some(checked) }))
    }

    /// What a form of the program should do. `None` if it is less valid than `parent`.
    pub fn right_behaviour(
        &self,
        form: &Reproducer,
        parent: &Witness,
    ) -> Result<Option<Behaviour>> {
        Ok(self.expected(form, &parent.findings)?.map(|it| it.behaviour))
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

    /// `None` if the user's script does not hold.
    fn behaviour(
        &self,
        implementation: &Implementation,
        candidate: &Reproducer,
        built: &Built,
    ) -> Result<Option<Behaviour>> {
        if self.script.is_some() && !self.script_holds(implementation, candidate, built)? {
            return Ok(None);
        }
        Ok(Some(match self.symptom.is_of_compiler() && built.compiler.succeeded() {
            true => Behaviour::Compiled,
            false => implementation.behaviour(candidate, built)?,
        }))
    }

    /// What `implementation` makes of a candidate, and how that is wrong.
    fn observe(
        &self,
        implementation: &Implementation,
        candidate: &Reproducer,
        built: &Built,
        expected: &Expected,
    ) -> Result<(Behaviour, Option<Symptom>)> {
        let behaviour = self.behaviour(implementation, candidate, built)?;
        self.compare(implementation, candidate, behaviour, expected)
    }

    fn compare(
        &self,
        implementation: &Implementation,
        candidate: &Reproducer,
        behaviour: Option<Behaviour>,
        expected: &Expected,
    ) -> Result<(Behaviour, Option<Symptom>)> {
        let Some(behaviour) = behaviour else { return Ok((Behaviour::Compiled, None)) };
        if self.script.is_some() {
            return Ok((behaviour, Some(Symptom::Scripted)));
        }
        let mut symptom = self.symptom_of(implementation, &expected.behaviour, &behaviour, &[]);
        if let (Some(reference), Some(checked)) = (&self.reference, &expected.checked)
            && symptom.as_ref().is_some_and(Symptom::may_be_rounding)
        {
            let rounded = reference.rounded(candidate, &checked.built)?;
            symptom = self.symptom_of(implementation, &expected.behaviour, &behaviour, &rounded);
        }
        Ok((behaviour, symptom))
    }

    /// Whether fused operations explain what the tested compiler does. That takes a build of its own, so it is
    /// asked only of the original and of the result.
    pub fn is_only_fusing(
        &self,
        program: &Reproducer,
        right: &Behaviour,
        tested: &Behaviour,
    ) -> Result<bool> {
        let is_of_values = self.symptom.may_be_rounding() && self.symptom.needs_values();
        let Some(reference) = self.reference.as_ref().filter(|_| is_of_values) else {
            return Ok(false);
        };
        Ok(self.symptom_of(&self.tested, right, tested, &[reference.fused(program)?]).is_none())
    }

    fn fails(
        &self,
        other: &Implementation,
        form: &Reproducer,
        expected: &Expected,
    ) -> Result<bool> {
        Ok(self.observe(other, form, &other.build(form)?, expected)?.1.is_some())
    }

    /// `bug` with a workaround, if it is valid, means the same, and the tested compiler gets it right.
    pub fn cured(
        &self,
        cure: &Cure,
        bug: &Reproducer,
        witness: &Witness,
    ) -> Result<Option<Reproducer>> {
        for form in cure.forms(bug) {
            if let Some(expected) = self.expected(&form, &witness.findings)?
                && self.agree(&witness.right, &expected.behaviour)
                && !self.fails(&self.tested, &form, &expected)?
            {
                return Ok(Some(form));
            }
        }
        Ok(None)
    }

    /// Whether the other compilers, and the workaround, do for a candidate what they did for the original.
    fn is_same_defect(&self, candidate: &Reproducer, expected: &Expected) -> Result<bool> {
        if let (Some(against), Some(_)) = (&self.against, &self.reference)
            && self.fails(against, candidate, expected)?
        {
            return Ok(false);
        }
        for Release { implementation, fails } in &self.releases {
            if self.fails(implementation, candidate, expected)? != *fails {
                return Ok(false);
            }
        }
        if let Some(fails) = self.fails_on_one_thread {
            let form = edited(candidate, on_one_thread);
            let is_serial = form.program == candidate.program;
            if (is_serial || self.fails(&self.tested, &form, expected)?) != fails {
                return Ok(false);
            }
        }
        let Some(cure) = &self.cure else { return Ok(true) };
        for form in cure.forms(candidate) {
            if !self.fails(&self.tested, &form, expected)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `parent` is of the program that the candidate was made from.
    pub fn judge(&self, candidate: &Reproducer, parent: &Witness) -> Result<Option<Witness>> {
        let mut tested = None;
        if self.is_tested_first {
            tested = self.behaviour(&self.tested, candidate, &self.tested.build(candidate)?)?;
            if tested.as_ref().is_none_or(|it| self.symptom.is_ruled_out_by(it)) {
                return Ok(None);
            }
        }
        self.decide(candidate, parent, tested, |symptom| self.symptom.is_like(symptom))
    }

    /// The same, for another form of the symptom.
    pub fn judge_for(
        &self,
        candidate: &Reproducer,
        parent: &Witness,
        is_wanted: impl Fn(&Symptom) -> bool,
    ) -> Result<Option<Witness>> {
        self.decide(candidate, parent, None, is_wanted)
    }

    /// The likeliest refusals come first. `tested` is what the tested compiler made of it, if that has been tried.
    fn decide(
        &self,
        candidate: &Reproducer,
        parent: &Witness,
        mut tested: Option<Behaviour>,
        is_wanted: impl Fn(&Symptom) -> bool,
    ) -> Result<Option<Witness>> {
        let expected = self.expected(candidate, &parent.findings)?;
        let Some(expected) = expected.filter(|it| !is_much_slower(&it.behaviour, &parent.right))
        else {
            return Ok(None);
        };
        if tested.is_none() {
            tested = self.behaviour(&self.tested, candidate, &self.tested.build(candidate)?)?;
        }
        let (tested, symptom) = self.compare(&self.tested, candidate, tested, &expected)?;
        let Some(symptom) = symptom.filter(is_wanted) else { return Ok(None) };
        let mut warnings = None;
        if let Some(plain) = &self.warnings {
            warnings = plain.of_program(candidate)?;
            if warnings.is_none() || !is_within(&warnings, &parent.warnings) {
                return Ok(None);
            }
        }
        if let Some(sanitized) = &self.sanitized {
            let other = sanitized.try_out(candidate)?;
            if other.run().is_some_and(broke_a_check) || !self.agree(&expected.behaviour, &other) {
                return Ok(None);
            }
        }
        if !self.is_same_defect(candidate, &expected)? {
            return Ok(None);
        }
        let unset_reads = self.unset_reads.as_ref().map(|it| it.of_program(candidate, self.ending));
        let unset_reads = unset_reads.transpose()?.flatten();
        let findings = expected.checked.map(|it| it.findings).unwrap_or_default();
        let right = expected.behaviour;
        let witness = Witness { right, tested, symptom, findings, warnings, unset_reads };
        Ok(is_within(&witness.unset_reads, &parent.unset_reads).then_some(witness))
    }

    /// Whether the program has the symptom of `witness` with another form of the tested compiler.
    pub fn shows_with(
        &self,
        other: &Implementation,
        bug: &Reproducer,
        witness: &Witness,
    ) -> Result<bool> {
        let expected = Expected { behaviour: witness.right.clone(), checked: None };
        let (_, symptom) = self.observe(other, bug, &other.build(bug)?, &expected)?;
        Ok(symptom.is_some_and(|it| witness.symptom.is_like(&it)))
    }

    /// Whether nothing has looked for the host's reads of unset data.
    pub fn misses_unset_data(&self) -> bool {
        self.sanitized.is_none() && !self.symptom.is_of_compiler()
    }

    /// What each candidate had to pass, or at least the `result`, in words.
    pub fn guards(&self, result: &Witness) -> Vec<&'static str> {
        let is_run = self.reference.is_some() && self.ending.is_some();
        let all = [
            (self.reference.is_some() && !is_run, "the reference builds it"),
            (is_run, "the reference runs it to the end, and `accord check` finds nothing new"),
            (self.sanitized.is_some(), "it passes GCC's run-time checks and sanitizers there"),
            (self.sanitized.is_some(), "it gives one answer whatever unset data holds"),
            (
                result.unset_reads.as_ref().is_some_and(BTreeSet::is_empty),
                "in the result, device code reads no unset data",
            ),
            (self.warnings.is_some(), "GCC has no new warning for it"),
            (self.against.is_some(), "the other build gets it right"),
            (!self.releases.is_empty(), "the same releases pass and fail"),
            (
                self.fails_on_one_thread.is_some(),
                "it passes or fails on one thread as the original does",
            ),
            (self.cure.is_some(), "the same workaround cures it"),
        ];
        all.into_iter().filter_map(|(holds, words)| holds.then_some(words)).collect()
    }
}
