//! Gives the arrays of a finished model other homes, and its counters other forms.

use super::Builder;
use crate::loop_nest::clauses::Clauses;
use crate::loop_nest::model::{Role, Statement, VariableId};
use crate::loop_nest::number::Type;
use crate::loop_nest::placement::{Counting, Home};
use crate::loop_nest::walk::statements;
use accord_events::Language;
use std::iter::repeat_n;

/// It needs more than 32 bits. Its lower half is long too, so a compiler that keeps only that gives wrong values and no time-out.
const LONG_STEP: i64 = (5 << 30) + 1;

/// A loop that starts a little below this power of two crosses it.
const fn below(power: u32) -> i64 {
    (1 << power) - 8
}

impl Builder<'_> {
    pub(super) fn place_variables(&mut self) {
        let clauses = Clauses::of(&self.model);
        for &id in &clauses.used {
            let (role, is_array) = (self.model[id].role, !self.model[id].extents.is_empty());
            match role {
                Role::Index if self.chance(30) => self.choose_counting(id),
                Role::Input | Role::Output | Role::Reduced { .. } if is_array => {
                    if self.chance(40) {
                        self.choose_home(id);
                    }
                    let is_passed = clauses.is_passed(id) && self.model[id].home != Home::Global;
                    if !is_passed && !self.is_tally(id) && self.chance(30) {
                        self.add_margins(id);
                    }
                }
                _ => {}
            }
        }
    }

    fn choose_counting(&mut self, id: VariableId) {
        if self.model.language != Language::Fortran && self.chance(25) {
            (self.model[id].ty, self.model[id].counting) = (Some(Type::Int32), Counting::Pointer);
            return;
        }
        if self.model[id].ty == Some(Type::Int16) || self.chance(25) {
            self.model[id].ty = Some(Type::Int64);
        }
        let (origins, longest): (&[i64], _) = match self.model[id].ty {
            Some(Type::Int32) => (&[0, below(16), 1_500_000_000, -2_000_000_000], 1_000_003),
            Some(Type::Uint32) => (&[below(31), 3_000_000_000], 1_000_003),
            Some(Type::Int64) => (&[0, below(31), below(32), -(1 << 40)], LONG_STEP),
            _ => (&[1 << 40, 1 << 62], LONG_STEP),
        };
        let origin = self.pick(origins);
        let scale = self.pick(&[if origin == 0 { 1000 } else { 1 }, 65_537, longest]);
        self.model[id].counting = Counting::Stretched { origin, scale };
    }

    fn choose_home(&mut self, id: VariableId) {
        let is_reduced = self.model[id].is_reducible();
        let homes: &[Home] = match self.model.language {
            Language::Fortran if is_reduced => &[Home::Allocatable],
            Language::Fortran => &[Home::Global, Home::Pointer, Home::Allocatable],
            _ if is_reduced => &[Home::Pointer],
            _ => &[Home::Global, Home::Pointer],
        };
        self.model[id].home = self.pick(homes);
    }

    /// A ticket is its subscript as it is, so in C it must start at 0.
    fn is_tally(&self, id: VariableId) -> bool {
        let counts_in_it = |it| matches!(it, &Statement::Capture { tally, .. } if tally == id);
        statements(&self.model.body).into_iter().any(counts_in_it)
    }

    /// Makes the array a section of a larger one, whose other elements must stay 0.
    fn add_margins(&mut self, id: VariableId) {
        let [before, after] = [(); 2].map(|()| self.rng.usize(0..=2));
        let variable = &mut self.model[id];
        let slowest = &mut variable.extents[0];
        let row = variable.initial.len() / slowest.len as usize;
        variable.section = Some(*slowest);
        slowest.lower -= before as i32;
        slowest.len += (before + after) as i32;
        variable.initial.splice(..0, repeat_n(0, before * row));
        variable.initial.extend(repeat_n(0, after * row));
    }
}
