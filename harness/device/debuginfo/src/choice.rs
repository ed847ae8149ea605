//! Chooses among the variables that reach a range of bytes.

use crate::path::{Path, THIS};
use crate::query::{Candidate, Evidence, Query, REACHES};
use crate::roots::{Root, Roots};
use crate::search::Search;

/// How far below the range a pointer may point if nothing speaks for it but its name.
const FARTHEST_GUESS: u64 = 1 << 20;

impl<'a> Query<'a> {
    pub(crate) fn answer(&'a self, roots: &Roots<'a>) -> Option<String> {
        let is_written = |name: &str, language| name == THIS || self.mentions(name, language);
        let mut guess = None;
        if !self.preferred.is_empty() {
            for group in roots.groups(&is_written) {
                match self.best_of(&group).filter(|best| self.is_preferred(&best.path)) {
                    Some(best) if best.is_sure() => return Some(best.path.text()),
                    best => guess = self.better(guess, best),
                }
            }
        }
        let sure = self.first_sure(roots.groups(&|_, _| true));
        let guess = guess.filter(|guess| match &sure {
            Some(sure) => sure.reaches_down_to(guess.elements.address),
            None => self.range.start.saturating_sub(guess.elements.address) <= FARTHEST_GUESS,
        });
        Some(guess.or(sure)?.path.text())
    }

    pub(crate) fn answer_in_first_frame(&'a self, roots: &Roots<'a>) -> Option<String> {
        Some(self.first_sure(roots.locals(1, &|_, _| true))?.path.text())
    }

    fn first_sure(&'a self, mut groups: impl Iterator<Item = Vec<Root<'a>>>) -> Option<Candidate> {
        groups.find_map(|group| self.best_of(&group).filter(Candidate::is_sure))
    }

    fn best_of(&'a self, group: &[Root<'a>]) -> Option<Candidate> {
        let search = |root: &Root<'a>| {
            let path = Path { language: root.language, root: root.name, steps: Vec::new() };
            Search::new(self, root.context, path)
        };
        let mut best = None;
        for root in group {
            best = self.better(best, search(root).inside(root.of, root.address));
        }
        if best.as_ref().is_some_and(|best| best.evidence == Evidence::Bounds) {
            return best;
        }
        let inside = best;
        let mut best = None;
        for reach in REACHES {
            self.reach.set(reach);
            self.has_skipped.set(false);
            best = inside.clone();
            // Of two equal pointers, the earlier may be to a block that was freed and then given out again.
            for root in group.iter().rev().filter(|root| root.of.has_pointers) {
                self.begin_variable();
                best = self.better(best, search(root).behind(root.of, root.address));
            }
            if !self.has_skipped.get() || best.as_ref().is_some_and(Candidate::is_final) {
                break;
            }
        }
        let rows = best.iter().filter(|best| best.is_sure()).flat_map(|best| &best.rows);
        self.last_rows.borrow_mut().extend(rows.map(|row| (row.table, row.number)));
        best
    }
}
