//! Runs loops, and their reductions.

use super::Evaluator;
use super::memory::Address;
use crate::loop_nest::legality::{Flaw, refuse_if};
use crate::loop_nest::model::{Exit, Header, Loop, Role, VariableId};
use crate::loop_nest::number::{Type, Value};

/// A count for each header. It is negative where the bound lies more than a step before the start.
pub(crate) type Trips = Vec<i32>;

/// The values that a counter takes.
#[derive(Clone, Copy)]
struct Progression {
    index: VariableId,
    start: i32,
    stride: i32,
    trips: i32,
}

impl Evaluator<'_> {
    fn progression(&mut self, header: &Header) -> Result<Progression, Flaw> {
        let (start, bound) = (self.integer(&header.start)?, self.integer(&header.bound)?);
        let step = self.integer(&header.step)?;
        let is_small =
            [start, bound, step].iter().all(|limit| Type::Int16.holds(Value::of(*limit)));
        refuse_if(step < 1 || !is_small, Flaw::VaryingBounds)?;
        let direction = if header.is_descending { -1 } else { 1 };
        let distance = (bound - start) * direction - i32::from(header.is_strict);
        let (trips, stride) = ((distance + step) / step, step * direction);
        let ty = self.model[header.index].ty.unwrap_or(Type::Int32);
        let values = [start, bound, start + trips.max(0) * stride];
        refuse_if(!values.iter().all(|value| ty.holds(Value::of(*value))), Flaw::Inexact)?;
        let reached = start.min(bound) - step..=start.max(bound) + step;
        refuse_if(!self.model[header.index].counting.fits(ty, reached), Flaw::Inexact)?;
        Ok(Progression { index: header.index, start, stride, trips })
    }

    fn begin_reduction(&mut self, variable: VariableId) -> Result<(), Flaw> {
        let at = Address { variable, cell: 0 };
        // With no iterations, a logical reduction may still turn 5 into 1.
        let mut is_truth_value = true;
        for cell in 0..self.model[variable].elements() {
            is_truth_value &= matches!(self.memory.peek(Address { cell, ..at })?.real, 0 | 1);
        }
        refuse_if(
            self.model[variable].operator.is_logical() && !is_truth_value,
            Flaw::UnclearReduction,
        )?;
        match self.model[variable].role {
            Role::Reduced { on_construct: true } => {}
            Role::Reduced { on_construct: false } => {
                refuse_if(self.spent.contains(&variable), Flaw::UnclearReduction)?;
                self.spent.push(variable);
            }
            _ => self.memory.claim(at)?,
        }
        self.reducing.push(variable);
        Ok(())
    }

    pub(super) fn nest(&mut self, nest: &Loop) -> Result<(), Flaw> {
        let counters = nest.headers.iter().map(|header| self.progression(header));
        let counters = counters.collect::<Result<Vec<_>, _>>()?;
        let trips = counters.iter().map(|counter| counter.trips);
        self.trips.entry(nest.as_owner()).or_default().insert(trips.clone().collect());
        let iterations: i64 = trips.map(|count| i64::from(count.max(0))).product();

        let (free, outer_reductions) = (self.free, self.reducing.len());
        for variable in self.clauses.reductions(nest) {
            if !self.reducing.contains(variable) {
                self.begin_reduction(*variable)?;
            }
        }
        let parallel = nest.directive.as_ref().filter(|directive| !directive.is_seq);
        let partition = parallel.map(|it| self.memory.begin_partition(it.spreads_over_gangs(free)));
        self.free = parallel.map_or(free, |directive| directive.leaves(free));
        for iteration in 0..iterations {
            self.count_step()?;
            let mut rest = iteration;
            for Progression { index, start, stride, trips } in counters.iter().rev() {
                self.counters[index.0] = Some(start + (rest % i64::from(*trips)) as i32 * stride);
                rest /= i64::from(*trips);
            }
            partition.iter().for_each(|partition| self.memory.next_iteration(partition));
            self.forget_privates(nest.as_owner());
            if self.block(&nest.body)? == Some(Exit::Break) {
                break;
            }
        }
        partition.into_iter().for_each(|partition| self.memory.end_partition(partition));
        counters.iter().for_each(|counter| self.counters[counter.index.0] = None);
        self.reducing.truncate(outer_reductions);
        self.free = free;
        Ok(())
    }
}
