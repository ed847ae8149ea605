//! The words for old, lost and undefined values.

use super::Wording;
use crate::finding::{Finding, Kind};
use accord_events::Direction;

impl Wording<'_> {
    pub(super) fn stale_device(&self) -> Finding {
        let message =
            format!("a kernel reads {}, which the host has changed since it was sent", self.data());
        let update = self.with("update device");
        self.found(Kind::StaleDevice, message, "this reads the device's old copy")
            .see(self.place(&self.seen.cause, "the host wrote it here"))
            .see(self.place(&self.seen.related, "it was last copied here"))
            .mend(format!("add {update} between the host's write and the kernel, or widen the one that is there"))
    }

    pub(super) fn stale_host(&self, is_mapped: bool) -> Finding {
        let (seen, data, item, update) =
            (self.seen, self.data(), self.item(), self.with("update self"));
        let what = if is_mapped {
            "which the device has changed"
        } else {
            "which the device changed and which never came back"
        };
        let message = match seen.directive {
            Some(_) => format!("a kernel is given the host's {data}, {what}"),
            None => format!("the host reads {data}, {what}"),
        };
        let finding = self
            .found(Kind::StaleHost, message, "this reads the host's old copy")
            .see(self.place(&seen.cause, "the device wrote it here"));
        if is_mapped {
            let remedy = match seen.directive {
                Some(_) => format!(
                    "add `present({item})` to the construct, so that it uses the device's copy"
                ),
                None => format!("add {update} before the read, or widen the one that is there"),
            };
            return finding.see(self.place(&seen.related, "it was last copied here")).mend(remedy);
        }
        finding
            .see(self.place(&seen.mapped_at, "it was mapped here"))
            .see(self.place(&seen.related, "the device's copy was dropped here"))
            .mend(format!("bring it back with `copy({item})` or `copyout({item})`, or with {update} before the mapping ends"))
    }

    pub(super) fn stale_private(&self) -> Finding {
        let message = format!(
            "{} reads {}, of which a construct has set only a private copy",
            self.user(),
            self.data()
        );
        self.found(Kind::StaleHost, message, "this reads the old value")
            .see(self.place(&self.seen.cause, "the private copy was set here"))
            .see(self.place(&self.seen.related, "a scalar with no clause is `firstprivate` here"))
            .mend(format!("add `copy({})` to the construct", self.name()))
    }

    pub(super) fn lost_write(&self, by: Direction) -> Finding {
        let (writer, copy, remedy) = match by {
            Direction::Upload => (
                "device",
                "an upload",
                format!(
                    "fetch the results first with {}, or send only what the host changed",
                    self.with("update self")
                ),
            ),
            Direction::Download => (
                "host",
                "a download",
                format!(
                    "add {} after the host's write, or do not copy it back",
                    self.with("update device")
                ),
            ),
        };
        let message = format!(
            "{} reads {}, where {copy} has put an older value over what the {writer} wrote",
            self.user(),
            self.data()
        );
        self.found(Kind::LostWrite, message, "this reads the older value")
            .see(self.place(
                &self.seen.cause,
                &format!("the {writer} wrote it here, and nothing read that"),
            ))
            .see(self.place(&self.seen.related, "this copy went over it"))
            .mend(remedy)
    }

    pub(super) fn set_in_reduction(&self) -> Finding {
        let message = format!(
            "{} is set inside its reduction, which changes only a private copy",
            self.whole()
        );
        self.found(
            Kind::LostWrite,
            message,
            "the variable's own value is still combined into the result",
        )
        .see(self.place(&self.seen.related, "it is reduced here"))
        .mend(format!("set `{}` before the directive, and only update it inside", self.name()))
    }

    pub(super) fn uninitialised(&self, host_wrote: bool) -> Finding {
        let (seen, item) = (self.seen, self.item());
        let message = format!("a kernel uses {}, which nothing wrote on the device", self.data());
        let remedy = match host_wrote {
            true => format!(
                "add {} between the host's write and the kernel",
                self.with("update device")
            ),
            false => format!(
                "map it with `copyin({item})` or `copy({item})`, or write it on the device first"
            ),
        };
        self.found(Kind::Uninitialised, message, "this reads an undefined value")
            .see(self.place(&seen.cause, "the host wrote its own copy here"))
            .see(self.place(&seen.mapped_at, "it was mapped here, without its values"))
            .mend(remedy)
    }

    pub(super) fn uninitialised_private(&self, is_local: bool) -> Finding {
        let (what, remedy) = match is_local {
            true => ("local", "set it before this line".to_owned()),
            false => (
                "private",
                format!(
                    "set it before this line, or make it `firstprivate({})` on the construct to start from the host's value",
                    self.name()
                ),
            ),
        };
        let message = format!("a kernel uses the {what} {}, which nothing wrote", self.data());
        self.found(Kind::Uninitialised, message, "this reads an undefined value").mend(remedy)
    }

    pub(super) fn uninitialised_download(&self) -> Finding {
        let message = format!(
            "the host reads {}, which came from the device, where nothing wrote it",
            self.data()
        );
        self.found(Kind::Uninitialised, message, "this reads an undefined value")
            .see(self.place(&self.seen.related, "it was downloaded here"))
            .see(self.place(&self.seen.mapped_at, "it was mapped here, without its values"))
            .mend(format!(
                "map it with `copy({})`, or fetch only what the device writes",
                self.item()
            ))
    }
}
