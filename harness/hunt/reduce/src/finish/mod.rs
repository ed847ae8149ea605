//! From the smallest tree to a ticket.

mod account;
mod attribution;
mod control;
mod flags;
mod inline_checks;
mod leftovers;
mod self_check;
mod stored;

pub use attribution::Attribution;
pub(crate) use attribution::{listed_defects, only_cure};
pub use stored::complete_ticket;

use crate::syntax::Project;
use crate::template::Template;
use crate::ticket::{Expectation, Reproducer, Ticket, Trial, compiler_label};
use crate::trial::{Behaviour, Cure, Implementation, Oracle, Symptom, Witness};
use crate::{Request, Tools};
use accord_defects::Defects;
use accord_engine::Platform;
use accord_run::Result;
use accord_run::process::Ending;
use accord_run::runner::Wanted;
use accord_run::secrets::Secrets;
use std::path::Path;

const LEVELS: [&str; 4] = ["-O0", "-O1", "-O2", "-O3"];

/// Whether a program did what `run.sh` asks of it.
fn meets(behaviour: &Behaviour, expectation: &Expectation) -> bool {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    match (behaviour, expectation) {
        (Behaviour::NotBuilt(_), _) => *expectation == Expectation::IsRefused,
        (_, Expectation::Builds) => true,
        (Behaviour::Ran(run), Expectation::Exits(status)) => run.ending == Ending::Exited(*status),
        (Behaviour::Ran(run), Expectation::Prints(line)) => {
            run.succeeded() && words(&run.stdout).contains(&words(line))
        }
        _ => false,
    }
}

pub(crate) struct Finishing<'a> {
    pub tools: Tools<'a>,
    pub request: &'a Request,
    pub oracle: &'a Oracle,
    pub bug: Reproducer,
    pub witness: Witness,
    /// Before a check was added.
    pub symptom: Symptom,
    /// Those that the tested release has.
    pub defects: &'a Defects,
    pub cured_by: Option<Cure>,
    pub control: Option<Reproducer>,
    /// The reduction has ended in a difference that a fused multiplication and addition explains.
    pub is_only_fusing: bool,
    pub needless_flags: Vec<String>,
    pub trials: Vec<Trial>,
    pub cautions: Vec<String>,
    pub secrets: &'a Secrets,
}

