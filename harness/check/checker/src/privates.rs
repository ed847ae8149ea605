//! The copies that a gang or a lane has of its own: how they start, and what is left of them.

use crate::block::{BlockRef, Owner, flag};
use crate::checker::Checker;
use crate::chunks::{bytes, pieces};
use crate::places::Place;
use crate::report::Cause;
use accord_abi::Construct;
use accord_abi::watch::{Binding, Privacy};
use accord_records::{Accessor, Problem, Race};
use std::ops::Range;
use std::rc::Rc;

impl Checker {
    pub fn add_private(
        &mut self,
        binding: &Binding,
        original: &Range<u64>,
        privacy: Privacy,
        is_implicit: bool,
        is_scalar: bool,
    ) {
        let owner = Owner::Thread { privacy: Some(privacy), original: original.clone() };
        let Some(block) = self.shadow(binding.addresses.start, owner, binding.name) else { return };
        let inherited =
            (privacy == Privacy::Firstprivate).then(|| self.problem_of_value(original)).flatten();
        let (shadow, Some(kernel)) = (block.get(), &mut self.kernel) else { return };
        (shadow.first_level, shadow.is_array, shadow.shape) =
            (kernel.levels.len(), !is_scalar, binding.shape.clone());
        (shadow.is_privatisable, shadow.is_implicit, shadow.was_read) =
            (is_scalar, is_implicit, false);
        shadow.cells.fill([0; 2]);
        shadow.flags(&binding.addresses).fill(match privacy {
            Privacy::Private => flag::MAPPED | flag::UNDEFINED,
            Privacy::Firstprivate if inherited.is_some() => flag::MAPPED | flag::TAINTED,
            Privacy::Firstprivate => flag::MAPPED,
            Privacy::Reduction(..) => flag::MAPPED | flag::HOST_NEWER,
        });
        shadow.taint = inherited;
        if let Some(level) = kernel.levels.last_mut() {
            level.privates.push(block);
            level.fresh.extend(
                (privacy == Privacy::Private && (level.has_gangs || level.has_lanes))
                    .then_some(block),
            );
            // A compiler may run an `auto` loop in parallel too.
            if matches!(privacy, Privacy::Reduction(..))
                && (level.site.schedule.gang.is_some() || level.site.schedule.has_lanes)
                && level.site.construct == Construct::Loop
            {
                level.next_trial = 1;
            }
        }
    }

    /// What is wrong with the host's data that a construct takes by value. It counts only if the kernel reads it.
    fn problem_of_value(&mut self, original: &Range<u64>) -> Option<Rc<Cause>> {
        let mut unfinished =
            self.order.host_uses.iter().filter(|it| {
                it.writes && crate::chunks::overlap(&it.addresses, original).is_some()
            });
        if let Some((work, name)) =
            unfinished.find_map(|it| Some((self.order.rival(it.stamp, None)?, it.name)))
        {
            let problem = Problem::Unwaited { by: Accessor::HostRead, queued: work.accessor? };
            return Some(Rc::new(Cause { related: work.place, ..Cause::new(problem, name) }));
        }
        // An array may be bad in a part that the kernel leaves alone.
        pieces(original)
            .filter(|_| original.end - original.start <= 16)
            .find_map(|it| self.host_problem(&it))
            .map(|it| it.1)
    }

    /// The host keeps its old value of a scalar that a gang has set, and that no clause names.
    pub fn drop_firstprivate(&mut self, block: BlockRef) {
        let (shadow, Some(kernel)) = (block.get(), &self.kernel) else { return };
        let (addresses, Owner::Thread { privacy: Some(Privacy::Firstprivate), original }) =
            (shadow.addresses.clone(), shadow.owner.clone())
        else {
            return;
        };
        if !shadow.is_implicit
            || shadow.raced_in == kernel.start
            || shadow.any(&addresses) & flag::DIRTY == 0
            || bytes(&addresses) == bytes(&original)
        {
            return;
        }
        let write = shadow.cell(addresses.start)[0];
        let in_loop = kernel
            .gang_loops
            .iter()
            .find(|it| it.stamps.contains(&write.stamp()))
            .map(|it| it.site);
        let in_loop = in_loop.or((kernel.site.construct == Construct::Parallel
            && !kernel.site.schedule.is_redundant
            && kernel.site.schedule.gang.is_some())
        .then_some(kernel.site));
        let problem = if in_loop.is_some() {
            Problem::Race(Race::UsedAfterLoop)
        } else {
            Problem::StalePrivate
        };
        let related = Place::Directive(in_loop.unwrap_or(kernel.site));
        let cause = Rc::new(Cause {
            cause: Place::of_low_bits(write.code()),
            related,
            host: original.clone(),
            ..Cause::new(problem, shadow.name)
        });
        self.refresh(&original);
        pieces(&original).for_each(|it| self.host_chunk(it.start).set_taint(&it, &cause, |_| true));
        self.note_scope(&original);
    }

    /// A reduced copy is combined into its original. Across gangs that is atomic.
    pub fn combine(&mut self, range: &Range<u64>, at: Place) {
        let Some(level) = self.kernel.as_ref().and_then(|it| it.levels.last()) else { return };
        let is_atomic = level.site.schedule.gang.is_some() || level.site.construct.is_compute();
        self.set_atomic(is_atomic);
        self.careful_access(range.clone(), false, at);
        self.settle_suspect();
        self.careful_access(range.clone(), true, at);
        self.set_atomic(false);
    }
}
