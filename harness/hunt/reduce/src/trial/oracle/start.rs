//! Tries the original: to find its symptom, its own mistakes, and the guards that it passes.

use super::{Expected, Oracle, Release, Witness};
use crate::ticket::Reproducer;
use crate::trial::implementation::Built;
use crate::trial::output::{Comparison, shape};
use crate::trial::undefined::{
    TRAPPING, UnsetReads, Warnings, broke_a_check, sanitized, what_broke,
};
use crate::trial::{Behaviour, Implementation, Reference, Symptom};
use crate::{Request, Tools};
use accord_run::process::Ending;
use accord_run::runner::Wanted;
use accord_run::{Error, Result};
use std::path::Path;

pub(crate) enum Start {
    Ready(Box<(Oracle, Witness)>),
    /// What shows a mistake that explains the symptom.
    Mistaken(String),
}

/// The original, and what it takes to try it.
#[derive(Clone, Copy)]
struct Original<'a> {
    tools: Tools<'a>,
    request: &'a Request,
    reproducer: &'a Reproducer,
    scratch: &'a Path,
}

impl Original<'_> {
    /// Another compiler, and whether its programs run on the host here.
    fn compiler(self, path: &Path) -> Result<(Implementation, bool)> {
        let program = &self.reproducer.program;
        let compilers = [(program.language, path.to_owned())].into();
        let wanted = Wanted { compilers, ..Wanted::default() };
        let (it, platform) = Implementation::on_device(self.tools, wanted, program, self.scratch)?;
        Ok((it, platform.falls_back(program.language)))
    }

    fn against(self, tested: &Implementation) -> Result<Option<Implementation>> {
        let goal = &self.request.goal;
        let implementation = match &goal.against {
            Some(path) => self.compiler(path)?.0,
            None if goal.against_flags.is_empty() => return Ok(None),
            None => tested.apart(),
        };
        Ok(Some(implementation.with_flags(&goal.against_flags)))
    }
}

fn cannot_judge(why: &str, behaviour: &Behaviour) -> Error {
    Error::Setup(format!(
        "{why}, so nothing can tell a valid smaller one\n{}",
        behaviour.quoted().trim_end()
    ))
}

impl Oracle {
    pub fn start(
        tools: Tools,
        request: &Request,
        tested: Implementation,
        reproducer: &Reproducer,
        scratch: &Path,
    ) -> Result<Start> {
        let (original, goal) = (Original { tools, request, reproducer, scratch }, &request.goal);
        let (opened, (built, warnings)) = rayon::join(
            || Reference::open(tools, &tested, reproducer, scratch),
            || (tested.build(reproducer), Warnings::of(tools, &tested, reproducer, scratch)),
        );
        let (opened, built, (plain, warnings)) = (opened?, built?, warnings?.unzip());
        let mut oracle = Self {
            against: original.against(&tested)?,
            script: (goal.test.as_ref())
                .map(|path| path.canonicalize().map_err(Error::io(path)))
                .transpose()?,
            comparison: Comparison {
                tolerance: goal.tolerance,
                ignore: goal.ignore.clone(),
                ..Comparison::default()
            },
            warnings: plain,
            fails_on_one_thread: None,
            is_tested_first: false,
            symptom: Symptom::Scripted,
            is_slow_to_run: false,
            reference: None,
            sanitized: None,
            unset_reads: None,
            cure: None,
            ending: None,
            releases: Vec::new(),
            tested,
        };
        let expected = match opened {
            Err(complaint) => oracle.without_reference(reproducer, &built, &complaint)?,
            Ok((reference, checked)) => {
                let runs = checked.behaviour.run().is_some_and(|run| run.succeeded());
                let behaviour = checked.behaviour.clone();
                let mut expected = Expected { behaviour, checked: Some(checked) };
                oracle.reference = Some(reference);
                if !built.compiler.succeeded() && !runs {
                    expected = Expected { behaviour: Behaviour::Compiled, checked: None };
                }
                // What a program does when it runs cannot explain why it does not compile.
                let mistake = oracle.find_mistake(original, &expected)?;
                if let Some(text) = mistake.filter(|_| built.compiler.succeeded()) {
                    return Ok(Start::Mistaken(text));
                }
                expected
            }
        };
        oracle.ending = expected.behaviour.ending();
        oracle.unset_reads = oracle.ending.and(oracle.reference.as_ref()).map(UnsetReads::on);
        let tested = oracle.find_symptom(original, &built, &expected)?;
        oracle.try_others(original, &expected)?;
        let findings = expected.checked.map(|it| it.findings).unwrap_or_default();
        let symptom = oracle.symptom.clone();
        // The first candidate is the original in another form, and shows which unset data that reads.
        let (right, unset_reads) = (expected.behaviour, None);
        let witness = Witness { right, tested, symptom, findings, warnings, unset_reads };
        Ok(Start::Ready(Box::new((oracle, witness))))
    }

