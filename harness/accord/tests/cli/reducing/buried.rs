//! Buries each listed defect in ordinary code, and has `accord reduce` dig it out.
//!
//! `ACCORD_TEST_DEFECTS="NAME NAME"` tries only those. Each result is printed, since only a reader can tell which defect
//! an unnamed one shows.

use crate::sandbox::{ROOT, Ran, Sandbox};
use accord_defects::Defect;
use accord_engine::Program;
use accord_engine::expected::load_defects;
use accord_engine::store::RunFolder;
use accord_events::Language;
use accord_reduce::{Expectation, StoredTicket, Ticket};
use accord_run::process::quoted;
use accord_syntax::{Dialect, Kind, Tree, Words};
use regex::regex;
use std::process::Command;

const STAGES: usize = 20;
const MOST_LINES: usize = 30;
const RELEASES: [&str; 6] = ["16", "15", "14", "13", "12", "11"];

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
    /// Why the program is of no use here.
    Unfit(&'static str),
    Reduced {
        lines: usize,
        is_named: bool,
    },
    /// It gives no ticket, as when the ordinary code hides the symptom.
    Refused(String),
    False(String),
}

/// A folder, and the option that chooses a release of GCC.
struct Pit {
    sandbox: Sandbox,
    compiler: String,
}

impl Pit {
    /// With the system's GCC if that has the defect, and else with the newest that does.
    fn for_defect(defect: &Defect) -> Self {
        let sandbox = Sandbox::new();
        let first_line = |command: &mut Command| Ran::of(command).exits(0).stdout.trim().to_owned();
        let has_it = |version: &str| defect.affects(version.parse().ok().as_ref());
        if has_it(&first_line(sandbox.program("gfortran").arg("-dumpfullversion"))) {
            return Self { sandbox, compiler: String::new() };
        }
        let release = RELEASES.into_iter().find(|it| has_it(it)).unwrap_or("gcc-trunk");
        let folder = first_line(Command::new(format!("{ROOT}/scripts/toolchain")).arg(release));
        Self { sandbox, compiler: format!("--fc '{folder}/gfortran'") }
    }

    fn accord(&self, line: &str) -> Ran {
        self.sandbox.accord(&format!("{line} {}", self.compiler))
    }

    /// The listed programs that show the defect on the virtual GPU. They are run as they are needed.
    fn programs_with(&self, name: &str, defect: &Defect) -> impl Iterator<Item = StoredTicket> {
        let of_workaround = defect.workaround.as_ref().and_then(|it| it.program.as_ref());
        let patterns = of_workaround.into_iter().chain(defect.programs.iter().map(|it| &it.id));
        let all = patterns.flat_map(|pattern| {
            let filter = match pattern.split_once('*') {
                Some((start, _)) => start.trim_end_matches('/').to_owned(),
                None => format!("--exact {pattern}"),
            };
            self.accord(&format!("run {filter} --out run"));
            let run = [RunFolder::open(&self.sandbox.path("run")).unwrap()];
            let outcomes = run[0].results().unwrap().results;
            Vec::from_iter(outcomes.iter().flat_map(|it| Ticket::of_stored(it.id.as_str(), &run)))
        });
        all.filter(move |stored| stored.outcome.known.iter().any(|it| it.name == name))
    }

    /// A program that reads an old copy, to show that the memories are separate, must be given as a case.
    fn reduce(&self, bug: &Program) -> Ran {
        let mut files = Vec::new();
        for source in &bug.sources {
            self.sandbox.write(source.name.as_str(), buried(source.name.as_str(), &source.text));
            files.extend(source.language.map(|_| source.name.to_string()));
        }
        files.push(format!("--flags={}", quoted(&bug.flags)));
        let (files, out) = (quoted(&files), self.sandbox.path("out"));
        _ = std::fs::remove_dir_all(out);
        let ran = self.accord(&format!("reduce --out out {files}"));
        if !only_reads_old_copies(&ran) {
            return ran;
        }
        _ = std::fs::remove_dir_all(self.sandbox.path("cases"));
        self.sandbox.accord(&format!("new mine/buried {files}")).exits(0);
        self.accord("run --cases cases --out as-case");
        let id = self.sandbox.verdicts("as-case").into_keys().next().unwrap();
        self.accord(&format!("reduce {id} --from as-case --out out"))
    }

