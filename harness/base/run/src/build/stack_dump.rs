//! Tells LLVM's crashes apart, which all end with the same message.

use regex::regex;

struct Frame<'a> {
    /// Empty if the library does not export it.
    function: &'a str,
    library: &'a str,
    /// The last digits of the address, which are the same wherever the library is loaded.
    offset: &'a str,
}

impl<'a> Frame<'a> {
    /// LLVM prints the first form if it finds `llvm-symbolizer`, and otherwise the second.
    fn parse(line: &'a str) -> Option<Self> {
        let symbolized =
            regex!(r"^ *#\d+ 0x\w+(?<offset>\w{3}) (?<name>.*)\(.*/(?<file>[^/]+)\+0x\w+\)$");
        let plain = regex!(r"^\d+ +(?<file>\S+) +0x\w+(?<offset>\w{3})(?<name>.*)$");
        let found = symbolized.captures(line).or_else(|| plain.captures(line))?;
        let part = |name| found.name(name).map(|part| part.as_str());
        let function = part("name")?.split(['(', '<']).next()?.trim();
        Some(Self { function, library: part("file")?, offset: part("offset")? })
    }

    fn is_system(&self) -> bool {
        self.library.starts_with("libc.so")
    }

    fn place(&self) -> String {
        format!("{}+0x…{}", self.library, self.offset)
    }
}

/// One line for a crash, from what the compiler wrote before its stack dump and in it.
pub(super) fn summary(before: &str, stack: &str) -> String {
    let reasons = regex!("Assertion|UNREACHABLE|LLVM ERROR");
    if let Some(reason) = before.lines().rfind(|line| reasons.is_match(line)) {
        return format!("crash: {:.300}", reason.trim());
    }
    // The signal's handler comes first, and then the C library.
    let frames = stack.lines().filter_map(Frame::parse);
    let mut own = frames.skip_while(|frame| !frame.is_system()).skip_while(Frame::is_system);
    match own.next() {
        None => "crash".to_owned(),
        Some(frame) if frame.function.is_empty() => format!("crash, at {}", frame.place()),
        // Where a function trips over a bad pointer varies from run to run, and its caller does not.
        Some(frame) => {
            let function = frame.function;
            format!("crash in {function}, at {}", own.next().unwrap_or(frame).place())
        }
    }
}
