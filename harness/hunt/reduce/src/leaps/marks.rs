//! Finds where a symptom arises, with a form of the program that says where it is as it goes.

use super::probes::Probe;
use super::statements::{Side, Statement};
use crate::edit::{host_calls, host_directives};
use crate::syntax::{File, Id, Project};
use crate::template::Template;
use crate::trial::Oracle;
use accord_events::Language;
use accord_run::Result;
use regex::regex;
use std::collections::HashSet;

/// An output statement in each procedure would change its stack frame, on which a crash may depend.
const MARKER: &str = "subroutine accord_mark(text)\ncharacter(*) :: text\nwrite(0, *) text\nend\n";

fn mark_around(project: &mut Project, id: Id, number: usize) {
    for (word, side) in [("before", Side::Before), ("after", Side::After)] {
        Statement::mark(&format!("accord_{word}_{number}")).insert(project, id, side);
    }
}

fn passed(text: &str) -> impl Iterator<Item = usize> {
    regex!(r"accord_after_(\d+)").captures_iter(text).filter_map(|it| it[1].parse().ok())
}

/// The marked places of a run, by their numbers.
#[derive(Default)]
struct Marks {
    /// Those that were entered and not left, the outermost first.
    unfinished: Vec<usize>,
    ever_left: HashSet<usize>,
}

impl Marks {
    fn read(text: &str) -> Self {
        let mut marks = Self::default();
        for mark in regex!(r"accord_(before|after)_(\d+)").captures_iter(text) {
            let Ok(place) = mark[2].parse() else { continue };
            if &mark[1] == "before" {
                marks.unfinished.push(place);
            } else if let Some(at) = marks.unfinished.iter().rposition(|it| *it == place) {
                marks.ever_left.extend(marks.unfinished.drain(at..));
            }
        }
        marks
    }

    fn innermost(&self) -> Option<usize> {
        self.unfinished.last().copied()
    }

    /// The innermost that had never been left before. A program that stops after it goes as far as the crash.
    fn place_to_stop(&self) -> Option<usize> {
        self.unfinished
            .iter()
            .rfind(|it| !self.ever_left.contains(it))
            .copied()
            .or(self.innermost())
    }
}

pub(super) struct Marking<'a> {
    pub oracle: &'a Oracle,
    pub template: &'a Template<'a>,
    pub project: &'a Project,
}

impl Marking<'_> {
    fn marks_of_tested(&self, mut marked: Project) -> Result<Marks> {
        if marked.files.iter().any(|file| file.language == Language::Fortran) {
            marked.files.push(File::parse(MARKER, Language::Fortran.into()));
        }
        let behaviour = self.oracle.tested.try_out(&self.template.reproducer(&marked))?;
        Ok(Marks::read(behaviour.run().map_or("", |run| &run.stderr)))
    }

    /// The directive or call in which the tested compiler's program crashes.
    pub fn place_of_crash(&self) -> Result<Option<Id>> {
        let places = [host_directives(self.project), host_calls(self.project)].concat();
        let mut marked = self.project.clone();
        places.iter().enumerate().for_each(|(number, id)| mark_around(&mut marked, *id, number));
        Ok(self.marks_of_tested(marked)?.place_to_stop().and_then(|it| places.get(it).copied()))
    }

    /// The first statement that ends for the first time after the right program has printed `line`.
    pub fn place_of_output(&self, line: &str) -> Result<Option<Id>> {
        let Some(reference) = &self.oracle.reference else { return Ok(None) };
        let (calls, mut marked) = (host_calls(self.project), self.project.clone());
        for (number, id) in calls.iter().enumerate() {
            Statement::print(&format!("accord_after_{number}")).insert(
                &mut marked,
                *id,
                Side::After,
            );
        }
        let behaviour = reference.check(&self.template.reproducer(&marked))?.behaviour;
        let Some((before, after)) = behaviour.stdout().split_once(line) else { return Ok(None) };
        let earlier = HashSet::<usize>::from_iter(passed(before));
        Ok(passed(after).find(|it| !earlier.contains(it)).and_then(|it| calls.get(it).copied()))
    }

    /// The first of `probes` to fail with the tested compiler.
    pub fn first_failing(&self, probes: Vec<Probe>) -> Result<Option<Probe>> {
        let mut marked = self.project.clone();
        let checks = Vec::from_iter(probes.iter().map(|it| it.insert(&mut marked)));
        for (number, check) in checks.into_iter().enumerate() {
            check.into_iter().for_each(|it| mark_around(&mut marked, it, number));
        }
        Ok(self.marks_of_tested(marked)?.innermost().and_then(|it| probes.get(it).cloned()))
    }
}

#[test]
fn the_place_of_a_crash_is_one_that_had_never_ended_before() {
    let place = |marks: &str| {
        Marks::read(&marks.replace('+', "accord_before_").replace('-', "accord_after_"))
            .place_to_stop()
    };
    assert_eq!(place("+1 +2 -2 +3"), Some(3));
    assert_eq!(place("+1 +3 -3 -1 +2 +3"), Some(2));
    assert_eq!(place("+1 +2 -1 +1 +2"), Some(2));
    assert_eq!(place("+1 -1"), None);
}
