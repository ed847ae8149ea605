//! `CRAY_ACC_DEBUG`. Level 1 gives totals per construct, 2 adds variables, 3 the present table.

use super::{Log, Reader};
use crate::openacc::copy;
use accord_events::{Activity, Allocation, Construct, Direction, Launch, Site, StreamId, Transfer};
use regex::regex;
use std::collections::HashMap;
use std::sync::Arc;

/// What each rank is in the middle of, by the numbers in its launcher's label.
#[derive(Default)]
pub(super) struct Cray(HashMap<String, Open>);

enum Open {
    Transfer(Block),
    Kernel(Launch, Arc<Site>),
}

/// The lines from `Start transfer` to `End transfer`.
struct Block {
    site: Arc<Site>,
    stream: StreamId,
    blocking: bool,
    construct: Option<Construct>,
    /// The variable and size that level 3's detail is about.
    item: Option<(Option<String>, u64)>,
    activities: Vec<Activity>,
}

impl Reader for Cray {
    fn line(&mut self, line: &str, log: &mut Log) {
        let Some((label, message)) = line.split_once("ACC:") else { return };
        if label.ends_with("Open") {
            return;
        }
        let rank = regex!(r"^(?:\s*\d+: |\[[\d,]+\])*").find(label).map_or("", |m| m.as_str());
        let mut open = self.0.remove(rank);
        if read(message, &mut open, log).is_none() {
            log.unread(line);
        }
        if let Some(open) = open {
            self.0.insert(rank.to_owned(), open);
        }
    }

    /// A run-time error ends the log inside a transfer.
    fn end(&mut self, log: &mut Log) {
        let mut unfinished: Vec<_> = self.0.drain().collect();
        unfinished.sort_by(|(a, _), (b, _)| a.cmp(b));
        for (_, open) in unfinished {
            open.close(log);
        }
    }
}

fn read(message: &str, open: &mut Option<Open>, log: &mut Log) -> Option<()> {
    let text = message.trim();
    let opening = regex!(
        r"^(Start transfer|Transfer|Execute kernel|Start kernel|Wait|Start wait)\b(.*?) from (.*):(\d+)$"
    );
    if let Some(found) = opening.captures(text) {
        if let Some(unfinished) = open.take() {
            unfinished.close(log);
        }
        let site = log.sites.at(&found[3], &found[4], None);
        *open = begin(&found[1], &found[2], site, log)?;
    } else if text.starts_with("End transfer") || text == "End kernel" {
        let mut finished = open.take()?;
        let settled = match &mut finished {
            Open::Transfer(block) => block.settle(text),
            Open::Kernel(..) => Some(()),
        };
        finished.close(log);
        settled?;
    } else if let Some(name) = text.strip_prefix("Device Name: ") {
        log.trace.origin.device = Some(name.to_owned());
    } else {
        match open {
            Some(Open::Transfer(block)) => block.detail(text)?,
            Some(Open::Kernel(launch, _)) => describe(launch, text),
            None if looks_like_an_event(text) => return None,
            None => {}
        }
    }
    Some(())
}

fn looks_like_an_event(text: &str) -> bool {
    let event = regex!(
        r"(?i)^(start |end |execute )?(transfer|kernel \S+ |wait .)|\(\d+ bytes\)| from \S+:\d+$"
    );
    let no_event = regex!("CRAY_ACC_ERROR|find_in_present_table|^Register global");
    event.is_match(text) && !no_event.is_match(text)
}

/// Reads a line that names its source line. Returns what it leaves open.
fn begin(verb: &str, rest: &str, site: Arc<Site>, log: &mut Log) -> Option<Option<Open>> {
    let queue = regex!(r"async\((.*?)\)").captures(rest).and_then(|found| found.get(1));
    let queue = queue.map(|queue| queue.as_str());
    // `auto` is the compiler's own asynchrony, which keeps the order of synchronous code.
    let stream = log.stream(queue.filter(|queue| *queue != "auto").unwrap_or_default());
    if verb.ends_with("ait") {
        let all = queue.is_none_or(|queue| queue == "all");
        log.push(Activity::Wait { stream: (!all).then_some(stream) }, Some(site));
        return Some(None);
    }
    let open = if verb.ends_with("kernel") {
        let kernel = Some(rest.split_whitespace().next()?.into());
        let mut launch = Launch { stream, kernel, ..Launch::default() };
        describe(&mut launch, rest);
        Open::Kernel(launch, site)
    } else {
        let (blocking, activities) = (queue.is_none(), Vec::new());
        let mut block = Block { site, stream, blocking, construct: None, item: None, activities };
        if verb == "Transfer" {
            block.settle(rest)?;
        }
        Open::Transfer(block)
    };
    if verb.starts_with("Start") {
        return Some(Some(open));
    }
    open.close(log);
    Some(None)
}