    fn dig_out(&self, stored: &StoredTicket) -> Outcome {
        let (bug, known) = (&stored.ticket.bug, &stored.outcome.known);
        match bug.expectation {
            Expectation::Exits(0) | Expectation::Builds => {}
            Expectation::OtherTrace => return Outcome::Unfit("only a trace shows it"),
            _ => return Outcome::Unfit("its program is invalid on purpose"),
        }
        let ran = self.reduce(&bug.program);
        match ran.status {
            0 => {}
            1 => return Outcome::False(format!("it is taken for a mistake: {}", ran.stdout)),
            _ => return Outcome::Refused(ran.stderr),
        }
        let named = regex!(r"This is the listed defect ([\w-]+)").captures(&ran.stdout);
        if let Some(other) = named.as_ref().filter(|it| known.iter().all(|ours| ours.name != it[1]))
        {
            return Outcome::False(format!("it is named {}", &other[1]));
        }
        let summary =
            regex!(r"(?m)^from \d+ lines to (\d+), .* s: (.*)$").captures(&ran.stdout).unwrap();
        let sources = Vec::from_iter(summary[2].split(' '));
        sources.iter().for_each(|it| print!("{}", self.sandbox.read(it)));
        let checked = super::checked(&self.sandbox, &sources);
        let is_meant =
            ran.all().contains("an old copy on purpose") && only_reads_old_copies(&checked);
        // What does not compile need not have a main program.
        let has_no_run = bug.expectation == Expectation::Builds
            && regex!("undefined reference to .main").is_match(&checked.stderr);
        if (checked.status != 0 && !is_meant && !has_no_run)
            || ran.all().contains("reads unset data")
        {
            return Outcome::False(format!("it is invalid:\n{}{}", ran.all(), checked.all()));
        }
        Outcome::Reduced { lines: summary[1].parse().unwrap(), is_named: named.is_some() }
    }

    /// Of the first program that gives a result.
    fn outcome(&self, name: &str, defect: &Defect) -> Outcome {
        let mut best = Outcome::Unfit("no program of the catalog shows it on the virtual GPU");
        for stored in self.programs_with(name, defect) {
            match (self.dig_out(&stored), &best) {
                (Outcome::Unfit(_), Outcome::Refused(_)) => {}
                (outcome @ (Outcome::Unfit(_) | Outcome::Refused(_)), _) => best = outcome,
                (outcome, _) => return outcome,
            }
        }
        best
    }
}

fn only_reads_old_copies(ran: &Ran) -> bool {
    let text = ran.all();
    let kinds = regex!(r"error\[(\w+)").captures_iter(&text);
    let kinds = Vec::from_iter(kinds.map(|it| it[1].to_owned()));
    !kinds.is_empty() && kinds.iter().all(|it| it.starts_with("stale_") || it == "lost_write")
}

#[test]
#[ignore = "the slow tier"]
fn slow_each_buried_defect_comes_out_short_valid_and_as_itself() {
    let chosen = std::env::var("ACCORD_TEST_DEFECTS").ok();
    let is_chosen =
        |name: &str| chosen.as_ref().is_none_or(|it| it.split(' ').any(|it| it == name));
    let defects = load_defects(&[format!("{ROOT}/expected").into()], "gcc").unwrap();
    let (mut reduced, mut short, mut failures) = (0, 0, Vec::new());
    for (name, defect) in defects.iter().filter(|(name, it)| it.is_defect() && is_chosen(name)) {
        match Pit::for_defect(defect).outcome(name, defect) {
            Outcome::Reduced { lines, is_named } => {
                println!("{name}: {lines} lines, {}", if is_named { "named" } else { "not named" });
                (reduced, short) = (reduced + 1, short + usize::from(lines <= MOST_LINES));
            }
            Outcome::Unfit(why) => println!("{name}: left out: {why}"),
            Outcome::Refused(why) | Outcome::False(why) => {
                println!("{name}: failed: {why}");
                failures.push(name);
            }
        }
    }
    println!("{short} of {reduced} have at most {MOST_LINES} lines");
    assert!(failures.is_empty(), "{failures:?}");
    assert!(reduced > 0 && short * 10 >= reduced * 9);
}
