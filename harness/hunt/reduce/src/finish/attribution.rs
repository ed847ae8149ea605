//! Says whether a result is a listed defect, and which rules it is about.

use crate::ticket::Reproducer;
use crate::trial::{Cure, Oracle, Symptom, Witness};
use accord_defects::{Defect, Defects};
use accord_engine::catalog::{Rule, RuleId, Rules};
use accord_engine::expected::load_defects;
use accord_engine::{Platform, Program};
use accord_events::Language;
use accord_run::{Home, Pattern, Result};
use std::fmt;

/// A listed message that any of these matches says nothing of the cause.
const BLAND_MESSAGES: [&str; 5] = [
    "internal compiler error: Segmentation fault",
    "libgomp: cuStreamSynchronize error: an illegal memory access was encountered",
    "libgomp: cuStreamSynchronize error: unspecified launch failure",
    "libgomp: cuMemcpyDtoH error: invalid argument",
    "undefined reference to",
];

/// The rule that a word of a directive brings in, the most particular first.
const RULES: [(&str, &str); 17] = [
    ("atomic", "atomic.exclusive"),
    ("tile", "loop.tile"),
    ("collapse", "loop.collapse"),
    ("reduction", "compute.reduction.result"),
    ("firstprivate", "compute.firstprivate"),
    ("private", "compute.private"),
    ("host_data", "hostdata.address"),
    ("declare", "declare.global"),
    ("routine", "routine.level.nesting"),
    ("update", "update.transfer"),
    ("async", "async.same-queue.ordered"),
    ("copyin", "data.copyin.absent"),
    ("copy", "data.copy.absent"),
    ("loop", "loop.partition"),
    ("kernels", "compute.kernels.sequence"),
    ("serial", "compute.serial.single"),
    ("parallel", "compute.parallel.redundant"),
];
const MOST_RULES: usize = 2;

/// What is known of the defect that a reduced program shows. Defects are given by name.
#[derive(Debug, Clone, PartialEq)]
pub enum Attribution {
    Listed(String, Box<Defect>),
    New,
}

fn has_message(defect: &Defect, message: &str) -> bool {
    let mut patterns = defect.causes().filter_map(|it| it.message.as_ref());
    let is_bland = |pattern: &Pattern| BLAND_MESSAGES.iter().any(|bland| pattern.is_match(bland));
    patterns.any(|pattern| pattern.is_match(message) && !is_bland(pattern))
}

/// Those that the tested release has.
pub(crate) fn listed_defects(
    home: &Home,
    platform: &Platform,
    language: Language,
) -> Result<Defects> {
    let toolchain = &platform.toolchain;
    let mut defects = load_defects(&home.expected(), &toolchain.profile.implementation)?;
    defects.retain(|_, defect| defect.affects(toolchain.version(Some(language))));
    Ok(defects)
}

/// The one of `cures` that works, with the cured program. If two do, neither tells the defect.
pub(crate) fn only_cure(
    oracle: &Oracle,
    cures: Vec<Cure>,
    bug: &Reproducer,
    witness: &Witness,
) -> Result<Option<(Cure, Reproducer)>> {
    let mut working = Vec::new();
    for cure in cures {
        working.extend(oracle.cured(&cure, bug, witness)?.map(|form| (cure, form)));
    }
    Ok(working.pop().filter(|_| working.is_empty()))
}

/// The words of the program's directives that have a rule, with the rule.
fn topics(program: &Program) -> Vec<(&'static str, &'static str)> {
    let trees = Vec::from_iter(program.code.trees());
    let directives = trees.iter().flat_map(|tree| tree.directives());
    let words = Vec::from_iter(directives.flat_map(|it| it.text.split([' ', '(', ')'])));
    RULES.into_iter().filter(|(word, _)| words.contains(word)).take(MOST_RULES).collect()
}

