//! Redirects the calls that instrumented code makes to other code in its own file, such as a static library's.
//!
//! Debug information says which code is instrumented, and the symbols say where the other functions start.

use super::imports::rule_by_name;
use super::redirect::{Function, Rule, stub_for};
use super::rehearsal::rehearse;
use crate::chunks::bytes;
use crate::places::{self, File};
use crate::threads;
use accord_records::Gap;
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

const PAGE: u64 = 4096;
const CALL: u8 = 0xe8;
const CALL_BYTES: u64 = 5;
/// `jmp [rip + 2]` and padding, which the address follows.
const FAR_JUMP: [u8; 8] = [0xff, 0x25, 2, 0, 0, 0, 0xcc, 0xcc];

/// In the file's own addresses, and in order.
fn instrumented_code(file: &object::File) -> gimli::Result<Vec<Range<u64>>> {
    let data = |id: gimli::SectionId| file.section_by_name(id.name())?.uncompressed_data().ok();
    let sections =
        gimli::DwarfSections::load(|id| gimli::Result::Ok(data(id).unwrap_or(Cow::Borrowed(&[]))))?;
    let dwarf = sections.borrow(|it| gimli::EndianSlice::new(it, gimli::LittleEndian));
    let (mut headers, mut found) = (dwarf.units(), Vec::new());
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        let producer =
            unit.entries_tree(None)?.root()?.entry().attr_value(gimli::DW_AT_producer)?;
        let producer = producer.map(|it| dwarf.attr_string(&unit, it)).transpose()?;
        if producer.is_some_and(|it| it.to_string_lossy().contains("-fsanitize=thread")) {
            let mut ranges = dwarf.unit_ranges(&unit)?;
            while let Some(range) = ranges.next()? {
                found.push(range.begin..range.end);
            }
        }
    }
    found.sort_by_key(|it| it.start);
    Ok(found)
}

fn rule(name: &str) -> Option<Rule> {
    let is_compilers =
        ["_gfortran", "_ZNS", "_ZNKS", "_ZS", "_Zn", "_Zd", "_Unwind", "accord_", "atexit"]
            .iter()
            .any(|it| name.starts_with(it))
            || (name.starts_with("__") && !name.contains("_MOD_"));
    rule_by_name(name).or((!is_compilers).then_some(rehearse))
}

/// Memory for code that a call in the file can reach.
fn room_near(file: &File, size: usize) -> Option<u64> {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED_NOREPLACE;
    let below = (1..1024).filter_map(|it| (file.code.start & !(PAGE - 1)).checked_sub(it << 20));
    // SAFETY: it only asks for new memory, and replaces none.
    below.into_iter().find(|it| unsafe { libc::mmap(*it as *mut _, size, libc::PROT_READ, flags, -1, 0) } as u64 == *it)
}

fn write_code(address: u64, code: &[u8]) -> Option<()> {
    let (page, runnable) = (address & !(PAGE - 1), libc::PROT_READ | libc::PROT_EXEC);
    // SAFETY: the callers pass code that nothing runs yet, since its file is still being started.
    unsafe {
        let protect = |rights| {
            libc::mprotect(page as *mut _, (address - page) as usize + code.len(), rights) == 0
        };
        protect(runnable | libc::PROT_WRITE).then(|| {
            std::ptr::copy_nonoverlapping(code.as_ptr(), address as *mut u8, code.len())
        })?;
        protect(runnable).then_some(())
    }
}

/// `None` if there are such calls, and they cannot all be redirected.
pub fn redirect_calls(loaded: &File) -> Option<()> {
    // SAFETY: the file is that of running code, so nothing writes it.
    let mapped =
        std::fs::File::open(&loaded.path).and_then(|it| unsafe { memmap2::Mmap::map(&it) });
    let Some(file) = mapped.as_ref().ok().and_then(|it| object::File::parse(&**it).ok()) else {
        return Some(());
    };
    let ours = instrumented_code(&file).unwrap_or_default();
    let is_ours = |address| {
        ours[..ours.partition_point(|it| it.start <= address)]
            .last()
            .is_some_and(|it| it.contains(&address))
    };
    let functions = file.symbols().filter(|it| it.kind() == SymbolKind::Text && it.is_definition());
    // GCC names its constructors so, and may leave them out of the debug information.
    let is_constructor = |name: &str| name.starts_with("_sub_I_");
    let others = functions.filter(|it| {
        !ours.is_empty() && !is_ours(it.address()) && !it.name().is_ok_and(is_constructor)
    });
    let others: Vec<_> = others.map(|it| (it.address() + loaded.bias, it)).collect();
    places::add_linked_in(others.iter().map(|(start, it)| *start..start + it.size()));
    let others: HashMap<_, _> = others
        .iter()
        .filter(|it| it.1.is_global())
        .filter_map(|(start, it)| Some((*start, it.name().ok()?)))
        .collect();
    if file.symbols().any(|it| it.is_definition() && it.name() == Ok("PMPI_Init")) {
        let message = "its MPI is linked statically".to_owned();
        threads::with(|checker| checker.reports.gap(Gap::Unsupported { message }));
    }
    // Five bytes that are no call would have to name the very start of one of these functions.
    let mut calls: HashMap<u64, Vec<u64>> = HashMap::new();
    for code in ours.iter().filter_map(|it| {
        crate::chunks::overlap(&(it.start + loaded.bias..it.end + loaded.bias), &loaded.code)
    }) {
        for (window, address) in
            bytes(&code).windows(CALL_BYTES as usize).zip(code).filter(|it| it.0[0] == CALL)
        {
            let distance = i32::from_le_bytes(window[1..].try_into().ok()?);
            let target = (address + CALL_BYTES).wrapping_add_signed(distance.into());
            if others.get(&target).is_some_and(|it| rule(it).is_some()) {
                calls.entry(target).or_default().push(address);
            }
        }
    }
    let room = if calls.is_empty() { 0 } else { room_near(loaded, 16 * calls.len())? };
    for ((address, callers), jump) in calls.into_iter().zip((room..).step_by(16)) {
        let name = others[&address].to_owned().leak();
        let stub = stub_for(Function { name, address, rule: rule(name)? })?;
        write_code(jump, &[FAR_JUMP, stub.to_le_bytes()].concat())?;
        for caller in callers {
            let distance = i32::try_from(jump.wrapping_sub(caller + CALL_BYTES) as i64).ok()?;
            write_code(caller + 1, &distance.to_le_bytes())?;
        }
    }
    Some(())
}
