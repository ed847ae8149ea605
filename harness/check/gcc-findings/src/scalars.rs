//! Mistakes with scalars in the constructs that ran. A scalar lives in a register, where nothing can
//! watch it, and an optimiser removes what it may; so these are read from the source.

use crate::finding::{Finding, Kind};
use crate::sources::Sources;
use accord_events::Site;
use accord_source::{ScalarMistake, ScalarMistakeKind};

/// `mapped` has the names of the scalars that the construct at `site` had on the device.
pub(crate) fn findings(site: &Site, mapped: &[Option<String>], sources: &Sources) -> Vec<Finding> {
    let mistakes =
        sources.get(site).map(|source| source.scalar_mistakes(site.line)).unwrap_or_default();
    let finding = |ScalarMistake { kind, variable: name, line, directive_line, .. }| {
        let place =
            |line, label| sources.place(Some(&Site { line, ..site.clone() }), Some(&name), label);
        let found = |kind, message, label| {
            Finding::new(kind, Some(name.clone()), message, place(line, label))
        };
        let may_be_mapped =
            mapped.iter().any(|other| other.as_ref().is_none_or(|other| *other == name));
        let reduction = |operator| format!("add `reduction({operator}:{name})` to that directive");
        match kind {
            ScalarMistakeKind::UnsetPrivate => Some(
                found(Kind::Uninitialised, format!("a kernel uses the private `{name}`, which nothing wrote"), "this reads an undefined value")
                    .see(place(directive_line, "this makes a copy with no value"))
                    .mend(format!("take `{name}` out of the `private` clause, or set it in the loop before this line")),
            ),
            ScalarMistakeKind::UnsetLocal => Some(
                found(Kind::Uninitialised, format!("a kernel uses the private `{name}`, which nothing wrote"), "this reads an undefined value")
                    .see(place(directive_line, "it is declared here, with no value"))
                    .mend(format!("give `{name}` a value where it is declared")),
            ),
            // A race on a mapped one shows when the kernel runs.
            ScalarMistakeKind::DiscardedSum { operator } if !may_be_mapped => Some(
                found(Kind::Race, format!("the iterations accumulate into `{name}` with no reduction, so the result is lost"), "the lanes of a gang share this")
                    .see(place(directive_line, "each gang gets its own copy here, and none comes back"))
                    .mend(reduction(operator)),
            ),
            ScalarMistakeKind::SharedSum { operator } if !may_be_mapped => Some(
                found(Kind::Race, format!("the threads of a gang accumulate into `{name}` with no reduction"), "they all update this")
                    .see(place(directive_line, "they run in parallel because of this"))
                    .mend(reduction(operator)),
            ),
            _ => None,
        }
    };
    mistakes.into_iter().filter_map(finding).collect()
}
