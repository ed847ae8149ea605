//! Programs in Fortran that check what the translator made of them, and what it refuses.

use crate::sandbox::{Sandbox, TESTS};

/// The words that the programs print, with single spaces between them.
fn output(flags: &str, programs: &str) -> String {
    let files: String =
        programs.split(' ').map(|it| format!(" '{TESTS}/reference-fortran/{it}'")).collect();
    let ran = Sandbox::new().on_reference(&format!("gfortran {flags}{files}; ./a.out")).exits(0);
    Vec::from_iter(ran.stdout.split_whitespace()).join(" ")
}

#[test]
fn each_name_finds_the_copy_on_the_device() {
    assert_eq!(output("-fcheck=all", "variables.f90"), "done");
    assert_eq!(output("-O2 -r8 -i8", "variables.f90"), "done");
}

#[test]
fn rare_forms_of_directives_and_routines_work() {
    assert_eq!(output("-mp -O1", "constructs.F90"), "done");
    assert_eq!(output("-stdpar=gpu -gpu=nomanaged -i8", "constructs.F90"), "done");
}

#[test]
fn fixed_form_works_however_it_was_saved() {
    assert_eq!(output("", "legacy.f"), "done");
    let sandbox = Sandbox::new();
    let clean = std::fs::read_to_string(format!("{TESTS}/reference-fortran/legacy.f")).unwrap();
    sandbox.write("old code.f", format!("\u{feff}{}", clean.to_lowercase().replace('\n', "\r\n")));
    assert_eq!(sandbox.on_reference("gfortran 'old code.f'; ./a.out").exits(0).stdout, "done\n");
}

#[test]
fn shapes_that_compilers_get_wrong_give_their_answers() {
    for (flags, program, answer) in [
        ("", "declared-scalar.f90 shapes/declared-scalar-main", "9.50000000"),
        ("", "declared-derived-type", "ok"),
        ("-stdpar=gpu -gpu=nomanaged", "do-concurrent", "3.00000000"),
        ("-O2", "entered-in-callee", "8.00000000 8.00000000 8.00000000"),
        ("-ffpe-trap=invalid,zero,overflow", "guarded-division", "25.000000000000000 5050"),
        ("", "member-under-select-type", "8.00000000"),
        ("", "one-constant-twice", "1.00000000"),
        ("", "part-of-one-column", &("2.00000000 ".repeat(4) + &"7.00000000 ".repeat(6))),
        ("", "private-store-by-index", "ok"),
        ("", "section-reduction-of-dummy", "ok"),
    ] {
        assert_eq!(output(flags, &format!("shapes/{program}.f90")), answer.trim(), "{program}");
    }
}

/// Each source with `;` for a line break, and the start of what is said of it.
fn says_of_each(status: i32, sources: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    for (source, message) in sources {
        sandbox.write("a.f90", source.replace(';', "\n") + "\n");
        sandbox.on_reference("gfortran -c a.f90").exits(status).says(message);
    }
}

#[test]
#[rustfmt::skip]
fn what_cannot_be_translated_is_refused() {
    says_of_each(1, &[
        ("subroutine s(a);real a(..);!$acc serial;select rank (a);rank (1);a = 1;end select;!$acc end serial;end", "`a`, which has an assumed rank"),
        ("type t(k);integer, kind :: k;real x;end type;type(t(4)) v;!$acc serial;v%x = 1;!$acc end serial;end",
         "a.f90:7: sorry: accord's reference cannot translate a use of `v`"),
        ("real a(2), b(2);pointer (p, a);!$acc serial;p = loc(b);a = 1;!$acc end serial;end", "sets the Cray pointer `p`"),
        ("real, pointer :: p;real, target :: x;!$acc enter data create(p);!$acc serial;p => x;!$acc end serial;end",
         "aims `p`, which stays on the device"),
        ("module m;real, pointer :: p;contains;subroutine s;!$acc routine seq;nullify(p);end;end", "the global variable `p`"),
        ("subroutine s(a);real a(2);!$acc declare copy(a);a = 1;entry t(a);end", "a.f90:5: sorry"),
        ("external f;!$acc routine(f) seq bind(g);end", "`bind` for `f`, which another source defines"),
        ("real a(2);!$acc kernels;a(1) = 1;data a /1, 2/;!$acc end kernels;end", "accepts this source, but not its translation"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_broken_rule_is_named() {
    says_of_each(1, &[
        ("if (x > 0) &;!$acc update self(x);x = 0;end", "a.f90:2: error: a directive cannot stand inside a statement"),
        ("n = 2;!$acc parallel loop tile(n);do i = 1, 4;end do;end", "a.f90:2: error: a tile's size must be a constant"),
        ("subroutine s;!$acc routine seq nohost;end;call s;end", "a.f90:4: error: `s` is `nohost`"),
        ("subroutine s(x);!$acc routine gang;!$acc loop gang reduction(+:x);do i = 1, 4;end do;end", "[loop.reduction.restrictions]"),
        ("!$acc atomic capture;a = b;c = b;!$acc end atomic;end", "a.f90:3: error: one statement of a capture must read"),
        ("!$acc serial;go to (1, 2), k;1 continue;!$acc end serial;2 end", "a.f90:2: error: this jump leaves a construct"),
    ]);
    says_of_each(0, &[
        ("subroutine s;!$acc routine seq;integer :: n = 0;n = n + 1;end", "a.f90:2: warning: `n` is saved"),
        ("module m;real x;contains;subroutine s;!$acc routine seq;x = 1;end;end", "uses `x`, which is in no `declare`"),
        ("!$acc parallel;!$acc loop reduction(+:x);do i = 1, 4;x = x + 1;end do;!$acc end parallel;end", "taken as `copy(x)`"),
    ]);
}
