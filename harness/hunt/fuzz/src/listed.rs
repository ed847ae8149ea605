//! The listed defects of the compiler under test, as generated programs meet them.

use crate::{Failure, Forms, Generated, Generator};
use accord_defects::{Defects, KnownRef};
use accord_engine::session::Session;
use accord_run::{Pattern, SpecVersion};

#[derive(Default)]
pub struct Listed(Defects);

impl Listed {
    pub fn of(session: &Session) -> Self {
        let mut defects = session.expectations.defects.clone();
        defects.retain(|_, defect| defect.affects(session.suite.platform.toolchain.version(None)));
        Self(defects)
    }

    /// The states in which a program is likely to fail.
    fn avoided(&self) -> impl Iterator<Item = &Pattern> {
        let triggers = self.0.values().flat_map(|defect| &defect.scenarios);
        triggers.filter(|trigger| !trigger.seldom).map(|trigger| &trigger.meets)
    }

    /// One for the languages of `session`, which keeps clear of these defects.
    pub fn generator(&self, session: &Session, seed: u64, spec: SpecVersion) -> Generator {
        let platform = &session.suite.platform;
        let mut languages = Vec::from_iter(platform.toolchain.compilers.keys().copied());
        languages
            .retain(|it| platform.probes.contains_key(it) || platform.toolchain.only_lowers(*it));
        Generator {
            seed,
            spec,
            forms: Forms::All,
            languages,
            avoid: self.avoided().cloned().collect(),
        }
    }

    /// Tells whether a program keeps clear of each defect that `original` keeps clear of.
    pub(crate) fn adds_none_to<P: Generated>(
        &self,
        original: &P,
    ) -> impl Fn(&P) -> bool + Sync + use<'_, P> {
        let meets =
            |states: &[String], pattern: &Pattern| states.iter().any(|it| pattern.is_match(it));
        let states = original.states();
        let unmet: Vec<_> = self.avoided().filter(|pattern| !meets(&states, pattern)).collect();
        move |program| {
            let states = program.states();
            !unmet.iter().any(|pattern| meets(&states, pattern))
        }
    }

    /// The defect that fails in the same way as `failure` in one of `states`.
    pub(crate) fn find<P>(&self, failure: &Failure<P>, states: &[String]) -> Option<KnownRef> {
        let miss = failure.finding.as_miss();
        let (name, defect) =
            self.0.iter().find(|(_, defect)| defect.accounts_for(states, &miss))?;
        Some(defect.reference(name))
    }

    pub(crate) fn recognise(&self, failure: &Failure<impl Generated>) -> Option<KnownRef> {
        self.find(failure, &failure.program.states())
    }

    /// Whether it fits a defect that comes and goes, so that one run without it proves nothing.
    pub(crate) fn is_intermittent(&self, failure: &Failure<impl Generated>) -> bool {
        let defect = self.recognise(failure).and_then(|known| self.0.get(&known.name));
        defect.is_some_and(|it| it.programs.iter().any(|sighting| sighting.intermittent))
    }

    pub(crate) fn unless_listed<P: Generated>(&self, failure: Failure<P>) -> Option<Failure<P>> {
        self.recognise(&failure).is_none().then_some(failure)
    }
}
