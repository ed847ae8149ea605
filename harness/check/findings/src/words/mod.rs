//! Puts what the checker observed into words, with a remedy.

mod order;
mod presence;
mod races;
mod values;

use crate::finding::{Finding, Kind, Place};
use crate::sources::{Sources, section};
use accord_events::Site;
use accord_records::{Observed, Problem};

struct Wording<'a> {
    seen: &'a Observed,
    sources: &'a Sources,
    variable: Option<String>,
}

impl Wording<'_> {
    fn is_fortran(&self) -> bool {
        let seen = self.seen;
        [&seen.site, &seen.directive, &seen.related]
            .into_iter()
            .flatten()
            .any(|it| self.sources.is_fortran(it))
    }

    fn name(&self) -> &str {
        self.variable.as_deref().unwrap_or("…")
    }

    /// The variable, or as much as is known of it.
    fn whole(&self) -> String {
        self.variable.as_ref().map_or("data of unknown name".into(), |name| format!("`{name}`"))
    }

    /// The same with the element that is used.
    fn data(&self) -> String {
        self.element().map_or_else(|| self.whole(), |it| format!("`{it}`"))
    }

    fn element(&self) -> Option<String> {
        let subscripts =
            self.seen.subscripts.as_ref().filter(|_| self.variable == self.seen.variable)?;
        Some(format!("{}{subscripts}", self.variable.as_ref()?))
    }

    /// The variable as a clause would name it.
    fn item(&self) -> String {
        let name = self.name();
        // Fortran knows an array's bounds. In C, the program's own directives may tell them.
        if !self.seen.is_array
            || self.is_fortran()
            || (self.variable != self.seen.variable
                && !is_row(name)
                && !matches!(self.seen.problem, Problem::HostPointer { .. }))
        {
            return name.to_owned();
        }
        let sites = [&self.seen.mapped_at, &self.seen.directive, &self.seen.site];
        let directives =
            || sites.into_iter().filter_map(|site| self.sources.directive(site.as_ref()));
        let is_mapped_whole = self.seen.mapped_as.is_none()
            && self.seen.subscripts.is_none()
            && directives().next().is_some()
            && self.seen.mapped_at.is_some();
        match directives().find_map(|directive| section(directive, name)) {
            Some(written) => written.to_owned(),
            None if is_mapped_whole
                && !matches!(self.seen.problem, Problem::HostPointer { .. }) =>
            {
                name.to_owned()
            }
            None => format!("{name}[first:count]"),
        }
    }

    fn place(&self, site: &Option<Site>, label: &str) -> Option<Place> {
        let name = self.seen.mapped_as.as_deref().or(self.variable.as_deref());
        self.sources.place(site.as_ref(), name, label)
    }

    fn found(&self, kind: Kind, message: String, label: &str) -> Finding {
        let at = self.sources.place(self.seen.site.as_ref(), self.variable.as_deref(), label);
        let (elements, mapped_as) =
            (self.element().map(|it| [it.clone(), it]), self.seen.mapped_as.clone());
        let mapped_as = mapped_as.filter(|it| Some(it) != self.variable.as_ref());
        Finding { elements, mapped_as, ..Finding::new(kind, self.variable.clone(), message, at) }
    }

    fn directive(&self, text: &str) -> String {
        format!("`{} {text}`", if self.is_fortran() { "!$acc" } else { "#pragma acc" })
    }

    /// A directive whose last clause names the variable.
    fn with(&self, text: &str) -> String {
        self.directive(&format!("{text}({})", self.item()))
    }

    /// Who makes the use.
    fn user(&self) -> &'static str {
        if self.seen.directive.is_some() { "a kernel" } else { "the host" }
    }

    fn finding(&self) -> Finding {
        match self.seen.problem {
            Problem::StaleDevice => self.stale_device(),
            Problem::StaleHost { is_mapped } => self.stale_host(is_mapped),
            Problem::StalePrivate => self.stale_private(),
            Problem::LostWrite { by } => self.lost_write(by),
            Problem::ClearedReduction | Problem::SetInReduction => self.set_in_reduction(),
            Problem::WrongOperator => self.wrong_operator(),
            Problem::UsedInReduction => self.used_in_reduction(),
            Problem::Uninitialised { host_wrote } => self.uninitialised(host_wrote),
            Problem::UninitialisedPrivate { is_local } => self.uninitialised_private(is_local),
            Problem::UninitialisedDownload => self.uninitialised_download(),
            Problem::Unwaited { by, queued } => self.unwaited(by, queued),
            Problem::Race(race) => self.race(race),
            Problem::OutOfBounds { writes, is_private } => self.out_of_bounds(writes, is_private),
            Problem::SectionTooLarge => self.section_too_large(),
            Problem::WildPointer => self.wild_pointer(),
            Problem::Freed | Problem::LeftScope => self.dangling(),
            Problem::Absent(absence) => self.absent(absence),
            Problem::HostPointer { target_is_mapped, is_member } => {
                self.host_pointer(target_is_mapped, is_member)
            }
            Problem::DevicePointer => self.device_pointer(),
            Problem::Relied(habit) => self.relied(habit),
        }
    }
}

fn is_row(name: &str) -> bool {
    name.ends_with(']') && name.matches('[').count() == 1
}

pub(crate) fn finding(seen: &Observed, sources: &Sources) -> Finding {
    // The checker knows a struct as one block of bytes. The line of the use tells which member is meant.
    let member = |root: &String| {
        let of_line = |is_indexed| sources.member(seen.site.as_ref(), root, is_indexed);
        match seen.problem {
            Problem::HostPointer { .. } => of_line(true),
            // The clause's index, as in `a[i]`, means nothing where the row is freed.
            Problem::Freed if is_row(root) => {
                sources.row(seen.site.as_ref(), root.split('[').next()?)
            }
            _ => of_line(false).filter(|_| seen.subscripts.is_none()),
        }
    };
    let variable = seen.variable.as_ref().and_then(member).or_else(|| seen.variable.clone());
    Wording { seen, sources, variable }.finding()
}
