//! The words for data that is not where it is looked for.

use super::Wording;
use crate::finding::{Excuse, Finding, Kind};
use accord_events::Habit;
use accord_records::{Absence, Problem};

impl Wording<'_> {
    pub(super) fn out_of_bounds(&self, writes: bool, is_private: bool) -> Finding {
        let (verb, data) = (if writes { "writes" } else { "reads" }, self.data());
        let (limit, remedy) = match is_private {
            true => ("its private copy", "correct the index, or make the array larger"),
            false => {
                ("what is mapped", "correct the index, or map a section that has these elements")
            }
        };
        self.found(
            Kind::OutOfBounds,
            format!("a kernel {verb} {data}, outside {limit}"),
            "this goes out of bounds",
        )
        .see(self.place(&self.seen.mapped_at, "it was mapped here"))
        .mend(remedy.into())
    }

    pub(super) fn section_too_large(&self) -> Finding {
        self.found(
            Kind::OutOfBounds,
            format!("a section of {} is larger than its array", self.whole()),
            "this reaches beyond the array",
        )
        .mend("correct the section's bounds".into())
    }

    pub(super) fn wild_pointer(&self) -> Finding {
        self.found(
            Kind::OutOfBounds,
            "a kernel uses device memory that is freed, or belongs to no data".into(),
            "this goes out of bounds",
        )
        .mend(
            "check the indices of this line, and that its pointers' targets are still mapped"
                .into(),
        )
    }

    pub(super) fn dangling(&self) -> Finding {
        let (whole, delete) = (self.whole(), self.with("exit data delete"));
        match self.seen.problem {
            Problem::Freed => self
                .found(
                    Kind::Dangling,
                    format!("{whole} is freed while it is mapped"),
                    "the host's memory is freed here",
                )
                .see(self.place(&self.seen.mapped_at, "it was mapped here"))
                .mend(format!("put {delete} before this line")),
            _ => self
                .found(
                    Kind::Dangling,
                    format!("{whole} leaves its scope while it is mapped"),
                    "this mapping outlives the variable",
                )
                .mend(format!("add {delete} before its procedure ends")),
        }
    }

    pub(super) fn absent(&self, absence: Absence) -> Finding {
        let (whole, name) = (self.whole(), self.name());
        match absence {
            Absence::Wholly => self
                .found(
                    Kind::NotPresent,
                    format!("{whole} is not on the device"),
                    "this needs it there",
                )
                .mend(format!(
                    "send it first with {}, or with a `copy` clause",
                    self.with("enter data copyin")
                )),
            Absence::Partly => self
                .found(
                    Kind::NotPresent,
                    format!("{whole} is only partly on the device"),
                    "this needs all of it there",
                )
                .see(self.place(&self.seen.mapped_at, "a part was mapped here"))
                .mend("name the same section in both places, or map the larger one first".into()),
            Absence::DeviceAddress => self
                .found(
                    Kind::NotPresent,
                    format!("{whole} is a device address, which this clause takes for the host's"),
                    "this looks for it among the host's data",
                )
                .mend(format!("write `deviceptr({name})` in its place")),
        }
    }

    pub(super) fn host_pointer(&self, target_is_mapped: bool, is_member: bool) -> Finding {
        let (seen, whole, item) = (self.seen, self.whole(), self.item());
        if target_is_mapped {
            let remedy = match is_member {
                true => "map its parent before it, or name it in an `attach` clause once both are mapped".into(),
                false => format!("add `present({item})` to the construct"),
            };
            let message = format!(
                "a kernel uses the host's address of {whole}, although the data is on the device"
            );
            let finding = self
                .found(Kind::NotPresent, message, "this pointer has a host address")
                .see(self.place(&seen.mapped_at, "the target was mapped here"))
                .mend(remedy);
            return if is_member {
                finding.if_open("A member that is mapped before its parent need not be attached.")
            } else {
                finding
            };
        }
        let finding = self
            .found(
                Kind::NotPresent,
                format!("a kernel uses {whole}, which is not on the device"),
                "this has a host address",
            )
            .see(self.place(&seen.directive, "this construct does not map it"));
        match is_member {
            true => finding.mend(format!("map it after its parent, with `copy({item})` or {}; a copy of the parent does not include it", self.with("enter data copyin"))),
            false => finding.mend(format!("map it with `copy({item})`; a global that a routine uses needs {}", self.with("declare create"))).by_habit("It can often work out a pointer's extent from the loop."),
        }
    }

    pub(super) fn device_pointer(&self) -> Finding {
        self.found(Kind::NotPresent, format!("the host follows a pointer to the device's copy of {}", self.whole()), "this is host code")
            .mend("use the address from `host_data` or `acc_deviceptr` only in kernels and in libraries for the device".into())
    }

    pub(super) fn relied(&self, habit: Habit) -> Finding {
        let (whole, name) = (self.whole(), self.name());
        let (message, remedy, text) = match habit {
            Habit::ParameterExtent => {
                return self
                    .found(
                        Kind::NotPresent,
                        format!("{whole} is a parameter, so it is a pointer and has no extent"),
                        "this maps only the pointer",
                    )
                    .mend(format!("name a section, as in `{name}[0:count]`"))
                    .by_habit("It takes the extent from the parameter's declaration.");
            }
            Habit::BarePointer => (
                format!("the pointer {whole} is named with no section"),
                format!("name a section, as in `{name}[0:count]`"),
                "NVHPC takes it for its target, and others for the pointer itself.",
            ),
            Habit::PartlyPresent => (
                format!("{whole} has no clause, and only a part of it is present"),
                "name that part in a `present` clause".into(),
                "Compilers use the part that is there.",
            ),
            _ => (
                format!("{whole} has a pointer that no clause has attached"),
                "name its members in a `present` clause".into(),
                "NVHPC attaches the members that a construct uses.",
            ),
        };
        self.found(Kind::NotPresent, message, "it is used here")
            .mend(remedy)
            .excused(Excuse::OpenPoint { text: text.into() })
    }
}
