//! The large steps that come before the search: one trial may take away most of an application.

use crate::edit::{
    Kept, compute_constructs, host_calls, host_directives, isolate, prune, without_unrun,
};
use crate::syntax::{File, Id, Kind, Node, Project, Words, lex_as};
use crate::template::Template;
use crate::trial::{Oracle, Symptom, Witness};
use accord_events::Language;
use accord_run::Result;
use regex::regex;
use std::collections::HashSet;

/// A program with fewer statements is left to the search.
const LEAST_STATEMENTS: usize = 100;

/// Puts a statement before or after a node. `texts` are its words in Fortran and in C, where it needs `header`.
fn insert(project: &mut Project, (id, is_after): (Id, bool), texts: [&str; 2], header: &str) {
    let Some(file) = project.files.iter_mut().find(|file| file.all().any(|it| it.id == id)) else {
        return;
    };
    let language = file.language;
    let has_it = |it: &Node| it.kind == Kind::Preprocessor && it.head.spelling().contains(header);
    if language != Language::Fortran && !file.nodes.iter().any(has_it) {
        file.nodes
            .splice(0..0, File::parse(&format!("#include <{header}.h>\n"), language.into()).nodes);
    }
    let words = lex_as(texts[usize::from(language != Language::Fortran)], language);
    if let Some((nodes, index)) = project.place_of(id) {
        nodes.insert(index + usize::from(is_after), Node::new(Kind::Statement, words));
    }
}

pub(crate) struct Leaps<'a> {
    pub oracle: &'a Oracle,
    pub template: &'a Template<'a>,
    pub project: Project,
    pub witness: Witness,
    pub trials: usize,
    /// Called with each smaller program.
    pub report: &'a dyn Fn(&Project, usize) -> Result<()>,
}

impl Leaps<'_> {
    /// Takes `candidate` if it has the symptom. `parent` says what it may have besides.
    fn adopt(&mut self, mut candidate: Project, parent: &Witness) -> Result<bool> {
        prune(&mut candidate);
        if candidate == self.project {
            return Ok(false);
        }
        self.trials += 1;
        let reproducer = self.template.reproducer(&candidate);
        let Some(witness) = self.oracle.judge(&reproducer, parent)? else { return Ok(false) };
        (self.project, self.witness) = (candidate, witness);
        (self.report)(&self.project, self.trials).map(|()| true)
    }

    fn drop_what_never_ran(&mut self) -> Result<bool> {
        let lines = self.oracle.lines_run(&self.template.reproducer(&self.project))?;
        // GCC warns of a function that is emptied, though nothing calls it.
        let parent = Witness { warnings: None, ..self.witness.clone() };
        let first = if self.oracle.symptom.is_crash() { Kept::Nothing } else { Kept::Branches };
        for kept in [first, Kept::Checks] {
            if self.adopt(without_unrun(&self.project, &lines, kept), &parent)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Halves the set of constructs on the device, the earlier half first, for as long as the symptom stays.
    fn isolate_construct(&mut self) -> Result<()> {
        let all = compute_constructs(&self.project);
        let mut kept = &all[..];
        let whole = isolate(&self.project, kept);
        if whole != self.project && !self.adopt(whole, &self.witness.clone())? {
            return Ok(());
        }
        'halving: while kept.len() > 1 {
            let (first, second) = kept.split_at(kept.len() / 2);
            for half in [first, second] {
                if self.adopt(isolate(&self.project, half), &self.witness.clone())? {
                    kept = half;
                    continue 'halving;
                }
            }
            break;
        }
        Ok(())
    }

    /// The directive in which the tested compiler's program crashes. A form of it says where it is as it goes.
    fn place_of_crash(&mut self) -> Result<Option<Id>> {
        let (directives, mut marked) = (host_directives(&self.project), self.project.clone());
        for (number, (id, _)) in directives.iter().enumerate() {
            for (side, is_after) in [("before", false), ("after", true)] {
                let mark = format!("accord_{side}_{number}");
                let (fortran, c) =
                    (format!("write(0, *) '{mark}'"), format!("fputs(\"{mark}\\n\", stderr)"));
                insert(&mut marked, (*id, is_after), [&fortran, &c], "stdio");
            }
        }
        self.trials += 1;
        let behaviour = self.oracle.tested.try_out(&self.template.reproducer(&marked))?;
        let said = behaviour.run().map_or("", |run| &run.stderr);
        let last = regex!(r"accord_(before|after)_(\d+)").captures_iter(said).last();
        Ok(last.and_then(|last| {
            let (id, around) = directives.get(last[2].parse::<usize>().ok()?)?;
            // After one directive, and before the next, only the end of a region can crash.
            if &last[1] == "before" { Some(*id) } else { *around }
        }))
    }

    /// The first statement that ends for the first time after the right program has printed `line`.
    fn place_of_output(&mut self, line: &str) -> Result<Option<Id>> {
        let Some(reference) = &self.oracle.reference else { return Ok(None) };
        let (calls, mut marked) = (host_calls(&self.project), self.project.clone());
        for (number, id) in calls.iter().enumerate() {
            let mark = format!("accord_after_{number}");
            let (fortran, c) = (format!("print *, '{mark}'"), format!("puts(\"{mark}\")"));
            insert(&mut marked, (*id, true), [&fortran, &c], "stdio");
        }
        self.trials += 1;
        let behaviour = reference.check(&self.template.reproducer(&marked))?.behaviour;
        let Some((before, after)) = behaviour.stdout().split_once(line) else { return Ok(None) };
        let marks = |text| {
            regex!(r"accord_after_(\d+)").captures_iter(text).filter_map(|it| it[1].parse().ok())
        };
        let earlier = HashSet::<usize>::from_iter(marks(before));
        Ok(marks(after).find(|it| !earlier.contains(it)).and_then(|it| calls.get(it).copied()))
    }

    /// Ends the program as soon as it has shown the symptom. The rest then never runs.
    fn stop_early(&mut self) -> Result<bool> {
        let place = match self.witness.symptom.clone() {
            Symptom::Output(line) => self.place_of_output(&line)?,
            other if other.is_crash() => self.place_of_crash()?,
            _ => None,
        };
        let Some(place) = place else { return Ok(false) };
        let mut candidate = self.project.clone();
        insert(&mut candidate, (place, true), ["stop", "exit(0)"], "stdlib");
        // It weighs more than its parent, until what follows has gone.
        self.adopt(Project::new(candidate.files), &self.witness.clone())
    }

    /// An interruption leaves what has been done.
    pub fn run(&mut self) -> Result<()> {
        if self.project.all().count() < LEAST_STATEMENTS || self.oracle.symptom.is_of_compiler() {
            return Ok(());
        }
        self.drop_what_never_ran()?;
        if self.stop_early()? {
            self.drop_what_never_ran()?;
        }
        self.isolate_construct()
    }
}
