//! Puts what the checker observed into words, with a remedy.

mod order;
mod stops;
mod values;

pub(crate) use stops::{signal_name, stop};

use crate::finding::{Excuse, Finding, Kind, Place};
use crate::sources::{Sources, is_member, section};
use accord_events::{Language, Site};
use accord_shadow::record::{Observed, Problem};

fn range([first, last]: &[String; 2]) -> String {
    if first == last { format!("`{first}`") } else { format!("`{first}` to `{last}`") }
}

struct Wording<'a> {
    seen: &'a Observed,
    sources: &'a Sources,
    variable: Option<String>,
}

impl Wording<'_> {
    fn is_fortran(&self) -> bool {
        self.sources.language(self.seen.site.as_ref()) == Language::Fortran
    }

    /// The elements, or as much as is known of them.
    fn data(&self) -> String {
        match (&self.seen.elements, &self.variable) {
            (Some(elements), _) => range(elements),
            (None, Some(name)) => format!("`{name}`"),
            (None, None) => "data of unknown name".into(),
        }
    }

    /// The variable as a clause would name it.
    fn item(&self) -> String {
        let name = self.variable.as_deref().unwrap_or("…");
        // Fortran knows an array's bounds. In C, the program's own directives may tell them.
        if !self.seen.is_array || self.is_fortran() {
            return name.to_owned();
        }
        let sites = [&self.seen.mapped_at, &self.seen.directive];
        let mut directives =
            sites.into_iter().filter_map(|site| self.sources.directive(site.as_ref()));
        let written = directives.find_map(|directive| section(directive, name));
        written.map_or_else(|| format!("{name}[first:count]"), str::to_owned)
    }

    fn place(&self, site: &Option<Site>, label: &str) -> Option<Place> {
        let name = self.seen.mapped_as.as_deref().or(self.variable.as_deref());
        self.sources.place(site.as_ref(), name, label)
    }

    fn found(&self, kind: Kind, message: String, label: &str) -> Finding {
        let at = self.sources.place(self.seen.site.as_ref(), self.variable.as_deref(), label);
        let Observed { elements, mapped_as, .. } = self.seen.clone();
        Finding { elements, mapped_as, ..Finding::new(kind, self.variable.clone(), message, at) }
    }

    fn directive(&self, text: &str) -> String {
        format!("`{} {text}`", if self.is_fortran() { "!$acc" } else { "#pragma acc" })
    }

    /// A directive whose last clause names the variable.
    fn with(&self, text: &str) -> String {
        self.directive(&format!("{text}({})", self.item()))
    }

    fn mapped(&self) -> String {
        self.seen
            .mapped_elements
            .as_ref()
            .map_or("it was mapped here".into(), |it| format!("this maps {}", range(it)))
    }

    fn finding(&self) -> Finding {
        let (seen, data, item) = (self.seen, self.data(), self.item());
        let whole = self.variable.as_ref().map_or(data.clone(), |name| format!("`{name}`"));
        match seen.problem {
            Problem::StaleDevice => self
                .found(Kind::StaleDevice, format!("a kernel reads {data}, which the host has changed since it was sent"), "this reads the device's old copy")
                .see(self.place(&seen.cause, "the host wrote it here"))
                .see(self.place(&seen.related, "it was last copied here"))
                .mend(format!("add {} between the host's write and the kernel, or widen the one that is there", self.with("update device"))),
            Problem::Overwritten => self
                .found(Kind::StaleDevice, format!("a download replaces {data}, which the host has changed, with the device's older values"), "the host's values are lost here")
                .mend(format!("add {} after the host's write, or do not copy it back", self.with("update device")))
                .excused(Excuse::MayBeMeant),
            Problem::StaleHost { is_mapped } => self.stale_host(is_mapped),
            Problem::Reverted { may_be_meant } => self
                .found(Kind::StaleHost, format!("an upload sends the host's old {data} in place of the device's results"), "this reads the host's old copy")
                .see(self.place(&seen.cause, "the device wrote it here"))
                .see(self.place(&seen.related, "a kernel then reads the old values here"))
                .mend(format!("fetch the results first with {} or `copyout`, or send only what the host changed", self.with("update self")))
                .excused(may_be_meant.then_some(Excuse::MayBeMeant)),
            Problem::Uninitialised { host_wrote } => self.uninitialised(host_wrote),
            Problem::UninitialisedPrivate => self
                .found(Kind::Uninitialised, match self.variable {
                    Some(_) => format!("a kernel uses the private {data}, which nothing wrote"),
                    None => "a kernel uses private data that nothing wrote".into(),
                }, "this reads an undefined value")
                .mend(format!("set it before this line, or make it `firstprivate({item})` to start from the host's value")),
            Problem::UninitialisedDownload => self
                .found(Kind::Uninitialised, format!("the host reads {data}, which came from the device, where nothing wrote it"), "this reads an undefined value")
                .see(self.place(&seen.cause, "it was downloaded here"))
                .see(self.place(&seen.related, "it was mapped here, without its values"))
                .mend(format!("map it with `copy({item})`, or fetch only what the device writes")),
            Problem::Unwaited { by, queued } => self.unwaited(by, queued),
            Problem::Race { between, same_value } => self.race(between, same_value),
            Problem::OutOfBounds { writes } => self
                .found(Kind::OutOfBounds, format!("a kernel {} {data}, outside what is mapped", if writes { "writes" } else { "reads" }), "this goes out of bounds")
                .see(self.place(&seen.cause, &self.mapped()))
                .mend("correct the index, or map a section that has these elements".into()),
            Problem::WildPointer => self
                .found(Kind::OutOfBounds, "a kernel uses an address that belongs to no data".into(), "this goes out of bounds")
                .mend("check the indices and the pointers of this line".into()),
            Problem::Freed => self
                .found(Kind::Dangling, format!("{whole} is freed while it is mapped"), "the host's memory is freed here")
                .see(self.place(&seen.cause, "it was mapped here"))
                .mend(format!("put {} before this line", self.with("exit data delete"))),
            Problem::LeftScope => self
                .found(Kind::Dangling, format!("{whole} leaves its scope while it is mapped"), "this mapping outlives the variable")
                .mend(format!("add {} before its procedure or block ends", self.with("exit data delete"))),
            Problem::Absent { partly: false } => self
                .found(Kind::NotPresent, format!("{whole} is not on the device"), "this needs it there")
                .mend(format!("send it first with {}, or with a `copy` clause", self.with("enter data copyin"))),
            Problem::Absent { partly: true } => self
                .found(Kind::NotPresent, format!("{data} is only partly on the device"), "this needs all of it there")
                .see(self.place(&seen.cause, &self.mapped()))
                .mend("name the same section in both places, or map the larger one first".into()),
            Problem::HostPointer { target_is_mapped: true } => self
                .found(Kind::NotPresent, format!("a kernel uses the host's address of {whole}, although the data is on the device"), "this pointer has a host address")
                .see(self.place(&seen.cause, "the target was mapped here"))
                .see(self.place(&seen.directive, "this construct does not translate it"))
                .mend(match self.variable.as_deref().is_some_and(is_member) {
                    true => "map its parent before it, or name it in an `attach` clause once both are mapped".into(),
                    false => format!("add `present({item})` to the construct; if the kernel reaches it through a member, `attach` that"),
                }),
            Problem::HostPointer { target_is_mapped: false } => self
                .found(Kind::NotPresent, format!("a kernel uses {whole}, which is not on the device"), "this pointer has a host address")
                .see(self.place(&seen.directive, "this construct does not map it"))
                .mend(format!("map it with `copy({item})` or {}; a copy of its parent does not include it", self.with("enter data copyin"))),
            Problem::NullPointer => self
                .found(Kind::NotPresent, "a kernel follows a pointer that is null on the device".into(), "a pointer of this line is null")
                .mend("allocate its target, and map that after its parent".into()),
            Problem::DevicePointer { in_mpi: true } => self
                .found(Kind::Stopped, format!("this MPI call is given the device's copy of {whole}"), "the virtual GPU does not support that in this call")
                .mend(format!("for the check, pass the host's copy, with {} before and `update device` after", self.with("update self")))
                .excused(Excuse::Unsupported),
            Problem::DevicePointer { in_mpi: false } => self
                .found(Kind::NotPresent, format!("the host follows a pointer to the device's copy of {whole}"), "this is host code")
                .mend("use the address from `host_data` or `acc_deviceptr` only in kernels and in libraries for the device".into()),
            Problem::ReadOnly => self
                .found(Kind::Stopped, format!("{whole} is copied back into memory that cannot be written"), "outside `accord check`, the program crashes in this download")
                .mend(format!("add `copyin({item})` to this directive"))
                .excused(Excuse::OpenPoint {
                    text: "A construct may copy back data that it only reads, and the specification does not say what happens if that data is a constant.".into(),
                }),
        }
    }
}

