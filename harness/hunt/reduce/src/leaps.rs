//! The large steps that come before the search: one trial may take away most of an application.

mod marks;
mod probes;
mod statements;

use crate::Progress;
use crate::edit::{Kept, compute_constructs, isolate, prune, with_unrun_code, without_unrun};
use crate::search::Pruning;
use crate::syntax::{Id, Kind, Project};
use crate::template::Template;
use crate::trial::{Oracle, Symptom, Witness};
use accord_run::Result;
use marks::Marking;
use probes::Probe;
use statements::{Side, Statement};
use std::collections::BTreeMap;

/// A program with fewer statements is left to the search.
const LEAST_STATEMENTS: usize = 100;

type LinesRun = Vec<BTreeMap<usize, bool>>;

/// `project`, which ends after `place`.
fn stopping_after(project: &Project, place: Id) -> Project {
    let mut stopping = project.clone();
    let stop = Statement::stop().insert(&mut stopping, place, Side::After);
    // gcov has no count for what the compiler knows to be dead.
    if let Some((nodes, index)) = stop.and_then(|stop| stopping.place_of(stop)) {
        let dead = nodes[index + 1..]
            .iter()
            .take_while(|it| !matches!(it.kind, Kind::Label | Kind::Contains));
        nodes.drain(index + 1..index + 1 + dead.count());
    }
    stopping
}

pub(crate) struct Leaps<'a> {
    pub oracle: &'a mut Oracle,
    pub template: &'a Template<'a>,
    pub project: Project,
    pub witness: Witness,
    /// Off if the symptom goes with the unused code.
    pub pruning: Pruning,
    /// The procedure in which the symptom arises, unless that is a wrong value.
    pub focus: Option<Id>,
    pub trials: usize,
    /// Called with each smaller program.
    pub report: &'a dyn Fn(&Project, usize) -> Result<()>,
    pub progress: &'a dyn Fn(Progress),
}