impl Attribution {
    /// `known` are the defects that the original's run showed.
    pub(super) fn of(
        defects: &Defects,
        program: &Program,
        symptom: &Symptom,
        cured_by: Option<&Cure>,
        known: &[String],
    ) -> Self {
        let failure = symptom.failure(program);
        let has_cause =
            |defect: &Defect| symptom.message().is_some_and(|it| has_message(defect, it));
        // Several defects can crash the compiler in one function, and not each of them lists that.
        let may_be_other = matches!(symptom, Symptom::CompilerCrash(_))
            && defects.values().any(|it| it.recognise(&failure).is_some());
        let with_cause = defects.values().filter(|it| has_cause(it)).count();
        let is_only_cause = symptom.is_of_compiler() && !may_be_other && with_cause == 1;
        let matches = |(_, defect): &(&String, &Defect)| match defect.recognise(&failure) {
            Some(signature) if signature.source.is_empty() && with_cause > 1 => false,
            Some(signature) => !signature.lookalike || has_cause(defect),
            None => is_only_cause && has_cause(defect),
        };
        let mut by_cause = Vec::from_iter(defects.iter().filter(matches).map(|(name, _)| name));
        let by_cause = by_cause.pop().filter(|_| by_cause.is_empty());
        // A workaround may cure other defects too, and the original may have fitted the signature by its other code.
        let still_fits = |name: &&String| {
            known.contains(name)
                || defects.get(*name).is_some_and(|it| it.recognise(&failure).is_some())
        };
        let by_cure = cured_by.map(|it| &it.name).filter(still_fits);
        let mut names = by_cure.into_iter().chain(known).chain(by_cause);
        let listed = names.find_map(|name| defects.get_key_value(name));
        listed.map_or(Self::New, |(name, defect)| Self::Listed(name.clone(), defect.clone().into()))
    }

    pub(super) fn title(&self, program: &Program, symptom: &Symptom) -> String {
        if let Self::Listed(_, defect) = self {
            return defect.title.trim().to_owned();
        }
        let words: Vec<_> = topics(program).into_iter().map(|(word, _)| word).collect();
        let what = if matches!(symptom, Symptom::Output(_)) {
            "wrong result".to_owned()
        } else {
            symptom.to_string()
        };
        format!("[OpenACC] {}{}{what}", words.join(", "), if words.is_empty() { "" } else { ": " })
    }

    /// The cause, as the list has it. Its numbers are those of the catalog's program.
    pub(super) fn reason(&self) -> Option<String> {
        let Self::Listed(_, defect) = self else { return None };
        Some(format!("What the list says of it: {}", defect.reason.trim()))
    }

    pub(super) fn deciding_sentence(&self) -> Option<String> {
        let Self::Listed(_, defect) = self else { return None };
        Some(format!("The deciding sentence of OpenACC 3.3 is in {}.", defect.decided_in.as_ref()?))
    }

    pub(super) fn rules(&self, home: &Home, program: &Program) -> Result<Vec<Rule>> {
        let ids = match self {
            Self::Listed(_, defect) if defect.rule.is_some() => {
                defect.rule.iter().cloned().map(RuleId).collect()
            }
            _ => Vec::from_iter(topics(program).into_iter().map(|(_, id)| RuleId(id.into()))),
        };
        let rules = Rules::load(&home.cases())?;
        Ok(ids.iter().filter_map(|id| rules.get(id).ok().cloned()).collect())
    }
}

fn describe(f: &mut fmt::Formatter<'_>, name: &str, defect: &Defect) -> fmt::Result {
    let nature = if defect.is_defect() { "defect" } else { "open point" };
    writeln!(f, "This is the listed {nature} {name}: {}.", defect.title.trim())?;
    defect
        .workaround
        .iter()
        .try_for_each(|workaround| writeln!(f, "Workaround: {}", workaround.text.trim()))?;
    defect.ticket.iter().try_for_each(|ticket| writeln!(f, "It has a ticket already: {ticket}"))
}

/// A sentence to a line.
impl fmt::Display for Attribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(name, defect) => describe(f, name, defect),
            Self::New => writeln!(
                f,
                "No listed defect is shown to be the cause. Look through `accord defects` before you send it as new."
            ),
        }
    }
}

#[test]
fn each_rule_exists() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let rules = Rules::load(&[root.join("cases")]).unwrap();
    RULES.iter().for_each(|(_, id)| _ = rules.get(&RuleId((*id).into())).unwrap());
}
