//! Lets translated code name a type that its module keeps private, which it must do to declare a pointer.
//!
//! A module file describes every type of its public variables, and ends with the names that can be used. A copy with
//! another end makes the type public.

use flate2::read::GzDecoder;
use std::io::read_to_string;
use std::path::Path;

/// Larger than the number of any symbol.
const GENERIC: u32 = 9_999_999;

/// The text of a module file from which only this type can be used. `None` if it is public already.
pub fn export(file: &Path, module: &str, name: &str) -> Option<String> {
    let text = read_to_string(GzDecoder::new(std::fs::File::open(file).ok()?)).ok()?;
    let mut sections: Vec<_> = text.split("\n\n").map(String::from).collect();
    let [_, _, generics, .., symbols, names] = &mut sections[..] else { return None };
    // A type has a capital. The name without one belongs to its constructor.
    let own = format!("'{}{}'", name.get(..1)?.to_ascii_uppercase(), name.get(1..)?);
    if names.contains(&own) {
        return None;
    }
    let (words, module) = (Vec::from_iter(symbols.split_whitespace()), format!("'{module}'"));
    let entry = words.windows(3).find(|it| it[1] == own && it[2] == module)?;
    let number = entry[0].trim_start_matches('(').to_owned();
    *generics = format!("(('{name}' {module} {number}))");
    *names = format!("({own} 0 {number} '{name}' 0 {GENERIC})\n");
    *symbols = format!(
        "{}{GENERIC} '{name}' {module} '' 1 ((PROCEDURE UNKNOWN-INTENT UNKNOWN-PROC DECL UNKNOWN 0 0 FUNCTION GENERIC) \
         () (REAL 4 0 0 0 REAL ()) 0 0 () () 0 () () () 0 0)\n)",
        symbols.strip_suffix(')')?
    );
    Some(sections.join("\n\n"))
}
