//! `NV_ACC_TIME`: a summary, by directive, printed at exit.
//!
//! Each count becomes that many events, which share the total time evenly. They have no sizes, and
//! their order is that of the summary.

use super::{Log, Reader};
use crate::text::{shape, without_launcher};
use accord_events::{Activity, Construct, Event, Launch, Site, Transfer};
use regex::regex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A few lines can stand for billions of events.
const MOST_EVENTS: u64 = 4_000_000;

/// One summary for each label that a launcher put before a heading.
#[derive(Default)]
pub(super) struct Time(BTreeMap<String, Summary>);

#[derive(Default)]
struct Summary {
    file: String,
    function: Option<String>,
    entries: Vec<Entry>,
}

struct Entry {
    activity: Activity,
    site: Arc<Site>,
    count: u64,
    device_microseconds: Option<u64>,
    /// As the host saw it. Some releases give no other time for a kernel.
    elapsed_microseconds: Option<u64>,
}

impl Reader for Time {
    fn line(&mut self, line: &str, log: &mut Log) {
        if let Some((label, _)) = line.split_once("Accelerator Kernel Timing data") {
            self.0.entry(label.to_owned()).or_default();
            self.0.entry(String::new()).or_default();
        } else if let Some((label, summary)) =
            self.0.iter_mut().rfind(|(label, _)| line.starts_with(*label))
            && summary.line(&line[label.len()..], log).is_none()
        {
            log.unread(line);
        }
    }

    fn end(&mut self, log: &mut Log) {
        let entries = || self.0.values().flat_map(|summary| &summary.entries);
        let total = entries().fold(0u64, |sum, entry| sum.saturating_add(entry.count));
        if total > MOST_EVENTS {
            log.trace.lost = Some(format!(
                "the summary counts {total} events and accord reads {MOST_EVENTS} at most; \
                 profile a shorter run"
            ));
            return;
        }
        for entry in entries() {
            let each = |total: u64| total.saturating_mul(1000) / entry.count;
            for _ in 0..entry.count {
                let time = entry.device_microseconds.or(entry.elapsed_microseconds);
                let device = time.map(|total| log.elapse(each(total)));
                let (activity, site) = (entry.activity.clone(), Some(entry.site.clone()));
                log.trace.events.push(Event { device, site, ..activity.into() });
            }
        }
    }
}

impl Summary {
    /// `None` for a line that belongs to the summary and is not understood.
    fn line(&mut self, line: &str, log: &mut Log) -> Option<()> {
        let counted = regex!(
            r"(-?\d+): ([a-z][a-z ]*?) (?:(?:reached|launched|entered) ([\d,]+) times?|transfers: ([\d,]+))"
        );
        if let Some(found) = counted.captures(line) {
            let count = number(found.get(3).or(found.get(4))?.as_str())?;
            let site = log.sites.at(&self.file, &found[1], self.function.as_deref());
            let activity = activity(&found[2])?;
            let (device_microseconds, elapsed_microseconds) = (None, None);
            self.entries.push(Entry {
                activity,
                site,
                count,
                device_microseconds,
                elapsed_microseconds,
            });
        } else if let Some(found) = regex!(r"grid: \[(.*?)\]\s+block: \[(.*?)\]").captures(line) {
            let Activity::Launch(launch) = &mut self.entries.last_mut()?.activity else {
                return None;
            };
            // A range such as `80-1024` means that the shape varied.
            launch.grid = shape(&found[1]).unwrap_or_default();
            launch.block = shape(&found[2]).unwrap_or_default();
        } else if let Some(found) = regex!(r"(\w+ )?time\(us\): total=([\d,]+)").captures(line) {
            let (entry, total) = (self.entries.last_mut()?, Some(number(&found[2])?));
            match found.get(1).map(|word| word.as_str()) {
                Some("elapsed ") => entry.elapsed_microseconds = total,
                _ => entry.device_microseconds = total,
            }
        } else if let Some(found) = regex!(r"^(.*?)\s+\w+\s+devicenum=\d").captures(line) {
            self.function = Some(without_launcher(&found[1]).trim().to_owned());
        } else if regex!(r"(?i)\.(c|cc|cpp|cxx|cu|h|hpp|f|for|fpp|ftn|f\d\d|cuf|inc)$|API\)$")
            .is_match(line)
        {
            self.file = without_launcher(line).trim().to_owned();
        } else if regex!(r"\d+: .*\b(region|directive|kernel|copyin|copyout)\b").is_match(line) {
            return None;
        }
        Some(())
    }
}

fn activity(what: &str) -> Option<Activity> {
    let region = |construct| Activity::Region { construct };
    Some(match what {
        "kernel" => Activity::Launch(Launch::default()),
        "reduction kernel" => {
            Activity::Launch(Launch { kernel: Some("__red".into()), ..Launch::default() })
        }
        "data copyin" => Activity::Upload(Transfer::default()),
        "data copyout" => Activity::Download(Transfer::default()),
        "compute region" | "region" => region(Construct::Compute),
        // The summary does not tell entries from exits.
        "data region" | "enter data directive" => region(Construct::EnterData),
        "exit data directive" => region(Construct::ExitData),
        "update directive" => region(Construct::Update),
        "wait directive" => region(Construct::Wait),
        _ => return None,
    })
}

fn number(text: &str) -> Option<u64> {
    text.replace(',', "").parse().ok()
}
