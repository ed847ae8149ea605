//! Expands a case's macros in its Fortran directives.
//!
//! OpenACC promises that expansion only in C and C++. To a Fortran preprocessor `!$acc` may be a
//! comment, and a compiler that leaves it alone must not fail a case for that.

use accord_events::Language;
use accord_run::Source;
use regex::{Captures, regex};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Past these, macros or includes are taken to refer to themselves.
const MAX_DEPTH: usize = 8;
const MAX_DIRECTIVE_BYTES: usize = 4096;
const MAX_INCLUDES: usize = 256;

#[derive(Clone, PartialEq)]
enum Macro {
    Undefined,
    Text(String),
    /// It has parameters, or depends on what only the compiler knows.
    Uncertain,
}

/// Whether a condition holds. `and` is the minimum, and `or` the maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Truth {
    No,
    Maybe,
    Yes,
}

impl std::ops::Not for Truth {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::Maybe => Self::Maybe,
            Self::Yes => Self::No,
        }
    }
}

/// An open `#if`.
struct Conditional {
    this_branch: Truth,
    any_branch: Truth,
}

struct Preprocessor<'a> {
    sources: &'a [Source],
    macros: BTreeMap<String, Macro>,
    open: Vec<Conditional>,
    includes: usize,
    /// For each source and line with a directive, its text each time that the compiler may read it.
    directives: BTreeMap<(usize, usize), BTreeSet<String>>,
}

impl Preprocessor<'_> {
    fn is_compiled(&self) -> Truth {
        self.open.iter().map(|open| open.this_branch).min().unwrap_or(Truth::Yes)
    }

    fn is_defined(&self, name: &str) -> Truth {
        match self.macros.get(name) {
            Some(Macro::Undefined) => Truth::No,
            Some(Macro::Text(_)) => Truth::Yes,
            Some(Macro::Uncertain) | None => Truth::Maybe,
        }
    }

    fn holds(&self, condition: &str) -> Truth {
        match regex!(r"^(!?)\s*defined\b[\s(]*(\w+)[\s)]*$").captures(condition) {
            Some(found) if found[1].is_empty() => self.is_defined(&found[2]),
            Some(found) => !self.is_defined(&found[2]),
            None => Truth::Maybe,
        }
    }

    fn begin_branch(&mut self, condition: Truth) {
        if let Some(open) = self.open.last_mut() {
            open.this_branch = condition.min(!open.any_branch);
            open.any_branch = condition.max(open.any_branch);
        }
    }

    fn begin_conditional(&mut self, condition: Truth) {
        self.open.push(Conditional { this_branch: condition, any_branch: condition });
    }

    fn set(&mut self, name: &str, meaning: Macro) {
        match self.is_compiled() {
            Truth::No => None,
            Truth::Maybe => self.macros.insert(name.to_owned(), Macro::Uncertain),
            Truth::Yes => self.macros.insert(name.to_owned(), meaning),
        };
    }

    fn define(&mut self, definition: &str) {
        let end = definition.find(|c: char| !c.is_alphanumeric() && c != '_');
        let (name, body) = definition.split_at(end.unwrap_or(definition.len()));
        let is_plain = !body.starts_with('(') && !body.ends_with('\\') && !body.contains("/*");
        self.set(name, if is_plain { Macro::Text(body.trim().into()) } else { Macro::Uncertain });
    }

    fn include(&mut self, from: usize, quoted: &str) {
        let name = quoted.trim_matches(['"', '<', '>']);
        let mut path: Vec<_> = self.sources[from].name.as_str().split('/').collect();
        path.pop();
        for part in name.split('/') {
            match part {
                "." => {}
                ".." => path.truncate(path.len().saturating_sub(1)),
                _ => path.push(part),
            }
        }
        let path = path.join("/");
        self.includes += 1;
        let names = || self.sources.iter().map(|source| Path::new(source.name.as_str()));
        let beside = names().position(|other| other == Path::new(&path));
        if let Some(index) = beside.or_else(|| names().position(|other| other.ends_with(name)))
            && self.includes <= MAX_INCLUDES
            && self.is_compiled() != Truth::No
        {
            self.read(index);
        }
    }

    /// `None` if a macro would be left, which the compiler would then expand a second time.
    fn expanded(&self, clauses: &str) -> Option<String> {
        let mut text = clauses.to_owned();
        for _ in 0..MAX_DEPTH {
            let mut has_macros = false;
            let words = regex!(r#"\w+|"[^"]*"|'[^']*'"#);
            let next = words.replace_all(&text, |word: &Captures| {
                let meaning = self.macros.get(&word[0]).unwrap_or(&Macro::Undefined);
                has_macros |= *meaning != Macro::Undefined;
                if let Macro::Text(body) = meaning { body.clone() } else { word[0].to_owned() }
            });
            if !has_macros {
                return Some(text);
            }
            text = Some(next.into_owned()).filter(|text| text.len() <= MAX_DIRECTIVE_BYTES)?;
        }
        None
    }

    fn read(&mut self, index: usize) {
        for (number, line) in self.sources[index].text.lines().enumerate() {
            if let Some(found) = regex!(r"^\s*#\s*(\w+)\s*(.*?)\s*$").captures(line) {
                let rest = &found[2];
                match &found[1] {
                    "ifdef" => self.begin_conditional(self.is_defined(rest)),
                    "ifndef" => self.begin_conditional(!self.is_defined(rest)),
                    "if" => self.begin_conditional(self.holds(rest)),
                    "elif" => self.begin_branch(self.holds(rest)),
                    "else" => self.begin_branch(Truth::Yes),
                    "endif" => drop(self.open.pop()),
                    "define" => self.define(rest),
                    "undef" => self.set(rest, Macro::Undefined),
                    "include" => self.include(index, rest),
                    _ => {}
                }
            } else if let Some(found) = regex!(r"(?i)^(\s*!\$acc|[c*]\$acc)(.*)").captures(line)
                && self.is_compiled() != Truth::No
            {
                let expanded = self.expanded(&found[2]).filter(|clauses| *clauses != found[2]);
                let text = expanded.map(|clauses| format!("{}{}", &found[1], clauses.trim_end()));
                self.directives
                    .entry((index, number))
                    .or_default()
                    .insert(text.unwrap_or(line.into()));
            }
        }
    }
}

