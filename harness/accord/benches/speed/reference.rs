//! What the reference implementation costs: in a build, and for each construct.

use crate::timing::{Bench, slower};
use accord_run::files;
use std::fmt::Write;

const PROCEDURES: usize = 200;

/// Maps as many megabytes as its argument says, and prints the seconds of 100,000 constructs that touch none of them.
const CONSTRUCTS: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(int count, char **words) {
  size_t size = (size_t)atoi(words[1]) << 20;
  char *large = calloc(size, 1);
  double small[16] = {0};
#pragma acc enter data copyin(large[0:size], small)
  clock_t start = clock();
  for (int step = 0; step < 100000; step++) {
#pragma acc parallel loop present(large[0:size], small)
    for (int i = 0; i < 16; i++) small[i] += large[i] + 1;
  }
  printf("%f", (double)(clock() - start) / CLOCKS_PER_SEC);
#pragma acc exit data delete(large[0:size]) copyout(small)
  return small[15] == 100000 ? 0 : 2;
}
"#;

/// Procedures that are almost all directives and loops, which is the hardest case for the translator.
fn stencils() -> [(&'static str, &'static str, String); 2] {
    let (mut fortran, mut c) = (String::new(), String::new());
    for k in 0..PROCEDURES {
        _ = writeln!(
            fortran,
            "subroutine sweep{k}(n, a, b, total)
               integer :: n, i, j
               real(8) :: a(n, n), b(n, n), total
               !$acc parallel loop collapse(2) present(a, b) reduction(+:total)
               do j = 2, n - 1
                 do i = 2, n - 1
                   b(i, j) = (a(i - 1, j) + a(i + 1, j) + a(i, j - 1) + a(i, j + 1)) / {k}.5d0
                   total = total + abs(b(i, j) - a(i, j))
                 end do
               end do
             end subroutine"
        );
        _ = writeln!(
            c,
            "double sweep{k}(int n, const double *a, double *b) {{
               double total = 0;
             #pragma acc parallel loop collapse(2) present(a[0:n * n], b[0:n * n]) reduction(+:total)
               for (int j = 1; j < n - 1; j++)
                 for (int i = 1; i < n - 1; i++) {{
                   int at = j * n + i;
                   b[at] = (a[at - 1] + a[at + 1] + a[at - n] + a[at + n]) / {k}.5;
                   total += __builtin_fabs(b[at] - a[at]);
                 }}
               return total;
             }}"
        );
    }
    [("gfortran", "stencils.f90", fortran), ("gcc", "stencils.c", c)]
}

pub fn measure(bench: &Bench) {
    bench.time("ln -s \"$($ACCORD compilers)\" reference");
    let compare = |work: String, compiler: &str, arguments: &str| {
        let lines =
            ["reference/", ""].map(|folder| format!("{folder}{compiler} {arguments} || exit 2"));
        let [ours, plain] = bench.best_of_each([&lines[0], &lines[1]]);
        slower(&format!("{work}, against plain `{compiler}`"), ours.seconds, plain.seconds, 2.0);
    };
    for (compiler, name, source) in stencils() {
        files::write(&bench.path(name), source).expect("the source");
        let work = format!("Compiling {PROCEDURES} stencils on the reference with `-O2`");
        compare(work, compiler, &format!("-O2 -c {name}"));
    }
    let source = format!("{}/benches/speed/shallow-water.c", env!("CARGO_MANIFEST_DIR"));
    let arguments = format!("-O2 {} -lm", accord_run::process::quoted([source]));
    compare("Building shallow water on the reference".into(), "gcc", &arguments);

    files::write(&bench.path("constructs.c"), CONSTRUCTS).expect("the source");
    bench.time("reference/gcc -O2 constructs.c -o constructs");
    let seconds = |megabytes: u32| {
        bench.time(&format!("./constructs {megabytes} >seconds"));
        let text = std::fs::read_to_string(bench.path("seconds")).expect("its answer");
        text.parse::<f64>().expect("a number")
    };
    let [large, small] =
        [1024, 1].map(|size| (0..3).map(|_| seconds(size)).fold(f64::INFINITY, f64::min));
    slower("100,000 constructs on the reference with 1 GB mapped, against 1 MB", large, small, 1.2);
}
