//! What to avoid: a run's defects by what they did, the gravest first.

use crate::text::{counted, filter_link, listed};
use crate::view::{DefectView, Entry, language_name};
use accord_defects::DefectClass;
use accord_events::Language;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A defect, and the programs to which it did one kind of harm.
pub(super) struct Problem {
    pub defect: DefectView,
    shown_by: usize,
    /// The programs that it spared by luck.
    escaped_by: usize,
    languages: BTreeSet<Language>,
}

pub(super) struct Class {
    pub harm: DefectClass,
    pub problems: Vec<Problem>,
    /// Those to which one of its defects did this.
    programs: usize,
}

pub(super) struct Avoid {
    /// A defect that crashes one program and spoils the values of another is in both classes.
    pub classes: Vec<Class>,
    /// The defects that come and go, and showed in no program.
    pub unseen: Vec<Problem>,
}

impl Problem {
    /// `sightings` are of one defect.
    fn new(sightings: &[Sighting], shown_by: usize, escaped_by: usize) -> Option<Self> {
        let (_, defect) = sightings.iter().min_by_key(|(_, defect)| defect.harm)?;
        let languages = sightings.iter().filter_map(|(entry, _)| entry.id.language()).collect();
        Some(Self { defect: (*defect).clone(), shown_by, escaped_by, languages })
    }

    /// Such as `3 programs in C and C++`.
    pub fn extent(&self) -> String {
        let languages: Vec<_> = self.languages.iter().copied().map(language_name).collect();
        let count = if self.shown_by > 0 { self.shown_by } else { self.escaped_by };
        format!("{} in {}", counted(count, "program", "programs"), listed(&languages))
    }

    pub fn link(&self) -> String {
        let defect = ("defect", self.defect.name.as_str());
        match self.shown_by {
            0 => filter_link(&[defect]),
            _ => filter_link(&[("class", self.defect.class().words().key), defect]),
        }
    }

    /// What it does, where the heading above it does not say.
    pub fn harm(&self) -> Option<DefectClass> {
        (self.shown_by == 0 || !self.defect.class().is_defect()).then_some(self.defect.harm)
    }

    pub fn luck(&self) -> Option<String> {
        (self.shown_by > 0 && self.escaped_by > 0).then(|| {
            let spared = counted(self.escaped_by, "more program", "more programs");
            format!("It comes and goes: {spared} passed by luck.")
        })
    }
}

impl Class {
    /// Such as `20 defects in 34 programs`.
    pub fn extent(&self) -> String {
        let (one, many) =
            if self.harm.is_defect() { ("defect", "defects") } else { ("entry", "entries") };
        let defects = counted(self.problems.len(), one, many);
        format!("{defects} in {}", counted(self.programs, "program", "programs"))
    }

    /// Whether it is short enough not to be folded away.
    pub fn is_short(&self) -> bool {
        self.problems.len() <= 5
    }
}

type Sighting<'a> = (&'a Entry, &'a DefectView);

fn by_name<'a>(all: impl Iterator<Item = Sighting<'a>>) -> BTreeMap<&'a str, Vec<Sighting<'a>>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    all.for_each(|sighting| groups.entry(sighting.1.name.as_str()).or_default().push(sighting));
    groups
}

impl Avoid {
    pub const UNSEEN_HEADING: &str = "Did not show in this run";
    pub const UNSEEN_MEANING: &str = "These come and go. Each has the harm that its list gives it.";

    pub fn of(entries: &[&Entry]) -> Self {
        let shown = || entries.iter().flat_map(|&it| it.defects.iter().map(move |own| (it, own)));
        let escaped = entries.iter().flat_map(|&it| it.escaped().iter().map(move |own| (it, own)));
        let mut escaped = by_name(escaped);
        let class = |harm| {
            let ours = || shown().filter(|(_, defect)| defect.class() == harm);
            let problem = |(name, all): (&str, Vec<_>)| {
                Problem::new(&all, all.len(), escaped.remove(name).map_or(0, |it| it.len()))
            };
            let mut problems: Vec<_> = by_name(ours()).into_iter().filter_map(problem).collect();
            problems.sort_by_key(|it| (it.defect.harm, it.defect.listed, Reverse(it.shown_by)));
            let programs = ours().map(|(entry, _)| &entry.id).collect::<BTreeSet<_>>().len();
            (programs > 0).then_some(Class { harm, problems, programs })
        };
        let classes = DefectClass::ALL.iter().copied().filter_map(class).collect();
        let unseen = escaped.values().filter_map(|all| Problem::new(all, 0, all.len())).collect();
        Self { classes, unseen }
    }

    pub fn is_empty(&self) -> bool {
        self.classes.is_empty() && self.unseen.is_empty()
    }

    /// Each once, in its gravest class.
    pub fn defects(&self) -> Vec<&DefectView> {
        let problems = self.classes.iter().flat_map(|class| &class.problems).chain(&self.unseen);
        let mut names = BTreeSet::new();
        problems.map(|it| &it.defect).filter(|defect| names.insert(&defect.name)).collect()
    }

    /// How many defects did this harm in the run.
    pub fn count(&self, harm: DefectClass) -> usize {
        self.classes.iter().find(|class| class.harm == harm).map_or(0, |it| it.problems.len())
    }
}