    /// A crash of the compiler is a defect whatever the program. Any other symptom needs a judge of the user's.
    fn without_reference(
        &self,
        original: &Reproducer,
        built: &Built,
        complaint: &str,
    ) -> Result<Expected> {
        let crashes = self.tested.toolchain().profile.crashed.as_ref();
        let has_crashed = crashes.is_some_and(|it| it.is_match(&built.compiler.output()));
        let behaviour = match &self.against {
            Some(against) => against.try_out(original)?,
            None if has_crashed || self.script.is_some() => Behaviour::Compiled,
            None => {
                return Err(Error::Setup(format!(
                    "the reference cannot build the program ({complaint}); name all its sources, and give its flags \
                     with --flags, or name a compiler that gets it right with --against"
                )));
            }
        };
        if behaviour.complaint().is_some() || behaviour.run().is_some_and(|it| !it.succeeded()) {
            return Err(cannot_judge("the program fails in the other build too", &behaviour));
        }
        Ok(Expected { behaviour, checked: None })
    }

    /// Gives the text that shows a mistake of the original. Otherwise it keeps the sanitizers, if they can run it.
    fn find_mistake(&mut self, original: Original, expected: &Expected) -> Result<Option<String>> {
        let (Some(reference), Some(checked), Some(run)) =
            (&self.reference, &expected.checked, expected.behaviour.run())
        else {
            return Ok(None);
        };
        let (findings, request) = (&checked.findings, original.request);
        let is_meant = request.subject.is_case && findings.are_stale_reads();
        if !findings.mistakes.is_empty() && !is_meant && !request.goal.despite_mistakes {
            return Ok(Some(findings.text.clone()));
        }
        if run.ending == Ending::TimedOut {
            let why = "the program does not end in time on the reference; use a smaller problem, or raise --timeout";
            return Err(Error::Setup(why.into()));
        }
        if !findings.mistakes.is_empty() && !run.succeeded() {
            return Ok(Some(findings.text.clone()));
        }
        let mut sanitized = sanitized(reference);
        let built = sanitized.build(original.reproducer)?;
        let behaviour = sanitized.behaviour(original.reproducer, &built)?;
        let Some(other) = behaviour.run() else { return Ok(None) };
        if broke_a_check(other) {
            return what_broke(&sanitized, original.reproducer).map(Some);
        }
        if let (Ending::Exited(_), true) = (other.ending, other.ending != run.ending) {
            // A sanitizer that cannot start, or has too little memory, says so by its name.
            let is_ours = other.stderr.contains("Sanitizer") || other.stderr.contains("ASan");
            let why = "The program ends in another way when its unset variables and fresh memory hold other values";
            return Ok((!is_ours).then(|| format!("{why}:\n{}", behaviour.quoted())));
        }
        if other.ending == run.ending {
            let differing = self.comparison.differences(&run.stdout, &other.stdout, &[]);
            self.comparison.unsteady = differing.into_iter().map(shape).collect();
            sanitized.limit_to(built.compiler.seconds, Some(other.seconds));
            // A maximum or a comparison can hide a NaN from the output. Only an original that makes none can trap.
            let mut trapping = sanitized.clone();
            trapping.executor.env.set(TRAPPING, "1");
            let can_trap =
                trapping.behaviour(original.reproducer, &built)?.ending() == Some(run.ending);
            self.sanitized = Some(if can_trap { trapping } else { sanitized });
        }
        Ok(None)
    }

