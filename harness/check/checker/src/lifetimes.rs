//! Host memory that is freed, or leaves its scope.

use crate::checker::Checker;
use crate::chunks::{overlap, pieces};
use crate::host::chunk;
use crate::places::Place;
use crate::report::Use;
use accord_records::{Accessor, Problem};
use std::ops::Range;

impl Checker {
    /// Host memory is freed. `at` is `None` if it leaves its scope.
    pub fn end_life(&mut self, range: &Range<u64>, at: Option<Place>) {
        let shadowed: Vec<_> =
            pieces(range).filter_map(|it| Some((chunk(it.start)?, it))).collect();
        let mut numbers: Vec<_> = shadowed.iter().flat_map(|it| it.0.mappings.clone()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        self.host.excused.retain(|it| overlap(it, range).is_none());
        while let Some((&start, _)) = self.host.attached.range(range.clone()).next() {
            self.host.attached.remove(&start);
        }
        shadowed.into_iter().for_each(|(chunk, piece)| chunk.clean(&piece));
        if !self.order.is_idle() {
            self.await_host(range, Accessor::HostFree, true, |_| {
                Use::at(at.unwrap_or_else(Place::of_caller))
            });
        }
        for number in numbers {
            let mapping = self.mappings[number].clone();
            if overlap(&mapping.host, range).is_none() {
                continue;
            } else if mapping.shift == 0 {
                self.unshare(number);
                continue;
            }
            self.break_mapping(number);
            if !mapping.is_declared {
                let problem = if at.is_some() { Problem::Freed } else { Problem::LeftScope };
                self.report(&mapping.cause(problem), Use::at(at.unwrap_or(mapping.place)));
            }
        }
        self.tidy(range);
    }

    /// Ends the variables of calls that are this deep, or deeper. Those of the main program may stay mapped.
    pub fn end_scope(&mut self, depth: usize) {
        let ended: Vec<_> = self.host.on_stack.extract_if(.., |it| it.0 >= depth).collect();
        for (own_depth, range) in ended {
            let is_fortran = self.mapping_near(range.start).is_some_and(|it| it.shape.is_fortran);
            // C's `main` calls Fortran's main program.
            if own_depth > 1 + usize::from(is_fortran) {
                self.end_life(&range, None);
            }
        }
    }
}