/// Private data has no address to name it by, so the source has to tell.
fn private_name(seen: &Observed, sources: &Sources) -> Option<String> {
    let site = seen.site.as_ref().filter(|_| seen.problem == Problem::UninitialisedPrivate)?;
    let source = sources.get(site)?;
    let text = source.line(site.line).unwrap_or_default().to_lowercase().replace(' ', "");
    let construct =
        source.construct_at(site.line).map_or(site.line, |construct| construct.first_line);
    let directives =
        source.directives().filter(|it| (construct..site.line).contains(&it.first_line));
    let in_clauses: Vec<_> =
        directives.filter_map(|it| it.clause("private")).flat_map(|it| &it.items).collect();
    // Arrays are likelier than scalars, which are mostly loop counters.
    let unlikeliness = |name: &String| {
        let is_indexed = ['[', '(']
            .iter()
            .any(|bracket| text.contains(&format!("{}{bracket}", name.to_lowercase())));
        (!is_indexed, in_clauses.iter().all(|item| item.name != *name))
    };
    source.private_names_at(site.line).into_iter().min_by_key(unlikeliness)
}

pub(crate) fn finding(seen: &Observed, sources: &Sources) -> Finding {
    let variable = seen.variable.clone().or_else(|| private_name(seen, sources));
    Wording { seen, sources, variable }.finding()
}