impl Finishing<'_> {
    pub fn caution(&mut self, text: &str) {
        self.cautions.push(text.to_owned());
    }

    /// Takes `candidate` if it has the same symptom.
    fn adopt(&mut self, candidate: Reproducer) -> Result<bool> {
        let is_same = |symptom: &Symptom| self.witness.symptom.is_like(symptom);
        let Some(witness) = self.oracle.judge_for(&candidate, &self.witness, is_same)? else {
            return Ok(false);
        };
        (self.bug, self.witness) = (candidate, witness);
        Ok(true)
    }

    fn try_change(&mut self, change: impl FnOnce(&mut Reproducer)) -> Result<bool> {
        let mut candidate = self.bug.clone();
        change(&mut candidate);
        self.adopt(candidate)
    }

    /// Of the flags, the arguments and the inputs.
    fn drop_what_is_needless(&mut self) -> Result<()> {
        if self.bug.program.flags.len() > 1 {
            self.try_change(|it| it.program.flags.clear())?;
        }
        for index in (0..self.bug.program.flags.len()).rev() {
            self.try_change(|it| _ = it.program.flags.remove(index))?;
        }
        while !self.bug.program.args.is_empty()
            && self.try_change(|it| _ = it.program.args.pop())?
        {}
        if !self.bug.inputs.is_empty()
            && !self.try_change(|it| (it.inputs, it.stdin) = (Vec::new(), None))?
        {
            for index in (0..self.bug.inputs.len()).rev() {
                self.try_change(|it| {
                    let (name, _) = it.inputs.remove(index);
                    it.stdin.take_if(|stdin| *stdin == name);
                })?;
            }
        }
        if self.bug.program.ranks.is_some_and(|ranks| ranks.get() > 1) {
            self.try_change(|it| it.program.ranks = Some(std::num::NonZeroU8::MIN))?;
        }
        Ok(())
    }

    fn expectation(&self) -> Expectation {
        match (&self.witness.symptom, self.witness.right.ending()) {
            (Symptom::CompilerCrash(_) | Symptom::Refusal(_), _) => Expectation::Builds,
            (Symptom::Output(line), _) => Expectation::Prints(line.clone()),
            (Symptom::Scripted, _) => match &self.witness.tested {
                Behaviour::NotBuilt(_) => Expectation::Builds,
                tested if tested.ending() != self.witness.right.ending() => Expectation::Exits(0),
                _ => Expectation::FailsOwnTest,
            },
            (_, Some(Ending::Exited(status))) => Expectation::Exits(status),
            _ => Expectation::Exits(0),
        }
    }

    fn passes(&self, implementation: &Implementation, reproducer: &Reproducer) -> Result<bool> {
        let built = implementation.build(reproducer)?;
        match reproducer.expectation {
            Expectation::FailsOwnTest => Ok(built.compiler.succeeded()
                && !self.oracle.script_holds(implementation, reproducer, &built)?),
            Expectation::Builds => Ok(built.compiler.succeeded()),
            _ => Ok(meets(&implementation.behaviour(reproducer, &built)?, &reproducer.expectation)),
        }
    }

    fn try_levels(&mut self, compiler: &Path, scratch: &Path) -> Result<()> {
        let (program, own) = (&self.bug.program, &self.tools.setup.compilers);
        let is_tested =
            self.oracle.tested.toolchain().compilers.values().any(|it| it.path == compiler);
        let other = Wanted {
            compilers: [(program.language, compiler.to_owned())].into(),
            ..Wanted::default()
        };
        let (mut implementation, platform) = Implementation::on_device(
            self.tools,
            if is_tested { own.clone() } else { other },
            program,
            scratch,
        )?;
        let compiler = compiler_label(implementation.toolchain(), program.language);
        implementation.executor.options.timeout = self.oracle.tested.executor.options.timeout;
        for level in LEVELS {
            let verdict = match platform.falls_back(program.language)
                && self.bug.expectation != Expectation::Builds
            {
                true => "not offloaded",
                false if self.passes(&implementation.clone().with_flags([level]), &self.bug)? => {
                    "pass"
                }
                false => "fails",
            };
            self.trials.push(Trial {
                compiler: compiler.clone(),
                level: level.into(),
                device: platform.device.clone(),
                verdict: verdict.into(),
            });
        }
        Ok(())
    }

    /// All that needs a compiler. An interruption leaves what has been done.
    pub fn polish(&mut self, best: &Project, template: &Template, scratch: &Path) -> Result<()> {
        let Witness { right, tested, .. } = &self.witness;
        self.is_only_fusing = self.oracle.is_only_fusing(&self.bug, right, tested)?;
        if self.obstacle().is_some() {
            return Ok(());
        }
        let mut project = best.clone();
        for clean in leftovers::CLEANINGS {
            let mut cleaned = project.clone();
            clean(&mut cleaned);
            if cleaned != project && self.adopt(template.reproducer(&cleaned))? {
                project = cleaned;
            }
        }
        if matches!(self.symptom, Symptom::Output(_))
            && let Some(checked) = self_check::add(
                &project,
                template,
                self.oracle,
                &self.witness,
                self.request.goal.tolerance,
            )?
        {
            (self.bug, self.witness) = checked;
        }
        let plain = inline_checks::with_plain_checks(&project);
        if plain != project && self.symptom.is_failed_check() {
            let candidate = template.reproducer(&plain);
            if let Some(witness) =
                self.oracle.judge_for(&candidate, &self.witness, Symptom::is_failed_check)?
            {
                (self.bug, self.witness) = (candidate, witness);
            }
        }
        self.drop_what_is_needless()?;
        self.bug.expectation = self.expectation();
        let (oracle, known) = (self.oracle, &self.request.subject.known);
        if self.passes(&oracle.tested.alone(), &self.bug)? {
            self.caution("The symptom comes and goes: the last run of the result did not show it.");
        }
        let cures = match &oracle.cure {
            Some(cure) => vec![cure.clone()],
            None => Cure::to_try(self.defects, known, &self.bug, &self.symptom),
        };
        if let Some((cure, form)) = only_cure(oracle, cures, &self.bug, &self.witness)? {
            (self.cured_by, self.control) = (Some(cure), Some(form));
        } else {
            self.control = control::nearest(&self.bug, &|form| {
                Ok(self.passes(&oracle.tested, form)?
                    && oracle.right_behaviour(form, &self.witness)?.is_some())
            })?;
        }
        let shows = |fewer: &Implementation| oracle.shows_with(fewer, &self.bug, &self.witness);
        self.needless_flags = flags::needless(&oracle.tested, shows)?;
        let tested = self.oracle.tested.toolchain().compilers.get(&self.bug.program.language);
        let others = self.request.goal.against.iter().chain(&self.request.others);
        let mut compilers = tested.map(|it| &it.path).into_iter().chain(others);
        compilers.try_for_each(|it| self.try_levels(it, scratch))
    }

    /// What the search has shown already, for a ticket that had no time to try each level.
    fn known_trials(&self, platform: &Platform) -> Vec<Trial> {
        let trial = |(implementation, fails): (&Implementation, bool)| {
            let (toolchain, mut program) = (implementation.toolchain(), self.bug.program.clone());
            program.flags.extend(implementation.flags.clone());
            Trial {
                compiler: compiler_label(toolchain, program.language),
                level: format!("-{}", toolchain.optimisation(&program)),
                device: platform.device.clone(),
                verdict: if fails { "fails" } else { "pass" }.into(),
            }
        };
        [(&self.oracle.tested, true)].into_iter().chain(self.oracle.others()).map(trial).collect()
    }

    fn attribution(&self) -> Attribution {
        let (cure, known) = (self.cured_by.as_ref(), &self.request.subject.known);
        Attribution::of(self.defects, &self.bug.program, &self.symptom, cure, known)
    }

    /// Why the result gets no ticket: the symptom did not outlive a mistake or an open point.
    pub fn obstacle(&self) -> Option<crate::Ending> {
        let findings = &self.witness.findings;
        let is_meant = self.request.subject.is_case && findings.are_stale_reads();
        match self.attribution() {
            _ if matches!(self.symptom, Symptom::CompilerCrash(_)) => None,
            _ if !findings.mistakes.is_empty() && !is_meant && !self.symptom.is_of_compiler() => {
                Some(crate::Ending::Mistaken(findings.text.clone()))
            }
            _ if self.is_only_fusing => Some(crate::Ending::OpenPoint(
                "A device may round a multiplication and an addition as one, and that explains the difference.\n".into(),
            )),
            _ if findings.has_open_point => Some(crate::Ending::OpenPoint(findings.text.clone())),
            ref listed @ Attribution::Listed(_, ref defect) if !defect.is_defect() => {
                Some(crate::Ending::OpenPoint(listed.to_string()))
            }
            _ => None,
        }
    }

    pub fn ticket(mut self, platform: Platform) -> Result<(Ticket, Attribution, Vec<String>)> {
        self.bug.expectation = self.expectation();
        let standing = self.attribution();
        for known in self.known_trials(&platform) {
            if !self.trials.contains(&known) {
                self.trials.push(known);
            }
        }
        if !self.witness.findings.mistakes.is_empty() && !self.symptom.is_of_compiler() {
            self.caution("The result reads an old copy on purpose, so it needs a device with its own memory.");
        }
        if self.oracle.reference.is_none() {
            self.caution("The reference cannot build this program, so the result may have a mistake. Read it.");
        } else if self.witness.findings.has_gaps {
            self.caution("`accord check` could not check all of the result, so it may have a mistake. Read it.");
        } else if self.oracle.misses_unset_data() {
            self.caution("GCC's sanitizers could not run this program, so the result may read unset data. Read it.");
        }
        if self.witness.unset_reads.as_ref().is_some_and(|it| !it.is_empty()) {
            self.caution("The result's device code reads unset data. Give that data a value before you send it.");
        }
        if matches!(self.symptom, Symptom::Refusal(_))
            && self.request.goal.against.is_none()
            && standing == Attribution::New
        {
            self.caution("The compiler may be right to refuse these directives. Check them against the specification first.");
        }
        if self.bug.program.sources.len() > 1 {
            self.caution("The result has more than one source file.");
        }
        for (name, value) in self.secrets.distinctive() {
            if self.bug.program.code.sources.iter().any(|source| source.text.contains(value)) {
                self.cautions.push(format!(
                    "The source holds the value of {name}. Take it out before you send it."
                ));
            }
        }
        let mut ticket =
            Ticket::new(standing.title(&self.bug.program, &self.symptom), self.bug, platform);
        ticket.about = vec![account::of(&ticket.bug.program, &self.symptom, &self.witness)];
        ticket.about.extend(standing.deciding_sentence());
        ticket.notes = standing.to_string().lines().map(str::to_owned).collect();
        ticket.notes.extend(standing.reason().into_iter().chain(self.cautions.clone()));
        ticket.needless_flags = self.needless_flags;
        ticket.notes.push(format!(
            "Each step of the reduction was checked: {}.",
            self.oracle.guards(&self.witness).join("; ")
        ));
        ticket.rules = standing.rules(self.tools.home, &ticket.bug.program)?;
        ticket.expected = match ticket.bug.expectation {
            Expectation::Builds => "It compiles.\n".into(),
            _ => self.witness.right.quoted(),
        };
        (ticket.actual, ticket.control, ticket.trials) =
            (self.witness.tested.quoted(), self.control, self.trials);
        (ticket.has_case, ticket.sends_inputs) = (true, self.request.sends_inputs);
        Ok((ticket, standing, self.cautions))
    }
}
