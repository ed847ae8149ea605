//! A model that is known to be valid, with its results.

use crate::loop_nest::clauses::Clauses;
use crate::loop_nest::evaluate::{Evaluation, evaluate};
use crate::loop_nest::features::{self, Feature};
use crate::loop_nest::legality::{self, Flaw};
use crate::loop_nest::model::Model;
use crate::loop_nest::walk::statements;
use std::collections::BTreeSet;

/// The versions of OpenACC that every computation needs, and one with a reduction of an array.
pub(crate) const OLDEST: &str = "2.6";
pub(crate) const ARRAY_REDUCTIONS: &str = "2.7";

#[derive(Debug, Clone)]
pub(crate) struct Computation {
    pub(crate) model: Model,
    pub(crate) clauses: Clauses,
    pub(crate) evaluation: Evaluation,
    pub(crate) features: BTreeSet<Feature>,
}

impl Computation {
    pub(crate) fn new(model: Model) -> Result<Self, Flaw> {
        let clauses = Clauses::of(&model);
        legality::check(&model, &clauses)?;
        let evaluation = evaluate(&model, &clauses)?;
        let features = features::of(&model, &clauses, &evaluation);
        Ok(Self { model, clauses, evaluation, features })
    }

    /// Whether it has each feature of `smaller`, or a more particular form of it.
    pub fn covers(&self, smaller: &Self) -> bool {
        smaller.features.iter().all(|wanted| self.features.iter().any(|own| own.covers(wanted)))
    }

    /// The oldest version of OpenACC that has all that it uses.
    pub fn since(&self) -> &'static str {
        let mut used = self.clauses.used.iter().map(|variable| &self.model[*variable]);
        let reduces_array = used.any(|it| it.is_reducible() && !it.extents.is_empty());
        if reduces_array { ARRAY_REDUCTIONS } else { OLDEST }
    }

    pub fn statements(&self) -> usize {
        statements(&self.model.body).len()
    }
}
