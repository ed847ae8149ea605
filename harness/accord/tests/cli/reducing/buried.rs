//! Buries each listed defect in ordinary code, and has `accord reduce` dig it out.
//!
//! `ACCORD_TEST_DEFECTS="NAME NAME"` tries only those. A result that is not named is printed, since only a reader can
//! tell which defect it shows.

use crate::sandbox::{ROOT, Ran, Sandbox};
use accord_engine::expected::load_defects;
use accord_engine::store::RunFolder;
use accord_events::Language;
use accord_reduce::{Expectation, Ticket};
use accord_run::process::quoted;
use accord_syntax::{Dialect, Kind, Tree, Words};
use regex::regex;

const STAGES: usize = 20;
const MOST_LINES: usize = 30;
/// Like a scenario, their programs read an old copy to show what a directive left alone.
const READ_OLD_COPIES: [&str; 2] = ["method-path-cut", "scalar-in-region"];

/// Correct code that a reducer can make wrong: sums that must be set first, and data that must be sent.
fn ordinary(language: Language) -> String {
    let stage = |n: usize| match language {
        Language::Fortran => format!(
            "subroutine stage{n}(field, total)\n  implicit none\n  integer :: field(64), total, part, i\n  part = 0\n  \
             !$acc data copy(field)\n  !$acc parallel loop\n  do i = 1, 64\n    field(i) = mod(field(i) + {n} * i, 97)\n  end do\n  \
             !$acc parallel loop reduction(+:part)\n  do i = 1, 64\n    part = part + field(i)\n  end do\n  !$acc end data\n  \
             total = total + part\nend subroutine\n"
        ),
        _ => format!(
            "static void stage{n}(int *field, int *total) {{\n  int part = 0;\n#pragma acc data copy(field[0:64])\n  {{\n\
             #pragma acc parallel loop\n    for (int i = 0; i < 64; i++)\n      field[i] = (field[i] + {n} * i) % 97;\n\
             #pragma acc parallel loop reduction(+:part)\n    for (int i = 0; i < 64; i++)\n      part += field[i];\n  }}\n  \
             *total += part;\n}}\n"
        ),
    };
    let call = |n: usize| match language {
        Language::Fortran => format!("  call stage{n}(field, total)\n"),
        _ => format!("  stage{n}(field, &total);\n"),
    };
    let (stages, calls): (String, String) = (1..=STAGES).map(|n| (stage(n), call(n))).unzip();
    match language {
        Language::Fortran => format!(
            "{stages}subroutine ordinary\n  implicit none\n  integer :: field(64), total\n  field = 1\n  total = 0\n\
             {calls}  print *, 'total', total\nend subroutine\n"
        ),
        _ => format!(
            "#include <stdio.h>\n{stages}static void ordinary(void) {{\n  int field[64] = {{1}}, total = 0;\n\
             {calls}  printf(\"total %d\\n\", total);\n}}\n"
        ),
    }
}

/// With the ordinary code, which its main program calls first. A source with no main program stays as it is.
pub fn buried(name: &str, text: &str) -> String {
    let dialect = Dialect::of_file(name);
    let ordinary = ordinary(dialect.language());
    if dialect.language() != Language::Fortran {
        let Some(main) = regex!(r"(?m)^int main\(.*\)\s*\{").find(text) else { return text.into() };
        // GCC refuses `acc_init` once a construct has run, and that is another defect.
        let start = regex!(r"acc_init\(.*\);").find_at(text, main.end()).unwrap_or(main).end();
        let (before, opening, rest) =
            (&text[..main.start()], &text[main.start()..start], &text[start..]);
        return format!("{before}{ordinary}{opening}\n  ordinary();{rest}");
    }
    let tree = Tree::parse(text, dialect);
    let main =
        tree.roots().find(|it| it.kind() == Kind::Procedure && it.head().text(0) == "program");
    let first = main.and_then(|it| it.children().find(|it| it.kind().is_executable(it.head())));
    let Some(first) = first else { return text.into() };
    let mut lines = Vec::from_iter(text.lines());
    lines.insert(*first.own_lines().start() as usize - 1, "  call ordinary");
    format!("{}\n{ordinary}", lines.join("\n"))
}

