//! The parser, the edits and the search, with a judge that only reads the text.

use super::*;
use accord_events::Language;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Accepts a program that has all of these.
struct Holds(&'static [&'static str]);

impl Judge for Holds {
    type Proof = ();

    fn judge(&self, candidate: &Project, (): &()) -> Result<Option<()>> {
        let text = candidate.text();
        Ok(self.0.iter().all(|part| text.contains(part)).then_some(()))
    }

    fn report(&self, _: &Project, _: bool, _: usize) -> Result<()> {
        Ok(())
    }
}

fn reduced(name: &str, text: &str, kept: &'static [&'static str]) -> String {
    let judge = Holds(kept);
    let search = start(&judge, Project::of(name, text), (), 1, None);
    run(&search, Effort::InBulk, None).unwrap();
    search.best().candidate.text()
}

/// The texts that one edit makes of a program, each pruned.
fn edited(name: &str, text: &str) -> Vec<String> {
    let (project, mut tried) = (Project::of(name, text), HashSet::new());
    while let Some(edit) = first_wanted(&project, Effort::InBulk, &|edit| !tried.contains(edit)) {
        tried.insert(edit);
    }
    let candidates = tried.iter().filter_map(|edit| edit.apply(&project));
    let screen = Screen::of(&project);
    let pruned = candidates.map(|mut candidate| {
        prune(&mut candidate);
        candidate
    });
    pruned.filter(|candidate| screen.admits(candidate)).map(|candidate| candidate.text()).collect()
}

#[test]
fn fixed_form_is_written_as_free_form() {
    let text = "C     A comment\r\n      REAL A(9,9)\r\nC$ACC PARALLEL LOOP\r\nC$ACC& COPY(A)\r\n      DO 10 J = 1, 9\r\n      \
                DO 10, I = 1, 9\r\n      A(I,J) = I +\r\n     &  J\r\n   10 CONTINUE\r\n      PRINT *, 'It''s'\r\n      END\r\n";
    let expected = "program main_program
  real a(9,9)
  !$acc parallel loop copy(a)
  do j = 1, 9
    do i = 1, 9
      a(i,j) = i + j
      10 continue
    end do
  end do
  print *, 'It''s'
end
";
    assert_eq!(Project::of("old.f", text).text(), expected);
}

#[test]
fn a_fortran_region_goes_with_its_end() {
    let text = "program p\n!$acc data copy(a)\n!$acc data copyin(b)\n!$acc kernels\na = b\n!$acc end kernels\n\
                !$acc end data\n!$acc end data\nend\n";
    for candidate in edited("p.f90", text) {
        for region in ["data", "kernels"] {
            let count = |start: &str| candidate.matches(&format!("!$acc {start}{region}")).count();
            assert_eq!(count(""), count("end "), "{candidate}");
        }
    }
    let expected = "program p\n  !$acc data copyin(b)\n  a = b\n  !$acc end data\nend\n";
    assert_eq!(reduced("p.f90", text, &["program", "copyin(b)", "a = b"]), expected);
}

#[test]
fn a_routine_keeps_its_level() {
    let text = "#pragma acc routine vector nohost\nvoid f(void) {}\n";
    assert_eq!(
        reduced("a.c", text, &["routine", "void f"]),
        "#pragma acc routine vector\nvoid f(void) {}\n"
    );
}

#[test]
fn an_else_keeps_its_if() {
    let text = "int main() { if (a) { if (b) x(); } else y(); }";
    let expected = "int main() {\n  if (a) {\n    if (b)\n      x();\n  }\n  else\n    y();\n}\n";
    assert_eq!(Project::of("a.c", text).text(), expected);
}

#[test]
fn a_procedure_loses_its_parameters_and_moves_to_its_call() {
    let text = "module m
  integer, parameter :: n = 5000
contains
  subroutine fill(unused, d)
    real :: unused, d(n)
    !$acc update device(d)
  end subroutine
  subroutine never
  end subroutine
end module
program p
  use m
  real :: a(n), b
  a = 0
  b = 1
  call fill(b, a)
end";
    let inlined =
        "program p\n  use m\n  real :: a(n), b\n  a = 0\n  b = 1\n  !$acc update device(a)\nend\n";
    assert!(edited("p.f90", text).iter().any(|candidate| candidate.ends_with(inlined)));
    let shorter = |candidate: &String| {
        candidate.contains("subroutine fill(d)") && candidate.contains("call fill(a)")
    };
    assert!(edited("p.f90", text).iter().any(shorter));
}

#[test]
fn a_size_shrinks_everywhere_at_once_and_a_kind_stays() {
    let text = "program p\nreal(8) :: a(8)\n!$acc update self(a(1:8))\nend\n";
    let shrunk = "program p\n  real(8) :: a(2)\n  !$acc update self(a(1:2))\nend\n";
    assert!(edited("p.f90", text).iter().any(|candidate| candidate == shrunk));
}

