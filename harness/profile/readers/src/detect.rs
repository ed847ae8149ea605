//! Tells a file's format by its content.

use crate::logs::read_any_log;
use crate::{ReadError, read_nsys};
use accord_events::Trace;
use regex::regex;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Reads an nsys SQLite export, an accord events file, or any of the run-time logs.
pub fn read_file(path: &Path) -> Result<Trace, ReadError> {
    let io = ReadError::io(path);
    let mut file = File::open(path).map_err(&io)?;
    let mut bytes = Vec::new();
    file.by_ref().take(4096).read_to_end(&mut bytes).map_err(&io)?;
    if bytes.is_empty() {
        return Err(ReadError::Empty { path: path.to_owned() });
    }
    if bytes.starts_with(crate::nsys::MAGIC) {
        return read_nsys(path);
    }
    let head = &*encoding_rs::UTF_8.decode(&bytes).0;
    if regex!(r#"\A\{[^\n]*"kind"\s*:"#).is_match(head) {
        return Ok(Trace::read(path)?);
    }
    if let Some((what, remedy)) = near_miss(path, head) {
        return Err(ReadError::Unsuitable { path: path.to_owned(), what, remedy });
    }
    file.read_to_end(&mut bytes).map_err(&io)?;
    read_any_log(&encoding_rs::UTF_8.decode(&bytes).0)
        .ok_or_else(|| ReadError::Foreign { path: path.to_owned() })
}

/// Files that users take for a trace, and what to do with each.
fn near_miss(path: &Path, head: &str) -> Option<(&'static str, &'static str)> {
    if path.extension().is_some_and(|extension| extension == "qdstrm") {
        Some((
            "an nsys capture that was never imported",
            "run QdstrmImporter on it (it needs libdw.so.1), then `nsys export -t sqlite`",
        ))
    } else if head.starts_with("NVIDIA Tegra Profiler Report") {
        Some(("an nsys report", "export it with `nsys export -t sqlite`"))
    } else if head.starts_with("\u{7f}ELF") {
        Some(("a program", "to run it, put it after `--`"))
    } else if regex!(r"Time ?\(%\).*Total Time").is_match(head) {
        Some((
            "a summary table from nsys",
            "give the .nsys-rep, .qdrep or .sqlite file that it came from, which `nsys profile -o NAME` keeps",
        ))
    } else {
        None
    }
}
