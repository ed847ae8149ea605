//! The message with which a runtime stops a program after a fault or a failed call of the driver.

use crate::text::{lines, without_launcher};
use accord_events::raw::cupti::fault_event;
use accord_events::{Activity, Event, Fault, FaultKind, Site};
use regex::regex;

/// The first in a text. The later ones follow from it.
pub(super) fn read(text: &str) -> Option<Event> {
    let mut rest = lines(text);
    while let Some(line) = rest.next() {
        if let Some(event) = nvhpc(&line) {
            let label = &line[..line.len() - without_launcher(&line).len()];
            let own = rest.filter(|line| line.starts_with(label));
            return Some(Event { site: nvhpc_place(own).map(Into::into), ..event });
        }
        if let Some(event) = amd(&line).or_else(|| cray(&line)).or_else(|| libgomp(&line)) {
            return Some(event);
        }
    }
    None
}

fn illegal_address(address: Option<u64>) -> Event {
    let at = address.map(|address| format!(" at {address:#x}")).unwrap_or_default();
    let fault = Fault { kind: FaultKind::IllegalAddress, kernel: None, address };
    Event::fault(fault, format!("an illegal address{at}"))
}

/// For a runtime that gives the error's name or its description, in any spelling.
fn failed_call(function: &str, error: &str) -> Event {
    let message = format!("{function} failed: {error}");
    let kind = if regex!(r"(?i)illegal.?(address|memory)").is_match(error) {
        return illegal_address(None);
    } else if regex!(r"(?i)misaligned").is_match(error) {
        FaultKind::MisalignedAddress
    } else if regex!(r"(?i)launch.?fail|illegal.?instruction").is_match(error) {
        FaultKind::Unspecified
    } else {
        return Activity::Refused { message }.into();
    };
    Event::fault(Fault { kind, kernel: None, address: None }, message)
}

fn nvhpc(line: &str) -> Option<Event> {
    let found =
        regex!(r"call to (cu\w+) returned error (\d+)(?: \(\w+\))?: (.*)").captures(line)?;
    let [function, status, description] = found.extract().1;
    let described = failed_call(function, description);
    let is_fault = described.fault.is_some();
    status.parse().ok().filter(|_| !is_fault).and_then(fault_event).or(Some(described))
}

/// Newer releases follow the message with `File:`, `Function: NAME:LINE` and `Line:`.
fn nvhpc_place<'a>(following: impl Iterator<Item = std::borrow::Cow<'a, str>>) -> Option<Site> {
    let mut site = Site::default();
    for line in following.take(3) {
        match without_launcher(&line).trim().split_once(": ")? {
            ("File", file) => site.file = file.to_owned(),
            ("Function", function) => {
                site.function = Some(regex!(r":\d+$").replace(function, "").into_owned());
            }
            ("Line", number) => return Some(Site { line: number.parse().ok()?, ..site }),
            _ => return None,
        }
    }
    None
}

/// AMD's driver prints this itself, and ends the process.
fn amd(line: &str) -> Option<Event> {
    let (_, rest) = line.split_once("Memory access fault by GPU")?;
    let address = regex!(r"on address 0x([0-9a-f]+)").captures(rest);
    Some(illegal_address(address.and_then(|found| u64::from_str_radix(&found[1], 16).ok())))
}

fn cray(line: &str) -> Option<Event> {
    let failed = regex!(r"CRAY_ACC_ERROR - +((?:cu|hip)\w+) returned (\w+)(?:.* from (.*):(\d+))?");
    let found = failed.captures(line)?;
    let site = found.get(3).map(|file| Site {
        file: file.as_str().to_owned(),
        line: found[4].parse().unwrap_or(0),
        function: None,
    });
    Some(Event { site: site.map(Into::into), ..failed_call(&found[1], &found[2]) })
}

fn libgomp(line: &str) -> Option<Event> {
    let found = regex!(r"libgomp: (cu\w+) error: (.*)").captures(line)?;
    Some(failed_call(&found[1], &found[2]))
}
