//! The words for old and undefined values.

use super::Wording;
use crate::finding::{Finding, Kind};

impl Wording<'_> {
    pub(super) fn stale_host(&self, is_mapped: bool) -> Finding {
        let (seen, data, item) = (self.seen, self.data(), self.item());
        let what = if is_mapped {
            "which the device has changed"
        } else {
            "which the device changed and which never came back"
        };
        let message = format!("the host reads {data}, {what}");
        let finding = self
            .found(Kind::StaleHost, message, "this reads the host's old copy")
            .see(self.place(&seen.cause, "the device wrote it here"));
        let update = self.with("update self");
        if is_mapped {
            let remedy = format!("add {update} before the read, or widen the one that is there");
            return finding.see(self.place(&seen.related, "it was last copied here")).mend(remedy);
        }
        let finding = finding
            .see(self.place(&seen.mapped_at, "it was mapped here"))
            .see(self.place(&seen.related, "the device's copy was dropped here"));
        finding.mend(format!("bring it back with `copy({item})` or `copyout({item})`, or with {update} before the mapping ends"))
    }

    pub(super) fn uninitialised(&self, host_wrote: bool) -> Finding {
        let (seen, data, item) = (self.seen, self.data(), self.item());
        let message = format!("a kernel uses {data}, which nothing wrote on the device");
        let finding = self.found(Kind::Uninitialised, message, "this reads an undefined value");
        let mapping = self.place(&seen.related, "it was mapped here, without its values");
        if host_wrote {
            let update = self.with("update device");
            return finding
                .see(self.place(&seen.cause, "the host wrote its own copy here"))
                .see(mapping)
                .mend(format!("add {update} between the host's write and the kernel"));
        }
        finding.see(mapping).mend(format!(
            "map it with `copyin({item})` or `copy({item})`, or write it on the device first"
        ))
    }
}
