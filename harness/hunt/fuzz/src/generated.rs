//! What both kinds of generated program have in common.

use accord_engine::catalog::Rules;
use accord_engine::{Outcome, Program};
use accord_events::Language;
use accord_reference::ImplicitCopies;
use accord_run::runner::Toolchain;
use accord_run::{Error, Pattern, Result, Source, SpecVersion, files};
use fastrand::Rng;
use std::path::Path;

/// Which forms of data and of loops are generated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Forms {
    /// Those that most programs use. The others take no random number here, so a new one changes no such program.
    Basic,
    All,
}

/// All that decides which programs are generated.
#[derive(Debug, Clone)]
pub struct Generator {
    pub seed: u64,
    pub spec: SpecVersion,
    pub forms: Forms,
    pub languages: Vec<Language>,
    /// The [states](Generated::states) to keep out of.
    pub avoid: Vec<Pattern>,
}

impl Generator {
    /// The language and the random numbers of the pack with this index.
    pub(crate) fn start_pack(&self, index: usize) -> (Language, Rng) {
        let first = |seed| Rng::with_seed(seed).u64(..);
        let rng = Rng::with_seed(first(self.seed) ^ first(index as u64).rotate_left(17));
        (self.languages[index % self.languages.len()], rng)
    }

    pub(crate) fn avoids(&self, state: &str) -> bool {
        self.avoid.iter().any(|pattern| pattern.is_match(state))
    }
}

/// A valid program whose right result is known.
pub trait Generated: Clone + Send + Sync {
    const NOUN: &str;
    /// How many are built as one program.
    const PACK: usize;
    type Edit: Send + Sync;

    /// The pack with this index, of `count` programs in all. A larger count only adds programs.
    fn pack(
        generator: &Generator,
        toolchain: &Toolchain,
        index: usize,
        count: usize,
    ) -> Result<Vec<Self>>;
    fn name(&self) -> &str;
    fn language(&self) -> Language;
    /// What it asks of the compiler, in the lines that listed defects match.
    fn states(&self) -> Vec<String>;
    /// Its states, as `states.txt` counts them.
    fn counted_states(&self) -> Vec<String> {
        self.states()
    }

    /// Whether it has no required error. What follows one is built, but meets no state.
    fn runs_to_end(&self) -> bool {
        true
    }

    fn program(&self, rules: &Rules) -> Result<Program>;
    /// Those of a program that runs the member whose index is its argument.
    fn pack_sources(members: &[Self], copies: ImplicitCopies) -> Result<Vec<Source>>;
    /// Writes it as the case `name`, which tells how it failed if it did. Gives the id of the case's program.
    fn write_case(&self, name: &str, folder: &Path, failed: Option<&Outcome>) -> Result<String>;

    /// Shrinking lowers this.
    fn size(&self) -> [usize; 4];
    /// Such as "3 steps".
    fn size_in_words(&self) -> String;
    /// The boldest first.
    fn edits(&self) -> Vec<Self::Edit>;
    /// `None` if the result is not valid.
    fn apply(&self, edit: &Self::Edit) -> Option<Self>;

    /// Roughly where it failed, if an outcome tells that. Failures at different places are kept apart.
    fn place(&self, _failed: &Outcome) -> Option<String> {
        None
    }
    /// Whether it has all that might make `smaller` fail at the same place.
    fn covers(&self, _smaller: &Self) -> bool {
        true
    }
    /// The states that its failure points to, on one line.
    fn suspects(&self, failed: &Outcome) -> String;
}

/// What a case file says of itself under `guards`.
pub(crate) fn guards<P: Generated>(failed: Option<&Outcome>) -> String {
    failed.map_or(String::new(), |Outcome { reason, .. }| {
        format!(
            "This is the smallest {} that was found to fail in this way. It gave: {reason}.",
            P::NOUN
        )
    })
}

pub(crate) fn write_yaml(path: &Path, case: &impl serde::Serialize) -> Result<()> {
    let text =
        serde_saphyr::to_string(case).map_err(|error| Error::file(path, error.to_string()))?;
    files::write(path, text)
}
