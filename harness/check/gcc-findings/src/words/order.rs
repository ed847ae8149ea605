//! The words for accesses that nothing puts in order.

use super::Wording;
use crate::finding::{Excuse, Finding, Kind};
use accord_events::Direction;
use accord_shadow::record::{Accessor, Level};

fn does(accessor: Accessor) -> &'static str {
    match accessor {
        Accessor::HostRead => "the host reads",
        Accessor::HostWrite => "the host writes",
        Accessor::HostFree => "the host gives up",
        Accessor::KernelRead => "a kernel reads",
        Accessor::KernelWrite => "a kernel writes",
        Accessor::Copy(Direction::Upload) => "an upload sends",
        Accessor::Copy(Direction::Download) => "a download fetches",
        Accessor::Allocation => "a directive allocates",
        Accessor::Attach => "a directive sets a pointer in",
        Accessor::Release => "a directive releases",
    }
}

fn queued_work(accessor: Accessor) -> &'static str {
    match accessor {
        Accessor::KernelRead => "a queued kernel may still read it",
        Accessor::KernelWrite => "a queued kernel may still write it",
        Accessor::Copy(Direction::Upload) => "a queued upload may still send it",
        Accessor::Allocation => "a queued directive may still be allocating it",
        _ => "a queued download may still fetch it",
    }
}

impl Wording<'_> {
    pub(super) fn unwaited(&self, by: Accessor, queued: Accessor) -> Finding {
        let seen = self.seen;
        let message = format!("{} {} while {}", does(by), self.data(), queued_work(queued));
        let clause =
            self.sources.directive(seen.related.as_ref()).and_then(|it| it.clause("async"));
        let queue = clause.map(|it| it.argument.trim()).filter(|it| !it.is_empty());
        let wait = self.directive(&queue.map_or("wait".into(), |queue| format!("wait({queue})")));
        let remedy = match by {
            Accessor::HostRead | Accessor::HostWrite | Accessor::HostFree => {
                format!("add {wait} before this line")
            }
            Accessor::KernelRead | Accessor::KernelWrite => {
                format!("add {wait} before this construct, or put it on the same queue")
            }
            _ => format!("add {wait} before this directive, or put it on the same queue"),
        };
        self.found(Kind::Unwaited, message, "nothing waits for the queue before this")
            .see(self.place(&seen.cause, "the queued work uses it here"))
            .see(self.place(&seen.related, "that was queued here"))
            .mend(remedy)
    }

    pub(super) fn race(&self, between: Level, same_value: bool) -> Finding {
        let (seen, name) = (self.seen, self.variable.as_deref().unwrap_or("…"));
        let message = match same_value {
            true => format!("several {between} write the same value to {}", self.data()),
            false => format!(
                "several {between} touch {} in no order, and one of them writes",
                self.data()
            ),
        };
        let finding = self
            .found(Kind::Race, message, "one of them is here")
            .see(self.place(&seen.cause, "another is here"))
            .see(self.place(&seen.directive, "they run in parallel because of this"));
        let remedy = format!(
            "if each iteration needs its own, add `private({name})`; if they add to it, use `reduction` or {}; if one needs another's result, make the loop `seq`",
            self.directive("atomic")
        );
        if same_value { finding.excused(Excuse::SameValue) } else { finding.mend(remedy) }
    }
}
