//! The log of `COMPUTE_PROFILE=1`. Sizes, shapes and streams are there only if it was configured to
//! record them.

use super::{Log, Reader};
use crate::text::{shape, without_launcher};
use accord_events::{Activity, Event, Launch, Span, Transfer};
use regex::regex;
use std::collections::HashMap;

#[derive(Default)]
pub(super) struct ComputeProfile {
    csv: bool,
    columns: Vec<String>,
}

type Fields<'a> = HashMap<&'a str, &'a str>;

impl Reader for ComputeProfile {
    fn line(&mut self, line: &str, log: &mut Log) {
        let text = without_launcher(line).trim();
        let fields: Fields = if let Some(comment) = text.strip_prefix("# ") {
            self.csv |= comment.ends_with("_PROFILE_CSV 1");
            if let Some(found) = regex!(r"^(?:CUDA|CL)_DEVICE \d+ (.+)").captures(comment) {
                log.trace.origin.device = Some(found[1].to_owned());
            }
            return;
        } else if text.contains("method,gputime") {
            self.columns = text.split(',').map(str::to_owned).collect();
            return;
        } else if text.contains("method=[") {
            let pairs = regex!(r"(\w+)=\[\s*(.*?)\s*\](?:\s|$)").captures_iter(text);
            pairs.map(|found| found.extract().1).map(|[key, value]| (key, value)).collect()
        } else if self.csv && text.contains(',') {
            self.columns.iter().map(String::as_str).zip(text.split(',').map(str::trim)).collect()
        } else {
            return;
        };
        if read(&fields, log).is_none() {
            log.unread(line);
        }
    }
}

fn read(fields: &Fields, log: &mut Log) -> Option<()> {
    let field = |key: &str| fields.get(key).copied().filter(|value| !value.is_empty());
    let nanoseconds = |key| Some((field(key)?.parse::<f64>().ok()? * 1000.0).round() as u64);
    let (method, on_device) = (field("method")?, nanoseconds("gputime")?);
    let stream = log.stream(field("streamid").unwrap_or_default());
    let bytes = field("memtransfersize").map_or(Ok(0), str::parse).ok()?;
    let transfer = |blocking| Transfer { bytes, stream, blocking, ..Transfer::default() };
    let extent = |key: &str| {
        let axes = ["X", "Y", "Z"].into_iter().filter_map(|axis| field(&format!("{key}{axis}")));
        shape(field(key).unwrap_or(&axes.collect::<Vec<_>>().join(","))).unwrap_or_default()
    };
    let activity = match method.strip_prefix("memcpy") {
        Some(copy) => {
            let blocking = !copy.ends_with("async");
            match copy.trim_end_matches("async") {
                "HtoD" | "HtoA" => Activity::Upload(transfer(blocking)),
                "DtoH" | "AtoH" => Activity::Download(transfer(blocking)),
                "DtoD" | "DtoA" | "AtoD" | "AtoA" | "PtoP" => Activity::DeviceCopy(transfer(false)),
                _ => return None,
            }
        }
        // The earliest releases call every copy this, and do not always give its direction.
        None if method == "memcopy" => match field("memtransferdir")? {
            "0" => Activity::Upload(transfer(true)),
            "1" => Activity::Download(transfer(true)),
            _ => return None,
        },
        None if method.starts_with("memset") => Activity::Memset(transfer(false)),
        None => Activity::Launch(Launch {
            grid: extent("gridsize"),
            block: extent("threadblocksize"),
            stream,
            kernel: Some(method.into()),
            registers: field("regperthread").and_then(|count| count.parse().ok()),
            instructions: None,
        }),
    };
    let on_host = nanoseconds("cputime");
    let Span { start, .. } = log.elapse(on_device.max(on_host.unwrap_or(0)));
    let lasting = |nanoseconds: u64| Span { start, end: start.saturating_add(nanoseconds) };
    let (host, device) = (on_host.map(lasting), Some(lasting(on_device)));
    log.trace.events.push(Event { host, device, ..activity.into() });
    Some(())
}
