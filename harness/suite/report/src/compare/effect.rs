//! What a move to another release does to the user of one program.

use super::ChangeKind;
use super::side::Side;
use accord_defects::DefectClass;

/// The harms that findings can show, the gravest first.
const HARMS: [DefectClass; 5] = [
    DefectClass::SilentlyWrong,
    DefectClass::Crash,
    DefectClass::RefusesValidCode,
    DefectClass::MissedError,
    DefectClass::OtherRule,
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effect {
    /// It has this harm now. Before, it had none or a milder one.
    Breaks(DefectClass),
    /// It had this harm, and has none now.
    Mends(DefectClass),
}

impl Effect {
    pub const NEWLY_SILENT: Self = Self::Breaks(DefectClass::SilentlyWrong);

    pub fn breaking() -> [Self; 5] {
        HARMS.map(Self::Breaks)
    }

    pub fn mending() -> [Self; 5] {
        HARMS.map(Self::Mends)
    }

    /// Each of the two kinds, under its title.
    pub fn kinds() -> [(&'static str, [Self; 5]); 2] {
        [("Breaks or makes worse", Self::breaking()), ("Mends", Self::mending())]
    }

    pub fn of(kind: ChangeKind, old: Side, new: Side) -> Option<Self> {
        if kind == ChangeKind::Chance || !old.is_judged() || !new.is_judged() {
            return None;
        }
        match (old.entry.harm, new.entry.harm) {
            (Some(was), None) => Some(Self::Mends(was)),
            (Some(was), Some(is)) if was <= is && kind != ChangeKind::Regression => None,
            (_, is) => is.map(Self::Breaks),
        }
    }

    pub fn harm(self) -> DefectClass {
        let (Self::Breaks(harm) | Self::Mends(harm)) = self;
        harm
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Breaks(_) => "breaks",
            Self::Mends(_) => "mends",
        }
    }

    /// For addresses.
    pub fn key(self) -> String {
        format!("{}-{}", self.verb(), self.harm().words().key)
    }

    /// The class of its badge.
    pub fn tone(self) -> &'static str {
        match self {
            Self::Breaks(harm) => harm.words().key,
            Self::Mends(_) => "fix",
        }
    }
}