/// The name and the text of the macro that a flag defines.
pub(super) fn defined_by(flag: &str) -> Option<(&str, &str)> {
    flag.strip_prefix("-D")
        .map(|definition| definition.split_once('=').unwrap_or((definition, "1")))
}

fn is_preprocessed(source: &Source) -> bool {
    let extension = source.name.as_str().rsplit('.').next().unwrap_or_default();
    source.language == Some(Language::Fortran) && extension.starts_with('F')
}

fn with_lines(file: &[u8], lines: &BTreeMap<usize, String>) -> Vec<u8> {
    let old = file.split(|byte| *byte == b'\n').enumerate();
    let new: Vec<_> = old.map(|(n, line)| lines.get(&n).map_or(line, String::as_bytes)).collect();
    new.join(&b'\n')
}

/// `switches` are the macros that any variant of the case defines: those that are not in `flags`
/// are known to be undefined. A directive whose text only the compiler can tell stays as it is.
pub(super) fn expand_in_directives<'a>(
    sources: &mut [Source],
    flags: &'a [String],
    switches: impl Iterator<Item = &'a str>,
) {
    let defined = flags.iter().filter_map(|flag| defined_by(flag));
    let at_start: BTreeMap<_, _> = (switches.map(|name| (name.to_owned(), Macro::Undefined)))
        .chain(defined.map(|(name, text)| (name.to_owned(), Macro::Text(text.to_owned()))))
        .collect();
    let (macros, open, directives) = Default::default();
    let mut preprocessor = Preprocessor { sources, macros, open, includes: 0, directives };
    for index in (0..sources.len()).filter(|index| is_preprocessed(&sources[*index])) {
        (preprocessor.macros, preprocessor.open) = (at_start.clone(), Vec::new());
        preprocessor.read(index);
    }
    if preprocessor.includes > MAX_INCLUDES {
        return;
    }
    let mut changes = BTreeMap::<usize, BTreeMap<usize, String>>::new();
    for ((index, number), mut texts) in preprocessor.directives {
        if let Some(text) = texts.pop_first().filter(|_| texts.is_empty()) {
            changes.entry(index).or_default().insert(number, text);
        }
    }
    for (index, lines) in changes {
        let source = &mut sources[index];
        source.text = String::from_utf8_lossy(&with_lines(source.text.as_bytes(), &lines)).into();
        source.original = source.original.as_ref().map(|bytes| with_lines(bytes, &lines));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The directives of `main.F90` and `part.inc`, where variants define `ON`, `OFF` and `LEVEL`.
    fn directives(main: &str, part: &str) -> Vec<String> {
        let source = |name: &str, language, text: &str| Source {
            name: name.parse().unwrap(),
            language,
            text: text.to_owned(),
            original: None,
        };
        let mut sources =
            [source("main.F90", Some(Language::Fortran), main), source("part.inc", None, part)];
        let flags = ["-DON".to_owned(), "-DLEVEL=gang MORE".to_owned()];
        expand_in_directives(&mut sources, &flags, ["ON", "OFF", "LEVEL"].into_iter());
        let lines = sources.iter().flat_map(|source| source.text.lines());
        lines.filter_map(|line| line.strip_prefix("!$acc ")).map(str::to_owned).collect()
    }

    #[test]
    fn macros_follow_the_branches_that_the_case_decides() {
        let main = "#ifdef OFF\n#define MORE worker\n#elif defined(ON)\n#define MORE vector\n#else\n\
            #define MORE seq\n#endif\n!$acc loop LEVEL\n!$acc routine bind('LEVEL') LEVELS\n#include \"part.inc\"";
        let expected = ["loop gang vector", "routine bind('LEVEL') LEVELS", "wait(1)"];
        assert_eq!(directives(main, "!$acc wait(ON)"), expected);
    }

    #[test]
    fn what_only_the_compiler_can_tell_is_left_to_it() {
        for (macros, part) in [
            ("#ifdef __NVCOMPILER\n#define N 1\n#else\n#define N 2\n#endif", ""),
            ("#ifndef N\n#define N 1\n#endif", ""),
            ("#define N s%N", ""),
            ("#define N(x) x", ""),
            ("#include \"part.inc\"", "#define N 1\n#include \"part.inc\""),
        ] {
            assert_eq!(directives(&format!("{macros}\n!$acc wait(N, ON)"), part), ["wait(N, ON)"]);
        }
        let twice =
            "#define N 1\n#include \"part.inc\"\n#undef N\n#define N 2\n#include \"part.inc\"";
        assert_eq!(directives(twice, "!$acc wait(N)"), ["wait(N)"]);
    }
}
