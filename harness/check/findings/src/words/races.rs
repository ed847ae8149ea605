//! The words for races inside a construct, and for reductions.

use super::Wording;
use crate::finding::{Excuse, Finding, Kind};
use accord_records::Race;

impl Wording<'_> {
    /// A guess from the line of the update. It only completes the remedy.
    fn operator(&self) -> Option<&'static str> {
        let line =
            self.sources.line(self.seen.site.as_ref())?.to_ascii_lowercase().replace(' ', "");
        let (name, is_fortran) = (self.name().to_ascii_lowercase(), self.is_fortran());
        let has =
            |forms: &[&str]| forms.iter().any(|form| line.contains(&form.replace('@', &name)));
        Some(match () {
            _ if has(&["@+=", "@-=", "@++", "++@", "@=@+", "@=@-"]) => "+",
            _ if has(&["@*=", "@=@*"]) => "*",
            _ if has(&["max(", ">@", "@<", ">=@", ".gt.@"]) => "max",
            _ if has(&["min(", "<@", "@>", "<=@", ".lt.@"]) => "min",
            _ if has(&["@=.true.", "@.or.", "@=true", "@=1;", "@||"]) => {
                if is_fortran {
                    ".or."
                } else {
                    "||"
                }
            }
            _ if has(&["@=.false.", "@.and.", "@=false", "@=0;", "@&&"]) => {
                if is_fortran {
                    ".and."
                } else {
                    "&&"
                }
            }
            _ => return None,
        })
    }

    fn reduction(&self) -> String {
        format!("`reduction({}:{})`", self.operator().unwrap_or("OPERATOR"), self.name())
    }

    pub(super) fn race(&self, race: Race) -> Finding {
        let (seen, data, name, reduction) = (self.seen, self.data(), self.name(), self.reduction());
        let split = "end the construct after the first loop, and begin another";
        let (message, remedy) = match race {
            Race::SameValue => {
                (format!("several threads write the same value to {data}"), String::new())
            }
            Race::Accumulation { is_reduced: true } => (
                format!(
                    "the iterations of a loop all update {data}, which only a directive around that loop reduces"
                ),
                format!("add {reduction} to this loop too"),
            ),
            Race::Accumulation { .. } if seen.is_array => (
                format!("several iterations update {data} at once"),
                format!(
                    "put {} before the update, or add {reduction} to the loop",
                    self.directive("atomic update")
                ),
            ),
            Race::Accumulation { .. } => (
                format!(
                    "the iterations of a loop all update {data}, and nothing combines their results"
                ),
                format!(
                    "add {reduction} to the loop; if an iteration needs the one before, make the loop `seq`"
                ),
            ),
            Race::Overwrite => (
                format!("several iterations write {data} at once"),
                format!(
                    "if it is each iteration's scratch, add `private({name})` to the loop; otherwise give each iteration its own element"
                ),
            ),
            Race::Dependence => (
                format!("one iteration reads {data}, and another writes it"),
                "write the results to a second array, or make the loop `seq`".into(),
            ),
            Race::UsedAfterLoop => (
                format!(
                    "iterations that run at once set {data}, and its value is used after the loop"
                ),
                format!("add {reduction} to the loop"),
            ),
            Race::HalfAtomic => (
                format!("{data} has an atomic access and a plain one at once"),
                format!(
                    "make the plain one {} or {} too",
                    self.directive("atomic read"),
                    self.directive("atomic write")
                ),
            ),
            Race::AfterGangLoop => (
                format!(
                    "{data} is used after a gang loop, in which other gangs may still be at it"
                ),
                split.into(),
            ),
            Race::SameIteration => (
                format!(
                    "two gang loops of one construct use {data} in iterations of the same number"
                ),
                format!("give both loops `gang(static:1)`, or {split}"),
            ),
            Race::Redundant => (
                format!("every gang writes {data}, in code outside the gang loops"),
                format!(
                    "move this statement before the construct or into a `serial` one, or add `private({name})` to the construct"
                ),
            ),
        };
        let (other, parallel) = match race {
            Race::UsedAfterLoop => ("it is used here", "this loop runs in parallel"),
            Race::AfterGangLoop | Race::SameIteration => {
                ("the other access is here", "no gang waits for the others at the end of this")
            }
            _ => ("the other access is here", "this runs in parallel"),
        };
        let finding = self
            .found(Kind::Race, message, "one access is here")
            .see(self.place(&seen.cause, other))
            .see(self.place(&seen.related, parallel));
        match race {
            Race::SameValue => finding.excused(Excuse::SameValue),
            Race::SameIteration => finding.mend(remedy).excused(Excuse::OpenPoint {
                text: "Compilers give such iterations to the same gang, but only `static` promises that.".into(),
            }),
            Race::Accumulation { .. } if !seen.is_array && self.operator().is_some() => {
                finding.mend(remedy).by_habit("It often finds a plain reduction by itself.")
            }
            _ => finding.mend(remedy),
        }
    }

    pub(super) fn wrong_operator(&self) -> Finding {
        let message = format!("{} is not updated with the operator of its reduction", self.whole());
        self.found(
            Kind::Race,
            message,
            "the result of this depends on how the iterations are shared out",
        )
        .see(self.place(&self.seen.related, "the operator is named here"))
        .mend(format!("name the operator that the loop uses, as in {}", self.reduction()))
    }

    pub(super) fn used_in_reduction(&self) -> Finding {
        let message = format!(
            "{} is used inside its reduction, where each thread has only its own part",
            self.whole()
        );
        self.found(Kind::Race, message, "this store depends on it")
            .see(self.place(&self.seen.related, "it is reduced here"))
            .mend("use it only after the loop; for a running total, make the loop `seq`".to_owned())
    }
}
