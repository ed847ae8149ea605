//! `NV_ACC_NOTIFY`: one line per launch, transfer, construct, wait and allocation.

use super::{Log, Reader};
use crate::openacc::{copy, label};
use crate::text::shape;
use accord_events::{Activity, Allocation, Construct, Direction, Launch, Transfer};
use regex::regex;

pub(super) struct Notify;

impl Reader for Notify {
    fn line(&mut self, line: &str, log: &mut Log) {
        // A notice can follow a launcher's label, unfinished output, or another rank's notice.
        let opening = regex!(
            r"(?x) (?:upload|download|launch|create|alloc|delete|free)\s+CUDA\s+(?:data|kernel)\b
                 | (?:Enter\s+[a-z\ ]+?|Implicit\s+wait|[Ww]ait(?:\s+[a-z]+)?|launch\s+kernel)\s+file=
                 | Leave\s+(?:enter\ data|exit\ data|compute|update|wait|data)\b"
        );
        let mut starts = opening.find_iter(line).map(|found| found.start()).peekable();
        if starts.peek().is_none() && regex!(r"file=.* line=-?\d+ .*device=\d").is_match(line) {
            return log.unread(line);
        }
        while let Some(start) = starts.next() {
            let notice = &line[start..starts.peek().copied().unwrap_or(line.len())];
            let fields = Fields::of(notice);
            // Prose can begin like a notice; a real one has fields.
            if fields.pairs.is_empty() && !notice.contains("CUDA") {
                continue;
            }
            if read(&fields, log).is_none() {
                log.unread(notice);
            }
        }
    }
}

/// The words before the first `key=`, and the pairs. A value runs to the next key, spaces and all.
struct Fields<'a> {
    words: Vec<&'a str>,
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> Fields<'a> {
    fn of(notice: &'a str) -> Self {
        let keys: Vec<_> = regex!(r"\s(?:shared )?[a-z_-]+=").find_iter(notice).collect();
        let start_of = |index: usize| keys.get(index).map_or(notice.len(), |key| key.start());
        let pair = |(index, key): (usize, &regex::Match<'a>)| {
            let value = notice[key.end()..start_of(index + 1)].trim();
            (key.as_str().trim_start().trim_end_matches('='), value)
        };
        Self {
            words: notice[..start_of(0)].split_whitespace().collect(),
            pairs: keys.iter().enumerate().map(pair).collect(),
        }
    }

    fn text(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().find(|(name, _)| *name == key).map(|(_, value)| *value)
    }

    /// A value without spaces. Output of the program may follow the last one of a line.
    fn word(&self, key: &str) -> Option<&'a str> {
        self.text(key)?.split_whitespace().next()
    }

    fn allocation(&self) -> Option<Allocation> {
        let hex = |text: &str| u64::from_str_radix(text.trim_start_matches("0x"), 16).ok();
        Some(Allocation {
            bytes: self.word("bytes")?.parse().ok()?,
            address: self.word("devaddr").and_then(hex),
            variable: self.text("variable").map(str::to_owned),
            ..Allocation::default()
        })
    }
}

fn read(fields: &Fields, log: &mut Log) -> Option<()> {
    let queue = fields.word("queue").filter(|queue| !matches!(*queue, "acc_async_sync" | "-1"));
    let device = fields.word("device").unwrap_or("0");
    let mut stream = || log.stream(&format!("{device} {}", queue.unwrap_or_default()));
    let mut transfer = |direction| {
        let mut transfer = Transfer {
            bytes: fields.word("bytes")?.parse().ok()?,
            stream: stream(),
            blocking: queue.is_none(),
            ..Transfer::default()
        };
        label(&mut transfer, fields.text("variable"));
        Some(copy(direction, transfer))
    };
    let region = |construct| Activity::Region { construct };
    let activity = match fields.words[..] {
        ["upload", ..] => transfer(Direction::Upload)?,
        ["download", ..] => transfer(Direction::Download)?,
        ["launch", ..] => Activity::Launch(Launch {
            grid: shape(fields.word("grid")?)?,
            block: shape(fields.word("block")?)?,
            stream: stream(),
            kernel: fields.text("kernelname").map(Into::into),
            ..Launch::default()
        }),
        ["create", ..] => Activity::Map(fields.allocation()?),
        ["delete", ..] => Activity::Unmap(fields.allocation()?),
        ["alloc", ..] => Activity::Alloc(fields.allocation()?),
        ["free", ..] => Activity::Free(fields.allocation()?),
        ["Enter", "enter", "data", ..] | ["Enter", "data", ..] => region(Construct::EnterData),
        ["Enter", "exit", "data", ..] => region(Construct::ExitData),
        ["Enter", "update", ..] => region(Construct::Update),
        ["Enter", "compute", ..] => region(Construct::Compute),
        ["Enter", "wait", ..] => region(Construct::Wait),
        ["Leave", ..] => return Some(()),
        ["Implicit", "wait"] => Activity::Wait { stream: Some(stream()) },
        ["Wait" | "wait", ..] => Activity::Wait { stream: fields.word("queue").map(|_| stream()) },
        _ => return None,
    };
    let place = fields.text("file").zip(fields.word("line"));
    let site = place.map(|(file, line)| log.sites.at(file, line, fields.text("function")));
    log.push(activity, site);
    Some(())
}
