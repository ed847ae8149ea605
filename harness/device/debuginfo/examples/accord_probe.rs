//! The library that the programs in `tests/programs` call. Each call states what it expects, and prints
//! `ok` or what came instead. A `|` separates answers that are all right.

use accord_debuginfo::{Program, Stack};
use std::ffi::{CStr, c_char, c_int};
use std::sync::{LazyLock, Mutex, MutexGuard};

static PROGRAM: LazyLock<Mutex<Program>> = LazyLock::new(|| Mutex::new(Program::new()));
/// The names of the last construct's data.
static MAPPED: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn program() -> MutexGuard<'static, Program> {
    PROGRAM.lock().unwrap()
}

fn answer(question: &str, address: u64, bytes: u64) -> Option<String> {
    let (stack, range) = (Stack::capture(), address..address + bytes);
    let mut words = question.split(' ').map(str::to_owned);
    let (verb, rest) = (words.next()?, words.collect::<Vec<_>>());
    Some(match &*verb {
        "name" => program().variable(range, &stack, &rest)?,
        "mapped" => MAPPED.lock().unwrap().join(" "),
        "site" => {
            let site = program().site(&stack)?;
            let source = std::fs::read_to_string(&site.file).ok()?;
            let line = source.lines().nth(site.line as usize - 1)?;
            format!("{} {}", site.function?, line.rsplit(' ').next()?)
        }
        _ => panic!("no such question: {question}"),
    })
}

fn compare(question: &str, address: u64, bytes: u64, expected: &str) {
    match answer(question, address, bytes).as_deref().unwrap_or("none") {
        actual if expected.split('|').any(|right| right == actual) => println!("ok"),
        actual => {
            let line = program().site(&Stack::capture()).map_or(0, |site| site.line);
            println!("line {line}: `{question}` gave `{actual}`, not `{expected}`");
        }
    }
}

/// # Safety
/// The texts are C strings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ask(
    question: *const c_char,
    at: u64,
    bytes: u64,
    expected: *const c_char,
) {
    // SAFETY: the caller's promise.
    let (question, expected) = unsafe { (CStr::from_ptr(question), CStr::from_ptr(expected)) };
    compare(&question.to_string_lossy(), at, bytes, &expected.to_string_lossy());
}

/// `ask` for Fortran.
///
/// # Safety
/// The texts have the lengths that are given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ask_(
    question: *const u8,
    at: &u64,
    bytes: &u32,
    expected: *const u8,
    question_length: usize,
    expected_length: usize,
) {
    // SAFETY: the caller's promise.
    let text =
        |at, length| String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(at, length) });
    compare(
        &text(question, question_length),
        *at,
        (*bytes).into(),
        &text(expected, expected_length),
    );
}

/// Stands in for libgomp, and only names the construct's data.
///
/// # Safety
/// Each array has `count` entries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GOACC_parallel_keyed(
    _flags: c_int,
    function: u64,
    count: usize,
    addresses: *const u64,
    sizes: *const u64,
    kinds: *const u16,
) {
    const LAST_PLAIN_KIND: u16 = 3;
    let mut names = Vec::new();
    for at in 0..count {
        // SAFETY: the caller's promise.
        let (start, bytes, kind) = unsafe { (*addresses.add(at), *sizes.add(at), *kinds.add(at)) };
        if kind & 0xff <= LAST_PLAIN_KIND {
            let found =
                program().variable_in_construct(start..start + bytes, function, addresses as u64);
            let found =
                found.or_else(|| program().variable(start..start + bytes, &Stack::capture(), &[]));
            names.extend(found);
        }
    }
    names.sort();
    *MAPPED.lock().unwrap() = names;
}