impl Leaps<'_> {
    fn marking(&self) -> Marking<'_> {
        Marking { oracle: self.oracle, template: self.template, project: &self.project }
    }

    /// Takes `candidate` if it has the symptom. `parent` says what it may have besides.
    fn adopt_within(&mut self, mut candidate: Project, parent: &Witness) -> Result<bool> {
        if self.pruning == Pruning::WithEachEdit {
            prune(&mut candidate);
        }
        if candidate == self.project {
            return Ok(false);
        }
        self.trials += 1;
        let reproducer = self.template.reproducer(&candidate);
        let Some(witness) = self.oracle.judge(&reproducer, parent)? else { return Ok(false) };
        (self.project, self.witness) = (candidate, witness);
        (self.report)(&self.project, self.trials).map(|()| true)
    }

    fn adopt(&mut self, candidate: Project) -> Result<bool> {
        self.adopt_within(candidate, &self.witness.clone())
    }

    /// GCC warns of a function that is emptied, though nothing calls it.
    fn adopt_emptied(&mut self, candidate: Project) -> Result<bool> {
        self.adopt_within(candidate, &Witness { warnings: None, ..self.witness.clone() })
    }

    fn lines_run(&self) -> Result<LinesRun> {
        self.oracle.lines_run(&self.template.reproducer(&self.project))
    }

    fn least_kept(&self) -> Kept {
        if self.oracle.symptom.needs_values() { Kept::Branches } else { Kept::Nothing }
    }

    fn drop_what_never_ran(&mut self, lines: &LinesRun) -> Result<bool> {
        for kept in [self.least_kept(), Kept::Checks] {
            if self.adopt_emptied(without_unrun(&self.project, lines, kept, &[]))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// It spares the procedures whose unrun code the symptom needs, as it may through a frame's layout.
    fn drop_what_never_ran_by_halves(&mut self, lines: &LinesRun) -> Result<()> {
        let whole = self.project.clone();
        let all = with_unrun_code(&whole, lines);
        let mut spared = all.clone();
        let mut groups = Vec::from_iter(all.chunks(all.len().div_ceil(2).max(1)));
        while let Some(group) = groups.pop() {
            let fewer = Vec::from_iter(spared.iter().copied().filter(|it| !group.contains(it)));
            if self.adopt_emptied(without_unrun(&whole, lines, self.least_kept(), &fewer))? {
                spared = fewer;
            } else if group.len() > 1 {
                groups.extend(group.chunks(group.len().div_ceil(2)));
            }
        }
        Ok(())
    }

    /// Halves the set of constructs on the device, the earlier half first, for as long as the symptom stays.
    fn isolate_construct(&mut self) -> Result<()> {
        let all = compute_constructs(&self.project);
        let mut kept = &all[..];
        let whole = isolate(&self.project, kept);
        if whole != self.project && !self.adopt(whole)? {
            return Ok(());
        }
        'halving: while kept.len() > 1 {
            let (first, second) = kept.split_at(kept.len() / 2);
            for half in [first, second] {
                if self.adopt(isolate(&self.project, half))? {
                    kept = half;
                    continue 'halving;
                }
            }
            break;
        }
        Ok(())
    }

    fn focus_on(&mut self, place: Id) {
        let procedure = self.project.procedure_around(place).map(|it| it.id);
        self.focus = procedure.filter(|it| self.project.is_outside_main(*it));
    }

    /// Ends the program as soon as it has shown the symptom. The rest then never runs.
    fn stop_early(&mut self) -> Result<()> {
        self.trials += 1;
        let place = match &self.witness.symptom {
            Symptom::Output(line) => self.marking().place_of_output(line)?,
            other if other.is_crash() => self.marking().place_of_crash()?,
            _ => None,
        };
        let Some(place) = place else { return Ok(()) };
        if self.witness.symptom.is_crash() {
            self.focus_on(place);
        }
        self.adopt(stopping_after(&self.project, place)).map(drop)
    }

    /// Ends the program at the first probe that fails. That becomes the symptom, if the same workaround cures both.
    fn stop_at_cause(&mut self) -> Result<bool> {
        if self.oracle.cure.is_none() {
            return Ok(false);
        }
        let (probes, is_wanted): (_, fn(&Symptom) -> bool) = match self.oracle.symptom.is_crash() {
            true => (Probe::after_calls(&self.project), Symptom::is_crash),
            false => (Probe::after_updates(&self.project), Symptom::is_failed_check),
        };
        if probes.is_empty() {
            return Ok(false);
        }
        self.trials += 1;
        let (probe, mut probed) = (self.marking().first_failing(probes)?, self.project.clone());
        let Some(check) = probe.and_then(|it| it.insert(&mut probed)) else { return Ok(false) };
        let candidate = stopping_after(&probed, check);
        self.trials += 1;
        let reproducer = self.template.reproducer(&candidate);
        let Some(witness) = self.oracle.judge_for(&reproducer, &self.witness, is_wanted)? else {
            return Ok(false);
        };
        (self.progress)(Progress::Note(format!(
            "keeping an earlier symptom of the same defect: {}",
            witness.symptom
        )));
        self.oracle.symptom = witness.symptom.clone();
        (self.project, self.witness, self.pruning) = (candidate, witness, Pruning::WithEachEdit);
        Ok(true)
    }

    /// An interruption leaves what has been done.
    pub fn run(&mut self) -> Result<()> {
        if self.project.all().count() < LEAST_STATEMENTS {
            return Ok(());
        }
        let is_of_compiler = self.oracle.symptom.is_of_compiler();
        if !is_of_compiler && !self.stop_at_cause()? {
            self.stop_early()?;
        }
        let lines = self.lines_run()?;
        if !self.drop_what_never_ran(&lines)? && !is_of_compiler {
            self.drop_what_never_ran_by_halves(&lines)?;
        }
        self.isolate_construct()?;
        if let ([only], true) = (&compute_constructs(&self.project)[..], is_of_compiler) {
            self.focus_on(*only);
        }
        Ok(())
    }
}
