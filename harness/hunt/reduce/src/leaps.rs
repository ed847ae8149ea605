//! The large steps that come before the search: one trial may take away most of an application.

use crate::edit::{
    Kept, compute_constructs, host_calls, host_directives, isolate, prune, with_unrun_code,
    without_unrun,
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

/// An output statement in each procedure would change its stack frame, on which a crash may depend.
const MARKER: &str = "subroutine accord_mark(text)\ncharacter(*) :: text\nwrite(0, *) text\nend\n";

/// Of the marked places that were entered and not left, the innermost that had never been left before.
/// A program that stops after it goes as far as the crash. Failing that, it is the innermost.
fn unfinished_place(marks: &str) -> Option<usize> {
    let (mut entered, mut left) = (Vec::new(), HashSet::new());
    for mark in regex!(r"accord_(before|after)_(\d+)").captures_iter(marks) {
        let place: usize = mark[2].parse().ok()?;
        if &mark[1] == "before" {
            entered.push(place);
        } else if let Some(at) = entered.iter().rposition(|it| *it == place) {
            left.extend(entered.drain(at..));
        }
    }
    entered.iter().rfind(|it| !left.contains(it)).or(entered.last()).copied()
}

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
        let mut pruned = self.project.clone();
        prune(&mut pruned);
        // A program that still has unused code lost its symptom without it.
        if pruned == self.project {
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

    /// With `by_halves`, it spares the procedures whose unrun code the symptom needs, as it may through a frame's layout.
    fn drop_what_never_ran(&mut self, by_halves: bool) -> Result<bool> {
        let whole = self.project.clone();
        let lines = self.oracle.lines_run(&self.template.reproducer(&whole))?;
        // GCC warns of a function that is emptied, though nothing calls it.
        let parent = Witness { warnings: None, ..self.witness.clone() };
        let first = if self.oracle.symptom.is_crash() { Kept::Nothing } else { Kept::Branches };
        for kept in [first, Kept::Checks] {
            if self.adopt(without_unrun(&whole, &lines, kept, &[]), &parent)? {
                return Ok(true);
            }
        }
        let all = if by_halves { with_unrun_code(&whole, &lines) } else { Vec::new() };
        let mut spared = all.clone();
        let mut groups = Vec::from_iter(all.chunks(all.len().div_ceil(2).max(1)));
        while let Some(group) = groups.pop() {
            let fewer = Vec::from_iter(spared.iter().copied().filter(|it| !group.contains(it)));
            if self.adopt(without_unrun(&whole, &lines, first, &fewer), &parent)? {
                spared = fewer;
            } else if group.len() > 1 {
                groups.extend(group.chunks(group.len().div_ceil(2)));
            }
        }
        Ok(spared != all)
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

    /// The directive or call in which the tested compiler's program crashes. A form of it says where it is as it goes.
    fn place_of_crash(&mut self) -> Result<Option<Id>> {
        let places = [host_directives(&self.project), host_calls(&self.project)].concat();
        let mut marked = self.project.clone();
        for (number, id) in places.iter().enumerate() {
            for (side, is_after) in [("before", false), ("after", true)] {
                let mark = format!("accord_{side}_{number}");
                let fortran = format!("call accord_mark('{mark}')");
                let c = format!("fputs(\"{mark}\\n\", stderr)");
                insert(&mut marked, (*id, is_after), [&fortran, &c], "stdio");
            }
        }
        if marked.files.iter().any(|file| file.language == Language::Fortran) {
            marked.files.push(File::parse(MARKER, Language::Fortran.into()));
        }
        self.trials += 1;
        let behaviour = self.oracle.tested.try_out(&self.template.reproducer(&marked))?;
        let said = behaviour.run().map_or("", |run| &run.stderr);
        Ok(unfinished_place(said).and_then(|it| places.get(it).copied()))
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
        let has_dropped = self.drop_what_never_ran(false)?;
        if self.stop_early()? || !has_dropped {
            self.drop_what_never_ran(true)?;
        }
        self.isolate_construct()
    }
}

#[test]
fn the_place_of_a_crash_is_one_that_had_never_ended_before() {
    let place = |marks: &str| {
        unfinished_place(&marks.replace('+', "accord_before_").replace('-', "accord_after_"))
    };
    assert_eq!(place("+1 +2 -2 +3"), Some(3));
    assert_eq!(place("+1 +3 -3 -1 +2 +3"), Some(2));
    assert_eq!(place("+1 +2 -1 +1 +2"), Some(2));
    assert_eq!(place("+1 -1"), None);
}