enum Outcome {
    /// It is not about values or a crash, or it reads an old copy on purpose.
    Unfit,
    /// Its lines, and whether it is named.
    Reduced(usize, bool),
    Refused(String),
    False(String),
}

fn dig_out(defect: &str, id: &str) -> Outcome {
    let sandbox = Sandbox::new();
    Ran::of(&mut sandbox.command(&format!("run --exact {id} --out run")));
    let Ok(stored) = Ticket::of_stored(id, &[RunFolder::open(&sandbox.path("run")).unwrap()])
    else {
        return Outcome::Unfit;
    };
    let (bug, known) = (&stored.ticket.bug, &stored.outcome.known);
    let shows_itself = matches!(bug.expectation, Expectation::Exits(0) | Expectation::Builds);
    if !shows_itself || known.iter().all(|it| it.name != defect) {
        return Outcome::Unfit;
    }
    let mut reduce = sandbox.command("reduce --out out");
    reduce.arg(format!("--flags={}", quoted(&bug.program.flags)));
    for source in &bug.program.sources {
        let name = source.name.as_str();
        sandbox.write(name, buried(name, &source.text));
        reduce.args(source.language.map(|_| name));
    }
    let ran = Ran::of(&mut reduce);
    let last_words = || ran.stderr.lines().next().unwrap_or_default().to_owned();
    match ran.status {
        0 => {}
        1 if regex!(r"error\[(stale_|lost_write)").is_match(&ran.stdout)
            && (stored.original.scenario.is_some() || READ_OLD_COPIES.contains(&defect)) =>
        {
            return Outcome::Unfit;
        }
        1 => return Outcome::False(format!("it is taken for a mistake: {}", ran.stdout)),
        _ => return Outcome::Refused(last_words()),
    }
    let named = regex!(r"This is the listed defect ([\w-]+)").captures(&ran.stdout);
    if let Some(other) = named.as_ref().filter(|it| known.iter().all(|ours| ours.name != it[1])) {
        return Outcome::False(format!("it is named {}", &other[1]));
    }
    let summary =
        regex!(r"(?m)^from \d+ lines to (\d+), .* s: (.*)$").captures(&ran.stdout).unwrap();
    let sources = Vec::from_iter(summary[2].split(' '));
    // What does not compile need not have a main program.
    if bug.expectation != Expectation::Builds && !super::is_valid(&sandbox, &sources) {
        return Outcome::False(format!("it is invalid:\n{}", sandbox.read(sources[0])));
    }
    if named.is_none() {
        sources.iter().for_each(|it| print!("{}", sandbox.read(it)));
    }
    Outcome::Reduced(summary[1].parse().unwrap(), named.is_some())
}

#[test]
#[ignore = "the slow tier"]
fn slow_each_buried_defect_comes_out_short_valid_and_as_itself() {
    let chosen = std::env::var("ACCORD_TEST_DEFECTS").ok();
    let is_chosen =
        |name: &str| chosen.as_ref().is_none_or(|it| it.split(' ').any(|it| it == name));
    let defects = load_defects(&[format!("{ROOT}/expected").into()], "gcc").unwrap();
    let (mut tried, mut short, mut false_ones) = (0, 0, Vec::new());
    for (name, defect) in defects.iter().filter(|(name, it)| it.is_defect() && is_chosen(name)) {
        let of_workaround = defect.workaround.as_ref().and_then(|it| it.program.as_ref());
        let whole_ids = defect.programs.iter().map(|it| &it.id).filter(|id| !id.contains('*'));
        let mut outcomes = of_workaround.into_iter().chain(whole_ids).map(|id| dig_out(name, id));
        let Some(outcome) = outcomes.find(|it| !matches!(it, Outcome::Unfit)) else { continue };
        tried += 1;
        match outcome {
            Outcome::Reduced(lines, is_named) => {
                println!("{name}: {lines} lines, {}", if is_named { "named" } else { "not named" });
                short += usize::from(lines <= MOST_LINES);
            }
            Outcome::Refused(why) => println!("{name}: not reduced: {why}"),
            Outcome::False(why) => {
                println!("{name}: {why}");
                false_ones.push(name);
            }
            Outcome::Unfit => {}
        }
    }
    println!("{short} of {tried} have at most {MOST_LINES} lines");
    assert!(false_ones.is_empty(), "{false_ones:?}");
    assert!(tried > 0 && short * 10 >= tried * 9);
}
