//! Learns what a call of any other library does with the host's stale data.
//!
//! A copy of the process makes the call first, with that data's pages closed. The program itself is never touched.

use super::access::{Access, runs, span};
use super::redirect::{Call, REGISTERS};
use super::sandbox::{self, Ending, Outcome};
use crate::block::flag;
use crate::checker::{Checker, is_device_memory};
use crate::chunks::{CHUNK, bytes, overlap, pieces, shifted};
use crate::{host, places, threads};
use accord_records::{Gap, Problem};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// Those in registers, and the first on the stack.
const ARGUMENTS: usize = 20;
/// The stack that the checker itself uses for a rehearsal.
const FRAME_BYTES: u64 = 1 << 15;

/// How near a call's arguments lead to stale data.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// The library may have kept a pointer, as in a plan.
    Unknown,
    SameArray,
    AtIt,
}

impl Nearness {
    /// A rehearsal costs milliseconds. After so many of one call, only every 2nd, 4th, 8th and so on has one.
    fn rehearsals(self) -> u64 {
        match self {
            Self::Unknown => 4,
            Self::SameArray => 16,
            Self::AtIt => 256,
        }
    }
}

fn is_due(caller: u64, nearness: Nearness) -> bool {
    static COUNTS: Mutex<BTreeMap<(u64, Nearness), u64>> = Mutex::new(BTreeMap::new());
    let mut counts = COUNTS.lock().unwrap_or_else(PoisonError::into_inner);
    let count = counts.entry((caller, nearness)).or_default();
    *count += 1;
    *count <= nearness.rehearsals() || count.is_power_of_two()
}

/// The process's writable memory: what is its own, and what it shares with others.
fn writable_memory() -> Option<[Vec<Range<u64>>; 2]> {
    let mut found = [Vec::new(), Vec::new()];
    for line in String::from_utf8_lossy(&std::fs::read("/proc/self/maps").ok()?).lines() {
        let (start, rest) = line.split_once('-')?;
        let (end, rights) = rest.split_once(' ')?;
        let range = u64::from_str_radix(start, 16).ok()?..u64::from_str_radix(end, 16).ok()?;
        if rights.starts_with("rw") {
            found[usize::from(rights.get(3..4)? == "s")].push(range);
        }
    }
    Some(found)
}

impl Checker {
    /// The bytes of a range in one chunk that the host must not read. Of a number, all are given or none.
    fn unreadable(&mut self, piece: &Range<u64>) -> Vec<Range<u64>> {
        let Some(chunk) = host::chunk(piece.start) else { return Vec::new() };
        let pending = self.order.host_uses.iter().filter(|it| it.writes);
        let mut found: Vec<_> = pending.filter_map(|it| overlap(&it.addresses, piece)).collect();
        if self.host_problem(piece).is_none() {
            return found;
        }
        for mapping in
            chunk.mappings.iter().map(|it| &self.mappings[*it]).filter(|it| it.shift != 0)
        {
            let (Some(part), block) = (overlap(piece, &mapping.host), mapping.block.get()) else {
                continue;
            };
            let differs = |it: Range<u64>| bytes(&it) != bytes(&shifted(&it, mapping.shift));
            found.extend(runs(&part, |address| {
                block.flags[(address.wrapping_add(mapping.shift) - block.base) as usize]
                    & flag::DIRTY
                    != 0
                    && overlap(&span(address & !7, 8), &mapping.host).is_some_and(differs)
            }));
        }
        // A library may copy what is undefined. Only the bytes that differ are tainted, and a double's low half is often zero.
        let is_tainted = |range| {
            chunk.taint(&range).is_some_and(|it| it.1.problem != Problem::UninitialisedDownload)
        };
        let is_low_half = |word: u64| {
            word.is_multiple_of(8)
                && bytes(&span(word, 4)) == [0; 4]
                && is_tainted(span(word + 6, 2))
        };
        if chunk.taint(piece).is_some() {
            found.extend(runs(piece, |address| {
                is_tainted(span(address & !3, 4)) || is_low_half(address & !3)
            }));
        }
        found
    }

    fn nearness(&mut self, address: u64) -> Nearness {
        let is_near =
            |checker: &mut Self, piece: Range<u64>| !checker.unreadable(&piece).is_empty();
        // A shadowed chunk may have been given back to the system, and an argument may be any number.
        if is_device_memory(address)
            || host::chunk(address).is_none()
            || !sandbox::is_memory(address)
        {
            Nearness::Unknown
        } else if is_near(self, span(address & !7, 8)) {
            Nearness::AtIt
        } else if self.mapping_near(address).is_some()
            || is_near(self, span(address & !(CHUNK - 1), CHUNK))
        {
            Nearness::SameArray
        } else {
            Nearness::Unknown
        }
    }

    fn all_unreadable(&mut self, memory: &[Range<u64>]) -> Vec<Range<u64>> {
        let mut found: Vec<Range<u64>> = Vec::new();
        for piece in memory.iter().filter(|it| !is_device_memory(it.start)).flat_map(pieces) {
            let mut runs = self.unreadable(&piece);
            runs.sort_by_key(|it| it.start);
            for run in runs {
                match found.last_mut() {
                    Some(last) if last.end >= run.start => last.end = last.end.max(run.end),
                    _ => found.push(run),
                }
            }
        }
        found
    }
}

/// The rule for a function of which nothing is known.
pub fn rehearse(call: &Call) {
    let is_instrumented = || places::is_instrumented(call.function.address);
    if threads::is_on_device() || accord_mpi::is_inside() || is_instrumented() {
        return;
    }
    let planned = threads::with(|checker| {
        // What is on the stack may be no argument at all.
        let most = |index| if index < REGISTERS { Nearness::AtIt } else { Nearness::SameArray };
        let nearness =
            (0..ARGUMENTS).map(|it| checker.nearness(call.argument(it)).min(most(it))).max()?;
        // Calls before the first construct do not count.
        (!checker.constructs.is_empty() && is_due(call.caller(), nearness)).then_some(())?;
        let [own, shared] = writable_memory()?;
        let mut unreadable = checker.all_unreadable(&own);
        // Data that was on the stack below the caller's frame is gone.
        let stack = own.iter().find(|it| it.contains(&(call.frame as u64)))?;
        let unused = stack.start.max((call.frame as u64).saturating_sub(FRAME_BYTES))
            ..call.frame.wrapping_add(1) as u64;
        unreadable.retain(|it| overlap(it, &unused).is_none());
        // The host must not follow a pointer to the device at all.
        let blocks = (0..REGISTERS).filter_map(|it| checker.block_at(call.argument(it)));
        unreadable.extend(blocks.map(|it| it.get().addresses.clone()));
        unreadable.sort_by_key(|it| it.start);
        unreadable.dedup();
        Some((nearness, unreadable, shared)).filter(|it| !it.1.is_empty())
    });
    let Some((nearness, unreadable, shared)) = planned.flatten() else { return };
    let Some(Outcome { ending, written }) = sandbox::run(call, &unreadable, &shared) else {
        return;
    };
    if let Ending::Read(address) = ending {
        let run = unreadable.iter().find(|it| it.contains(&address));
        let number = run.and_then(|it| overlap(it, &span(address, 8)));
        number.into_iter().for_each(|it| call.access(it, Access::Copy));
    } else if ending == Ending::Lost && nearness == Nearness::AtIt && written.is_empty() {
        let message = format!(
            "`{}` was given stale data, and could not be watched to its end",
            call.function.name
        );
        threads::with(|checker| checker.reports.gap(Gap::Unsupported { message }));
    }
    written.into_iter().for_each(|it| call.access(it, Access::Write));
}
