//! Finds the lines that a program runs, with gcov and a build without OpenACC.

use super::Implementation;
use crate::ticket::Reproducer;
use accord_run::{Result, files};
use regex::regex;
use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;

/// For each source by its name, and each line of it that has code, whether that ran.
pub(crate) type Coverage = HashMap<String, BTreeMap<usize, bool>>;

fn read(listing: &str, into: &mut Coverage) {
    let mut name = "";
    for found in regex!(r"(?m)^ *([^:\s]+): *(\d+):(.*)$").captures_iter(listing) {
        let (_, [count, line, text]) = found.extract();
        match (line.parse().unwrap_or(0), count) {
            (0, _) => name = text.strip_prefix("Source:").unwrap_or(name),
            (_, "-") => {}
            (line, _) => {
                *into.entry(name.into()).or_default().entry(line).or_default() |=
                    !count.starts_with(['#', '='])
            }
        }
    }
}

/// It is empty if the program cannot be run in this way, or gcov is missing.
pub(super) fn measure(plain: &Implementation, reproducer: &Reproducer) -> Result<Coverage> {
    let (counting, mut coverage) =
        (plain.alone().with_flags(["-O0", "--coverage"]), Coverage::new());
    let compiler = counting.toolchain().compilers.get(&reproducer.program.language);
    let built = counting.build(reproducer)?;
    let has_run = counting.behaviour(reproducer, &built)?.run().is_some();
    let Some(compiler) = compiler.filter(|_| has_run) else { return Ok(coverage) };
    let name = regex!(r"gfortran|gcc|g\+\+").replace(&compiler.name(), "gcov").into_owned();
    let beside = compiler.path.with_file_name(&name);
    let gcov = if name.contains("gcov") && beside.is_file() { beside } else { "gcov".into() };
    let listing = built.folder.path().join("listing");
    // A listing is longer than what is kept of a process's output.
    let script = r#"exec "$0" --stdout ./*.gcno >listing"#;
    let argv = ["sh".into(), "-c".into(), script.into(), OsString::from(gcov)];
    if counting.run_beside(reproducer, &built, argv.into())?.succeeded() {
        read(&files::read_text(&listing, 1 << 30)?, &mut coverage);
    }
    Ok(coverage)
}

#[test]
fn a_line_has_run_if_any_instance_of_it_has() {
    let listing = "        -:    0:Source:a.cpp\n        -:    0:Runs:1\n        -:    1:int x;\n       2*:    2:f();\n\
                   \x20   #####:    3:g();\n    #####:    2:f();\n";
    let mut coverage = Coverage::new();
    read(listing, &mut coverage);
    assert_eq!(coverage["a.cpp"], BTreeMap::from([(2, true), (3, false)]));
}