    fn no_symptom(&self, expected: &Expected, tested: &Behaviour) -> Error {
        let right = &expected.behaviour;
        Error::Setup(match &self.script {
            Some(script) => format!(
                "{} does not exit with status 0 for the original, so there is nothing to keep",
                script.display()
            ),
            None if !self.agree(right, tested) => format!(
                "the program differs from the reference by no more than rounding does, and a device may round \
                 otherwise or add in another order; so there is nothing to keep\n{}",
                tested.quoted().trim_end()
            ),
            None => format!(
                "the program does the same {} ({}), so there is nothing to keep; see --tolerance, --ignore and --test",
                if self.reference.is_some() { "as on the reference" } else { "in both builds" },
                right.ending().map_or("it compiles".into(), |ending| format!("it {ending}")),
            ),
        })
    }

    /// Gives what the tested compiler makes of the original.
    fn find_symptom(
        &mut self,
        original: Original,
        built: &Built,
        expected: &Expected,
    ) -> Result<Behaviour> {
        let right = &expected.behaviour;
        let started = std::time::Instant::now();
        let (tested, symptom) = self.observe(&self.tested, original.reproducer, built, expected)?;
        if let Some(run) = right.run().filter(|run| !run.succeeded()) {
            // Some programs always end with a status other than 0.
            let is_usual = !original.request.subject.is_case
                && matches!(run.ending, Ending::Exited(_))
                && expected.checked.as_ref().is_some_and(|it| !it.findings.has_gaps)
                && !matches!(tested.ending(), Some(it @ Ending::Exited(_)) if it != run.ending);
            if !is_usual {
                return Err(cannot_judge("the program fails on the reference", right));
            }
        }
        self.symptom = symptom.ok_or_else(|| self.no_symptom(expected, &tested))?;
        let seconds = match self.symptom {
            // Every candidate that keeps it would take the whole time-out.
            Symptom::Hang => right.run().map(|run| 10.0 * run.seconds),
            _ => Some(started.elapsed().as_secs_f64()),
        };
        self.is_slow_to_run = seconds.is_some_and(|seconds| seconds > built.compiler.seconds);
        let on_reference = expected.checked.as_ref().map_or(f64::MAX, |it| {
            it.built.compiler.seconds + it.behaviour.run().map_or(0.0, |run| run.seconds)
        });
        self.is_tested_first = match self.symptom {
            Symptom::Output(_) | Symptom::Hang => false,
            _ => built.compiler.seconds + seconds.unwrap_or(0.0) < 2.0 * on_reference,
        };
        self.tested.limit_to(built.compiler.seconds, seconds);
        if self.is_only_fusing(original.reproducer, right, &tested)? {
            return Err(self.no_symptom(expected, &tested));
        }
        Ok(tested)
    }

    /// The compilers of `--against` and `--with`.
    fn try_others(&mut self, original: Original, expected: &Expected) -> Result<()> {
        let timeout = self.tested.executor.options.timeout;
        if let (Some(against), Some(_)) = (&self.against, &self.reference)
            && self.fails(against, original.reproducer, expected)?
        {
            return Err(Error::Setup(
                "the other build gets the program wrong too; leave out --against and --against-flags".into(),
            ));
        }
        self.against.iter_mut().for_each(|it| it.executor.options.timeout = timeout);
        for path in &original.request.others {
            let (mut implementation, falls_back) = original.compiler(path)?;
            implementation.executor.options.timeout = timeout;
            if !falls_back || self.symptom.is_of_compiler() {
                let fails = self.fails(&implementation, original.reproducer, expected)?;
                self.releases.push(Release { implementation, fails });
            }
        }
        Ok(())
    }
}