fn describe(launch: &mut Launch, text: &str) {
    for found in regex!(r"\b(blocks|threads|num registers) ?:\s*(\d+)").captures_iter(text) {
        match (&found[1], found[2].parse()) {
            ("blocks", Ok(blocks)) => launch.grid = [blocks, 1, 1],
            ("threads", Ok(threads)) => launch.block = [threads, 1, 1],
            (_, registers) => launch.registers = registers.ok(),
        }
    }
}

impl Open {
    fn close(self, log: &mut Log) {
        match self {
            Self::Kernel(launch, site) => log.push(Activity::Launch(launch), Some(site)),
            Self::Transfer(block) => {
                let region = block.construct.map(|construct| Activity::Region { construct });
                for activity in region.into_iter().chain(block.activities) {
                    log.push(activity, Some(block.site.clone()));
                }
            }
        }
    }
}

impl Block {
    fn detail(&mut self, text: &str) -> Option<()> {
        let item = regex!(r"^(.*?) (?:'(.*)'|<internal>) \((\d+) bytes\)");
        let moved = regex!(r"^intern?al copy (host to acc|acc to host) .*size = (\d+)");
        if let Some(found) = item.captures(text) {
            let variable = found.get(2).map(|name| name.as_str().to_owned());
            self.item = Some((variable, found[3].parse().ok()?));
            if !found[1].contains("ransfer of") {
                return found[1].split(", ").try_for_each(|verb| self.act(verb));
            }
        } else if let Some(found) = moved.captures(text) {
            let direction =
                if &found[1] == "host to acc" { Direction::Upload } else { Direction::Download };
            let variable = self.item.as_ref().and_then(|(variable, _)| variable.clone());
            self.transfer(direction, found[2].parse().ok()?, variable);
        } else if text.starts_with("add to present table") {
            self.act("allocate")?;
        } else if text.starts_with("remove acc") {
            self.act("free")?;
        } else if text.contains("REL_PRESENT") {
            self.construct = Some(Construct::ExitData);
        } else if text.contains("ACQ_PRESENT") {
            self.construct = Some(Construct::EnterData);
        }
        Some(())
    }

    fn act(&mut self, verb: &str) -> Option<()> {
        let (variable, bytes) = self.item.clone()?;
        let mapping = Allocation { bytes, variable: variable.clone(), ..Allocation::default() };
        match verb {
            "copy to acc" => self.transfer(Direction::Upload, bytes, variable),
            "copy to host" => self.transfer(Direction::Download, bytes, variable),
            "allocate" => {
                self.construct = Some(Construct::EnterData);
                self.activities.push(Activity::Map(mapping));
            }
            "free" => {
                self.construct = Some(Construct::ExitData);
                self.activities.push(Activity::Unmap(mapping));
            }
            "present" | "already present" => self.construct = Some(Construct::EnterData),
            "release present" => self.construct = Some(Construct::ExitData),
            // What these move, if anything, shows in the totals.
            _ if regex!("reusable|unified memory|pointer|attach|dope vector|zero")
                .is_match(verb) => {}
            _ => return None,
        }
        Some(())
    }

    fn transfer(&mut self, direction: Direction, bytes: u64, variable: Option<String>) {
        if bytes > 0 {
            let (stream, blocking) = (self.stream, self.blocking);
            // Only the runtime's own data comes without a name once variables are listed.
            let bookkeeping = variable.is_none() && self.item.is_some();
            let transfer =
                Transfer { bytes, stream, blocking, variable, bookkeeping, ..Transfer::default() };
            self.activities.push(copy(direction, transfer));
        }
    }

    /// Adds what the runtime's totals hold beyond the items. `None` if they hold less.
    fn settle(&mut self, text: &str) -> Option<()> {
        let totals = regex!(r"\(to acc (\d+) bytes, to host (\d+) bytes").captures(text)?;
        for (direction, group) in [(Direction::Upload, 1), (Direction::Download, 2)] {
            let mut rest: u64 = totals[group].parse().ok()?;
            for (_, transfer) in
                self.activities.iter().filter_map(Activity::transfer).filter(|t| t.0 == direction)
            {
                rest = rest.checked_sub(transfer.bytes)?;
            }
            self.transfer(direction, rest, None);
        }
        Some(())
    }
}
