//! Doing what a finding's remedy says makes the finding go away.
//!
//! In a body, `[[WRONG=>RIGHT]]` is the edit. In RIGHT, `$1` and `$2` stand for what the remedy has in backquotes.

use crate::sandbox::Sandbox;
use regex::{Captures, Regex};

/// The kind of the finding, words of its remedy, and the body of a procedure.
type Example = (&'static str, &'static str, &'static str);

#[rustfmt::skip]
const IN_C: &[Example] = &[
    ("stale_device", "between the host's write and the kernel", "
#pragma acc data copy(p[0:N])
{ p[3] = 1;
[[=>$1]]
#pragma acc parallel loop
EACH p[i] += 1;
}"),
    ("stale_host", "before the read", "
#pragma acc data copyin(a)
{
#pragma acc parallel loop
EACH a[i] = 1;
[[=>$1]]
seen = a[3]; }"),
    ("stale_host", "bring it back", "
#pragma acc parallel loop [[copyin(p[0:N])=>$1]]
EACH p[i] = 1;
seen = p[3];"),
    ("stale_host", "to the construct", "
#pragma acc serial [[=>$1]]
x = 5;
seen = x;"),
    ("stale_host", "so that it uses the device's copy", "
#pragma acc enter data copyin(x)
#pragma acc serial present(x)
x = 5;
#pragma acc parallel loop [[=>$1]]
EACH a[i] = x;
#pragma acc exit data delete(x)"),
    ("lost_write", "fetch the results first", "
#pragma acc data copy(a)
{
#pragma acc parallel loop
EACH a[i] = 2;
[[=>$1]]
a[0] = 9;
#pragma acc update device(a)
}
seen = a[1];"),
    ("lost_write", "after the host's write", "
#pragma acc data copy(a)
{ a[0] = 9;
[[=>$1]]
}
seen = a[0];"),
    ("lost_write", "before the directive", "x = 4; [[=>$1 = 0;]]
#pragma acc parallel reduction(+:x)
{ [[x = 0;=>]]
#pragma acc loop gang reduction(+:x)
EACH x += i; }
seen = x;"),
    ("uninitialised", "map it with", "
#pragma acc parallel loop [[create(p[0:N])=>$1]]
EACH a[i] = 2 * p[i];"),
    ("uninitialised", "between the host's write and the kernel", "
#pragma acc data create(b)
{ EACH b[i] = i;
[[=>$1]]
#pragma acc parallel loop
EACH a[i] = 2 * b[i];
}"),
    ("uninitialised", "to start from the host's value", "
#pragma acc parallel loop [[private(x)=>$1]]
EACH a[i] = 2 * x;"),
    ("uninitialised", "set it before this line", "
#pragma acc parallel loop
EACH { double t[2]; t[0] = 1; [[=>t[1] = 1;]]
a[i] = 2 * t[i % 2]; }"),
    ("uninitialised", "fetch only what the device writes", "
#pragma acc parallel loop [[copyout(a)=>$1]]
for (int i = 1; i < N; i++) a[i] = i;
seen = 2 * a[0];"),
    ("unwaited", "before this line", "
#pragma acc parallel loop copy(a) async(4)
EACH a[i] = i;
[[=>$1]]
seen = a[3];
#pragma acc wait"),
    ("unwaited", "before this construct", "
#pragma acc data copy(a, b)
{
#pragma acc parallel loop async(1)
EACH a[i] = i;
[[=>$1]]
#pragma acc parallel loop async(2)
EACH b[i] = a[i];
#pragma acc wait
}"),
    ("unwaited", "before this directive", "
#pragma acc enter data copyin(a)
#pragma acc parallel loop async
EACH a[i] = i;
[[=>$1]]
#pragma acc exit data copyout(a)
#pragma acc wait"),
    ("race", "to the loop", "
#pragma acc parallel loop [[=>$1]]
EACH x += i;
seen = x;"),
    ("race", "to the loop", "EACH a[i] = i;
#pragma acc parallel loop [[=>$1]]
EACH if (a[i] > x) x = a[i];
seen = x;"),
    ("race", "to the loop", "int found = 0;
#pragma acc parallel loop [[=>$1]]
EACH if (i % 9 == 4) found = 1;
seen = found;"),
    ("race", "to this loop too", "
#pragma acc parallel loop gang reduction(+:x)
EACH {
#pragma acc loop vector [[=>$1]]
for (int j = 0; j < 9; j++) x += j; }
seen = x;"),
    ("race", "name the operator", "EACH a[i] = i + 1;
#pragma acc parallel loop [[reduction(max:x)=>$1]]
EACH x += a[i];
seen = x;"),
    ("race", "before the update", "
#pragma acc parallel loop
EACH {
[[=>$1]]
a[i % 4] += 1; }"),
    ("race", "each iteration's scratch", "
#pragma acc parallel loop [[=>$1]]
EACH { b[0] = i; a[i] = b[0]; }"),
    ("race", "make the loop `seq`", "EACH a[i] = i;
#pragma acc parallel loop [[=>$1 num_gangs(1)]]
for (int i = 1; i < N; i++) a[i - 1] = a[i];"),
    ("race", "make the plain one", "
#pragma acc parallel loop copy(x)
EACH { double now;
[[=>$1]]
now = x;
a[i] = now;
#pragma acc atomic update
x += 1; }"),
    ("race", "end the construct after the first loop", "
#pragma acc parallel
{
#pragma acc loop gang
EACH a[i] = i;
[[=>}
#pragma acc parallel
{]]
#pragma acc loop gang
EACH b[i] = a[N - 1 - i]; }"),
    ("race", "into a `serial` one", "
#pragma acc [[parallel num_gangs(4)=>$1]]
a[0] += 1;"),
    ("out_of_bounds", "map a section that has these elements", "
#pragma acc parallel loop copy(p[0:N [[- 1=>]] ])
EACH p[i] = i;"),
    ("out_of_bounds", "make the array larger", "double t[ [[2=>3]] ];
#pragma acc parallel loop private(t)
EACH { t[i % 3] = i; a[i] = t[i % 3]; }"),
    ("out_of_bounds", "correct the section's bounds", "
#pragma acc parallel loop copy(p[0:N [[+ 50=>]] ])
EACH p[i] = i;"),
    ("dangling", "before this line", "
#pragma acc enter data copyin(p[0:N])
[[=>$1]]
free(p);"),
    ("dangling", "before its procedure ends", "double local[9] = {0};
#pragma acc enter data copyin(local)
[[=>$1]]"),
    ("not_present", "send it first", "
[[=>$1]]
#pragma acc parallel loop present(p[0:N])
EACH p[i] = i;"),
    ("not_present", "name the same section", "
#pragma acc data copy(p[0:N [[/ 2=>]] ])
#pragma acc parallel loop present(p[0:N])
EACH p[i] = i;"),
    ("not_present", "in its place", "double *d = acc_malloc(N * sizeof *d);
#pragma acc parallel loop [[present(d[0:N])=>$1]]
EACH d[i] = i;"),
    ("not_present", "map it with", "int first = 0, count = N;
#pragma acc parallel loop [[=>$1]]
EACH p[i] = i;"),
    ("not_present", "map it after its parent", "int first = 0, count = N; struct { double *v; } s = {p};
#pragma acc data copyin(s)
#pragma acc parallel loop [[=>$1]]
EACH s.v[i] = i;"),
    ("not_present", "map its parent before it", "static struct { double *v; } s; s.v = p;
[[=>#pragma acc enter data copyin(s)]]
#pragma acc enter data copyin(s.v[0:N])
#pragma acc enter data copyin(s)
#pragma acc parallel loop present(s)
EACH s.v[i] = i;"),
];

#[rustfmt::skip]
const IN_FORTRAN: &[Example] = &[
    ("stale_device", "`!$acc update device(a)`", "!$acc data copy(a)
a(3) = 1
[[=>$1]]
!$acc parallel loop
do i = 1, 100; a(i) = a(i) + 1; end do
!$acc end data"),
    ("stale_host", "`!$acc update self(a)`", "!$acc data copyin(a)
!$acc parallel loop
do i = 1, 100; a(i) = i; end do
[[=>$1]]
x = a(3)
!$acc end data
print *, x"),
    ("race", "to the loop", "a = [(i, i = 1, 100)]
!$acc parallel loop [[=>$1]]
do i = 1, 100
  if (a(i) > x) x = a(i)
end do
print *, x"),
    ("race", "to the loop", "!$acc parallel loop [[=>$1]]
do i = 1, 100
  if (mod(i, 9) == 4) found = .true.
end do
print *, found"),
];

/// `program` makes the files of a program from the bodies. The first is compiled, and runs the body that its argument numbers.
fn remedies_work(examples: &[Example], program: fn(&[String]) -> Vec<(String, String)>) {
    let (sandbox, edit) = (Sandbox::new(), Regex::new(r"(?s)\[\[(.*?)=>(.*?)\]\]").unwrap());
    let build = |bodies: &[String]| {
        let files = program(bodies);
        files.iter().for_each(|(name, text)| _ = sandbox.write(name, text));
        sandbox.build_for_check(&files[0].0, "-O1");
    };
    let mut bodies = Vec::from_iter(examples.iter().map(|it| edit.replace_all(it.2, "$1").into()));
    let mut wrong = Vec::new();
    build(&bodies);
    for (number, (kind, words, body)) in examples.iter().enumerate() {
        let (ran, found) = sandbox.check(&format!("-- ./program {number}"));
        let remedy = match &found["findings"].as_array().unwrap()[..] {
            [only] if only["kind"] == *kind => only["remedy"].as_str().unwrap(),
            _ => "",
        };
        if !remedy.contains(words) {
            wrong.push(format!(
                "{}\nis not one {kind} with `{words}`:\n{}",
                bodies[number], ran.stderr
            ));
            bodies[number].clear();
            continue;
        }
        let quoted = Vec::from_iter(remedy.split('`').skip(1).step_by(2));
        let fill = |text: String, (piece, number): (&&str, u32)| {
            text.replace(&format!("${number}"), piece)
        };
        let mend = |edit: &Captures| quoted.iter().zip(1..).fold(edit[2].to_owned(), fill);
        bodies[number] = edit.replace_all(body, mend).into();
    }
    build(&bodies);
    for (number, body) in bodies.iter().enumerate() {
        let ran = sandbox.accord(&format!("check -- ./program {number}"));
        if ran.status != 0 || ran.stderr.contains("note[") {
            wrong.push(format!("{body}\nis not mended:\n{}", ran.stderr));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_remedy_mends_its_program_in_c() {
    remedies_work(IN_C, |bodies| {
        let mut text = "#include <openacc.h>\n#include <stdlib.h>\n#define N 100\n\
            #define EACH for (int i = 0; i < N; i++)\nstatic double a[N], b[N];\nvolatile double seen;\n"
            .to_owned();
        let mut calls = String::new();
        for (number, body) in bodies.iter().enumerate() {
            text += &format!(
                "void f{number}(void) {{ double x = 0, *p = calloc(N, sizeof *p);\n{body}\n}}\n"
            );
            calls += &format!("if (atoi(words[1]) == {number}) f{number}();\n");
        }
        vec![("main.c".into(), format!("{text}int main(int count, char **words) {{\n{calls}}}\n"))]
    });
}

#[test]
fn a_remedy_in_an_included_file_of_fortran_is_in_fortran() {
    remedies_work(IN_FORTRAN, |bodies| {
        let mut text = "real :: a(100) = 0, x = 0\nlogical :: found = .false.\ncharacter(9) word\n\
            call get_command_argument(1, word)\n"
            .to_owned();
        let mut files = Vec::new();
        for (number, body) in bodies.iter().enumerate() {
            text += &format!("if (word == '{number}') then\ninclude 'part{number}.h'\nend if\n");
            files.push((format!("part{number}.h"), format!("{body}\n")));
        }
        files.insert(0, ("main.f90".into(), text + "end\n"));
        files
    });
}