#[test]
fn a_huge_number_becomes_a_small_one_or_stays() {
    let all = edited("p.c", "int main(void) { use(2000000000); }");
    let has = |number| all.iter().any(|it| it.contains(&format!("use({number})")));
    assert!(has(100_000) && !has(1_000_000_000) && !has(250_000_000), "{all:?}");
}

#[test]
fn a_data_construct_goes_with_its_last_data() {
    let all = edited(
        "p.c",
        "int main(void) {\nint a;\n#pragma acc data copy(a) if(1)\n{ use(&a); }\n}\n",
    );
    assert!(all.iter().any(|it| it.contains("acc data copy(a)\n")), "{all:?}");
    assert!(all.iter().all(|it| it.contains("acc data") == it.contains("copy(a)")), "{all:?}");
}

#[test]
fn no_candidate_reads_a_variable_that_it_never_sets() {
    let fortran = "subroutine show(x)\nreal :: x\nprint *, x\nend\nprogram p\nreal :: y\ny = 1\ncall show(y)\nend\n";
    let c = "int main(void) { int y; y = 1; y += 2; return y; }";
    let reduced = "program p\nreal, allocatable :: y\ny = 1\n!$acc serial reduction(+:y)\n!$acc end serial\nprint *\nend\n";
    let member = "program p\ntype t\ninteger :: y\nend type\ntype(t) :: s\nreal, allocatable :: a(:)\ns%y = 1\nallocate(a(s%y))\nprint *\nend\n";
    for (name, text, usage) in [
        ("m.f90", member, "allocate(a(s%y))"),
        ("p.f90", fortran, "call show(y)"),
        ("p.c", c, "return y"),
        ("r.f90", reduced, "reduction(+:y)"),
    ] {
        let all = edited(name, text);
        assert!(all.iter().any(|candidate| candidate.contains(usage)));
        assert!(
            all.iter().all(|candidate| !candidate.contains(usage) || candidate.contains("y = ")),
            "{all:#?}"
        );
    }
}

#[test]
fn the_body_of_a_lambda_is_reduced() {
    let text =
        "int main() { run(3, [&](int i) { noise(i);\n#pragma acc serial\n{ keep(); more(); } }); }";
    let expected =
        "int main() {\n  run(1, [&](int i) {\n#pragma acc serial\n    keep();\n  });\n}\n";
    assert_eq!(reduced("a.cpp", text, &["main", "run(", "serial", "keep()"]), expected);
}

fn catalog_sources() -> Vec<(PathBuf, String)> {
    let files =
        accord_run::files::walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../cases"))
            .unwrap();
    let sources = files.into_iter().filter(|path| Language::of_file(path).is_some());
    sources.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn printing_keeps_every_word_of_the_catalog() {
    let words = |name: &str, text: &str| -> Vec<String> {
        let tree = accord_syntax::Tree::parse(text, accord_syntax::Dialect::of_file(name));
        let is_fortran = tree.dialect().language() == Language::Fortran;
        let is_kept = |node: &accord_syntax::Node| match node.directive() {
            Some(directive) => directive.closes.is_none(),
            None => !is_fortran || node.kind() != accord_syntax::Kind::Preprocessor,
        };
        let all = tree.nodes().filter(is_kept).flat_map(|node| node.head());
        all.filter(|word| !word.starts_line())
            .map(|word| word.text.clone())
            .filter(|word| !["{", "}", ";"].contains(&word.as_str()))
            .collect()
    };
    let mut count = 0;
    for (path, text) in catalog_sources()
        .into_iter()
        .filter(|(path, _)| !path.extension().unwrap().eq_ignore_ascii_case("f"))
    {
        let name = path.to_str().unwrap();
        let printed = Project::of(name, &text).text().replace("program main_program", "");
        let (before, after) = (words(name, &text), words(name, &printed));
        assert!(
            before
                .iter()
                .filter(|it| *it != "contains")
                .eq(after.iter().filter(|it| *it != "contains")),
            "{name}:\n{printed}"
        );
        count += 1;
    }
    assert!(count > 500);
}

#[test]
fn no_edit_of_a_damaged_source_panics() {
    let (mut random, sources) = (fastrand::Rng::with_seed(18), catalog_sources());
    let mut edits = 0;
    for _ in 0..40 {
        let (path, text) = &sources[random.usize(..sources.len())];
        let words = text.split_inclusive([' ', '(', ')', ',', '\n']).take(220);
        let damaged: String = words.filter(|_| random.u8(..12) > 0).collect();
        edits += edited(path.to_str().unwrap(), &damaged).len();
    }
    for (name, line) in
        [("a.c", "if (x) {"), ("a.c", "("), ("a.f90", "do\n"), ("a.f90", "!$acc data\n")]
    {
        assert!(!Project::of(name, &line.repeat(3000)).text().is_empty());
    }
    assert!(edits > 500);
}
