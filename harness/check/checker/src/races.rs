//! Accesses of one construct that nothing puts in order, whatever geometry a compiler would choose.

use crate::block::{Block, BlockRef, Owner, READ, Touch, WRITE};
use crate::checker::Checker;
use crate::chunks::bytes;
use crate::kernel::Kernel;
use crate::places::Place;
use crate::report::{Cause, Use};
use accord_abi::Site;
use accord_abi::watch::Privacy;
use accord_records::{Accessor, Problem, Race};
use std::ops::Range;

/// More are judged at once, with less knowledge.
const MOST_CONFLICTS: usize = 32;

/// Why an earlier access may run at the same time as this one.
#[derive(Clone, Copy)]
enum Relation {
    /// It is in another iteration of the running loop with this index.
    Iterations(usize),
    /// It is in a gang loop that has ended.
    GangLoop { site: &'static Site, is_same_iteration: bool },
}

/// It is judged when its iteration ends, by what that has then done.
pub struct Conflict {
    pub block: BlockRef,
    range: Range<u64>,
    before: Vec<u8>,
    earlier: Touch,
    earlier_wrote: bool,
    now: Touch,
    writes: bool,
    used: Use,
    relation: Relation,
}

impl Kernel {
    fn relation(&self, block: &Block, earlier: Touch) -> Option<Relation> {
        let (stamp, is_shared) = (earlier.stamp(), block.owner == Owner::Device);
        let mut levels = self.levels.iter().enumerate().skip(block.first_level);
        if let Some((index, level)) =
            levels.find(|(_, it)| (it.start..it.iteration).contains(&stamp))
        {
            // A gang's own copy is for the program to use across its iterations, but only if it has asked for one.
            let is_parallel =
                level.has_lanes || (level.has_gangs && (is_shared || block.is_implicit));
            if is_parallel {
                return Some(Relation::Iterations(index));
            }
        }
        let ended = self.gang_loops
            [..self.gang_loops.partition_point(|it| it.stamps.start <= stamp)]
            .last();
        let ended = ended.filter(|it| is_shared && it.stamps.contains(&stamp))?;
        let running = self.levels.iter().find(|it| it.starts.is_some());
        let is_same_iteration = running.is_some_and(|it| {
            it.count == ended.starts.partition_point(|start| *start <= stamp) as u64
        });
        let is_promised =
            ended.site.schedule.is_static && running.is_some_and(|it| it.site.schedule.is_static);
        (!is_promised || !(is_same_iteration || self.gangs.is_some()))
            .then_some(Relation::GangLoop { site: ended.site, is_same_iteration })
    }
}

impl Checker {
    /// Holds an access against the earlier ones, and records it. Says whether it met one.
    pub fn check_order(
        &mut self,
        block: BlockRef,
        range: &Range<u64>,
        writes: bool,
        used: Use,
    ) -> bool {
        let (shadow, now, mut has_met) = (block.get(), self.limits.now.by(used.at.code()), false);
        for index in shadow.cells_of(range) {
            if !self.order.is_idle() {
                has_met |= self.await_cell(
                    block,
                    index,
                    if writes { Accessor::KernelWrite } else { Accessor::KernelRead },
                    writes,
                    used,
                );
            }
            let Some(kernel) = &mut self.kernel else { return false };
            let cell = shadow.cells[index].map(Touch);
            let relation = |earlier: Touch| {
                self.limits
                    .unordered(shadow)
                    .contains(&earlier.0)
                    .then(|| kernel.relation(shadow, earlier))
                    .flatten()
            };
            let unordered = |earlier: Touch| {
                relation(earlier).filter(|_| !(earlier.is_atomic() && now.is_atomic()))
            };
            // A read of a scalar that its own iteration had written takes nothing from another.
            let is_exposed = |it: &Relation| match it {
                Relation::Iterations(level) if shadow.is_privatisable => {
                    cell[WRITE].stamp() < kernel.levels[*level].start
                }
                _ => true,
            };
            let with_read = unordered(cell[READ])
                .filter(|it| writes && is_exposed(it))
                .map(|it| (it, cell[READ], false));
            let with_write = unordered(cell[WRITE]).map(|it| (it, cell[WRITE], true));
            // An element that the other iteration wrote before it read is scratch, and no input.
            let conflict = if shadow.is_privatisable {
                with_read.or(with_write)
            } else {
                with_write.or(with_read)
            };
            let keeps_read = !writes
                && relation(cell[READ]).is_some()
                && (now.is_atomic() || !cell[READ].is_atomic());
            if let Some((relation, earlier, earlier_wrote)) = conflict.filter(|_| !has_met) {
                has_met = true;
                let is_known = kernel.conflicts.iter().any(|it| it.range.start == range.start);
                if shadow.raced_in != kernel.start && !is_known {
                    let range = range.start..range.end.min(range.start + 256);
                    kernel.conflicts.push(Conflict {
                        block,
                        before: bytes(&range).to_vec(),
                        range,
                        earlier,
                        earlier_wrote,
                        now,
                        writes,
                        used,
                        relation,
                    });
                }
                if kernel.conflicts.len() > MOST_CONFLICTS {
                    let oldest = kernel.conflicts.remove(0);
                    self.judge(oldest);
                }
            }
            match writes {
                true => shadow.cells[index] = [now.0, 0],
                false if keeps_read => {}
                false => self.note_read(block, index, now),
            }
        }
        has_met
    }

