//! Says whether a result is a listed defect, and which rules it is about.

use crate::trial::{Symptom, Witness};
use accord_defects::{Defect, Failure, FailureKind};
use accord_engine::catalog::{Rule, RuleId, Rules};
use accord_engine::expected::load_defects;
use accord_engine::{Platform, Program};
use accord_gcc_findings::KnownCause;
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
    /// The evidence fits these, and does not prove one.
    Resembles(Vec<(String, Defect)>),
    /// The specification may allow what the compiler does.
    OpenPoint(String),
    New,
}

fn has_message(defect: &Defect, message: &str) -> bool {
    let mut patterns = defect.causes().filter_map(|it| it.message.as_ref());
    let is_bland = |pattern: &Pattern| BLAND_MESSAGES.iter().any(|bland| pattern.is_match(bland));
    patterns.any(|pattern| pattern.is_match(message) && !is_bland(pattern))
}

fn failure<'a>(program: &Program, symptom: &'a Symptom) -> Failure<'a> {
    let kind =
        if symptom.is_of_compiler() { FailureKind::BuildFailure } else { FailureKind::RunFailure };
    let files = program.code.sources.iter().map(|source| source.text.clone()).collect();
    let (language, message) = (Some(program.code.language), symptom.message().unwrap_or_default());
    Failure { kind, language, message, files, ..Failure::default() }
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
        home: &Home,
        platform: &Platform,
        program: &Program,
        symptom: &Symptom,
        witness: &Witness,
        known: &[String],
    ) -> Result<Self> {
        let toolchain = &platform.toolchain;
        let mut defects = load_defects(&home.expected(), &toolchain.profile.implementation)?;
        defects.retain(|_, defect| defect.affects(toolchain.version(Some(program.language))));
        let name_of = |cause: &KnownCause| {
            if let KnownCause::Defect(name) = cause { Some(name.clone()) } else { None }
        };
        let with_message = |(name, defect): (&String, &Defect)| {
            has_message(defect, symptom.message()?).then(|| name.clone())
        };
        let by_message: Vec<_> = defects.iter().filter_map(with_message).collect();
        let failure = failure(program, symptom);
        let (mut lookalikes, mut by_signature) = (Vec::new(), Vec::new());
        for (name, defect) in &defects {
            match defect.recognise(&failure) {
                Some(fit) if !fit.signature.lookalike || by_message.contains(name) => {
                    by_signature.push(name.clone())
                }
                Some(_) => lookalikes.push(name.clone()),
                None => {}
            }
        }
        let is_telling = by_message.len() == 1 && symptom.is_of_compiler();
        let by_checker = witness.causes.iter().filter_map(name_of);
        let mut sure = by_checker
            .chain(known.to_vec())
            .chain(by_signature)
            .chain(by_message.clone().into_iter().filter(|_| is_telling));
        if let Some((name, defect)) = sure.find_map(|name| defects.remove_entry(&name)) {
            return Ok(Self::Listed(name, Box::new(defect)));
        }
        // The checker knows only how GCC takes the open points.
        if let Some(KnownCause::OpenPoint(text)) =
            witness.causes.last().filter(|_| toolchain.profile.implementation == "gcc")
        {
            return Ok(Self::OpenPoint(text.clone()));
        }
        let possible =
            witness.lookalikes.iter().filter_map(name_of).chain(lookalikes).chain(by_message);
        let possible: Vec<_> = possible.filter_map(|name| defects.remove_entry(&name)).collect();
        Ok(if possible.is_empty() { Self::New } else { Self::Resembles(possible) })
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

    /// Why the program is right, for the vendor.
    pub(super) fn reason(&self) -> Option<String> {
        match self {
            Self::Listed(_, defect) => Some(defect.reason.trim().to_owned()),
            Self::OpenPoint(text) => Some(text.clone()),
            _ => None,
        }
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

fn describe(f: &mut fmt::Formatter<'_>, verb: &str, name: &str, defect: &Defect) -> fmt::Result {
    let nature = if defect.is_defect() { "defect" } else { "open point" };
    writeln!(f, "This {verb} the listed {nature} {name}: {}.", defect.title.trim())?;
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
            Self::Listed(name, defect) => describe(f, "is", name, defect),
            Self::Resembles(all) => {
                all.iter().try_for_each(|(name, defect)| describe(f, "may be", name, defect))
            }
            Self::OpenPoint(text) => writeln!(
                f,
                "This is no listed defect, and the specification leaves it open. {text}"
            ),
            Self::New => writeln!(f, "This is no listed defect, and seems new."),
        }
    }
}

#[test]
fn each_rule_exists() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let rules = Rules::load(&[root.join("cases")]).unwrap();
    RULES.iter().for_each(|(_, id)| _ = rules.get(&RuleId((*id).into())).unwrap());
}
