//! Whether the compiler is fit for use.

use super::avoid::Avoid;
use super::cautions::Caution;
use crate::text::counted;
use crate::view::{Category, Entry, Listed};
use accord_defects::DefectClass;
use std::fmt;

#[derive(Clone, Copy)]
enum Fitness {
    NoDevice,
    NothingJudged,
    /// So many programs break a rule in a way that no list has.
    Unexplained(usize),
    /// So many defects give wrong results.
    SilentlyWrong(usize),
    /// So many are listed as doing that now and then, and did not show.
    SilentAtTimes(usize),
    /// So many defects, none of them silent.
    Defects(usize),
    NoDefect,
}

pub(super) struct Conclusion {
    fitness: Fitness,
    /// Whether the run had a result that gives status 1.
    is_unexpected: bool,
    pub programs: usize,
    /// How many programs have each category that occurs, passes first.
    pub counts: Vec<(Category, usize)>,
    pub cautions: Vec<Caution>,
}

impl Conclusion {
    pub fn of(entries: &[&Entry], avoid: &Avoid, cautions: Vec<Caution>) -> Self {
        let count = |category| entries.iter().filter(|entry| entry.category == category).count();
        let mut counts: Vec<_> =
            Category::ALL.iter().map(|&category| (category, count(category))).collect();
        counts.retain(|(_, count)| *count > 0);
        counts.sort_by_key(|(category, _)| *category != Category::Pass);

        let mut defects = avoid.defects();
        defects.retain(|defect| defect.class().is_defect());
        let silent = avoid.count(DefectClass::SilentlyWrong);
        let unseen = avoid.unseen.iter().map(|problem| problem.defect.class());
        let silent_elsewhere = unseen.filter(|class| *class == DefectClass::SilentlyWrong).count();
        let fitness = if cautions.iter().any(|caution| matches!(caution, Caution::NoDevice)) {
            Fitness::NoDevice
        } else if count(Category::Skip) + count(Category::Error) == entries.len() {
            Fitness::NothingJudged
        } else if defects.iter().any(|defect| defect.listed == Listed::Nowhere) {
            Fitness::Unexplained(count(Category::Fail))
        } else if silent > 0 {
            Fitness::SilentlyWrong(silent)
        } else if silent_elsewhere > 0 {
            Fitness::SilentAtTimes(silent_elsewhere)
        } else if defects.is_empty() {
            Fitness::NoDefect
        } else {
            Fitness::Defects(defects.len())
        };
        let is_unexpected = entries.iter().any(|entry| entry.verdict.is_unexpected(false));
        Self { fitness, is_unexpected, programs: entries.len(), counts, cautions }
    }

    pub fn headline(&self) -> String {
        let defects = |count| counted(count, "defect", "defects");
        let is_partial = self.cautions.iter().any(Caution::is_gap);
        match (self.fitness, is_partial) {
            (Fitness::NoDevice, _) => "Not tested: nothing reached a device.".to_owned(),
            (Fitness::NothingJudged, _) => "Not tested: no program could be judged.".to_owned(),
            (Fitness::Unexplained(count), _) => format!(
                "Do not rely on it yet: {} in a way that nobody has explained.",
                counted(count, "program fails", "programs fail")
            ),
            (Fitness::SilentlyWrong(count), _) => format!(
                "Use with care: {} wrong results with no error.",
                counted(count, "defect gives", "defects give")
            ),
            (Fitness::SilentAtTimes(count), _) => format!(
                "Use with care: {} wrong results with no error at times, though not in this run.",
                counted(count, "listed defect gives", "listed defects give")
            ),
            (Fitness::Defects(count), true) => {
                format!("Only partly tested: {} so far, and no silent one.", defects(count))
            }
            (Fitness::Defects(count), false) => {
                format!("Fit for use with workarounds: {}, and no silent one.", defects(count))
            }
            (Fitness::NoDefect, true) => "Only partly tested: no defect so far.".to_owned(),
            (Fitness::NoDefect, false) => "Fit for use: no defect was found.".to_owned(),
        }
    }

    /// The class of its banner. Only a whole run with nothing to add is green.
    pub fn tone(&self) -> &'static str {
        let goes_wrong = self.counts.iter().any(|(category, _)| {
            matches!(category, Category::TooNew | Category::Allowed | Category::GoesWrong)
        });
        match self.fitness {
            Fitness::NoDefect if self.cautions.is_empty() && !self.is_unexpected && !goes_wrong => {
                "good"
            }
            Fitness::NoDefect | Fitness::Defects(_) => "wary",
            _ => "bad",
        }
    }

    /// What goes before the counts.
    pub fn opening(&self) -> String {
        let surprise = if self.is_unexpected { "Not as expected. " } else { "" };
        format!("{surprise}Of {},", counted(self.programs, "program", "programs"))
    }

    pub fn tally(&self) -> String {
        let parts: Vec<_> = self.counts.iter().map(|(category, n)| category.phrase(*n)).collect();
        format!("{} {}.", self.opening(), parts.join("; "))
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.headline(), self.tally())?;
        self.cautions.iter().try_for_each(|caution| write!(f, "\nWarning: {caution}"))
    }
}