    pub fn settle_conflicts(&mut self) {
        while let Some(conflict) = self
            .kernel
            .as_mut()
            .filter(|it| !it.conflicts.is_empty())
            .map(|it| it.conflicts.remove(0))
        {
            self.judge(conflict);
        }
    }

    fn judge(&mut self, conflict: Conflict) {
        let Conflict { block, range, earlier, earlier_wrote, now, writes, relation, .. } =
            &conflict;
        let (shadow, Some(kernel)) = (block.get(), &self.kernel) else { return };
        let has_changed = bytes(range) != conflict.before;
        let latest = shadow.cell(range.start)[WRITE];
        let wrote_too = *writes || latest.stamp() >= now.stamp();
        let (level, site) = match *relation {
            Relation::Iterations(level) => (Some(level), kernel.levels[level].site),
            Relation::GangLoop { site, .. } => (None, site),
        };
        let is_in_gang_loop = kernel.levels[1..].iter().any(|it| it.has_gangs);
        // Between gangs that really run apart, the loops that share their work say more than the construct.
        let own_loop =
            kernel.levels[1..].iter().find(|it| it.has_gangs).filter(|_| level == Some(0));
        let is_reduced =
            matches!(shadow.owner, Owner::Thread { privacy: Some(Privacy::Reduction(..)), .. });
        let other_loop =
            kernel.earlier_gang_loops.iter().find(|it| it.1.stamps.contains(&earlier.stamp()));
        let other_loop =
            other_loop.filter(|it| own_loop.is_some() && it.0 != kernel.gang_loops.len());
        let race = match relation {
            _ if *writes && !has_changed => Race::SameValue,
            Relation::GangLoop { is_same_iteration: true, .. } => Race::SameIteration,
            Relation::GangLoop { .. } => Race::AfterGangLoop,
            _ if other_loop.is_some() => Race::AfterGangLoop,
            _ if earlier.is_atomic() != now.is_atomic() => Race::HalfAtomic,
            _ if level == Some(0) && !is_in_gang_loop => {
                if wrote_too {
                    Race::Redundant
                } else {
                    Race::AfterGangLoop
                }
            }
            _ if *writes && *earlier_wrote => Race::Overwrite,
            _ if wrote_too && (*earlier_wrote || !shadow.is_array || shadow.is_privatisable) => {
                Race::Accumulation { is_reduced }
            }
            _ if shadow.is_privatisable => Race::Accumulation { is_reduced },
            _ => Race::Dependence,
        };
        let (mut used, mut other) = (conflict.used, Place::of_low_bits(earlier.code()));
        let mut related = Place::Directive(own_loop.map_or(site, |it| it.site));
        // The finding is at the access in the later of two gang loops, and is related to the earlier.
        match other_loop {
            Some((index, first)) if *index < kernel.gang_loops.len() => {
                related = Place::Directive(first.site)
            }
            Some(_) => std::mem::swap(&mut used.at, &mut other),
            None => {}
        }
        let cause = Cause {
            cause: other,
            related,
            ..self.cause_at(*block, range.start, Problem::Race(race))
        };
        if shadow.is_privatisable && *writes && *earlier_wrote {
            // Compilers give each iteration its own, so only a use after the loop is wrong.
            let level = self.kernel.as_mut().and_then(|it| it.levels.get_mut(level?));
            if let Some(level) =
                level.filter(|it| has_changed && it.contested.iter().all(|it| it.0 != *block))
            {
                shadow.contested_in = Touch::at(level.start).0;
                level.contested.push((
                    *block,
                    Cause {
                        problem: Problem::Race(Race::UsedAfterLoop),
                        cause: conflict.used.at,
                        ..cause
                    },
                ));
            }
            return;
        }
        if !matches!(race, Race::SameValue | Race::SameIteration) {
            shadow.raced_in = kernel.start;
        }
        self.report(&cause, used);
    }
}
