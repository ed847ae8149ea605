//! Gives names to the entries of a directive.

use super::{Clause, Directive, Entry, Kind};
use crate::libgomp;
use crate::session::Session;
use accord_events::Direction;
use accord_events::raw::{NamedData, Record};

/// GCC passes a scalar that has no address through a temporary, which is at most this large.
const LARGEST_SCALAR: u64 = 16;

const MAX_KEPT_NAMES: usize = 100_000;

/// Whether a clause of this name can give rise to `entry`.
fn can_give(name: &str, entry: &Entry) -> bool {
    match entry.clause {
        Clause::Data { up: true, down: true, .. } => matches!(name, "copy" | "reduction"),
        Clause::Data { up: true, .. } => matches!(name, "copyin" | "device"),
        Clause::Data { down: true, .. } => matches!(name, "copyout" | "host"),
        Clause::Data { .. } => name == "create",
        Clause::Present => name == "present",
        Clause::UseDevice => name == "use_device",
        Clause::Delete => name == "delete",
        _ => false,
    }
}

impl Session {
    pub(super) fn name(&mut self, directive: &mut Directive, index: usize) -> Option<String> {
        if let Some(name) = &directive.entries[index].name {
            return name.clone();
        }
        // A time loop maps the same addresses again and again, and a search takes long.
        let key = (directive.site.clone(), index, directive.entries[index].host_range());
        let name = self.names.get(&key).cloned().unwrap_or_else(|| {
            self.name_from_debug_information(directive, index)
                .or_else(|| self.name_by_elimination(directive, index))
        });
        if self.names.len() == MAX_KEPT_NAMES {
            self.names.clear();
        }
        self.names.insert(key, name.clone());
        directive.entries[index].name = Some(name.clone());
        name
    }

    /// GCC passes a scalar that is `firstprivate` as if it were in `copyin`.
    pub(super) fn sort_out_firstprivate(&mut self, directive: &mut Directive) {
        let written = directive.site.as_ref().and_then(|site| self.sources.directive(site));
        let clauses = written.iter().flat_map(|it| &it.clauses).filter(|it| it.name == "copyin");
        let copied = Vec::from_iter(clauses.flat_map(|it| &it.items).map(|it| it.name.clone()));
        for index in 0..directive.entries.len() {
            let Entry { clause: Clause::COPYIN, bytes: ..=LARGEST_SCALAR, .. } =
                directive.entries[index]
            else {
                continue;
            };
            if copied.is_empty()
                || self.name(directive, index).is_none_or(|it| !copied.contains(&it))
            {
                directive.entries[index].clause = Clause::Other;
            }
        }
    }

    fn name_from_debug_information(
        &mut self,
        directive: &Directive,
        index: usize,
    ) -> Option<String> {
        let (range, stack) = (directive.entries[index].host_range(), &directive.stack);
        let preferred = self.sources.names_near(directive.site.as_ref());
        // A clause may name more than the variable has.
        let first_byte = range.start..range.start + 1;
        let in_frames = self.program.variable(range.clone(), stack, &preferred).or_else(|| {
            self.program.variable(first_byte, stack, &preferred).filter(|it| preferred.contains(it))
        });
        let is_written = in_frames.as_ref().is_some_and(|it| preferred.contains(it));
        match directive.kind {
            Kind::Compute { function, hosts } if !is_written => {
                self.program.variable_in_construct(range, function, hosts).or(in_frames)
            }
            _ => in_frames,
        }
    }

    /// An optimised program may have lost a pointer's name. It is the one that the other entries of
    /// the same clause leave over.
    fn name_by_elimination(&mut self, directive: &Directive, index: usize) -> Option<String> {
        let (entry, site) = (&directive.entries[index], directive.site.as_ref()?);
        let clauses =
            self.sources.directive(site)?.clauses.iter().filter(|it| can_give(&it.name, entry));
        let mut items: Vec<_> =
            clauses.flat_map(|clause| &clause.items).map(|item| item.name.clone()).collect();
        let alike = (0..directive.entries.len())
            .filter(|&other| other != index && directive.entries[other].clause == entry.clause);
        for other in alike {
            let name = self.name_from_debug_information(directive, other)?;
            items.retain(|item| *item != name);
        }
        items.pop().filter(|_| items.is_empty())
    }

    /// Puts into the trace the names of what the directive may have copied.
    pub(super) fn name_copies(&mut self, directive: &mut Directive) {
        let mut data = Vec::new();
        for index in 0..directive.entries.len() {
            let entry = &directive.entries[index];
            let Some(device) = entry.device_range().filter(|range| !range.is_empty()) else {
                continue;
            };
            let always = matches!(directive.kind, Kind::Update | Kind::Memcpy);
            let up = entry.clause.uploads() && (always || entry.is_new);
            let down = entry.clause.downloads()
                && (always || libgomp::device_address(entry.host).is_none());
            // At the end of a `data` construct the pointer that names the data may be gone.
            if up || down || (directive.kind == Kind::DataStart && entry.clause.downloads()) {
                let variable = self.name(directive, index);
                let directions =
                    [up.then_some(Direction::Upload), down.then_some(Direction::Download)];
                let named = |direction| NamedData {
                    variable: variable.clone(),
                    device: device.clone(),
                    direction,
                };
                data.extend(directions.into_iter().flatten().map(named));
            }
        }
        accord_recorder::annotate(Record::DirectiveEnded { site: directive.site.clone(), data });
    }
}
