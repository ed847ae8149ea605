//! The words for accesses that nothing puts in order.

use super::Wording;
use crate::finding::{Finding, Kind};
use accord_events::Direction;
use accord_records::Accessor;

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
        Accessor::Attach => "a directive writes in",
        Accessor::Release => "a directive releases",
        Accessor::MpiRead => "MPI reads",
        Accessor::MpiWrite => "MPI writes",
    }
}

fn queued_work(accessor: Accessor) -> &'static str {
    match accessor {
        Accessor::KernelRead => "a queued kernel may still read it",
        Accessor::KernelWrite => "a queued kernel may still write it",
        Accessor::Copy(Direction::Upload) => "a queued upload may still send it",
        Accessor::Allocation => "a queued directive may still be allocating it",
        Accessor::Attach => "a queued directive may still write in it",
        Accessor::MpiRead => "a pending send may still read it",
        Accessor::MpiWrite => "a pending receive may still write it",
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
            _ if matches!(queued, Accessor::MpiRead | Accessor::MpiWrite) => {
                "wait for the request before this".to_owned()
            }
            Accessor::MpiRead | Accessor::MpiWrite => format!("add {wait} before this call"),
            Accessor::HostRead | Accessor::HostWrite | Accessor::HostFree => {
                format!("add {wait} before this line")
            }
            Accessor::KernelRead | Accessor::KernelWrite => {
                format!("add {wait} before this construct, or put it on the same queue")
            }
            _ => format!("add {wait} before this directive, or put it on the same queue"),
        };
        self.found(Kind::Unwaited, message, "nothing waits for that work before this")
            .see(self.place(&seen.cause, "the queued work uses it here"))
            .see(self.place(&seen.related, "that work began here"))
            .mend(remedy)
    }
}
