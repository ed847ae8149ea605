//! What the comparison says of one program in a pair of runs.

use super::behaviour::trace_diff;
use super::caveats::Edit;
use super::change::{Change, ChangeKind};
use super::effect::Effect;
use super::heading::Heading;
use super::side::Side;
use crate::text::DiffLine;
use crate::view::{Category, DefectView, Entry, failures};
use accord_defects::DefectClass;
use accord_engine::cause::without_addresses;

/// Each array is for the older run, then the newer.
#[derive(Clone, PartialEq)]
pub(super) struct Row {
    pub heading: Heading,
    /// The defect that came, went or stayed.
    pub defect: Option<DefectView>,
    pub categories: [Option<Category>; 2],
    pub harms: [Option<DefectClass>; 2],
    pub is_judged: [bool; 2],
    pub effect: Option<Effect>,
    pub edit: Option<Edit>,
    pub text: String,
    /// For a change in behaviour, where the traces differ.
    pub diff: Vec<DiffLine>,
    pub blocks: bool,
}

/// The gravest defect of `ours` that `theirs` lacks, or else its gravest.
fn distinctive_defect(ours: &Entry, theirs: &Entry) -> Option<DefectView> {
    let is_shared = |defect: &DefectView| theirs.defects.iter().any(|it| it.name == defect.name);
    ours.defects.iter().find(|defect| !is_shared(defect)).or(ours.defects.first()).cloned()
}

impl Row {
    fn plain(heading: Heading, old: Option<Side>, new: Option<Side>) -> Self {
        let evidence = old.and_then(|side| side.evidence).zip(new.and_then(|side| side.evidence));
        Self {
            heading,
            defect: None,
            categories: [old, new].map(|side| Some(side?.entry.category)),
            harms: [old, new].map(|side| side?.entry.harm),
            is_judged: [old, new].map(|side| side.is_some_and(Side::is_judged)),
            effect: None,
            edit: evidence.and_then(|(old, new)| Edit::between(&old.program, &new.program)),
            text: new.or(old).map(|side| side.entry.headline()).unwrap_or_default(),
            diff: Vec::new(),
            blocks: false,
        }
    }

    /// `None` if neither run has the program.
    pub fn of(old: Option<Side>, new: Option<Side>, strict: bool) -> Option<Self> {
        let plain = |heading| Self::plain(heading, old, new);
        let (old, new) = match (old, new) {
            (None, None) => return None,
            (Some(old), Some(new)) => (old, new),
            _ => return Some(plain(Heading::OneRun)),
        };
        let (was, is) = (old.entry, new.entry);
        let Some(Change { kind, text, blocks }) = Change::between(old, new, strict) else {
            return Some(match failures(new.outcome).first() {
                Some(gravest) if is.counted_harm().is_some() => Self {
                    defect: is.defects.first().cloned(),
                    text: without_addresses(&gravest.symptom()),
                    ..plain(Heading::StillBroken)
                },
                _ => plain(Heading::Same),
            });
        };
        let traces = old.evidence.zip(new.evidence).filter(|_| kind == ChangeKind::Behaviour);
        Some(Self {
            defect: distinctive_defect(is, was).or_else(|| distinctive_defect(was, is)),
            effect: Effect::of(kind, old, new),
            text,
            diff: traces.map(|(old, new)| trace_diff(old, new)).unwrap_or_default(),
            blocks,
            ..plain(Heading::Change(kind))
        })
    }

    /// The harm that it has or, if that is gone, had.
    pub fn harm(&self) -> Option<DefectClass> {
        self.harms[1].or(self.harms[0]).filter(|_| self.heading != Heading::Same)
    }

    pub fn is_mended(&self) -> bool {
        matches!(self.effect, Some(Effect::Mends(_)))
    }

    /// The harm that it had, if it has another now.
    pub fn former_harm(&self) -> Option<DefectClass> {
        self.harms[0].filter(|was| self.harms[1].is_some_and(|is| is != *was))
    }
}
